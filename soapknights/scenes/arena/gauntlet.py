"""The Gauntlet's screens, from the muster to the last fight."""

import secrets
from collections.abc import Sequence

from soapknights.battle.choices import Choice, Event, Outcome, say
from soapknights.battle.gauntlet import LOCATIONS, Gauntlet
from soapknights.battle.heroes import Player
from soapknights.scenes.arena.battle import BattleScene, Billing
from soapknights.scenes.arena.choosing import ChoosingScene
from soapknights.scenes.arena.mashing import BattleVerdict
from soapknights.scenes.arena.muster import MusterScene
from soapknights.scenes.game import Game
from soapknights.scenes.scene import Choices
from soapknights.view.battle.backdrops import Painted


def muster(game: Game) -> None:
    def begin(heroes: list[Player]) -> None:
        _begin(game, heroes[0])

    game.scenes.push(MusterScene(game, "THE GAUNTLET", begin, party=False))


def _begin(game: Game, hero: Player) -> None:
    gauntlet = Gauntlet(hero, secrets.randbits(32))
    _fight(game, gauntlet, gauntlet.opening)


def _fight(game: Game, gauntlet: Gauntlet, opening: Sequence[Event]) -> None:
    def take_boon(boon: Choice) -> None:
        _fight(game, gauntlet, gauntlet.take(boon))

    def after(_: list[Event]) -> None:
        game.progress.arena.add_gauntlet(gauntlet)
        if gauntlet.resting:
            game.scenes.push(ChoosingScene(game, "PICK A BOON", gauntlet.choices(), take_boon))
        else:
            game.scenes.push(_verdict(game, gauntlet))

    count = f"Fight {gauntlet.stage + 1} of {len(LOCATIONS)}."
    backdrop, note = Painted(gauntlet.location.id), f"{count} Leaving ends this run."
    scene = BattleScene(game, Billing(gauntlet, gauntlet.battle, opening, backdrop, after, note))
    scene.log.add(say(count))
    game.scenes.go(scene)


def _verdict(game: Game, gauntlet: Gauntlet) -> BattleVerdict:
    name, kind = gauntlet.hero.name, type(gauntlet.hero)
    if gauntlet.outcome is Outcome.WON:
        heading, again = "GAUNTLET WON!", "Play Again"
        told = f"{name} beat all four in {gauntlet.turns} turns."
    else:
        heading, again = "THE RUN IS OVER", "Try Again"
        told = f"{name} fell in the {gauntlet.location.name}."
    choices: Choices = [
        (again, lambda: _begin(game, kind(name))),
        ("Arena", lambda: game.routes.arena(afresh=True)),
        ("Main Menu", game.routes.main_menu),
    ]
    best = f"Best as {kind.title}: {game.progress.arena.gauntlet_best(kind.id)}."
    return BattleVerdict(game, heading, f"{told}\n{best}", choices)
