"""What came of moves in earlier searches, so that a later one need not try them all again."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from pygame import Rect

from soapknights.autopilot.bench import Bench
from soapknights.autopilot.chart import cell_at
from soapknights.autopilot.manoeuvres import Manoeuvre
from soapknights.autopilot.options import Option
from soapknights.autopilot.rehearsal import Rehearsal
from soapknights.world.terrain import TILE, Cell


@dataclass(frozen=True)
class Lesson:
    """Only a hint: the same move from a pixel further on may end otherwise."""

    place: Hashable  # that it led to, or None if it failed
    cell: Cell
    price: float
    path: Rect  # all that he passed through


def topic(place: Hashable, bench: Bench, option: Option) -> Hashable:
    """What is the same about two tries at a move."""
    move = option.move
    plain = replace(move, goal=None) if isinstance(move, Manoeuvre) else move
    return place, round(bench.knight.vx / 2), plain, cell_at(option.end)


def is_lasting(start: Bench, option: Option, result: Rehearsal) -> bool:
    """Whether it would have come to the same at any other moment."""
    if (
        option.timed
        or option.boards is not None
        or any((result.bitten, result.mistimed, result.gusty))
    ):
        return False
    course, path = start.course, result.path.inflate(TILE, TILE)
    moving = any(course.tracks[n].period > 1 for n, _ in path.collidedictall(course.sweeps, True))
    return not (moving or start.busy)
