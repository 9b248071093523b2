"""The wash-house's wings: a wall for each, which tiles both ways, and their fittings."""

import math
import random
from functools import partial

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift
from assets.source.kit.moods import Mood
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DEEP,
    GRIME,
    INK,
    LIGHTER,
    MUD,
    OCHRE,
    PEARL,
    PINK,
    STONE,
    WATER,
    WIND,
    Pixels,
    Ramp,
)
from assets.source.kit.props import Prop
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.settings.laundry.buildings import timber
from assets.source.settings.laundry.moods import TWINS

_PANEL = 64  # pixels each way
_SOCK = "..aab ..ccc ..aab ..aab ..ccc ..aab .aaab caabb ccbb."


def _tones(mood: Mood, *clean: int) -> Ramp:
    """Mortar, wall, odd piece and highlight: all dark, so that the actors stand out."""
    return clean if mood.clean else OCHRE[:4]


def _cellar(mood: Mood) -> Ramp:
    """Grey in the grime, or its bricks would pass for the ground's."""
    clean: Ramp = (INK[1], *STONE[:3])
    return clean if mood.clean else GRIME[:4]


def _dyes(mood: Mood) -> list[Ramp]:
    bright: list[Ramp] = [PEARL, PINK[:3], WATER[:3], BRASS[:3], (DEEP[3], *WIND)]
    return bright if mood.clean else [OCHRE[1:4], OCHRE[2:5], DEEP[1:]]


def _courses(canvas: Canvas, tones: Ramp, size: tuple[int, int], lap: int, seed: int) -> Pixels:
    """Fill it with bricks, tiles or boards. Returns each one's lot, from 0 to 11."""
    width, height = size
    row = canvas.y // height
    along = (canvas.x + row * lap) % _PANEL
    lots = np.array(random.Random(seed).choices(range(12), k=_PANEL * _PANEL))
    lot: Pixels = lots[row * _PANEL + along // width]
    joint = (along % width == 0) | (canvas.y % height == 0)
    canvas[~joint] = tones[1]
    canvas[((lot == 0) & (width < _PANEL)) | ((lot < 4) & (canvas.y % height == 1))] = tones[2]
    canvas[joint] = np.where(lot < 8, tones[0], tones[1])
    return lot


def glazed_wall(mood: Mood, seed: int) -> Canvas:
    canvas, tones = Canvas(_PANEL, _PANEL), _tones(mood, DEEP[1], WATER[0], DEEP[2], WATER[1])
    lot = _courses(canvas, tones, (16, 16), 0, seed)
    diamond = abs(canvas.x % 16 - 8) + abs(canvas.y % 16 - 8)
    canvas[((canvas.x // 16 + canvas.y // 16) % 2 == 0) & np.isin(diamond, (0, 4))] = tones[2]
    canvas[(lot % 3 == 0) & (canvas.x % 16 + canvas.y % 16 == 5)] = tones[3]
    return canvas


def brick_wall(mood: Mood, seed: int) -> Canvas:
    canvas = Canvas(_PANEL, _PANEL)
    _courses(canvas, _cellar(mood), (16, 8), 8, seed)
    return canvas


def boarded_wall(mood: Mood, seed: int) -> Canvas:
    canvas, tones = Canvas(_PANEL, _PANEL), _tones(mood, *MUD[:3])
    _courses(canvas, tones, (_PANEL, 8), 24, seed)
    canvas[((canvas.x + canvas.y // 8 * 24) % _PANEL == 3) & (canvas.y % 8 == 4)] = tones[2]
    return canvas


def vault(mood: Mood) -> Canvas:
    """A blind arch, and a culvert high in its back."""
    canvas, tones = Canvas(128, 144), _cellar(mood)
    recess = canvas.arch(64, 10, 52, 144)
    masonry(canvas, recess, (tones[0], tones[1], tones[1]), 4, (12, 6), 0.7)
    canvas.remap(recess & ~shift(recess, 9, 12), DARKER)
    stone_arch(canvas, 64, 10, 52, 144, 9, tones[1:], stones=15)
    stone_arch(canvas, 64, 44, 12, 68, 4, tones[1:], stones=7)
    canvas[canvas.arch(64, 44, 12, 68)] = np.where(canvas.x % 5 == 4, tones[2], tones[0])
    weep = (abs(canvas.x - 64) < 10) & (canvas.x % 4 == 0) & (canvas.y > 68)
    canvas[weep & (canvas.y < 84 + canvas.x * 7 % 23)] = WATER[0] if mood.clean else tones[2]
    return canvas


def roundel(mood: Mood) -> Canvas:
    """A small window with rain on it, and the light that it lets fall."""
    canvas = Canvas(88, 96)
    radius = np.hypot(canvas.x - 24, canvas.y - 24)
    ray = (abs(canvas.x - 24 - (canvas.y - 24) * 0.6) < 17) & (canvas.y > 24)
    hatch = (canvas.y % 2 == 0) & ((canvas.y < 72) | (canvas.y % 4 == 0))
    canvas[ray & hatch] = STONE[1] if mood.clean else OCHRE[2]
    canvas[radius < 23] = INK[0]
    canvas.bevel(radius < 22, OCHRE[1], OCHRE[2], OCHRE[0], 2)
    sky = (STONE[2], PEARL[0], PEARL[1]) if mood.clean else OCHRE[2:5]
    glass = radius < 17
    canvas[glass] = np.where(canvas.y + canvas.x // 7 % 2 < 19, sky[0], sky[1])
    canvas[glass & ((canvas.x - canvas.y // 2) % 7 == 0) & (canvas.y % 9 < 5)] = sky[2]
    canvas[glass & ((canvas.x == 24) | (canvas.y == 24) | (radius > 16))] = OCHRE[0]
    return canvas


def gable(mood: Mood) -> Canvas:
    """The wall that holds the rose window."""
    canvas, tones = Canvas(232, 184), _tones(mood, INK[1], *STONE[:3])
    masonry(canvas, canvas.arch(116, 10, 104, 184), tones[:3], 2, (16, 8), 0.6)
    stone_arch(canvas, 116, 10, 104, 184, 9, tones[1:], stones=23)
    for x in (26, 206):
        stone_arch(canvas, x, 116, 6, 168, 3, tones[1:], 4, 5)
        lancet = canvas.arch(x, 116, 6, 168, 4)
        dyes = np.array([dye[1] for dye in _dyes(mood)])
        canvas[lancet] = np.where(canvas.y % 9 == 0, INK[0], dyes[canvas.y // 9 % len(dyes)])
    return canvas.outline()


def rafters(mood: Mood) -> Canvas:
    """A king post and its braces."""
    canvas = Canvas(160, 256)
    wood = canvas.rect(75, 0, 10, 256)
    for x in (3, 157):
        wood |= canvas.limb([(80, 120, 3), (x, 4, 3)])
    canvas[grow(wood)] = INK[0]
    canvas.bevel(wood, mood.wood[1], mood.wood[2], mood.wood[0], 2)
    canvas[canvas.rect(74, 122, 12, 5)] = DEEP[2]
    return canvas


def stilt(mood: Mood) -> Canvas:
    """Two cells of a post that holds up a plank."""
    canvas = Canvas(8, 32, INK[0])
    canvas[canvas.rect(1, 0, 6, 32)] = np.array(mood.wood)[[0, 2, 1, 1, 1, 1, 0, 0]][canvas.x]
    return canvas


def lamp(mood: Mood) -> Canvas:
    canvas = Canvas(33, 56)
    glow = np.hypot(canvas.x - 16, canvas.y - 39)
    canvas[(glow < 16) & (canvas.y % 2 == 0) & ((glow < 12) | (canvas.x % 2 == 0))] = OCHRE[2]
    canvas[canvas.rect(16, 0, 1, 30)] = np.where(canvas.y % 3, DEEP[3], INK[0])
    hood = canvas.polygon([(16, 27), (24, 34), (8, 34)]) | canvas.rect(12, 45, 9, 2)
    glass = canvas.rect(12, 35, 9, 10)
    canvas[grow(hood | glass)] = INK[0]
    canvas.bevel(hood, mood.metal[2], mood.metal[3], mood.metal[1])
    canvas[glass] = np.where(glow < 3.5, BRASS[3], BRASS[2])
    return canvas


def socks(mood: Mood) -> Canvas:
    """Odd ones, on a thin string that nobody could take for a clothesline."""
    canvas, dyes = Canvas(128, 30), _dyes(mood)
    sag = [round(14 * math.sin(math.pi * x / 127)) for x in range(128)]
    canvas[canvas.y == np.array(sag)[canvas.x]] = OCHRE[2]
    for number, x in enumerate(range(9, 116, 13)):
        dark, mid, light = dyes[number * 2 % len(dyes)]
        if mood.clean or number % 4 != 2:
            canvas.put(grid(_SOCK, a=mid, b=dark, c=light).outlined(), x, sag[x + 4])
    return canvas


def linen_pile(mood: Mood, layers: int) -> Canvas:
    """Folded square, or slumped."""
    canvas, rng = Canvas(48, layers * 6 + 2), random.Random(layers)
    for layer in range(layers):
        lean = math.sin(layer * 0.7) * (2 if mood.clean else 5) + rng.randint(-1, 1)
        half, y = 14 - layer / 3 + rng.randint(0, 2), canvas.height - 3 - layer * 6
        fold = canvas.limb([(24 + lean - half, y, 3), (24 + lean + half, y, 3)])
        dark, mid, _ = rng.choice([*_dyes(mood), mood.linen, mood.linen])
        canvas.bevel(fold, mid, mid, dark, 2)
        canvas[fold & (canvas.y == y) & ((canvas.x - 24 - lean) * (-1) ** layer > 5)] = dark
    return canvas.outline()


def weights(mood: Mood) -> Canvas:
    """A family of them, for the scales."""
    canvas = Canvas(62, 34)
    for x, size in ((15, 12), (38, 8), (54, 5)):
        top = 34 - size * 1.7
        ring = canvas.ellipse(x, top - size / 3, size / 2)
        ring &= ~canvas.ellipse(x, top - size / 3, size / 4)
        bell = canvas.polygon(
            [(x - size * 0.6, top), (x + size * 0.6, top), (x + size, 34), (x - size, 34)]
        )
        canvas.form(ring, mood.metal[1:], edge=INK[0])
        canvas.form(bell, mood.metal[1:], puff=size * 3, edge=INK[0])
        canvas.remap(bell & (canvas.y == 34 - size // 2), DARKER)
    return canvas


def soap_rack(mood: Mood) -> Canvas:
    """A wall shelf of bars."""
    canvas, dyes = Canvas(56, 40), _dyes(mood)
    for row, y in enumerate((14, 32)):
        timber(canvas, canvas.rect(1, y, 54, 3), mood)
        for number, x in enumerate(range(6, 46, 11)):
            dark, mid, light = dyes[(number + row * 2) % len(dyes)]
            for layer in range(1 + (number + row) % 2):
                canvas.bevel(canvas.rect(x, y - 5 - layer * 5, 10, 5), mid, light, dark)
    timber(canvas, canvas.rect(2, 1, 2, 38) | canvas.rect(52, 1, 2, 38), mood)
    return canvas.outline()


def pipe(mood: Mood, width: int, height: int) -> Canvas:
    canvas = Canvas(width, height)
    along, across = (canvas.y, canvas.x) if height > width else (canvas.x, canvas.y)
    round_it = np.array((INK[0], *mood.metal))[[0, 0, 3, 4, 3, 2, 2, 1, 0, 0]]
    collar = abs(along - 32) < 3
    canvas[collar | ((across > 0) & (across < 9))] = round_it[across]
    canvas.remap(collar & (across > 0) & (across < 9), LIGHTER)
    return canvas


def props() -> dict[str, Prop]:
    walls = {
        f"{draw.__name__}_{seed}": TWINS.still(partial(draw, seed=seed))
        for draw in (glazed_wall, brick_wall, boarded_wall)
        for seed in (1, 2, 3)
    }
    return (
        walls
        | TWINS.stills(vault, roundel, gable, rafters, stilt, lamp, socks, weights, soap_rack)
        | {
            "linen_pile": TWINS.still(linen_pile, 5),
            "linen_tower": TWINS.still(linen_pile, 12),
            "pipe": TWINS.still(pipe, 64, 10),
            "downpipe": TWINS.still(pipe, 10, 64),
        }
    )
