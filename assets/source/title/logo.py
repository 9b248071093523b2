"""The name. Each letter is a fat stroke, extruded, inflated, then given one wet glint."""

import math
from dataclasses import dataclass

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.lather import lather
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import Points, grow, shift, spline
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, INK, LIGHTER, PEARL, PINK, STONE, WATER, WHITE, Ramp
from assets.source.kit.paths import Place, path

_SIZE = 280, 150
_RING = " ".join(f"{0.5 + math.sin(0.6 * n) / 2},{0.5 - math.cos(0.6 * n) / 2}" for n in range(12))
# Strokes in a unit square. The first of each letter takes the glint.
_STROKES = {
    "S": (".92,.13 .55,0 .12,.14 .16,.4 .8,.58 .88,.85 .48,1 .04,.86",),
    "O": (_RING,),
    "A": ("0,1 .2,.4 .5,0", ".5,0 .8,.4 1,1", ".15,.74 .85,.74"),
    "P": (".05,0 .05,1", ".05,.02 .65,.02 1,.28 .68,.58 .05,.62"),
    "K": ("0,0 0,1", ".92,0 .55,.33 .05,.52", ".35,.45 .7,.72 1.05,1.08"),
    "N": ("0,1 0,0", "0,0 1,1", "1,1 1,0"),
    "G": (".9,.1 .5,0 .08,.22 .04,.72 .45,1 .92,.88", ".95,.9 .95,.58", ".95,.58 .62,.58"),
    "H": ("0,0 0,1", "1,0 1,1", "0,.52 1,.5"),
    "T": ("0,0 1,0", ".5,0 .5,1"),
}


@dataclass(frozen=True)
class _Word:
    letters: str
    boxes: str  # x, y, width, height and lean of each letter
    radius: float
    side: int
    ramp: Ramp
    cuts: tuple[float, ...]


_WORDS = (
    _Word(
        "SOAP",
        "42,32,32,42,-2 96,30,34,40,0 148,29,36,41,1 206,31,31,42,3",
        8.6,
        PINK[0],
        PINK,
        (-0.2, 0.36, 0.68),
    ),
    _Word(
        "KNGHTS",
        "24,97,21,27,-1 61,95,21,27,-1 120,93,23,27,0 159,94,20,27,0 194,95,24,27,1 232,97,20,27,1",
        5.2,
        WATER[0],
        WATER[1:],
        (0.02, 0.7),
    ),
)
_SUDS_BEHIND = (
    "-4,50,7 4,59,8 -2,70,9 11,69,5",
    "4,83,11 16,82,6 12,95,8 21,92,4 14,107,5 12,116,3 13,122,2",
)
_SUDS_ON_TOP = (
    "44,25,5 52,21,6 61,20,7 70,23,5 39,31,3 60,28,3 76,27,3",
    "158,24,4 166,19,6 174,23,4 176,30,2.5",
    "216,23,5 225,21,6 234,26,5 241,32,4 243,40,2.5",
)


def clip(x: int, y: int) -> Clip:
    """A long rest, then a gleam crosses the letters."""
    still = _logo()
    frames = [still]
    for front in range(80, 300, 46):
        frame = still.copy()
        distance = frame.x + frame.y // 2 - front
        band = (abs(distance) < 9) | (abs(distance + 16) < 3)
        frame.remap(band & frame.holds(*PINK[1:], *WATER[1:], *BRASS), LIGHTER)
        frames.append(frame)
    return Clip(frames, [260] + [4] * (len(frames) - 1), anchor=(-x, -y))


def _logo() -> Canvas:
    letters = Canvas(*_SIZE)
    for word in _WORDS:
        for letter, box in zip(word.letters, path(word.boxes), strict=True):
            _letter(letters, word, [_fitted(stroke, *box) for stroke in _STROKES[letter]])
    _sword(letters, Place(101, 101))
    canvas = Canvas(*_SIZE)
    for place in (Place(30, side=-1), Place(246)):
        for heap in _SUDS_BEHIND:
            lather(canvas, place(heap), STONE[1])
    backing = letters.painted | canvas.polygon(path("44,46 230,46 234,98 248,120 26,120 44,94"))
    backing = grow(backing | shift(backing, 1, 0) | shift(backing, -1, 0), 2)
    backing |= shift(backing, 0, 1) | shift(backing, 0, -1)
    canvas[grow(backing)] = INK[0]
    canvas[backing] = INK[1]
    canvas.put(letters)
    for heap in _SUDS_ON_TOP:
        lather(canvas, path(heap), STONE[0])
    sparkle(canvas, 99, 31, 6, WHITE)
    sparkle(canvas, 22, 95, 4, WHITE)
    return canvas


def _fitted(stroke: str, x: float, y: float, width: float, height: float, lean: float) -> Points:
    return [
        (x + across * width + (0.5 - down) * lean, y + down * height + (across - 0.5) * lean * 0.7)
        for across, down in path(stroke)
    ]


def _letter(canvas: Canvas, word: _Word, strokes: list[Points]) -> None:
    radius = word.radius
    face = canvas.nothing()
    for stroke in strokes:
        face |= canvas.limb([(x, y, radius) for x, y in stroke])
    solid = face | shift(face, 0, 2) | shift(face, 1, 4)
    canvas[grow(solid)] = INK[0]
    canvas[solid] = word.side
    canvas.form(face, word.ramp, word.cuts, puff=26)
    canvas[face & ~shift(face, -1, -1) & shift(face, 0, 4)] = word.ramp[-2]
    ridge = [(x - radius * 0.34, y - radius * 0.4) for x, y in spline(strokes[0], False, 12)]
    half = min(max(len(ridge) // 9, 2), 8)
    nearest = min(range(half, len(ridge) - half), key=lambda n: ridge[n][0] + ridge[n][1] * 1.1)
    taper = ((-half, 0.08), (0, 0.21), (half, 0.08))
    canvas[canvas.limb([(*ridge[nearest + n], radius * size) for n, size in taper]) & face] = WHITE


def _sword(canvas: Canvas, guard: Place) -> None:
    """It stands for the I."""
    blade = canvas.polygon(guard("-5,0 5,0 5,27 0,38 -5,27"))
    canvas[grow(blade)] = INK[0]
    canvas[blade] = PEARL[0]
    canvas[blade & (canvas.x <= guard.x)] = WHITE
    canvas[canvas.rect(guard.x, guard.y + 2, 2, 24)] = WATER[3]
    canvas.form(canvas.rect(guard.x - 2, guard.y - 14, 5, 12), PINK[:3], edge=INK[0])
    canvas.form(canvas.limb(guard("-10,0,2.4 0,-2,2.2 10,0,2.4")), BRASS, edge=INK[0])
    canvas.form(canvas.ellipse(*guard.point(0, -15), 3.6), BRASS, edge=INK[0])
    canvas.put(grid("hg gf"), *guard.point(0, -3))
