"""What grows, grazes and grinds along the road. `phase` loops at 1."""

import math
import random

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.flames import blaze
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.moods import Mood
from assets.source.kit.motion import Axis, Point, toward
from assets.source.kit.palette import BRASS, DARKER, FIRE, INK, LEAF, MUD
from assets.source.kit.paths import Place, path
from assets.source.kit.plants import foliage, ivy
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.settings.village.moods import hang_lantern

MILL_HUB = 128  # above its foot
_BOUGHS = (
    "130,246,26 128,220,16 134,170,13 126,120,10 133,84,5 130,54,2",
    "130,176,9 96,150,7 62,138,5 34,104,2",
    "134,156,9 172,132,6 204,126,4 230,98,2",
    "126,124,7 92,92,5 70,54,2",
    "130,110,7 166,80,4 188,50,2",
    "126,228,10 104,238,5 86,242,2",
    "134,228,10 156,238,5 176,242,2",
)
_CROWN = "130,34,30 84,48,28 178,48,28 48,78,25 214,78,25 28,108,19 236,106,19 104,74,22 160,78,22"


def _twigs(canvas: Canvas, start: Point, heading: float, length: float, rng: random.Random) -> Mask:
    """A crooked branch that forks until it is too thin to draw."""
    elbow = toward(start, heading + rng.uniform(-22, 22), length / 2)
    end = toward(start, heading, length)
    wood = canvas.limb([(*start, length / 11), (*elbow, length / 14), (*end, length / 19)])
    for side in (-1, 1) if length > 9 else ():
        wood |= _twigs(canvas, end, heading + side * rng.uniform(16, 42), length * 0.62, rng)
    return wood


def _bare_crown(canvas: Canvas, mood: Mood) -> None:
    rng, twigs = random.Random(3), canvas.nothing()
    for bough in _BOUGHS[:5]:
        for length, (x, y, _) in zip((27, 21, 31), path(bough)[::-1], strict=False):
            heading = -90 + (x - 130) * 0.2 + rng.uniform(-24, 24)
            twigs |= _twigs(canvas, (x, y), heading, length - abs(x - 130) / 20, rng)
    canvas[twigs] = mood.wood[1]
    for y, x in rng.sample(np.argwhere(twigs & (canvas.y < 96)).tolist(), 110):
        canvas.put(grid("ab. .aa", a=mood.leaf[1], b=mood.leaf[2]), x, y)


def oak(mood: Mood) -> Canvas:
    """In full leaf, or bare but for a few dead leaves."""
    canvas = Canvas(264, 240)
    crown = path(_CROWN)
    if mood.clean:
        foliage(canvas, [(x, y + 16, radius) for x, y, radius in crown], mood.shrub[:2], 1)
    else:
        _bare_crown(canvas, mood)
    wood = np.any([canvas.limb(path(bough)) for bough in _BOUGHS], axis=0)
    canvas.form(wood, mood.wood, puff=70, edge=INK[0])
    grain = wave(canvas.x + wave(canvas.y, 5, (53, 3), (17, 0.8)), 2, (5, 1)) > 0.7
    canvas.remap(wood & grain & (wave(canvas.y + canvas.x * 7, 1, (31, 1)) > -0.5), DARKER)
    canvas.form(canvas.ellipse(131, 196, 6, 9), mood.wood[1:], puff=10, edge=mood.wood[0])
    canvas[canvas.ellipse(131, 197, 4, 7)] = INK[0]
    canvas.put(grid("dc.dc ck.ck"), 129, 195)
    if mood.clean:
        for x, y, radius in crown:
            foliage(canvas, [(x, y, radius), (x + 12, y + 9, radius * 0.6)], mood.leaf, int(x))
    canvas[canvas.rect(70, 144, 1, 14)] = INK[0]
    hang_lantern(canvas, 70, 157, lit=not mood.clean)
    return canvas


def windmill(mood: Mood) -> Canvas:
    canvas = Canvas(96, 156)
    tower = canvas.polygon(path("28,36 68,36 82,156 14,156"))
    round_by = (canvas.x - 48) / (20 + (canvas.y - 36).clip(0) * 0.117)
    masonry(canvas, tower, mood.stone[3:6], 5, (10, 5), 0.55)
    for edge in (0.25, 0.7):
        canvas.remap(tower & (round_by + canvas.y // 5 % 2 * 0.08 > edge), DARKER)
    canvas.remap(tower & (canvas.y < 44), DARKER)
    cap = canvas.arch(48, 4, 25, 39, 9)
    canvas.form(cap, mood.roof, puff=90, edge=INK[1])
    shingles = (canvas.y + (canvas.x + canvas.y // 5 * 3) % 6 // 4) % 5 == 0
    canvas.remap(cap & shingles, DARKER)
    for x, top, radius, bottom in ((46, 126, 9, 156), (36, 92, 3, 104), (54, 62, 3, 74)):
        stone_arch(canvas, x, top, radius, bottom, 3, mood.stone[1:4], stones=5)
        opening = canvas.arch(x, top, radius, bottom)
        door = np.array(mood.wood)[1 + (canvas.x % 4 > 0)]
        canvas[opening] = door if radius > 3 else np.where(canvas.x == x, INK[1], BRASS[2])
    canvas.outline(mood.stone[0])
    ivy(canvas, 72, 100, 50, mood.shrub[1:], 3, mood.clean)
    foliage(canvas, [(20, 150, 10), (76, 150, 11)], mood.shrub, 3)
    hang_lantern(canvas, 64, 124, lit=not mood.clean)
    return canvas


def sails(mood: Mood, phase: float) -> Canvas:
    """Under the curse they hang in rags and only creak to and fro."""
    canvas = Canvas(141, 141)
    turn = 90 * phase if mood.clean else 28 + 2 * math.sin(math.tau * phase)
    for arm in range(4):
        axis = Axis(canvas, (70, 70), turn + 90 * arm)
        sail = axis.bar(16, 66, 8, 9)
        cloth = sail & (mood.clean | (axis.along + wave(axis.across, arm, (7, 5)) < 28 + arm * 9))
        canvas[cloth] = np.where(axis.across < 6, mood.linen[1], mood.linen[2])
        canvas[sail & ((axis.along % 10 > 5.4) & (axis.along % 10 < 6.6))] = mood.wood[3]
        canvas[sail & grow(~sail)] = mood.wood[1]
        canvas.bevel(axis.bar(0, 69, 1.6), mood.wood[2], mood.wood[3], mood.wood[0])
    canvas.form(canvas.ellipse(70, 70, 4), mood.straw, puff=10, edge=INK[0])
    return canvas


def haystack(mood: Mood) -> Canvas:
    canvas = Canvas(54, 46)
    canvas[canvas.rect(26, 0, 2, 10)] = mood.wood[2]
    for top, half in ((24, 23), (14, 18), (6, 11)):
        hem = canvas.y < top + (24 if half > 20 else 14) + canvas.x * 5 % 4
        tier = canvas.ellipse(27, top + 18, half, 18) & hem
        canvas.form(tier, mood.straw, puff=60, cast=2)
    stalks = (canvas.x + (canvas.x - 27) * -canvas.y // 70) % 4 == 0
    canvas.remap(stalks & ((canvas.y + canvas.x * 3) % 9 < 3), DARKER)
    return canvas.outline(mood.wood[1])


def fence(mood: Mood) -> Canvas:
    canvas = Canvas(84, 24)
    for x in range(4, 80, 25):
        for y in (8, 15) if x < 70 else ():
            fallen = 0 if mood.clean or (x + y) % 3 else 21 - y
            rail = canvas.limb([(x, y, 1), (x + 25, y + x % 2 + fallen, 1)])
            canvas.bevel(rail, mood.wood[2], mood.wood[3], mood.wood[1])
        canvas.bevel(canvas.arch(x, 2 + x % 3, 2, 24), mood.wood[2], mood.wood[3], mood.wood[1])
    return canvas.outline(mood.wood[0])


def sunflowers(mood: Mood, phase: float) -> Canvas:
    canvas = Canvas(50, 48)
    for x, height in ((9, 28), (21, 39), (31, 24), (40, 33)):
        sway = round(math.sin(math.tau * phase + x))
        head = Place(x + sway, 48 - height) if mood.clean else Place(x + 4 + sway, 58 - height)
        stalk = LEAF[2] if mood.clean else mood.straw[1]
        canvas[canvas.line([(x, 48), (x - 1, 53 - height), (head.x, head.y)], True)] = stalk
        for y, leaf in ((38, "aa.... aaab.. .abb.."), (32, "....aa ...aab ...bb.")):
            canvas.put(grid(leaf, a=stalk, b=mood.crops[0]), x - 3, y + x % 5)
        bloom = """
            ..c.d.c.. .dcdcdcc. cccoopccb .dconoob. dcconnocb .ccoonbb. c.bcbcb.b ...b.b..."""
        wilted = ".pp.. ponop .nnno .o.o. .o..."
        canvas.put(grid(bloom if mood.clean else wilted), head.x - 4, head.y - 4)
    return canvas


def sheep(mood: Mood, phase: float) -> Canvas:
    canvas = Canvas(32, 22)
    for leg in (8, 11, 17, 20):
        canvas[canvas.rect(leg, 16, 2, 6)] = INK[1]
    fleece = canvas.nothing()
    for x, y, radius in path("7,11,4 11,8,4 17,8,4 20,11,4 16,14,4 10,14,4 3,9,1"):
        fleece |= canvas.ellipse(x, y, radius)
    canvas.form(fleece, mood.linen, puff=30, edge=INK[1])
    for x, y in path("8,10 14,8 13,13"):
        canvas.put(grid("a.a .a.", a=mood.linen[0]), x, y)
    if not mood.clean:
        canvas[fleece & (canvas.y > 14 + wave(canvas.x, 1, (5, 2)))] = MUD[2]
    head = grid("..ww... TTwwlT. .STTTS. .TwTwT. .TkTkT. ..TTT.. ..STS..", w=mood.linen[2])
    canvas.put(head, 21, (5, 5, 12, 13)[int(phase * 4)])
    return canvas


def wildflowers(mood: Mood) -> Canvas:
    canvas = Canvas(60, 22)
    rng = random.Random(3)
    spikes = (".h. hgf .g. hgf .f.", "R.R RkR .r.", ".4. 432 .3. 432 .2.", ".w. wcw .l.")
    for x in range(3, 57, 4):
        top = rng.randint(3, 12) + abs(x - 30) // 6
        stem = canvas.line([(x, 22), (x + rng.randint(-1, 1), top)])
        canvas[stem] = LEAF[1 + x % 8 // 4] if mood.clean else mood.straw[x % 3]
        if mood.clean or x % 3 == 0:
            canvas.put(grid(rng.choice(spikes) if mood.clean else "U.U .T. JTJ"), x - 1, top - 3)
    return canvas


def campfire(mood: Mood, phase: float) -> Canvas:
    """A copper of washing on the boil."""
    canvas = Canvas(40, 42)
    for foot, tip in ((4, 23), (35, 17)):
        canvas.bevel(canvas.limb([(foot, 42, 1), (tip, 1, 0.8)]), MUD[2], MUD[3], MUD[1])
    canvas[canvas.rect(20, 6, 1, 10)] = INK[0]
    blaze(canvas, (20, 40), 8, 15, phase)
    pot = canvas.ellipse(20, 21, 7, 6) & (canvas.y > 17) | canvas.rect(12, 17, 17, 2)
    canvas.form(pot, (MUD[1], *BRASS[:3]), puff=16, edge=INK[0])
    canvas[pot & ~shift(pot, 0, -1) & (canvas.y > 22)] = FIRE[1]
    for number, x in enumerate((15, 20, 25)):
        heave = math.sin(math.tau * (phase + number / 3))
        canvas.form(canvas.ellipse(x, 15.5, 2.4, 1.6 + heave * 0.8), mood.linen, puff=4)
    for x in range(10, 32, 5):
        canvas.form(canvas.ellipse(x, 40.5, 2.4, 1.6), mood.stone[2:5], puff=4, edge=INK[1])
    return canvas
