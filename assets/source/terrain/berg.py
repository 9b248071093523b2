"""Old ice under snow: matt facets, which darken toward the heart of the berg."""

import random
from bisect import bisect

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.terrain.atlas import TILE, Shape
from assets.source.terrain.bricks import depth_at, outline_sides
from assets.source.terrain.quay import cap_with_snow
from assets.source.terrain.styles import Style

_SHADE_DEPTHS = (0.5, 1.5, 2.5, 3.5)
_LEAN = 0.35  # pixels across for each one down, by which a shard slants
_TALL = 0.4  # how little height counts, in the distance to a facet's middle


def berg_tile(shape: Shape, variant: int, style: Style, seed: int) -> Canvas:
    tile, rng = Canvas(TILE, TILE), random.Random(seed)
    # A facet at a corner is shared with the neighbours, so only the middle one may vary.
    facets = [(x, y, depth_at(shape, x, y)) for x in (0, TILE) for y in (0, TILE)]
    x, y = rng.randint(7, 9), rng.randint(5, 11)
    facets.append((x, y, depth_at(shape, x, y) + rng.choice((-0.75, -0.25, 0, 0, 0.25, 0.5))))
    distances = [
        abs(tile.x - x + (tile.y - y) * _LEAN) + abs(tile.y - y) * _TALL for x, y, _ in facets
    ]
    nearest = np.argmin(distances, axis=0)
    for number, (_, _, depth) in enumerate(facets):
        tile[nearest == number] = style.stone[5 - bisect(_SHADE_DEPTHS, depth)]
    if not shape.left:
        tile[tile.x < 3 + (tile.y + variant * 3) % TILE // 6] = style.stone[6]
    if not shape.right:
        tile[tile.x > TILE - 4 - (tile.y + variant * 5) % TILE // 5] = style.stone[3]
    if not shape.below:
        tile[tile.y > TILE - 4 - abs(tile.x - 4 - variant) // 3] = style.stone[2]
    if not shape.above:
        cap_with_snow(tile, variant, style)
    outline_sides(tile, shape, style.stone[0])
    return tile
