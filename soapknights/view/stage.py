"""Draws the scenery in its two moods, each only where it shows, with the actors between layers."""

import pygame
from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view import polygons
from soapknights.view.scenery import Mood, Scenery
from soapknights.view.washing import PUFF_REACH, Patch, Puff, Washing
from soapknights.world.terrain import Terrain
from soapknights.world.tuning import SCREEN

_FOAM_SIZES = 4


class Stage:
    def __init__(self, scenery: Scenery, washing: Washing, terrain: Terrain) -> None:
        self._scenery, self._washing, self._terrain = scenery, washing, terrain
        self._grimy = images.blank(SCREEN)
        effects = images.sheet("sprites/effects")
        self._foam = [effects[f"foam{size}"].by_tick for size in range(_FOAM_SIZES)]
        self._edge: list[Puff] = []
        self._foaming: list[Puff] = []  # those of the edge that have foam on them

    def draw(self, canvas: Surface, view: Rect, tick: int, actors: list[Blit]) -> None:
        washing = self._washing
        patches = washing.patches_in(view.inflate(2 * PUFF_REACH, 2 * PUFF_REACH))
        grimy = washing.grimy_box(view) if patches or washing.spotless else view
        if not grimy:
            self._draw_mood(canvas, view, Mood.CLEAN, tick, actors)
        elif not patches:
            self._draw_mood(canvas, view, Mood.GRIMY, tick, actors)
        else:
            self._draw_both(canvas, view, tick, actors, patches, grimy)
        # A wave can come at any time, so the clean mood is baked ahead even where it is hidden.
        self._scenery.warm(view.topleft, Mood.CLEAN if washing.spotless or tick % 2 else Mood.GRIMY)

    def _draw_mood(
        self, surface: Surface, view: Rect, mood: Mood, tick: int, actors: list[Blit]
    ) -> None:
        self._scenery.draw_back(surface, view.topleft, mood, tick)
        surface.fblits(actors)
        self._scenery.draw_front(surface, view.topleft, mood, tick)

    def _draw_both(
        self,
        canvas: Surface,
        view: Rect,
        tick: int,
        actors: list[Blit],
        patches: list[Patch],
        grimy: Rect,
    ) -> None:
        """Clean on the canvas, and over it the grimy picture with the clean patches cut out."""
        left, top = view.topleft
        around = view.inflate(2 * PUFF_REACH, 2 * PUFF_REACH)
        shapes = [shape for patch in patches if len(shape := patch.part_in(around)) > 2]
        boxes = [polygons.bounds(shape).inflate(2 * PUFF_REACH, 2 * PUFF_REACH) for shape in shapes]
        if not boxes:
            self._draw_mood(canvas, view, Mood.GRIMY, tick, actors)
            return
        # Both moods are drawn on the canvas: SDL repacks a picture whenever its target changes.
        layer, area = self._grimy, grimy.move(-left, -top)
        canvas.set_clip(area)
        self._draw_mood(canvas, view, Mood.GRIMY, tick, actors)
        both = boxes[0].unionall(boxes).move(-left, -top)
        area = area.clip(both)
        layer.blit(canvas, area, area)
        canvas.set_clip(both)
        self._draw_mood(canvas, view, Mood.CLEAN, tick, actors)
        canvas.set_clip(None)

        hole = layer.map_rgb(layer.get_colorkey() or 0)
        layer.set_clip(area)
        for shape in shapes:
            pygame.draw.polygon(layer, hole, [(round(x) - left, round(y) - top) for x, y in shape])
        edge = self._washing.edge_in(view)
        for x, y, radius, _, _, _ in edge:
            pygame.draw.circle(layer, hole, (x - left, y - top), radius)
        layer.set_clip(None)
        canvas.blit(layer, area, area)
        canvas.fblits(self._foam_along(edge, view, tick))

    def _foam_along(self, edge: list[Puff], view: Rect, tick: int) -> list[Blit]:
        """A moving wave is foam all round. One at rest leaves suds only where they can cling."""
        if edge is not self._edge:
            self._edge, solid_at = edge, self._terrain.solid_at
            self._foaming = [puff for puff in edge if puff.moving or solid_at(*puff.rim)]
        left, top = view.topleft
        blits = []
        for _, _, _, (x, y), moving, number in self._foaming:
            frames = self._foam[number * 3 % _FOAM_SIZES if moving else number % 3]
            blits.append(frames[(tick + number * 5) % len(frames)].at(x - left, y - top))
        return blits
