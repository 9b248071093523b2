"""Heaps of mouldy rubbish: paler than any grimy wall, and inked to show on the pale ones."""

import math
import random
from dataclasses import dataclass

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import grow, shift
from assets.source.kit.motion import ages, phases, toward
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, CLEAR, DEEP, LEAF, WHITE, WIND
from assets.source.slimes.jelly import at, blank, grounded, suds

_ROT = (DEEP[2], LEAF[2], LEAF[3], BRASS[3])
_MOULD = (DEEP[3], *WIND, WHITE)
_FISH = grid("...ww.w.w...w ..www.w.w..wl .wkwwwwwwwwl. wwwll.l.l..ll ..lll.l.l...l")
_BONE = grid("....ww. ....wwl ...wwll ..wwl.. .wwl... wwl.... wl.....")
_BOTTLE = grid("Yq..... qcb.... .cba... ..cbba. ..dbbwl ..cbwls ...wlsa ...baa.")
_TAIL = grid("ww...wl .ww.wl. ..wwl.. ...w... .wwwll. ...w... .wwwll. ...w...")
_PEEL = grid("....a.... ...dc.... ...dcb... ..dccbb.. .dc.cb.b. dc..cb.bb")
_CAN = grid(".lwls lsSSs Rrrr1 Rwwl1 Rrrr1 lllss")
_CORE = grid("..a.. RRrr. .dY.. .dY.. Rrrr.")
_FLIES = (grid("ll. lkk .kk"), grid("... .kk lkk"))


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
        buried=((_BONE, 8, -18), (_BOTTLE, -11, -15)),
        strewn=((_FISH, -4, -4), (_PEEL, 3, -11), (_CAN, 11, -3)),
        fumes=((-8, -25), (2, -27), (15, -20)),
    ),
    "medium": Heap(
        lumps=((1, -12, 5), (-6, -7, 5), (8, -5, 5), (-11, -3, 3), (0, -4, 6)),
        buried=((_BOTTLE, -8, -11),),
        strewn=((_FISH, -3, -3), (_CORE, 8, -6)),
        fumes=((-2, -21), (9, -15)),
    ),
    "small": Heap(
        lumps=((-2, -9, 4), (5, -6, 4), (-7, -4, 4), (0, -3, 5)),
        buried=((_TAIL, 5, -10),),
        strewn=((_CAN, 6, -2),),
        fumes=((-4, -17),),
    ),
}


def _pile(heap: Heap) -> Canvas:
    canvas = blank()
    rng = random.Random(3)
    for scrap, x, y in heap.buried:
        canvas.stand(scrap, *at(x, y))
    for index, (x, y, radius) in enumerate(heap.lumps):
        corners = [
            toward(at(x, y), corner * 45, radius * rng.uniform(0.95, 1.25)) for corner in range(8)
        ]
        ramp = _MOULD if index % 3 == 1 else _ROT
        canvas.form(canvas.polygon(corners), ramp, (0, 0.45, 0.92), puff=24, edge=DEEP[1])
    canvas[canvas.holds(DEEP[1]) & grow(~canvas.painted)] = CLEAR
    for scrap, x, y in heap.strewn:
        canvas.stand(scrap.outlined(), *at(x, y + 1))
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
        canvas.put(fly, *at(x + 8 * math.cos(turn), y - 5 + 2.5 * math.sin(2 * turn)))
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
