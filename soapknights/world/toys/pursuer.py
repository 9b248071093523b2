"""A chase, whatever it is that gives it."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from typing import ClassVar

from pygame import Rect

from soapknights.world.advice import Advice
from soapknights.world.events import KnightFell
from soapknights.world.geometry import approach
from soapknights.world.knight.knight import Knight
from soapknights.world.knight.tuning import STUN_TICKS
from soapknights.world.level import Placement, Property
from soapknights.world.road import Road, way_of
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE, Terrain
from soapknights.world.thing import OPENS, Openable
from soapknights.world.tuning import TICKS_PER_SECOND

USUAL_LENGTH = 40 * TILE  # of the road to the right, for one that is not a polyline

# His lead is measured from its front.
HEAD_START = 5 * TILE  # it waits until he has this much
ELBOW_ROOM = 3 * TILE  # and while it waits, backs off to leave him this much
FRESH_START = 2 * TILE  # after a fall or a Game Over, it also waits until he has gone this far
USUAL_LEAD = 7 * TILE  # at which it goes at its own speed
EASED = 0.92  # the share of that speed at his heels
HURRY = 1 / (7 * TILE)  # the share more, for each pixel of lead beyond the usual
FASTEST = 2.0
HOME_STRAIGHT = 8 * TILE  # it stops for nothing so near the end

WARNING_TICKS = 30
GLOAT_TICKS = 36
PICK_UP = 0.12
TOSS = (4.6, 5.6)  # his speed onward and upward


class Stage(Enum):
    """Each is also the name of a clip, in lower case."""

    IDLE = auto()  # it has yet to set off
    WARN = auto()
    RUN = auto()
    GLOAT = auto()
    WAIT = auto()
    CRASH = auto()


def properties_at(speed: float) -> tuple[Property, ...]:
    return (
        Property("speed", float, speed, "Tiles a second. He runs at 10, and slides at 16.", 1, 20),
        Property("damage", int, 1, "Health that being caught costs.", 0, 1000),
        OPENS,
    )


class Pursuer(Openable):
    """Follows the hindmost knight along a polyline, and cleans all that he leaves on the way.

    It never goes on without him. Once it has caught or lost him it waits until he has a start
    again, so it cannot crush him against a wall. It is done when it reaches the end.
    """

    follows = True
    properties = properties_at(13.5)
    backing_speed: ClassVar[float] = 2.5
    berth: ClassVar[int] = 2 * TILE  # how far past the end of its road the autopilot waits

    stage = Stage.IDLE
    since = 0  # the tick at which that began
    speed = 0.0
    lead = 0.0
    _hindmost = 0  # the headway that he has made
    _fair_from = -math.inf  # and must make, before it may set off
    _next: Stage | None = None  # what it will stop for, as soon as it can

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        x, y = placement.feet
        points = [(x + across, y + down) for across, down in placement.path]
        if not points or points[0] == points[-1]:
            points = [(x, y), (x + USUAL_LENGTH, y)]
        self.road = Road.through(points, way_of(points))
        self.facing = self.road.way[0] or 1
        self._reach = abs(self.road.headway(self.size)) // 2  # from its middle to its front
        self._pace = self.setting("speed") * TILE / TICKS_PER_SECOND
        self._go_to(self.road.start)

    # What each kind decides

    @property
    def swath(self) -> Rect:
        """Where it cleans."""
        return self.box

    def can_stand(self, terrain: Terrain, headway: float) -> bool:
        """Whether it could stop at that point of its road."""
        return True

    def caught(self, world: Surroundings) -> Sequence[Knight]:
        return world.knights_in(self.box)

    # The chase

    @property
    def chasing(self) -> bool:
        return self.stage not in (Stage.IDLE, Stage.CRASH)

    def advice(self) -> Advice:
        return Advice.NOTHING if self.shut or self.stage is Stage.CRASH else Advice.OUTRUN

    def open(self, world: Surroundings) -> None:
        """It is free to set off, but not yet done."""
        self.shut, self.opened = False, True

    def knights_revived(self, world: Surroundings) -> None:
        if not self.chasing:
            return
        self._measure(world)
        self._fair_from = self._hindmost + FRESH_START
        headway = self.headway + min(self.lead - ELBOW_ROOM, 0)
        while headway > self.road.start and not self.can_stand(world.terrain, headway):
            headway -= TILE
        self._go_to(headway)
        self._enter(Stage.WAIT if headway > self.road.start else Stage.IDLE, world)

    def act(self, world: Surroundings) -> None:
        if self.shut or self.stage is Stage.CRASH:
            return
        self._measure(world)
        if self.chasing and KnightFell in map(type, world.events):
            self._fair_from, self._next = self._hindmost + FRESH_START, Stage.WAIT
        match self.stage:
            case Stage.RUN:
                self._run(world)
            case Stage.WARN if world.tick >= self.since + WARNING_TICKS:
                self._enter(self._next or Stage.RUN, world)
            case Stage.GLOAT if world.tick >= self.since + GLOAT_TICKS:
                self._enter(Stage.WAIT, world)
            case Stage.IDLE | Stage.WAIT:
                self._wait(world)

    def _measure(self, world: Surroundings) -> None:
        ahead = [self.road.headway(knight.feet) for knight in world.living]
        self._hindmost = min(ahead, default=self._hindmost)
        self.lead = self._hindmost - self.headway - self._reach

    def _wait(self, world: Surroundings) -> None:
        back = self.headway - self.backing_speed
        fair = self.lead >= HEAD_START and self._hindmost >= self._fair_from
        if fair or self._hindmost >= self.road.end:
            self._enter(Stage.WARN, world)
        elif self.lead < ELBOW_ROOM and self.can_stand(world.terrain, back):
            self._go_to(back)

    def _run(self, world: Surroundings) -> None:
        self.speed = approach(self.speed, self._pace * _urgency(self.lead), PICK_UP)
        self._go_to(self.headway + self.speed)
        world.sweep(self.swath)
        for knight in self.caught(world) if self._next is None else ():
            if knight.health:
                self._toss(knight, world)
        if self.lead < -self._reach:  # It has gone under him, or over.
            self._next = self._next or Stage.WAIT
        left = self.road.end - self.headway
        if not left:
            self._enter(Stage.CRASH, world)
            world.mark_done(self.number)
        elif self._next and left > HOME_STRAIGHT and self.can_stand(world.terrain, self.headway):
            self._enter(self._next, world)

    def _toss(self, knight: Knight, world: Surroundings) -> None:
        """Onward, and for nothing if he is still smarting from another blow."""
        knight.hurt(self.setting("damage"), self.box.centerx, world.events)
        knight.launch(TOSS[1])
        knight.vx, knight.facing = self.road.way[0] * TOSS[0], self.facing
        knight.stunned = STUN_TICKS
        self._next = Stage.GLOAT

    def _go_to(self, headway: float) -> None:
        self.headway = max(self.road.start, min(headway, self.road.end))
        self.box.midbottom = self.road.point(self.headway)

    def _enter(self, stage: Stage, world: Surroundings) -> None:
        self.stage, self.since, self.speed, self._next = stage, world.tick, 0.0, None
        self.begin(stage.name.lower(), world)


def _urgency(lead: float) -> float:
    """It eases off at his heels, and hurries rather than drop out of the picture."""
    if lead < USUAL_LEAD:
        return EASED + (1 - EASED) * max(lead, 0) / USUAL_LEAD
    return min(1 + (lead - USUAL_LEAD) * HURRY, FASTEST)
