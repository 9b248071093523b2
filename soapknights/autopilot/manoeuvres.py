"""Short ways to move, as a player's thumbs would do them."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from enum import Enum, Flag, auto
from functools import cache
from typing import Protocol

from pygame import Rect

from soapknights.autopilot.bench import Bench
from soapknights.world import arcs
from soapknights.world.controls import IDLE, Controls
from soapknights.world.course import Course
from soapknights.world.footing import is_exposed
from soapknights.world.geometry import Point, sign
from soapknights.world.knight import tuning
from soapknights.world.knight.knight import Knight
from soapknights.world.terrain import AIR, TILE

LONGEST = 300  # ticks before a manoeuvre is given up
_SLIDE_STRIDE = 24  # ticks of a slide on slick floor before he thinks again
_CLEAR_OF_THE_LIP = 7  # ticks of falling, after which he is not nudged back onto it
_LEAD = 8  # ticks ahead of a drifting bubble that he steers


class Tricks(Flag):
    """What he may do besides running and jumping."""

    NONE = 0
    HOVER = auto()
    BUBBLE_SLASH = auto()
    SLIDE = auto()
    ALL = HOVER | BUBBLE_SLASH | SLIDE


@cache
def press(
    way: int = 0,
    *,
    jump: bool = False,
    down: bool = False,
    shoot: bool = False,
    slash: bool = False,
    slide: bool = False,
) -> Controls:
    return Controls(
        left=way < 0, right=way > 0, jump=jump, down=down, shoot=shoot, slash=slash, slide=slide
    )


class Move(Hashable, Protocol):
    @property
    def wait(self) -> int:
        """Ticks of standing before it."""

    def needs_toys(self, bench: Bench) -> bool: ...

    def script(self, bench: Bench) -> Iterator[Controls]:
        """The controls after the wait, each chosen on seeing what the last did to the knight."""


class Start(Enum):
    WALK = auto()  # a short way, and on through the air if the ledge ends
    PEER = auto()  # creep up and stand with his toes over the edge
    STEP_OFF = auto()
    JUMP = auto()
    DROP = auto()
    AIRBORNE = auto()
    SLIDE = auto()
    SLIDE_JUMP = auto()  # at once
    LONG_JUMP = auto()  # the same from the very edge


_SLIDES = (Start.SLIDE, Start.SLIDE_JUMP, Start.LONG_JUMP)
_JUMPS = (Start.JUMP, Start.SLIDE_JUMP, Start.LONG_JUMP)


@dataclass(frozen=True)
class Manoeuvre:
    start: Start
    goal: Point | None = None  # where to steer his feet in the air
    way: int = 0  # what to hold before steering
    detour: int = 0  # ticks in the air before steering
    wait: int = 0
    strides: int = 1  # tiles of a walk
    hover: bool = False
    linger: int = 0  # ticks in the air for which he hovers on, though he is over his goal
    tuck: bool = False  # fall clear of his floor first, and hover only at the last
    slash: bool = False  # slash down on the bubble, fish or water that he comes to
    dive: bool = False  # hold jump all the way, so that water throws him again
    skim: bool = False  # hold slide, so that it does not
    wash: bool = False  # fire ahead as he goes, to make the floor slick or to freeze one
    douse: int | None = None  # the hotplate to fire down at, once he is over it
    freeze: bool = False  # make himself a ledge, when he is at his goal or can get no nearer
    chase: int | None = None  # the wand whose bubble takes the place of his goal

    def needs_toys(self, bench: Bench) -> bool:
        if self.wash or self.freeze or self.douse is not None:
            return True
        smashes = self.start in _SLIDES and abs(bench.knight.vx) > tuning.RUN_SPEED
        smashes |= self.start in _SLIDES and bench.course.is_icy(bench.knight.box)
        return (self.hover or self.slash or smashes) and bench.at_hand

    def script(self, bench: Bench) -> Iterator[Controls]:
        yield from self._on_the_ground(bench)
        for tick in range(LONGEST):
            if bench.knight.supported:
                return
            yield self._in_the_air(bench, tick)

    def _on_the_ground(self, bench: Bench) -> Iterator[Controls]:
        knight = bench.knight
        match self.start:
            case Start.WALK:
                yield from self._walk(knight)
            case Start.PEER:
                yield from self._creep(knight, bench.course)
            case Start.STEP_OFF:
                for _ in range(24):
                    if not knight.on_ground:
                        break
                    yield press(self.way)
            case Start.SLIDE | Start.SLIDE_JUMP | Start.LONG_JUMP:
                yield from self._slide(bench)
            case Start.JUMP | Start.DROP:
                if knight.jump_held:
                    yield press(self.way)
                yield press(self.way, jump=True, down=self.start is Start.DROP)

    def _walk(self, knight: Knight) -> Iterator[Controls]:
        began = knight.box.centerx // TILE
        longest = 12 * self.strides if self.way else 6
        if knight.vx * self.way < 0 or knight.low:
            longest *= 2  # He has to turn round, or to crawl, before he can leave the cell.
        for tick in range(longest):
            if tick >= 6 and (knight.box.centerx // TILE - began) * self.way >= self.strides:
                break
            yield press(self.way, shoot=self.wash)

    def _creep(self, knight: Knight, course: Course) -> Iterator[Controls]:
        for _ in range(40):
            floor = course.terrain.floor(knight.box.centerx - self.way, 1, knight.box.bottom)
            if not floor.strip(AIR):
                break
            yield press(self.way if abs(knight.vx) < 1 else 0)
        while knight.vx and knight.on_ground:
            yield IDLE

    def _slide(self, bench: Bench) -> Iterator[Controls]:
        knight, sliding = bench.knight, press(self.way, slide=True, shoot=self.wash)
        if knight.slide_held and not knight.sliding:
            yield press(self.way)
        yield sliding
        for _ in range(tuning.SLASH_COMMITTED):  # The dive may have to wait for his breath.
            if knight.sliding or not knight.on_ground:
                break
            yield sliding
        for _ in range(0 if self.start is Start.SLIDE_JUMP else _SLIDE_STRIDE):
            spent = abs(knight.vx) < tuning.RUN_SPEED + 2 * tuning.SLIDE_FRICTION
            if not (knight.sliding and knight.on_ground) or (spent and self.start in _JUMPS):
                break
            yield sliding
        if self.start in _JUMPS:
            yield press(self.way, jump=True, shoot=self.wash)

    def _in_the_air(self, bench: Bench, tick: int) -> Controls:
        knight, course = bench.knight, bench.course
        if self.goal is None or tick < self.detour:
            return press(self.way, jump=self.start in _JUMPS, shoot=self.wash)
        if self.tuck and tick < _CLEAR_OF_THE_LIP:
            return IDLE
        waft = None if self.chase is None else course.wafts.get(self.chase)
        goal = waft.box(bench.tick + _LEAD).midtop if waft else self.goal
        dx, dy = goal[0] - knight.box.centerx, goal[1] - knight.box.bottom
        way = steer(knight, goal[0])
        high_enough = dy > 8 and abs(dx) < 28
        jump = self.start in _JUMPS and knight.jump_held and not high_enough
        jump |= self.dive
        # A slide-jump is long already, and is hovered from only once it has begun to sink.
        falling = knight.vy > (1 if knight.sliding else -1)
        early = abs(dx) > 12 or tick < self.linger
        hover = self.hover and falling and knight.hover_left > 0 and early
        hover &= not self.tuck or dy < 2 * TILE
        hover |= self.douse is not None and _should_douse(self.douse, knight, course)
        hover |= self.freeze and _should_freeze(goal, knight, course)
        # Early enough for the blade to be live when it gets there.
        below = Rect(knight.box.x, knight.box.bottom, knight.box.width, 14 + int(knight.vy * 3))
        springs = course.waters if self.dive else course.bubbles_at(bench.tick)
        if self.slash and course.arcs and not self.dive:
            springs = springs | arcs.steps(course.arcs, bench.tick)
        slash = self.slash and knight.vy > 0 and bool(below.collidedict(springs, True))
        down, shoot = hover or slash, hover and not slash
        return press(way, jump=jump, down=down, shoot=shoot, slash=slash, slide=self.skim)


def _should_douse(plate: int, knight: Knight, course: Course) -> bool:
    air = course.plates[plate]
    over = air.left <= knight.box.centerx + knight.vx <= air.right
    in_range = 0 < air.bottom - knight.box.bottom < tuning.WATER_RANGE
    return over and in_range and plate not in course.steams


def _should_freeze(goal: Point, knight: Knight, course: Course) -> bool:
    x, y = knight.feet
    spot = Rect(x, y + TILE // 2, 1, 1)
    due = abs(goal[0] - x) < TILE or y > goal[1] - 2 * TILE
    below = any(course.terrain.floor(x, 1, y + -y % TILE + down).strip(AIR) for down in (0, TILE))
    return due and knight.vy > -1 and not below and bool(spot.collidedict(course.frosts, True))


def steer(knight: Knight, x: int) -> int:
    """The way to hold, off the ground, to come to rest over a column."""
    speed = knight.vx + knight.carried + knight.blown
    ahead = x - knight.box.centerx - speed * abs(speed) / (2 * tuning.AIR_GRIP)
    return sign(ahead) if abs(ahead) > 3 else 0


def can_stop(knight: Knight, course: Course) -> bool:
    """Whether he is on the ground, and would not skid off it if he let go now."""
    box, skid = knight.box, round(knight.vx * abs(knight.vx) / (2 * tuning.GROUND_GRIP))
    floor = course.terrain.floor(box.x + skid, box.width, box.bottom)
    deck = None if knight.riding is None else course.sweeps.get(knight.riding)
    aboard = deck is not None and deck.colliderect(box.move(skid, 0).inflate(-4, 0))
    footing = aboard or knight.afloat is not None or bool(floor.strip(AIR))
    if knight.riding is None:
        footing = footing and not is_exposed(box.union(box.move(skid, 0)), course)
    elif stroke := course.stamps.get(knight.riding):
        footing = footing and not stroke.flings
    return knight.on_ground and footing and not knight.sliding
