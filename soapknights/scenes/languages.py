"""Choosing the language, which must be possible for someone who cannot read this one."""

from dataclasses import replace
from functools import partial

from soapknights.language import _, codes, name_of
from soapknights.scenes.game import Game
from soapknights.scenes.scene import MIDDLE
from soapknights.scenes.wall import WallScene
from soapknights.storage.settings import language_of
from soapknights.ui.menu import ICON_ROOM, Button, column, width_for, with_icon

_MOST_ROWS, _WIDTH, _PITCH = 8, 190, 210
_TOP = 66


class LanguageScene(WallScene):
    def __init__(self, game: Game) -> None:
        self._codes = ["", *codes()]
        stored = game.settings.language
        super().__init__(game, ())
        self.menu.index = self._codes.index(stored) if stored in self._codes else 0
        self.reword()

    def reword(self) -> None:
        self.heading = _("Language").upper()
        warning = _("The translations are made by an AI model, and nobody has reviewed them.")
        self.notes = [warning] * (len(self._codes) + 1)
        columns = -(-len(self._codes) // _MOST_ROWS)
        rows = -(-len(self._codes) // columns)
        buttons: list[Button] = []
        for number in range(columns):
            x = MIDDLE + (2 * number + 1 - columns) * _PITCH // 2
            buttons += self._column(self._codes[number * rows :][:rows], x)
        below = buttons[rows - 1].box.bottom + 11
        self.menu.refill([*buttons, *column([(_("Back"), self.back)], MIDDLE, below)])

    def _column(self, some: list[str], x: int) -> list[Button]:
        settings = self.game.settings
        system = name_of(language_of(replace(settings, language="")))
        # Translators: the language that the computer is set to, whose name follows.
        automatic = _("System: {language}").format(language=system)
        choices = [
            (name_of(code) if code else automatic, partial(self._use, code)) for code in some
        ]
        ticked = settings.language if settings.language in self._codes else ""
        width = max(_WIDTH, *(width_for(label) + ICON_ROOM for label, _action in choices))
        return [
            with_icon(button, "icon_tick" if code == ticked else "")
            for code, button in zip(some, column(choices, x, _TOP, width), strict=True)
        ]

    def _use(self, code: str) -> None:
        self.game.set(language=code)
        self.reword()  # The tick moves even if the language is the same.
