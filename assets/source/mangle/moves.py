"""Its clips. Each wind-up has a silhouette of its own."""

import math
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
# It tips its head right back, and feeds itself a string of socks.
_GULP = replace(
    REST, hip=4 - 58j, hump=-34 - 122j, head=4 - 146j, tilt=-52, gape=24, girth=1.2, crank=-1.5,
    face="wide", near_hand=-74 - 70j, far_hand=48 - 206j, socks=1, glint=1, glint_at=40 - 166j,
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
# It stands on tiptoe with its arms straight out, and winds its waist like a spring.
_COILED = replace(
    REST, hip=-56j, hump=-2 - 134j, girth=0.9, twist=0.5, head=12 - 124j, tilt=-4, face="fury",
    crank=-3, near_hand=-102 - 126j, far_hand=104 - 126j, near_foot=-8, far_foot=2, perk=1, glint=1,
    glint_at=76 - 16j, warning=20,
)  # fmt: skip


def clip(keys: dict[int, Stance], step: int = 6) -> Clip:
    return action(draw, keys, step)


def _still(pose: Stance, phase: float = 0) -> Canvas:
    """It is the same picture in every clip, and so is stored once."""
    return draw(pose, pose, phase)


def _joined(*parts: Clip) -> Clip:
    frames = [frame for part in parts for frame in part.frames]
    ticks = [
        each
        for part in parts
        for each in ([part.ticks] * len(part.frames) if isinstance(part.ticks, int) else part.ticks)
    ]
    return Clip(frames, ticks, loop=False)


def _shown(ticks: int, *poses: Stance) -> Clip:
    return Clip([_still(pose) for pose in poses], ticks)


def _calm(pose: Stance) -> Stance:
    return replace(pose, glint=0)


def _wind_up(pose: Stance, ticks: int) -> Clip:
    """It gets there early, and trembles in the pose for him to read."""
    start = replace(REST, glint_at=pose.glint_at, warning=pose.warning)
    held = [_still(pose), _still(replace(pose, head=pose.head - 1, glint=0.6))]
    return _joined(
        _shown(5, start.toward(pose, 0.25), start.toward(pose, 0.7)),
        Clip(held * math.ceil((ticks - 10) / 10), 5),
    )


def _settling(pose: Stance, ticks: int) -> Clip:
    return _shown(ticks // 3, pose.toward(REST, 0.35), pose.toward(REST, 0.75), REST)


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


def wringing(turns: int) -> Clip:
    """From the sword's blow until the last of the water is out: 12 ticks, and 20 a turn."""
    tighter = replace(
        TWISTED,
        hump=4 - 154j,
        tilt=12,
        face="wince",
        crank=2.5,
        near_hand=-88 - 112j,
        far_hand=80 - 168j,
    )
    struck = replace(SAGGED, face="wide", hat=8)
    twisting = [
        _still(TWISTED.toward(tighter, share), step / 8)
        for step, share in enumerate((0, 0.4, 1, 0.6))
    ]
    return _joined(_shown(6, struck, struck.toward(TWISTED, 0.6)), Clip(twisting * turns, 5))


def _attacks() -> dict[str, Clip]:
    gulp = replace(_SPIT, hump=-12 - 130j, head=26 - 132j, tilt=-24, gape=8, girth=1.12, hat=0)
    landed = replace(_STAMPED, hat=0, face="glare")
    return {
        "socks_windup": _wind_up(_GULP, 42),
        "socks": _shown(9, _SPIT, gulp, _SPIT, gulp, _SPIT, REST),
        "whip_windup": _wind_up(_COCKED, 48),
        "whip": clip(
            {
                0: replace(_CRACK, near_hand=30 - 90j, towel=(20 - 30j, 60 - 20j, 96 + 20j)),
                3: _CRACK,
                6: replace(_CRACK, towel=(46 + 14j, 92 - 14j, 134 + 18j)),
                9: replace(_CRACK, towel=(36 + 26j, 70 + 36j, 110 + 38j), lash=0),
                36: REST,
            }
        ),
        "twirl_windup": _wind_up(_SKYWARD, 48),
        "twirl": cycle(draw, _twirling, 5, 3),
        "bowl_windup": _wind_up(_STOOP, 45),
        "bowl": clip({0: _BOWLED, 10: replace(_BOWLED, near_hand=62 - 84j), 30: REST}),
        "stomp_windup": _wind_up(_POISED, 54),
        "stomp": _joined(_shown(6, _STAMPED, landed, landed), _settling(landed, 18)),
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
    glaring, roar = replace(woken, face="glare", hat=0), _shown(9, *(ROAR, roaring) * 3)
    slumping = _joined(_shown(6, TWISTED.toward(DAZED, 0.6)), _shown(20, DAZED))
    return {
        "dormant": cycle(draw, lambda phase: _breathing(HEAP, phase), 4, 24),
        "idle": cycle(draw, lambda phase: _breathing(REST, phase), 6, 9),
        "walk": cycle(draw, _waddling, 8, 6),
        "enter": _joined(
            _shown(14, woken, glaring),
            _shown(7, *(glaring.toward(ROAR, share) for share in (0.08, 0.25, 0.5, 0.75, 0.92))),
            roar,
            _settling(roaring, 33),
        ),
        "hoist": _joined(
            wringing(2),
            slumping,
            _shown(8, DAZED.toward(reaching, 0.3), DAZED.toward(reaching, 0.75)),
            _shown(38, reaching),
            _settling(reaching, 18),
        ),
        "rage": _joined(
            wringing(2), slumping, _shown(6, DAZED.toward(ROAR, 0.55)), roar, _settling(roaring, 12)
        ),
        "sag": clip(
            {
                0: replace(REST, face="wide"),
                18: replace(SAGGED, hump=-4 - 96j, girth=1.32, hat=8),
                30: SAGGED,
            }
        ),
        "sagged": cycle(
            draw, lambda phase: _breathing(replace(SAGGED, beckon=True), phase, 0.7), 6, 9
        ),
        "rise": _shown(
            6, SAGGED.toward(REST, 0.3), SAGGED.toward(REST, 0.7), *shaken * 2, shaken[0], REST
        ),
        "wrung": _joined(wringing(2), slumping, _shown(9, DAZED.toward(REST, 0.5), REST)),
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
