"""The tap that fills and drains pools."""

from collections.abc import Hashable, Mapping
from typing import ClassVar

from soapknights.world.advice import Advice
from soapknights.world.events import WaterSplashed, Weapon
from soapknights.world.geometry import Point
from soapknights.world.surroundings import Surroundings
from soapknights.world.thing import Openable, Strikable, placeable
from soapknights.world.winding import Winding

TURN_TICKS = 90  # too few for him to get so far off that it would fall asleep halfway
JAMMED_TICKS = 45  # after a blow, so that mashing the sword does not turn it straight back


@placeable
class Valve(Openable, Strikable):
    """A slash or a dive turns it, and turns it back. Its setting is how far it has turned.

    One that something names is stuck until it is opened.
    """

    size = (28, 36)
    pliable = far_reaching = True
    clips = ("idle", "turn", "turned", "turn_back", "stuck", "freed")
    voiced = ("turn", "turn_back", "freed")
    quakes: ClassVar[Mapping[str, int]] = {"turn": 1, "turn_back": 1}
    opening = "freed"

    winding = Winding(speed=1 / TURN_TICKS, began=-JAMMED_TICKS)
    _shown = 0.0  # the share that the course has been told of

    def lock(self) -> None:
        super().lock()
        self.restart("stuck")

    def advice(self) -> Advice:
        return Advice.NOTHING if self.shut else Advice.SLASH

    def stance(self, tick: int) -> Hashable:
        goal, share = self.winding.goal, self.winding.at(tick)
        return (goal, round(share * 3), share == goal) if goal or share else None

    def busy(self, tick: int) -> bool:
        return self._shown != self.winding.goal

    def take_hit(
        self, world: Surroundings, damage: int, weapon: Weapon, at: Point, push: int
    ) -> None:
        if weapon is Weapon.WATER:
            world.emit(WaterSplashed(at))
        elif not self.shut and world.tick >= self.winding.began + JAMMED_TICKS:
            self.turn(world)

    def turn(self, world: Surroundings) -> None:
        self.winding = self.winding.toward(1 - self.winding.goal, world.tick)
        self.begin("turn" if self.winding.goal else "turn_back", world)

    def act(self, world: Surroundings) -> None:
        if self.busy(world.tick):
            self._shown = float(self.winding.at(world.tick))
            world.alter(self.number, self._shown)
        elif self.clip in ("turn", "turn_back"):
            self.play("turned" if self._shown else "idle")
