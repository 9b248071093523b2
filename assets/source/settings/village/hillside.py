"""The wooded hills and the back streets: dark enough for the knight to jump in front of."""

import math
import random
from functools import cache
from typing import NamedTuple

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow, shift
from assets.source.kit.palette import (
    BRASS,
    DEEP,
    GRIME,
    INK,
    PEARL,
    PINK,
    STONE,
    WATER,
    WIND,
    Ramp,
    lookup,
)
from assets.source.kit.plants import foliage
from assets.source.settings.village.heavens import WIDTH

WINDMILL_HUBS = ((333, 24), (1002, 44))
_SKYLINE = (
    (0, 110, 200, 290, 350, 430, 540, 650, 760, 880, 990, 1060, 1170, 1280),
    (112, 116, 100, 62, 52, 68, 104, 114, 88, 100, 76, 78, 104, 112),
)
_CANDLE = BRASS[1]  # stands for a window that is lit only under the smog
_BY_DAY = lookup({_CANDLE: STONE[0]})
_FAR_SMOG = lookup(
    {
        WIND[0]: GRIME[3],
        DEEP[3]: GRIME[2],
        DEEP[2]: GRIME[1],
        DEEP[1]: DEEP[1],
        PEARL[1]: GRIME[3],
        PEARL[0]: GRIME[1],
    }
    | dict(zip(STONE, GRIME[1:6], strict=True))
)
_NEAR_SMOG = lookup(
    {
        DEEP[3]: DEEP[2],
        DEEP[2]: DEEP[1],
        DEEP[1]: DEEP[0],
        INK[1]: DEEP[0],
        STONE[0]: DEEP[1],
        STONE[1]: GRIME[1],
        STONE[2]: GRIME[2],
        WATER[0]: DEEP[1],
        PINK[0]: INK[1],
    }
)


class _Tones(NamedTuple):
    front: int
    side: int
    roof: int
    tile: int
    pane: int


def hills(grimy: bool) -> Canvas:
    return _hills().recoloured(_FAR_SMOG if grimy else _BY_DAY)


def back_streets(grimy: bool) -> Canvas:
    return _back_streets().recoloured(_NEAR_SMOG if grimy else _BY_DAY)


@cache
def _hills() -> Canvas:
    canvas = Canvas(WIDTH, 270)
    rng = random.Random(3)
    skyline = np.interp(canvas.x[0], *_SKYLINE)
    canvas[canvas.y > skyline + 8] = DEEP[3]
    _tree_line(canvas, skyline + 12, (DEEP[3], DEEP[3], WIND[0]), rng)
    for x, y in WINDMILL_HUBS:
        canvas.put(_windmill_tower(), x - 11, y - 10)
    canvas.stand(_chapel(), 770, 112)
    tones = _Tones(STONE[2], STONE[1], STONE[0], STONE[1], STONE[0])
    for drop in range(30, 220, 26):
        leaves = (DEEP[2], DEEP[3], DEEP[3]) if drop < 80 else (DEEP[1], DEEP[2], DEEP[2])
        for x in _hamlets(rng) if drop < 130 else ():
            cottage = _gabled(rng.randint(8, 11), 24, tones, rng)
            canvas.stand(cottage, x, skyline[x] + drop + rng.randint(6, 14), wrap=True)
        canvas[canvas.y > skyline + drop + 18] = DEEP[2]
        _tree_line(canvas, skyline + drop + 16, leaves, rng, unevenness=8)
    return canvas


def _hamlets(rng: random.Random) -> list[int]:
    """Where cottages stand along one terrace: in huddles, with woods between."""
    places = [rng.randrange(120)]
    while places[-1] < WIDTH:
        places.append(places[-1] + rng.choice((22, 26, 30, 130, 220)))
    return places[:-1]


@cache
def _back_streets() -> Canvas:
    canvas = Canvas(WIDTH, 190)
    rng = random.Random(11)
    leaves = (DEEP[1], DEEP[1], DEEP[2])
    for x in (30, 52, 330, 520, 545, 566, 850, 1090, 1112):
        top = rng.randint(12, 44)
        poplar = [
            (x + rng.randint(-2, 2), y, min(13, 4 + (y - top) / 4)) for y in range(top, 130, 7)
        ]
        foliage(canvas, poplar, (DEEP[1], DEEP[2], DEEP[3]), x)
    canvas[canvas.y > 104] = DEEP[1]
    _tree_line(canvas, np.full(WIDTH, 100), leaves, rng)
    for x in (120, 162, 210, 420, 650, 690, 738, 780, 960, 1004, 1200):
        roof = rng.choice((WATER[0], PINK[0], INK[1]))
        tones = _Tones(STONE[1], STONE[0], roof, STONE[0], INK[1])
        canvas.stand(_gabled(rng.randint(16, 21), rng.randint(56, 84), tones, rng), x, 144, True)
    for level in (124, 146, 168):
        _tree_line(canvas, np.full(WIDTH, level), leaves, rng)
    return canvas


def windmill_sails(grimy: bool, phase: float) -> Canvas:
    """A quarter turn, which loops."""
    canvas = Canvas(51, 51)
    for sail in range(4):
        angle = (sail + phase) * math.tau / 4 + 0.5
        cos, sin = math.cos(angle), math.sin(angle)
        reach = 14 if grimy and sail == 1 else 23
        corners = ((0, 0), (23, 0), (reach, 5), (6, 4), (6, 0))
        hub, tip, *rest = [(25 + u * cos - v * sin, 25 + u * sin + v * cos) for u, v in corners]
        cloth = canvas.polygon([tip, *rest])
        canvas[grow(cloth)] = PEARL[0]
        canvas[cloth] = PEARL[1]
        canvas[canvas.line([hub, tip])] = STONE[1]
    return canvas.recoloured(_FAR_SMOG) if grimy else canvas


def _tree_line(
    canvas: Canvas, levels: np.ndarray, leaves: Ramp, rng: random.Random, unevenness: int = 4
) -> None:
    crowns = [
        (x, levels[x] + rng.randint(-unevenness, unevenness), rng.randint(10, 17))
        for x in range(0, WIDTH, 21)
    ]
    foliage(canvas, crowns, leaves, rng.randrange(100), wrap=True)


def _gabled(half_width: int, height: int, tones: _Tones, rng: random.Random) -> Canvas:
    """A house seen from one corner, gable toward the light."""
    rise, depth = int(half_width * 1.4), half_width
    canvas = Canvas(2 * half_width + depth + 8, height + rise + 8)
    left, peak, right, eaves = 3, 3 + half_width, 3 + 2 * half_width, rise + 7
    canvas[canvas.rect(left, eaves, 2 * half_width + depth, height)] = tones.side
    front = canvas.polygon([(left, eaves), (peak, 7), (right, eaves)])
    front |= canvas.rect(left, eaves, 2 * half_width, height)
    canvas[front] = tones.front
    storey = half_width + 3
    beams = ((canvas.y - eaves) % storey == 0) | (canvas.x == peak) & (canvas.y > eaves)
    canvas[front & (beams | ~shift(front, 0, 4))] = tones.side
    canvas[canvas.rect(peak + depth - 4, 1, half_width // 4 + 1, 7)] = tones.side
    slope = canvas.polygon(
        [(peak, 6), (peak + depth, 6), (right + depth + 3, eaves + 1), (right + 1, eaves + 1)]
    )
    canvas[slope | canvas.limb([(left - 2, eaves + 1, 0.9), (peak, 6, 0.9)])] = tones.roof
    canvas[slope & (canvas.y % 3 == 0) & ((canvas.x + canvas.y) % 5 > 0)] = tones.tile
    pane = half_width // 4, half_width // 3 + 1
    panes = [(peak - 1, eaves - rise // 2)]
    for y in range(eaves + 4, canvas.height, storey):
        panes += [(x, y) for x in (left + half_width // 3, peak + depth // 3, right + depth // 3)]
    for x, y in panes:
        canvas[canvas.rect(x, y, *pane)] = _CANDLE if rng.random() < 0.14 else tones.pane
    return canvas


def _windmill_tower() -> Canvas:
    canvas = Canvas(25, 56)
    tower = canvas.polygon([(2, 55), (7, 11), (19, 11), (24, 55)])
    canvas[tower] = np.where(canvas.x < 14, STONE[3], STONE[2])
    canvas[canvas.polygon([(4, 12), (13, 1), (22, 12)]) | canvas.rect(12, 24, 2, 5)] = STONE[1]
    return canvas


def _chapel() -> Canvas:
    canvas = Canvas(50, 72)
    canvas[canvas.rect(16, 52, 32, 20)] = STONE[2]
    canvas[canvas.polygon([(16, 42), (44, 42), (49, 52), (16, 52)])] = STONE[1]
    canvas[canvas.rect(3, 26, 14, 46)] = np.where(canvas.x < 12, STONE[3], STONE[2])
    canvas[canvas.polygon([(1, 27), (10, 0), (18, 27)])] = np.where(
        canvas.x < 10, STONE[2], STONE[1]
    )
    canvas[canvas.arch(8, 31, 1, 39) | canvas.ellipse(8, 46, 2)] = STONE[1]
    return canvas
