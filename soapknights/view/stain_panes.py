"""Pictures of a level's stains, a small pane at a time: the paint left, and what it hid."""

import math
import random
from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from itertools import product, starmap

import pygame
from pygame import Mask, Rect, Surface

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.scenery import CHUNK, LooseTiles, Scenery
from soapknights.world.geometry import Point
from soapknights.world.level import Level
from soapknights.world.stains import PATCH
from soapknights.world.terrain import AIR, SOLID, TILE, Cell, Terrain, cells_in

FADE_TICKS = 18  # for a patch to melt away
_PANE = 64  # small, since all of one is drawn again while any of it melts
_CHUNKS_KEPT = 40
_BLOT, _WIPE = 6, 11  # pixels round a patch that it keeps painted, and that wiping it clears
_RUN_DOWN = 12  # pixels that a melting blot may slip
_SHAPES, _LUCKS, _POLISHES = 7, 31, 4
_LATHER, _WET = pygame.Color("white"), pygame.Color("#b0f4fa")


def box_of(patch: Cell) -> Rect:
    return Rect(patch[0] * PATCH, patch[1] * PATCH, PATCH, PATCH)


def is_floor(patch: Cell, terrain: Terrain) -> bool:
    column, row = patch[0] // 2, patch[1] // 2
    on_top = patch[1] % 2 == 0 and terrain.cell(column, row - 1) != SOLID
    return on_top and terrain.cell(column, row) != AIR


class Pane:
    def __init__(self, box: Rect, level: Level, scenery: Scenery) -> None:
        self.box, self._scenery = box, scenery
        self._paint = Surface(box.size, pygame.SRCALPHA)
        self._tiles: list[tuple[int, Rect]] = []  # each with the patches of its whole splat
        around = box.inflate(4 * PATCH, 4 * PATCH)
        self._patches = [
            (level.stains.within(box_of(patch)), patch)
            for patch in level.stains.listed(level.stains.within(around))
        ]
        self.floor = [each for each in self._patches if is_floor(each[1], level.terrain)]
        self._bits = sum(bit for bit, _ in self._patches)
        self._picture, self._at = self._paint, box
        self._shows: int | None = None  # the wiped patches in that picture, unless any melt

    def add(self, tile: Surface, at: Rect, splat: int) -> None:
        place = at.move(-self.box.x, -self.box.y)
        self._paint.blit(tile, place)
        self._tiles.append((splat, place))
        self._bits |= splat

    def blit(self, wiped: int, melting: Mapping[int, int], view: Rect) -> Blit:
        """`melting` gives the age of each patch that is on its way, by its bit."""
        wiped &= self._bits
        if melting and any(bit in melting for bit, _ in self._patches):
            self._picture, self._at, self._shows = self._draw(wiped, melting), self.box, None
        elif wiped != self._shows:
            whole = self._draw(wiped, {}) if wiped else self._paint
            painted = whole.get_bounding_rect()
            self._picture, self._at = (
                whole.subsurface(painted).copy(),
                painted.move(self.box.topleft),
            )
            self._picture.set_alpha(255, pygame.RLEACCEL)
            self._shows = wiped
        return self._picture, (self._at.x - view.x, self._at.y - view.y)

    @cached_property
    def _painted(self) -> Mask:
        return pygame.mask.from_surface(self._paint, 0)

    @cached_property
    def _hidden(self) -> tuple[Surface, Mask]:
        """The clean scenery beneath the paint, and where there is any."""
        under = self._scenery.still(self.box)
        return under, pygame.mask.from_surface(under, 254).overlap_mask(self._painted, (0, 0))

    def _draw(self, wiped: int, melting: Mapping[int, int]) -> Surface:
        gone, kept, lather, wet = (Mask(self.box.size) for _ in range(4))
        for splat, place in self._tiles:
            if splat and wiped & splat == splat:
                gone.draw(Mask(place.size, fill=True), place.topleft)
        for bit, patch in self._patches:
            if not wiped & bit:
                self._stamp(kept, patch, _BLOT)
                continue
            self._stamp(gone, patch, _WIPE)
            if bit in melting:
                share = melting[bit] / FADE_TICKS
                # Each blot has a pace and a way of its own, or they would melt as a grid of dots.
                pace, across, down = _luck((patch[0] * 5 + patch[1] * 11) % _LUCKS)
                radius = (_BLOT + 3) * (1 - share * pace)
                slip = round(share * across), round(share * down)
                self._stamp(kept, patch, round(radius - 3), slip)
                self._stamp(lather, patch, round(radius - 1), slip)
                self._stamp(wet, patch, round(radius), slip)
        gone.erase(kept, (0, 0))
        left = self._painted.copy()
        left.erase(gone, (0, 0))
        under, hidden = self._hidden
        picture = hidden.to_surface(setsurface=under, unsetcolor=(0, 0, 0, 0))
        self._polish(picture, wiped)
        for mask, colour in ((wet, _WET), (lather, _LATHER)):
            on_paint = mask.overlap_mask(self._painted, (0, 0))
            on_paint.to_surface(picture, setcolor=colour, unsetcolor=None)
        picture.blit(left.to_surface(setsurface=self._paint, unsetcolor=(0, 0, 0, 0)))
        return picture

    def _stamp(self, mask: Mask, patch: Cell, radius: int, slip: Point = (0, 0)) -> None:
        if radius > 0:
            blot = _blot(radius, (patch[0] * 3 + patch[1] * 5) % _SHAPES)
            corner = PATCH // 2 - blot.get_size()[0] // 2
            x, y = patch[0] * PATCH - self.box.x, patch[1] * PATCH - self.box.y
            mask.draw(blot, (x + corner + slip[0], y + corner + slip[1]))

    def _polish(self, picture: Surface, wiped: int) -> None:
        sheet = images.sheet("sprites/washing")
        for bit, (column, row) in self.floor:
            if wiped & bit:
                frame = sheet[f"polish{column % _POLISHES}"].frame()
                picture.blit(frame.image, (column * PATCH - self.box.x, row * PATCH - self.box.y))


class Panes:
    """Those of one level that have any paint, made as they come into view."""

    def __init__(self, level: Level, scenery: Scenery, splats: Mapping[Cell, int]) -> None:
        assert level.stain_layer
        assert level.map
        self._level, self._scenery, self._splats = level, scenery, splats
        self._tiles = LooseTiles(level.stain_layer, level.map)
        self._in_chunk = lru_cache(_CHUNKS_KEPT)(self._make)
        self._near: tuple[tuple[range, ...], list[Pane]] = (), []

    def seen_in(self, view: Rect) -> list[Pane]:
        columns = range(view.left // CHUNK[0], (view.right - 1) // CHUNK[0] + 1)
        rows = range(view.top // CHUNK[1], (view.bottom - 1) // CHUNK[1] + 1)
        if self._near[0] != (columns, rows):
            chunks = starmap(self._in_chunk, product(columns, rows))
            self._near = (columns, rows), [pane for panes in chunks for pane in panes]
        return [pane for pane in self._near[1] if pane.box.colliderect(view)]

    def _make(self, column: int, row: int) -> list[Pane]:
        area, panes = Rect((column * CHUNK[0], row * CHUNK[1]), CHUNK), {}
        for tile, at in self._tiles.within(area):
            splat = self._splats.get((at.left // TILE, (at.bottom - 1) // TILE), 0)
            for x, y in cells_in(at.clip(area), _PANE):
                if (x, y) not in panes:
                    box = Rect(x * _PANE, y * _PANE, _PANE, _PANE)
                    panes[x, y] = Pane(box, self._level, self._scenery)
                panes[x, y].add(tile, at, splat)
        return list(panes.values())


@cache
def _luck(number: int) -> tuple[float, float, float]:
    dice = random.Random(number)
    return dice.uniform(1, 1.9), dice.uniform(-6, 6), dice.uniform(0, _RUN_DOWN)


@cache
def _blot(radius: int, shape: int) -> Mask:
    """A disc with lobes, so that no edge follows the grid."""
    dice, middle = random.Random(shape), 2 * radius
    surface = Surface((2 * middle, 2 * middle), pygame.SRCALPHA)
    pygame.draw.circle(surface, "white", (middle, middle), radius)
    for _ in range(3):
        turn, size = dice.uniform(0, math.tau), dice.uniform(0.35, 0.65)
        centre = (middle + 0.75 * radius * of(turn) for of in (math.cos, math.sin))
        pygame.draw.circle(surface, "white", tuple(centre), size * radius)
    return pygame.mask.from_surface(surface)
