"""The sound of each event."""

from soapknights.devices.images import file_name
from soapknights.world import events
from soapknights.world.events import Event, Weapon

_PLAIN: dict[type[Event], str] = {
    events.Fidgeted: "idle",
    events.Stepped: "step",
    events.Jumped: "jump",
    events.Leapt: "slide_jump",
    events.Glided: "glide",
    events.Grabbed: "line_grab",
    events.Zipped: "zip",
    events.Lifted: "fountain_ride",
    events.Wiped: "wipe",
    events.Signalled: "link",
    events.Landed: "land",
    events.Fired: "shoot",
    events.Slashed: "slash",
    events.Batted: "bat",
    events.KnightHurt: "hurt",
    events.KnightFell: "fall",
    events.KnightDied: "death",
    events.Revived: "revive",
    events.WaterSplashed: "splash",
    events.MudSplashed: "mud_splash",
    events.Cleaned: "wave",
    events.LevelCleared: "cleared",
    events.Refused: "refused",
    events.DoorOpened: "door",
    events.LeverPulled: "lever",
    events.CheckpointLit: "checkpoint",
    events.DuckFound: "duck",
}


def sound_of(event: Event) -> str:
    match event:
        case events.Acted(kind=kind, clip=clip):
            return f"{file_name(kind)}_{clip}"
        case events.Dived(chain=chain):
            return f"slide_chain{chain}" if chain else "slide"
        case events.Hit(weapon=Weapon.SLIDE):
            return "bowl"
        case events.Hit(weapon=weapon):
            return "hit_water" if weapon is Weapon.WATER else "hit_sword"
        case events.Bounced(slashed=slashed):
            return "bounce_high" if slashed else "bounce"
    return _PLAIN[type(event)]
