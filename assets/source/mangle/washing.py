"""What it throws, and the sheet that it hides behind."""

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import foam
from assets.source.kit.masks import grow, shift
from assets.source.kit.motion import ages, looped, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import DUSK, FIRE, INK, MUD, WATER
from assets.source.kit.posing import turn
from assets.source.mangle.cloth import LINEN, MUSTARD, ROSE, SKY, SPOTS, TEAL, Cloth

_RAIL = 88 - 192j
_DROP = 176


def bundle(cloth: Cloth, at: complex, radius: float, turns: float) -> None:
    ball = cloth.oval(at, radius) | cloth.oval(at + turn(360 * turns) * radius * 0.85, radius / 3)
    cloth.drape(ball, LINEN, puff=50, cast=0)
    across, down = cloth.seen_from(at, 360 * turns)
    cloth.dye(ball & (across > 0) & (down > 0), LINEN, ROSE)
    cloth.dye(ball & (across < 0) & (down < 0), LINEN, TEAL)
    cloth[ball & ((abs(across) < 0.8) | (abs(down) < 0.8))] = MUD[1]


def _rimmed(cloth: Cloth) -> Canvas:
    return cloth.outline(FIRE[1]).outline()


def sock_clips() -> dict[str, Clip]:
    def tumbling(phase: float, soaped: bool) -> Canvas:
        cloth = Cloth(29, 29, 14 + 14j)
        cloth.sock(turn(360 * phase) * (-2 - 7j), SKY if soaped else MUSTARD, 360 * phase, 0.95)
        if not soaped:
            return _rimmed(cloth)
        foam(cloth, [(*cloth.xy(turn(360 * phase + side) * 6), 2) for side in (0, 150)])
        return cloth.outline(WATER[0])

    return {
        "fly": Clip.centred(looped(lambda phase: tumbling(phase, False), 8), 3),
        "batted": Clip.centred(looped(lambda phase: tumbling(phase, True), 8), 2),
    }


def bundle_clips() -> dict[str, Clip]:
    def rolling(phase: float) -> Canvas:
        cloth = Cloth(35, 35, 17 + 17j)
        bundle(cloth, 0, 10, phase)
        return _rimmed(cloth)

    return {"fly": Clip(looped(rolling, 8), 3, anchor=(17, 30))}


def dust_clips() -> dict[str, Clip]:
    def running(phase: float) -> Canvas:
        """A breaking wave of dust, which trails streaks and grit."""
        cloth, curl = Cloth(48, 30, 34 + 29j), 1.5 * swing(phase)
        crest = (-20, -12 - 6j, -7 - 16j, 1 - 22j + curl * 1j, 9 - 17j + curl, 3 - 13j, 4 - 6j, 8)
        wave = cloth.shape(crest)
        cloth.form(wave, (MUD[2], MUD[3], MUD[4]), puff=30)
        across, down = cloth.seen_from(6 - 6j)
        cloth[wave & ((np.hypot(across, down) + 6 * phase) % 6 < 1.3)] = MUD[1]
        cloth[grow(wave) & ~shift(grow(wave), -2, 2)] = FIRE[1]
        cloth.outline()
        for number, height in enumerate((5, 11, 17)):
            start = complex(-22 + 5 * number - (phase + number / 3) % 1 * 7, -height)
            cloth[cloth.thread(start, start + 3)] = DUSK[1]
        return cloth

    return {"fly": Clip(looped(running, 6), 3, anchor=(34, 30))}


def _sheet(share: float, phase: float) -> Canvas:
    """An oilcloth on a clothes prop, which is stuck down its back."""
    cloth = Cloth()
    rail = 10 - 150j + (_RAIL - 10 + 150j) * min(share * 2.5, 1)
    cloth.form(
        cloth.stroke((-6 - 140j, 2.4), ((rail - 150j) / 2 - 14j, 2), (rail + 22 - 2j, 1.5)),
        MUD[2:],
        puff=6,
    )
    drop = 8 + _DROP * max(share - 0.4, 0) / 0.6

    def at(across: float, down: float) -> complex:
        billow = down * (3 * swing(phase - down * 1.2) + 7 * down * (1 - down) * 3)
        return rail + across * (18 + 3 * down) + billow + 1j * (drop * down + 1 - across * 2)

    downs = [step / 10 for step in range(11)]
    hem = [at(across / 3, 1) + 3j * (across % 2) for across in range(-2, 3)]
    sheet = cloth.facet([*(at(-1, d) for d in downs), *hem, *(at(1, d) for d in downs[::-1])])
    cloth.drape(sheet, TEAL, puff=70)
    for row in range(1, 12):
        for across in (-0.6, 0.2) if row % 2 else (-0.2, 0.6):
            cloth.dye(sheet & cloth.oval(at(across, row / 12), 2.4) & (drop > 60), TEAL, SPOTS)
    for across, start, end in ((-0.5, 0, 0.5), (0.5, 0, 0.35), (0.1, 0.45, 1), (-0.55, 0.7, 1)):
        cloth.fold(sheet, at(across, start), at(across * 0.7, (start + end) / 2), at(across, end))
    cloth.stain(sheet, at(0.2, 0.8), 7)
    for across in (-0.8, 0, 0.8):
        cloth.peg(at(across, 0) - 1j)
    return cloth.outline(INK[0])


def sheet_clips() -> dict[str, Clip]:
    return {
        "sheet": Clip(looped(lambda phase: _sheet(1, phase), 6), 8),
        "unfurl": Clip([_sheet(share, 0) for share in ages(6)], 4, loop=False),
    }
