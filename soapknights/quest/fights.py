"""Setting a battle up for the party, and what follows one."""

from soapknights.battle.battle import Battle
from soapknights.battle.choices import Event, Outcome, Tone, say
from soapknights.battle.dice import Dice
from soapknights.language import _
from soapknights.quest import challenges, spoils, tuning, wilds
from soapknights.quest.events import Gained
from soapknights.quest.state import Doing, State


def start(state: State) -> Battle:
    """The battle with whoever is here. It has yet to `begin`."""
    if state.challenge:
        enemies = challenges.muster(state.challenge, len(state.party.elements))
    else:
        enemies = wilds.muster(state.monsters, state.victories)
    scale = tuning.PARTIES[len(state.party.heroes)]
    for enemy in enemies:
        enemy.scaled(scale.health, scale.might, scale.crowd)
    state.battles += 1
    dice = Dice(f"battle/{state.seed}/{state.battles}")
    state.doing, state.battle = Doing.FIGHTING, Battle(state.party, enemies, dice, questing=True)
    return state.battle


def conclude(state: State, battle: Battle) -> list[Event]:
    """Nothing, while the battle goes on."""
    if battle.outcome is Outcome.UNDECIDED:
        return []
    state.battle = None
    if battle.outcome is Outcome.LOST:
        state.doing = Doing.LOST
        return []
    state.doing = Doing.EXPLORING
    _take_a_breather(state)
    if battle.outcome is Outcome.FLED:
        return []
    if not state.challenge:
        return spoils.for_victory(state, battle.enemies) + _wash_the_monsters(state)
    if state.challenge.kind == "dragon":
        state.doing = Doing.WON
        return challenges.meet(state)
    return spoils.for_victory(state, battle.enemies) + challenges.meet(state)


def _take_a_breather(state: State) -> None:
    for hero in state.party.heroes:
        if not hero.health:
            hero.health = max(hero.health_share(tuning.WAKING_HEALTH), 1)
        hero.fill_mana(hero.mana_share(tuning.BREATHER_MANA))


def _wash_the_monsters(state: State) -> list[Event]:
    events: list[Event] = []
    for species in state.monsters:
        defeated = state.defeated[species] = state.defeated.get(species, 0) + 1
        if species not in state.keys and wilds.drops_key(state.seed, species, defeated):
            state.keys.append(species)
            found = say((_(wilds.MONSTER_WORDS[species].key_found), Tone.TREASURE))
            events.append(Gained(found, f"{species}_key"))
    state.victories, state.monsters = state.victories + 1, []
    return events
