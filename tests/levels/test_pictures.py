"""The scenery has no holes, and Tiled can save a level without changing it."""

import os
import shutil
import subprocess
from dataclasses import replace
from itertools import product

import pygame
import pytest

from soapknights.loading import load_level
from soapknights.packs import shipped
from soapknights.paths import LEVELS
from soapknights.view.scenery import Mood, Scenery
from soapknights.world.tuning import SCREEN
from tests.levels.runs import EACH_LEVEL, SHIPPED, level, played, proof, sampled

HOLE = (255, 0, 255)


def frames(scene, stride):
    """Views in both moods, from corner to corner, with any hole in the scenery showing."""
    scenery = Scenery(replace(scene.map, background=(*HOLE, 255)))
    spare = scene.terrain.width - SCREEN[0], scene.terrain.height - SCREEN[1]
    stops = [[*range(0, most, step), most] for most, step in zip(spare, stride, strict=True)]
    for mood in Mood:
        canvas = pygame.Surface(SCREEN)
        for camera in product(*stops):
            scenery.draw_back(canvas, camera, mood, tick=sum(camera))
            scenery.draw_front(canvas, camera, mood, tick=sum(camera))
            yield (mood, camera), canvas


@pytest.mark.parametrize("stride", sampled([(1200, 340), (150, 40)]), ids=str)
@pytest.mark.parametrize("name", [*EACH_LEVEL, LEVELS / "starter.tmx"], ids=os.path.basename)
def test_opaque_scenery_covers_the_screen(name, stride):
    for where, canvas in frames(level(name), stride):
        assert not pygame.mask.from_threshold(canvas, HOLE, (1, 1, 1)).count(), where


@pytest.mark.skipif(not shutil.which("tiled"), reason="needs Tiled")
@pytest.mark.parametrize("case", sampled(product(SHIPPED, ["tmx", "json"]), 2), ids=".".join)
def test_a_level_plays_and_looks_the_same_after_tiled_saves_it(case, tmp_path):
    name, form = case
    saved = tmp_path / f"{name}.{form}"
    command = ["tiled", "--export-map", form, shipped().stage(name).map, saved]
    own = {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(tmp_path)}
    subprocess.run(command, env=os.environ | own, check=True, capture_output=True)
    both = level(name), load_level(saved)
    before, after = (played(each, proof(name).controls)[0].snapshot() for each in both)
    assert after == before
    views = (frames(each, SCREEN) for each in both)
    for (where, first), (_, second) in zip(*views, strict=True):
        same = first.get_buffer().raw == second.get_buffer().raw
        assert same, where
