"""Draws the scenery in its two moods, each only where it shows, with the actors between layers."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Protocol

from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.view.scenery import Box, Mood
from soapknights.view.stencil import Stencil
from soapknights.view.washing import Washing
from soapknights.world.geometry import Point
from soapknights.world.terrain import Terrain
from soapknights.world.tuning import SCREEN

Actors = Callable[[Surface], None]
_NONE_PINNED: dict[Box, Mood] = {}


class Layers(Protocol):
    """What it asks of a Scenery."""

    def pin(self, moods: Mapping[Box, Mood], at_once: bool = True) -> None: ...

    def warm(self, camera: Point, mood: Mood) -> None: ...

    def draw_back(self, surface: Surface, camera: Point, mood: Mood, tick: int) -> None: ...

    def draw_front(self, surface: Surface, camera: Point, mood: Mood, tick: int) -> None: ...

    def front_box(self, camera: Point, tick: int) -> Rect: ...


@cache
def _scratch() -> tuple[Surface, Surface]:
    """Two serve every stage, since nothing is kept on them from one picture to the next."""
    return images.opaque(SCREEN), images.opaque(SCREEN)


class Stage:
    def __init__(self, scenery: Layers, washing: Washing, terrain: Terrain) -> None:
        self._scenery, self._washing = scenery, washing
        self._stencil = Stencil(washing, terrain)
        self._grimy, self._behind = _scratch()
        self._next_tick: int | None = None

    def draw(self, canvas: Surface, view: Rect, tick: int, actors: Actors) -> None:
        washing = self._washing
        pinned = _NONE_PINNED if washing.spotless else washing.props.pinned
        # In play, the work of a change is spread over a few frames.
        self._scenery.pin(pinned, at_once=tick != self._next_tick)
        self._next_tick = tick + 1
        clean, grimy = self._stencil.boxes(view)
        if clean and grimy:
            self._draw_two_moods(canvas, view, tick, actors, (clean, grimy))
        else:
            mood = Mood.CLEAN if clean else Mood.GRIMY
            self._scenery.draw_back(canvas, view.topleft, mood, tick)
            actors(canvas)
            self._scenery.draw_front(canvas, view.topleft, mood, tick)
        # A wave can come at any time, so the clean mood is baked ahead even where it is hidden.
        self._scenery.warm(view.topleft, Mood.CLEAN if washing.spotless or tick % 2 else Mood.GRIMY)

    def _draw_two_moods(
        self, canvas: Surface, view: Rect, tick: int, actors: Actors, boxes: tuple[Rect, Rect]
    ) -> None:
        """The scenery is drawn twice where the boxes overlap, but the actors only once."""
        scenery, camera = self._scenery, view.topleft
        clean, grimy = (box.move(-view.x, -view.y) for box in boxes)
        self._join(canvas, view, clean, grimy, lambda m: scenery.draw_back(canvas, camera, m, tick))
        actors(canvas)
        if front := scenery.front_box(camera, tick):
            clean, grimy = clean.clip(front), grimy.clip(front)
            behind, both = self._behind, clean.clip(grimy)
            behind.blit(canvas, both, both)

            def draw_front(mood: Mood) -> None:
                if mood is Mood.CLEAN:
                    canvas.blit(behind, both, both)
                scenery.draw_front(canvas, camera, mood, tick)

            self._join(canvas, view, clean, grimy, draw_front)
        canvas.fblits(self._stencil.foam(view, tick))

    def _join(
        self, canvas: Surface, view: Rect, clean: Rect, grimy: Rect, draw: Callable[[Mood], None]
    ) -> None:
        """Both moods are drawn on the canvas: SDL repacks a picture whenever its target changes."""
        both = clean.clip(grimy)
        canvas.set_clip(grimy)
        draw(Mood.GRIMY)
        self._grimy.blit(canvas, both, both)
        canvas.set_clip(clean)
        draw(Mood.CLEAN)
        canvas.set_clip(None)
        self._stencil.smear(canvas, self._grimy, both, view)
