"""Its poses in each clip. A pose that comes again costs the sheet nothing."""

from dataclasses import replace

from assets.source.boiler.pose import Pose
from assets.source.boiler.rig import draw
from assets.source.kit.motion import phases, swing
from assets.source.kit.output import Clip

Beats = list[tuple[Pose, int]]  # each pose, and its ticks

REST = Pose()
ASLEEP = Pose(
    24j, 3, 1.05, 0.95, "shut", brow=-4, gape=0, heat=0.3, hat_lean=12, smoke=0.25,
    fist=-74 - 36j, hand=72 - 38j, shovel=-8,
)  # fmt: skip
ROARING = Pose(
    -5j, -3, 0.96, 1.08, look=1j, pressure=1, brow=30, gape=1, heat=1, hat=-7j, smoke=0.9, jets=0.8,
    fist=-92 - 128j, hand=92 - 126j, shovel=-65,
)  # fmt: skip
_BLINKING = replace(ASLEEP, eyes="wide", brow=-10, look=0j, pressure=0.1, hat=-9j, hat_lean=3)
_SQUAT = Pose(12j, 0, 1.1, 0.88, "screwed", gape=0, hat_tall=0.85, fist=-84 - 46j, hand=86 - 50j)

_STOKING = Pose(2j, -7, look=4 - 1j, gape=0.7, heat=0.9, hand=104 - 98j, shovel=-12, load="coals")
_CHEWING = replace(REST, lean=-4, cheeks=0.8, gape=0, hand=78 - 50j, shovel=-50)
_SPITTING = replace(_CHEWING, at=5, lean=7, cheeks=0.15, gape=0.55, heat=1, hat_lean=-11)
_POISED = Pose(-7 + 3j, -13, fist=-106 - 122j, hand=70 - 74j, shovel=-35, load="wheel", hat_lean=2)
_BOWLED = Pose(9 + 12j, 15, gape=0.4, fist=4 - 40j, hand=92 - 100j, shovel=-110, hat_lean=-12)
_SWOLLEN = Pose(
    -3j, -6, 1.2, 1.05, "wide", 4 + 1j, 1, 26, 0, 1, 1, smoke=0, fist=-110 - 70j, hand=108 - 62j,
    shovel=40,
)  # fmt: skip
_BLOWING = Pose(
    7 + 2j, 9, 0.95, 1, "screwed", gape=0.85, heat=1, hat_lean=-16, fist=-96 - 92j, shovel=-115
)
_LEAPING = Pose(-6j, 0, 0.92, 1.1, look=4j, gape=0.5, fist=-64 - 156j, hand=66 - 156j, shovel=-92)
_CROUCHED = replace(_SQUAT, at=20j, eyes="glare", fist=-108 - 112j, hand=108 - 112j, shovel=-25)
_STRAINING = replace(
    _SQUAT, at=8j, hat_wide=1.8, hat_tall=1.1, pressure=1, cheeks=0.5, smoke=0, jets=0.55,
    fist=-56 - 136j, hand=58 - 136j, shovel=-20,
)  # fmt: skip
_ERUPTING = replace(ROARING, hat=0j, hat_tall=1.25, hat_wide=0.8, smoke=1.1, jets=0, look=-4j)
_TICKLED = Pose(0j, -6, eyes="wide", look=-4j, brow=-14, gape=0.4, smoke=0, fist=-88 - 76j)
_AH = Pose(
    -5 - 5j, -17, 0.94, 1.12, "shut", brow=-24, gape=0.95, hat_lean=-9, smoke=0,
    fist=-112 - 96j, hand=84 - 128j, shovel=-70,
)  # fmt: skip
_CHOO = replace(_SQUAT, lean=7, cheeks=0.5, hat=-13j, hat_lean=-7, hat_tall=1.2, smoke=1, jets=0.7)
_SNIFFING = replace(REST, eyes="shut", brow=-8, fist=-18 - 84j, lean=3, gape=0)
_SLY = replace(
    _CHEWING, cheeks=1, lean=9, tall=1.08, look=-5 + 0j, fist=-62 - 70j, hand=58 - 58j, shovel=55
)
_PUFFING = replace(
    _SLY, eyes="shut", cheeks=0.3, gape=0.3, lean=-5, tall=0.95, jets=1.5, smoke=1, sooty=True
)
_AGHAST = Pose(
    5j, 0, 1.03, 0.96, "wide", -5j, 0.05, -22, 0.6, heat=0.3, hat_lean=0, smoke=0,
    fist=-84 - 134j, hand=86 - 132j, shovel=-40,
)  # fmt: skip
_GULPING = replace(_AGHAST, at=9j, tall=0.88, look=0j, gape=0, hat_wide=1.6, hat_tall=0.8)
_BURSTING = Pose(
    -8j, 0, 1.3, 1.14, "wide", 0j, 1, -20, 1, heat=1, hat=-30j, hat_lean=14, smoke=0, jets=1.2,
    fist=-130 - 110j, hand=130 - 110j, shovel=-20,
)  # fmt: skip
_DAZED = Pose(
    13j, 0, 1.06, 0.92, "spun", brow=-16, gape=0.4, heat=0.2, hat=3j, hat_lean=17, hat_tall=0.8,
    smoke=0.3, fist=-72 - 36j, hand=74 - 38j, shovel=12,
)  # fmt: skip
_HIC = replace(
    _AGHAST,
    at=-6j,
    tall=1.06,
    wide=0.96,
    look=0j,
    gape=0.2,
    hat=-11j,
    smoke=0.8,
    fist=-90 - 84j,
    hand=92 - 86j,
)
DOUSED = replace(_DAZED, at=5j, eyes="screwed", heat=0, gape=0.6, jets=0.6, hat_lean=8, hat_tall=1)
CONTENT = Pose(
    eyes="kind", look=2 + 1j, pressure=0.25, brow=-8, gape=0.2, heat=0.5, hat_lean=-7, washed=True,
    fist=-88 - 78j, hand=82 - 84j, shovel=0,
)  # fmt: skip


def _into(start: Pose, end: Pose, ticks: int = 3) -> Beats:
    return [(start.toward(end, share), ticks) for share in (0.35, 0.75)]


def _shuddering(pose: Pose, ticks: int) -> Beats:
    pair = [(pose, 4), (replace(pose, at=pose.at + 2, lean=pose.lean + 1, phase=0.5), 4)]
    return pair * (ticks // 8)


def _chuffing(pose: Pose, count: int, ticks: int) -> Beats:
    """It rises and sinks, and its hat and its hands follow late."""
    beats = []
    for phase in phases(count):
        now, late = swing(phase), swing(phase - 0.2)
        moved = replace(
            pose,
            at=pose.at + 2j * now,
            wide=pose.wide + 0.015 * now,
            tall=pose.tall - 0.02 * now,
            hat=pose.hat + 1.5j * (late - 1),
            pressure=pose.pressure + 0.08 * late,
            fist=pose.fist + 3j * late,
            hand=pose.hand + 3j * late,
            phase=phase,
        )
        beats.append((moved, ticks))
    return beats


def _settling(pose: Pose) -> Beats:
    return [(pose.toward(REST, 0.6), 6), (REST, 1)]


_REELING: Beats = [
    (replace(_DAZED, lean=5 * swing(phase), hat_lean=14 + 6 * swing(phase), phase=phase / 2), 5)
    for phase in phases(4)
]
_BACKFIRE: Beats = [
    (_GULPING, 4),
    *_shuddering(_BURSTING, 16),
    *_into(_BURSTING, _DAZED),
    *_REELING * 2,
]
_ROAR: Beats = [*_into(_SQUAT, ROARING, 2), *_shuddering(ROARING, 48), *_settling(ROARING)]
_LOOPS: dict[str, Beats] = {
    "dormant": _chuffing(ASLEEP, 4, 30),
    "idle": _chuffing(REST, 6, 5),
    "washed": _chuffing(CONTENT, 6, 10)
    + _chuffing(replace(CONTENT, eyes="glad", shovel=14), 6, 10),
}
_ONCE: dict[str, Beats] = {
    "enter": [
        *((ASLEEP, 16), (_BLINKING, 14), (ASLEEP, 5), (_BLINKING, 14)),
        *(
            (replace(_BLINKING, eyes="glare", brow=24, look=3 + 2j, hat=0j), 16),
            (_SQUAT, 10),
            *_ROAR,
        ),
    ],
    "fume": [*_BACKFIRE, *_REELING, *_shuddering(_SQUAT, 24), *_ROAR],
    "tower": [*_BACKFIRE, *_shuddering(_STRAINING, 48), *_ROAR],
    "spit_windup": [
        *_into(REST, _STOKING),
        *_shuddering(_STOKING, 40),
        *_into(_STOKING, _CHEWING),
        (_CHEWING, 1),
    ],
    "spit": [
        *[(_SPITTING, 9), *_into(_SPITTING, _CHEWING, 4), (_CHEWING, 13)] * 2,
        (_SPITTING, 9),
        *_settling(_SPITTING),
    ],
    "bowl_windup": [*_into(REST, _POISED), *_shuddering(_POISED, 48), *_into(_POISED, _BOWLED)],
    "bowl": [(_BOWLED, 22), *_settling(_BOWLED)],
    "breathe_windup": [*_into(REST, _SWOLLEN, 6), *_shuddering(_SWOLLEN, 48)],
    "breathe": [*_shuddering(_BLOWING, 40), *_settling(_BLOWING)],
    "stomp_windup": [*_into(REST, _CROUCHED), *_shuddering(_CROUCHED, 32), (_LEAPING, 1)],
    "stomp": [*_shuddering(_SQUAT, 32), *_settling(_SQUAT)],
    "erupt_windup": [*_into(REST, _STRAINING, 5), *_shuddering(_STRAINING, 56)],
    "erupt": [*_shuddering(_ERUPTING, 48), *_settling(_ERUPTING)],
    "sneeze_windup": [
        (_TICKLED, 12),
        *_into(_TICKLED, _AH, 5),
        (_TICKLED, 8),
        *_into(_TICKLED, _AH),
        *_shuddering(_AH, 24),
    ],
    "sneeze": [*_shuddering(_CHOO, 16), *_shuddering(_SNIFFING, 24), *_settling(_SNIFFING)],
    "snuff_windup": [*_into(REST, _SLY), *_shuddering(_SLY, 24)],
    "snuff": [*_shuddering(_PUFFING, 24), *_settling(_PUFFING)],
    "gasp": [*_into(REST, _AGHAST, 2), *_shuddering(_AGHAST, 40)],
    "backfire": [*_BACKFIRE, *_settling(_DAZED)],
    "hiccup": [(_GULPING, 4), *_shuddering(_HIC, 16), *_settling(_HIC)],
    "splutter": [*_shuddering(DOUSED, 48), *_settling(DOUSED)],
    "death": [
        *(*_BACKFIRE, *_shuddering(_STRAINING, 24), *_shuddering(_BURSTING, 24)),
        (replace(_BURSTING.toward(CONTENT, 0.6), eyes="wide"), 10),
        (replace(CONTENT, eyes="wide", look=-4 + 2j, gape=0.4, smoke=0), 22),
        (replace(CONTENT, eyes="wide", look=4 + 2j, gape=0.4, smoke=0), 22),
        (CONTENT, 1),
    ],
}


def clips() -> dict[str, Clip]:
    return {
        name: Clip([draw(pose) for pose, _ in beats], [ticks for _, ticks in beats], name in _LOOPS)
        for name, beats in (_LOOPS | _ONCE).items()
    }
