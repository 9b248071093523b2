"""Its smoke, its great coal, and the fire and soot that it throws."""

import random

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.flames import HEAT, blaze
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.motion import Burst, ages, fling, looped, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, FIRE, INK, PEARL, SOOT, WATER, WHITE, Ramp
from assets.source.kit.posing import turn
from assets.source.mangle.cloth import Cloth

SMOKE, STEAM = (INK[0], SOOT[1], SOOT[4]), (PEARL[0], PEARL[1], WHITE)
_SPARKS = (FIRE[0], FIRE[1], BRASS[3])
_TRICKLE = 300  # pixels


def _square(side: int) -> Cloth:
    return Cloth(side, side, side // 2 * (1 + 1j))


def _puff(cloth: Cloth, at: complex, radius: float, ramp: Ramp) -> None:
    ball = cloth.oval(at, radius) | cloth.oval(at + radius * (0.7 + 0.3j), radius * 0.65)
    ball |= cloth.oval(at + radius * (-0.7 + 0.4j), radius * 0.55)
    cloth[ball] = ramp[1]
    cloth[ball & ~shift(ball, -1, -max(round(radius / 3), 1))] = ramp[0]
    cloth[ball & ~shift(ball, 1, 2)] = ramp[2]


def plume(
    cloth: Cloth, at: complex, degrees: float, size: float, phase: float, clean: bool
) -> None:
    """Puffs that swell and then thin away as they leave a pipe."""
    for number in range(4 if size else 0, 0, -1):
        age = (number - 1 + phase % 1) / 4
        radius = size * (5 + 46 * age * (1 - age)) * min(4 * (1 - age), 1)
        spot = at + turn(degrees) * size * complex(52 * age, -9 * age * age + 3 * swing(age * 1.5))
        if radius > 1:
            _puff(cloth, spot, radius, STEAM if clean else SMOKE)


def coal(radius: int, phase: float, glow: Ramp = HEAT) -> Canvas:
    """Black facets, with the fire showing between them."""
    cloth, dice = _square(2 * radius + 7), random.Random(4)
    corners = [turn(360 * (n / 7 + phase)) * radius * dice.uniform(0.9, 1.15) for n in range(7)]
    lump = cloth.form(cloth.facet(corners), (INK[0], SOOT[0], SOOT[2], SOOT[4]), puff=radius * 2)
    heart = turn(360 * phase) * radius * 0.2
    cracks = cloth.nothing()
    for corner in corners[::2]:
        cracks |= cloth.thread(heart, corner * turn(24) / 2) | cloth.thread(
            corner * turn(24) / 2, corner
        )
    if radius > 8:
        cloth[grow(cracks) & lump] = glow[0]
    cloth[cracks & lump] = glow[2 if radius > 8 else 1]
    cloth[cloth.oval(heart, radius / 7)] = glow[3]
    return cloth.outline()


def wheel(phase: float, radius: int = 10) -> Canvas:
    cloth = _square(4 * radius + 1)
    for tone, colour in enumerate(HEAT):
        for tongue in range(5):
            way, size = turn(72 * (tongue + phase)), 1 - tone * 0.24
            path = (
                (0.75, 0.34 * size),
                (turn(-32) * 0.92, 0.3 * size),
                (turn(-66 * size) * (0.9 + 0.5 * size), 0),
            )
            cloth[cloth.stroke(*((way * at * radius, girth * radius) for at, girth in path))] = (
                colour
            )
    cloth.stamp(coal(radius // 2, phase / 5), 0)
    return cloth.outline()


def wheel_clips() -> dict[str, Clip]:
    return {"fly": Clip(looped(wheel, 4), 3, anchor=(20, 32))}


def _fireball(phase: float) -> Canvas:
    cloth = _square(27)
    for tone, colour in enumerate(HEAT):
        for lobe in range(3):
            at = turn(120 * (lobe + phase) + 25 * tone) * (3.4 - tone * 0.7)
            cloth[cloth.oval(at, 6.4 - 1.5 * tone)] = colour
    return cloth.outline()


def _burst(age: float, reach: int, sooty: bool) -> Canvas:
    cloth = _square(2 * reach + 25)
    for x, y, radius in Burst(8, reach * 0.8, reach / 3, sink=-6).pieces(cloth.xy(0), age):
        ramp = SMOKE if sooty or age > 0.4 else HEAT[:3]
        _puff(cloth, complex(x, y) - cloth.origin, radius, ramp)
    fling(cloth, Burst(7, reach, 1.6, seed=2), cloth.xy(0), age, _SPARKS)
    return cloth


def _bursting(reach: int, sooty: bool) -> Clip:
    return Clip.centred([_burst(age, reach, sooty) for age in ages(5)], 4)


def flame_clips() -> dict[str, Clip]:
    return {"fly": Clip.centred(looped(_fireball, 4), 2), "burst": _bursting(14, sooty=False)}


def _lump(phase: float) -> Canvas:
    cloth = _square(61)
    blaze(cloth, cloth.xy(4j), 11, 30, phase)
    cloth.stamp(coal(8, phase / 7), 0)
    return cloth


def _trickle(phase: float) -> Canvas:
    cloth = Cloth(31, _TRICKLE, 15 + 15j)
    for number in range(_TRICKLE // 15):
        x, y = cloth.xy(complex((-6, 5, -1)[number % 3], 15 * number + 45 * phase - 30))
        cloth[cloth.rect(x, y - 5, 1, 5)] = FIRE[0]
        cloth[cloth.rect(x - 1, y, 3, 4)] = BRASS[2] if number % 3 else FIRE[1]
    cloth.stamp(coal(8, 0), swing(phase))
    return cloth


def sootfall_clips() -> dict[str, Clip]:
    return {
        "trickle": Clip(looped(_trickle, 6), 2, anchor=(15, 15)),
        "fly": Clip.centred(looped(_lump, 3), 3),
        "burst": _bursting(24, sooty=True),
    }


def _clinker(phase: float, hot: bool = False) -> Canvas:
    """Its rim is pale, and turns orange only when it is about to drop."""
    cloth = _square(49)
    cloth.stamp(coal(15, phase), 0)
    if hot:
        cloth.danger(cloth.painted)
    else:
        cloth.outline(WHITE).outline(WATER[2])
    return cloth


def _spark(phase: float) -> Canvas:
    cloth = _square(7)
    cloth[cloth.oval(0, 2)] = FIRE[1]
    cloth[cloth.oval(0, 1)] = BRASS[2 + (phase > 0)]
    return cloth


def _tail(radius: int) -> Canvas:
    cloth = _square(2 * radius + 3)
    for inset, colour in ((0, WATER[2]), (0.25, WATER[3]), (0.5, WHITE)):
        cloth[cloth.oval(0, radius * (1 - inset))] = colour
    return cloth


def _blast(age: float) -> Canvas:
    """A coat of soot, blown off from within: a ring of billows, clear of its face."""
    cloth, dice = _square(341), random.Random(6)
    out = 1 - 0.42 * (1 - age) ** 2
    for number in range(14 if age < 0.3 else 0):
        way, length = turn(360 * number / 14 + 9), dice.uniform(120, 165) * (0.8 + age)
        for girth, colour in ((9, FIRE[1]), (5, BRASS[2]), (2, WHITE)):
            ray = (
                (way * 220 * (age + 0.3), 1),
                (way * length * 0.75, girth * (1 - 2 * age)),
                (way * length, 0),
            )
            cloth[cloth.stroke(*ray)] = colour
    billows = cloth.nothing()
    for number in range(30):
        at = turn(12 * number + dice.uniform(-5, 5)) * dice.uniform(112, 140) * out
        radius = dice.uniform(9, 19) * (1 - (age / dice.uniform(0.75, 1.1)) ** 2)
        if radius > 1.5:
            billows |= cloth.oval(at, radius) | cloth.oval(at * 0.86, radius * 0.6)
    cloth.form(billows, (INK[0], SOOT[0], SOOT[2], SOOT[4]), puff=30)
    if age < 0.5:  # They are lit from inside.
        inward = np.hypot(*cloth.seen_from(0)) < 118 * out
        cloth[billows & ~shrink(billows, 2) & inward] = FIRE[1]
    fling(cloth, Burst(18, 160, 3, sink=40, seed=7), cloth.xy(0), max(age, 0.2), _SPARKS)
    return cloth


def clinker_clips() -> dict[str, Clip]:
    return {
        "clinker": Clip.centred(looped(_clinker, 12), 6),
        "clinker_hot": Clip.centred([_clinker(0, hot=True), _clinker(0.02, hot=True)], 4),
        "tail": Clip.centred([_tail(radius) for radius in range(14, 1, -1)], 1),
        "spark": Clip.centred(looped(_spark, 2), 4),
        "blast": Clip.centred([_blast(age) for age in ages(9)], 4),
    }
