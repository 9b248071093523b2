"""The gatehouse: a raised portcullis, its winch, and what is left of the drawbridge."""

from assets.source.kit.masks import Mask
from assets.source.settings.castle.architecture import (
    dado,
    opening,
    rafters,
    recess,
    stone_wall,
    window,
)
from assets.source.settings.castle.furniture import barrel, shield, suit_of_armour
from assets.source.settings.castle.room import Design, Room
from assets.source.settings.castle.shapes import chain, plate, rivets, rod, slab, tread, wheel
from assets.source.settings.castle.tones import (
    DARK_WOOD,
    GOLD,
    IRON,
    RUBY,
    SANDSTONE,
    SAPPHIRE,
    STEEL,
    VELVET,
    WOOD,
)

_GATE = 288


def _paint(room: Room) -> None:
    stone_wall(room, (26, 13), 0.8)
    dado(room, 40)
    rafters(room, 128)
    recess(room, _GATE, 72, 104, room.height, 10)
    _portcullis(room, opening(room, _GATE, 90, 88, room.height, 10))
    for x, y, width in room.perches:
        for post in (x + 3, x + width - 4):
            chain(room.things, (post, 214), (post, y))
        slab(room.things, (x + 5, y + 5, width - 10, 4), IRON)
        tread(room.vivid, x, y, width, WOOD)
    _winch(room, 616, 176)
    for x, top in ((72, 110), (470, 110), (800, 100), (888, 100)):
        window(room, x, top, 9, 64)
    for x, field in ((128, SAPPHIRE), (844, VELVET), (520, RUBY)):
        room.things.stand(shield(14, field), x, 160)
    for x, y in ((560, 320), (585, 320), (572, 292), (930, 288)):
        room.things.stand(barrel(), x, y + 1)
    room.things.stand(suit_of_armour(), 160, 321)
    room.things.stand(suit_of_armour(), 416, 321)


def _portcullis(room: Room, hole: Mask) -> None:
    things = room.things
    for y in range(104, 214, 21):
        plate(things, things.rect(0, y, room.width, 4) & hole, IRON)
    for x in range(_GATE - 80, _GATE + 81, 20):
        spike = things.polygon([(x - 3, 222), (x + 3, 222), (x, 236)])
        plate(things, (things.rect(x - 2, 0, 5, 224) | spike) & hole, IRON)
        rivets(things, [(x, y + 1) for y in range(104, 214, 21) if hole[y, x]], GOLD)
    things.stand(shield(17, VELVET), _GATE, 100)


def _winch(room: Room, x: int, floor: int) -> None:
    things = room.things
    chain(things, (_GATE + 20, 62), (x - 10, 62), STEEL)
    chain(things, (x, 70), (x, floor - 40), STEEL)
    for pulley in (_GATE + 130, x - 8):
        wheel(things, pulley, 70, 8, GOLD)
    for side in (-1, 1):
        plate(things, rod(things, (x, floor - 42), (x + side * 28, floor), 3), DARK_WOOD)
    room.glow(x, floor - 42, 56)


DESIGN = Design(SANDSTONE, _paint)
