"""Which moves are worth trying from a spot, and where each is meant to end."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

from pygame import Rect

from soapknights.autopilot.bench import Bench
from soapknights.autopilot.changing import Change
from soapknights.autopilot.chart import Chart, Ledge, cell_at
from soapknights.autopilot.diving import glides
from soapknights.autopilot.hatches import Shuffle, hatch_by
from soapknights.autopilot.leaping import AWKWARD, SHOWY, Leaping
from soapknights.autopilot.manoeuvres import Manoeuvre, Move, Start, Tricks
from soapknights.autopilot.operations import operations
from soapknights.autopilot.pistons import moment_by
from soapknights.autopilot.places import MOMENT, arcs_near, is_on_his_own_ice, place_on_ice
from soapknights.autopilot.stepping import meetings
from soapknights.world.arcs import Arc
from soapknights.world.geometry import Point, sign
from soapknights.world.knight import tuning
from soapknights.world.terrain import AIR, PLATFORM, SOLID, TILE

_A_BOUNCE = 40  # ticks
_BRIDGE = 3  # tiles of it that he walks at a time
_LONGEST_PLANK = 6  # tiles
_DEEPEST = 20 * TILE
_FROZEN_HOPS = ((0, 3), (-3, 3), (3, 3), (-5, 0), (5, 0))  # tiles across and up
_A_CHANGE = 24 * TILE, 12 * TILE  # round one platform's way, within which another's may be met
_SLIDE_LENGTH, _HOP_LENGTH = 4 * TILE, 10 * TILE


@dataclass(frozen=True)
class Option:
    move: Move
    end: Point
    ticks: float  # a guess
    place: Hashable = None  # not worth trying once this place has been reached
    boards: int | None = None  # the platform that it is meant to land him on
    bounces: tuple[int, bool] | None = None  # or the bubble, and whether he slashes it
    timed: bool = False  # it may fail now and come off later


class Options(Leaping):
    def __init__(self, chart: Chart, tricks: Tricks, bench: Bench) -> None:
        super().__init__(chart, tricks, bench)
        self.moment = moment_by(bench)
        self.on_his_own_ice = is_on_his_own_ice(bench)

    def all(self, prizes: list[Rect], quarry: list[Rect]) -> Iterator[Option]:
        if self.knight.submerged:
            return (Option(*glide) for glide in glides(self.bench, prizes + quarry))
        return self._above_water(prizes + quarry * self.knight.darting)

    def _above_water(self, prizes: list[Rect]) -> Iterator[Option]:
        knight, course = self.knight, self.course
        x, y = knight.feet
        if knight.on_ground:
            yield from self._along_the_ground()
        elif knight.line is not None:
            yield Option(Manoeuvre(Start.DROP), (x, y + TILE), AWKWARD)
            for way in (-1, 1):
                yield Option(Manoeuvre(Start.WALK, way=way, strides=2), (x + way * 3 * TILE, y), 10)
        widest = self._furthest(y + _DEEPEST)
        window = Rect(x - widest, self.peak, 2 * widest, y - self.peak + _DEEPEST)
        for number in window.collidelistall(self.chart.ledge_boxes):
            yield from self._to_ledge(self.chart.ledges[number])
        for block in window.collideobjectsall(course.loose + course.planks):
            yield from self._to_ledge(Ledge.on_top_of(block))
        for number, _ in window.collidedictall(course.bubbles, True):
            yield from self._to_bubble(number)
        yield from self._to_wafts(window)
        yield from self._to_steam(window)
        yield from self._to_frost(window)
        for arc in arcs_near(window, course):
            yield from self._to_arc(arc)
        for number, _ in window.collidedictall(course.sweeps, True):
            if number != knight.riding:
                yield from self._to_platform(number)
        yield from self._to_other_platforms()
        yield from self._to_jets_and_lines(window)
        yield from self._to_water(window)
        for prize in window.inflate(0, 4 * TILE).collideobjectsall(prizes):
            goal = prize.centerx, prize.bottom + 20
            yield from (Option(move, goal, t) for move, t in self._toward(goal, lenient=True))
        yield from self._off_the_edge()
        yield from (Option(*operation) for operation in operations(self.bench))

    def _along_the_ground(self) -> Iterator[Option]:
        knight, (x, y) = self.knight, self.knight.feet
        for way in (-1, 1):
            strides = 1 if knight.afloat is None else 2
            end = x + way * strides * TILE, y
            if not self.on_his_own_ice:
                yield Option(Manoeuvre(Start.WALK, way=way, strides=strides), end, 6 * strides)
            if self.slides:
                yield from self._on_his_belly(way)
            if self._is_frost_ahead(way):
                end = x + way * _BRIDGE * TILE, y
                yield Option(Manoeuvre(Start.WALK, way=way, strides=_BRIDGE, wash=True), end, 20)
        if (hatch := hatch_by(self.bench)) is not None:
            yield Option(Shuffle(hatch), (hatch, y + TILE), AWKWARD)
        if knight.riding is not None or knight.sliding or self.moment is not None:
            yield Option(Manoeuvre(Start.WALK, wait=MOMENT - 6), (x, y), MOMENT)

    def _is_frost_ahead(self, way: int) -> bool:
        """And no floor, so that his spray would make one."""
        ahead = self.knight.box.move(way * _BRIDGE * TILE, 0)
        cold = ahead.collidedict(self.course.frosts, True)
        return bool(cold) and AIR in self.course.fixed.floor(ahead.x, ahead.width, ahead.bottom)

    def _on_his_belly(self, way: int) -> Iterator[Option]:
        """Into a tunnel, or along floor that is slick or can be washed so."""
        course, (x, y) = self.course, self.knight.feet
        ahead = self.knight.box.union(self.knight.box.move(way * 2 * TILE, 0))
        stained = course.stains.under(ahead)
        # His water must keep ahead of the slide, so he looks as far as it carries.
        runway = ahead.union(ahead.move(way * tuning.WATER_RANGE, 0))
        wash = bool(stained and course.stains.under(runway) & ~course.state.wiped)
        low_roof = course.terrain.blocks(ahead.x, y - 2 * TILE, ahead.width, TILE)
        low_roof |= self.moment is not None
        skims = bool(ahead.move(0, 1).collidedict(course.waters, True)) or course.is_icy(ahead)
        wash |= skims and self._is_frost_ahead(way)
        if stained or low_roof or (skims and (wash or not self.on_his_own_ice)):
            end = x + way * _SLIDE_LENGTH, y
            yield Option(Manoeuvre(Start.SLIDE, way=way, wash=wash), end, 18)
        if (stained or skims) and not low_roof and not self.on_his_own_ice:
            end = x + way * _HOP_LENGTH, y
            yield Option(Manoeuvre(Start.SLIDE_JUMP, way=way, wash=wash), end, 36)

    def _to_ledge(self, ledge: Ledge) -> Iterator[Option]:
        knight, (x, y), box = self.knight, self.knight.feet, ledge.box
        if knight.on_ground and self.chart.ledge_at.get(cell_at((x, y))) is ledge:
            return
        nearest = max(box.left + 8, min(x, box.right - 8))
        stride = int(self._reach(box.y)) - TILE
        # The near end is surest, and the far ends keep him running.
        for goal_x in dict.fromkeys(
            max(box.left + 8, min(x + dx, box.right - 8)) for dx in (0, stride, -stride)
        ):
            goal = goal_x, box.y
            flooded = self.course.water_at((goal_x, box.y - 1)) is not None
            if (goal_x == nearest or abs(goal_x - x) <= stride) and not flooded:
                for move, ticks in self._toward(goal, plain=goal_x != nearest, low=ledge.low):
                    yield Option(move, goal, ticks, cell_at(goal))

    def _to_jets_and_lines(self, window: Rect) -> Iterator[Option]:
        x, y = self.knight.feet
        for jet in window.collideobjectsall(self.course.jets):
            goal = jet.centerx, max(min(y, jet.bottom), jet.top + TILE)
            for move, ticks in self._toward(goal, lenient=True):
                yield Option(move, jet.midtop, ticks + jet.height / tuning.JET_SPEED)
        for number, line in self.course.lines.items():
            if number == self.knight.line or not window.colliderect(line.box.move(0, tuning.HANG)):
                continue
            ends = line.left + TILE, line.right - TILE
            for at in dict.fromkeys(max(ends[0], min(x + dx, ends[1])) for dx in (0, -64, 64)):
                goal = at, line.height(at) + tuning.HANG + tuning.GRAB_REACH // 2
                yield from (Option(m, goal, ticks) for m, ticks in self._toward(goal, lenient=True))

    def _to_water(self, window: Rect) -> Iterator[Option]:
        knight, x = self.knight, self.knight.box.centerx
        for _, water in window.collidedictall(self.course.waters, True):
            stride = int(self._reach(water.top)) - TILE
            ends = water.left + TILE // 2, water.right - TILE // 2
            aims = (0, stride // 2, -stride // 2, stride, -stride)
            for at in dict.fromkeys(max(ends[0], min(x + dx, ends[1])) for dx in aims):
                goal = self._open_water(at, water), water.top
                for move, ticks in self._toward(goal, lenient=True, plain=at not in (x, *ends)):
                    if move.detour or move.start is Start.DROP:
                        continue
                    yield Option(replace(move, dive=True), goal, ticks)
                    if self.slashes and not move.hover:
                        yield Option(replace(move, dive=True, slash=True), goal, ticks + SHOWY)
                    if not knight.supported:
                        yield Option(replace(move, skim=self.slides), goal, ticks)

    def _open_water(self, x: int, water: Rect) -> int:
        """The same place, or one nearer to him if a plank is in the way of a dive there."""
        terrain, back = self.course.terrain, sign(self.knight.box.centerx - x) * TILE
        for each in (x + step * back for step in range(_LONGEST_PLANK)):
            over = (terrain.floor(each - TILE, 2 * TILE, water.top - up) for up in (0, TILE))
            if water.left < each < water.right and not any(PLATFORM in cells for cells in over):
                return each
        return x

    def _to_bubble(self, number: int) -> Iterator[Option]:
        bubble = self.course.bubbles[number]
        for move, ticks in self._toward(self._onto(bubble)):
            yield Option(move, bubble.midtop, ticks, bounces=(number, False))
            if self.slashes:
                slash = replace(move, slash=True)
                yield Option(slash, bubble.midtop, ticks + SHOWY, bounces=(number, True))

    def _to_wafts(self, window: Rect) -> Iterator[Option]:
        for number, waft in self.course.wafts.items():
            bubble = waft.box(self.tick + _A_BOUNCE)
            if not window.colliderect(bubble):
                continue
            under = bubble.move_to(height=tuning.WATER_RANGE, top=bubble.top)
            plates = [plate for plate, _ in under.collidedictall(self.course.plates, True)]
            for move, ticks in self._toward(self._onto(bubble), lenient=True):
                move = replace(move, chase=number)
                yield Option(move, bubble.midtop, ticks, timed=True)
                if self.slashes:
                    yield Option(
                        replace(move, slash=True), bubble.midtop, ticks + SHOWY, timed=True
                    )
                for plate in plates:
                    yield Option(
                        replace(move, douse=plate), bubble.midtop, ticks + AWKWARD, timed=True
                    )

    def _to_steam(self, window: Rect) -> Iterator[Option]:
        x = self.knight.box.centerx
        for number, air in window.collidedictall(self.course.plates, True):
            # The water needs a moment to get there before him.
            goal = max(air.left + TILE, min(x, air.right - TILE)), air.bottom - TILE
            for move, ticks in self._toward(goal, lenient=True):
                if not move.detour:
                    move = replace(move, douse=number)
                    yield Option(move, (goal[0], air.top), ticks, bounces=(number, False))

    def _to_frost(self, window: Rect) -> Iterator[Option]:
        x, y = self.knight.feet
        for _, frost in window.collidedictall(self.course.frosts, True):
            room = frost.inflate(-TILE, -TILE).move(0, TILE // 2)
            hops = (Rect(x + across * TILE, y - up * TILE, 0, 0) for across, up in _FROZEN_HOPS)
            for goal in dict.fromkeys(hop.clamp(room).topleft for hop in hops):
                for move, ticks in self._toward(goal, lenient=True):
                    if not move.detour:
                        yield Option(
                            replace(move, freeze=True), goal, ticks, place_on_ice(cell_at(goal))
                        )

    def _onto(self, bubble: Rect) -> Point:
        return bubble.centerx, bubble.bottom + 12 if bubble.top < self.peak else bubble.top

    def _to_arc(self, arc: Arc) -> Iterator[Option]:
        for goal, wait in meetings(self.bench, arc):
            for move, ticks in self._toward(goal, lenient=True):
                if move.start not in (Start.JUMP, Start.AIRBORNE) or move.detour:
                    continue
                if self.knight.on_ground or not wait:
                    # The wait is all but left out, or every other way would be tried first.
                    slash = replace(move, slash=True, wait=wait)
                    yield Option(slash, goal, ticks + wait / 8, timed=True)
                elif self.hovers:
                    slash = replace(move, slash=True, hover=True, linger=wait)
                    yield Option(slash, goal, ticks + wait, timed=True)

    def _to_platform(self, number: int) -> Iterator[Option]:
        """Wait until it will be in reach. He stands still for that, so only on firm ground."""
        knight, track = self.knight, self.course.tracks[number]
        x, y = knight.feet
        firm = knight.on_ground and knight.riding is None
        chances = []
        for wait in range(0, track.period if firm else 1, 2 * MOMENT):
            left, top = track.position(self.tick + wait + 36)
            goal = max(left + 10, min(x, left + track.width - 10)), top
            if top >= self.peak and abs(goal[0] - x) <= self._furthest(top):
                chances.append((abs(goal[0] - x) + abs(top - y), wait, goal))
        easy = [chance for chance in chances if chance[0] < 5 * TILE]
        # Once aboard from a ledge, boarding from it again is no use. From another ledge it may be.
        ledge = self.chart.ledge_at.get(cell_at(knight.feet)) if firm else None
        for _, wait, goal in dict.fromkeys(easy[:2] + sorted(chances)[:2]):
            for move, ticks in self._toward(goal):
                place = ledge and (ledge, number)
                yield Option(replace(move, wait=wait), goal, ticks + wait, place, boards=number)

    def _to_other_platforms(self) -> Iterator[Option]:
        own, course = self.knight.riding, self.course
        if own is None or course.tracks[own].period == 1:
            return
        for number, _ in course.sweeps[own].inflate(_A_CHANGE).collidedictall(course.sweeps, True):
            if number != own and course.tracks[number].period > 1:
                end, lap = course.tracks[number].start, course.tracks[own].period
                for hover in {False, self.hovers}:
                    yield Option(Change(number, hover), end, lap + SHOWY * hover, boards=number)

    def _off_the_edge(self) -> Iterator[Option]:
        """Leaps with nothing in view: down deep shafts and narrow ones, or through mud."""
        knight, (x, y), box = self.knight, self.knight.feet, self.knight.box
        if knight.riding is not None or knight.line is not None or self.on_his_own_ice:
            return
        if not knight.on_ground:
            for way in (-1, 1):
                yield Option(Manoeuvre(Start.AIRBORNE, way=way), (x, y), 3 * AWKWARD)
            return
        if SOLID not in self.course.terrain.floor(box.x, box.width, box.bottom):
            yield Option(Manoeuvre(Start.DROP), (x, y + TILE), AWKWARD)
        for way in self._edges_near(1):
            beyond = (x // TILE + way) * TILE + TILE // 2, y + TILE
            yield Option(Manoeuvre(Start.PEER, way=way), (x, y), AWKWARD)
            yield Option(Manoeuvre(Start.JUMP, beyond, 0), beyond, 2 * AWKWARD)
            yield Option(Manoeuvre(Start.JUMP, way=way), (x, y), 3 * AWKWARD)
