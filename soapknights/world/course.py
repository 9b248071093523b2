"""All that the knight's movement depends on, but for blows: the level, as its toys now shape it."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Protocol, Self

from pygame import Rect

from soapknights.world.arcs import Arc
from soapknights.world.geometry import Point, Vector
from soapknights.world.lines import Line
from soapknights.world.stains import Stains
from soapknights.world.strokes import Stroke
from soapknights.world.terrain import TILE, Terrain
from soapknights.world.tracks import Track
from soapknights.world.wafts import Waft
from soapknights.world.winds import Wind

Settings = tuple[tuple[int, Hashable], ...]  # by a toy's number, in order
_LAYOUTS_KEPT = 256  # a valve's turn and its turn back take 180
SHALLOWS = 4  # he may brush the surface and the rim of mud unharmed


@dataclass(frozen=True)
class CourseState:
    """Everything about a course that play has changed."""

    settings: Settings = ()
    wiped: int = 0  # as bits of the level's stains

    def with_setting(self, number: int, setting: Hashable) -> Self:
        """None is how every toy starts."""
        others = [each for each in self.settings if each[0] != number]
        mine = [] if setting is None else [(number, setting)]
        return replace(self, settings=tuple(sorted(others + mine, key=lambda each: each[0])))


@dataclass
class Layout:
    """What the toys add to the terrain. Nothing changes it once it is part of a Course."""

    settings: Mapping[int, Hashable]  # for a toy that follows another
    terrain: Terrain  # the level's own
    blocks: list[Rect] = field(default_factory=list)  # solid, in whole cells
    loose: list[Rect] = field(default_factory=list)  # the same, but he can move them
    planks: list[Rect] = field(default_factory=list)  # platforms, in whole cells
    slicks: list[Rect] = field(default_factory=list)  # any of those whose top is ice
    brittle: list[Rect] = field(default_factory=list)  # and any that will not bear him for long
    winds: list[Wind] = field(default_factory=list)
    jets: list[Rect] = field(default_factory=list)
    currents: list[Rect] = field(default_factory=list)
    flows: list[Vector] = field(default_factory=list)
    pools: list[Rect] = field(default_factory=list)  # what hurts: mud, foul water and hot plates
    pool_damage: list[int] = field(default_factory=list)
    # These go by their toy's number, which holds from one course to the next.
    bubbles: dict[int, Rect] = field(default_factory=dict)
    lines: dict[int, Line] = field(default_factory=dict)
    tracks: dict[int, Track] = field(default_factory=dict)
    basins: dict[int, Rect] = field(default_factory=dict)  # all water: clean, foul or drained
    waters: dict[int, Rect] = field(default_factory=dict)  # only the clean
    arcs: dict[int, Arc] = field(default_factory=dict)
    plates: dict[int, Rect] = field(default_factory=dict)  # the air over each that works
    steams: dict[int, Rect] = field(default_factory=dict)  # the same, while it is steaming
    burners: dict[int, Rect] = field(default_factory=dict)  # its top, while it is hot
    wafts: dict[int, Waft] = field(default_factory=dict)
    stamps: dict[int, Stroke] = field(default_factory=dict)  # the tracks that are pistons
    frosts: dict[int, Rect] = field(default_factory=dict)

    def add_mud(self, box: Rect, damage: int) -> None:
        self.pools.append(box.inflate(-SHALLOWS, -SHALLOWS).move_to(bottom=box.bottom))
        self.pool_damage.append(damage)


class Shaper(Protocol):
    @property
    def number(self) -> int: ...

    def shape(self, layout: Layout, setting: Hashable) -> None: ...


@dataclass(frozen=True, eq=False)
class Course:
    """A World replaces its course and never changes it, so copies can share one."""

    state: CourseState
    terrain: Terrain  # with all the blocks and planks
    fixed: Terrain  # without the planks or the loose blocks
    loose: list[Rect]
    planks: list[Rect]
    slicks: list[Rect]
    brittle: list[Rect]
    winds: list[Wind]
    stains: Stains
    jets: list[Rect]
    currents: list[Rect]
    flows: list[Vector]
    pools: list[Rect]
    pool_damage: list[int]
    bubbles: dict[int, Rect]
    lines: dict[int, Line]
    tracks: dict[int, Track]
    sweeps: dict[int, Rect]  # one a track, a little larger, to find those nearby quickly
    basins: dict[int, Rect]
    waters: dict[int, Rect]
    arcs: dict[int, Arc]
    plates: dict[int, Rect]
    steams: dict[int, Rect]
    burners: dict[int, Rect]
    wafts: dict[int, Waft]
    stamps: dict[int, Stroke]
    frosts: dict[int, Rect]

    def bubbles_at(self, tick: int) -> dict[int, Rect]:
        """Those that stay put, and those that drift."""
        if not self.wafts:
            return self.bubbles
        return self.bubbles | {n: w.box(tick) for n, w in self.wafts.items() if tick < w.bursts}

    def with_track(self, number: int, track: Track) -> Self:
        """For a toy whose setting is its track. A raft lays one on every tick, so this is quick."""
        return replace(
            self,
            state=self.state.with_setting(number, track),
            tracks=self.tracks | {number: track},
            sweeps=self.sweeps | {number: _around(track)},
        )

    def is_slick(self, box: Rect) -> bool:
        """Whether the floor under a box is ice, or has been washed."""
        wiped = self.state.wiped
        return bool(wiped and wiped & self.stains.under(box)) or self.is_icy(box)

    def is_icy(self, box: Rect) -> bool:
        return bool(self.slicks) and stands_on(box, self.slicks)

    def wind_at(self, box: Rect, tick: int) -> Vector:
        across = down = 0.0
        for wind in self.winds:
            if wind.box.collidepoint(box.center):
                strength = wind.strength(tick)
                across += wind.velocity[0] * strength
                down += wind.velocity[1] * strength
        return across, down

    def water_at(self, point: Point) -> int | None:
        """The number of the clean water that is there."""
        found = Rect(point, (1, 1)).collidedict(self.waters, True)
        return found[0] if found else None

    def flow_at(self, box: Rect) -> Vector:
        """Of the currents that the middle of a box's foot is in, together."""
        foot = Rect(box.centerx, box.bottom - 1, 1, 2)
        flows = [self.flows[each] for each in foot.collidelistall(self.currents)]
        return sum(flow[0] for flow in flows), sum(flow[1] for flow in flows)

    def above_water(self, box: Rect) -> Rect:
        """The part of a box that the gun can reach. It is empty if none is."""
        for water in self.basins.values():
            if water.collidepoint(box.centerx, box.bottom - 1):
                return box.move_to(height=max(water.top - box.top, 0), top=box.top)
        return box


def stands_on(box: Rect, floors: list[Rect]) -> bool:
    return any(floors[each].top == box.bottom for each in box.move(0, 1).collidelistall(floors))


# What a course takes from its layout as it stands.
_SHAPED = {each.name for each in fields(Course)} & {each.name for each in fields(Layout)}
_SHAPED.remove("terrain")


class Surveyor:
    """Derives one level's courses, and remembers the latest. All copies of a World share it."""

    def __init__(self, terrain: Terrain, stains: Stains, toys: Sequence[Shaper]) -> None:
        self._terrain, self._stains, self._toys = terrain, stains, toys
        self._courses: dict[Settings, Course] = {}
        self._latest: Course | None = None
        self._blocks: list[Rect] = []  # of that one

    def course(self, state: CourseState) -> Course:
        if state.settings not in self._courses:
            if len(self._courses) >= _LAYOUTS_KEPT:
                del self._courses[next(iter(self._courses))]
            self._courses[state.settings] = self._derive(state)
        course = self._courses[state.settings]
        return course if course.state.wiped == state.wiped else replace(course, state=state)

    def _derive(self, state: CourseState) -> Course:
        layout = Layout(dict(state.settings), self._terrain)
        for toy in self._toys:
            toy.shape(layout, layout.settings.get(toy.number))
        latest = self._latest
        if latest is None or self._blocks != layout.blocks:
            fixed, latest = self._terrain.with_blocks(layout.blocks), None
        else:
            fixed = latest.fixed  # Most changes move no wall.
        if latest and (latest.loose, latest.planks) == (layout.loose, layout.planks):
            terrain = latest.terrain
        else:
            terrain = fixed.with_blocks(layout.loose).with_planks(layout.planks)
        sweeps = {n: _around(track) for n, track in layout.tracks.items()}
        shaped = {name: getattr(layout, name) for name in _SHAPED}
        self._blocks = layout.blocks
        self._latest = Course(state, terrain, fixed, stains=self._stains, sweeps=sweeps, **shaped)
        return self._latest


def _around(track: Track) -> Rect:
    return track.sweep.inflate(2, 2 * TILE)
