"""Strips of clean water's surface and of scum, and what lives in a pool. Every strip tiles."""

import math
import random

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift, wave
from assets.source.kit.motion import Axis, ages, looped, swing
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import (
    BRASS,
    FIRE,
    INK,
    LEAF,
    MUD,
    PINK,
    WATER,
    WHITE,
    Ramp,
)

_WIDTH = 128
_CRUST = 28  # how deep the strip at the top of scum is


def _surface(phase: float) -> Canvas:
    """A bright skin, and under it the net of light that ripples cast."""
    canvas, drift = Canvas(_WIDTH, 14), phase * 32
    near = wave(canvas.x + drift, 1, (32, 1)) + wave(canvas.x - 2 * drift, 2, (64, 0.8))
    far = wave(canvas.x - drift, 3, (32, 1), (16, 0.4)) + wave(canvas.x, 4, (128, 0.7))
    canvas[canvas.y < 4 + near * 0.8] = WATER[2]
    canvas[(canvas.y == 7) & (far > 0.5) | (canvas.y == 11) & (near + far < -1.5)] = WATER[2]
    canvas[(canvas.y == 0) | (canvas.y == 1) & (near > -0.5)] = WATER[3]
    canvas[(canvas.y == 0) & (near > 0.1) | (canvas.y == 1) & (near > 1.2)] = WHITE
    edged = Canvas(_WIDTH, canvas.height + 1)
    edged[edged.y == 0] = WATER[1]  # Or it would be lost against a pale sky.
    edged.put(canvas, 0, 1)
    return edged


def _crust(phase: float) -> Canvas:
    """The orange rim of danger, over a froth that seethes. Nothing in it may pass for turf."""
    canvas, rng = Canvas(_WIDTH, _CRUST), random.Random(2)
    sag = wave(canvas.x + phase * 64, 5, (64, 1.6)) + wave(canvas.x - phase * 32, 6, (32, 1.1))
    canvas[(canvas.y < 20 + sag) | (abs(canvas.y - 23 - sag) < 0.6) & (sag > -0.4)] = LEAF[2]
    canvas[canvas.y < 11 + sag] = LEAF[3]
    for x in range(0, _WIDTH, 8):
        cell, lead = Canvas(15, 15), rng.random()
        _gas(cell, 7, 7, rng.uniform(1.6, 3.4) + 0.7 * swing(phase + lead), LEAF[1:])
        canvas.put(cell, x + rng.randrange(3) - 7, rng.randrange(2, 11), wrap=True)
    ooze = wave(canvas.x, 7, (128 / 9, 1.3), (128 / 5, 1.3)) + sag * 0.4
    rim = canvas.y < 4 + ooze.clip(0)
    canvas[shift(rim, 0, 1)] = FIRE[0]
    canvas[rim] = FIRE[1]
    canvas[(canvas.y == 1) & (sag < 0) | (canvas.y == 2) & (sag < -1.6)] = BRASS[2]
    canvas[canvas.y == 0] = MUD[0]
    return canvas


def _gas(canvas: Canvas, x: float, y: float, radius: float, ramp: Ramp) -> None:
    disc = canvas.ellipse(round(x), round(y), max(radius, 0.4))
    canvas[disc] = ramp[1]
    canvas[disc & ~shift(disc, -1, -1)] = ramp[0]
    canvas[disc & ~shift(disc, 1, 1)] = ramp[2]
    if radius > 2:
        canvas.dot(round(x) - 1, round(y) - 1, BRASS[3])


def _murk(phase: float) -> Canvas:
    """Pea soup: slow coils, and gas on its way up."""
    canvas, rng = Canvas(_WIDTH, _WIDTH, LEAF[1]), random.Random(3)
    x = canvas.x + wave(canvas.y, 8, (64, 16), (128 / 7, 7)) + 3 * swing(phase)
    y = canvas.y + wave(x, 9, (128, 5), (64, 3)) + wave(canvas.x - phase * 32, 3, (32, 0.8))
    coils = wave(x, 10, (128, 0.8)) + wave(y, 11, (128 / 5, 1), (128 / 3, 0.5))
    canvas[(coils < -0.75) & (canvas.y % 2 == 0) | (coils < -1.2)] = LEAF[0]
    canvas[(coils > 1.5) & (canvas.y % 2 == 0)] = LEAF[2]
    for column in range(8, _WIDTH - 4, 11):
        age, row = (phase + rng.random()) % 1, rng.randrange(24, _WIDTH - 4)
        _gas(canvas, column + swing(age), row - age * 16, 3 * swing(age / 2), LEAF[:3])
    return canvas


def _blister(age: float) -> Canvas:
    canvas = Canvas(25, 22)
    if age < 0.7:
        radius = 1.5 + age * 7
        dome = canvas.ellipse(12, 19, radius, radius * 1.1) & (canvas.y < 20)
        canvas[grow(dome) & (canvas.y < 16)] = MUD[0]
        canvas.form(dome, LEAF[1:], puff=20)
        canvas[dome & grow(~dome) & (canvas.y < 19)] = FIRE[1]
        canvas[canvas.rect(12 - radius * 0.4, 20 - radius * 0.7, 2, 1)] = BRASS[3]
    elif age < 1:
        flown = (age - 0.62) / 0.38
        for dx, height in ((-1, 8), (0.1, 13), (1, 10)):
            y = 14 - height * math.sin(flown * 2.6)
            canvas.put(grid("DR RC" if flown < 0.7 else "R"), 12 + dx * (3 + flown * 6), y)
    return canvas


def _fall(phase: float, ramp: Ramp) -> Canvas:
    """A curtain that hangs to the right of a pool's open side."""
    canvas = Canvas(9, 32)
    flow = canvas.y - phase * 32
    body = canvas.x < 6.5 + wave(flow, 1, (32, 0.8), (16, 0.6))
    canvas[body] = ramp[1]
    canvas[canvas.x < 2] = ramp[0]
    canvas[body & ((flow + canvas.x // 2 * 13) % 32 < 9) & (canvas.x > 0)] = ramp[2]
    canvas[body & ~shift(body, -1, 0)] = ramp[2]
    canvas[body & ((flow + canvas.x * 11) % 32 < 4) & (canvas.x % 3 == 0)] = ramp[3]
    return canvas


def _lip(phase: float, ramp: Ramp) -> Canvas:
    canvas = _fall(phase, ramp).cropped(0, 24, 9, 8)
    round_ = canvas.ellipse(-1, 8, 8.4, 8)
    lip = Canvas(9, 8)
    lip[round_] = canvas.pixels
    lip[round_ & ~(shift(round_, -1, 0) & shift(round_, 0, 1))] = ramp[3]
    return lip


def _lily(age: float) -> Canvas:
    """A bud comes up and opens. It is too small to be taken for a pad."""
    canvas, (x, y) = Canvas(25, 18), (12, 14)
    size, spread = min(0.35 + age * 1.6, 1), max(age - 0.3, 0) / 0.7
    flower = Canvas(canvas.width, canvas.height)
    for lean, length, tone in ((78, 8, 1), (48, 9, 2), (20, 9, 3)):
        for side in (1, -1):
            axis = Axis(flower, (x, y), side * lean * (0.15 + 0.85 * spread) - 90)
            along = (axis.along / (length * size)).clip(0, 1)
            petal = abs(axis.across) < 2.1 * np.sin(along * math.pi) ** 0.8 - 0.1
            flower[grow(petal) & flower.painted] = PINK[tone - 1]
            flower[petal] = PINK[tone]
            flower[petal & (along > 0.7)] = PINK[3] if tone < 3 else WHITE
    if spread > 0.6:
        flower[flower.ellipse(x, y - 4, 1, 1.4)] = BRASS[2]
    canvas[canvas.ellipse(x, y + 1, 8 * size, 0.8)] = LEAF[1]
    canvas[canvas.rect(x - 6 * size, y, 9 * size, 1)] = LEAF[2]
    canvas.put(flower.outline(PINK[0]))
    return canvas


def _leap(age: float) -> Canvas:
    """A golden carp's arc, of which only what is over the water shows."""
    canvas = Canvas(72, 52)

    def on_arc(behind: float) -> tuple[float, float]:
        along = age * 1.25 - behind
        return 12 + 48 * along, 50 - 160 * along * (1 - along)

    (x, y), (tail_x, tail_y) = on_arc(0.05), on_arc(0)
    heading = math.degrees(math.atan2(tail_y - y, tail_x - x))
    axis, fish = Axis(canvas, (x, y), heading), Canvas(canvas.width, canvas.height)
    across = axis.across - axis.along**2 / 40
    body = (axis.along / 6.5) ** 2 + (across / 3.2) ** 2 < 1
    fish[(axis.along < -5) & (axis.along > -11) & (abs(across) < -axis.along - 5.5)] = PINK[2]
    fish[body] = BRASS[2]
    fish[body & (across < -1)] = BRASS[1]
    fish[body & (across > 1)] = WHITE
    fish[(abs(axis.along - 3.6) < 0.7) & (abs(across + 0.4) < 0.7)] = INK[0]
    canvas.put(fish.outline(MUD[1]).cropped(0, 0, canvas.width, 50))
    return canvas


def build() -> None:
    clean, foul = (*WATER[1:], WHITE), LEAF
    clips = {
        "surface": Clip(looped(_surface, 12), 6, anchor=(0, 1)),
        "foul_surface": Clip(looped(_crust, 8), 12, anchor=(0, 1)),
        "murk": Clip(looped(_murk, 8), 12),
        "blister": Clip([_blister(age) for age in ages(14)], [7] * 13 + [70], anchor=(12, 17)),
        "lily": Clip([_lily(age) for age in ages(9)], 5, loop=False, anchor=(12, 15)),
        "leap": Clip([_leap(age) for age in ages(20)], 2, loop=False, anchor=(12, 50)),
    }
    for prefix, ramp, ticks in (("", clean, 1), ("foul_", foul, 3)):
        clips[f"{prefix}fall"] = Clip([_fall(step / 8, ramp) for step in range(8)], ticks)
        clips[f"{prefix}lip"] = Clip([_lip(step / 8, ramp) for step in range(8)], ticks)
    save_sheet("sprites/pool", clips)
