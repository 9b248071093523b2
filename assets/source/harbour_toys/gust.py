"""Streaks, curls and snow, and the arrows round a gust's edge, each in nine directions."""

import math

import numpy as np

from assets.source.harbour_toys.glass import shadowed
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.motion import AIMS, ages, toward
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import BRASS, INK, PEARL, STONE, WHITE

_SIDE, _MIDDLE = 97, 48
_LENGTHS = (10, 18, 30, 44)
_ARROWS = {"calm": (PEARL[0], STONE[0]), "warn": (BRASS[2], INK[1]), "blow": (WHITE, STONE[0])}


def build() -> None:
    clips = {"snow": Clip([*map(_snow, range(3))], 1)}
    for way, degrees in enumerate(AIMS):
        clips[f"streak{way}"] = Clip([_streak(degrees, each) for each in _LENGTHS], 1, loop=False)
        clips[f"curl{way}"] = Clip([_curl(degrees, age) for age in ages(10)], 3, loop=False)
        for name, colours in _ARROWS.items():
            arrows = [_arrow(degrees, barbs, *colours) for barbs in (1, 2, 3)]
            clips[f"{name}{way}"] = Clip(arrows, 1, loop=False)
    save_sheet("sprites/gust", clips, (_MIDDLE, _MIDDLE))


def _lit(canvas: Canvas, degrees: float) -> Canvas:
    """An upright line has its dark side on the right."""
    if abs(degrees) < 60:
        return shadowed(canvas, STONE[1])
    return Canvas.of(shadowed(Canvas.of(canvas.pixels.T), STONE[1]).pixels.T)


def _streak(degrees: float, length: int) -> Canvas:
    """A streak, and two lesser ones beside it."""
    canvas = Canvas(_SIDE, _SIDE)
    for ahead, aside, size in ((0.5, 0, 1), (0.05, 5, 0.55), (0.3, -15, 0.4)):
        head = toward(toward((_MIDDLE, _MIDDLE), degrees + 90, aside), degrees, length * ahead)
        for colour, share in ((PEARL[1], 1), (WHITE, 0.6)):
            canvas[canvas.line([head, toward(head, degrees, -length * share * size)])] = colour
        if size == 1:  # Thickest in the middle: with a head, it would pass for a shot.
            swell = ((0.15, 0.3), (0.35, 0.9), (0.6, 0.3))
            belly = [(*toward(head, degrees, -length * back), half) for back, half in swell]
            canvas[canvas.limb(belly)] = WHITE
    return _lit(canvas, degrees)


def _snow(seed: int) -> Canvas:
    canvas = Canvas(_SIDE, _SIDE)
    for number, flake in enumerate(("l", "ww ww", ".w. www .w.")):
        canvas.centre(grid(flake), *toward((_MIDDLE, _MIDDLE), 50 * seed + 130 * number, 11))
    return shadowed(canvas, STONE[1])


def _curl(degrees: float, age: float) -> Canvas:
    """A line that runs ahead, rolls over and winds itself up."""
    canvas, path = Canvas(_SIDE, _SIDE), []
    for along in np.linspace(max(age * 1.5 - 0.58, 0), min(age * 1.3 + 0.15, 1), 40):
        turn = max(along - 0.45, 0) / 0.55 * 2.6 * math.pi
        radius = 8 - 0.65 * turn
        ahead = min(along / 0.45, 1) * 44 - 30 + radius * math.sin(turn)
        beside = toward((_MIDDLE, _MIDDLE), degrees - 90, 8 - radius * math.cos(turn))
        path.append(toward(beside, degrees, ahead))
    canvas[canvas.line(path)] = PEARL[1]
    canvas[canvas.line(path[14:])] = WHITE
    return _lit(canvas, degrees)


def _arrow(degrees: float, barbs: int, colour: int, edge: int) -> Canvas:
    """More barbs, for a stronger wind. Only eighths of a turn draw cleanly at this size."""
    canvas, slanting = Canvas(_SIDE, _SIDE), 0 < abs(degrees) < 90
    barb = grid(
        "wwwww wwwww ...ww ...ww ...ww" if slanting else "ww... .ww.. ..ww. ...ww ..ww. .ww.. ww..."
    )
    heading = math.copysign(45, degrees) if slanting else degrees
    barb = Canvas.of(np.rot90(barb.pixels, {-90: 1, 45: -1, 90: -1}.get(round(heading), 0)))
    for number in range(barbs):
        x, y = toward((0, 0), degrees, (4 + slanting) * (number - (barbs - 1) / 2))
        canvas.centre(barb, _MIDDLE + round(x), _MIDDLE + round(y))
    canvas[canvas.painted] = colour
    return canvas.outline(edge)
