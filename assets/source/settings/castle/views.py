"""What shows through windows and arches: layers that wrap, each sliding at its own pace."""

import random
from collections.abc import Callable

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import shift, wave
from assets.source.kit.palette import BRASS, CLEAR, FIRE, LIGHTER, PEARL, Ramp
from assets.source.kit.skies import banded_sky, cloud
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.settings.castle.shapes import around, ring, rod
from assets.source.settings.castle.tones import ramp_of

_WIDTH, _HEIGHT = 640, 360
_MOON = (432, 128, 62)  # behind the Dragon, when the camera is at the end of its room
_CRATERS = ((-22, -20, 11), (18, -30, 6), (26, 10, 14), (-12, 24, 8), (-38, 8, 5), (2, -4, 4))


def _either(clean: bool, bright: str, cursed: str) -> Ramp:
    return ramp_of(bright if clean else cursed)


def day_sky(clean: bool) -> Canvas:
    return banded_sky(_WIDTH, _HEIGHT, _either(clean, "fghdY", "S1rRy"), (44, 130, 200, 245), 3)


def night_sky(clean: bool) -> Canvas:
    sky = banded_sky(_WIDTH, _HEIGHT, _either(clean, "Kefg", "KST1"), (50, 190, 250), 5)
    rng = random.Random(2)
    for star in range(150 if clean else 70):
        x, y = rng.randrange(_WIDTH), int(rng.triangular(0, 230, 0))
        sky.dot(x, y, PEARL[star % 3])
        if star % 14 == 0:
            sparkle(sky, x, y, 2, PEARL[0])
    x, y, radius = _MOON
    shade, body, light = _either(clean, "Ydw", "slw")
    sky.remap(sky.ellipse(x, y, radius + 20) & (sky.y % 2 == 0), LIGHTER)
    sky[sky.ellipse(x, y, radius + 8)] = _either(clean, "f", "U")[0]
    disc = sky.ellipse(x, y, radius)
    sky[disc] = shade
    sky[disc & shift(disc, -7, -6)] = body
    sky[disc & ~shift(disc, 2, 3)] = light
    for dx, dy, size in _CRATERS:
        crater = sky.ellipse(x + dx, y + dy, size, size * 0.85)
        sky[crater & ~shift(crater, size // 3 + 1, size // 3 + 1)] = shade
        sky[shift(crater, 1, 1) & ~crater] = light
    return sky


def _clouds(ramp: Ramp, height: int) -> Canvas:
    canvas = Canvas(_WIDTH, 150)
    for x, y, width in ((20, 20, 120), (230, 84, 90), (380, 6, 70), (470, 70, 140)):
        canvas.put(cloud(width, height * width // 100, ramp, x), x, y, wrap=True)
    return canvas


def day_clouds(clean: bool) -> Canvas:
    return _clouds(_either(clean, "slw", "KST"), 30)


def night_clouds(clean: bool) -> Canvas:
    return _clouds(_either(clean, "efs", "KKT"), 14)


def _peaks(ramp: Ramp) -> Canvas:
    canvas = Canvas(_WIDTH, 220)
    shade, body, snow = ramp
    for x, top in ((90, 8), (330, 0), (520, 22), (200, 36), (430, 44), (620, 50)):
        across = (canvas.x - x + _WIDTH // 2) % _WIDTH - _WIDTH // 2
        peak = canvas.y > top + abs(across) * 0.72 + wave(canvas.x, x, (40, 3), (16, 1.5))
        lit = peak & (across < wave(canvas.y, x, (37, 6), (13, 3)) + (canvas.y - top) * 0.2)
        canvas[peak] = shade
        canvas[lit] = body
        canvas[lit & (canvas.y < top + 20 + wave(canvas.x, x, (16, 4), (8, 2)))] = snow
    canvas[canvas.y > 110 + wave(canvas.x, 1, (160, 6), (32, 2))] = shade
    return canvas


def day_peaks(clean: bool) -> Canvas:
    return _peaks(_either(clean, "slw", "S1r"))


def night_peaks(clean: bool) -> Canvas:
    return _peaks(_either(clean, "Kel", "KSU"))


def _towers(stone: Ramp, roof: Ramp, lamp: int) -> Canvas:
    canvas = Canvas(_WIDTH, 290)
    wall = canvas.y > 132 - 6 * (canvas.x // 8 % 2)
    masonry(canvas, wall, (stone[0], stone[1], stone[1]), 4, (10, 5), 0.4)
    for x in range(16, _WIDTH, 32):
        canvas[canvas.arch(x, 160, 8, 215, 4)] = stone[0]
    for x, top, half in (
        (50, 30, 17),
        (96, 72, 11),
        (230, 60, 21),
        (372, 0, 15),
        (404, 56, 12),
        (540, 48, 18),
    ):
        eaves = top + half * 3
        shaft = canvas.rect(x - half, eaves, 2 * half + 1, 290)
        shaft |= canvas.rect(x - half - 3, eaves, 2 * half + 7, 12)
        masonry(canvas, shaft, (stone[0], stone[1], stone[2]), x, (8, 5), 0.4)
        canvas[shaft & ~shift(shaft, 4, 0)] = stone[2]
        canvas[shaft & ~shift(shaft, -half // 2, 0)] = stone[0]
        canvas[shaft & (abs(canvas.y - eaves - 12) < 2) & (canvas.x % 4 < 2)] = stone[0]
        flare = (np.maximum(canvas.y - top, 0) / (eaves - top)) ** 1.4 * (half + 7)
        cone = (abs(canvas.x - x) <= flare) & (canvas.y >= top) & (canvas.y <= eaves)
        canvas[cone] = roof[0]
        canvas[cone & (canvas.x - x < flare * 0.1) & (canvas.y % 6 > 0)] = roof[1]
        for y in (eaves + 20, eaves + 52):
            canvas[canvas.arch(x - 2, y, 2, y + 9)] = lamp
    return canvas


def day_towers(clean: bool) -> Canvas:
    return _towers(_either(clean, "TUV", "kKS"), _either(clean, "23", "kK"), BRASS[1])


def night_towers(clean: bool) -> Canvas:
    lamp = BRASS[2] if clean else FIRE[1]
    return _towers(_either(clean, "KST", "kKS"), _either(clean, "12", "kK"), lamp)


def _arcade(ramp: Ramp, radius: int, storey: int) -> Canvas:
    bay = Canvas(2 * radius + radius // 2, storey)
    masonry(bay, ~bay.nothing(), (ramp[0], ramp[1], ramp[1]), radius, (10, 5), 0.8)
    stone_arch(bay, bay.width // 2, storey // 6, radius, storey, 4, ramp)
    bay[bay.arch(bay.width // 2, storey // 6, radius, storey)] = CLEAR
    return bay


def far_vaults(clean: bool) -> Canvas:
    *stone, haze = _either(clean, "UVXY", "uvvx")
    arcade = _arcade(stone, 20, 120)
    canvas = Canvas(arcade.width, arcade.height, haze)
    canvas.put(arcade)
    return canvas


def near_vaults(clean: bool) -> Canvas:
    return _arcade(_either(clean, "STU", "tuv"), 48, 220)


def far_fires(clean: bool) -> Canvas:
    canvas = banded_sky(160, 240, _either(clean, "bcdcb", "1rRr1"), (40, 100, 160, 215), 2)
    canvas.put(_flues(_either(clean, "ab", "n1"), 160, 240, 7))
    return canvas


def near_flues(clean: bool) -> Canvas:
    return _flues(_either(clean, "na", "mn"), 230, 200, 13)


def _flues(ramp: Ramp, width: int, height: int, girth: int) -> Canvas:
    """Pipes, a tank and a flywheel in silhouette."""
    canvas = Canvas(width, height)
    level, left, right = height // 3, width // 5, width * 2 // 3
    works = canvas.rect(0, level, width, girth * 0.6) | canvas.rect(left, 0, girth, height)
    works |= canvas.arch(right, height // 2, girth * 1.8, height - 30)
    works |= canvas.rect(right - girth // 3, level, girth * 0.7, height)
    for y in range(8, height, 37):
        works |= canvas.rect(left - 2, y, girth + 4, 4)
    hub = (width // 2, level - girth)
    works |= ring(canvas, *hub, girth * 2.4, girth / 2.5)
    for tooth in around(*hub, girth * 2.7, 10):
        works |= rod(canvas, hub, tooth, girth / 9)
    canvas[works] = ramp[0]
    canvas[works & ~shift(works, 2, 1, fill=True)] = ramp[1]
    return canvas


VIEWS: tuple[Callable[[bool], Canvas], ...] = (
    *(day_sky, day_clouds, day_peaks, day_towers),
    *(night_sky, night_clouds, night_peaks, night_towers),
    *(far_vaults, near_vaults, far_fires, near_flues),
)
