"""The knight on a clothesline."""

from soapknights.world.controls import Controls
from soapknights.world.course import Course
from soapknights.world.events import Event, Grabbed
from soapknights.world.geometry import approach, sign
from soapknights.world.knight import tuning
from soapknights.world.knight.runner import Runner
from soapknights.world.lines import Line


class Zipper(Runner):
    line: int | None = None  # the number of the one that he hangs from
    _zip_way = 1
    _let_go: tuple[int | None, int] = None, 0  # of which line, and until when he may not catch it

    @property
    def supported(self) -> bool:
        return self.on_ground or self.line is not None

    @property
    def headway(self) -> float:
        """His speed across, with whatever is carrying him."""
        return self.vx

    def move(
        self, controls: Controls, thrusting: bool, course: Course, tick: int, events: list[Event]
    ) -> None:
        if self.line is not None:
            self._let_go = self.line, tick + tuning.REGRAB_TICKS
            self._hang(course.lines[self.line], controls, course, events)
        if self.line is None:
            super().move(controls, thrusting, course, tick, events)
            if course.lines and not (self.on_ground or self.stunned or self.hovering):
                self._grab(course, tick, events)

    def launch(self, speed: float) -> None:
        super().launch(speed)
        self.line = None

    def _grab(self, course: Course, tick: int, events: list[Event]) -> None:
        """He catches a line as he comes down past it, or at the top of a jump."""
        x = self.box.centerx
        for number, line in course.lines.items() if self.vy > -tuning.GRAB_RISE else ():
            if not line.left <= x <= line.right:
                continue
            if number == self._let_go[0] and tick < self._let_go[1]:
                continue
            drop = line.height(x) + tuning.HANG - self.box.bottom
            room = self.box.move_to(size=tuning.KNIGHT_SIZE, bottom=self.box.bottom + drop)
            if abs(drop) <= tuning.GRAB_REACH and not course.terrain.blocks(*room):
                self.launch(0)
                self.box.y += drop
                self.line, self._zip_way = number, sign(self.headway) or self.facing
                events.append(Grabbed((x, line.height(x))))
                return

    def _hang(self, line: Line, controls: Controls, course: Course, events: list[Event]) -> None:
        """He is soap, so he never stops: he goes the way that he last pressed."""
        if self._jump_wanted or (controls.jump and not self.jump_held):
            self.line = None
            if controls.down:
                self.jump_held, self._jump_wanted, self._grace = True, 0, 0
            else:
                self._grace = tuning.LEDGE_GRACE
            return
        self.jump_held, self.landed = controls.jump, False
        self._zip_way = way = controls.right - controls.left or self._zip_way
        downhill = line.slope(self.box.centerx) * way
        slowest, fastest = tuning.ZIP_SPEEDS
        speed = max(slowest, min(tuning.ZIP_SPEED + tuning.ZIP_SLOPE * downhill, fastest))
        self.vx = approach(self.vx, way * speed, tuning.ZIP_GRIP)
        blocked = self.move_x(course.terrain, self.vx)
        x = self.box.centerx
        drop = line.height(x) + tuning.HANG - self.box.bottom
        if blocked or not line.left <= x <= line.right or not self.fits(course.terrain, 0, drop):
            self.launch(tuning.ZIP_FLING)
            self._grace = tuning.LEDGE_GRACE + 1  # A jump just past the end is forgiven.
        else:
            self.box.y += drop
