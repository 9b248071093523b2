"""Links, stains and lines, as Tiled saves them."""

import json

import pytest

from soapknights import Controls, World, load_level
from tests.loading.test_levels import refusal
from tests.tiled.workshop import layer, tag, thing


def opens(target, kind="object"):
    return tag("properties", tag("property", name="opens", type=kind, value=target))


def dirt(*link):
    return thing(opens(*link), id=5, type="Dirt", x=64, y=80)


def gate(number=6, *children):
    return thing(*children, id=number, type="Gate", x=83, y=30, width=14, height=50)


def test_a_link_opens_a_gate_that_is_drawn_off_the_grid(shop):
    level = load_level(shop.level(things=[dirt(6), gate()]))
    world = World(level)
    assert (level.warnings, world.terrain.rows[2][4:7]) == ((), ".#.")
    for _ in range(150):
        world.step(Controls(shoot=True, aim=(64, 70)))
    assert world.terrain.rows == level.terrain.rows


def test_a_link_in_json_is_one_too(shop):
    things = [
        {"id": 1, "type": "Entrance", "x": 8, "y": 16},
        {"id": 2, "type": "Exit", "x": 8, "y": 16},
        {"id": 3, "type": "Gate", "x": 16, "y": 0},
        {"id": 4, "type": "Dirt", "properties": [{"name": "opens", "type": "object", "value": 3}]},
    ]
    size = {"width": 2, "height": 1}
    layers = [
        {"type": "tilelayer", "name": "Terrain", "data": [0, 0], **size},
        {"type": "objectgroup", "objects": things},
    ]
    text = json.dumps({"type": "map", "tilewidth": 16, "tileheight": 16, "layers": layers, **size})
    assert World(load_level(shop.file("map.tmj", text))).links.keys_of == {2: [3]}


@pytest.mark.parametrize(
    ("things", "words"),
    [
        ([dirt(99)], "object 5: the Dirt opens object 99, which does not exist"),
        ([dirt(6), thing(id=6, type="Bubble", x=40, y=80)], "a Bubble, which cannot open"),
        ([dirt(6), thing(id=6, name="Gate", x=40, y=80)], "which is scenery and cannot open"),
        ([dirt(6), gate(), gate()], "but 2 objects have that id"),
        ([gate(6, opens(6))], "object 6: it waits for itself"),
        ([gate(6, opens(7)), gate(7, opens(6))], "through the `opens` of 6, 7"),
        (
            [thing(opens(6), id=5, type="Wheel"), thing(id=6, type="MudPool")],
            "a MudPool, which cannot be wound",
        ),
    ],
)
def test_a_link_that_cannot_work_is_a_named_problem(shop, things, words):
    (problem,) = refusal(shop.level(things=things)).problems
    assert words in problem


@pytest.mark.parametrize(
    ("things", "words"),
    [
        ([dirt("the cellar", "string")], "add it again with the type `object`"),
        ([dirt(1, "int")], "add it again with the type `object`"),
        ([dirt(0)], "choose the object that it names"),
        ([gate()], "nothing opens this Gate"),
        ([thing(opens(1), id=5, type="Sign", x=64, y=80)], "a Sign is never done"),
        ([thing(id=5, type="Wheel", x=64, y=80)], "the Wheel winds nothing"),
    ],
)
def test_a_makers_own_note_or_an_idle_link_only_warns(shop, things, words):
    level = load_level(shop.level(things=things))
    (warning,) = level.warnings
    assert (words in warning, World(level).links.keys_of) == (True, {})


def test_a_clothesline_follows_its_polyline_whichever_way_it_was_drawn(shop):
    rope = thing(tag("polyline", points="0,0 -40,20 -90,10"), id=5, type="Clothesline", x=100, y=8)
    (line,) = World(load_level(shop.level(things=[rope]))).course.lines.values()
    assert line.points == ((10, 18), (60, 28), (100, 8))


@pytest.mark.parametrize(("value", "rows"), [("true", 3), ("false", 1)])
def test_a_sponge_may_start_soaked(shop, value, rows):
    soaked = tag("properties", tag("property", name="soaked", type="bool", value=value))
    level = load_level(shop.level(things=[thing(soaked, id=5, type="Sponge", x=64, y=80)]))
    assert World(level).course.loose[0].height == 16 * rows


@pytest.mark.parametrize(
    ("name", "kind", "patches"), [("Stains", "Stain", 4), ("Stains", "", 0), ("Decor", "Stain", 0)]
)
def test_a_stain_takes_both_the_layers_name_and_the_tiles_class(shop, name, kind, patches):
    sheet = shop.sheet(tag("tile", id=0, type=kind), firstgid=100)
    level = load_level(shop.level(sheet, layer([[100] + [0] * 7] + [[0] * 8] * 5, name)))
    scenery = next(each for each in level.map.layers if each.name == name)
    assert (len(level.stains.patches), len(scenery.tiles)) == (patches, 0 if patches else 1)
