"""What the hero whose turn it is may do, with its cost, its forecast, or why it may not."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from soapknights.battle import tuning
from soapknights.battle.choices import VERBS, Choice, Tone, Words, say
from soapknights.battle.elements import Element, match_up
from soapknights.battle.enemy import Enemy
from soapknights.battle.heroes import Player
from soapknights.battle.party import Party


@dataclass(frozen=True)
class Turn:
    """A battle as the hero whose turn it is finds it."""

    party: Party
    place: int
    enemies: list[Enemy]
    questing: bool
    swapped: bool

    @property
    def hero(self) -> Player:
        return self.party.heroes[self.place]

    @property
    def foes(self) -> list[Enemy]:
        return [enemy for enemy in self.enemies if enemy.health]


def offers(turn: Turn) -> list[Choice]:
    hero = turn.hero
    choices = [
        *_attacks(turn, "light", VERBS["light"]),
        *_attacks(turn, "heavy", VERBS["heavy"]),
        _defend(turn),
        *_heals(turn),
        *_specials(turn),
        *_attacks(turn, "strike", VERBS["strike"]),
        _skip(turn),
        *_items(turn),
    ]
    if turn.questing:
        choices += [*_swaps(turn), _run(turn)]
    for place, choice in enumerate(choices):
        if choice.cost > hero.mana:
            why = f"{choice.label} costs {choice.cost} MP, and {hero.name} has {hero.mana}."
            choices[place] = replace(choice, refusal=why)
    return choices


def _attacks(turn: Turn, verb: str, label: str) -> Iterator[Choice]:
    hero, cost = turn.hero, turn.hero.cost_of(verb)
    if hero.sweeps(verb) and len(turn.foes) > 1:
        about = _damage(turn, verb, turn.foes) + say(" to all.")
        yield Choice(verb, label=label, about=about, cost=cost, timeable=True)
        return
    for place, enemy in enumerate(turn.enemies):
        if enemy.health:
            notes = [f" {note}" for note in _notes(turn, verb, enemy) if note]
            about = _damage(turn, verb, [enemy]) + say(".", *notes)
            yield Choice(verb, "", place, label, enemy.name, about, cost, timeable=True)


def _damage(turn: Turn, verb: str, targets: list[Enemy]) -> Words:
    lows, highs = zip(*(turn.hero.forecast(verb, target) for target in targets), strict=True)
    return say((f"{min(lows)}-{max(highs)} damage", Tone.DAMAGE))


def _notes(turn: Turn, verb: str, enemy: Enemy) -> Iterator[str]:
    hero = turn.hero
    yield match_up(hero.element, enemy.element)
    if 0 < enemy.to_spoil <= hero.forecast(verb, enemy)[0]:
        yield "It spoils the healing."
    if verb == "special":
        wary = hero.stuns and not enemy.can_be_stunned
        yield "It is too wary to be stunned." if wary else hero.special_about
    elif enemy.winded:
        yield "It is wide open."
    elif enemy.brace:
        yield "It breaks the guard." if verb == "heavy" else "Only Heavy breaks the guard."
    elif enemy.guard:
        yield "It is on guard."


def _defend(turn: Turn) -> Choice:
    hero = turn.hero
    share = hero.power_of("defend")
    blocked = "all" if share == 1 else f"{share:.0%}"
    about, futile = f"Blocks {blocked} of the next blow.", turn.foes[0].unblockable
    if futile:
        about = f"Stops none of the {turn.foes[0].name}'s blows."
    elif any(foe.charging for foe in turn.foes):
        about += " A charged one leaves the enemy wide open."
    return Choice(
        "defend",
        label=VERBS["defend"],
        about=say(about),
        timeable=not futile,
        cost=hero.cost_of("defend"),
        refusal=f"{hero.name} is on guard already." if hero.guard else "",
    )


def _heals(turn: Turn) -> Iterator[Choice]:
    hero = turn.hero
    for place, friend in enumerate(turn.party.heroes):
        amount = min(hero.healing_for(friend), friend.max_health - friend.health)
        about = say("Restores ", (f"{amount} HP", Tone.HEALING), ".")
        cost, why = hero.cost_of("heal"), friend.why_not_heal()
        yield Choice("heal", "", place, VERBS["heal"], friend.name, about, cost, why)


def _specials(turn: Turn) -> Iterator[Choice]:
    hero = turn.hero
    if hero.power_of("special"):
        yield from _attacks(turn, "special", hero.special_name)
        return
    yield Choice(
        "special",
        label=hero.special_name,
        about=say(hero.special_about),
        cost=hero.cost_of("special"),
        refusal=f"{hero.name} is hidden already." if hero.hidden else "",
    )


def _skip(turn: Turn) -> Choice:
    hero = turn.hero
    amount = min(hero.mana_share(tuning.MANA_FOR_SKIPPING), hero.max_mana - hero.mana)
    about = say("Rests, and regains ", (f"{amount} MP", Tone.MANA), ".")
    return Choice(
        "skip", label=VERBS["skip"], about=about if amount else say("Waits. Mana is full.")
    )


def _items(turn: Turn) -> list[Choice]:
    carried = list(turn.party.item_choices(in_battle=True))
    return carried or [Choice("item", label=VERBS["item"], refusal="The pack is empty.")]


def _swaps(turn: Turn) -> Iterator[Choice]:
    swaps = list(turn.party.swap_choices(turn.place))
    if not swaps:
        yield Choice(
            "swap", label=VERBS["swap"], refusal="There is no other weapon or element yet."
        )
    why = "One swap a turn." if turn.swapped else ""
    for swap in swaps:
        is_element = swap.subject in turn.party.elements
        about = _match_ups(Element(swap.subject), turn.foes) if is_element else swap.about
        yield replace(swap, about=about, cost=turn.hero.cost_of("swap"), refusal=why)


def _match_ups(element: Element, foes: list[Enemy]) -> Words:
    edges = dict.fromkeys(match_up(element, foe.element) for foe in foes)
    return say(" ".join(filter(None, edges)) or "Neither strong nor weak here.")


def _run(turn: Turn) -> Choice:
    cornered = any(enemy.boss for enemy in turn.enemies)
    return Choice(
        "run",
        label=VERBS["run"],
        about=say(f"Gets away {tuning.ESCAPE_CHANCE:.0%} of the time."),
        refusal="There is no running from a boss." if cornered else "",
    )
