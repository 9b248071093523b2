"""Draws the dark over the finished picture, and lifts it."""

from collections.abc import Iterator, Sequence

from pygame import Rect, Surface, Vector2

from soapknights.devices.images import Blit
from soapknights.view.cast import Portrayal
from soapknights.view.gloom import stamps
from soapknights.view.gloom.hall import Hall, darken
from soapknights.view.gloom.ledges import Ledges
from soapknights.view.gloom.lights import CATCHES, flame_of, lamp_light, lights_in, shade_of
from soapknights.view.gloom.shades import Shade, shades
from soapknights.view.particles import SPARKLES, Particles
from soapknights.world.enemies.lamp import Lamp
from soapknights.world.geometry import Point
from soapknights.world.toys.darkness import Darkness
from soapknights.world.world import World

_OF_ACTORS = Shade.DUSK, Shade.DIM, Shade.SOFT, Shade.LIT
_LONG_AGO = -1000


class Gloom:
    def __init__(self, world: World, particles: Particles) -> None:
        self._world, self._particles = world, particles
        self.flashes = True
        self._tick = 0
        self._halls = [Hall(toy) for toy in world.toys if isinstance(toy, Darkness)]
        self._lamps = [thing for thing in world.things if isinstance(thing, Lamp)]
        self._washed = {lamp: _LONG_AGO for lamp in self._lamps if lamp.cleaned}  # and when
        if self._halls:  # Most levels have none, and pay for nothing.
            self._ledges, self._shades = Ledges(world), shades()

    def update(self, view: Rect) -> None:
        self._tick += 1
        self._washed = {lamp: when for lamp, when in self._washed.items() if lamp.cleaned}
        for lamp in self._lamps:
            if lamp.cleaned and self._washed.setdefault(lamp, self._tick) == self._tick - CATCHES:
                self._particles.spray(SPARKLES, flame_of(lamp), 12 * self.flashes, spread=26)
        for hall in self._halls:
            if not hall.darkness.opened:
                hall.close_in(self._world.leader.box.center)
            elif not hall.lifted:
                hall.lift(self._source(view))
                self._glitter(hall, view)

    def draw(self, canvas: Surface, view: Rect, cast: Sequence[Portrayal]) -> None:
        halls = [hall for hall in self._halls if not hall.lifted and view.colliderect(hall.extent)]
        if not halls:
            return
        rising, screen = [hall for hall in halls if hall.dawn], self._shades
        area = view if rising else halls[0].extent.unionall([hall.extent for hall in halls])
        area = area.clip(view).move(-view.x, -view.y)
        screen.look(canvas, area)
        for hall in rising:  # These go first, so that their waves leave the others dark.
            darken(screen, [hall], view)
            hall.clear(screen, view)
            screen.light.fblits(hall.crest(Shade.LIT, view))
        darken(screen, [hall for hall in halls if not hall.dawn], view)
        self._pick_out(cast, view)
        lights = *lights_in(self._world, view), *self._lamplight(view)
        screen.brighten(light.placed(view) for light in lights)
        for hall in rising if self.flashes else ():
            screen.light.fblits(hall.crest(Shade.GLOW, view))
        screen.dim(canvas, area)

    def _source(self, view: Rect) -> Point:
        """The dark lifts from the lamp that was lit last, or else from him."""
        last = [flame_of(lamp) for lamp in self._washed][-1:]
        return last[0] if last and view.collidepoint(last[0]) else self._world.leader.box.center

    def _glitter(self, hall: Hall, view: Rect) -> None:
        if not (self.flashes and hall.dawn and hall.radius):
            return
        for _ in range(4):
            x, y = hall.dawn + Vector2(hall.radius, 0).rotate(
                self._particles.random.uniform(0, 360)
            )
            if hall.darkness.box.clip(view).collidepoint(x, y):
                self._particles.spray(SPARKLES, (x, y), 1)

    def _pick_out(self, cast: Sequence[Portrayal], view: Rect) -> None:
        """Actors and ledges, from the dimmest to the brightest."""
        world, screen = self._world, self._shades
        layers: dict[Shade, list[Blit]] = {shade: [] for shade in _OF_ACTORS}
        left, top = view.topleft
        for actor, blits in cast:
            if (shade := shade_of(actor, world)) is None:
                continue
            for image, (x, y) in blits:
                at = x - left, y - top
                layers[shade].append((stamps.silhouette(image, shade), at))
                if shade is Shade.DUSK:  # It is lurking.
                    screen.tones.blit(stamps.outline(image), at)
                    layers[Shade.LIT].append((stamps.eyes(image), at))
        for shade, blits in layers.items():
            screen.shapes.fblits(blits)
            for lip in self._ledges.in_shade(shade, view):
                screen.shapes.fill(shade, lip.move(-left, -top))

    def _lamplight(self, view: Rect) -> Iterator[stamps.Light]:
        for lamp in self._lamps:
            age = self._tick - self._washed[lamp] if lamp in self._washed else None
            light = lamp_light(lamp, age, self._tick, self.flashes)
            if view.inflate(2 * light.reach, 2 * light.reach).collidepoint(light.at):
                yield light
