"""Standing stones, and what is left of the abbey. A pale top edge can be stood on."""

import random

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow, shift, shrink, wave
from assets.source.kit.moods import Mood
from assets.source.kit.motion import toward
from assets.source.kit.palette import BRASS, CLEAR, DARKER, INK, LIGHTER, PINK, WATER
from assets.source.kit.paths import path
from assets.source.kit.plants import foliage, ivy
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.maps import TILE

_RUNES = (
    ".kkkkk. k.....k k.kkk.k k.k.k.k k.k...k k..kkk. .k.....",
    "...k... ..k.k.. .k...k. k.....k k..k..k k.....k .kkkkk.",
    ".k...k. k.k.k.k ...k... ....... .k...k. k.k.k.k ...k...",
)


def _hew(canvas: Canvas, block: Mask, mood: Mood, seed: int) -> None:
    """Rough stone, split along its grain and spotted with lichen."""
    rng = random.Random(seed)
    canvas.form(block, mood.stone[1:5], (0.15, 0.5, 0.78), puff=26, edge=mood.stone[0], cast=3)
    face = shrink(block, 2)
    facets = wave(canvas.x + canvas.y / 4 + wave(canvas.y, seed, (29, 2)), seed, (19, 1))
    canvas[face & (facets > 0.5) & canvas.holds(mood.stone[3])] = mood.stone[2]
    for y, x in rng.sample(np.argwhere(face).tolist(), int(face.sum()) // 260 + 1):
        crack = canvas.line([(x, y), (x + 2, y + 4), (x + 1, y + 9)]) & face
        canvas[shift(crack, 1, 0) & face] = mood.stone[4]
        canvas[crack] = mood.stone[1]
    for y, x in rng.sample(np.argwhere(face).tolist(), int(face.sum()) // 330 + 1):
        canvas.put(grid(".aa. aaba .a..", a=mood.downs[0], b=mood.downs[1]), x - 2, y - 1)


def _upright(canvas: Canvas, x: int, top: int, half: int, lean: int, mood: Mood) -> None:
    foot, waist = canvas.height + 6, (top + canvas.height) / 2
    left = [(x - half - 2, foot), (x - half - 1, waist), (x - half + 2 + lean, top + 7)]
    right = [(x + half - 2 + lean, top + 10), (x + half + 1, waist + 6), (x + half + 1, foot)]
    _hew(
        canvas,
        canvas.polygon([*left, (x - 2 + lean, top), (x + 3 + lean, top + 1), *right]),
        mood,
        x + top + foot,
    )
    for number, y in enumerate(range(top + 22, canvas.height - 22, 13)):
        rune = _RUNES[(number + x) % len(_RUNES)]
        canvas.put(grid(rune, k=mood.stone[1]), x - 3, y + 1)
        canvas.put(grid(rune, k=mood.glow[2 if mood.clean else 1]), x - 3, y)
    foliage(canvas, [(x - half + 3, foot - 7, 6), (x + 4, foot - 5, 5)], mood.shrub[1:], x)


def menhir(height: int, lean: int, mood: Mood) -> Canvas:
    canvas = Canvas(40, height)
    _upright(canvas, 20, 2, 8 + height // 24, lean, mood)
    return canvas


def trilithon(columns: int, rows: int, mood: Mood) -> Canvas:
    canvas = Canvas(columns * TILE + 12, rows * TILE)
    right = canvas.width - 7
    for x, lean in ((19, 1), (right - 13, -1)):
        _upright(canvas, x, 3, 9, lean, mood)
    lintel = [(6, 0), (right, 0), (right + 1, 9), (right - 4, 15), (40, 14), (9, 16), (5, 10)]
    slab = canvas.polygon(lintel)
    _hew(canvas, slab, mood, rows)
    canvas[slab & (canvas.y < 4 + wave(canvas.x, rows, (11, 1)))] = mood.stone[4]
    canvas[slab & (canvas.y < 3 + wave(canvas.x, rows, (11, 1), (4, 0.5)))] = mood.stone[5]
    canvas[slab & (canvas.y == 0)] = int(LIGHTER[mood.stone[5]])
    for x in (12, 18, right - 16):
        ivy(canvas, x, 4, 10 + x * 7 % 22, mood.shrub[1:], x, mood.clean)
    return canvas


def _coping(canvas: Canvas, left: int, width: int, mood: Mood) -> None:
    canvas[canvas.rect(left - 1, 0, width + 2, 7)] = mood.stone[0]
    canvas.bevel(canvas.rect(left, 0, width, 6), mood.stone[4], mood.stone[5], mood.stone[2])
    canvas[canvas.rect(left, 0, width, 3)] = mood.stone[5]
    canvas[canvas.rect(left, 0, width, 1)] = int(LIGHTER[mood.stone[5]])
    canvas[canvas.rect(left + 1, 3, width - 1, 3) & (canvas.x % 21 == 0)] = mood.stone[2]


def column(rows: int, mood: Mood) -> Canvas:
    canvas = Canvas(3 * TILE + 2, rows * TILE)
    shaft = canvas.rect(13, 6, 24, canvas.height)
    flutes = np.array([int(tone) for tone in "344244324332322132212111"])
    canvas[shaft] = np.array(mood.stone)[flutes[(canvas.x - 13) % 24]]
    canvas.remap(shaft & ((canvas.y + canvas.x // 9) % 27 == 0), DARKER[DARKER])
    bell = canvas.polygon(path("4,6 45,6 38,16 11,16"))
    canvas.remap(shift(bell, 0, 4) & shaft, DARKER)
    canvas.bevel(bell, mood.stone[3], mood.stone[2], mood.stone[1])
    for x in range(10, 38, 8):
        canvas.put(grid(".aaa. a...a a.a.a ..aa.", a=mood.stone[1]), x, 9)
    base = canvas.rect(9, canvas.height - 7, 32, 7)
    canvas.bevel(base, mood.stone[3], mood.stone[4], mood.stone[1])
    canvas.outline(mood.stone[0])
    _coping(canvas, 1, 3 * TILE, mood)
    ivy(canvas, 14 + rows % 2 * 20, 6, rows * 9, mood.shrub[1:], rows, mood.clean)
    return canvas


def _lancet(canvas: Canvas, x: int, top: int, radius: int, bottom: int, mood: Mood) -> None:
    opening = canvas.arch(x, top, radius, bottom, radius * 0.6)
    stone_arch(canvas, x, top, radius, bottom, 5, mood.stone[2:5], radius * 0.6)
    canvas[opening] = mood.stone[1]
    canvas[opening & shift(opening, 4, 0)] = CLEAR


def _overgrow(canvas: Canvas, places: str, mood: Mood) -> None:
    for x, y, radius in path(places):
        for side in (-0.6, 0, 0.7):
            length = int(radius * (3.4 - side * 2))
            ivy(canvas, int(x + side * radius), int(y), length, mood.shrub[1:], int(x), mood.clean)
        foliage(canvas, [(x, y, radius)], mood.shrub, int(x))


def arcade(bays: int, mood: Mood) -> Canvas:
    """Six rows high and four columns to a bay."""
    canvas = Canvas(bays * 4 * TILE + 4, 6 * TILE)
    masonry(canvas, canvas.rect(2, 0, canvas.width - 4, 96), mood.stone[1:4], bays, (12, 6), 0.8)
    for bay in range(bays):
        _lancet(canvas, 34 + 64 * bay, 20, 21, 96, mood)
    canvas.remap(canvas.rect(0, 7, canvas.width, 3), DARKER)
    canvas.outline(mood.stone[0])
    _coping(canvas, 1, canvas.width - 2, mood)
    _overgrow(canvas, f"66,16,9 {canvas.width - 12},{14 + bays * 12},8", mood)
    return canvas


def west_front(mood: Mood) -> Canvas:
    """The abbey's gable, with some glass still in its rose."""
    canvas = Canvas(196, 250)
    outline = "10,250 10,120 24,104 24,76 98,4 122,28 118,44 140,62 146,96 170,118 186,176 186,250"
    smooth = canvas.polygon(path(outline))
    # Whole stones stay or fall, so the broken edge is stepped.
    wall = smooth[canvas.y // 6 * 6, ((canvas.x + canvas.y // 6 % 2 * 4) // 8 * 8).clip(0, 195)]
    masonry(canvas, wall, mood.stone[1:4], 3, (12, 6), 0.75)
    canvas[wall & ~shift(wall, 2, 1)] = mood.stone[3]
    canvas[wall & ~shift(wall, -4, 0)] = mood.stone[1]
    for x, top in ((46, 96), (138, 122)):
        for step in range(3):
            pier = canvas.rect(x - step * 2, top + step * 44, 11 + step * 4, 250)
            canvas.remap(shift(pier, 4, 2) & ~pier & (canvas.y > top + step * 44), DARKER)
            canvas.bevel(pier, mood.stone[3], mood.stone[4], mood.stone[2], 3)
        canvas[canvas.rect(x, top, 11, 250) & (canvas.y % 9 == 0)] = mood.stone[2]
    stone_arch(canvas, 98, 156, 30, 250, 5, mood.stone[1:4], 16)
    _lancet(canvas, 98, 163, 24, 250, mood)
    for x in (28, 166):
        _lancet(canvas, x, 168, 6, 206, mood)
    _rose(canvas, 98, 96, mood)
    canvas.outline(mood.stone[0])
    _overgrow(canvas, "30,84,13 16,128,9 142,78,11 166,126,14 56,232,12 150,240,13", mood)
    return canvas


def _rose(canvas: Canvas, x: int, y: int, mood: Mood) -> None:
    canvas.form(
        canvas.ellipse(x, y, 37) & ~canvas.ellipse(x, y, 31),
        mood.stone[2:5],
        puff=12,
        edge=mood.stone[1],
    )
    canvas[canvas.ellipse(x, y, 30)] = mood.stone[3]
    glass = (
        (PINK[1:], WATER[1:], BRASS[1:]) if mood.clean else ((INK[1], PINK[0], PINK[1]), mood.glow)
    )
    for petal in range(8):
        heading = petal * 45 + 22.5
        pane = canvas.limb([(*toward((x, y), heading, 12), 2), (*toward((x, y), heading, 23), 6)])
        canvas[grow(pane)] = mood.stone[0]
        canvas.form(pane, glass[petal % 2], puff=16)
        if not mood.clean and petal in (0, 3, 6, 7):
            canvas[pane & (wave(canvas.x + canvas.y * 2, petal, (17, 1)) < 0.6)] = CLEAR
    canvas.form(canvas.ellipse(x, y, 6), glass[-1], puff=16, edge=mood.stone[0])


def boulders(mood: Mood) -> Canvas:
    canvas = Canvas(52, 22)
    for outline in ("4,24 7,8 18,2 29,6 34,24", "26,24 30,13 40,10 48,17 48,24"):
        _hew(canvas, canvas.polygon(path(outline)), mood, len(outline))
    foliage(canvas, [(10, 21, 6)], mood.shrub[1:], 2)
    return canvas


def belfry(mood: Mood) -> Canvas:
    """A tower with half its top gone, whose bell still hangs."""
    canvas = Canvas(92, 200)
    wall = canvas.rect(12, 0, 68, 200) | canvas.rect(6, 140, 80, 60)
    breach = (canvas.x + canvas.y // 6 % 2 * 4) // 8 * 8
    wall &= canvas.y // 6 * 6 > 4 + (breach - 30).clip(0) * 0.6 + wave(breach, 2, (19, 4))
    masonry(canvas, wall, mood.stone[1:4], 7, (12, 6), 0.8)
    canvas[wall & ~shift(wall, 3, 1)] = mood.stone[3]
    canvas.remap(wall & ~shift(wall, -13, 0), DARKER)
    _lancet(canvas, 42, 48, 16, 104, mood)
    _lancet(canvas, 42, 126, 4, 152, mood)
    canvas[canvas.rect(26, 66, 33, 3)] = mood.wood[1]
    bell = canvas.arch(43, 69, 7, 88) | canvas.polygon(path("36,80 50,80 54,90 32,90"))
    canvas.form(canvas.ellipse(43, 92, 2), mood.wood[1:], puff=4)
    canvas.form(bell, mood.straw, puff=30, edge=mood.stone[0])
    canvas.outline(mood.stone[0])
    _overgrow(canvas, "20,22,11 70,60,12 68,112,9 14,150,11", mood)
    return canvas
