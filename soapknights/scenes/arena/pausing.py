"""The pause menu of the turn-based modes, and the key that hurries their animations."""

from pygame import Rect, Surface

from soapknights.devices.input import Command, Press
from soapknights.scenes import flow
from soapknights.scenes.game import Game
from soapknights.scenes.scene import Choices, Dialog
from soapknights.ui import panels, text

_HURRY = ("key:tab", "key:f", "pad:y")
_CHIP = Rect(260, 6, 92, 20)


class TurnPauseScene(Dialog):
    def __init__(self, game: Game, extra: Choices = (), note: str = "") -> None:
        self._note = note
        choices: Choices = [
            ("Resume", game.scenes.pop),
            *extra,
            ("Options", lambda: flow.options(game)),
            ("Main Menu", lambda: flow.main_menu(game)),
            ("Exit", game.quit),
        ]
        super().__init__(
            game, "PAUSED", choices, 20 if note else 0, max(text.SMALL.width(note) + 32, 200)
        )
        game.audio.play("pause")

    def handle(self, press: Press) -> None:
        if press.pauses and press.command is None:
            self.back()
        else:
            super().handle(press)

    def draw_details(self, canvas: Surface) -> None:
        text.NOTE.draw(canvas, self._note, self.details.centerx, self.details.y, 0.5)


def take_hurry(game: Game, press: Press) -> bool:
    """Returns whether the press switched the pace."""
    asked = press.control in _HURRY or (
        press.command is Command.CLICK and _CHIP.collidepoint(press.at)
    )
    if asked:
        game.hurrying = not game.hurrying
        game.audio.play("menu_move")
    return asked


def ticks_a_tick(game: Game) -> int:
    return 3 if game.hurrying else 1


def draw_hurry(game: Game, canvas: Surface) -> None:
    panels.draw_panel(canvas, _CHIP)
    end = panels.draw_key(
        canvas, "Y" if game.input.device == "pad" else "TAB", _CHIP.x + 5, _CHIP.y + 6
    )
    text.BODY.draw(canvas, f"Speed \u00d7{ticks_a_tick(game)}", end + 5, _CHIP.y + 6)
