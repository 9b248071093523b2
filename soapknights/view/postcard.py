"""A small picture of a level, drawn from its map."""

import pygame
from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.view.cast import Cast
from soapknights.view.scenery import Mood
from soapknights.view.water.waters import Waters
from soapknights.view.world_view import scenery_of
from soapknights.world.bosses.boss import Boss
from soapknights.world.level import Level
from soapknights.world.tuning import SCREEN
from soapknights.world.world import World

SIZE = (144, 96)
_SEEN = Rect(0, 0, 3 * SIZE[0], 3 * SIZE[1])
_MOST_LOOKED_AT = 300  # objects


def postcard_of(level: Level, mood: Mood) -> Surface:
    """Of its boss, or else of where the most stands together."""
    world, scenery, canvas = World(level), scenery_of(level), images.opaque(SCREEN)
    things = world.things.sprites()[:_MOST_LOOKED_AT]
    spots = [_SEEN.move_to(center=thing.feet).move(0, -_SEEN.height // 6) for thing in things]
    boxes = [thing.box for thing in things]
    _, seen = max(
        zip(things, spots, strict=True),
        key=lambda each: (isinstance(each[0], Boss), len(each[1].collidelistall(boxes))),
    )
    bounds = Rect(0, 0, world.terrain.width, world.terrain.height)
    view = canvas.get_rect(center=seen.center).clamp(bounds)
    scenery.draw_back(canvas, view.topleft, mood, 0)
    Waters(world).draw(canvas, view, Cast(world).blits(world, view, 0))
    scenery.draw_front(canvas, view.topleft, mood, 0)
    part = seen.clamp(bounds).clamp(view).move(-view.x, -view.y)
    return pygame.transform.smoothscale(canvas.subsurface(part), SIZE)
