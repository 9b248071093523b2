"""Hanging from a clothesline. The game draws the hanger behind him, even while he slashes."""

from dataclasses import replace

from assets.source.kit.canvas import Canvas
from assets.source.kit.motion import looped, swing
from assets.source.kit.output import Clip
from assets.source.knight.cape import Cape
from assets.source.knight.head import Eyes
from assets.source.knight.rig import Boot, Foot, KnightPose, at, blank, draw, draw_arm

_BAR = -22  # where the hanger's is


def _streaming(phase: float, hips: tuple[int, int]) -> KnightPose:
    kick, (x, y) = round(1.4 * swing(phase)), hips
    return KnightPose(
        hips=hips,
        lean=2,
        plume=(-3 - swing(phase), 1.6),
        cape=Cape(lift=96, ripple=2.2, phase=phase),
        feet=(Foot(x - 9, 3 - y + kick, Boot.KICK), Foot(x - 4, 1 - y - kick, Boot.KICK)),
        free_hand=None,
        sword=None,
        sword_hand=(4, -10),
    )


def _hanging(pose: KnightPose) -> Canvas:
    """The far arm reaches up past his visor."""
    behind = blank()
    draw_arm(behind, at(pose.hips[0] + 7, pose.hips[1] - 12), at(9, _BAR))
    return draw(pose, behind)


def _zip(phase: float) -> Canvas:
    canvas = _hanging(replace(_streaming(phase, (-4, 7)), eyes=Eyes.HAPPY))
    draw_arm(canvas, at(-6, -5), at(-9, _BAR))
    return canvas


def _zip_shoot(phase: float) -> Canvas:
    """He pulls himself up by one arm, which brings his shoulder to the gun's pivot."""
    return _hanging(replace(_streaming(phase, (-2, 2)), eyes=Eyes.KEEN))


def clips() -> dict[str, Clip]:
    return {"zip": Clip(looped(_zip, 6), 3), "zip_shoot": Clip(looped(_zip_shoot, 6), 3)}
