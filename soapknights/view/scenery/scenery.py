"""A whole map's scenery: behind the actors, in front of them, or all of it as a preview."""

import math
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import chain

import pygame

from soapknights.tiled import Report, TileMap, limits
from soapknights.view.scenery.looks import Paintbox, nearest
from soapknights.view.scenery.moods import Mood
from soapknights.view.scenery.patches import unmultiply
from soapknights.view.scenery.planes import BakedPlane, Plane, RepeatingPlane, planes_of
from soapknights.view.scenery.stamps import Box, places_in
from soapknights.view.scenery.wholes import Whole, wholes_of

Point = tuple[int, int]

_VIEW = pygame.Rect(0, 0, 640, 360)
_INK = pygame.Color("#170f24")
_WARM_MARGINS = (48, 96)  # pixels around the view that are baked ahead, the nearest first
_WARM_STRIDE = 32  # how far the camera moves before the margins are looked at again


class _Pictures:
    """A map's planes in both moods, and how far the work on them has come."""

    def __init__(self, tile_map: TileMap) -> None:
        paintboxes = [Paintbox(mood) for mood in Mood]
        self.paintboxes = {paintbox.mood: paintbox for paintbox in paintboxes}
        self.pinned: Mapping[Box, Mood] = {}
        split = len(tile_map.layers) - tile_map.front_layers
        self.back = planes_of(tile_map.layers[:split], tile_map, paintboxes)
        self.front = planes_of(tile_map.layers[split:], tile_map, paintboxes)
        self.warming: dict[Mood, Iterator[None]] = {mood: iter(()) for mood in Mood}
        self.warmed_at: dict[Mood, Point] = {}
        # The first frame encodes every backdrop, so that no later one has to.
        planes = chain(*self.back.values(), *self.front.values())
        self.unencoded = [plane for plane in planes if isinstance(plane, RepeatingPlane)]


class Scenery:
    """Draws a map for a camera, which is the view's top left corner in the game's pixels.

    Draw each mood onto the same surface every frame, with any clip: SDL encodes run-length
    surfaces anew whenever their destination changes, which takes milliseconds.
    """

    def __init__(self, tile_map: TileMap) -> None:
        self._map = tile_map
        own = pygame.Color(tile_map.background or _INK)
        self._background = _INK.lerp(own[:3], own.a / 255)
        # As in Tiled, all layers line up when the middle of the view is on the parallax origin.
        x, y = tile_map.parallax_origin
        self._lined_up = (x * tile_map.zoom - _VIEW.centerx, y * tile_map.zoom - _VIEW.centery)
        self._made: _Pictures | None = None

    @property
    def _pictures(self) -> _Pictures:
        self._made = self._made or _Pictures(self._map)
        return self._made

    def release(self) -> None:
        """Give up the memory of its pictures. They are made again if it is drawn again."""
        self._made = None

    @cached_property
    def wholes(self) -> list[Whole]:
        return wholes_of(self._map)

    def pin(self, moods: Mapping[Box, Mood], at_once: bool = True) -> None:
        """Draw some props in moods of their own. Only a new mapping is taken for a change."""
        pictures = self._pictures
        if moods is pictures.pinned:
            return
        pictures.pinned = moods
        for mood, paintbox in pictures.paintboxes.items():
            borrowed = {box: pictures.paintboxes[own] for box, own in moods.items() if own != mood}
            if changed := borrowed.keys() ^ paintbox.borrowed.keys():
                paintbox.borrowed = borrowed
                boxes = (pygame.Rect(box).inflate(4, 4) for box in changed)
                places = {place for box in boxes for place in places_in(*box)}
                for plane in chain(pictures.back[mood], pictures.front[mood]):
                    if isinstance(plane, BakedPlane) and plane.parallax == (1, 1):
                        plane.forget(places, at_once)
                pictures.warming[mood] = iter(())  # it may be halfway through one of them
                pictures.warmed_at.pop(mood, None)

    def still(self, area: pygame.Rect) -> pygame.Surface:
        """What is clean, fixed to the map and behind the actors, in an area within one chunk."""
        paintbox = copy(self._pictures.paintboxes[Mood.CLEAN])
        paintbox.borrowed = {}
        canvas = pygame.Surface(area.size, pygame.SRCALPHA)
        planes = (plane for plane in self._pictures.back[Mood.CLEAN] if plane.parallax == (1, 1))
        for look, x, y in chain.from_iterable(plane.stamps(area, paintbox) for plane in planes):
            at = x - area.x, y - area.y
            if look.moves:  # It is left as a hole, through which it can be seen moving.
                canvas.blit(look.sweep, at, special_flags=pygame.BLEND_RGBA_SUB)
            else:
                canvas.blit(look.first, at, special_flags=pygame.BLEND_PREMULTIPLIED)
        return canvas

    def draw_back(self, surface: pygame.Surface, camera: Point, mood: Mood, tick: int) -> None:
        """Draw what is behind the actors. It covers every pixel of the surface's clip."""
        pictures = self._pictures
        while pictures.unencoded:
            pictures.unencoded.pop().encode_for(surface)
        _draw(pictures.back[mood], surface, camera, self._lined_up, tick, self._background)

    def draw_front(self, surface: pygame.Surface, camera: Point, mood: Mood, tick: int) -> None:
        _draw(self._pictures.front[mood], surface, camera, self._lined_up, tick)

    def front_box(self, camera: Point, tick: int) -> pygame.Rect:
        """Round all of the screen that `draw_front` paints, in either mood."""
        boxes: list[pygame.Rect] = []
        for plane in chain(*self._pictures.front.values()):
            blits, _, _ = plane.sight(*_origin(plane, camera, self._lined_up), _VIEW, tick)
            boxes += filter(None, (_VIEW.clip(at, area.size) for _, at, area, _ in blits))
        return boxes[0].unionall(boxes) if boxes else pygame.Rect()

    def warm(self, camera: Point, mood: Mood) -> None:
        """Bake a small slice of what is about to come into view. Call it every frame."""
        pictures = self._pictures
        for _ in pictures.warming[mood]:
            return
        spot = (camera[0] // _WARM_STRIDE, camera[1] // _WARM_STRIDE)
        if spot != pictures.warmed_at.get(mood):
            pictures.warmed_at[mood] = spot
            planes = [*pictures.back[mood], *pictures.front[mood]]
            pictures.warming[mood] = _bake_around(planes, camera, self._lined_up)


def preview(tile_map: TileMap) -> pygame.Surface:
    """The whole map on a transparent ground, without parallax. Raises MapError if it is vast."""
    width = nearest(tile_map.columns * tile_map.tile_size[0] * tile_map.zoom)
    height = nearest(tile_map.rows * tile_map.tile_size[1] * tile_map.zoom)
    Report(tile_map.path).check(limits.PREVIEW_PIXELS, width * height, f"{width}x{height} pixels")
    flat = [replace(layer, parallax=(1, 1)) for layer in tile_map.layers]
    planes = planes_of(flat, tile_map, [Paintbox(Mood.CLEAN)])[Mood.CLEAN]
    whole = pygame.Surface((width, height), pygame.SRCALPHA)
    view = pygame.Surface(_VIEW.size, pygame.SRCALPHA)
    for top in range(0, height, view.height):
        for left in range(0, width, view.width):
            view.fill((0, 0, 0, 0))
            _draw(planes, view, (left, top), (0, 0), 0)
            unmultiply(view)
            whole.blit(view, (left, top))
    return whole


def _draw(
    planes: Sequence[Plane],
    surface: pygame.Surface,
    camera: Point,
    lined_up: tuple[float, float],
    tick: int,
    background: pygame.Color | None = None,
) -> None:
    window = surface.get_clip()
    if not window:
        return
    # Working from the front, each plane is cut down to the rows that nothing hides.
    open_rows = (1 << window.height) - 1
    showing = []
    for plane in reversed(planes):
        x, y = _origin(plane, camera, lined_up)
        blits, painted, solid = plane.sight(x, y, window, tick)
        if rows := painted & open_rows:
            showing.append((_band(window, rows), blits))
            open_rows &= ~solid
            if not open_rows:
                break
    if open_rows and background is not None:
        surface.fill(background, _band(window, open_rows))
    for band, blits in reversed(showing):
        surface.set_clip(band)
        surface.blits(blits, False)
    surface.set_clip(window)


def _bake_around(
    planes: Sequence[Plane], camera: Point, lined_up: tuple[float, float]
) -> Iterator[None]:
    for margin in _WARM_MARGINS:
        window = _VIEW.inflate(2 * margin, 2 * margin)
        for plane in planes:
            if isinstance(plane, BakedPlane):
                yield from plane.prepare(*_origin(plane, camera, lined_up), window)


def _origin(plane: Plane, camera: Point, lined_up: tuple[float, float]) -> Point:
    """Where a plane's origin is on the screen."""
    across, down = plane.parallax
    return (
        -math.floor(camera[0] * across + lined_up[0] * (1 - across)),
        -math.floor(camera[1] * down + lined_up[1] * (1 - down)),
    )


def _band(window: pygame.Rect, rows: int) -> tuple[int, int, int, int]:
    """The part of a window from the first of some rows to the last."""
    first = (rows & -rows).bit_length() - 1
    return window.x, window.y + first, window.width, rows.bit_length() - first
