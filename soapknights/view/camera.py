"""Follows the leader, looks ahead of him, keeps the other knight in view, and stays in bounds."""

import math
from dataclasses import dataclass

from pygame import Rect
from pygame.math import clamp

from soapknights.world.bosses.boss import Boss
from soapknights.world.course import Course
from soapknights.world.geometry import Point, approach
from soapknights.world.knight.knight import Knight
from soapknights.world.knight.tuning import RUN_SPEED
from soapknights.world.terrain import AIR, TILE
from soapknights.world.toys.pursuer import Stage
from soapknights.world.tuning import MAX_FALL, SCREEN
from soapknights.world.world import World

_LOOK_AHEAD = 64
_RUSH = 44  # pixels further, for each pixel a tick that a slide adds to his run
_SWING = 0.012  # the share of the way to looking ahead, for each pixel that he runs
_LONGEST_LEAD = 230  # how far from the middle he may be pushed, as to keep a boss in view
_CHASE_LEAD = 52  # which leaves room behind him for what is chasing him
_GLANCE_TICKS = 80  # for which it lingers on the crash that ends a chase
_TELEPORT = TILE  # he never runs this far in a tick
_EYE_LEVEL = 222  # where his feet are on the screen, when he stands
_CRANED_LEVEL = 300  # or as low as this, to show what towers over him
_CLIMB_LEVEL = 150  # with his feet above this, the picture rises after him
_HEADROOM, _FOOTROOM = 60, 320  # it gathers speed in time to keep his feet between these
_LOOK_DOWN = 9 * TILE  # at his fastest fall
_POP_HEADROOM, _DIVE_FOOTROOM = 84, 344  # the same, as he shoots in and out of water
_WET_FOOTROOM = 352
_DIVE_TICKS = 70  # under for longer than this, he is going somewhere
_DEEPEST_DIVE, _FORESIGHT = 7 * TILE, 12  # and how many ticks of his fall it allows for
_BRINK_LEVEL = 332  # where water far below a brink is brought to, on the screen
_BRINK_AHEAD, _BRINK_TICKS = 7 * TILE, 40  # how far off it is looked for, and more in a current
_DEEPEST_BRINK = 15 * TILE
# For a second knight: how far from the middle it would keep him, and the leader at the most;
# and the rows of the screen between which it does the same for their feet.
_OTHER_ASIDE, _LEADER_ASIDE = 240, 170
_OTHER_ROWS, _LEADER_ROWS = (84, 326), (104, 300)
_LETTING_GO = 2  # pixels a tick, once he is in a bubble
_CARRIED = 0.5  # pixels a tick, from which a current or a pad turns it
_STIFFNESS = 0.13
_EASING, _HARDEST_PULL = 0.6, 1.8  # its change of speed in a tick: as it plans, and at the most
_SHAKE_KEPT, _LEAST_SHAKE = 0.86, 0.5


@dataclass
class _Spring:
    """A value that sets off gently, and arrives without overshooting."""

    value: float
    speed: float = 0

    def pull(self, wanted: float) -> None:
        self.speed = self.speed_for(wanted)
        self.value += self.speed

    def speed_for(self, wanted: float) -> float:
        return self.speed + ((wanted - self.value) * _STIFFNESS - 2 * self.speed) * _STIFFNESS


class Camera:
    def __init__(self, world: World) -> None:
        self.shaking = True
        self.view = Rect((0, 0), SCREEN)
        self._level = Rect(0, 0, world.terrain.width, world.terrain.height)
        self._rooms = [room for thing in world.things if (room := thing.room)]
        self._knight_x, self._floor = world.leader.feet
        self._seat = world.knights.index(world.leader)
        self._other: Point | None = None  # his feet, unless he is in a bubble
        self._held_back = 0.0  # for his sake
        self._knight_y = self._floor
        self._ahead = float(_LOOK_AHEAD)
        # Tied to him by a whole number of pixels, so that he never jitters against the picture.
        self._lead = _Spring(self._ahead)
        self._top = _Spring(self._within_level(self._floor - _EYE_LEVEL))
        self._water: int | None = None  # the surface that he is on, under, or thrown from
        self._brink: int | None = None  # the surface that he would dive to, from where he stood
        self._loft = 0.0  # how high it throws him
        self._under = 0  # ticks for which he has been
        self._footroom = _FOOTROOM  # water allows more, which is taken back gently
        self._shake = 0.0
        self._tick = 0
        self._place()

    def shake(self, pixels: float) -> None:
        if self.shaking:
            self._shake = max(self._shake, pixels)

    def follow(self, world: World, boss: Boss | None) -> None:
        knight = world.leader
        self._note_company(world)
        self._follow_across(knight, _drawn_to(world, boss))
        self._note_water(knight, world.course)
        self._note_brink(knight, world.course)
        if self._water is None:
            self._follow_up_and_down(knight, world.course, boss.brow if boss else None)
        else:
            self._hold_to_water(knight, self._water)
        self._tick += 1
        self._shake = self._shake * _SHAKE_KEPT if self._shake > _LEAST_SHAKE else 0
        self._place()

    def _note_company(self, world: World) -> None:
        """When the lead changes hands, the picture carries on as it was."""
        leader = world.leader
        self._other = next((each.feet for each in world.living if each is not leader), None)
        if (seat := world.knights.index(leader)) != self._seat:
            x, y = leader.feet
            lead, edge = self._lead.value + self._knight_x - x, SCREEN[0] // 2
            self._lead.value = clamp(lead, -edge, edge)
            self._top.value = self._within_level(clamp(self._top.value, y - SCREEN[1], y))
            self._seat, self._knight_x, self._knight_y, self._floor = seat, x, y, y
            self._water = self._brink = None

    def _follow_across(self, knight: Knight, lead: float | None) -> None:
        x = knight.box.centerx
        moved, self._knight_x = x - self._knight_x, x
        if abs(moved) > _TELEPORT:
            # The picture glides after him, from no further away than keeps him in it.
            self._lead.value = clamp(self._lead.value - moved, -_LONGEST_LEAD, _LONGEST_LEAD)
        elif abs(knight.carried) > _CARRIED:
            look = math.copysign(_LOOK_AHEAD + min(abs(moved), RUN_SPEED) * _RUSH / 3, moved)
            self._ahead += (look - self._ahead) * _SWING * min(abs(moved), RUN_SPEED)
        elif not knight.stunned:
            # Only his running swings it, so the picture holds still for aiming. It goes by the way
            # that he faces: backing off as he fires must not carry him past the pointer.
            run = min(abs(moved), abs(knight.vx), RUN_SPEED)
            look = _LOOK_AHEAD + _RUSH * max(knight.vx * knight.facing - RUN_SPEED, 0)
            self._ahead += (knight.facing * look - self._ahead) * _SWING * run
        wanted = self._ahead if lead is None else clamp(lead, -_LONGEST_LEAD, _LONGEST_LEAD)
        if self._other:
            gap, most = self._other[0] - x, max(_LEADER_ASIDE, abs(wanted))
            shared = clamp(clamp(wanted, gap - _OTHER_ASIDE, gap + _OTHER_ASIDE), -most, most)
            self._held_back = shared - wanted
        else:
            self._held_back = approach(self._held_back, 0, _LETTING_GO)
        self._lead.pull(clamp(wanted + self._held_back, -_LONGEST_LEAD, _LONGEST_LEAD))

    def _follow_up_and_down(self, knight: Knight, course: Course, brow: int | None) -> None:
        """It keeps to the floor that he last stood on, so a jump does not heave the picture."""
        y = knight.box.bottom
        if knight.on_ground or y > self._floor:
            self._floor = y
        floor = _landing(knight, course) if y == self._floor else self._floor
        self._footroom = max(self._footroom - 1, _FOOTROOM)
        top = min(floor - _EYE_LEVEL, y - _CLIMB_LEVEL)
        self._move_top(top if brow is None else min(top, max(brow, floor - _CRANED_LEVEL)), knight)

    def _note_water(self, knight: Knight, course: Course) -> None:
        x, y = knight.feet
        was_under, self._under = self._under, self._under + 1 if knight.submerged else 0
        sucked_down = knight.submerged and course.flow_at(knight.box)[1] > 0
        if knight.afloat is not None:
            self._water, self._loft = _surface_over((x, y + 1), course), 0
        elif sucked_down or (self._under > _DIVE_TICKS and knight.vy > -1):
            self._water, self._loft = y, 0
        elif knight.submerged:
            surface = _surface_over((x, y - 1), course)
            if not was_under or (knight.vy < 0 and self._under > _DIVE_TICKS):
                self._water, self._loft = max(surface or 0, y - _DEEPEST_DIVE), 0
            self._loft = max(self._loft, knight.spring)
        elif was_under and knight.darting:
            self._water, self._loft = _surface_over((x, y + TILE), course) or y, knight.spring
        elif self._water is not None:
            thrown = self._water - self._loft - _HEADROOM * 2 < y < self._water + 2 * TILE
            if knight.on_ground or knight.line is not None or not thrown:
                self._water = None

    def _note_brink(self, knight: Knight, course: Course) -> None:
        if knight.on_ground:
            way = 1 if self._ahead > 0 else -1
            reach = _BRINK_AHEAD + round(max(knight.carried * way, 0) * _BRINK_TICKS)
            self._brink = _water_below(knight.feet, way * reach, course)
        elif knight.submerged or knight.line is not None:
            self._brink = None

    def _hold_to_water(self, knight: Knight, surface: int) -> None:
        """It keeps still for as long as both the top of a pop and the foot of a dive would show."""
        y, self._floor = knight.box.bottom, surface
        soon = min(y + max(knight.vy, 0) * _FORESIGHT, max(surface + _DEEPEST_DIVE, y))
        wanted = min(surface - _EYE_LEVEL, min(surface - self._loft, y) - _POP_HEADROOM)
        self._footroom = _WET_FOOTROOM
        self._move_top(max(wanted, soon - _DIVE_FOOTROOM), knight)

    def _move_top(self, wanted: float, knight: Knight) -> None:
        """By the spring, but hurried so as to match his speed before he is at an edge."""
        top, y = self._top, knight.box.bottom
        if self._brink is not None:
            wanted = max(wanted, min(self._brink - _BRINK_LEVEL, y - _POP_HEADROOM))
        if self._other:
            feet = self._other[1]
            shared = clamp(wanted, feet - _OTHER_ROWS[1], feet - _OTHER_ROWS[0])
            wanted = clamp(
                shared, min(wanted, y - _LEADER_ROWS[1]), max(wanted, y - _LEADER_ROWS[0])
            )
        fell, self._knight_y = y - self._knight_y, y
        if abs(fell) > _TELEPORT:
            top.value, fell = self._within_level(clamp(top.value, y - _FOOTROOM, y - _HEADROOM)), 0
        on_screen = y - fell - top.value
        speed = top.speed_for(self._within_level(wanted))
        speed = max(speed, fell - _closing_speed(self._footroom - on_screen))
        speed = min(speed, fell + _closing_speed(on_screen - _HEADROOM))
        below = self._within_level(math.inf) - top.value
        speed = clamp(speed, -_closing_speed(top.value), _closing_speed(below))
        top.speed = approach(top.speed, speed, _HARDEST_PULL)
        top.value = self._within_level(top.value + top.speed)

    def _within_level(self, top: float) -> float:
        return max(0, min(top, self._level.height - SCREEN[1]))

    def _place(self) -> None:
        view = self.view
        view.centerx = self._knight_x + round(self._lead.value)
        view.top = round(self._top.value)
        room = next((r for r in self._rooms if r.left <= self._knight_x < r.right), self._level)
        bounds = self._level.clip(Rect(room.x, 0, room.width, self._level.height))
        view.clamp_ip(bounds)
        if self._shake:
            view.move_ip(self._jolt())
            view.clamp_ip(bounds)

    def _jolt(self) -> Point:
        return (
            round(self._shake * math.sin(self._tick * 1.9)),
            round(self._shake * 0.7 * math.cos(self._tick * 2.6)),
        )


def _closing_speed(room: float) -> float:
    """The fastest that can be eased to nothing within so many pixels. Past them, it leads back."""
    return math.copysign(math.sqrt(_EASING**2 + 2 * _EASING * abs(room)) - _EASING, room)


def _drawn_to(world: World, boss: Boss | None) -> float | None:
    """How far ahead of him to look, if there is something else that must be in the picture."""
    x = world.leader.box.centerx
    if boss:
        return (boss.focus - x) / 2
    for each in world.pursuers:
        if each.chasing:
            return each.road.way[0] * _CHASE_LEAD
        if each.stage is Stage.CRASH and world.tick < each.since + _GLANCE_TICKS:
            return (each.box.centerx - x) / 3
    return None


def _surface_over(at: Point, course: Course) -> int | None:
    """Through any pools that are stacked."""
    top = None
    while (number := course.water_at(at)) is not None:
        top = course.waters[number].top
        at = at[0], top - 1
    return top


def _water_below(feet: Point, ahead: int, course: Course) -> int | None:
    """The surface of water that he could step off into, if it is too far down to be in view."""
    (x, y), terrain = feet, course.terrain
    hidden = y + _BRINK_LEVEL - _EYE_LEVEL
    drop = Rect(min(x, x + ahead), hidden, abs(ahead), y + _DEEPEST_BRINK - hidden + 1)
    for _, water in drop.collidedictall(course.basins, True):
        for column in range(max(water.left, drop.left), min(water.right, drop.right), TILE):
            across = min(x, column), y - TILE, abs(column - x) + 1, 1
            over = Rect(column, y, 1, water.top - y)
            if water.top < hidden or terrain.blocks(*across) or terrain.blocks(*over):
                continue
            if not over.collidedict(course.basins, True):
                return water.top
    return None


def _landing(knight: Knight, course: Course) -> int:
    """The height of what he is falling to, looked for further the faster he falls."""
    x, y = knight.feet
    lowest = y + int(_LOOK_DOWN * max(knight.vy, 0) / MAX_FALL)
    terrain, drop = course.terrain, Rect(x, y, 1, lowest - y)
    lowest = min(
        [lowest, *(max(box.top, y) for _, box in drop.collidedictall(course.waters, True))]
    )
    rows = range(math.ceil(y / TILE), lowest // TILE + 1)
    return next((row * TILE for row in rows if terrain.cell(x // TILE, row) != AIR), lowest)
