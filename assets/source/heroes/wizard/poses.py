"""The wizard's key poses: stooped, creaky, and surprised by his own strength."""

from dataclasses import replace

from assets.source.heroes.rig import Face, HeroPose

_SHUFFLED = ((-6, 0, 0), (5, 0, 0))
_BRACED = ((-10, 0, 0), (8, 0, 0))
_TIPTOE = ((-5, -3, 30), (4, -3, 30))
_LUNGING = ((-9, -4, 45), (13, 0, 0))

READY = HeroPose((0, -16), (-9, -1, 0), (25, -7, -90), _SHUFFLED, lean=7, nod=(0, -1))
DOZING = replace(READY, hips=(0, -15), far=(25, -8, -90), lean=13, tilt=12, face=Face.SHUT)
STARTLED = replace(
    READY, hips=(0, -18), near=(-19, -11, 0), lean=-3, tilt=-6, face=Face.WIDE, hat=5
)

DRAWN = HeroPose((-4, -15), (4, -5, 0), (-12, -17, -140), _BRACED, -12, -10, face=Face.FIERCE)
FLICK = HeroPose(
    (5, -14), (-13, -8, 0), (21, -12, -18.4), _LUNGING, 20, 6, face=Face.FIERCE, wind=0.9
)
HEAVE = HeroPose((-3, -18), (5, -3, 0), (-10, -24, -128), _TIPTOE, -14, -14, face=Face.FIERCE)
TEETER = replace(
    HEAVE, far=(-19, -19, -155), feet=((-6, 0, 0), (9, -8, -45)), lean=-26, face=Face.WIDE
)
BONK = HeroPose(
    (7, -14),
    (-11, -13, 0),
    (20, -7, 20),
    ((-9, -11, 80), (10, 0, 0)),
    36,
    20,
    face=Face.WINCE,
    hat=5,
    wind=1.2,
)

GATHER = HeroPose((-2, -13), (9, -2, 0), (23, -8, -80), _BRACED, 14, 10, face=Face.SHUT)
INVOKE = HeroPose(
    (0, -18), (-23, -18, 0), (23, -19, -88), _TIPTOE, -8, -14, face=Face.FIERCE, hat=2, wind=0.9
)
COWER = HeroPose(
    (-4, -12), (-10, -22, 0), (25, -10, -85), _BRACED, 10, 10, (0, 2), Face.WINCE, hat=-2
)

TOAST = replace(READY, near=(-21, -9, -100), lean=0, face=Face.HAPPY, drink=True)
SWIG = replace(TOAST, far=(27, -7, -84), near=(16, -19, 160), lean=-8, tilt=-18, face=Face.SHUT)
JIG = HeroPose(
    (0, -17), (-22, -16, 0), (23, -15, -78), ((-5, 0, 0), (11, -8, -45)), -8, -10, face=Face.HAPPY
)
HEEL_CLICK = replace(
    JIG, near=(-17, -4, 0), far=(26, -12, -90), feet=((-12, -7, 60), (4, 0, 0)), lean=10, tilt=8
)

STRUCK = HeroPose(
    (-6, -17),
    (-22, -11, 0),
    (20, -14, -65),
    ((-7, 0, 0), (7, -5, -40)),
    -18,
    -16,
    face=Face.WIDE,
    hat=8,
)
REELING = replace(
    READY,
    hips=(-3, -14),
    far=(23, -9, -80),
    feet=_BRACED,
    lean=14,
    tilt=10,
    face=Face.WINCE,
    hat=-1,
)
FALLEN = HeroPose(
    (8, -10),
    (-3, 0, 0),
    (-2, -2, 84),
    ((7, 9, 10), (13, 8, -10)),
    14,
    34,
    face=Face.OUT,
    hat=4,
    spin=-90,
)

_SCURRY = ((9, -2, -25), (0, 0, 0), (-11, -5, 60), (-1, -5, 30))
DASH = [
    HeroPose(
        (1, -17 + 2 * (step % 2)),
        (-6, -27 - step % 2, 0),
        (19, -7, -52 + 5 * (step % 2)),
        (_SCURRY[step], _SCURRY[step - 2]),
        lean=18,
        tilt=2,
        face=Face.FIERCE,
        hat=step % 2,
        wind=1,
    )
    for step in range(4)
]
