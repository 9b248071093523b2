"""Cold air and the rime round it, and what it makes of a fountain and a bubble."""

import math
import random

import numpy as np

from assets.source.harbour_toys.glass import BLUE, CYAN, FOAM, NAVY, hang_spike, shadowed
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.motion import Axis, toward
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import CLEAR, INK, PEARL, STONE, WHITE

_CELL, _SIDE = 16, 128  # the air repeats in squares
_COLDS = (0, 0.25, 0.5, 0.75, 1)  # from mild
_FLAKES = (".h. hwh .h.", "g.g .h. g.g", "..g.. g.h.g .hwh. g.h.g ..g..", "h", ".g. ghg .g.")
_RIME = (
    "g",
    ".g. ghg .g.",
    "g...g .h.h. ..w.. .h.h. g...g",
    "...g... .g.h.g. ..ghg.. ghhwhhg ..ghg.. .g.h.g. ...g...",
)
_GLINTS = (
    "h",
    ".h. hwh .h.",
    "...h... ...w... ..hwh.. hwwwwwh ..hwh.. ...w... ...h...",
    "h...h .w.w. ..w.. .w.w. h...h",
    ".h. hwh .h.",
)


def build() -> None:
    clips = {
        "air": Clip([*map(_air, _COLDS)], 1, loop=False),
        "corner": Clip([*map(_corner, _COLDS)], 1, loop=False, anchor=(12, 12)),
        "glint": Clip([*map(_glint, _GLINTS)], 4, loop=False, anchor=(4, 4)),
        "pillar": Clip([_pillar()], anchor=(15, 0)),
        "crown": Clip([_crown()], anchor=(26, 2)),
        "drift": Clip.centred([_bubble(18, 16)]),
        "laden": Clip.centred([_bubble(23, 21)]),
    }
    for turns, side in enumerate(("top", "left", "bottom", "right")):
        rimes = [shadowed(Canvas.of(np.rot90(_rime(cold).pixels, turns))) for cold in _COLDS]
        clips[side] = Clip(rimes, 1, loop=False)
    save_sheet("sprites/frost", clips, shared=True)


def _glint(text: str) -> Canvas:
    canvas = Canvas(9, 9)
    canvas.centre(grid(text), 4, 4)
    return shadowed(canvas)


def _air(cold: float) -> Canvas:
    """A lattice of motes gives it a body, and flakes hang still in it."""
    canvas, rng = Canvas(_SIDE, _SIDE), random.Random(4)
    x, y = canvas.x, canvas.y
    if cold > 0.3:
        step = 8 if cold > 0.8 else 16
        canvas[(y % step == 4) & ((x + y // step * 8) % 16 == 4)] = CYAN
    for number in range(round(12 * cold)):
        left, top = number * 79 % 120 + 3, number * 53 % 118 + rng.randrange(4)
        flake = grid(_FLAKES[number % len(_FLAKES)])
        canvas.put(shadowed(flake.cropped(0, 0, flake.width, flake.height + 1)), left, top)
    return canvas


def _rime(cold: float) -> Canvas:
    """Flakes along a cell's top. No level line joins them, since that would be a ledge."""
    canvas = Canvas(_CELL, _CELL)
    if not cold:
        canvas.put(grid(".s. s.s .s."), 3, 3)
        return canvas
    canvas.centre(grid(_RIME[round(cold * len(_RIME)) - 1]), 4, 4)
    if cold > 0.6:
        canvas.centre(grid(".g. ghg .g."), 12, 4)
        canvas.dot(8, 9, CYAN)
    return canvas


def _corner(cold: float) -> Canvas:
    """A snowflake is its badge. In mild air it is small and dull."""
    canvas, reach = Canvas(25, 25), 4 + 5 * cold
    for degrees in range(0, 360, 45):
        arm = reach if degrees % 90 == 0 else reach * 0.75
        canvas[canvas.line([(12, 12), toward((12, 12), degrees, arm)])] = FOAM if cold else PEARL[0]
        if cold > 0.6 and degrees % 90 == 0:
            fork = toward((12, 12), degrees, reach - 3)
            for turn in (-45, 45):
                canvas[canvas.line([fork, toward(fork, degrees + turn, 2.8)])] = WHITE
    if cold:
        canvas[canvas.ellipse(12, 12, 1)] = WHITE
    return canvas.outline(NAVY if cold else STONE[0])


def _pillar() -> Canvas:
    """The jet, caught in ropes that bulge where it pulsed."""
    canvas = Canvas(31, 64)
    for x, half, lag in ((8, 3.2, 0), (22, 3.2, 11), (15, 4.4, 21)):
        turn = (canvas.y + lag) * math.tau / 32
        across = (canvas.x - x - 0.8 * np.sin(turn)) / (half + 0.9 * np.cos(turn))
        for colour, start, stop in (
            (NAVY, -1.3, 1.3),
            (BLUE, -1, 1),
            (CYAN, -1, 0.45),
            (FOAM, -0.75, -0.1),
        ):
            canvas[(across >= start) & (across <= stop)] = colour
        canvas[(abs(across + 0.45) < 0.18) & (np.cos(turn) > 0.3)] = WHITE
    return canvas.cropped(0, 16, 31, 32)


def _crown() -> Canvas:
    canvas = Canvas(53, 36)
    for x, length in ((-19, 15), (-14, 22), (-8, 13), (9, 16), (15, 24), (19, 12), (0, 19)):
        hang_spike(canvas, 26 + x, 8, 2.4, length)
    for x in (-16, 16, -8, 8, 0):
        canvas.form(canvas.ellipse(26 + x, 6, 5.4, 5), (BLUE, CYAN, FOAM), puff=12)
    canvas[canvas.y < 2] = CLEAR
    canvas[canvas.rect(8, 2, 37, 3)] = FOAM
    canvas[canvas.rect(8, 2, 37, 2)] = WHITE
    return canvas.outline(NAVY)


def _bubble(rx: int, ry: int) -> Canvas:
    """Ferns have grown over its film, and its suds have turned to spikes."""
    canvas, middle = Canvas(65, 65), 32
    for x, length in ((-7, 6), (0, 10), (6, 5)):
        hang_spike(canvas, middle + x, middle + ry - 2, 2, length + 1)
    disc = canvas.ellipse(middle, middle, rx, ry)
    canvas[disc] = FOAM
    canvas.outline(INK[1])
    canvas[disc & ~shift(disc, 1, 2)] = WHITE
    canvas[disc & ~shift(disc, -1, -2)] = CYAN
    canvas[shrink(disc, 2)] = NAVY
    canvas[shrink(disc, 3)] = CLEAR
    for number, degrees in enumerate(range(10, 370, 40)):
        across, down = toward((0, 0), degrees, 1)
        axis = Axis(canvas, (middle + across * rx, middle + down * ry), degrees + 180)
        fern = axis.bar(2, 11 - 3 * (number % 2), 0.5)
        fern |= (abs(axis.along - 4 - abs(axis.across)) < 0.6) & (abs(axis.across) < 3)
        canvas[grow(fern) & shift(fern, 0, 1) & ~canvas.painted] = BLUE
        canvas[fern & disc] = WHITE if across + down < 0 else FOAM
    return canvas
