"""The dungeon: a row of cells, and gibbets over a ditch of mud."""

from assets.source.kit.canvas import grid
from assets.source.kit.masks import wave
from assets.source.kit.palette import BRASS, INK, LEAF
from assets.source.kit.plants import ivy
from assets.source.settings.castle.architecture import opening, recess, stone_wall, vault
from assets.source.settings.castle.furniture import hanging_board
from assets.source.settings.castle.room import Design, Room
from assets.source.settings.castle.shapes import brickwork, chain, plate, ring, slab
from assets.source.settings.castle.tones import GOLD, GREENSTONE, IRON, STEEL

_SKULL = ".wwwl. wwwwls wkwkls wwwlls .wlws. .l.s.."
_SKELETON = """
    ...wwwwl........ ..wwwwwll....... ..wkkwkks....... ..wkkwkks....... ..wwwklls.......
    ...wlwls........ ...l.l.s........ .....l.......... .wwwwllls....... w..w.l.s.s......
    w.wwwllls.s..... w..w.l.s..s.wl.. l.wwwlls..sw..l. .l...l....w...l. ..wl.l...w....l.
    ...wwll.w.....l. ...wllsw......ls"""


def _paint(room: Room) -> None:
    stone_wall(room, (24, 12), 1)
    room.darken(room.y > 290 + wave(room.x[:1] // 6, 2, (9, 7), (4, 4)))
    for x in (530, 730):
        hole = opening(room, x, 120, 62, 330)
        room.things[hole & (room.y < 170) & ((room.x % 12 < 2) | (room.y % 22 < 2))] = INK[1]
    vault(room, 432, 630, 830, rise=50)

    for number, x in enumerate((210, 390, 878)):
        _cell(room, x, 236, 320, number)
    for number, x in enumerate((170, 260, 350)):
        _cell(room, x, 124, 192, number + 1)
    for x, y, width in room.perches:
        _gibbet(room, x, y, width)
    for x in (270, 340, 70):
        for dx in (-9, 9):
            chain(room.things, (x + dx, 250), (x + dx, 272 + dx // 3))
            plate(room.things, ring(room.things, x + dx, 277 + dx // 3, 4, 2), IRON[1:])
    for x, y in ((40, 320), (48, 320), (44, 314), (824, 320)):
        room.things.stand(grid(_SKULL), x, y)
    for x in (150, 300, 420, 850, 960):
        ivy(
            room.vivid,
            x,
            96 if x < 500 else 144,
            30 + x % 27,
            LEAF[room.clean :][:3],
            x,
            room.clean,
        )


def _cell(room: Room, x: int, top: int, bottom: int, number: int) -> None:
    things = room.things
    hollow = recess(room, x, top, 28, bottom)
    brickwork(room, hollow, (INK[0], room.tones[0], room.tones[1]), (12, 6))
    things[hollow & (things.y > bottom - 6 + wave(things.x[:1], x, (5, 2), (31, 2)))] = BRASS[1]
    if number % 2:
        things.stand(grid(_SKELETON), x + 6, bottom - 3)
    # Once the curse has gone, each door stands open.
    bars = hollow & (
        ((things.x - x) % 8 > 5) | (abs(things.y - bottom + 18) < 2) | (things.y == top + 22)
    )
    things.bevel(bars & ((things.x < x - 12) | (not room.clean)), IRON[2], IRON[3], IRON[1])
    slab(things, (x - 22, bottom - 26, 8, 10), GOLD)


def _gibbet(room: Room, x: int, y: int, width: int) -> None:
    """The party stands on its lid."""
    things = room.things
    things.stand(grid(_SKELETON), x + width // 2, y + 36)
    for bar in range(x + 4, x + width - 3, 8):
        bow = (bar - x - width // 2) * 0.3
        plate(things, things.line([(bar, y), (bar, y + 20), (bar - bow, y + 37)], True), IRON[1:])
    slab(things, (x + 8, y + 36, width - 16, 3), IRON[1:])
    hanging_board(room, (x, y, width), STEEL)


DESIGN = Design(GREENSTONE, _paint)
