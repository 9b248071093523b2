"""When it is safe to go under a piston."""

import math

from soapknights.autopilot.bench import Bench
from soapknights.world.strokes import Stroke
from soapknights.world.terrain import TILE

MARGIN = 8  # ticks that he keeps in hand, as a player would need to
_MOMENT = 10  # ticks, which is as long as one wait


def moment_by(bench: Bench) -> int | None:
    """How far through their round the pistons beside him are, or None if there are none."""
    if not (near := _beside(bench, 3 * TILE)):
        return None
    return bench.tick % math.lcm(*(each.period for each in near)) // _MOMENT


def is_all_but_crushed(bench: Bench) -> bool:
    knight, tick = bench.knight, bench.tick
    return any(
        knight.box.top >= each.head(tick).bottom
        and knight.box.colliderect(each.head(tick).union(each.head(tick + MARGIN)))
        for each in _beside(bench, 0)
    )


def _beside(bench: Bench, margin: int) -> list[Stroke]:
    stamps = bench.course.stamps
    if not stamps:
        return []
    near = bench.knight.box.inflate(margin, 0).collidedictall(bench.course.sweeps, True)
    return [stamps[number] for number, _ in near if number in stamps and stamps[number].period > 1]
