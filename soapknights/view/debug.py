"""Hit boxes and frame time, for level makers."""

import pygame
from pygame import Rect, Surface

from soapknights.language import _
from soapknights.ui import colours, text
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.geometry import Point
from soapknights.world.terrain import PLATFORM, SOLID, TILE
from soapknights.world.tuning import SCREEN
from soapknights.world.world import World


def draw_debug(canvas: Surface, world: World, camera: Point, frame_seconds: float) -> None:
    view, terrain, knight = Rect(camera, SCREEN), world.terrain, world.leader

    def outline(box: Rect, colour: colours.Colour) -> None:
        pygame.draw.rect(canvas, colour, box.move(-view.x, -view.y), 1)

    for row in range(view.top // TILE, view.bottom // TILE + 1):
        for column in range(view.left // TILE, view.right // TILE + 1):
            cell = terrain.cell(column, row)
            around = (
                terrain.cell(column + dx, row + dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))
            )
            if cell == PLATFORM or (cell == SOLID and any(other != SOLID for other in around)):
                outline(
                    Rect(column * TILE, row * TILE, TILE, TILE if cell == SOLID else 2),
                    colours.WATER,
                )
    for water in world.course.basins.values():
        outline(water, colours.FOAM)
    for thing in world.things_in(view.inflate(SCREEN)):
        outline(thing.box, colours.ORANGE if isinstance(thing, Enemy) else colours.GOLD)
        for part in thing.parts() if isinstance(thing, Enemy) else ():
            outline(part, colours.ORANGE)
    for projectile in (*world.drops, *world.shots):
        outline(projectile.box, colours.ORANGE)
    outline(knight.box, colours.LEAF)
    if knight.blade:
        outline(knight.blade, colours.WHITE)
    x, y = knight.feet
    words = _("{time} ms a frame   tile {x}, {y}").format(
        time=f"{frame_seconds * 1000:.1f}", x=x // TILE, y=(y - 1) // TILE
    )
    text.BODY.draw(canvas, words, 8, SCREEN[1] - 14)
