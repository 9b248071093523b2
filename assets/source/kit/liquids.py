"""Suds, sparkles, drips and falling water."""

import math
import random

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, Points, grow, wave
from assets.source.kit.palette import BRASS, DARKER, MUD, PEARL, PINK, WATER, WHITE, Ramp


def bubble(radius: int) -> Canvas:
    """A soap bubble with a clear middle: filled, it reads as a gem."""
    canvas = Canvas(2 * radius + 3, 2 * radius + 3)
    centre = radius + 1
    disc = canvas.ellipse(centre, centre, radius)
    rim, diagonal = disc & grow(~disc), canvas.x + canvas.y - 2 * centre
    canvas[rim] = WATER[3]
    canvas[rim & (diagonal > radius * 0.5)] = PINK[3]
    canvas[rim & (diagonal < -radius * 0.7)] = WHITE
    glint = centre - radius // 2
    if radius > 2:
        canvas.dot(glint, glint, WHITE)
    if radius > 4:
        canvas[canvas.rect(glint, glint - 1, 2, 1)] = WHITE
        canvas.dot(centre + radius // 2, centre + radius // 2, WATER[2])
    return canvas


def foam(canvas: Canvas, balls: Points, ramp: Ramp = PEARL) -> None:
    """Lather from (x, y, radius) balls, in three tones."""
    for x, y, radius in balls:
        canvas[canvas.ellipse(x, y, radius)] = ramp[0]
        canvas[canvas.ellipse(x - 0.5, y - 0.8, radius * 0.85)] = ramp[1]
        canvas[canvas.ellipse(x - radius * 0.25, y - radius * 0.35, radius * 0.58)] = ramp[2]


def sparkle(canvas: Canvas, x: int, y: int, reach: int = 3, colour: int = BRASS[3]) -> None:
    length = 2 * reach + 1
    canvas[canvas.rect(x - reach, y, length, 1) | canvas.rect(x, y - reach, 1, length)] = colour
    if reach > 3:
        canvas[canvas.rect(x - 1, y - 1, 3, 3)] = colour
    canvas[canvas.ellipse(x, y, 1 if reach > 2 else 0.4)] = WHITE


def drip(
    canvas: Canvas, x: float, y: float, length: float, ramp: Ramp = MUD[1:4], radius: float = 1.6
) -> None:
    """A run of mud that narrows and ends in a bead."""
    run = [(x, y, radius + 0.6), (x, y + length * 0.6, radius * 0.5), (x, y + length, radius)]
    canvas.form(canvas.limb(run), ramp, puff=10)


def waterfall(
    canvas: Canvas,
    x: float,
    top: int,
    bottom: int,
    half_width: float,
    ramp: Ramp,
    phase: float = 0,
    seed: int = 1,
) -> Mask:
    """Rounded tongues that lengthen as they drop, in any five-tone ramp. `phase` loops at 1."""
    rng = random.Random(seed)
    fallen = np.maximum(canvas.y - top, 0)
    ripple = wave(canvas.y - phase * 29, seed, (29, half_width * 0.04))
    across = (canvas.x - x) / (half_width * (1 + np.sqrt(fallen) * 0.035) + ripple)
    body: Mask = (
        (abs(across) < 1) & (canvas.y > top + across**2 * half_width / 4) & (canvas.y < bottom)
    )
    canvas[grow(body)] = int(DARKER[ramp[0]])
    canvas[body] = ramp[2]
    canvas[body & (across > 0.35 + wave(canvas.y - phase * 47, seed, (47, 0.12)))] = ramp[1]
    canvas[body & (across > 0.8)] = ramp[0]

    def tongue(lane: float, tip: float, length: float, radius: float, colour: int) -> None:
        spread = lane * half_width * (1 + math.sqrt(max(tip - top, 0)) * 0.035)
        taper = ((1, 0.2), (0.4, 0.6), (0, 1))
        stroke = [(x + spread, tip - length * back, radius * size) for back, size in taper]
        canvas[canvas.limb(stroke) & body] = colour

    # Over one loop each crest falls to where the next one began, so the loop has no seam.
    for lane in np.arange(-0.85, 0.8, 0.24):
        crest, radius = rng.random() + phase - 1, half_width * rng.uniform(0.07, 0.13)
        while (drop := 14 * crest + 3 * max(crest, 0) ** 2) < (bottom - top) * 1.3:
            length = 7 + drop * 0.17
            tongue(lane + 0.1, top + drop - length, length, radius * 0.7, ramp[1])
            tongue(lane, top + drop, length, radius, ramp[3] if lane < 0.4 else ramp[2])
            if lane < 0.1:
                tongue(lane - 0.02, top + drop, length / 3, radius * 0.35, ramp[4])
            crest += 1
    return body
