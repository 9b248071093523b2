"""A route, seen as a person sees it: a run-up and a leap, from one footing to the next."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat

from pygame import Rect

from soapknights.autopilot.bench import Bench
from soapknights.autopilot.chart import Chart, Ledge, cell_at
from soapknights.autopilot.errands import Route
from soapknights.autopilot.manoeuvres import LONGEST, Manoeuvre, Move, Start, press
from soapknights.autopilot.pistons import is_all_but_crushed
from soapknights.autopilot.rehearsal import Rehearsal, rehearse
from soapknights.rating.hands import Blind, touch_toys
from soapknights.world.controls import IDLE, Controls
from soapknights.world.geometry import Point, sign
from soapknights.world.terrain import TILE
from soapknights.world.tuning import SCREEN

Crossing = tuple[Hashable, Hashable]  # from one footing to another
_ON_FOOT = (Start.WALK, Start.PEER, Start.SLIDE)
_MOMENT = 12  # ticks between the times that he considers for a leap to or from a platform
_LOST_HEIGHT = 6  # pixels by which a dive may fall short of the one that was planned
_RESUMPTIONS = 4
_SKID = 10  # pixels that he allows for stopping


def footing(bench: Bench, chart: Chart) -> Hashable:
    """What he is on. Two places are the same if he can walk from one to the other."""
    knight, course = bench.knight, bench.course
    if knight.riding is not None:
        return "riding", knight.riding
    if knight.afloat is not None:
        return "afloat", knight.afloat
    if knight.darting:
        water = knight.box.inflate(0, 2 * TILE).collidedict(course.waters, True)
        return "diving" if knight.submerged else "thrown", water and water[0]
    if not knight.on_ground:
        near = knight.box.inflate(2 * TILE, 4 * TILE)
        springs = course.steams | course.bubbles_at(bench.tick)
        if not knight.supported and (bubble := near.collidedict(springs, True)):
            return "bouncing", bubble[0]
        return ("hanging", knight.line) if knight.supported else "falling"
    box = knight.box
    for x in (box.centerx, box.left, box.right - 1):
        if ledge := chart.ledge_at.get(cell_at((x, box.bottom))):
            return ledge
    if frost := box.move(0, 1).collidedict(course.frosts, True):
        return "on ice of his own", frost[0]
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
    at: Point  # his feet, as he takes off
    along: int  # the same across his footing, which may move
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
    def works_a_toy(self) -> bool:
        return not isinstance(self.move, Manoeuvre)

    @property
    def key(self) -> Hashable:
        """The same for all leaps that do the same job."""
        return (self.origin, self.at[0] // SCREEN[0], "toy") if self.works_a_toy else self.crossing

    @property
    def needed(self) -> bool:
        """A hop along one ledge is only for speed."""
        hop = isinstance(self.origin, Ledge) and self.origin == self.crossing[1]
        return self.planned.touched or not hop

    @property
    def on_firm_ground(self) -> bool:
        knights = self.start.knight, self.planned.bench.knight
        return all(knight.on_ground and knight.riding is None for knight in knights)

    @property
    def repeatable(self) -> bool:
        """Whether he could come back and make the same leap."""
        plain = self.timed and self.needed and not (self.start.pliable or self.planned.touched)
        return plain and self.start.knight.on_ground

    def again(self, start: Bench) -> "Leap | None":
        """From elsewhere on the same footing; None if he cannot simply run to its take-off."""
        bench = start.copy()
        knight, run_up = bench.knight, list[Controls]()
        riding = {knight.riding, self.planned.bench.knight.riding}
        tracks = [track for number, track in bench.course.tracks.items() if number in riding]
        way, short = sign(self.along - _along(bench)), _SKID if tracks else 0
        while knight.on_ground and (self.along - _along(bench)) * way > short:
            run_up.append(press(way))
            bench.step(press(way), [])
            if not (knight.on_ground and knight.vx) or len(run_up) > 4 * LONGEST:
                return None
            if is_all_but_crushed(bench):
                return None
        # For a platform he waits, a lap at most.
        for _ in range(0, max((track.period for track in tracks), default=1), _MOMENT):
            if footing(bench, self.chart) != self.origin:
                break
            result = rehearse(self.move, bench, self.prizes, wary=True)
            if self.made(result) and not result.bitten:
                return replace(self, start=start, run_up=run_up, planned=result)
            run_up += [IDLE] * _MOMENT
            bench = rehearse(Blind([IDLE] * _MOMENT), bench, []).bench
        return None

    def made(self, result: Rehearsal) -> bool:
        """Whether another way of doing it has done as well."""
        planned = self.planned
        if result.failed or result.hurt or (planned.touched and not result.touched):
            return False
        meant = planned.bench.knight
        if meant.submerged and result.bench.knight.spring < meant.spring - _LOST_HEIGHT:
            return False
        if (ours := result.bounce) and (theirs := planned.bounce):
            return ours.bubble == theirs.bubble and ours.slashed >= theirs.slashed
        return footing(result.bench, self.chart) == self.crossing[1]

    def recoveries(self, bench: Bench, resourceful: bool = True) -> Iterator[Rehearsal]:
        """From mid-air, ways to steer for the landing, the plainest first."""
        move = self.move if isinstance(self.move, Manoeuvre) else Manoeuvre(Start.AIRBORNE)
        goal = self.planned.bench.knight.feet
        steer = replace(move, start=Start.AIRBORNE, goal=goal, way=0, detour=0, wash=False)
        ways = [(steer, True), (replace(steer, goal=move.goal or goal), False)]
        for each, high in ways + [(replace(steer, hover=not move.hover), True)] * resourceful:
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
            yield Leap(
                start, run_up, move, result, origin, bench.knight.feet, _along(bench), chart, prizes
            )
            start, run_up = result.bench, []
        bench = result.bench


def resumed(way: Sequence[Leap], start: Bench) -> list[Leap] | None:
    """The rest of a way, from the latest of its leaps after which all still works."""
    here = footing(start, way[0].chart)
    firsts = [number for number in reversed(range(len(way))) if way[number].origin == here]
    return next(filter(None, (_again(way[first:], start) for first in firsts[:_RESUMPTIONS])), None)


def _again(way: Sequence[Leap], start: Bench) -> list[Leap] | None:
    rest: list[Leap] = []
    for meant in way:
        leap = meant.again(start) if footing(start, meant.chart) == meant.origin else None
        if leap is None or (meant.works_a_toy and not _leaves_toys_as(meant, leap)):
            return None
        rest.append(leap)
        start = leap.planned.bench
    return rest


def _leaves_toys_as(meant: Leap, leap: Leap) -> bool:
    return leap.planned.bench.stance == meant.planned.bench.stance


def _along(bench: Bench) -> int:
    knight = bench.knight
    track = None if knight.riding is None else bench.course.tracks.get(knight.riding)
    return knight.feet[0] - (track.position(bench.tick)[0] if track else 0)
