"""The preview, pixel by pixel against Tiled's own `tmxrasterizer`."""

import math
import os
import shutil
import subprocess

import pygame
import pytest

from soapknights.tiled import ObjectLayer, read_map
from soapknights.view.scenery import preview
from tests.tiled.workshop import DATA, EXPECTED
from tests.view.scenery.hard_maps import BLENDED, EXACT, RESAMPLED

pytestmark = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs Tiled")


def both_pictures(path, folder):
    """Ours and Tiled's, premultiplied, so that the colour of a clear pixel does not count."""
    tile_map = read_map(path)
    outlined = [
        each.name
        for each in tile_map.layers
        if isinstance(each, ObjectLayer) and not all(thing.tile for thing in each.objects)
    ]
    command = ["tmxrasterizer", "--no-smoothing", *(f"--hide-layer={each}" for each in outlined)]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    output = folder / "tiled.png"
    subprocess.run([*command, path, output], env=environment, check=True, capture_output=True)
    ours, theirs = preview(tile_map), pygame.image.load(output)
    if not tile_map.infinite:  # Tiled widens its picture by the layers' offsets
        corner = [math.ceil(max(0, *(-each.offset[n] for each in tile_map.layers))) for n in (0, 1)]
        theirs = theirs.subsurface(corner, ours.size).copy()
    assert ours.size == theirs.size
    return [pygame.image.tobytes(each.premul_alpha(), "RGBA") for each in (ours, theirs)]


def worst_difference(ours, theirs):
    return 0 if ours == theirs else max(abs(a - b) for a, b in zip(ours, theirs, strict=True))


@pytest.mark.parametrize("name", EXACT)
def test_the_same_pixels(shop, name):
    assert worst_difference(*both_pictures(EXACT[name](shop), shop.folder)) == 0


@pytest.mark.parametrize("name", BLENDED)
def test_blending_differs_only_by_rounding(shop, name):
    assert worst_difference(*both_pictures(BLENDED[name](shop), shop.folder)) <= 4


@pytest.mark.parametrize("name", RESAMPLED)
def test_resampled_pictures_cover_nearly_the_same_pixels(shop, name):
    ours, theirs = (each[3::4] for each in both_pictures(RESAMPLED[name](shop), shop.folder))
    assert sum(a != b for a, b in zip(ours, theirs, strict=True)) < len(ours) * 0.12


@pytest.mark.slow
# Hiding that map's object outlines would hide its tiles too, since the layers share a name.
@pytest.mark.parametrize("name", sorted(set(EXPECTED["same"]) - {"layer_duplicate_name.tmx"}))
def test_every_sample(name, tmp_path):
    assert worst_difference(*both_pictures(DATA / "same" / name, tmp_path)) <= 1
