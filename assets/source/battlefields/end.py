"""The throne room by night. The moon stands behind the Dragon, to set it off from the walls."""

import math
import random

import numpy as np

from assets.source.battlefields import throne
from assets.source.battlefields.life import CRIMSON, brazier, flock, hang_banner, specks
from assets.source.battlefields.stage import FLOOR, Stage
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.floors import chance, chequer, pool, seams
from assets.source.kit.halls import NIGHT_STONE, leaded_glass, pillar, runner
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import grow, shift, wave
from assets.source.kit.motion import looped, swing
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    DUSK,
    INK,
    LIGHTER,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
)
from assets.source.kit.paths import path
from assets.source.kit.skies import banded_sky, cloud
from assets.source.kit.stonework import masonry, stone_arch

_WALL_FOOT = FLOOR + 7
_THRONE, _WINDOW = 284, 510
_PILLARS = (6, 107, 208, 360)
_TRIM = (INK[1], STONE[0], STONE[1])
_DROP = "...h... ...h... ..hhg.. .hhhgg. hhhhggg hhhgggg .ggggg. ..ggg.."


def paint() -> Stage:
    stage = Stage(STONE[1])
    _night(stage)
    stage.cover(_wall(stage.layer()))
    _floor(stage)
    throne.canopy(stage, _THRONE, 54, _WALL_FOOT)
    runner(stage, _THRONE, _WALL_FOOT, CRIMSON, BRASS[0])
    throne.dais(stage, _THRONE, _WALL_FOOT + 7)
    stage.stand(throne.throne(), _THRONE, _WALL_FOOT - 13)
    for x in _PILLARS:
        pillar(stage, x, 48, _WALL_FOOT + 6, NIGHT_STONE)
    for x in _PILLARS[1:]:
        hang_banner(stage, x, 66, 56, CRIMSON, torn=x > 150)
        brazier(stage, x, 158)
    _ooze(stage, 330)
    _litter(stage)
    _gouges(stage, 380, 40)
    stage.play("motes", specks((110, 100), 9, (STONE[2], *PEARL[:2]), 16, 1), 380, 150, 9)
    stage.foreground(_fallen_column(), -6, 224)
    stage.play("front_hoard", looped(throne.hoard, 18), 530, 230)
    return stage


def _night(stage: Stage) -> None:
    stage.put(banded_sky(640, 280, (STONE[0], STONE[1], STONE[2], STONE[3]), (58, 112, 172), 2))
    x, y = _WINDOW - 6, 126
    stage[stage.ellipse(x, y, 76)] = PEARL[0]
    moon = stage.ellipse(x, y, 66)
    stage[moon] = PEARL[1]
    stage[moon & ~shift(moon, 3, 3)] = WHITE
    for dx, dy, size in path("-24,-44,7 -8,-53,3 26,-40,9 -46,-14,5 -38,30,8 18,-12,5 40,18,7"):
        crater = stage.ellipse(x + dx, y + dy, size, size * 0.8)
        stage[crater & ~shift(crater, 1, 2)] = PEARL[0]
    for left, top, width in ((392, 100, 50), (552, 78, 48)):
        stage.put(cloud(width, 12, (STONE[2], PEARL[0], PEARL[1]), left), left, top)
    stage[stage.y > 190 + wave(stage.x, 3, (70, 5), (23, 2))] = STONE[2]
    for left, top, half in ((414, 172, 4), (426, 184, 5), (442, 178, 3), (596, 170, 4)):
        roof = [(left - half - 1, top), (left, top - 12), (left + half + 1, top)]
        stage[stage.rect(left - half, top, 2 * half + 1, 40) | stage.polygon(roof)] = STONE[2]
        stage[stage.rect(left, top + 4, 1, 3)] = DUSK[1]
    for star, (left, top) in enumerate(((476, 44), (546, 48), (440, 66), (508, 38), (594, 104))):
        stage.play("star", looped(_star, 4), left, top, 13 + 3 * star)
    stage.play("bats", flock(INK[1], 16), 420, 72, 5)


def _star(phase: float) -> Canvas:
    canvas = Canvas(5, 5)
    sparkle(canvas, 2, 2, round(1 + swing(phase)), PEARL[1])
    return canvas


def _wall(wall: Canvas) -> Canvas:
    masonry(wall, wall.y < _WALL_FOOT, (INK[0], INK[1], STONE[0]), 6, (16, 8), 0.42)
    _broken_window(wall)
    for x in (56, 157):
        _lancet(wall, x)
    wall[wall.rect(0, 178, 388, 34)] = INK[1]
    wall.bevel(wall.rect(0, 176, 388, 3), STONE[0], STONE[1], INK[0])
    for x in range(7, 380, 15):
        wall[wall.arch(x, 184, 5, 206, 2)] = STONE[0]
        wall[wall.arch(x - 1, 184, 4, 206, 2)] = INK[0]
        wall[wall.arch(x, 186, 3, 206, 2)] = INK[1]
    wall.bevel(wall.rect(0, 206, 640, 6), STONE[0], STONE[1], INK[0])
    for x, half in ((56, 38), (157, 38), (_THRONE, 62)):
        top = 50 - half * 1.05
        wall[wall.rect(x - half - 9, 0, 2 * half + 18, 48) & ~wall.arch(x, top, half, 60, 4)] = INK[
            0
        ]
        stone_arch(wall, x, top, half, 48, 7, (INK[0], *STONE[:2]), 4, half // 3)
    return wall


def _broken_window(wall: Canvas) -> None:
    rng = random.Random(4)
    stone_arch(wall, _WINDOW, 22, 112, 206, 9, (INK[1], *STONE[1:3]), 10, 25)
    wall[wall.arch(_WINDOW, 22, 112, 206, 10)] = STONE[0]
    opening = wall.arch(_WINDOW, 26, 108, 206, 10)
    leaded_glass(wall, opening, _WINDOW, (WATER[1], WATER[0], WATER[1], STONE[1], PINK[0]))
    teeth = []
    for tooth, angle in enumerate(np.linspace(0.1, 3.04, 23)):
        reach = rng.uniform(82, 92) if tooth % 2 else rng.uniform(97, 106)
        teeth.append((_WINDOW + math.cos(angle) * reach * 1.06, 134 - math.sin(angle) * reach))
    hole = wall.polygon([*teeth, (390, 220), (630, 220)])
    wall[grow(hole, 2) & opening] = INK[0]
    wall[shift(hole, 0, -1) & opening] = WATER[2]
    wall[hole & opening] = CLEAR


def _lancet(wall: Canvas, x: int) -> None:
    stone_arch(wall, x, 64, 15, 160, 4, _TRIM, 8, 7)
    opening = wall.arch(x, 64, 15, 160, 8)
    leaded_glass(wall, opening, x, (WATER[0], WATER[0], WATER[1], WATER[0], STONE[1]))
    wall[opening & (wall.y % 32 == 0) | wall.ellipse(x, 102, 10)] = INK[0]
    wall[wall.ellipse(x, 102, 9)] = WATER[1]
    wall.stand(grid(_DROP).outlined(), x, 107)
    wall.bevel(wall.rect(x - 21, 160, 43, 4), STONE[0], STONE[1], INK[0])


def _floor(stage: Stage) -> None:
    floor, tiles = stage.y >= _WALL_FOOT, chequer(stage, 44, _THRONE)
    stage[floor] = np.where(tiles % 2, STONE[0], INK[1])
    veins = abs(wave(stage.x + stage.y * 4 + tiles * 13, 1, (47, 1), (13, 0.4))) < 0.07
    stage[floor & veins & (chance(tiles, 1) < 0.3)] = np.where(tiles % 2, INK[1], STONE[0])
    moonlight = stage.polygon([(402, _WALL_FOOT), (618, _WALL_FOOT), (640, 280), (330, 280)])
    light = floor & (moonlight | pool(stage, 132, 254, 104, 24))
    stage.remap(light, LIGHTER)
    stage.remap(light & seams(tiles) & (tiles % 2 == 1) & pool(stage, 470, 226, 90, 22), LIGHTER)
    stage[floor & (stage.y < _WALL_FOOT + 2)] = INK[0]


def _ooze(stage: Stage, x: int) -> None:
    """Mud that creeps from the vault, and one drop that falls from it."""
    sheet = stage.ellipse(x - 4, -4, 50, 12)
    runs = path("-40,3 -31,16 -22,6 -13,26 -4,12 12,52 4,22 21,30 30,8")
    for dx, length in runs:
        run = ((0, 4), (8 + length / 4, 2), (8 + length * 0.75, 1), (8 + length, 2))
        sheet |= stage.limb([(x + dx, y, radius) for y, radius in run])
    stage.form(sheet, MUD[:3], (-0.2, 0.5), puff=20, edge=INK[0])
    for dx, length in runs:
        stage.dot(x + dx - 1, length + 7, MUD[3])
    puddle = stage.ellipse(x + 14, 227, 18, 2) | stage.ellipse(x + 22, 230, 12, 2)
    stage.bevel(puddle, MUD[1], MUD[2], MUD[0])

    def drop(phase: float) -> Canvas:
        canvas = Canvas(9, 168)
        fallen = max(phase - 0.4, 0) / 0.5
        if fallen < 1:
            canvas.put(grid(".o. .p. qpo .o."), 3, phase * 5 + 160 * fallen**2)
        else:
            canvas.put(grid("p.......p ..q...q.. ...ppp..."), 0, 163)
        return canvas

    stage.play("drop", looped(drop, 40), x + 8, 60, 3)


def _gouges(stage: Stage, x: int, y: int) -> None:
    """Where the Dragon has sharpened its claws."""
    for claw in range(3):
        left, top = x + claw * 7, y - claw * 3
        gouge = stage.limb(
            [(left + 10, top, 0.3), (left + 3, top + 12, 1.2), (left, top + 27, 0.3)]
        )
        stage[shift(gouge, 1, 1)] = STONE[1]
        stage[gouge] = INK[0]


def _litter(stage: Stage) -> None:
    glass = ("..hg .hgf hgff", "g... hgf. gffe", ".4 43 32", ".hgf gff.")
    for piece, (x, y) in enumerate(path("398,222 414,228 384,236 448,220 606,222 580,218")):
        stage.put(grid(glass[piece % 4]), x, y)
    for x, y in path("392,258 380,252 520,274 506,271 404,272 612,238"):
        stage.put(grid(".ddc. dcccb .bbb.").outlined(), x, y)


def _fallen_column() -> Canvas:
    canvas = Canvas(96, 56)
    stump = canvas.polygon(path("0,6 9,2 14,12 22,9 27,20 34,17 34,56 0,56"))
    flutes = (INK[1], STONE[0], STONE[0], STONE[1], STONE[0], INK[1], INK[0])
    canvas[stump] = np.array(flutes)[canvas.x % 7]
    canvas.remap(stump & (canvas.x > 20), DARKER)
    canvas[stump & ~shift(stump, 0, 4)] = STONE[1]
    canvas[stump & ~shift(stump, 0, 1)] = STONE[3]
    for block in ("26,42 42,37 52,45 50,56 26,56", "54,51 63,47 72,52 70,56 54,56"):
        stone = canvas.polygon(path(block))
        canvas.form(stone, NIGHT_STONE[1:], puff=6, edge=INK[0])
    canvas.remap(canvas.y > 46, DARKER)
    return canvas.outline()
