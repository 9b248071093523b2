"""What the menus that come over a level share: Pause, Game Over and Level Complete."""

from typing import Protocol

from soapknights.devices.input import Command, Press
from soapknights.language import _
from soapknights.scenes.game import Game
from soapknights.scenes.scene import Choices, Dialog
from soapknights.view.world_view import WorldView
from soapknights.world.world import World

_DEAF_TICKS = 45


class Beneath(Protocol):
    """The level that is being played."""

    world: World
    view: WorldView

    @property
    def mashing(self) -> bool: ...

    def restart(self) -> None: ...

    def revive(self) -> None: ...

    def watch_for_saves(self) -> bool: ...


def ways_out(game: Game) -> Choices:
    return [(_("Main Menu"), game.routes.main_menu), (_("Exit"), game.quit)]


class OverLevel(Dialog):
    joinable = True

    def __init__(
        self,
        game: Game,
        play: Beneath,
        heading: str,
        first: Choices,
        details: int = 0,
        width: int = 200,
    ) -> None:
        self.play = play
        super().__init__(game, heading, [*first, *ways_out(game)], details, width)

    def back(self) -> None:
        """There is nothing to go back to."""

    def update(self) -> None:
        super().update()
        if self.play.watch_for_saves():
            self.game.scenes.pop()


class Unbidden(OverLevel):
    """A menu that comes by itself. A jump or a shot meant for the level must not choose from it."""

    wary = False  # it is deaf at first

    def handle(self, press: Press) -> None:
        if press.command is Command.POINT or not self.wary or self.tick >= _DEAF_TICKS:
            super().handle(press)

    def update(self) -> None:
        super().update()
        self.play.view.update([])  # The world goes on sparkling behind the menu.
