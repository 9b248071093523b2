"""The far quay wall, the water, and the reeds in front of it."""

import math
import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift, wave
from assets.source.kit.palette import DEEP, GRIME, INK, MUD, STONE, WATER, lookup
from assets.source.kit.plants import foliage, ivy
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.settings.village.heavens import WIDTH
from assets.source.settings.village.moods import hang_lantern, in_mood, stain

STRETCH = 256  # pixels of water in one prop
WATER_DEPTH = 40
_COPING = 14  # where the wall starts, below its railing
_WALL_TONES = (INK[1], STONE[0], STONE[0])
_MOORING_RING = grid(".TT. T..S T..S .SS.")
_WITHERED = lookup({DEEP[0]: INK[0], DEEP[1]: GRIME[0], DEEP[2]: GRIME[1]})


def quay_wall(grimy: bool) -> Canvas:
    canvas = Canvas(WIDTH, 112)
    wall = canvas.y >= _COPING
    masonry(canvas, wall, _WALL_TONES, 4, (10, 6))
    for left, length in ((40, 180), (470, 130), (860, 230)):
        _railing(canvas, left, length)
    canvas.bevel(canvas.rect(0, _COPING, WIDTH, 4), STONE[0], STONE[1], INK[1])
    for x, radius in ((130, 24), (400, 16), (560, 28), (626, 28), (940, 22), (1170, 14)):
        _culvert(canvas, x, radius)
    for x in (40, 250, 470, 720, 850, 1090):
        buttress = canvas.polygon([(x, 8), (x + 11, 8), (x + 14, 111), (x - 3, 111)])
        canvas.bevel(buttress, STONE[0], STONE[1], INK[1], 3)
        canvas[buttress & (canvas.y % 12 == 0)] = INK[1]
        canvas.put(_MOORING_RING, x + 30, 70)
    for x in (84, 92, 300, 308, 318, 690, 780, 788, 1020, 1230, 1240):
        ivy(canvas, x, _COPING, 20 + x % 27, DEEP[1:], x)
    tide = canvas.y > 84 + wave(canvas.x[0], 2, (64, 2), (16, 1.5))
    canvas[tide & canvas.holds(STONE[0], STONE[1])] = DEEP[1]
    canvas = in_mood(canvas, grimy)
    if grimy:
        stain(canvas, wall, 5)
    for x in (346, 1000):
        hang_lantern(canvas, x, 32, lit=grimy)
    return canvas


def _railing(canvas: Canvas, left: int, length: int) -> None:
    balusters = canvas.rect(left, 4, length, 10) & ((canvas.x - left) % 6 < 2)
    canvas[balusters | canvas.rect(left, 3, length, 2)] = STONE[0]


def _culvert(canvas: Canvas, x: int, radius: int) -> None:
    top = 62 - radius
    stone_arch(canvas, x, top, radius, canvas.height, 5, (INK[1], STONE[1], STONE[1]))
    opening = canvas.arch(x, top, radius, canvas.height)
    canvas[opening] = INK[1]
    canvas[opening & ~shift(opening, 5, 5)] = INK[0]
    if radius < 24:
        canvas[opening & ((canvas.x % 6 == 0) | (canvas.y % 14 == 0))] = STONE[0]


def water(grimy: bool, phase: float) -> Canvas:
    """A stretch that joins its own copies. Ripples swell and shrink where they lie."""
    deep, mid, light, crest = MUD[:4] if grimy else WATER
    shallows = mid
    canvas = Canvas(STRETCH, WATER_DEPTH)
    x, turn = canvas.x[0], phase * math.tau
    surface = (
        3.5 + wave(x - phase * 64, 1, (64, 0.8)) + wave(x + phase * 32, 2, (32, 0.4))
    ).round()
    canvas[canvas.y >= surface] = shallows
    depths = canvas.y + wave(canvas.x + canvas.y * 37 + math.sin(turn) * 3, 4, (128, 5), (64, 3))
    canvas[depths > (29 if grimy else 21)] = deep
    canvas[(canvas.y >= surface) & (canvas.y < surface + 3)] = light
    canvas[canvas.y == surface] = crest
    rng = random.Random(7)
    for _ in range(44):
        left, y, beat = rng.randrange(STRETCH), rng.randrange(8, WATER_DEPTH), rng.random()
        swell = math.sin(turn + beat * math.tau)
        length = round(rng.randint(4, 11) * (1 + swell * 0.8)) + 1
        colour = crest if y < 16 and beat < 0.3 else light if y < 26 else mid
        canvas.put(Canvas(length, 1, colour), left - length // 2 + swell * 2, y, wrap=True)
    if grimy:
        _scum(canvas, phase)
    return canvas


def _scum(canvas: Canvas, phase: float) -> None:
    for x, y in ((60, 18), (190, 27)):
        canvas[canvas.ellipse(x, y, 11, 2) | canvas.ellipse(x + 7, y + 2, 9, 1.5)] = GRIME[2]
        canvas[canvas.ellipse(x - 2, y - 1, 6, 1)] = GRIME[3]
    for x, y, beat in ((24, 14, 0), (118, 24, 0.4), (150, 12, 0.7), (228, 16, 0.2)):
        age = (phase + beat) % 1
        radius = 1 + age * 5
        ripple = canvas.ellipse(x, y, radius + 3, 1.6) & ~canvas.ellipse(x, y, radius + 1, 0.8)
        canvas[ripple] = MUD[2]
        if age < 0.75:
            blister = canvas.ellipse(x, y, radius) & (canvas.y <= y)
            canvas.form(blister, MUD[1:], puff=20, edge=MUD[0])


def reeds(grimy: bool) -> Canvas:
    canvas = Canvas(WIDTH, 56)
    for x, radius in ((30, 22), (62, 15), (520, 17), (546, 13), (930, 20)):
        foliage(canvas, [(x, 58, radius)], (INK[0], DEEP[0], DEEP[1]), x)
    for x, count, height in ((36, 8, 52), (300, 5, 30), (536, 7, 42), (760, 4, 26), (900, 11, 50)):
        _reed_bed(canvas, x, count, height)
    return canvas.recoloured(_WITHERED) if grimy else canvas


def _reed_bed(canvas: Canvas, left: int, count: int, tallest: int) -> None:
    rng = random.Random(left)
    foot = canvas.height + 2
    for reed in range(count):
        x, height = left + reed * 3 + rng.randint(-2, 2), tallest * rng.uniform(0.5, 1)
        lean = (reed - count / 2) * rng.uniform(0.5, 2.4) + rng.uniform(-3, 3)
        if reed % 3 == 1:
            tip = x + lean * 0.3
            canvas[canvas.line([(x, foot), (tip, foot - height)])] = DEEP[0]
            head = [(tip, foot - height * 0.8, 1.4), (tip, foot - height * 0.95, 1.4)]
            canvas[canvas.limb(head)] = INK[0]
        else:
            bend = (x + lean * 0.4, foot - height * 0.55, 1.1)
            blade = [(x, foot, 1.5), bend, (x + lean * 1.5, foot - height * 0.85, 0.3)]
            canvas[canvas.limb(blade)] = DEEP[0]
