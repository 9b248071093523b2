"""A paddle wheel on its bracket, and the dial on its hub that shows how far it is wound."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow
from assets.source.kit.motion import Burst, fling, looped, phases, swing
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    FIRE,
    INK,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
)
from assets.source.objects import flourishes

_SIDE, _HUB = 81, 40
_FEET = (_HUB, _HUB + 21)
_BUCKETS, _DIAL_STEPS = 8, 16
_RIM, _INNER_RIM, _DIAL = 21.4, 13.4, 5.4
_RED = (FIRE[0], PINK[2], PINK[0])  # as a bevel takes them


def build() -> None:
    turning = [_wheel(phase, wet=True) for phase in phases(10)]
    still = _wheel(0)
    clips = {
        "idle": Clip([still, *map(_glinting, range(8))], (70, *[3] * 8)),
        "spin": Clip([_flinging(frame, each) for frame, each in enumerate(turning)], 1),
        "held": Clip([_wheel(turn, wet=True) for turn in (-0.1, -0.05, 0.03, 0)], (3, 2, 2, 13)),
        "unwind": Clip([_wheel(-phase) for phase in phases(10)], 2),
        "stuck": Clip(looped(_stuck, 8), 9),
        "freed": Clip([*map(_freed, range(flourishes.UNLOCK_FRAMES))], 2, loop=False),
        "leg": Clip([grid("kUTTSk " * 15 + "kcbbak")], anchor=(3, 0)),
        "dial": Clip([_dial(step / _DIAL_STEPS) for step in range(_DIAL_STEPS + 1)], 1, loop=False),
    }
    save_sheet("sprites/wheel", clips, _FEET)


def _bracket() -> Canvas:
    canvas = Canvas(_SIDE, _SIDE)
    x, y = _FEET
    for way in (-1, 1):
        leg = canvas.limb([(x, _HUB, 2), (x + 17 * way, y - 3, 2)])
        canvas.bevel(leg, STONE[1], STONE[2], STONE[0])
    canvas.bevel(canvas.rect(x - 21, y - 3, 43, 3), STONE[1], STONE[2], STONE[0])
    for bolt in (-19, 18):
        canvas[canvas.rect(x + bolt, y - 2, 2, 1)] = BRASS[2]
    return canvas.outline(INK[0])


def _wheel(turn: float, wet: bool = False) -> Canvas:
    """`turn` is in quarters of a circle, clockwise, after each of which it looks the same."""
    wheel = Canvas(_SIDE, _SIDE)
    dx, dy = wheel.x - _HUB, wheel.y - _HUB
    radius, quarters = np.hypot(dx, dy), np.arctan2(dy, dx) / (np.pi / 2) - turn
    off_spoke = abs(quarters % 1 - 0.5) * np.pi / 2 * radius
    wheel.bevel((off_spoke < 1.5) & (radius < _INNER_RIM), *_RED)
    # How far round a pixel is from the paddle behind it. They stay within the rim, or it is a saw.
    bucket = (quarters * _BUCKETS / 4 + (radius - _INNER_RIM) * 0.04) % 1
    trough = (radius > _INNER_RIM) & (radius < _RIM - 1)
    blade = np.array((BRASS[3], BRASS[2], BRASS[1], BRASS[0], INK[1]))
    wheel[trough] = blade[np.digitize(bucket, (0.12, 0.36, 0.56, 0.74))]
    wheel.remap(trough & (dx + dy > 14) & wheel.holds(BRASS[3]), DARKER)
    if wet:
        wheel[trough & (bucket > 0.4)] = WATER[2]
        wheel[trough & (bucket > 0.7)] = WATER[1]
        wheel[trough & (bucket > 0.88)] = WATER[0]
    for outer, width in ((_RIM, 3.2), (_INNER_RIM, 2)):
        rim = (radius <= outer) & (radius > outer - width)
        wheel[rim] = _RED[0]
        wheel[rim & (radius > outer - 1.1) & (dx + dy < -outer * 0.8)] = _RED[1]
        wheel[rim & (radius > outer - 1.3) & (dx + dy > outer / 2)] = _RED[2]
    canvas = _bracket()
    canvas.put(wheel.outline(INK[0]))
    canvas.put(_dial(0))
    return canvas


def _dial(share: float) -> Canvas:
    """Water fills it clockwise from the top."""
    canvas = Canvas(_SIDE, _SIDE)
    face = canvas.ellipse(_HUB, _HUB, _DIAL - 0.3)
    canvas.bevel(canvas.ellipse(_HUB, _HUB, _DIAL + 0.9), PEARL[1], WHITE, PEARL[0])
    canvas[face] = INK[1]
    around = np.arctan2(canvas.x - _HUB, _HUB - canvas.y) / (2 * np.pi) % 1
    filled = face & (around < share)
    canvas[filled] = WATER[3] if share == 1 else WATER[2]
    canvas[filled & grow(face & ~filled) & (around > share / 2)] = WHITE
    if not share:  # An empty one shows what it wants.
        drop = canvas.limb([(_HUB, _HUB - 3, 0.4), (_HUB, _HUB + 1, 2.1)])
        canvas.bevel(drop, WATER[2], WATER[3], WATER[1])
    return canvas.outline(INK[0])


def _glinting(frame: int) -> Canvas:
    canvas = _wheel(0)
    metal = canvas.copy()
    metal[~canvas.holds(*BRASS, *WATER, *_RED)] = CLEAR
    flourishes.shine(canvas, metal, 36 + frame * 7)
    flourishes.twinkle(canvas, [(_HUB - 12, _HUB - 14)], frame / 16)
    return canvas


def _flinging(frame: int, canvas: Canvas) -> Canvas:
    """Streaks of water leave the rim."""
    dx, dy = canvas.x - _HUB, canvas.y - _HUB
    along = (np.arctan2(dy, dx) / (np.pi / 2) - frame / 10) % 1
    streak = (along < 0.5) & (abs(np.hypot(dx, dy) - 28 + along * 7) < 1.1 - along) & (dy < 15)
    canvas[streak] = WATER[2]
    canvas[streak & (along > 0.1) & (along < 0.3)] = WATER[3]
    canvas[streak & (along <= 0.1)] = WHITE
    return canvas


def _stuck(phase: float) -> Canvas:
    """It strains against the mud once a loop."""
    canvas, mud = _wheel(0.04 * (phase in (0, 0.25))), Canvas(_SIDE, _SIDE)
    clot = mud.ellipse(_HUB, _HUB + 17, 20, 4) | mud.ellipse(_HUB - 9, _HUB + 9, 9, 7)
    clot |= mud.ellipse(_HUB, _HUB, 9) | mud.ellipse(_HUB + 6, _HUB - 19, 9, 3.4)
    for dx, top, length in ((2, -16, 5), (12, -15, 9), (-14, 16, 7), (3, 17, 9), (13, 16, 6)):
        x, y, end = _HUB + dx, _HUB + top, _HUB + top + length + 1.5 * swing(phase + dx / 9)
        clot |= mud.limb([(x, y, 2), (x, end - 2, 0.6), (x, end, 1.2)])
    mud.form(clot, MUD[:3], (0.1, 0.8), puff=40)
    canvas.put(mud.outline(INK[0]))
    flourishes.padlock(canvas, _HUB, _HUB)
    return canvas


def _freed(frame: int) -> Canvas:
    canvas, clods = _wheel(1 - (1 - frame / 11) ** 2), Canvas(_SIDE, _SIDE)
    fling(clods, Burst(9, 34, 3.4, sink=9, seed=4), (_HUB, _HUB), (frame + 1) / 10, MUD[:3])
    canvas.put(clods.outline(INK[0]))
    flourishes.breaking_padlock(canvas, _HUB, _HUB, frame)
    return canvas
