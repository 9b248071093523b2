"""A level's stains as they are wiped: melting patches, drips, gleams and polished floor."""

import math
from collections.abc import Iterator

from pygame import Rect

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.particles import FIZZ, SPARKLES, SUDS, Particles, Spray
from soapknights.view.scenery import Scenery
from soapknights.view.stain_panes import FADE_TICKS, Pane, Panes, box_of, is_floor
from soapknights.world.events import Wiped
from soapknights.world.geometry import Point
from soapknights.world.level import Level
from soapknights.world.stains import PATCH
from soapknights.world.terrain import Cell
from soapknights.world.world import World

_SHEET = "sprites/washing"
_DRIPS = Spray(("drip",), speed=0.05, gravity=0.03, drag=0.96, ticks=45, sheet=_SHEET)
_FLECKS = Spray(("fleck",), speed=1.5, gravity=0.2, drag=0.98, ticks=22, lift=1.6, sheet=_SHEET)
_MOST_DRIPS = 3  # for one wipe
_SPECK, _DRIP_TICKS = 4, 40  # so few patches spit this often
_GLINTS_APART = 28  # pixels
_GLEAM_SPEED = 7  # pixels a tick, at which a gleam crosses a splat
_SHEENS_APART, _SHEEN_SPEED = 88, 2  # pixels, and pixels a tick, along washed floor
_FLOURISH_GLINTS = 28


class StainsView:
    def __init__(self, world: World, scenery: Scenery, particles: Particles) -> None:
        self._world, self._particles = world, particles
        self._splats = _splats_of(world.level)
        self._panes = Panes(world.level, scenery, self._splats) if self._splats else None
        self._melting: dict[int, int] = {}  # each patch's age, by its bit
        self._glints: list[tuple[int, Point]] = []  # each with the ticks until it shows
        self._begun: set[int] = set()  # splats, each as its patches
        self._finished: set[int] = set()

    def wipe(self, event: Wiped) -> bool:
        """Says whether that was the last of a splat."""
        level, particles = self._world.level, self._particles
        patches = list(level.stains.listed(event.patches))
        for patch in patches:
            self._melting[level.stains.within(box_of(patch))] = 0
        for patch in particles.random.sample(patches, min(len(patches), _MOST_DRIPS)):
            on_floor = is_floor(patch, level.terrain)
            at = box_of(patch).midtop if on_floor else box_of(patch).midbottom
            particles.spray(_FLECKS if on_floor else _DRIPS, at, 1 + on_floor, spread=4)
        particles.spray(FIZZ, box_of(patches[0]).center, 1, spread=4)
        wiped = self._world.course.state.wiped
        touched = {self._splats[column // 2, row // 2] for column, row in patches}
        # Two drops can share the last of one in the same tick.
        finished = {splat for splat in touched if wiped & splat == splat} - self._finished
        self._finished |= finished
        self._begun = (self._begun | touched) - finished
        for splat in finished:
            self._gleam(splat, event.at)
        return bool(finished)

    def flourish(self, at: Point) -> None:
        """For the last stain of all: a spiral of glints."""
        self._particles.spray(SUDS, at, 24, spread=20)
        self._particles.spray(SPARKLES, at, 16, spread=16)
        for number in range(_FLOURISH_GLINTS):
            turn, reach = number * 2.4, 24 + number * 6
            spot = (
                at[0] + round(reach * math.cos(turn)),
                at[1] + round(reach * math.sin(turn) * 0.6),
            )
            self._glints.append((number * 2, spot))

    def update(self, tick: int) -> None:
        if tick % _DRIP_TICKS == 0:
            self._drip_from_specks()
        if self._melting:
            ages = self._melting.items()
            self._melting = {bit: age + 1 for bit, age in ages if age + 1 < FADE_TICKS}
        for wait, at in self._glints:
            if not wait:
                self._particles.play("glint", at, sheet=_SHEET)
        self._glints = [(wait - 1, at) for wait, at in self._glints if wait]

    def blits(self, view: Rect, tick: int) -> list[Blit]:
        if not self._panes:
            return []
        wiped, panes = self._world.course.state.wiped, self._panes.seen_in(view)
        blits = [pane.blit(wiped, self._melting, view) for pane in panes]
        return [*blits, *self._sheens(panes, view, tick)] if wiped else blits

    def _drip_from_specks(self) -> None:
        """The last of a splat is easily missed, so it draws the eye."""
        wiped, stains = self._world.course.state.wiped, self._world.level.stains
        for splat in self._begun:
            if (left := splat & ~wiped).bit_count() <= _SPECK:
                for patch in stains.listed(left):
                    self._particles.spray(_FLECKS, box_of(patch).center, 1)

    def _sheens(self, panes: list[Pane], view: Rect, tick: int) -> Iterator[Blit]:
        """Light runs along washed floor for good."""
        wiped, sheen = self._world.course.state.wiped, images.sheet(_SHEET)["sheen"].frame(tick)
        for pane in panes:
            x = pane.box.x + (tick * _SHEEN_SPEED - pane.box.x) % _SHEENS_APART
            if x < pane.box.right:
                for bit, (column, row) in pane.floor:
                    if column == x // PATCH and wiped & bit:
                        yield sheen.at(x - view.x, row * PATCH - view.y)

    def _gleam(self, splat: int, start: Point) -> None:
        """Glints spread over where it was, from where the last of it came off."""
        spots: dict[Cell, Point] = {}
        for patch in self._world.level.stains.listed(splat):
            x, y = box_of(patch).move(0, -2).center
            spots.setdefault(((x + y // 2) // _GLINTS_APART, y // _GLINTS_APART), (x, y))
        for spot in spots.values():
            self._glints.append(
                (FADE_TICKS // 2 + int(math.dist(start, spot) / _GLEAM_SPEED), spot)
            )


def _splats_of(level: Level) -> dict[Cell, int]:
    """For each stained cell, the patches of all the cells that are joined to it."""
    rows = level.stain_layer.rows if level.stain_layer else ()
    left = {(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile}
    splats: dict[Cell, int] = {}
    while left:
        cells, patches = [left.pop()], 0
        for x, y in cells:
            patches |= level.stains.within(
                box_of((2 * x, 2 * y)).union(box_of((2 * x + 1, 2 * y + 1)))
            )
            beside = left & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            left -= beside
            cells += beside
        splats |= dict.fromkeys(cells, patches)
    return splats
