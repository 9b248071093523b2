"""The furniture of a wash-house, at the large knight's scale."""

import random

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.lather import lather
from assets.source.kit.masks import Mask, shift, wave
from assets.source.kit.palette import BRASS, DARKER, INK, LEAF, MUD, PEARL, PINK, STONE, WATER, Ramp
from assets.source.kit.paths import Place


def barrel_tub(width: int, height: int) -> Canvas:
    """Staves and brass hoops under a heap of lather."""
    canvas = Canvas(width + 20, height + 44)
    centre, rim = canvas.width // 2, 36
    across = (canvas.x - centre) / (width / 2 - (canvas.y - rim) * 0.14)
    down = canvas.y - rim - np.sqrt(np.maximum(1 - across**2, 0)) * 5
    side = (abs(across) <= 1) & (down >= 0) & (down < height)
    tone = np.digitize(across, (-0.85, -0.35, 0.3, 0.75))
    canvas[side] = np.array((MUD[3], MUD[4], MUD[3], MUD[2], MUD[1]))[tone]
    stave = np.floor(np.arcsin(np.clip(across, -1, 1)) * width / 22)
    canvas.remap(side & (stave != np.roll(stave, 1, 1)), DARKER)
    for level in (height * 0.25, height * 0.78):
        hoop = side & (abs(down - level) < 2)
        canvas.remap(shift(hoop, 0, 1) & side, DARKER)
        canvas[hoop] = np.array((BRASS[2], BRASS[3], BRASS[2], BRASS[1], BRASS[0]))[tone]
    canvas.outline()
    heap(canvas, Place(centre, rim), width // 2, 20)
    lather(canvas, Place(centre - width * 0.3, rim)("0,6,5 4,9,4 1,15,3 1,21,2"), STONE[1])
    return canvas


def heap(canvas: Canvas, foot: Place, reach: int, height: int) -> None:
    """A mound of lather in two tiers."""
    rng = random.Random(reach + height)
    for tier, span in ((1, 0.55), (0.15, 1)):
        balls = [
            (foot.x + across, foot.y - height * tier * (1 - abs(across) / reach), rng.randint(5, 9))
            for across in range(int(-reach * span) + 4, int(reach * span), 8)
        ]
        base = [(x, (y + foot.y) / 2, 7) for x, y, _ in balls if y < foot.y - 8]
        lather(canvas, [*base, *balls], STONE[1] if tier == 1 else PEARL[0])


def linen(width: int, length: int, ramp: Ramp, stripe: int) -> Canvas:
    """A pegged cloth in (dark, mid, light)."""
    canvas = Canvas(width + 8, length + 12)
    across = canvas.x - 3 - wave(canvas.y, width, (61, 1.2))
    fold = np.sin(across * 0.42 + length)
    hem = 4 + length + fold * 1.6
    cloth = (across >= 0) & (across < width) & (canvas.y >= 4) & (canvas.y < hem)
    canvas[cloth] = ramp[2]
    canvas[cloth & (abs(canvas.y - hem + 7) < 1.6)] = stripe
    shade = cloth & ((fold > 1.15 - canvas.y / length * 0.8) | (across > width - 3))
    canvas.remap(shade, DARKER)
    canvas[cloth & ~shift(cloth, 0, -1)] = ramp[0]
    canvas.outline(INK[1])
    for x in (6, width - 2):
        canvas.put(grid("qp qp qp po po po"), x, 0)
    return canvas


def timber(canvas: Canvas, beam: Mask) -> None:
    canvas.remap(shift(beam, 2, 4) & ~beam, DARKER)
    canvas.bevel(beam, MUD[1], MUD[2], MUD[0], depth=2)
    grain = wave(canvas.x + canvas.y * 37, 1, (53, 1), (131, 1)) > 1.1
    canvas[grain & shift(beam, 0, 2) & shift(beam, 0, -3) & (canvas.y % 3 == 0)] = MUD[0]


def soap_stack(canvas: Canvas, x: int, y: int, rows: int) -> None:
    rng = random.Random(x + y)
    for row in range(rows):
        for column in range(rows - row):
            ramp = rng.choice((PINK, PINK, WATER, LEAF, BRASS))
            bar = Canvas(17, 10)
            shape = bar.rect(2, 1, 13, 8) | bar.rect(1, 2, 15, 6)
            bar.bevel(shape, ramp[2], ramp[3], ramp[1], depth=2)
            bar[bar.rect(5, 4, 6, 1)] = ramp[1]
            canvas.put(bar.outline(INK[1]), x + column * 16 + row * 8, y - 9 - row * 8)


def bottle(ramp: Ramp, belly: int, height: int) -> Canvas:
    canvas = Canvas(2 * belly + 5, height + 8)
    x, foot = belly + 2, height + 5
    glass = canvas.limb([(x, foot - belly + 1, belly), (x, foot - height / 2, belly * 0.8)])
    glass = (glass | canvas.rect(x - 2, 5, 5, height)) & (canvas.y < foot)
    canvas.form(glass, ramp, (0, 0.4, 0.88))
    canvas.bevel(canvas.rect(x - 2, 1, 5, 4), MUD[3], MUD[4], MUD[2])
    canvas.bevel(canvas.rect(x - belly + 3, foot - 9, 2 * belly - 5, 5), BRASS[3], PEARL[2], MUD[4])
    return canvas.outline(INK[1])
