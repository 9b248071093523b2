"""Badges and trails of beads, with which a boss shows what to do."""

import math
from collections.abc import Iterator

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.painters.easel import Easel
from soapknights.world.geometry import Point, distance

_ABOVE = 18  # from a thing's top to the middle of its badge
_BEAD_SPACING, _BEAD_TICKS = 16, 18  # pixels, and the ticks in which a bead goes that far


def _bobbing(top: Point, easel: Easel) -> Point:
    return top[0], top[1] - _ABOVE + round(1.5 * math.sin(easel.tick / 8))


def badge(name: str, top: Point, easel: Easel) -> Blit:
    return images.sprites("Cue")[name].frame(easel.tick).at(*_bobbing(top, easel))


def timed(name: str, top: Point, spent: float, easel: Easel) -> Iterator[Blit]:
    """A badge in a ring, of which that share has run out."""
    clock = images.sprites("Cue")["clock"]
    yield badge(name, top, easel)
    yield clock.frame(min(int(spent * clock.ticks), clock.ticks - 1)).at(*_bobbing(top, easel))


def trail(start: Point, corner: Point, end: Point, tick: int) -> Iterator[Blit]:
    """It sets off toward the corner, and curves round inside it."""
    bead = images.sprites("Cue")["bead"]
    count = max(round(distance(start, end) / _BEAD_SPACING), 1)
    for number in range(count - 1):
        gone = (number + tick % _BEAD_TICKS / _BEAD_TICKS) / count
        x, y = (
            round((1 - gone) ** 2 * first + 2 * gone * (1 - gone) * middle + gone**2 * last)
            for first, middle, last in zip(start, corner, end, strict=True)
        )
        yield bead.frame(tick).at(x, y)
