"""Short ways to move, as a player's thumbs would do them, and how to rehearse one."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from itertools import chain

from pygame import Rect

from soapknights.world.controls import IDLE, Controls
from soapknights.world.course import Course
from soapknights.world.events import Bounced, Event, KnightHurt, MudSplashed
from soapknights.world.geometry import Point, sign
from soapknights.world.knight import tuning
from soapknights.world.knight.knight import Knight
from soapknights.world.terrain import AIR, TILE

_LONGEST = 300  # ticks in the air before a manoeuvre is given up
_SETTLED = tuning.SLASH_TICKS + tuning.SLASH_REST  # ticks in which any skid or swing ends


@cache
def press(
    way: int = 0,
    *,
    jump: bool = False,
    down: bool = False,
    shoot: bool = False,
    slash: bool = False,
) -> Controls:
    return Controls(left=way < 0, right=way > 0, jump=jump, down=down, shoot=shoot, slash=slash)


class Start(Enum):
    WALK = auto()  # a short way, and on through the air if the ledge ends
    PEER = auto()  # creep up and stand with his toes over the edge
    STEP_OFF = auto()
    JUMP = auto()
    DROP = auto()
    AIRBORNE = auto()


@dataclass(frozen=True)
class Manoeuvre:
    start: Start
    goal: Point | None = None  # where to steer his feet in the air
    way: int = 0  # what to hold before steering
    detour: int = 0  # ticks in the air before steering
    wait: int = 0
    hover: bool = False
    slash: bool = False  # slash down on the bubble that he comes to

    def script(self, knight: Knight, course: Course) -> Iterator[Controls]:
        """The controls after the wait, each chosen on seeing what the last did to the knight."""
        yield from self._on_the_ground(knight, course)
        for tick in range(_LONGEST):
            if knight.on_ground:
                return
            yield self._in_the_air(knight, course, tick)

    def _on_the_ground(self, knight: Knight, course: Course) -> Iterator[Controls]:
        if self.start is Start.WALK:
            began = knight.box.centerx // TILE
            longest = 12 if self.way else 6
            if knight.vx * self.way < 0:
                longest *= 2  # He has to turn round before he can leave the cell.
            for tick in range(longest):
                if tick >= 6 and (knight.box.centerx // TILE - began) * self.way > 0:
                    break
                yield press(self.way)
        elif self.start is Start.PEER:
            yield from self._creep(knight, course)
        elif self.start is Start.STEP_OFF:
            for _ in range(24):
                if not knight.on_ground:
                    break
                yield press(self.way)
        elif self.start is not Start.AIRBORNE:
            if knight.jump_held:
                yield press(self.way)
            yield press(self.way, jump=True, down=self.start is Start.DROP)

    def _creep(self, knight: Knight, course: Course) -> Iterator[Controls]:
        for _ in range(40):
            if not course.terrain.floor(knight.box.centerx - self.way, 1, knight.box.bottom).strip(
                AIR
            ):
                break
            yield press(self.way if abs(knight.vx) < 1 else 0)
        while knight.vx and knight.on_ground:
            yield IDLE

    def _in_the_air(self, knight: Knight, course: Course, tick: int) -> Controls:
        if self.goal is None or tick < self.detour:
            return press(self.way, jump=self.start is Start.JUMP)
        dx, dy = self.goal[0] - knight.box.centerx, self.goal[1] - knight.box.bottom
        braking = knight.vx * abs(knight.vx) / (2 * tuning.AIR_GRIP)
        way = sign(dx - braking) if abs(dx - braking) > 3 else 0
        high_enough = dy > 8 and abs(dx) < 28
        jump = self.start is Start.JUMP and knight.jump_held and not high_enough
        hover = self.hover and knight.vy > -1 and knight.hover_left > 0 and abs(dx) > 12
        # Early enough for the blade to be live when it gets there.
        below = Rect(knight.box.x, knight.box.bottom, knight.box.width, 14 + int(knight.vy * 3))
        slash = self.slash and knight.vy > 0 and bool(below.collidedict(course.bubbles, True))
        return press(way, jump=jump, down=hover or slash, shoot=hover and not slash, slash=slash)


def can_stop(knight: Knight, course: Course) -> bool:
    """Whether he is on the ground, and would not skid off it if he let go now."""
    box, skid = knight.box, round(knight.vx * abs(knight.vx) / (2 * tuning.GROUND_GRIP))
    floor = course.terrain.floor(box.x + skid, box.width, box.bottom)
    return knight.on_ground and (knight.riding is not None or bool(floor.strip(AIR)))


@dataclass(frozen=True)
class Rehearsal:
    knight: Knight
    controls: list[Controls]
    hurt: bool = False
    touched: bool = False
    bounce: Bounced | None = None
    failed: bool = False  # he fell out of the level, never came down, or ran out of health


def rehearse(
    manoeuvre: Manoeuvre,
    knight: Knight,
    course: Course,
    tick: int,
    prizes: list[Rect],
) -> Rehearsal:
    """Try a manoeuvre on a copy of the knight, up to his next landing or bounce."""
    knight = knight.copy()
    controls: list[Controls] = []
    events: list[Event] = []
    touched = False

    def wait() -> Iterator[Controls]:
        while len(controls) < manoeuvre.wait and not _at_rest(knight, course, len(controls)):
            yield IDLE
        controls.extend([IDLE] * (manoeuvre.wait - len(controls)))

    for each in chain(wait(), manoeuvre.script(knight, course)):
        controls.append(each)
        knight.act(each, course, tick + len(controls), events)
        touched = touched or knight.box.collidelist(prizes) >= 0
        if events:
            kinds = [type(event) for event in events]
            if Bounced in kinds or MudSplashed in kinds:
                bounce = next((event for event in events if isinstance(event, Bounced)), None)
                hurt = MudSplashed in kinds
                return Rehearsal(knight, controls, hurt, touched, bounce, failed=not knight.health)
            if KnightHurt in kinds and knight.stunned:
                return Rehearsal(knight, controls, failed=True)
            events.clear()
    return Rehearsal(
        knight, controls, touched=touched, failed=not (knight.on_ground and knight.health)
    )


def _at_rest(knight: Knight, course: Course, waited: int) -> bool:
    """Whether more waiting would change nothing about him, and so need not be played."""
    return (
        waited >= _SETTLED
        and knight.on_ground
        and not knight.invulnerable
        and not knight.box.collidedict(course.sweeps, True)
    )
