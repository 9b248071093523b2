"""The shipped stains can all be wiped, and hide their murals until then."""

import pygame
import pytest

from soapknights.packs import shipped
from soapknights.paths import LEVELS
from soapknights.storage.replays import load_replay
from soapknights.view.scenery import LooseTiles
from soapknights.view.scenery.moods import as_surface
from tests.levels.runs import level, played, sampled
from tests.levels.scrubber import scrubbed
from tests.routes import routes_of

STAINED = ("boss", "level1", "level2", "level3")


@pytest.mark.parametrize("name", sampled(STAINED))
def test_one_run_wins_with_every_stain_wiped(name):
    routes = map(load_replay, routes_of(shipped().stage(name)))
    longest = max(routes, key=lambda route: len(route.controls))
    world, _ = played(level(name), scrubbed(level(name), longest), longest.seed)
    assert (world.status, world.shine) == ("won", 100)


@pytest.mark.parametrize("name", [*STAINED, LEVELS / "starter.tmx"])
def test_no_mural_shows_before_it_is_washed(name):
    scene = level(name)
    (layer,) = (layer for layer in scene.map.layers if layer.name == "Murals")
    tiles = LooseTiles(scene.stain_layer, scene.map)
    for mural in layer.objects:
        box = pygame.Rect(mural.bounds)
        showing = pygame.mask.from_surface(as_surface(mural.tile.picture.image))
        for corner in (box.topleft, box.topright, box.bottomleft, box.bottomright):
            chunk = pygame.Rect(corner[0] // 256 * 256, corner[1] // 128 * 128, 256, 128)
            for tile, at in tiles.within(chunk):
                showing.erase(pygame.mask.from_surface(tile), (at.x - box.x, at.y - box.y))
        assert showing.count() == 0
