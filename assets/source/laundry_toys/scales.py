"""Scales, in pieces: a post, a beam, and tubs with a window on the water in them."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.lather import lather
from assets.source.kit.masks import grow, shift
from assets.source.kit.motion import Axis, looped, phases, swing
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    FIRE,
    INK,
    MUD,
    PEARL,
    STONE,
    WATER,
    WHITE,
)
from assets.source.objects import flourishes

_WIDTH, _DEPTH = 48, 19
_RIM = (32, 32)  # the middle of a tub's rim, on its canvas
_LEVELS, _NEEDLES = 8, 9
_BEAM = """
    kkkkkkkkkkkkkkkkkkkkkkkk
    cccccccccccccccccccccccc
    bbbbbbbbbbbbbbbbbbbbbbbb
    oooooooooooooooooooooooo
    ooonnnnnooooooocbooooooo
    ooooooooooooooobaoooonnn
    nnnnnnnnnnnnnnnnnnnnnnnn
    kkkkkkkkkkkkkkkkkkkkkkkk
"""
_POST = (
    ".kpoooonnk. " * 9
    + "kddcccbbbak kcccbbbbaak .kmnnnnmmk. "
    + ".kpoooonnk. " * 8
    + ".kponoonnk. " * 11
    + ".kpoooonnk. " * 6
    + ".kpooonnnk. " * 11
)
_FOOT = """
    .......kddcccbbbak.......
    .......kcccbbbbaak.......
    ......kkmnnnnnmmmkk......
    .....kppoooooonnnnnk.....
    ...kkpoooooooooonnnnkk...
    .kkppoooooooooooonnnnnkk.
    kddcccccccccccccbbbbbbbak
    kbbbbbbbbbbbbbbbbaaaaaaak
"""


def build() -> None:
    lock = [*map(_unlocking, range(flourishes.UNLOCK_FRAMES)), Canvas(1, 1)]
    clips = {
        "beam": Clip([grid(_BEAM)], anchor=(0, 3)),
        "post": Clip([grid(_POST)], anchor=(5, 0)),
        "foot": Clip([grid(_FOOT)], anchor=(12, 8)),
        "pivot": Clip([*map(_pivot, range(_NEEDLES))], 1, loop=False, anchor=(16, 20)),
        "bail": Clip([_bail()]),
        "pour": Clip(looped(_pour, 4), 2),
        "stuck": Clip([_chained()]),
        "freed": Clip(lock, 2, loop=False),
    }
    for level in range(_LEVELS + 1):
        clips[f"tub{level}"] = Clip([_tub(level, phase, 0.5) for phase in phases(4)], 12)
        clips[f"slosh{level}"] = Clip([_tub(level, phase, 2) for phase in phases(6)], 3)
    save_sheet("sprites/scales", clips, _RIM)


def _blank() -> Canvas:
    return Canvas(64, 64)


def _tub(level: int, phase: float, slosh: float) -> Canvas:
    canvas = _blank()
    across, down = canvas.x - _RIM[0] + 0.5, canvas.y - _RIM[1]
    half = _WIDTH / 2 - 1 - down**2 / 80
    staves = (down >= 0) & (down < _DEPTH) & (abs(across) < half)
    round_it = across / np.maximum(half, 1)
    canvas[staves] = np.array((MUD[2], MUD[3], MUD[2], MUD[1]))[
        np.digitize(round_it, (-0.9, -0.3, 0.7))
    ]
    stave = np.floor(np.arcsin(np.clip(round_it, -1, 1)) * 3.4)
    canvas.remap(staves & (stave != np.roll(stave, 1, axis=1)), DARKER)
    for hoop in (6, 14):
        band = staves & (down >= hoop) & (down < hoop + 2)
        canvas[band] = np.where(down == hoop, BRASS[2], BRASS[1])
        canvas.remap(band & (round_it > 0.6), DARKER)
    canvas.remap(staves & (down == 4), DARKER)
    window = (abs(across) < 12 - (down > 13) - (down > 14)) & (down >= 5) & (down < 16)
    canvas.bevel(grow(window) & (down > 4), BRASS[1], BRASS[2], BRASS[1])
    canvas[window] = INK[1]
    ripple = slosh * (swing(phase) * across / 12 + 0.5 * np.sin(across / 2 + phase * 2 * np.pi))
    water = (down >= 15.5 - level * 10 / _LEVELS + ripple) & (level > 0)
    canvas[window & water] = WATER[1]
    canvas[window & water & ~shift(water, 0, 3)] = WATER[2]
    canvas[window & water & ~shift(water, 0, 1)] = WATER[3]
    canvas[window & (abs(across + down - 0.5) < 1) & (down < 10)] = PEARL[0]
    rim = (abs(across) < _WIDTH / 2) & (down >= 0) & (down < 4)
    canvas[rim] = np.array((WHITE, WHITE, PEARL[1], PEARL[0]))[np.clip(down, 0, 3)]
    canvas.outline(INK[0])
    if level == _LEVELS:
        x, y = _RIM
        lather(canvas, [(x - 19, y + 1, 3), (x - 15, y + 3, 2.4), (x + 18, y + 2, 2.8)], WATER[1])
    return canvas


def _bail() -> Canvas:
    """Its handle, which is tall enough to stand under."""
    canvas = Canvas(64, 34)
    x, y = _RIM
    hoop = canvas.ellipse(x - 0.5, y, 21, 29) & ~canvas.ellipse(x - 0.5, y, 19.4, 27.4)
    canvas.bevel(hoop, PEARL[0], PEARL[1], STONE[2])
    return canvas.outline(INK[0])


def _pour(phase: float) -> Canvas:
    """Drops fall from all the height at which a tub catches them."""
    canvas = _blank()
    x, y = _RIM
    for number, dx in enumerate((-14, -7, 0, 6, 13)):
        for lead in (0, 0.5):
            fallen = (phase / 2 + lead + number * 0.37) % 1
            at = round(x + dx * (1.2 - 0.5 * fallen)), y - 28 + 26 * fallen
            drop = canvas.limb([(at[0], at[1] - 3 - 4 * fallen, 0.4), (*at, 1.3)])
            canvas.bevel(drop, WATER[2], WATER[3], WATER[1])
    balls = [(x + dx, y - 1, 2.4 + swing(phase + dx / 7)) for dx in (-10, -5, 0, 5, 10)]
    lather(canvas, balls, WATER[1])
    canvas[canvas.y >= y] = CLEAR
    return canvas


def _pivot(step: int) -> Canvas:
    """A fan, with a needle that leans to the heavy side."""
    canvas = Canvas(33, 30)
    fan = canvas.ellipse(16, 20, 14) & (20 - canvas.y > abs(canvas.x - 16) * 0.55)
    canvas.bevel(fan, BRASS[2], BRASS[3], BRASS[1])
    canvas[fan & canvas.ellipse(16, 20, 11.5)] = WHITE
    for mark in (-130, -90, -50):
        canvas[Axis(canvas, (16, 20), mark).bar(9, 11.5, 0.6)] = PEARL[0]
    lean = (step / (_NEEDLES - 1) - 0.5) * 90
    canvas[Axis(canvas, (16, 20), lean - 90).bar(0, 11, 0.9)] = FIRE[0]
    canvas.form(canvas.ellipse(16, 20, 5), BRASS, puff=20, edge=INK[0])
    canvas[canvas.ellipse(16, 20, 1)] = BRASS[0]
    return canvas.outline(INK[0])


def _chained() -> Canvas:
    canvas = _blank()
    x, y = _RIM
    for way in (-1, 1):
        flourishes.chain(canvas, (x - 22 * way, y + 4), (x + 18 * way, y + 17))
    flourishes.padlock(canvas, x, y + 10)
    return canvas


def _unlocking(frame: int) -> Canvas:
    canvas = _chained() if frame < flourishes.BURST_FRAME else _blank()
    flourishes.breaking_padlock(canvas, _RIM[0], _RIM[1] + 10, frame)
    return canvas
