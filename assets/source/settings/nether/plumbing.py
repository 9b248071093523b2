"""Boilers, pipes and the great tap. `phase` loops at 1."""

import math
from itertools import pairwise

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.flames import blaze
from assets.source.kit.liquids import drip
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.moods import Mood
from assets.source.kit.motion import toward
from assets.source.kit.palette import DARKER, FIRE, INK, MUD, PINK, WATER, WHITE, Ramp
from assets.source.kit.paths import path
from assets.source.maps import TILE

# The tone across a polished cylinder, from its lit side to its far one.
_ROUND = np.array([int(tone) for tone in "233443332222222111111001"])
SPOUT = 96, 108  # where the tap pours from


def _turned(canvas: Canvas, body: Mask, across: np.ndarray, ramp: Ramp) -> None:
    """Shade as a cylinder, where `across` runs from -1 to 1."""
    canvas[grow(body)] = INK[0]
    tones = _ROUND[((across + 1) / 2 * len(_ROUND)).astype(int).clip(0, len(_ROUND) - 1)]
    canvas[body] = np.array(ramp)[tones]


def _drum(canvas: Canvas, x: float, top: float, radius: float, height: float, ramp: Ramp) -> Mask:
    body = canvas.rect(x - radius, top, 2 * radius + 1, height)
    _turned(canvas, body, (canvas.x - x) / (radius + 0.5), ramp)
    return body


def _barrel(
    canvas: Canvas, left: float, y: float, radius: float, length: float, ramp: Ramp
) -> None:
    body = canvas.rect(left, y - radius, length, 2 * radius + 1)
    _turned(canvas, body, (canvas.y - y) / (radius + 0.5), ramp)


def pipe(canvas: Canvas, corners: str, radius: int, ramp: Ramp) -> None:
    """Level and upright lengths, flanged along the way, with a ball at every bend."""
    points = path(corners)
    for start, end in pairwise(points):
        upright = start[0] == end[0]
        first, last = sorted((int(start[upright]), int(end[upright])))
        pieces = [(first, radius, last - first)]
        pieces += [(at, radius + 2, 3) for at in range(first + radius + 14, last - radius - 8, 46)]
        for at, girth, length in pieces:
            if upright:
                _drum(canvas, start[0], at, girth, length, ramp)
            else:
                _barrel(canvas, at, start[1], girth, length, ramp)
    for x, y in points[1:-1]:
        canvas.form(canvas.ellipse(x, y, radius + 2), ramp, puff=radius * 8, edge=INK[0])


def _wheel(canvas: Canvas, x: int, y: int, radius: int, mood: Mood) -> None:
    wheel = canvas.ellipse(x, y, radius) & ~canvas.ellipse(x, y, radius - 2.4)
    wheel |= canvas.ellipse(x, y, radius) & (abs(abs(canvas.x - x) - abs(canvas.y - y)) < 1)
    canvas.form(wheel, PINK[1:] if mood.clean else (PINK[0], *FIRE), puff=6, edge=INK[0])
    canvas.form(canvas.ellipse(x, y, 1.6), mood.metal[2:], puff=4)


def _gauge(canvas: Canvas, x: int, y: int, radius: int, mood: Mood) -> None:
    """Its needle is in the red until the place is clean."""
    canvas.form(canvas.ellipse(x, y, radius + 3), mood.metal[1:], puff=10, edge=INK[0], cast=3)
    dial = canvas.ellipse(x, y, radius)
    canvas.bevel(dial, mood.ledge[2], mood.ledge[0], mood.ledge[1])
    canvas[dial & ~canvas.ellipse(x, y, radius - 3) & (canvas.x > x + 2) & (canvas.y < y + 2)] = (
        FIRE[0]
    )
    for heading in range(-210, -60, 36):
        canvas.dot(*toward((x + 0.5, y + 0.5), heading, radius - 2), INK[1])
    needle = canvas.line([(x, y), toward((x, y), -125 if mood.clean else -20, radius - 2)])
    canvas[needle | canvas.ellipse(x, y, 1)] = INK[0]


def _hoop(canvas: Canvas, x: int, y: int, radius: int, mood: Mood) -> None:
    canvas.remap(canvas.rect(x - radius, y + 6, 2 * radius + 1, 3), DARKER)
    hoop = _drum(canvas, x, y, radius + 1, 6, mood.enamel)
    rivets = hoop & (canvas.y == y + 2) & (canvas.x % 7 == 0)
    canvas[shift(rivets, 0, 1)] = INK[0]
    canvas[rivets] = mood.metal[4]


def boiler(columns: int, rows: int, mood: Mood) -> Canvas:
    """A riveted drum with a pale lid to stand on and a firebox at its foot."""
    canvas = Canvas(columns * TILE + 44, rows * TILE)
    x, radius, foot = canvas.width // 2, columns * TILE // 2 - 3, canvas.height
    pipe(canvas, f"{x},{foot - 34} 8,{foot - 34} 8,{foot}", 4, mood.enamel)
    pipe(canvas, f"{x},22 {canvas.width - 9},22 {canvas.width - 9},{foot}", 5, mood.metal)
    shell = _drum(canvas, x, 4, radius, foot, mood.metal)
    seams = shell & ((canvas.x - x + canvas.y // 38 * 17) % 34 == 0)
    canvas.remap(seams | shell & shift(seams, 3, 0) & (canvas.y % 5 == 0), DARKER)
    if not mood.clean:
        rust = wave(canvas.x, rows, (13, 7), (31, 9), (5, 3)) > canvas.y % 38 - 12
        canvas.remap(shell & rust, DARKER)
    for y in (*range(foot - 44, 14, -38), foot - 7):
        _hoop(canvas, x, y, radius, mood)
    if rows > 4:
        _gauge(canvas, x - radius // 3, foot - 60, 9, mood)
        canvas.bevel(
            canvas.rect(x + radius // 2 - 1, foot - 73, 7, 25), INK[0], *mood.metal[4:0:-3]
        )
        canvas[canvas.rect(x + radius // 2 + 1, foot - 64, 3, 14)] = mood.air[3]
    _wheel(canvas, canvas.width - 9, foot - 26, 7, mood)
    canvas.form(canvas.arch(x, foot - 35, 17, foot), mood.enamel[1:], puff=10, edge=INK[0])
    canvas[canvas.rect(x - radius - 4, 0, 2 * radius + 9, 7)] = INK[0]
    lid = canvas.rect(x - radius - 3, 0, 2 * radius + 7, 6)
    canvas.bevel(lid, mood.ledge[1], mood.ledge[2], mood.ledge[0], 2)
    for side in () if mood.clean else (-0.7, -0.5, 0.3):
        drip(canvas, x + side * radius, 5, 16 + side * 14, MUD[:3])
    return canvas


def firebox(mood: Mood, phase: float) -> Canvas:
    canvas = Canvas(27, 31, mood.air[0])
    blaze(canvas, (13, 31), 13, 20 if mood.clean else 30, phase, (*mood.air[2:], WHITE))
    canvas[(canvas.x % 6 == 1) | (canvas.y == 24)] = INK[0]
    door = Canvas(27, 31)
    door[door.arch(13, 0, 13, 31)] = canvas.pixels
    return door


def flue(mood: Mood) -> Canvas:
    """From a boiler's lid to the roof."""
    canvas = Canvas(90, 270)
    pipe(canvas, "45,190 80,190 80,120 45,120", 3, mood.enamel)
    pipe(canvas, "45,214 10,214 10,0", 4, mood.enamel)
    pipe(canvas, "45,0 45,270", 10, mood.metal)
    _wheel(canvas, 10, 180, 7, mood)
    _gauge(canvas, 80, 156, 5, mood)
    return canvas


def manifold(mood: Mood) -> Canvas:
    canvas = Canvas(170, 100)
    pipe(canvas, "40,100 40,14 110,14 110,100", 3, mood.enamel)
    pipe(canvas, "12,100 12,44 84,44 84,66 154,66 154,100", 6, mood.metal)
    pipe(canvas, "134,60 134,40", 2, mood.metal)
    _gauge(canvas, 134, 34, 7, mood)
    for x, y in ((58, 44), (110, 36)):
        _wheel(canvas, x, y, 8, mood)
    return canvas


def tap(mood: Mood) -> Canvas:
    """A bath tap the size of a house, on a main that comes down from the roof."""
    canvas = Canvas(124, 110)
    pipe(canvas, "16,0 16,68 50,68", 10, mood.metal)
    _drum(canvas, 56, 30, 4, 24, mood.metal)
    neck = canvas.limb(path("50,68,11 78,66,11 93,76,11 96,96,11"))
    canvas.form(neck, mood.metal, (0, 0.35, 0.7, 0.9), puff=70, edge=INK[0])
    canvas.form(canvas.ellipse(56, 67, 16), mood.metal, (0, 0.35, 0.7, 0.9), edge=INK[0], cast=3)
    _drum(canvas, 56, 46, 10, 7, mood.metal)
    _drum(canvas, SPOUT[0], SPOUT[1] - 9, 14, 9, mood.metal)
    _barrel(canvas, 36, 26, 3, 40, mood.metal)
    for x, radius in ((34, 6), (78, 6), (56, 9)):
        canvas.form(canvas.ellipse(x, 26, radius), mood.metal[1:], puff=24, edge=INK[0])
    canvas.form(canvas.ellipse(56, 26, 6), mood.ledge, puff=20)
    canvas.put(grid("r...r r...r rrrrr r...r r...r", r=WATER[1] if mood.clean else FIRE[0]), 54, 24)
    return canvas


def chain(mood: Mood) -> Canvas:
    canvas = Canvas(3, 250)
    canvas[(canvas.y % 6 < 4) ^ (canvas.x == 1)] = mood.metal[1]
    canvas[(canvas.x == 0) & (canvas.y % 6 < 3)] = mood.metal[3]
    return canvas


def lamp(mood: Mood, phase: float) -> Canvas:
    """A caged light."""
    canvas = Canvas(19, 25)
    globe = canvas.ellipse(9, 12, 7, 9)
    canvas[grow(globe)] = INK[0]
    swell = 0.6 * math.sin(math.tau * phase)
    for colour, radius in zip((*mood.air[2:], WHITE), (9, 6.4, 4.4, 2), strict=True):
        canvas[globe & canvas.ellipse(9, 13, radius + swell, radius * 1.3 + swell)] = colour
    canvas[globe & (abs(canvas.x - 9) == 4)] = mood.metal[1]
    for y in (1, 20):
        _drum(canvas, 9, y, 4, 3, mood.metal)
    return canvas
