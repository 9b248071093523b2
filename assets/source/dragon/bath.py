"""The Dragon's end: a bath, which leaves very little of it."""

import random
from dataclasses import replace
from functools import cache

from assets.source.dragon.anatomy import horn, placed, snapped, stamp, xy
from assets.source.dragon.colours import BONE, HIDE, PLATE
from assets.source.dragon.head import CENTRE, head
from assets.source.dragon.moves import FLINCH, REARED
from assets.source.dragon.rig import FEET, SIZE, Stance, draw
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.lather import lather
from assets.source.kit.liquids import bubble, sparkle
from assets.source.kit.masks import shift
from assets.source.kit.motion import Burst, blow_bubbles, froth, phases
from assets.source.kit.output import Clip
from assets.source.kit.palette import CLEAR, INK, MUD, PEARL, Pixels
from assets.source.queen.motion import swing, turn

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
_EYE = grid(".kkk. kwwkk kwwkk kkkkk kkklk .kkk.")
_HAPPY_EYE = grid("..... .kkk. kk.kk k...k")
_SOAKED = Stance(rear=5, head=-46 - 128j, tilt=-4, gape=12, eye="wide", dip=26, fan=-20, tail=-6)


def death(dye: Pixels) -> Clip:
    frames = []
    for (beast, _), (level, size, _ticks) in zip(_struggle(), _STRUGGLE_SUDS, strict=True):
        frame = beast.recoloured(dye)
        if level:
            _heap(frame, size, level, len(frames))
        frames.append(frame)
    frames += [_shrinking(dye, size, index) for index, size in enumerate(_SHRINKING)]
    frames += [_popping(dye, age) for age in phases(6)]
    frames.append(dragonet(dye, 0))
    ticks = [ticks for *_, ticks in _STRUGGLE_SUDS] + [8] * len(_SHRINKING) + [5] * 6 + [12]
    return Clip(frames, ticks, loop=False)


# The height and half width of the suds in each pose of the struggle, and how long it shows.
_STRUGGLE_SUDS = (
    (0, 0, 10),
    (0, 0, 6),
    (14, 64, 10),
    (34, 80, 10),
    (58, 90, 10),
    (84, 96, 8),
    (112, 100, 20),
)
_SHRINKING = (1.0, 0.9, 0.78, 0.66, 0.55, 0.45, 0.38, 0.42)


@cache
def _struggle() -> list[tuple[Canvas, Stance]]:
    howl = replace(REARED, eye="shut")
    poses = [
        FLINCH,
        FLINCH.toward(howl, 0.6),
        howl,
        replace(howl, tilt=40, head=howl.head + 6, near_paw=-54 - 84j, far_paw=-60 - 60j, dip=-4),
        replace(howl, tilt=-20, gape=26, eye="wide", dip=14, fan=4),
        replace(howl, eye="wide").toward(_SOAKED, 0.65),
        _SOAKED,
    ]
    return [
        (draw(now, before, index / 3), now)
        for index, (now, before) in enumerate(zip(poses, [FLINCH, *poses], strict=False))
    ]


def _heap(canvas: Canvas, half_width: float, height: float, beat: int) -> None:
    """A mound of suds, built in tiers from the top so that each overlaps the one behind."""
    rng = random.Random(3)
    ball = 5 + height / 11
    tiers = max(1, round(height / ball / 1.5))
    for tier in range(tiers):
        depth = (tier + 1) / tiers
        reach, y = (
            (half_width - ball) * depth**0.5,
            FEET.imag - (height - ball) * (1 - tier / tiers),
        )
        count = 2 + int(reach * 1.7 / ball)
        balls = []
        for index in range(count):
            across = 2 * index / (count - 1) - 1
            radius = ball * rng.uniform(0.7, 1.15) + swing(beat / 3 + rng.random())
            sag = ball * (across**2 * 0.6 + rng.uniform(0, 0.5))
            balls.append((round(FEET.real + across * reach), round(y + sag), radius))
        lather(canvas, balls, PEARL[0])
    canvas[canvas.y >= FEET.imag] = CLEAR
    for _ in range(int(half_width / 7)):
        rise = (rng.random() + beat * 0.13) % 1
        x = FEET.real + rng.uniform(-1, 1) * half_width
        canvas.put(bubble(rng.randint(2, 6)), x, FEET.imag - height * (0.5 + rise * 0.7) - 14)


def _shrinking(dye: Pixels, size: float, beat: int) -> Canvas:
    """Only an astonished head shows, smaller at every wobble, until it goes under."""
    canvas = Canvas(*SIZE)
    wobble = 1 + 0.07 * (-1) ** beat
    height = 112 * size * wobble
    _heap(canvas, 100 * size / wobble, height, beat)
    if size > 0.5:
        face = head(8 * (-1) ** beat, 14, "wide", scale=1.1 * size).recoloured(dye)
        cheek = snapped(FEET + complex(-30 * size, -height - 6 * size))
        canvas.put(face, *xy(cheek - CENTRE * (1 + 1j)))
        collar = placed(cheek, scale=size)
        lather(canvas, collar("-6,22,9 8,17,10 20,10,10 30,16,11"), PEARL[0])
        lather(canvas, collar("-12,-20,6 -5,-25,7 1,-19,5"), PEARL[0])
    return canvas


def _popping(dye: Pixels, age: float) -> Canvas:
    canvas = dragonet(dye, 0)
    centre = xy(FEET - 22j)
    froth(canvas, Burst(13, 62, 12, (-200, 20), sink=16), centre, age)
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
    duck = _DUCK.cropped(-1, -1, _DUCK.width + 2, _DUCK.height + 2).outline(MUD[1])
    canvas.put(duck, *xy(FEET - 22 - 19j - 1j * (bob > 0)))
    paw = canvas.limb(placed(FEET)("-1,-15,2.2 -5,-11,2 -9,-11,1.8"))
    canvas.form(paw, dye[list(HIDE[1:4])].tolist(), edge=INK[0], puff=10)
    lather(canvas, placed(FEET)("8,-2,3 13,-1,4 18,0,2"), PEARL[0])
    lather(canvas, placed(FEET + bob * 1j)("-8,-42,3 -4,-45,3 -1,-42,2"), PEARL[0])
    canvas[canvas.y >= FEET.imag] = CLEAR
    canvas.put(
        bubble(2 + int(phase * 2)), *xy(FEET - 28 + 2 * swing(phase) - (30 + 22 * phase) * 1j)
    )
    sparkle(canvas, *placed(FEET).pixel(14, -42), round(2 + 2 * swing(phase)))
    return canvas


def _small_body(canvas: Canvas, phase: float, bob: int) -> None:
    at, skin = placed(FEET), HIDE[1:4]
    tip = FEET + 17 - 6j + 9 * turn(-70 + 22 * swing(2 * phase))
    canvas.form(canvas.limb([*at("6,-5,4 16,-5,2.4"), (*xy(tip), 1)]), skin, edge=INK[0], puff=16)
    canvas.form(canvas.polygon(placed(tip)("0,-5 3,1 -3,1")), PLATE[1:], edge=INK[0], puff=8)
    wing = placed(FEET + 5 - 17j + bob * 1j, 14 * swing(2 * phase))
    sail = canvas.polygon(wing("0,0 5,-11 16,-9 12,-6 14,-2 9,-2 8,3"))
    canvas.form(sail, HIDE[2:], (-0.2, 0.9), edge=INK[0], puff=8)
    canvas[canvas.line(wing("0,0 5,-10 13,-3")) | canvas.line(wing("5,-10 8,1"))] = HIDE[1]
    body = canvas.form(
        canvas.limb(at("-1,-19,6 0,-9,8.5")), skin, (0.05, 0.78), edge=INK[0], puff=50
    )
    belly = body & ~shift(body, 7, 0)
    canvas[belly] = PLATE[2]
    canvas[belly & (canvas.y % 3 == 0)] = PLATE[1]
    for foot in ("-8,-3,2 -11,-4,2.4", "4,-6,4 0,-3,2.4 -3,-3,2.4"):
        canvas.form(canvas.limb(at(foot)), skin, edge=INK[0], puff=14)


def _small_head(canvas: Canvas, bob: int, happy: bool) -> None:
    at = placed(FEET - 3 - 30j + bob * 1j)
    horn(canvas, at("4,-7,2.2 8,-11,1.6 9,-15,0.5"), BONE)
    horn(canvas, at("8,0,2 13,-2,0.5"), PLATE)
    skull = canvas.ellipse(*at.point(0, 0), 10, 9) | canvas.ellipse(*at.point(-9, 3), 7, 5)
    canvas.form(skull, HIDE[1:], (-0.15, 0.66, 0.96), edge=INK[0], puff=70)
    stamp(canvas, _HAPPY_EYE if happy else _EYE, at.point(-2, -1))
    stamp(canvas, grid("33 22"), at.point(3, 4))
    stamp(canvas, grid("k"), at.point(-13, 1))
    stamp(canvas, grid(".......k kkkkkkk. ....w..."), at.point(-7, 5))
