"""The dust and the din of a chase, and the washing and the smuts that fly about."""

from collections.abc import Iterator

from pygame import Rect

from soapknights.view.camera import Camera
from soapknights.view.particles import DROPS, SPARKLES, SUDS, Particles, Spray
from soapknights.view.soot_banks import SootBank
from soapknights.view.washing import Washing
from soapknights.world import events
from soapknights.world.events import Event
from soapknights.world.geometry import Point
from soapknights.world.terrain import TILE
from soapknights.world.toys.cart import Cart
from soapknights.world.toys.pursuer import Stage
from soapknights.world.toys.soot_wall import SootWall
from soapknights.world.world import Status, World

_SHEET = "sprites/cart"
_GARMENTS = ("sock", "shirt", "drawers")
_DIRTY = Spray(tuple(f"dirty_{each}" for each in _GARMENTS), 2.2, 0.1, 0.97, 46, 2.2, _SHEET)
_CLEAN = Spray(_GARMENTS, 8.5, 0.045, 0.94, 150, 5.0, _SHEET)
_DUST_TICKS, _SHED_TICKS, _RUMBLE_TICKS = 5, 23, 16
_BELL_TICKS = 48  # between the rings of its bell, when it is at his heels
_AT_HIS_HEELS = 4 * TILE
_AXLE = 24  # pixels from its middle

_SOOT = "sprites/soot_wall"
_SMUTS = Spray(("smut",), 3.4, 0.02, 0.96, 44, 0.4, _SOOT)
_SPARKS = Spray(("spark",), 3.8, -0.02, 0.95, 36, 0.4, _SOOT)
_LATHER = Spray(("bubble_small", "bubble_medium", "bubble_large"), 7.5, -0.012, 0.95, 170)
_FRESH_AIR = 18 * TILE, 16 * TILE  # what the fan leaves clean
_ROLL_TICKS, _GROWL_TICKS = 24, 54


class Chases:
    def __init__(
        self, world: World, particles: Particles, camera: Camera, washing: Washing
    ) -> None:
        self.world, self.particles = world, particles
        self._camera, self._washing = camera, washing
        self.flashes = True
        self._carts = [each for each in world.pursuers if isinstance(each, Cart)]
        self.banks = [SootBank(w, world) for w in world.pursuers if isinstance(w, SootWall)]
        for bank in self.banks:
            if bank.wall.clip == "gone":  # The view has begun in the middle of a run.
                self._clear_the_air(bank.wall)
                washing.settle()

    def to(self, event: Event) -> None:
        if isinstance(event, events.Swept):
            if any(cart.stage is Stage.RUN for cart in self._carts):  # Nothing else sheds washing.
                self.particles.spray(_DIRTY, event.at, 3, spread=10)
            self.particles.play("hit", event.at)
        elif isinstance(event, events.Acted) and event.kind == SootWall.__name__:
            self._to_soot(next(b for b in self.banks if b.wall.feet == event.at), event.clip)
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
        for bank in self.banks:
            bank.update(self._camera.view)
        if self.world.status is Status.PLAYING:
            yield from self._roll_carts(tick)
            yield from self._roll_soot(tick)

    def _to_soot(self, bank: SootBank, clip: str) -> None:
        if clip == "gone":
            for spray, count in ((_LATHER, 90), (SUDS, 30), (SPARKLES, 18 * self.flashes)):
                self.particles.spray(spray, bank.wall.fan, count, spread=34)
            self._clear_the_air(bank.wall)
        else:
            self.particles.spray(_SMUTS, bank.face, 16, spread=56)
        self._camera.shake({"warn": 3, "gone": 5}.get(clip, 1))

    def _clear_the_air(self, wall: SootWall) -> None:
        self._washing.rinse_round(Rect(wall.fan, (0, 0)).inflate(_FRESH_AIR))

    def _roll_soot(self, tick: int) -> Iterator[tuple[str, Point]]:
        view, dice = self._camera.view, self.particles.random
        for bank in self.banks:
            wall = bank.wall
            if wall.stage is not Stage.RUN:
                continue
            y = dice.randrange(view.top, view.bottom)
            self.particles.spray(_SMUTS, (wall.front + 12 * wall.facing, y), 1)
            if self.flashes and tick % 2:
                self.particles.spray(
                    _SPARKS, (wall.front - dice.randrange(200) * wall.facing, y), 1
                )
            if tick % _ROLL_TICKS == 0:
                yield "soot_wall_rumble", bank.face
            if wall.lead < _AT_HIS_HEELS and tick % _GROWL_TICKS == 0:
                yield "soot_wall_growl", bank.face

    def _roll_carts(self, tick: int) -> Iterator[tuple[str, Point]]:
        for cart in self._carts:
            if cart.stage is not Stage.RUN:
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
