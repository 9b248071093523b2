"""The Gauntlet, a line at a time."""

from soapknights.battle.choices import Outcome
from soapknights.battle.gauntlet import LOCATIONS, Gauntlet
from soapknights.language import _
from soapknights.storage.arena import ArenaBests
from soapknights.terminal.battle import ask_order, hero_status
from soapknights.terminal.console import Console
from soapknights.terminal.menus import choose
from soapknights.terminal.muster import ask_hero
from soapknights.terminal.records import arena_bests


def play(console: Console, seed: int) -> None:
    bests = arena_bests(console)
    # Translators: a mode: four fights in a row, as in "running the gauntlet".
    console.heading(_("The Gauntlet"))
    console.say(_("One hero, four fights, and the Dragon last. Pick a boon between each two."))
    gauntlet = Gauntlet(ask_hero(console, _("Your hero's name:")), seed)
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
    won = _("Fight {number} of {all} won")
    console.heading(won.format(number=gauntlet.fights_won, all=len(LOCATIONS)))
    console.say(hero_status(gauntlet.hero))
    console.tell(gauntlet.take(choose(console, _("Pick a boon."), gauntlet.choices())))


def _verdict(console: Console, gauntlet: Gauntlet, bests: ArenaBests) -> None:
    hero, won = gauntlet.hero, gauntlet.outcome is Outcome.WON
    console.heading(_("Gauntlet won!") if won else _("The run is over"))
    console.say(gauntlet.verdict)
    # Translators: the best result with a class or a fighter. "Best ({who}): {result}." will do.
    best = _("Best as {who}: {result}.")
    console.say(best.format(who=_(hero.title), result=bests.gauntlet_best(hero.id)))
