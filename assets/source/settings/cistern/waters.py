"""The channel along the front, and the smaller waters that move. `phase` loops at 1."""

import math
import random

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import foam, sparkle, waterfall
from assets.source.kit.masks import shift, shrink, wave
from assets.source.kit.palette import BRASS, DUSK, INK, MUD, PEARL, PINK, STONE, WATER, WHITE, WIND
from assets.source.kit.stonework import stone_arch

_LILY = grid("....4.4.... ...34w43... ...23432... .CCD222DCC. BCCCCCC.CCB .BBBBBB..B.")
_BONE = grid("NM....NM .MMMMML. ML....LL")


def channel(clean: bool) -> Canvas:
    """The far half of the channel. It wraps, and drifts away from the waterfall."""
    canvas = Canvas(448, 38)
    rng = random.Random(6)
    dark, body, crest = WATER[:3] if clean else (MUD[0], MUD[1], MUD[2])
    water = canvas.y > 2 + wave(canvas.x, 1, (64, 1), (28, 0.5))
    canvas[water] = body
    canvas[canvas.y > 13 + wave(canvas.x, 2, (56, 3), (16, 1)) + canvas.y % 3 * 3] = dark
    canvas[water & ~shift(water, 0, 2)] = crest
    canvas[water & ~shift(water, 0, 1) & (wave(canvas.x, 3, (32, 1), (56, 1)) > 0)] = (
        WHITE if clean else MUD[3]
    )
    for _ in range(70):
        y = rng.randint(7, 36)
        streak = Canvas(rng.randint(6, 26), 1, crest if y < 17 else body)
        canvas.put(streak, rng.randrange(canvas.width), y, wrap=True)
    for x in range(20, canvas.width - 30, 74):
        _flotsam(canvas, x + rng.randint(0, 30), rng.randint(10, 22), clean, rng)
    return canvas


def _flotsam(canvas: Canvas, x: int, y: int, clean: bool, rng: random.Random) -> None:
    if clean:
        canvas.stand(_LILY, x, y + 2)
        sparkle(canvas, x + 22, y - 1, 2, WATER[3])
        return
    radius = rng.randint(2, 4)
    canvas.form(canvas.ellipse(x, y, radius) & (canvas.y <= y), MUD[1:4], puff=10)
    canvas[canvas.ellipse(x, y + 1, radius + 3, 0.4)] = MUD[2]
    if radius == 2:
        canvas.stand(_BONE, x + 18, y)


def culvert(radius: int, clean: bool) -> Canvas:
    """A barred arch at the foot of the wall that the channel runs along."""
    border = 3 + radius // 6
    canvas = Canvas(2 * (radius + border) + 3, 2 * radius + border + 2)
    x, top = canvas.width // 2, border + 1
    ramp = STONE[1:4] if clean else (INK[1], STONE[0], STONE[1])
    stone_arch(canvas, x, top, radius, canvas.height, border, ramp, stones=5 + radius // 10 * 2)
    hole = canvas.arch(x, top, radius, canvas.height)
    canvas[hole] = INK[0]
    canvas[hole & ~shift(hole, -radius // 5, 0) & (canvas.x > x)] = INK[1]
    bars = hole & (((canvas.x - x) % 6 == 0) | (canvas.y == top + radius * 2 // 3))
    canvas[bars] = BRASS[1] if clean else STONE[0]
    canvas[hole & shift(bars, 1, 0) & ~bars] = BRASS[0] if clean else INK[1]
    return canvas.outline()


def spout(clean: bool, phase: float) -> Canvas:
    """A pipe's mouth, which pours into the channel or, choked with mud, only dribbles."""
    canvas = Canvas(28, 66)
    ring = BRASS if clean else (INK[1], *STONE[:3])
    canvas.form(canvas.ellipse(14, 9, 8), ring, puff=20, edge=INK[0])
    canvas[canvas.ellipse(14, 9, 5)] = INK[0]
    if clean:
        waterfall(canvas, 14, 9, 64, 4, (*WATER, WHITE), phase)
        boil = [(14 + dx, 61 - 1.5 * math.sin(phase * math.tau + dx), 3) for dx in (-8, 8, -3, 3)]
        foam(canvas, boil, (WATER[2], WATER[3], WHITE))
        return canvas
    sludge = canvas.ellipse(14, 13, 4, 2)
    sludge |= canvas.limb([(14, 14, 3), (14, 19 + 3 * phase, 1), (14, 21 + 7 * phase, 1 + phase)])
    fallen = 30 + 12 * phase + 22 * phase**2
    sludge |= canvas.limb([(14, fallen - 3 - 3 * phase, 0.4), (14, fallen, 2)])
    canvas.form(sludge, MUD[1:4], puff=10)
    ripple = canvas.ellipse(14, 62, 3 + 9 * phase, 1 + phase)
    canvas[ripple & ~shrink(ripple)] = MUD[3] if phase < 0.6 else MUD[2]
    return canvas


def rainbow(clean: bool) -> Canvas:
    """The bow in the waterfall's spray. It frays into dashes at both ends; mud makes none."""
    canvas = Canvas(190, 96)
    if clean:
        band = (94 - np.hypot(canvas.x - 95, canvas.y - 96)) // 2.5
        solid = canvas.y % np.where(canvas.y > 70, 3, 2) == 0
        solid |= (canvas.y < 44) | ((canvas.y < 56) & (canvas.y % 4 == 1))
        for number, colour in enumerate((PINK[2], DUSK[1], BRASS[3], WIND[1], WATER[3], PEARL[0])):
            canvas[(band == number) & solid & (canvas.y < 84)] = colour
    return canvas


def shimmer(clean: bool, phase: float) -> Canvas:
    """Glints that swell and shrink on still water."""
    canvas = Canvas(96, 24)
    rng = random.Random(3)
    for y in range(1, canvas.height, 2):
        x, turn = rng.uniform(12, 84), (phase + rng.random()) * math.tau
        if (length := math.sin(turn) * (3 + y / 5)) > 1:
            glint = canvas.ellipse(x + 2 * math.cos(turn), y, length, 0.4)
            canvas[glint] = WHITE if clean else WIND[0]
    return canvas


def motes(clean: bool, phase: float) -> Canvas:
    """Dust that turns in a shaft of light, or sparkles when the air is clean."""
    canvas = Canvas(84, 110)
    rng = random.Random(8)
    for y in range(8, canvas.height - 6, 8):
        turn = (phase + rng.random()) * math.tau
        x = round(12 + y * 0.45 + rng.uniform(-6, 16) + 2.5 * math.cos(turn))
        if clean and math.sin(turn) > 0.6:
            sparkle(canvas, x, y, 2)
        elif math.sin(turn) > -0.6:
            canvas.dot(x, y + 2 * math.cos(turn + 1), BRASS[3] if clean else WIND[1])
    return canvas
