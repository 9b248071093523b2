"""Old Gulper's two long whiskers. Their points are complex numbers, measured from his chin."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pygame.math import clamp, smoothstep

from soapknights.devices.images import Blit, Clip
from soapknights.world.bosses.gulper import Gulper
from soapknights.world.bosses.gulper_attacks import LASH_LIVE, LASH_OUT
from soapknights.world.bosses.gulper_phases import Lie
from soapknights.world.geometry import Point

COATS = ("hot", "rim", "shade", "light")
Curve = Sequence[complex]  # a Bézier curve's four points

_THICKEST = 3
_SPACING = 1.6


def near(gulper: Gulper, root: Point, surface: int, tick: int) -> Curve:
    """It droops like a moustache, unless he is lashing with it."""
    start, sway = complex(*root), complex(math.sin(tick / 17), math.cos(tick / 23))
    curve = [start, start - 34 - 2j, start - 40 + 66j + 7 * sway, start - 122 + 22j - 13 * sway]
    frame, goal = gulper.frame, (gulper.goal_x - gulper.box.centerx) * gulper.facing
    raised = [start, start + 40 - 40j, start - 90 - 130j, start + 30 - 140j + 5 * math.sin(tick)]
    struck = [start, start + 20 - 170j, goal - 260j, complex(goal, max(surface, 0))]
    if gulper.clip == LASH_OUT.windup:
        return _between(curve, raised, frame / 14)
    if gulper.clip != LASH_OUT.clip:
        return curve
    if frame < LASH_LIVE.stop:
        return _between(raised, struck, frame / LASH_LIVE.start)
    return _between(struck, curve, (frame - LASH_LIVE.stop) / 22)


def far(gulper: Gulper, root: Point, surface: int, tick: int) -> Curve:
    """It goes under the water for as long as it holds the valve."""
    start, sway = complex(*root) + 20 - 2j, complex(math.sin(tick / 19), math.cos(tick / 13))
    if gulper.lie is Lie.AFLOAT and not (gulper.gaping or gulper.cleaned):
        return start, start + 44 - 34j + 4 * sway, start + 58 - 4j, complex(112, surface + 24)
    return start, start + 40 - 6j, start + 14 - 62j + 8 * sway, start + 58 - 56j - 10 * sway


def _between(first: Curve, last: Curve, share: float) -> Curve:
    share = smoothstep(0, 1, clamp(share, 0, 1))
    return [start + (end - start) * share for start, end in zip(first, last, strict=True)]


def strung(curve: Curve, coats: Sequence[Clip], hot: bool = False) -> Iterator[Blit]:
    """Beads along it, ever thinner. A `hot` one has the orange rim of what hurts."""
    (a, b, c, d), beads = curve, []
    count = round(sum(abs(end - start) for start, end in pairwise(curve)) / _SPACING / 1.3) + 1
    for number in range(count + 1):
        t, u = number / count, 1 - number / count
        at = a * u**3 + 3 * b * u * u * t + 3 * c * u * t * t + d * t**3
        beads.append((min(int(u * _THICKEST + 0.3), _THICKEST - 1), round(at.real), round(at.imag)))
    for coat in coats[0 if hot else 1 :]:
        frames, lift = coat.by_tick, coat is coats[-1]
        for size, x, y in beads:
            yield frames[size].at(x, y - lift)
