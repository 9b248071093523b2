"""Trees, alone and in woods."""

import random
from collections.abc import Callable, Sequence
from functools import cache

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.palette import DEEP, LEAF, PINK, Ramp
from assets.source.kit.paths import Place, path
from assets.source.river.stretch import FOUL_LEAVES, Stretch

Tree = Callable[[int], Canvas]

_DEAD = """
    ..G.....G... ..G..G..G..G G.HG.G.GH.G. .GHG.HGH.GG. ..GHGHGGGG.. ...GIHG..... ....IHG.GG..
    ....IHGG.... ....IHG..... ....IHG..... ...IHHGG....
"""
# Where the trees stand that straddle each join, so that both stretches draw the same ones.
_HEDGEROW = (
    "-5,88 6,92 -9,99 2,103 11,110 -6,113 4,122 -8,128 7,135 -2,143 -7,252 6,256 -2,265 10,272"
    " -10,274 1,282"
)


def _crowned(size: int, ramp: Ramp, edge: int) -> Canvas:
    """Three clumps and a top, each with a lit cap."""
    canvas = Canvas(2 * size + 5, 2 * size + 7)
    canvas.stand(grid(".on. .on. .on. oonn"), size + 2, canvas.height - 1)
    clumps = Place(size + 2, size + 2, scale=size)("0,-.4,.6 -.48,.15,.52 .48,.2,.52 0,.42,.5")
    for x, y, radius in clumps:
        ball = canvas.ellipse(x, y, radius)
        canvas[ball] = ramp[0]
        canvas[ball & shift(ball, 0, -1 - (y > size + 2))] = ramp[1]
        lit = radius * (0.8 if x < size + 3 and y < size + 4 else 0.5)
        canvas[ball & canvas.ellipse(x - 1, y - 2, lit, lit * 0.8)] = ramp[2]
        if x < size + 3 and y < size + 4:
            canvas[canvas.ellipse(x - 1.5, y - radius * 0.55, radius * 0.36, 0.8)] = ramp[3]
    return canvas.outline(edge)


@cache
def oak(size: int) -> Canvas:
    return _crowned(size, LEAF, LEAF[0])


@cache
def cherry(size: int) -> Canvas:
    return _crowned(size, PINK, PINK[0])


@cache
def pine(size: int) -> Canvas:
    canvas = Canvas(2 * size + 3, 3 * size + 3)
    x = size + 1
    canvas[canvas.rect(x - 1, 2 * size, 2, size + 2)] = DEEP[1]
    for tier in (2, 1, 0):
        tip, reach = 1 + tier * size * 0.65, size * (0.5 + tier * 0.2)
        hem = tip + size * 1.25
        bough = canvas.polygon([(x, tip), (x + reach, hem), (x, hem + 1), (x - reach, hem)])
        canvas[shift(bough, 0, 1) & canvas.painted] = LEAF[0]
        canvas[bough] = LEAF[1]
        canvas[bough & (canvas.x > x + 1)] = LEAF[0]
        canvas[bough & ~shift(bough, 2, 0) & (canvas.x <= x)] = LEAF[2]
    return canvas.outline(DEEP[1])


@cache
def poplar(size: int) -> Canvas:
    canvas = Canvas(size + 5, 4 * size + 3)
    x, foot = canvas.width // 2, canvas.height - 1
    canvas.stand(grid("on on on on"), x + 1, foot)
    crown = canvas.limb([(x, 2, 0.6), (x, size * 1.6, size * 0.42), (x, foot - 7, size * 0.5)])
    canvas.form(crown, LEAF[1:])
    canvas[crown & (canvas.x >= x) & ((canvas.y + canvas.x * 2) % 7 == 0)] = LEAF[1]
    return canvas.outline(LEAF[0])


def plant(stretch: Stretch, tree: Tree, places: str) -> None:
    for x, y in path(places):
        _plant(stretch, tree, int(x), int(y))


def wood(stretch: Stretch, outline: str, kinds: Sequence[Tree]) -> None:
    rng, ground = random.Random(outline), stretch.ground
    for x, y in stretch.spots(ground.blob(path(outline)) & stretch.inland(10), 12, len(outline)):
        # The floor of a wood is dark, which is what makes it one mass.
        ground[ground.ellipse(x + 1, y - 4, 10, 7) & ground.holds(*LEAF[2:])] = LEAF[1]
        ground[ground.ellipse(x, y - 6, 7, 5) & ground.holds(*LEAF)] = LEAF[0]
        _plant(stretch, rng.choice(kinds), x, y)


def hedgerow(stretch: Stretch, x: int) -> None:
    for across, y in path(_HEDGEROW):
        tree = pine if y % 3 else oak
        stretch.stand(tree(_size(y)), x + across, y, FOUL_LEAVES)


def _size(y: float) -> int:
    """Trees are larger toward us."""
    return 5 + (y > 110) + (y > 180) + (y > 245)


def _plant(stretch: Stretch, tree: Tree, x: int, y: int) -> None:
    if stretch.grimy and tree is not pine and (x + y) % 3 == 0:
        stretch.stand(grid(_DEAD), x, y, None, 0.3)
    else:
        stretch.stand(tree(_size(y) + x % 2), x, y, FOUL_LEAVES, 0.4)
