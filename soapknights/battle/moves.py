"""An enemy's moves. All but the plainest ask the player for an answer."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Move:
    name: str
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
    def can_be_spoilt(self) -> bool:
        return self.charged or bool(self.mends)

    @property
    def purpose(self) -> str:
        """Of a move that hits nobody."""
        if self.guards:
            return "guards"
        return "heals" if self.mends else "gathers power"


@dataclass(frozen=True)
class Intent:
    """An enemy's next move, settled a turn ahead so that the player can see it."""

    move: Move
    damage: float
    target: int
