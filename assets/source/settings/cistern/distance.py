"""What is seen through the wall: the flooded hall of columns, and the nave behind the Queen."""

import random

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow, shift, wave
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    DEEP,
    DUSK,
    FIRE,
    LIGHTER,
    MUD,
    WATER,
    WIND,
)
from assets.source.kit.plants import ivy
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.maps import TILE
from assets.source.settings.cistern.light import greens, lit, reflect, shaft
from assets.source.settings.cistern.places import FLOOR, ROWS, WALK

NAVE_WIDTH, NAVE_TOP = 300, 52
_HORIZON = 196


def depths(clean: bool) -> Canvas:
    """The far end of the hall, in mist. It is opaque and as tall as the map."""
    canvas = Canvas(320, ROWS * TILE, DEEP[3])
    haze = canvas.y + wave(canvas.x, 3, (160, 5)) + np.array((0, 0, 7, 0, -6, -6))[canvas.y % 6]
    for x in range(16, canvas.width, 32):
        canvas[canvas.arch(x, 138, 11, _HORIZON, 3) & (haze > 140)] = WIND[0]
        canvas[canvas.arch(x + 2, 166, 4, _HORIZON, 1)] = WIND[1] if clean else WIND[0]
        for side in (-7, 7):
            canvas[canvas.arch(x + side, 104, 4, 126, 1)] = WIND[0] if clean else DEEP[2]
    canvas[haze < 84] = DEEP[2]
    for x in (30, 190):
        shaft(canvas, [(x, 0), (x + 16, 0), (x + 112, _HORIZON), (x + 72, _HORIZON)])
    reflect(canvas, _HORIZON, canvas.height, clean)
    return lit(canvas, clean)


def colonnade(bay: int, spring: int, foot: int, tone: int, clean: bool) -> Canvas:
    """A row of arches `bay` pixels apart, standing in the water. It wraps."""
    canvas = Canvas(bay * 4, WALK + 2)
    rng = random.Random(bay)
    half, light, dark = bay // 20, int(LIGHTER[tone]), int(DARKER[tone])
    radius = bay // 2 - half - 1
    masonry(canvas, canvas.y < foot, (dark, tone, tone), bay, (bay // 9, bay // 20 + 1), 0.2)
    for x in range(0, canvas.width + 1, bay):
        top = spring - radius - radius // 5
        stone_arch(canvas, x, top, radius, spring, half + 1, (dark, tone, light), radius // 4, 13)
        canvas[canvas.arch(x, top, radius, foot, radius // 4)] = CLEAR
    for x in range(bay // 2, canvas.width, bay):
        canvas[canvas.rect(x - half, spring, 2 * half + 1, foot - spring)] = tone
        canvas[canvas.rect(x - half + 1, spring, half // 2, foot - spring)] = light
        canvas[canvas.rect(x + half - 1, spring, 2, foot - spring) & (half > 4)] = dark
        for y, reach in ((spring, 4), (spring + 3, 2), (foot - 7, 1), (foot - 4, 3)):
            block = canvas.rect(x - half - reach, y, 2 * (half + reach) + 1, 4)
            canvas.bevel(block, tone, light, tone)
        for side in rng.sample((-0.3, -0.2, 0.15, 0.28), 2):
            strand = round(x + side * bay)
            start = int(canvas.painted[:spring, strand].argmin()) - 3
            leaves = greens(clean) if clean else (tone, tone)
            ivy(canvas, strand, start, rng.randint(bay // 8, bay // 3), leaves, strand)
    reflect(canvas, foot, 26, clean)
    return lit(canvas, clean)


def stone_duck(clean: bool) -> Canvas:
    """A colossus, afloat to its breast. Under the mud it is gold."""
    canvas = Canvas(112, 104)
    ramp = BRASS if clean else (*DEEP[1:], WIND[0])
    edge = BRASS[0] if clean else DEEP[1]
    cuts = (-0.15, 0.3, 0.88) if clean else None
    bill = (*FIRE, DUSK[0]) if clean else ramp[:3]
    body = [(22, 70), (40, 52), (70, 58), (90, 52), (104, 38), (105, 64), (88, 90), (34, 92)]
    canvas.form(canvas.blob(body), ramp, cuts, puff=400, edge=edge)
    wing = [(52, 68), (66, 63), (92, 60), (86, 70), (78, 78), (62, 80)]
    canvas.form(canvas.blob(wing), ramp, cuts, edge=ramp[0], cast=2)
    canvas.form(canvas.ellipse(42, 32, 22, 23), ramp, cuts, puff=300, edge=edge, cast=3)
    canvas.form(canvas.limb([(26, 43, 4), (12, 43, 2)]), bill, edge=edge)
    canvas.form(canvas.limb([(27, 37, 5), (16, 38, 3), (6, 35, 2)]), bill, edge=edge)
    canvas[canvas.ellipse(35, 26, 2.5, 3.5)] = MUD[1] if clean else DEEP[0]
    canvas[canvas.rect(34, 24, 2, 2)] = ramp[3]
    if not clean:
        for x, y, length in ((50, 9, 20), (58, 16, 34), (99, 44, 22)):
            ivy(canvas, x, y, length, greens(clean), x)
    canvas[canvas.y >= 86] = CLEAR
    for y, (left, width) in enumerate(((16, 82), (28, 62), (22, 50), (40, 44), (34, 24), (52, 16))):
        ripple = (BRASS[2], WATER[3]) if clean else (DEEP[1], DEEP[1])
        canvas[canvas.rect(left, 86 + 2 * y, width, 1 + (y < 2))] = ripple[y == 0]
    return canvas


def nave_glow(clean: bool) -> Canvas:
    """The light at the end of the nave, and the water that it falls on."""
    canvas = _nave_wall(WIND[0], 23, 172, clean)
    canvas[~canvas.painted] = WIND[1]
    reflect(canvas, 246 - NAVE_TOP, 50, clean)
    rng = random.Random(2)
    for _ in range(40):
        x, y = rng.gauss(NAVE_WIDTH / 2, 26), rng.randint(248, FLOOR) - NAVE_TOP
        canvas[canvas.ellipse(x, y, rng.uniform(3, 11), 0.4)] = WATER[3] if clean else WIND[0]
    return lit(canvas, clean)


def nave_arch(tone: int, radius: int, top: int, foot: int, clean: bool) -> Canvas:
    """One of the walls that the nave runs through."""
    canvas = _nave_wall(tone, radius, top, clean)
    centre, spring = NAVE_WIDTH // 2, top + radius + radius // 3 - NAVE_TOP
    light = int(LIGHTER[tone])
    for x in (centre - radius - 3, centre + radius + 3):
        canvas.bevel(canvas.rect(x - 6, spring, 13, 4), tone, light, int(DARKER[tone]))
        canvas.bevel(canvas.rect(x - 6, foot - NAVE_TOP - 6, 13, 6), tone, light, tone)
    if clean:
        for side in (-0.75, -0.5, 0.4, 0.7):
            x = round(centre + side * radius)
            start = int(canvas.painted[:, x].argmin()) - 4
            ivy(canvas, x, start, radius // 3 + x % 9, greens(clean), x, bloom=True)
    reflect(canvas, foot - NAVE_TOP, 50, clean)
    return lit(canvas, clean)


def _nave_wall(tone: int, radius: int, top: int, clean: bool) -> Canvas:
    canvas = Canvas(NAVE_WIDTH, FLOOR + 2 - NAVE_TOP)
    centre, top, point = NAVE_WIDTH // 2, top - NAVE_TOP, radius // 4
    dark, light = int(DARKER[tone]), int(LIGHTER[tone])
    opening = canvas.arch(centre, top, radius, canvas.height, point)
    masonry(canvas, ~opening, (dark if radius > 30 else tone, tone, tone), radius, (9, 5), 0.22)
    reveal = grow(opening, 1 + radius // 16) & ~opening
    outer = radius + radius // 16
    ramp = (dark if radius > 30 or clean else tone, tone, light)
    stone_arch(
        canvas, centre, top - radius // 16, outer, canvas.height, 3 + radius // 16, ramp, point, 15
    )
    canvas[reveal & ~shift(opening, -4, 0)] = light
    canvas[opening] = CLEAR
    return canvas
