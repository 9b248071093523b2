"""The lighthouse: storeys of 14 by 8 cells that stack, and a whole one for the distance."""

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.motion import swing
from assets.source.kit.palette import Ramp
from assets.source.kit.paths import path
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.settings.boilerworks.brushes import block, courses, drum, ledge, shade, turned
from assets.source.settings.harbour.brushes import heap, lit_window, rope, snow_on, spar
from assets.source.settings.harbour.moods import Port, tones

_SIZE = (224, 128)


def _bands(mood: Port) -> list[Ramp]:
    """Its white is lavender, so that the knight shows against it."""
    return tones("K3ssl 67rrP" if mood.clean else "t1233 tKKSS")


def _tower(canvas: Canvas, body: Mask, mood: Port, pitch: int) -> None:
    """A barber's spiral."""
    across = ((canvas.x - canvas.width / 2) / body.sum(1).max() * 2).clip(-1, 1)
    turn = (canvas.y + np.arcsin(across) * pitch / 4) // pitch % 2
    for number, ramp in enumerate(_bands(mood)):
        coat = Canvas(canvas.width, canvas.height)
        drum(coat, body, (*ramp[:3], ramp[3], ramp[4]), matt=True)
        if pitch > 30:
            courses(coat, body, ramp, 3 + number, size=8)
        canvas[grow(body) & (turn == number)] = coat.pixels


def storey(mood: Port, windows: str = "", door: bool = False) -> Canvas:
    canvas = Canvas(*_SIZE)
    _tower(canvas, canvas.rect(1, 0, 222, 128), mood, 64)
    for x, y in path(windows):
        stone_arch(canvas, x, y - 2, 9, y + 26, 5, mood.dressing[1:4], stones=5)
        lit_window(canvas, canvas.arch(x, y, 7, y + 24), mood)
        snow_on(canvas, block(canvas, (x - 14, y + 26, 29, 4), mood.dressing), mood, 2)
    if door:
        masonry(canvas, canvas.rect(1, 96, 222, 32), mood.dressing[1:4], 2, (20, 10), 1)
        snow_on(canvas, block(canvas, (1, 90, 222, 7), mood.dressing), mood)
        stone_arch(canvas, 112, 72, 20, 128, 8, mood.dressing[1:4])
        leaf = block(canvas, canvas.arch(112, 73, 19, 128), mood.paints[2])
        shade(canvas, leaf & (canvas.x % 7 == 0), mood.paints[2])
        lit_window(canvas, canvas.ellipse(112, 90, 5), mood)
        heap(canvas, canvas.ellipse(30, 132, 29, 18) | canvas.ellipse(196, 132, 27, 12), mood)
    return canvas


def inside(mood: Port, lived_in: bool) -> Canvas:
    """Cut open, with a stair that winds behind its newel."""
    canvas = storey(mood)
    room, dim = canvas.rect(16, 0, 192, 128), tones("KSTUV" if mood.clean else "t0123")[0]
    canvas[grow(room)] = dim[0]
    canvas[room] = np.array(dim)[[1, 2, 3, 2]][np.digitize(canvas.x, (30, 130, 190))]
    courses(canvas, room, dim, 5 + lived_in, size=8)
    flight = canvas.y + (canvas.x - 16) // 12 * 8 >= 120
    soffit = canvas.y + (canvas.x - 16) * 2 / 3
    canvas[room & flight & (soffit < 142)] = dim[1]
    canvas[room & (abs(soffit - 142) < 2)] = dim[0]
    canvas[room & ~flight & (soffit > 102) & ((soffit < 105) | (canvas.x % 12 == 9))] = dim[1]
    drum(canvas, (106, -1, 12, 130), mood.timber, matt=True)
    if lived_in:
        block(canvas, (34, 22, 44, 30), mood.timber)
        canvas[canvas.rect(37, 25, 38, 24)] = mood.sail[1]
        canvas[canvas.blob(path("40,28 56,27 52,36 64,44 42,46"))] = mood.paints[2][2]
        lit_window(canvas, canvas.ellipse(170, 88, 9), mood)
    else:
        lit_window(canvas, canvas.arch(56, 24, 7, 50), mood)
        spar(canvas, path("166,74,1 170,104,1 171,110,3 172,120,2"), mood.timber)
    return canvas


def top(mood: Port, phase: float) -> Canvas:
    """36 by 13 cells with its beams. The gallery, 16 cells long, is 2 rows above its foot."""
    canvas, x, y = Canvas(576, 208), 288, 104
    if mood.clean:
        reach = abs(canvas.x - x)
        spread = abs(canvas.y - y - (canvas.x - x) * swing(phase) * 0.06) / (reach * 0.17 + 12)
        fading = (canvas.y % 2 == 0) | (reach < 170 + canvas.y * 37 % 50)
        lit = fading & (reach < 286 - canvas.y * 53 % 60)
        canvas[lit & (spread < 1) & (canvas.y % 2 == 0)] = mood.glow[3]
        canvas[lit & (spread < 0.62)] = mood.glow[3]
        canvas[lit & (spread < 0.3)] = mood.glow[4]
    drum(
        canvas,
        turned(canvas, x - 0.5, ((178, 126), (188, 124), (204, 111), (208, 111))),
        mood.dressing,
        matt=True,
    )
    shade(canvas, canvas.rect(x - 120, 186, 240, 16) & (canvas.x % 16 < 7), mood.dressing)
    drum(canvas, (x - 62, 140, 124, 36), _bands(mood)[1], matt=True)
    panes = drum(canvas, (x - 54, 68, 108, 72), mood.glow if mood.clean else mood.glass, matt=True)
    lens = drum(canvas, canvas.ellipse(x, y, 24, 31), tones("bcdww" if mood.clean else "t1234")[0])
    canvas[lens & (canvas.y % 6 == 0)] = mood.metal[3]
    radius, flame = (12, mood.ledge[2]) if mood.clean else (3, mood.glow[1])
    canvas[canvas.ellipse(x, y, radius)] = flame
    canvas[panes & np.isin(abs(canvas.x - x) // 2, (15, 23, 26))] = mood.iron[1]
    dome = turned(
        canvas,
        x,
        ((4, 0), (12, 1), (15, 5), (20, 3), (24, 12), (34, 34), (48, 50), (62, 57), (68, 66)),
    )
    drum(canvas, dome, mood.paints[2])
    snow_on(canvas, dome & (canvas.y > 22), mood, 9)
    for post in range(x - 124, x + 125, 31):
        block(canvas, (post - 1, 158, 2, 18), mood.iron)
        line = rope(canvas, [(post, 160), (min(post + 31, x + 124), 160)], mood, 4)
        canvas[shift(line, 0, 1)] = mood.rope[1]
    return ledge(canvas, 16, 2, mood)


def beacon(mood: Port, height: int) -> Canvas:
    canvas = Canvas(height // 3, height)
    x, unit = canvas.width // 2, height / 24
    _tower(
        canvas, turned(canvas, x, ((6 * unit, 2 * unit), (height, 3.5 * unit))), mood, int(unit * 4)
    )
    lamp = drum(canvas, (x - 1.5 * unit, 3 * unit, 3 * unit + 1, 3 * unit), mood.glass)
    canvas[lamp & (canvas.x % 4 != 0) & mood.clean] = mood.glow[4]
    drum(
        canvas,
        turned(canvas, x, ((1, 0), (unit * 1.4, unit), (3 * unit, 2.2 * unit))),
        mood.paints[2],
    )
    block(canvas, (x - 3 * unit, 6 * unit, 6 * unit + 1, unit * 0.7), mood.iron)
    for y in (10, 15):
        canvas[canvas.arch(x, y * unit, unit / 3, (y + 1.5) * unit)] = mood.glow[2]
    return canvas
