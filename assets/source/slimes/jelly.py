"""What every slime shares: a body that wobbles, and the way that it bursts."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, Points
from assets.source.kit.motion import MUDDY, Burst, ages, blow_bubbles, fling, froth
from assets.source.kit.output import Clip
from assets.source.kit.palette import CLEAR, INK, MUD

FEET = (40, 60)
GLOSS = grid("..YYq .Ywd. Ywd.. Yd... ..... Y....")
_WET_CUTS = (-0.12, 0.3, 0.76)  # low, to keep a slime lighter than the wall behind it


def blank() -> Canvas:
    return Canvas(80, 66)


def at(x: float, y: float) -> tuple[int, int]:
    """Where on the canvas a position measured from the feet is."""
    return FEET[0] + round(x), FEET[1] + round(y)


@dataclass(frozen=True)
class Wobble:
    """A bend of the whole body, which whatever sits on it follows."""

    stretch: float = 1  # taller is thinner
    lean: float = 0  # how far a point 18 px up moves forward
    swell: float = 1

    @classmethod
    def cycle(cls, phase: float, stretch: float, lean: float) -> "Wobble":
        turn = phase * math.tau
        return cls(1 + stretch * math.sin(turn), lean * math.cos(turn))

    def at(self, x: float, y: float) -> tuple[int, int]:
        across = x * self.swell / self.stretch**0.7 + self.lean * (abs(y) / 18) ** 1.5
        return at(across, (y + 2) * self.stretch * self.swell - 2)

    def shape(self, canvas: Canvas, outline: Points) -> Mask:
        return canvas.blob([self.at(x, y) for x, y in outline])

    def place(self, canvas: Canvas, picture: Canvas, x: float, y: float) -> None:
        """Paste a picture by its centre, without bending it."""
        centre_x, centre_y = self.at(x, y)
        canvas.centre(picture, centre_x, centre_y)


def flesh(canvas: Canvas, mask: Mask) -> None:
    canvas.form(mask, MUD[1:], _WET_CUTS, bounce=MUD[3])


def grounded(canvas: Canvas) -> Canvas:
    """Cut flat at the floor and outlined."""
    canvas[canvas.y >= FEET[1] - 1] = CLEAR
    return canvas.outline(INK[0], MUD[0])


def suds(age: float, height: float) -> Canvas:
    """A cloud of lather that opens from `height` above the floor and thins into bubbles."""
    canvas = blank()
    blow_bubbles(canvas, Burst(5, 25, 4.2, (-175, -5), sink=-9, seed=5), at(0, -height), age)
    froth(canvas, Burst(7, 19, 6, (-225, 45), sink=-4, seed=2), at(0, -height), age * 1.3)
    froth(canvas, Burst(3, 7, 6, seed=8), at(0, -height), age * 2)
    canvas[canvas.y >= FEET[1]] = CLEAR
    return canvas


def burst(swelling: Sequence[Canvas], height: float, leavings: Callable[[float], Canvas]) -> Clip:
    """Two swollen frames, then mud and suds, with what the slime wore drawn by its age."""
    frames = list(swelling)
    for age in ages(9)[:-1]:
        canvas = blank()
        fling(
            canvas, Burst(9, 37, 3.2, (-190, 10), sink=20), at(0, -height), age * 0.9 + 0.18, MUDDY
        )
        grounded(canvas).put(suds(age, height))
        canvas.put(leavings(age))
        frames.append(canvas)
    return Clip([*frames, blank()], (2, 3, *[3] * 8, 1), loop=False)


def tossed(age: float, start: float, height: float, end: float) -> float:
    """The y of something thrown from `start`, arcing `height` on its way to `end`."""
    return start + (end - start) * age - 4 * height * age * (1 - age)
