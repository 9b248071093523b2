"""The Dragon's end: a bath, which leaves very little of it."""

import random
from dataclasses import replace
from functools import cache

from assets.source.dragon.colours import BONE, HIDE, PLATE
from assets.source.dragon.head import CENTRE, head
from assets.source.dragon.moves import FLINCH, REARED
from assets.source.dragon.rig import FEET, SIZE, Stance, draw
from assets.source.kit.anatomy import horn, placed, snapped, stamp, stroke, xy
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.lather import lather
from assets.source.kit.liquids import bubble, sparkle
from assets.source.kit.masks import shift, wave
from assets.source.kit.motion import Burst, blow_bubbles, froth, phases, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import CLEAR, INK, MUD, PEARL, WATER, WHITE, Pixels
from assets.source.kit.posing import turn

_DUCK = grid("""
    ....dddc.....
    ...ddcccc....
    ...dkwcccb...
    RRRckkcccb...
    .rrcccc3b...d
    ....bbbb...dc
    ..dddcccccdcb
    .ddccdddddccb
    .dcccbcccbccb
    .bccccbbbccb.
    ..bbbbbbbba..
""")
_EYE = grid("..kkk. .kwwkk kkwwkk kkkkkk kkkklk kffkkk .kggk. ..kk..")
_HAPPY_EYE = grid("...... ..kk.. .kkkk. kk..kk k....k")
_SMILE = grid("........k kk.....k. .kkkkkk.. ....w....")
_LAUGH = grid("........k kkkkkkkk. .kkw22k.. ...kkk...")
_HOWL = replace(REARED, eye="shut")
_FLAIL = replace(
    _HOWL, tilt=40, head=_HOWL.head + 6, near_paw=-54 - 84j, far_paw=-60 - 60j, dip=-12
)
_SOAKED = Stance(rear=5, head=-46 - 130j, tilt=-4, gape=12, eye="wide", dip=26, fan=-20, tail=-6)
# Each pose of the struggle, the half width and height of the suds over it, and its ticks.
_STRUGGLE = (
    (FLINCH, 0, 0, 10),
    (FLINCH.toward(_HOWL, 0.6), 44, 12, 6),
    (_HOWL, 66, 22, 10),
    (_FLAIL, 80, 40, 10),
    (replace(_HOWL, tilt=-20, gape=26, eye="wide", dip=2, fan=0), 90, 62, 12),
    (replace(_HOWL, eye="wide").toward(_SOAKED, 0.65), 96, 86, 8),
    (_SOAKED, 100, 108, 18),
)
_SHRINKING = (1.0, 0.9, 0.78, 0.66, 0.55, 0.45, 0.36, 0.42)


def death(dye: Pixels) -> Clip:
    frames = []
    for beat, (pose, half_width, height, _) in enumerate(_STRUGGLE):
        frames.append(_posed(pose, beat).recoloured(dye))
        if height:
            frames[-1].put(_heap(half_width, height, beat))
    frames += [_shrinking(dye, size, beat) for beat, size in enumerate(_SHRINKING)]
    frames += [_popping(dye, age) for age in phases(6)]
    frames.append(dragonet(dye, 0))
    ticks = [ticks for *_, ticks in _STRUGGLE] + [8] * len(_SHRINKING) + [5] * 6 + [12]
    return Clip(frames, ticks, loop=False)


@cache
def _posed(pose: Stance, beat: int) -> Canvas:
    return draw(pose, pose, beat / 3)


@cache
def _heap(half_width: float, height: float, beat: int) -> Canvas:
    """A mound of billows, laid from the top so that each overlaps the ones behind."""
    canvas, rng = Canvas(*SIZE), random.Random(5)
    ball, count = 5 + height / 6.5, 19
    canvas[canvas.ellipse(*xy(FEET), half_width * 0.85, height * 0.7)] = PEARL[1]
    for index in range(count):
        depth = ((index + 0.3) / count) ** 0.62
        across = (index * 0.618 + 0.5) % 1 * 2 - 1
        reach = (half_width - ball) * min(depth * 1.25, 1) ** 0.6
        centre = FEET + complex(across * reach, -(height - ball * 0.9) * (1 - depth) - ball * 0.4)
        _billow(canvas, centre, ball * rng.uniform(0.85, 1.2) + swing(beat / 3 + rng.random()))
    canvas[canvas.y > FEET.imag + 1 + wave(canvas.x, 1, (31, 2), (13, 1))] = CLEAR
    canvas.outline(PEARL[0])  # or it melts into the moon
    for _ in range(int(half_width / 6)):
        rise = (rng.random() + beat * 0.13) % 1
        x = FEET.real + rng.uniform(-1, 0.9) * half_width
        canvas.put(bubble(rng.randint(2, 7)), x, FEET.imag - height * (0.3 + rise * 0.9) - 14)
    return canvas


def _billow(canvas: Canvas, centre: complex, radius: float) -> None:
    lobes = [(snapped(centre), radius * 0.8)] + [
        (snapped(centre + radius * 0.72 * turn(angle + centre.real)), radius * size)
        for angle, size in ((0, 0.5), (75, 0.4), (140, 0.55), (215, 0.38), (290, 0.48))
    ]
    mask = lather(canvas, stroke(*lobes), PEARL[1])
    shade = mask & ~shift(mask, -round(radius / 3), -round(radius / 2))
    canvas[shade & canvas.holds(WHITE) | canvas.holds(WATER[2])] = PEARL[1]


def _shrinking(dye: Pixels, size: float, beat: int) -> Canvas:
    """Only an astonished head shows, smaller at every wobble, until it goes under."""
    wobble = 1 + 0.05 * (-1) ** beat
    height = 108 * size * wobble
    canvas = _heap(100 * size / wobble, height, beat).copy()
    if size > 0.5:
        face = head(8 * (-1) ** beat, 14, "wide", scale=1.1 * size).recoloured(dye)
        cheek = snapped(FEET + complex(-24 * size, -height - 6 * size))
        canvas.put(face, *xy(cheek - CENTRE * (1 + 1j)))
        collar = placed(cheek, scale=size)
        lather(canvas, collar("-6,22,9 8,17,10 20,12,10 30,18,11"), PEARL[0])
        lather(canvas, collar("-14,-18,5 -7,-22,6 0,-18,4"), PEARL[0])
    return canvas


def _popping(dye: Pixels, age: float) -> Canvas:
    canvas = dragonet(dye, 0)
    centre = xy(FEET - 22j)
    froth(canvas, Burst(13, 62, 12, (-195, 15), sink=10), centre, age)
    blow_bubbles(canvas, Burst(12, 84, 6, (-180, 0), sink=-10, seed=4), centre, age)
    if not age:
        lather(canvas, placed(FEET)("-14,-16,14 10,-14,13 0,-32,14"))
    return canvas


def dragonet(dye: Pixels, phase: float) -> Canvas:
    """What was under all that temper, sitting in the last of the suds and squeezing its duck."""
    canvas = Canvas(*SIZE)
    bob = round(swing(phase) * 0.9)
    _small_body(canvas, phase, bob)
    _small_head(canvas, bob, happy=0.5 <= phase < 0.9)
    canvas = canvas.recoloured(dye)
    duck = _DUCK.outlined(MUD[1])
    canvas.put(duck, *xy(FEET - 23 - 18j - 1j * (bob > 0)))
    paw = canvas.limb(placed(FEET)("1,-15,2 -3,-12,1.6 -8,-12,1.6"))
    canvas.form(paw, dye[list(HIDE[1:4])].tolist(), edge=INK[0], puff=10)
    lather(canvas, placed(FEET)("7,-1,2 11,-1,3 15,0,1.5"), PEARL[0])
    canvas.put(bubble(3), *xy(FEET - 21 - 40j + bob * 1j))
    canvas[canvas.y >= FEET.imag] = CLEAR
    canvas.put(
        bubble(2 + int(phase * 2)), *xy(FEET - 31 + 2 * swing(phase) - (24 + 26 * phase) * 1j)
    )
    sparkle(canvas, *placed(FEET).pixel(17, -42), round(2 + 2 * swing(phase)))
    return canvas


def _small_body(canvas: Canvas, phase: float, bob: int) -> None:
    at, skin = placed(FEET), HIDE[1:4]
    tip = FEET + 21 - 5j + 8 * turn(-55 + 22 * swing(2 * phase))
    canvas.form(canvas.limb([*at("6,-5,4 19,-5,2.4"), (*xy(tip), 1)]), skin, edge=INK[0], puff=16)
    canvas.form(canvas.polygon(placed(tip)("0,-5 3,1 -3,1")), PLATE[1:], edge=INK[0], puff=8)
    wing = placed(FEET + 6 - 18j + bob * 1j, 14 * swing(2 * phase))
    sail = canvas.polygon(wing("0,0 5,-11 16,-9 12,-6 14,-2 9,-2 8,3"))
    canvas.form(sail, HIDE[2:], (-0.2, 0.9), edge=INK[0], puff=8)
    canvas[canvas.line(wing("0,0 5,-10 13,-3")) | canvas.line(wing("5,-10 8,1"))] = HIDE[1]
    body = canvas.form(
        canvas.limb(at("-1,-19,6 0,-9,8.5")), skin, (0.05, 0.78), edge=INK[0], puff=50
    )
    belly = body & ~shift(body, 9, 0)
    canvas[belly] = PLATE[2]
    canvas[belly & (canvas.y % 3 == 0)] = PLATE[1]
    for foot in ("-8,-3,2 -11,-4,2.4", "4,-6,4 0,-3,2.4 -3,-3,2.4"):
        canvas.form(canvas.limb(at(foot)), skin, edge=INK[0], puff=14)


def _small_head(canvas: Canvas, bob: int, happy: bool) -> None:
    at = placed(FEET - 2 - 31j + bob * 1j)
    horn(canvas, at("-4,-8,2 -3,-12,1.6 -1,-15,0.6"), BONE)
    skull = canvas.ellipse(*at.point(0, 0), 11, 10) | canvas.ellipse(*at.point(-10, 4), 7, 5)
    canvas.form(skull, HIDE[1:], (-0.3, 0.42, 0.93), edge=INK[0], puff=70)
    horn(canvas, at("5,-8,2.2 8,-12,1.8 11,-14,0.6"), BONE)
    stamp(canvas, _HAPPY_EYE if happy else _EYE, at.point(-1, -1))
    stamp(canvas, grid("443 332"), at.point(5, 4))
    stamp(canvas, grid("kk"), at.point(-13, 2))
    stamp(canvas, _LAUGH if happy else _SMILE, at.point(-6, 7))
