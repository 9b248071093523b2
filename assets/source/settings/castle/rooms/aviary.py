"""The aviary: one great gilded cage against the sky, hung with smaller ones."""

import math

import numpy as np

from assets.source.kit.masks import shrink
from assets.source.kit.palette import LEAF
from assets.source.kit.plants import ivy
from assets.source.settings.castle.architecture import opening
from assets.source.settings.castle.furniture import cage
from assets.source.settings.castle.room import Design, Room
from assets.source.settings.castle.shapes import brickwork, chain, tread, turned
from assets.source.settings.castle.tones import GOLD, SANDSTONE, STEEL, ramp_of

_MIDDLE, _SPRING = 384, 300
_LOFT = 224  # the underside of the Warden's platform


def _paint(room: Room) -> None:
    _dome(room)
    _arcade(room)
    for x in (264, 520):
        room.things.stand(
            turned(STEEL, (0, 14), (10, 7), (256, 8), (272, 14), smooth=False), x, _LOFT + 274
        )
        ivy(room.vivid, x, _LOFT, 110, LEAF[room.clean :][:3], x, room.clean)
    for x, y, width in room.perches:
        middle = x + width // 2
        chain(
            room.things, (middle, _LOFT if 240 < middle < 544 else _roof(middle)), (middle, y), GOLD
        )
        room.vivid.put(cage(width // 2 - 3, width - 6, GOLD), x + 2, y + 3)
        tread(room.vivid, x, y, width, GOLD)
    for x, y, half in (
        (60, 220, 16),
        (640, 340, 26),
        (720, 300, 13),
        (200, 140, 14),
        (600, 130, 12),
    ):
        chain(room.things, (x, _roof(x)), (x, y - half * 3), GOLD)
        room.things.stand(cage(half, half * 3, STEEL), x, y)
    for prop, x in (("cherry_old", 130), ("fountain", 392), ("orange_young", 628), ("bush", 30)):
        room.borrow(f"courtyard/{prop}", x, room.ground + 1)


def _roof(x: int) -> int:
    return round(_SPRING - 284 * math.sqrt(1 - ((x - _MIDDLE) / 384) ** 2))


def _dome(room: Room) -> None:
    bars = room.nothing()
    for reach in range(384, 0, -48):
        hoop = room.ellipse(_MIDDLE, _SPRING, reach, 284) | room.rect(
            _MIDDLE - reach, _SPRING, 2 * reach + 1, 200
        )
        bars |= hoop & ~shrink(hoop, 5 if reach == 384 else 2)
    inside = room.ellipse(_MIDDLE, _SPRING, 384, 284)
    for y in (96, _SPRING - 12, _SPRING):
        bars |= inside & (abs(room.y - y) < 2)
    bars |= abs(np.hypot(room.x % 12 - 6, room.y - _SPRING + 6) - 4) < 0.7
    mid, light, dark = ramp_of("bca" if room.clean else "kKk")
    room.bevel(bars, mid, light, dark)
    room.things.stand(turned(GOLD, (0, 0.5), (8, 6), (14, 3), (24, 26)), _MIDDLE, 28)


def _arcade(room: Room) -> None:
    top = room.ground - 84
    brickwork(room, room.y > top, room.tones[1:4], (18, 9))
    room.bevel(room.rect(-1, top, room.width + 2, 5), *room.moulding)
    for x in range(48, 640, 96):
        opening(room, x, top + 20, 28, room.ground - 14)


DESIGN = Design(SANDSTONE, _paint)
