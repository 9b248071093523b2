"""The working side of the castle: stables, well, cart and stores."""

import math
import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import bubble, foam
from assets.source.kit.masks import Mask, shift
from assets.source.kit.moods import Mood
from assets.source.kit.palette import DARKER, DEEP, INK, LIGHTER, WATER
from assets.source.kit.plants import ivy
from assets.source.settings.courtyard.towers import Fittings, light_torches
from assets.source.settings.courtyard.walls import (
    creepers,
    hole_in_roof,
    plain_wall,
    rising_damp,
    shingles,
    window,
)

STABLES: Fittings = (("torch", -30, 26), ("torch", 30, 26), ("pony", -60, 20))
_PONY = """
    ........l..l....
    .......lwmlwm...
    ......mmmmmmmm..
    .....mmwwwmmmmm.
    .....lwwwwwlmmm.
    ....lwwkwwwlmmmm
    ....wwwkwwwllmmm
    ...lwwwwwwwllmmm
    ..lwwwwwwwlllmmm
    .lwwwwwwllsllmmm
    lwwwwwllsslllmm.
    lswwllss.slllmm.
    llllls...sllllm.
    .ssss....sllllm.
    ........sllllls.
    ........sllllls.
"""


def _boards(canvas: Canvas, mood: Mood, mask: Mask) -> None:
    canvas.bevel(mask, mood.wood[1], mood.wood[2], mood.wood[0])
    canvas[mask & (canvas.x % 6 == 0)] = mood.wood[0]


def stables(mood: Mood) -> Canvas:
    canvas = Canvas(212, 128)
    stone, x = mood.stone, 106
    wall = canvas.rect(12, 66, 188, 62)
    plain_wall(canvas, mood, wall, seed=5)
    rising_damp(canvas, wall, 104, 5)
    canvas.remap(wall & (canvas.y < 76), DARKER)
    canvas.bevel(canvas.rect(160, 14, 13, 26), stone[2], stone[4], stone[1], 3)
    canvas.bevel(canvas.rect(158, 12, 17, 4), stone[3], stone[4], stone[1])
    roof = canvas.polygon([(0, 70), (14, 54), (28, 28), (183, 28), (197, 54), (211, 70)])
    shingles(canvas, mood, roof, (canvas.x - 110) / 150)
    _hayloft(canvas, mood, x)
    for stall in (46, x, 166):
        mouth = canvas.arch(stall, 82, 17, 128)
        canvas.bevel(canvas.arch(stall, 79, 20, 128), mood.wood[1], mood.wood[2], mood.wood[0])
        canvas[mouth] = INK[0]
        if stall == x:
            canvas.stand(hay(mood), x, 132)
        else:
            _boards(canvas, mood, mouth & (canvas.y >= 108))
            canvas[canvas.line([(stall - 16, 126), (stall + 16, 110)])] = mood.wood[2]
    creepers(canvas, mood, 190, 62, 50)
    hole_in_roof(canvas, mood, 46, 48)
    light_torches(canvas, STABLES)
    return canvas


def _hayloft(canvas: Canvas, mood: Mood, x: int) -> None:
    gable = canvas.polygon([(x - 34, 72), (x - 34, 42), (x, 6), (x + 34, 42), (x + 34, 72)])
    canvas.remap(shift(gable, 6, 2) & ~gable, DARKER)
    canvas[gable] = mood.stone[3]
    timber = (abs(canvas.x - x) % 16 < 2) | (canvas.y > 68) | (abs(canvas.y - 41) < 2)
    canvas[gable & timber] = mood.wood[1]
    verge = canvas.limb([(x - 39, 46, 2.5), (x, 4, 2.5)]) | canvas.limb(
        [(x, 4, 2.5), (x + 39, 46, 2.5)]
    )
    canvas.remap(shift(verge, 0, 4) & gable, DARKER)
    canvas.bevel(verge, mood.roof[1], mood.roof[2], mood.roof[0], 2)
    window(canvas, mood, x, 42, 5, lit=True)


def dovecote(mood: Mood) -> Canvas:
    """A slim tower of nesting holes, to carry a ledge above the stables."""
    canvas = Canvas(40, 150)
    shaft = canvas.y >= 0
    plain_wall(canvas, mood, shaft, seed=6)
    canvas[canvas.x == 0] = mood.stone[5]
    canvas.remap((canvas.x < 12 + canvas.y // 6 % 2 * 4) & (canvas.x > 0), LIGHTER)
    canvas.remap((canvas.x > 30) | (canvas.y < 26), DARKER)
    for x, y in ((9, 32), (19, 32), (29, 32), (14, 45), (24, 45)):
        canvas[canvas.arch(x, y, 2, y + 7)] = INK[0]
        canvas[canvas.rect(x - 3, y + 7, 7, 1)] = mood.stone[4]
        if mood.clean and x % 15 == 9:
            canvas.put(grid("...ww. ..wwkc lwwww. .llls."), x - 3, y + 3)
    return canvas


def pony(mood: Mood, phase: float) -> Canvas:
    """He nods over his door, as grubby or as white as the rest."""
    canvas = Canvas(16, 18)
    shade, coat, light = mood.linen
    canvas.put(grid(_PONY, s=shade, l=coat, w=light, m=mood.cloth[1]), 0, 2 + 2 * phase)
    return canvas


def hay(mood: Mood) -> Canvas:
    canvas = Canvas(40, 22)
    rng = random.Random(1)
    heap = canvas.blob([(2, 23), (8, 10), (19, 3), (30, 9), (38, 23)])
    canvas.form(heap, mood.straw)
    for _ in range(26):
        x, y = rng.randint(6, 33), rng.randint(5, 19)
        if heap[y, x]:
            stalk = canvas.line([(x, y), (x + (x - 19) / 4, y + 3)])
            canvas[stalk] = mood.straw[2 if x + y < 30 else 0]
    return canvas


def cart(mood: Mood) -> Canvas:
    """A delivery of soap, or the bare cart left to rot."""
    canvas = Canvas(76, 44)
    dark, shade, mid, light = mood.wood
    bars = ((8, 14), (20, 14), (32, 14), (14, 8), (26, 8), (19, 2))
    for number, (x, y) in enumerate(bars if mood.clean else bars[:4:3] + bars[1:2]):
        ramp = (mood.cloth, mood.linen)[number % 2]
        bar = canvas.rect(x + 1, y, 10, 6) | canvas.rect(x, y + 1, 12, 4)
        canvas.bevel(bar, ramp[1], ramp[2], ramp[0])
    canvas.bevel(canvas.limb([(44, 28, 1.2), (73, 41, 1.2)]), shade, mid, dark)
    for y in (20, 25):
        canvas.bevel(canvas.rect(3, y, 48, 5), shade, mid, dark)
    wheel = canvas.ellipse(24, 32, 11) & ~canvas.ellipse(24, 32, 8.5) | canvas.ellipse(24, 32, 2)
    for spoke in range(4 if mood.clean else 3):
        dx, dy = 9 * math.cos(spoke * math.pi / 4 + 0.3), 9 * math.sin(spoke * math.pi / 4 + 0.3)
        wheel |= canvas.line([(24 + dx, 32 + dy), (24 - dx, 32 - dy)])
    canvas[shift(wheel, 1, 1)] = dark
    canvas.bevel(wheel, mid, light, mid)
    return canvas


def _staved(canvas: Canvas, mood: Mood, body: Mask, hoops: tuple[int, ...]) -> None:
    canvas.form(body, mood.wood, (0.15, 0.6, 0.92), puff=40, edge=INK[0])
    canvas.remap(body & (canvas.x % 5 == 0), DARKER)
    for y in hoops:
        canvas.bevel(
            body & (abs(canvas.y - y - 0.5) < 1), mood.stone[2], mood.stone[3], mood.stone[2]
        )


def barrels(mood: Mood) -> Canvas:
    canvas = Canvas(42, 42)
    for x, y in ((11, 31), (30, 31), (20, 11)):
        body = canvas.ellipse(x, y, 9, 17) & (abs(canvas.y - y) < 10)
        _staved(canvas, mood, body, (y - 6, y + 5))
    return canvas


def washtub(mood: Mood) -> Canvas:
    canvas = Canvas(46, 44)
    board = canvas.polygon([(30, 12), (39, 14), (35, 30), (26, 28)])
    canvas.bevel(board, mood.stone[3], mood.wood[3], mood.wood[1])
    canvas.remap(board & (canvas.y % 3 == 0), DARKER)
    if mood.clean:
        foam(canvas, [(10, 27, 4), (29, 27, 4), (17, 24, 6), (24, 26, 4), (36, 28, 3)])
        canvas.put(bubble(3), 8, 8)
        canvas.put(bubble(2), 20, 2)
    else:
        canvas.form(canvas.ellipse(21, 29, 15, 3), DEEP[1:], puff=10)
    _staved(canvas, mood, canvas.polygon([(4, 29), (40, 29), (37, 43), (7, 43)]), (31, 39))
    return canvas


def well(mood: Mood) -> Canvas:
    canvas = Canvas(64, 76)
    stone = mood.stone
    for x in (12, 48):
        canvas.bevel(canvas.rect(x, 20, 4, 38), mood.wood[1], mood.wood[2], mood.wood[0])
    canvas.bevel(
        canvas.rect(9, 31, 47, 3) | canvas.rect(55, 31, 2, 9),
        mood.wood[2],
        mood.wood[3],
        mood.wood[1],
    )
    canvas[canvas.rect(27, 30, 9, 5) & (canvas.x % 2 == 1) | canvas.rect(31, 34, 1, 8)] = stone[5]
    pail = grid(
        ".sssss. s.....s sgggggs slllsss .lllss. .llsss.",
        s=stone[3],
        l=stone[5],
        g=WATER[2] if mood.clean else DEEP[3],
    )
    canvas.put(pail, 28, 41)
    shingles(
        canvas,
        mood,
        canvas.polygon([(1, 24), (10, 16), (18, 3), (45, 3), (53, 16), (62, 24)]),
        (canvas.x - 32) / 44,
    )
    for course, y in enumerate((56, 63, 70)):
        for x in range(8 - course % 2 * 5, 56, 10):
            tone = 3 if x < 30 else 2
            block = canvas.rect(x, y, 10, 7) & (abs(canvas.x - 31.5) < 24)
            canvas.bevel(block, stone[tone], stone[tone + 1], stone[1])
    ivy(canvas, 13, 26, 40, mood.leaf[:3], 4, mood.clean)
    return canvas


def dummy(mood: Mood) -> Canvas:
    """A sparring post with a pail for a helmet, beside a rack of mops."""
    canvas = Canvas(72, 52)
    post = canvas.rect(16, 14, 3, 38) | canvas.rect(3, 22, 29, 3)
    rack = canvas.rect(40, 30, 30, 3) | canvas.rect(41, 30, 3, 22) | canvas.rect(66, 30, 3, 22)
    canvas.bevel(post | rack, mood.wood[2], mood.wood[3], mood.wood[1])
    canvas.form(canvas.ellipse(17, 29, 7, 10), mood.straw, edge=INK[1])
    for radius, colour in ((5, mood.cloth[1]), (3, mood.linen[2]), (1, mood.cloth[1])):
        canvas[canvas.ellipse(17, 29, radius)] = colour
    canvas.form(
        canvas.polygon([(13, 7), (20, 6), (23, 17), (11, 18)]), mood.stone[2:6], edge=INK[1]
    )
    for x, lean in ((48, -2), (55, 0), (62, 3)):
        canvas[canvas.line([(x, 51), (x + lean, 14)])] = mood.wood[3]
        head = grid(
            ".lwl. lwwls wlwls wlwls wswss l.l.s l.l.s", **dict(zip("slw", mood.linen, strict=True))
        )
        canvas.put(head, x + lean - 2, 9)
    return canvas
