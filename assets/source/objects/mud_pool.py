"""Cells of boiling mud. All cells share their edges."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift
from assets.source.kit.motion import looped, phases, swing
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import BRASS, FIRE, MUD

_CELL, _HEADROOM = 16, 12
_FRAMES, _TICKS = 12, 7
_BONES = grid("kk...kk kNk.kMk kNNkMMk .kNNMk. .kkNkk. kNNNMMk .kkNkk.")


def build() -> None:
    cells = {
        "surface0": [_boiling(phase, 8, 5, 0) for phase in phases(_FRAMES)],
        "surface1": looped(_rippling, _FRAMES),
        "surface2": [_boiling(phase, 6, 3.4, 0.55) for phase in phases(_FRAMES)],
        "surface3": looped(_with_flotsam, _FRAMES),
        "deep0": [_deep(phase, 4, 0) for phase in phases(_FRAMES)],
        "deep1": [_deep(phase, 11, 0.5) for phase in phases(_FRAMES)],
    }
    clips = {name: Clip(frames, _TICKS) for name, frames in cells.items()}
    save_sheet("sprites/mud_pool", clips, (0, _HEADROOM))


def _surface(phase: float) -> Canvas:
    canvas = Canvas(_CELL, _HEADROOM + _CELL)
    along, turn = canvas.x / _CELL * math.tau, phase * math.tau
    depth = canvas.y - _HEADROOM
    swell = np.sin(along - turn)
    mud = depth >= 2 + swell * 0.9
    canvas[shift(mud, 0, -1) | mud] = MUD[0]
    canvas[mud] = MUD[1]
    canvas[mud & (depth < 12 + np.sin(along + turn) * 1.1)] = MUD[2]
    canvas[mud & (depth < 7 + np.sin(along - turn - 1) * 1.1)] = MUD[3]
    canvas[mud & ~shift(mud, 0, 2)] = FIRE[1]
    canvas[mud & ~shift(mud, 0, 1) & (swell < -0.2)] = BRASS[2]
    return canvas


def _boiling(phase: float, x: int, size: float, lead: float) -> Canvas:
    """A blister swells for two thirds of the loop, then pops."""
    canvas, age, level = _surface(phase), (phase + lead) % 1, _HEADROOM + 4
    if age < 0.66:
        radius = 1.5 + size * age * 1.2
        dome = canvas.ellipse(x, level, radius, radius * 1.15) & (canvas.y <= level)
        canvas[grow(dome) & ~canvas.painted] = MUD[0]
        canvas[dome] = MUD[3]
        canvas[dome & canvas.ellipse(x + 1, level + 1, radius - 1.5)] = MUD[2]
        canvas[dome & ~(shift(dome, -1, 0) & shift(dome, 0, 1))] = FIRE[1]
        canvas[canvas.rect(x - radius * 0.45, level - radius * 0.6, 2, 1)] = BRASS[3]
        return canvas
    flown = (age - 0.6) / 0.4
    canvas[canvas.ellipse(x, level + 1, size * (1 - flown) + 1, 0.8)] = MUD[1]
    for dx, height in ((-1, 1.6), (0.1, 2.6), (1, 1.9)):
        y = level - 3 - size * height * math.sin(flown * 2.7) * 0.8
        canvas.put(grid("cR Ro" if flown < 0.7 else "R"), x + dx * (2 + flown * 3), y)
    return canvas


def _rippling(phase: float) -> Canvas:
    canvas = _surface(phase)
    _rising_bubble(canvas, 9, _HEADROOM + 14 - phase * 9, 1 + phase)
    return canvas


def _with_flotsam(phase: float) -> Canvas:
    """A fish's bones surface and sink again."""
    canvas = _surface(phase)
    bones = _BONES.cropped(0, 0, _BONES.width, round(4 + 3.4 * swing(phase)))
    canvas.put(bones, 4, _HEADROOM + 5 - bones.height)
    canvas[canvas.rect(3, _HEADROOM + 5, 9, 1)] = MUD[4]
    return canvas


def _deep(phase: float, x: int, lead: float) -> Canvas:
    canvas, age = Canvas(_CELL, _HEADROOM + _CELL), (phase + lead) % 1
    canvas[canvas.y >= _HEADROOM] = MUD[1]
    drift = 1.5 * swing(age)
    canvas[canvas.ellipse(15 - x + drift / 2, _HEADROOM + x, 3, 0.5)] = MUD[0]
    _rising_bubble(canvas, x + drift, _HEADROOM + 13 - age * 11, 2 * math.sin(age * math.pi))
    return canvas


def _rising_bubble(canvas: Canvas, x: float, y: float, radius: float) -> None:
    disc = canvas.ellipse(round(x), round(y), max(radius, 0.4))
    rim = disc & grow(~disc)
    canvas[rim] = MUD[2]
    canvas[rim & (canvas.x + canvas.y < round(x) + round(y))] = MUD[3]
