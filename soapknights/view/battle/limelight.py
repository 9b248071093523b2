"""Rays that turn behind something precious, and the dusk that falls on all the rest."""

import pygame
from pygame import Rect, Surface, Vector2

from soapknights.devices import images
from soapknights.ui import colours
from soapknights.ui.colours import Colour
from soapknights.world.geometry import Point

_DEEPEST = 185  # of 255
_DEGREES_A_TICK = 0.35


def draw_rays(
    canvas: Surface, colour: Colour, at: Point, reach: float, tick: int, count: int, share: float
) -> None:
    """They take up a `share` of the circle where they are widest, and end in points."""
    centre, half = Vector2(at), 180 / count * share
    for ray in range(count):
        turn = tick * _DEGREES_A_TICK + ray * 360 / count
        length = reach * (1 if ray % 2 else 0.75)
        corners = (length / 2, -half), (length, 0), (length / 2, half)
        points = (centre + Vector2(far, 0).rotate(turn + side) for far, side in corners)
        pygame.draw.polygon(canvas, colour, [centre, *points])


class Limelight:
    def __init__(self, area: Rect) -> None:
        self._veil = images.opaque(area.size)

    def draw(
        self, canvas: Surface, colour: Colour, at: Point, dusk: float, glory: float, tick: int
    ) -> None:
        """`dusk` and `glory` each grow from 0 to 1."""
        veil = self._veil
        veil.fill(colours.INK)
        if glory:
            draw_rays(veil, colours.DUSK, at, 900 * glory, tick, 12, 0.55)
            draw_rays(veil, colour, at, 230 * glory, tick, 12, 0.4)
            draw_rays(veil, colours.CREAM, at, 140 * glory, tick, 12, 0.2)
            pygame.draw.circle(veil, colours.CREAM, at, (41 + tick // 12 % 2) * glory)
            pygame.draw.circle(veil, colour, at, 37 * glory)
        veil.set_alpha(round(_DEEPEST * dusk))
        canvas.blit(veil)
