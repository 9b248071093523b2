"""What the toys throw about, and what he does to a clothesline."""

from dataclasses import dataclass

from soapknights.view.camera import Camera
from soapknights.view.cast import Cast
from soapknights.view.painters.clothesline import hook_of
from soapknights.view.painters.easel import Pluck
from soapknights.view.particles import DROPS, SPARKLES, SUDS, Particles
from soapknights.world import events
from soapknights.world.events import Event
from soapknights.world.geometry import sign
from soapknights.world.terrain import TILE
from soapknights.world.toys.gate import Gate
from soapknights.world.toys.sponge import Sponge
from soapknights.world.toys.wheel import Wheel
from soapknights.world.world import World

_FLING_TICKS = 3  # between the drops off a wheel, and the suds off a hanger


@dataclass
class ToyReactions:
    world: World
    particles: Particles
    camera: Camera
    cast: Cast

    def to(self, event: Event) -> None:
        if isinstance(event, events.Grabbed):
            self.particles.spray(SUDS, event.at, 5, spread=5)
            self.particles.spray(SPARKLES, event.at, 2)
        elif isinstance(event, events.Acted):
            for toy in self.world.toys:
                if isinstance(toy, Sponge) and toy.feet == event.at:
                    self._to_sponge(toy, event.clip)
                elif isinstance(toy, Gate) and toy.feet == event.at and event.clip == "thud":
                    self.particles.play("land_dust", event.at)
                    if self.camera.view.colliderect(toy.box):
                        self.camera.shake(1.5)

    def update(self, tick: int) -> None:
        if self.cast.overtime:
            return
        flinging, plucks = tick % _FLING_TICKS == 0, self.cast.plucks
        for seat, knight in enumerate(self.world.knights):
            if knight.line is not None:
                hook, last = hook_of(knight), plucks.get(seat)
                caught = last.caught if last and last.held == tick - 1 else tick
                plucks[seat] = Pluck(knight.line, *hook, sign(knight.vx), caught, tick)
                if flinging:
                    self.particles.spray(SUDS, hook, 1)
                    self.particles.spray(DROPS, hook, 1)
        for thing in self.world.things_in(self.camera.view) if flinging else ():
            if isinstance(thing, Wheel) and thing.clip == "spin":
                self.particles.spray(DROPS, thing.box.center, 2, spread=24)

    def _to_sponge(self, sponge: Sponge, clip: str) -> None:
        particles, box = self.particles, sponge.box
        if clip == "swell":
            for corner in (box.topleft, box.topright):
                particles.spray(SUDS, corner, 2, spread=3)
        elif clip == "wring":
            middle = box.bottom - sponge.rows_before * TILE // 2
            for x in (box.left + 4, box.right - 4):
                particles.play("gush", (x, middle), x < box.centerx, "sprites/sponge")
                particles.spray(DROPS, (x, middle), 4 * sponge.rows_before, spread=10)
            particles.spray(SUDS, (box.centerx, middle), 8, spread=box.width / 2)
            self.camera.shake(2)
