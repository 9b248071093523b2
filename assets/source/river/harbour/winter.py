"""The snow that lies on this land, and the slush that is its grime."""

import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shrink, wave
from assets.source.kit.moods import toning
from assets.source.kit.palette import (
    BRASS,
    BRICK,
    DEEP,
    DUSK,
    FIRE,
    GRIME,
    INK,
    LEAF,
    MUD,
    PEARL,
    SLUSH,
    STONE,
    WHITE,
    WIND,
    lookup,
)
from assets.source.river import air
from assets.source.river.country import HORIZON
from assets.source.river.stretch import Stretch

LIT = DUSK[1]  # a window, which the slush spares
SLUSHED = toning((INK[0], DEEP[0], *SLUSH), 10, 270)
SLUSHED[[FIRE[0], BRICK[1], BRICK[2], FIRE[1], LIT]] = (STONE[0], INK[1], *STONE[:2], BRASS[2])

_SNOW = lookup(
    dict(zip(LEAF, (STONE[2], *PEARL), strict=True))
    | dict(zip((DEEP[3], *WIND), (SLUSH[3], PEARL[1], WHITE), strict=True))
)
_FALL = lookup(
    dict(zip(GRIME, (DEEP[0], SLUSH[0], SLUSH[0], *SLUSH[1:4], SLUSH[3]), strict=True))
    | dict(zip(MUD, (INK[0], DEEP[0], DEEP[1], DEEP[2], DEEP[3]), strict=True))
    | {DUSK[1]: STONE[2]}
)
_TRODDEN = lookup({GRIME[5]: STONE[2]})
_DRIFTS = (
    "..www.. .wwlll. sllllss",
    ".ww. slls",
    "www.... ...ssss",
    "..ww..... .wlllww.. ssllllsss",
)
_SNOWLINE = 30  # pixels from a join
_FLAKES = 60


def settle(stretch: Stretch) -> None:
    """Lay snow over the grass, but for a margin that meets any neighbour."""
    ground, rng = stretch.ground, random.Random(stretch.width)
    torn = _SNOWLINE + wave(ground.y, 3, (31, 6), (9, 5), (3.1, 3))
    snowy = (ground.x > torn) & (ground.x < stretch.width - 1 - torn)
    ground.remap(snowy, _SNOW)
    open_snow = shrink(ground.holds(PEARL[1]), 3) & (ground.y > HORIZON + 20)
    for x, y in stretch.spots(open_snow, 15, 4):
        ground.centre(grid(rng.choice(_DRIFTS)), x, y)
    if stretch.grimy:
        road = ground.holds(DUSK[1]) & stretch.inland(20)
        stretch.flowing.insert(0, lambda canvas, _: canvas.remap(road, _TRODDEN))
        air.veil(stretch, _FALL)
    stretch.flying.append(lambda canvas, phase: _flakes(canvas, phase, stretch.grimy))


def _flakes(canvas: Canvas, phase: float, grimy: bool) -> None:
    rng = random.Random(canvas.width)
    for _ in range(_FLAKES):
        age = (phase + rng.random()) % 1
        x, y = rng.uniform(50, canvas.width - 50), rng.uniform(4, 250)
        size = 1 + (0.2 < age < 0.7)
        flake = canvas.rect(x - age * (14 if grimy else 4), y + age * 9, size, size)
        canvas[flake] = SLUSH[4] if grimy else WHITE
