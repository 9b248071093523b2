"""Cut stone. A bond numbers every pixel by the stone that it belongs to."""

import math
from itertools import pairwise

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, wave
from assets.source.kit.palette import DUSK, GRIME, INK, MUD, PEARL, STONE, Pixels, Ramp, lookup

FIRST_WEDGE = 5000  # wedges are numbered above any course, so the two can share a bond
# Each stone's next step toward the colour of a flame.
_LAMPLIT = lookup(
    dict(pairwise((INK[1], *STONE, DUSK[1])))
    | dict(pairwise((*GRIME[:5], MUD[4], DUSK[1])))
    | {PEARL[0]: STONE[4]}
)


def courses(canvas: Canvas, width: int, height: int, offset: int = 0) -> Pixels:
    """A running bond."""
    course = canvas.y // height
    return np.asarray(course * 100 + (canvas.x + offset + course % 2 * (width // 2)) // width, int)


def wedges(canvas: Canvas, x: float, y: float, count: int, squash: float = 1) -> Pixels:
    """A bond of `count` stones to the half turn around (x, y)."""
    angle = np.arctan2((y - canvas.y) * squash, canvas.x - x)
    return np.asarray(np.floor(angle / math.pi * count) + FIRST_WEDGE, int)


def luck(bond: Pixels, seed: int) -> np.ndarray:
    """A number from 0 to 1 for each stone."""
    return np.random.default_rng(seed).random(997)[bond % 997]


def per_stone(bond: Pixels, values: np.ndarray) -> np.ndarray:
    """The mean of `values` over each stone, so that effects follow the joints."""
    sums, sizes = np.bincount(bond.ravel(), values.ravel()), np.bincount(bond.ravel())
    return np.asarray((sums / np.maximum(sizes, 1))[bond])


def _edges(bond: Pixels, step: int) -> Mask:
    return np.asarray((bond != np.roll(bond, step, 0)) | (bond != np.roll(bond, step, 1)))


def dress(canvas: Canvas, mask: Mask, bond: Pixels, ramp: Ramp) -> None:
    """Bevel every stone in (dark, mid, light)."""
    stones = np.where(mask, bond, -1)
    canvas[mask] = ramp[1]
    canvas[mask & _edges(stones, 1)] = ramp[2]
    canvas[mask & _edges(stones, -1)] = ramp[0]


def weather(canvas: Canvas, mask: Mask, bond: Pixels, ramp: Ramp, seed: int) -> None:
    """A wall in (joint, face, raised, lit), whose stones show in clusters."""
    drift = wave(canvas.x + canvas.y * 1.7, seed, (97, 0.3)) + wave(canvas.y, seed + 1, (53, 0.2))
    showing = per_stone(bond, drift) + luck(bond, seed)
    canvas[mask] = ramp[1]
    canvas[mask & (showing > 0.88)] = ramp[2]
    canvas[mask & (showing > 1.1) & (bond != np.roll(bond, 1, 0))] = ramp[3]
    canvas[mask & (showing > 0.3) & _edges(bond, -1)] = ramp[0]


def lamplight(canvas: Canvas, bond: Pixels, x: int, y: int, reach: int) -> None:
    """Warm the stones near a flame, each by its own amount, so the light follows the joints."""
    distance = np.hypot(canvas.x - x, (canvas.y - y) * 0.75)
    distance = distance * 0.65 + per_stone(bond, distance) * 0.35
    for share in (1, 0.7, 0.46, 0.3):
        canvas.remap(distance < reach * share, _LAMPLIT)
