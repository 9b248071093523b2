"""The river, and what falls into it."""

import math
import random

import numpy as np

from assets.source.kit import land
from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, grow, shift, shrink, spline, wave
from assets.source.kit.palette import LEAF, MUD
from assets.source.kit.paths import Place, path
from assets.source.river.stretch import Stretch

JOIN = "214,13"  # the river's y and radius where one stretch meets the next
_DRIFT = 14  # pixels that a ripple travels in a loop


def flood(stretch: Stretch, water: Mask, bank: int = MUD[2]) -> None:
    """Sink water into the ground: a bank shows on its far side, and it pales in the shallows."""
    ground, ramp = stretch.ground, stretch.water
    ground[grow(water) & ground.holds(*LEAF)] = LEAF[1]
    ground[shift(water, 0, -3) & ground.holds(*LEAF)] = LEAF[1]
    ground[shift(water, 0, -2)] = bank
    surface = Canvas(ground.width, ground.height)
    surface[water] = ramp[2]
    ragged = wave(ground.y + ground.x / 5, 1, (7, 1)) > 0
    surface[np.where(ragged, shrink(water, 3), shrink(water, 4))] = ramp[1]
    surface[water & ~shift(water, 0, 2, fill=True)] = ramp[0]
    shore = water & ~shift(water, 0, -1, fill=True)
    stretch.wet |= water
    stretch.taken |= grow(water, 4) | shift(water, 0, 10)

    def lap(canvas: Canvas, phase: float) -> None:
        canvas.put(surface)
        canvas[shore & (np.sin(canvas.x / 4 - phase * math.tau) > -0.3)] = ramp[3]

    stretch.flowing.append(lap)


def current(stretch: Stretch, course: str) -> None:
    """Ripples that swell and fade as they run down a course of x,y,radius points."""
    spine = np.array(spline(path(course), closed=False, steps=40))
    along = np.concatenate([[0], np.hypot(*np.diff(spine[:, :2], axis=0).T).cumsum()])
    flow = np.gradient(spine[:, :2], axis=0)
    aside = flow[:, ::-1] * (1, -1) / np.hypot(*flow.T)[:, None] * spine[:, 2:]

    def run(canvas: Canvas, phase: float) -> None:
        rng, open_water = random.Random(len(spine)), shrink(stretch.wet, 2)
        for _ in range(int(along[-1] * spine[:, 2].mean() / 38)):
            age = (phase + rng.random()) % 1
            start, lane = rng.uniform(0, along[-1] - _DRIFT), rng.uniform(-0.9, 0.9)
            index = min(int(np.searchsorted(along, start + age * _DRIFT)), len(spine) - 1)
            x, y = spine[index, :2] + aside[index] * lane
            reach = rng.uniform(2, 4.5) * math.sin(age * math.pi)
            tone = rng.choice((2, 2, 2, 3, 3, 4))
            reach /= 1 + tone // 4
            canvas[canvas.rect(x - reach, y, 2 * reach, 1) & open_water] = stretch.water[tone]

    stretch.flowing.append(run)


def fall(stretch: Stretch, x: int, top: int, foot: int, radius: float) -> None:
    """It is drawn in front of what stands about it."""

    def pour(canvas: Canvas, phase: float) -> None:
        ramp = stretch.water
        sheet = (abs(canvas.x - x) <= radius + (canvas.y - top) / 18) & (canvas.y >= top)
        sheet &= canvas.y < foot
        rope = (canvas.y / 30 - phase + canvas.x * 0.382) % 1
        canvas[sheet] = np.array(ramp)[np.array((2, 2, 3, 3, 4))[(rope * 5).astype(int)]]
        canvas[sheet & ~shift(sheet, -1, 0)] = ramp[1]
        canvas[sheet & (canvas.y == top + 1)] = ramp[3]
        land.froth(canvas, Place(x, foot), int(radius) + 4, ramp[2:], phase)

    stretch.flying.append(pour)
