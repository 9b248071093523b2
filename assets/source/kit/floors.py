"""Floors in one-point perspective, and the light that falls on them."""

import numpy as np
from numpy.typing import NDArray

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, wave
from assets.source.kit.palette import Pixels

Field = NDArray[np.float64]
_HORIZON = 130
_FEET = 260


def plan(
    canvas: Canvas, size: float, middle: int = 320, horizon: int = _HORIZON
) -> tuple[Field, Field]:
    """Each pixel's place across and into the floor, in tiles `size` wide at the fighters' feet."""
    distance = (_FEET - horizon) / np.maximum(canvas.y - horizon, 1)
    return (canvas.x - middle) * distance / size, np.log(distance) * (_FEET - horizon) * 3 / size


def chequer(canvas: Canvas, size: float, middle: int = 320) -> Pixels:
    """A number for each square tile, which is odd and even by turns."""
    across, into = plan(canvas, size, middle)
    return np.asarray(np.floor(across + 0.5) + np.floor(into) * 101, int)


def cobbles(canvas: Canvas, size: float, seed: int, jitter: float = 0.7) -> tuple[Pixels, Field]:
    """Irregular stones: each pixel's stone, from 0 to 1023, and its distance from a joint."""
    # A true horizon would shear the stones at the sides into slivers.
    across, into = plan(canvas, size, horizon=-60)
    into = (into + plan(canvas, size)[1]) * 0.42
    nudges = (np.random.default_rng(seed).random((1024, 2)) - 0.5) * jitter
    stones, distances = [], []
    for down in (-1, 0, 1):
        row = np.floor(into).astype(int) + down
        for along in (-1, 0, 1):
            column = np.floor(across - row % 2 / 2).astype(int) + along
            stone = (row * 97 + column) % 1024
            dx = column + row % 2 / 2 + 0.5 + nudges[stone, 0] - across
            stones.append(stone)
            distances.append(np.hypot(dx, row + 0.5 + nudges[stone, 1] - into))
    nearest, second = np.sort(distances, axis=0)[:2]
    return np.choose(np.argmin(distances, axis=0), stones), second - nearest


def chance(numbers: Pixels, seed: int) -> Field:
    """A value from 0 to 1 that is the same wherever the number is."""
    return np.random.default_rng(seed).random(1024)[numbers % 1024]


def seams(numbers: Pixels) -> Mask:
    """The top and left edges of every tile or stone."""
    return np.asarray((numbers != np.roll(numbers, 1, 0)) | (numbers != np.roll(numbers, 1, 1)))


def pool(canvas: Canvas, x: float, y: float, rx: float, ry: float) -> Mask:
    """A patch of light or shade, whose edge frays into level streaks."""
    rows = canvas.y[:, :1]
    reach = np.hypot((canvas.x[:1] - x) / rx, (rows - y) / ry)
    return np.asarray(reach + wave(rows, int(x), (2.3, 0.06), (7, 0.04)) < 1)


def halo(canvas: Canvas, x: float, y: float, radius: float) -> Mask:
    """A round glow with a dithered fringe."""
    fringe = canvas.ellipse(x, y, radius) & ((canvas.x + canvas.y) % 2 == 0)
    return np.asarray(fringe | canvas.ellipse(x, y, radius * 0.78))
