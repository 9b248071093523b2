"""When to leap for a fish, and where it will be by then."""

from collections.abc import Iterator

from soapknights.autopilot.bench import Bench
from soapknights.world.arcs import Arc
from soapknights.world.geometry import Point
from soapknights.world.knight import tuning

_SHARES = (0.5, 0.3, 0.7, 0.15)  # of its flight at which to meet it, the easiest first
_FALLS = (24, 36, 48, 62, 76, 88)  # ticks that he might stay in the air after a bounce
_LONGEST_FALL, _LAST_DROP = 48, 18  # of those without a hover, and at the end of one
_SHORTEST_JUMP = 26  # ticks, until he is coming down
_BLADE = 8  # how far over its back his feet may be


def meetings(bench: Bench, arc: Arc) -> Iterator[tuple[Point, int]]:
    """Where to steer his feet, and how long to stand, or to hover, first."""
    knight, tick = bench.knight, bench.tick
    if not knight.on_ground:
        for fall in _FALLS:
            if arc.aloft(tick + fall):
                yield _over(arc, tick + fall), fall - _LAST_DROP if fall > _LONGEST_FALL else 0
        return
    waits: dict[Point, int] = {}
    for share in _SHARES:
        for beat in (0, arc.beat):
            then = arc.first + beat + round(share * arc.flight)
            goal = _over(arc, then)
            leap = max(round(abs(goal[0] - knight.box.centerx) / tuning.RUN_SPEED), _SHORTEST_JUMP)
            waits[goal] = min((then - leap - tick) % arc.period, waits.get(goal, arc.period))
    yield from waits.items()


def is_bitten(bench: Bench) -> bool:
    knight, tick = bench.knight, bench.tick
    near = knight.box.inflate(2, 2)  # An arc's sweep is rounded.
    return not knight.darting and any(
        arc.biting and arc.aloft(tick) and knight.box.colliderect(arc.box(tick))
        for arc in bench.course.arcs.values()
        if near.colliderect(arc.sweep)
    )


def _over(arc: Arc, tick: int) -> Point:
    x, y = arc.box(tick).midtop
    return x, y - _BLADE
