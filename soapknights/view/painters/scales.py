"""Scales of any size. The beam only leans; chain pays out over its ends for the rest."""

from collections.abc import Iterator

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.painters import strips
from soapknights.view.painters.easel import Easel, paint
from soapknights.world.terrain import TILE
from soapknights.world.toys.scales import Scales

_PIVOT = 8  # below the top of its box
_LEAN = 9  # how far an end of the beam dips
_BAIL = 30  # from a tub's rim up to its ring
_LEVELS = 8
_POUR_TICKS, _SLOSH_TICKS = 14, 36  # for which a drop shows; for which water rocks once it stops


@paint.register
def _scales(scales: Scales, easel: Easel) -> Iterator[Blit]:
    sheet, rigging = images.sprites(scales.kind), images.sheet("sprites/rigging")
    box, view, winding, now = scales.box, easel.view, scales.winding, easel.world.tick
    share, pivot = winding.at(now), box.top + _PIVOT
    lean = round((2 * share - 1) * _LEAN)
    left, right = scales.buckets
    ends = (left.centerx, pivot - lean), (right.centerx, pivot + lean)
    unseen = max(view.bottom + TILE, box.bottom)  # Over a pit, the post runs on out of view.
    ground = easel.ground_under(scales.feet, unseen - box.bottom) or unseen
    yield from strips.down(sheet["post"].frame(), box.centerx, pivot, ground, view)
    yield sheet["foot"].frame().at(box.centerx, ground)
    yield strips.between(sheet["beam"].frame(), *ends)
    yield sheet["pivot"].frame(round(share * (sheet["pivot"].ticks - 1))).at(box.centerx, pivot)
    poured = winding is not scales.first
    sloshing = poured and winding.moving(now - _SLOSH_TICKS)
    filling = (winding.goal < winding.start, winding.goal > winding.start)
    levels = 1 - winding.goal, winding.goal
    for tub, (x, y), level, fills in zip(scales.buckets, ends, levels, filling, strict=True):
        ring = tub.top - _BAIL
        yield from strips.down(rigging["upright"].frame(ring - y), x, y, ring, view)
        yield rigging["pulley"].frame(ring).at(x, y)
        yield sheet["bail"].frame().at(*tub.midtop)
        yield rigging["ring"].frame().at(x, ring)
        if fills and now - winding.began + easel.overtime < _POUR_TICKS:
            yield sheet["pour"].frame(easel.tick).at(*tub.midtop)
        water = sheet[f"{'slosh' if sloshing else 'tub'}{round(level * _LEVELS)}"]
        yield water.frame(easel.tick + x).at(*tub.midtop)
        if scales.clip in ("stuck", "freed"):
            yield sheet[scales.clip].frame(scales.frame + easel.overtime).at(*tub.midtop)
