"""A plank one tile wide in a solid floor, which he must stand squarely on to drop through."""

from collections.abc import Iterator
from dataclasses import dataclass

from soapknights.autopilot.bench import Bench
from soapknights.autopilot.manoeuvres import press
from soapknights.world.controls import Controls
from soapknights.world.geometry import sign
from soapknights.world.terrain import PLATFORM, SOLID, TILE

_HATCH = SOLID + PLATFORM + SOLID
_LONGEST_SHUFFLE = 90  # ticks


@dataclass(frozen=True)
class Shuffle:
    """Tap his way to a column, and stop on it."""

    x: int
    wait: int = 0

    def needs_toys(self, bench: Bench) -> bool:
        return False

    def script(self, bench: Bench) -> Iterator[Controls]:
        knight = bench.knight
        for _ in range(_LONGEST_SHUFFLE):
            gap = self.x - knight.box.centerx
            if abs(gap) <= 1 and not knight.vx:
                return
            yield press(0 if knight.vx or abs(gap) <= 1 else sign(gap))


def hatch_by(bench: Bench) -> int | None:
    """The middle of the one whose cell he is in."""
    x, y = bench.knight.feet
    found = bench.course.terrain.floor(x - TILE, 2 * TILE + 1, y) == _HATCH
    return x // TILE * TILE + TILE // 2 if found else None


def is_over_a_hatch(bench: Bench) -> bool:
    middle = hatch_by(bench)
    return middle is not None and abs(middle - bench.knight.box.centerx) <= 1
