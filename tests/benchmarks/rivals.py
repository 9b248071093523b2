"""A level drawn in the two usual ways: by pyscroll, and by a loop over PyTMX's visible tiles.

Neither library draws image layers, parallax or tile objects, so both share the code for those
that a careful programmer would write. None of it comes from the game.
"""

import math
from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pygame
import pyscroll
import pytmx
from pygame import Rect, Surface
from pytmx.util_pygame import pygame_image_loader

from soapknights.world.tuning import SCREEN, TICKS_PER_SECOND
from tests.benchmarks.runs import CANVAS, Shot

Painter = Callable[[Shot], None]
Prepare = Callable[[Surface], Surface]
_KEY = (255, 0, 255)


def by_pyscroll(path: Path, tuned: bool = True) -> Painter:
    tmx = _load(path)
    others = _other_layers(tmx, _encoded if tuned else _as_loaded)
    # Backdrops must show through its buffer, and alpha measures faster there than a colour key.
    renderer = pyscroll.BufferedRenderer(pyscroll.TiledMapData(tmx), SCREEN, alpha=True)
    whole = CANVAS.get_rect()

    # Sprites stay outside its group, which would sort them and repaint the tiles that they touch.
    def tiles(shot: Shot) -> None:
        renderer.center(whole.move(shot.camera).center)
        renderer.draw(CANVAS, whole)

    return _in_order(others | {min(tmx.visible_tile_layers): tiles}, tmx)


def by_tile_loop(path: Path, tuned: bool = True) -> Painter:
    tmx, prepare = _load(path), _encoded if tuned else _as_loaded
    size, pictures = tmx.tilewidth, [picture and prepare(picture) for picture in tmx.images]
    grids = [tmx.layers[number].data for number in tmx.visible_tile_layers]

    def tiles(shot: Shot) -> None:
        x, y = shot.camera
        left, right = x // size, (x + SCREEN[0] - 1) // size + 1
        top, bottom = y // size, (y + SCREEN[1] - 1) // size + 1
        CANVAS.fblits(
            [
                (pictures[gid], (column * size - x, row * size - y))
                for grid in grids
                for row, gids in enumerate(grid[top:bottom], top)
                for column, gid in enumerate(gids[left:right], left)
                if gid
            ]
        )

    return _in_order(_other_layers(tmx, prepare) | {min(tmx.visible_tile_layers): tiles}, tmx)


def _load(path: Path) -> Any:
    pygame.display.set_mode(SCREEN)
    tmx = pytmx.load_pygame(str(path))
    # The game draws stains among its sprites, and not as scenery.
    tmx.get_layer_by_name("Stains").visible = False
    return tmx


def _as_loaded(picture: Surface) -> Surface:
    """As PyTMX's loader leaves it: converted, with alpha only if it needs it."""
    return picture


def _encoded(picture: Surface) -> Surface:
    """Run-length encoded, as the game's own pictures are."""
    keyed = Surface(picture.size).convert()
    keyed.fill(_KEY)
    keyed.blit(picture)
    keyed.set_colorkey(_KEY, pygame.RLEACCEL)
    return keyed


def _in_order(painters: dict[int, Painter], tmx: Any) -> Painter:
    # PyTMX lists layers by their kind, and not as the file does.
    names = [node.get("name") for node in ElementTree.parse(tmx.filename).getroot()]
    numbers = sorted(painters, key=lambda number: names.index(tmx.layers[number].name))
    ordered = [painters[number] for number in numbers]

    def paint(shot: Shot) -> None:
        for painter in ordered:
            painter(shot)

    return paint


def _other_layers(tmx: Any, prepare: Prepare) -> dict[int, Painter]:
    painters: dict[int, Painter] = {}
    for number, layer in enumerate(tmx.layers):
        if isinstance(layer, pytmx.TiledImageLayer):
            painters[number] = _backdrop(layer, Path(tmx.filename).parent, prepare)
        elif isinstance(layer, pytmx.TiledObjectGroup) and layer.visible:
            is_cast = any(each.type == "Entrance" for each in layer)
            painters[number] = _sprites if is_cast else _props(layer, tmx, prepare)
    return painters


def _sprites(shot: Shot) -> None:
    CANVAS.fblits(shot.sprites)


def _scroller(layer: Any) -> Callable[[Shot], tuple[int, int]]:
    """Gives the layer's pixel that is at the screen's top left corner."""
    across, down = (float(getattr(layer, f"parallax{axis}", 1)) for axis in "xy")
    # Tiled measures parallax from the middle of the view.
    left = round(float(getattr(layer, "offsetx", 0))) + round(SCREEN[0] / 2 * (1 - across))
    top = round(float(getattr(layer, "offsety", 0))) + round(SCREEN[1] / 2 * (1 - down))
    return lambda shot: (
        math.floor(shot.camera[0] * across) - left,
        math.floor(shot.camera[1] * down) - top,
    )


def _backdrop(layer: Any, folder: Path, prepare: Prepare) -> Painter:
    # PyTMX's own `layer.image` can be one of the map's tiles instead.
    picture = prepare(pygame_image_loader(str(folder / layer.source), None)())
    scroll = _scroller(layer)
    repeats, drift = hasattr(layer, "repeatx"), float(layer.properties.get("drift", 0))

    def paint(shot: Shot) -> None:
        x, y = scroll(shot)
        x -= math.floor(drift * shot.tick / TICKS_PER_SECOND)
        for left in range(-(x % picture.width), SCREEN[0], picture.width) if repeats else [-x]:
            CANVAS.blit(picture, (left, -y))

    return paint


def _props(layer: Any, tmx: Any, prepare: Prepare) -> Painter:
    scroll = _scroller(layer)
    boxes = [Rect(each.x, each.y, each.width, each.height) for each in layer]
    by_gid = {gid: _reel(gid, tmx, prepare) for gid in {each.gid for each in layer}}
    reels = [by_gid[each.gid] for each in layer]

    def paint(shot: Shot) -> None:
        x, y = scroll(shot)
        now = shot.tick * 1000 // TICKS_PER_SECOND
        blits = []
        for number in Rect((x, y), SCREEN).collidelistall(boxes):
            (frames, ends), box = reels[number], boxes[number]
            picture = frames[bisect_right(ends, now % ends[-1])] if ends else frames[0]
            blits.append((picture, (box.x - x, box.y - y)))
        CANVAS.fblits(blits)

    return paint


def _reel(gid: int, tmx: Any, prepare: Prepare) -> tuple[list[Surface], list[int]]:
    """A tile's frames, and the millisecond at which each ends if it is animated."""
    frames = tmx.get_tile_properties_by_gid(gid)["frames"]
    pictures = [tmx.images[frame.gid] for frame in frames] or [tmx.images[gid]]
    # PyTMX does not flip the tiles of an image collection.
    if dict(tmx.gidmap[tmx.tiledgidmap[gid]])[gid].flipped_horizontally:
        pictures = [pygame.transform.flip(picture, True, False) for picture in pictures]
    return [*map(prepare, pictures)], [*accumulate(frame.duration for frame in frames)]
