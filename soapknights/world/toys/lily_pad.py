"""A raft that the gun drives."""

from collections.abc import Hashable

from pygame import Rect

from soapknights.world.advice import Advice
from soapknights.world.course import Layout
from soapknights.world.geometry import approach, distance
from soapknights.world.level import Placement
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE
from soapknights.world.thing import Toy, placeable
from soapknights.world.tracks import Drift

FREEBOARD = 3  # from its top down to the water
RECOIL = 0.6  # for each drop fired level
DRAG = 0.03  # the share of its speed through the water that it loses in a tick
LEAST_DRAG = 0.01
RISE_SPEED = 6
BUMP_SPEED = 1.5  # at which meeting a bank is heard
MOORING_TICKS = 60  # with nobody aboard, after which it stops and waits; longer than a jump
MOORING_DRAG = 0.15
LOST_TICKS = 120  # and after which it may grow again where it began
GROWING_TICKS = 24
AT_HAND = 5 * TILE


@placeable
class LilyPad(Toy):
    """Floats on a pool, clean or foul. Firing from it drives it the other way.

    It rides a current only with someone aboard, and grows again at home if he goes back there.
    """

    size = (3 * TILE, 2 * FREEBOARD)
    tracked = pliable = True
    clips = ("idle", "bump", "splash", "grow")
    voiced = ("bump", "splash", "grow")

    floating = True
    _empty = MOORING_TICKS  # ticks since anyone was aboard
    _stirring = True
    _moored_on: object = None  # the waters as they were: until they change it has nothing to do

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        self.box.y += FREEBOARD
        self._home = self.box.copy()

    def advice(self) -> Advice:
        return Advice.PADDLE

    def stance(self, tick: int) -> Hashable:
        across, down = self.box.x - self._home.x, self.box.y - self._home.y
        now = round(across / (2 * TILE)), round(down / (2 * TILE)), round(self.vx / 2)
        return now if any(now) else None

    def busy(self, tick: int) -> bool:
        return self._stirring

    def shape(self, layout: Layout, setting: Hashable) -> None:
        at_rest = Drift(self.box.topleft, self.box.width)
        layout.tracks[self.number] = setting if isinstance(setting, Drift) else at_rest

    def act(self, world: Surroundings) -> None:
        """It lays its track a tick ahead, so that whoever rides it moves as it does."""
        box, was = self.box, self.box.topleft
        crew = [each for each in world.knights_in(box.move(0, -TILE)) if each.riding == self.number]
        self._empty = 0 if crew else self._empty + 1
        if self.frame >= GROWING_TICKS:
            self.play("idle")
        if self._is_lost(world):
            self.grow_again(world)
            return
        if not (crew or self.vx or self._stirring) and self._moored_on is world.course.basins:
            return
        self.vx -= sum(each.aim[0] for each in crew if each.firing) * RECOIL
        self._sail(world)
        self._float(world)
        travel, box.topleft = (box.x - was[0], box.y - was[1]), was
        stirring = bool(self.vx or any(travel) or not (self.floating or self.on_ground))
        if stirring or self._stirring:
            world.alter(self.number, Drift(was, box.width, travel, began=world.tick, carry=self.vx))
        self._stirring = stirring
        self._moored_on = world.course.basins if self._empty >= MOORING_TICKS else None

    def _sail(self, world: Surroundings) -> None:
        if self._empty >= MOORING_TICKS and (self.floating or self.on_ground):
            self.vx = approach(self.vx, 0, MOORING_DRAG)
        else:
            flow = world.course.flow_at(self.box)[0]
            self.vx = approach(self.vx, flow, max(abs(flow - self.vx) * DRAG, LEAST_DRAG))
        if self.move_x(world.terrain, self.vx):
            if abs(self.vx) >= BUMP_SPEED:
                self.begin("bump", world)
            self.vx = 0.0

    def _float(self, world: Surroundings) -> None:
        box = self.box
        keel = Rect(box.centerx, box.top, 1, box.height + RISE_SPEED * self.floating)
        basins = [*world.course.basins.values()]
        found = keel.collideobjectsall(basins)
        if self.floating and not found:
            # It clears the lip of a fall before it drops, or it would dip whoever is astern.
            found = keel.move_to(x=box.x, width=box.width).collideobjectsall(basins)
        if surfaces := [water.top for water in found]:
            if self.vy > BUMP_SPEED:
                self.begin("splash", world)
            self.vy, self.on_ground = 0.0, False
            self.move_y(world.terrain, approach(0, min(surfaces) - box.centery, RISE_SPEED), True)
        else:
            self.fall(world.terrain, through_platforms=True)
        self.floating = bool(surfaces)

    def _is_lost(self, world: Surroundings) -> bool:
        if self.box.top > world.terrain.height:
            return True
        if self._empty < LOST_TICKS or abs(self.box.x - self._home.x) < 2 * TILE:
            return False
        feet = world.quarry(self.box).feet
        return distance(feet, self.box.midtop) > max(distance(feet, self._home.midtop), AT_HAND)

    def knights_revived(self, world: Surroundings) -> None:
        self.grow_again(world)

    def grow_again(self, world: Surroundings) -> None:
        self.box.update(self._home)
        self.vx, self.vy, self._empty, self._stirring = 0.0, 0.0, MOORING_TICKS, True
        world.alter(self.number, None)
        self.begin("grow", world)
