"""Sky, grass, hills, fields and roads. All are level at a stretch's ends, so any two join."""

import random

import numpy as np

from assets.source.kit import land
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow, shift, shrink, wave
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DEEP,
    DUSK,
    GRIME,
    LEAF,
    MUD,
    PEARL,
    STONE,
    WATER,
    WHITE,
    WIND,
    Ramp,
)
from assets.source.kit.paths import path
from assets.source.kit.skies import cloud
from assets.source.river.stretch import Stretch

HORIZON = 62
_TUFTS = ("B.B .B.", "B...B .B.B.", "D.D .D.", ".D. D.D")
_FLOWERS = (".w. wcw .w.", ".4. 4d4 .3.", "w.. ... ..w", "c..c .... .c..")


def swell(stretch: Stretch, seed: int, *octaves: tuple[float, float]) -> np.ndarray:
    """A wave along the stretch that dies away at both ends."""
    x = stretch.ground.x
    ease = np.minimum(np.minimum(x, stretch.width - 1 - x) / 30, 1)
    return np.asarray(wave(x, seed, *octaves) * ease)


def sky(stretch: Stretch, clouds: str) -> None:
    """With clouds at x,y,width."""
    canvas, grimy = stretch.sky, stretch.grimy
    bands = (*GRIME[3:6], DUSK[1]) if grimy else (*WATER[1:], BRASS[3])
    canvas[canvas.y >= 0] = bands[0]
    for band, (colour, level) in enumerate(zip(bands[1:], (7, 30, 50), strict=True)):
        canvas[canvas.y > level] = colour
        for above, rarity in ((1, -0.4), (4, 0.3)):
            dashes = swell(stretch, band * 9 + above, (110, 0.8), (43, 0.4))
            canvas[(canvas.y == level - above) & (dashes > rarity)] = colour
    tones = GRIME[1:4] if grimy else (PEARL[1], WHITE, WHITE)
    for x, y, width in path(clouds):
        canvas.stand(cloud(int(width), int(width / 3.6), tones, int(x)), x, y)


def mountains(stretch: Stretch, peaks: str) -> None:
    tones = (GRIME[3], GRIME[4]) if stretch.grimy else (PEARL[0], PEARL[1])
    snow = () if stretch.grimy else (PEARL[1], WHITE)
    for peak in peaks.split():
        tall = path(peak)[0][1] < 30
        land.mountains(stretch.sky, peak, *tones, snow if tall else ())


def meadow(stretch: Stretch, seed: int) -> None:
    """Pale downs on the horizon, a far wood, and then grass with sunny patches."""
    ground = stretch.ground
    downs = ground.y > HORIZON - 3 + swell(stretch, seed, (120, 4), (47, 2))
    ground[downs] = WIND[0]
    ground[downs & shift(~downs, 0, 2) & shift(~downs, 2, 2)] = WIND[1]
    edge = HORIZON + 13 + swell(stretch, seed + 1, (170, 3), (61, 1.5))
    crowns = np.abs(ground.x % 5 - 2) + swell(stretch, seed + 2, (19, 1.5), (53, 2))
    ground[ground.y > edge - 7 + crowns] = DEEP[3]
    grass = ground.y > edge
    ground[grass] = LEAF[2]
    rng = random.Random(seed)
    for _ in range(stretch.width // 14):
        x, y = rng.randrange(30, stretch.width - 30), rng.randrange(HORIZON + 16, ground.height)
        for row in range(rng.randint(2, 5)):
            streak = ground.rect(x + rng.randint(-9, 3), y + row * 2, rng.randint(4, 16), 1)
            ground[streak & grass] = LEAF[3]


def sow(stretch: Stretch, seed: int) -> None:
    """Tufts on the open grass, with flowers or puddles of mud."""
    ground, rng = stretch.ground, random.Random(seed)
    lawn = shrink(ground.holds(LEAF[2]), 3) & (ground.y > HORIZON + 30)
    puddles = Canvas(ground.width, ground.height)
    for x, y in stretch.spots(lawn, 11, seed):
        chance, tuft, flower = rng.random(), rng.choice(_TUFTS), rng.choice(_FLOWERS)
        if chance < 0.45:
            ground.centre(grid(tuft), x, y)
        elif chance < 0.7 and not stretch.grimy:
            ground.centre(grid(flower), x, y)
        elif chance < 0.53:
            puddles.centre(grid("..nnnn... nnooponn. .nooooopn ...nnnn.."), x, y)
    stretch.flowing.insert(0, lambda canvas, _: canvas.put(puddles))


def hill(stretch: Stretch, x: float, y: float, reach: float, height: float) -> None:
    ground = stretch.ground
    dome = ground.ellipse(x, y, reach, height) & (ground.y <= y + wave(ground.x, 1, (9, 1)))
    ground[dome] = LEAF[2]
    ground[dome & ~shift(dome | (ground.y > y - 2), 5, 4)] = LEAF[3]
    ground[dome & ~ground.ellipse(x - reach / 3, y - height / 2, reach, height * 1.1)] = LEAF[1]
    ground[grow(dome) & ~dome & (ground.y < y - 2)] = LEAF[1]


def cliff(stretch: Stretch, top: Mask, drop: int, seed: int) -> Mask:
    """Raise a grassy top on a face of rock. Returns the face."""
    ground = stretch.ground
    jagged = drop + wave(ground.x, seed, (17, 1.5), (7, 1))
    face = ground.nothing()
    for down in range(1, drop + 3):
        face |= shift(top, 0, down) & (down < jagged)
    face &= ~top
    ground.remap(shift(face, 4, 3) & ~face & ~top, DARKER)
    land.crag(ground, face, STONE, (11, 17), seed)
    ground[grow(face) & ~face & ~top] = STONE[0]
    ground[top] = LEAF[2]
    ground[grow(top) & ~top] = LEAF[1]
    ground[face & shift(top, 0, 3) & (ground.x % 5 < 3)] = LEAF[0]
    ground[face & shift(top, 0, 2)] = LEAF[1]
    ground[top & ~(shift(top, 0, -2) & shift(top, 1, 1, fill=True))] = LEAF[3]
    stretch.taken |= grow(face, 2)
    return face


def field(stretch: Stretch, corners: str, crop: Ramp) -> None:
    """Furrows in (dark, light), inside a hedge."""
    ground = stretch.ground
    plot = ground.polygon(path(corners))
    ground[grow(plot) | shift(grow(plot), 0, 1)] = LEAF[1]
    ground[plot] = crop[1]
    ground[plot & ((ground.x + ground.y * 2) % 6 < 2)] = crop[0]
    stretch.taken |= grow(plot, 2)


def paving(stretch: Stretch, yard: Mask) -> None:
    ground = stretch.ground
    ground[grow(yard) & ground.holds(*LEAF)] = LEAF[1]
    ground[yard] = STONE[4]
    ground[yard & (ground.y % 3 == 0) & ((ground.x + ground.y * 5) % 7 < 3)] = STONE[3]
    ground[yard & ~shift(yard, 0, -1)] = STONE[2]
    stretch.taken |= grow(yard, 2)


def blooms(stretch: Stretch, drifts: str, petal: int) -> None:
    """Drifts of one flower, at x,y,reach."""
    rng, ground = random.Random(drifts), stretch.ground
    for x, y, reach in path(drifts):
        for _ in range(int(reach * 1.3)):
            at = round(rng.gauss(x, reach / 2)), round(rng.gauss(y, reach / 5))
            if ground.pixels[at[::-1]] == LEAF[2]:
                ground.put(grid("B. .B" if stretch.grimy else "xx xx .B", x=petal), *at)


def roads(stretch: Stretch) -> None:
    """The road is sand, and a lane is a row of stepping stones."""
    ground = stretch.ground
    road = ground.limb([(x, y, 3.6) for x, y in stretch.road])
    ground[grow(road) & ground.holds(*LEAF)] = LEAF[1]
    ground[road] = DUSK[1]
    ground[road & ~shift(road, 0, 1)] = MUD[4]
    ground[shrink(road, 2) & ((ground.x * 3 + ground.y * 17) % 29 < 2)] = BRASS[3]
    ground[shrink(road) & ((ground.x * 5 + ground.y * 23) % 53 == 0)] = MUD[4]
    stretch.taken |= grow(road, 5) | shift(grow(road, 5), 0, 9)
    stone = grid(".XXXXX. XXXXXVV UVVVVUU .SSSSS.")
    for lane in stretch.lanes:
        xs, ys = zip(*lane, strict=True)
        for step, y in enumerate(range(int(ys[0]) + 11, int(ys[-1]) - 4, 7)):
            stretch.stand(stone, float(np.interp(y, ys, xs)) + step % 2 * 3 - 1, y, shadow=0)
        stretch.taken |= ground.limb([(x, y, 9) for x, y in lane])
