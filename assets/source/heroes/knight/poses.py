"""The knight's key poses: square, planted and proud."""

from dataclasses import replace

from assets.source.heroes.rig import Face, HeroPose

_PLANTED = ((-8, 0, 0), (7, 0, 0))
_BRACED = ((-12, 0, 0), (9, 0, 0))
_LUNGING = ((-11, -3, 35), (16, 0, 0))
_TUCKED = ((-6, -3, 45), (7, -4, 15))

READY = HeroPose((0, -16), (-10, -4, 0), (19, -7, -76), _PLANTED)
COIL = HeroPose((-4, -13), (3, -4, 0), (-20, -18, -148), _BRACED, -12, -8, face=Face.FIERCE)
CUT = HeroPose((7, -12), (-12, -7, -15), (24, -12, 0), _LUNGING, 16, 4, face=Face.FIERCE, wind=1)
FOLLOW = replace(CUT, hips=(8, -11), far=(21, -6, 26.6), lean=22, tilt=10, wind=1.3)

SQUAT = HeroPose(
    (-2, -10), (-8, -4, 0), (14, -4, -30), _BRACED, 14, 8, face=Face.FIERCE, squash=1.06
)
LEAP = HeroPose(
    (0, -16), (0, -8, -10), (-20, -20, -152), _TUCKED, -14, -14, face=Face.FIERCE, wind=-0.3
)
PLUNGE = replace(
    LEAP, hips=(6, -16), near=(-11, -9, 0), far=(22, -26, -45), lean=12, tilt=4, wind=1.3
)
SMASH = replace(FOLLOW, hips=(8, -9), far=(23, -4, 22), lean=30, tilt=16, hat=1, wind=1.6)

GUARD = HeroPose(
    (-3, -12), (17, -7, 0), (-15, -9, -140), _BRACED, 8, 6, (0, 2), Face.FIERCE, hat=0.2
)
WOUND_UP = replace(GUARD, hips=(-9, -11), near=(-6, -9, -15), far=(12, -8, -45), lean=-12, hat=1)
BASH = HeroPose(
    (12, -13), (28, -14, 5), (-14, -14, -160), ((-8, -4, 50), (19, 0, 0)), 24, 8, hat=1, wind=1.2
)

TOAST = replace(READY, near=(11, -7, -75), far=(17, -1, -15), lean=-3, drink=True)
SWIG = replace(TOAST, near=(18, -24, 172), lean=-10, tilt=-20, face=Face.SHUT)
PROUD = replace(
    READY, hips=(0, -16), far=(21, -22, -76), lean=-5, tilt=-8, face=Face.HAPPY, wind=0.6
)
HURRAH = replace(PROUD, near=(-17, -14, -20), far=(21, -27, -76), feet=_TUCKED)

STRUCK = HeroPose(
    (-6, -16),
    (-17, -8, -30),
    (18, -16, -40),
    ((-8, 0, 0), (7, -3, -35)),
    -20,
    -18,
    face=Face.WIDE,
    wind=-0.4,
)
REELING = replace(
    READY, hips=(-4, -13), far=(17, -3, -10), feet=_BRACED, lean=6, tilt=10, face=Face.WINCE
)
KNEELING = HeroPose(
    (-2, -9), (-9, 0, 20), (17, -3, 10), ((-11, -5, 80), (7, 0, 0)), 14, 16, face=Face.OUT
)
FALLEN = HeroPose(
    (10, -8),
    (-1, 0, 80),
    (-5, 8, 88),
    ((11, 6, 10), (16, 7, -10)),
    16,
    32,
    face=Face.OUT,
    spin=-90,
    wind=-1,
)

_STRIDE = ((10, -2, -25), (-1, 0, 0), (-14, -6, 70), (-2, -8, 45))
DASH = [
    HeroPose(
        (2, -16 + 2 * (step % 2)),
        (8 + (0, 2, 4, 2)[step], -7, 0),
        (-12, -8, -165 + 6 * (step % 2)),
        (_STRIDE[step], _STRIDE[step - 2]),
        lean=20,
        tilt=6,
        face=Face.FIERCE,
        wind=1,
    )
    for step in range(4)
]
