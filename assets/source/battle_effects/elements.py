"""A hit of each element."""

import math

from assets.source.battle_effects.shapes import (
    CENTRE,
    FLOOR,
    SOAPY,
    cut,
    during,
    eased,
    flash,
    off,
    once,
    shards,
    shock,
    sparks,
)
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.flames import HEAT, blaze
from assets.source.kit.masks import grow, shift
from assets.source.kit.motion import WET, Burst, blow_bubbles, fling, froth
from assets.source.kit.output import Clip
from assets.source.kit.palette import DUSK, GRIME, INK, MUD, WATER, WHITE, WIND

ROCK = (INK[0], GRIME[2], GRIME[4], GRIME[6])
_GUST = (WIND[0], WIND[1], WHITE)
LEAVES = (grid("..DD .DCC DCB. B..."), grid("DDC.. .CCBB"))


def clips() -> dict[str, Clip]:
    return {
        "fire": once(_fire, 14),
        "earth": once(_earth, 15),
        "wind": once(_wind, 15),
        "water": once(_water, 14),
    }


def _fire(canvas: Canvas, age: float) -> None:
    for act in during(age, 0, 0.6):
        shock(canvas, off(0, 28), (40, 9), act, HEAT)
    for act in during(age, 0.05, 0.93):
        size = eased(0.2 + act * 3) * (1 - act**3 * 0.9)
        for x, half_width, height in ((0, 15, 76), (-19, 10, 44), (20, 11, 50)):
            foot = off(x, 28 - height * 0.6 * act**3)
            blaze(canvas, foot, half_width * size, height * size, age * 2.2)
    for act in during(age, 0, 0.16):
        flash(canvas, off(0, 6), 24, act * 0.4, HEAT)
    for act in during(age, 0.2, 1):
        sparks(canvas, Burst(6, 62, 1.3, (-170, -10), -14), CENTRE, act, HEAT)


def _earth(canvas: Canvas, age: float) -> None:
    spikes = ((-22, 30, -9, 0), (22, 36, 10, 0.14), (1, 62, 3, 0.07), (-9, 24, -4, 0.14))
    for x, height, lean, start in spikes:
        for act in during(age, start, start + 0.75):
            tall = height * eased(0.25 + act * 4) * min(1.1 - act, 0.3) / 0.3
            _spike(canvas, CENTRE[0] + x, tall, lean, 5 + height / 8)
    for act in during(age, 0.1, 1):
        shards(canvas, Burst(10, 58, 4.5, (-165, -15), 34), off(0, 20), act, ROCK)
    shards(canvas, Burst(6, 30, 5, (-190, 10), 4, seed=5), off(0, 28), age, ROCK)


def _spike(canvas: Canvas, x: int, height: float, lean: int, half_width: float) -> None:
    tip = x + lean, FLOOR - height
    left = [(x - half_width, FLOOR), (x - half_width * 0.7 + lean / 2, FLOOR - height * 0.55), tip]
    right = [(x + half_width * 0.8 + lean / 2, FLOOR - height * 0.45), (x + half_width, FLOOR)]
    rock = canvas.polygon([*left, *right, (x, FLOOR + 3)])
    face = canvas.polygon([*left, (x + lean / 2 + 2, FLOOR - height * 0.4), (x - 1, FLOOR + 2)])
    canvas[grow(rock)] = INK[0]
    canvas.bevel(rock, MUD[2], MUD[2], MUD[1], 2)
    canvas.bevel(face & rock, MUD[4], DUSK[1], MUD[3], 3)
    canvas[rock & face & ((canvas.y + canvas.x // 3 - round(tip[1])) % 14 == 0)] = MUD[3]


def _wind(canvas: Canvas, age: float) -> None:
    strength = eased(0.2 + age * 3)
    for level in range(7):
        fade = max(age - 0.5 - level * 0.03, 0) / 0.34
        radius, y = (7 + level * 4.2) * strength * (1 + fade * 0.4), 28 - level * 10 * strength
        x = 4 * math.sin(level * 0.9 + age * 9)
        turns = [age * 17 + level * 2.1 + step * 0.6 for step in range(9)]
        hoop = [off(x - radius * math.cos(t), y + radius * 0.3 * math.sin(t)) for t in turns]
        if fade < 1:
            cut(canvas, hoop, 1.6 + level * 0.25, 0.2 + 0.8 * fade, _GUST)
    for leaf in range(5 if age < 0.9 else 2):
        x, y = off((14 + 22 * age) * math.cos(age * 11 + leaf * 2.4), 28 - leaf * 9 - age * 34)
        canvas.put(LEAVES[(leaf + int(age * 7)) % 2], x, y)


def _water(canvas: Canvas, age: float) -> None:
    for act in during(age, 0.1, 1):
        shock(canvas, off(0, 28), (46, 10), act, SOAPY)
    for act in during(age, 0, 0.7):
        _crown(canvas, act)
    for act in during(age, 0.2, 1):
        fling(canvas, Burst(12, 62, 3.2, (-160, -20), 34), off(0, 12), act, WET)
        blow_bubbles(canvas, Burst(4, 30, 4, (-170, -10), -10), CENTRE, act)
    froth(canvas, Burst(6, 24, 6, (-190, 10), 8), off(0, 27), age)


def _crown(canvas: Canvas, age: float) -> None:
    """Jets that leap from the floor, curl outward and fall back."""
    rise = math.sin(math.pi * (0.15 + 0.75 * age**0.8))
    for place in (-1, 1, -0.5, 0.5, 0):
        tall, out = (64 - 30 * abs(place)) * rise, place * (24 + 14 * age)
        girth = 1.1 - 0.5 * age
        jet = canvas.limb(
            [
                (*off(place * 10, 24), 7 * girth),
                (*off(out * 0.5, 24 - tall * 0.5), 4.5 * girth),
                (*off(out * 0.8, 24 - tall * 0.85), 2.4 * girth),
                (*off(out * 1.1, 24 - tall), 4 * girth),
            ]
        )
        canvas.form(jet, WATER[1:], puff=20, edge=WATER[0])
        canvas[jet & ~shift(jet, 1, 3) & (canvas.y < FLOOR - tall * 0.7)] = WHITE
