"""The ways in which he might get from a spot to a point, by his reach alone."""

from collections.abc import Iterator
from dataclasses import replace

from soapknights.autopilot.bench import Bench
from soapknights.autopilot.chart import Chart, cell_at
from soapknights.autopilot.hatches import is_over_a_hatch
from soapknights.autopilot.manoeuvres import Manoeuvre, Start, Tricks
from soapknights.autopilot.reach import help_from_winds, hover_reach, peak, reach, slide_jump_reach
from soapknights.world.geometry import Point, sign
from soapknights.world.knight import tuning
from soapknights.world.terrain import SOLID, TILE

AWKWARD = 40  # ticks added to the guess for what a player would try second
SHOWY = 150  # the same for the hover and the bubble slash
Guess = tuple[Manoeuvre, float]  # and its ticks


class Leaping:
    def __init__(self, chart: Chart, tricks: Tricks, bench: Bench) -> None:
        self.chart, self.bench = chart, bench
        self.knight, self.course, self.tick = bench.knight, bench.course, bench.tick
        self.tailwind, updraft = help_from_winds(self.knight, self.course)
        self.peak = peak(self.knight) - updraft
        self.hovers, self.slides = Tricks.HOVER in tricks, Tricks.SLIDE in tricks
        self.slashes = Tricks.BUBBLE_SLASH in tricks
        self.hover_reach = hover_reach(self.knight) * self.hovers * self.tailwind
        self.edges = self._edges_near(2)

    def _reach(self, floor: int) -> float:
        return reach(self.knight, floor) * self.tailwind

    def _furthest(self, floor: int) -> float:
        knight = self.knight
        if self.slides and knight.on_ground and (long := slide_jump_reach(knight, floor)):
            return long * self.tailwind + 1.4 * self.hover_reach
        return self._reach(floor) + self.hover_reach

    def _toward(
        self, goal: Point, plain: bool = False, lenient: bool = False, low: bool = False
    ) -> Iterator[Guess]:
        """`plain` leaves out the tricks. `lenient` lets him jump though he could walk on."""
        knight, (x, y) = self.knight, self.knight.feet
        gap, way = abs(goal[0] - x), sign(goal[0] - x)
        if goal[1] < self.peak or gap > self._furthest(goal[1]):
            return
        ticks = max(gap / tuning.RUN_SPEED, 24) + 8
        if knight.on_ground and goal[1] >= y and not lenient:
            if goal[1] > y and not low:
                yield from self._downward(goal, ticks)
            if way not in self.edges:
                return
        if knight.line is not None and goal[1] > y and gap < self._reach(goal[1]) / 2:
            yield Manoeuvre(Start.DROP, goal), ticks - 8
        yield from self._leaps(goal, ticks, plain, low)

    def _leaps(self, goal: Point, ticks: float, plain: bool, low: bool) -> Iterator[Guess]:
        knight, (x, y) = self.knight, self.knight.feet
        gap, way, stride = abs(goal[0] - x), sign(goal[0] - x), self._reach(goal[1])
        if self.slides and knight.on_ground and not plain and (low or gap > stride - 2 * TILE):
            yield from self._long_jumps(goal, ticks)
        if low or gap > stride + self.hover_reach:
            return
        start = Start.JUMP if knight.supported else Start.AIRBORNE
        if gap <= stride:
            yield Manoeuvre(start, goal, way), ticks
        if self.hovers and gap > stride - 2 * TILE and not plain:
            yield Manoeuvre(start, goal, way, hover=True), ticks + SHOWY
        if goal[1] < y and gap < 4 * TILE and not plain:
            # Straight up first, or out and back, to get round the lip of the ledge.
            for out, detour in ((0, 12), (-1, 9), (1, 9)):
                yield Manoeuvre(start, goal, out, detour), ticks + AWKWARD

    def _long_jumps(self, goal: Point, ticks: float) -> Iterator[Guess]:
        dx, stride = goal[0] - self.knight.box.centerx, slide_jump_reach(self.knight, goal[1])
        if not (dx and stride):
            return
        if abs(dx) <= stride - 3 * TILE:
            yield Manoeuvre(Start.SLIDE_JUMP, goal, sign(dx)), ticks + AWKWARD / 2
        if sign(dx) in self.edges:
            long = Manoeuvre(Start.LONG_JUMP, goal, sign(dx))
            if abs(dx) <= stride:
                yield long, ticks + AWKWARD
            if self.hovers and abs(dx) > stride - 3 * TILE:
                yield replace(long, hover=True), ticks + SHOWY + AWKWARD

    def _downward(self, goal: Point, ticks: float) -> Iterator[Guess]:
        box = self.knight.box
        if abs(goal[0] - box.centerx) > self._reach(goal[1]) + self.hover_reach:
            return
        if SOLID not in self.course.terrain.floor(box.x, box.width, box.bottom):
            drop = Manoeuvre(Start.DROP, goal, tuck=is_over_a_hatch(self.bench))
            yield drop, ticks
            if self.hovers and drop.tuck:
                yield replace(drop, hover=True), ticks + SHOWY
        for way in self.edges:
            yield Manoeuvre(Start.STEP_OFF, goal, way), ticks - 8
            if self.hovers and abs(goal[0] - box.centerx) > 3 * TILE:
                yield Manoeuvre(Start.STEP_OFF, goal, way, hover=True), ticks + SHOWY
            if self._is_underfoot(goal, way):
                hook = Manoeuvre(Start.STEP_OFF, goal, way, hover=self.hovers, tuck=True)
                yield hook, ticks + SHOWY + AWKWARD

    def _is_underfoot(self, goal: Point, way: int) -> bool:
        """Whether he must turn back for it, once he has stepped off that way."""
        x, y = self.knight.feet
        return (goal[0] - x) * way <= TILE and goal[1] - y > 2 * TILE

    def _edges_near(self, tiles: int) -> list[int]:
        """The ways in which his footing soon ends. At a slide's speed, soon is further off."""
        knight = self.knight
        column, row = cell_at(knight.feet)
        ledge = self.chart.ledge_at.get((column, row))
        if ledge is None or knight.riding is not None or knight.afloat is not None:
            return [-1, 1]
        tiles *= 4 if knight.sliding else 1
        return [way for way in (-1, 1) if column + way * tiles not in ledge.columns]
