"""`soapknights check --rate`."""

import json

import pygame
import pytest

from soapknights import World, load_level
from soapknights.view.route import draw_level
from tests.commands.test_check import check
from tests.text_maps import write_map

SKY = ["." * 40] * 6
AMBUSH = "\n".join([*SKY, ".K......r...r".ljust(38, ".") + "E.", "#" * 40])
GULF = "\n".join([*SKY, ".K".ljust(38, ".") + "E.", "#" * 6 + "." * 28 + "#" * 6])


def rate(capsys, path, *arguments):
    return check(capsys, path, "--rate", "--tries", 1, *arguments)


def test_the_json_adds_up_and_the_picture_glows_if_he_was_hurt(capsys, tmp_path):
    hot, cold = tmp_path / "hot.png", tmp_path / "cold.png"
    status, out, _ = rate(capsys, write_map(tmp_path / "a.tmx", AMBUSH), "--json", "--picture", hot)
    rating = json.loads(out)["rating"]
    assert (status, rating["finished"], rating["flawless"]["route"]) == (0, 1, "autopilot")
    assert sum(screen["hits"] for screen in rating["screens"]) == rating["tries"][0]["hits"] > 0
    rate(capsys, write_map(tmp_path / "b.tmx", AMBUSH.replace("r", ".")), "--picture", cold)
    assert warm_pixels(hot) > warm_pixels(cold) + 500


@pytest.mark.slow
def test_a_picture_shows_a_pool_that_is_far_from_the_start():
    scene = load_level("level3")
    picture = draw_level(scene, (0, 0, 0))
    for pool in World(scene).course.pools:
        assert picture.get_at(pool.center)[:3] != (0, 0, 0)


def warm_pixels(path):
    """Below the heading and the first bar."""
    picture = pygame.image.load(path)
    below = picture.subsurface(0, 90, picture.width, picture.height - 90)
    return pygame.mask.from_threshold(below, (190, 90, 40), (45, 45, 25, 255)).count()


def test_the_words_call_it_a_model(capsys, tmp_path):
    _, out, _ = rate(capsys, write_map(tmp_path / "a.tmx"))
    assert "A model of an ordinary player finished 1 of 1 try" in out


def test_a_map_with_no_way_through_fails_and_says_where_he_stopped(capsys, tmp_path):
    status, out, _ = rate(capsys, write_map(tmp_path / "a.tmx", GULF))
    assert status == 1
    assert "found no way on at tile 1, 6" in out
    assert "flawless" not in out


@pytest.mark.parametrize("flags", ["--rate --tries 0", "--rate --tries 101", "--tries 2"])
def test_bad_tries_are_refused(capsys, flags):
    status, out, error = check(capsys, "level1", *flags.split())
    assert (status, out) == (1, "")
    assert "--tries" in error


def test_a_picture_that_cannot_be_written_is_named(capsys, tmp_path):
    path = write_map(tmp_path / "a.tmx")
    status, _, error = rate(capsys, path, "--picture", path / "heat.png")
    assert status == 1
    assert f"cannot write {path / 'heat.png'}" in error
