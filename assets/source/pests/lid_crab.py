"""The lid crab: a small, red, indignant sentry behind a large pot lid."""

from dataclasses import dataclass, replace

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import drip, sparkle
from assets.source.kit.masks import shift, shrink
from assets.source.kit.motion import WET, Burst, fling, phases, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DUSK,
    FIRE,
    INK,
    MUD,
    PEARL,
    PINK,
    STONE,
    WHITE,
    Ramp,
    lookup,
)
from assets.source.kit.paths import Place
from assets.source.kit.posing import Pose, action, cycle
from assets.source.pests.faces import BEAMING, CROSS, DOZY, SHUT, WIDE
from assets.source.pests.stage import at, blank, spot, standing, starry, washed

_SHELL = (FIRE[0], FIRE[1], DUSK[0], DUSK[1])
_CLEAN = (PINK[1], PINK[2], PINK[3], WHITE)
_STEEL = (STONE[2], PEARL[0], PEARL[1], WHITE)
_CLAW = grid(".yy..y. yYR..RR yRR.RRr yRRRRRr RRRRRrr .rRRrr. ..rrr..").outlined()
_PINKER = lookup(dict(zip(_SHELL, _CLEAN, strict=True)))
_GRIN = grid("kkkkk k121k .kkk.")
_FROWN, _GAPE = grid(".kkk. k...k"), grid(".kkk. k111k k121k .kkk.")


@dataclass(frozen=True)
class _Stance(Pose):
    body: complex = -3 - 11j
    lid: complex = 12 - 14j
    tilt: float = 0  # of the lid
    face_on: float = 0  # how far the lid is turned toward us
    eyes: complex = 2 - 13j  # from its body
    eye: Canvas = CROSS
    back: bool = False  # it looks behind it
    stride: float = 0
    step: float = 0
    claw: complex = -13 - 8j  # the free one, from its body
    hot: bool = False


_GUARD = _Stance()


def _lid(canvas: Canvas, pose: _Stance) -> None:
    place, wide = Place(*spot(pose.lid), pose.tilt), 2 + 10 * pose.face_on
    bulge = 7 + 5 * pose.face_on
    rim = canvas.blob([place.point(wide * swing(p), 13 * swing(p + 0.25)) for p in phases(8)])
    dome = canvas.blob(place(f"0,-11 {bulge - 2},-7 {bulge},0 {bulge - 2},7 0,11"))
    canvas.form(dome | rim, _STEEL, (0.0, 0.3, 0.75), edge=FIRE[1] if pose.hot else INK[0])
    canvas[rim & ~shrink(rim)] = BRASS[1]
    canvas[rim & ~shift(rim, 1, 1)] = BRASS[2]
    knob = place.point(10 * (1 - pose.face_on), 0)
    canvas.form(canvas.ellipse(*knob, 2.2), BRASS[1:], edge=INK[0])


def _legs(canvas: Canvas, pose: _Stance, shell: Ramp) -> None:
    for number, (hip, foot) in enumerate(((-6, -14), (-3, -8), (2, 2), (6, 8))):
        phase = pose.step + number / 2
        lift = max(swing(phase + 0.25), 0) * pose.stride
        toe = complex(pose.body.real * 0.6 + foot + pose.stride * swing(phase), -2 - lift)
        root = pose.body + hip + 3j
        knee = complex(toe.real + foot / 8, (root.imag + toe.imag) / 2 - 1)
        canvas[canvas.limb([(*spot(root), 1), (*spot(knee), 1), (*spot(toe), 0.3)])] = shell[
            number % 2
        ]


def _crab(pose: _Stance, lagging: _Stance, phase: float = 0, shell: Ramp = _SHELL) -> Canvas:
    canvas, (x, y) = blank(), spot(pose.body)
    _legs(canvas, pose, shell)
    for hand in (pose.lid, pose.body + pose.claw):
        canvas[canvas.limb([(x, y + 1, 1.4), (*spot(hand + 2j), 1.2)])] = shell[0]
    tips = [spot(lagging.body + pose.eyes + side) for side in (-4 - 1j, 4)]
    for side, tip in zip((-2, 4), tips, strict=True):
        canvas[canvas.limb([(x + side, y - 4, 0.6), (*tip, 0.6)])] = shell[2]
    back = canvas.blob(Place(x, y)("-11,0 -8,-6 0,-7 8,-6 11,0 7,5 -7,5"))
    canvas.form(back, shell, (-0.1, 0.34, 0.74))
    canvas[back & ~shift(back, 0, -3) & shrink(back)] = shell[3]
    if shell is _SHELL:
        canvas[back & canvas.ellipse(x - 1, y - 8, 6, 2)] = MUD[3]
        drip(canvas, x + 1, y - 6, 3)
    mouth = _GRIN if shell is _CLEAN else _GAPE if pose.eye is WIDE else _FROWN
    canvas.put(mouth, x + 2, y - 1)
    standing(canvas)
    canvas.centre(
        _CLAW if shell is _SHELL else _CLAW.recoloured(_PINKER), *spot(pose.body + pose.claw)
    )
    for tip in tips:
        canvas.centre(pose.eye.flipped() if pose.back else pose.eye, *tip)
    _lid(canvas, pose)
    canvas[canvas.y >= at(0, 0)[1]] = CLEAR
    return canvas


def _walking(phase: float) -> _Stance:
    bob = 1j * (swing(2 * phase) > 0)
    return replace(
        _GUARD,
        body=_GUARD.body + bob,
        tilt=4 * swing(phase),
        stride=2.5,
        step=phase,
        claw=-13 - 8j + 2j * swing(phase),
    )


def _dozing(phase: float) -> _Stance:
    sag = 1j * swing(phase)
    return _Stance(-3 - 9j + sag / 2, 12 - 13j, -8, eyes=1 - 11j + sag, eye=DOZY, claw=-13 + 1j)


def _charging(phase: float) -> _Stance:
    lid = 13 - 13j - 1j * (swing(phase) > 0)
    return _Stance(-2 - 10j, lid, 10, 0, -6 - 11j, stride=4, step=phase, claw=-15 - 3j, hot=True)


def _with_speed(pose: _Stance, lagging: _Stance, phase: float) -> Canvas:
    canvas = _crab(pose, lagging)
    for row, y in enumerate((-4, -12, -19)):
        start = -30 - 9 * ((phase + row * 0.4) % 1)
        canvas[canvas.rect(*at(start, y), 9, 1)] = PEARL[1]
    return canvas


def _with_sweat(pose: _Stance, lagging: _Stance, phase: float) -> Canvas:
    canvas = _crab(pose, lagging)
    fling(canvas, Burst(3, 15, 1.5, (-200, -120), sink=6), at(-11, -24), 0.4 + phase * 2 % 0.5, WET)
    return canvas


def _turning() -> Clip:
    """It looks round, gasps, and heaves the lid across. The last frame faces the other way."""
    look = replace(_GUARD, eye=DOZY, back=True, eyes=-3 - 13j)
    gasp = replace(look, eye=WIDE, eyes=-4 - 18j, body=-3 - 13j, claw=-11 - 10j)
    heave = replace(gasp, body=-2 - 10j, lid=3 - 15j, face_on=1, eyes=-21j, stride=3, step=2)
    first = action(_with_sweat, {0: _GUARD, 6: look, 12: look, 16: gasp, 24: gasp, 36: heave})
    over = replace(_GUARD, lid=8 - 15j, face_on=0.5, eye=SHUT)
    return Clip([*first.frames, _crab(over, over).flipped()], 4, loop=False)


def _drumming() -> Clip:
    """It beats its lid three times, and crouches behind it."""
    up = replace(_GUARD, claw=-2 - 20j, lid=11 - 16j, eyes=-5 - 12j)
    down = replace(up, claw=11 - 13j, lid=12 - 14j, tilt=8, hot=True)
    coiled = _Stance(-9 - 8j, 6 - 13j, 10, eyes=2 - 10j, stride=3, step=1.5, hot=True)
    beats = {tick: (down if tick % 8 else up) for tick in range(0, 24, 4)}
    return action(_crab, beats | {24: down, 28: coiled, 36: replace(coiled, step=3)})


def _capsized(pose: _Stance, lagging: _Stance, phase: float) -> Canvas:
    """On its back in its own lid, with its legs going."""
    canvas, rock = blank(), 2 * swing(phase)
    for number, x in enumerate((-8, -3, 3, 8)):
        kick = 3 * swing(2 * phase + number / 3)
        leg = [
            (*at(x + rock, -17), 1),
            (*at(x * 1.4 + rock, -23), 1),
            (*at(x + kick * 1.5, -28), 0.4),
        ]
        canvas[canvas.limb(leg)] = _SHELL[1 + number % 2]
    canvas.form(canvas.ellipse(*at(rock, -15), 10, 5), (FIRE[1], *DUSK))
    standing(canvas)
    _lid(canvas, replace(pose, lid=complex(rock / 2, -13), tilt=90 + 6 * rock))
    for side in (-1, 1):
        canvas.centre(WIDE, *at(side * 16 + rock, -16 + side * rock))
    return starry(canvas, 0, -33, phase)


def _juggling(age: float) -> Canvas:
    """Pink, it spins its lid on one claw, like a plate on a pole."""
    wobble = swing(age * 3)
    pose = _Stance(
        complex(2 * wobble, -12),
        complex(9, -31 - 8 * max(age - 0.6, 0)),
        -90 + 14 * wobble,
        eyes=-3 - 11j,
        eye=WIDE,
        stride=3,
        step=age * 3,
        claw=-13 - 8j + 3j * wobble,
    )
    canvas = _crab(replace(pose, eye=BEAMING), pose, shell=_CLEAN)
    sparkle(canvas, *at(9 + 12 * wobble, -38), 3)
    return canvas


def clips() -> dict[str, Clip]:
    start = replace(_GUARD, body=-3 - 15j, lid=12 - 19j, eyes=2 - 18j, eye=WIDE, claw=-12 - 11j)
    braced = replace(_GUARD, body=-5 - 9j, lid=9 - 14j, tilt=-12, eyes=-1 - 9j, eye=SHUT)
    spent = _Stance(-2 - 7j, 13 - 13j, 22, eyes=-3 - 9j, eye=DOZY, claw=-14 + 2j)
    gasping = replace(spent, body=-2 - 9j, eye=WIDE)
    struck = replace(start, body=-1 - 7j, lid=15 - 20j, tilt=35, eyes=1 - 20j)
    panting = {0: braced, 8: spent, 16: gasping, 24: spent, 32: gasping, 44: _GUARD}
    hurt = action(_crab, {0: struck, 8: braced, 16: _GUARD})
    return {
        "idle": cycle(_crab, _dozing, 6, 10),
        "near": action(_crab, {0: start, 8: start, 18: _GUARD}),
        "walk": cycle(_crab, _walking, 6, 4),
        "turn": _turning(),
        "windup": _drumming(),
        "charge": cycle(_with_speed, _charging, 4, 2),
        "puffed": action(_with_sweat, panting),
        "block": action(_crab, {0: braced, 4: braced, 10: _GUARD}),
        "hurt": hurt,
        "bowled": cycle(_capsized, _dozing, 8, 4),
        "death": washed(hurt.frames[:2], 12, _juggling),
    }
