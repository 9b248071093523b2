"""The slush: a snowman gone to the bad. Split, one half gets the hat and the other the carrot."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.motion import Burst, ages, blow_bubbles, fling, froth, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import (
    CLEAR,
    DARKER,
    FIRE,
    GRIME,
    INK,
    OCHRE,
    PEARL,
    SOOT,
    WATER,
    WHITE,
)
from assets.source.kit.paths import Place
from assets.source.kit.posing import Pose, action, cycle
from assets.source.pests.harbour import snowman
from assets.source.pests.harbour.marks import slick, streaks
from assets.source.pests.harbour.snowman import carrot, hat, twig
from assets.source.pests.stage import at, blank, spot, standing, washed

_SULKY = grid("""
    ............ kkkkk..kkkk. .kwkk..kwkk. .kkkk..kkkk. ..kk....kk.. ............ ............
    ....k.k..... ..k.....k... ..k.........
""")
_CROSS = grid("""
    kk.........k .kkk.....kkk .kwkkk.kkwk. .kkkk..kkkk. ..kk....kk.. ............ ............
    ...kkkkkk... ..kwkwkwkk.. ..kk....kk..
""")
_HOWLING = grid("""
    kk.........k .kkk.....kkk .kRkkk.kkRk. .kkkk..kkkk. ..kk....kk.. ............ ...kkkkkk...
    ..kwkwkwkk.. ..kkkkkkkk.. ..kk111kkk.. ..kwk1kwkk.. ...kkkkkk...
""")
_AGHAST = grid("""
    ..kk....kk.. .kwwk..kwwk. kwwkwkkwwkwk kwwwwkkwwwwk .kwwk..kwwk. ..kk....kk.. ............
    ....kkk..... ....k1k..... ....kkk.....
""")
_SPENT = grid("""
    ............ ............ k...k..k...k .kkk....kkk. ............ ............ ............
    ...k.k.k.... ..k.k.k.k...
""")
_SMALL_CROSS = grid("kk......k .kkk..kkk .kwk..kwk .kkk..kkk ......... ...kkkk.. ..k....k.")
_SMALL_HOWLING = grid(
    "kk......k .kkk..kkk .kRk..kRk .kkk..kkk ......... ..kwkwkk. ..kk11kk. ...kkkk.."
)
_SMALL_AGHAST = grid(".kk...kk. kwwk.kwwk kwkk.kwkk .kk...kk. ......... ...kk.... ...kk....")
_FISHBONE = grid("ww.ww .www. ..w.. wwwww ..w.. wwwww ..w..", w=OCHRE[6]).outlined()
_SNOW = (SOOT[3], SOOT[4], SOOT[5], PEARL[1])
_FILTH = (OCHRE[2], GRIME[3], GRIME[4], GRIME[5])
_GRIT = (GRIME[2], SOOT[5], PEARL[1])
_SPECKS = ((-0.6, 0.5), (-0.25, 0.25), (0.1, 0.55), (0.45, 0.3), (0.7, 0.45), (-0.8, 0.2))


@dataclass(frozen=True)
class _Stance(Pose):
    face: Canvas = _SULKY
    head: complex = 4 - 19j
    wide: float = 15
    high: float = 18
    hump: float = -2  # how far forward its middle is
    arms: tuple[float, float] = (170, 30)  # degrees clockwise from pointing ahead
    hop: float = 0  # of the hat
    tilt: float = -14
    droop: float = 4  # of the carrot
    angry: bool = False  # it has the orange rim


_HEAP = _Stance()
_REARED = _Stance(_HOWLING, -7 - 30j, 11, 19, -3, (-135, -55), 3, -30, -3, True)
_BREAKING = _Stance(_HOWLING, 9 - 17j, 16, 13, -4, (-160, -8), 1, -42, 0, True)
_PUDDLE = _Stance(_SPENT, 6 - 10j, 19, 8, -1, (195, -15), -1, 10, 4)


def _dirty(canvas: Canvas, below: Mask) -> None:
    """Snow is filthiest at the kerb."""
    for snow, filth in zip(_SNOW, _FILTH, strict=True):
        canvas[canvas.holds(snow) & below] = filth


def _rimmed(canvas: Canvas, angry: bool) -> None:
    standing(canvas)
    if angry:
        canvas[grow(canvas.painted) & ~canvas.painted & (canvas.y < at(0, 0)[1])] = FIRE[1]


def _mound(canvas: Canvas, pose: _Stance, phase: float) -> None:
    wide, high, ripple = pose.wide, pose.high, swing(phase)
    heap = canvas.ellipse(*at(pose.hump, -high * 0.4), wide - 2, high * 0.65)
    heap |= canvas.limb([(*at(pose.hump, -high / 2), min(9, high / 2)), (*spot(pose.head + 3j), 6)])
    canvas.form(heap, _SNOW, (0, 0.35, 0.62), puff=50)
    for across, size in ((-0.8, 3.6 + ripple * 0.6), (0.78, 3.2 - ripple * 0.6), (0.1, 3)):
        lump = canvas.ellipse(*at(wide * across, -2), size + 1.5, size)
        canvas.form(lump, _SNOW, (0, 0.35, 0.62), puff=8)
    tide = at(0, -high * 0.42)[1] + 1.6 * np.sin(canvas.x * 0.7) + np.sin(canvas.x * 0.31)
    _dirty(canvas, canvas.y > tide)
    for number, (across, up) in enumerate(_SPECKS):
        grit = canvas.rect(*at(wide * across, -high * up - 1), 1 + number % 2, 1 + (number % 3 < 1))
        canvas[grit & canvas.painted] = GRIME[1]
    grease = canvas.ellipse(*at(pose.hump - wide * 0.5, -high * 0.85), 4.5, 3)
    grease |= canvas.rect(*at(pose.hump - wide * 0.5, -high * 0.85), 2, 7 + ripple)
    slick(canvas, grease & heap)


def _slush(pose: _Stance, lagging: _Stance, phase: float) -> Canvas:
    canvas, shoulders = blank(), (pose.head + pose.hump - 0.5j * pose.high) / 2
    _mound(canvas, pose, phase)
    skull = canvas.ellipse(*spot(pose.head), 8, 7) | canvas.ellipse(*spot(pose.head + 3j), 9, 5)
    scarf = shift(skull, -1, 2) & canvas.painted
    canvas[scarf] = FIRE[0]
    canvas.remap(scarf & (canvas.x // 2 % 2 == 0), DARKER)
    canvas.form(skull, _SNOW[1:], (0.0, 0.5), puff=30)
    canvas.centre(pose.face, *spot(pose.head + 1 + 1j * (pose.face.height // 2 - 4)))
    hat(canvas, Place(*spot(pose.head - 2 - 6j - 1j * pose.hop), lagging.tilt), battered=True)
    carrot(canvas, Place(*spot(pose.head + 3 + 1j)), lagging.droop)
    _rimmed(canvas, pose.angry)
    figure, canvas = canvas, blank()
    canvas.centre(_FISHBONE, *at(pose.hump - pose.wide * 0.5 - 3, -pose.high * 0.8 - 4))
    canvas.put(figure)
    for side, heading in zip((-1, 1), lagging.arms, strict=True):
        twig(canvas, Place(*spot(shoulders + 10 * side + 3j), heading))
    canvas[canvas.y >= at(0, 0)[1]] = CLEAR
    return canvas


def _sighing(phase: float) -> _Stance:
    sag = swing(phase)
    face = _SPENT if 0.2 < phase < 0.4 else _SULKY
    arms = 160 - 8 * sag, 30 + 8 * sag
    return replace(
        _HEAP, face=face, head=4 - 19j + 1.3j * sag, wide=15 + sag, arms=arms, droop=4 + sag
    )


def _shuffling(phase: float) -> _Stance:
    reach, heave = swing(phase), swing(phase + 0.25)
    head, arms = complex(4 + 2 * reach, -19 - 1.4 * heave), (170 + 20 * reach, 5 + 20 * reach)
    return _Stance(
        _CROSS, head, 15 - 1.5 * heave, 18 + heave, reach - 2, arms, 0, -12 + 7 * reach, 3
    )


def _surging(pose: _Stance, lagging: _Stance, phase: float) -> Canvas:
    canvas = _slush(replace(pose, head=pose.head + 1j * swing(phase)), lagging, phase)
    fling(canvas, Burst(5, 20, 2, (-175, -110), sink=4), at(-15, -4), phase, _GRIT)
    streaks(canvas, -10, (-22, -17), phase)
    return canvas


@dataclass(frozen=True)
class _Half(Pose):
    face: Canvas = _SMALL_CROSS
    x: float = 0
    lift: float = 0
    squash: float = 0
    lean: float = 0
    angry: bool = False


def _half(hatted: bool, pose: _Half, lagging: _Half, phase: float) -> Canvas:
    canvas, wide, high = blank(), 8 * (1 + pose.squash), 15 * (1 - pose.squash)
    foot, lean = Place(*at(pose.x, -1 - pose.lift)), pose.lean
    sides = f"{-wide},-1 {lean / 2 - wide + 1},{-high / 2} {lean - 3},{-high} {lean + 4},{1 - high}"
    body = canvas.blob(foot(f"{sides} {lean / 2 + wide - 1},{-high / 2} {wide},-1 0,0"))
    canvas.form(body, _SNOW[1:], (0.0, 0.48), puff=24)
    _dirty(canvas, canvas.y > foot.y - 4 + 1.2 * np.sin(canvas.x * 0.9))
    canvas[canvas.rect(*foot.pixel(-5, -3), 2, 1) | canvas.rect(*foot.pixel(-4, -7), 1, 1)] = GRIME[
        1
    ]
    canvas.put(pose.face, *foot.pixel(lean * 0.7 - 4, 2 - high * 0.9))
    if hatted:
        hat(canvas, Place(*foot.point(lean - 1, -high), -10 - 5 * lagging.lean, scale=0.8), True)
    else:
        carrot(canvas, Place(*foot.point(lean * 0.7 + 4, 7 - high * 0.9), scale=0.85), 1)
    _rimmed(canvas, pose.angry)
    twig(canvas, Place(*foot.point(1 - wide, -high / 3), -150 + 20 * swing(2 * phase), scale=0.7))
    return canvas


def _dashing(hatted: bool, pose: _Half, lagging: _Half, phase: float) -> Canvas:
    canvas = _half(hatted, pose, lagging, phase)
    fling(canvas, Burst(3, 13, 1.5, (-175, -125), sink=3), at(-9, -3), phase, _GRIT)
    streaks(canvas, -9, (-12, -7), phase)
    return canvas


def _bounding(phase: float) -> _Half:
    return _Half(_SMALL_HOWLING, 0, 1 + swing(phase), 0.05 - 0.1 * swing(phase), 4, True)


def _halves(number: int) -> dict[str, Clip]:
    draw, flung = partial(_half, not number), _Half(_SMALL_AGHAST, lift=8, squash=-0.2, lean=-3)
    arc = {0: flung, 9: replace(flung, lift=24, squash=0), 24: replace(flung, lift=2, lean=0)}
    quiver = [_Half(_SMALL_AGHAST, squash=0.4), _Half(squash=-0.12)]
    for step in range(14):  # ever harder and lower, and with the orange rim at the last
        crouch, late = step // 4, step >= 8
        face = _SMALL_HOWLING if late else _SMALL_CROSS
        quiver.append(_Half(face, step % 2 * (1 + late) - late, 0, crouch * 0.05, -crouch, late))
    shivers = [draw(pose, pose, step / 4 + 0.125) for step, pose in enumerate(quiver)]
    return {
        f"split{number}": action(draw, arc, 3),
        f"quiver{number}": Clip(shivers, (4, 4, *[3] * 14), loop=False),
        f"dash{number}": cycle(partial(_dashing, not number), _bounding, 4, 3),
    }


def _bursting(age: float) -> Canvas:
    canvas = blank()
    fling(canvas, Burst(9, 30, 3.2, (-185, 5), sink=12), at(0, -10), 0.1 + age * 0.85, _GRIT)
    return standing(canvas)


def _popping(age: float) -> Canvas:
    """A half goes up in clean snow."""
    canvas, middle = blank(), at(0, -8)
    froth(canvas, Burst(6, 15, 6, (-200, 20), sink=-5, seed=2), middle, age * 1.1)
    blow_bubbles(canvas, Burst(4, 24, 3.4, (-165, -15), sink=-9, seed=5), middle, age)
    sparkle(canvas, *at(0, -10 - 14 * age), round(5 * swing(age / 2)))
    return canvas


def frost_table() -> Canvas:
    """Each of its colours, over what frost turns it to."""
    icy = (WATER[1], WATER[2], WATER[3], WHITE)
    return Canvas.of(
        np.array([(*_SNOW, *_FILTH, GRIME[1], INK[1]), (*icy, *icy, WATER[1], WATER[0])])
    )


def clips() -> dict[str, Clip]:
    start = _Stance(_AGHAST, 2 - 23j, 12, 17, -1, (-140, -40), 6, 0, -2)
    cross = replace(_HEAP, face=_CROSS)
    crouch = replace(cross, head=1 - 15j, wide=16, high=12)
    coiled = replace(_REARED, head=-10 - 28j, arms=(-150, -75))
    slapped = _Stance(_AGHAST, -28j, 8, 22, 0, (-110, -70), 9, 20, -3)
    struck = [_slush(pose, pose, 0) for pose in (start, slapped)]
    splat = replace(_PUDDLE, hop=7, wide=21)
    return {
        "idle": cycle(_slush, _sighing, 10, 11),
        "near": action(_slush, {0: start, 9: start, 18: cross}),
        "walk": cycle(_slush, _shuffling, 8, 5),
        "windup": action(_slush, {0: cross, 6: crouch, 16: _REARED, 34: coiled}, 3),
        "surge": cycle(_surging, lambda _phase: _BREAKING, 4, 3),
        "slump": action(_slush, {0: splat, 8: _PUDDLE, 26: _PUDDLE, 40: _HEAP}),
        "merge": action(_slush, {0: splat, 6: slapped, 15: crouch, 24: cross}, 3),
        **_halves(0),
        **_halves(1),
        "burst": Clip([_bursting(age) for age in ages(6)], 3, loop=False),
        "pop": Clip([_popping(age) for age in ages(8)], 3, loop=False),
        "freeze": snowman.freezing(struck[0]),
        "death": washed(struck, 13, snowman.bowing, _GRIT),
        "grit": Clip.centred([grid(".ll. lMMJ MMJI .II."), grid(".l.. lMJ. .JI.")], 5),
        "grit_small": Clip.centred([grid("lM JI")]),
    }
