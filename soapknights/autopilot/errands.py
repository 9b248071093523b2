"""What a search is asked for, and what one that failed has shown."""

from collections.abc import Callable, Hashable, Mapping, Set
from dataclasses import dataclass, field

from pygame import Rect

from soapknights.world.knight.knight import Knight
from soapknights.world.terrain import Cell


@dataclass(frozen=True)
class Errand:
    """Where to go. `price` gives the ticks that stopping at a spot is worth, or None to go on."""

    targets: list[Rect]
    price: Callable[[Knight], float | None] = lambda knight: None
    prizes: list[Rect] = field(default_factory=list)  # brushing one of these is enough
    out_of_bounds: Set[Cell] = frozenset()


@dataclass(frozen=True)
class DeadEnd:
    """All that a failed search could get to. The course never changes, so no way leads out."""

    errand: Errand
    health: int  # with more he might have waded further
    cells: frozenset[Cell]
    stops: Mapping[Hashable, Knight]  # the knight, at each place where he could stand still

    def rules_out(self, errand: Errand, health: int) -> bool:
        """Whether another errand would fail there too."""
        return (
            health <= self.health
            and self.errand.out_of_bounds <= errand.out_of_bounds
            and all(prize in self.errand.prizes for prize in errand.prizes)
            and all(errand.price(knight) is None for knight in self.stops.values())
        )
