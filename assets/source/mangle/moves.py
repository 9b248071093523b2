"""Its clips. Each wind-up has a silhouette of its own."""

from dataclasses import replace

from assets.source.kit.canvas import Canvas
from assets.source.kit.motion import looped, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import DARKER
from assets.source.kit.posing import action, cycle, turn
from assets.source.mangle.cloth import LINEN, MUSTARD, ROSE, TEAL, Cloth
from assets.source.mangle.head import head
from assets.source.mangle.rig import Stance, draw, knot

REST = Stance()
HEAP = Stance(
    hip=-4 - 10j, hump=-14 - 26j, girth=1.25, head=40 - 24j, tilt=8, gape=1, face="shut",
    near_hand=-58 - 14j, far_hand=66 - 14j, near_foot=-52, far_foot=44, perk=0,
)  # fmt: skip
SAGGED = Stance(
    hip=-2 - 26j, hump=-4 - 104j, girth=1.22, head=46 - 58j, tilt=17, gape=11, face="droop",
    near_hand=-62 - 24j, far_hand=74 - 22j, near_foot=-38, far_foot=34, perk=0.8, drip=1,
)  # fmt: skip
TWISTED = Stance(
    hip=-62j, hump=-6 - 150j, girth=0.9, twist=1, head=34 - 134j, tilt=-16, gape=16, face="wide",
    hat=12, near_hand=-84 - 150j, far_hand=88 - 120j, near_foot=-12, far_foot=8, perk=1, crank=1,
)  # fmt: skip
ROAR = Stance(
    hump=-14 - 138j, head=32 - 136j, tilt=-16, gape=22, face="fury", hat=6, crank=1,
    near_hand=-92 - 186j, far_hand=96 - 170j, near_foot=-30, far_foot=28, perk=1,
)  # fmt: skip
DAZED = replace(REST, hump=-2 - 126j, head=38 - 104j, tilt=12, gape=9, face="dizzy", perk=0)
# It rears back with its jaw wide, and winds its own crank.
_GULP = replace(
    REST, hump=-22 - 134j, head=12 - 142j, tilt=-30, gape=20, girth=1.12, crank=-1.5, face="wide",
    near_hand=-24 - 96j, far_hand=48 - 92j, glint=1, glint_at=46 - 150j,
)  # fmt: skip
_SPIT = replace(REST, hump=2 - 130j, head=42 - 122j, tilt=-6, gape=16, face="fury", hat=4)
# The towel is drawn right back.
_COCKED = replace(
    REST, hip=-8 - 56j, hump=-24 - 124j, head=20 - 110j, face="fury", near_hand=-80 - 186j,
    far_hand=74 - 96j, towel=(-14 + 16j, -16 + 52j, -4 + 92j), glint=1, glint_at=130 - 26j,
    warning=60,
)  # fmt: skip
_CRACK = replace(
    REST, hip=4 - 50j, hump=16 - 112j, head=56 - 104j, tilt=10, gape=12, face="fury",
    near_hand=48 - 48j, far_hand=-40 - 110j, towel=(44 - 14j, 88 + 16j, 134 + 14j), lash=1,
)  # fmt: skip
# It stoops, and swings the bundle behind it.
_STOOP = replace(
    REST, hip=-10 - 52j, hump=12 - 108j, head=52 - 84j, tilt=14, near_hand=-78 - 84j,
    far_hand=78 - 44j, load=13, glint=1, glint_at=-100 - 96j,
)  # fmt: skip
_BOWLED = replace(
    _STOOP, hump=8 - 118j, head=48 - 104j, tilt=-4, gape=12, near_hand=44 - 36j, load=0, glint=0
)
# The tub goes up as high as its belt.
_POISED = replace(
    REST, hip=8 - 68j, hump=16 - 140j, head=52 - 134j, tilt=-8, face="fury", near_foot=-68 - 44j,
    near_hand=-52 - 196j, far_hand=100 - 176j, far_foot=16, perk=1, glint=1, glint_at=-8j,
    warning=40,
)  # fmt: skip
_STAMPED = replace(
    REST, hip=-2 - 40j, hump=-4 - 106j, girth=1.15, head=40 - 88j, gape=14, face="wince", hat=12,
    near_foot=-34, far_foot=30, near_hand=-70 - 46j, far_hand=76 - 44j,
)  # fmt: skip
# It looks up, and gathers the towel under its hand.
_SKYWARD = replace(
    REST, hump=-12 - 128j, head=30 - 126j, tilt=-32, near_hand=-22 - 190j, face="fury",
    towel=(-24 + 2j, -44 + 20j, -50 + 52j), glint=1, glint_at=-226j, warning=60,
)  # fmt: skip
# It wraps its arms round itself, and winds up like a spring.
_COILED = replace(
    REST, hip=-46j, hump=-10 - 116j, twist=0.48, head=14 - 108j, tilt=-12, face="fury", crank=-3,
    near_hand=34 - 70j, far_hand=-52 - 92j, near_foot=-10, far_foot=6, perk=1, glint=1,
    glint_at=56 - 60j,
)  # fmt: skip


def clip(keys: dict[int, Stance], step: int = 6) -> Clip:
    return action(draw, keys, step)


def _calm(pose: Stance) -> Stance:
    return replace(pose, glint=0)


def _wind_up(pose: Stance, ticks: int) -> Clip:
    """It gets there early, and holds the pose for him to read."""
    start = replace(REST, glint_at=pose.glint_at, warning=pose.warning)
    return clip(
        {
            0: start,
            16: replace(pose, glint=0.5),
            28: pose,
            ticks: replace(pose, hump=pose.hump - 3, glint=0.8),
        },
        7,
    )


def _breathing(base: Stance, phase: float, depth: float = 1) -> Stance:
    rise, late = swing(phase) * depth, swing(phase - 0.15) * depth
    return replace(
        base,
        hump=base.hump - 2j * rise,
        head=base.head - 2.4j * late,
        gape=base.gape + 2 * late,
        near_hand=base.near_hand + 2 * late,
        far_hand=base.far_hand - 2j * late,
    )


def _waddling(phase: float) -> Stance:
    stride, lift, bob = swing(phase), swing(phase + 0.25), abs(swing(phase + 0.25))
    return replace(
        REST,
        hip=REST.hip - 3j * bob,
        hump=REST.hump - 3j * bob + 4 * lift,
        head=REST.head - 2j * bob + 3 * lift,
        tilt=4 + 4 * lift,
        crank=phase,
        near_foot=-22 + 8 * stride - 9j * max(lift, 0),
        far_foot=22 - 8 * stride - 9j * max(-lift, 0),
        near_hand=REST.near_hand - 10 * stride,
        far_hand=REST.far_hand + 8 * stride,
    )


def _twirling(phase: float) -> Stance:
    def round_to(degrees: float, reach: float) -> complex:
        way = turn(360 * phase - degrees) * reach
        return complex(way.real + 10, way.imag * 0.36 - 18)

    towel = round_to(0, 44), round_to(55, 62), round_to(130, 60)
    return replace(
        _calm(_SKYWARD), near_hand=-14 - 192j + turn(360 * phase) * 5, towel=towel, lash=1, gape=14
    )


def _whirlwind(phase: float) -> Canvas:
    cloth = Cloth()
    for band, ramp in enumerate(
        (LINEN, ROSE, LINEN, MUSTARD, TEAL, LINEN, TEAL, ROSE, MUSTARD, ROSE)
    ):
        at, half = (
            complex(5 * swing(phase + band / 6), -9 - 16.5 * band),
            12 + 4.2 * band - 10 * (band == 9),
        )
        coil = cloth.stroke((at - half + 7 + 2j, 7), (at + 3j, 10), (at + half - 7 - 4j, 7))
        cloth.drape(coil, ramp, puff=40)
        cloth.remap(coil & ((sum(cloth.seen_from(at)) - 36 * phase + 7 * band) % 18 < 2), DARKER)
    knot(cloth, 5 * swing(phase + 1.6) - 180j, 0, 14 * swing(phase), False, phase)
    side = turn(360 * phase)
    if side.imag > -0.1:
        head(cloth, 24 * side.real - 112j, "fury", gape=14, crank=phase, hat=7, tongue=-22 + 10j)
    cloth.outline()
    for number, (height, half) in enumerate(((26, 26), (62, 38), (150, 56))):
        way = turn(360 * (phase + number / 3))
        arc = [
            complex((way * turn(-step)).real * half, (way * turn(-step)).imag * 9 - height)
            for step in (0, 35, 70, 105)
        ]
        cloth.danger(cloth.thread(*arc))
    return cloth


def wringing(ticks: int) -> dict[int, Stance]:
    """The keys from the sword's blow until the last of the water is out."""
    tighter = replace(
        TWISTED,
        hump=4 - 154j,
        tilt=12,
        face="wince",
        crank=2.5,
        near_hand=-88 - 112j,
        far_hand=80 - 168j,
    )
    return {
        0: replace(SAGGED, face="wide", hat=8),
        10: TWISTED,
        ticks // 2: tighter,
        ticks: replace(TWISTED, crank=4),
    }


def _attacks() -> dict[str, Clip]:
    gulp = _calm(_GULP).toward(_SPIT, 0.45)
    return {
        "socks_windup": _wind_up(_GULP, 42),
        "socks": clip({0: _SPIT, 10: gulp, 18: _SPIT, 28: gulp, 36: _SPIT, 54: REST}, 9),
        "whip_windup": _wind_up(_COCKED, 48),
        "whip": clip(
            {
                0: replace(_CRACK, near_hand=30 - 90j, towel=(20 - 30j, 60 - 20j, 96 + 20j)),
                3: _CRACK,
                8: replace(_CRACK, towel=(46 + 14j, 92 - 14j, 134 + 18j)),
                13: replace(_CRACK, towel=(36 + 26j, 70 + 36j, 110 + 38j), lash=0),
                36: REST,
            }
        ),
        "twirl_windup": _wind_up(_SKYWARD, 48),
        "twirl": cycle(draw, _twirling, 5, 3),
        "bowl_windup": _wind_up(_STOOP, 45),
        "bowl": clip({0: _BOWLED, 10: replace(_BOWLED, near_hand=62 - 84j), 30: REST}),
        "stomp_windup": _wind_up(_POISED, 54),
        "stomp": clip({0: _STAMPED, 12: replace(_STAMPED, hat=0, face="glare"), 36: REST}),
        "spin_windup": _wind_up(_COILED, 60),
        "spin": Clip(looped(_whirlwind, 6), 3),
    }


def clips() -> dict[str, Clip]:
    shaken = [
        replace(
            REST,
            hump=way * 12 - 130j,
            head=36 + way * 12 - 116j,
            tilt=way * 16,
            face="wince",
            hat=6,
        )
        for way in (-1, 1)
    ]
    reaching = replace(ROAR, face="glare", gape=5, tilt=-8, near_hand=-46 - 60j, far_hand=74 - 186j)
    woken = replace(HEAP, face="wide", hat=8, head=40 - 30j)
    roaring = replace(ROAR, tilt=-8, crank=2, gape=18)
    return {
        "dormant": cycle(draw, lambda phase: _breathing(HEAP, phase), 4, 24),
        "idle": cycle(draw, lambda phase: _breathing(REST, phase), 6, 9),
        "walk": cycle(draw, _waddling, 8, 6),
        "enter": clip(
            {
                0: HEAP,
                8: woken,
                28: replace(woken, face="glare", hat=0),
                70: ROAR,
                100: roaring,
                120: REST,
            },
            7,
        ),
        "hoist": clip(wringing(48) | {70: DAZED, 96: reaching, 126: reaching, 150: REST}, 8),
        "rage": clip(
            wringing(48) | {70: DAZED, 90: _calm(_COILED), 104: ROAR, 130: roaring, 150: REST}, 8
        ),
        "sag": clip(
            {
                0: replace(REST, face="wide"),
                18: replace(SAGGED, hump=-4 - 96j, girth=1.32, hat=8),
                30: SAGGED,
            }
        ),
        "sagged": cycle(
            draw, lambda phase: _breathing(replace(SAGGED, beckon=True), phase, 0.7), 8, 7
        ),
        "rise": clip({0: SAGGED, 16: shaken[0], 24: shaken[1], 32: shaken[0], 48: REST}, 8),
        "wrung": clip(wringing(54) | {72: DAZED, 96: REST}),
        "dizzy": cycle(
            draw,
            lambda phase: replace(
                DAZED,
                hump=DAZED.hump + 9 * swing(phase),
                head=DAZED.head + turn(360 * phase) * 6,
                crank=phase,
            ),
            6,
            6,
        ),
    } | _attacks()
