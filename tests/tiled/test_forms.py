"""Forms that Tiled saves, beyond the sample files that tests/loading goes through."""

import base64
import gzip
import json
import pickle
import struct

import pygame
import pytest

from soapknights.tiled import ImageLayer, ObjectLayer, TileLayer, read_map
from tests.tiled.workshop import (
    FLIP_X,
    FLIP_Y,
    FLOOR,
    TRANSPOSE,
    animation,
    chunked_layer,
    image_layer,
    layer,
    objects,
    packed_layer,
    properties,
    tag,
    thing,
)


def only_object(path):
    (found,) = read_map(path).layers[0].objects
    return found


def pixel(image, x, y):
    return tuple(pygame.image.frombuffer(image.pixels, image.size, "BGRA").get_at((x, y)))


def test_gzip_cells_keep_their_tile_and_flags(shop):
    cells = struct.pack("<4I", 0, 6, 2 | FLIP_X | TRANSPOSE, 2 | FLIP_Y | 1 << 28)
    path = shop.map(shop.sheet(), packed_layer(gzip.compress(cells), "gzip", 4, 1), size=(4, 1))
    ((empty, plain, turned, flipped),) = read_map(path).layers[0].rows
    assert empty is None
    assert plain.picture.area == (16, 16, 16, 16)
    assert (turned.flip_x, turned.flip_y, turned.transposed) == (True, False, True)
    assert (flipped.flip_y, flipped.picture.area) == (True, (16, 0, 16, 16))


def test_layers_keep_their_order_whatever_their_kind_or_name(shop):
    sky = image_layer(shop.image("sky.png"), name="A")
    path = shop.map(shop.sheet(), objects(name="A"), layer(FLOOR, "A"), sky, layer(FLOOR, "A"))
    kinds = [type(each) for each in read_map(path).layers]
    assert kinds == [ObjectLayer, TileLayer, ImageLayer, TileLayer]


def test_groups_pass_their_settings_down(shop):
    own = {"offsetx": 1.5, "opacity": 0.5, "parallaxx": 0.5, "tintcolor": "#80ff00"}
    inner = tag("group", image_layer(shop.image("sky.png"), **own), offsety=7, visible=0)
    path = shop.map(tag("group", inner, **own))
    (sky,) = read_map(path).layers
    assert (sky.offset, sky.parallax, sky.opacity) == ((3, 7), (0.25, 1), 0.25)
    assert (sky.tint, sky.visible) == ((64, 255, 0, 255), False)


def test_an_infinite_map_starts_at_its_first_chunk(shop):
    chunks = chunked_layer({(-4, -2): [[1, 0]], (2, 1): [[0, 2]]})
    path = shop.map(shop.sheet(), objects(thing(x=-64, y=-32)), chunks, infinite=1)
    tile_map = read_map(path)
    things, tiles = tile_map.layers
    assert (tile_map.columns, tile_map.rows) == (8, 4)
    assert (things.offset, tiles.offset) == ((64, 32), (0, 0))
    assert [(x, y) for y, row in enumerate(tiles.rows) for x, t in enumerate(row) if t] == [
        (0, 0),
        (7, 3),
    ]


def test_a_json_map_reads_chunks_polygons_and_a_tile_template_of_another_tileset(shop):
    tiles = [{"id": 2, "class": "Tree", "properties": [{"name": "age", "value": 9}]}]
    tileset = {"image": shop.image("a.png"), "tilewidth": 16, "tileheight": 16}
    shop.file("far.tsj", json.dumps(tileset | {"tiles": tiles}))
    template = {"tileset": {"firstgid": 5, "source": "..\\far.tsj"}, "object": {"gid": 7 | FLIP_X}}
    shop.file("templates/tree.tj", json.dumps(template))
    chunk = {"x": 0, "y": 0, "width": 2, "height": 1, "data": [0, 4]}
    things = [
        {"template": "templates\\tree.tj", "x": 10, "y": 20},
        {"x": 5, "y": 5, "polygon": [{"x": 0, "y": 0}, {"x": -3, "y": 8}]},
    ]
    layers = [{"type": "tilelayer", "chunks": [chunk]}, {"type": "objectgroup", "objects": things}]
    document = {"infinite": True, "tilesets": [tileset | {"firstgid": 1}], "layers": layers}
    cells, group = read_map(shop.file("map.tmj", json.dumps(document))).layers
    tree, polygon = group.objects
    assert cells.rows[0][1].picture.area == (48, 0, 16, 16)
    assert (tree.kind, tree.tile.flip_x, tree.tile.properties) == ("Tree", True, {"age": "9"})
    assert (tree.bounds, polygon.bounds) == ((10, 4, 16, 16), (2, 5, 3, 8))


def test_an_object_overrides_its_template(shop):
    base = thing(properties(a=1, b=2), type="Old", name="n", width=10, height=20)
    shop.file("t.tx", tag("template", base))
    instance = thing(properties(b=3), template="t.tx", width=4, **{"class": "New"})
    found = only_object(shop.map(objects(instance)))
    assert (found.kind, found.name, found.size) == ("New", "n", (4, 20))
    assert found.properties == {"a": "1", "b": "3"}


@pytest.mark.parametrize(
    ("alignment", "rotation", "bounds"),
    [
        ("unspecified", 0, (100, 68, 16, 32)),
        ("center", 0, (92, 84, 16, 32)),
        ("topright", 0, (84, 100, 16, 32)),
        ("bottomleft", 90, (100, 100, 32, 16)),
        ("bottom", 180, (92, 100, 16, 32)),
    ],
)
def test_where_a_tile_object_is(shop, alignment, rotation, bounds):
    placed = thing(gid=1, x=100, y=100, width=16, height=32, rotation=rotation)
    path = shop.map(shop.sheet(objectalignment=alignment), objects(placed))
    assert only_object(path).bounds == bounds


def test_a_turned_polyline_is_boxed_in_as_it_shows(shop):
    line = thing(tag("polyline", points="5,0 25,0 5,10"), x=100, y=100, rotation=90)
    assert only_object(shop.map(objects(line))).bounds == (90, 105, 10, 20)


def test_properties_may_have_any_name_and_several_lines(shop):
    listed = tag(
        "properties",
        tag("property", "two\nlines", name="x"),
        tag("property", name="properties", value=""),
        tag("property", name="gid", type="int", value="many"),
    )
    found = only_object(shop.map(objects(thing(listed, x=3, parent="odd"))))
    assert found.properties == {"x": "two\nlines", "properties": "", "gid": "many"}
    assert (found.position, found.tile) == ((3, 0), None)


def test_a_collection_tile_may_be_part_of_its_image(shop):
    part = tag("tile", tag("image", source=shop.image("a.png")), id=4, x=8, y=2, width=9, height=7)
    found = only_object(shop.map(tag("tileset", part, firstgid=1), objects(thing(gid=5))))
    assert (found.tile.picture.area, found.size) == ((8, 2, 9, 7), (9, 7))


def test_a_tileset_that_grew_since_the_map_was_saved_lends_nothing_to_the_next(shop):
    added = tag("tile", id=4, type="Added")
    grown = shop.sheet(added, animation(0, (4, 50)), source=shop.image("grown.png"))
    path = shop.map(grown, shop.sheet(firstgid=5), layer([[1, 5]]), size=(2, 1))
    ((animated, other),) = read_map(path).layers[0].rows
    assert (other.kind, other.picture.image.path.name) == ("", "sheet.png")
    assert animated.frames[0][0].image.path.name == "grown.png"


def test_a_colour_key_clears_only_its_own_colour(shop):
    source = shop.image("a.png", alpha=lambda x, y: 100 if x == 1 else 255)
    path = shop.map(tag("imagelayer", tag("image", source=source, trans="#000028")))
    image = read_map(path).layers[0].picture.image
    assert [pixel(image, x, 0)[3] for x in range(3)] == [0, 100, 255]


@pytest.mark.parametrize("name", ["a.png", "a.bmp", "a.jpg"])
def test_an_image_may_be_embedded_and_in_any_common_format(shop, name):
    data = (shop.folder / shop.image(name, (5, 3), "white")).read_bytes()
    embedded = tag("image", tag("data", base64.b64encode(data).decode(), encoding="base64"))
    image = read_map(shop.map(tag("imagelayer", embedded))).layers[0].picture.image
    assert (image.size, pixel(image, 4, 2)) == ((5, 3), (255, 255, 255, 255))


@pytest.mark.parametrize(
    ("encoding", "declared"),
    [
        ("utf-16", "UTF-16"),
        ("utf-16", "UTF-8"),
        ("utf-16-le", "UTF-16"),
        ("utf-16-be", "UTF-8"),
        ("iso-8859-1", "ISO-8859-1"),
        ("cp1252", "windows-1252"),
        ("utf-8-sig", "UTF-8"),
    ],
)
def test_text_encodings_a_blank_line_and_an_old_doctype(shop, encoding, declared):
    head = f'\r\n<?xml version="1.0" encoding="{declared}"?><!DOCTYPE map SYSTEM "map.dtd">'
    body = shop.map(objects(thing(name="Entrée"))).read_text(encoding="utf-8")
    assert only_object(shop.file("map.tmx", (head + body).encode(encoding))).name == "Entrée"


def test_an_image_is_decoded_once_however_often_it_is_used(shop):
    path = shop.map(shop.sheet(), layer([[1]]), image_layer("./sheet.png"), size=(1, 1))
    tile_map = pickle.loads(pickle.dumps(read_map(path)))
    assert tile_map.layers[0].rows[0][0].picture.image is tile_map.layers[1].picture.image
    assert [each.name for each in tile_map.files] == ["map.tmx", "sheet.png"]
