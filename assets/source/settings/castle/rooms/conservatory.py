"""The conservatory: a glasshouse, with a toadstool and a beanstalk to climb."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow, shift
from assets.source.kit.palette import DARKER, DEEP, LEAF, PINK
from assets.source.kit.plants import foliage, ivy
from assets.source.settings.castle.room import Design, Room
from assets.source.settings.castle.shapes import around, brickwork, chain, ring, rod, swell, turned
from assets.source.settings.castle.tones import (
    EMERALD,
    GOLD,
    GREENSTONE,
    RUBY,
    VELVET,
    WOOD,
    ramp_of,
)

_BAY = 256


def _paint(room: Room) -> None:
    _glasshouse(room)
    greens = LEAF if room.clean else DEEP
    for ramp, top in (((DEEP[1], *greens[:2]), 290), (greens[:3], 335)):
        bushes = [
            (x, top + room.rng.randint(-16, 22), room.rng.randint(26, 40))
            for x in range(0, room.width, 38)
        ]
        foliage(room, bushes, ramp, top)
    brickwork(room, room.y > room.ground - 22, room.tones[:3], (14, 7))
    for x, height in ((130, 170), (590, 200), (760, 150)):
        _palm(room, x, height)
    for prop, x, y in (
        ("orange", 226, 336),
        ("cherry_young", 496, 320),
        ("topiary", 308, 304),
        ("flowers", 560, 368),
        ("posies", 780, 368),
        ("flowers", 140, 368),
        ("topiary", 1000, 368),
    ):
        room.borrow(f"courtyard/{prop}", x, y + 1)
    for x in range(64, 800, 128):
        chain(room.things, (x, 110), (x, 130 + x % 50))
        room.borrow("aqueduct/basket", x, 172 + x % 50)
    for x in range(0, room.width, _BAY):
        ivy(room.vivid, x + 4, 112, 120, greens[1:], x, room.clean)
    toadstool = room.perches[0]
    _toadstool(room, *toadstool)
    _beanstalk(room, [leaf for leaf in room.climb if leaf != toadstool])


def _glasshouse(room: Room) -> None:
    across = room.x % _BAY - _BAY // 2
    reach = np.hypot(across, (room.y - 112) * 1.25)
    dome = room.y < 112
    spokes = abs(np.sin(np.arctan2((112 - room.y) * 1.25, across) * 8)) * reach < 8
    bars = np.where(
        dome, (reach < 128) & (spokes | (reach % 43 < 2)), (room.x % 32 < 2) | (room.y % 56 < 2)
    )
    glare = ((room.x + room.y) % 150 < 9) | ((room.x + room.y) % 150 == 14)
    room[glare & ((room.x + room.y) % 2 == 0) & (~dome | (reach < 128))] = room.tones[4]
    room.bevel(bars, room.tones[2], room.tones[2 + room.clean], room.tones[1])
    frame = (dome & (abs(reach - 126) < 4)) | (abs(across) > 123) & ~dome | (abs(room.y - 112) < 4)
    for x in range(0, room.width + 1, _BAY):
        for side in (-1, 1):
            frame |= ring(room, x + side * 18, 130, 14, 2) | ring(room, x + side * 11, 152, 7, 2)
    room[grow(frame)] = room.tones[0]
    room.bevel(frame, room.tones[3], room.tones[4], room.tones[2])


def _palm(room: Room, x: int, height: int) -> None:
    palm = Canvas(150, height + 50)
    trunk = swell(
        palm, palm.limb([(70, height + 50, 6), (66, height / 2 + 50, 4), (75, 44, 3)]), WOOD, 16
    )
    palm.remap(trunk & (palm.y % 7 == 0), DARKER)
    droop = 0 if room.clean else 20
    for dx, dy in ((-44, -26), (40, -30), (0, -38), (-66, 8), (66, 4), (-44, 36), (46, 34)):
        frond = palm.limb(
            [(75, 44, 1), (75 + dx * 0.55, 32 + dy * 0.6, 7), (75 + dx, 44 + dy + droop, 0.5)]
        )
        frond &= ((palm.x + palm.y * np.sign(dx) // 2) % 6 > 0) | shift(frond, 0, -5)
        palm.form(frond, EMERALD, puff=14, edge=DEEP[1])
    room.things.put(palm, x - 70, room.ground - palm.height)


def _toadstool(room: Room, left: int, top: int, width: int) -> None:
    x, vivid = left + width // 2, room.vivid
    room.things.stand(
        turned(ramp_of("VXYd"), (0, 7), (30, 6), (60, 11), (70, 9)), x, room.ground + 2
    )
    cap = vivid.ellipse(x, top + 16, width * 0.66, 24) & (abs(vivid.y - top - 9) < 10)
    swell(vivid, cap, RUBY if room.clean else VELVET)
    for dx, dy in ((-28, 11), (-10, 7), (8, 13), (26, 8)):
        vivid[vivid.ellipse(x + dx, top + dy, 4, 2.5)] = PINK[3]
    vivid[cap & (vivid.y < top + 2)] = PINK[3]


def _beanstalk(room: Room, leaves: list[tuple[int, int, int]]) -> None:
    things, vivid, x = room.things, room.vivid, 888
    for lead in (0, math.pi):
        coil = [
            (x + 9 * math.sin(y / 22 + lead), y, 2 + y / 60)
            for y in range(60, room.ground + 20, 16)
        ]
        swell(things, things.limb(coil), EMERALD, 30)
    for left, top, width in leaves:
        leaf = vivid.ellipse(left + width / 2, top, width / 2 + 3, 13) & (vivid.y >= top)
        swell(things, rod(things, (x, top + 20), (left + width / 2, top + 6), 2), EMERALD, 8)
        swell(vivid, leaf, EMERALD if room.clean else (DEEP[1], *LEAF[:3]))
        vivid[leaf & ((vivid.x + vivid.y * np.sign(x - left - 9)) % 10 == 0)] = LEAF[0]
        vivid[leaf & (vivid.y < top + 2)] = LEAF[3]
    for petal_x, petal_y in around(x, 62, 15, 7):
        swell(things, things.ellipse(petal_x, petal_y, 9), PINK)
    swell(things, things.ellipse(x, 62, 8), GOLD)


DESIGN = Design(GREENSTONE, _paint)
