"""The land between the road and the mountains."""

import math
import random

import numpy as np

from assets.source.kit import land
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.floors import chance
from assets.source.kit.land import WIDTH
from assets.source.kit.masks import Mask, shift, wave
from assets.source.kit.moods import Mood
from assets.source.kit.palette import BRASS, DEEP, GRIME, PINK, WHITE
from assets.source.kit.paths import path
from assets.source.kit.plants import foliage

_FARM = """
    ..........a..... ...cccccccac.... ..cccbbbbbbbb... .ccbbbbbbbbbbb.. aaaaaaaaaaaaaaa.
    .wwwwwwwwlllll.. .wggwwawwlglll.. .wggwwawwlglll.. .wwwwwawwlllll.."""
_LANES = (
    "404,8,.4 390,15,1 420,25,1.8 380,40,3 330,56,4.5 372,84,8",
    "820,8,.4 846,18,1 800,32,2.2 830,50,4 900,80,7",
)


def _hill(canvas: Canvas, level: int, seed: int, swell: float, colours: tuple[int, int]) -> Mask:
    crest = level + wave(canvas.x[:1], seed, (WIDTH / 2, swell), (WIDTH / 5, swell * 0.55))
    hill: Mask = canvas.y > crest
    canvas[hill] = colours[0]
    canvas[hill & ~shift(hill, 0, 2)] = colours[1]
    return hill


def _top(hill: Mask, x: float) -> int:
    return int(hill[:, int(x) % WIDTH].argmax())


def downs(mood: Mood) -> Canvas:
    canvas = Canvas(WIDTH, 90)
    trees, grass, rim = mood.downs
    rng = random.Random(2)
    for level, seed in ((18, 1), (32, 6)):
        hill = _hill(canvas, level, seed, 7, (grass, rim))
        folds = wave(canvas.y * 5 + wave(canvas.x, seed, (WIDTH / 4, 40)), 1, (47, 1))
        canvas[hill & shift(hill, 0, 5) & (folds > 0.9)] = rim
        for copse in range(seed * 20, WIDTH, 130):
            for x in range(copse, copse + rng.randint(20, 70), 7):
                ball = x, _top(hill, x) + rng.randint(0, 5), rng.randint(3, 5)
                foliage(canvas, [ball], (trees, trees, grass), x, wrap=True)
    return canvas


def fields(mood: Mood) -> Canvas:
    canvas = Canvas(WIDTH, 150)
    hedge, pasture, young, ripe, lane = mood.crops
    hill = _hill(canvas, 24, 3, 9, (pasture, young))
    depth = canvas.y - hill.argmax(axis=0) * 0.8 + wave(canvas.x, 2, (WIDTH / 3, 4))
    strips = (np.sqrt(depth.clip(0)) * 0.62).astype(int)
    across = canvas.x + depth * wave(canvas.x[:1], 5, (WIDTH / 2, 1.3)) + strips * 31
    plots = strips * 37 + (across // 80).astype(int) % (WIDTH // 80)
    sown, luck = hill & shift(hill, 0, 3), chance(plots, 3)
    canvas[sown & (luck < 0.35)] = young
    canvas[sown & (luck > 0.72)] = ripe
    furrows = sown & (across.astype(int) % 6 == 0)
    canvas[furrows & (luck > 0.72)] = BRASS[1] if mood.clean else pasture
    canvas[furrows & (luck < 0.14)] = pasture
    borders = sown & ((plots != np.roll(plots, 1, 0)) | (plots != np.roll(plots, 1, 1)))
    canvas[borders | shift(borders, 0, -1) & (canvas.x % 5 < 3)] = hedge
    for course in _LANES:
        canvas[canvas.limb(path(course)) & hill] = lane
    _settle(canvas, hill, borders, mood)
    return canvas


def _settle(canvas: Canvas, hill: Mask, borders: Mask, mood: Mood) -> None:
    """Hedgerow trees, farms and flocks."""
    rng = random.Random(4)
    for y, x in sorted(rng.sample(np.argwhere(borders).tolist(), 80)):
        tones = (mood.crops[0], *mood.crops[:2])
        foliage(canvas, [(x, y - 2, 3 + y / 22)], tones, x, wrap=True)
    dark, mid, light = mood.roof
    farm = grid(_FARM, a=dark, b=mid, c=light, w=mood.linen[2], l=mood.linen[0], g=mood.glow[1])
    for x, down in ((118, 9), (136, 13), (440, 16), (610, 5), (780, 14), (762, 10)):
        canvas.stand(farm, x, _top(hill, x) + down)
    grazer = grid("ww. wwK" if mood.clean else "k.k .k.")
    for flock in (230, 540, 700, 900):
        for _ in range(6):
            x = flock + rng.randint(-24, 24)
            canvas.put(grazer, x, _top(hill, x) + rng.randint(6, 22))


def woods(mood: Mood) -> Canvas:
    """Stands of pine, with gaps through which the fields show."""
    wide = Canvas(WIDTH + 120, 170)
    rng = random.Random(8)
    for middle, reach in ((130, 110), (470, 70), (740, 120), (960, 60)):
        for x in sorted(range(middle - reach, middle + reach, 11), key=lambda _: rng.random()):
            top = 6 + 50 * (abs(x - middle) / reach) ** 2 + rng.randint(0, 26)
            _pine(wide, x, int(top), (DEEP[2], mood.shrub[2] if mood.clean else DEEP[3]), DEEP[1])
    canvas = Canvas(WIDTH, 170)
    canvas.put(wide, wrap=True)
    return canvas


def _pine(canvas: Canvas, x: int, top: int, tones: tuple[int, int], shadow: int) -> None:
    tree = Canvas(45, 120)
    half = tree.y * 0.13 + tree.y % 9 * (0.3 + tree.y / 200)
    boughs = abs(tree.x - 22) <= half
    tree[boughs] = tones[0]
    tree[boughs & (tree.x - 22 < -half * 0.3) & (tree.y % 9 > 2 + tree.x % 3)] = tones[1]
    tree[boughs & (tree.x - 22 > half * 0.5 - (tree.y % 9 < 2) * half * 0.6)] = shadow
    canvas.put(tree, x - 22, top)


def hedgerow(mood: Mood) -> Canvas:
    """Dark behind the road, so that whoever walks it shows."""
    canvas = Canvas(WIDTH, 140)
    rng = random.Random(7)
    canvas[canvas.y > 50] = mood.shrub[0]
    for level, tones in (
        (40, mood.shrub),
        (62, mood.shrub[:3]),
        (86, mood.shrub[:2]),
        (116, mood.shrub[:2]),
    ):
        bushes = [
            (x, level + wave(x, level, (WIDTH / 4, 8), (WIDTH / 11, 4)), rng.randint(14, 22))
            for x in range(0, WIDTH, 20)
        ]
        foliage(canvas, bushes, tones, level, wrap=True)
    bloom = grid(".4. 4d3 .2." if mood.clean else ".1 11")
    for cluster in range(30, WIDTH, 110):
        for _ in range(6):
            canvas.put(bloom, cluster + rng.randint(-18, 18), rng.randint(38, 58))
    return canvas


def verge(mood: Mood) -> Canvas:
    """Long grass, nearer than the road."""
    canvas = Canvas(WIDTH, 52)
    for x, count, height in (
        (30, 16, 46),
        (260, 9, 28),
        (450, 20, 44),
        (690, 8, 26),
        (820, 12, 38),
    ):
        for layer, colour in enumerate(mood.shrub[1::-1]):
            land.reeds(canvas, x + layer * 5, 54, count, height - layer * 8, colour)
        petals, heart = (WHITE if x % 20 else PINK[2], BRASS[2]) if mood.clean else GRIME[4:2:-1]
        for stem in range(x + 4, x + count * 3, 13):
            top = 52 - height * (0.7 + 0.2 * math.sin(stem))
            canvas[canvas.line([(stem - 2, 52), (stem, top)])] = mood.shrub[1]
            canvas.put(grid(".w.w. wwcww .ccc. wwcww .w.w.", w=petals, c=heart), stem - 2, top - 3)
    return canvas


def mist(mood: Mood) -> Canvas:
    """Morning mist on the fields, or a murk that creeps over them."""
    canvas = Canvas(WIDTH, 44)
    rng = random.Random(5)
    for x in range(70, WIDTH - 60, 115):
        y, reach = rng.randint(8, 36), rng.randint(24, 44) if mood.clean else rng.randint(44, 60)
        for dx, dy, share in ((0, 0, 1), (-0.3, -2, 0.45), (0.4, 3, 0.6)):
            wisp = canvas.ellipse(x + dx * reach, y + dy, reach * share, 0.6 if mood.clean else 1.4)
            canvas[wisp] = mood.downs[2]
    return canvas
