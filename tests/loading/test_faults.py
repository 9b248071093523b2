"""Things that makers do in Tiled, and what comes of each."""

import json
import shutil

import pytest

from soapknights import World, load_level
from soapknights.autopilot import solve
from soapknights.loading import tiles
from soapknights.storage.bindings import Action
from soapknights.world.fixtures.sign import KEYS
from tests.scenes_in_text import find, hold, until
from tests.world.test_footing import FAULTS

LINE = '<polyline points="0,0 64,-48 160,0"/>'
BLANK_ROW = ",".join("0" * 30)


@pytest.fixture
def changed(tmp_path):
    """Loads one of those maps, with some of its text and its tileset's replaced."""
    shutil.copy(FAULTS / "brick.png", tmp_path)

    def load(name, *swaps):
        for file in (f"{name}.tmx", "brick.tsx"):
            text = (FAULTS / file).read_text(encoding="utf-8")
            for old, new in swaps:
                text = text.replace(old, new, 1)
            (tmp_path / file).write_text(text, encoding="utf-8")
        return load_level(tmp_path / f"{name}.tmx")

    return load


def deck_places(level, ticks):
    world = World(level)
    deck, places = find(world, "MovingPlatform"), []
    for _ in range(ticks):
        world.step()
        places.append(deck.box.midtop)
    return places


def test_a_platform_follows_its_polyline_there_and_back():
    level = load_level(FAULTS / "polyline_platform.tmx")
    places = deck_places(level, 560)
    turn = places.index((320, 96))
    assert (level.warnings, find(World(level), "MovingPlatform").box.width) == ((), 48)
    assert places[0] == places[-1] == (160, 96)
    assert (224, 48) in {*places[:turn]} & {*places[turn:]}


def test_a_platform_goes_round_a_polygon(changed):
    places = deck_places(changed("polyline_platform", ("polyline ", "polygon ")), 480)
    assert {y for _, y in places[places.index((320, 96)) :]} == {96}
    assert places[-1] == (160, 96)


@pytest.mark.parametrize(
    "shape",
    [
        f'<properties><property name="dx" value="3"/></properties>{LINE}',
        '<polyline points="0,0 0,0"/>',
        '<polyline points="0,0 0,-90000 9,0"/>',
    ],
)
def test_one_that_cannot_follow_its_line_is_the_box_around_it(changed, shape):
    level = changed("polyline_platform", (LINE, shape))
    assert level.placements[-1].path == ()
    assert "does not follow it" in level.warnings[0]


def test_a_wheel_winds_a_platform_along_its_line(changed):
    link = '<properties><property name="opens" type="object" value="3"/></properties>'
    wheel = f'<object id="4" type="Wheel" x="96" y="160">{link}</object></objectgroup>'
    world = World(changed("polyline_platform", ("</objectgroup>\n</map", f"{wheel}</map")))
    deck = find(world, "MovingPlatform")
    until(world, lambda: deck.box.top <= 49, shoot=True)
    until(world, lambda: deck.box.midtop == (160, 96))


def test_the_autopilot_rides_a_platform_along_its_line(changed):
    climb = ('x="160" y="96"', 'x="80" y="140"'), ("64,-48 160,0", "160,0 160,-110 300,-110")
    level = changed("polyline_platform", *climb, ('x="416" y="144"', 'x="416" y="-30"'))
    assert solve(level).won


@pytest.mark.parametrize("layer", ["Terrain", "Platforms", "Spikes"])
def test_a_tile_of_class_mud_pool_hurts_on_any_layer(changed, layer):
    floor = ",".join("0" * 300 + "1" * 60)
    ground = f'<layer name="Terrain"><data encoding="csv">{floor}</data></layer>'
    level = changed(
        "hazard_tile", ('name="Terrain"', f'name="{layer}"'), (" <layer", f"{ground}<layer")
    )
    (pool,) = (each for each in level.placements if each.kind == "MudPool")
    assert (pool.feet, pool.size, level.warnings) == ((184, 160), (48, 16), ())
    world = World(level)
    hold(world, 70, right=True)
    assert world.knight.health == 5


def test_such_tiles_on_a_roof_cost_one_bar(changed):
    rows = [",".join(cell * 30) for cell in "000001"] + [",".join("3" * 30)]
    world = World(changed("hazard_tile", (",\n".join([BLANK_ROW] * 7), ",\n".join(rows))))
    hold(world, 200, jump=True)
    assert (world.knight.health, world.knight.on_ground) == (5, True)


def test_such_a_tile_has_its_damage_or_a_warning(changed):
    assert World(changed("hazard_tile", ('value="1"', 'value="3"'))).course.pool_damage == [3]
    level = changed("hazard_tile", ('value="1"', 'value="lots"'))
    assert (World(level).course.pool_damage, len(level.warnings)) == ([1], 1)


def test_too_many_patches_of_them_are_a_warning(changed, monkeypatch):
    monkeypatch.setattr(tiles, "MOST_POOLS", 1)
    level = changed("hazard_tile", ("3,3,3", "3,0,3"))
    assert (len(World(level).course.pools), len(level.warnings)) == (1, 1)


def test_a_tile_of_another_class_is_a_warning(changed):
    (warning,) = changed("hazard_tile", ("MudPool", "Dirt")).warnings
    assert "cell 10,9: a tile of class Dirt is only a picture" in warning


@pytest.mark.parametrize(("tile", "words"), [(4, "slopes"), (5, "collision shapes")])
def test_a_shaped_tile_is_a_full_block_and_a_warning(changed, tile, words):
    level = changed("slope_tile", ("4,1,1", f"{tile},1,1"))
    (warning,) = level.warnings
    assert f"cell 10,9: {words} are not read" in warning
    assert level.terrain.cell(10, 9) == "#"


def test_a_json_tileset_has_its_slopes_too(changed, tmp_path):
    slope = {"polygon": [{"x": 0, "y": 16}, {"x": 16, "y": 0}, {"x": 16, "y": 16}]}
    tileset = {"type": "tileset", "tilewidth": 16, "tileheight": 16, "image": "brick.png"}
    tileset["tiles"] = [{"id": 3, "objectgroup": {"objects": [slope]}}]
    (tmp_path / "brick.tsj").write_text(json.dumps(tileset))
    assert "slopes" in changed("slope_tile", ("brick.tsx", "brick.tsj")).warnings[0]


def test_a_sign_warns_of_an_unknown_key_and_of_letters_that_cannot_be_drawn():
    key, letters = load_level(FAULTS / "sign_tokens.tmx").warnings
    assert '"{dash}" is no key' in key
    assert '"日本語♥" cannot be drawn' in letters
    assert set(KEYS) == set(Action)


def test_other_alphabets_and_curly_quotes_are_no_warning(changed):
    assert changed("sign_tokens", ("{dash} 日本語 ♥", "“Façade” — Жук, Ω… →")).warnings == ()


def test_a_missing_tune_is_a_warning():
    assert "mytune.ogg does not exist" in load_level(FAULTS / "unknown_music.tmx").warnings[0]
