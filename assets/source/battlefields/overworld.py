"""A meadow at morning, where the old road turns off toward the castle."""

import math
import random

import numpy as np

from assets.source.battlefields.life import flock
from assets.source.battlefields.stage import FLOOR, Stage
from assets.source.kit import land, town
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.finished import prop, prop_frames
from assets.source.kit.floors import chance, cobbles, pool
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.motion import looped
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DEEP,
    DUSK,
    GRIME,
    INK,
    LEAF,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
    WIND,
)
from assets.source.kit.paths import path
from assets.source.kit.plants import foliage
from assets.source.kit.skies import banded_sky, cloud

_SHADY = (DEEP[0], DEEP[1], LEAF[0], LEAF[1])
_TUFTS = ("..C.. C.C.C .CCC.", "D... .C.C .CC.", "..A.A A.AA. .AA..", "..D..D D.C.C. .CCC..")
_GRIT = ("Yq pp", "ppp", ".NM. MMLp .pp.", "YYY.. ..ppp", "C.C .B.")
_BLOOMS = (".w. wcw .l.", ".4. 3d3 .2.", "dc cb", ".h. hgf")
_LANE = """
    330,131 334,131 322,139 352,149 362,160 334,176 358,196 410,222
    240,222 284,196 292,174 340,158 336,151 312,140"""


def paint() -> Stage:
    stage = Stage(WATER[2])
    _sky(stage)
    _far_country(stage)
    _meadow(stage)
    _road(stage)
    _hedgerows(stage)
    for x, y in ((236, 168), (392, 176)):
        stage.play("butterflies", prop_frames("courtyard", "flutter"), x, y, 6 + x % 3)
    stage.play("front_bough", looped(_bough, 4), -10, -12, 22)
    for x, blades in ((-8, 15), (594, 15), (300, 7)):
        sways = [_long_grass(blades, phase / 8, x) for phase in range(8)]
        stage.play("front_grass", sways, x, 232, 10)
    return stage


def _sky(stage: Stage) -> None:
    stage.put(banded_sky(640, 280, (WATER[2], WATER[3], BRASS[3], DUSK[1]), (44, 84, 112), 4))
    land.sun(stage, 214, 86, 13)
    for x, y, width, height in ((268, 16, 84, 24), (410, 40, 120, 32), (150, 40, 56, 14)):
        stage.put(cloud(width, height, PEARL, x), x, y)
    land.mountains(stage, "120,84,.6 262,92,.55 420,80,.6 590,70,.7", PEARL[0], PEARL[1], PEARL[1:])
    land.mountains(stage, "40,100,.45 186,112,.4 500,104,.4", STONE[2], PEARL[0])
    stage.play("birds", flock(STONE[1], 30), 340, 44)


def _hill(stage: Stage, crest: str, body: int, rim: int) -> Mask:
    hill = stage.blob([*path(crest), (760, 300), (-120, 300)])
    stage[hill] = body
    stage[hill & ~shift(hill, 3, 2, True)] = rim
    return hill


def _far_country(stage: Stage) -> None:
    rng = random.Random(2)
    town.castle(stage, 332, 130, 0.62)
    far = _hill(stage, "-60,130 90,124 220,138 332,128 440,136 560,120 700,132", WIND[0], WIND[1])
    stage[far & shift(far, 0, 5) & (wave(stage.y * 5 + stage.x * 0.6, 1, (43, 1)) > 0.86)] = WIND[1]
    for x in (*range(150, 286, 9), *range(384, 470, 9)):
        y = int(far[:, x].argmax()) + rng.randint(2, 7)
        foliage(stage, [(x, y, rng.randint(3, 5))], (DEEP[3], DEEP[3], WIND[0]), x)
    _windmill(stage, 452, 150)
    near = _hill(stage, "-60,140 110,142 250,154 380,153 480,144 700,150", LEAF[2], LEAF[3])
    rows = (stage.y + wave(stage.x, 2, (300, 5))) // 9
    fields = (rows * 37 + (stage.x + (stage.y - 150) * (stage.x - 320) / 60) // 58).astype(int)
    sown = near & shift(near, 0, 3)
    stage[sown & (chance(fields, 3) < 0.3)] = LEAF[3]
    stage[sown & (chance(fields, 3) > 0.8)] = BRASS[2]
    stage[sown & (fields != np.roll(fields, 1, 0)) & (stage.x % 23 > 2)] = LEAF[1]


def _windmill(stage: Stage, x: int, foot: int) -> None:
    tower = stage.polygon([(x - 5, foot - 36), (x + 5, foot - 36), (x + 9, foot), (x - 9, foot)])
    stage.bevel(tower, STONE[3], STONE[4], STONE[2], 4)
    stage.bevel(stage.arch(x, foot - 45, 7, foot - 35, 3), PINK[1], PINK[2], PINK[0], 2)
    stage[stage.arch(x, foot - 14, 2, foot)] = STONE[0]
    stage.play("sails", prop_frames("village", "windmill_sails"), x - 25, foot - 62, 9)


def _meadow(stage: Stage) -> None:
    rng = random.Random(5)
    meadow = stage.y > 176 + wave(stage.x, 1, (260, 3), (5, 0.8))
    stage[meadow] = LEAF[2]
    drifts = wave(stage.y * 6 + wave(stage.x, 2, (130, 24), (4, 5)), 3, (90, 1))
    stage[meadow & (drifts + (stage.y - 200) / 30 + abs(stage.x - 320) / 260 > 0.6)] = LEAF[1]
    for _ in range(420):
        stage.put(grid(rng.choice(_TUFTS)), rng.randrange(640), rng.randint(184, 280))
    for _ in range(26):
        x, y, bloom = rng.randrange(640), rng.randint(188, 212), grid(rng.choice(_BLOOMS))
        for _ in range(4):
            stage.put(bloom, x + rng.randint(-12, 12), y + rng.randint(-3, 3))


def _road(stage: Stage) -> None:
    verge = wave(stage.x, 4, (170, 3), (37, 1.5), (5, 1))
    road = (stage.y > 219 + verge) & (stage.y < 275 - verge) | stage.blob(path(_LANE))
    stage[road] = MUD[4]
    stage[road & (stage.y + wave(stage.y, 1, (3, 9)) + abs(stage.x - 322) / 4 < 176)] = DUSK[1]
    ruts = wave(stage.y * 7 + wave(stage.x, 6, (190, 20), (31, 4)), 1, (96, 1))
    stage[road & (stage.y > 196) & (ruts > 0.96)] = MUD[3]
    stones, joints = cobbles(stage, 19, 2, 0.55)
    patches = stage.nothing()
    for x, y, rx, ry in path("318,232,44,16 350,262,40,7 250,256,22,6 28,252,30,8 622,248,22,9"):
        patches |= stage.ellipse(x, y, rx, ry)
    # Whole stones stay or go: most of the road has worn down to earth, where the fighters stand.
    near = stage.y > 196
    kept = np.isin(stones, stones[patches]) & (chance(stones, 4) > 0.2) | (chance(stones, 6) > 0.93)
    paved = road & shift(road, 0, 3) & near & kept & (joints > 0.14)
    stage[road & grow(paved) | road & shift(paved, 1, 2)] = MUD[3]
    stage[paved] = np.where(chance(stones, 5) < 0.35, GRIME[5], GRIME[6])
    stage[paved & ~shift(paved, 1, 1)] = BRASS[3]
    stage[paved & ~shift(paved, 0, -1)] = GRIME[4]
    stage[road & ~shift(road, 0, 2) & (stage.y > 180)] = MUD[2]
    rng = random.Random(9)
    for y, x in rng.sample(np.argwhere(road & near & ~grow(paved, 3)).tolist(), 70):
        stage.put(grid(rng.choice(_GRIT)), x, y)
    for x, y, rx, ry in ((20, 222, 130, 14), (630, 220, 110, 12)):
        stage.remap(pool(stage, x, y, rx, ry), DARKER)


def _hedgerows(stage: Stage) -> None:
    """Dark behind both sides, so that faces show."""
    rng = random.Random(7)
    stage.stand(prop("village", "apple_tree"), 136, 190)
    stage.stand(prop("courtyard", "cherry_young"), 528, 184)
    for first, last in ((-4, 236), (420, 650)):
        bushes = [
            (x, 186 + rng.randint(-3, 3), rng.randint(13, 17) + abs(x - 320) / 40)
            for x in range(first, last, 17)
        ]
        foliage(stage, bushes, (*_SHADY[1:], LEAF[2]), first)
        _fence(stage, first, last)
    stage.stand(prop("village", "willow"), 650, FLOOR + 8)
    trunk = stage.limb(path("14,214,19 20,190,13 18,120,11 26,60,11 16,0,10"))
    trunk |= stage.limb(path("22,100,7 52,62,5 96,36,3")) | stage.limb(path("22,204,8 50,217,2"))
    trunk &= stage.y < 219 + wave(stage.x, 1, (5, 1.5))
    stage.form(trunk, MUD[:4], puff=60, edge=INK[0])
    bark = wave(stage.x + wave(stage.y, 2, (47, 2), (13, 0.6)), 1, (6, 1)) > 0.8
    stage.remap(trunk & bark & (wave(stage.y + stage.x * 9, 3, (37, 1)) > -0.4), DARKER)
    _signpost(stage, 388, 210)


def _fence(stage: Stage, first: int, last: int) -> None:
    fence = stage.layer()
    for x in range(first, last - 10, 30):
        for y in (193, 200) if x + 40 < last else ():
            rail = fence.limb([(x, y + x % 3 - 1, 1), (x + 30, y + x % 2, 1)])
            fence.bevel(rail, MUD[1], MUD[2], MUD[0])
        fence.bevel(fence.arch(x + 1, 187, 2, 208), MUD[2], MUD[3], MUD[1])
    stage.put(fence.outline(DEEP[0]))


def _signpost(stage: Stage, x: int, foot: int) -> None:
    post = Canvas(40, 44)
    post.bevel(post.rect(18, 2, 4, 42), MUD[2], MUD[3], MUD[1])
    for board, y in (("2,9 7,5 30,5 30,13 7,13", 9), ("11,17 32,17 37,21 32,24 11,24", 21)):
        plank = post.bevel(post.polygon(path(board)), MUD[3], MUD[4], MUD[1])
        post[plank & (post.y == y) & (abs(post.x - 20) < 8) & (post.x % 4 > 0)] = MUD[1]
    stage.stand(post.outline(MUD[0]), x, foot)


def _bough(phase: float) -> Canvas:
    canvas = Canvas(210, 116)
    clumps = path("20,70,26 62,62,22 100,46,24 30,24,36 84,16,32 140,22,24 176,12,18")
    for clump, (x, y, radius) in enumerate(clumps):
        sway = round(math.sin(math.tau * phase + clump))
        foliage(canvas, [(x + sway, y, radius)], (*_SHADY[1:], LEAF[2]), clump)
    return canvas


def _long_grass(blades: int, phase: float, seed: int) -> Canvas:
    rng = random.Random(seed)
    canvas = Canvas(70, 48)
    for blade in range(blades):
        x, height = 8 + blade * 3, rng.uniform(0.9, 2.7) * blades
        lean = rng.uniform(-7, 7) + height / 14 * math.sin(math.tau * phase + blade * 0.4)
        tip = x + lean, 48 - height
        leaf = canvas.limb([(x, 50, 2), (x + lean * 0.3, 48 - height * 0.6, 1.2), (*tip, 0.3)])
        canvas[leaf] = _SHADY[1 + blade % 2]
        canvas[leaf & ~shift(leaf, 1, 0)] = _SHADY[2 + blade % 2]
        if blade % 4 == 1:
            daisy = grid(".w.w. wwcwl .cbb. wlbll .l.l.", w=WHITE if blade % 8 == 1 else PINK[2])
            canvas.put(daisy, tip[0] - 2, tip[1] - 3)
    return canvas
