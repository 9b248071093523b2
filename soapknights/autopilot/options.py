"""Which manoeuvres are worth trying from a spot, and where each is meant to end."""

import math
from collections.abc import Hashable, Iterator, Set
from dataclasses import dataclass, replace

from pygame import Rect

from soapknights.autopilot.chart import Chart, Ledge, cell_at
from soapknights.autopilot.manoeuvres import Manoeuvre, Start
from soapknights.world.geometry import Point, sign
from soapknights.world.knight import tuning
from soapknights.world.knight.knight import Knight
from soapknights.world.terrain import SOLID, TILE
from soapknights.world.tuning import GRAVITY, MAX_FALL

_MOMENT = 10  # ticks; moving platforms are told apart no more finely
_DEEPEST = 20 * TILE
_AWKWARD = 40  # ticks added to the guess for what a player would try second
_SHOWY = 150  # the same for the hover and the bubble slash
_HOVER_REACH = tuning.HOVER_TICKS * tuning.RUN_SPEED


@dataclass(frozen=True)
class Option:
    manoeuvre: Manoeuvre
    end: Point
    ticks: float  # a guess
    place: Hashable = None  # not worth trying once this place has been reached
    boards: int | None = None  # the track that it is meant to land him on
    bounces: int | None = None  # or the bubble


class Options:
    def __init__(self, chart: Chart, tricks: bool) -> None:
        self.chart = chart
        self.course = chart.course
        self.tricks = tricks

    def place_of(self, knight: Knight, tick: int, boarded: Set[int]) -> Hashable:
        """What makes two moments the same, as far as getting anywhere goes.

        Timing matters only near a platform that he has yet to board.
        """
        around = knight.box.inflate(16 * TILE, 12 * TILE).collidedictall(self.course.sweeps, True)
        near = [number for number, _ in around if number not in boarded]
        if knight.riding is not None:
            track = self.course.tracks[knight.riding]
            # With another platform nearby, a few laps try it at different points of its own.
            moment = tick % (track.period * (3 if near else 1)) // _MOMENT
            return "riding", knight.riding, moment, (knight.box.x - track.position(tick)[0]) // TILE
        if knight.on_ground:
            cell = cell_at(knight.feet)
            return cell if cell in self.chart.ledge_at else ("teetering", cell, not knight.vx)
        moment = tick % self.course.tracks[near[0]].period // (4 * _MOMENT) if near else 0
        return "bouncing", knight.box.centerx // (2 * TILE), _peak(knight) // TILE, moment

    def from_spot(self, knight: Knight, tick: int, prizes: list[Rect]) -> Iterator[Option]:
        x, y = knight.feet
        if knight.on_ground:
            for way in (-1, 1):
                yield Option(Manoeuvre(Start.WALK, way=way), (x + way * TILE, y), 6)
            if knight.riding is not None:
                yield Option(Manoeuvre(Start.WALK, wait=_MOMENT - 6), (x, y), _MOMENT)
        window = Rect(x - 22 * TILE, _peak(knight), 44 * TILE, y - _peak(knight) + _DEEPEST)
        for number in window.collidelistall(self.chart.ledge_boxes):
            yield from self._to_ledge(knight, self.chart.ledges[number])
        for number, _ in window.collidedictall(self.course.bubbles, True):
            yield from self._to_bubble(knight, number)
        for number, _ in window.collidedictall(self.course.sweeps, True):
            if number != knight.riding:
                yield from self._to_platform(knight, tick, number)
        for prize in window.inflate(0, 4 * TILE).collideobjectsall(prizes):
            yield from self._toward(knight, (prize.centerx, prize.bottom + 20), None, lenient=True)
        yield from self._off_the_edge(knight)

    def _to_ledge(self, knight: Knight, ledge: Ledge) -> Iterator[Option]:
        x, y = knight.feet
        if knight.on_ground and self.chart.ledge_at.get(cell_at((x, y))) is ledge:
            return
        box = ledge.box
        nearest = max(box.left + 8, min(x, box.right - 8))
        reach = int(_reach(knight, box.y)) - TILE
        # The near end is surest, and the far ends keep him running.
        for goal_x in dict.fromkeys(
            max(box.left + 8, min(x + dx, box.right - 8)) for dx in (0, reach, -reach)
        ):
            goal = goal_x, box.y
            if goal_x == nearest:
                yield from self._toward(knight, goal, cell_at(goal))
            elif abs(goal_x - x) <= reach:
                yield from self._toward(knight, goal, cell_at(goal), plain=True)

    def _to_bubble(self, knight: Knight, number: int) -> Iterator[Option]:
        bubble = self.course.bubbles[number]
        goal = bubble.centerx, bubble.bottom + 12 if bubble.top < _peak(knight) else bubble.top
        for option in self._toward(knight, goal, None):
            yield Option(option.manoeuvre, bubble.midtop, option.ticks, bounces=number)
            if self.tricks:
                slash = replace(option.manoeuvre, slash=True)
                yield Option(slash, bubble.midtop, option.ticks + _SHOWY, bounces=number)

    def _to_platform(self, knight: Knight, tick: int, number: int) -> Iterator[Option]:
        """Wait until it will be in reach. He stands still for that, so only on firm ground."""
        track, (x, _) = self.course.tracks[number], knight.feet
        firm = knight.on_ground and knight.riding is None
        chances = []
        for wait in range(0, track.period if firm else 1, 2 * _MOMENT):
            left, top = track.position(tick + wait + 36)
            goal = max(left + 10, min(x, left + track.width - 10)), top
            if (
                top >= _peak(knight)
                and abs(goal[0] - x) <= _reach(knight, top) + _HOVER_REACH * self.tricks
            ):
                chances.append((abs(goal[0] - x) + abs(top - knight.box.bottom), wait, goal))
        easy = [chance for chance in chances if chance[0] < 5 * TILE]
        # Once aboard from a ledge, boarding from it again is no use. From another ledge it may be.
        ledge = self.chart.ledge_at.get(cell_at(knight.feet)) if firm else None
        for _, wait, goal in dict.fromkeys(easy[:2] + sorted(chances)[:2]):
            for option in self._toward(knight, goal, ledge and (ledge, number)):
                yield replace(
                    option,
                    manoeuvre=replace(option.manoeuvre, wait=wait),
                    boards=number,
                    ticks=option.ticks + wait,
                )

    def _toward(
        self,
        knight: Knight,
        goal: Point,
        place: Hashable,
        plain: bool = False,
        lenient: bool = False,
    ) -> Iterator[Option]:
        x, y = knight.feet
        gap, way = abs(goal[0] - x), sign(goal[0] - x)
        reach = _reach(knight, goal[1])
        if goal[1] < _peak(knight) or gap > reach + _HOVER_REACH * self.tricks:
            return
        ticks = max(gap / tuning.RUN_SPEED, 24) + 8
        start = Start.JUMP if knight.on_ground else Start.AIRBORNE
        edges = self._edges_near(knight)
        if knight.on_ground and goal[1] >= y and not lenient:
            if goal[1] > y:
                yield from self._downward(knight, goal, place, ticks, edges)
            if way not in edges:
                return
        if gap <= reach:
            yield Option(Manoeuvre(start, goal, way), goal, ticks, place)
        if self.tricks and gap > reach - 2 * TILE and not plain:
            yield Option(Manoeuvre(start, goal, way, hover=True), goal, ticks + _SHOWY, place)
        if goal[1] < y and gap < 4 * TILE and not plain:
            # Straight up first, or out and back, to get round the lip of the ledge.
            for out, detour in ((0, 12), (-1, 9), (1, 9)):
                yield Option(Manoeuvre(start, goal, out, detour), goal, ticks + _AWKWARD, place)

    def _downward(
        self, knight: Knight, goal: Point, place: Hashable, ticks: float, edges: list[int]
    ) -> Iterator[Option]:
        box = knight.box
        if SOLID not in self.course.terrain.floor(box.x, box.width, box.bottom):
            yield Option(Manoeuvre(Start.DROP, goal), goal, ticks, place)
        for way in edges:
            yield Option(Manoeuvre(Start.STEP_OFF, goal, way), goal, ticks - 8, place)
            if self.tricks and abs(goal[0] - box.centerx) > 3 * TILE:
                yield Option(
                    Manoeuvre(Start.STEP_OFF, goal, way, hover=True), goal, ticks + _SHOWY, place
                )

    def _off_the_edge(self, knight: Knight) -> Iterator[Option]:
        """Leaps with nothing in view: down deep shafts and narrow ones, or through mud."""
        x, y = knight.feet
        box = knight.box
        if knight.riding is not None:
            return
        if not knight.on_ground:
            for way in (-1, 1):
                yield Option(Manoeuvre(Start.AIRBORNE, way=way), (x, y), 3 * _AWKWARD)
            return
        if SOLID not in self.course.terrain.floor(box.x, box.width, box.bottom):
            yield Option(Manoeuvre(Start.DROP), (x, y + TILE), _AWKWARD)
        for way in self._edges_near(knight, 1):
            beyond = (x // TILE + way) * TILE + TILE // 2, y + TILE
            yield Option(Manoeuvre(Start.PEER, way=way), (x, y), _AWKWARD)
            yield Option(Manoeuvre(Start.JUMP, beyond, 0), beyond, 2 * _AWKWARD)
            yield Option(Manoeuvre(Start.JUMP, way=way), (x, y), 3 * _AWKWARD)

    def _edges_near(self, knight: Knight, tiles: int = 2) -> list[int]:
        """The ways in which his footing soon ends."""
        column, row = cell_at(knight.feet)
        ledge = self.chart.ledge_at.get((column, row))
        if ledge is None or knight.riding is not None:
            return [-1, 1]
        return [way for way in (-1, 1) if column + way * tiles not in ledge.columns]


def _rise(knight: Knight) -> float:
    speed = tuning.JUMP_SPEED if knight.on_ground else max(-knight.vy, 0)
    return speed * speed / (2 * tuning.RISE_GRAVITY)


def _peak(knight: Knight) -> int:
    """The highest floor that he can get his feet onto from here."""
    return knight.box.bottom - int(_rise(knight)) - tuning.CORNER_NUDGE + 1


def _reach(knight: Knight, floor: int) -> float:
    """How far across he can get before he falls to a floor, with a little to spare."""
    rising = math.sqrt(2 * _rise(knight) / tuning.RISE_GRAVITY)
    drop = max(floor - _peak(knight), 0)
    falling = max(math.sqrt(2 * drop / GRAVITY), drop / MAX_FALL + 8 * (drop > 56))
    return (rising + falling + 4) * tuning.RUN_SPEED + TILE
