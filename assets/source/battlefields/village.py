"""The market square at sundown."""

import numpy as np

from assets.source.battlefields.life import flock, specks
from assets.source.battlefields.stage import FLOOR, Stage
from assets.source.kit import land, town
from assets.source.kit.canvas import Canvas
from assets.source.kit.finished import prop, prop_frames
from assets.source.kit.floors import chance, cobbles, pool
from assets.source.kit.masks import shift, wave
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DEEP,
    DUSK,
    INK,
    LEAF,
    LUMINANCE,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    lookup,
)
from assets.source.kit.plants import foliage
from assets.source.kit.skies import banded_sky, cloud

_HOUSES = (("laundress", 188), ("weaver", 452), ("bakery", 58), ("inn", 584))
_WARES = (("bread_stall", 226), ("apple_stall", 418))
_HAZE = lookup(
    {
        colour: STONE[2 + (light > 110) + (light > 235)]
        for colour, light in enumerate(LUMINANCE.tolist())
    }
)
_NEAR = lookup({colour: int(DARKER[DARKER[colour]]) for colour in range(48)})


def paint() -> Stage:
    stage = Stage(PEARL[0])
    _distance(stage)
    _cobbles(stage)
    for x in (249, 389):
        stage.bevel(stage.rect(x, 34, 3, FLOOR - 34), MUD[1], MUD[2], MUD[0])
    for name, x in _HOUSES:
        house = prop("village", name)
        stage.stand(house, x, FLOOR + (abs(x - 320) > 200) * 5)
    _shade(stage)
    for name, x in _WARES:
        stage.stand(prop("village", name), x, FLOOR + 11)
    lamp_post = prop("village", "lamp_post")
    for lamp, x in ((lamp_post, 274), (lamp_post.flipped(), 368)):
        stage.stand(lamp, x, FLOOR + 4)
    _bustle(stage)
    _foreground(stage)
    return stage


def _distance(stage: Stage) -> None:
    stage.put(banded_sky(640, 280, (STONE[2], STONE[3], *DUSK, BRASS[3]), (16, 38, 66, 104), 3))
    land.sun(stage, 280, 112, 13)
    for x, y, width in ((300, 12, 56), (170, 14, 90), (430, 8, 70)):
        stage.put(cloud(width, 16, (STONE[3], PINK[3], BRASS[3]), x), x, y)
    land.mountains(stage, "214,112,.5 400,104,.55", DUSK[0], DUSK[0])
    skyline = stage.layer()
    town.castle(skyline, 336, 142, 0.66)
    skyline[skyline.y > 140 + wave(skyline.x, 1, (170, 3))] = PEARL[0]
    stage.put(skyline.recoloured(_HAZE))
    foliage(stage, [(x, 158 + x % 9, 13) for x in range(0, 660, 16)], STONE[1:3], 1)
    stage[stage.y > 164] = STONE[1]
    foliage(stage, [(x, 182 + x % 7, 14) for x in range(0, 660, 18)], DEEP[1:], 2)
    stage.play("swifts", flock(STONE[1], 26), 270, 8, 5)


def _cobbles(stage: Stage) -> None:
    square = stage.y >= FLOOR - 12
    stones, joints = cobbles(stage, 16, 1, 0.45)
    sunlit = (abs(stage.x - 320) < 70 + (stage.y - FLOOR) * 2.5) | pool(stage, 320, 256, 330, 30)
    tone = 1 + sunlit + pool(stage, 320, 226, 76, 46) - (chance(stones, 2) < 0.16)
    face = joints > 0.12
    tone += face & ~shift(face, 0, 1) & (chance(stones, 3) < 0.55)
    tone -= ~face
    stage[square] = np.array((INK[1], INK[1], *STONE))[tone + 1]
    stage[square & ~face & (chance(stones, 4) < 0.05) & (stage.x % 3 > 0)] = LEAF[1]
    puddle = pool(stage, 338, 250, 30, 5) | pool(stage, 314, 256, 20, 3)
    stage[shift(puddle, 0, -1)] = STONE[0]
    stage[puddle] = DUSK[0]
    stage[puddle & pool(stage, 326, 252, 13, 5) & (stage.y % 2 == 0)] = BRASS[3]
    stage.bevel(stage.rect(0, FLOOR - 15, 640, 4), STONE[1], STONE[3], INK[1])


def _shade(stage: Stage) -> None:
    """The sun is behind the houses, so their feet are in shadow and their windows are lit."""
    sides = abs(stage.x - 320) > 74 + (stage.y - FLOOR).clip(0) * 2.5
    shadow = sides & (stage.y > 146) & (stage.y < 226 + abs(stage.x - 320) // 50 % 2 * 4)
    stage.remap(shadow & stage.holds(*STONE), DARKER)
    glass = stage.holds(WATER[0]) & (stage.y > 104) & (stage.y < 150) & (abs(stage.x - 320) > 80)
    stage[glass] = BRASS[2]


def _bustle(stage: Stage) -> None:
    stage.play("fountain", prop_frames("village", "fountain"), 278, 144)
    stage.play("bunting", prop_frames("village", "bunting"), 248, 36, 9)
    stage.play("cat", prop_frames("village", "cat"), 226, 158, 30)
    stage.play("bubbles", prop_frames("village", "chimney_bubbles"), 400, -38, 10)
    for x in (256, 336):
        stage.play("moths", specks((50, 40), 4, BRASS[1:], 10, x), x, 140)


def _foreground(stage: Stage) -> None:
    def near(name: str) -> Canvas:
        return prop("village", name).recoloured(_NEAR)

    stage.foreground(near("barrels"), -8, 246)
    stage.foreground(near("flower_pots"), 22, 258)
    stage.foreground(near("flour_cart").flipped(), 596, 248)
