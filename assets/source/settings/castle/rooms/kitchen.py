"""The kitchen: a cauldron whose bubbles lift the party to the mantel and the hams."""

from assets.source.kit.canvas import Canvas
from assets.source.kit.palette import LEAF, MUD, PEARL, PINK, WATER
from assets.source.settings.castle.architecture import (
    fireplace,
    rafters,
    stone_wall,
    window,
)
from assets.source.settings.castle.furniture import barrel, drop, hanging_board, shelf_of_jars
from assets.source.settings.castle.room import CEILING, Design, Room
from assets.source.settings.castle.shapes import (
    chain,
    plate,
    ring,
    rivets,
    slab,
    swell,
    tread,
    turned,
)
from assets.source.settings.castle.tones import (
    BRICK,
    COPPER,
    DARK_WOOD,
    GOLD,
    IRON,
    RUBY,
    SAPPHIRE,
    STEEL,
    WOOD,
    ramp_of,
)

_HEARTH = 368


def _paint(room: Room) -> None:
    stone_wall(room, (14, 7), 0.8)
    _tiles(room)
    rafters(room, 96)
    for x, top in ((130, 190), (740, 186), (816, 186)):
        window(room, x, top, 17, 66)
    fireplace(room, _HEARTH, 116, 140)
    table, mantel, pot, *racks = room.perches
    _cauldron(room, *pot)
    tread(room.vivid, *mantel, WOOD)
    for x in range(mantel[0] + 60, mantel[0] + 200, 24):
        _plate(room.things, x, mantel[1] - 10)
    for number, x in enumerate(range(312, 430, 28)):
        _pan(room.things, x, 84, 8 + number * 3 % 5)
    _table(room, *table)
    for x, y, width in racks:
        hanging_board(room, (x, y, width), WOOD)
        for hook in (x + 10, x + 32, x + 54):
            room.vivid.put(_ham(), hook - 10, y + 5 + hook % 3 * 2)
    for x in (100, 130, 180, 205, 240):
        _string(room, x)
    for left, y, width in ((520, 232, 84), (20, 214, 70), (480, 110, 56)):
        shelf_of_jars(room, left, y, width)
    for x, size in ((528, 10), (558, 13)):
        room.things.stand(turned(COPPER, (0, size), (3, size - 1), (size + 5, size)), x, 289)
    room.things.stand(barrel(), 860, room.ground + 1)
    for x, height in ((722, 30), (744, 24)):
        sack = turned(ramp_of("UVXY"), (0, 5), (4, 3), (8, 10), (height - 4, 11), (height, 12))
        sack[sack.rect(9, 5, 9, 2)] = MUD[1]
        drop(sack, 13, height - 9, 2.5, SAPPHIRE)
        room.things.stand(sack, x, room.ground + 1)


def _tiles(room: Room) -> None:
    things, top = room.things, room.ground - 48
    band = things.y >= top
    things[band] = WATER[1]
    things[band & ((things.x // 12 + (things.y - top) // 12) % 2 == 0)] = PEARL[0]
    things[band & ((things.x % 12 == 0) | ((things.y - top) % 12 == 0))] = WATER[0]
    slab(things, (0, top - 3, room.width, 4), DARK_WOOD)


def _cauldron(room: Room, left: int, top: int, width: int) -> None:
    x, vivid = left + width // 2, room.vivid
    for side in (-1, 1):
        chain(vivid, (x, 200), (x + side * 30, top))
    vivid.stand(turned(IRON, (0, 29), (5, 28), (20, 36), (36, 28), (44, 12)), x, top + 48)
    for ball in range(left + 8, left + width, 12):
        vivid.form(vivid.ellipse(ball, top, 6, 4), PINK[1:] if room.clean else LEAF[1:], puff=10)
    tread(vivid, left, top, width, STEEL)


def _table(room: Room, left: int, top: int, width: int) -> None:
    things = room.things
    for x in (left + 6, left + width - 12):
        slab(things, (x, top, 6, 32), WOOD)
    slab(things, (left + 3, top + 5, width - 6, 7), WOOD)
    swell(things, things.ellipse(left + 18, top - 5, 12, 6), WOOD)
    cheese = things.polygon([(left + 42, top), (left + 66, top), (left + 66, top - 14)])
    plate(things, cheese, GOLD[1:])
    rivets(things, [(left + 56, top - 4), (left + 61, top - 8)], GOLD[::-1])
    tread(room.vivid, left, top, width, WOOD)


def _plate(canvas: Canvas, x: int, y: int) -> None:
    plate(canvas, canvas.ellipse(x, y, 9), STEEL[1:])
    canvas[ring(canvas, x, y, 6) | canvas.ellipse(x, y, 1.5)] = WATER[1]


def _pan(canvas: Canvas, x: int, top: int, radius: int) -> None:
    slab(canvas, (x - 1, top, 3, 22), IRON)
    swell(canvas, canvas.ellipse(x, top + 20 + radius, radius), COPPER, 14)


def _ham() -> Canvas:
    canvas = Canvas(21, 38)
    canvas[canvas.rect(10, 0, 1, 6)] = MUD[4]
    slab(canvas, (9, 5, 3, 7), STEEL[1:])
    meat = swell(canvas, canvas.limb([(10, 12, 2), (10, 20, 6), (10, 27, 8)]), ramp_of("1rRy"))
    canvas[meat & ((canvas.y + abs(canvas.x - 10)) % 7 == 0)] = MUD[1]
    return canvas


def _string(room: Room, x: int) -> None:
    """Sausages, or a rope of onions."""
    things = room.things
    for link in range(4 + x % 3):
        y = CEILING + 18 + link * 11
        things[things.rect(x, y - 10, 1, 8)] = MUD[4]
        if x % 20:
            swell(things, things.ellipse(x + link % 2 * 4 - 2, y, 4), ramp_of("pqYd"), 10)
        else:
            swell(things, things.ellipse(x, y, 2.5, 5), RUBY, 10)


DESIGN = Design(BRICK, _paint)
