"""A brass sluice tap with a great paddle to strike, and the pipes that lead to its pools."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import drip, sparkle
from assets.source.kit.masks import grow, shift
from assets.source.kit.motion import WET, Axis, Burst, ages, fling, phases, swing, toward
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import (
    BRASS,
    DEEP,
    INK,
    LEAF,
    MUD,
    PEARL,
    PINK,
    TO_SOOT,
    WATER,
    WHITE,
    Ramp,
)

_FEET = (36, 56)
_HUB = (36, 37)
_THROW = 44  # degrees to either side of upright
_BRONZE = (MUD[1], *BRASS)
_SWORD = grid("......ww .....wwl ....wwl. .c.wwl.. .cbwl... ..cb.... .a.cc... a.......")
_SWING = (-1, -0.3, 0.5, 1.22, 1.1, 0.9, 1.04, 1)
_JOINT = 16  # the length of a piece of pipe


def _paddle(canvas: Canvas, side: float) -> None:
    """It twists as it goes over, to show a blue face on the left and a pink one on the right."""
    degrees = side * _THROW - 90
    layer = Canvas(canvas.width, canvas.height)
    axis, (x, y) = Axis(layer, _HUB, degrees), map(round, toward(_HUB, degrees, 20))
    layer.bevel(axis.bar(0, 16, 1.6), PEARL[1], WHITE, PEARL[0])
    wide = 3 + 5 * min(abs(side), 1)
    layer.form(layer.ellipse(x, y, wide, 8), BRASS[:3], puff=12)
    face, ramp = layer.ellipse(x, y, wide - 1.6, 6.4), WATER if side < 0 else PINK
    layer[face] = ramp[1]
    layer[face & ~shift(face, 1, 1)] = ramp[0]
    if abs(side) > 0.8:
        layer.centre(_SWORD, x, y)
    canvas.put(layer.outline(INK[0], INK[1]))


def _valve(side: float, churn: float | None = None) -> Canvas:
    canvas, (x, y) = Canvas(73, 60), _FEET
    _paddle(canvas, side)
    body = Canvas(canvas.width, canvas.height)
    body.form(body.rect(x - 13, y - 12, 27, 7), _BRONZE[:4], puff=8)
    for end in (-14, 12):
        body.bevel(body.rect(x + end, y - 14, 3, 11), BRASS[1], BRASS[3], BRASS[0])
    body.form(body.ellipse(x, y - 11, 9, 10) & (body.y < y - 1), _BRONZE, edge=MUD[0])
    body.bevel(body.rect(x - 10, y - 3, 21, 3), BRASS[0], BRASS[2], MUD[1])
    glass = body.ellipse(x, y - 10, 4.4)
    body[grow(glass)] = MUD[0]
    body[glass] = DEEP[1]
    slosh = 0 if churn is None else 0.7 * swing(churn)
    water = glass & (body.y >= y - 10 + 2 * side + slosh * (body.x - x))
    body[water] = WATER[1]
    body[water & ~shift(water, 0, 1)] = WATER[3]
    body.dot(x - 2, y - 13, WHITE)
    body.form(body.ellipse(_HUB[0], _HUB[1] - 1, 2.4), PEARL, puff=6, edge=INK[1])
    canvas.put(body.outline(INK[0], INK[1]))
    return canvas


def _resting(side: int) -> Clip:
    """Now and then the paddle's rim catches the light."""
    frames = [_valve(side) for _ in range(5)]
    x, y = map(round, toward(_HUB, side * _THROW - 90, 20))
    for frame, reach in zip(frames[1:], (2, 4, 3, 1), strict=True):
        sparkle(frame, x - 5, y - 6, reach, WHITE)
    return Clip(frames, (80, 3, 4, 4, 3))


def _turning(way: int) -> Clip:
    frames = [_valve(way * side, step / 4) for step, side in enumerate(_SWING)]
    for step, phase in enumerate(phases(4) * 5):
        frame = _valve(way, phase)
        for end, fan in ((-15, (-170, -110)), (15, (-70, -10))):
            leak = Burst(3, 13, 1.3, fan, sink=6, seed=step // 4 + end)
            fling(frame, leak, (_FEET[0] + end, _FEET[1] - 11), phase, WET)
        frames.append(frame)
    return Clip(frames, [2] * len(_SWING) + [4] * 20, loop=False)


def _stuck(phase: float) -> Canvas:
    canvas, (x, y) = _valve(-1).recoloured(TO_SOOT), _FEET
    weed = Canvas(canvas.width, canvas.height)
    weed.form(weed.limb([(x - 19, y - 39, 4), (x - 10, y - 32, 3), (x + 3, y - 19, 5)]), LEAF[:3])
    for step, (dx, dy, length) in enumerate(((-20, -37, 13), (-11, -30, 11), (5, -18, 9))):
        drip(weed, x + dx, y + dy, length + swing(phase + step / 3), LEAF[:3])
    canvas.put(weed.outline(INK[0]))
    return canvas


def _freed(age: float) -> Canvas:
    canvas = _valve(-1 + 0.25 * swing(2 * age) * (1 - age))
    if age < 1:
        fling(canvas, Burst(10, 28, 3, (-200, 20), sink=14), _HUB, age, LEAF[1:])
    return canvas


def _pipe(bead: int | None) -> Canvas:
    """Dark, with no pale edge, so that it is no ledge. A bead of light shows the flow."""
    canvas = grid(" ".join(letter * _JOINT for letter in "kaonk"))
    canvas.put(grid("kkk kbk kbk kak kkk"), 0, 0)
    if bead is not None:
        canvas.put(grid(".fghww ..fggh"), bead, 1, wrap=True)
    return canvas


def _mark(ramp: Ramp) -> Canvas:
    flag = "kkk..... k++kk... k+===kk. k+=====k k===_kk. k__kk... kkk....."
    return grid(flag, **{"+": ramp[3], "=": ramp[2], "_": ramp[1]})


def _upright(canvas: Canvas) -> Canvas:
    return Canvas.of(canvas.pixels.T)


def build() -> None:
    beads = [_pipe(bead) for bead in range(0, _JOINT, 2)]
    clips = {
        "idle": _resting(-1),
        "turn": _turning(1),
        "turned": _resting(1),
        "turn_back": _turning(-1),
        "stuck": Clip([_stuck(phase) for phase in phases(4)], 14),
        "freed": Clip([_freed(age) for age in ages(8)], 4, loop=False),
        "level": Clip([_pipe(None)], anchor=(0, 2)),
        "upright": Clip([_upright(_pipe(None))], anchor=(2, 0)),
        "level_flow": Clip(beads, 1, anchor=(0, 2)),
        "upright_flow": Clip([_upright(each) for each in beads], 1, anchor=(2, 0)),
        "elbow": Clip.centred([grid(".kkkkk. kdccbak kcbbbak kcbbbak kbbbank kaaannk .kkkkk.")]),
        "mark_level": Clip([_mark(WATER)], anchor=(-2, 3)),
        "mark_turned": Clip([_mark(PINK)], anchor=(-2, 3)),
    }
    save_sheet("sprites/valve", clips, _FEET, shared=True)
