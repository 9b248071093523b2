"""A room being painted in one mood."""

import random
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.finished import saved
from assets.source.kit.masks import Mask, wave
from assets.source.kit.palette import Ramp, lookup
from assets.source.maps import TILE
from assets.source.settings.castle.floors import Floor
from assets.source.settings.castle.tones import Walls

CEILING = 2 * TILE
# Pixels: how far each prop's flame is above its foot, and how far its light reaches.
_FLAMES = {"brazier": (22, 34), "candles": (18, 24)}


class Room(Canvas):
    """The canvas itself is the back wall, which takes the light. Holes in it show the view.

    Over it go `things`, drawn in clean colours and dulled later by the curse, and then `vivid`,
    which keeps its colours. `facing` lies over the terrain.
    """

    def __init__(self, name: str, walls: Walls, clean: bool) -> None:
        self.floor = floor = Floor(name)
        self.clean, self.tones = clean, walls.clean if clean else walls.grimy
        size = floor.map.columns * TILE, floor.map.rows * TILE
        super().__init__(*size)
        self.things, self.vivid, self.facing = Canvas(*size), Canvas(*size), Canvas(*size)
        self.ground = floor.ground * TILE
        self.solid: Mask = floor.solid.repeat(TILE, 0).repeat(TILE, 1)
        self.perches = [(x * TILE, y * TILE, width * TILE) for x, y, width in floor.perches]
        self.rng = random.Random(name)
        self._lighter = lookup(dict(zip(self.tones, self.tones[1:], strict=False)))
        # Clean walls are pale already, and their highlight would glare.
        self._lighter[self.tones[3]] = self.tones[3 if clean else 4]
        self._darker = lookup(dict(zip(self.tones[1:], self.tones, strict=False)))

    @property
    def climb(self) -> list[tuple[int, int, int]]:
        """The perches, from the lowest to the highest."""
        return sorted(self.perches, key=lambda perch: -perch[1])

    @property
    def dressed(self) -> Ramp:
        """The (dark, mid, light) of stone that stands proud of the wall."""
        return self.tones[1], self.tones[3], self.tones[4]

    @property
    def moulding(self) -> tuple[int, int, int]:
        """The tones that `bevel` takes, for a course of the wall's own stone."""
        return self.tones[2], self.tones[3], self.tones[0]

    def lighten(self, mask: Mask) -> None:
        self.remap(mask, self._lighter)

    def darken(self, mask: Mask) -> None:
        self.remap(mask, self._darker)

    def glow(self, x: float, y: float, radius: float) -> None:
        """Light on the wall, which thins into scanlines. Under the curse it has a core."""
        rows = self.y[:, :1]
        fray = wave(rows // 2, int(x), (2.3, radius / 22), (7, radius / 30))
        reach = np.hypot(abs(self.x[:1] - x) + fray, rows - y)
        self.lighten(reach < radius * np.where(rows % 2, 0.72, 1.1))
        if not self.clean:
            self.lighten(reach < radius * np.where(rows % 2, 0.3, 0.5))

    def light_lamps(self) -> None:
        """Each flame in the map lights the wall behind it, unless its `glow` is false."""
        for name, (height, radius) in _FLAMES.items():
            for flame in self.floor.map.things(name):
                if flame.properties.get("glow") != "false":
                    x, y = flame.feet
                    self.glow(x, y - height, radius)

    def borrow(self, prop: str, x: float, y: float) -> None:
        """Stand another setting's prop here, such as "courtyard/topiary", in this mood."""
        self.vivid.stand(borrowed(prop, self.clean), x, y)


def borrowed(prop: str, clean: bool = True) -> Canvas:
    setting, name = prop.split("/")
    return saved(f"settings/{setting}/props/{name}{'' if clean else '.grimy'}")


class Design(NamedTuple):
    walls: Walls
    paint: Callable[[Room], None]
