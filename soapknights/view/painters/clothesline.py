"""A rope in short straight pieces, so that only those in view are drawn, and any can dip."""

from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import cos

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.painters import strips
from soapknights.view.painters.easel import Easel, Pluck, paint
from soapknights.world.geometry import Point
from soapknights.world.knight.knight import Knight
from soapknights.world.knight.tuning import HANG
from soapknights.world.lines import Line
from soapknights.world.terrain import TILE
from soapknights.world.toys.clothesline import Clothesline

_SAG = 3  # under his weight
_REACH = 9  # how far ahead of him he holds the hanger
_PIECE = 8  # as long as the rope's pattern
_BEND = 56  # how far to each side of him it gives
_TWANG, _TWANG_TICKS = 5, 36
_WAKE = 110  # how far behind him the washing flaps
_TALLEST_POLE = 7 * TILE
_WASHING = {4: 0, 6: 1, 15: 2, 23: 3, 31: 4, 33: 0, 40: 1}  # what hangs at which piece
_WASHING_REPEATS = 47


@paint.register
def _clothesline(clothesline: Clothesline, easel: Easel) -> Iterator[Blit]:
    sheet, line, view = images.sprites(clothesline.kind), clothesline.line, easel.view
    plucks = [each for each in easel.plucks if each.line == clothesline.number]
    plucks = [each for each in plucks if easel.tick - each.held < _TWANG_TICKS]
    joints = _joints(line)
    first = max(bisect(joints, (view.left - 2 * TILE,)) - 1, 0)
    shown = joints[first : bisect(joints, (view.right + 2 * TILE,)) + 1]
    for pluck in plucks:
        shown = [(x, y + _dip(line, pluck, x, easel.tick)) for x, y in shown]
    ends = line.points[0], line.points[-1]
    for x, y in ends:
        if ground := easel.ground_under((x, y), _TALLEST_POLE):
            yield from strips.down(sheet["pole"].frame(), x, y, ground, view)
    rope = sheet["rope"].frame()
    yield from (strips.between(rope, start, end) for start, end in pairwise(shown))
    for number, (x, y) in enumerate(shown, first):
        piece = _WASHING.get(number % _WASHING_REPEATS)
        if piece is not None and x < line.right - TILE:
            way = next((each.way for each in plucks if 0 < (each.x - x) * each.way < _WAKE), 0)
            clip = sheet[f"{'flap' if way else 'hang'}{piece}"]
            yield clip.frame(easel.tick + 5 * number, way < 0).at(x, y)
    yield from (sheet["knot"].frame().at(*end) for end in ends)
    for knight in easel.world.knights:
        if knight.line == clothesline.number:
            yield sheet["hanger"].frame(0, knight.facing < 0).at(*hook_of(knight))


def hook_of(knight: Knight) -> Point:
    """Where his hanger meets the rope, which is pulled there."""
    x, y = knight.feet
    return x + _REACH * knight.facing, y - HANG + _SAG


@lru_cache(maxsize=64)
def _joints(line: Line) -> list[Point]:
    return [(x, line.height(x)) for x in (*range(line.left, line.right, _PIECE), line.right)]


def _dip(line: Line, pluck: Pluck, x: int, tick: int) -> int:
    """It sags under him, and twangs when he catches it and when he lets go."""
    hanging = pluck.held == tick
    age, away = tick - (pluck.caught if hanging else pluck.held), abs(x - pluck.x)
    twang = _TWANG * max(1 - age / _TWANG_TICKS, 0) * cos(age * 0.8)
    if hanging:  # His hanger holds it still where he is.
        sag = pluck.y - line.height(pluck.x)
        dip = sag * max(1 - away / _BEND, 0) + twang * max(1 - abs(away / _BEND - 1), 0)
    else:
        dip = twang * max(1 - away / (2 * _BEND), 0)
    return round(dip * min((x - line.left) / TILE, (line.right - x) / TILE, 1))
