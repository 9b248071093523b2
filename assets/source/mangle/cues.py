"""The badges that say what to do to it, and to the toys."""

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow, shift
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, INK, PEARL, WATER, WHITE
from assets.source.mangle.cloth import Cloth, points

_SIDE = 33
_HOURS = 16


def _blank() -> Cloth:
    return Cloth(_SIDE, _SIDE, _SIDE // 2 * (1 + 1j))


def _disc(pointing: bool = True) -> Cloth:
    cloth = _blank()
    rim = cloth.oval(0, 10)
    cloth[rim | cloth.facet(points("-5,9 5,9 0,14")) if pointing else rim] = WHITE
    cloth[cloth.oval(0, 9)] = INK[1]
    return cloth


def _drop(cloth: Cloth, at: complex, radius: float) -> None:
    drop = cloth.stroke((at - 2j * radius, 0.3), (at, radius))
    cloth[drop] = WATER[2]
    cloth[drop & ~shift(drop, -1, -1)] = WATER[1]
    cloth.dot(*cloth.xy(at - radius / 2), WHITE)


def _spray() -> Canvas:
    cloth = _disc()
    _drop(cloth, 2j, 4.2)
    return cloth.outline()


def _rain(fallen: int) -> Canvas:
    cloth = _disc()
    for number, at in enumerate(points("-4,-1 4,-1 0,5")):
        _drop(cloth, at + 1j * ((fallen + number) % 2), 2.2)
    return cloth.outline()


def _slash() -> Canvas:
    cloth = _disc(pointing=False)
    blade = cloth.facet(points("-3,1 3,-5 6,-6 5,-3 -1,3"))
    cloth[blade] = WHITE
    cloth[blade & ~shift(blade, 0, -1)] = PEARL[0]
    cloth[cloth.stroke((-2 + 2j, 0.8), (-5 + 5j, 1.1))] = BRASS[1]
    cloth[cloth.stroke((-5 + 0j, 0.8), (5j, 0.8))] = BRASS[2]
    return cloth.outline()


def _climb(lit: int) -> Canvas:
    cloth = _disc()
    for number, y in enumerate((0, -6)):
        chevron = cloth.facet(p + y * 1j for p in points("0,0 5,4 5,6 0,3 -5,6 -5,4"))
        cloth[chevron] = WHITE if number == lit else WATER[2]
    return cloth.outline()


def _slide(lit: int, way: int) -> Canvas:
    cloth = _disc(pointing=False)
    for number, x in enumerate((-6, 0)):
        chevron = cloth.facet(
            complex(way * (p.real + x), p.imag) for p in points("6,0 2,5 0,5 3,0 0,-5 2,-5")
        )
        cloth[chevron] = WHITE if number == lit else WATER[2]
    return cloth.outline()


def _clock(hour: int) -> Canvas:
    """A ring round a badge, which runs out clockwise."""
    cloth = _blank()
    across, down = cloth.seen_from(0)
    ring = cloth.oval(0, 13) & ~cloth.oval(0, 11)
    cloth[grow(ring)] = INK[0]
    cloth[ring & (np.arctan2(across, -down) / (2 * np.pi) % 1 >= hour / _HOURS)] = WATER[2]
    return cloth


def _bead() -> Canvas:
    cloth = _blank()
    cloth[cloth.oval(0, 2)] = WATER[3]
    cloth[cloth.oval(-0.5 - 0.5j, 1)] = WHITE
    return cloth.outline()


def clips() -> dict[str, Clip]:
    return {
        "spray": Clip.centred([_spray()]),
        "slash": Clip.centred([_slash()]),
        "rain": Clip.centred([_rain(0), _rain(1)], 12),
        "climb": Clip.centred([_climb(0), _climb(1)], 12),
        "slide": Clip.centred([_slide(0, 1), _slide(1, 1)], 8),
        "slide_left": Clip.centred([_slide(0, -1), _slide(1, -1)], 8),
        "clock": Clip.centred([_clock(hour) for hour in range(_HOURS)], 1),
        "bead": Clip.centred([_bead()]),
    }
