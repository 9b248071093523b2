"""A whole map's scenery: behind the actors, in front of them, or all of it as a preview."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import pygame

from soapknights.tiled import Report, TileMap, limits
from soapknights.view.scenery.looks import Paintbox, nearest
from soapknights.view.scenery.moods import Mood
from soapknights.view.scenery.patches import unmultiply
from soapknights.view.scenery.planes import BakedPlane, Plane, planes_of

_VIEW = pygame.Rect(0, 0, 640, 360)
_INK = pygame.Color("#170f24")
_WARM_MARGIN = 96  # pixels around the view that are baked ahead
_WARM_STRIDE = 32  # how far the camera moves before that margin is looked at again
_DONE = object()


class Scenery:
    """Draws a map for a camera, which is the view's top left corner in the game's pixels."""

    def __init__(self, tile_map: TileMap) -> None:
        self._moods = {mood: _Stage(tile_map, mood) for mood in Mood}
        own = pygame.Color(tile_map.background or _INK)
        self._background = _INK.lerp(own[:3], own.a / 255)

    def draw_back(
        self, surface: pygame.Surface, camera: tuple[int, int], mood: Mood, tick: int
    ) -> None:
        """Draw what is behind the actors. It covers every pixel of the surface's clip."""
        stage = self._moods[mood]
        stage.draw(stage.back, surface, camera, tick, self._background)

    def draw_front(
        self, surface: pygame.Surface, camera: tuple[int, int], mood: Mood, tick: int
    ) -> None:
        stage = self._moods[mood]
        stage.draw(stage.front, surface, camera, tick)

    def warm(self, camera: tuple[int, int], mood: Mood) -> None:
        """Bake a small slice of what is about to come into view. Call it every frame."""
        self._moods[mood].warm(camera)


def preview(tile_map: TileMap) -> pygame.Surface:
    """The whole map on a transparent ground, without parallax. Raises MapError if it is vast."""
    width = nearest(tile_map.columns * tile_map.tile_size[0] * tile_map.zoom)
    height = nearest(tile_map.rows * tile_map.tile_size[1] * tile_map.zoom)
    Report(tile_map.path).check(limits.PREVIEW_PIXELS, width * height, f"{width}x{height} pixels")
    flat = tuple(replace(layer, parallax=(1, 1)) for layer in tile_map.layers)
    stage = _Stage(replace(tile_map, layers=flat, front_layers=0), Mood.CLEAN)
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    for top in range(0, height, _VIEW.height):
        for left in range(0, width, _VIEW.width):
            view = pygame.Surface(_VIEW.size, pygame.SRCALPHA)
            stage.draw(stage.back, view, (left, top), 0)
            unmultiply(view)
            surface.blit(view, (left, top))
    return surface


class _Stage:
    """The planes of one mood."""

    def __init__(self, tile_map: TileMap, mood: Mood) -> None:
        paintbox = Paintbox(mood)
        split = len(tile_map.layers) - tile_map.front_layers
        self.back = planes_of(tile_map.layers[:split], tile_map, paintbox)
        self.front = planes_of(tile_map.layers[split:], tile_map, paintbox)
        # As in Tiled, all layers line up when the middle of the view is on the parallax origin.
        x, y = tile_map.parallax_origin
        self._lined_up = (x * tile_map.zoom - _VIEW.centerx, y * tile_map.zoom - _VIEW.centery)
        self._warming: Iterator[None] = iter(())
        self._warmed_at: tuple[int, int] | None = None

    def draw(
        self,
        planes: Sequence[Plane],
        surface: pygame.Surface,
        camera: tuple[int, int],
        tick: int,
        background: pygame.Color | None = None,
    ) -> None:
        window = surface.get_clip()
        if not window:
            return
        # Working from the front, each plane is cut down to the rows that nothing hides.
        open_rows = (1 << window.height) - 1
        coats = []
        for plane in reversed(planes):
            blits, painted, solid = plane.sight(*self._origin(plane, camera), window, tick)
            if showing := painted & open_rows:
                coats.append((_band(window, showing), blits))
                open_rows &= ~solid
                if not open_rows:
                    break
        if open_rows and background is not None:
            surface.fill(background, _band(window, open_rows))
        for band, blits in reversed(coats):
            surface.set_clip(band)
            surface.blits(blits, doreturn=False)
        surface.set_clip(window)

    def warm(self, camera: tuple[int, int]) -> None:
        spot = (camera[0] // _WARM_STRIDE, camera[1] // _WARM_STRIDE)
        if next(self._warming, _DONE) is _DONE and spot != self._warmed_at:
            self._warmed_at = spot
            self._warming = self._bake_around(camera)

    def _bake_around(self, camera: tuple[int, int]) -> Iterator[None]:
        # What is nearest goes first, in every plane.
        for margin in (_WARM_MARGIN // 2, _WARM_MARGIN):
            window = _VIEW.inflate(2 * margin, 2 * margin)
            for plane in (*self.back, *self.front):
                if isinstance(plane, BakedPlane):
                    yield from plane.prepare(*self._origin(plane, camera), window)

    def _origin(self, plane: Plane, camera: tuple[int, int]) -> tuple[int, int]:
        """Where a plane's origin is on the screen."""
        (across, down), (x, y) = plane.parallax, self._lined_up
        return (
            -math.floor(camera[0] * across + x * (1 - across)),
            -math.floor(camera[1] * down + y * (1 - down)),
        )


def _band(window: pygame.Rect, rows: int) -> tuple[int, int, int, int]:
    """The part of a window from the first of some rows to the last."""
    first = (rows & -rows).bit_length() - 1
    return window.x, window.y + first, window.width, rows.bit_length() - first
