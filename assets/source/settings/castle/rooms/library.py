"""The library: bookcases up to the roof, ladders, and books that fly."""

import random

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import wave
from assets.source.kit.palette import BRASS, DARKER, DEEP, INK, LEAF, STONE, lookup
from assets.source.settings.castle.architecture import (
    curtains,
    stone_wall,
    wainscot,
    window,
)
from assets.source.settings.castle.finishing import carpet
from assets.source.settings.castle.furniture import jar
from assets.source.settings.castle.moods import cobweb
from assets.source.settings.castle.room import Design, Room
from assets.source.settings.castle.shapes import plate, ring, rod, slab, swell, turned
from assets.source.settings.castle.tones import (
    DARK_WOOD,
    DYES,
    EMERALD,
    GOLD,
    GREENSTONE,
    IRON,
    RUBY,
    SAPPHIRE,
    VELVET,
    WOOD,
)

_WINDOW = 384


def _paint(room: Room) -> None:
    stone_wall(room)
    window(room, _WINDOW, 150, 62, 330)
    curtains(room, _WINDOW, 138, 84, 370, (DEEP[1], *LEAF[:3]))
    wainscot(room, 66)
    for left in (16, 108, 200, 480, 572, 664):
        room.things.put(_bookcase(room, 470), left, 56)
    for x, top, bottom in ((150, 352, 592), (620, 448, 592), (36, 150, 352), (690, 160, 448)):
        _ladder(room.things, x, top, bottom)
    for x, y, width in room.climb[:2]:
        _pile(room, x, y, width)
    _globe(room.things, 440, room.ground)
    carpet(room, RUBY)


def _bookcase(room: Room, height: int) -> Canvas:
    case, rng = Canvas(90, height), room.rng
    slab(case, (1, 8, 88, height - 8), DARK_WOOD)
    for y in range(44, height, 28):
        case[case.rect(6, y - 24, 78, 24)] = INK[0]
        x = 7
        while x < 79:
            x += _shelve(case, x, y, rng, room.clean)
        case[case.rect(6, y, 78, 1)] = DARK_WOOD[2]
    case.bevel(case.rect(84, 9, 5, height), DARK_WOOD[1], DARK_WOOD[2], DARK_WOOD[0])
    slab(case, (1, 1, 88, 9), WOOD)
    if not room.clean:
        for _ in range(3):
            case.put(cobweb(22), 6, rng.randrange(20, height - 28, 28))
    return case


def _shelve(case: Canvas, x: int, y: int, rng: random.Random, clean: bool) -> int:
    """Put a set of volumes, a curio or nothing on a shelf, and give the width used."""
    luck = rng.random()
    if luck < 0.07 and x < 70:
        case.stand(jar(rng).recoloured(DARKER), x + 6, y + 1)
        return 13
    if luck < (0.12 if clean else 0.22):
        return 7
    # The spines keep to their darker tones, so that the party shows against them.
    dark, mid, _, _ = rng.choice((VELVET, SAPPHIRE, EMERALD, WOOD, RUBY, IRON))
    width, tall, volumes = rng.randint(4, 6), rng.randint(14, 21), rng.randint(1, 4)
    for left in range(x, min(x + width * volumes, 80), width):
        case.pixels[y - tall : y, left : left + width] = mid if luck > 0.55 else dark
        case.pixels[y - tall : y, left + width - 1] = DARKER[dark]
        case.pixels[(y - tall + 3, y - 4), left : left + width - 1] = BRASS[luck > 0.6]
    return width * volumes


def _ladder(canvas: Canvas, x: int, top: int, bottom: int) -> None:
    lean = 22 / (bottom - top)
    for y in range(top + 8, bottom, 11):
        slab(canvas, (x + (y - top) * lean, y, 16, 2), WOOD)
    for rail in (x, x + 16):
        plate(canvas, rod(canvas, (rail, top), (rail + 22, bottom), 1), WOOD)


def _pile(room: Room, x: int, top: int, width: int) -> None:
    for y in range(room.ground - 8, top - 1, -8):
        left = x + room.rng.randint(-3, 3) * (y > top)
        slab(room.vivid, (left, y, width, 7), room.rng.choice(DYES))
        room.vivid[room.rect(left + 4, y + 2, width - 4, 3)] = STONE[4]
    room.vivid[room.rect(x, top, width, 1)] = BRASS[3]


def _globe(canvas: Canvas, x: int, floor: int) -> None:
    canvas.stand(turned(WOOD, (0, 3), (8, 5), (16, 2), (22, 12)), x, floor + 1)
    ball = swell(canvas, canvas.ellipse(x, floor - 44, 18), SAPPHIRE, 120)
    land = (
        wave(canvas.x + canvas.y / 2, 2, (23, 1)) + wave(canvas.y - canvas.x / 3, 3, (17, 1)) > 0.5
    )
    canvas.remap(ball & land, lookup(dict(zip(SAPPHIRE, EMERALD, strict=True))))
    plate(
        canvas,
        ring(canvas, x, floor - 44, 23, 2) & (canvas.x - x > floor - 44 - canvas.y - 8),
        GOLD[1:],
    )


DESIGN = Design(GREENSTONE, _paint)
