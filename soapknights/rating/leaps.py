"""A route, seen as a person sees it: a run-up and a leap, from one footing to the next."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat

from pygame import Rect

from soapknights.autopilot.bench import Bench
from soapknights.autopilot.chart import Chart, cell_at
from soapknights.autopilot.errands import Route
from soapknights.autopilot.manoeuvres import LONGEST, Manoeuvre, Move, Start, press
from soapknights.autopilot.rehearsal import Rehearsal, rehearse
from soapknights.rating.hands import touch_toys
from soapknights.world.controls import IDLE, Controls
from soapknights.world.geometry import Point, sign
from soapknights.world.terrain import TILE

Crossing = tuple[Hashable, Hashable]  # from one footing to another
_ON_FOOT = (Start.WALK, Start.PEER, Start.SLIDE)


def footing(bench: Bench, chart: Chart) -> Hashable:
    """What he is on. Two places are the same if he can walk from one to the other."""
    knight, course = bench.knight, bench.course
    if knight.riding is not None:
        return "riding", knight.riding
    if not knight.on_ground:
        near = knight.box.inflate(2 * TILE, 4 * TILE)
        if not knight.supported and (bubble := near.collidedict(course.bubbles, True)):
            return "bouncing", bubble[0]
        return "held" if knight.supported else "falling"
    box = knight.box
    for x in (box.centerx, box.left, box.right - 1):
        if ledge := chart.ledge_at.get(cell_at((x, box.bottom))):
            return ledge
    return "level with", box.bottom


@dataclass(frozen=True)
class Flying:
    """Played as it stands, with the last controls held, until he is down again."""

    controls: Sequence[Controls]
    ticks: int = LONGEST
    wait: int = 0

    def needs_toys(self, bench: Bench) -> bool:
        return touch_toys(self.controls, bench)

    def script(self, bench: Bench) -> Iterator[Controls]:
        aloft = False
        for tick, controls in enumerate(chain(self.controls, repeat(self.controls[-1]))):
            aloft |= not bench.knight.supported
            down = bench.knight.supported and (aloft or tick >= len(self.controls))
            if down or tick >= self.ticks:
                return
            yield controls


@dataclass(frozen=True)
class _Steering:
    manoeuvre: Manoeuvre
    high: bool  # he keeps jump held
    wait: int = 0

    def needs_toys(self, bench: Bench) -> bool:
        return self.manoeuvre.needs_toys(bench)

    def script(self, bench: Bench) -> Iterator[Controls]:
        for controls in self.manoeuvre.script(bench):
            yield replace(controls, jump=True) if self.high and bench.knight.jump_held else controls


@dataclass(frozen=True)
class Leap:
    start: Bench
    run_up: list[Controls]  # with any wait
    move: Move
    planned: Rehearsal
    origin: Hashable
    take_off: Point
    chart: Chart
    prizes: list[Rect]

    @property
    def crossing(self) -> Crossing:
        return self.origin, footing(self.planned.bench, self.chart)

    @property
    def timed(self) -> bool:
        """Working a toy is not, and nor is wading, which hurts however well it is done."""
        move = self.move
        if not isinstance(move, Manoeuvre) or self.planned.hurt:
            return False
        return move.start not in _ON_FOOT or self.origin != self.crossing[1]

    @property
    def repeatable(self) -> bool:
        """Whether it would be the same leap at any other time."""
        ends = self.start, self.planned.bench
        still = all(end.knight.on_ground and end.knight.riding is None for end in ends)
        return self.timed and still and not self.start.pliable and not self.planned.touched

    def again(self, start: Bench) -> "Leap | None":
        """From elsewhere on the same footing; None if he cannot simply run to its take-off."""
        bench = start.copy()
        run_up: list[Controls] = []
        (x, y), knight = self.take_off, bench.knight
        way = sign(x - knight.feet[0])
        while (x - knight.feet[0]) * way > 0:
            run_up.append(press(way))
            bench.step(press(way), [])
            if knight.feet[1] != y or not knight.vx or len(run_up) > 4 * LONGEST:
                return None
        made = self.made(rehearse(self.move, bench, self.prizes))
        return replace(self, start=start, run_up=run_up) if made else None

    def made(self, result: Rehearsal) -> bool:
        """Whether another way of doing it has done as well."""
        planned = self.planned
        if result.failed or result.hurt or (planned.touched and not result.touched):
            return False
        if (ours := result.bounce) and (theirs := planned.bounce):
            return ours.bubble == theirs.bubble and ours.slashed >= theirs.slashed
        return footing(result.bench, self.chart) == self.crossing[1]

    def recoveries(self, bench: Bench) -> Iterator[Rehearsal]:
        """From mid-air, ways to steer for the landing, the plainest first."""
        move = self.move if isinstance(self.move, Manoeuvre) else Manoeuvre(Start.AIRBORNE)
        goal = self.planned.bench.knight.feet
        steer = Manoeuvre(Start.AIRBORNE, goal, hover=move.hover, slash=move.slash)
        for each, high in (
            (steer, True),
            (replace(steer, goal=move.goal or goal), False),
            (replace(steer, hover=not move.hover), True),
        ):
            yield rehearse(_Steering(each, high), bench, self.prizes)


def leaps_of(route: Route, start: Bench, chart: Chart, prizes: list[Rect]) -> Iterator[Leap]:
    """Each ends with a jump, a drop, the working of a toy, or the route's last step."""
    bench = start
    run_up: list[Controls] = []
    for leg in route.legs:
        move, result = leg.move, rehearse(leg.move, bench, prizes)
        origin = footing(bench, chart)
        on_foot = isinstance(move, Manoeuvre) and move.start in _ON_FOOT
        stays = footing(result.bench, chart) == origin and not result.hurt
        if on_foot and stays and leg is not route.legs[-1]:
            run_up = run_up + leg.controls
        else:
            if isinstance(move, Manoeuvre):
                run_up, move = run_up + [IDLE] * move.wait, replace(move, wait=0)
                result.controls = result.controls[leg.move.wait :]
            yield Leap(start, run_up, move, result, origin, bench.knight.feet, chart, prizes)
            start, run_up = result.bench, []
        bench = result.bench
