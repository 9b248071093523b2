"""What makes two moments the same, as far as getting anywhere goes."""

from collections.abc import Hashable, Iterator, Set

from pygame import Rect

from soapknights.autopilot.bench import Bench
from soapknights.autopilot.chart import Chart, cell_at
from soapknights.autopilot.diving import place_under
from soapknights.autopilot.hatches import is_over_a_hatch
from soapknights.autopilot.pistons import moment_by
from soapknights.autopilot.reach import peak
from soapknights.world.arcs import Arc
from soapknights.world.course import Course, stands_on
from soapknights.world.geometry import sign
from soapknights.world.knight.tuning import SMASH_SPEED
from soapknights.world.terrain import TILE, Cell

MOMENT = 10  # ticks; moving platforms are told apart no more finely


def place_of(bench: Bench, chart: Chart, boarded: Set[int]) -> Hashable:
    """Timing matters only by a piston, or near a platform that he has yet to board."""
    knight, course, tick = bench.knight, bench.course, bench.tick
    around = knight.box.inflate(16 * TILE, 12 * TILE).collidedictall(course.sweeps, True)
    near = [course.tracks[n].period for n, _ in around if n not in boarded]
    near = [period for period in near if period > 1]
    if knight.riding is not None:
        track = course.tracks[knight.riding]
        # With another platform nearby, a few laps try it at different points of its own.
        laps = 3 if near else 1
        moment = tick % ((track.period if track.period > 1 or not near else 200) * laps)
        along = (knight.box.x - track.position(tick)[0]) // TILE
        return "riding", knight.riding, moment // MOMENT, along
    cell = cell_at(knight.feet)
    if knight.submerged:
        return place_under(knight)
    if knight.line is not None:
        return "zipping", knight.line, cell[0] // 2, sign(knight.vx)
    if knight.on_ground:
        return _on_foot(bench, chart)
    moment = tick % near[0] // (4 * MOMENT) if near else 0
    beat = next((tick % arc.period // MOMENT for arc in arcs_near(knight.box, course)), 0)
    return "bouncing", cell[0] // 2, peak(knight) // TILE, moment, beat


def is_on_his_own_ice(bench: Bench) -> bool:
    box, course = bench.knight.box, bench.course
    return stands_on(box, course.brittle) and stands_on(box, course.planks)


def place_on_ice(cell: Cell) -> Hashable:
    return "on his own ice", cell[0] // 3, cell[1]


def arcs_near(area: Rect, course: Course) -> Iterator[Arc]:
    area = area.inflate(4 * TILE, 4 * TILE)
    return (arc for arc in course.arcs.values() if area.colliderect(arc.sweep))


def _on_foot(bench: Bench, chart: Chart) -> Hashable:
    knight, cell = bench.knight, cell_at(bench.knight.feet)
    if (moment := moment_by(bench)) is not None:
        return "by a piston", cell, moment, knight.sliding and knight.facing
    if knight.sliding:
        # Washed floor and water carry the speed of ice, and a slower slide must not stand for that.
        course = bench.course
        sped = course.is_icy(knight.box) or (bool(course.slicks) and abs(knight.vx) >= SMASH_SPEED)
        pace = int(knight.vx) * sped
        return "sliding", cell[0] // 2, cell[1], knight.facing, knight.chain, pace
    if is_on_his_own_ice(bench):
        return place_on_ice(cell)
    if knight.afloat is not None:
        return "afloat", cell[0] // 2, cell[1]
    if is_over_a_hatch(bench):
        return "over a hatch", cell
    return cell if cell in chart.ledge_at else ("teetering", cell, not knight.vx)
