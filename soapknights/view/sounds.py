"""The sound of each event, and of the wheels that go on turning after theirs."""

from bisect import bisect
from collections.abc import Iterator

from soapknights.devices.images import file_name
from soapknights.world import events
from soapknights.world.events import Event, Weapon
from soapknights.world.geometry import Point, distance
from soapknights.world.terrain import TILE
from soapknights.world.toys.wheel import Wheel
from soapknights.world.world import World

_BEAT_TICKS = {"spin": 10, "held": 20, "unwind": 20}  # between the plays of a wheel's sound

_PLAIN: dict[type[Event], str] = {
    events.Fidgeted: "idle",
    events.Stepped: "step",
    events.Jumped: "jump",
    events.Leapt: "slide_jump",
    events.Glided: "glide",
    events.Grabbed: "line_grab",
    events.Zipped: "zip",
    events.Lifted: "fountain_ride",
    events.Steamed: "steam_ride",
    events.Scorched: "scorch",
    events.Crushed: "crush",
    events.Burst: "waft_burst",
    events.Bottled: "bottle",
    events.Froze: "ledge_freeze",
    events.Thawed: "ledge_melt",
    events.Wiped: "wipe",
    events.Signalled: "link",
    events.Landed: "land",
    events.Plunged: "plunge",
    events.Fired: "shoot",
    events.Slashed: "slash",
    events.Batted: "bat",
    events.Rang: "clang",
    events.KnightHurt: "hurt",
    events.KnightFell: "fall",
    events.KnightDied: "death",
    events.Revived: "revive",
    events.Bubbled: "knight_bubbled",
    events.Freed: "knight_freed",
    events.Left: "knight_left",
    events.Vaulted: "knight_vaulted",
    events.Boosted: "knight_boosted",
    events.WaterSplashed: "splash",
    events.MudSplashed: "mud_splash",
    events.Cleaned: "wave",
    events.Swept: "bowl",
    events.LevelCleared: "cleared",
    events.Refused: "refused",
    events.DoorOpened: "door",
    events.LeverPulled: "lever",
    events.CheckpointLit: "checkpoint",
    events.DuckFound: "duck",
}
_AFLOAT = {events.Stepped: "paddle", events.Glided: "skim", events.Landed: "plop"}
_GRADES = (5 * TILE, 8 * TILE, 11 * TILE)


def grade(height: int) -> int:
    """Which of the four sounds and splashes suits a pop so high."""
    return bisect(_GRADES, height)


def sound_of(event: Event) -> str:
    match event:
        case events.Acted(kind=kind, clip=clip):
            return f"{file_name(kind)}_{clip}"
        case events.Dived(chain=chain):
            return f"slide_chain{chain}" if chain else "slide"
        case events.Popped(height=height):
            return f"pop{grade(height)}"
        case events.Stepped(afloat=True) | events.Glided(afloat=True) | events.Landed(afloat=True):
            return _AFLOAT[type(event)]
        case events.Hit(weapon=Weapon.SLIDE | Weapon.DART):
            return "bowl"
        case events.Hit(weapon=weapon):
            return "hit_water" if weapon is Weapon.WATER else "hit_sword"
        case events.Bounced(slashed=slashed) if type(event) not in _PLAIN:
            return "bounce_high" if slashed else "bounce"
    return _PLAIN[type(event)]


class Machinery:
    """Repeats each wheel's sound for as long as its clip lasts."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._frames = {toy: toy.frame for toy in world.toys if isinstance(toy, Wheel)}

    def beats(self) -> Iterator[tuple[str, Point]]:
        """Once a tick. A wheel is heard from whichever end of its chain is nearer to him."""
        world = self._world
        for wheel, frame in self._frames.items():
            self._frames[wheel] = wheel.frame
            beat = _BEAT_TICKS.get(wheel.clip)
            if beat and wheel.frame > frame and wheel.frame % beat == 0:
                load = world.thing(world.links.wound_by.get(wheel.number, wheel.number))
                at = min(wheel.feet, load.feet, key=lambda end: distance(end, world.leader.feet))
                yield sound_of(events.Acted(at, wheel.kind, wheel.clip)), at
