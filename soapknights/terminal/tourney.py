"""The Tourney, a line at a time."""

from itertools import count

from soapknights.battle.choices import Choice, Outcome, Tone, phrase, say
from soapknights.battle.tourney import STANDARD, Tourney, new_draw
from soapknights.language import N_, _, ngettext
from soapknights.storage.arena import ArenaBests
from soapknights.terminal.console import Console
from soapknights.terminal.records import arena_bests

_RULES = N_(
    "Your champion's power grows by its starting value with every attack. "
    "A defender left standing counters at once. Nobody heals. Beat them all."
)
_ENDINGS = {"restart": N_("Restart"), "draw": N_("New Draw"), "quit": N_("Quit")}


def play(console: Console, seed: int) -> None:
    """The standard roster comes first. The seed settles the draws that follow."""
    bests, roster, seeds = arena_bests(console), STANDARD, count(seed)
    console.heading(_("The Tourney"))
    console.recite(_(_RULES))
    while True:
        tourney = Tourney(roster)
        while tourney.outcome is Outcome.UNDECIDED:
            console.tell(tourney.take(_ask(console, tourney)))
        bests.add_tourney(tourney)
        _verdict(console, tourney, bests)
        ending = list(_ENDINGS)[
            console.pick(_("What now?"), [_(each) for each in _ENDINGS.values()])
        ]
        if ending == "quit":
            return
        if ending == "draw":
            roster = new_draw(next(seeds))


def _ask(console: Console, tourney: Tourney) -> Choice:
    console.say()
    choices = tourney.choices()
    question = _("Who is your champion?")
    if tourney.champion is not None:
        _show(
            console,
            tourney,
            _("Champion: {name}, {life}, {power}."),
            tourney.champion,
            tourney.power,
        )
        question = _("Whom will you fight next?")
    if tourney.defender is not None:
        defender = tourney.defender
        line = _("Defender: {name}, {life}, {power}.")
        _show(console, tourney, line, defender, tourney.roster[defender].power)
        question = _("Your move.")
    labels = [choice.target_name or choice.label for choice in choices]
    width = max(map(len, labels))
    lines = [
        say(f"{label:<{width}}  ") + choice.about
        for label, choice in zip(labels, choices, strict=True)
    ]
    return choices[console.pick(question, lines)]


def _show(console: Console, tourney: Tourney, line: str, place: int, power: int) -> None:
    life = _("life {life}").format(life=tourney.lives[place]), Tone.HEALING
    might = _("power {power}").format(power=power), Tone.DAMAGE
    console.say(phrase(line, name=tourney.roster[place].label, life=life, power=might))


def _verdict(console: Console, tourney: Tourney, bests: ArenaBests) -> None:
    assert tourney.champion is not None
    champion = tourney.roster[tourney.champion]
    name, life = champion.label, tourney.lives[tourney.champion]
    if tourney.outcome is Outcome.WON:
        console.heading(_("Tourney won!"))
        left = ngettext("{name} has {life} life left.", "{name} has {life} life left.", life)
        console.say(left.format(name=name, life=life))
    else:
        console.heading(_("Tourney lost"))
        console.say(_("{name} can win, in another order.").format(name=name))
    if best := bests.tourney_best(champion.id if tourney.is_standard else None):
        standard = tourney.is_standard
        line = _("Best as {who}: {result}.") if standard else _("Best in a New Draw: {result}.")
        console.say(line.format(who=name, result=best))
