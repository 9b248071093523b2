"""What the hero whose turn it is may do, with its cost, its forecast, or why it may not."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from soapknights.battle import amounts, tuning
from soapknights.battle.choices import Choice, Run, Tone, Words, phrase, say, verb_label
from soapknights.battle.elements import Element, match_up
from soapknights.battle.enemy import Enemy
from soapknights.battle.heroes import Player
from soapknights.battle.party import Party
from soapknights.language import _, ngettext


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
        *_attacks(turn, "light", verb_label("light")),
        *_attacks(turn, "heavy", verb_label("heavy")),
        _defend(turn),
        *_heals(turn),
        *_specials(turn),
        *_attacks(turn, "strike", verb_label("strike")),
        _skip(turn),
        *_items(turn),
    ]
    if turn.questing:
        choices += [*_swaps(turn), _run(turn)]
    for place, choice in enumerate(choices):
        if choice.cost > hero.mana:
            why = _("{move} costs {cost} MP, and {name} has {count}.").format(
                move=choice.label, cost=choice.cost, name=hero.label, count=hero.mana
            )
            choices[place] = replace(choice, refusal=why)
    return choices


def _attacks(turn: Turn, verb: str, label: str) -> Iterator[Choice]:
    hero, cost = turn.hero, turn.hero.cost_of(verb)
    if hero.sweeps(verb) and len(turn.foes) > 1:
        about = phrase(_("{damage} to all."), damage=_damage(turn, verb, turn.foes))
        yield Choice(verb, label=label, about=about, cost=cost, timeable=True)
        return
    for place, enemy in enumerate(turn.enemies):
        if enemy.health:
            notes = [f" {note}" for note in _notes(turn, verb, enemy) if note]
            about = say(_damage(turn, verb, [enemy]), ".", *notes)
            yield Choice(verb, "", place, label, enemy.label, about, cost, timeable=True)


def _damage(turn: Turn, verb: str, targets: list[Enemy]) -> Run:
    lows, highs = zip(*(turn.hero.forecast(verb, target) for target in targets), strict=True)
    span = ngettext("{least}-{most} damage", "{least}-{most} damage", max(highs))
    return span.format(least=min(lows), most=max(highs)), Tone.DAMAGE


def _notes(turn: Turn, verb: str, enemy: Enemy) -> Iterator[str]:
    hero = turn.hero
    yield match_up(hero.element, enemy.element)
    if 0 < enemy.to_spoil <= hero.forecast(verb, enemy)[0]:
        # Translators: "it" is the attack.
        yield _("It spoils the healing.")
    if verb == "special":
        wary = hero.stuns and not enemy.can_be_stunned
        # Translators: "it" is the enemy.
        yield _("It is too wary to be stunned.") if wary else hero.special_about
    elif enemy.winded:
        # Translators: "it" is the enemy.
        yield _("It is wide open.")
    elif enemy.brace:
        # Translators: "it" is the attack.
        yield _("It breaks the guard.") if verb == "heavy" else _("Only Heavy breaks the guard.")
    elif enemy.guard:
        # Translators: "it" is the enemy.
        yield _("It is on guard.")


def _defend(turn: Turn) -> Choice:
    hero = turn.hero
    share = hero.power_of("defend")
    if futile := turn.foes[0].unblockable:
        about = _("Stops none of the Dragon's blows.")
    elif share == 1:
        about = _("Blocks all of the next blow.")
    else:
        about = _("Blocks {percent}% of the next blow.").format(percent=amounts.percent(share))
    if not futile and any(foe.charging for foe in turn.foes):
        # Translators: follows "Blocks all of the next blow." A charged blow is one wound up for.
        about += " " + _("A charged one leaves the enemy wide open.")
    return Choice(
        "defend",
        label=verb_label("defend"),
        about=say(about),
        timeable=not futile,
        cost=hero.cost_of("defend"),
        refusal=_("{name} is on guard already.").format(name=hero.label) if hero.guard else "",
    )


def _heals(turn: Turn) -> Iterator[Choice]:
    hero = turn.hero
    for place, friend in enumerate(turn.party.heroes):
        amount = min(hero.healing_for(friend), friend.max_health - friend.health)
        about = phrase(_("Restores {health}."), health=amounts.health(amount))
        cost, why = hero.cost_of("heal"), friend.why_not_heal()
        yield Choice("heal", "", place, verb_label("heal"), friend.label, about, cost, why)


def _specials(turn: Turn) -> Iterator[Choice]:
    hero = turn.hero
    if hero.power_of("special"):
        yield from _attacks(turn, "special", hero.special_label)
        return
    yield Choice(
        "special",
        label=hero.special_label,
        about=say(hero.special_about),
        cost=hero.cost_of("special"),
        refusal=_("{name} is hidden already.").format(name=hero.label) if hero.hidden else "",
    )


def _skip(turn: Turn) -> Choice:
    hero = turn.hero
    amount = min(hero.mana_share(tuning.MANA_FOR_SKIPPING), hero.max_mana - hero.mana)
    about = phrase(_("Rests, and regains {mana}."), mana=amounts.mana(amount))
    return Choice(
        "skip", label=verb_label("skip"), about=about if amount else say(_("Waits. Mana is full."))
    )


def _items(turn: Turn) -> list[Choice]:
    carried = list(turn.party.item_choices(in_battle=True))
    return carried or [Choice("item", label=verb_label("item"), refusal=_("The pack is empty."))]


def _swaps(turn: Turn) -> Iterator[Choice]:
    swaps = list(turn.party.swap_choices(turn.place))
    if not swaps:
        yield Choice(
            "swap", label=verb_label("swap"), refusal=_("There is no other weapon or element yet.")
        )
    why = _("One swap a turn.") if turn.swapped else ""
    for swap in swaps:
        is_element = swap.subject in turn.party.elements
        about = _match_ups(Element(swap.subject), turn.foes) if is_element else swap.about
        yield replace(swap, about=about, cost=turn.hero.cost_of("swap"), refusal=why)


def _match_ups(element: Element, foes: list[Enemy]) -> Words:
    edges = dict.fromkeys(match_up(element, foe.element) for foe in foes)
    return say(" ".join(filter(None, edges)) or _("Neither strong nor weak here."))


def _run(turn: Turn) -> Choice:
    cornered = any(enemy.boss for enemy in turn.enemies)
    return Choice(
        "run",
        label=verb_label("run"),
        about=phrase(
            _("Gets away {percent}% of the time."), percent=amounts.percent(tuning.ESCAPE_CHANCE)
        ),
        refusal=_("There is no running from a boss.") if cornered else "",
    )
