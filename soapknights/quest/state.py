"""All that a saved Quest holds. Its field names are part of the save's format."""

from dataclasses import dataclass, field
from enum import StrEnum

from soapknights.battle.battle import Battle
from soapknights.battle.elements import Element
from soapknights.battle.party import Party
from soapknights.language import _
from soapknights.quest import castle, wilds


class Doing(StrEnum):
    EXPLORING = "exploring"
    FIGHTING = "fighting"
    SHOPPING = "shopping"
    PACKING = "packing"
    PONDERING = "pondering"
    WON = "won"
    LOST = "lost"


@dataclass
class State:
    seed: int = field(metadata={"unbounded": True})
    party: Party
    place: str = ""  # the id of a wild map or of a room
    came_by: str = ""  # the side of the room by which they entered
    doing: Doing = Doing.EXPLORING
    battle: Battle | None = None
    battles: int = 0
    coins: int = 0
    level: int = 1
    experience: int = 0  # toward the next level
    tonics: dict[str, int] = field(default_factory=dict)  # bought so far, which sets their price
    # The wilds
    trips: int = 0
    victories: int = 0
    monsters: list[str] = field(default_factory=list)  # here now, by species
    defeated: dict[str, int] = field(default_factory=dict)
    keys: list[str] = field(default_factory=list)  # by species
    # The castle
    iron_keys: int = 0
    visited: list[str] = field(default_factory=list)
    met: list[str] = field(default_factory=list)  # the rooms whose challenge is met
    searched: list[str] = field(default_factory=list)  # each as room/piece
    unlocked: list[str] = field(default_factory=list)
    riddles: dict[str, str] = field(default_factory=dict)  # which one each room has asked
    misses: dict[str, int] = field(default_factory=dict)

    @property
    def room(self) -> castle.Room | None:
        """None in the wilds."""
        return castle.ROOMS.get(self.place)

    @property
    def title(self) -> str:
        if self.room:
            return _(self.room.title)
        return _(wilds.LOCATION_WORDS[wilds.location_of(self.place) or wilds.START].title)

    @property
    def challenge(self) -> castle.Challenge | None:
        """The one here that has not been met."""
        return self.room.challenge if self.room and self.place not in self.met else None

    @property
    def unsearched(self) -> list[str]:
        """The pieces of furniture here that still hold something."""
        pieces = self.room.furniture if self.room else {}
        return [piece for piece in pieces if f"{self.place}/{piece}" not in self.searched]

    @property
    def lacking_keys(self) -> list[str]:
        return [species for species in wilds.SPECIES if species not in self.keys]

    @property
    def has_every_element(self) -> bool:
        return len(self.party.elements) == len(Element)
