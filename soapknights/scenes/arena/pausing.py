"""The pause menu of the turn-based modes."""

from collections.abc import Callable

from pygame import Surface

from soapknights.devices.input import Press
from soapknights.language import _
from soapknights.scenes.game import Game
from soapknights.scenes.scene import Choices, Dialog
from soapknights.ui import text


class TurnPauseScene(Dialog):
    def __init__(
        self, game: Game, extra: Callable[[], Choices] = list, note: Callable[[], str] = str
    ) -> None:
        """Its words are asked for again if Options changes the language."""
        self._extra, self._note = extra, note
        super().__init__(game, *self._contents(game))
        game.audio.play("pause")

    def reword(self) -> None:
        self.rearrange(*self._contents(self.game))

    def _contents(self, game: Game) -> tuple[str, Choices, int, int]:
        choices: Choices = [
            (_("Resume"), game.scenes.pop),
            *self._extra(),
            (_("Options"), game.routes.options),
            (_("Main Menu"), game.routes.main_menu),
            (_("Exit"), game.quit),
        ]
        note = self._note()
        return _("PAUSED"), choices, 20 if note else 0, max(text.SMALL.width(note) + 32, 200)

    def handle(self, press: Press) -> None:
        if press.pauses and press.command is None:
            self.back()
        else:
            super().handle(press)

    def draw_details(self, canvas: Surface) -> None:
        text.NOTE.draw(canvas, self._note(), self.details.centerx, self.details.y, 0.5)
