"""The land behind the aqueduct: peaks, a far aqueduct, islets, mist and reeds."""

import random

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, shift, wave
from assets.source.kit.moods import Mood
from assets.source.kit.palette import BRASS, CLEAR, DEEP, INK, Ramp
from assets.source.settings.aqueduct.growth import reeds, willow
from assets.source.settings.aqueduct.sky import MOON_X, SKY_WIDTH

_SHORE = 104
_PEAKS = ((40, 62), (470, 98), (560, 70), (390, 66), (690, 84), (130, 44), (310, 38), (625, 48))


def fog(canvas: Canvas, level: int, depth: float, ramp: Ramp, seed: int, gaps: float = 0.5) -> None:
    """A winding ribbon of mist in (body, core) that swells, pinches off and thins into lines."""
    x, y, width = canvas.x, canvas.y, canvas.width
    centre = level + wave(x[0], seed, (width / 3, depth * 0.5), (width / 7, depth * 0.3))
    swell = 1 + gaps * wave(x[0], seed + 1, (width / 4, 1.2), (width / 9, 0.7))
    billow = abs(wave(x[0], seed + 2, (width / 13, 0.2), (width / 23, 0.12)))
    height = (centre - y) / depth
    density = swell - np.where(height > 0, height - billow * 1.6, -height * 1.7)
    streaks = wave(x + y * 37, seed, (width / 10, 0.16))
    canvas[(density + streaks > 0.05) & (y % 2 == 0)] = ramp[0]
    canvas[density > 0.5] = ramp[0]
    canvas[(density + streaks > 1.05) & (y % 2 == 0) & (height > -0.1)] = ramp[1]
    canvas[(density > 1.35) & (height > 0)] = ramp[1]


def peaks(mood: Mood) -> Canvas:
    """Mountains over open water. It moves sideways with the moon, whose path lies on it."""
    land = Canvas(SKY_WIDTH, 290)
    for seed, (x, height) in enumerate(_PEAKS):
        land.put(_peak(mood, height, seed), x - height * 2, _SHORE - height, wrap=True)
    land[land.y > _SHORE - 16 + wave(land.x, 3, (SKY_WIDTH / 4, 5), (48, 1.5))] = mood.haze[3]
    fog(land, _SHORE + 8, 7, mood.haze[4:], seed=5, gaps=0.3)
    water = land.y > _SHORE + 22
    ripples = wave(land.x + land.y**2 * 7, 1, (64, 0.7), (SKY_WIDTH / 5, 0.4))
    land[water & (land.y + ripples * 5 * (land.y % 2) > _SHORE + 46)] = DEEP[2]
    land[water & (land.y % 5 == 0) & (ripples > 0.6)] = mood.haze[3 + mood.grimy]
    sway, reach = np.sin(land.y * 2.1) * 9, (land.y - _SHORE) / 9 + np.sin(land.y * 0.9) * 7
    path = water & (land.y % 3 == 0) & (abs(land.x - MOON_X + sway) < reach + 12)
    land[path] = mood.haze[4]
    land[path & (abs(land.x - MOON_X + sway) < reach + 2)] = mood.haze[5]
    _strew_sandbanks(land, mood)
    return land


def _strew_sandbanks(land: Canvas, mood: Mood) -> None:
    """Wooded spits with a hamlet's lights on them: what the high arches look down on."""
    rng = random.Random(11)
    for index, x in enumerate(range(30, SKY_WIDTH - 60, 58)):
        y, half = _SHORE + 44 + index * 47 % 116, rng.randint(26, 50)
        if abs(x + half - MOON_X) < 70:
            continue
        spit = land.ellipse(x + half, y, half, 1.6)
        for _ in range(half // 4):
            tree_x, size = x + half + rng.triangular(-half, half) * 0.9, rng.uniform(2, 5)
            spit |= land.ellipse(tree_x, y - size, size * 1.2, size)
        land[shift(spit, 3, 3) & (land.y % 2 == 0) | spit] = mood.haze[1]
        land[spit & ~shift(spit, 1, 1) & (land.y < y - 2)] = mood.haze[3]
        for _ in range(index % 3):
            land[land.rect(x + half + rng.randint(-9, 9), y - 3, 1, 2)] = BRASS[1]
    for seed, level in enumerate((_SHORE + 76, _SHORE + 140)):
        fog(land, level, 5, mood.haze[3:5], seed + 20, gaps=0.9)


def _peak(mood: Mood, height: int, seed: int) -> Canvas:
    peak = Canvas(height * 4, height)
    across = peak.x - height * 2
    crags = wave(across, seed, (37, 2.6), (13, 1.1)) * np.minimum(abs(across) / 14, 1)
    body = peak.y > abs(across) ** 0.86 * 1.35 + crags
    spine = wave(peak.y, seed, (31, 0.16), (11, 0.07)) * peak.y
    gullies = wave(across + peak.y * 0.9, seed + 1, (23, 9), (9, 5))
    peak[body] = mood.haze[3]
    peak[body & (across < spine) & (peak.y < height * 0.5 + gullies)] = mood.haze[4]
    if height > 64:
        peak[body & (across < spine) & (peak.y < height * 0.17 + gullies / 2)] = mood.haze[5]
        peak[body & (across >= spine) & (peak.y < height * 0.15 + gullies / 3)] = mood.haze[4]
    peak.declump()
    return peak


def far_aqueduct(mood: Mood) -> Canvas:
    """A sister aqueduct that strides in from the horizon and ends at a lit water tower."""
    layer = Canvas(1024, 150)
    wall = _receding_arcade(layer, 10, 440) | _receding_arcade(layer, 1010, 640)
    for x, top in ((452, 24), (628, 44)):
        wall |= layer.rect(x - 13, top + 14, 27, 130) | layer.rect(x - 16, top + 14, 33, 7)
        wall |= layer.polygon([(x - 18, top + 14), (x - 6, top), (x, top - 18), (x + 6, top)])
        wall |= layer.polygon([(x - 18, top + 14), (x + 6, top), (x + 18, top + 14)])
    layer[wall] = mood.haze[2]
    layer[wall & ~shift(wall, 1, 1)] = mood.haze[3]
    for x, y in ((447, 50), (457, 50), (452, 78), (628, 70)):
        layer[layer.arch(x, y, 1, y + 6)] = BRASS[1 - mood.grimy]
    layer[layer.y > 132] = CLEAR
    fog(layer, 132, 8, mood.haze[3:5], seed=9, gaps=0.2)
    return layer


def _receding_arcade(layer: Canvas, far: int, near: int) -> Mask:
    wall = layer.polygon([(far, 122), (near, 66), (near, 140), (far, 140)])
    x, direction = float(far), 1 if near > far else -1
    while (nearness := (x - far) / (near - far)) < 0.97:
        size, top = 2.5 + nearness * 9, 122 - nearness * 56
        wall &= ~layer.arch(int(x), int(top + 2 + size * 0.5), int(size * 0.8), top + size * 3)
        wall &= ~layer.arch(int(x), int(top + size * 3.4 + 2), int(size * 0.8), 150)
        if 0.56 < nearness < 0.64:
            wall &= ~layer.ellipse(x, top, size * 1.7, size * 3.3)
        x += size * 2.5 * direction
    return wall


def islets(mood: Mood) -> Canvas:
    """Willows and ruins on hummocks, and towers whose tops only show late in the climb."""
    layer = Canvas(1280, 400)
    for seed, (x, height) in enumerate(((690, 366), (1040, 286))):
        layer.stand(_far_tower(mood, height, seed), x, 378)
    for seed, x in enumerate((60, 330, 520, 700, 880, 1050)):
        base = (104, 118, 96)[seed % 3]
        islet = Canvas(170, 130)
        if seed in (1, 4):
            _stump_of_arch(islet, mood, base)
        else:
            willow(islet, 85, base, (74, 58, 48)[seed % 3], mood, mood.haze[1:4], seed)
        hummock = islet.ellipse(85, base + 2, 44, 6) | islet.ellipse(112, base + 2, 34, 3)
        islet[hummock & (islet.y < base + 3)] = mood.haze[1]
        for x_reeds in (44, 112):
            reeds(islet, x_reeds, base + 2, 7, 17, mood.haze[1], seed + x_reeds)
        for line, reach in enumerate((50, 34, 18)):
            islet[islet.rect(88 - reach + line * 3, base + 4 + line * 2, reach * 2, 1)] = mood.haze[
                1
            ]
        layer.put(islet.flipped() if seed % 2 else islet, x - 85, 270, wrap=True)
    return layer


def _far_tower(mood: Mood, height: int, seed: int) -> Canvas:
    """A water tower of open arcades, with the stubs of the spans that it once fed."""
    tower = Canvas(150, height)
    body = tower.rect(53, 52, 45, height) | tower.rect(48, 44, 55, 26)
    body |= tower.polygon([(43, 46), (64, 26), (75, 0), (86, 26), (107, 46)])
    for storey, y in enumerate(range(92, height - 30, 62)):
        side = 1 if (storey + seed) % 2 else -1
        stub = tower.rect(75 + side * 44 - 26, y, 52, 34) & ~tower.ellipse(
            75 + side * 54, y + 36, 31, 27
        )
        body |= stub & (abs(tower.x - 75) < 70 - storey % 3 * 7 - (tower.y - y) // 3 % 3 * 3)
        body |= tower.rect(50, y, 51, 4)
        for x in (66, 84):
            body &= ~tower.arch(x, y + 14, 5, y + 46)
    tower[body] = mood.haze[1]
    tower[body & ~shift(body, 2, 1)] = mood.haze[3]
    tower[body & (tower.y % 6 == 0) & ((tower.x + tower.y * 5) % 29 < 6)] = mood.haze[2]
    for x in (60, 75, 90):
        tower[tower.arch(x, 53, 2, 63)] = BRASS[1 - mood.grimy]
    return tower


def _stump_of_arch(islet: Canvas, mood: Mood, base: int) -> None:
    ruin = islet.rect(58, base - 70, 66, 70) & ~islet.arch(94, base - 56, 20, base)
    ruin &= islet.y > base - 72 + (islet.x // 7 * 7 - 66) ** 2 // 70
    islet[ruin] = mood.haze[1]
    islet[ruin & ~shift(ruin, 2, 1)] = mood.haze[2]
    islet[ruin & (islet.y % 6 == 0) & ((islet.x + islet.y * 3) % 17 < 6)] = mood.haze[2]


def mist(mood: Mood) -> Canvas:
    layer = Canvas(1024, 70)
    fog(layer, 36, 9, mood.haze[3:5], seed=14, gaps=0.75)
    return layer


def wisp(mood: Mood, seed: int) -> Canvas:
    """One stray rag of mist, drawn on every other row so that the stone shows through."""
    ribbon = Canvas(640, 40)
    fog(ribbon, 22, 7, mood.marble[2:4], seed, gaps=1.1)
    ribbon[ribbon.y % 2 == 1] = CLEAR
    gaps = np.flatnonzero(~ribbon.painted.any(axis=0))
    longest = int(np.diff(gaps).argmax())
    return ribbon.cropped(gaps[longest], 0, gaps[longest + 1] - gaps[longest], ribbon.height)


def shallows(mood: Mood) -> Canvas:
    """The water that the lowest piers stand in, with lilies or with scum."""
    layer = Canvas(768, 36)
    layer[layer.y > 15 + wave(layer.x, 2, (48, 0.8))] = mood.haze[1]
    water = layer.painted
    layer[water & (layer.y % 4 == 1) & (wave(layer.x + layer.y * 23, 4, (48, 1)) > 0.4)] = (
        mood.haze[2]
    )
    layer[water & ~shift(water, 0, 1)] = mood.haze[3]
    fog(layer, 16, 4, mood.haze[2:4], seed=3, gaps=0.9)
    afloat = grid(".nnoo... nooopon. .nnnnnnn" if mood.grimy else "..CCCCB.. BCCBBB.BB .BBBBBBA.")
    flower = grid(".pp. p..o" if mood.grimy else "4.w.4 34443 .232.")
    rng = random.Random(8)
    for index in range(26):
        x, y = rng.randrange(layer.width), rng.randint(22, 32)
        layer.put(afloat, x, y, wrap=True)
        if index % 3 == 0:
            layer.put(flower, x + 2, y - 2, wrap=True)
    return layer


def near_reeds(mood: Mood) -> Canvas:
    layer = Canvas(1280, 70)
    for x, count, height in (
        (14, 12, 62),
        (300, 8, 36),
        (590, 14, 66),
        (850, 7, 34),
        (1060, 9, 48),
    ):
        reeds(layer, x, 72, count - 2 * mood.grimy, height, INK[0], x + mood.grimy)
    return layer
