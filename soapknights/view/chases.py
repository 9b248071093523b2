"""The dust and the din of a chase, and the washing that flies about."""

from collections.abc import Iterator
from dataclasses import dataclass

from soapknights.view.particles import DROPS, SPARKLES, SUDS, Particles, Spray
from soapknights.world import events
from soapknights.world.events import Event
from soapknights.world.geometry import Point
from soapknights.world.terrain import TILE
from soapknights.world.toys.cart import Cart
from soapknights.world.toys.pursuer import Stage
from soapknights.world.world import Status, World

_SHEET = "sprites/cart"
_GARMENTS = ("sock", "shirt", "drawers")
_DIRTY = Spray(tuple(f"dirty_{each}" for each in _GARMENTS), 2.2, 0.1, 0.97, 46, 2.2, _SHEET)
_CLEAN = Spray(_GARMENTS, 8.5, 0.045, 0.94, 150, 5.0, _SHEET)
_DUST_TICKS, _SHED_TICKS, _RUMBLE_TICKS = 5, 23, 16
_BELL_TICKS = 48  # between the rings of its bell, when it is at his heels
_AT_HIS_HEELS = 4 * TILE
_AXLE = 24  # pixels from its middle


@dataclass
class Chases:
    world: World
    particles: Particles

    def to(self, event: Event) -> None:
        if isinstance(event, events.Swept):
            if self.world.pursuers:  # A piston has no washing to shed.
                self.particles.spray(_DIRTY, event.at, 3, spread=10)
            self.particles.play("hit", event.at)
        elif isinstance(event, events.Acted) and event.kind == Cart.__name__:
            x, y = event.at
            if event.clip == "crash":
                for spray, count in ((_CLEAN, 30), (SUDS, 50), (DROPS, 24), (SPARKLES, 14)):
                    self.particles.spray(spray, (x, y - 44), count, spread=40)
            else:
                self.particles.spray(_DIRTY, (x, y - 60), 2, spread=16)
                for across in (-_AXLE, _AXLE):
                    self.particles.play("land_dust", (x + across, y))

    def update(self, tick: int) -> Iterator[tuple[str, Point]]:
        """Once a tick. Gives the sounds that are due, and where."""
        for cart in self.world.pursuers if self.world.status is Status.PLAYING else ():
            if not isinstance(cart, Cart) or cart.stage is not Stage.RUN:
                continue
            x, y = cart.feet
            if tick % _SHED_TICKS == 0:
                self.particles.spray(_DIRTY, (x - _AXLE * cart.facing, y - 60), 1)
            if cart.clip == "run" and tick % _DUST_TICKS == 0:
                self.particles.play("dust", (x - _AXLE * cart.facing, y), cart.facing < 0, _SHEET)
            if cart.clip == "run" and tick % _RUMBLE_TICKS == 0:
                yield "cart_rumble", cart.feet
            if cart.lead < _AT_HIS_HEELS and tick % _BELL_TICKS == 0:
                yield "cart_bell", cart.feet
