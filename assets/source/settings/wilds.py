"""What the Quest's wild settings share: one size of map, and ways to make props in both moods."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.finished import prop, prop_frames
from assets.source.kit.land import ripples
from assets.source.kit.masks import grow
from assets.source.kit.motion import phases
from assets.source.kit.palette import LUMINANCE, Pixels, Ramp, lookup
from assets.source.maps import QUEST, TILE, Depth, Draft, Prop
from assets.source.maps.plan import SOLID, UNSEEN_PLATFORM

COLUMNS, ROWS = 96, 25
GROUND = 21  # the row that the road mostly follows
WIDTH = 960  # at which every backdrop wraps
_POOL_DEPTH = 52
_LOWEST_CAMERA = ROWS * TILE - 360
Mood = TypeVar("Mood")


def toning(ramp: Ramp, darkest: float = 20, lightest: float = 256) -> Pixels:
    """A lookup that redraws any picture in one ramp, by brightness."""
    cuts = np.linspace(darkest, lightest, len(ramp) + 1)[1:-1]
    return lookup(dict(enumerate(ramp[tone] for tone in np.digitize(LUMINANCE, cuts))))


def still(draw: Callable[[Mood], Canvas], moods: Sequence[Mood]) -> Prop:
    return Prop(draw(moods[0]), draw(moods[1]))


def moving(
    draw: Callable[[Mood, float], Canvas], moods: Sequence[Mood], frames: int, ms: int
) -> Prop:
    clean, grimy = ([draw(mood, phase) for phase in phases(frames)] for mood in moods)
    return Prop(clean, grimy, ms)


def borrowed(setting: str, name: str) -> Prop:
    """One of the campaign's props, with all its frames."""
    clean = prop_frames(setting, name)
    stems = [name, *(f"{name}.{number}" for number in range(1, len(clean)))]
    return Prop(clean, [prop(setting, f"{stem}.grimy") for stem in stems])


def pool(columns: int, ramp: Ramp, phase: float) -> Canvas:
    """Open liquid in five tones, to fill the bottom of a pit. `phase` loops at 1."""
    canvas = Canvas(columns * TILE, _POOL_DEPTH)
    turn = math.tau * phase
    depth = canvas.y - 7 - np.sin(canvas.x / 5 - turn) * 0.8 - np.sin(canvas.x / 13 + turn) * 0.7
    sway = np.sin(canvas.x / 9 + turn + canvas.y * 1.9) * (canvas.y - 7) / 7
    tones = np.array(ramp[::-1])[np.digitize(depth + sway, (1.2, 4, 14, 28))]
    canvas[depth > 0] = tones
    ripples(canvas, depth > 6, ramp[2:4], columns * 4, phase)
    for number, x in enumerate(range(14, canvas.width - 8, 37)):
        age = (phase + number * 0.38) % 1
        dome = canvas.ellipse(x, 8, 1 + age * 5) & (depth <= 0)
        canvas[dome & (grow(~dome) if age < 0.8 else (canvas.x + canvas.y * 2) % 5 == 0)] = ramp[3]
    return canvas


class Wild(Draft):
    """A column that is a float is that of a thing's middle. A row is the one that it stands on."""

    def __init__(self, setting: str, title: str) -> None:
        super().__init__(setting, COLUMNS, ROWS, title)

    def distant(self, name: str, factor: float, seen_at: int, x: int = 0, drift: float = 0) -> int:
        """Add a backdrop whose top is `seen_at` down the screen, and return its offset."""
        top = round(seen_at + factor * _LOWEST_CAMERA)
        depth = Depth.FRONT if factor > 1 else Depth.BEHIND
        self.backdrop(name, (factor, factor), (x, top), drift=drift, depth=depth)
        return top

    def add_layers(self) -> None:
        """Call once the backdrops behind the road are in."""
        self.landmarks, self.details = self.scenery("Landmarks"), self.scenery("Details")
        self._waters = self.scenery("Pools", Depth.FRONT)

    def ground(self, *steps: tuple[int, int]) -> None:
        """From each column onward, the ground's top is at the row given."""
        for column, row in steps:
            self.clear(column, 0, COLUMNS - column, ROWS)
            self.fill(column, row, COLUMNS - column, ROWS - row)

    def flood(self, column: int, width: int) -> None:
        """Dig a pit, with the setting's pool of that width in it."""
        self.clear(column, 0, width, ROWS)
        self._waters.put(f"pool_{width}", column * TILE, ROWS * TILE - _POOL_DEPTH)

    def surface(self, column: float) -> int:
        """The top row of the ground."""
        return ROWS - int(self.holds(SOLID)[::-1, int(column)].argmin())

    def erect(self, name: str, column: float, row: float | None = None, flip: bool = False) -> None:
        self.landmarks.stand(name, column * TILE, (row or self.surface(column)) * TILE, flip)

    def perch(self, name: str, column: int, row: int, width: int) -> None:
        """Hang a picture by its pale top edge, and make that standable."""
        self.landmarks.hang(name, (column + width / 2) * TILE, row * TILE)
        self.fill(column, row, width, cell=UNSEEN_PLATFORM)

    def dress(self, **columns: float | tuple[float, ...]) -> None:
        """Stand small props on the ground, by name."""
        for name, places in columns.items():
            for column in places if isinstance(places, tuple) else (places,):
                self.details.stand(name, column * TILE, self.surface(column) * TILE)

    def finish(self, name: str, merchant: int, monster: int) -> None:
        self.place("Entrance", 4, self.surface(4) - 1)
        for mark, column in (("merchant", merchant), ("monster", monster), ("road", COLUMNS - 5)):
            self.mark(mark, column, self.surface(column) - 1)
        self.save(name, QUEST)
