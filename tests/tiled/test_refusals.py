import os
import zlib

import pytest

from soapknights.tiled import MapError, read_map
from tests.tiled.oversized import OVERSIZED
from tests.tiled.workshop import (
    FLOOR,
    animation,
    image_layer,
    layer,
    objects,
    packed_layer,
    png_claiming,
    tag,
    thing,
)


def problems_of(path):
    with pytest.raises(MapError) as caught:
        read_map(path)
    return caught.value.problems


def the_problem(path):
    (problem,) = problems_of(path)
    assert problem.startswith(f"{path.name}: ")
    assert "; " in problem
    assert problem.isprintable()
    return problem


@pytest.mark.parametrize("cause", OVERSIZED)
def test_a_map_past_a_limit_is_told_which(shop, cause):
    assert cause in the_problem(OVERSIZED[cause](shop))


@pytest.mark.parametrize("value", ["nan", "inf", "-1e308", "9" * 5000, "", "1,5", "a\nb"])
def test_a_number_must_be_an_ordinary_one(shop, value):
    assert "object 7: x is" in the_problem(shop.map(objects(thing(id=7, x=value))))


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        (packed_layer(b"junk", "zlib", 8, 6), "zlib data is damaged"),
        (packed_layer(b"junk", "zstd", 8, 6), "zstd data is damaged"),
        (packed_layer(zlib.compress(bytes(192))[:-3], "zlib", 8, 6), "cut short"),
        (packed_layer(b"", "rar", 8, 6), 'unknown compression "rar"'),
        (packed_layer(bytes(20), "", 8, 6), "5 cells of data, not 48"),
        (layer([[-1]]), "other than a tile number"),
        (layer([[2**32]]), "other than a tile number"),
        (tag("layer", name="Bare"), 'layer "Bare": has 0 rows'),
        (layer(FLOOR, tintcolor="red"), "such as #80c0ff"),
        (objects(thing(id=3, gid=9)), "object 3: tile 9 is in no tileset"),
        (objects(thing(id=3, template="gone.tx")), "object 3: template gone.tx does not exist"),
        (objects(thing(tag("polygon", points="1,2 3"))), "pairs of numbers"),
        (image_layer("."), "is a folder"),
        (image_layer("map.tmx"), "is not a PNG"),
        (tag("tileset", firstgid=50, source="map.tmx"), "is a map, not a tileset"),
    ],
)
def test_a_broken_part_is_named(shop, part, cause):
    assert cause in the_problem(shop.map(shop.sheet(), part))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"layers": [', "cut short (JSON"),
        ('{"layers": [3]}', '"layers" holds something'),
        ('{"maps": [], "type": "world"}', "is a world, not a map"),
        ("<svg/>", '"svg" document, not a map'),
        ("hello", "neither XML nor JSON"),
        ('<?xml version="1.0" encoding="moon"?><map/>', "damaged"),
        ("<map/>", "has no size"),
    ],
)
def test_a_file_that_is_no_map(shop, content, cause):
    assert cause in the_problem(shop.file("map.tmx", content))


def test_files_that_name_themselves(shop):
    shop.file("loop.tsx", tag("tileset", source="loop.tsx"))
    shop.file("loop.tx", tag("template", thing(template="loop.tx")))
    path = shop.map(tag("tileset", source="loop.tsx"), objects(thing(template="loop.tx")))
    tileset, template = problems_of(path)
    assert "loop.tsx only points to another tileset" in tileset
    assert "loop.tx holds no object of its own" in template


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_never_opened(shop):
    os.mkfifo(shop.folder / "pipe.png")
    assert "pipe.png is a folder or a device" in the_problem(shop.map(image_layer("pipe.png")))


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.bmp"])
def test_an_image_that_is_cut_short_is_found_at_once(shop, name):
    whole = (shop.folder / shop.image(name)).read_bytes()
    shop.file(name, whole[:-20])
    assert f"{name} is damaged or cut short" in the_problem(shop.map(image_layer(name)))


def test_an_image_with_too_few_pixels_is_found_at_once(shop):
    shop.file("a.png", png_claiming(50, 50))
    assert "a.png is damaged" in the_problem(shop.map(image_layer("a.png")))


def test_an_animation_may_only_use_its_own_tileset(shop):
    path = shop.map(shop.sheet(animation(0, (8, 100))), shop.sheet(firstgid=9), layer(FLOOR))
    assert "remove that frame" in the_problem(path)


def test_a_flood_of_problems_is_cut_off(shop):
    problems = problems_of(shop.map(objects(*(thing(id=n, x="?") for n in range(500)))))
    assert len(problems) == 101
    assert "more problems" in problems[-1]
