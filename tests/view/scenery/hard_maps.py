"""Maps that each stress one part of how Tiled draws. Each takes a Workshop and returns a path."""

import random
from functools import partial

from tests.tiled.workshop import (
    FLIP_X,
    FLIP_Y,
    TRANSPOSE,
    animation,
    chunked_layer,
    image_layer,
    layer,
    objects,
    tag,
    thing,
    words,
)

SIZE = (36, 20)  # several chunks each way
TURNS = [x | y | t for x in (0, FLIP_X) for y in (0, FLIP_Y) for t in (0, TRANSPOSE)]
ALIGNMENTS = words("topleft top topright left center right bottomleft bottom bottomright")


def scatter(seed, tiles=4, size=SIZE, turns=TURNS):
    dice = random.Random(seed)
    return [
        [
            dice.randint(1, tiles) | dice.choice(turns) if dice.random() < 0.5 else 0
            for _ in range(size[0])
        ]
        for _ in range(size[1])
    ]


def props(seed, count=60, gids=(1, 2, 3, 4), sizes=((16, 16),), angles=(0,), step=1):
    dice = random.Random(seed)
    return [
        thing(
            gid=dice.choice(gids) | dice.choice((0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y)),
            x=dice.randrange(int(560 / step)) * step,
            y=dice.randrange(int(320 / step)) * step,
            rotation=dice.choice(angles),
            **dict(zip(("width", "height"), dice.choice(sizes), strict=True)),
        )
        for _ in range(count)
    ]


def holed(shop, *children, tile=(16, 16), **attributes):
    """A tileset of eight tiles with clear holes in them."""
    size = (4 * tile[0], 2 * tile[1])
    source = shop.image("holed.png", size, alpha=lambda x, y: 255 * bool((x // 3 + y // 2) % 3))
    return shop.sheet(*children, source=source, tile=tile, **attributes)


def flips(shop):
    return shop.map(holed(shop), layer(scatter(1)), layer(scatter(2)), size=SIZE)


def big_tiles(shop, order):
    tileset = holed(shop, tag("tileoffset", x=-5, y=7), tile=(40, 24))
    return shop.map(tileset, layer(scatter(3)), size=SIZE, renderorder=order)


def small_tiles_on_an_oblong_grid(shop):
    return shop.map(holed(shop, tile=(9, 7)), layer(scatter(4)), size=SIZE, tile=(20, 12))


def margin_spacing_and_key(shop):
    shop.image("spaced.png", (79, 44))
    image = tag("image", source="spaced.png", trans="00a5c2")
    tileset = tag("tileset", image, firstgid=1, tilewidth=16, tileheight=16, margin=3, spacing=2)
    return shop.map(tileset, layer(scatter(5, tiles=8)), size=SIZE)


def offsets(shop, x, y):
    inner = tag("group", layer(scatter(7), offsetx=x, offsety=y), objects(*props(7)), offsetx=9)
    hidden = tag("group", layer(scatter(8)), visible=0)
    return shop.map(holed(shop), layer(scatter(6)), inner, hidden, size=SIZE)


def opacity(shop):
    group = tag("group", layer(scatter(10), opacity=0.8), objects(*props(10)), opacity=0.5)
    return shop.map(holed(shop), layer(scatter(9), opacity=0.3), group, size=SIZE)


def tint(shop):
    inner = (layer(scatter(12), tintcolor="#80ffc040"), objects(*props(12), tintcolor="#40ff80"))
    picture = image_layer(shop.image("sky.png", (90, 70)), tintcolor="#ff8080")
    group = tag("group", *inner, tintcolor="#c0c0ff")
    return shop.map(holed(shop), picture, layer(scatter(11), tintcolor="#8080ff"), group, size=SIZE)


def soft_edges(shop):
    source = shop.image("soft.png", alpha=lambda x, y: (x * 16 + y * 7) % 256)
    return shop.map(shop.sheet(source=source), layer(scatter(13)), layer(scatter(14)), size=SIZE)


def image_layers(shop):
    sky = shop.image("sky.png", (50, 37), alpha=lambda x, y: 255 * (x + y > 20))
    return shop.map(
        image_layer(sky, repeatx=1, repeaty=1, offsetx=7, offsety=3),
        image_layer(sky, repeatx=1, offsetx=0, offsety=100),
        image_layer(sky, repeaty=1, offsetx=240),
        image_layer(sky, offsetx=230, offsety=110),
        image_layer(sky, offsetx=30, visible=0),
        size=SIZE,
    )


def animations(shop):
    tileset = holed(shop, animation(0, (5, 100), (6, 100)), animation(1, (7, 50), (1, 70)))
    layers = (layer(scatter(15)), objects(*props(15)), layer(scatter(16)))
    return shop.map(tileset, *layers, size=SIZE)


def collection(shop):
    tiles = [
        tag("tile", tag("image", source=shop.image(f"{n}.png", size)), id=n)
        for n, size in enumerate([(30, 50), (7, 9), (64, 16), (21, 21)])
    ]
    tileset = tag("tileset", *tiles, firstgid=1, tilewidth=64, tileheight=50)
    return shop.map(tileset, layer(scatter(17)), objects(*props(17, sizes=[(0, 0)])), size=SIZE)


def infinite(shop):
    chunks = {(-32, -16): scatter(18, size=(16, 16)), (0, 16): scatter(19, size=(16, 16))}
    return shop.map(holed(shop), chunked_layer(chunks), infinite=1)


def tile_objects(shop, alignment="unspecified", order="topdown", **how):
    tileset = holed(shop, tag("tileoffset", x=2, y=-4), objectalignment=alignment)
    return shop.map(tileset, objects(*props(20, 200, **how), draworder=order), size=SIZE)


EXACT = {
    "flips": flips,
    **{
        f"big tiles {order}": partial(big_tiles, order=order)
        for order in ("right-down", "right-up", "left-down", "left-up")
    },
    "oblong grid": small_tiles_on_an_oblong_grid,
    "margin, spacing and key": margin_spacing_and_key,
    "offsets": partial(offsets, x=-21, y=13),
    "fractional offsets": partial(offsets, x=3.25, y=-2.75),
    "image layers": image_layers,
    "animations": animations,
    "collection": collection,
    "infinite": infinite,
    "index order": partial(tile_objects, order="index"),
    **{f"aligned {each}": partial(tile_objects, alignment=each) for each in ALIGNMENTS},
    "fractional positions": partial(tile_objects, step=0.2),
    "quarter turns": partial(tile_objects, angles=(90, 180, 270, -90)),
    "whole scales": partial(tile_objects, sizes=[(32, 32), (48, 16)], angles=(0, 90)),
}
BLENDED = {"opacity": opacity, "tint": tint, "soft edges": soft_edges}
RESAMPLED = {
    "half-pixel offsets": partial(offsets, x=3.5, y=2.5),
    "odd scales": partial(tile_objects, sizes=[(24, 40), (8, 8), (27, 13)]),
    "odd angles": partial(tile_objects, angles=(30, 45, 200.5)),
}
