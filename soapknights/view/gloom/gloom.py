"""Draws the dark over the finished picture, and lifts it."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

import pygame
from pygame import Rect, Surface, Vector2

from soapknights.devices.images import Blit
from soapknights.view.cast import Portrayal
from soapknights.view.gloom import stamps
from soapknights.view.gloom.lights import CATCHES, Light, flame_of, lamp_light, lights_in, shade_of
from soapknights.view.gloom.shades import Shade, shades
from soapknights.view.particles import SPARKLES, Particles
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.enemies.lamp import Lamp
from soapknights.world.geometry import Point
from soapknights.world.terrain import AIR, SOLID, TILE, Terrain
from soapknights.world.toys.darkness import Darkness
from soapknights.world.world import World

# The share of a light's reach within which each shade is.
_RINGS = {Shade.DUSK: 1.0, Shade.DIM: 0.86, Shade.SOFT: 0.72, Shade.LIT: 0.58}
# How far past its rectangle the dark spills, in each shade.
_SPILLS = {Shade.SOFT: 36, Shade.DIM: 24, Shade.DUSK: 12, Shade.NIGHT: 0}
_BILLOW, _BILLOW_GAP = 40, 44  # the radius of those along an edge, and from one to the next
_AROUND = 2 * (max(_SPILLS.values()) + _BILLOW)
# How near to a knight a ledge has each shade. He hovers across 13 tiles.
_LIPS_WITHIN = {Shade.DUSK: 17 * TILE, Shade.DIM: 15 * TILE, Shade.SOFT: 10 * TILE}
_LIP = 4  # pixels of a ledge's top
_DAWN_TICKS, _DAWN_WAITS = 80, 22


class Gloom:
    def __init__(self, world: World, particles: Particles) -> None:
        self._world, self._particles = world, particles
        self.flashes = True
        self._tick = 0
        self._halls = [toy for toy in world.toys if isinstance(toy, Darkness) and not toy.opened]
        self._lamps = [thing for thing in world.things if isinstance(thing, Lamp)]
        self._washed = {lamp: -_DAWN_TICKS for lamp in self._lamps if lamp.cleaned}  # and when
        self._dawns: dict[Darkness, tuple[Point, int]] = {}  # where each began to lift, and when
        self._billows = {hall: _billows_round(hall.box) for hall in self._halls}
        self._ledges = _ledges_of(world.level.terrain) if self._halls else []
        if self._halls:
            shades()  # now, and not as he walks in

    def update(self, view: Rect) -> None:
        self._tick += 1
        for lamp in self._lamps:
            if lamp.cleaned and self._washed.setdefault(lamp, self._tick) == self._tick - CATCHES:
                self._particles.spray(SPARKLES, flame_of(lamp), 12 if self.flashes else 0, 26)
        for hall in [hall for hall in self._halls if hall.opened]:
            if hall not in self._dawns:
                self._dawns[hall] = self._source(view), self._tick + _DAWN_WAITS
            at, radius = self._dawn(hall)
            if self._tick >= self._dawns[hall][1] + _DAWN_TICKS:
                self._halls.remove(hall)
            elif radius and self.flashes:
                for _ in range(4):
                    spot = at + Vector2(radius, 0).rotate(self._particles.random.uniform(0, 360))
                    if hall.box.clip(view).collidepoint(spot):
                        self._particles.spray(SPARKLES, (spot.x, spot.y), 1)

    def draw(self, canvas: Surface, view: Rect, cast: Sequence[Portrayal]) -> None:
        halls = [hall for hall in self._halls if hall.touches(view.inflate(_AROUND, _AROUND))]
        if not halls:
            return
        area = halls[0].box.unionall([hall.box for hall in halls]).inflate(_AROUND, _AROUND)
        area = area.clip(view).move(-view.x, -view.y)
        screen = shades()
        screen.light.fill(Shade.LIT)
        for hall in halls:
            if hall in self._dawns:
                self._darken([hall], view)
                self._break_dawn(hall, view)
        self._darken([hall for hall in halls if hall not in self._dawns], view)
        screen.look(canvas, area)
        self._light(view, cast)
        screen.dim(canvas, area)

    def _source(self, view: Rect) -> Point:
        """The dark lifts from the lamp that was lit last, or else from him."""
        last = [flame_of(lamp) for lamp in self._washed][-1:]
        return last[0] if last and view.collidepoint(last[0]) else self._world.knight.box.center

    def _dawn(self, hall: Darkness) -> tuple[Point, int]:
        at, since = self._dawns[hall]
        age = max(self._tick - since, 0)
        return at, round(age * (4 + age / 10))

    def _darken(self, halls: list[Darkness], view: Rect) -> None:
        light, around = shades().light, view.inflate(_AROUND, _AROUND)
        if any(hall.box.contains(view) for hall in halls):
            light.fill(Shade.NIGHT)
            return
        edges = [at for hall in halls for at in self._billows[hall] if around.collidepoint(at)]
        for shade, spill in _SPILLS.items():
            light.fblits([_placed(shade, _BILLOW + spill, at, view) for at in edges])
            for hall in halls:
                light.fill(shade, hall.box.clip(view).move(-view.x, -view.y))

    def _break_dawn(self, hall: Darkness, view: Rect) -> None:
        light, (at, radius) = shades().light, self._dawn(hall)
        for ring, shade in enumerate(_RINGS):
            if (reach := radius - 30 * ring) > 0:
                pygame.draw.circle(light, shade, (at[0] - view.x, at[1] - view.y), reach)
                rim = (at + Vector2(reach, 0).rotate(turn + 4 * ring) for turn in range(0, 360, 6))
                size = 4 * (3 + reach // 48)
                light.fblits([_placed(shade, size, (int(x), int(y)), view) for x, y in rim])

    def _light(self, view: Rect, cast: Sequence[Portrayal]) -> None:
        """From the dimmest to the brightest, so that each pixel ends with the most that it gets."""
        world, screen = self._world, shades()
        lights = [*lights_in(world, view), *self._lamplight(view)]
        shapes: dict[Shade, list[Blit]] = {shade: [] for shade in _RINGS}
        eyes = []
        for actor, blits in cast:
            shade = shade_of(actor, world)
            placed = [(image, (x - view.x, y - view.y)) for image, (x, y) in blits]
            shapes[shade] += [(stamps.silhouette(image, shade), at) for image, at in placed]
            if isinstance(actor, Enemy):
                screen.tones.fblits([(stamps.outline(image), at) for image, at in placed])
                eyes += [(stamps.eyes(image), at) for image, at in placed]
        for shade, share in _RINGS.items():
            screen.light.fblits(
                [
                    _placed(shade, round(each.reach * share), each.at, view, each.length)
                    for each in lights
                    if shade <= each.brightest
                ]
                + shapes[shade]
            )
            for lip in self._lips(view, shade):
                screen.light.fill(shade, lip.move(-view.x, -view.y))
        screen.light.fblits(eyes)

    def _lamplight(self, view: Rect) -> Iterator[Light]:
        for lamp in self._lamps:
            age = self._tick - self._washed[lamp] if lamp in self._washed else None
            light = lamp_light(lamp, age, self._tick, self.flashes)
            if view.inflate(2 * light.reach, 2 * light.reach).collidepoint(light.at):
                yield light

    def _lips(self, view: Rect, shade: Shade) -> Iterator[Rect]:
        """The tops of the ledges that he could jump to. They fade toward the end of his reach."""
        reach = _LIPS_WITHIN.get(shade, 0)
        for knight in self._world.knights if reach else ():
            near = Rect(knight.box.center, (0, 0)).inflate(2 * reach, 2 * reach).clip(view)
            yield from (self._ledges[n].clip(near) for n in near.collidelistall(self._ledges))


def _placed(shade: Shade, radius: int, at: Point, view: Rect, length: int = 0) -> Blit:
    """On even pixels of the level, so that its dither stays still as it moves."""
    left, top = (at[0] - radius - length // 2) & ~1, (at[1] - radius) & ~1
    return stamps.pool(shade, radius, length), (left - view.x, top - view.y)


def _billows_round(box: Rect) -> list[Point]:
    """Their middles, just far enough inside for them to bulge from its edge."""
    inner = box.inflate(-min(_BILLOW, box.width), -min(_BILLOW, box.height))
    corners = [
        Vector2(each)
        for each in (inner.topleft, inner.topright, inner.bottomright, inner.bottomleft)
    ]
    spots = []
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        count = math.ceil(start.distance_to(end) / _BILLOW_GAP) or 1
        spots += [start.lerp(end, step / count) for step in range(count)]
    return [
        (round(x + 6 * math.sin(n * 2.4)), round(y + 6 * math.cos(n * 1.7)))
        for n, (x, y) in enumerate(spots)
    ]


def _ledges_of(terrain: Terrain) -> list[Rect]:
    ledges = []
    for row in range(1, terrain.height // TILE):
        tops = [
            terrain.cell(column, row) != AIR and terrain.cell(column, row - 1) != SOLID
            for column in range(terrain.width // TILE)
        ]
        left = 0
        for is_top, cells in groupby(tops):
            width = TILE * len([*cells])
            if is_top:
                ledges.append(Rect(left, row * TILE, width, _LIP))
            left += width
    return ledges
