"""How each move is staged."""

from dataclasses import dataclass, replace

from soapknights.battle.combatant import Combatant
from soapknights.battle.enemies import Dragon, Enemy
from soapknights.battle.events import Acted
from soapknights.battle.garrison import Guard, Warden


@dataclass(frozen=True)
class Cue:
    clip: str
    lands: int  # the tick of the clip on which it takes effect
    impact: str = ""  # the effect on whoever it hurts
    sound: str = ""
    melee: bool = False


_HEROES = {
    "strike": Cue("attack", 12, "slash", "strike", melee=True),
    "light": Cue("attack", 12, "slash", "light", melee=True),
    "heavy": Cue("heavy", 20, "smash", "heavy", melee=True),
    "defend": Cue("defend", 14, sound="defend"),
    "heal": Cue("heal", 18),
    "item": Cue("heal", 18, "spell", "flask"),
    "skip": Cue("idle", 10),
}
_SPECIALS = {
    "knight": Cue("special", 30, "bash", "shield_bash", melee=True),
    "wizard": Cue("special", 30, "spell", "spell"),
    "assassin": Cue("special", 30, sound="vanish"),
}
_IMPACTS = {"goblin": "smash", "skeleton": "pierce", "vampire": "bite", "guard": "slash"}
_DEATHS = {"dragon": "dragon_death", "warden": "warden_death"}


def cue_for(move: Acted) -> Cue:
    if not isinstance(move.who, Enemy):
        cue = _SPECIALS[move.who.look] if move.clip == "special" else _HEROES[move.clip]
        sweeps = move.clip == "heavy" and len(move.targets) > 1
        return replace(cue, impact="sweep", sound="sweep") if sweeps else cue
    family = _family(move.who)
    if not move.targets:
        return Cue(move.clip, 40, sound="warden_charge")
    cue = Cue(move.clip, 12, _IMPACTS.get(family, "claw"), f"{family}_attack", melee=True)
    if move.clip == "attack":
        return cue
    return replace(cue, lands=24, melee=False) if family == "warden" else replace(cue, lands=18)


def death_sound(who: Combatant) -> str:
    return _DEATHS.get(_family(who), "curse_lifted") if isinstance(who, Enemy) else "hero_falls"


def _family(enemy: Enemy) -> str:
    kinds = (kind for kind in (Dragon, Warden, Guard) if isinstance(enemy, kind))
    return next(kinds, type(enemy)).__name__.lower()
