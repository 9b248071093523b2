import pickle

import pytest

from soapknights.loading import CAMPAIGN, LevelError, load_level, source_files
from tests.tiled.workshop import (
    DOORS,
    FLOOR,
    chunked_layer,
    image_layer,
    layer,
    objects,
    properties,
    tag,
    thing,
)


def refusal(path):
    with pytest.raises(LevelError) as caught:
        load_level(path)
    return caught.value


def slime(**values):
    return thing(properties(**values), id=5, type="BasicSlime", x=64, y=80)


@pytest.mark.parametrize("name", CAMPAIGN)
def test_a_campaign_level_loads_by_name(name):
    level = load_level(name)
    assert level.name == name
    assert level.title != name


def test_an_unknown_level_lists_the_built_in_ones():
    assert "level9: there is no such level" in str(refusal("level9"))
    assert "level1, level2, level3, boss" in str(refusal("level9"))


def test_title_and_music(shop):
    plain = load_level(shop.level(name="my cave.tmx"))
    assert (plain.name, plain.title, plain.music) == (
        str(shop.folder / "my cave.tmx"),
        "my cave",
        "",
    )
    named = load_level(shop.level(properties(Title="The Cave", MUSIC="village")))
    assert (named.title, named.music) == ("The Cave", "village")


@pytest.mark.parametrize("text", ["5", "5.0", " 5 "])
def test_a_whole_number_however_it_is_typed(shop, text):
    health = load_level(shop.level(things=[slime(Health=text)])).placements[-1].properties["health"]
    assert (health, type(health)) == (5, int)


@pytest.mark.parametrize("text", ["5.5", "0", "-3", "1e9", "nan", "true", ""])
def test_a_value_that_makes_no_sense_is_refused(shop, text):
    message = str(refusal(shop.level(things=[slime(health=text)])))
    assert f'object 5: health is "{text}"; make it a whole number from 1 to' in message


def test_other_properties_are_ignored_and_a_misspelt_one_is_pointed_out(shop):
    level = load_level(shop.level(things=[slime(helth=9, author="me")]))
    assert level.placements[-1].properties == {}
    assert level.warnings == (
        'map.tmx: object 5: the property "helth" is ignored; did you mean health?',
    )


def test_an_object_takes_the_properties_of_its_tile_unless_it_has_its_own(shop):
    tileset = shop.sheet(tag("tile", properties(health="lots", damage=2), id=1, type="BasicSlime"))
    placed = thing(properties(HEALTH=7), gid=2, x=40, y=80)
    level = load_level(shop.map(tileset, layer(FLOOR), objects(*DOORS, placed)))
    assert level.placements[-1].properties == {"health": 7, "damage": 2}


def test_all_problems_are_told_at_once(shop):
    things = objects(
        slime(health="lots"),
        thing(id=6, type="Dragon"),
        *(thing(id=n, type="Entrance", x=-50, y=80) for n in (7, 8)),
    )
    error = refusal(shop.map(shop.sheet(), image_layer("gone.png"), layer(FLOOR, "Terain"), things))
    causes = [
        "gone.png does not exist",
        'rename "Terain"',
        "object 5: health",
        "object 6: unknown class Dragon; clear it, or use one of the classes in the guide",
        "objects 7, 8: there are 2 Entrances",
        "no Exit or Lever",
    ]
    assert all(cause in problem for cause, problem in zip(causes, error.problems, strict=True))
    assert str(error) == f"{error.problems[0]} (and 5 more)"
    assert len(error.warnings) == 2
    assert pickle.loads(pickle.dumps(error)).warnings == error.warnings


@pytest.mark.parametrize("entrance", [thing(type="Entrence"), thing(template="gone.tx")])
def test_an_unreadable_entrance_is_not_also_called_missing(shop, entrance):
    path = shop.map(shop.sheet(), layer(FLOOR), objects(entrance, DOORS[1]))
    assert len(refusal(path).problems) == 1


@pytest.mark.parametrize(
    ("x", "y", "warning"),
    [(64, 83, None), (64, 96, "buried in a wall"), (200, 80, "outside"), (64, 300, "outside")],
)
def test_a_misplaced_object_is_warned_of(shop, x, y, warning):
    level = load_level(shop.level(things=[thing(id=9, type="Dirt", x=x, y=y)]))
    assert len(level.warnings) == bool(warning)
    assert all(f"object 9: the Dirt is {warning}" in each for each in level.warnings)


def test_notes_and_guides_are_ignored(shop):
    extras = [thing(tag("text", "hi"), name="Exit", type="Note"), thing(name="guide", width=9)]
    assert len(load_level(shop.level(things=extras)).placements) == 2


def test_ground_layers_add_up_and_count_while_hidden(shop):
    path = shop.level(
        layer([[1, 1, 0]], "terrain", visible=0, offsetx=-16, offsety=64),
        layer([[1, 1, 1]], "PLAT_FORMS", offsety=64),
        layer([[1] * 8] * 6, "Wallpaper"),
    )
    assert load_level(path).terrain.rows[3:] == ("........", "#--.....", "########")


def test_ground_is_drawn_where_it_is_solid(shop):
    level = load_level(shop.level(layer([[1]], offsetx=27, parallaxx=0.5)))
    assert level.terrain.rows[0] == "..#....."
    assert (level.map.layers[-1].offset, level.map.layers[-1].parallax) == ((32, 0), (1, 1))
    assert len(level.warnings) == 2


@pytest.mark.parametrize("side", [8, 24, 32])
def test_other_square_tiles_are_scaled_to_the_grid(shop, side):
    pool = thing(type="MudPool", x=2 * side, y=4 * side, width=3 * side, height=side)
    doors = [thing(type=kind, x=side, y=5 * side) for kind in ("Entrance", "Lever")]
    path = shop.map(shop.sheet(), layer(FLOOR), objects(*doors, pool), tile=(side, side))
    level = load_level(path)
    assert (level.entrance.feet, level.terrain.width) == ((16, 80), 128)
    assert (level.placements[-1].feet, level.placements[-1].size) == ((56, 80), (48, 16))


def test_oblong_tiles_are_refused(shop):
    assert "16x24 pixels, not square" in str(refusal(shop.level(tile=(16, 24))))


def test_an_infinite_map_has_room_above_its_floor_for_the_objects_on_it(shop):
    floor = chunked_layer({(-16, 0): [[0] * 16, [0] * 4 + [1] * 12]})
    doors = objects(thing(type="Entrance", x=-180, y=16), thing(type="Exit", x=-20, y=16))
    level = load_level(shop.map(shop.sheet(), floor, doors, infinite=1))
    assert level.terrain.rows[-1] == "#" * 12
    assert level.entrance.feet == (12, level.terrain.height - 16)
    assert level.entrance.feet[1] >= 6 * 16
    assert level.warnings == ()


def test_a_stray_object_cannot_make_an_infinite_map_vast(shop):
    things = objects(*DOORS, thing(type="Dirt", x=9e6, y=9e6))
    path = shop.map(shop.sheet(), chunked_layer({(0, 0): FLOOR}), things, infinite=1)
    assert "too large" in str(refusal(path))


def test_drift_needs_a_number_and_a_repeating_layer(shop):
    still = shop.level(image_layer("sheet.png", properties(drift=4)))
    assert "tick Repeat X" in load_level(still).warnings[0]
    wordy = shop.level(image_layer("sheet.png", properties(drift="fast"), repeatx=1, name="Mist"))
    assert 'layer "Mist": drift is "fast"' in str(refusal(wordy))


def test_source_files_are_all_that_a_reload_must_watch(shop):
    shop.file("own.tsx", shop.sheet(source=shop.image("own.png")))
    shop.file("dirt.tx", tag("template", thing(type="Dirt")))
    shop.image("own.grimy.png")
    tileset = tag("tileset", firstgid=20, source="own.tsx")
    level = load_level(shop.level(tileset, things=[thing(template="dirt.tx")]))
    names = [path.name for path in source_files(level)]
    assert names == ["map.tmx", "sheet.png", "own.tsx", "own.png", "dirt.tx", "own.grimy.png"]
