"""The Gauntlet, a line at a time."""

from soapknights.battle.choices import Outcome
from soapknights.battle.gauntlet import LOCATIONS, Gauntlet
from soapknights.storage.arena import ArenaBests
from soapknights.terminal.battle import ask_order, hero_status
from soapknights.terminal.console import Console
from soapknights.terminal.menus import choose
from soapknights.terminal.muster import ask_hero
from soapknights.terminal.records import arena_bests


def play(console: Console, seed: int) -> None:
    bests = arena_bests(console)
    console.heading("The Gauntlet")
    console.say("One hero, four fights, and the Dragon last. Pick a boon between each two.")
    gauntlet = Gauntlet(ask_hero(console), seed)
    console.say()
    console.tell(gauntlet.opening)
    while True:
        while gauntlet.battle.outcome is Outcome.UNDECIDED:
            console.tell(gauntlet.take(ask_order(console, gauntlet.battle)))
        bests.add_gauntlet(gauntlet)
        if not gauntlet.resting:
            break
        _rest(console, gauntlet)
    _verdict(console, gauntlet, bests)


def _rest(console: Console, gauntlet: Gauntlet) -> None:
    console.heading(f"Fight {gauntlet.fights_won} of {len(LOCATIONS)} won")
    console.say(hero_status(gauntlet.hero))
    console.tell(gauntlet.take(choose(console, "Pick a boon.", gauntlet.choices())))


def _verdict(console: Console, gauntlet: Gauntlet, bests: ArenaBests) -> None:
    hero, name = gauntlet.hero, gauntlet.hero.name
    if gauntlet.outcome is Outcome.WON:
        console.heading("Gauntlet won!")
        console.say(f"{name} beat all four in {gauntlet.turns} turns.")
    else:
        console.heading("The run is over")
        console.say(f"{name} fell in the {gauntlet.location.name}.")
    console.say(f"Best as {hero.title}: {bests.gauntlet_best(hero.id)}.")
