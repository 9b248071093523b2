"""What the hero whose turn it is may do, with its cost, its forecast, or why it may not."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from soapknights.battle import tuning
from soapknights.battle.choices import Choice, Tone, Words, say
from soapknights.battle.elements import Element, match_up
from soapknights.battle.enemies import Enemy

if TYPE_CHECKING:
    from soapknights.battle.battle import Battle


def offers(battle: Battle) -> list[Choice]:
    hero = battle.hero
    choices = [
        *_attacks(battle, "light", "Light"),
        *_attacks(battle, "heavy", "Heavy"),
        _defend(battle),
        *_heals(battle),
        *_specials(battle),
        *_attacks(battle, "strike", "Strike"),
        _skip(battle),
        *_items(battle),
    ]
    if battle.questing:
        choices += [*_swaps(battle), _run(battle)]
    for place, choice in enumerate(choices):
        if choice.cost > hero.mana:
            why = f"{choice.label} costs {choice.cost} MP, and {hero.name} has {hero.mana}."
            choices[place] = replace(choice, refusal=why)
    return choices


def _attacks(battle: Battle, verb: str, label: str) -> Iterator[Choice]:
    hero, cost = battle.hero, battle.hero.cost_of(verb)
    if hero.sweeps(verb) and len(battle.foes) > 1:
        about = _damage(battle, verb, battle.foes) + say(" to all.")
        yield Choice(verb, label=label, about=about, cost=cost)
        return
    for place, enemy in enumerate(battle.enemies):
        if enemy.health:
            notes = [f" {note}" for note in _notes(battle, verb, enemy) if note]
            about = _damage(battle, verb, [enemy]) + say(".", *notes)
            yield Choice(verb, "", place, label, enemy.name, about, cost)


def _damage(battle: Battle, verb: str, targets: list[Enemy]) -> Words:
    lows, highs = zip(*(battle.hero.forecast(verb, target) for target in targets), strict=True)
    return say((f"{min(lows)}-{max(highs)} damage", Tone.DAMAGE))


def _notes(battle: Battle, verb: str, enemy: Enemy) -> Iterator[str]:
    hero = battle.hero
    yield match_up(hero.element, enemy.element)
    if verb == "special":
        wary = hero.stuns and not enemy.can_be_stunned
        yield "It is too wary to be stunned." if wary else hero.special_about
    elif enemy.winded:
        yield "It is wide open."
    elif enemy.guard:
        yield "It is on guard."


def _defend(battle: Battle) -> Choice:
    hero = battle.hero
    share = hero.power_of("defend")
    blocked = "all" if share == 1 else f"{share:.0%}"
    return Choice(
        "defend",
        label="Defend",
        about=say(f"Blocks {blocked} of the next blow."),
        cost=hero.cost_of("defend"),
        refusal=f"{hero.name} is on guard already." if hero.guard else "",
    )


def _heals(battle: Battle) -> Iterator[Choice]:
    hero = battle.hero
    for place, friend in enumerate(battle.party.heroes):
        amount = min(hero.healing_for(friend), friend.max_health - friend.health)
        about = say("Restores ", (f"{amount} HP", Tone.HEALING), ".")
        cost, why = hero.cost_of("heal"), friend.why_not_heal()
        yield Choice("heal", "", place, "Heal", friend.name, about, cost, why)


def _specials(battle: Battle) -> Iterator[Choice]:
    hero = battle.hero
    if hero.power_of("special"):
        yield from _attacks(battle, "special", hero.special_name)
        return
    yield Choice(
        "special",
        label=hero.special_name,
        about=say(hero.special_about),
        cost=hero.cost_of("special"),
        refusal=f"{hero.name} is hidden already." if hero.hidden else "",
    )


def _skip(battle: Battle) -> Choice:
    hero = battle.hero
    amount = min(hero.mana_share(tuning.MANA_FOR_SKIPPING), hero.max_mana - hero.mana)
    about = say("Rests, and regains ", (f"{amount} MP", Tone.MANA), ".")
    return Choice("skip", label="Skip", about=about if amount else say("Waits. Mana is full."))


def _items(battle: Battle) -> list[Choice]:
    carried = list(battle.party.item_choices(in_battle=True))
    return carried or [Choice("item", label="Item", refusal="The pack is empty.")]


def _swaps(battle: Battle) -> Iterator[Choice]:
    swaps = list(battle.party.swap_choices(battle.turn))
    if not swaps:
        yield Choice("swap", label="Swap", refusal="There is no other weapon or element yet.")
    why = "One swap a turn." if battle.swapped else ""
    for swap in swaps:
        is_element = swap.subject in battle.party.elements
        about = _match_ups(Element(swap.subject), battle.foes) if is_element else swap.about
        yield replace(swap, about=about, refusal=why)


def _match_ups(element: Element, foes: list[Enemy]) -> Words:
    edges = dict.fromkeys(match_up(element, foe.element) for foe in foes)
    return say(" ".join(filter(None, edges)) or "Neither strong nor weak here.")


def _run(battle: Battle) -> Choice:
    cornered = any(enemy.boss for enemy in battle.enemies)
    return Choice(
        "run",
        label="Run",
        about=say(f"Gets away {tuning.ESCAPE_CHANCE:.0%} of the time."),
        refusal="There is no running from a boss." if cornered else "",
    )
