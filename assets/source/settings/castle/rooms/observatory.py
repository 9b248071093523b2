"""The observatory: the great telescope under its open dome, and an orrery."""

import math

import numpy as np

from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import grow, shift
from assets.source.kit.palette import BRASS, CLEAR, INK, WATER
from assets.source.settings.castle.architecture import stone_wall, wainscot
from assets.source.settings.castle.finishing import carpet
from assets.source.settings.castle.room import Design, Room
from assets.source.settings.castle.shapes import (
    around,
    plate,
    rivets,
    slab,
    swell,
    tread,
    turned,
    wheel,
)
from assets.source.settings.castle.tones import (
    EMERALD,
    GOLD,
    IRON,
    RUBY,
    SAPPHIRE,
    STEEL,
    VERDIGRIS,
    WOOD,
)

_PIVOT = (336, 300)
_AIM = math.radians(-52)
_STARS = (
    ((60, 330), (84, 300), (120, 310), (140, 280), (180, 290), (170, 330), (120, 310)),
    ((50, 110), (80, 80), (110, 120), (150, 90), (170, 130)),
    ((640, 290), (670, 270), (700, 300), (730, 280)),
    ((640, 70), (690, 60), (720, 100), (680, 120), (690, 60)),
)


def _paint(room: Room) -> None:
    _dome(room)
    wainscot(room, 44)
    for stars in _STARS:
        room.things[room.line(stars)] = BRASS[1]
        for x, y in stars:
            sparkle(room.vivid, x, y, 2 + x % 3, BRASS[2])
    _telescope(room)
    for (x, y, width), ramp in zip(room.climb, (RUBY, EMERALD, SAPPHIRE), strict=True):
        middle = x + width // 2
        elbow = room.things.limb([(392, 416, 2), (middle + 8, y + 46, 1.5), (middle, y + 14, 1)])
        plate(room.things, elbow, GOLD)
        swell(room.vivid, room.ellipse(middle, y + 6, 14), ramp, 80)
        tread(room.vivid, x, y, width, GOLD)
    room.things.stand(
        turned(WOOD, (0, 24), (5, 8), (22, 6), (30, 22), smooth=False), 640, room.ground + 1
    )
    room.glow(640, 380, 70)
    for phase, x in enumerate(range(40, 200, 30)):
        moon = room.ellipse(x, 388, 9)
        plate(room.things, moon, IRON)
        room.things[moon & ~shift(moon, 3 + phase * 3, 0)] = BRASS[3]
    carpet(room, SAPPHIRE)


def _dome(room: Room) -> None:
    stone_wall(room)
    reach = np.hypot(room.x - 384, room.y - 360)
    angle = np.arctan2(360 - room.y, room.x - 384)
    plates = room.y < 360
    room[plates] = room.tones[2]
    room.darken(plates & ((angle * 7 // 1 + reach // 60) % 2 == 0) & (room.y % 2 == 0))
    ribs = plates & ((angle * 7 % 1 * reach < 24) | (reach % 60 < 2))
    room.bevel(ribs, *room.moulding)
    sky = room.ellipse(400, 190, 190, 150)
    room[sky] = CLEAR
    plate(room.things, grow(sky, 7) & ~sky, GOLD)
    rivets(room.things, [(400 + (x - 400) * 1.26, y) for x, y in around(400, 190, 153, 60)], GOLD)
    slab(room.things, (0, 358, room.width, 5), GOLD)


def _telescope(room: Room) -> None:
    things = room.things
    x, y = _PIVOT
    along = (things.x - x) * math.cos(_AIM) + (things.y - y) * math.sin(_AIM)
    across = (things.y - y) * math.cos(_AIM) - (things.x - x) * math.sin(_AIM)
    things.stand(turned(IRON, (0, 14), (60, 18), (96, 32), (116, 50)), x, 418)
    tubes = (
        (-124, -90, 5, GOLD),
        (-92, -50, 12, GOLD),
        (-52, 70, 21, STEEL),
        (70, 190, 26, STEEL),
        (-56, -46, 24, GOLD),
        (62, 76, 29, GOLD),
        (130, 136, 28, RUBY),
        (184, 212, 32, GOLD),
    )
    for start, end, radius, ramp in tubes:
        tube = (along > start) & (along < end) & (abs(across) < radius)
        things[grow(tube)] = INK[0]
        things[tube] = np.array(ramp)[[1, 2, 3, 2, 1, 0]][
            np.digitize(across / radius, (-0.85, -0.6, -0.35, 0.1, 0.6))
        ]
    swell(things, ((along - 212) / 7) ** 2 + (across / 29) ** 2 < 1, WATER)
    wheel(things, x, y, 26, GOLD)


DESIGN = Design(VERDIGRIS, _paint)
