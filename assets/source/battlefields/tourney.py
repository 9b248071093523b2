"""The lists on a feast day: stands full of people either side of the royal box."""

import math
import random
from functools import partial

import numpy as np

from assets.source.battle_effects.icons import pictures
from assets.source.battlefields.crowd import crowd
from assets.source.battlefields.life import flock, hang_banner
from assets.source.battlefields.stage import FLOOR, Stage
from assets.source.kit import land
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.duck import duck
from assets.source.kit.finished import prop
from assets.source.kit.floors import pool
from assets.source.kit.masks import grow, shift, wave
from assets.source.kit.motion import looped
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DUSK,
    INK,
    LEAF,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
    Ramp,
)
from assets.source.kit.paths import path
from assets.source.kit.plants import foliage
from assets.source.kit.skies import banded_sky, cloud
from assets.source.kit.stonework import masonry, stone_arch

_BARRIER = 166
_STANDS = ((0, WATER[:3]), (388, PINK[:3]))
_STAND_WIDTH = 252
_CHARGES = ("sword", "fire", "hammer", "water", "spear", "earth", "wand", "wind", "brush", "dagger")


def paint() -> Stage:
    stage = Stage(WATER[2], 360)
    _skyline(stage)
    for left, _ in _STANDS:
        stage[stage.rect(left, 90, _STAND_WIDTH, 80)] = INK[1]
        stage.play("crowd", looped(partial(crowd, _STAND_WIDTH, 4, left), 4), left, 106, 9)
    _sand(stage)
    near = stage.layer()
    for left, cloth in _STANDS:
        _stand(near, left, cloth)
    _barrier(near)
    _royal_box(near)
    stage.cover(near)
    for x in (268, 372):
        hang_banner(stage, x, 148, 46, PINK[:3])
    for flag, x in enumerate((42, 126, 210, 430, 514, 598)):
        _flagpole(stage, x, 48, 76, _STANDS[flag % 2][1])
    _flagpole(stage, 320, 6, 34, BRASS[:3])
    stage.stand(prop("courtyard", "washtub"), 236, FLOOR + 10)
    stage.stand(prop("courtyard", "barrels"), 408, FLOOR + 10)
    stage.play("front_confetti", looped(_confetti, 24), 240, 40, 5)
    stage.foreground(_near_rail(), 0, 316)
    return stage


def _skyline(stage: Stage) -> None:
    stage.put(banded_sky(640, 200, (WATER[1], WATER[2], WATER[3]), (8, 52), 6))
    for x, y, width, height in ((20, 14, 110, 28), (190, 26, 90, 22), (450, 10, 130, 32)):
        stage.put(cloud(width, height, PEARL, x), x, y)
    land.mountains(stage, "90,50,.5 250,58,.5 420,56,.5 570,52,.5", PEARL[0], PEARL[1])
    for x, foot in ((168, 150), (472, 154)):
        stage.stand(prop("courtyard", "turret"), x, foot)
    foliage(stage, [(x, 84 + x % 7, 19) for x in range(0, 660, 24)], LEAF, 2)
    stage[stage.y > 96] = LEAF[0]
    stage.play("doves", flock(WHITE, 26), 356, 14)


def _awning(
    canvas: Canvas, x: int, rows: tuple[int, int], halves: tuple[int, int], cloth: Ramp
) -> None:
    """Stripes that fan out from a ridge to a scalloped hem. The pairs are (ridge, eaves)."""
    top, eaves = rows
    fall = ((canvas.y - top) / (eaves - top)).clip(0, 1)
    across = (canvas.x - x) / (halves[0] + (halves[1] - halves[0]) * fall**1.5)
    stripe = across * (halves[1] // 14) + 0.5
    hem = eaves + 5 + 4 * np.sin(stripe % 1 * math.pi) ** 0.6
    roof = (abs(across) <= 1) & (canvas.y >= top) & (canvas.y < hem)
    canvas[grow(roof)] = INK[1]
    canvas[roof] = np.where(stripe % 2 < 1, cloth[2], WHITE)
    canvas.remap(roof & ((canvas.y > eaves) | (across > 0.62 + fall * 0.25)), DARKER)
    canvas[roof & ((canvas.y == eaves) | ~shift(roof, 0, -1))] = BRASS[2]


def _stand(near: Canvas, left: int, cloth: Ramp) -> None:
    for x in range(left, left + _STAND_WIDTH + 1, 84):
        near.bevel(near.rect(x - 2, 96, 5, 72), MUD[2], MUD[3], MUD[0])
    _awning(near, left + _STAND_WIDTH // 2, (76, 98), (116, 132), cloth)


def _barrier(near: Canvas) -> None:
    """Dark drapes, because the fighters' faces are seen against them."""
    drape = near.rect(0, _BARRIER, 640, FLOOR - _BARRIER)
    near[drape] = WATER[0]
    near[drape & ((near.x + wave(near.x, 1, (31, 2))) % 7 < (near.y - _BARRIER - 8) / 14)] = INK[1]
    sag = near.y - _BARRIER - 4 - 12 * abs(np.sin((near.x - 20) * math.pi / 50))
    near[drape & (sag < 2)] = INK[1]
    near[drape & (sag < 0)] = BRASS[1]
    near[drape & (sag < -1.5)] = PINK[0]
    near[drape & (abs(sag + 6) < 0.6)] = INK[1]
    near.bevel(near.rect(0, _BARRIER - 2, 640, 5), MUD[3], MUD[4], MUD[1])
    near.bevel(near.rect(0, FLOOR - 3, 640, 4), MUD[1], MUD[2], MUD[0])
    icons = pictures()
    for charge, x in zip(_CHARGES, (*range(20, 221, 50), *range(420, 621, 50)), strict=True):
        shield = near.polygon(
            [(x + dx, 163 + dy) for dx, dy in path("-9,0 9,0 9,12 6,18 0,22 -6,18 -9,12")]
        )
        near[grow(shield)] = INK[0]
        near.bevel(shield, STONE[0], BRASS[2], BRASS[0])
        near.stand(icons[charge], x, 180)


def _royal_box(near: Canvas) -> None:
    """The guest of honour is a duck."""
    box = near.rect(256, 80, 129, 70)
    near[box] = np.where(near.x % 8 < 3, INK[1], PINK[0])
    near.remap(box & (near.y < 104), DARKER)
    near.form(near.arch(320, 95, 28, 150, 2), BRASS, puff=30, edge=INK[0])
    near.form(
        near.arch(320, 99, 24, 150, 2), (INK[1], *WATER[:2]), (0.1, 0.93), puff=40, edge=BRASS[0]
    )
    near.stand(duck(0.72), 320, 146)
    near.stand(pictures()["crown"], 326, 120)
    for x, name in ((276, "washerwoman"), (366, "boatman")):
        near.stand(prop("village", name), x, 148)
    front = near.rect(252, 146, 137, FLOOR - 142)
    near[grow(front)] = INK[0]
    masonry(near, front, STONE[:3], 2, (12, 6), 0.9)
    near.remap(front & (near.y < 153), DARKER)
    stone_arch(near, 320, 165, 22, FLOOR + 4, 6, STONE[1:4])
    gate = near.arch(320, 165, 22, FLOOR + 4)
    near[gate] = INK[0]
    near[gate & ((near.x % 6 == 2) | (near.y % 8 == 0)) & (near.y < 196)] = BRASS[0]
    for post in (254, 382):
        pole = near.bevel(near.rect(post, 84, 5, 62), PEARL[1], WHITE, PEARL[0])
        near[pole & ((near.x + near.y) % 10 < 5)] = PINK[1]
    near.bevel(near.rect(249, 143, 143, 5), BRASS[2], BRASS[3], BRASS[0])
    _awning(near, 320, (34, 82), (2, 76), BRASS[:3])


def _sand(stage: Stage) -> None:
    rng = random.Random(1)
    sand = stage.y >= FLOOR
    stage[sand] = MUD[4]
    for _ in range(46):
        x, y = rng.randrange(640), rng.randint(FLOOR + 14, 340)
        reach = (y - 170) * rng.uniform(0.08, 0.2)
        ridge = stage.ellipse(x, y, reach, reach / 7) | stage.ellipse(
            x + reach, y + 1, reach / 2, 1
        )
        stage[ridge & ~shift(ridge, 1, 1)] = DUSK[1]
        stage[shift(ridge, 2, 1) & ~ridge & (stage.x > x)] = MUD[3]
    _chalk_ring(stage)
    for step in range(16):
        x, y = 20 + step * 15, 306 - step * 3 // 2 + step % 2 * 5
        stage.put(grid(".pppp. pp..pp Y....Y"), x, y)
    shade = (stage.y < FLOOR + 9 + 4 * abs(np.sin(stage.x / 7))) | ~pool(stage, 320, 262, 350, 84)
    stage.remap(sand & shade, DARKER)
    litter = (".qY. qppo .oo.", "cd.. ..cb", "p..p .pp.", ".43 32.", "Yq op", "22... 21BB. ...CB")
    for _ in range(80):
        stage.put(grid(rng.choice(litter)), rng.randrange(640), rng.randint(FLOOR + 12, 350))


def _chalk_ring(stage: Stage) -> None:
    """The bounds of the fight, scuffed here and there, with a star in the middle."""
    across, into = (stage.x - 320) / 290, (stage.y - 258) / 36
    reach = np.hypot(across, into)
    bounds = (abs(reach - 1) < 0.02) & (wave(stage.x + stage.y * 3, 2, (83, 1), (11, 0.4)) > -0.8)
    star = np.sqrt(abs(across)) + np.sqrt(abs(into * 0.6)) < 0.5
    circle = abs(np.hypot(across, into * 0.6) - 0.17) < 0.011
    stage[bounds | circle | star] = BRASS[3]
    stage[star & (across * into > 0)] = PINK[1]


def _flagpole(stage: Stage, x: int, top: int, foot: int, cloth: Ramp) -> None:
    def pennant(phase: float) -> Canvas:
        canvas = Canvas(30, 18)
        ripple = canvas.x / 3.4 - math.tau * phase + x
        flag = abs(canvas.y - 8 - np.sin(ripple) * canvas.x / 10) < 5 - canvas.x / 6
        canvas[flag] = np.where(np.cos(ripple) > 0.2, cloth[1], cloth[2])
        canvas[flag & ~shift(flag, 0, -1)] = cloth[0]
        return canvas

    stage.bevel(stage.rect(x - 1, top, 2, foot - top), MUD[1], MUD[2], MUD[1])
    stage.stand(grid("dc cb").outlined(), x, top + 1)
    stage.play("pennant", looped(pennant, 6), x + 1, top - 2)


def _confetti(phase: float) -> Canvas:
    rng = random.Random(3)
    canvas = Canvas(160, 110)
    for scrap in range(18):
        age = (phase + scrap / 18) % 1
        x, y = rng.uniform(6, 154) + 4 * math.sin(age * 12 + scrap), rng.uniform(0, 56) + 50 * age
        width, height = ((2, 2), (3, 1), (1, 2))[(int(age * 12) + scrap) % 3]
        canvas[canvas.rect(x, y, width, height)] = (PINK[2], WHITE, LEAF[3], WATER[2])[scrap % 4]
    return canvas


def _near_rail() -> Canvas:
    canvas = Canvas(640, 44)
    canvas.bevel(canvas.rect(0, 20, 640, 7), MUD[1], MUD[2], MUD[0], 2)
    for flag, x in enumerate(range(0, 640, 20)):
        bunting = canvas.polygon([(x + 1, 27), (x + 18, 27), (x + 10, 43)])
        canvas[bunting] = (PINK[0], WATER[0])[flag % 2]
    for x in range(0, 641, 160):
        canvas.bevel(canvas.rect(x - 5, 12, 11, 32), MUD[1], MUD[2], MUD[0], 3)
        canvas.form(canvas.ellipse(x, 8, 6), (MUD[1], *BRASS[:3]), puff=20)
    return canvas.outline()
