"""The ice palace from close by, and the curtains of light along the road to it."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import grow, shift, shrink, wave
from assets.source.kit.palette import CLEAR
from assets.source.kit.props import Prop
from assets.source.settings.boilerworks.brushes import block, drum
from assets.source.settings.harbour.glacier import depths
from assets.source.settings.harbour.landmarks import spire
from assets.source.settings.harbour.moods import TWINS, Port, tones

_GREEN, _ROSE = 0, 1


def _light(mood: Port, hue: int) -> list[int]:
    return list(tones("uvxEF SOOPQ" if mood.clean else "tuuvx KSSTU")[hue])


def ribbon(mood: Port, phase: float, hue: int) -> Canvas:
    """A curtain whose hem is a frost one row high. Its fringe sinks at each end, to overlap."""
    canvas = Canvas(96, 80)
    x, turn, up = canvas.x // 2 * 2, phase * math.tau, canvas.height - canvas.y
    ends = np.minimum(x + 2, canvas.width - x)
    folds = np.sin(x / 48 * math.tau + turn) + 0.5 * np.sin(x / 16 * math.tau - turn)
    rays = folds * 0.13 + wave(x, 3 + hue, (4.7, 0.09), (11, 0.05))
    height = up / (1 + rays * (ends / 16).clip(0, 1))
    tone = np.digitize(height, (7, 19, 30, 42, 56))
    colours = (*_light(mood, hue)[:1:-1], *_light(mood, 1 - hue)[1::-1], CLEAR)
    shown = (up < 14 + ends * 2.6) & ((tone < 3) | (canvas.x % 4 < 6 - tone))
    canvas[shown] = np.array(colours)[tone]
    return canvas


def chandelier(mood: Port) -> Canvas:
    canvas, ramp = Canvas(56, 64), depths(mood)
    canvas[canvas.rect(28, 0, 1, 44) & (canvas.y % 4 < 3)] = mood.metal[2]
    for reach, y in ((23, 42), (12, 30)):
        for x in (28 - reach, 28 + reach):
            arm = canvas.line([(28, y + 2), ((x + 28) / 2, y + 8), (x, y)], smooth=True)
            canvas[arm | shift(arm, 0, 1) | canvas.rect(x - 2, y, 5, 1)] = mood.metal[2]
            canvas[canvas.rect(x - 1, y - 6, 3, 6)] = ramp[5]
            canvas[canvas.ellipse(x, y + 10, 1.2, 2)] = ramp[5]
            if mood.clean:
                canvas[canvas.ellipse(x, y - 10, 2, 3.5)] = mood.glow[3]
                canvas[canvas.ellipse(x, y - 9, 1, 2)] = mood.glow[4]
    canvas.bevel(canvas.ellipse(28, 50, 4, 7), ramp[5], ramp[6], ramp[4])
    return canvas


def turret(mood: Port, hue: int) -> Canvas:
    canvas = Canvas(48, 176)
    spire(canvas, 24, 5, 16, mood, hue)
    if mood.clean:
        sparkle(canvas, 24, 5, 3)
    return canvas


def lancet(mood: Port) -> Canvas:
    """A window full of the northern lights."""
    canvas, ramp = Canvas(48, 112), depths(mood)
    block(canvas, canvas.arch(24, 2, 21, 111, 22), ramp[:5])
    opening = canvas.arch(24, 9, 16, 105, 17)
    canvas[grow(opening)] = ramp[0]
    height = (canvas.y + wave(canvas.x // 2 * 2, 2, (44, 9), (7, 4))) / 11
    colours = (*_light(mood, _ROSE)[:4], *_light(mood, _GREEN)[1:], ramp[1], ramp[1])
    canvas[opening] = np.array(colours)[height.astype(int).clip(0, 9)]
    leads = ((canvas.x - 24) * 2 + canvas.y) % 32 < 2
    canvas[opening & (leads | (((24 - canvas.x) * 2 + canvas.y) % 32 < 2))] = ramp[1]
    return canvas


def pillar(mood: Port) -> Canvas:
    """It stacks."""
    canvas, ramp = Canvas(24, 64), depths(mood)
    shaft = drum(canvas, (3, -1, 18, 66), ramp[:5], matt=True)
    canvas[shrink(shaft) & ((canvas.y + canvas.x) % 16 == 0)] = ramp[1]
    return canvas


def vault(mood: Port) -> Canvas:
    """It spans two pillars that are 12 cells apart."""
    canvas, ramp = Canvas(192, 64), depths(mood)
    void = canvas.ellipse(95.5, 66, 86, 58)
    canvas[~void] = ramp[2]
    canvas[~void & ((abs(canvas.x - 95.5) + canvas.y) % 12 < 1)] = ramp[1]
    rib = grow(void, 6) & ~void
    canvas[grow(rib) & ~void] = ramp[0]
    canvas[rib] = ramp[3]
    canvas[rib & ~shift(rib, 0, 2, True)] = ramp[4]
    return canvas


def props() -> dict[str, Prop]:
    return TWINS.stills(lancet, pillar, vault, chandelier) | {
        "green_turret": TWINS.still(turret, _GREEN),
        "rose_turret": TWINS.still(turret, _ROSE),
        "green_ribbon": TWINS.stalled(lambda mood, phase: ribbon(mood, phase, _GREEN), 4, 170),
        "rose_ribbon": TWINS.stalled(lambda mood, phase: ribbon(mood, phase, _ROSE), 4, 170),
    }
