"""The furnace: gantries that wind down round the boiler, and hot air to ride back up."""

from itertools import pairwise

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow, shrink
from assets.source.kit.palette import BRASS, FIRE, INK, MUD, PEARL, PINK
from assets.source.settings.castle.architecture import opening, stone_wall
from assets.source.settings.castle.room import Design, Room
from assets.source.settings.castle.shapes import (
    plate,
    rivets,
    rod,
    slab,
    swell,
    tread,
    turned,
    wheel,
)
from assets.source.settings.castle.tones import COPPER, FIREBRICK, GOLD, IRON, RUBY, STEEL

_BOILER = 330


def _paint(room: Room) -> None:
    stone_wall(room, (14, 7), 0.9)
    for x, top, radius, bottom in ((560, 70, 62, 250), (170, 270, 40, 420), (540, 330, 44, 440)):
        room.glow(x, (top + bottom) / 2, radius * 1.9)
        opening(room, x, top, radius, bottom)
    _pipe(room, 5, (260, 400), (232, 400), (232, 200), (20, 200))
    _pipe(room, 5, (400, 380), (452, 380), (452, 40))
    _pipe(room, 4, (400, 470), (470, 470), (470, 456), (660, 456), (660, 40))
    _pipe(room, 4, (28, 520), (28, 40))
    _boiler(room)
    for x, y, width in room.perches:
        _gantry(room, x, y, width)
    for x in (190, 130):
        _coal(room, x)
    for x, y in ((232, 300), (452, 200), (660, 300)):
        wheel(room.things, x, y, 9, RUBY)


def _pipe(room: Room, radius: int, *corners: tuple[int, int]) -> None:
    things = room.things
    runs = [rod(things, start, end, radius) for start, end in pairwise(corners)]
    swell(things, np.logical_or.reduce(runs), COPPER, 16)
    for x, y in corners:
        swell(things, things.ellipse(x, y, radius + 2), GOLD, 16)


def _boiler(room: Room) -> None:
    things, vivid, floor = room.things, room.vivid, room.ground
    room.glow(_BOILER, floor - 70, 190)
    things.stand(turned(IRON, (0, 22), (260, 22), smooth=False), _BOILER, 280)
    body = turned(IRON, (0, 24), (20, 56), (60, 80), (150, 88), (230, 86), (270, 96))
    hull = shrink(body.painted)
    for y in (22, 64, 136, 250):
        band = hull & (abs(body.y - y) < 4)
        plate(body, band, COPPER)
        rivets(
            body,
            [(x, y - 1) for x in range(4, body.width, 9) if band[y, x - 2 : x + 3].all()],
            GOLD,
        )
    things.stand(body, _BOILER, floor + 2)
    for y in range(60, 260, 48):
        slab(things, (_BOILER - 25, y, 51, 6), COPPER)
    for x, lean in ((_BOILER - 34, 7), (_BOILER + 34, -7)):
        plate(vivid, vivid.ellipse(x, 356, 17), GOLD)
        vivid.form(vivid.ellipse(x, 356, 13), PEARL if room.clean else (FIRE[1], *BRASS[2:]))
        vivid[rod(vivid, (x, 358), (x + lean, 348), 1)] = INK[0]
    mouth = vivid.arch(_BOILER, 416, 50, floor - 8)
    plate(vivid, grow(mouth, 7), COPPER)
    for inset, colour in enumerate((MUD[0], PINK[0], FIRE[0], FIRE[1])):
        vivid[mouth & vivid.ellipse(_BOILER, floor, 96 - inset * 16, 130 - inset * 22)] = colour
    for x in range(_BOILER - 40, _BOILER + 41, 16):
        plate(
            vivid,
            vivid.polygon([(x - 6, 410), (x + 6, 410), (x, 440 + abs(x - _BOILER) // 3)]) & mouth,
            IRON,
        )


def _gantry(room: Room, x: int, y: int, width: int) -> None:
    girder = Canvas(width + 2, 16)
    girder[girder.line([(1 + step * 8, 5 + step % 2 * 8) for step in range(width // 8 + 1)])] = (
        IRON[3]
    )
    slab(girder, (5, 13, width - 8, 2), IRON[1:])
    tread(girder, 1, 1, width, STEEL)
    room.vivid.put(girder, x - 1, y - 1)


def _coal(room: Room, x: int) -> None:
    heap = Canvas(90, 40)
    for _ in range(60):
        across = room.rng.uniform(-36, 36)
        lump = heap.ellipse(45 + across, 40 - room.rng.random() * (34 - abs(across) * 0.9), 4, 3)
        plate(heap, lump, IRON)
    room.things.put(heap, x - 45, room.ground - 40)


DESIGN = Design(FIREBRICK, _paint)
