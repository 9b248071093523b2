"""Suds, sparkles, drips and falling water."""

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
    """Sheets with dripping hems that stretch as they drop, in five tones. `phase` loops at 1."""
    fallen = np.maximum(canvas.y - top, 0)
    # Everything is a periodic function of this, so it speeds up on the way down and has no seam.
    flow = np.sqrt(fallen + 14) * 0.36 - phase
    swell = wave(flow + 0.4 * (canvas.x > x), seed, (1, 0.05)) * np.minimum(fallen / 24, 1)
    across = (canvas.x - x) / (half_width * (1 + np.sqrt(fallen) * 0.035 + swell))
    below_lip = canvas.y - top - across**2 * half_width / 4
    body: Mask = (abs(across) < 1) & (below_lip > 0) & (canvas.y < bottom)
    shade = (across > 0.4 + wave(flow, seed + 1, (1, 0.14))).astype(int)
    tone = 2 - shade
    lanes = max(2, round(half_width / 3))
    behind, middle = _tongues(across, flow, lanes, seed)
    # Each tongue pushes a shadow ahead of its tip, which makes it a fold and not a stain.
    tone[behind > 0.93 - 0.06 * middle] -= 1
    tone = np.where(behind < 0.64 - 0.46 * middle, 3 - shade, tone)
    tone[(behind > 0.03) & (behind < 0.26 - 0.4 * middle) & (middle < 0.34) & (across < 0.4)] += 1
    tone[across > 0.86] -= 1
    tone[(below_lip > 2) & (below_lip < 4) & (abs(across + 0.3) < 0.35)] = 4
    canvas[grow(body)] = int(DARKER[ramp[0]])
    canvas[body] = np.array(ramp)[tone.clip(0, 4)]
    canvas.declump(body)
    return body


def _tongues(
    across: np.ndarray, flow: np.ndarray, lanes: int, seed: int
) -> tuple[np.ndarray, np.ndarray]:
    """For each pixel, how far it trails its lane's rounded tip and lies off the lane's middle."""
    rng = random.Random(seed)
    # Golden-ratio steps keep neighbours apart: level tips read as a row of teeth.
    leads = np.array([rng.uniform(0, 0.1) + lane * 0.618 % 1 * 0.6 for lane in range(lanes)])
    place = (across.clip(-1, 0.999) + 1) / 2 * lanes
    middle = abs(place % 1 * 2 - 1)
    tip = leads[place.astype(int)] - 0.2 * middle**2.5 - 0.22 * across**2
    return (tip - flow) % 1, middle
