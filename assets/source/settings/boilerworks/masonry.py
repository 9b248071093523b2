"""Walls that tile, what is set into them, and the buildings that can be stood on."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift
from assets.source.kit.palette import CLEAR, PINK
from assets.source.kit.paths import path
from assets.source.kit.plants import ivy
from assets.source.kit.stonework import stone_arch
from assets.source.settings.boilerworks.brushes import (
    arched_window,
    block,
    brickwork,
    courses,
    drum,
    glaze,
    ledge,
    rivets,
    shade,
    slates,
    smutted,
    tube,
    turned,
)
from assets.source.settings.boilerworks.moods import Works
from assets.source.terrain.atlas import TILE

_PANEL = 4 * TILE


def brick_wall(mood: Works, seed: int) -> Canvas:
    """A tone darker than the ground, which must stand out from it."""
    canvas = Canvas(_PANEL, _PANEL, mood.brick[2])
    courses(canvas, canvas.painted, mood.brick, seed)
    return canvas


def tiled_wall(mood: Works) -> Canvas:
    canvas = Canvas(_PANEL, _PANEL, mood.dressing[2 if mood.clean else 1])
    canvas[(canvas.x % 8 < 7) & (canvas.y % 8 < 7)] = mood.dressing[3 if mood.clean else 2]
    lozenge = abs(canvas.x % 32 - 15) + abs(canvas.y % 32 - 15)
    canvas[(lozenge < 3) | (lozenge == 6)] = mood.iron[2]
    return canvas


def plate_wall(mood: Works) -> Canvas:
    canvas = Canvas(_PANEL, _PANEL, mood.slate[2])
    x, y = (canvas.x + canvas.y // 32 * 16) % 32, canvas.y % 32
    canvas[(x == 31) | (y == 31)] = mood.slate[1]
    rivets(canvas, (x == 2) | (y == 2), mood.slate, 4)
    return canvas


def glass_wall(mood: Works) -> Canvas:
    """Only its bars and a gleam are painted, so what is behind shows through."""
    canvas = Canvas(_PANEL, _PANEL)
    x, y = canvas.x % 16, canvas.y % 32
    odd = (canvas.x // 16 + canvas.y // 32 * 2) % 3 == 0
    canvas[odd & ((abs(x + y - 14) < 2) | (x + y == 19))] = mood.glass[3]
    canvas[(y > 25 + abs(x - 8) // -3) & mood.grimy] = mood.glass[1]
    canvas[(x == 0) | (y == 0)] = mood.iron[2]
    canvas[(canvas.x % 32 == 1) | (y == 1)] = mood.iron[1]
    return canvas


def cornice(mood: Works) -> Canvas:
    canvas = Canvas(_PANEL, TILE, mood.brick[1])
    canvas[(canvas.y < 12) & (canvas.x % 8 < 4)] = mood.brick[3]
    for y, tone in ((0, 1), (1, 2), (2, 2), (3, 1), (4, 0), (14, 1), (15, 0)):
        canvas[canvas.y == y] = mood.dressing[tone]
    return canvas


def pilaster(mood: Works) -> Canvas:
    canvas = Canvas(TILE, _PANEL)
    brickwork(canvas, canvas.x >= 0, mood, 3)
    canvas[canvas.y % 32 < 6] = mood.dressing[2]
    shade(canvas, canvas.x > 12, mood.dressing)
    canvas[(canvas.x > 12) & (canvas.y % 32 >= 6)] = mood.brick[2]
    canvas[(canvas.x % 15 == 0) | (canvas.y % 32 == 6)] = mood.brick[0]
    return canvas


def window(mood: Works, radius: int, height: int, lit: bool = True) -> Canvas:
    canvas = Canvas(2 * radius + 16, height)
    arched_window(canvas, radius + 8, 7, radius, height - 3, mood, lit)
    return canvas


def archway(mood: Works) -> Canvas:
    """A passage that leads away, too wide and too dark to pass for the level's door."""
    canvas = Canvas(80, 64)
    for radius, top, tone in ((30, 9, 1), (23, 18, 0)):
        canvas[canvas.arch(40, top, radius, 64)] = mood.slate[tone]
    canvas[canvas.painted & (canvas.x % 6 == 4) & (canvas.y < 36)] = mood.iron[2]
    canvas[canvas.painted & (canvas.y == 31)] = mood.iron[2]
    stone_arch(canvas, 40, 9, 30, 64, 7, mood.dressing[1:4])
    return smutted(canvas, mood)


def arcade(mood: Works) -> Canvas:
    """One span of a viaduct, which joins the next. `pier` carries it on down."""
    canvas = Canvas(6 * TILE, 5 * TILE)
    canvas[canvas.y >= 0] = mood.brick[2]
    courses(canvas, canvas.painted, mood.brick, 8)
    stone_arch(canvas, 47.5, 16, 31.5, 80, 7, mood.brick[1:4], stones=13)
    opening = canvas.arch(47.5, 16, 31.5, 80)
    canvas[grow(opening)] = mood.brick[0]
    canvas[opening] = CLEAR
    block(canvas, (44, 6, 8, 12), mood.dressing)
    return canvas


def pier(mood: Works) -> Canvas:
    canvas = brick_wall(mood, 6).cropped(0, 0, 2 * TILE, 2 * TILE)
    canvas[canvas.x < 4] = mood.brick[3]
    canvas[canvas.x % 31 == 0] = mood.brick[0]
    return canvas


def chimney(mood: Works, part: str) -> Canvas:
    """Its `foot`, `shaft` or `top`."""
    canvas = Canvas(4 * TILE, _PANEL if part == "shaft" else 3 * TILE)
    shaft = drum(canvas, canvas.rect(10, 8 * (part == "top"), 44, 64), mood.brick, matt=True)
    courses(canvas, shaft, mood.brick, len(part))
    if part == "shaft":
        drum(canvas, (10, 28, 44, 3), mood.iron, matt=True)
    elif part == "foot":
        drum(canvas, turned(canvas, 31.5, path("14,23 22,29 48,29")), mood.brick, matt=True)
        courses(canvas, canvas.rect(3, 26, 58, 22), mood.brick, 2)
        drum(canvas, (2, 21, 60, 4), mood.dressing, matt=True)
    else:
        crown = turned(canvas, 31.5, path("1,20 6,21 8,29 13,29 26,22"))
        drum(canvas, crown, mood.dressing, matt=True)
        canvas[crown & (abs(canvas.y - 18) < 4) & (canvas.x % 6 < 2)] = mood.dressing[0]
        shade(canvas, crown & ((canvas.y == 7) | (canvas.y == 13)), mood.dressing)
        smutted(canvas, mood)
    return canvas


def chimney_pots(mood: Works) -> Canvas:
    canvas = Canvas(32, 36)
    for x, top in ((8, 5), (16, 1), (24, 7)):
        pot = turned(canvas, x, [(top, 3), (top + 2, 3), (top + 3, 2), (18, 3)])
        drum(canvas, pot, mood.copper, matt=True)
    courses(canvas, block(canvas, (4, 18, 25, 19), mood.brick), mood.brick, 4)
    block(canvas, (2, 17, 29, 3), mood.brick)
    return smutted(canvas, mood)


def building(mood: Works, cells: int, rows: int, front: str) -> Canvas:
    """Under a slate roof. `front` has a bay for each w(indow), u(nlit one) and d(oors)."""
    canvas = Canvas((cells + 2) * TILE, rows * TILE)
    left, width, eave, foot = 7, canvas.width - 14, 14 + rows, canvas.height
    canvas[canvas.rect(left - 1, eave, width + 2, foot)] = mood.brick[0]
    wall = brickwork(canvas, (left, eave, width, foot), mood, cells)
    shade(canvas, wall & ((canvas.y < eave + 5) | (canvas.y > foot - 7)), mood.brick)
    for y in range(eave + 4, foot, 6):
        long = 4 + y // 6 % 2 * 3
        for x in (left, left + width - long):
            canvas.bevel(canvas.rect(x, y, long, 5), *(mood.dressing[n] for n in (2, 3, 1)))
    for number, bay in enumerate(front):
        x = left + 6 + (width - 12) * (2 * number + 1) // (2 * len(front))
        if bay == "d":
            _doors(canvas, x, mood)
        else:
            arched_window(canvas, x, foot - 34, 7, foot - 12, mood, bay == "w")
        if rows > 5:
            arched_window(canvas, x, eave + 12, 7, foot - 48, mood, number % 3 != 1)
    tube(canvas, [(left + width - 11, eave), (left + width - 11, foot + 4)], 1, mood.iron)
    corners = [(TILE, 0), (canvas.width - TILE - 1, 0), (canvas.width - 2, eave), (1, eave)]
    slates(canvas, canvas.polygon(corners), mood)
    block(canvas, (1, eave, canvas.width - 2, 2), mood.iron)
    for x, long in ((left + 2, 26), (left + 9, 13)) if mood.clean else ():
        ivy(canvas, x, eave + 2, long, mood.leaf, cells + x, bloom=True)
    return ledge(smutted(canvas, mood, cells), cells, rows, mood)


def _doors(canvas: Canvas, x: int, mood: Works) -> None:
    foot = canvas.height
    doors = block(canvas, (x - 12, foot - 29, 25, 30), mood.iron)
    shade(canvas, doors & ((canvas.x - x) % 4 == 0), mood.iron)
    canvas[doors & (abs(canvas.x - x) * 2 == foot - 3 - canvas.y)] = mood.iron[3]
    block(canvas, (x - 15, foot - 33, 31, 3), mood.dressing)


def conservatory(mood: Works) -> Canvas:
    canvas = Canvas(10 * TILE, 5 * TILE)
    house = canvas.rect(26, 0, 108, 80) | canvas.arch(30, 0, 28, 80) | canvas.arch(129, 0, 28, 80)
    canvas[grow(house)] = mood.iron[0]
    glaze(canvas, house, mood, (10, 16), lit=False)
    inside = Canvas(canvas.width, canvas.height)
    for x in range(12, 150, 9):
        ivy(inside, x, 30 + x * 7 % 23, 40, mood.shrub, x, mood.clean)
    canvas[house & inside.painted & ~canvas.holds(*mood.iron[1:3])] = inside.pixels
    for x in (28, 62, 95, 129):
        block(canvas, (x, 2, 3, 70), mood.iron)
    block(canvas, (2, 27, 156, 3), mood.iron)
    courses(canvas, block(canvas, (1, 68, 158, 13), mood.brick), mood.brick, 3)
    return ledge(smutted(canvas, mood), 7, 5, mood)


def skylight(mood: Works) -> Canvas:
    canvas = Canvas(52, 24)
    glass = canvas.polygon(path("25,1 48,18 3,18"))
    canvas[grow(glass)] = mood.iron[0]
    glaze(canvas, glass, mood, (6, 20), lit=False)
    canvas[glass & ~shift(glass, 0, 2)] = mood.iron[2]
    block(canvas, (2, 19, 48, 6), mood.slate)
    return canvas


def poster(mood: Works) -> Canvas:
    """An advertisement for soap, which needs no words."""
    canvas = Canvas(36, 46)
    block(canvas, (1, 1, 34, 44), mood.metal)
    sheet = canvas.rect(3, 3, 30, 40)
    canvas[sheet] = mood.glass[1]
    soap = (*PINK, PINK[3]) if mood.clean else mood.dressing
    canvas.form(canvas.limb(path("13,26,5 23,23,5")), soap[1:], puff=8, edge=soap[0])
    for x, y in path("8,12 17,7 24,12"):
        canvas.put(grid(".aa. a..a a..a .aa.", a=mood.glass[4]), x, y)
    for y, inset in ((35, 6), (39, 10)):
        canvas[canvas.rect(inset, y, 36 - 2 * inset, 2) & (canvas.x % 7 > 0)] = mood.metal[3]
    canvas[sheet & (canvas.x + canvas.y > 60) & mood.grimy] = mood.slate[1]
    return smutted(canvas, mood)
