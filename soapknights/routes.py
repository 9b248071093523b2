"""The table of routes: which screen each of `scenes.routes.Routes` leads to.

Each imports its screen when it is first wanted, which keeps the launch quick.
"""

from pathlib import Path

from soapknights.packs import shipped
from soapknights.scenes.game import Game
from soapknights.scenes.run import Run


class RouteTable:
    def __init__(self, game: Game) -> None:
        self._game = game

    def main_menu(self) -> None:
        from soapknights.scenes.title import TitleScene

        self._game.scenes.go(TitleScene(self._game))

    def new_game(self) -> None:
        from soapknights.scenes.story import OPENING, StoryScene

        first = shipped().run[0]
        self._game.scenes.push(StoryScene(self._game, OPENING, lambda: self.play(first, Run())))

    def carry_on(self) -> None:
        from soapknights.scenes.catching_up import carry_on

        carry_on(self._game)

    def play(self, name: str | Path, run: Run | None = None) -> None:
        from soapknights.scenes.play import play

        play(self._game, name, run)

    def race(self, name: str, ghost: Path) -> None:
        from soapknights.scenes.play import race

        race(self._game, name, ghost)

    def watch(self, replay: Path, name: str | None = None) -> None:
        from soapknights.scenes.viewer import watch_file

        watch_file(self._game, replay, name)

    def autopilot(self, name: str) -> None:
        from soapknights.scenes.thinking import show_autopilot

        show_autopilot(self._game, name)

    def demo(self, name: str) -> None:
        from soapknights.scenes.demo import show_demo

        show_demo(self._game, name)

    def levels(self, afresh: bool = False, at: str | None = None) -> None:
        from soapknights.scenes.levels.river import RiverScene

        if afresh:
            self.main_menu()
        self._game.scenes.push(RiverScene(self._game, at))

    def own_levels(self) -> None:
        from soapknights.scenes.levels.shelf import open_shelf

        open_shelf(self._game)

    def trials(self, afresh: bool = False) -> None:
        from soapknights.scenes.trials import TrialsScene

        if afresh:
            self.main_menu()
        self._game.scenes.push(TrialsScene(self._game))

    def arena(self, afresh: bool = False) -> None:
        from soapknights.scenes.arena.menu import ArenaScene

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
