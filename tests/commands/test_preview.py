"""`soapknights preview`."""

import pygame
import pytest

from soapknights.cli import main
from soapknights.loading import load_level
from tests.tiled.workshop import DATA


def test_an_unplayable_map_is_drawn_at_its_own_size_on_a_clear_ground(tmp_path):
    path = tmp_path / "map.png"
    assert main(["preview", str(DATA / "refused" / "no_entrance.tmx"), str(path)]) == 0
    picture = pygame.image.load(path)
    assert picture.height == 15 * 16
    assert 0 < pygame.mask.from_surface(picture).count() < picture.width * picture.height


def test_a_built_in_level_goes_by_its_name(tmp_path):
    assert main(["preview", "boss", str(tmp_path / "boss.png")]) == 0
    terrain = load_level("boss").terrain
    assert pygame.image.load(tmp_path / "boss.png").size == (terrain.width, terrain.height)


@pytest.mark.parametrize("name", ["isometric.tmx", "truncated.tmx", "absent.tmx"])
def test_a_map_that_cannot_be_drawn_gets_one_line(tmp_path, capsys, name):
    assert main(["preview", str(DATA / "refused" / name), str(tmp_path / "map.png")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert name in line
    assert not (tmp_path / "map.png").exists()


def test_it_never_draws_over_a_map(tmp_path):
    (tmp_path / "mine.tmx").write_text("mine")
    assert main(["preview", "boss", str(tmp_path / "mine.tmx")]) == 1
    assert (tmp_path / "mine.tmx").read_text() == "mine"
