"""Trees that stand in the street: in leaf when clean, nearly bare under grime."""

import math
import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Points
from assets.source.kit.palette import DEEP, GRIME, LEAF, MUD
from assets.source.kit.plants import foliage
from assets.source.settings.village.moods import in_mood

_LEAVES = (DEEP[1], LEAF[0], LEAF[1], LEAF[2])
_DEAD_LEAVES = (DEEP[1], *GRIME[1:4])


def _boughs(canvas: Canvas, crowns: Points, girth: float) -> None:
    x, foot = canvas.width / 2, canvas.height
    fork = foot * 0.62
    wood = canvas.limb(
        [(x, foot + 2, girth * 1.5), (x + 2, foot - 14, girth), (x - 2, fork, girth * 0.8)]
    )
    for tip_x, tip_y, _ in crowns:
        elbow = ((x + tip_x * 2) / 3, (fork + tip_y) / 2 + 4, girth * 0.32)
        wood |= canvas.limb([(x - 2, fork + 6, girth * 0.5), elbow, (tip_x, tip_y - 6, 0.6)])
    canvas.form(wood, (MUD[0], MUD[1], MUD[2]), puff=20, edge=MUD[0])


def apple_tree(grimy: bool) -> Canvas:
    canvas = Canvas(136, 140)
    crowns = [(68, 26, 22), (38, 44, 22), (98, 42, 22), (24, 70, 17), (112, 68, 17)]
    crowns += [(56, 58, 19), (86, 66, 18)]
    _boughs(canvas, crowns, 6)
    canvas = in_mood(canvas, grimy)
    if grimy:
        foliage(canvas, [(x, y - 3, radius * 0.62) for x, y, radius in crowns], _DEAD_LEAVES, 2)
        return canvas
    foliage(canvas, crowns, _LEAVES, 2)
    rng = random.Random(5)
    for x, y, _ in crowns * 2:
        canvas.put(grid(".R. RYr .r."), x + rng.randint(-13, 13), y + rng.randint(-7, 9))
    return canvas


def willow(grimy: bool) -> Canvas:
    canvas = Canvas(164, 176)
    crowns = [(82, 24, 22), (50, 38, 21), (114, 36, 21), (26, 62, 16), (138, 60, 16), (80, 52, 18)]
    _boughs(canvas, crowns, 7)
    canvas = in_mood(canvas, grimy)
    leaves = _DEAD_LEAVES if grimy else _LEAVES
    foliage(canvas, crowns, leaves, 4)
    rng = random.Random(6)
    for tone in range(3):
        leaf = grid("ab. aab .aa ..a", a=leaves[tone], b=leaves[tone + 1])
        for x, y, radius in crowns:
            for _ in range(3 if grimy else 8 - 2 * tone):
                start, length = x + rng.uniform(-radius, radius), rng.randint(40, 84) - tone * 16
                for down in range(0, length, 3):
                    sweep = (start - 82) * 0.1 * math.sqrt(down / 60)
                    canvas.put(leaf, start + sweep + down % 2, y + down)
    return canvas
