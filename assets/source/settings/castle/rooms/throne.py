"""The End: the throne, the hoard and the great window that the Dragon broke."""

import numpy as np

from assets.source.battlefields.throne import canopy, dais, hoard, throne
from assets.source.kit.halls import leaded_glass
from assets.source.kit.masks import grow
from assets.source.kit.palette import BRASS, PEARL
from assets.source.settings.castle.architecture import (
    dado,
    opening,
    stained_window,
    stone_wall,
    vault,
)
from assets.source.settings.castle.finishing import carpet
from assets.source.settings.castle.room import Design, Room
from assets.source.settings.castle.shapes import tread, turned
from assets.source.settings.castle.tones import MARBLE, STEEL, VELVET, ramp_of

_THRONE, _WINDOW = 500, 812


def _paint(room: Room) -> None:
    stone_wall(room)
    dado(room, 44)
    opening(room, 272, 250, 56, room.height)
    for x in (72, 220, 324):
        stained_window(room, x, 92, 21, 120, ramp_of("fgfshg" if room.clean else "eTfSee"))
    vault(room, 0, 144, 400, 610, 1010, rise=48)
    _great_window(room)
    things, floor = room.things, room.ground
    vivid = room.vivid
    canopy(vivid, _THRONE, floor - 190, floor - 20)
    dais(vivid, _THRONE, floor)
    vivid.stand(throne(), _THRONE, floor - 20)
    for x, y, width in room.perches:
        things.stand(
            turned(STEEL, (0, 14), (6, 10), (112, 10), smooth=False),
            x + width // 2,
            room.height + 2,
        )
        tread(vivid, x, y, width, STEEL)
    heap = hoard(0.5)
    for picture, x, sunk in (
        (heap, 900, 0),
        (heap.flipped(), 400, 18),
    ):
        vivid.put(picture, x, floor - heap.height + sunk)
    carpet(room, VELVET)


def _great_window(room: Room) -> None:
    hole = opening(room, _WINDOW, 56, 150, room.ground - 44, 6)
    angle = np.arctan2(206 - room.y, room.x - _WINDOW)
    reach = np.hypot(room.x - _WINDOW, np.maximum(206 - room.y, 0))
    # Shards while the Dragon is here, and a whole border once it has gone.
    edge = 128 if room.clean else 116 + abs(angle * 5 % 1 - 0.5) * 70
    glass = hole & (reach > edge)
    leaded_glass(room.vivid, glass, _WINDOW, ramp_of("fgc3h" if room.clean else "eTfS"))
    room.vivid[grow(glass) & hole & ~glass] = BRASS[2] if room.clean else PEARL[0]


DESIGN = Design(MARBLE, _paint)
