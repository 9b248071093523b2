"""A tiled hall of the castle, where a gallery runs back toward the evening sun."""

import numpy as np

from assets.source.battle_effects.icons import pictures
from assets.source.battlefields.life import CRIMSON, brazier, chandelier, hang_banner, specks
from assets.source.battlefields.stage import FLOOR, Stage
from assets.source.kit.canvas import Canvas
from assets.source.kit.finished import prop
from assets.source.kit.floors import chance, chequer, halo, pool, seams
from assets.source.kit.halls import leaded_glass, pillar, runner
from assets.source.kit.masks import grow, shift
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DEEP,
    DUSK,
    FIRE,
    INK,
    LEAF,
    LIGHTER,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
    WIND,
    lookup,
)
from assets.source.kit.paths import path
from assets.source.kit.stonework import masonry, stone_arch

_MIDDLE, _EYE_LEVEL = 320, 150
_PILLARS = (12, 122, 232, 408, 518, 628)
_TONES = (INK[1], *STONE, DUSK[1], BRASS[3])
_WEATHERED = lookup({PEARL[0]: STONE[2], PEARL[1]: STONE[3], INK[0]: INK[1]})
_WINDOWS = {
    67: ("fire", (FIRE[0], FIRE[1], FIRE[0], PINK[0], BRASS[1])),
    177: ("earth", (LEAF[1], LEAF[2], BRASS[1], LEAF[1], BRASS[0])),
    463: ("wind", (WIND[0], WIND[1], DEEP[3], WIND[0], DEEP[3])),
    573: ("water", (WATER[1], WATER[0], WATER[2], WATER[1], WATER[0])),
}


def paint() -> Stage:
    stage = Stage(STONE[0])
    masonry(stage, stage.y < FLOOR, (INK[1], STONE[0], STONE[1]), 3, (16, 8), 0.55)
    _wainscot(stage)
    for x, (element, panes) in _WINDOWS.items():
        _window(stage, x, element, panes)
    _gallery(stage)
    _floor(stage)
    runner(stage, _MIDDLE, _EYE_LEVEL + 16, CRIMSON, BRASS[1])
    for x in _PILLARS:
        pillar(stage, x, 34, FLOOR + 7, _TONES[:5])
        # A flame just over a tall fighter would look like part of it.
        if x in _PILLARS[1::3]:
            hang_banner(stage, x, 50, 78, WATER[:3])
        else:
            brazier(stage, x, 104)
    sentinel = prop("aqueduct", "sentinel").recoloured(_WEATHERED)
    stage.stand(sentinel, 262, FLOOR + 12)
    stage.stand(sentinel.flipped(), 378, FLOOR + 12)
    stage.play("motes", specks((80, 100), 10, (STONE[4], DUSK[1], WHITE), 14, 2), 280, 90, 9)
    stage.play("front_chandelier", chandelier(44), _MIDDLE - 42, 0, 8)
    stage.foreground(_urn(), -20, 206)
    stage.foreground(_urn().flipped(), 600, 206)
    return stage


def _wainscot(stage: Stage) -> None:
    """Glazed tiles under a wave frieze: dark, because the fighters' faces are seen against it."""
    band = stage.rect(0, 156, 640, FLOOR - 156)
    tiles = (stage.x + stage.y) // 12 * 31 + (stage.x - stage.y) // 12
    stage[band] = np.where(chance(tiles, 2) < 0.25, DEEP[2], DEEP[1])
    stage[band & (((stage.x + stage.y) % 12 == 0) | ((stage.x - stage.y) % 12 == 0))] = DEEP[0]
    frieze = stage.rect(0, 150, 640, 9)
    stage[frieze] = DEEP[1]
    stage[frieze & (stage.y > 151 + abs(np.sin(stage.x * np.pi / 11)) * 4)] = DEEP[3]
    for y, height in ((147, 3), (159, 2), (FLOOR - 6, 6)):
        stage.bevel(stage.rect(0, y, 640, height), STONE[1], STONE[2], INK[1])


def _window(stage: Stage, x: int, element: str, panes: tuple[int, ...]) -> None:
    stone_arch(stage, x, 8, 38, 40, 7, _TONES[:3], 4, 13)
    stage[stage.arch(x, 0, 60, 34) & ~stage.arch(x, 1, 45, 60, 4) & (abs(stage.x - x) < 50)] = INK[
        1
    ]
    stone_arch(stage, x, 50, 21, 132, 5, _TONES[1:4], 10, 9)
    opening = stage.arch(x, 50, 21, 132, 10)
    leaded_glass(stage, opening, x, panes)
    stage[opening & ((stage.x == x) | (stage.y == 112) | grow(~opening))] = INK[0]
    stage[stage.ellipse(x, 86, 14)] = INK[0]
    stage.form(stage.ellipse(x, 86, 13), BRASS, puff=30)
    stage[stage.ellipse(x, 86, 11)] = INK[1]
    stage.stand(pictures()[element], x, 93)
    spread = abs(stage.x - x - (stage.y - 136) * (x - _MIDDLE) / 1200)
    beam = stage.rect(0, 136, 640, FLOOR - 136) & (spread < 19 + (stage.y - 136) / 5)
    stage.remap(beam & (spread > 1.5), LIGHTER)
    stage.bevel(stage.rect(x - 28, 132, 57, 4), STONE[2], STONE[3], INK[1])


def _gallery(stage: Stage) -> None:
    """Arch behind arch, each smaller and nearer the light than the last."""
    within = stage.y < FLOOR
    for bay, scale in enumerate((1, 0.76, 0.57, 0.42, 0.3)):
        radius, top = round(66 * scale), round(_EYE_LEVEL - 124 * scale)
        foot, point = round(_EYE_LEVEL + (FLOOR - _EYE_LEVEL) * scale), 22 * scale
        tones = _TONES[bay + 1 : bay + 4]
        stone_arch(stage, _MIDDLE, top, radius, foot, round(2 + 8 * scale), tones, point, 15)
        within &= stage.arch(_MIDDLE, top, radius, FLOOR, point)
        masonry(
            stage,
            within & (stage.y < foot),
            _TONES[bay : bay + 3],
            bay,
            (12 - 2 * bay, 6 - bay),
            0.2,
        )
        ground = within & (stage.y >= _EYE_LEVEL + (foot - _EYE_LEVEL) * 0.75) & (stage.y < foot)
        stage[ground] = np.where(chequer(stage, 30) % 2, tones[0], tones[1])
        stage.remap(within & ~shift(within, 3, 3) & (stage.y < foot), DARKER)
    door = stage.arch(_MIDDLE, 114, 18, 166, 6)
    stage[door] = BRASS[3]
    stage[door & halo(stage, _MIDDLE, 146, 17)] = WHITE
    stage[door & (stage.y > 155) & ((stage.y < 158) | (stage.x % 4 == 0))] = DUSK[1]


def _floor(stage: Stage) -> None:
    floor, tiles = stage.y >= FLOOR, chequer(stage, 40)
    stage[floor] = np.where(tiles % 2, DEEP[2], DEEP[1])
    sunlight = stage.polygon([(256, FLOOR), (384, FLOOR), (460, 280), (180, 280)])
    stage.remap(floor & sunlight, LIGHTER)
    for x in _WINDOWS:
        stage.remap(floor & ~sunlight & pool(stage, x + (x - _MIDDLE) / 12, 250, 46, 17), LIGHTER)
    stage.remap(floor & seams(tiles), DARKER)
    # Polish: each pillar trails off into the floor in broken lines.
    for x in _PILLARS:
        streaks = (stage.y % 3 > 0) & (stage.y < 226) | (stage.y % 3 == 1) & (stage.y < 242)
        width = 13 - (stage.y - FLOOR) / 5 + stage.y % 4
        stage[floor & streaks & (abs(stage.x - x) < width)] = STONE[0]
        stage[floor & streaks & (abs(stage.x - x + 3) < width / 3)] = STONE[1]
    stage[floor & (stage.y < FLOOR + 2) & ~sunlight] = DEEP[0]


def _urn() -> Canvas:
    """A fern in a brass pot, in the shade on our side of the room."""
    canvas = Canvas(64, 74)
    for dx, rise in path("-18,26 30,16 -8,42 22,34 8,46"):
        spine = [(26, 52), (26 + dx * 0.35, 52 - rise * 0.8), (26 + dx, 52 - rise)]
        spine.append((26 + dx * 1.2, 58 - rise))
        girths = (0.5, 3.5, 3, 0.4)
        frond = canvas.limb([(*at, girth) for at, girth in zip(spine, girths, strict=True)])
        canvas[grow(frond)] = INK[0]
        canvas.bevel(frond, LEAF[1], LEAF[2], LEAF[0])
        canvas[frond & ((canvas.x + canvas.y) % 4 == 0) | canvas.line(spine, smooth=True)] = DEEP[1]
    pot = (MUD[0], MUD[1], BRASS[0], BRASS[1])
    canvas.form(canvas.ellipse(26, 66, 17, 14), pot, edge=INK[0])
    canvas.form(canvas.limb([(11, 53, 2), (41, 53, 2)]), pot, puff=10, edge=INK[0])
    return canvas
