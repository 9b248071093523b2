"""The long gallery: the royal family, whose frames make a path along the wall."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.halls import pillar
from assets.source.kit.masks import shrink, wave
from assets.source.kit.palette import BRASS, CLEAR, INK, LEAF, MUD, PEARL, PINK, STONE, WATER
from assets.source.kit.plants import foliage
from assets.source.settings.castle.architecture import candles, curtains, pelmet, wainscot, window
from assets.source.settings.castle.finishing import carpet
from assets.source.settings.castle.room import CEILING, Design, Room
from assets.source.settings.castle.shapes import (
    around,
    panel,
    plate,
    rivets,
    slab,
    swell,
    tread,
    turned,
)
from assets.source.settings.castle.tones import (
    DAMASK,
    EMERALD,
    GOLD,
    IRON,
    RUBY,
    SAPPHIRE,
    STEEL,
    VELVET,
    WOOD,
    ramp_of,
)

_SKIN = ramp_of("UyYY")


def _paint(room: Room) -> None:
    _damask(room)
    wainscot(room, 44)
    for x in (72, 300, 1140, 1370):
        top = 196 if x in (300, 1140) else 120
        if top == 120:
            window(room, x, top, 22, 110)
            curtains(room, x, top - 8, 36, 140, SAPPHIRE)
    for x in (210, 460, 1000, 1310):
        pillar(room.things, x, 44, room.ground, (*STONE[:2], *PEARL), 8)
    pelmet(room.things, 0, CEILING, room.width, SAPPHIRE)
    for number, (x, y, width) in enumerate(room.perches):
        height = min(width * 5 // 4, 44 if x in (784, 848) else 104)
        room.things.put(_painting(width, height, number, room.clean), x - 1, y - 1)
        tread(room.vivid, x, y, width, GOLD)
    for number, (x, y) in enumerate(
        (
            (150, 230),
            (420, 236),
            (610, 230),
            (1060, 200),
            (950, 236),
            (1110, 220),
            (330, 100),
            (1200, 96),
        )
    ):
        room.things.stand(_cameo(number), x, y + 20)
    for x, y in ((262, 304), (380, 304), (1060, 304), (1210, 304), (620, 320)):
        _bust(room, x, y)
    candles(room, 240, 210, 460, 1000, 1310, 752)
    candles(room, 110, 500, 750, 1130, 130)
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
    picture = (
        _portrait(width - 10, height - 11, number)
        if number % 4 != 1
        else _view(width - 10, height - 11)
    )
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


def _view(width: int, height: int) -> Canvas:
    canvas = Canvas(width, height, WATER[2])
    canvas[canvas.ellipse(width * 0.7, height * 0.3, 5)] = BRASS[3]
    for level, colour in ((0.55, PEARL[0]), (0.7, LEAF[2]), (0.85, LEAF[1])):
        canvas[canvas.y > height * level + wave(canvas.x, colour, (37, 3))] = colour
    canvas.stand(
        grid("..2.. .221. 22211 .wls. .wks. .wls. .wls. .wls."), width * 0.3, height * 0.75
    )
    return canvas


def _portrait(width: int, height: int, number: int) -> Canvas:
    backing = (EMERALD, SAPPHIRE, IRON)[number % 3]
    canvas = Canvas(width, height, backing[0])
    x, y, size = width // 2, round(height * 0.46), min(width, height) * 0.22
    canvas[canvas.ellipse(x - 2, y, size * 2, size * 2.2)] = backing[1]
    hair = (WOOD, STEEL, RUBY, GOLD, STEEL)[number % 5]
    swell(
        canvas,
        canvas.ellipse(x, height + 2, size * 2, height - y - size * 0.7),
        (RUBY, VELVET, SAPPHIRE)[number % 3],
    )
    swell(canvas, canvas.ellipse(x, y + size * 0.2 * (number % 2), size * 1.25, size * 1.2), hair)
    for ball in np.linspace(-1, 1, 5):
        canvas.form(
            canvas.ellipse(x + ball * size, y + size * (1.3 - ball**2 * 0.25), size * 0.32),
            PEARL,
            puff=8,
        )
    canvas.form(canvas.ellipse(x, y + 1, size * 0.9, size), _SKIN, edge=MUD[1])
    if number % 2 == 0:
        beard = canvas.ellipse(x, y + size * 0.9, size * 0.75, size * 0.6)
        canvas.form(beard, hair, puff=20)
    for side in (-1, 1):
        canvas[canvas.rect(x + side * round(size * 0.4), y - 1, 1 + size // 12, 2 + size // 12)] = (
            INK[0]
        )
        canvas[canvas.ellipse(x + side * size * 0.6, y + size * 0.35, size * 0.14)] = PINK[2]
    canvas[canvas.rect(x - 1, y + size * 0.6, 3, 1)] = PINK[0]
    points = [(x + step * size * 0.27, y - size * (1.25 + step % 2 * 0.5)) for step in range(-3, 4)]
    plate(
        canvas,
        canvas.polygon(
            [(x - size * 0.7, y - size * 0.8), *points, (x + size * 0.7, y - size * 0.8)]
        ),
        GOLD[1:],
    )
    return canvas


def _cameo(number: int) -> Canvas:
    canvas = Canvas(35, 43)
    canvas.put(_portrait(31, 37, number + 2), 2, 3)
    oval = canvas.ellipse(17, 21, 15, 19)
    canvas[~oval] = CLEAR
    plate(canvas, oval & ~shrink(oval, 2), GOLD)
    return canvas


def _bust(room: Room, x: int, floor: int) -> None:
    things = room.things
    things.stand(turned(STEEL, (0, 9), (4, 6), (24, 6), (30, 10), smooth=False), x, floor + 1)
    vase = turned(SAPPHIRE[1:] + PEARL[2:], (0, 5), (4, 3), (12, 9), (22, 4))
    if room.clean:
        foliage(things, [(x, floor - 58, 10)], LEAF, x)
        for place in around(x - 1, floor - 61, 6, 5):
            things.put(grid(".4. 4d3 .2."), *place)
    things.stand(vase, x, floor - 30)


DESIGN = Design(DAMASK, "day", _paint)
