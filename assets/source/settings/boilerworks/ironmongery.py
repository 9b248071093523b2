"""Columns, trusses and pipe runs. All fit the grid, and none has a handle or a wheel."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow
from assets.source.kit.paths import path
from assets.source.settings.boilerworks.brushes import (
    block,
    dial,
    drum,
    girder,
    rivets,
    shade,
    smutted,
    tube,
    turned,
)
from assets.source.settings.boilerworks.moods import Works
from assets.source.terrain.atlas import TILE

# The course of each piece of pipe, and its size in cells. Pipes run through the middles of cells.
PIPES = {
    "pipe": ("-9,8 73,8", 4, 1),
    "short_pipe": ("-9,8 25,8", 1, 1),
    "riser": ("8,-9 8,73", 1, 4),
    "short_riser": ("8,-9 8,25", 1, 1),
    "elbow_down": ("25,8 8,8 8,25", 1, 1),
    "elbow_up": ("25,8 8,8 8,-9", 1, 1),
    "tee": ("-9,8 25,8 8,8 8,25", 1, 1),
    "pipe_loop": ("-9,40 16,40 16,8 48,8 48,40 73,40", 4, 3),
}


def pipe(mood: Works, name: str) -> Canvas:
    course, columns, rows = PIPES[name]
    canvas = Canvas((columns + 2) * TILE, (rows + 2) * TILE)
    tube(canvas, [(x + TILE, y + TILE) for x, y in path(course)], 4, mood.copper)
    canvas = canvas.cropped(TILE, TILE, columns * TILE, rows * TILE)
    if columns > 1:
        drum(canvas, (30, 2, 4, 13), mood.iron, lying=True)
    elif rows > 1:
        drum(canvas, (2, 30, 13, 4), mood.iron)
    return canvas


def column(mood: Works, part: str) -> Canvas:
    """Its `foot`, `shaft` or `head`."""
    canvas = Canvas(2 * TILE, TILE * (1 if part == "foot" else 2))
    drum(canvas, (11, 0, 10, 32), mood.iron)
    if part == "foot":
        drum(canvas, turned(canvas, 15.5, path("5,6 9,6 11,9 16,9")), mood.iron)
        drum(canvas, (9, 3, 14, 2), mood.metal)
    elif part == "head":
        bell = drum(canvas, turned(canvas, 15.5, path("3,13 7,9 16,5")), mood.metal, matt=True)
        shade(canvas, bell & (canvas.x % 4 == 1) & (canvas.y > 5), mood.metal)
        block(canvas, (1, 0, 30, 3), mood.iron)
        drum(canvas, (9, 17, 14, 2), mood.iron)
    return canvas


def iron_arch(mood: Works) -> Canvas:
    """It spans two columns that are six cells apart."""
    canvas = Canvas(6 * TILE, 3 * TILE)
    away = np.hypot(canvas.x - 47.5, (canvas.y - 48) * 1.1)
    lace = ((canvas.x + canvas.y) % 8 == 0) | ((canvas.x - canvas.y) % 8 == 0)
    canvas[(away > 44) & lace] = mood.iron[2]
    block(canvas, (abs(away - 44) < 2) | (canvas.y < 3), mood.iron)
    for x in (11, 84):
        canvas.centre(grid(".b. bcb .a.", **dict(zip("abc", mood.metal[2:], strict=True))), x, 11)
    return canvas


def truss(mood: Works) -> Canvas:
    canvas = Canvas(4 * TILE, TILE)
    girder(canvas, (0, 0, 64, 16), (*mood.iron[:3], mood.iron[2]))
    return canvas


def trestle(mood: Works, cells: int) -> Canvas:
    canvas = Canvas(cells * TILE, 2 * TILE)
    if cells == 1:
        girder(canvas, (0, 0, TILE, 32), mood.iron)
        return canvas
    right = canvas.width - 5
    for brace in ([(3, 1), (right, 31)], [(right, 1), (3, 31)]):
        canvas[canvas.line([(x, y + 1) for x, y in brace])] = mood.iron[0]
        canvas[canvas.line(brace)] = mood.iron[2]
    block(canvas, (3, 1, right - 2, 2), mood.iron)
    for x in (1, right):
        rivets(canvas, block(canvas, (x, 0, 4, 32), mood.iron) & (canvas.x == x + 2), mood.iron, 8)
    return canvas


def strut(mood: Works, cells: int) -> Canvas:
    """A bracket for a wall on its left."""
    size = cells * TILE
    canvas = Canvas(size, size)
    away = np.hypot(canvas.x - size, canvas.y - size)
    ray = np.floor(np.arctan2(size - canvas.y, size - canvas.x) * (4 + cells * 1.5))
    canvas[(away > size - 4) & (ray != np.roll(ray, 1, 1))] = mood.iron[2]
    block(canvas, (abs(away - size + 4) < 1.6) | (canvas.x < 3) | (canvas.y < 3), mood.iron)
    return canvas


def tie_rod(mood: Works) -> Canvas:
    canvas = Canvas(TILE, 2 * TILE)
    canvas[canvas.rect(7, 0, 1, 32)] = mood.iron[3]
    canvas[canvas.rect(8, 0, 1, 32)] = mood.iron[0]
    block(canvas, (7, 13, 2, 6), mood.iron)
    return canvas


def railing(mood: Works) -> Canvas:
    canvas = Canvas(4 * TILE, TILE)
    canvas[(canvas.y == 4) | (canvas.y == 10)] = mood.iron[2]
    canvas[canvas.y == 5] = mood.iron[0]
    for x in range(7, 64, 16):
        canvas.bevel(canvas.rect(x, 3, 2, 14), mood.iron[1], mood.iron[2], mood.iron[0])
        canvas.put(grid("cb ba", **dict(zip("abc", mood.metal[1:4], strict=True))), x, 1)
    return canvas


def palings(mood: Works) -> Canvas:
    """Hooped, because spikes would seem to hurt."""
    canvas = Canvas(4 * TILE, 2 * TILE)
    away = np.hypot(canvas.x % 8 - 4, np.minimum(canvas.y - 6, 0))
    canvas[(abs(away - 4) < 0.6) | (canvas.y == 10) | (canvas.y == 20)] = mood.iron[1 + mood.grimy]
    plinth = canvas.y > 23
    canvas[plinth] = mood.brick[2]
    canvas[plinth & ((canvas.y % 4 == 3) | ((canvas.x + canvas.y // 4 * 4) % 8 == 0))] = mood.brick[
        1
    ]
    return canvas


def gauges(mood: Works, phase: float, count: int) -> Canvas:
    """Their needles tremble at the top of the scale, until the wash lets them down."""
    canvas = Canvas(count * 18 + 4, 32)
    for number in range(count):
        x, y = 11 + number * 18, 10 + number % 2 * 5
        tube(canvas, [(x, y), (x, 26), (canvas.width // 2, 26), (canvas.width // 2, 40)], 1,
             mood.copper)  # fmt: skip
        shiver = (int(phase * 2) + number) % 2 * 0.08
        dial(canvas, x, y, 5, mood, (0.3 + number * 0.1 if mood.clean else 0.9) + shiver)
    return canvas


def cowl(mood: Works) -> Canvas:
    canvas = Canvas(28, 40)
    tube(canvas, path("10,50 10,11 18,11"), 6, mood.copper)
    mouth = canvas.ellipse(21, 11, 3, 8)
    block(canvas, grow(mouth), mood.metal)
    canvas[mouth] = mood.copper[0]
    drum(canvas, (2, 35, 17, 5), mood.iron)
    return smutted(canvas, mood)


def still(mood: Works) -> Canvas:
    """A copper with a swan's neck."""
    canvas = Canvas(80, 96)
    tube(canvas, path("30,30 30,6 70,6 70,110"), 3, mood.copper)
    for y in range(44, 84, 7):
        drum(canvas, canvas.limb([(64, y + 2, 2), (76, y, 2)]), mood.copper, lying=True)
    onion = path("20,5 30,7 34,12 38,9 42,14 48,23 56,27 64,28 80,25")
    body = drum(canvas, turned(canvas, 30, onion), mood.copper)
    for y in (41, 58):
        shade(canvas, body & (canvas.y == y), mood.copper)
        rivets(canvas, body & (canvas.y == y + 2), mood.copper, 4)
    dial(canvas, 30, 70, 3, mood, 0.4)
    drum(canvas, (2, 80, 57, 16), mood.brick, matt=True)
    drum(canvas, (1, 79, 59, 3), mood.iron)
    return smutted(canvas, mood, 4)


def water_tower(mood: Works) -> Canvas:
    """A tank to stand on a `wide_trestle`."""
    canvas = Canvas(5 * TILE, 4 * TILE)
    tank = drum(canvas, turned(canvas, 39.5, path("20,34 52,34 58,29 64,22")), mood.iron)
    for y in (26, 46):
        rivets(canvas, tank & (canvas.y == y + 2), mood.iron, 4)
        shade(canvas, tank & (canvas.y == y), mood.iron)
    drum(canvas, turned(canvas, 39.5, path("1,1 5,1 8,6 20,38")), mood.copper)
    return smutted(canvas, mood, 2)


def hoist(mood: Works) -> Canvas:
    """A jib for a wall on its left, with a sack on its chain."""
    canvas = Canvas(3 * TILE, 4 * TILE)
    canvas[(canvas.x == 40) & (canvas.y < 44)] = mood.slate[3]
    canvas[(abs(canvas.x - 40) == 1) & (canvas.y < 44) & (canvas.y % 4 < 2)] = mood.slate[1]
    canvas.put(strut(mood, 2))
    block(canvas, (0, 1, 45, 3), mood.iron)
    sack = canvas.blob(path("38,43 42,43 46,53 45,61 35,61 34,53"))
    canvas.form(sack, mood.dressing[1:4], puff=16, edge=mood.dressing[0])
    return canvas
