"""The pause menu of the turn-based modes."""

from pygame import Surface

from soapknights.devices.input import Press
from soapknights.language import _
from soapknights.scenes.game import Game
from soapknights.scenes.scene import Choices, Dialog
from soapknights.ui import text


class TurnPauseScene(Dialog):
    def __init__(self, game: Game, extra: Choices = (), note: str = "") -> None:
        self._note = note
        choices: Choices = [
            (_("Resume"), game.scenes.pop),
            *extra,
            (_("Options"), game.routes.options),
            (_("Main Menu"), game.routes.main_menu),
            (_("Exit"), game.quit),
        ]
        super().__init__(
            game, _("PAUSED"), choices, 20 if note else 0, max(text.SMALL.width(note) + 32, 200)
        )
        game.audio.play("pause")

    def handle(self, press: Press) -> None:
        if press.pauses and press.command is None:
            self.back()
        else:
            super().handle(press)

    def draw_details(self, canvas: Surface) -> None:
        text.NOTE.draw(canvas, self._note, self.details.centerx, self.details.y, 0.5)
