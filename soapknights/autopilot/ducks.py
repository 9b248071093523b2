"""Looks for a way to each duck that a win passed by. Short searches keep proofs quick."""

from collections.abc import Container, Iterable, Sequence

from soapknights.autopilot.atlas import Atlas
from soapknights.autopilot.bench import Bench
from soapknights.autopilot.manoeuvres import can_stop
from soapknights.autopilot.pilot import OutOfPatienceError
from soapknights.autopilot.prizes import errand_for
from soapknights.world.controls import Controls
from soapknights.world.fixtures.duck import Duck
from soapknights.world.geometry import distance
from soapknights.world.level import Level, Placement
from soapknights.world.world import World

_IN_ALL, _EACH = 240_000, (4_000, 60_000)  # ticks that may be rehearsed: the least and the most
_LOOK_EVERY = 20  # ticks of the run


def ducks_missed(
    level: Level, seed: int, controls: Iterable[Controls], known: Container[int] = ()
) -> list[Placement]:
    """Those that the run does not collect, and that it found no way to from where that went.

    The numbers of any that are `known` to be within reach save it the search.
    """
    world = World(level, seed)
    ducks = [thing.copy() for thing in world.things if isinstance(thing, Duck)]
    ducks = [duck for duck in ducks if duck.number not in known]
    start = world.copy()
    nearest = dict.fromkeys(ducks, start)
    for each in controls if ducks else ():
        world.step(each)
        if world.tick % _LOOK_EVERY or not can_stop(world.knight, world.course):
            continue
        if nearer := [duck for duck in ducks if _gap(duck, world) < _gap(duck, nearest[duck])]:
            nearest |= dict.fromkeys(nearer, world.copy())
    left = [duck for duck in ducks if duck.number not in world.ducks]
    scout = _Scout(min(max(_IN_ALL // max(len(left), 1), _EACH[0]), _EACH[1]))
    return [duck.placement for duck in left if not scout.finds(duck, (nearest[duck], start))]


def _gap(duck: Duck, world: World) -> float:
    return distance(duck.feet, world.knight.feet)


class _Scout:
    def __init__(self, patience: int) -> None:
        self._patience = self._left = patience
        self._atlas = Atlas(working=self._working)

    def finds(self, duck: Duck, worlds: Sequence[World]) -> bool:
        """With all open, since he may come back; or else as things then were."""
        self._left, errand = self._patience, errand_for([duck], frozenset())
        try:
            return any(
                not self._atlas.walled_off(duck, world)
                and self._atlas.navigator(world).find(Bench.of(world), errand) is not None
                for each in worlds
                for world in (each.all_open(), each)
            )
        except OutOfPatienceError:
            return False

    def _working(self, ticks: int) -> None:
        self._left -= ticks
        if self._left < 0:
            raise OutOfPatienceError
