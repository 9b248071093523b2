"""The knight on his belly: the slide, the slide-jump and the crawl."""

from soapknights.world.controls import Controls
from soapknights.world.course import Course
from soapknights.world.events import Dived, Event, Leapt
from soapknights.world.geometry import approach, box_on, sign
from soapknights.world.knight import tuning
from soapknights.world.knight.zipper import Zipper
from soapknights.world.terrain import Terrain


class Slider(Zipper):
    low = False  # on his belly, with the smaller box
    sliding = False  # low and fast, on the ground or off it
    gliding = False  # sliding on slick floor
    chain = 0
    slide_held = False
    _leaping = False  # in a slide-jump
    _slide_wanted = 0  # ticks for which a press is still remembered
    _fresh = 0  # ticks before dry floor slows him
    _slide_rest = 0

    @property
    def can_dive(self) -> bool:
        return True

    def move(
        self, controls: Controls, thrusting: bool, course: Course, tick: int, events: list[Event]
    ) -> None:
        # A press lasts for as long as it is held, and then for as long as a jump's would.
        if controls.slide and (self._slide_wanted or not self.slide_held):
            self._slide_wanted = tuning.JUMP_BUFFER + 2
        elif self._slide_wanted:
            self._slide_wanted -= 1
        self.slide_held = controls.slide
        if self._slide_rest:
            self._slide_rest -= 1
        super().move(controls, thrusting, course, tick, events)
        if self.sliding and self.vx and not self.hovering:
            self.facing = sign(self.vx)
        elif self.low:
            self.stop_sliding()
            self.stand_up(course.terrain)

    def launch(self, speed: float) -> None:
        super().launch(speed)
        self.stop_sliding()

    def on_slick(self, course: Course) -> bool:
        return course.is_slick(self.box)

    def stop_sliding(self) -> None:
        if self.sliding:
            self.sliding = self.gliding = self._leaping = False
            self.chain, self._slide_rest = 0, tuning.SLIDE_REST

    def lather(self) -> None:
        """Wet soap slides faster, and further."""
        faster = min(abs(self.vx) + tuning.LATHER_BOOST, tuning.ICE_SPEED)
        self.vx, self._fresh = sign(self.vx) * max(abs(self.vx), faster), tuning.LATHER_TICKS

    def stand_up(self, terrain: Terrain) -> bool:
        """Returns whether he is on his feet, which a low roof may prevent."""
        if self.low and not terrain.blocks(*box_on(self.feet, tuning.KNIGHT_SIZE)):
            self.stop_sliding()
            self.low = False
            self.resize(tuning.KNIGHT_SIZE)
        return not self.low

    def _steer(self, controls: Controls, course: Course, events: list[Event]) -> None:
        way = controls.right - controls.left
        if controls.slide or self._slide_wanted or self._leaping:
            self._try_dive(controls, course, events)
        if self.sliding:
            self._slide_on(way, controls.slide, course)
        elif self.low and self.on_ground:
            self.vx = approach(self.vx, way * tuning.CRAWL_SPEED, tuning.GROUND_GRIP)
        else:
            super()._steer(controls, course, events)

    def _try_dive(self, controls: Controls, course: Course, events: list[Event]) -> None:
        way = controls.right - controls.left or self.facing
        onward = self.vx * way > 0
        if self.landed and self.can_dive and self.on_slick(course):
            if controls.slide or self._slide_wanted:
                chain = min(self.chain + self._leaping, tuning.LONGEST_CHAIN) if onward else 0
                self._dive(way, chain, events)
        elif self._slide_wanted and self.can_dive and not self._slide_rest:
            # Just past a ledge is forgiven, as it is for a jump.
            footing = self.on_ground or (self._grace > 0 and not self.sliding)
            if footing and (self.landed or not self.sliding):
                self._dive(way, 0, events)
        if self._leaping and self.on_ground:
            self.stop_sliding()

    def _dive(self, way: int, chain: int, events: list[Event]) -> None:
        self.low = self.sliding = True
        self._leaping, self._slide_wanted = False, 0
        self.chain, self._fresh = chain, tuning.SLIDE_TICKS
        self.resize(tuning.LOW_SIZE)
        self.vx = way * max(self.vx * way, tuning.SLIDE_SPEED + chain * tuning.CHAIN_BOOST)
        events.append(Dived(self.feet, way, chain))

    def _slide_on(self, way: int, held: bool, course: Course) -> None:
        """Only dry floor, or pulling back, slows a slide, and ice speeds it."""
        self.gliding = self.on_ground and (held or way != 0) and self.on_slick(course)
        if self.vx * way < 0:
            self.vx = approach(
                self.vx, 0, tuning.GROUND_GRIP if self.on_ground else tuning.AIR_GRIP
            )
        elif self.gliding and abs(self.vx) < tuning.ICE_SPEED and course.is_icy(self.box):
            self.vx = approach(self.vx, sign(self.vx) * tuning.ICE_SPEED, tuning.ICE_PICK_UP)
        elif self._fresh:
            self._fresh -= 1
        elif self.on_ground and not self.gliding:
            self.vx = approach(self.vx, 0, tuning.SLIDE_FRICTION)
        if abs(self.vx) <= tuning.RUN_SPEED:
            self.stop_sliding()

    def _jump(self, events: list[Event]) -> None:
        if not self.sliding:
            super()._jump(events)
            return
        # However late in the slide it comes, it has all of the slide's speed.
        self.vx = sign(self.vx) * max(abs(self.vx), tuning.SLIDE_SPEED)
        super().launch(tuning.SLIDE_JUMP_SPEED)
        self._leaping, self.gliding = True, False
        events.append(Leapt(self.feet))

    def _fall_freely(self, controls: Controls) -> None:
        if self._leaping and self.vy < tuning.SLIDE_JUMP_SPEED:
            self.vy += tuning.SLIDE_JUMP_GRAVITY
        else:
            super()._fall_freely(controls)
