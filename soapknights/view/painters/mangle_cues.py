"""Badges and a trail of beads that show what to spray, what to slash, and the way to the knot."""

import math
from collections.abc import Iterator

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.painters.easel import Easel, paint_in_front
from soapknights.world.bosses.mangle import SAG_TICKS, SPINNING, Mangle
from soapknights.world.geometry import Point, distance
from soapknights.world.terrain import TILE
from soapknights.world.toys.scales import Scales
from soapknights.world.toys.sponge import Sponge
from soapknights.world.toys.wheel import Wheel

_NEARBY = 24 * TILE  # toys further off belong to some other part of the map
_ABOVE = 18  # from a thing's top to the middle of its badge
_BEAD_SPACING, _BEAD_TICKS = 16, 18  # pixels, and the ticks in which a bead goes that far
_ARCH = 2 * TILE


@paint_in_front.register
def _cues(mangle: Mangle, easel: Easel) -> Iterator[Blit]:
    if not mangle.vulnerable:
        return
    knight = easel.world.quarry(mangle.box)
    toys = [toy for toy in easel.world.toys if distance(toy.feet, mangle.feet) < _NEARBY]
    sponges = [toy for toy in toys if isinstance(toy, Sponge)]
    if mangle.sagging:
        knot = mangle.parts()[0]
        if sponges and knight.box.top > knot.bottom:
            sponge = min(sponges, key=lambda each: distance(each.feet, knight.feet))
            x, y = sponge.full.midtop
            yield from _trail((x, y - 3 * TILE), knot.center, easel.tick)
            yield _badge("slash" if sponge.spent(easel.tick) else "spray", (x, y - TILE), easel)
        spent = mangle.frame / SAG_TICKS if mangle.clip == "sagged" else 0
        clock = images.sprites("Cue")["clock"]
        yield _badge("slash", knot.midtop, easel)
        yield clock.frame(int(spent * clock.ticks)).at(*_bobbing(knot.midtop, easel))
    elif mangle.sheeted:
        yield _badge("rain", (mangle.box.centerx, mangle.box.top - TILE), easel)
        for toy in toys:
            if isinstance(toy, Wheel | Scales) and knight.box.bottom > mangle.box.top:
                yield _badge("climb", toy.box.midtop, easel)
    elif mangle.phase is SPINNING:
        for sponge in sponges:
            if not sponge.spent(easel.tick):
                yield _badge("spray", sponge.full.midtop, easel)


def _bobbing(top: Point, easel: Easel) -> Point:
    return top[0], top[1] - _ABOVE + round(1.5 * math.sin(easel.tick / 8))


def _badge(name: str, top: Point, easel: Easel) -> Blit:
    return images.sprites("Cue")[name].frame(easel.tick).at(*_bobbing(top, easel))


def _trail(start: Point, end: Point, tick: int) -> Iterator[Blit]:
    """Straight up at first, as he is thrown, and then over."""
    bead, corner = images.sprites("Cue")["bead"], (start[0], end[1] - _ARCH)
    count = max(round(distance(start, end) / _BEAD_SPACING), 1)
    for number in range(count - 1):
        gone = (number + tick % _BEAD_TICKS / _BEAD_TICKS) / count
        x, y = (
            round((1 - gone) ** 2 * first + 2 * gone * (1 - gone) * middle + gone**2 * last)
            for first, middle, last in zip(start, corner, end, strict=True)
        )
        yield bead.frame(tick).at(x, y)
