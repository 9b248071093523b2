"""The harbour's backdrops out of doors. Shapes are long and low, so that they scroll well."""

import random
from collections.abc import Callable

import numpy as np

from assets.source.kit import heavens
from assets.source.kit.canvas import Canvas
from assets.source.kit.land import VIEW, WIDTH
from assets.source.kit.masks import shift, wave
from assets.source.kit.palette import LIGHTER, PINK, Ramp
from assets.source.kit.paths import path
from assets.source.settings.boilerworks.brushes import shade
from assets.source.settings.harbour import buildings, gear, lighthouse, ships
from assets.source.settings.harbour.brushes import berg
from assets.source.settings.harbour.light import Light

HORIZON = 186  # its row on the screen
Sight = Callable[[Light, Ramp, int], Canvas]
Sights = tuple[tuple[Sight, int, int], ...]  # each with its column and its size


def sky(light: Light) -> Canvas:
    canvas = heavens.sky(light, (44, 104, 150))
    rng = random.Random(light.seed)
    for number in range(110 if light.aurora else 0):
        x, y = rng.randrange(2, VIEW[0] - 2), rng.randrange(160)
        canvas.dot(x, y, light.disc[1 + (number % 4 == 0)])
    return canvas


def aurora(light: Light, hem: int, seed: int, strength: float = 1) -> Canvas:
    """A curtain of rays that stand on a winding hem. It is brightest where it folds."""
    canvas = Canvas(WIDTH, hem + 60)
    along = np.arange(0, WIDTH, 0.5)
    columns = (along + wave(along, seed, (240, 44), (96, 7))) // 2 * 2 % WIDTH
    hems = hem + wave(along, seed + 1, (480, 26), (240, 20), (80, 4))
    lengths = 58 + wave(along, seed, (320, 16), (64, 9), (20, 9), (7.5, 12))
    brightness = strength * (0.86 + wave(along, seed, (480, 0.16), (120, 0.08), (12, 0.05)))
    glow, rows = np.zeros((canvas.height, WIDTH)), np.arange(canvas.height)
    for x, foot, length, bright in zip(columns.astype(int), hems, lengths, brightness, strict=True):
        fading = (1 - (foot - rows) / length / 1.3).clip(0) ** 1.6
        ray = bright * np.where(rows <= foot, fading, 0.8 - (rows - foot) / length * 7)
        glow[:, x : x + 2] = np.maximum(glow[:, x : x + 2], ray[:, None])
    tone = np.digitize(glow, (0.03, 0.13, 0.25, 0.38, 0.62, 0.9))
    rose = light.clean and strength < 1  # the fainter of two curtains
    canvas[tone > 0] = np.array((*light.aurora[:2], *PINK) if rose else light.aurora)[tone - 1]
    return canvas


def sea(light: Light) -> Canvas:
    canvas, rng = Canvas(VIEW[0], VIEW[1] - HORIZON), random.Random(light.seed)
    deep, body, ripple, shine = light.sea
    depth = canvas.y + wave(canvas.y, 1, (3.1, 5)) * wave(canvas.x, 2, (160, 1), (64, 0.5))
    canvas[canvas.y >= 0] = np.array([ripple, body, deep])[np.digitize(depth, (12, 66))]
    for _ in range(150):
        x, y = rng.randrange(30, VIEW[0] - 30), rng.randrange(canvas.height)
        shade(canvas, canvas.rect(x, y, 4 + y / 6, 1), (deep, body, ripple), 1)
    for _ in range(90 if light.aurora else 0):
        x, y = rng.choice((150, 260, 470)) + int(rng.gauss(0, 22)), rng.randrange(80)
        canvas[canvas.rect(x, y, rng.randint(6, 26), 1)] = light.aurora[2 + (y < 30)]
    for y in range(0, 100, 2 + (not light.clean)) if light.sun[2] else ():
        half = light.sun[2] * rng.uniform(0.3, 1.2) * (1 - y / 130)
        left = light.sun[0] - half + rng.uniform(-1, 1) * y / 4
        canvas[canvas.rect(left, y, half * 2, 1)] = shine
    return canvas


def mountains(light: Light, tall: int) -> Canvas:
    """A fiord's walls, with a gap to the open sea."""
    canvas = Canvas(WIDTH, tall + 1)
    for x, width, share in path("40,260,0.7 560,330,1 720,300,0.8 880,220,0.5"):
        peak = berg(int(width), int(tall * share), light.far, light.seed + int(x))
        canvas.stand(peak, x + 60 * (tall < 70), canvas.height, wrap=True)
    return canvas


def town(light: Light, ramp: Ramp, size: int) -> Canvas:
    canvas, rng, x = Canvas(size + 76, 84), random.Random(size), 0
    while x < size:
        width, paint = rng.choice((22, 26, 30)), (x // 26 + size) % 4
        house = buildings.gabled(light.mood, width, rng.randint(38, 66), paint)
        canvas.put(house, x + 16, 78 - house.height)
        x += width - 1
    canvas = light.veiled(canvas, ramp, painted=True)
    canvas.put(berg(x + 40, 20, ramp, size), 0, 64)
    return canvas


def vessel(light: Light, ramp: Ramp, size: int) -> Canvas:
    """Those that are small enough to be far out set sail."""
    whole = ships.ship(light.mood, 0, size / 100, size % 4, sails=size < 40)
    return light.veiled(whole.flipped() if size % 2 else whole, ramp, painted=size < 40)


def iceberg(light: Light, ramp: Ramp, size: int) -> Canvas:
    return berg(size, size * (4 + size % 4) // 12, ramp, size + light.seed)


def beacon(light: Light, ramp: Ramp, size: int) -> Canvas:
    canvas = Canvas(size, 130)
    canvas.stand(
        light.veiled(lighthouse.beacon(light.mood, 96), ramp, painted=True), size // 2, 116
    )
    canvas.stand(berg(size, 30, ramp, size), size // 2, 130)
    return canvas


def firs(light: Light, ramp: Ramp, size: int) -> Canvas:
    canvas = Canvas(size * 2, size)
    for x, share in ((0.9, 1), (0.4, 0.7), (1.5, 0.8), (1.2, 0.5)):
        canvas.stand(gear.fir(light.mood, int(size * share)), x * size, size)
    return light.veiled(canvas, ramp)


def derrick(light: Light, ramp: Ramp, size: int) -> Canvas:
    crane = buildings.crane(light.mood)
    return light.veiled(crane.flipped() if size % 2 else crane, ramp)


def _floe(canvas: Canvas, x: float, y: float, half: float, ramp: Ramp, rng: random.Random) -> None:
    """A plate of ice seen from above, with no level edge."""
    plate = Canvas(int(half * 2) + 2, int(half / 3) + 8)
    corners = [
        (half + np.cos(turn) * half * rng.uniform(0.75, 1), half / 7 + 1 + np.sin(turn) * half / 7)
        for turn in np.linspace(0, np.pi * 2, 8)[1:] + rng.random()
    ]
    top = plate.polygon(corners)
    plate[shift(top, 0, 2 + (half > 30))] = ramp[1]
    plate[top] = ramp[3]
    plate[top & ~shift(top, -int(half / 2), -1)] = ramp[2]
    canvas.put(plate, x - half, y - half / 7, wrap=True)


def _slicks(canvas: Canvas, light: Light, top: int, count: int, rng: random.Random) -> None:
    """Oil on the water, in rings of its colours."""
    for _ in range(0 if light.clean else count):
        slick, half = Canvas(150, 20), rng.randint(30, 62)
        across = slick.x - 75 + wave(slick.y, half, (9, 9))
        rings = np.hypot(across / half, (slick.y - 10 + wave(slick.x, half, (47, 1.5))) / half * 9)
        bands = np.array(light.mood.sheen)[(rings * 5.3).astype(int) % 4]
        slick[(rings < 1) & (rings > 0.25)] = bands
        canvas.put(slick, rng.randrange(WIDTH), top + rng.randrange(36), wrap=True)


def middle(sights: Sights, floes: int, light: Light) -> Canvas:
    """Its waterline is row 150."""
    canvas, rng = Canvas(WIDTH, 230), random.Random(light.seed)
    for sight, x, size in sights:
        canvas.stand(sight(light, light.middle, size), x, 150, wrap=True)
    for down in range(0, 34, 2):
        mirrored = np.roll(canvas.painted[149 - down * 2], rng.randint(-2, 2))
        canvas.pixels[150 + down, mirrored] = light.middle[1]
    _slicks(canvas, light, 152, 7, rng)
    for y in sorted(rng.uniform(150, 212) for _ in range(floes)):
        _floe(
            canvas, rng.randrange(WIDTH), y, (y - 128) * rng.uniform(0.35, 0.8), light.middle, rng
        )
    return canvas


def near(sights: Sights, light: Light) -> Canvas:
    """What is fast in the ice, behind rolling drifts."""
    canvas, ramp = Canvas(WIDTH, 290), light.near
    for sight, x, size in sights:
        canvas.stand(sight(light, ramp, size), x, 192, wrap=True)
    for tier, level in enumerate((184, 200, 236)):
        crest = level + wave(canvas.x[:1], light.seed + tier, (320, 6), (192, 5), (80, 1.5))
        below = canvas.y - crest
        lee = (np.roll(crest, -6) - np.roll(crest, 6)) * 7 + 2
        canvas[below > 0] = ramp[3 - tier // 2]
        canvas[(below > 0) & (below < -lee)] = ramp[4 - tier // 2]
        canvas[(below > 0) & (below < lee)] = ramp[2 - tier // 2]
    rng = random.Random(light.seed)
    _slicks(canvas, light, 194, 5, rng)
    for _ in range(200 * light.clean):
        canvas.dot(rng.randrange(WIDTH), rng.randrange(197, 290), int(LIGHTER[ramp[4]]))
    return canvas


def swell(light: Light) -> Canvas:
    """The nearest water, and the ice that rides on it."""
    canvas, rng = Canvas(WIDTH, 130), random.Random(light.seed + 1)
    _slicks(canvas, light, 6, 4, rng)
    for x in range(0, WIDTH, 120):
        _floe(
            canvas, x + rng.randrange(60), rng.uniform(24, 90), rng.uniform(36, 70), light.near, rng
        )
    return canvas


def flakes(light: Light, count: int, size: int) -> Canvas:
    """Round and dull, so as to be neither frost's glitter nor a gust's streaks."""
    canvas, rng = Canvas(480, 360), random.Random(count)
    for _ in range(count):
        x, y = rng.randrange(2, 474), rng.randrange(2, 354)
        flake = canvas.rect(x, y, size, size) if size < 3 else canvas.ellipse(x + 1.5, y + 1.5, 1.5)
        canvas[flake] = light.mood.snow[1 + (size > 1)]
    return canvas


def squalls(light: Light) -> Canvas:
    """A lid of snow cloud, which the wash breaks up."""
    if not light.clean:
        return heavens.thunderheads(light)
    canvas = Canvas(WIDTH, 130)
    canvas.put(heavens.clouds(light, "90,70,190 330,112,150 560,56,170 790,100,210"))
    return canvas
