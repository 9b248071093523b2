"""The kingdom from afar, in its clean colours. Everything stands on (x, y)."""

import random

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, shift
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    GRIME,
    INK,
    PEARL,
    PINK,
    STONE,
    TO_SOOT,
    WATER,
    WHITE,
    Ramp,
    lookup,
)
from assets.source.kit.paths import Place, path
from assets.source.kit.stonework import masonry

_WINDOW = INK[1]
_ROOFS = (PINK[:3], PINK[:3], WATER[:3], BRASS[:3])
_WALLS = (STONE[2], PEARL[0], PEARL[1], WHITE)


def castle(canvas: Canvas, x: int, y: int, scale: float = 1) -> None:
    """About 150 wide and 100 high at full scale."""
    at = Place(x, y, scale=scale)
    for tower in ("-19,-50,5", "24,-56,5", "0,-66,8"):
        _tower(canvas, *at(tower)[0], ground=y, roof=WATER[:3])
    hall = canvas.polygon(at("-30,-36 32,-36 32,0 -30,0"))
    canvas[hall] = PEARL[1]
    canvas.bevel(canvas.polygon(at("-33,-36 -26,-46 28,-46 35,-36")), PINK[1], PINK[2], PINK[0])
    canvas.remap(hall & (canvas.y < at.point(0, -33)[1]), DARKER)
    for across in range(-22, 28, 9):
        canvas[canvas.rect(*at.point(across, -31), 2, 5 * scale)] = _WINDOW
    for tower in ("-36,-42,6", "39,-38,6"):
        _tower(canvas, *at(tower)[0], ground=y, roof=PINK[:3])
    wall = canvas.polygon(at("-62,-18 62,-18 62,0 -62,0"))
    wall |= shift(wall, 0, -3) & (canvas.x % 6 < 4)
    masonry(canvas, wall, (PEARL[0], PEARL[1], WHITE), 2, (8, 4), 0.3)
    canvas[wall & ~shift(wall, 0, 1)] = WHITE
    canvas[wall & (canvas.y == at.pixel(0, -15)[1])] = PEARL[0]
    for tower in ("-64,-27,7", "64,-25,7", "-17,-24,4", "17,-24,4"):
        _tower(canvas, *at(tower)[0], ground=y + 1, roof=PINK[:3])
    canvas[canvas.arch(x, y - 17 * scale, 10 * scale, y + 1)] = STONE[3]
    gate = canvas.arch(x, y - 15 * scale, 8 * scale, y + 1)
    canvas[gate] = INK[0]
    canvas[gate & (canvas.x % 3 == 0) & (canvas.y < y - 8 * scale)] = STONE[2]


def _tower(canvas: Canvas, x: float, top: float, radius: float, *, ground: int, roof: Ramp) -> None:
    x, top, radius = round(x), round(top), round(radius)
    shaft = canvas.rect(x - radius, top, 2 * radius + 1, ground - top)
    gallery = canvas.rect(x - radius - 1, top, 2 * radius + 3, 5)
    canvas.remap(shift(shaft, 2, 0) & ~shaft, DARKER)
    round_wall = np.array((PEARL[1], *_WALLS[::-1]))
    canvas[shaft | gallery] = round_wall[
        np.digitize((canvas.x - x) / radius, (-0.8, -0.1, 0.4, 0.9))
    ]
    canvas.remap(shaft & ((canvas.y == top + 1) | (canvas.y == top + 5)), DARKER)
    cone = Place(x, top, scale=radius + 3)
    slates = canvas.polygon(cone("-1,0 -.42,-.9 0,-2.4 .42,-.9 1,0"))
    slope = (canvas.x - x) / np.maximum(canvas.y - cone.point(0, -2.4)[1], 1)
    canvas[slates] = np.array(roof[::-1])[np.digitize(slope, (-0.1, 0.14))]
    canvas.put(grid("bcc.. bcccb b.bb. b.... b...."), x, cone.point(0, -2.4)[1] - 5)
    for y in range(top + 8, min(ground - 8, top + 24), 11):
        canvas[canvas.rect(x - 1, y, 2, 4)] = _WINDOW


def street(canvas: Canvas, plots: str, size: int, seed: int) -> None:
    """Cottages shoulder to shoulder along a line of x,y points."""
    rng = random.Random(seed)
    xs, ys = zip(*path(plots), strict=True)
    x = int(xs[0])
    while x < xs[-1]:
        width = size + rng.randint(0, 2)
        height = width + rng.randint(0, size)
        home = _cottage(width, height, rng.choice(_ROOFS))
        canvas.stand(home, x + width, int(np.interp(x, xs, ys)) + rng.randint(0, 2))
        x += 2 * width + rng.randint(1, 4)


def _cottage(width: int, height: int, roof: Ramp) -> Canvas:
    """Its gable end faces the light."""
    canvas = Canvas(2 * width + 8, width + height + 5)
    eave, left, corner, ridge = width + 4, 2, 2 + width, 2 + width // 2
    canvas[canvas.rect(left, eave, 2 * width + 1, height)] = STONE[3]
    canvas[canvas.rect(corner, eave + 1, width + 1, 1)] = STONE[2]
    canvas[canvas.rect(left, eave, width + 1, height)] = BRASS[3] if height % 2 else STONE[4]
    canvas[canvas.polygon([(left, eave), (ridge, 5), (corner, eave)])] = canvas.pixels[eave, left]
    canvas[canvas.rect(corner + 2, 1, 2, 4)] = STONE[2]
    slates = [(ridge, 4), (ridge + width + 1, 4), (corner + width + 2, eave), (corner + 1, eave)]
    canvas.bevel(canvas.polygon(slates), roof[1], roof[2], roof[0])
    canvas[canvas.line([(left - 1, eave), (ridge, 4)])] = roof[0]
    for y in range(eave + 1, eave + height - 3, 6):
        canvas[canvas.rect(ridge, y, 2, 3) | canvas.rect(ridge + width, y + 2, 2, 2)] = _WINDOW
    return canvas


def windows(town: Canvas) -> Mask:
    """Shadows under the eaves share the windows' colour, but are long and low."""
    dark = town.holds(_WINDOW)
    return (
        dark & (shift(dark, 0, 1) | shift(dark, 0, -1)) & ~shift(dark, 3, 0) & ~shift(dark, -3, 0)
    )


def blighted(town: Canvas) -> Canvas:
    """Dark and olive, with a lamp behind some of the windows."""
    roofs = {ramp[tone]: GRIME[(0, 0, 2)[tone]] for ramp in _ROOFS for tone in range(3)}
    walls = dict(zip((*_WALLS, *STONE[3:], BRASS[3]), (1, 1, 2, 3, 2, 3, 4), strict=True))
    table = lookup(roofs | {colour: GRIME[tone] for colour, tone in walls.items()})
    dark = town.recoloured(TO_SOOT[table])
    panes = town.holds(_WINDOW)
    corners = panes & ~shift(panes, 1, 0) & ~shift(panes, 0, 1)
    for y, x in np.argwhere(corners)[::3]:
        dark[panes & dark.rect(x, y, 2, 5)] = BRASS[2]
    return dark
