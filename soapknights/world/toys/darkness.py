"""A hall with its lamps out."""

from soapknights.world.enemies.lamp import Lamp
from soapknights.world.surroundings import Surroundings
from soapknights.world.thing import Openable, placeable
from soapknights.world.tuning import SCREEN

_GLANCE = 10  # ticks between its counts of the lamps


@placeable
class Darkness(Openable):
    """It changes only what is seen. It lifts once every lamp within it is lit.

    One that something names waits for that instead.
    """

    size = SCREEN
    stretches = True
    seen = False
    clips = ("dark", "lifting")
    voiced = ("lifting",)
    opening = "lifting"

    def act(self, world: Surroundings) -> None:
        if world.tick % _GLANCE or self.shut or self.opened:
            return
        lamps = [each for each in world.things_in(self.box) if isinstance(each, Lamp)]
        if lamps and all(lamp.cleaned for lamp in lamps):
            self.open(world)

    def fall_again(self) -> None:
        self.opened = False
        self.play("dark")
