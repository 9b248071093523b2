"""Windows, doors and shop fronts. Each takes the x of its middle."""

import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    GRIME,
    INK,
    LEAF,
    MUD,
    PEARL,
    STONE,
    WATER,
    Ramp,
)
from assets.source.kit.plants import foliage
from assets.source.kit.stonework import stone_arch

_BLOOMS = (grid("43 32"), grid("dc cb"), grid("wl ls"), grid("Rr r1"))
_WARES = (
    grid("..qqq.. .qYqYq. qqpqpqp .ppppo."),
    grid(".44444. 4w33332 3333332 .22221."),
    grid("..p.. ..h.. .hgf. .ggf. .gff."),
    grid("..C.. .RRr. RYRrr .Rrr."),
)
_COBWEB = grid("LLLLLL L.L.L. LL.L.. L.L... LL.... L.....")
_EYES = grid("cc..cc ck..ck")
DRESSED_STONE = (STONE[0], STONE[2], STONE[3])


def glazing(canvas: Canvas, x: int, top: int, half_width: int = 5, height: int = 13) -> None:
    frame = canvas.rect(x - half_width - 2, top - 2, 2 * half_width + 4, height + 4)
    canvas.bevel(frame, MUD[2], MUD[3], MUD[1])
    glass = canvas.rect(x - half_width, top, 2 * half_width, height)
    canvas[glass] = WATER[0]
    canvas[glass & ((canvas.x - x + canvas.y - top) % 15 < 3)] = WATER[1]
    canvas[glass & ((canvas.x == x - 1) | (canvas.y == top + 5))] = MUD[2]


def shuttered_window(canvas: Canvas, x: int, top: int, paint: Ramp) -> None:
    glazing(canvas, x, top)
    for left in (x - 12, x + 7):
        canvas.bevel(canvas.rect(left, top - 1, 5, 15), paint[1], paint[2], paint[0])
        canvas[canvas.rect(left + 1, top + 1, 3, 11) & (canvas.y % 3 == 0)] = paint[0]


def window_box(canvas: Canvas, x: int, top: int, rng: random.Random) -> None:
    foliage(canvas, [(x - 4, top + 15, 3), (x + 4, top + 15, 3)], LEAF[:3], x)
    bloom = rng.choice(_BLOOMS)
    for dx in (-7, -4, 1, 4):
        canvas.put(bloom, x + dx, top + 12 + dx % 3)


def ruin_window(canvas: Canvas, x: int, top: int, rng: random.Random) -> None:
    """Board a faded window up, break it, or leave a candle burning in it."""
    glass = canvas.rect(x - 5, top, 10, 13)
    fate = rng.choice(("boarded", "hanging", "boarded", "cobwebbed", "watching", "lit"))
    canvas[glass] = INK[0]
    canvas[canvas.rect(x - 8, top + 14, 16, 1)] = GRIME[4]
    boards = []
    if fate == "boarded":
        boards = [
            canvas.limb([(x - 9, top + 1, 1.4), (x + 8, top + 4, 1.4)]),
            canvas.limb([(x - 8, top + 11, 1.4), (x + 9, top + 8, 1.4)]),
        ]
    elif fate == "hanging":
        corners = [(x + 4, top + 1), (x + 9, top + 4), (x + 4, top + 19), (x - 1, top + 16)]
        boards = [canvas.polygon(corners)]
    elif fate == "cobwebbed":
        canvas.put(_COBWEB, x - 5, top)
    elif fate == "watching":
        canvas.put(_EYES, x - 3, top + 6)
    else:
        canvas[glass] = BRASS[1]
        canvas[glass & canvas.ellipse(x - 1, top + 10, 4, 7)] = BRASS[2]
        canvas[glass & canvas.ellipse(x - 1, top + 11, 2, 3)] = BRASS[3]
        canvas[glass & ((canvas.x == x - 1) | (canvas.y == top + 5))] = MUD[1]
        canvas[canvas.rect(x - 8, top + 14, 16, 1)] = MUD[4]
    for board in boards:
        canvas[grow(board)] = GRIME[0]
        canvas.bevel(board, GRIME[3], GRIME[4], GRIME[2])


def round_window(canvas: Canvas, x: int, y: int, radius: int) -> None:
    canvas.bevel(canvas.ellipse(x, y, radius + 2), MUD[2], MUD[3], MUD[1])
    glass = canvas.ellipse(x, y, radius)
    canvas[glass] = WATER[0]
    canvas[glass & (canvas.x < x) & (canvas.y < y)] = WATER[1]
    canvas[glass & ((canvas.x == x) | (canvas.y == y))] = MUD[2]


def door(canvas: Canvas, x: int, floor: int, radius: int = 10, height: int = 33) -> None:
    stone_arch(canvas, x, floor - height, radius, floor, 4, DRESSED_STONE, stones=7)
    leaf = canvas.arch(x, floor - height, radius, floor)
    canvas[leaf] = MUD[1]
    canvas[leaf & ((canvas.x - x) % 5 == 0)] = MUD[0]
    canvas[leaf & ((canvas.x - x) % 5 == 1)] = MUD[2]
    for y in (floor - 22, floor - 7):
        canvas[leaf & canvas.rect(x - radius, y, radius + 3, 2)] = INK[1]
    canvas[leaf & ~shift(leaf, 2, 2)] = MUD[0]
    canvas.put(grid(".c. c.b .b."), x + 4, floor - 16)


def passage(canvas: Canvas, x: int, floor: int, radius: int, height: int) -> None:
    """A dark archway, with steps that climb away inside it."""
    stone_arch(canvas, x, floor - height, radius, floor, 4, DRESSED_STONE, stones=9)
    opening = canvas.arch(x, floor - height, radius, floor)
    canvas[opening] = INK[1]
    for step in range(4):
        tread = canvas.rect(x - radius + 5 + step * 3, floor - 4 - step * 5, 2 * radius, 2)
        canvas[tread & opening] = STONE[0]
    canvas[opening & ~shift(opening, 4, 4)] = INK[0]


def awning(canvas: Canvas, x: int, top: int, half_width: int, paint: Ramp, height: int = 9) -> None:
    """A striped cloth with a scalloped hem."""
    left, hem = x - half_width, top + height
    cloth = canvas.polygon(
        [(left + 3, top), (x + half_width - 4, top), (x + half_width - 1, hem), (left, hem)]
    )
    for scallop in range(left + 2, x + half_width, 6):
        cloth |= canvas.rect(scallop - 2, hem, 6, 2) | canvas.rect(scallop - 1, hem, 4, 3)
    canvas.remap(shift(cloth, 1, 4) & ~cloth, DARKER)
    canvas[grow(cloth)] = INK[1]
    pale = (canvas.x - left) // 6 % 2 == 1
    canvas[cloth] = paint[2]
    canvas[cloth & pale] = PEARL[1]
    canvas[cloth & (canvas.y >= hem - 1)] = paint[1]
    canvas[cloth & (canvas.y >= hem - 1) & pale] = PEARL[0]


def wares(canvas: Canvas, x: int, shelf: int, half_width: int, kind: int) -> None:
    """A row of loaves, soap, bottles or apples."""
    item = _WARES[kind % len(_WARES)]
    for left in range(x - half_width, x + half_width - item.width + 1, item.width + 1):
        canvas.put(item, left, shelf - item.height)


def shop_front(canvas: Canvas, x: int, floor: int, paint: Ramp, stock: int | None) -> None:
    canvas.bevel(canvas.rect(x - 17, floor - 36, 34, 27), MUD[1], MUD[2], MUD[0])
    canvas[canvas.rect(x - 15, floor - 34, 30, 23)] = INK[1]
    for shelf in (floor - 20, floor - 11):
        canvas[canvas.rect(x - 15, shelf, 30, 1)] = MUD[2]
        if stock is not None:
            wares(canvas, x, shelf, 13, stock)
    canvas.bevel(canvas.rect(x - 19, floor - 10, 38, 3), MUD[2], MUD[2], MUD[0])
    awning(canvas, x, floor - 43, 21, paint)
