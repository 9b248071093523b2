"""Maps past a limit, by words of their message. Each takes a Workshop and returns a path."""

import json
import zlib

from tests.tiled.workshop import (
    chunked_layer,
    image_layer,
    layer,
    objects,
    packed_layer,
    png_claiming,
    tag,
    thing,
)


def zeros(size):
    packer = zlib.compressobj(1)
    return b"".join([*(packer.compress(bytes(size // 100)) for _ in range(100)), packer.flush()])


def entities(shop):
    doubling = "".join(f'<!ENTITY e{n + 1} "&e{n};&e{n};">' for n in range(40))
    return shop.file("map.tmx", f'<!DOCTYPE map [<!ENTITY e0 "x">{doubling}]><map>&e40;</map>')


def images(shop, size, count=1):
    names = [shop.file(f"{n}.png", png_claiming(*size)).name for n in range(count)]
    return shop.map(*map(image_layer, names))


def multiplied_by_a_template(shop):
    listed = tag("properties", tag("property", name="a") * 10_000)
    shop.file("t.tx", tag("template", thing(listed)))
    return shop.map(objects(thing(template="t.tx") * 10_000))


def stretched(shop, *sizes):
    return shop.map(shop.sheet(), objects(*(thing(gid=1, width=w, height=h) for w, h in sizes)))


def vast_tiles(shop):
    tileset = shop.sheet(source=shop.image("a.png", (1000, 1000), "red"), tile=(1000, 1000))
    return shop.map(tileset, layer([[1] * 100] * 100), size=(100, 100))


def in_json(shop, layers):
    return shop.file("map.tmj", '{"width": 1, "height": 1, "layers": ' + layers + "}")


OVERSIZED = {
    "bytes of map": lambda shop: shop.map(" " * 16_000_001),
    "200,000 elements": lambda shop: shop.map("<a/>" * 2_000_000),
    "200,000 elements; set": lambda shop: in_json(shop, json.dumps([[]] * 2_000_000)),
    "100,000 properties": multiplied_by_a_template,
    "attributes": lambda shop: shop.map('<a b="" c="" d="" e="" f=""/>' * 190_000),
    "DOCTYPE": entities,
    "100000x100000 tiles": lambda shop: shop.map(size=(100_000, 100_000)),
    "100,000 a side": lambda shop: shop.map(size=(1_000_000, 1)),
    "900001x900001": lambda shop: shop.map(
        chunked_layer({(0, 0): [[0]], (900_000, 900_000): [[0]]}), infinite=1
    ),
    "cells in all layers": lambda shop: shop.map(
        packed_layer(zeros(8_000_000), "zlib", 2000, 1000) * 5, size=(2000, 1000)
    ),
    "more data than its 8x6": lambda shop: shop.map(packed_layer(zeros(10**8), "zlib", 8, 6)),
    "25,000 chunks": lambda shop: shop.map(tag("layer", tag("data", "<chunk/>" * 25_001))),
    "500 layers": lambda shop: shop.map(objects() * 501),
    "250 tilesets": lambda shop: shop.map(shop.sheet() * 251),
    "50,000 objects": lambda shop: shop.map(objects(thing(x=1, y=1) * 50_001)),
    "50,000 different tiles": lambda shop: shop.map(
        layer([range(n, n + 1000) for n in range(0, 100_000, 1000)]), size=(1000, 100)
    ),
    "32 groups": lambda shop: shop.map("<group>" * 100_000 + "</group>" * 100_000),
    "32 groups inside": lambda shop: in_json(
        shop, '[{"type": "group", "layers": ' * 20_000 + "[]" + "}]" * 20_000
    ),
    "along an image's side": lambda shop: images(shop, (20_000, 1)),
    "pixels in an image": lambda shop: images(shop, (16_000, 16_000)),
    "pixels in all images": lambda shop: images(shop, (4000, 4000), 3),
    "side as drawn": lambda shop: stretched(shop, (9_000_000, 0.001)),
    "pictures as drawn": lambda shop: stretched(shop, (9000, 9000)),
    "under objects": lambda shop: stretched(shop, *[(4000, 4000)] * 200),
    "oversized tiles": vast_tiles,
}
