"""The long gallery: the royal family, whose frames make a path along the wall."""

from itertools import cycle

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.halls import pillar
from assets.source.kit.palette import INK, LEAF, PEARL, STONE, WATER
from assets.source.kit.plants import foliage
from assets.source.settings.castle.architecture import curtains, pelmet, wainscot, window
from assets.source.settings.castle.finishing import carpet
from assets.source.settings.castle.portraits import cameo, champion, duck, king, lady, landscape
from assets.source.settings.castle.room import CEILING, Design, Room
from assets.source.settings.castle.shapes import around, panel, rivets, slab, tread, turned
from assets.source.settings.castle.tones import DAMASK, GOLD, SAPPHIRE, STEEL

_SUBJECTS = (duck, landscape, champion, lady, king, landscape, champion, duck, lady, king)
_HANGING = (7, 6, 5, 4, 2, 0, 1, 3, 8, 9)  # which painting each perch is, from left to right
_CAMEOS = (
    (150, 226),
    (412, 96),
    (600, 84),
    (840, 88),
    (950, 246),
    (1080, 210),
    (300, 108),
    (1230, 100),
)


def _paint(room: Room) -> None:
    _damask(room)
    wainscot(room, 44)
    for x in (72, 1370):
        window(room, x, 120, 22, 110)
        curtains(room, x, 112, 36, 140, SAPPHIRE)
    for x in (240, 492, 1000, 1330):
        pillar(room.things, x, 44, room.ground, (*STONE[:2], *PEARL), 8)
    pelmet(room.things, 0, CEILING, room.width, SAPPHIRE)
    for number, (x, y, width) in sorted(zip(cycle(_HANGING), room.perches)):
        # The first few paintings hang close together, as a stair.
        height = 44 if number < 3 else min(width * 5 // 4, 104)
        room.things.put(_painting(width, height, number, room.clean), x - 1, y - 1)
        tread(room.vivid, x, y, width, GOLD)
    for number, (x, y) in enumerate(_CAMEOS):
        room.things.stand(cameo((lady, duck, king, champion)[number % 4]), x, y + 20)
    for x, y in ((270, 304), (400, 304), (1050, 304), (1120, 304), (612, 320)):
        _vase(room, x, y)
    carpet(room, SAPPHIRE)


def _damask(room: Room) -> None:
    room[~room.nothing()] = room.tones[2]
    across = abs(room.x % 32 - 16)
    down = abs(room.y % 44 - 22)
    room.darken((abs(across / 16 + down / 22 - 1) < 0.04) & (room.y % 2 == 0))
    room.lighten((across + down * 0.6 < 3) | ((across == 4) & (down < 2)))


def _painting(width: int, height: int, number: int, clean: bool) -> Canvas:
    canvas = Canvas(width + 2, height + 2)
    slab(canvas, (1, 1, width, height), GOLD)
    panel(canvas, (4, 4, width - 6, height - 6), GOLD)
    rivets(canvas, [(x, y) for x in (2, width - 2) for y in range(6, height, 5)], GOLD)
    picture = _SUBJECTS[number](width - 10, height - 11)
    if not clean and number % 3 == 1:
        for x in (0, 7, 14):
            picture[
                picture.limb(
                    [
                        (width * 0.5 + x, 4, 0.3),
                        (width * 0.3 + x, height / 2, 1.5),
                        (x + 4, height - 16, 0.3),
                    ]
                )
            ] = INK[0]
    canvas.put(picture, 6, 7)
    return canvas


def _vase(room: Room, x: int, floor: int) -> None:
    things = room.things
    things.stand(turned(STEEL, (0, 9), (4, 6), (24, 6), (30, 10), smooth=False), x, floor + 1)
    vase = turned(WATER, (0, 5), (4, 3), (12, 9), (22, 4))
    if room.clean:
        foliage(things, [(x, floor - 58, 10)], LEAF, x)
        for left, top in around(x - 1, floor - 61, 6, 5):
            things.put(grid(".4. 4d3 .2."), left, top)
    things.stand(vase, x, floor - 30)


DESIGN = Design(DAMASK, _paint)
