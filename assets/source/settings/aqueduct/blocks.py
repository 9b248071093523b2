"""Cut stone. A bond numbers every pixel by the stone that it belongs to."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, shift, wave
from assets.source.kit.palette import BRASS, GRIME, INK, MUD, STONE, Pixels, Ramp, lookup

# What lamplight does to stone, in two strengths.
_LAMPLIT = (
    lookup(
        {INK[1]: MUD[0], STONE[0]: MUD[1], STONE[1]: MUD[2], STONE[2]: BRASS[0]}
        | {GRIME[0]: MUD[0], GRIME[1]: MUD[1], GRIME[2]: MUD[2], GRIME[3]: BRASS[0]}
    ),
    lookup({MUD[0]: MUD[1], MUD[1]: MUD[2], MUD[2]: MUD[3], BRASS[0]: MUD[4]}),
)


def courses(canvas: Canvas, width: int, height: int, offset: int = 0) -> Pixels:
    """A running bond."""
    course = canvas.y // height
    return course * 100 + (canvas.x + offset + course % 2 * (width // 2)) // width


def wedges(canvas: Canvas, x: float, y: float, count: int, squash: float = 1) -> Pixels:
    """A bond of `count` stones to the half turn around (x, y)."""
    angle = np.arctan2((y - canvas.y) * squash, canvas.x - x)
    return np.asarray(np.floor(angle / math.pi * count), int) + 5000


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


def moonlight(canvas: Canvas, mask: Mask, ramp: Ramp) -> None:
    """Light the left edge of a wall and shade its right."""
    canvas[mask & ~shift(mask, 2, 0, fill=True)] = ramp[2]
    canvas[mask & ~shift(mask, 1, 0, fill=True)] = ramp[3]
    canvas[mask & ~shift(mask, -2, 0, fill=True)] = ramp[0]


def lamplight(canvas: Canvas, bond: Pixels, x: int, y: int, reach: int) -> None:
    """Warm whole stones near a flame, so that its light takes the shape of the wall."""
    distance = per_stone(bond, np.hypot(canvas.x - x, (canvas.y - y) * 0.8)) + luck(bond, 3) * 5
    for table, share in zip(_LAMPLIT, (1, 0.62), strict=True):
        canvas.remap(distance < reach * share, table)
