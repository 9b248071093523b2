"""Its heart, in ice and out of it, and the two curtains behind which he goes in and comes out."""

import random

from assets.source.fatberg.clay import BRUISE, CREAM, DRIPPING, GLASS, RED, SOAP, Clay
from assets.source.kit.canvas import Canvas
from assets.source.kit.flames import blaze
from assets.source.kit.lather import lather
from assets.source.kit.masks import grow, shift
from assets.source.kit.motion import phases
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRICK, INK, OCHRE, PEARL, WATER, WHITE, Ramp

_SIZE, _MIDDLE = (130, 140), (65, 80)
_BEATS = (4, 4, 4, 18)  # ticks of each frame, which make one beat of its tune
CURTAIN = 160  # the width of a piece of one


def _heart(wide: float, high: float, stuff: Ramp = RED) -> Canvas:
    """It is plumbed in with bits of the Boiler, and patched."""
    clay = Clay(_SIZE, _MIDDLE)
    for x, lean in ((-11, -7), (12, 9)):
        clay.roll(f"{x},-14,6 {x + lean / 3},-32,5 {x + lean},-44,5", 0, 0, BRUISE)
        clay.roll(f"{x + lean / 3 - 6},-32,2.6 {x + lean / 3 + 6},-32,2.6", 6, 0, DRIPPING)
    for way in (-1, 1):
        lobe = f"{way * 15 * wide},{-9 * high},{18 * wide} {way * 8 * wide},{8 * high},{14 * wide}"
        clay.roll(f"{lobe} 0,{26 * high},4", 6, 5, stuff)
    canvas = clay.baked()
    if stuff is RED:
        for plaster in ("7,-2,3 21,8,3", "9,9,3 19,-4,3"):
            canvas.bevel(clay.stroke(plaster), OCHRE[5], OCHRE[6], OCHRE[3])
    return canvas


def _burning(phase: float) -> Canvas:
    canvas = Canvas(*_SIZE)
    for x, height in ((-40, 58), (41, 62), (0, 80)):
        blaze(canvas, (_MIDDLE[0] + x, _MIDDLE[1] + 8), 22, height, phase)
    return canvas


def _case() -> Canvas:
    """Ice, through which it shows."""
    clay = Clay(_SIZE, _MIDDLE)
    canvas = _heart(0.95, 0.95, GLASS)
    icicles = "26,30 21,20 12,34 2,50 -8,30 -15,40 -22,20"
    block = clay.shape(f"-34,12 -40,-16 -26,-34 0,-27 27,-35 41,-14 34,14 {icicles}", smooth=False)
    canvas[block & ~canvas.painted] = WATER[3]
    canvas[block & canvas.holds(INK[0])] = WATER[1]
    canvas[block & ~shift(block, -3, -2)] = WATER[1]
    canvas[block & (~shift(block, 2, 2) | (abs(clay.x + clay.y * 0.7 + 20) < 2))] = WHITE
    canvas[grow(block) & ~block] = INK[0]
    return canvas


def _jaw(lower: bool) -> Canvas:
    """A row of teeth, from far too close. Its anchor is the line on which the two meet."""
    clay = Clay((3 * CURTAIN, 130), (CURTAIN, 65))
    way, ivory = (1 if lower else -1), (OCHRE[1], *OCHRE[3:], OCHRE[6], WHITE)
    clay.moulded |= clay.y * way > -14
    for number in range(-2, 6):
        x = number * 80 + 40 * lower
        stuff = CREAM if (number + lower) % 2 else ivory
        clay.coat((abs(clay.x - x) / 38) ** 4 + (abs(clay.y - way * 28) / 40) ** 4 < 1, stuff, 9)
    for number in range(-2, 6):
        clay.ball((number * 80 + 40 * (not lower), way * 62), (50, 28, 20), 6, 6, RED)
    clay.moulded &= clay.heights > 0
    canvas = clay.baked()
    canvas[(clay.y * way > 58)] = BRICK[0]
    canvas[(clay.y * way > 30) & ~canvas.painted] = BRICK[0]
    return canvas.cropped(CURTAIN, 0, CURTAIN, 130)


def _foam() -> Canvas:
    dice, canvas = random.Random(2), Canvas(3 * CURTAIN, 120)
    balls = [(x, dice.randint(34, 52), dice.randint(14, 26)) for x in range(0, CURTAIN, 20)]
    balls += [(x, dice.randint(70, 92), dice.randint(16, 26)) for x in range(8, CURTAIN, 27)]
    lather(canvas, [(x + n * CURTAIN, y, r) for n in range(3) for x, y, r in balls], PEARL[0])
    canvas[((canvas.y > 46) & ~canvas.painted) | (canvas.y > 112)] = PEARL[1]
    return canvas.cropped(CURTAIN, 0, CURTAIN, 120)


def clips() -> dict[str, Clip]:
    def still(*frames: Canvas, ticks: int | tuple[int, ...] = 5) -> Clip:
        return Clip(frames, ticks, anchor=_MIDDLE)

    beat = ((1.14, 0.96), (1.06, 1.06), (0.97, 1.03), (1, 1))
    return {
        "heart": still(*(_heart(*size) for size in beat), ticks=_BEATS),
        "heart_frozen": still(_case()),
        "heart_full": still(_heart(1.5, 1.2, DRIPPING), _heart(1.6, 1.15, DRIPPING)),
        "heart_wrung": still(_heart(0.72, 1.25), _heart(0.8, 1.15)),
        "heart_washed": still(_heart(1.2, 1.15, SOAP), _heart(1.3, 1.2, SOAP)),
        "heart_fire": still(*map(_burning, phases(4)), ticks=4),
        "upper_jaw": Clip([_jaw(lower=False)], anchor=(0, 65)),
        "lower_jaw": Clip([_jaw(lower=True)], anchor=(0, 65)),
        "foam": Clip([_foam()], anchor=(0, 120)),
    }
