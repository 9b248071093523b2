"""What happened during a tick, for the view to show and sound. Internal."""

from dataclasses import dataclass
from enum import Enum, auto

from soapknights.world.geometry import Point


class Weapon(Enum):
    WATER = auto()
    SWORD = auto()
    BATTED = auto()


@dataclass(frozen=True)
class Event:
    at: Point


class Fidgeted(Event):
    """The knight has stood still for a while."""


class Stepped(Event):
    """A footfall."""


class Jumped(Event):
    """The knight left the ground."""


@dataclass(frozen=True)
class Landed(Event):
    speed: float


@dataclass(frozen=True)
class Bounced(Event):
    slashed: bool
    bubble: int | None = None  # its place among the course's bubbles; None for an enemy


class Fired(Event):
    """A drop left the gun."""


class Slashed(Event):
    """The sword began its swing."""


class Batted(Event):
    """The sword sent a projectile back."""


class KnightHurt(Event):
    """The knight lost health."""


class KnightFell(Event):
    """The knight fell out of the level, and is back at `at`."""


class KnightDied(Event):
    """The knight's health ran out."""


class Revived(Event):
    """The knight is back at his checkpoint."""


class WaterSplashed(Event):
    """A drop met a wall, or something that it could not hurt."""


class MudSplashed(Event):
    """Thrown mud burst, or the knight dipped into a pool."""


@dataclass(frozen=True)
class Hit(Event):
    target: int
    kind: str
    weapon: Weapon


@dataclass(frozen=True)
class Acted(Event):
    """Something began one of its `voiced` animations."""

    kind: str
    clip: str


@dataclass(frozen=True)
class Cleaned(Event):
    """A dirt pile or an enemy is done for."""

    target: int
    kind: str


class LevelCleared(Event):
    """Nothing is left to clean."""


class Refused(Event):
    """The knight tried a door or a lever too soon."""


class DoorOpened(Event):
    """The level is won at its door."""


class LeverPulled(Event):
    """The level is won at its lever."""


class CheckpointLit(Event):
    """The knight washed at a checkpoint."""


class DuckFound(Event):
    """The knight picked up a rubber duck."""
