"""A battle's status, and asking for its next order."""

from soapknights.battle import amounts
from soapknights.battle.answers import answers
from soapknights.battle.battle import Battle
from soapknights.battle.choices import Choice, Tone, Words, phrase, say, verb_label
from soapknights.battle.combatant import Combatant
from soapknights.battle.elements import Element
from soapknights.battle.enemy import Enemy
from soapknights.battle.heroes import Player
from soapknights.battle.moves import Purpose
from soapknights.language import N_, NP_, _, ngettext, pgettext
from soapknights.terminal.console import Console
from soapknights.terminal.lines import columns, padded
from soapknights.terminal.menus import choose

_BAR = 10
_PURPOSES = {
    Purpose.GUARDING: N_("Next: {move}, which guards."),
    Purpose.HEALING: N_("Next: {move}, which heals."),
    Purpose.GATHERING: N_("Next: {move}, which gathers power."),
}
_ELEMENTS = {
    # Translators: a fighter's element, in a list of its states: "(fire, on guard)".
    Element.FIRE: NP_("state", "fire"),
    Element.EARTH: NP_("state", "earth"),
    Element.WIND: NP_("state", "wind"),
    Element.WATER: NP_("state", "water"),
}
_EXCLAMATION = "¡! \u00a0\u202f"


def ask_order(console: Console, battle: Battle, *others: Choice) -> Choice:
    """Show how things stand, and ask the hero whose turn it is."""
    show_status(console, battle)
    question = _("What will {name} do?").format(name=battle.hero.label)
    headings = {verb: verb_label(verb) for verb in ("item", "swap")}
    return choose(console, question, [*battle.choices(), *others], headings)


def show_status(console: Console, battle: Battle) -> None:
    width = max(columns(each.label) for each in (*battle.party.heroes, *battle.foes))
    turn = _("Turn {turn}").format(turn=battle.round)
    console.say(f"\n-- {turn} --")
    for enemy in battle.foes:
        console.say(_health(enemy, width) + _notes(enemy))
        console.say(say("  ") + _intent(battle, enemy))
        if asked := [words.strip(_EXCLAMATION) for words, _urge in answers(enemy)]:
            console.say(f"  {'. '.join(asked)}.")
    for hero in battle.party.heroes:
        console.say(hero_status(hero, width))


def hero_status(hero: Player, width: int = 0) -> Words:
    # Translators: mana points, in two letters.
    unit = _("MP")
    words = _health(hero, width) + say("  ", (f"{unit} {hero.mana}/{hero.max_mana}", Tone.MANA))
    if armor := hero.armor:
        wear = _("Armour {left}/{most}") if armor.durability else _("Armour broken")
        words += say("  ", wear.format(left=armor.durability, most=armor.max_durability))
    return words + _notes(hero)


def _health(who: Combatant, width: int) -> Words:
    filled = -(-who.health * _BAR // who.max_health)  # Rounded up, so only the fallen show none.
    bar = ("#" * filled).ljust(_BAR, ".")
    # Translators: health points, in two letters.
    unit = _("HP")
    figures = f"[{bar}] {unit} {who.health}/{who.max_health}"
    return say(f"{padded(who.label, width)}  ", (figures, Tone.HEALING))


def _notes(who: Combatant) -> Words:
    states = {
        # Translators: a state of a fighter, who may be of any gender. A noun will do.
        pgettext("state", "fallen"): not who.health,
        pgettext("state", "on guard"): isinstance(who, Player) and who.guarding,
        pgettext("state", "hidden"): who.hidden,
        pgettext("state", "weakened"): who.weakened,
        pgettext("state", "next hit critical"): isinstance(who, Player) and who.poised,
    }
    notes = [pgettext("state", _ELEMENTS[who.element])] if who.element else []
    notes += [state for state, holds in states.items() if holds]
    return say(f"  ({', '.join(notes)})") if notes else ()


def _intent(battle: Battle, enemy: Enemy) -> Words:
    assert enemy.intent
    if enemy.stunned:
        # Translators: "Next" is what an enemy will do on its next turn.
        return say(_("Next: nothing, since it is stunned."))
    if enemy.spoilt:
        return say(_("Next: nothing, since it is flustered."))
    move, victims = enemy.intent.move, enemy.victims(battle.party.heroes)
    if not victims:
        return phrase(_(_PURPOSES[move.purpose]), move=move.label)
    damage, tone = amounts.damage(battle.threat(enemy))
    if move.hits > 1:
        hits = ngettext("{count} hit of {damage}", "{count} hits of {damage}", move.hits)
        damage = hits.format(count=move.hits, damage=damage)
    if len(victims) > 1:
        threat = _("Next: {move}, {damage} to everyone.")
    else:
        threat = _("Next: {move}, {damage} to {name}.")
    words = phrase(threat, move=move.label, damage=(damage, tone), name=victims[0].label)
    if move.unstoppable:
        words += say(" ", _("It ignores armour."))
    if move.critical:
        words += say(" ", _("A critical hit."))
    return words
