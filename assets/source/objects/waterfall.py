"""The cistern's great fall, as mud and as clean water, in one shape."""

import math
import random

from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import foam, waterfall
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.motion import phases
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import (
    CLEAR,
    DEEP,
    DUSK,
    INK,
    MUD,
    PEARL,
    STONE,
    WATER,
    WHITE,
    WIND,
    Ramp,
)

_SIZE = (128, 180)
_MIDDLE, _LIP, _LEDGE, _FOOT = 64, 4, 88, 180
_FRAMES = 12


def build() -> None:
    clips = {}
    for name, flow, stone in (
        ("mud", (*MUD[1:], DUSK[1]), (*DEEP[1:], WIND[0])),
        ("clean", (*WATER, WHITE), (*STONE[1:3], *PEARL[:2])),
    ):
        ledge = _ledge(stone)
        clips[name] = Clip([_fall(ledge, flow, phase) for phase in phases(_FRAMES)], 3)
    save_sheet("sprites/waterfall", clips, (_MIDDLE, _FOOT))


def _ledge(stone: Ramp) -> Canvas:
    canvas = Canvas(*_SIZE)
    bowl = canvas.ellipse(_MIDDLE, _LEDGE + 2, 43, 17) & (canvas.y > _LEDGE + 2)
    canvas.form(bowl, stone)
    canvas.bevel(canvas.rect(_MIDDLE - 46, _LEDGE, 93, 5), stone[2], stone[3], stone[0])
    return canvas.outline(INK[0])


def _fall(ledge: Canvas, ramp: Ramp, phase: float) -> Canvas:
    canvas = Canvas(*_SIZE)
    waterfall(canvas, _MIDDLE, _LIP, _LEDGE + 2, 20, ramp, phase, seed=2)
    canvas.put(ledge)
    canvas[canvas.ellipse(_MIDDLE, _LEDGE - 1, 42, 2)] = ramp[2]
    waterfall(canvas, _MIDDLE, _LEDGE - 4, _FOOT, 24, ramp, phase, seed=7)
    for offset, length, lead in ((-41, 12, 0), (-34, 24, 0.4), (36, 16, 0.7), (42, 7, 0.2)):
        _trickle(canvas, _MIDDLE + offset, length, ramp, (phase + lead) % 1)
    _froth(canvas, _LEDGE - 5, 30, ramp, phase)
    _spray(canvas, _LEDGE - 8, 24, 10, ramp, phase)
    _froth(canvas, _FOOT - 15, 36, ramp, phase)
    _froth(canvas, _FOOT - 7, 47, ramp, phase + 0.5)
    _spray(canvas, _FOOT - 14, 32, 22, ramp, phase)
    canvas[canvas.y < _LIP] = CLEAR
    return canvas


def _trickle(canvas: Canvas, x: int, length: int, ramp: Ramp, phase: float) -> None:
    """A run over the ledge's rim, which stretches and lets a drop go."""
    tip = _LEDGE + length * (0.7 + 0.3 * phase)
    run = canvas.limb([(x, _LEDGE, 2.4), (x, (_LEDGE + tip) / 2, 0.8), (x, tip, 0.8 + phase)])
    for age in (phase, phase + 1):
        y = _LEDGE + length + 14 * age + 15 * age**2
        run |= canvas.limb([(x, y - 2 - age * 3, 0.3), (x, y, 1.4)])
    canvas[run] = ramp[2]
    canvas[run & ~shift(run, 1, 0)] = ramp[3]


def _froth(canvas: Canvas, y: int, half_width: int, ramp: Ramp, phase: float) -> None:
    """A bank of billows, each turning on its own small circle."""
    rng = random.Random(y)
    bank = canvas.nothing()
    for offset in range(-half_width, half_width + 1, 4):
        turn = (phase + rng.random()) * math.tau
        sag = (offset / half_width) ** 2 * 5
        x = _MIDDLE + offset + math.copysign(1.5, offset) * math.cos(turn)
        size = rng.uniform(2.5, 4.5) + math.sin(turn) * 0.8 - sag / 5
        bank |= canvas.ellipse(x, y - rng.uniform(0, 4) + sag - 2 * math.sin(turn), size)
        bank |= canvas.ellipse(_MIDDLE + offset, y + 4.5 + 1.5 * math.cos(turn), 4)
    bank = shrink(grow(bank))
    canvas[grow(bank) & ~bank & canvas.painted] = ramp[1]
    canvas[bank] = ramp[2]
    canvas[bank & ~shift(bank, 1, 8)] = ramp[3]
    canvas[bank & ~shift(bank, 1, 3)] = ramp[4]


def _spray(canvas: Canvas, y: int, half_width: int, drops: int, ramp: Ramp, phase: float) -> None:
    rng = random.Random(y)
    for drop in range(drops):
        age = (phase + rng.random()) % 1
        reach = half_width * rng.uniform(0.5, 1) + age * rng.uniform(12, 26)
        height = rng.uniform(8, half_width) * 4 * age * (1 - age * 0.9)
        x = _MIDDLE + reach * (-1) ** drop
        radius = rng.uniform(1.2, 2.8) * (1 - age * 0.7)
        foam(canvas, [(round(x), round(y - height), radius)], ramp[2:])
