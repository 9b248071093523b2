"""An enemy's moves. All but the plainest ask the player for an answer."""

from dataclasses import dataclass
from enum import Enum, auto

from soapknights.language import pgettext


class Purpose(Enum):
    GUARDING = auto()
    HEALING = auto()
    GATHERING = auto()


@dataclass(frozen=True)
class Move:
    name: str  # in English, since a save holds it
    power: float = 1.0  # times the enemy's own; 0 for a move that hits nobody
    clip: str = "attack"
    cost: int = 0
    hits: int = 1
    everyone: bool = False
    critical: bool = False
    unstoppable: bool = False
    winds: bool = False  # it leaves the enemy wide open until its next turn
    charged: bool = False  # a stun spoils it; blocked or dodged, it leaves the enemy wide open
    shifts: bool = False  # to the element that counters its victim's
    wear: int = 1
    saps: float = 0.0  # shares: of each victim's full mana,
    guards: float = 0.0  # of each blow that it takes, until Heavy breaks through,
    mends: float = 0.0  # of full health, given to the worst hurt on its side,
    poise: float = 0.0  # and of its own full health, to be lost before its turn to spoil the move

    @property
    def label(self) -> str:
        return pgettext("move", self.name)

    @property
    def can_be_spoilt(self) -> bool:
        return self.charged or bool(self.mends)

    @property
    def purpose(self) -> Purpose:
        """Of a move that hits nobody."""
        if self.guards:
            return Purpose.GUARDING
        return Purpose.HEALING if self.mends else Purpose.GATHERING


@dataclass(frozen=True)
class Intent:
    """An enemy's next move, settled a turn ahead so that the player can see it."""

    move: Move
    damage: float
    target: int
