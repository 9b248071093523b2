"""What grows on and around the aqueduct."""

import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.palette import INK, LEAF
from assets.source.kit.plants import foliage, ivy
from assets.source.settings.aqueduct.marsh import reeds, willow
from assets.source.settings.aqueduct.mood import Mood


def tree(mood: Mood) -> Canvas:
    canvas = Canvas(200, 156)
    ramp = mood.stone[:3] if mood.grimy else (mood.haze[0], *mood.leaf[1:3], LEAF[2])
    willow(canvas, 98, 156, 126, mood, ramp, seed=4)
    return canvas


def bush(mood: Mood, seed: int) -> Canvas:
    """Moonflowers, or thorns and toadstools."""
    canvas, rng = Canvas(56, 30), random.Random(seed)
    if mood.grimy:
        for _ in range(9):
            x, lean, top = rng.randint(16, 40), rng.randint(-14, 14), rng.randint(4, 18)
            cane = canvas.line([(x, 30), (x + lean / 3, top + 3), (x + lean, top)], smooth=True)
            canvas[cane] = rng.choice((INK[0], mood.stone[3]))
        toadstool = grid(".rRr. rNrrr 11111 ..M.. ..M.. ..L..")
        canvas.put(toadstool, rng.randint(10, 20), 24)
        canvas.put(toadstool, rng.randint(28, 40), 26)
        return canvas
    foliage(canvas, [(15, 26, 10), (28, 20, 13), (42, 26, 9)], mood.leaf, seed)
    for _ in range(5):
        canvas.put(grid(".4. 4d3 .2."), rng.randint(10, 44), rng.randint(14, 25))
    return canvas


def creeper(mood: Mood, seed: int) -> Canvas:
    """A curtain of ivy to hang on a pier."""
    canvas, rng = Canvas(40, 84), random.Random(seed)
    for x in (10, 17, 24, 30):
        length = rng.randint(24, 76) * (3 - mood.grimy) // 3
        ivy(canvas, x, 6, length, mood.leaf, seed + x, bloom=not mood.grimy)
    foliage(canvas, [(13, 8, 7), (25, 9, 8)], mood.leaf, seed)
    return canvas


def rushes(mood: Mood) -> Canvas:
    canvas = Canvas(64, 46)
    reeds(canvas, 16, 46, 10, 42, mood.leaf[1], seed=2)
    reeds(canvas, 20, 46, 7, 28, mood.leaf[2 + mood.grimy], seed=3)
    return canvas
