"""Coins, experience, levels and treasure."""

import math
from collections.abc import Iterator, Sequence

from soapknights.battle import items
from soapknights.battle.choices import Event, Tone, say
from soapknights.battle.combatant import whole
from soapknights.battle.enemies import Enemy
from soapknights.battle.heroes import Player
from soapknights.battle.tuning import KINS
from soapknights.quest import tuning
from soapknights.quest.castle import IRON_KEY
from soapknights.quest.events import Gained
from soapknights.quest.state import State

CONSUMABLES: dict[str, type[items.Consumable]] = {
    kind.name: kind for kind in (items.Flask, items.ManaFlask, items.Salts, items.BathBomb)
}
BOOSTS = {
    "Health Tonic": ("heart", f"+{tuning.TONIC_HEALTH} full health"),
    "Mana Tonic": ("mana", f"+{tuning.TONIC_MANA} full mana"),
    "Whetstone": ("whetstone", f"+{tuning.WHETSTONE_DAMAGE} damage"),
}


def experience_needed(level: int) -> int:
    return tuning.FIRST_LEVEL_UP + tuning.LEVEL_UP_GROWTH * (level - 1)


def for_victory(state: State, enemies: Sequence[Enemy]) -> list[Event]:
    # As a lone hero would have met them, so that parties of any size level up alike.
    scale = tuning.PARTIES[len(state.party.heroes)]
    strength = sum(
        math.sqrt(each.max_health / scale.health * each.power / scale.might) for each in enemies
    )
    return [
        _coins(state, strength * tuning.COINS_A_STRENGTH),
        *_experience(state, whole(strength * tuning.EXPERIENCE_A_STRENGTH)),
    ]


def search(state: State, piece: str) -> list[Event]:
    assert state.room
    state.searched.append(f"{state.place}/{piece}")
    return [treasure(state, name) for name in state.room.furniture[piece]]


def is_of_use(state: State, name: str) -> bool:
    """A lone hero who falls has nobody to bring the salts."""
    return name != items.Salts.name or len(state.party.heroes) > 1


def treasure(state: State, name: str) -> Event:
    if name == "Coins":
        return _coins(state, tuning.PURSE)
    if name in BOOSTS:
        for hero in state.party.heroes:
            boost(hero, name)
        icon, effect = BOOSTS[name]
        return Gained(say("Found a ", (name, Tone.TREASURE), f": {effect} for good."), icon)
    if name == IRON_KEY:
        state.iron_keys += 1
        return Gained(say("Found an ", (name, Tone.TREASURE), "."), "iron_key")
    item = CONSUMABLES[name]() if is_of_use(state, name) else items.Flask()
    state.party.items.append(item)
    article = "some" if item.name.endswith("s") else "a"
    return Gained(say(f"Found {article} ", (item.name, Tone.TREASURE), "."), item.icon)


def boost(hero: Player, name: str) -> None:
    if name == "Health Tonic":
        hero.max_health += tuning.TONIC_HEALTH
        hero.heal(tuning.TONIC_HEALTH)
    elif name == "Mana Tonic":
        hero.max_mana += tuning.TONIC_MANA
        hero.fill_mana(tuning.TONIC_MANA)
    else:
        hero.base_damage += tuning.WHETSTONE_DAMAGE


def _coins(state: State, for_one: float) -> Event:
    coins = whole(for_one * len(state.party.heroes))
    state.coins += coins
    return Gained(say("Found ", (f"{coins} coins", Tone.TREASURE), "."), "coin")


def _experience(state: State, gained: int) -> Iterator[Event]:
    state.experience += gained
    yield Gained(say("Gained ", (f"{gained} experience", Tone.TREASURE), "."), "experience")
    while state.experience >= experience_needed(state.level):
        state.experience -= experience_needed(state.level)
        state.level += 1
        for hero in state.party.heroes:
            _level_up(hero, state.level)
        level = f"Level {state.level}!", Tone.HEALING
        yield Gained(say(level, " Stronger, and fully restored."), "level_up")


def _level_up(hero: Player, level: int) -> None:
    def gain(own: int, share: float) -> int:
        """Small shares add up over the levels, and are not lost to rounding."""
        return int(own * share * level) - int(own * share * (level - 1))

    hardiness, _ = KINS[hero.kin]
    hero.max_health += whole(tuning.LEVEL_HEALTH * hardiness)
    hero.max_mana += gain(hero.stats.mana, tuning.LEVEL_MANA)
    hero.base_damage += gain(hero.stats.damage, tuning.LEVEL_DAMAGE)
    hero.health, hero.mana = hero.max_health, hero.max_mana
