"""Cottages, mills, bridges, and the small life about them."""

import math

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.motion import looped, toward
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    GRIME,
    INK,
    MUD,
    OCHRE,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
    Ramp,
)
from assets.source.kit.paths import Place, path
from assets.source.river.stretch import FRAMES, PANE, Stretch

_SHEEP = (
    ".wwww... wwwwwlKK wwwwllKK .llll... .K..K...",
    ".wwww... wwwwwl.. wwwwllKK .llll.KK .K..K...",
)
_BOAT = """
    .....n...... .....nw..... ....wnww.... ...wwnwwl... ...wwn332l.. ..wwwn3322.. .wwwlnwwwll.
    .....n...... qqqqqqqqqqpp .ppppppooon. ..oooonnnn..
"""
_DUCK = "...cc. ...ckR cdccc. .bbb.."


def cottage(width: int, storeys: int, roof: Ramp, gabled: bool = False) -> Canvas:
    """Half-timbered. A gabled one turns its end to us."""
    eave = 12
    canvas = Canvas(width + 6, eave + storeys * 6 + 3)
    left, right, middle = 3, width + 2, width // 2 + 3
    wall = canvas.rect(left, eave, width, storeys * 6 + 2)
    canvas[wall] = BRASS[3]
    canvas[wall & (canvas.x > right - 3)] = STONE[4]
    canvas[wall & ((canvas.x == left) | (canvas.x == right) | (canvas.y % 6 == 0))] = MUD[2]
    canvas[canvas.rect(left, canvas.height - 3, width, 2)] = STONE[3]
    for y in range(eave + 2, eave + storeys * 6, 6):
        for x in range(left + 2, right - 2, 5):
            canvas[canvas.rect(x, y, 2, 3)] = PANE
    canvas[canvas.rect(left + 6, canvas.height - 6, 3, 5)] = MUD[1]
    if gabled:
        ends = [(right + 2, eave), (right + 2, 7), (middle, 1), (left - 2, 7), (left - 2, eave)]
        slates = canvas.polygon([*ends, (middle, 6)])
        canvas[canvas.polygon([(left, eave - 1), (middle, 6), (right, eave - 1)])] = BRASS[3]
        canvas[canvas.rect(middle - 1, 9, 2, 2)] = PANE
        canvas[slates] = roof[2]
        canvas[slates & (canvas.x > middle)] = roof[1]
        canvas[slates & ~shift(slates, 0, -1)] = roof[0]
    else:
        slates = canvas.polygon(
            [(left - 2, eave), (left + 1, 4), (right - 1, 4), (right + 2, eave)]
        )
        canvas[slates] = roof[1]
        canvas[slates & (canvas.y % 3 == 0) & ((canvas.x + canvas.y // 3 * 2) % 4 < 2)] = roof[2]
        canvas.remap(shift(slates, 0, 1) & ~slates, DARKER)
        canvas[slates & ~(shift(slates, 0, 1) & shift(slates, 1, 0))] = roof[2]
        canvas[slates & ~(shift(slates, 0, -1) & shift(slates, -1, 0))] = roof[0]
        canvas.put(grid("XXV VVU VVU VVU VVU"), right - 5, 1)
    return canvas.outline(INK[1])


def thatch(canvas: Canvas, roof: Mask, course: int = 5) -> None:
    """Combed straw in ragged courses, under a bound ridge."""
    canvas.remap(shift(roof, 0, 2) & ~roof, DARKER)
    canvas[roof] = OCHRE[5]
    canvas[roof & ~shift(roof, -4, 0)] = OCHRE[4]
    layer = (canvas.y + canvas.x // 5 % 2) % course
    canvas.remap(roof & (layer >= course - 2 + canvas.x % 2) & (canvas.x % 7 < 5), DARKER)
    canvas[roof & ~shift(roof, 0, 3) & (canvas.x % 4 < 2)] = OCHRE[3]
    canvas[roof & ~shift(roof, 0, 2)] = OCHRE[4]
    canvas[roof & ~(shift(roof, 0, 1) & shift(roof, 1, 0))] = BRASS[3]
    canvas[roof & ~shift(roof, 0, -1)] = MUD[2]


def smoke(stretch: Stretch, x: float, y: float) -> None:
    tones = GRIME[1:3] if stretch.grimy else PEARL[1:]

    def rise(canvas: Canvas, phase: float) -> None:
        for puff in range(3):
            age = (puff + phase) / 3
            radius = 0.6 + 2.2 * math.sin(age**1.4 * math.pi)
            ball = canvas.ellipse(x + age**2 * 9, y - age * 17, radius)
            canvas[ball] = tones[0]
            canvas[ball & shift(ball, -1, -1)] = tones[1]

    stretch.flying.append(rise)


def windmill(turning: bool) -> list[Canvas]:
    def draw(phase: float) -> Canvas:
        canvas = Canvas(41, 46)
        canvas.form(canvas.polygon(path("15,21 25,21 28,44 12,44")), (STONE[3], *PEARL[1:]))
        canvas.form(canvas.ellipse(20, 21, 7, 8) & (canvas.y < 23), PINK[:3])
        canvas[canvas.arch(20, 38, 2, 45)] = MUD[1]
        canvas[canvas.rect(19, 29, 2, 3)] = PANE
        canvas.outline(INK[1])
        for arm in range(4):
            sail = Place(20, 20, (arm + phase) * 90 + 30)
            cloth = canvas.polygon(sail("5,0 18,0 18,4 6,3"))
            canvas[grow(cloth) & ~cloth] = STONE[1]
            canvas[cloth] = WHITE
            canvas[canvas.line(sail("0,0 18,0"))] = MUD[2]
        canvas[canvas.ellipse(20, 20, 1)] = BRASS[2]
        return canvas

    return looped(draw, FRAMES if turning else 1)


def water_wheel() -> list[Canvas]:
    def draw(phase: float) -> Canvas:
        canvas = Canvas(21, 19)
        canvas[canvas.ellipse(10, 10, 9)] = MUD[1]
        for spoke in range(8):
            canvas[canvas.line([(10, 10), toward((10, 10), (spoke - phase) * 45, 9)])] = MUD[4]
        canvas[canvas.ellipse(10, 10, 7) & ~canvas.ellipse(10, 10, 5.6)] = MUD[3]
        canvas[canvas.ellipse(10, 10, 1)] = PEARL[1]
        return canvas.outline(MUD[0])

    return looped(draw, FRAMES)


def bridge(width: int, length: int) -> Canvas:
    """Planks between rails. It runs the longer way."""
    canvas = Canvas(width, length)
    along, across = (canvas.y, canvas.x) if length > width else (canvas.x, canvas.y)
    canvas[along >= 0] = MUD[4]
    canvas[along % 3 == 2] = MUD[3]
    rails = (across < 2) | (across >= min(width, length) - 2)
    canvas[rails] = MUD[2]
    canvas[rails & (along % 6 < 2)] = BRASS[3]
    return canvas.outlined(MUD[1])


def washing() -> list[Canvas]:
    def draw(phase: float) -> Canvas:
        canvas = Canvas(29, 12)
        canvas[canvas.rect(0, 0, 1, 12) | canvas.rect(28, 0, 1, 12)] = MUD[1]
        canvas[canvas.line(path("0,1 14,2 28,1"))] = MUD[1]
        for peg, colour in enumerate((WHITE, PINK[2], WATER[3], BRASS[2])):
            x, flap = 3 + peg * 6, 1 + math.sin((phase + peg / 3) * math.tau)
            hem = 8 - peg % 2
            canvas[canvas.polygon([(x, 2), (x + 3, 2), (x + 3 + flap, hem), (x + flap, hem)])] = (
                colour
            )
        return canvas

    return looped(draw, FRAMES)


def pennant(stretch: Stretch, x: float, foot: float) -> None:
    colour = GRIME[5] if stretch.grimy else BRASS[2]

    def fly(canvas: Canvas, phase: float) -> None:
        canvas[canvas.rect(x, foot - 9, 1, 9)] = INK[1]
        for out in range(9):
            ripple = math.sin(out / 1.6 - phase * math.tau) * min(out / 3, 1)
            top = foot - 8 + ripple + out / 6
            canvas[canvas.rect(x + 1 + out, top, 1, 4.4 - out / 2.6)] = colour

    stretch.flying.append(fly)


def sheep(number: int) -> list[Canvas]:
    frames = [grid(_SHEEP[(step + number) % 4 > 0]) for step in range(4)]
    return [frame.flipped() for frame in frames] if number % 2 else frames


def bobbing(picture: Canvas) -> list[Canvas]:
    return [picture.cropped(0, -dip, picture.width, picture.height) for dip in (0, 1)]


def boat() -> list[Canvas]:
    return bobbing(grid(_BOAT).outlined(WATER[0]))


def duckling() -> list[Canvas]:
    return bobbing(grid(_DUCK))
