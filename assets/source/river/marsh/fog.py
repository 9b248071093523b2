"""Green scum and fog, which are this land's grime."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import shift, shrink, wave
from assets.source.kit.motion import looped
from assets.source.kit.palette import (
    BRASS,
    DEEP,
    DUSK,
    GRIME,
    INK,
    LEAF,
    MUD,
    OCHRE,
    PEARL,
    STONE,
    WIND,
    lookup,
)
from assets.source.kit.paths import path
from assets.source.river import air
from assets.source.river.stretch import FOUL_WALLS, FRAMES, Stretch

_FOG = lookup(
    dict(zip(GRIME, (*DEEP, WIND[0], WIND[1], OCHRE[4]), strict=True))
    | dict(zip(MUD, (DEEP[0], DEEP[1], LEAF[0], LEAF[1], WIND[0]), strict=True))
    | {DUSK[1]: OCHRE[6]}
)
# Timber and thatch stay brown and marble stays pale, so that both stand out from the green.
DAMP = FOUL_WALLS.copy()
DAMP[[*MUD, DUSK[1]]] = INK[0], OCHRE[0], OCHRE[1], OCHRE[2], OCHRE[3], OCHRE[4]
DAMP[list(OCHRE)] = INK[0], *OCHRE[:4], OCHRE[3], OCHRE[4]
DAMP[[INK[1], *STONE[:3], *PEARL]] = INK[0], *DEEP[:3], DEEP[3], *WIND
DAMP[list(BRASS)] = OCHRE[1:5]
DAMP[list(LEAF)] = DEEP[1], LEAF[0], LEAF[1], LEAF[1]
# Each is x,y and the half-width of a bank.
_BANKS = (
    "100,92,56 262,94,64 520,98,60 600,112,40 770,124,30"
    " 124,262,50 226,268,54 204,150,30 628,272,40 690,130,44"
)


def scum(stretch: Stretch) -> None:
    """Mats of it on the water. They are drawn as mud, which the fog turns green."""
    if not stretch.grimy:
        return
    ground = stretch.ground
    drift = wave(ground.x + wave(ground.y, 1, (19, 22), (7, 4)), 2, (71, 1), (37, 0.6))
    drift += wave(ground.y + ground.x / 17, 3, (23, 0.9))
    mats = shrink(stretch.wet, 2) & (drift > 0.55) & stretch.inland(40)

    def clot(canvas: Canvas, _: float) -> None:
        canvas[mats] = MUD[2]
        canvas[mats & shift(mats, 0, -1) & shift(mats, 2, 0) & shift(mats, -2, 0)] = MUD[3]

    stretch.flowing.append(clot)


def _bank(reach: int) -> list[Canvas]:
    """Billows that roll along a level foot, which thins into streaks."""

    def draw(phase: float) -> Canvas:
        canvas = Canvas(2 * reach, 18)
        swell = 1 - (canvas.x / reach - 1) ** 2
        billows = abs(np.sin((canvas.x / 16 - phase) * math.pi)) * 3
        top = 12 - swell * (4 + billows + wave(canvas.x, reach, (47, 2.5)))
        fog = (canvas.y > top) & (canvas.y < 13)
        canvas[fog] = GRIME[4]
        canvas[fog & ~shift(fog, 1, 1) & (swell > 0.5)] = GRIME[5]
        for row, thinning in ((14, 0.35), (16, 0.75)):
            canvas[(canvas.y == row) & (swell + wave(canvas.x, row, (41, 0.25)) > thinning)] = (
                GRIME[4]
            )
        return canvas

    return looped(draw, FRAMES)


def settle(stretch: Stretch) -> None:
    """Turn the olive grime to green, and lay banks of fog in it."""
    if not stretch.grimy:
        return
    for x, y, reach in path(_BANKS):
        stretch.stand(_bank(int(reach)), x, y, None, 0)
    air.veil(stretch, _FOG)
