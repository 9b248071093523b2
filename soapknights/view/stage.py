"""Draws the scenery in its two moods, each only where it shows, with the actors between layers."""

from collections.abc import Callable, Mapping
from typing import Protocol

from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.view.scenery import Box, Mood
from soapknights.view.stencil import Stencil
from soapknights.view.washing import Washing
from soapknights.world.geometry import Point
from soapknights.world.terrain import Terrain
from soapknights.world.tuning import SCREEN

Actors = Callable[[Surface], None]  # draws them, within the clip
_NONE_PINNED: dict[Box, Mood] = {}


class Layers(Protocol):
    """What it asks of a Scenery."""

    def pin(self, moods: Mapping[Box, Mood], at_once: bool = True) -> None: ...

    def warm(self, camera: Point, mood: Mood) -> None: ...

    def draw_back(self, surface: Surface, camera: Point, mood: Mood, tick: int) -> None: ...

    def draw_front(self, surface: Surface, camera: Point, mood: Mood, tick: int) -> None: ...


class Stage:
    def __init__(self, scenery: Layers, washing: Washing, terrain: Terrain) -> None:
        self._scenery, self._washing = scenery, washing
        self._stencil = Stencil(washing, terrain)
        self._grimy = images.blank(SCREEN)
        self._next_tick: int | None = None

    def draw(self, canvas: Surface, view: Rect, tick: int, actors: Actors) -> None:
        washing = self._washing
        pinned = _NONE_PINNED if washing.spotless else washing.props.pinned
        # In play, the work of a change is spread over a few frames.
        self._scenery.pin(pinned, at_once=tick != self._next_tick)
        self._next_tick = tick + 1
        clean, grimy = self._stencil.boxes(view)
        if clean and grimy:
            self._draw_both(canvas, view, tick, actors, clean, grimy)
        else:
            self._draw_mood(canvas, view, Mood.CLEAN if clean else Mood.GRIMY, tick, actors)
        # A wave can come at any time, so the clean mood is baked ahead even where it is hidden.
        self._scenery.warm(view.topleft, Mood.CLEAN if washing.spotless or tick % 2 else Mood.GRIMY)

    def _draw_mood(
        self, surface: Surface, view: Rect, mood: Mood, tick: int, actors: Actors
    ) -> None:
        self._scenery.draw_back(surface, view.topleft, mood, tick)
        actors(surface)
        self._scenery.draw_front(surface, view.topleft, mood, tick)

    def _draw_both(
        self, canvas: Surface, view: Rect, tick: int, actors: Actors, clean: Rect, grimy: Rect
    ) -> None:
        """Clean on the canvas, and over it the grimy picture with the clean region cut out."""
        clean, grimy = (box.move(-view.x, -view.y) for box in (clean, grimy))
        layer, both = self._grimy, grimy.clip(clean)
        # Both moods are drawn on the canvas: SDL repacks a picture whenever its target changes.
        canvas.set_clip(grimy)
        self._draw_mood(canvas, view, Mood.GRIMY, tick, actors)
        layer.set_clip(both)
        layer.blit(canvas, both, both)
        canvas.set_clip(clean)
        self._draw_mood(canvas, view, Mood.CLEAN, tick, actors)
        canvas.set_clip(None)
        self._stencil.punch(layer, view)
        canvas.blit(layer, both, both)
        canvas.fblits(self._stencil.foam(view, tick))
