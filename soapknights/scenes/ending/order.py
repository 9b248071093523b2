"""What a win earns of the ending, and the order of its parts. Each leaves the stack as it ends."""

from collections.abc import Callable
from functools import partial

from soapknights.packs import shipped
from soapknights.scenes.credits import CreditsScene
from soapknights.scenes.ending.film import FilmScene
from soapknights.scenes.ending.totals import TotalsScene
from soapknights.scenes.game import Game
from soapknights.scenes.results import Result
from soapknights.view.voyage.feats import Feats
from soapknights.view.voyage.surfacing import Surfacing
from soapknights.view.voyage.voyage import Voyage

Then = Callable[[], object]


def show_ending(game: Game, then: Then = lambda: None) -> None:
    feats = Feats(shipped(), game.progress)

    def credits() -> None:
        game.scenes.push(CreditsScene(game, partial(show_totals, game, then)))

    duck = partial(show_great_duck, game, credits) if feats.woke_the_great_duck else credits
    game.scenes.push(FilmScene(game, Voyage(feats), duck))


def show_great_duck(game: Game, then: Then = lambda: None) -> None:
    game.scenes.push(FilmScene(game, Surfacing(Feats(shipped(), game.progress)), then))


def show_totals(game: Game, then: Then = lambda: None) -> None:
    game.scenes.push(TotalsScene(game, then))


def earned_by(game: Game, result: Result) -> Callable[[Game, Then], None] | None:
    """Once the result has been kept. A watcher's is not, so it earns nothing new."""
    stage = result.stage
    if stage is None or stage.pack != shipped().id:
        return None
    feats = Feats(shipped(), game.progress)
    records = game.progress.records(stage.name) | {result.way: result.before}
    older = [record for record in records.values() if record]
    # A racer who has seen it wants his splits.
    if stage.ending and feats.reached_the_sea and not (result.raced and older):
        return show_ending
    new_ducks = set(result.record.ducks).difference(*(record.ducks for record in older))
    return show_great_duck if new_ducks and feats.woke_the_great_duck else None
