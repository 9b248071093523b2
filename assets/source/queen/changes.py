"""The Queen's entrance, transformation and death."""

from dataclasses import replace

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import bubble, foam
from assets.source.kit.masks import shift, shrink, wave
from assets.source.kit.motion import swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import CLEAR, INK, WATER, WHITE
from assets.source.kit.posing import action, cycle, keyed, turn
from assets.source.queen import beast, beast_moves, lady, lady_moves
from assets.source.queen.beast import Beast
from assets.source.queen.lady import Lady
from assets.source.queen.stage import FEET, Stage

_SUNK = Lady(26j, 0, 0, -9 + 8j, 9 + 8j, ruff=0, expression="shut smirk")
_PEERING = replace(_SUNK, waist=15j, expression="glare smirk")
_FOLDED = Lady(-30j, 10, 12, 4 - 9j, 10 - 9j, -30, -70, expression="shut smirk", ruff=0.2)
_UNFURLED = Lady(-53j, -8, -4, -27 - 27j, 26 - 28j, 20, -20, -1, 1, "wide grin", 1.35, -0.1)
_LAUGHING = replace(
    lady_moves.REST, lean=-17, nod=-10, far_hand=13 - 20j, far_wrist=20, expression="shut open"
)
_STRICKEN = Lady(-3 - 45j, -22, -6, -28 - 16j, 20 - 26j, 30, -30, -1, 1, "wide open", 1.3)
_DOUBLED = Lady(3 - 38j, 26, 16, 5 - 18j, 19 - 20j, -40, -70, 1, 1, "shut grin", 0.5, 0.15)

# Each is (place along the spine, direction in degrees).
_JETS = ((0.85, -105), (0.35, -20), (0.0, -160), (0.5, -135))
_EYES = grid("""
    kkk...........kkk
    kRkkk.......kkkRk
    kRcdkkk...kkkdcRk
    .kRcddrk.krddcRk.
    ..kRRcrk.krcRRk..
    ...kkkk...kkkk...
""")


def clips() -> dict[str, Clip]:
    return {
        "dormant": cycle(lady.draw, lambda phase: replace(_SUNK, nod=8 * swing(phase)), 8, 8),
        "enter": _entrance(),
        "transform": _joined(_collapse(), _swelling(), _emergence()),
        "death": _joined(_throes(), _melting(), _draining()),
    }


def _joined(*parts: Clip) -> Clip:
    frames = [frame for part in parts for frame in part.frames]
    ticks: list[int] = []
    for part in parts:
        ticks += [part.ticks] * len(part.frames) if isinstance(part.ticks, int) else part.ticks
    return Clip(frames, ticks, loop=False)


def _entrance() -> Clip:
    keys = {
        0: _SUNK,
        14: _PEERING,
        28: replace(_PEERING, waist=14j),
        34: replace(_PEERING, waist=21j),
    }
    keys |= {
        54: replace(_FOLDED, splash=0.9),
        64: replace(_FOLDED, waist=-42j, splash=1),
        72: replace(_UNFURLED, splash=1),
        86: replace(_UNFURLED, waist=-48j, ruff=1.2, splash=1),
    }
    for beat, tick in enumerate(range(96, 137, 5)):
        gasp = replace(_LAUGHING, waist=2 - 44j, lean=-12, expression="shut grin", ruff=0.9)
        keys[tick] = replace(gasp if beat % 2 else _LAUGHING, splash=1)
    return action(lady.draw, keys | {150: replace(lady_moves.REST, splash=1)})


def _collapse() -> Clip:
    keys = {
        0: _STRICKEN,
        8: replace(_STRICKEN, lean=-26),
        18: _DOUBLED,
        24: replace(_DOUBLED, waist=1 - 36j),
        32: replace(_UNFURLED, expression="wide open"),
        40: replace(_UNFURLED, expression="wide open", waist=-46j, near_hand=-18 - 36j),
        60: replace(_STRICKEN, waist=30j, lean=0, ruff=0, near_hand=-12 - 36j, splash=0.5),
        64: replace(_SUNK, splash=0.9),
    }
    return action(lady.draw, keys)


def _swelling() -> Clip:
    """The puddle heaves like a heart, higher each time, and opens its eyes."""
    frames = []
    for frame, height in enumerate((7, 13, 9, 16, 23, 17, 26, 33, 27, 23)):
        stage = Stage()
        stage.splash(-height * 0.6j, 14 + height, (frame % 3 + 0.7) / 3.2)
        stage.puddle(50 - height / 4, height, 0)
        stage.crown(complex(2 + frame / 2, -height - 2 * (frame % 3 == 2)), 14 * swing(frame / 3))
        if frame > 4:
            stage.stamp(_EYES, complex(6, -height * 0.62))
        stage.finish()
        frames.append(stage)
    return Clip(frames, 4)


def _emergence() -> Clip:
    roaring = replace(
        beast_moves.REARED, near_fore=24 - 22j, pitch=-30, gape=52, ruff=1.35, roar=1, talons=0
    )
    keys = {
        0: replace(roaring, chest=-2 - 26j, head=12 - 8j, gape=10, ruff=0.3, roar=0, splash=0.15),
        10: replace(roaring, splash=0.6),
        26: replace(roaring, pitch=-20, bristle=1.5, splash=1),
        35: replace(beast_moves.FLATTENED, chest=9 - 16j, eye="glare", splash=1),
        46: replace(beast_moves.REST, splash=1),
    }
    clip = action(beast.draw, keys, step=3)
    for frame, height in zip(clip.frames, (22, 15, 9, 5, 2), strict=False):
        heap = Stage()
        heap.puddle(54 - height / 3, height, 0)
        heap.finish()
        frame.put(heap)
    return clip


def _throes() -> Clip:
    agony = replace(
        beast_moves.REARED, near_fore=22 - 30j, pitch=-48, gape=55, eye="wide", talons=0
    )
    keys = {
        0: replace(beast_moves.REST, chest=3 - 25j, pitch=-20, gape=40, eye="wide"),
        10: agony,
        20: replace(agony, pitch=-25, near_fore=26 - 18j, far_fore=22 - 30j, gape=35),
        30: replace(agony, pitch=-64, chest=-1 - 39j, roar=1),
        44: replace(agony, pitch=-58, chest=-38j, eye="shut", ruff=0.7, roar=1),
        53: replace(beast_moves.FLATTENED, splash=0.2),
        62: replace(beast_moves.FLATTENED, ruff=0.5, bristle=0.4, splash=0.9),
    }
    clip = action(beast.draw, keys)
    pose_at = keyed(keys)
    for frame, picture in enumerate(clip.frames[:12]):
        _cleansing(picture, pose_at(frame * 4), frame)
    return clip


def _cleansing(picture: Canvas, pose: Beast, frame: int) -> None:
    """Clean water breaks out of her in one jet after another."""
    jets, suds = Stage(), Stage()
    for jet, (share, angle) in enumerate(_JETS):
        if (age := frame - jet * 1.5) <= 0:
            continue
        wound, way = pose.on_spine(share, 3), turn(angle)
        for drop in range(min(round(age * 3), 7)):
            flown = (drop + frame % 2 / 2) / 7
            head = wound + way * (8 + 42 * flown) + 20j * flown**2
            streak = jets.stroke((head - way * 6 - 5j * flown, 0.4), (head, 2.6 - flown * 1.4))
            jets.bevel(streak, WATER[3], WHITE, WATER[2])
        x, y = FEET[0] + wound.real, FEET[1] + wound.imag
        foam(suds, [(x - 3, y + 2, min(age, 2)), (x, y, min(age + 1, 3))])
    picture.put(jets)
    picture.put(suds)


def _melting() -> Clip:
    fallen = replace(beast_moves.FLATTENED, ruff=0.5, bristle=0.4)
    frames = []
    for frame in range(12):
        melted = _melted(beast.draw(fallen, fallen, frame / 12), (frame + 1) / 12)
        _lather(melted, frame / 20)
        frames.append(melted)
    return Clip(frames, 4)


def _draining() -> Clip:
    frames: list[Canvas] = []
    for frame in range(9):
        stage, left = Stage(), 1 - frame / 9
        stage.puddle(50 * left, 3 * left, frame / 6)
        stage.finish()
        _lather(stage, (frame + 12) / 20)
        frames.append(stage)
    return Clip([*frames, Stage()], 4)


def _melted(picture: Canvas, amount: float) -> Canvas:
    """Slump a picture column by column, while mud closes over it from the floor up."""
    stage, floor = Stage(), FEET[1]
    standing = np.clip(1 - amount * (0.92 + wave(stage.x, 3, (23, 0.07), (9, 0.03))), 0.02, 1)
    rows = (floor - (floor - stage.y) / standing).astype(int)
    stage[rows >= 0] = picture.pixels[rows.clip(0, floor - 1), stage.x]
    stage[stage.holds(INK[0]) & ~shrink(stage.painted)] = CLEAR
    drowned = stage.painted & (rows > floor - amount * 60 + wave(stage.x, 5, (11, 5)))
    stage.mud(drowned | shift(drowned, 0, 2), puff=30)
    stage.puddle(38 + 12 * amount, 3, amount * 2)
    stage.finish()
    return stage


def _lather(canvas: Canvas, progress: float) -> None:
    """Suds eat the mud and float away as bubbles."""
    for clump, x in enumerate((-8, 22, -30, 8, 36, -19, -41, 14, -2, 28)):
        age = progress * 2 - clump / 10
        if not 0 < age < 1:
            continue
        size, left, ground = (
            4.5 * swing(age / 2),
            FEET[0] + x,
            FEET[1] - 4 - 9 * (1 - progress) ** 2,
        )
        foam(canvas, [(left - 3, ground + 1, size * 0.7), (left + 1, ground, size)])
        canvas.put(bubble(2 + clump % 3), left + 3 * swing(age + clump / 3), ground - 8 - age * 44)
