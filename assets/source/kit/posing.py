"""Key poses, the in-betweens, and jointed limbs. A point is a complex number, x + yj."""

import cmath
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Self, TypeVar

from assets.source.kit.canvas import Canvas
from assets.source.kit.motion import looped
from assets.source.kit.output import Clip

_LAG = 6  # ticks by which hair, hems and tails trail the body
_DRIP_TICKS = 48


@dataclass(frozen=True)
class Pose:
    """How a figure stands. Each rig's subclass names its own joints."""

    def toward(self, other: Self, share: float) -> Self:
        """Numbers and points blend; anything else, such as a face, switches halfway."""

        def mix(start: Any, end: Any) -> Any:
            if type(start) is tuple:
                return tuple(map(mix, start, end))
            if isinstance(start, int | float | complex) and not isinstance(start, bool):
                return start + (end - start) * share
            return start if share < 0.5 else end

        changes = {name: mix(start, getattr(other, name)) for name, start in vars(self).items()}
        return replace(self, **changes)


P = TypeVar("P", bound=Pose)


def turn(degrees: float) -> complex:
    """Multiply a point by this to turn it clockwise."""
    return cmath.rect(1, math.radians(degrees))


def joint(root: complex, tip: complex, bone: float, bend: float) -> tuple[complex, complex]:
    """The elbow between two equal bones, and the tip, pulled in if it is out of reach."""
    span = min(abs(tip - root), 2 * bone)
    along = (tip - root) / (abs(tip - root) or 1)
    rise = math.sqrt(bone**2 - span**2 / 4)
    return root + along * complex(span / 2, bend * rise), root + along * span


def keyed(keys: Mapping[int, P]) -> Callable[[float], P]:
    """The pose at any tick, eased between key poses."""

    def pose_at(tick: float) -> P:
        for start, end in pairwise(keys):
            if tick < end:
                share = max(tick - start, 0) / (end - start)
                return keys[start].toward(keys[end], share**2 * (3 - 2 * share))
        return keys[max(keys)]

    return pose_at


def action(draw: Callable[[P, P, float], Canvas], keys: Mapping[int, P], step: int = 4) -> Clip:
    """A clip that lasts until its last key, shows every key, and ends on the last."""
    pose_at, starts = keyed(keys), []
    for start, end in pairwise(keys):
        count = max(1, round((end - start) / step))
        starts += [start + (end - start) * frame // count for frame in range(count)]
    length = max(keys)
    frames = [
        draw(pose_at(tick), pose_at(tick - _LAG), tick / _DRIP_TICKS)
        for tick in (*starts[:-1], length)
    ]
    return Clip(frames, [end - start for start, end in pairwise([*starts, length])], loop=False)


def cycle(
    draw: Callable[[P, P, float], Canvas], pose_at: Callable[[float], P], count: int, ticks: int
) -> Clip:
    """A loop of `count` frames from a pose for each phase."""
    lag = _LAG / (count * ticks)
    frames = looped(lambda phase: draw(pose_at(phase), pose_at(phase - lag), phase), count)
    return Clip(frames, ticks)
