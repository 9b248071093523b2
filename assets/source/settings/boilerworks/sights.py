"""The buildings of the distance. Each stands on the foot of its picture."""

import random
from itertools import pairwise

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow, shift
from assets.source.kit.paths import Place, path
from assets.source.kit.plants import foliage
from assets.source.settings.boilerworks.brushes import (
    block,
    brickwork,
    courses,
    drum,
    girder,
    glaze,
    plume,
    shade,
    slates,
    tube,
    turned,
)
from assets.source.settings.boilerworks.moods import Works


def _lights(canvas: Canvas, mood: Works, xs: range, ys: range, seed: int) -> None:
    """Rows of small arched windows, some of them lit."""
    rng = random.Random(seed)
    for y in ys:
        for x in xs:
            luck = rng.random()
            pane = canvas.arch(x, y, 2, y + 8)
            canvas[pane] = mood.glow[2 + (luck < 0.2)] if luck < 0.42 else mood.slate[1]
            canvas[pane & ~shift(pane, 0, 2)] = mood.glow[1] if luck < 0.42 else mood.slate[0]
            canvas[canvas.rect(x - 3, y + 8, 7, 1)] = mood.brick[4]


def stack(mood: Works, height: int, radius: int = 6) -> Canvas:
    """A chimney, at the middle of a picture that has room for its smoke."""
    canvas, x, top = Canvas(240, height + 56), 120, 56
    smoke = Place(x, top, scale=1 if mood.grimy else 0.62)
    plume(canvas, smoke("0,0,4 10,-18,8 44,-32,12 104,-38,14"), mood.cloud, height % 7 / 7, 13)
    shaft = turned(canvas, x, [(top, radius - 1), (canvas.height, radius + height / 36)])
    drum(canvas, shaft, mood.brick, matt=True)
    courses(canvas, shaft, mood.brick, height, size=3)
    shade(canvas, shaft & ((canvas.y - top) % 34 > 30), mood.brick)
    crown = [(top, radius), (top + 3, radius), (top + 4, radius + 3), (top + 12, radius - 1)]
    drum(canvas, turned(canvas, x, crown), mood.dressing, matt=True)
    return canvas


def mill(mood: Works, bays: int, storeys: int) -> Canvas:
    """A tall block, with a stair tower under a copper cap."""
    width, eave = bays * 12 + 8, 52
    canvas = Canvas(width + 24, eave + storeys * 17)
    slates(canvas, canvas.polygon([(1, eave), (13, 38), (width + 8, 38), (width + 21, eave)]), mood)
    brickwork(canvas, (3, eave, width, canvas.height), mood, bays)
    canvas[canvas.rect(width + 3, eave, 16, canvas.height)] = mood.brick[1]
    canvas[canvas.rect(2, eave, width + 1, 2)] = mood.brick[4]
    _lights(canvas, mood, range(12, width, 12), range(eave + 6, canvas.height, 17), bays)
    x = 12 + bays // 3 * 12
    tower = canvas.rect(x - 9, 24, 19, canvas.height)
    shade(canvas, shift(tower, 4, 0), mood.brick)
    canvas.bevel(tower, mood.brick[3], mood.brick[4], mood.brick[1], 2)
    drum(canvas, turned(canvas, x, path("1,0 8,0 10,3 15,8 21,9 23,12")), mood.copper, matt=True)
    _lights(canvas, mood, range(x, x + 1), range(30, canvas.height, 22), storeys)
    return canvas


def gasholder(mood: Works, radius: int, height: int, full: float) -> Canvas:
    canvas, x = Canvas(2 * radius + 12, height), radius + 6
    across = np.clip((canvas.x - x) / radius, -1, 1)
    rows = canvas.y + (np.sqrt(1 - across**2) * 5).astype(int)
    top = int(height * (1 - full))
    bell = (abs(canvas.x - x) < radius - 2) & (canvas.y >= top)
    drum(canvas, bell | canvas.ellipse(x, top, radius - 3, 11), mood.copper, matt=True)
    shade(canvas, bell & ((rows - top) % 13 == 5), mood.copper)
    tier = (height - 12) // 3
    frame = (abs(canvas.x - x) <= radius) & (rows >= 12)
    posts = [x + round(radius * side) for side in (-1, -0.8, -0.32, 0.32, 0.8, 1)]
    for left, right in pairwise(posts):
        for y in range(12, height - tier + 1, tier):
            brace = [(left, y), (right, y + tier), (right, y), (left, y + tier)]
            canvas[canvas.line(brace)] = mood.iron[1]
    canvas[frame & ((rows - 12) % tier < 4)] = mood.iron[1]
    canvas[frame & ((rows - 12) % tier < 2)] = mood.iron[3]
    for post in posts:
        top = 8 - int(5 * (1 - ((post - x) / radius) ** 2) ** 0.5)
        column = canvas.rect(post - 1, top, 4, height) | canvas.ellipse(post + 0.5, top, 2)
        canvas.bevel(column, mood.iron[2], mood.iron[4], mood.iron[0])
    return canvas


def kiln(mood: Works, height: int) -> Canvas:
    canvas = Canvas(height, height)
    x, bottle = height // 2, Place(scale=height)("0.02,.09 .06,.07 .25,.08 .42,.17 .6,.3 1,.34")
    oven = drum(canvas, turned(canvas, x, bottle), mood.brick, matt=True)
    courses(canvas, oven, mood.brick, height, size=3)
    canvas[oven & ((canvas.y + abs(canvas.x - x) ** 2 // 160) % 15 == 7)] = mood.iron[1]
    return canvas


def viaduct(mood: Works, width: int, height: int, span: int = 60) -> Canvas:
    canvas = Canvas(width, height)
    x = canvas.x % span - span // 2
    away = np.hypot(x, np.minimum(canvas.y - 36, 0))
    brickwork(canvas, (away > span / 2 - 9) & (canvas.y > 1), mood)
    canvas[canvas.painted & (away < span / 2 - 5) & (canvas.y < 37)] = mood.brick[4]
    canvas[canvas.painted & (away < span / 2 - 5) & (x < 0)] = mood.brick[1]
    canvas[(canvas.y == 7) | (canvas.y == 2)] = mood.brick[1]
    canvas[(abs(x) > span // 2 - 3) & (canvas.y < 7)] = mood.brick[3]
    return canvas


def sawtooth(mood: Works, teeth: int, height: int) -> Canvas:
    """A weaving shed, whose roof is a row of north lights."""
    canvas = Canvas(teeth * 36 + 2, height)
    tooth = (canvas.x - 1) % 36
    ridge = np.where(tooth < 9, 18 - tooth * 2, (tooth - 9) * 2 // 3)
    brickwork(canvas, canvas.y >= ridge, mood, teeth)
    canvas[(canvas.y >= ridge) & (canvas.y < ridge + 4)] = mood.slate[1]
    canvas[canvas.y == ridge] = mood.slate[4]
    canvas[(tooth < 9) & (canvas.y > ridge) & (canvas.y < ridge + 7)] = mood.glow[2]
    shade(canvas, (tooth < 3) & (canvas.y > 22) | (canvas.y == 24), mood.brick)
    for number in range(teeth):
        opening = canvas.arch(20 + number * 36, 32, 7, 54)
        canvas[grow(opening)] = mood.brick[0]
        glaze(canvas, opening, mood, (4, 6), lit=(number + teeth) % 3 == 0)
    return canvas


def terrace(mood: Works, houses: int, height: int) -> Canvas:
    canvas = Canvas(houses * 44 + 6, height)
    for number in range(houses):
        x, y = 3 + number * 44, 12 + (number * 5 + houses) % 3 * 5
        brickwork(canvas, (x, y + 20, 44, height), mood, number)
        slates(canvas, canvas.rect(x, y + 3, 44, 18), mood)
        shade(canvas, canvas.rect(x, y + 22, 44, 3) | canvas.rect(x, y, 1, height), mood.brick)
        for pot in (2, 7):
            canvas[canvas.rect(x + pot, y - 10, 3, 5)] = mood.copper[3]
        block(canvas, (x + 1, y - 5, 10, 14), mood.brick)
        _lights(canvas, mood, range(x + 12, x + 40, 20), range(y + 28, height, 20), x + houses)
    return canvas


def crane(mood: Works, height: int) -> Canvas:
    """Its jib is raised, because a level one would pass for a gantry."""
    canvas = Canvas(130, height)
    girder(canvas, (28, 58, 12, height), mood.iron, 1)
    for chord in ("38,60 108,4", "38,70 108,6", "46,64 52,49 62,48 68,36 78,33 84,23 94,19"):
        canvas[canvas.line(path(chord))] = mood.iron[2]
    canvas[canvas.line(path("12,58 30,30 108,4 108,58 99,66 117,66 108,58"))] = mood.iron[1]
    canvas[canvas.rect(29, 30, 2, 30)] = mood.iron[2]
    block(canvas, (10, 56, 34, 17), mood.slate)
    canvas[canvas.rect(33, 60, 8, 6)] = mood.glow[2]
    drum(canvas, canvas.arch(108, 67, 10, 88), mood.copper, matt=True)
    return canvas


def tanks(mood: Works, count: int, height: int) -> Canvas:
    """Stills, each piped to the next."""
    canvas = Canvas(count * 40 + 14, height)
    for number in range(count):
        x, top = 20 + number * 40, 14 + (number + count) % 3 * 11
        tube(
            canvas, [(x, top), (x, top - 9), (x + 22, top - 9), (x + 22, height + 9)], 2, mood.iron
        )
        still = drum(canvas, canvas.arch(x, top, 15, height), mood.copper)
        shade(canvas, still & ((canvas.y - top) % 18 == 15), mood.copper)
    return canvas


def conveyor(mood: Works, bays: int, height: int) -> Canvas:
    """A ropeway, hung with baskets of soap."""
    canvas = Canvas(bays * 96 + 10, height)
    for x in range(0, canvas.width, 96):
        girder(canvas, (x, 0, 10, height), mood.iron, 1)
    rope = 10 - ((canvas.x - 5) % 96 - 48) ** 2 // 288
    canvas[(canvas.y == rope) | (canvas.y == rope + 1)] = mood.iron[1]
    for number, x in enumerate(range(29, canvas.width - 20, 48)):
        y = 22 + number % 3 * 5
        sling = [(x, 9), (x, y - 6), (x - 8, y + 4), (x + 8, y + 4), (x, y - 6)]
        canvas[canvas.line(sling)] = mood.iron[1]
        drum(canvas, turned(canvas, x, [(y + 2, 9), (y + 12, 6)]), mood.copper, matt=True)
    return canvas


def glasshouse(mood: Works, wing: int, height: int) -> Canvas:
    """A palm house: a dome between two wings, with the palms showing through."""
    canvas = Canvas(2 * wing + 8, height)
    x, dome, eave = canvas.width // 2, wing * 2 // 5, 22 + wing * 2 // 5
    wings = canvas.rect(26, eave + 6, canvas.width - 51, height)
    for end in (26, canvas.width - 26):
        wings |= canvas.arch(end, eave + 6, 23, height)
    nave = canvas.arch(x, 18, dome, height)
    for part in (wings, nave):
        canvas[grow(part)] = mood.iron[1]
        canvas[part] = np.array(mood.glass)[
            np.digitize(canvas.y - abs(canvas.x - x) // 5, (-99, 30, eave + 6, eave + 90))
        ]
    leaves = Canvas(canvas.width, height)
    crowns = [(x + n * wing // 4, eave + 8 + abs(n) * 5 + n % 2 * 12, 11) for n in range(-3, 4)]
    for across, y, _ in crowns:
        palm(leaves, Place(across, y), height, mood.leaf[1])
    canvas[leaves.painted & (wings | nave)] = leaves.pixels
    reach = np.maximum(nave.sum(1, keepdims=True) / 2, 1)
    rib = np.floor((canvas.x - x) / reach * 4)
    ribs = np.where(nave, rib != np.roll(rib, 1, 1), (canvas.x - x) % 9 == 0)
    canvas[(wings | nave) & (ribs | (canvas.y % 12 == 4))] = mood.iron[2]
    canvas[grow(nave) & ~nave] = mood.iron[3]
    block(canvas, (x - dome - 2, eave, 2 * dome + 5, 2), mood.iron)
    drum(canvas, turned(canvas, x, path("1,0 7,0 9,4 12,7 13,5 18,5")), mood.iron, matt=True)
    return canvas


def palm(canvas: Canvas, crown: Place, foot: int, colour: int) -> None:
    shape = canvas.limb([(crown.x, crown.y, 1), (crown.x + 2, foot, 1.5)])
    for dx, dy in ((-15, 7), (-13, -3), (-5, -10), (6, -10), (14, -2), (15, 8)):
        shape |= canvas.limb(crown(f"0,0,0.5 {dx * 0.55},{dy * 0.5 - 4},1.6 {dx},{dy},0.3"))
    canvas[shape] = colour


def grove(mood: Works, width: int, height: int) -> Canvas:
    """Trees, where the grime has a heap of slag."""
    canvas, rng = Canvas(width + 20, height), random.Random(width)
    if mood.grimy:
        heap = canvas.polygon([(0, height), (width * 0.45, 14), (width * 0.6, 18), (width, height)])
        canvas[heap] = mood.leaf[1]
        canvas[heap & ~shift(heap, 5 + height // 12, 0) & (canvas.y % 5 > 0)] = mood.leaf[2]
        return canvas
    balls = [
        (x + rng.randint(-4, 4), y + abs(x - width / 2) * 0.4 + rng.randint(0, 8), 17)
        for y in range(18, height, 18)
        for x in range(28, width - 8, 18)
    ]
    foliage(canvas, balls, mood.leaf, width)
    return canvas
