"""Coins, experience, levels and treasure."""

import math
from collections.abc import Sequence

from soapknights.battle import items
from soapknights.battle.choices import Event, Tone, say
from soapknights.battle.combatant import whole
from soapknights.battle.enemies import Enemy
from soapknights.battle.heroes import Player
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
    size = len(state.party.heroes) - 1
    strength = sum(
        math.sqrt(each.max_health / tuning.PARTY_HEALTH[size] * each.power) for each in enemies
    )
    experience = whole(strength * tuning.EXPERIENCE_A_STRENGTH)
    state.experience += experience
    events = [
        _coins(state, strength * tuning.COINS_A_STRENGTH),
        Gained(say("Gained ", (f"{experience} experience", Tone.TREASURE), "."), "experience"),
    ]
    while state.experience >= experience_needed(state.level):
        state.experience -= experience_needed(state.level)
        state.level += 1
        for hero in state.party.heroes:
            _level_up(hero, state.level)
        events.append(
            Gained(
                say((f"Level {state.level}!", Tone.HEALING), " Stronger, and fully restored."),
                "level_up",
            )
        )
    return events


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
    state.party.items.append(item := CONSUMABLES[name]())
    return Gained(
        say("Found " if name.endswith("s") else "Found a ", (name, Tone.TREASURE), "."), item.icon
    )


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
    coins = whole(for_one * tuning.PARTY_COINS[len(state.party.heroes) - 1])
    state.coins += coins
    return Gained(say("Found ", (f"{coins} coins", Tone.TREASURE), "."), "coin")


def _level_up(hero: Player, level: int) -> None:
    def gain(own: int, share: float) -> int:
        """Small shares add up over the levels, and are not lost to rounding."""
        return int(own * share * level) - int(own * share * (level - 1))

    hero.max_health += gain(hero.stats.health, tuning.LEVEL_HEALTH)
    hero.max_mana += gain(hero.stats.mana, tuning.LEVEL_MANA)
    hero.base_damage += gain(hero.stats.damage, tuning.LEVEL_DAMAGE)
    hero.health, hero.mana = hero.max_health, hero.max_mana
