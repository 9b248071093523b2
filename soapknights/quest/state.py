"""All that a saved Quest holds. Its field names are part of the save's format."""

from dataclasses import dataclass, field
from enum import StrEnum

from soapknights.battle.battle import Battle
from soapknights.battle.party import Party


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
