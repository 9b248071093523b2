"""The assassin's key poses: low, springy, and as squashy as a sponge should be."""

from dataclasses import replace

from assets.source.heroes.rig import Face, HeroPose

_WIDE = ((-11, 0, 0), (8, 0, 0))
_LUNGING = ((-13, -3, 45), (17, 0, 0))
_TUCKED = ((-5, -6, 50), (6, -7, 25))

READY = HeroPose((0, -18), (-13, -3, 135), (17, -8, -45), _WIDE, lean=8)
COIL = HeroPose((-5, -12), (-14, -6, 170), (9, -6, -10), _WIDE, 6, 4, face=Face.FIERCE, squash=1.14)
STAB = HeroPose(
    (9, -13), (-15, -10, 175), (28, -11, 0), _LUNGING, 28, 6, face=Face.FIERCE, squash=1.06, wind=1
)
RIP = replace(
    STAB, hips=(10, -16), near=(22, -17, -50), far=(-10, -8, 160), lean=10, tilt=-8, squash=0.94
)

BALL = HeroPose(
    (0, -18), (-15, -10, -150), (16, -10, -30), _TUCKED, 18, 20, (0, 3), Face.FIERCE, wind=1
)
POUNCE = HeroPose(
    (4, -18), (-20, -17, -130), (20, -20, -55), _TUCKED, -6, -6, face=Face.FIERCE, squash=0.9
)
CROSS_CUT = replace(
    STAB, hips=(10, -10), near=(-17, -8, -165), far=(24, -3, 15), lean=34, tilt=12, squash=1.2
)

GUARD = HeroPose(
    (-4, -13), (14, -5, -45), (29, -5, -135), _WIDE, 2, 4, (0, 1), Face.FIERCE, squash=1.1
)
SEAL = HeroPose((0, -19), (11, -3, -45), (25, -3, -135), ((-4, 0, 0), (3, 0, 0)), face=Face.SHUT)
WRUNG = replace(
    SEAL,
    hips=(0, -10),
    near=(-15, -3, 170),
    far=(16, -3, 10),
    feet=_WIDE,
    face=Face.WINCE,
    squash=1.4,
)

TOAST = replace(READY, near=(-20, -13, -100), lean=0, drink=True)
POUR = replace(TOAST, near=(-17, -6, 160), far=(17, -5, 10), face=Face.SHUT, drink=False)
SWAGGER = HeroPose(
    (0, -19),
    (-12, -3, 120),
    (19, -22, -70),
    ((-6, 0, 0), (6, 0, 0)),
    -5,
    -8,
    face=Face.HAPPY,
    wind=0.7,
)

STRUCK = HeroPose(
    (-7, -17),
    (-22, -9, -160),
    (16, -13, -20),
    ((-10, 0, 0), (7, -5, -35)),
    -20,
    -16,
    face=Face.WIDE,
    squash=0.8,
)
REELING = replace(
    READY, hips=(-4, -13), far=(16, -3, 0), lean=12, tilt=8, face=Face.WINCE, squash=1.15
)
FALLEN = HeroPose(
    (-12, -5),
    (3, 2, 175),
    (42, 1, 0),
    ((-28, -5, 100), (-24, -11, 150)),
    80,
    4,
    (-7, -1),
    Face.OUT,
    squash=1.28,
)

_SPRINT = ((13, -3, -20), (0, 0, 10), (-16, -8, 80), (0, -9, 50))
DASH = [
    HeroPose(
        (0, -17 + 2 * (step % 2)),
        (-13, -11 - step % 2, 185),
        (-8, -15 - step % 2, 195),
        (_SPRINT[step], _SPRINT[step - 2]),
        lean=42,
        tilt=10,
        face=Face.FIERCE,
        wind=1,
    )
    for step in range(4)
]
