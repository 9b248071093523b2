"""The Queen's luggage: chests in the wilds that are reached on foot, and so are in no menu."""

from typing import NamedTuple

from soapknights.battle.choices import Event, Tone, phrase, say
from soapknights.language import _
from soapknights.quest import spoils
from soapknights.quest.events import Gained
from soapknights.quest.state import State


class Cache(NamedTuple):
    place: str
    mark: str
    finds: tuple[str, ...]
    carried: bool = False  # by a slime, who must be bowled over

    @property
    def id(self) -> str:
        """As a save holds it, among the castle's furniture."""
        return f"{self.place}/{self.mark}"


# Each is worth about a purse. The battles are balanced for a party that finds none.
CACHES = (
    Cache("overworld_meadow", "chest_mill", ("coins",), carried=True),
    Cache("overworld_meadow", "chest_oak", ("health_tonic",)),
    Cache("overworld_ruins", "chest_belfry", ("mana_tonic",), carried=True),
    Cache("village_market", "chest_roof", ("bath_bomb", "mana_flask"), carried=True),
    Cache("village_wharf", "chest_roof", ("coins",)),
    Cache("nether_boilers", "chest_vault", ("whetstone",)),
    Cache("nether_chasm", "chest_ledge", ("bath_bomb", "mana_flask")),
)


def caches_in(place: str) -> list[Cache]:
    return [cache for cache in CACHES if cache.place == place]


def is_found(state: State, cache: Cache) -> bool:
    return cache.id in state.searched


def has_the_crown(state: State) -> bool:
    """The keepsake for finding them all. It changes only what is said at the end."""
    return all(is_found(state, cache) for cache in CACHES)


def claim(state: State, cache: Cache) -> list[Event]:
    if is_found(state, cache):
        return []
    state.searched.append(cache.id)
    events = [spoils.treasure(state, find) for find in cache.finds]
    found = sum(is_found(state, each) for each in CACHES)
    tally = _("That is {found} of the Queen's {total} chests.")
    events.append(Gained(phrase(tally, found=found, total=len(CACHES)), "chest"))
    if has_the_crown(state):
        crown = _("Her spare crown was under the socks!")
        events.append(Gained(say((crown, Tone.TREASURE)), "crown"))
    return events
