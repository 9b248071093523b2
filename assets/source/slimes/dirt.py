"""Heaps of soot and rubbish. Bright scraps and a green stink mark them out on any wall."""

import math
import random
from dataclasses import dataclass

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import shift
from assets.source.kit.motion import ages, phases, toward
from assets.source.kit.output import Clip
from assets.source.kit.palette import DEEP, INK, LEAF
from assets.source.slimes.jelly import at, blank, grounded, suds

_FISH = grid("...ww.w.w...w ..www.w.w..wl .wkwwwwwwwwl. wwwll.l.l..ll ..lll.l.l...l")
_BONE = grid("....ww. ....wwl ...wwll ..wwl.. .wwl... wwl.... wl.....")
_BOTTLE = grid("bc..... aDC.... .DCB... .DDCCB. .CwCCCB ..DCCBB ..CCBBA ...BBA.")
_PEEL = grid("....a.... ...dc.... ...dcb... ..dccbb.. .dc.cb.b. dc..cb.bb")
_CAN = grid(".lwls lsSSs Rrrr1 Rwwl1 Rrrr1 lllss")
_CORE = grid("..a.. RRrr. .dY.. .dY.. Rrrr.")
_SOCK = grid("wwl.. ggf.. wwl.. ggff. .wwll ..lls")
_FLIES = (grid("w.w .k. .k."), grid("... wkw .k."))


@dataclass(frozen=True)
class Heap:
    lumps: tuple[tuple[int, int, int], ...]  # x, y and radius, from back to front
    buried: tuple[tuple[Canvas, int, int], ...]  # scraps that poke out from behind
    strewn: tuple[tuple[Canvas, int, int], ...]
    fumes: tuple[tuple[int, int], ...]


_HEAPS = {
    "large": Heap(
        lumps=(
            (-1, -17, 6),
            (6, -12, 6),
            (-7, -11, 6),
            (12, -5, 5),
            (-13, -4, 5),
            (0, -6, 8),
            (17, -2, 2),
        ),
        buried=((_BONE, 8, -18), (_BOTTLE, -11, -14)),
        strewn=((_FISH, -4, -4), (_PEEL, -1, -18), (_CAN, 11, -3), (_SOCK, 5, -10)),
        fumes=((-8, -23), (2, -26), (13, -19)),
    ),
    "medium": Heap(
        lumps=((1, -12, 5), (-6, -7, 5), (8, -5, 5), (-11, -3, 3), (0, -4, 6)),
        buried=((_BOTTLE, -7, -10),),
        strewn=((_FISH, -3, -3), (_CAN, 8, -5), (_PEEL, 2, -13)),
        fumes=((-4, -19), (8, -15)),
    ),
    "small": Heap(
        lumps=((0, -7, 5), (-6, -3, 4), (6, -3, 4), (0, -2, 4)),
        buried=((_BONE, 6, -7),),
        strewn=((_PEEL, -4, -2), (_CORE, 4, -2)),
        fumes=((-3, -13),),
    ),
}


def _pile(heap: Heap) -> Canvas:
    canvas = blank()
    rng = random.Random(3)
    for scrap, x, y in heap.buried:
        canvas.stand(scrap, *at(x, y))
    for x, y, radius in heap.lumps:
        corners = [
            toward(at(x, y), corner * 36, radius * (0.86 if corner % 2 else rng.uniform(1, 1.3)))
            for corner in range(10)
        ]
        canvas.form(canvas.polygon(corners), (INK[0], *DEEP[:3]), (0, 0.45, 0.8), puff=20, cast=1)
    soot = canvas.holds(INK[0], *DEEP)
    # A crust of mould draws the ragged top against walls as dark as the soot.
    canvas[soot & ~shift(canvas.painted, 0, 2)] = LEAF[2]
    canvas[soot & ~shift(canvas.painted, 0, 1)] = LEAF[3]
    for scrap, x, y in heap.strewn:
        canvas.stand(scrap, *at(x, y))
    return grounded(canvas)


def _reeking(heap: Heap, phase: float) -> Canvas:
    canvas = _pile(heap)
    for index, (x, y) in enumerate(heap.fumes):
        age = (phase + index * 0.37) % 1
        rows = range(max(0, round(age * 18) - 7), min(11, round(age * 18) + 1))
        for up in rows:
            wisp = canvas.rect(*at(x + 1.4 * math.sin(up * 0.8 + index), y - up), 1, 1)
            canvas[shift(wisp, 1, 0)] = LEAF[2]
            canvas[wisp] = LEAF[3]
        turn = (phase + index * 0.41) * math.tau * (-1) ** index
        fly = _FLIES[round(phase * 12) % 2]
        canvas.put(fly, *at(x + 8 * math.cos(turn), y - 2 + 3 * math.sin(2 * turn)))
    return canvas


def _washed(age: float) -> Canvas:
    canvas = suds(age, 7)
    if age > 0.4:
        sparkle(canvas, *at(0, -8), round(7 * math.sin(age * math.pi)))
    return canvas


def clips() -> dict[str, Clip]:
    heaps = {
        name: Clip([_reeking(heap, phase) for phase in phases(12)], 5)
        for name, heap in _HEAPS.items()
    }
    death = [*map(_washed, ages(7)[:-1]), blank()]
    return heaps | {"death": Clip(death, (3, 3, 3, 3, 4, 3, 1), loop=False)}
