"""What a search is asked for, what it finds, and what one that failed has shown."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Set
from dataclasses import dataclass, field

from pygame import Rect

from soapknights.autopilot.bench import Bench
from soapknights.autopilot.manoeuvres import Move
from soapknights.world.controls import Controls
from soapknights.world.geometry import Point
from soapknights.world.terrain import Cell


@dataclass(frozen=True)
class Errand:
    """Where to go. `price` gives the ticks that stopping at a spot is worth, or None to go on."""

    targets: list[Rect]
    price: Callable[[Bench], float | None] = lambda bench: None
    prizes: list[Rect] = field(default_factory=list)  # brushing one of these is enough
    out_of_bounds: Set[Cell] = frozenset()
    shuns: Callable[[Bench, Bench], bool] | None = None  # a move, by where it starts and ends
    quarry: list[Rect] = field(default_factory=list)  # so is darting through one of these
    steps: frozenset[int] = frozenset()  # and so is landing after a bounce on one of these arcs


@dataclass(frozen=True)
class Leg:
    """One move of a route, as it was rehearsed."""

    move: Move
    controls: list[Controls]
    end: Point


@dataclass(frozen=True)
class Route:
    legs: list[Leg]

    def __iter__(self) -> Iterator[Controls]:
        return (controls for leg in self.legs for controls in leg.controls)


@dataclass(frozen=True)
class DeadEnd:
    """All that a failed search could get to. No way leads out of it until something opens."""

    errand: Errand
    health: int  # with more he might have waded further
    cells: frozenset[Cell]
    stops: Mapping[Hashable, Bench]  # at each place where he could stand still
    dives: tuple[Rect, ...] = ()  # all that he might have darted through

    def rules_out(self, errand: Errand, health: int) -> bool:
        """Whether another errand would fail there too."""
        return (
            health <= self.health
            and self.errand.out_of_bounds <= errand.out_of_bounds
            and self.errand.shuns in (None, errand.shuns)
            and errand.steps <= self.errand.steps
            and all(prize in self.errand.prizes for prize in errand.prizes)
            and all(
                box.collidelist(self.dives) < 0 or box in self.errand.quarry
                for box in errand.quarry
            )
            and all(errand.price(bench) is None for bench in self.stops.values())
        )
