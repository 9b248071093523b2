"""Spells and blessings."""

import math
import random

import numpy as np

from assets.source.battle_effects.shapes import (
    CENTRE,
    FLOOR,
    GOLDEN,
    SOAPY,
    cut,
    during,
    eased,
    flash,
    helix,
    off,
    once,
    shock,
    twinkles,
)
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import bubble, sparkle
from assets.source.kit.masks import shrink
from assets.source.kit.motion import MUDDY, WET, Burst, Point, blow_bubbles, fling, froth, toward
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, LEAF, PINK, WATER, WHITE, Ramp

_GREEN = (LEAF[1], LEAF[2], LEAF[3], WHITE)
_FILM = (WATER[3], WHITE, WATER[3], WATER[2], PINK[2], PINK[3], BRASS[3], WATER[2])
_CROSS = grid("..wwD.. ..wDD.. wwwDDDD wDDDDDC DDDDCCC ..DDC.. ..DCC..").outlined()
_GEM = grid("...h... ..whg.. .wwhgg. hhhwfff .ggfff. ..gff.. ...f...").outlined()
_CHEVRON = grid("....w.... ...wdc... ..wddcc.. .wdc.ccb. ddc...cbb").outlined()


def clips() -> dict[str, Clip]:
    return {
        "spell": once(_spell, 20),
        "heal": once(lambda canvas, age: _blessing(canvas, age, _GREEN, _CROSS), 14, 3),
        "mana": once(lambda canvas, age: _blessing(canvas, age, SOAPY, _GEM), 14, 3),
        "level_up": once(_level_up, 18, 3),
        "vanish": once(_vanish, 12, 3),
        "curse": once(_curse, 16, 3),
    }


def great_bubble(canvas: Canvas, at: Point, radii: Point, phase: float) -> None:
    """A clear bubble whose film turns through its colours. `phase` loops at 1."""
    (x, y), (rx, ry) = at, radii
    ball = canvas.ellipse(x, y, rx, ry)
    turn = np.arctan2(canvas.y - y, canvas.x - x) / math.tau
    film = np.array(_FILM)[((turn - phase) % 1 * len(_FILM)).astype(int) % len(_FILM)]
    canvas[ball & ~canvas.ellipse(x - 1, y - 1, rx - 2, ry - 2)] = film
    canvas[ball & ~shrink(ball)] = WATER[2]
    for first, last, girth, colour in (
        (212, 246, 1.8, WHITE),
        (257, 261, 1, WHITE),
        (20, 64, 0.8, WATER[3]),
    ):
        arc = [toward((0, 0), heading, 0.8) for heading in np.linspace(first, last, 4)]
        sizes = (0.5, girth, girth, 0.5)
        glint = [(x + u * rx, y + v * ry, size) for (u, v), size in zip(arc, sizes, strict=True)]
        canvas[canvas.limb(glint)] = colour


def _spell(canvas: Canvas, age: float) -> None:
    for act in during(age, 0, 0.32):
        size, wobble = 44 * eased(0.3 + act), 4 * math.sin(act * 9)
        great_bubble(canvas, CENTRE, (size + wobble, size - wobble), act)
        blow_bubbles(canvas, Burst(9, 70, 5), CENTRE, 0.75 * (1 - act))
        sparkle(canvas, *CENTRE, round(3 + 14 * act), WATER[3])
    for act in during(age, 0.33, 0.8):
        shock(canvas, CENTRE, (72, 72), act, (PINK[2], PINK[3], WHITE))
    for act in during(age, 0.33, 1):
        fling(canvas, Burst(14, 70, 3, sink=8), CENTRE, act, WET)
        froth(canvas, Burst(8, 44, 10, seed=2), CENTRE, act)
        blow_bubbles(canvas, Burst(10, 58, 8, sink=-10, seed=6), CENTRE, act)
    for act in during(age, 0.33, 0.53):
        flash(canvas, CENTRE, 48, act, SOAPY)


def _blessing(canvas: Canvas, age: float, ramp: Ramp, token: Canvas) -> None:
    """Ribbons wind up a fighter, and tokens float after them."""
    for act in during(age, 0, 0.6):
        shock(canvas, off(0, 29), (32, 8), act, ramp)
    for act in during(age, 0, 0.75):
        for side in (0, math.pi):
            helix(canvas, 12 + 56 * act, 27 - 12 * act**3, side + act * 8, ramp[1:])
    rng = random.Random(4)
    for place in (-27, 20, -10, 30, -21, 8, 26, -31):
        start, low = rng.uniform(0.05, 0.45), rng.uniform(4, 34)
        for act in during(age, start, start + 0.56):
            x, y = CENTRE[0] + place, round(FLOOR - low - 34 * act)
            if 0.1 < act < 0.8:
                canvas.centre(token, x, y)
            else:
                sparkle(canvas, x, y, 3 if act < 0.85 else 1, ramp[2])


def _level_up(canvas: Canvas, age: float) -> None:
    for ray, x in enumerate((-22, 22, -13, 14, -28, 29, -19, 19)):
        for act in during(age, ray * 0.05, ray * 0.05 + 0.4):
            top = -76 + abs(x)
            cut(canvas, [off(x, 30), off(x, (30 + top) / 2), off(x, top)], 1.6, act, GOLDEN[1:])
    _blessing(canvas, age, GOLDEN, _CHEVRON)
    for act in during(age, 0.55, 0.75):
        flash(canvas, off(0, -42), 15, act, GOLDEN)
    for act in during(age, 0.6, 1):
        twinkles(canvas, Burst(9, 36, 5, sink=10), off(0, -42), act, BRASS[2])


def _vanish(canvas: Canvas, age: float) -> None:
    froth(canvas, Burst(11, 40, 14, sink=-8, seed=3), CENTRE, age)
    for act in during(age, 0, 0.7):
        froth(canvas, Burst(5, 20, 15, sink=-10, seed=5), CENTRE, act)
    blow_bubbles(canvas, Burst(8, 48, 5, sink=-12), CENTRE, age)


def _curse(canvas: Canvas, age: float) -> None:
    """Lather scrubs from head to foot, and the mud flies off ahead of it."""
    for row in range(4):
        for act in during(age, row * 0.12, row * 0.12 + 0.5):
            at = off(8 if row % 2 else -8, row * 15 - 22)
            fling(canvas, Burst(5, 44, 2.6, (-200, 20), 14, seed=row), at, act, MUDDY)
            froth(canvas, Burst(5, 18, 9, sink=4, seed=row), at, act)
    for act in during(age, 0.45, 1):
        twinkles(canvas, Burst(7, 36, 5), CENTRE, act, BRASS[3])
        for x, size in ((-18, 4), (3, 6), (20, 3)):
            canvas.put(bubble(size), *off(x - size, 10 - act * (20 + 6 * size)))
