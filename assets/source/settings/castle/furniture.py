"""Furniture that stands in more than one room."""

import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift, shrink
from assets.source.kit.palette import BRASS, DARKER, INK, LIGHTER, Ramp
from assets.source.settings.castle.room import CEILING, Room
from assets.source.settings.castle.shapes import chain, plate, slab, tread, turned
from assets.source.settings.castle.tones import DARK_WOOD, DYES, GOLD, IRON, STEEL, WOOD

_JARS = (
    ((0, 1), (5, 1), (8, 3), (16, 3)),
    ((0, 3), (2, 3), (5, 5), (11, 4)),
    ((0, 2), (4, 1.5), (9, 5), (13, 3)),
    ((0, 4), (4, 4), (9, 4)),
)


def drop(canvas: Canvas, x: float, y: float, size: float, ramp: Ramp = GOLD) -> None:
    """The kingdom's badge."""
    tip = canvas.polygon(
        [(x, y - size * 2), (x + size * 0.8, y - size / 2), (x - size * 0.8, y - size / 2)]
    )
    canvas.form(canvas.ellipse(x, y, size) | tip, ramp, puff=int(size * 6), edge=INK[0])


def shield(half: int, field: Ramp) -> Canvas:
    canvas = Canvas(2 * half + 3, int(half * 2.5) + 3)
    x, bottom = half + 1, canvas.height - 2
    shape = Canvas.of(canvas.arch(x, 1, half, bottom, half // 2)[::-1].astype(int)).holds(1)
    plate(canvas, shape, GOLD)
    face = shrink(shape, 2)
    canvas[face] = field[2]
    canvas[face & ((canvas.x > x) ^ (canvas.y > half))] = field[1]
    drop(canvas, x, half * 1.3, half / 3.2)
    return canvas


def barrel() -> Canvas:
    canvas = turned(WOOD, (0, 9), (14, 12), (28, 9))
    body = shrink(canvas.painted)
    canvas.remap(body & (canvas.x % 5 == 0), DARKER)
    for y in (5, 22):
        canvas.bevel(body & (abs(canvas.y - y) < 2), IRON[1], IRON[3], IRON[0])
    return canvas


def jar(rng: random.Random) -> Canvas:
    return turned(rng.choice((*DYES, STEEL)), *rng.choice(_JARS))


def shelf_of_jars(room: Room, left: int, y: int, width: int) -> None:
    for x in range(left + 7, left + width - 4, 13):
        room.things.stand(jar(room.rng), x, y + 1)
    slab(room.things, (left, y, width, 3), DARK_WOOD)
    for x in (left + 4, left + width - 7):
        slab(room.things, (x, y + 4, 3, 6), DARK_WOOD)


def suit_of_armour() -> Canvas:
    canvas = Canvas(34, 62)
    slab(canvas, (29, 8, 1, 52), WOOD)
    plate(canvas, canvas.polygon([(29, 1), (31, 9), (29, 13), (27, 9)]), STEEL)
    for x in (12, 19):
        canvas.stand(turned(STEEL, (0, 3), (8, 2), (10, 3), (16, 2), (19, 3)), x, 58)
    for x in (6, 25):
        canvas.stand(turned(STEEL, (0, 2), (3, 4), (7, 2), (17, 2)), x, 39)
    canvas.stand(turned(STEEL, (0, 6), (5, 7), (13, 5), (19, 7)), 15, 41)
    canvas.put(grid("..33. .3222 322.1 .2..."), 13, 3)
    canvas.stand(turned(STEEL, (0, 2), (3, 5), (12, 5)), 15, 21)
    canvas[canvas.rect(11, 13, 9, 2) | canvas.rect(15, 13, 1, 5)] = INK[0]
    canvas[canvas.rect(10, 33, 11, 2)] = BRASS[1]
    slab(canvas, (5, 57, 22, 4), DARK_WOOD)
    return canvas


def cage(half: int, height: int, ramp: Ramp) -> Canvas:
    """A domed cage."""
    canvas = Canvas(2 * half + 3, height + 2)
    x = half + 1
    for radius in range(half, 0, -6):
        hoop = canvas.ellipse(x, half + 1, radius, half) | canvas.rect(
            x - radius, x, 2 * radius + 1, height
        )
        bars = hoop & ~(shift(hoop, 1, 0) & shift(hoop, -1, 0) & shift(hoop, 0, 1))
        canvas[shift(bars, 1, 0) & ~canvas.painted] = ramp[0]
        canvas[bars] = ramp[2]
    canvas.remap(canvas.holds(ramp[2]) & (canvas.x < half // 2), LIGHTER)
    slab(canvas, (1, half + 2, 2 * half + 1, 2), ramp)
    slab(canvas, (1, height - 3, 2 * half + 1, 4), ramp)
    return canvas


def hanging_board(room: Room, perch: tuple[int, int, int], ramp: Ramp, top: int = CEILING) -> None:
    """A perch on a bridle of chains."""
    x, y, width = perch
    fork = (x + width // 2, y - 44)
    for end in ((fork[0], top), (x + 3, y), (x + width - 4, y)):
        chain(room.things, fork, end)
    tread(room.vivid, x, y, width, ramp)
