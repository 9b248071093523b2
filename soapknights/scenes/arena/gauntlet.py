"""The Gauntlet's screens, from the muster to the last fight."""

import secrets
from collections.abc import Sequence

from soapknights.battle.choices import Choice, Event, Outcome
from soapknights.battle.gauntlet import LOCATIONS, Gauntlet
from soapknights.battle.heroes import Player
from soapknights.scenes import flow
from soapknights.scenes.arena.battle import BattleScene, Billing
from soapknights.scenes.arena.choosing import ChoosingScene
from soapknights.scenes.arena.muster import MusterScene
from soapknights.scenes.game import Game
from soapknights.scenes.scene import Choices, Verdict


def muster(game: Game) -> None:
    def begin(heroes: list[Player]) -> None:
        gauntlet = Gauntlet(heroes[0], secrets.randbits(32))
        _fight(game, gauntlet, gauntlet.opening)

    game.scenes.push(MusterScene(game, "THE GAUNTLET", begin, party=False))


def _fight(game: Game, gauntlet: Gauntlet, opening: Sequence[Event]) -> None:
    def take_boon(boon: Choice) -> None:
        _fight(game, gauntlet, gauntlet.take(boon))

    def after(_: list[Event]) -> None:
        game.progress.arena.add_gauntlet(gauntlet)
        if gauntlet.resting:
            game.scenes.push(ChoosingScene(game, "PICK A BOON", gauntlet.choices(), take_boon))
        else:
            game.scenes.push(_verdict(game, gauntlet))

    note = f"Fight {gauntlet.stage + 1} of {len(LOCATIONS)}. Leaving ends this run."
    billing = Billing(
        gauntlet, gauntlet.battle, opening, gauntlet.location.name.lower(), after, note
    )
    game.scenes.go(BattleScene(game, billing))


def _verdict(game: Game, gauntlet: Gauntlet) -> Verdict:
    hero = gauntlet.hero

    def again() -> None:
        fresh = Gauntlet(type(hero)(hero.name), secrets.randbits(32))
        _fight(game, fresh, fresh.opening)

    choices: Choices = [
        ("Try Again", again),
        ("Arena", lambda: flow.arena(game, afresh=True)),
        ("Main Menu", lambda: flow.main_menu(game)),
    ]
    best = (
        f"Best as {type(hero).__name__}: {game.progress.arena.gauntlet_best(type(hero).__name__)}."
    )
    if gauntlet.outcome is Outcome.WON:
        return Verdict(
            game,
            "GAUNTLET WON!",
            f"{hero.name} beat all four in {gauntlet.turns} turns.\n{best}",
            choices,
        )
    return Verdict(
        game,
        "THE RUN IS OVER",
        f"{hero.name} fell in the {gauntlet.location.name}.\n{best}",
        choices,
    )
