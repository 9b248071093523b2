"""The royal bedchamber: a four-poster to bounce on, and a long-case clock."""

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import shrink
from assets.source.kit.palette import DARKER, INK, MUD, PEARL, PINK, STONE, WATER, WHITE
from assets.source.settings.castle.architecture import curtains, pelmet, wainscot, window
from assets.source.settings.castle.finishing import carpet
from assets.source.settings.castle.furniture import shield
from assets.source.settings.castle.moods import tatter
from assets.source.settings.castle.portraits import cameo, duck, lady
from assets.source.settings.castle.room import CEILING, Design, Room
from assets.source.settings.castle.shapes import (
    around,
    panel,
    plate,
    rivets,
    slab,
    swell,
    tread,
    turned,
)
from assets.source.settings.castle.tones import (
    EMERALD,
    GOLD,
    RUBY,
    SAPPHIRE,
    SILK,
    STEEL,
    VELVET,
    WOOD,
)


def _paint(room: Room) -> None:
    room[~room.nothing()] = room.tones[2]
    room.darken(room.x % 24 < 10)
    room.lighten((abs(room.x % 24 - 17) + abs(room.y % 24 - 12) < 3) | (room.x % 24 == 10))
    wainscot(room, 50, (*STONE[:2], *PEARL[:2]))
    pelmet(room.things, 0, CEILING, room.width, VELVET)
    window(room, 600, 96, 40, 160)
    curtains(room, 600, 86, 62, 196)
    mattress, canopy_top, clock = room.climb
    _bed(room, mattress, canopy_top)
    _clock(room, *clock)
    _mirror(room.things, 70, room.ground)
    for x, y, sitter in ((70, 196, lady), (700, 170, duck)):
        room.things.stand(cameo(sitter), x, y + 20)
    for x, field in ((290, VELVET), (414, RUBY)):
        room.things.stand(shield(12, field), x, 130)
    _crown(room.things, 352, 130)
    room.borrow("village/cat", 620, 257)
    room.borrow("courtyard/washtub", 505, room.ground + 1)
    carpet(room, VELVET)


def _bed(room: Room, mattress: tuple[int, int, int], roof: tuple[int, int, int]) -> None:
    things = room.things
    (left, top, width), (roof_left, roof_top, roof_width) = mattress, roof
    x = left + width // 2
    back = things.rect(left - 6, roof_top, width + 12, top - roof_top)
    things[back] = np.array((INK[1], PINK[0], PINK[0], PINK[0]))[things.x // 3 % 4]
    board = things.ellipse(x, top, 78, 54) & (things.y < top)
    plate(things, board, GOLD)
    things.form(shrink(board, 5), SAPPHIRE[1:], puff=30)
    rivets(things, [(x + dx, top - 36 + dx % 24) for dx in range(-36, 37, 12)], GOLD)
    for dx in (-36, 36):
        swell(things, things.ellipse(x + dx, top - 7, 29, 11), STEEL)
    slab(things, (left - 6, top + 30, width + 12, 12), WOOD)
    quilt = swell(things, things.rect(left, top, width, 34), PINK)
    stitches = ((things.x + things.y) % 16 == 0) | ((things.x - things.y) % 16 == 0)
    things.remap(quilt & stitches, DARKER)
    if not room.clean:
        tatter(things, quilt, top + 34)
    tread(room.vivid, left, top, width, STEEL)
    curtains(room, x, roof_top + 8, roof_width // 2 - 4, 128)
    post = turned(WOOD, (0, 4), (20, 3), (50, 5), (80, 3), (96, 6), (110, 3), (128, 6), (142, 3))
    for end in (roof_left + 4, roof_left + roof_width - 4):
        things.stand(post, end, room.ground + 1)
        things.stand(turned(GOLD, (0, 0.5), (6, 4), (11, 2)), end, roof_top)
    tread(room.vivid, *roof, GOLD)


def _crown(canvas: Canvas, x: int, bottom: int) -> None:
    points = [(x + step * 9, bottom - 22 - (step + 1) % 2 * 16) for step in range(-4, 5)]
    swell(canvas, canvas.polygon([(x - 28, bottom), *points, (x + 28, bottom)]), GOLD)
    for tip in points[::2]:
        swell(canvas, canvas.ellipse(*tip, 3), STEEL)
    for dx, gem in ((-16, SAPPHIRE), (0, RUBY), (16, EMERALD)):
        swell(canvas, canvas.ellipse(x + dx, bottom - 10, 4), gem)


def _clock(room: Room, left: int, top: int, width: int) -> None:
    things, x = room.things, left + width // 2
    slab(things, (left + 5, top, width - 10, room.ground - top), WOOD)
    for y in (top + 4, room.ground - 42):
        slab(things, (left + 1, y, width - 2, 42), WOOD)
    panel(things, (left + 8, room.ground - 34, width - 16, 26), WOOD)
    things[things.arch(x, top + 52, 13, top + 126)] = MUD[0]
    plate(things, things.ellipse(x, top + 25, 17), GOLD)
    things[things.ellipse(x, top + 25, 14)] = WHITE
    for hour in around(x, top + 25, 12, 12):
        things.dot(round(hour[0]), round(hour[1]), INK[1])
    things[things.line([(x - 6, top + 20), (x, top + 25), (x + 4, top + 15)])] = INK[0]
    tread(room.vivid, left, top, width, WOOD)


def _mirror(canvas: Canvas, x: int, floor: int) -> None:
    canvas.stand(turned(GOLD, (0, 3), (12, 2), (20, 16)), x, floor + 1)
    frame = canvas.ellipse(x, floor - 66, 26, 46)
    swell(canvas, frame, GOLD, 10)
    glass = shrink(frame, 5)
    canvas[glass] = WATER[2]
    canvas[glass & np.isin((canvas.x + canvas.y) % 44 // 3, (0, 1, 2, 4))] = WATER[3]


DESIGN = Design(SILK, _paint)
