"""`soapknights check`."""

import json

import pygame
import pytest

from soapknights.cli import main
from soapknights.paths import ASSETS, LEVELS
from soapknights.ui import colours
from tests.tiled.workshop import DATA, EXPECTED

STARTER = LEVELS / "starter.tmx"


def check(capsys, *arguments):
    return main(["check", *map(str, arguments)]), *capsys.readouterr()


def starter_with(folder, *objects):
    text = STARTER.read_text().replace("../assets", ASSETS.as_posix())
    extra = "".join(
        f'<object id="{n}" type="{kind}" x="{x}" y="{y}"/>'
        for n, (kind, x, y) in enumerate(objects, 900)
    )
    path = folder / "mine.tmx"
    path.write_text(text.replace('name="Objects">', f'name="Objects">{extra}'))
    return path


def pixels_of(colour, path):
    return pygame.mask.from_threshold(pygame.image.load(path), colour, (1, 1, 1, 255))


def test_json_is_the_same_for_every_form(capsys):
    paths = [DATA / "same" / name for name in EXPECTED["same"]]
    status, out, _ = check(capsys, "--json", *paths)
    same = {key: EXPECTED[key] for key in ("terrain", "entities")}
    same |= {"ok": True, "problems": [], "warnings": []}
    assert list(map(json.loads, out.splitlines())) == [same | {"file": str(p)} for p in paths]
    assert status == 0


@pytest.mark.parametrize("name", EXPECTED["refused"])
def test_a_refused_map_fails_without_stopping_the_next(capsys, name):
    status, out, _ = check(
        capsys, "--json", DATA / "refused" / name, DATA / "same" / EXPECTED["same"][0]
    )
    bad, good = map(json.loads, out.splitlines())
    assert (status, bad["ok"], len(bad["problems"]), good["ok"]) == (1, False, 1, True)
    assert name in bad["problems"][0]


def test_it_lists_all_problems_at_once(capsys, tmp_path):
    status, out, _ = check(capsys, starter_with(tmp_path, ("Drit", 0, 0), ("BasicSlme", 0, 0)))
    assert (status, out.count("problem: mine.tmx: object 90")) == (1, 2)


def test_a_buried_object_is_only_a_warning(capsys, tmp_path):
    status, out, _ = check(capsys, starter_with(tmp_path, ("Duck", 1200, 496)))
    assert status == 0
    assert "warning: mine.tmx: object 900: the Duck is buried" in out


def test_a_proof_shows_progress_beside_clean_json(capsys):
    status, out, err = check(capsys, STARTER, "--prove", "--json")
    assert (status, json.loads(out)["won_in_ticks"] > 0) == (0, True)
    assert "cleaned 2 of 2" in err


def test_the_picture_shows_the_route_and_rings_what_was_not_reached(capsys, tmp_path):
    picture = tmp_path / "route.png"
    status, out, _ = check(capsys, starter_with(tmp_path, ("Dirt", 1400, 64)), "--picture", picture)
    assert status == 1
    assert "object 900: the autopilot found no way to the Dirt at tile 87, 3" in out
    assert pixels_of(colours.RED, picture).centroid() == pytest.approx((1400, 40), abs=30)
    assert pixels_of(colours.CREAM, picture).count() > 3000


def test_a_picture_takes_one_level(capsys, tmp_path):
    status, _, err = check(capsys, "level1", "level2", "--picture", tmp_path / "route.png")
    assert (status, err.count("\n"), list(tmp_path.glob("*.png"))) == (1, 1, [])


def test_an_unknown_level_fails(capsys):
    status, out, _ = check(capsys, "level9")
    assert (status, "no such level" in out) == (1, True)
