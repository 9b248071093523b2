"""The pause menu."""

from soapknights.devices.input import Press
from soapknights.language import _
from soapknights.scenes.game import Game
from soapknights.scenes.joining import JoinScene
from soapknights.scenes.over_level import Beneath, OverLevel, ways_out
from soapknights.scenes.scene import Choices


class PauseScene(OverLevel):
    def __init__(self, game: Game, play: Beneath) -> None:
        super().__init__(game, play, _("PAUSED"), self._choices(game, play))
        game.audio.play("pause")

    def reword(self) -> None:
        self.rearrange(_("PAUSED"), [*self._choices(self.game, self.play), *ways_out(self.game)])

    def _choices(self, game: Game, play: Beneath) -> Choices:
        seating = game.input.seating
        # Two can climb to where one could not, and perhaps not back.
        astray = play.world.paired and play.world.can_resume
        return [
            (_("Resume"), game.scenes.pop),
            *([(_("Last Checkpoint"), play.revive)] if astray else []),
            (_("Restart"), play.restart),
            (_("Options"), game.routes.options),
            (_("Second Knight Leaves"), self._part)
            if len(seating.seats) > 1
            else (_("Second Knight"), lambda: game.scenes.push(JoinScene(game))),
        ]

    def _part(self) -> None:
        self.game.input.seating.leave()
        self.game.scenes.pop()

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
