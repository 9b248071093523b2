"""The battlements: broken walls and turrets under the moon."""

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow, shift
from assets.source.kit.palette import BRASS, DARKER, FIRE, INK, PEARL
from assets.source.maps import TILE
from assets.source.settings.castle.architecture import recess, window
from assets.source.settings.castle.room import Design, Room
from assets.source.settings.castle.shapes import brickwork, plate, rod, slab, turned, wheel
from assets.source.settings.castle.tones import GRANITE, STEEL, VELVET, WOOD


def _paint(room: Room) -> None:
    for column, row, width in reversed(room.floor.tops):
        _parapet(room, column * TILE, row * TILE, width * TILE)
    _turret(room, 88, 150, 62)
    _turret(room, 792, 150, 30, roofed=False)
    _turret(room, 660, 130, 40)
    _turret(room, 1250, 210, 40)
    window(room, 88, 196, 12, 44)
    for x, y in ((660, 188), (792, 200), (1250, 250)):
        room.vivid[recess(room, x, y, 6, y + 24)] = BRASS[2] if room.clean else FIRE[1]
    for x, y in ((200, 336), (470, 336), (930, 320), (1090, 352)):
        slab(room.things, (x, y - 110, 2, 110), WOOD[1:])
    _ballista(room.things, 400, 336)


def _parapet(room: Room, left: int, floor: int, width: int) -> None:
    wall = room.rect(left, floor - 16, width, 17)
    for x in range(left, left + width - 15, 32):
        broken = not room.clean and room.rng.random() < 0.3
        wall |= room.polygon(
            [(x, floor), (x, floor - 30), (x + 19, floor - 30 + 12 * broken), (x + 19, floor)]
        )
    brickwork(room, wall, room.tones[1:4], (10, 7))
    room[wall & ~shift(wall, 1, 1)] = room.tones[3]
    room[grow(wall) & ~wall] = INK[0]


def _turret(room: Room, x: int, top: int, half: int, roofed: bool = True) -> None:
    shaft = room.rect(x - half, top, 2 * half, room.height) | room.rect(
        x - half - 6, top, 2 * half + 12, 22
    )
    brickwork(room, shaft, room.tones[1:4], (14, 8))
    room.lighten(shaft & ~shift(shaft, half // 3, 0))
    room.darken(shaft & ~shift(shaft, -half // 2, 0))
    room.darken(shaft & (abs(room.y - top - 25) < 5) & (room.x % 10 < 6))
    room[grow(shaft) & ~shaft] = INK[0]
    if roofed:
        cone = turned(VELVET, (0, 0.5), (half, half * 0.42), (half * 1.8, half + 12))
        cone.remap((cone.y + abs(cone.x % 8 - 4) // 2) % 7 == 0, DARKER)
        room.things.stand(cone, x, top + 3)


def _ballista(canvas: Canvas, x: int, floor: int) -> None:
    for foot in (-18, 18):
        plate(canvas, rod(canvas, (x, floor - 34), (x + foot, floor - 6), 2.5), WOOD)
    plate(canvas, rod(canvas, (x - 34, floor - 24), (x + 34, floor - 52), 3), WOOD)
    canvas[canvas.line([(x + 2, floor - 72), (x - 24, floor - 31), (x + 26, floor - 16)])] = PEARL[
        1
    ]
    plate(
        canvas,
        canvas.limb([(x + 2, floor - 72, 1), (x + 24, floor - 48, 3), (x + 26, floor - 16, 1)]),
        STEEL,
    )
    plate(
        canvas,
        canvas.polygon([(x + 34, floor - 59), (x + 50, floor - 60), (x + 39, floor - 48)]),
        STEEL[1:],
    )
    for foot in (-18, 18):
        wheel(canvas, x + foot, floor - 9, 8, WOOD)


DESIGN = Design(GRANITE, _paint)
