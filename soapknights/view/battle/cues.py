"""How each move is staged."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from soapknights.battle.being import Being
from soapknights.battle.enemy import Enemy
from soapknights.battle.events import Acted


class Delivery(Enum):
    """How a move gets to its targets."""

    ON_THE_SPOT = auto()
    LUNGE = auto()
    THROW = auto()
    SURGE = auto()  # along the floor, as the mover's element
    BREATH = auto()


@dataclass(frozen=True)
class Cue:
    clip: str
    lands: int  # the tick of the clip on which it takes effect, or is let fly
    impact: str = ""  # the effect on whoever it hurts
    sound: str = ""
    delivery: Delivery = Delivery.ON_THE_SPOT
    missile: tuple[str, str] = ("", "")  # the sheet and the clip of what is thrown


_HEROES = {
    "strike": Cue("attack", 12, "slash", "strike", Delivery.LUNGE),
    "light": Cue("attack", 12, "slash", "light", Delivery.LUNGE),
    "heavy": Cue("heavy", 20, "smash", "heavy", Delivery.LUNGE),
    "defend": Cue("defend", 14, sound="defend"),
    "heal": Cue("heal", 18),
    "item": Cue("heal", 18, sound="flask"),
    "skip": Cue("idle", 10),
}
_SPECIALS = {
    "knight": Cue("special", 30, "bash", "shield_bash", Delivery.LUNGE),
    "wizard": Cue("special", 35, "spell", "spell", Delivery.THROW, ("effects", "shield")),
    "assassin": Cue("special", 30, sound="vanish"),
}
_IMPACTS = {"goblin": "smash", "skeleton": "pierce", "vampire": "bite", "guard": "slash"}
_DEATHS = {"dragon": "dragon_death", "warden": "warden_death"}


def cue_for(move: Acted) -> Cue:
    return _enemys(move, move.who.id) if isinstance(move.who, Enemy) else _heros(move)


def death_sound(who: Being) -> str:
    return _DEATHS.get(who.id, "curse_lifted") if isinstance(who, Enemy) else "hero_falls"


def _heros(move: Acted) -> Cue:
    if move.clip == "special":
        return _SPECIALS[move.who.look]
    if move.clip == "item" and move.who not in move.targets:
        missile = "icons", move.icon
        return Cue("attack", 12, "vanish", "strike", Delivery.THROW, missile)
    if move.clip == "heavy" and len(move.targets) > 1:
        return replace(_HEROES["heavy"], impact="sweep", sound="sweep")
    return _HEROES[move.clip]


def _enemys(move: Acted, family: str) -> Cue:
    sound = f"{family}_attack"
    if not move.targets and family != "warden":
        return Cue("idle", 20, sound="flask")
    if not move.targets:
        return Cue(move.clip, 40 if move.clip == "charge" else 20, sound="warden_charge")
    if move.clip == "breath":
        return Cue("breath", 14, sound="dragon_breath", delivery=Delivery.BREATH)
    if move.clip == "special" and family == "warden":
        return Cue("special", 24, sound=sound, delivery=Delivery.SURGE)
    lands = 12 if move.clip == "attack" else 18
    return Cue(move.clip, lands, _IMPACTS.get(family, "claw"), sound, Delivery.LUNGE)
