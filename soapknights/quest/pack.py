"""Using what the party carries, outside a battle."""

from collections.abc import Iterator

from soapknights.battle.choices import Choice, Event
from soapknights.battle.party import Party


def choices(party: Party) -> Iterator[Choice]:
    yield from party.item_choices(in_battle=False)
    for place in range(len(party.heroes)):
        yield from party.swap_choices(place)


def take(party: Party, choice: Choice) -> list[Event]:
    hero = party.heroes[choice.target or 0]
    if choice.verb == "swap":
        return party.swap(hero, choice.subject)
    return party.take_out(choice.subject).use(hero)
