"""What each of two knights did most, for a friendly title."""

from collections import Counter
from collections.abc import Sequence

from soapknights.world import events
from soapknights.world.events import Event
from soapknights.world.geometry import distance
from soapknights.world.world import World

# What each counts for. All but help happen where the knight is, so they are the nearer one's.
_WORTH: dict[type[Event], float] = {
    events.Fired: 0.1,
    events.Slashed: 0.4,
    events.Dived: 0.8,
    events.Jumped: 0.2,
    events.DuckFound: 12,
    events.KnightHurt: 1.5,
    events.Bubbled: 2,
    events.Fidgeted: 1,
    events.Freed: 3,
    events.Vaulted: 4,
    events.Boosted: 2,
}


class Deeds:
    def __init__(self) -> None:
        self._counts: tuple[Counter[type[Event]], ...] = Counter(), Counter()

    def note(self, world: World, happened: Sequence[Event]) -> None:
        for event in happened if len(world.knights) > 1 else ():
            if type(event) in _WORTH:
                self._counts[seat_of(event, world)][type(event)] += 1

    def claims_to_fame(self) -> list[type[Event] | None]:
        """For each, what he did most more than the other, if anything. So no two are alike."""
        first, second = self._counts
        return [_greatest(first - second), _greatest(second - first)]


def _greatest(counts: Counter[type[Event]]) -> type[Event] | None:
    return max(counts, key=lambda kind: counts[kind] * _WORTH[kind], default=None)


def seat_of(event: Event, world: World) -> int:
    if isinstance(event, events.Helped):
        return event.by
    gaps = [
        min(distance(event.at, point) for point in (knight.feet, knight.box.center))
        for knight in world.knights
    ]
    return gaps.index(min(gaps))
