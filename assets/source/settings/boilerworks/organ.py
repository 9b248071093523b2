"""The works as one great organ: ranks of pipes that stack to any height, and their keyboards."""

from assets.source.kit.canvas import Canvas
from assets.source.kit.palette import INK, Ramp
from assets.source.kit.paths import path
from assets.source.settings.boilerworks.brushes import block, drum, rivets, smutted, turned
from assets.source.settings.boilerworks.landmarks import notes
from assets.source.settings.boilerworks.moods import Works
from assets.source.terrain.atlas import TILE

_RADIUS = 17
_KEY = 8  # pixels wide
_SHARPS = (1, 2, 4, 5, 6)  # the joints of an octave that have a black key over them
_RANK = (44, 26, 8, 26, 44)  # the rows at which its pipes begin


def organ_shaft(mood: Works) -> Canvas:
    """Three cells wide, as a hotplate is."""
    canvas = Canvas(3 * TILE, 4 * TILE)
    x = canvas.width // 2
    drum(canvas, (x - _RADIUS, 0, 2 * _RADIUS, canvas.height), mood.metal)
    band = drum(canvas, (x - _RADIUS - 1, 56, 2 * _RADIUS + 2, 5), mood.copper)
    rivets(canvas, band & (canvas.y == 58), mood.copper)
    return canvas


def organ_mouth(mood: Works) -> Canvas:
    """The top of a great pipe, which flares to carry whatever stands on it."""
    canvas = organ_shaft(mood)
    x = canvas.width // 2
    lip = turned(canvas, x, path("17,0 21,5 27,9 34,11 38,11"))
    block(canvas, lip, mood.copper)
    block(canvas, turned(canvas, x, path("44,11 47,10 51,5")), mood.copper)
    canvas[canvas.rect(x - 11, 38, 23, 6)] = INK[0]
    for ear in (x - 13, x + 12):
        block(canvas, (ear, 35, 2, 12), mood.metal)
    drum(canvas, turned(canvas, x, path("0,22 3,22 6,19 10,18")), mood.iron)
    return smutted(canvas, mood)


def organ_rank(mood: Works) -> Canvas:
    """Five small pipes on a wind chest."""
    canvas = Canvas(4 * TILE, 6 * TILE)
    for number, top in enumerate(_RANK):
        _small_pipe(canvas, 8 + 12 * number, top, mood.copper if number % 2 else mood.metal)
    drum(canvas, (2, 54, 61, 2), mood.iron, lying=True)
    chest = block(canvas, (1, 87, 62, 8), mood.iron)
    rivets(canvas, chest & (canvas.y == 90), mood.iron, 6)
    return smutted(canvas, mood)


def _small_pipe(canvas: Canvas, x: int, top: int, ramp: Ramp) -> None:
    mouth = 62 + top // 5
    drum(canvas, turned(canvas, x, path(f"{top},4 {mouth + 6},4 88,1")), ramp)
    drum(canvas, (x - 5, top, 11, 2), ramp)
    canvas[canvas.arch(x, mouth, 2, mouth + 5)] = INK[0]


def keyboard(mood: Works) -> Canvas:
    """Two octaves, to face a wall with. Its dark lid keeps it from passing for a ledge."""
    canvas = Canvas(14 * _KEY, 2 * TILE)
    block(canvas, (0, 1, canvas.width, 29), mood.iron)
    keys, joint = canvas.rect(0, 7, canvas.width, 19), (canvas.x + _KEY // 2) // _KEY % 7
    shadow, body, light = mood.linen if mood.clean else mood.dressing[1:4]
    canvas[keys] = light
    canvas[keys & ((canvas.y > 23) | (canvas.y < 9))] = body
    canvas[keys & (canvas.x % _KEY == 0)] = shadow
    for sharp in _SHARPS:
        black = keys & (joint == sharp) & ((canvas.x + 2) % _KEY < 5) & (canvas.y < 19)
        canvas[black] = INK[0]
        canvas[black & (canvas.x % _KEY == _KEY - 1) & (canvas.y < 17)] = mood.slate[2]
    canvas[canvas.rect(0, 6, canvas.width, 1)] = mood.brick[2]
    return canvas


def tune(mood: Works, phase: float) -> Canvas:
    """Notes that rise from a pipe, once it is washed."""
    canvas = Canvas(3 * TILE, 3 * TILE)
    if mood.clean:
        notes(canvas, "8,36 22,32 36,38", phase, 26)
    return canvas
