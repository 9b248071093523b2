"""The royal baths: tiles, running water and a mosaic of the royal duck."""

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.lather import lather
from assets.source.kit.masks import shift, wave
from assets.source.kit.palette import BRASS, DARKER, INK, LEAF, PEARL, PINK, WATER
from assets.source.settings.castle.architecture import recess, vault, window
from assets.source.settings.castle.room import Design, Room, borrowed
from assets.source.settings.castle.shapes import around, plate, ring, rivets, slab
from assets.source.settings.castle.tones import GOLD, TILES

_WATERLINE = 344


def _paint(room: Room) -> None:
    _tiles(room)
    for x in (90, 930):
        window(room, x, 96, 24, 120)
    vault(room, 0, 168, 290, 544, 640, 850, 1024, rise=56)
    recess(room, 416, 70, 84, _WATERLINE)
    room.borrow("cistern/gargoyle", 416, 196)
    _mosaic(room, 744, 160, 66)
    for x in (228, 574):
        room.things.stand(borrowed("aqueduct/spout"), x, 290)
        room.borrow("aqueduct/basket", x, 150)
    _pool(room)
    for x in (288, 544):
        room.things.stand(borrowed("aqueduct/water_bearer"), x, 305)
    _towels(room, 640, 276)
    room.borrow("courtyard/washtub", 984, room.ground + 1)
    room.borrow("courtyard/topiary", 136, room.ground + 1)


def _tiles(room: Room) -> None:
    across, down = room.x // 12, room.y // 12
    room[~room.nothing()] = room.tones[2]
    room.lighten((across * 7 + down * 13 + across * down) % 11 == 0)
    room[(room.x % 12 == 0) | (room.y % 12 == 0)] = room.tones[3 if room.clean else 1]
    room.darken(room.y >= 264)
    room.darken((room.y >= 276) & ((across + down) % 2 == 0))
    frieze = abs(room.y - 256) < 8
    room[frieze] = room.tones[4]
    room[frieze & (room.y > 256 + 4 * np.sin(room.x / 3.8))] = room.tones[1]


def _mosaic(room: Room, x: int, y: int, radius: int) -> None:
    picture = Canvas(2 * radius + 3, 2 * radius + 3)
    middle = radius + 1
    disc = picture.ellipse(middle, middle, radius)
    picture[disc] = PINK[2]
    picture[disc & (np.arctan2(picture.y - middle, picture.x - middle) * 3.82 // 1 % 2 == 0)] = (
        PINK[3]
    )
    picture[disc & (picture.y > middle + 26 + 3 * np.sin(picture.x / 4))] = WATER[1]
    picture.stand(borrowed("cistern/stone_duck"), middle, middle + 46)
    picture.remap((picture.x % 5 == 0) & (picture.y % 5 == 0), DARKER)
    plate(picture, ring(picture, middle, middle, radius, 6), GOLD)
    rivets(picture, around(middle, middle, radius - 3, 28), GOLD)
    room.things.put(picture, x - middle, y - middle)


def _pool(room: Room) -> None:
    sunken = np.flatnonzero(~room.solid[_WATERLINE])
    left, right = int(sunken[0]), int(sunken[-1]) + 1
    water = room.rect(left, _WATERLINE, right - left, 30)
    room.vivid[water] = WATER[1] if room.clean else LEAF[0]
    glints = wave(room.x + room.y * 37, 1, (43, 1)) > 0.6
    room.vivid[water & glints & (room.y % 4 == 0)] = WATER[2] if room.clean else LEAF[1]
    if room.clean:
        for x in (190, 364, 490):
            lather(room.vivid, [(x, 342, 7), (x + 11, 338, 9), (x + 22, 343, 6)])
    edge = room.solid & ~shift(room.solid, 0, 10, fill=True) & shift(room.solid, 0, 2)
    room.facing[edge] = room.tones[4]
    room.facing[edge & (room.x // 8 % 2 == 0)] = room.tones[1]
    room.facing[edge & ~shift(edge, 0, -1)] = INK[0]


def _towels(room: Room, left: int, y: int) -> None:
    slab(room.things, (left + 16, y, 50, 2), GOLD[1:])
    for x, cloth in ((left + 21, PINK[1:]), (left + 43, PEARL)):
        towel = slab(room.things, (x, y - 1, 17, 28), cloth)
        room.things[towel & (abs(room.y - y - 21) == 1)] = BRASS[2]


DESIGN = Design(TILES, _paint)
