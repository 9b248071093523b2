"""How the beast prowls, gallops and attacks."""

from dataclasses import replace

from assets.source.kit.motion import swing
from assets.source.kit.output import Clip
from assets.source.kit.posing import action, cycle
from assets.source.queen.beast import Beast, draw

REST = Beast()

_DIP = replace(REST, chest=6 - 18j, hips=-21 - 20j, head=19 + 1j, gape=4, ruff=0.8)
REARED = replace(
    REST,
    chest=1 - 36j,
    hips=-20 - 17j,
    head=17 - 7j,
    pitch=4,
    gape=32,
    near_fore=-10 - 62j,
    far_fore=21 - 16j,
    tail=5,
    ruff=1.1,
    talons=1,
)
_STRIKE = replace(
    REST,
    chest=18 - 22j,
    hips=-11 - 22j,
    head=13 - 12j,
    pitch=-8,
    gape=38,
    near_fore=49 - 11j,
    far_fore=22,
    near_hind=-28,
    tail=40,
    talons=1,
)
_STRUCK = replace(_STRIKE, chest=17 - 19j, head=16 - 9j, pitch=4, near_fore=37 - 4j, gape=24)

# Before a charge she is a tall wedge, with her nose to the floor and her rump in the air.
_BRACED = replace(
    REST,
    chest=4 - 19j,
    hips=-18 - 31j,
    head=17 + 2j,
    pitch=36,
    gape=6,
    near_fore=12 - 7j,
    far_fore=14,
    near_hind=-22,
    far_hind=-13,
    tail=72,
    bristle=1.9,
    ruff=1.35,
    heading="along",
)
_SCRAPED = replace(_BRACED, near_fore=-10 - 1j, chest=3 - 18j, kick=0.5)

# Before a pounce she is a flat spring, looking up at where she will go.
_COILED = replace(
    REST,
    chest=-1 - 10j,
    hips=-21 - 9j,
    head=17 - 6j,
    pitch=-36,
    gape=8,
    near_fore=19,
    far_fore=28,
    near_hind=-17,
    arch=1,
    tail=-2,
    ruff=0.55,
    bristle=0.3,
    heading="up",
)
_FLYING = replace(
    REST,
    chest=11 - 25j,
    hips=-19 - 20j,
    head=18 - 9j,
    pitch=-8,
    gape=44,
    near_fore=36 - 3j,
    far_fore=44 - 5j,
    near_hind=-44 - 5j,
    far_hind=-38 - 2j,
    arch=-2,
    tail=5,
    ruff=1.2,
)
FLATTENED = replace(
    REST,
    chest=10 - 11j,
    hips=-20 - 15j,
    head=21 - 1j,
    gape=4,
    near_fore=24,
    far_fore=33,
    near_hind=-32,
    arch=-2,
    eye="shut",
    bristle=0.7,
)
HOWLING = replace(
    REST,
    chest=4 - 29j,
    hips=-18 - 11j,
    head=10 - 16j,
    pitch=-66,
    gape=42,
    near_fore=10,
    far_fore=18,
    near_hind=-14,
    far_hind=-7,
    tail=0,
    eye="shut",
    ruff=1.3,
    roar=1,
)
_INHALING = replace(HOWLING, head=11 - 13j, pitch=-38, gape=4, roar=0, eye="glare", ruff=0.8)


def clips() -> dict[str, Clip]:
    return {
        "beast_idle": cycle(draw, _panting, 10, 6),
        "run": cycle(draw, _galloping, 8, 4),
        "charge": cycle(draw, _charging, 8, 2),
        "stunned": cycle(draw, _reeling, 8, 5),
        "pounce": cycle(draw, _leaping, 4, 4),
        **{name: action(draw, keys, step=3) for name, keys in _attacks().items()},
    }


def _attacks() -> dict[str, dict[int, Beast]]:
    return {
        "swipe_windup": {
            0: REST,
            6: _DIP,
            16: REARED,
            22: replace(REARED, claw_glint=1, near_fore=-14 - 62j),
            30: replace(REARED, claw_glint=0.5, chest=-37j, gape=42, near_fore=-17 - 62j),
            42: replace(REARED, claw_glint=0.9, chest=-2 - 38j, near_fore=-21 - 61j),
        },
        "swipe": {
            0: replace(_STRIKE, swipe=0.01),
            3: replace(_STRUCK, swipe=0.2, near_fore=44 - 6j),
            6: replace(_STRUCK, swipe=0.45),
            9: replace(_STRUCK, swipe=1, chest=16 - 17j, near_fore=34, talons=0),
            22: replace(REST, swipe=1),
        },
        "charge_windup": {
            0: REST,
            6: replace(_BRACED, pitch=14, head=18 - 4j, gape=40),
            15: replace(_BRACED, pitch=18, head=18 - 3j, gape=44, ruff=1.5),
            21: _BRACED,
            27: replace(_SCRAPED, eye_glint=0.6),
            30: replace(_SCRAPED, near_fore=2 - 8j, eye_glint=0.8, kick=0.9),
            33: replace(_BRACED, eye_glint=1),
            39: replace(_SCRAPED, eye_glint=0.6),
            42: replace(_SCRAPED, near_fore=2 - 6j, eye_glint=0.8, kick=0.9),
            48: replace(_BRACED, chest=0 - 18j, hips=-22 - 31j, near_fore=8, eye_glint=0.4),
        },
        "pounce_windup": {
            0: REST,
            6: replace(_COILED, chest=1 - 12j, hips=-21 - 11j, pitch=-28),
            15: _COILED,
            21: replace(_COILED, hips=-22 - 12j, tail=10, eye_glint=0.5),
            27: replace(_COILED, eye_glint=1),
            33: replace(_COILED, hips=-22 - 12j, tail=10, eye_glint=0.6),
            42: replace(_COILED, chest=-5 - 9j, hips=-23 - 8j, arch=3, eye_glint=0.4),
        },
        "land": {
            0: replace(FLATTENED, chest=10 - 14j, hips=-19 - 24j, tail=50, splash=0.1),
            3: replace(FLATTENED, splash=0.25),
            12: replace(FLATTENED, chest=9 - 13j, splash=0.8),
            22: replace(REST, chest=8 - 24j, splash=1),
            30: replace(REST, splash=1),
        },
        "howl_windup": {
            0: REST,
            7: _DIP,
            18: _INHALING,
            26: replace(_INHALING, eye_glint=1, bristle=1.3),
            36: replace(_INHALING, eye_glint=0.4, head=8 - 12j, pitch=-46, bristle=1.4),
        },
        "howl": {
            0: HOWLING,
            9: replace(HOWLING, pitch=-74, gape=50, head=9 - 18j),
            18: HOWLING,
            30: REST,
        },
    }


def _panting(phase: float) -> Beast:
    return replace(
        REST,
        chest=REST.chest + 1.3j * swing(phase),
        hips=REST.hips + 0.6j * swing(phase - 0.2),
        head=REST.head + 1j * swing(phase - 0.25),
        gape=REST.gape + 7 * swing(phase),
        ruff=1 + 0.07 * swing(phase),
    )


def _stride(phase: float, middle: float, reach: float) -> complex:
    """A foot drives straight back along the ground, then loops forward through the air."""
    phase, planted = phase % 1, 0.36
    if phase < planted:
        return complex(middle + reach * (1 - 2 * phase / planted))
    flight = (phase - planted) / (1 - planted)
    x = reach * (2 * flight - 1) - reach * 0.85 * swing(flight)
    return complex(middle + x, -9 * swing(flight / 2) ** 0.7)


def _galloping(phase: float, reach: float = 15) -> Beast:
    stretch = swing(phase + 0.36)
    return replace(
        REST,
        chest=complex(8 + 2 * stretch, -23.5 + 2 * swing(phase + 0.03)),
        hips=complex(-19 - 3 * stretch, -23.5 + 2.5 * swing(phase - 0.42)),
        head=21 - 3j - 1.5j * swing(phase + 0.1),
        pitch=4 + 5 * swing(phase - 0.1),
        gape=20 + 10 * stretch,
        near_fore=_stride(phase, 13, reach),
        far_fore=_stride(phase - 0.12, 17, reach),
        near_hind=_stride(phase - 0.46, -25, reach),
        far_hind=_stride(phase - 0.6, -21, reach),
        arch=1 - 2.5 * stretch,
        tail=14,
        ruff=0.85,
        bristle=0.85,
    )


def _charging(phase: float) -> Beast:
    pose = _galloping(phase, reach=18)
    return replace(
        pose,
        chest=pose.chest + 1 + 3j,
        hips=pose.hips + 2j,
        head=22 + 0j,
        pitch=5,
        gape=28,
        tail=0,
        ruff=0.6,
        bristle=0.7,
        eye_glint=0.4,
    )


def _reeling(phase: float) -> Beast:
    return replace(
        FLATTENED,
        chest=complex(4 + 1.5 * swing(phase), -16),
        hips=-21 - 12j,
        head=complex(19 + 2 * swing(phase - 0.15), -1 + 2 * swing(phase + 0.1)),
        pitch=8 + 9 * swing(phase),
        gape=24,
        near_fore=17,
        near_hind=-15,
        tail=-8,
        ruff=0.7,
        eye="dizzy",
        crown_slip=-18,
        stars=1,
    )


def _leaping(phase: float) -> Beast:
    flutter = swing(phase)
    return replace(_FLYING, gape=44 + 4 * flutter, near_fore=_FLYING.near_fore + 1j * flutter)
