"""A brass ring in a dish of suds, its vane, and the bubble that it blows."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.lather import lather
from assets.source.kit.masks import grow, shrink
from assets.source.kit.motion import AIMS, Axis, Burst, ages, fling, looped, swing, toward
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    INK,
    MUD,
    PEARL,
    PINK,
    TO_SOOT,
    WHITE,
    WIND,
)
from assets.source.objects import flourishes

_SIDE, _X, _FLOOR = 65, 32, 60
_RING = _FLOOR - 26
_MIDDLE = _SIDE // 2
# Rose and gold, where the bubble that stays put is blue.
_FILM = np.array([WHITE, BRASS[3], BRASS[2], PINK[2], PINK[1], PINK[2], BRASS[2], BRASS[3]])
_GROWING = ((9, 9), (12, 10), (13, 14), (17, 14), (17, 18), (20, 15), (19, 15), (17, 17), (18, 16))
_BOUNCING = ((24, 10), (22, 12), (15, 19), (16, 18), (20, 14), (19, 15), (17, 17))
_DISH = """
    wllllllllllllllllllllllss
    .fgghggggggggggggggfffee.
    .efgwgffwffffwffffwfeeee.
    ..effffffffffffffffeeee..
    ....eeeeeeeeeeeeeeeee....
    .....slllllllssssssT.....
"""


def build() -> None:
    clips = {
        "idle": Clip(looped(lambda phase: _wand(film=phase), 12), 7),
        "blow": Clip([_wand(lean=lean) for lean in (3, 2, -2, -1, 1, 0)], 3, loop=False),
        "empty": Clip([_wand()]),
        "stuck": Clip([_stuck()]),
        "freed": Clip([*map(_freed, range(flourishes.UNLOCK_FRAMES))], 2, loop=False),
        "vane": Clip([_vane(degrees) for degrees in AIMS], 1, anchor=(12, 12)),
        "grow": _held([_waft(*size) for size in _GROWING], 2),
        "drift": Clip.centred(looped(lambda phase: _waft(18, 16, phase), 12), 4),
        "laden": Clip.centred(looped(lambda phase: _waft(23, 21, phase), 12), 4),
        "bounce": _held([_waft(*size, sunk=16 - size[1]) for size in _BOUNCING], 3),
        "burst": _held([*map(_bursting, ages(6))], 3),
    }
    for name, size in (("drift", (18, 16)), ("laden", (23, 21))):
        clips[f"{name}_frail"] = _held([_frail(*size, age) for age in ages(20)], 3)
    save_sheet("sprites/wand", clips, (_X, _FLOOR), shared=True)


def _held(frames: list[Canvas], ticks: int) -> Clip:
    return Clip(frames, ticks, loop=False, anchor=(_MIDDLE, _MIDDLE))


def _wand(film: float | None = None, lean: int = 0, wet: bool = True) -> Canvas:
    """`film` is the phase of the colours that swim in its ring, if it is ready to blow."""
    canvas, x = Canvas(_SIDE, _SIDE), _X + lean
    hole = canvas.ellipse(x, _RING, 8)
    stem = canvas.limb([(x, _RING + 11, 1.2), (_X, _FLOOR - 6, 1.2)])
    stem |= canvas.ellipse(_X + lean // 2, _RING + 14, 2.4, 1.4) | canvas.rect(x, _RING - 17, 1, 7)
    canvas.bevel(stem, BRASS[1], BRASS[2], BRASS[0])
    ring = canvas.form(canvas.ellipse(x, _RING, 11) & ~hole, BRASS, (0, 0.4, 0.8), puff=12)
    for rib in range(12):  # as on a toy's, to hold the soap
        canvas[
            ring & Axis(canvas, (x, _RING), 30 * rib + 15).bar(9.6, 12, 0.5) & (canvas.y > _RING)
        ] = BRASS[0]
    canvas.outline(INK[0], MUD[1])
    if film is not None:
        slant = canvas.x - x + canvas.y - _RING + 1.5 * np.sin(canvas.y * 0.5 + film * math.tau)
        for offset, width, colour in ((-6, 1.2, WHITE), (-3, 0.6, PINK[3]), (6, 1, PINK[2])):
            canvas[shrink(hole) & (abs(slant - offset - swing(film)) < width)] = colour
    if wet:
        swell = 0.5 * swing(film or 0)
        heap = ((-8, 2.6 + swell), (-3, 3.8), (3, 3 - swell), (8, 2.4))
        lather(canvas, [(_X + dx, _FLOOR - 8, radius) for dx, radius in heap], PEARL[0])
    canvas.put(grid(_DISH).outlined(), _X - 13, _FLOOR - 8)
    return canvas


def _stuck() -> Canvas:
    canvas = _wand(wet=False).recoloured(TO_SOOT)
    flourishes.padlock(canvas, _X, _RING)
    return canvas


def _freed(frame: int) -> Canvas:
    canvas = _wand() if frame >= flourishes.BURST_FRAME else _wand(wet=False).recoloured(TO_SOOT)
    flourishes.breaking_padlock(canvas, _X, _RING, frame)
    return canvas


def _vane(degrees: float) -> Canvas:
    canvas = Canvas(25, 25)
    axis = Axis(canvas, (12, 12), degrees)
    along, across = axis.along, abs(axis.across)
    canvas[axis.bar(-7, 4, 0.6)] = BRASS[2]
    canvas[(along >= 3) & (across <= (9 - along) * 0.62)] = WHITE
    canvas[(across < 2.6) & (abs(along + 5 + across * 0.8) < 1.7)] = PINK[2]
    canvas[canvas.ellipse(12, 12, 0.8)] = BRASS[3]
    return canvas.outline(INK[0])


def _waft(rx: float, ry: float, phase: float = 0, sunk: int = 0, ripple: float = 0.06) -> Canvas:
    """It is never quite round, and the suds of its dish cling beneath it."""
    canvas, x, y = Canvas(_SIDE, _SIDE), _MIDDLE, _MIDDLE + sunk
    dx, dy = (canvas.x - x) / rx, (canvas.y - y) / ry
    angle, turn = np.arctan2(dy, dx), phase * math.tau
    edge = 1 + ripple * (np.sin(3 * angle + turn) * 0.7 + np.cos(2 * angle) * math.sin(turn))
    disc = np.hypot(dx, dy) <= edge
    film = _FILM[((angle + 2.7 + 0.4 * math.sin(turn)) / math.tau % 1 * len(_FILM)).astype(int)]
    canvas[grow(disc)] = INK[1]
    canvas[disc] = film
    canvas[shrink(disc, 2)] = PINK[0]
    canvas[shrink(disc, 3) | (shrink(disc, 2) & (dx + dy > 0))] = CLEAR
    sheen = (abs(np.hypot(dx, dy) - 0.72 * edge) < 0.04) & (
        abs(angle - 0.9 - swing(phase) / 3) < 0.6
    )
    canvas[sheen] = WIND[1]
    glint = [(-0.62, -0.22, 0.5), (-0.5, -0.48, 1.3), (-0.24, -0.64, 0.5)]
    canvas[canvas.limb([(x + a * rx, y + b * ry, size) for a, b, size in glint])] = WHITE
    beard = []
    for degrees, radius in ((122, 2.2), (106, 3.6), (90, 2.6), (76, 1.6)) if rx > 14 else ():
        across, down = toward((0, 0), degrees + 7 * swing(phase), 1)
        beard.append((x + across * rx, y + down * ry, radius))
    lather(canvas, beard, PINK[0])
    return canvas


def _frail(rx: float, ry: float, age: float) -> Canvas:
    """In its last second it shivers, and ever wider gaps open in its film."""
    canvas = _waft(rx, ry, age * 6, ripple=0.07 + 0.06 * age)
    around = np.arctan2(canvas.y - _MIDDLE, canvas.x - _MIDDLE) / math.tau
    canvas[canvas.holds(*_FILM)] = WHITE
    canvas[(around * 12 + age * 2) % 1 < 0.22 + 0.36 * age] = CLEAR
    return canvas


def _bursting(age: float) -> Canvas:
    canvas, middle = Canvas(_SIDE, _SIDE), (_MIDDLE, _MIDDLE)
    for spoke in range(10 if age < 0.5 else 0):
        start = 15 + 22 * age
        canvas[Axis(canvas, middle, 36 * spoke).bar(start, start + 7 - 9 * age, 0.7)] = WHITE
    drops = Burst(12, 28, 1.9, sink=5, seed=6)
    fling(canvas, drops, middle, 0.3 + 0.6 * age, (PINK[2], PINK[3], WHITE))
    return canvas
