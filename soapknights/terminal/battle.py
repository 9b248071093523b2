"""A battle's status, and asking for its next order."""

from soapknights.battle.answers import answers
from soapknights.battle.battle import Battle
from soapknights.battle.choices import Choice, Tone, Words, say
from soapknights.battle.combatant import Combatant
from soapknights.battle.enemy import Enemy
from soapknights.battle.heroes import Player
from soapknights.terminal.console import Console
from soapknights.terminal.lines import columns, padded
from soapknights.terminal.menus import choose

HEADINGS = {"item": "Item", "swap": "Swap"}
_BAR = 10


def ask_order(console: Console, battle: Battle) -> Choice:
    """Show how things stand, and ask the hero whose turn it is."""
    show_status(console, battle)
    return choose(console, f"What will {battle.hero.name} do?", battle.choices(), HEADINGS)


def show_status(console: Console, battle: Battle) -> None:
    width = max(columns(each.name) for each in (*battle.party.heroes, *battle.foes))
    console.say(f"\n-- Turn {battle.round} --")
    for enemy in battle.foes:
        console.say(_health(enemy, width) + _notes(enemy.element, *_states(enemy)))
        console.say(say("  Next: ") + _intent(battle, enemy))
        if asked := [words.rstrip("!") for words, _ in answers(enemy)]:
            console.say(f"  {'. '.join(asked)}.")
    for hero in battle.party.heroes:
        console.say(hero_status(hero, width))


def hero_status(hero: Player, width: int = 0) -> Words:
    words = _health(hero, width) + say("  ", (f"MP {hero.mana}/{hero.max_mana}", Tone.MANA))
    if armor := hero.armor:
        left = f"{armor.durability}/{armor.max_durability}" if armor.durability else "broken"
        words += say(f"  Armour {left}")
    return words + _notes(hero.element, *_states(hero))


def _health(who: Combatant, width: int) -> Words:
    filled = -(-who.health * _BAR // who.max_health)  # Rounded up, so only the fallen show none.
    bar = ("#" * filled).ljust(_BAR, ".")
    return say(
        f"{padded(who.name, width)}  ", (f"[{bar}] HP {who.health}/{who.max_health}", Tone.HEALING)
    )


def _states(who: Combatant) -> list[str]:
    states = {
        "fallen": not who.health,
        "on guard": isinstance(who, Player) and who.guarding,
        "hidden": who.hidden,
        "weakened": who.weakened,
        "next hit critical": isinstance(who, Player) and who.poised,
    }
    return [state for state, holds in states.items() if holds]


def _notes(*notes: str | None) -> Words:
    listed = ", ".join(filter(None, notes))
    return say(f"  ({listed})") if listed else ()


def _intent(battle: Battle, enemy: Enemy) -> Words:
    assert enemy.intent
    if enemy.stunned:
        return say("nothing, since it is stunned.")
    if enemy.spoilt:
        return say("nothing, since it is flustered.")
    move, victims = enemy.intent.move, enemy.victims(battle.party.heroes)
    if not victims:
        return say(f"{move.name}, which {move.purpose}.")
    hits = f"{move.hits} hits of " if move.hits > 1 else ""
    whom = "everyone" if len(victims) > 1 else victims[0].name
    words = say(f"{move.name}, ", (f"{hits}{battle.threat(enemy)} damage", Tone.DAMAGE))
    words += say(f" to {whom}.")
    if move.unstoppable:
        words += say(" It ignores armour.")
    if move.critical:
        words += say(" A critical hit.")
    return words
