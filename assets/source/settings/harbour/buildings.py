"""Sheds, houses, walls, and the staging that holds platforms up."""

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow, shift, wave
from assets.source.kit.paths import path
from assets.source.kit.stonework import masonry
from assets.source.settings.boilerworks.brushes import block, drum, ledge, shade
from assets.source.settings.harbour.brushes import (
    boards,
    greased,
    heap,
    lit_window,
    mesh,
    rope,
    snow_on,
    spar,
)
from assets.source.settings.harbour.moods import Port


def _door(canvas: Canvas, x: int, mood: Port, paint: int) -> None:
    foot = canvas.height
    block(canvas, (x - 9, foot - 28, 18, 28), mood.sail)
    door = block(canvas, (x - 6, foot - 25, 12, 25), mood.paints[paint - 1])
    shade(canvas, door & (canvas.x % 4 == 0), mood.paints[paint - 1])
    canvas.dot(x + 3, foot - 12, mood.metal[4])


def shed(mood: Port, cells: int, rows: int, paint: int, front: str) -> Canvas:
    """Its ridge can be stood on. `front` has `w` for each window and `d` for each door."""
    canvas = Canvas(cells * 16 + 16, rows * 16)
    eaves, ramp = 14 + rows * 2, mood.paints[paint]
    wall = block(canvas, (9, eaves, cells * 16 - 2, canvas.height), ramp)
    boards(canvas, wall, ramp, canvas.y, 5)
    for x in (9, canvas.width - 12):
        block(canvas, (x, eaves, 3, canvas.height), mood.sail)
    shade(canvas, wall & (canvas.y < eaves + 5), ramp)
    for number, opening in enumerate(front):
        x = 10 + (cells * 16 - 4) * (2 * number + 1) // (2 * len(front))
        for y in range(canvas.height - 26, eaves, -32):
            if opening == "d" and y == canvas.height - 26:
                _door(canvas, x, mood, paint)
            else:
                lit_window(canvas, canvas.rect(x - 4, y, 9, 11), mood)
    right = canvas.width - 1
    roof = canvas.polygon([(9, 1), (right - 9, 1), (right - 1, eaves), (1, eaves)])
    block(canvas, roof, mood.slate)
    boards(canvas, roof, mood.slate, canvas.y)
    lying = roof & (canvas.y < eaves * 0.66 + wave(canvas.x, cells, (27, 3), (11, 1.5)))
    canvas[lying] = mood.snow[0]
    canvas[lying & shift(lying, 0, -2) & (canvas.y > 5)] = mood.snow[1]
    heap(canvas, canvas.ellipse(13, canvas.height + 1, 13, 8), mood)
    return ledge(canvas, cells, rows, mood)


def gabled(mood: Port, width: int, height: int, paint: int) -> Canvas:
    """A merchant's house, gable on, at any size."""
    canvas, ramp = Canvas(width + 8, height), mood.paints[paint]
    x, large = canvas.width // 2, width > 40
    pitch = canvas.y - abs(canvas.x - x) * 1.15
    block(canvas, (x + width // 5, width // 10 + 2, width // 9 + 1, width // 2), mood.brick)
    wall = block(canvas, (abs(canvas.x - x) < width // 2) & (pitch > 4), ramp)
    if large:
        boards(canvas, wall, ramp, canvas.y, 5)
    thick = 4 + width // 12
    shade(canvas, wall & ((pitch < thick + 5) | (canvas.x > x + width * 0.38)), ramp)
    for y in range(int(width * 0.62) + 4, height - (40 if large else 6), 28 if large else 10):
        for across in (x - width // 4, x + width // 4):
            if large:
                lit_window(canvas, canvas.rect(across - 4, y, 9, 12), mood)
            else:
                lit = (across * 3 + y + paint + height) % 4
                canvas[canvas.rect(across - 1, y, 3, 4)] = mood.glow[2] if lit else mood.tar[1]
    if large:
        lit_window(canvas, canvas.ellipse(x, width * 0.42, 4), mood)
        _door(canvas, x, mood, paint)
    roof = (abs(canvas.x - x) < width // 2 + 3) & (pitch > 1) & (pitch < thick + 1)
    canvas[shift(roof, 0, 2)] = mood.tar[1]
    canvas[roof] = np.where(canvas.x <= x, mood.snow[2], mood.snow[1])
    return canvas


def boarded_wall(mood: Port, paint: int) -> Canvas:
    canvas, ramp = Canvas(64, 64), (*mood.paints, mood.tar)[paint]
    boards(canvas, canvas.y >= 0, (ramp[0], *ramp[:3]), canvas.y, 8)
    return canvas


def stone_wall(mood: Port, seed: int) -> Canvas:
    canvas = Canvas(96, 96)
    masonry(canvas, canvas.y >= 0, mood.dressing[mood.grimy :][:3], seed, (16, 8), 0.5)
    return canvas.cropped(16, 16, 64, 64)


def window(mood: Port, round_: bool = False) -> Canvas:
    canvas = Canvas(32, 32)
    lit_window(canvas, canvas.ellipse(16, 16, 6) if round_ else canvas.rect(10, 8, 13, 16), mood)
    for x in () if round_ else (2, 26):
        block(canvas, (x, 7, 5, 18), mood.paints[2])
    return canvas


def piles(mood: Port, cells: int) -> Canvas:
    canvas = Canvas(cells * 16, 32)
    for left in range(8, canvas.width - 16, 32):
        for top, foot in ((3, 28), (28, 3)):
            spar(canvas, [(left, top, 1), (left + 32, foot, 1)], mood.tar)
    for x in range(8, canvas.width, 32):
        drum(canvas, (x - 4, -1, 8, 34), mood.timber, matt=True)
        for y in (3, 6):
            drum(canvas, (x - 4, y, 8, 2), mood.sail, matt=True)
    return canvas


def strut(mood: Port, cells: int) -> Canvas:
    """Its wall is on the left."""
    size = cells * 16
    canvas = Canvas(size, size)
    spar(canvas, [(3, size - 7, cells * 0.6), (size - 6, 2, cells * 0.6)], mood.timber)
    block(canvas, (1, 0, 4, size - 1), mood.timber)
    return canvas


def beam(mood: Port) -> Canvas:
    canvas = Canvas(64, 16)
    canvas[canvas.rect(0, 0, 64, 10)] = mood.timber[0]
    boards(canvas, canvas.rect(0, 1, 64, 8), mood.timber, canvas.y - 1, 8)
    return canvas


def rail(mood: Port) -> Canvas:
    canvas = Canvas(64, 16)
    for x in (-16, 16, 48):
        line = rope(canvas, [(x, 4), (x + 32, 4)], mood, 5)
        canvas[shift(line, 0, -1)] = mood.rope[1]
    for x in (16, 48):
        snow_on(canvas, grow(drum(canvas, (x - 2, 2, 4, 14), mood.timber, matt=True)), mood, 2)
    return canvas


def crane(mood: Port) -> Canvas:
    canvas = Canvas(112, 128)
    for line in ("26,22 100,8", "26,22 4,126", "100,8 100,62", "100,62 90,80", "100,62 109,80"):
        rope(canvas, path(line), mood)
    spar(canvas, path("28,104,3 100,8,2"), mood.paints[1])
    spar(canvas, path("26,22,3 26,126,4"), mood.timber)
    block(canvas, canvas.ellipse(100, 56, 3, 5), mood.timber)
    load = canvas.form(canvas.ellipse(99, 86, 11, 10), mood.sail[:4], puff=20, edge=mood.tar[0])
    canvas[load & mesh(canvas)] = mood.rope[0]
    house = block(canvas, canvas.polygon(path("10,104 28,92 46,104 46,127 10,127")), mood.paints[0])
    boards(canvas, house, mood.paints[0], canvas.y, 5)
    snow_on(canvas, grow(house), mood, 4)
    lit_window(canvas, canvas.rect(24, 108, 9, 9), mood)
    return greased(canvas, mood)


def igloo(mood: Port) -> Canvas:
    canvas = Canvas(80, 44)
    dome = canvas.form(canvas.ellipse(38, 44, 35, 40), mood.ice[1:4], puff=60, edge=mood.ice[0])
    joints = (canvas.y % 8 == 3) | ((canvas.x + canvas.y // 8 * 6) % 14 == 0)
    shade(canvas, dome & joints, mood.ice)
    block(canvas, canvas.arch(54, 18, 15, 44), mood.ice)
    for radius, colour in ((10, mood.tar[1]), (8, mood.glow[1]), (5, mood.glow[3])):
        canvas[canvas.arch(54, 34 - radius, radius, 44)] = colour
    return canvas
