"""The Gauntlet's screens, from the muster to the last fight."""

import secrets
from collections.abc import Sequence

from soapknights.battle.choices import Choice, Event, Outcome, say
from soapknights.battle.gauntlet import LOCATIONS, Gauntlet
from soapknights.battle.heroes import Player
from soapknights.language import N_, _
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

    game.scenes.push(MusterScene(game, _("THE GAUNTLET"), begin, party=False))


def _begin(game: Game, hero: Player) -> None:
    gauntlet = Gauntlet(hero, secrets.randbits(32))
    _fight(game, gauntlet, gauntlet.opening)


def _fight(game: Game, gauntlet: Gauntlet, opening: Sequence[Event]) -> None:
    def take_boon(boon: Choice) -> None:
        _fight(game, gauntlet, gauntlet.take(boon))

    def after(_spoils: list[Event]) -> None:
        game.progress.arena.add_gauntlet(gauntlet)
        if gauntlet.resting:
            game.scenes.push(ChoosingScene(game, N_("PICK A BOON"), gauntlet.choices, take_boon))
        else:
            game.scenes.push(_verdict(game, gauntlet))

    def count() -> str:
        return _("Fight {number} of {all}.").format(number=gauntlet.stage + 1, all=len(LOCATIONS))

    def note() -> str:
        return count() + " " + _("Leaving ends this run.")

    backdrop = Painted(gauntlet.location.id)
    scene = BattleScene(game, Billing(gauntlet, gauntlet.battle, opening, backdrop, after, note))
    scene.log.add(say(count()))
    game.scenes.go(scene)


def _verdict(game: Game, gauntlet: Gauntlet) -> BattleVerdict:
    name, kind = gauntlet.hero.name, type(gauntlet.hero)
    if gauntlet.outcome is Outcome.WON:
        heading, again = _("GAUNTLET WON!"), _("Play Again")
    else:
        heading, again = _("THE RUN IS OVER"), _("Try Again")
    choices: Choices = [
        (again, lambda: _begin(game, kind(name))),
        (_("Arena"), lambda: game.routes.arena(afresh=True)),
        (_("Main Menu"), game.routes.main_menu),
    ]
    result = game.progress.arena.gauntlet_best(kind.id)
    best = _("Best as {who}: {result}.").format(who=_(kind.title), result=result)
    return BattleVerdict(game, heading, f"{gauntlet.verdict}\n{best}", choices)
