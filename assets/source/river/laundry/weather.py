"""The sun, the Mangle's storm, and the dust that is this land's grime."""

import math
import random

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import shift
from assets.source.kit.motion import looped
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DEEP,
    GRIME,
    INK,
    OCHRE,
    PEARL,
    STONE,
    WHITE,
    lookup,
)
from assets.source.kit.paths import Place, path
from assets.source.kit.skies import cloud
from assets.source.river import air
from assets.source.river.stretch import FOUL_WALLS, FRAMES, Stretch
from assets.source.settings.laundry.country import dust_devil

_DUST = lookup(
    dict(zip(GRIME, OCHRE, strict=True)) | dict(zip(DEEP, (INK[0], *OCHRE[:3]), strict=True))
)
# Dust dulls linen and whitewash, and blackens thatch so that a roof stands out from the ground.
DUSTY = FOUL_WALLS.copy()
DUSTY[list(PEARL)] = GRIME[3:6]
DUSTY[[*OCHRE[3:6], BRASS[3]]] = GRIME[0], GRIME[1], GRIME[2], GRIME[4]
_BOLT = "0,0,1.6 -6,13,1.4", "-6,13,1.4 2,12,1.2", "2,12,1.2 -5,32,.3"


def storm(stretch: Stretch, x: int) -> None:
    """Over the drying-green. Washed, it leaves a rainbow."""
    if not stretch.grimy:
        _rainbow(stretch, x)
        return
    heaps = [
        (cloud(width, width // 4, (INK[0], INK[1], STONE[0]), width), x + across, y)
        for across, y, width in (
            (-22, 58, 84),
            (26, 60, 76),
            (-38, 76, 70),
            (40, 76, 66),
            (0, 82, 110),
        )
    ]

    def pour(canvas: Canvas, phase: float) -> None:
        shade = canvas.ellipse(x, 128, 70, 62) & (canvas.y > 50)
        slant = canvas.x + canvas.y // 3
        canvas[shade & (slant % 7 == 0) & ((canvas.y + slant * 5 - int(phase * 24)) % 24 < 5)] = (
            GRIME[5]
        )
        for heap, across, y in heaps:
            canvas.stand(heap, across, y)
        if phase < 0.25:
            for stroke in _BOLT:
                canvas[canvas.limb(Place(x - 40, 72)(stroke))] = BRASS[3]

    gloom = stretch.ground.ellipse(x, 146, 68, 44)
    gloom &= shift(gloom, 6, 0) & shift(gloom, -6, 0) | (stretch.ground.y % 4 < 2)
    stretch.flowing.insert(0, lambda canvas, _: canvas.remap(gloom, DARKER))
    stretch.flying.append(pour)


def _rainbow(stretch: Stretch, x: int) -> None:
    sky = stretch.sky
    air.rainbow(sky, Place(x, 88), 66, 3, 56)
    for across in (-50, 50):
        sky.stand(cloud(46, 15, (PEARL[1], WHITE, WHITE), 3), x + across, 65)


def dust(stretch: Stretch, devils: str) -> None:
    """Turn the olive grime to ochre, and set it blowing."""
    if not stretch.grimy:
        return
    for x, y in path(devils):
        whirl = looped(lambda phase: dust_devil(30, GRIME[5:], phase), FRAMES)
        stretch.stand(whirl, x, y, None, 0.2)

    def blow(canvas: Canvas, phase: float) -> None:
        rng = random.Random(3)
        for _ in range(stretch.width // 22):
            age = (phase + rng.random()) % 1
            x, y = rng.uniform(30, stretch.width - 80) + age * 26, rng.uniform(80, 268)
            streak = canvas.rect(x, y, 14 * math.sin(age * math.pi), 1)
            canvas[(streak | shift(streak, 5, 2)) & canvas.holds(GRIME[3])] = GRIME[4]

    stretch.flying.append(blow)
    air.veil(stretch, _DUST)
