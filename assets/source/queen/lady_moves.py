"""How the lady stands, glides and attacks."""

from dataclasses import replace

from assets.source.kit.motion import swing
from assets.source.kit.output import Clip
from assets.source.kit.posing import action, cycle
from assets.source.queen.lady import Lady, draw

REST = Lady()

_SCOOP = Lady(4 - 43j, 12, 8, -14 + 4j, 20 - 4j, 40, near_elbow=0.6, ball=2, ruff=0.8)
_COCKED = Lady(
    -3 - 46j, -20, 20, -35 - 22j, 24 - 21j, 45, 0, -1, 0.5, "glare grin", 0.6, ball=7, wind=1
)
_RELEASE = Lady(1 - 45j, 0, 2, 19 - 20j, 18 + 2j, -20, 30, 0.6, 1, "glare open", 1.15, whip=1)
_LUNGE = Lady(8 - 42j, 26, -16, 26 - 7j, -4 + 0j, 10, 0, 1, 1, "glare open", 0.85, 0.1, whip=0.6)

_GATHER = Lady(1 - 40j, 10, 14, 5 - 5j, 11 - 5j, -30, -60, expression="shut smirk", ruff=0.5)
_EXALT = Lady(-52j, -6, -8, -27 - 31j, 23 - 33j, 25, -25, -1, 1, "wide open", 1.3, -0.12, halo=6)
_HURL = Lady(4 - 41j, 16, -8, -24 - 10j, 30 - 16j, 0, 0, -0.6, 0.6, "glare open", 1.2, 0.25)

_BECKON = Lady(-1 - 48j, -14, 14, -26 - 8j, 21 - 33j, -20, 30, 0.7, 1, "glare grin")
_STOOP = Lady(5 - 31j, 42, -26, -13 - 24j, 26 + 14j, -30, -20, 1, -0.6, "glare grin", 0.9, 0.3)
_HEAVE = Lady(-1 - 51j, -17, -2, -27 - 2j, 19 - 38j, 0, -10, 0.6, 1, "wide open", 1.3, -0.1)


def clips() -> dict[str, Clip]:
    return {
        "idle": cycle(draw, _breathing, 12, 6),
        "walk": cycle(draw, _gliding, 10, 5),
        "throw_windup": action(
            draw,
            {
                0: REST,
                9: _SCOOP,
                21: replace(_COCKED, ball=5, lean=-14),
                30: replace(_COCKED, near_glint=1),
                42: replace(_COCKED, lean=-26, nod=26, near_hand=-38 - 17j, near_glint=0.4),
            },
            step=3,
        ),
        "throw": action(
            draw,
            {0: _RELEASE, 2: _LUNGE, 6: replace(_LUNGE, near_hand=22 + 4j, whip=0), 20: REST},
            step=3,
        ),
        "volley_windup": action(
            draw,
            {
                0: REST,
                12: _GATHER,
                24: replace(_EXALT, halo=2),
                38: replace(_EXALT, near_glint=1, far_glint=1, waist=-50j),
                47: replace(_EXALT, near_glint=0.4, far_glint=0.4, lean=-14, halo=7),
                54: replace(_EXALT, lean=2, halo=7, near_glint=0.8, far_glint=0.8),
            },
        ),
        "volley": action(
            draw,
            {
                0: replace(_EXALT, halo=0, lean=4, near_hand=-22 - 28j, far_hand=26 - 28j),
                3: replace(_HURL, splash=0.2),
                12: replace(_HURL, lean=19, far_hand=28 - 4j, near_hand=-22 - 2j, splash=0.8),
                24: replace(REST, splash=1),
            },
            step=3,
        ),
        "summon_windup": action(
            draw,
            {
                0: REST,
                9: _BECKON,
                18: _STOOP,
                24: replace(_STOOP, far_glint=1, waist=6 - 29j),
                36: replace(_STOOP, far_glint=0.5, lean=46, waist=6 - 27j),
            },
            step=3,
        ),
        "summon": action(
            draw,
            {
                0: replace(_STOOP.toward(_HEAVE, 0.55), splash=0.1),
                3: replace(_HEAVE, splash=0.3),
                15: replace(_HEAVE, lean=-12, waist=-49j, expression="shut open", splash=0.9),
                30: replace(REST, splash=1),
            },
            step=3,
        ),
    }


def _breathing(phase: float) -> Lady:
    return replace(
        REST,
        waist=REST.waist + 1j * swing(phase),
        far_hand=REST.far_hand + 2j * swing(phase - 0.2),
        far_wrist=REST.far_wrist + 22 * swing(phase - 0.35),
        ruff=1 - 0.06 * swing(phase - 0.1),
        expression="shut smirk" if 0.7 < phase < 0.8 else REST.expression,
    )


def _gliding(phase: float) -> Lady:
    """She has no feet: the body surges ahead and the gown flows after it."""
    return Lady(
        waist=complex(5 + 2 * swing(phase), -45 + 1.5 * swing(phase + 0.25)),
        lean=7 + 3 * swing(phase - 0.1),
        nod=-6 - 3 * swing(phase - 0.1),
        near_hand=-22 - 2j + 3 * swing(phase - 0.25),
        far_hand=27 - 11j + 2j * swing(phase - 0.2),
        near_wrist=30,
        far_wrist=10 + 15 * swing(phase - 0.3),
        near_elbow=0.8,
        flare=0.09 * swing(phase + 0.3),
        wind=-3,
    )
