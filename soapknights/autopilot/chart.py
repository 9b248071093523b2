"""A rough, tile-sized picture of a course. It steers the search."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby, islice

from pygame import Rect

from soapknights.world.course import Course
from soapknights.world.geometry import Point
from soapknights.world.terrain import AIR, SOLID, TILE, Cell, cells_in
from soapknights.world.thing import Toy

_SKY_ROWS = 9  # he can leave by the top of the map
_JUMP = (3, 4)  # rows up and columns across that a jump surely covers
_BOUNCE = (5, 5)
_LONG_FALL = 5 * TILE
_SWERVE = 3  # columns that he can steer in under a roof
_TICKS_ACROSS, _TICKS_UP, _TICKS_DOWN = 6, 7, 3
# Moves that look impossible stay in at a high price, since the chart may be wrong.
_TICKS_ACROSS_A_VOID, _TICKS_UP_A_VOID = 40, 150
FAR = 100_000_000

# To each open neighbour of a cell, across and down, with the ticks that coming from it would take.
Ways = tuple[tuple[int, int, int], ...]


@cache
def _ways(in_flight: bool, lifted: bool) -> Ways:
    across = _TICKS_ACROSS if in_flight else _TICKS_ACROSS_A_VOID
    up = _TICKS_UP if lifted else _TICKS_UP_A_VOID
    return (-1, 0, across), (1, 0, across), (0, -1, _TICKS_DOWN), (0, 1, up)


def cell_at(feet: Point) -> Cell:
    """The cell that someone standing there fills with their legs."""
    return feet[0] // TILE, (feet[1] - 1) // TILE


@dataclass(frozen=True)
class Ledge:
    """A run of cells that he can walk along."""

    row: int
    columns: range
    low: bool = False  # under a roof, so that he can only slide in

    @classmethod
    def on_top_of(cls, block: Rect) -> "Ledge":
        return cls(block.top // TILE - 1, range(block.left // TILE, block.right // TILE))

    @property
    def box(self) -> Rect:
        return Rect(self.columns.start * TILE, (self.row + 1) * TILE, len(self.columns) * TILE, 1)


class Chart:
    """It leaves out the blocks that he can move, and hopes for the best from every toy."""

    def __init__(self, course: Course, toys: Iterable[Toy] = ()) -> None:
        self.course = course
        self.terrain = terrain = course.fixed
        self.rows = range(-_SKY_ROWS, len(terrain.rows))
        self._mud = [*course.pools, *map(_lowest_row, course.plates.values())]
        self._rises: dict[Cell, int | None] = {}
        self._ways: dict[Cell, Ways] = {}
        # Where platforms and springs take him. Where ledges do is worked out only when it is asked.
        self._lift: set[Cell] = set()
        self._flight: set[Cell] = set()
        # These are as good as ledges.
        self._holds = [*course.jets, *(box for toy in toys for box in toy.footholds())]
        self._lifts = self._mark_lifts()

    def work_out_lifts(self, steps: int | None = None) -> bool:
        """Ahead of need, a little at a time. Returns whether it is done."""
        return len([*islice(self._lifts, steps)]) != steps

    def _mark_lifts(self) -> Iterator[None]:
        course = self.course
        for track in course.tracks.values():
            ticks = range(0, track.outing + 4, 4)
            tops = (Rect(track.position(tick), (track.width, 1)).move(0, -1) for tick in ticks)
            for cell in {cell for top in tops for cell in cells_in(top)}:
                self._mark_reach(cell, *_JUMP)
                yield
        for bubble in (*course.bubbles.values(), *(arc.sweep for arc in course.arcs.values())):
            for column, row in cells_in(bubble):
                self._mark_reach((column, row - 1), *_BOUNCE)
                yield

    @cached_property
    def ledges(self) -> list[Ledge]:
        return [*self._find_ledges(low=False), *self._find_ledges(low=True)]

    @cached_property
    def ledge_boxes(self) -> list[Rect]:
        return [ledge.box for ledge in self.ledges]

    @cached_property
    def ledge_at(self) -> dict[Cell, Ledge]:
        upright = (ledge for ledge in self.ledges if not ledge.low)
        return {(column, ledge.row): ledge for ledge in upright for column in ledge.columns}

    def is_open(self, cell: Cell) -> bool:
        return cell[1] in self.rows and self.terrain.cell(*cell) != SOLID

    def is_roofed(self, start: Point, goal: Point) -> bool:
        """Whether a long fall toward a goal would be caught short, with no opening near."""
        depth = goal[1] - start[1]
        return depth > _LONG_FALL and all(
            self.terrain.blocks(goal[0] + tiles * TILE, start[1], 1, depth - 2 * TILE)
            for tiles in range(-_SWERVE, _SWERVE + 1)
        )

    def ways_into(self, cell: Cell) -> Ways:
        if cell not in self._ways:
            self.work_out_lifts()
            column, row = cell
            lifted = cell in self._lift or self._rise(cell)
            ways = _ways(self._in_flight(cell), bool(lifted))
            open_ = [way for way in ways if self.is_open((column + way[0], row + way[1]))]
            self._ways[cell] = ways if len(open_) == len(ways) else tuple(open_)
        return self._ways[cell]

    def _stands(self, column: int, row: int) -> bool:
        terrain = self.terrain
        return (
            terrain.cell(column, row + 1) != AIR
            and terrain.cell(column, row) != SOLID
            and not _is_in(self._mud, column, row)
        )

    def _find_ledges(self, low: bool) -> Iterator[Ledge]:
        terrain = self.terrain
        for row in range(-1, len(terrain.rows) - 1):
            start = 0
            for standing, run in groupby(
                self._stands(column, row) and (terrain.cell(column, row - 1) == SOLID) == low
                for column in range(terrain.columns)
            ):
                stop = start + len(list(run))
                if standing:
                    yield Ledge(row, range(start, stop), low)
                start = stop

    def _rise(self, cell: Cell) -> int | None:
        """How far it is above the lowest ledge within a jump of it, or None if there is none."""
        if cell not in self._rises:
            column, row = cell
            self._rises[cell] = None
            for down in range(_JUMP[0] + 1):
                if self.terrain.cell(column, row + down) == SOLID:
                    break
                if _is_in(self._holds, column, row + down) or self._stands(column, row + down):
                    self._rises[cell] = down
        return self._rises[cell]

    def _in_flight(self, cell: Cell) -> bool:
        column, row = cell
        for way in (-1, 1):
            for beside in range(column, column + way * (_JUMP[1] + 1), way):
                if self._rise((beside, row)) is not None:
                    return True
                if self.terrain.cell(beside, row) == SOLID:
                    break
        return cell in self._flight

    def _mark_reach(self, cell: Cell, up: int, across: int) -> None:
        column, base = cell
        for row in range(base, base - up - 1, -1):
            if self.terrain.cell(column, row) == SOLID:
                return
            if row < base:
                self._lift.add((column, row))
            for way in (-1, 1):
                for beside in range(column, column + way * (across + 1), way):
                    if self.terrain.cell(beside, row) == SOLID:
                        break
                    self._flight.add((beside, row))


def _is_in(boxes: list[Rect], column: int, row: int) -> bool:
    return bool(boxes) and Rect(column * TILE, row * TILE, TILE, TILE).collidelist(boxes) >= 0


def _lowest_row(box: Rect) -> Rect:
    return box.move_to(height=1, bottom=box.bottom)


class Distances:
    """Guessed ticks from any cell to the nearest of some boxes, worked out only as far as asked.

    Told which column it will be asked about, it spreads that way first, to the same answers.
    """

    def __init__(self, chart: Chart, goals: Iterable[Rect], toward: int | None = None) -> None:
        self._chart, self._toward = chart, toward
        self._known: dict[Cell, int] = {}
        self._onward: dict[Cell, Cell] = {}
        self._frontier = sorted(
            (self._least_left(cell), cell, cell) for goal in goals for cell in cells_in(goal)
        )

    def at(self, cell: Cell, limit: int = FAR) -> int:
        """Past `limit` it stops counting, so one remote cell does not flood the whole map."""
        known, frontier = self._known, self._frontier
        if cell not in known and not self._chart.is_open(cell):
            return FAR
        while cell not in known and frontier and frontier[0][0] < limit:
            self._spread()
        return known.get(cell, limit if frontier else FAR)

    def work_toward(self, cell: Cell, steps: int) -> bool:
        """Do only so much of the work of `at`. Returns whether the way from there is known."""
        for _ in range(steps):
            if cell in self._known or not self._frontier:
                break
            self._spread()
        return cell in self._known

    def way_from(self, cell: Cell) -> list[Cell]:
        """From a known cell to the nearest box."""
        way = [cell]
        while (onward := self._onward[way[-1]]) != way[-1]:
            way.append(onward)
        return way

    def _least_left(self, cell: Cell) -> int:
        return 0 if self._toward is None else abs(cell[0] - self._toward) * _TICKS_ACROSS

    def _spread(self) -> None:
        ticks, here, onward = heapq.heappop(self._frontier)
        if here not in self._known:
            ticks -= self._least_left(here)
            self._known[here], self._onward[here] = ticks, onward
            for across, down, step in self._chart.ways_into(here):
                if (there := (here[0] + across, here[1] + down)) not in self._known:
                    total = ticks + step + self._least_left(there)
                    heapq.heappush(self._frontier, (total, there, here))
