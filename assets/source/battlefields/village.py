"""The market square at sundown."""

import numpy as np

from assets.source.battlefields.ground import chance, cobbles, halo, pool
from assets.source.battlefields.life import FIRELIT, flock, specks
from assets.source.battlefields.stage import FLOOR, Stage, prop, prop_frames
from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import shift
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DUSK,
    INK,
    LEAF,
    PEARL,
    PINK,
    STONE,
    WATER,
    lookup,
)
from assets.source.kit.skies import banded_sky, cloud
from assets.source.story.things import saved
from assets.source.title import land

_HOUSES = (("fuller", 186), ("weaver", 456), ("bakery", 62), ("inn", 584))
_WARES = (("barrels", 132), ("bread_stall", 226), ("apple_stall", 418), ("flower_pots", 510))
_NEAR = lookup({colour: int(DARKER[DARKER[colour]]) for colour in range(48)})


def paint() -> Stage:
    stage = Stage(PEARL[0])
    _distance(stage)
    _cobbles(stage)
    for name, x in _HOUSES:
        house = prop("village", name)
        stage.stand(house, x, FLOOR + (abs(x - 320) > 200) * 5)
    _shade(stage)
    for name, x in _WARES:
        stage.stand(prop("village", name), x, FLOOR + 11)
    for x in (270, 372):
        stage.remap(halo(stage, x + 6, 160, 15), FIRELIT)
        stage.stand(prop("village", "lamp_post"), x, FLOOR + 4)
    _bustle(stage)
    _foreground(stage)
    return stage


def _distance(stage: Stage) -> None:
    stage.put(banded_sky(640, 280, (STONE[2], STONE[3], *DUSK, BRASS[3]), (16, 38, 66, 104), 3))
    land.sun(stage, 286, 98, 14)
    for x, y, width in ((318, 30, 76), (170, 14, 90), (430, 8, 70)):
        stage.put(cloud(width, 16, (STONE[3], PINK[3], BRASS[3]), x), x, y)
    land.mountains(stage, "230,98,.5 372,88,.55", STONE[3], DUSK[0])
    stage.put(saved("settings/village/hills"), -40, 84)
    stage.put(saved("settings/village/back_streets"), 130, 112)
    stage.play("swifts", flock(STONE[1], 26), 284, 50, 5)


def _cobbles(stage: Stage) -> None:
    square = stage.y >= FLOOR - 12
    stones, joints = cobbles(stage, 15, 1, 0.45)
    sunlit = pool(stage, 320, 232, 70, 90) | pool(stage, 320, 262, 270, 30)
    tone = 1 + sunlit + pool(stage, 320, 214, 52, 50) - (chance(stones, 2) < 0.16)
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
    glass = stage.holds(WATER[0]) & (stage.y > 70) & (abs(stage.x - 320) > 80)
    stage[glass & shift(glass, 0, 1) & shift(glass, 0, -1)] = BRASS[2]


def _bustle(stage: Stage) -> None:
    stage.play("fountain", prop_frames("village", "fountain"), 278, 144)
    stage.play("bunting", prop_frames("village", "bunting"), 248, 62, 9)
    stage.play("washing", prop_frames("village", "washing"), 248, 104, 10)
    stage.play("cat", prop_frames("village", "cat"), 126, 168, 30)
    stage.play("bubbles", prop_frames("village", "chimney_bubbles"), 150, -20, 10)
    for x in (246, 356):
        stage.play("moths", specks((50, 40), 4, BRASS[1:], 10, x), x, 140)


def _foreground(stage: Stage) -> None:
    def near(name: str) -> Canvas:
        return prop("village", name).recoloured(_NEAR)

    stage.foreground(near("barrels"), -8, 246)
    stage.foreground(near("flower_pots"), 22, 258)
    stage.foreground(near("flour_cart").flipped(), 596, 248)
