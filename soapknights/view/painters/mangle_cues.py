"""Badges and a trail of beads that show what to spray, what to slash, and the way to the knot."""

from collections.abc import Iterator

from soapknights.devices.images import Blit
from soapknights.view.painters.cues import badge, timed, trail
from soapknights.view.painters.easel import Easel, paint_in_front
from soapknights.world.bosses.mangle import SAG_TICKS, SPINNING, Mangle
from soapknights.world.geometry import distance
from soapknights.world.terrain import TILE
from soapknights.world.toys.scales import Scales
from soapknights.world.toys.sponge import Sponge
from soapknights.world.toys.wheel import Wheel

_NEARBY = 24 * TILE  # toys further off belong to some other part of the map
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
            yield from trail((x, y - 3 * TILE), (x, knot.centery - _ARCH), knot.center, easel.tick)
            yield badge("slash" if sponge.spent(easel.tick) else "spray", (x, y - TILE), easel)
        spent = mangle.frame / SAG_TICKS if mangle.clip == "sagged" else 0
        yield from timed("slash", knot.midtop, spent, easel)
    elif mangle.sheeted:
        yield badge("rain", (mangle.box.centerx, mangle.box.top - TILE), easel)
        for toy in toys:
            if isinstance(toy, Wheel | Scales) and knight.box.bottom > mangle.box.top:
                yield badge("climb", toy.box.midtop, easel)
    elif mangle.phase is SPINNING:
        for sponge in sponges:
            if not sponge.spent(easel.tick):
                yield badge("spray", sponge.full.midtop, easel)
