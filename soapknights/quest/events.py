"""What happens in the Quest outside a battle."""

from dataclasses import dataclass

from soapknights.battle.choices import Event, Told, Words, say


@dataclass(frozen=True)
class Arrived(Event):
    """The party is in another place. The game saves."""

    title: str

    def words(self) -> Words:
        return say(f"{self.title}.")


@dataclass(frozen=True)
class Gained(Told):
    icon: str


class Bought(Told):
    """The Merchant has made a sale."""


class Unlocked(Told):
    """An iron key has been used up."""


class Solved(Told):
    """The sphinx is satisfied."""


class Missed(Told):
    """The sphinx is not."""
