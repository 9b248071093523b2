"""The pause menu."""

from soapknights.devices.input import Press
from soapknights.language import _
from soapknights.scenes.game import Game
from soapknights.scenes.over_level import Beneath, OverLevel


class PauseScene(OverLevel):
    def __init__(self, game: Game, play: Beneath) -> None:
        choices = [
            (_("Resume"), game.scenes.pop),
            (_("Restart"), play.restart),
            (_("Options"), game.routes.options),
        ]
        super().__init__(game, play, _("PAUSED"), choices)
        game.audio.play("pause")

    def enter(self) -> None:
        self.game.audio.ducked = True

    def close(self) -> None:
        self.game.audio.ducked = False

    def back(self) -> None:
        self.game.audio.play("menu_back")
        self.game.scenes.pop()

    def handle(self, press: Press) -> None:
        if press.pauses and press.command is None:
            self.back()
        else:
            super().handle(press)
