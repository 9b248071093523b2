"""What happened during a tick, for the view to show and sound. Internal."""

from dataclasses import dataclass
from enum import Enum, auto

from soapknights.world.geometry import Point


class Weapon(Enum):
    WATER = auto()
    SWORD = auto()
    BATTED = auto()
    SLIDE = auto()
    DART = auto()  # the knight himself, in a dive or shooting out of one


@dataclass(frozen=True)
class Event:
    at: Point


class Fidgeted(Event):
    """The knight has stood still for a while."""


@dataclass(frozen=True)
class Stepped(Event):
    """A footfall, or a stroke in the water."""

    afloat: bool = False


class Jumped(Event):
    """The knight left the ground."""


@dataclass(frozen=True)
class Dived(Event):
    """The knight began a slide, or chained one."""

    way: int
    chain: int  # how many slide-jumps have led to it


class Leapt(Event):
    """The knight jumped out of a slide."""


@dataclass(frozen=True)
class Glided(Event):
    """The knight is still sliding on slick floor, or skimming."""

    afloat: bool = False


class Grabbed(Event):
    """The knight caught a clothesline."""


class Zipped(Event):
    """The knight is still running along one."""


class Lifted(Event):
    """A fountain's jet has caught the knight."""


@dataclass(frozen=True)
class Landed(Event):
    speed: float
    afloat: bool = False


@dataclass(frozen=True)
class Plunged(Event):
    """A fall has driven the knight under water."""

    height: int  # to which it is about to throw him, if it is deep enough


@dataclass(frozen=True)
class Popped(Event):
    """The knight has shot out of the water."""

    height: int


@dataclass(frozen=True)
class Bounced(Event):
    slashed: bool
    bubble: int | None = None  # its number, or that of another toy; None for an enemy


class Steamed(Bounced):
    """A hotplate's steam has thrown the knight up."""


class Scorched(Event):
    """The knight has touched a hotplate."""


class Crushed(Event):
    """A piston has caught the knight here, and he has squirted out."""


class Burst(Event):
    """A wand's bubble is gone."""


class Bottled(Event):
    """A wand's bubble has closed round an enemy."""


class Froze(Event):
    """A drop has frozen into a ledge."""


@dataclass(frozen=True)
class Thawed(Event):
    """Some cells of such ledges are gone."""

    cells: tuple[tuple[int, int], ...]


class Fired(Event):
    """A drop left the gun."""


class Slashed(Event):
    """The sword began its swing."""


class Batted(Event):
    """The sword sent a projectile back."""


class Rang(Event):
    """A blow rang off something hard."""


class KnightHurt(Event):
    """The knight lost health."""


class KnightFell(Event):
    """The knight fell out of the level, and is back at `at`."""


class KnightDied(Event):
    """The knight's health ran out."""


class Revived(Event):
    """The knight is back at his checkpoint."""


class Bubbled(Event):
    """One of two knights is in a bubble, on his way to the other."""


class Left(Event):
    """The second knight has left the game."""


@dataclass(frozen=True)
class Helped(Event):
    """One knight has done something for the other."""

    by: int = 0  # the helper's seat


class Freed(Helped):
    """He has popped his bubble."""


class Vaulted(Helped):
    """He has lent him his helmet to bounce on."""


class Boosted(Helped):
    """He has sprayed him as he slid."""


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
    quake: int = 0  # pixels that it shakes the ground by
    alarm: int = 0  # how high over its feet a warning mark goes, if it needs one


@dataclass(frozen=True)
class Cleaned(Event):
    """A dirt pile or an enemy is done for."""

    target: int
    kind: str


class Swept(Event):
    """What has just been cleaned was run over in a chase."""


@dataclass(frozen=True)
class Signalled(Event):
    """Something is done, and tells the toy that it names."""

    to: Point
    target: int
    opened: bool  # it was the last that the toy was waiting for


@dataclass(frozen=True)
class Wiped(Event):
    """Some of a stain has come off."""

    patches: int  # as bits of the level's stains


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
