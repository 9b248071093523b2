"""A picture of a whole level with a run's route on it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import pygame
from pygame import Surface

from soapknights.devices import images
from soapknights.ui import colours, text
from soapknights.view.cast import Cast
from soapknights.view.scenery import preview
from soapknights.view.water.waters import Waters
from soapknights.world.classes import PLACEABLE
from soapknights.world.controls import Controls
from soapknights.world.geometry import box_on, distance
from soapknights.world.level import Level, Placement
from soapknights.world.terrain import TILE
from soapknights.world.tuning import SCREEN
from soapknights.world.world import World


def draw_level(level: Level, light: colours.Colour, grey: bool = False) -> Surface:
    """The scenery, dimmed to that light, and all that stands in it, in full colour."""
    assert level.map is not None
    # Backdrops only line up through a camera, and would be clutter here.
    layers = tuple(layer for layer in level.map.layers if layer.parallax == (1, 1))
    scenery = preview(replace(level.map, layers=layers, front_layers=0))
    picture = images.opaque(scenery.size)
    picture.fill(colours.NAVY)
    picture.blit(scenery)
    if grey:
        pygame.transform.grayscale(picture, picture)
    picture.fill(light, special_flags=pygame.BLEND_RGB_MULT)
    world = World(level)
    cast = Cast(world)
    waters = Waters(world)
    # A painter fills no more than a screen at a time.
    for corner in product(range(0, picture.width, SCREEN[0]), range(0, picture.height, SCREEN[1])):
        view = pygame.Rect(corner, SCREEN).clip(picture.get_rect())
        waters.draw(picture.subsurface(view), view, cast.blits(world, view, 0))
    return picture


def draw_route(
    level: Level, controls: Sequence[Controls], unreached: Sequence[Placement]
) -> Surface:
    """Raises MapError if the map is too large to draw whole."""
    picture, world = draw_level(level, (170, 170, 190)), World(level)
    strokes = [[world.knight.box.center]]
    for each in controls:
        world.step(each)
        if distance(strokes[-1][-1], world.knight.box.center) > 2 * TILE:
            strokes.append([])  # He fell out and was put back.
        strokes[-1].append(world.knight.box.center)
    for colour, width in ((colours.INK, 5), (colours.CREAM, 2)):
        for stroke in strokes:
            pygame.draw.lines(picture, colour, False, [stroke[0], *stroke], width)

    for missed in unreached:
        box = box_on(missed.feet, PLACEABLE[missed.kind].size)
        radius = max(box.size) // 2 + 12
        pygame.draw.circle(picture, colours.WHITE, box.center, radius + 2, 8)
        pygame.draw.circle(picture, colours.RED, box.center, radius, 4)
        label = f"NOT REACHED: {missed.kind} {missed.id}"
        place = pygame.Rect(0, 0, text.BOLD.width(label) + 8, 13)
        place = place.move_to(midbottom=(box.centerx, box.centery - radius - 3)).clamp(
            picture.get_rect()
        )
        picture.fill(colours.RED, place)
        text.CHOSEN.draw(picture, label, place.x + 4, place.y + 2)
    return picture
