"""How the knight moves: running, jumping, hovering, bouncing and riding."""

from soapknights.world.actor import Actor
from soapknights.world.controls import Controls
from soapknights.world.course import Course, stands_on
from soapknights.world.events import Event, Jumped, Landed, Lifted
from soapknights.world.geometry import approach, sign
from soapknights.world.knight import tuning
from soapknights.world.terrain import SOLID, Terrain
from soapknights.world.tuning import GRAVITY, MAX_FALL


class Runner(Actor):
    size = tuning.KNIGHT_SIZE

    stunned = 0  # ticks until he obeys the controls again
    riding: int | None = None  # the number of the platform under him
    afloat: int | None = None  # or of the water
    hovering = False
    in_jet = False
    landed = False  # on this tick
    hover_left = tuning.HOVER_TICKS
    air_ticks = 0
    jump_held = False
    _jump_wanted = 0  # ticks for which a press is still remembered
    _grace = 0  # ticks for which the ground is still remembered
    _can_cut_jump = False

    @property
    def supported(self) -> bool:
        """Whether he has something to jump from."""
        return self.on_ground

    def move(
        self, controls: Controls, thrusting: bool, course: Course, tick: int, events: list[Event]
    ) -> None:
        """One tick of movement. `thrusting` says that the gun is firing downward."""
        terrain = course.terrain
        if self.riding is not None:
            self._ride(self.riding, course, tick)
        if self.stunned:
            self.stunned -= 1
        else:
            self._steer(controls, course, events)
        self._try_jump(controls, course, events)
        self._pull_down(controls, thrusting)
        if course.jets or self.in_jet:
            self._ride_jets(course, events)
        self._move_across(terrain)
        self._move_up_or_down(course, tick, events)

    def launch(self, speed: float) -> None:
        """Throw him upward, with his hover refilled, whether or not jump is held."""
        self.vy = -speed
        self.on_ground = self._can_cut_jump = False
        self.riding = None
        self._grace = 0
        self.hover_left = tuning.HOVER_TICKS

    def _steer(self, controls: Controls, course: Course, events: list[Event]) -> None:
        way = controls.right - controls.left
        if self.vx * way > tuning.RUN_SPEED:
            grip = tuning.GROUND_DRAG if self.on_ground else tuning.AIR_DRAG
        else:
            grip = tuning.GROUND_GRIP if self.on_ground else tuning.AIR_GRIP
        self.vx = approach(self.vx, way * tuning.RUN_SPEED, grip)

    def _ride_jets(self, course: Course, events: list[Event]) -> None:
        was_in, self.in_jet = self.in_jet, self.box.collidelist(course.jets) >= 0
        if self.in_jet:
            self.launch(max(-self.vy, min(tuning.JET_PUSH - self.vy, tuning.JET_SPEED)))
            if not was_in:
                events.append(Lifted(self.feet))

    def _ride(self, number: int, course: Course, tick: int) -> None:
        if track := course.tracks.get(number):
            (was_x, _), (x, top) = track.position(tick - 1), track.position(tick)
            self.move_x(course.terrain, x - was_x)
            self._spare_y = 0.0
            self.move_y(course.terrain, top - self.box.bottom)

    def _drops_through(self, controls: Controls, course: Course) -> bool:
        box = self.box
        # On keys, he climbs through frost with down and fire held.
        climbing = controls.shoot and stands_on(box, course.brittle)
        return (
            controls.down
            and self.on_ground
            and not climbing
            and SOLID not in course.terrain.floor(box.x, box.width, box.bottom)
        )

    def _try_jump(self, controls: Controls, course: Course, events: list[Event]) -> None:
        if controls.jump and not self.jump_held:
            # The press, the ticks in the air and the first tick on the ground.
            self._jump_wanted = tuning.JUMP_BUFFER + 2
        self.jump_held = controls.jump
        if self.on_ground:
            self._grace = tuning.LEDGE_GRACE + 1
        if self._jump_wanted and self._grace and not self.stunned:
            if self._drops_through(controls, course):
                self.box.y += 1
                self.launch(-1)
            else:
                self._jump(events)
                self._can_cut_jump = True
            self._jump_wanted = 0
        if self._jump_wanted:
            self._jump_wanted -= 1
        if self._grace:
            self._grace -= 1

    def _jump(self, events: list[Event]) -> None:
        self.launch(tuning.JUMP_SPEED)
        events.append(Jumped(self.feet))

    def _pull_down(self, controls: Controls, thrusting: bool) -> None:
        if self._can_cut_jump and not controls.jump and self.air_ticks:
            self.vy = max(self.vy, -tuning.JUMP_CUT_SPEED)
        # The gun holds him up; it never brakes a jump that is still rising.
        self.hovering = (
            thrusting
            and self.hover_left > 0
            and not self.on_ground
            and self.vy > -tuning.APEX_SPEED
        )
        if self.hovering:
            self.hover_left -= 1
            self.vy = approach(self.vy, 0, tuning.HOVER_BRAKE)
        else:
            self._fall_freely(controls)

    def _fall_freely(self, controls: Controls) -> None:
        if controls.jump and not self.on_ground and abs(self.vy) < tuning.APEX_SPEED:
            self.vy += tuning.APEX_GRAVITY
        elif self.vy < 0:
            self.vy += tuning.RISE_GRAVITY
        else:
            self.vy = min(self.vy + GRAVITY, MAX_FALL)

    def _move_across(self, terrain: Terrain) -> None:
        if not self.move_x(terrain, self.vx):
            return
        way = sign(self.vx)
        afloat = self.afloat is not None
        if afloat or not self.on_ground:
            # Up onto a ledge that he has all but cleared, or down into a gap as he falls past it.
            for nudge in range(1, tuning.CORNER_NUDGE + tuning.DRAFT * afloat + 1):
                for dy in (-nudge, nudge) if self.vy >= 0 else (-nudge,):
                    if self.fits(terrain, way, dy) and self.fits(terrain, 0, dy):
                        self.box.move_ip(way, dy)
                        return
        self.vx = 0.0

    def _slip_past_ceiling(self, terrain: Terrain) -> bool:
        for nudge in range(1, tuning.CORNER_NUDGE + 1):
            for dx in (nudge, -nudge):
                if dx * self.vx >= 0 and self.fits(terrain, dx, -1) and self.fits(terrain, dx):
                    self.box.move_ip(dx, -1)
                    return True
        return False

    def _move_up_or_down(self, course: Course, tick: int, events: list[Event]) -> None:
        terrain, was_bottom, speed = course.terrain, self.box.bottom, self.vy
        stopped = self.move_y(terrain, speed)
        if speed < 0:
            if stopped and not self._slip_past_ceiling(terrain):
                self.vy = 0.0
            grounded = False
        else:
            self.riding = self._catch_platform(course, tick, was_bottom)
            grounded = stopped or self.riding is not None
        if course.basins:
            grounded = self._meet_water(course, grounded, events)
        self.landed = grounded and not self.on_ground
        if grounded:
            if self.landed:
                events.append(Landed(self.feet, speed, self.afloat is not None))
            self.vy = 0.0
            self.hover_left = tuning.HOVER_TICKS
        self.on_ground = grounded
        self.air_ticks = 0 if grounded else self.air_ticks + 1

    def _meet_water(self, course: Course, grounded: bool, events: list[Event]) -> bool:
        """Returns whether he has something under him after that."""
        raise NotImplementedError

    def _catch_platform(self, course: Course, tick: int, was_bottom: int) -> int | None:
        """Stand on the moving platform whose top his feet have just met, if there is one."""
        box = self.box
        for number, _ in box.collidedictall(course.sweeps, True):
            track = course.tracks[number]
            x, top = track.position(tick)
            if (
                x < box.right
                and box.left < x + track.width
                and was_bottom <= max(top, track.position(tick - 1)[1])
                and top <= box.bottom
                and self.fits(course.terrain, 0, top - box.bottom)
            ):
                box.bottom = top
                return number
        return None
