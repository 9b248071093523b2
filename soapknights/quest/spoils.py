"""Coins, experience, levels and treasure."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from soapknights.battle import amounts, items
from soapknights.battle.being import whole
from soapknights.battle.choices import Event, Tone, phrase, say
from soapknights.battle.enemy import Enemy
from soapknights.battle.heroes import Player
from soapknights.battle.tuning import KINS
from soapknights.language import N_, _, ngettext
from soapknights.quest import tuning
from soapknights.quest.castle import IRON_KEY
from soapknights.quest.events import Gained
from soapknights.quest.state import State

CONSUMABLES: dict[str, type[items.Consumable]] = {
    kind.id: kind for kind in (items.Flask, items.ManaFlask, items.Salts, items.BathBomb)
}


class Boost(NamedTuple):
    name: str
    icon: str
    effect: str
    amount: int

    @property
    def about(self) -> str:
        return _(self.effect).format(count=self.amount)


BOOSTS = {
    "health_tonic": Boost(
        # Translators: full health is the most that a hero can have.
        N_("Health Tonic"),
        "heart",
        N_("+{count} full health"),
        tuning.TONIC_HEALTH,
    ),
    "mana_tonic": Boost(N_("Mana Tonic"), "mana", N_("+{count} full mana"), tuning.TONIC_MANA),
    "whetstone": Boost(
        N_("Whetstone"), "whetstone", N_("+{count} damage"), tuning.WHETSTONE_DAMAGE
    ),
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
    return [treasure(state, find) for find in state.room.furniture[piece]]


def is_of_use(state: State, find: str) -> bool:
    """A lone hero who falls has nobody to bring the salts."""
    return find != items.Salts.id or len(state.party.heroes) > 1


def treasure(state: State, find: str) -> Event:
    if find == "coins":
        return _coins(state, tuning.PURSE)
    if find in BOOSTS:
        for hero in state.party.heroes:
            boost(hero, find)
        kind = BOOSTS[find]
        # Translators: "for good" is for ever. {effect} is such as "+10 full health".
        found = _("Found: {item}, {effect} for good.")
        return Gained(
            phrase(found, item=(_(kind.name), Tone.TREASURE), effect=kind.about), kind.icon
        )
    if find == IRON_KEY:
        state.iron_keys += 1
        return Gained(say((_("Found an Iron Key."), Tone.TREASURE)), "iron_key")
    item = CONSUMABLES[find]() if is_of_use(state, find) else items.Flask()
    state.party.items.append(item)
    return Gained(phrase(_("Found: {item}."), item=(item.label, Tone.TREASURE)), item.icon)


def boost(hero: Player, find: str) -> None:
    if find == "health_tonic":
        hero.max_health += tuning.TONIC_HEALTH
        hero.heal(tuning.TONIC_HEALTH)
    elif find == "mana_tonic":
        hero.max_mana += tuning.TONIC_MANA
        hero.fill_mana(tuning.TONIC_MANA)
    else:
        hero.base_damage += tuning.WHETSTONE_DAMAGE


def _coins(state: State, for_one: float) -> Event:
    coins = whole(for_one * len(state.party.heroes))
    state.coins += coins
    return Gained(phrase(_("Found {coins}."), coins=amounts.coins(coins)), "coin")


def _experience(state: State, gained: int) -> Iterator[Event]:
    state.experience += gained
    points = ngettext("{count} experience", "{count} experience", gained).format(count=gained)
    yield Gained(
        phrase(_("Gained {experience}."), experience=(points, Tone.TREASURE)), "experience"
    )
    while state.experience >= experience_needed(state.level):
        state.experience -= experience_needed(state.level)
        state.level += 1
        for hero in state.party.heroes:
            _level_up(hero, state.level)
        level = _("Level {level}!").format(level=state.level), Tone.HEALING
        yield Gained(say(level, " ", _("Stronger, and fully restored.")), "level_up")


def _level_up(hero: Player, level: int) -> None:
    def gain(own: int, share: float) -> int:
        """Small shares add up over the levels, and are not lost to rounding."""
        return int(own * share * level) - int(own * share * (level - 1))

    hardiness, _ = KINS[hero.kin]
    hero.max_health += whole(tuning.LEVEL_HEALTH * hardiness)
    hero.max_mana += gain(hero.stats.mana, tuning.LEVEL_MANA)
    hero.base_damage += gain(hero.stats.damage, tuning.LEVEL_DAMAGE)
    hero.health, hero.mana = hero.max_health, hero.max_mana
