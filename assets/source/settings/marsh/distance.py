"""The Marsh behind a level, from the open mere to the nearest rushes. Each picture wraps."""

import math
import random
from collections.abc import Callable

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.floors import halo
from assets.source.kit.land import VIEW, WIDTH
from assets.source.kit.masks import shift, shrink, wave
from assets.source.kit.palette import CLEAR, DARKER, INK, Ramp
from assets.source.kit.paths import Place, path
from assets.source.kit.plants import foliage
from assets.source.kit.skies import banded_sky
from assets.source.settings.aqueduct.marsh import fog
from assets.source.settings.marsh.flora import beard, lotus, rushes, tree
from assets.source.settings.marsh.light import Light

HORIZON = 140  # its row on the screen, however high the view climbs
_SHORE = 130  # the row of `isles` on which they stand
Sight = Callable[[Light, int], Canvas]


def mere(light: Light) -> Canvas:
    """Open water, with the sun's path on it. A climb shows more and more."""
    canvas = banded_sky(VIEW[0], VIEW[1] - HORIZON, light.water, (16, 44, 96), light.seed)
    x, _, radius = light.sun
    rng = random.Random(light.seed)
    for y in range(1, 110, 2) if radius else ():
        half = radius * rng.uniform(0.2, 1) * (1 - y / 130)
        glint = canvas.rect(x + rng.uniform(-1, 1) * (4 + y / 5) - half, y, 2 * half, 1)
        canvas[glint] = light.disc[1 + (y % 6 == 1 and y < 50)]
    for _ in range(70):
        y = rng.randrange(8, canvas.height)
        ripple = Canvas(4 + rng.randrange(6 + y // 5), 1, light.water[(y > 50) + (y > 110)])
        canvas.put(ripple, rng.randrange(canvas.width), y, wrap=True)
    return canvas


def _float(canvas: Canvas, picture: Canvas, x: int, shore: int, shade: int) -> None:
    """Stand a picture in the water, over a reflection that breaks up as it nears us."""
    picture = picture.trimmed()
    image = Canvas(picture.width + 8, picture.height * 3 // 5)
    for y in range(image.height):
        row = np.flatnonzero(picture.painted[-1 - y * 5 // 3])
        if y % (4 if y < image.height / 3 else 2) != 1:
            image.pixels[y, row + 4 + round(2 * math.sin(y * 1.3))] = shade
    canvas.put(image, x - image.width // 2, shore, wrap=True)
    canvas.stand(picture, x, shore, wrap=True)


def _stack(width: int, height: int, ramp: Ramp, seed: int) -> Canvas:
    """A sheer limestone hill, with woods on its shoulders."""
    canvas, rng = Canvas(width * 2, height + 8), random.Random(seed)
    rise = (canvas.y - 8).clip(0) / height
    half = width / 2 * (rise**0.42 * 0.85 + rise**5 * 0.6) + wave(
        canvas.y, seed, (23, 1.6), (9, 0.8)
    )
    across = canvas.x - width + wave(canvas.y, seed + 1, (70, 3))
    hill = (abs(across) < half) & (canvas.y > 8)
    canvas[hill] = ramp[0]
    canvas[shrink(hill, 2) & (across < -half * 0.3 + wave(canvas.x, seed, (9, 5), (23, 4)))] = ramp[
        1
    ]
    for y, x in np.argwhere(hill & ~shift(hill, 0, 1))[::3]:
        canvas[canvas.ellipse(x, y + 1, rng.uniform(1.5, 4), rng.uniform(1.5, 3))] = ramp[0]
    return canvas


def hills(light: Light, scale: float = 1) -> Canvas:
    canvas, rng = Canvas(WIDTH, 190), random.Random(light.seed)
    dark, mid, pale = light.far
    for tones, tall, start in (((mid, mid), 0.7, 70), ((dark, mid), 1, 0)):
        for x, height in path("20,84 66,54 200,40 262,66 540,92 586,58 720,46 810,76"):
            x = (x + start + light.sun[0] - 408) % WIDTH
            hill = _stack(rng.randint(52, 88), int(height * tall * scale), tones, int(x))
            _float(canvas, hill, int(x), HORIZON, mid)
    woods = HORIZON - 4 - wave(canvas.x, 2, (WIDTH / 6, 3), (WIDTH / 25, 1.5), (8, 0.8))
    canvas[(canvas.y > woods) & (canvas.y <= HORIZON)] = dark
    fog(canvas, HORIZON - 9, 4, (pale, pale), light.seed, 0.8)
    return canvas


def wood(light: Light, seed: int) -> Canvas:
    dark, mid, pale, _ = light.isles
    height = 48 + seed * 7 % 34
    return tree(
        height, (dark, dark, mid), light.isles[: 2 + light.clean], (mid, pale), seed, light.clean
    )


def hamlet(light: Light, seed: int) -> Canvas:
    """Huts on stilts, and the boardwalk between them."""
    canvas = Canvas(120, 80)
    dark, mid, pale, _ = light.isles
    canvas[canvas.rect(2, 68, 116, 2) | (canvas.rect(2, 64, 116, 16) & (canvas.x % 9 == 4))] = dark
    for x, floor, half in path("24,56,11 58,40,13 92,60,9" if seed % 2 else "34,34,8 72,56,14"):
        for post in (-half, 0, half):
            canvas[canvas.line([(x + post, floor), (x + post * 1.2, 80)])] = dark
        canvas[
            canvas.line([(x - half, floor), (x + half, 68), (x - half, 68), (x + half, floor)])
        ] = dark
        canvas[canvas.rect(x - half, floor - 12, 2 * half + 1, 12)] = dark
        canvas[canvas.rect(x - half - 3, floor, 2 * half + 7, 2)] = dark
        eaves = Place(x, floor - 10, scale=half / 10)
        roof = canvas.polygon(eaves("-16,0 -9,-6 -9,-15 0,-12 9,-15 9,-6 16,0"))
        canvas[roof] = np.where(canvas.x < x + 3, pale, mid)
        canvas[canvas.rect(x - 4, floor - 7, 3, 4)] = light.gold[1]
    return canvas


def ruin(light: Light, seed: int) -> Canvas:
    """A gilded dome on columns, or a colonnade that has lost its end, knee-deep in the mere."""
    canvas = Canvas(110, 90)
    shade, body, lit = light.marble
    domed = seed % 2
    for x in range(28, 80, 12) if domed else range(6, 104, 13):
        top = 50 if domed or x < 66 else 54 + x * 7 % 23
        canvas.bevel(canvas.rect(x, top, 6, 40), body, lit, shade, 2)
    left, width = (24, 62) if domed else (2, 66)
    if domed:
        dome = canvas.ellipse(55, 42, 25, 24) | canvas.limb(path("55,20,4 55,12,1 55,4,0.4"))
        gilt = (DARKER[light.gold[0]], *light.gold) if light.clean else light.isles[:3]
        canvas.form(dome & (canvas.y < 43), gilt, puff=60)
    else:
        gable = canvas.polygon(path("0,43 44,26 52,30 50,35 60,38 62,43"))
        canvas.bevel(gable, shade, lit, body)
    canvas.bevel(canvas.rect(left, 43, width, 8), body, lit, shade)
    canvas[canvas.rect(left, 46, width, 2) & (canvas.x % 4 < 2)] = light.gold[0]
    for x in (left + 6, left + 30, left + 52):
        beard(canvas, Place(x, 44), 3, 12 if light.clean else 30, light.isles[:2], x)
    return canvas


def giant_lotuses(light: Light, seed: int) -> Canvas:
    canvas = Canvas(130, 110)
    for x, y, size in path("34,74,15 76,44,23 104,88,11" if seed % 2 else "46,58,19 88,80,13"):
        stalk = canvas.limb([(x, y, 1.2), (x - 4, y / 2 + 55, 1.2), (x, 110, 1.6)])
        if light.clean:
            canvas[halo(canvas, x, y - size * 0.4, size * 1.45) & ~canvas.painted] = light.far[1]
        canvas[stalk] = light.lilies[1]
        lotus(canvas, Place(x, y, scale=size), light.bloom, light.clean)
    return canvas


def _lilies(canvas: Canvas, light: Light, rng: random.Random) -> None:
    """Drifts of leaves, larger as they near us. Grime joins them in mats of scum."""
    dark, pale = light.lilies
    for y in range(_SHORE - 8, canvas.height - 6, 3):
        size = 2 + (y - _SHORE + 8) / 20
        for _ in range(44):
            x = rng.randrange(WIDTH)
            if wave(x + y * 9, light.seed, (WIDTH / 4, 1)) + wave(y, 1, (37, 0.5)) < 0.45:
                continue
            leaf = Canvas(60, 16)
            pad = leaf.ellipse(30, 9, size * (1 if light.clean else 2.2), size / 3.6)
            leaf[shift(pad, 0, 1)] = dark
            leaf[pad] = pale
            leaf[leaf.line([(31, 9), (30 + size, 11)]) & light.clean] = dark
            if light.clean and rng.random() < 0.11:
                lotus(leaf, Place(29, 8, scale=min(size + 1, 7)), light.bloom)
            canvas.put(leaf, x - 30, y - 9, wrap=True)


def isles(sights: tuple[Sight, ...], light: Light) -> Canvas:
    canvas, rng = Canvas(WIDTH, 330), random.Random(light.seed)
    _lilies(canvas, light, rng)
    for number, sight in enumerate(sights):
        x = 50 + number * WIDTH // len(sights) + rng.randint(-20, 20)
        shore = _SHORE + rng.randint(-6, 8)
        _float(canvas, sight(light, light.seed + number), x, shore, light.isles[1])
        for side in (-34, -16, 30):
            clump = rushes(rng.randint(10, 18), 9, light.isles[:2], (), x + side)
            canvas.stand(clump, x + side, shore + 2, wrap=True)
    return canvas


def mist(light: Light) -> Canvas:
    canvas = Canvas(WIDTH, 90)
    fog(canvas, 56, 4 if light.clean else 8, light.mist, light.seed, 0.9 if light.clean else 0.55)
    if not light.clean:
        fog(canvas, 20, 3, (light.mist[0], light.mist[0]), light.seed + 4, 1.3)
    return canvas


def reedbed(light: Light, trees: str = "30,170 470,128 540,184") -> Canvas:
    """Dark, since it is what the actors are seen against. Trees stand at x,height."""
    canvas, rng = Canvas(WIDTH, 350), random.Random(light.seed)
    dark, shade, mid, pale = light.near
    top = 204 + wave(np.arange(WIDTH), light.seed, (WIDTH / 3, 7), (WIDTH / 7, 4))
    for number, (x, height) in enumerate(path(trees)):
        leaf = light.near if light.clean else light.near[1:]
        trunk = (dark, shade, mid)
        each = tree(int(height), trunk, leaf, (mid, pale), light.seed + number, light.clean)
        canvas.stand(each, x, top[int(x)] + 10, wrap=True)
    for row, tones in enumerate(((mid, pale, mid), (mid, shade), (shade,), (dark,))):
        heads = () if row > 1 else (shade, mid)
        clumps = [rushes(rng.randint(32, 50), 14, tones, heads, seed) for seed in range(9)]
        canvas[canvas.y > top + 2 + row * 24] = (mid, shade, shade, dark)[row]
        for x in range(0, WIDTH, 16):
            foot = top[x] + 8 + row * 24 + rng.randint(0, 8)
            canvas.stand(rng.choice(clumps), x + rng.randint(-5, 5), foot, wrap=True)
    for x in range(0, WIDTH, 24):
        clump = rushes(rng.randint(22, 44), 5, (shade,), (), x)
        canvas.stand(clump, x + rng.randrange(20), rng.randint(316, 360), wrap=True)
    return canvas


def canopy(light: Light) -> Canvas:
    """Boughs and moss that close in overhead."""
    canvas, rng = Canvas(WIDTH, 120), random.Random(light.seed)
    balls = []
    for x in range(0, WIDTH, 12):
        low = 4 + wave(x, light.seed, (WIDTH / 3, 16), (WIDTH / 8, 6))
        balls.append((x, low, rng.randint(12, 18)))
        lock = Canvas(11, 100)
        beard(lock, Place(5, 0), 4, rng.uniform(16, 40) + max(low, 0) * 2, light.near[1:3], x)
        canvas.put(lock, x + rng.randint(-4, 4), low - 6, wrap=True)
        canvas[canvas.rect(x, 0, 12, low)] = light.near[0]
    foliage(canvas, balls, light.near[:2], light.seed, wrap=True)
    return canvas


def verge(light: Light) -> Canvas:
    """Bulrushes in front of everything, low enough to hide nothing."""
    canvas = Canvas(WIDTH, 56)
    tones = (light.near[1], light.near[0], INK[0])
    for x, height in path("50,52 92,34 400,40 690,50 740,38 770,26"):
        canvas.stand(rushes(int(height), 18, tones, light.near[1:3], int(x)), x, 57, wrap=True)
    return canvas


def skein(light: Light) -> Canvas:
    """Herons on the wing, which keep away from the fog."""
    canvas = Canvas(WIDTH, 60)
    up, down = (
        "..aa........ ...aa....... ....aa..aa.. aaaaaaaaa.aa",
        "........aa.. aaaaaaaaa.aa ....aaa..... ...aa.......",
    )
    for number, (x, y) in enumerate(path("300,20 282,28 262,33 276,10 244,42 760,30 742,38")):
        canvas.put(
            grid(up if number % 2 else down, a=light.isles[1] if light.clean else CLEAR), x, y
        )
    return canvas


def wisps(light: Light) -> Canvas:
    """Will-o'-wisps over the water."""
    canvas, rng = Canvas(WIDTH, 260), random.Random(9)
    for number in range(60 if light.clean else 36):
        shape = "b" if number % 4 else "..a.. .aba. abbba .aba. ..a.."
        spark = grid(shape, a=light.gold[0], b=light.gold[1])
        canvas.put(spark, rng.randrange(WIDTH), rng.triangular(70, 250, 180), wrap=True)
    return canvas
