"""Lard, modelled in relief: lumps that run into one another, lit from the upper left."""

import numpy as np
from numpy.typing import NDArray

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, grow, spline, wave
from assets.source.kit.palette import (
    BRICK,
    CLEAR,
    FIRE,
    GRIME,
    INK,
    MUD,
    OCHRE,
    PEARL,
    PINK,
    SLUSH,
    SOOT,
    STONE,
    WATER,
    WHITE,
    Ramp,
)
from assets.source.kit.paths import path

Heights = NDArray[np.float64]

# A stuff has seven tones: a crease, three up to that of a flat face, two lights and a gleam.
LARD = (INK[1], SOOT[3], GRIME[4], GRIME[5], GRIME[6], OCHRE[6], WHITE)
DRIPPING = (OCHRE[1], OCHRE[2], OCHRE[3], OCHRE[4], OCHRE[5], OCHRE[6], WHITE)
BRUISE = (INK[0], INK[1], STONE[0], STONE[1], STONE[2], STONE[3], STONE[4])
RED = (INK[0], BRICK[0], PINK[0], FIRE[0], FIRE[0], PINK[1], PINK[3])
SILT = (INK[0], MUD[0], MUD[0], MUD[1], MUD[1], MUD[2], OCHRE[3])
SMUT = (INK[0], INK[0], SOOT[0], SOOT[0], SOOT[1], SOOT[2], SOOT[3])
RIME = (SLUSH[0], SLUSH[1], SLUSH[2], SLUSH[3], SLUSH[4], PEARL[0], PEARL[1])
SOAP = (PINK[0], PINK[1], PINK[1], PINK[2], PINK[3], PINK[3], WHITE)
CREAM = (STONE[1], PEARL[0], PEARL[0], PEARL[1], WHITE, WHITE, WHITE)
GLASS = (WATER[0], WATER[0], WATER[1], WATER[2], WATER[3], WATER[3], WHITE)

FLAT = 3
_LIGHT = (0.5, 0.62, 0.6)  # how much a slope to the left, one upward and a flat face each catch
_CUTS = (-0.38, 0.12, 0.47, 0.7, 0.87, 0.98)
_SHADOW_SLOPE, _SHADOW_REACH = 1.25, 16
_CLIFF = 3.4  # a slope whose foot is drawn as a line
_NOTHING = -1000.0


class Clay:
    """Every length is in pixels from its origin. With `flat`, it starts as a wall at height 0."""

    def __init__(self, size: tuple[int, int], origin: tuple[int, int], flat: bool = False) -> None:
        self.canvas, self.origin = Canvas(*size), origin
        self.x, self.y = self.canvas.x - origin[0], self.canvas.y - origin[1]
        self.heights: Heights = np.full(self.x.shape, 0.0 if flat else _NOTHING)
        self.moulded = self.canvas.nothing()
        self._tones = np.empty((*self.x.shape, len(LARD)), int)
        self._tones[:] = LARD

    def oval(self, x: float, y: float, rx: float, ry: float | None = None) -> Mask:
        return self.canvas.ellipse(x + self.origin[0], y + self.origin[1], rx, ry)

    def shape(self, outline: str, smooth: bool = True) -> Mask:
        points = [(x + self.origin[0], y + self.origin[1]) for x, y in path(outline)]
        return self.canvas.blob(points) if smooth else self.canvas.polygon(points)

    def stroke(self, knots: str) -> Mask:
        left, top = self.origin
        return self.canvas.limb([(x + left, y + top, radius) for x, y, radius in path(knots)])

    def height_at(self, x: float, y: float) -> float:
        row, column = round(y) + self.origin[1], round(x) + self.origin[0]
        rows, columns = self.heights.shape
        return max(float(self.heights[min(max(row, 0), rows - 1), column % columns]), 0)

    def ball(
        self,
        at: tuple[float, float],
        radii: tuple[float, float, float],
        lift: float = 0,
        blend: float = 3,
        stuff: Ramp = LARD,
    ) -> Mask:
        """Half of an egg, whose third radius is its thickness, with its rim at `lift`."""
        relief = np.full(self.x.shape, _NOTHING)
        self._raise(relief, at, radii, lift)
        return self._join(relief, relief >= lift, blend, stuff)

    def roll(
        self, knots: str, lift: float = 0, blend: float = 3, stuff: Ramp = LARD, depth: float = 1
    ) -> Mask:
        """A sausage through "x,y,radius" knots."""
        relief = np.full(self.x.shape, _NOTHING)
        for x, y, radius in spline(path(knots), closed=False, steps=28):
            self._raise(relief, (x, y), (radius, radius, radius * depth), lift)
        return self._join(relief, relief >= lift, blend, stuff)

    def drip(self, x: float, y: float, length: float, radius: float, stuff: Ramp = LARD) -> Mask:
        """It runs over whatever is there, and ends in a bead."""
        knots = f"{x},{y},{radius * 1.5} {x},{y + length * 0.55},{radius * 0.7}"
        run = self.stroke(f"{knots} {x},{y + length},{radius}")
        return self.coat(run, stuff, radius)

    def coat(self, mask: Mask, stuff: Ramp, thickness: float = 3) -> Mask:
        """A layer with a rounded edge."""
        if not mask.any():
            return mask
        rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
        box = np.s_[max(rows[0] - 4, 0) : rows[-1] + 5, max(columns[0] - 4, 0) : columns[-1] + 5]
        under, within = np.maximum(self.heights[box], 0), mask[box]
        swell = np.sqrt(
            np.clip(2 * _blurred(within.astype(np.float64), round(thickness) + 1) - 0.9, 0, 1)
        )
        np.copyto(self.heights[box], under + thickness * swell, where=within)
        self.moulded |= mask
        self._tones[mask] = stuff
        return mask

    def dye(self, mask: Mask, stuff: Ramp) -> None:
        self._tones[mask] = stuff

    def dent(self, x: float, y: float, radius: float, depth: float) -> None:
        self.heights -= depth * np.exp(-(((self.x - x) ** 2 + (self.y - y) ** 2) / radius**2))

    def dimple(self, seed: int, depth: float) -> None:
        """Unevenness, all over."""
        across = self.x + wave(self.y, seed, (131, 12), (53, 3))
        down = self.y + wave(self.x, seed + 1, (149, 14), (61, 3))
        swell = wave(across, seed, (83, 1), (37, 0.2)) * wave(down, seed + 2, (67, 1), (31, 0.2))
        self.heights += depth * swell

    def baked(self) -> Canvas:
        """Bare wall is left clear, but for the shadows that fall on it."""
        there = self.heights > _NOTHING / 2
        heights = np.where(there, self.heights, 0)
        soft = _blurred(heights, 1)
        down, across = np.gradient(soft)
        light = across * _LIGHT[0] + down * _LIGHT[1] + _LIGHT[2]
        tones = np.digitize(light / np.sqrt(across**2 + down**2 + 1), _CUTS)
        tones = np.where(_shadowed(heights), np.clip(tones - 1, 1, FLAT - 1), tones)
        tones[(np.hypot(across, down) > _CLIFF) & (soft > heights + 0.3)] = 0
        picture = Canvas.of(np.take_along_axis(self._tones, tones[..., None], axis=2)[..., 0])
        picture.declump(tones > 0)
        picture[~self.moulded & (~there | (tones == FLAT))] = CLEAR
        picture[grow(there) & ~there] = INK[0]
        return picture

    def _raise(
        self, relief: Heights, at: tuple[float, float], radii: tuple[float, ...], lift: float
    ) -> None:
        (x, y), (rx, ry, rz) = at, radii
        left, top = round(x - rx + self.origin[0]) - 8, round(y - ry + self.origin[1]) - 8
        box = np.s_[
            max(top, 0) : max(top + round(2 * ry) + 17, 0),
            max(left, 0) : max(left + round(2 * rx) + 17, 0),
        ]
        inside = 1 - ((self.x[box] - x) / rx) ** 2 - ((self.y[box] - y) / ry) ** 2
        dome = np.where(inside < 0, 3 * min(rx, ry) * inside, rz * np.sqrt(np.abs(inside)))
        relief[box] = np.maximum(relief[box], lift + dome)

    def _join(self, relief: Heights, mask: Mask, blend: float, stuff: Ramp) -> Mask:
        was = self.heights
        near = np.maximum(blend - np.abs(relief - was), 0)
        joined = np.maximum(was, relief) + near**2 / (4 * blend or 1)
        self.heights = np.where(mask | ((was > _NOTHING / 2) & (near > 0)), joined, was)
        shown = mask & (relief > was)
        self.moulded |= shown
        self._tones[shown] = stuff
        return shown


def _moved(heights: Heights, dx: int, dy: int) -> Heights:
    reach = max(abs(dx), abs(dy))
    rows, columns = heights.shape
    return np.pad(heights, reach, "edge")[reach - dy :, reach - dx :][:rows, :columns]


def _blurred(heights: Heights, passes: int) -> Heights:
    for _ in range(passes):
        heights = (_moved(heights, 1, 0) + 2 * heights + _moved(heights, -1, 0)) / 4
        heights = (_moved(heights, 0, 1) + 2 * heights + _moved(heights, 0, -1)) / 4
    return heights


def _shadowed(heights: Heights) -> Mask:
    steps = range(1, _SHADOW_REACH)
    horizon = np.max([_moved(heights, n // 2, n) - n * _SHADOW_SLOPE for n in steps], axis=0)
    return np.asarray(horizon > heights + 0.5)
