"""What the battle and the Tourney share: a stage, a log, and turns that are acted out."""

from pygame import Rect, Surface

from soapknights.devices.input import Command, Press, Shortcut
from soapknights.language import _
from soapknights.scenes.arena.mashing import MashGuard
from soapknights.scenes.game import Game
from soapknights.scenes.scene import Scene
from soapknights.ui import colours, panels, text
from soapknights.view.battle.backdrops import Backdrop
from soapknights.view.battle.log import Log
from soapknights.view.battle.scripts import Script, step
from soapknights.view.battle.stage import BattleStage

_HURRIED_PACE = 3
_PACE_CHIP, _PAUSE_CHIP = Rect(260, 6, 96, 20), Rect(358, 6, 22, 20)


class StagedScene(Scene):
    def __init__(self, game: Game, backdrop: Backdrop) -> None:
        super().__init__(game)
        self.stage = BattleStage(backdrop, game.audio, game.settings, game.rumble)
        self.log = Log()
        self.guard = MashGuard(0)
        self.tick = 0
        self._script: Script | None = None

    @property
    def busy(self) -> bool:
        return self._script is not None

    def act_out(self, script: Script) -> None:
        self._script = script

    def ask(self) -> None:
        """A script has ended, and it is the player's turn."""
        raise NotImplementedError

    def steer(self, press: Press) -> None:
        """A press on the player's turn."""
        raise NotImplementedError

    def pause(self) -> None:
        raise NotImplementedError

    def enter(self) -> None:
        self.stage.settings = self.game.settings

    def handle(self, press: Press) -> None:
        if press.means(Shortcut.HURRY) or _clicks(press, _PACE_CHIP):
            self.game.hurrying = not self.game.hurrying
            self.game.audio.play("menu_move")
        elif _pauses(press) or _clicks(press, _PAUSE_CHIP):
            self.pause()
        elif not (self.busy or self.guard.swallows(press)):
            self.steer(press)

    def update(self) -> None:
        self.tick += 1
        self.guard.update()
        for _step in range(self._pace if self.busy else 1):
            self.stage.update()
            if self._script and not step(self._script):
                self._script = None
                self.ask()

    def draw_overhead(self, canvas: Surface) -> None:
        self.stage.numbers.draw(canvas)
        self.log.draw(canvas)
        panels.draw_panel(canvas, _PACE_CHIP)
        key, y = self.game.input.caps(Shortcut.HURRY), _PACE_CHIP.y + 6
        end = panels.draw_key(canvas, key, _PACE_CHIP.x + 5, y)
        # Translators: how fast a battle is acted out. At most 10 letters in all.
        text.BODY.draw(canvas, _("Speed \u00d7{times}").format(times=self._pace), end + 5, y)
        panels.draw_panel(canvas, _PAUSE_CHIP)
        for x in (_PAUSE_CHIP.centerx - 4, _PAUSE_CHIP.centerx + 1):
            canvas.fill(colours.PEARL, (x, y, 3, 8))

    @property
    def _pace(self) -> int:
        return _HURRIED_PACE if self.game.hurrying else 1


def _clicks(press: Press, box: Rect) -> bool:
    return press.command is Command.CLICK and box.collidepoint(press.at)


def _pauses(press: Press) -> bool:
    """Unless Pause has been rebound to a key that the menus need."""
    return press.pauses and press.command in (None, Command.BACK)
