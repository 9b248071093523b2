"""The knight in clean water. He never swims: he bobs on it, or plunges and shoots out again."""

import math

from pygame import Rect

from soapknights.world.controls import Controls
from soapknights.world.course import Course
from soapknights.world.events import Event, Plunged, Popped
from soapknights.world.geometry import approach
from soapknights.world.knight import tuning
from soapknights.world.knight.slider import Slider
from soapknights.world.tracks import Drift

_CLING = 3  # pixels by which draining water may drop away from him in a tick


class Floater(Slider):
    """Afloat, he counts as on the ground: the surface is a slick floor that moves."""

    submerged = False
    spring = 0.0  # how high over the surface he will shoot out
    carried = 0.0  # his speed from a current or a raft, which he keeps through a jump
    rafting = False  # he is on a raft, or in the air from one
    blown = 0.0  # and from a gust
    rammed: tuple[int, ...] = ()  # what this dive has hit already
    _popping = False
    _sinking = 0.0  # how hard the water brakes him, on his way down
    _fell_from = 0
    _eager = False  # he holds jump or down
    _left: int | None = None  # the water that he is in the air from
    _thrown = False  # whether that threw him

    @property
    def darting(self) -> bool:
        """Whether he is under water or shooting out of it, when he hurts what he meets."""
        return self.submerged or self._popping

    @property
    def plunging(self) -> bool:
        """Whether his sword is leading the way down."""
        raise NotImplementedError

    @property
    def headway(self) -> float:
        return self.vx + self.carried + self.blown

    def move(
        self, controls: Controls, thrusting: bool, course: Course, tick: int, events: list[Event]
    ) -> None:
        if course.winds:
            self._lean(course, tick)
        if not course.basins:
            super().move(controls, thrusting, course, tick, events)
            return
        self._eager = controls.jump or controls.down
        self._drift(course)
        if self.submerged:
            self._move_under(controls, course, events)
        else:
            super().move(controls, thrusting, course, tick, events)
        self._popping &= self.vy < -tuning.DARTING_SPEED
        if self.supported or self.hovering or self.vy <= 0:
            self._fell_from = self.box.bottom
        if self.supported or self.in_jet:
            self._left, self._thrown = self.afloat, False

    def launch(self, speed: float) -> None:
        super().launch(speed)
        self._popping = False
        self._sinking = 0.0

    def on_slick(self, course: Course) -> bool:
        return self.afloat is not None or super().on_slick(course)

    def _lean(self, course: Course, tick: int) -> None:
        if self.submerged or (self.supported and not self.gliding):
            self.blown = 0.0
            return
        across, down = course.wind_at(self.box, tick)
        self.blown = approach(self.blown, across, tuning.WIND_GRIP if across else tuning.WIND_DRAG)
        if self.move_x(course.terrain, self.blown):
            self.blown = 0.0
        if not self.supported:
            self.vy = max(self.vy + down * tuning.WIND_LIFT, min(self.vy, -tuning.JUMP_SPEED))

    def _drift(self, course: Course) -> None:
        if self.riding is not None:
            track = course.tracks[self.riding]
            self.carried, self.rafting = track.carry, isinstance(track, Drift)
            return
        self.rafting &= not (self.supported or self.submerged)
        if self.submerged or self.afloat is not None:
            self.carried = approach(self.carried, course.flow_at(self.box)[0], tuning.CURRENT_GRIP)
        elif self.supported or (self.stunned and not self.rafting):
            if self.sliding:
                self.vx = max(-tuning.TOP_SPEED, min(self.vx + self.carried, tuning.TOP_SPEED))
            self.carried = 0.0
        if self.carried and self.move_x(course.terrain, self.carried):
            self.carried = 0.0

    # At the surface

    def _meet_water(self, course: Course, grounded: bool, events: list[Event]) -> bool:
        box, was_afloat = self.box, self.afloat is not None
        self.afloat = None
        found = Rect(box.centerx, box.bottom - 1, 1, 2 + _CLING * was_afloat).collidedict(
            course.waters, True
        )
        if found is None:
            return grounded
        number, water = found
        under = box.bottom - water.top - (0 if self.sliding else tuning.DRAFT)
        if under > 2 * tuning.DRAFT:
            self.spring = 0.0
            self._go_under(0)
        elif self.vy < 0 or (under <= 0 if grounded else under < 0 and not was_afloat):
            return grounded
        elif height := self._pop_for(number, water, course, was_afloat):
            least, most = tuning.DIVE_DEPTHS
            depth = max(least, min((water.top - self._fell_from) // 2, most))
            self.spring = height
            self._go_under(depth + tuning.PLUNGE_GAIN * self.plunging)
            events.append(Plunged((box.centerx, water.top), round(height)))
        elif self.move_y(course.terrain, approach(0, -under, tuning.BOB_SPEED)) and under > 0:
            self._go_under(0)  # The water has risen to a roof.
        else:
            self.afloat, self.riding = number, None
            return True
        return False

    def _pop_for(self, number: int, water: Rect, course: Course, was_afloat: bool) -> float:
        """How high the water will throw him, or 0 if he settles on it."""
        if course.flow_at(self.box)[1] > 0 or (was_afloat and not self.on_ground):
            return tuning.POP_GAIN  # He is sucked under, or has ducked.
        fall, again = water.top - self._fell_from, number == self._left
        if self.on_ground or self.stunned or self.slide_held or fall < tuning.LEAST_FALL:
            return 0
        if again and not self._eager:
            return 0
        if again and self._thrown:
            return min(fall, self.spring)  # Or any puddle would take him to any height.
        gain = tuning.POP_GAIN + tuning.PLUNGE_GAIN * self.plunging
        return min(fall + gain, tuning.HIGHEST_POP)

    def _go_under(self, depth: int) -> None:
        speed = max(self.vy, tuning.PLUNGE_SPEED) if depth else 0
        self.launch(-speed)
        self.submerged, self.rammed = True, ()
        self.hovering = self.landed = False
        self._sinking = speed * speed / (2 * depth) if depth else 0

    # Under it

    def _move_under(self, controls: Controls, course: Course, events: list[Event]) -> None:
        terrain, box = course.terrain, self.box
        roofed = not self.fits(terrain, 0, -1)
        if roofed and controls.jump and not self.jump_held:
            self._go_under(tuning.PUSH_OFF)
        self.jump_held, self.slide_held = controls.jump, controls.slide
        self.stand_up(terrain)
        if self.stunned:
            self.stunned -= 1
        else:
            speed = tuning.SLIDE_SPEED if roofed else tuning.RUN_SPEED
            self.vx = approach(self.vx, (controls.right - controls.left) * speed, tuning.AIR_GRIP)
        self._move_across(terrain)
        self._sink_or_rise(course)
        if self.move_y(terrain, self.vy, through_platforms=True):
            self._rebound(course)
        if self.vy <= 0 and course.water_at((box.centerx, box.bottom - tuning.DRAFT)) is None:
            self._surface(course, events)
        elif course.water_at((box.centerx, box.bottom - 1)) is None:
            self.submerged = False  # Out through a side, into the air.

    def _sink_or_rise(self, course: Course) -> None:
        flow = course.flow_at(self.box)[1]
        if self.box.collidelist(course.jets) >= 0:
            flow = -tuning.JET_SPEED
        if flow:
            self.vy, self._sinking = approach(self.vy, flow, tuning.CURRENT_PULL), 0
            if self.vy < 0:
                rise = self.vy * self.vy / (2 * tuning.RISE_GRAVITY)
                self.spring = max(self.spring, min(rise, tuning.HIGHEST_POP))
        elif self._sinking and self.vy > 0:
            self.vy -= self._sinking
        else:
            self._sinking = 0.0
            fastest = max(speed_for(self.spring), tuning.BOB_SPEED)
            self.vy = approach(self.vy, -fastest, tuning.BUOYANCY)

    def _rebound(self, course: Course) -> None:
        """From the bottom, which has cut his dive short; or along a roof."""
        if self.vy > 0 and self._sinking:
            number = course.water_at((self.box.centerx, self.box.bottom - 1))
            depth = 0 if number is None else self.box.bottom - course.waters[number].top
            self.spring = min(self.spring, depth * tuning.POP_PER_DEPTH)
        elif self.vy < 0 and self._slip_past_ceiling(course.terrain):
            return
        self.vy = self._sinking = 0.0

    def _surface(self, course: Course, events: list[Event]) -> None:
        box, self.submerged = self.box, False
        reach = Rect(box.centerx, box.bottom - tuning.DRAFT, 1, 2 * tuning.DRAFT)
        found = reach.collidedict(course.waters, True)
        if found is None:
            return
        number, water = found
        if self.spring:
            self.launch(speed_for(self.spring + box.bottom - water.top))
            self._popping = self._thrown = True
            events.append(Popped((box.centerx, water.top), round(self.spring)))
        else:
            self.vy = 0.0
        self._left = number


def speed_for(height: float) -> float:
    """That takes him so high."""
    gravity = tuning.RISE_GRAVITY
    return math.sqrt(2 * gravity * max(height, 0)) + gravity / 2
