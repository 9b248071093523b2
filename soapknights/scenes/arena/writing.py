"""A menu with something to type in."""

from collections.abc import Sequence

from soapknights.devices.input import Command, Press
from soapknights.scenes.game import Game
from soapknights.scenes.scene import MenuScene
from soapknights.ui.entry import Entry
from soapknights.ui.menu import Button


class WritingScene(MenuScene):
    def __init__(self, game: Game, items: Sequence[Button]) -> None:
        super().__init__(game, items)
        # A key that is held for something else, such as the E that opened this, is not a letter.
        self._not_letters = [key for row in game.settings.bindings.values() for key in row if key]

    def enter(self) -> None:
        self.game.input.set_typing(True)
        self.game.window.type_at(self.menu.chosen.box)

    def close(self) -> None:
        self.game.input.set_typing(False)

    def handle(self, press: Press) -> None:
        chosen = self.menu.chosen
        entry = chosen if isinstance(chosen, Entry) else None
        if press.command is Command.COMPOSE:
            if entry:
                entry.composing = press.text
        elif press.command is Command.TYPE:
            if entry and not any(map(self.game.input.is_held, self._not_letters)):
                entry.type(press.text)
                self.game.audio.play("type")
        elif entry and press.command is Command.ERASE:
            entry.erase()
        elif entry and entry.takes(press):
            self._not_letters = []
        else:
            if press.control.startswith("key:") and entry is None:
                self._not_letters = [press.control]
            super().handle(press)
            if self.menu.chosen is not chosen:
                if entry:
                    entry.composing = ""
                self.game.window.type_at(self.menu.chosen.box)
