"""What the terminal shows and asks at each point of a Quest."""

from collections.abc import Sequence
from dataclasses import replace

from soapknights.battle.choices import VERBS, Choice, Event, Tone, say
from soapknights.quest import challenges, merchant, spoils, wilds
from soapknights.quest.events import Arrived
from soapknights.quest.quest import Quest
from soapknights.quest.state import Doing, State
from soapknights.terminal import battle, castle_map
from soapknights.terminal.console import Console
from soapknights.terminal.lines import columns
from soapknights.terminal.menus import choose

QUIT = Choice("quit", label="Save and quit")
_MAP = Choice("map", label="Look at the map")
_LEAVE = Choice("leave", label="Leave")
_BACK = Choice("back", label="Back")
_POCKETS = {"item": "Use an item", "swap": "Swap a weapon or element"}


def tell(console: Console, quest: Quest, events: Sequence[Event]) -> None:
    for event in events:
        if isinstance(event, Arrived):
            console.heading(event.title)
            console.say(quest.goal)
        else:
            console.tell([event])


def ask(console: Console, quest: Quest) -> Choice | str:
    """A choice, QUIT, or a typed answer to a riddle."""
    state = quest.state
    if state.battle:
        battle.show_status(console, state.battle)
        question = f"What will {state.battle.hero.name} do?"
        return choose(console, question, [*quest.choices(), QUIT], battle.HEADINGS)
    console.say()
    match state.doing:
        case Doing.SHOPPING:
            return _ask_the_merchant(console, quest)
        case Doing.PACKING:
            _show_pack(console, state)
            return choose(console, "What now?", quest.choices(), _POCKETS)
        case Doing.PONDERING:
            return _ask_riddle(console, quest)
    return _ask_the_way(console, quest)


def _ask_the_way(console: Console, quest: Quest) -> Choice:
    _show_party(console, quest.state)
    choices = [*quest.choices(), *([_MAP] if quest.room else []), QUIT]
    while (choice := choose(console, "What now?", choices)) == _MAP:
        console.say(f"\n{castle_map.draw(quest.state, console.width)}\n\n{castle_map.LEGEND}\n")
    return choice


def _ask_the_merchant(console: Console, quest: Quest) -> Choice:
    """Every shelf can be looked at, even if nothing on it can be afforded."""
    _show_party(console, quest.state)
    shelves = [Choice(shelf, label=label) for shelf, label in merchant.SHELVES.items()]
    while (shelf := choose(console, "What will it be, dear?", [*shelves, _LEAVE])) != _LEAVE:
        wares = [choice for choice in quest.choices() if choice.verb == shelf.verb]
        ware = choose(console, f"{shelf.label}:", [*map(_on_show, wares), _BACK], in_coins=True)
        if ware != _BACK:
            return ware
    return _LEAVE


def _on_show(ware: Choice) -> Choice:
    """A menu hides what a refused choice does, so a ware is refused only once it is asked for."""
    return replace(ware, refusal="")


def _ask_riddle(console: Console, quest: Quest) -> Choice | str:
    console.recite(f'"{challenges.riddle_of(quest.state).question}"')
    hint = challenges.hint_for(quest.state)
    if hint:
        console.say("Type ? for the hint and four choices.")
    typed = console.read("Your answer, or nothing to step back:")
    if hint and typed == "?":
        return choose(console, f"{hint} Which is it?", quest.choices())
    return typed or _LEAVE


def _show_party(console: Console, state: State) -> None:
    heroes = state.party.heroes
    width = max(columns(hero.name) for hero in heroes)
    for hero in heroes:
        console.say(battle.hero_status(hero, width))
    level = f"Level {state.level} ({state.experience}/{spoils.experience_needed(state.level)})  "
    keys = f"Iron keys: {state.iron_keys}" if state.room else f"Keys: {_keys(state)}"
    console.say(say(level, (f"Coins: {state.coins}", Tone.TREASURE), f"  {keys}"))


def _show_pack(console: Console, state: State) -> None:
    party = state.party
    for hero in party.heroes:
        assert hero.weapon and hero.armor
        console.say(battle.hero_status(hero))
        console.say(f"  {hero.kin.label} {hero.title}, base damage {hero.base_damage}.")
        for gear in (hero.weapon, hero.armor):
            console.say(f"  {gear.name}: {gear.about}")
        if hero.ranks:
            ranks = [f"{VERBS[verb]} {rank}" for verb, rank in hero.ranks.items()]
            console.say(f"  Upgrades: {_names(ranks)}")
    items = dict.fromkeys(choice.label for choice in party.item_choices(in_battle=False))
    console.say(f"Items: {_names(list(items))}")
    console.say(f"Spare weapons: {_names([weapon.name for weapon in party.weapons])}")
    console.say(f"Elements: {_names([element.label for element in party.elements])}")
    console.say(f"Keys: {_keys(state)}  Iron keys: {state.iron_keys}  Coins: {state.coins}")


def _keys(state: State) -> str:
    return _names(wilds.titles(state.keys))


def _names(names: Sequence[str]) -> str:
    return ", ".join(names) or "none"
