"""The table of routes: which screen each of `scenes.routes.Routes` leads to.

Each imports its screen when it is first wanted, which keeps the launch quick.
"""

from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import Concatenate, ParamSpec

from soapknights.packs import shipped
from soapknights.scenes.game import Game
from soapknights.scenes.run import Run

_Given = ParamSpec("_Given")


def _loaded(
    route: Callable[Concatenate["RouteTable", _Given], None],
) -> Callable[Concatenate["RouteTable", _Given], None]:
    """Its screen is too slow to make within a frame."""

    @wraps(route)
    def load(table: "RouteTable", /, *arguments: _Given.args, **named: _Given.kwargs) -> None:
        table._game.scenes.load(partial(route, table, *arguments, **named))

    return load


class RouteTable:
    def __init__(self, game: Game) -> None:
        self._game = game

    def main_menu(self) -> None:
        from soapknights.scenes.title import TitleScene

        self._game.scenes.make_room()
        self._game.scenes.go(TitleScene(self._game))

    def new_game(self) -> None:
        from soapknights.scenes.story import OPENING, StoryScene

        first = shipped().run[0]
        self._game.scenes.push(StoryScene(self._game, OPENING, lambda: self.play(first, Run())))

    @_loaded
    def carry_on(self) -> None:
        from soapknights.scenes.catching_up import carry_on

        carry_on(self._game)

    @_loaded
    def play(self, name: str | Path, run: Run | None = None) -> None:
        from soapknights.scenes.play import play

        play(self._game, name, run)

    @_loaded
    def race(self, name: str, ghost: Path) -> None:
        from soapknights.scenes.play import race

        race(self._game, name, ghost)

    @_loaded
    def watch(self, replay: Path, name: str | None = None) -> None:
        from soapknights.scenes.viewer import watch_file

        watch_file(self._game, replay, name)

    @_loaded
    def take_pack(self, path: Path) -> None:
        from soapknights.scenes.sharing import take_pack

        take_pack(self._game, path)

    @_loaded
    def autopilot(self, name: str) -> None:
        from soapknights.scenes.thinking import show_autopilot

        show_autopilot(self._game, name)

    @_loaded
    def demo(self, name: str) -> None:
        from soapknights.scenes.demo import show_demo

        show_demo(self._game, name)

    @_loaded
    def levels(self, afresh: bool = False, at: str | None = None, own: bool = False) -> None:
        from soapknights.scenes.levels.river import RiverScene
        from soapknights.scenes.levels.shelf import open_shelf

        if afresh:
            self.main_menu()
        self._game.scenes.push(RiverScene(self._game, at))
        if own:
            open_shelf(self._game)

    def trials(self, afresh: bool = False) -> None:
        from soapknights.scenes.trials import TrialsScene

        if afresh:
            self.main_menu()
        self._game.scenes.push(TrialsScene(self._game))

    @_loaded
    def arena(self, afresh: bool = False) -> None:
        from soapknights.scenes.arena.menu import ArenaScene

        self._game.scenes.make_room()
        if afresh:
            self.main_menu()
        self._game.scenes.push(ArenaScene(self._game))

    def quest(self) -> None:
        from soapknights.scenes.quest.menu import QuestMenuScene

        self._game.scenes.push(QuestMenuScene(self._game))

    def options(self) -> None:
        from soapknights.scenes.options import OptionsScene

        self._game.scenes.push(OptionsScene(self._game))

    def credits(self) -> None:
        from soapknights.scenes.credits import CreditsScene

        self._game.scenes.push(CreditsScene(self._game))
