"""What the terminal shows and asks at each point of a Quest."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from soapknights.battle.choices import Choice, Event, Tone, say, verb_label
from soapknights.language import _, pgettext
from soapknights.quest import challenges, merchant, spoils, wilds
from soapknights.quest.events import Arrived
from soapknights.quest.quest import Quest, leaving
from soapknights.quest.state import Doing, State
from soapknights.terminal import battle, castle_map
from soapknights.terminal.console import Console
from soapknights.terminal.lines import columns
from soapknights.terminal.menus import choose


def quitting() -> Choice:
    return Choice("quit", label=_("Save and quit"))


def tell(console: Console, quest: Quest, events: Sequence[Event]) -> None:
    for event in events:
        if isinstance(event, Arrived):
            console.heading(event.title)
            console.say(quest.goal)
        else:
            console.tell([event])


def ask(console: Console, quest: Quest) -> Choice | str:
    """A choice, which may be `quitting`, or a typed answer to a riddle."""
    state = quest.state
    if state.battle:
        return battle.ask_order(console, state.battle, quitting())
    console.say()
    match state.doing:
        case Doing.SHOPPING:
            return _ask_the_merchant(console, quest)
        case Doing.PACKING:
            _show_pack(console, state)
            pockets = {"item": _("Use an item"), "swap": _("Swap a weapon or element")}
            return choose(console, _("What now?"), quest.choices(), pockets)
        case Doing.PONDERING:
            return _ask_riddle(console, quest)
    return _ask_the_way(console, quest)


def _ask_the_way(console: Console, quest: Quest) -> Choice:
    _show_party(console, quest.state)
    look = Choice("map", label=_("Look at the map"))
    choices = [*quest.choices(), *([look] if quest.room else []), quitting()]
    while (choice := choose(console, _("What now?"), choices)) == look:
        console.say(f"\n{castle_map.draw(quest.state, console.width)}\n\n{_(castle_map.LEGEND)}\n")
    return choice


def _ask_the_merchant(console: Console, quest: Quest) -> Choice:
    """Every shelf can be looked at, even if nothing on it can be afforded."""
    _show_party(console, quest.state)
    leave, back = leaving(), Choice("back", label=_("Back"))
    shelves = [Choice(shelf, label=_(label)) for shelf, label in merchant.SHELVES.items()]
    while (shelf := choose(console, _("What will it be, dear?"), [*shelves, leave])) != leave:
        wares = [choice for choice in quest.choices() if choice.verb == shelf.verb]
        ware = choose(console, f"{shelf.label}:", [*map(_on_show, wares), back], in_coins=True)
        if ware != back:
            return ware
    return leave


def _on_show(ware: Choice) -> Choice:
    """A menu hides what a refused choice does, so a ware is refused only once it is asked for."""
    return replace(ware, refusal="")


def _ask_riddle(console: Console, quest: Quest) -> Choice | str:
    # Translators: only your language's quotation marks.
    console.recite(_('"{riddle}"').format(riddle=challenges.riddle_of(quest.state).question))
    hint = challenges.hint_for(quest.state)
    if hint:
        console.say(_("Type ? for the hint and four choices."))
    typed = console.read(_("Your answer, or nothing to step back:"))
    if hint and typed == "?":
        return choose(console, _("{hint} Which is it?").format(hint=hint), quest.choices())
    return typed or leaving()


def _show_party(console: Console, state: State) -> None:
    heroes = state.party.heroes
    width = max(columns(hero.label) for hero in heroes)
    for hero in heroes:
        console.say(battle.hero_status(hero, width))
    level = _("Level {level} ({experience}/{needed})").format(
        level=state.level, experience=state.experience, needed=spoils.experience_needed(state.level)
    )
    keys = _iron_keys(state) if state.room else _keys(state)
    console.say(say(f"{level}  ", (_coins(state), Tone.TREASURE), f"  {keys}"))


def _show_pack(console: Console, state: State) -> None:
    party = state.party
    for hero in party.heroes:
        assert hero.weapon and hero.armor
        console.say(battle.hero_status(hero))
        # Translators: as in "Elf Knight". "{kind} ({kin})" will do.
        who = _("{kin} {kind}, base damage {damage}.")
        console.say(
            "  " + who.format(kin=hero.kin.label, kind=_(hero.title), damage=hero.base_damage)
        )
        for gear in (hero.weapon, hero.armor):
            console.say(f"  {gear.label}: {gear.about}")
        if hero.ranks:
            ranks = [f"{verb_label(verb)} {rank}" for verb, rank in hero.ranks.items()]
            console.say("  " + _listing(_("Upgrades: {names}"), ranks))
    items = dict.fromkeys(choice.label for choice in party.item_choices(in_battle=False))
    console.say(_listing(_("Items: {names}"), items))
    console.say(_listing(_("Spare weapons: {names}"), [weapon.label for weapon in party.weapons]))
    console.say(_listing(_("Elements: {names}"), [element.label for element in party.elements]))
    console.say(f"{_keys(state)}  {_iron_keys(state)}  {_coins(state)}")


def _keys(state: State) -> str:
    # Translators: keys for locks, by the monsters that had them.
    return _listing(_("Keys: {names}"), wilds.titles(state.keys))


def _iron_keys(state: State) -> str:
    return _("Iron keys: {count}").format(count=state.iron_keys)


def _coins(state: State) -> str:
    return _("Coins: {count}").format(count=state.coins)


def _listing(line: str, names: Iterable[str]) -> str:
    # Translators: an empty list of keys, items, weapons or elements. A dash will do.
    return line.format(names=", ".join(names) or pgettext("empty list", "none"))
