"""The armoury: racks of arms, and a giant's weapons on pegs to climb."""

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import shift, shrink
from assets.source.kit.palette import FIRE, PINK, WHITE
from assets.source.settings.castle.architecture import (
    rafters,
    recess,
    stone_wall,
    wainscot,
    window,
)
from assets.source.settings.castle.furniture import drop, shield, suit_of_armour
from assets.source.settings.castle.room import Design, Room
from assets.source.settings.castle.shapes import around, plate, ring, slab, swell, tread
from assets.source.settings.castle.tones import DYES, GOLD, IRON, RUBY, SLATE, STEEL, WOOD


def _paint(room: Room) -> None:
    stone_wall(room, (22, 11), 0.7)
    wainscot(room, 56)
    rafters(room)
    for x in (72, 800):
        window(room, x, 190, 16, 80)
    _sunburst(room, 650, 108)
    _sunburst(room, 176, 222)
    recess(room, 440, 72, 74, room.ground - 56, 20)
    room.things.put(_hanging(), 392, 100)
    for number, (x, y, _) in enumerate(room.climb):
        weapon = _war_axe() if number % 2 else _greatsword()
        room.vivid.put(weapon.flipped() if number == 2 else weapon, x - 14, y - 16)
    for left in (130, 510):
        _rack(room, left)
    for x in (340, 440, 766):
        room.things.stand(suit_of_armour(), x, room.ground + 1)
    for x, field in zip(range(612, 760, 34), DYES, strict=True):
        room.things.stand(shield(11, field), x, 292)
    room.things.stand(_anvil(), 272, 337)


def _hanging() -> Canvas:
    canvas = Canvas(97, 190)
    cloth = canvas.polygon([(2, 2), (94, 2), (94, 186), (48, 160), (2, 186)])
    plate(canvas, cloth, GOLD)
    field = shrink(cloth, 3)
    canvas[field] = PINK[0]
    canvas[field & ((canvas.y + abs(canvas.x - 48)) // 16 % 2 == 0)] = FIRE[0]
    drop(canvas, 48, 46, 13)
    return canvas


def _greatsword() -> Canvas:
    canvas = Canvas(124, 44)
    blade = plate(
        canvas, canvas.polygon([(32, 16), (110, 16), (121, 21), (110, 26), (32, 26)]), STEEL
    )
    canvas[blade & (canvas.y < 18)] = WHITE
    canvas[canvas.rect(36, 21, 68, 1)] = STEEL[0]
    grip = slab(canvas, (10, 17, 20, 7), RUBY)
    canvas[grip & ((canvas.x + canvas.y) % 4 == 0)] = RUBY[0]
    swell(canvas, canvas.limb([(34, 9, 2), (30, 21, 3), (34, 34, 2)]), GOLD)
    swell(canvas, canvas.ellipse(7, 20, 5), GOLD)
    for x in (48, 96):
        slab(canvas, (x, 24, 4, 9), IRON)
    return canvas


def _war_axe() -> Canvas:
    canvas = Canvas(124, 56)
    tread(canvas, 12, 16, 100, WOOD)
    head = canvas.polygon([(88, 16), (102, 16), (102, 28), (115, 42), (96, 50), (76, 42), (88, 28)])
    plate(canvas, head, STEEL)
    canvas[head & ~shift(head, 0, -3)] = WHITE
    swell(canvas, canvas.ellipse(10, 18, 4), GOLD)
    for x in (28, 66):
        slab(canvas, (x, 19, 4, 9), IRON)
    return canvas


def _sunburst(room: Room, x: int, y: int) -> None:
    """A wheel of swords round a buckler."""
    burst = Canvas(101, 101)
    for hilt, tip in zip(around(50, 50, 16, 14), around(50, 50, 47, 14), strict=True):
        plate(burst, burst.limb([(*hilt, 2.2), (*tip, 0.6)]), STEEL)
    plate(burst, ring(burst, 50, 50, 21, 3), GOLD)
    swell(burst, burst.ellipse(50, 50, 13), RUBY, 80)
    swell(burst, burst.ellipse(50, 50, 4), GOLD)
    room.things.put(burst, x - 50, y - 50)


def _rack(room: Room, left: int) -> None:
    rack = Canvas(84, 80)
    for place, x in enumerate(range(12, 76, 12)):
        top = 2 + place * 5 % 9
        slab(rack, (x, top + 10, 2, 68), WOOD[1:])
        head = rack.polygon([(x, top), (x + 3, top + 10), (x, top + 14), (x - 2, top + 10)])
        if place % 2:
            head |= rack.ellipse(x, top + 18, 7, 6) & (rack.x > x)
        plate(rack, head, STEEL[1:])
    for box in ((2, 36, 4, 44), (78, 36, 4, 44), (1, 42, 82, 4), (1, 70, 82, 4)):
        slab(rack, box, WOOD)
    room.things.put(rack, left, room.ground - 80)


def _anvil() -> Canvas:
    canvas = Canvas(44, 22)
    outline = [(1, 2), (41, 1), (41, 7), (30, 10), (29, 15), (36, 20), (12, 20), (19, 15), (17, 9)]
    plate(canvas, canvas.polygon(outline), IRON[1:])
    return canvas


DESIGN = Design(SLATE, _paint)
