"""The Tourney, a line at a time."""

from itertools import count

from soapknights.battle.choices import Choice, Outcome, Tone, say
from soapknights.battle.tourney import STANDARD, Tourney, new_draw
from soapknights.language import N_, _
from soapknights.storage.arena import ArenaBests
from soapknights.terminal.console import Console
from soapknights.terminal.records import arena_bests

_RULES = (
    "Your champion's power grows by its starting value with every attack. "
    "A defender left standing counters at once. Nobody heals. Beat them all."
)
_ENDINGS = {"restart": N_("Restart"), "draw": N_("New Draw"), "quit": N_("Quit")}


def play(console: Console, seed: int) -> None:
    """The standard roster comes first. The seed settles the draws that follow."""
    bests, roster, seeds = arena_bests(console), STANDARD, count(seed)
    console.heading("The Tourney")
    console.recite(_RULES)
    while True:
        tourney = Tourney(roster)
        while tourney.outcome is Outcome.UNDECIDED:
            console.tell(tourney.take(_ask(console, tourney)))
        bests.add_tourney(tourney)
        _verdict(console, tourney, bests)
        ending = list(_ENDINGS)[console.pick("What now?", [_(each) for each in _ENDINGS.values()])]
        if ending == "quit":
            return
        if ending == "draw":
            roster = new_draw(next(seeds))


def _ask(console: Console, tourney: Tourney) -> Choice:
    console.say()
    choices = tourney.choices()
    question = "Who is your champion?"
    if tourney.champion is not None:
        _show(console, tourney, "Champion", tourney.champion, tourney.power)
        question = "Whom will you fight next?"
    if tourney.defender is not None:
        defender = tourney.defender
        _show(console, tourney, "Defender", defender, tourney.roster[defender].power)
        question = "Your move."
    labels = [choice.target_name or choice.label for choice in choices]
    width = max(map(len, labels))
    lines = [
        say(f"{label:<{width}}  ") + choice.about
        for label, choice in zip(labels, choices, strict=True)
    ]
    return choices[console.pick(question, lines)]


def _show(console: Console, tourney: Tourney, role: str, place: int, power: int) -> None:
    life = (f"life {tourney.lives[place]}", Tone.HEALING)
    name = tourney.roster[place].name
    console.say(say(f"{role}: {name}, ", life, ", ", (f"power {power}", Tone.DAMAGE), "."))


def _verdict(console: Console, tourney: Tourney, bests: ArenaBests) -> None:
    assert tourney.champion is not None
    champion = tourney.roster[tourney.champion]
    name = champion.name
    if tourney.outcome is Outcome.WON:
        console.heading("Tourney won!")
        console.say(f"{name} has {tourney.lives[tourney.champion]} life left.")
    else:
        console.heading("Tourney lost")
        console.say(f"{name} can win, in another order.")
    if best := bests.tourney_best(champion.id if tourney.is_standard else None):
        console.say(f"Best {f'as {name}' if tourney.is_standard else 'in a New Draw'}: {best}.")
