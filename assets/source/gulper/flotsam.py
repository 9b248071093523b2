"""What he throws, and the signs that go with his moves."""

import random

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.lather import lather
from assets.source.kit.liquids import foam
from assets.source.kit.masks import grow, shift
from assets.source.kit.motion import ages, looped, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, FIRE, INK, MUD, PEARL, WATER, WIND
from assets.source.kit.posing import turn
from assets.source.mangle.cloth import SCARLET, Cloth, points


def boot_clips() -> dict[str, Clip]:
    def tumbling(phase: float, soaped: bool) -> Canvas:
        cloth, way = Cloth(37, 37, 18 + 18j), turn(360 * phase)
        cloth.sock(way * (-2 - 3j), SCARLET, 360 * phase + 180, 0.7)
        boot = cloth.facet(p * way for p in points("-6,-6 2,-6 2,0 8,2 9,7 -6,7"))
        cloth.form(boot, MUD[2:], puff=8, edge=INK[0])
        cloth[cloth.stroke((way * (-5 + 7j), 0.8), (way * (8 + 7j), 0.8))] = MUD[1]
        if not soaped:
            return cloth.outline(FIRE[1]).outline()
        foam(cloth, [(*cloth.xy(turn(360 * phase + side) * 7), 3) for side in (0, 150)])
        return cloth.outline(WATER[0])

    return {
        "fly": Clip.centred(looped(lambda phase: tumbling(phase, False), 8), 4),
        "batted": Clip.centred(looped(lambda phase: tumbling(phase, True), 8), 2),
    }


def wave_clips() -> dict[str, Clip]:
    def breaking(phase: float) -> Canvas:
        cloth, curl = Cloth(92, 48, 66 + 46j), 1.5 * swing(phase)
        back = points("-44,1 -26,-5 -13,-16")
        crest = (-2 - 26j + curl * 1j, 10 - 23j + curl, 12 - 15j + curl, 5 - 15j, 4 - 7j, 12 + 1j)
        wave = cloth.form(
            cloth.shape(1.3 * p for p in (*back, *crest)), MUD[1:], (0, 0.3, 0.7), puff=40
        )
        across, down = cloth.seen_from(10 - 12j)
        cloth[wave & ((np.hypot(across, down) + 8 * phase) % 8 < 1.3)] = MUD[1]
        cloth[wave & ~shift(wave, -1, 5) & (across > -30)] = BRASS[3]
        cloth[grow(wave) & ~wave] = FIRE[1]
        return cloth.outline()

    return {"fly": Clip(looped(breaking, 6), 3, anchor=(66, 45))}


def _boil(phase: float) -> Canvas:
    """Where he is about to come up."""
    cloth = Cloth(96, 44, 48 + 36j)
    for number, x in enumerate((-30, 29, -16, 15, 0)):
        size = 6 + (9 - abs(x) / 6) * ((phase + number * 0.37) % 1)
        cloth.form(cloth.oval(x - 0.4j * size, size), (*MUD[2:], BRASS[3]), puff=20, edge=MUD[1])
    return cloth.outline(FIRE[1]).outline()


def _mark(phase: float) -> Canvas:
    """Where a whisker is about to come down."""
    cloth = Cloth(27, 30, 13 + 24j)
    arrow = cloth.facet(
        p + 2j * swing(phase) for p in points("0,0 9,-10 4,-10 4,-17 -4,-17 -4,-10 -9,-10")
    )
    cloth.bevel(arrow, FIRE[1], BRASS[2], FIRE[0])
    return cloth.outline()


def _suds(age: float) -> Canvas:
    """One of the heaps that hide him as he comes clean."""
    cloth, dice = Cloth(150, 170, 75 + 85j), random.Random(2)
    for row in range(-2, 3):
        balls = []
        for x in range(abs(row) * 10 - 40, 41 - abs(row) * 10, 20):
            radius = dice.uniform(15, 23) * min(age * 1.5 - abs(row) * 0.14, 1)
            at = complex(x, 24 * row + dice.uniform(-6, 6)) * (0.5 + age / 2)
            balls += [(*cloth.xy(at), radius)] if radius > 2 else []
        lather(cloth, balls, WATER[3] if row % 2 else PEARL[0])
    return cloth


def _streak(length: int) -> Canvas:
    cloth = Cloth(31, 3, 15 + 1j)
    cloth[cloth.thread(-length, length)] = WIND[1]
    return cloth


def signs() -> dict[str, Clip]:
    return {
        "boil": Clip(looped(_boil, 6), 3, anchor=(48, 37)),
        "mark": Clip(looped(_mark, 4), 4, anchor=(13, 24)),
        "suds": Clip([_suds(age) for age in ages(7)[1:]], 4, loop=False, anchor=(75, 85)),
        "streak": Clip.centred([_streak(length) for length in (2, 5, 9, 13)], 1),
    }
