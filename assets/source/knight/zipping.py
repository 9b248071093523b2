"""Hanging from a clothesline. The game draws the hanger behind him, even while he slashes."""

from collections.abc import Callable
from dataclasses import replace

from assets.source.kit.canvas import Canvas
from assets.source.kit.motion import looped, swing
from assets.source.kit.output import Clip
from assets.source.knight.cape import Cape
from assets.source.knight.head import RAISED, Eyes
from assets.source.knight.rig import Boot, Foot, KnightPose, Spot, draw

_GRIP = (10, -21)  # on the hanger's bar


def _streaming(phase: float, hips: Spot) -> KnightPose:
    """The sword hand holds the hanger, and he trails behind it."""
    kick, (x, y) = round(1.4 * swing(phase)), hips
    return KnightPose(
        hips=hips,
        lean=3,
        nod=(-2, 0),
        plume=(-3.5 - swing(phase), 1.6),
        cape=Cape(lift=98, ripple=2.2, phase=phase),
        feet=(Foot(x - 10, 4 - y + kick, Boot.KICK), Foot(x - 5, 1 - y - kick, Boot.KICK)),
        sword=None,
        sword_hand=(_GRIP[0] - x, _GRIP[1] - y),
    )


def _zip(phase: float, figure: Callable[[KnightPose], Canvas]) -> Canvas:
    wave = (-6, -9 + round(swing(phase + 0.25)))
    return figure(replace(_streaming(phase, (-5, 3)), helmet=RAISED, free_hand=wave))


def _zip_shoot(phase: float) -> Canvas:
    """He pulls himself up, which brings his shoulder to the gun's pivot."""
    return draw(replace(_streaming(phase, (-3, 1)), eyes=Eyes.KEEN, free_hand=None))


def hanging(figure: Callable[[KnightPose], Canvas] = draw) -> Clip:
    return Clip(looped(lambda phase: _zip(phase, figure), 6), 3)


def clips() -> dict[str, Clip]:
    return {"zip": hanging(), "zip_shoot": Clip(looped(_zip_shoot, 6), 3)}
