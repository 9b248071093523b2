"""Weapons, teeth and claws landing from the left, and the ways a blow can fail."""

from assets.source.battle_effects.shapes import (
    BLOODY,
    CENTRE,
    GOLDEN,
    SOAPY,
    STEELY,
    cut,
    during,
    eased,
    flash,
    glow,
    off,
    once,
    shards,
    shock,
    sparks,
    star,
    twinkles,
)
from assets.source.kit.canvas import Canvas
from assets.source.kit.flames import HEAT
from assets.source.kit.masks import grow
from assets.source.kit.motion import WET, Burst, blow_bubbles, fling, froth
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, FIRE, INK, PEARL, PINK, STONE, WATER, WHITE


def clips() -> dict[str, Clip]:
    return {
        "slash": once(_slash, 9),
        "smash": once(_smash, 13),
        "sweep": once(_sweep, 11),
        "bash": once(_bash, 12),
        "bite": once(_bite, 12),
        "claw": once(_claw, 10),
        "pierce": once(_pierce, 9),
        "critical": once(_critical, 13),
        "block": once(_block, 10),
        "dodge": once(_dodge, 9),
        "shatter": once(_shatter, 14),
    }


def _slash(canvas: Canvas, age: float) -> None:
    cut(canvas, [off(-30, -36), off(0, -22), off(16, 4), off(10, 36)], 6, age, SOAPY)
    for act in during(age, 0.1, 0.4):
        flash(canvas, off(10, -4), 16, act, GOLDEN[1:])
    for act in during(age, 0.2, 1):
        fling(canvas, Burst(6, 32, 2, (-70, 40), 8), off(6, -2), act, WET)
        blow_bubbles(canvas, Burst(3, 24, 3.5, (-170, -20), -8), CENTRE, act)


def _smash(canvas: Canvas, age: float) -> None:
    for act in during(age, 0, 0.4):
        cut(canvas, [off(-34, -62), off(-10, -46), off(2, -18), off(2, 22)], 9, act, SOAPY)
    for act in during(age, 0.08, 0.9):
        shock(canvas, off(0, 28), (54, 12), act, SOAPY)
    for act in during(age, 0.16, 1):
        for fan in ((-185, -140), (-40, 5)):
            froth(canvas, Burst(4, 48, 9, fan, 4, seed=3), off(0, 24), act)
        fling(canvas, Burst(9, 60, 2.6, (-170, -10), 22), off(0, 8), act, WET)
    for act in during(age, 0.08, 0.42):
        flash(canvas, off(0, 2), 31, act, GOLDEN)


def _sweep(canvas: Canvas, age: float) -> None:
    arc = [off(-40, -18), off(16, -20), off(56, -4), off(24, 14), off(-58, 14)]
    cut(canvas, arc, 6, age, SOAPY)
    for act in during(age, 0.1, 0.9):
        cut(canvas, [off(50, 14), off(10, 25), off(-40, 24)], 1.5, act, SOAPY[1:])
    for act in during(age, 0.2, 1):
        blow_bubbles(canvas, Burst(7, 52, 4.5, (-190, 10), -6), off(0, 12), act)


def _bash(canvas: Canvas, age: float) -> None:
    for start, size in ((0, 34), (0.15, 26), (0.3, 18)):
        for act in during(age, start, start + 0.6):
            shock(canvas, off(-8 + 34 * eased(act), 0), (size / 2.4, size), act, GOLDEN)
    for act in during(age, 0, 0.37):
        flash(canvas, off(-8, 0), 27, act, GOLDEN)
    for act in during(age, 0.15, 1):
        twinkles(canvas, Burst(7, 50, 5, (-130, 70), 6), CENTRE, act, BRASS[2])


def _bite(canvas: Canvas, age: float) -> None:
    for act in during(age, 0.25, 0.6):
        flash(canvas, CENTRE, 33, act, BLOODY[:3])
    for act in during(age, 0.3, 1):
        sparks(canvas, Burst(7, 50, 2.4), CENTRE, act, BLOODY)
    for act in during(age, 0, 0.65):
        gape = 19 * max(1 - (act / 0.4) ** 2, 0) + 9 + 3 * (act > 0.85)
        for side in (-1, 1):
            _jaw(canvas, side, gape)


def _jaw(canvas: Canvas, side: int, gape: float) -> None:
    """A curved row of teeth, above the centre if `side` is -1. The two rows interlock."""
    teeth = ((-15, 19), (-5, 10), (5, 10), (15, 19)) if side < 0 else ((-9, 12), (0, 9), (9, 12))
    for x, length in teeth:
        root = side * (gape - x * x / 70)
        tooth = canvas.polygon(
            [off(x - 4, root), off(x + 4, root), off(x * 0.9, root - side * length)]
        )
        canvas[grow(tooth)] = INK[0]
        canvas.bevel(tooth, WHITE, WHITE, PEARL[0])
    gum = canvas.limb(
        [
            (*off(x, side * (gape + 1 - x * x / 70)), 2.4 - abs(x) / 12)
            for x in (-23, -11, 0, 11, 23)
        ]
    )
    canvas[grow(gum)] = INK[0]
    canvas.bevel(gum, FIRE[0], PINK[1], PINK[0])


def _claw(canvas: Canvas, age: float) -> None:
    for talon in range(3):
        x, y = 11 * talon - 11, 5 - 5 * talon
        for act in during(age, talon * 0.1, 0.8 + talon * 0.1):
            course = [off(x - 20, y - 28), off(x + 2, y - 4), off(x + 14, y + 28)]
            cut(canvas, course, 2.6, act, BLOODY)
    for act in during(age, 0.3, 1):
        sparks(canvas, Burst(5, 36, 1.6, (-30, 70)), off(4, 4), act, BLOODY)


def _pierce(canvas: Canvas, age: float) -> None:
    for act in during(age, 0.1, 0.9):
        shock(canvas, off(4 + 12 * act, 0), (8, 22), act, SOAPY)
    cut(canvas, [off(-56, 0), off(0, 0), off(46, 0)], 3.6, age, STEELY)
    for act in during(age, 0.1, 0.4):
        flash(canvas, CENTRE, 14, act, GOLDEN)
    for act in during(age, 0.2, 1):
        sparks(canvas, Burst(6, 46, 1.8, (-40, 40)), CENTRE, act, GOLDEN)


def _critical(canvas: Canvas, age: float) -> None:
    for act in during(age, 0.15, 0.6):
        shock(canvas, CENTRE, (70, 22), act, HEAT)
    for act in during(age, 0.15, 0.5):
        flash(canvas, CENTRE, 42, act, HEAT)
    for start, side in ((0, 1), (0.08, -1)):
        for act in during(age, start, start + 0.6):
            course = [off(-44 * side, -44), off(3 * side, -3), off(44 * side, 44)]
            cut(canvas, course, 5, act, (*HEAT[:3], WHITE))
    for act in during(age, 0.25, 1):
        sparks(canvas, Burst(9, 72, 3), CENTRE, act, HEAT)
        twinkles(canvas, Burst(6, 44, 6, seed=7), CENTRE, act, BRASS[2])


def _block(canvas: Canvas, age: float) -> None:
    """A guard faces right, so it meets the blow on that side."""
    for act in during(age, 0, 0.7):
        push = 3 * eased(act)
        guard = canvas.ellipse(*off(4 - push, 0), 20, 28)
        guard &= ~canvas.ellipse(*off(-4 - push + 7 * act, 0), 20, 30)
        glow(canvas, guard, SOAPY)
    for act in during(age, 0, 0.35):
        glow(canvas, star(canvas, off(23, -4), 17 - 8 * act, 8, 0.2), GOLDEN[1:])
    sparks(canvas, Burst(7, 32, 1.6, (-85, 75), 8), off(23, -4), age, GOLDEN)


def _dodge(canvas: Canvas, age: float) -> None:
    for y, length, start in ((-20, 20, 0.1), (-7, 30, 0), (6, 24, 0.2), (17, 18, 0.1)):
        for act in during(age, start, start + 0.8):
            course = [off(length, y + 2), off(0, y - 1), off(-length, y + 1)]
            cut(canvas, course, 1.4, act, STEELY)
    froth(canvas, Burst(4, 22, 4.5, (-50, 5), -3), off(0, 28), age)


def _shatter(canvas: Canvas, age: float) -> None:
    for act in during(age, 0, 0.24):
        plate = canvas.polygon(
            [off(-16, -17), off(0, -21), off(16, -17), off(14, 8), off(0, 21), off(-14, 8)]
        )
        canvas[grow(plate)] = INK[0]
        canvas.form(plate, (STONE[1], *PEARL), puff=40)
        cracks = canvas.line([off(2, -21), off(-3, -9), off(4, -1), off(-2, 9), off(1, 21)])
        cracks |= canvas.line([off(-15, 3), off(-7, -2), off(4, -1), off(9, -8), off(16, -7)])
        cracks &= canvas.ellipse(*CENTRE, 6 + 20 * act)
        canvas[grow(cracks) & plate] = FIRE[1] if act > 0.5 else PEARL[0]
        canvas[cracks] = BRASS[3] if act > 0.5 else INK[0]
    for act in during(age, 0.25, 0.5):
        flash(canvas, CENTRE, 26, act, (WATER[3], WHITE, WHITE))
    for act in during(age, 0.25, 1):
        shards(canvas, Burst(9, 42, 7, sink=26), CENTRE, act, (INK[0], *PEARL))
        sparks(canvas, Burst(8, 52, 1.6, seed=4), CENTRE, act, GOLDEN)
