"""A paddle wheel that winds a gate or a lift."""

from collections.abc import Hashable

from soapknights.world.advice import Advice
from soapknights.world.events import WaterSplashed, Weapon
from soapknights.world.geometry import Point
from soapknights.world.level import Link, Property
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE
from soapknights.world.thing import Openable, Strikable, placeable
from soapknights.world.tuning import TICKS_PER_SECOND
from soapknights.world.winding import Winding

SPIN_TICKS = 16  # for which one drop keeps it turning
FREED_TICKS = 24
STEPS = 8  # in which the autopilot tells how far it is wound


@placeable
class Wheel(Openable, Strikable):
    """Water spins it, and it winds what it names. Left alone, that sinks back.

    One that something names is stuck until it is opened.
    """

    size = (36, 36)
    pliable = winds = True
    clips = ("idle", "spin", "held", "unwind", "stuck", "freed")
    voiced = ("spin", "held", "unwind", "freed")
    opening = "freed"
    properties = (
        Property("hold", float, 1.0, "Seconds before what it has wound begins to sink.", 0.3, 60),
        Property("sink", float, 1.5, "Tiles a second that it sinks at.", 0.1, 20),
        Property("opens", Link, 0, "The gate or the moving platform that it winds."),
    )

    winding = Winding()  # of what it names, as it last left that
    _turns_until = 0

    def lock(self) -> None:
        super().lock()
        self.restart("stuck")

    def advice(self) -> Advice:
        return Advice.NOTHING if self.shut else Advice.SPRAY

    def open(self, world: Surroundings) -> None:
        self._turns_until = world.tick + FREED_TICKS
        super().open(world)

    def stance(self, tick: int) -> Hashable:
        wound = round(self.winding.at(tick) * STEPS)
        return (wound, tick > self.winding.began + self.winding.hold) if wound else None

    def busy(self, tick: int) -> bool:
        return self.winding.moving(tick)

    def spent(self, tick: int) -> bool:
        return self.winding.at(tick) >= 1

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if weapon is not Weapon.WATER:
            return
        world.emit(WaterSplashed(at))
        if not self.shut:
            self._spin(world)

    def _spin(self, world: Surroundings) -> None:
        hold = round(self.setting("hold") * TICKS_PER_SECOND)
        sink = self.setting("sink") * TILE / TICKS_PER_SECOND
        self.winding = world.crank(self.number, SPIN_TICKS, hold, sink)
        self._turns_until = world.tick + SPIN_TICKS
        if self.clip != "spin":
            self.begin("spin", world)

    def act(self, world: Surroundings) -> None:
        if self.winding.began and world.winding_of(self.number) != self.winding:
            self.winding = Winding()  # Another wheel has taken the load.
        tick, winding = world.tick, self.winding
        if self.shut or tick < self._turns_until:
            return
        if self.box.collidelist(world.course.currents) >= 0:
            self._spin(world)
            return
        sinking = tick > winding.began + winding.hold
        clip = ("unwind" if sinking else "held") if winding.moving(tick) else "idle"
        if clip != self.clip:
            self.begin(clip, world)
