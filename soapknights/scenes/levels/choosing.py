"""What the river and the shelf share: a row of levels, with buttons above it and below."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from soapknights.devices.input import Command, Press
from soapknights.devices.presses import Shortcut
from soapknights.language import _
from soapknights.scenes.game import Game
from soapknights.scenes.levels.entry import Entry, choices_for
from soapknights.scenes.scene import Choices, MenuScene
from soapknights.ui import panels
from soapknights.ui.menu import Button, row

_BUTTON_WIDTH = 94
_SIDEWAYS = {Command.LEFT: -1, Command.RIGHT: 1}
_PAGES = {Shortcut.PREVIOUS_PAGE: -1, Shortcut.NEXT_PAGE: 1}


@dataclass
class _Levels(Button):
    """Stands in the menu for the row of levels, which its scene draws."""

    def draw(self, canvas: Surface, chosen: bool, tick: int) -> None:
        pass


class ChoosingScene(MenuScene):
    joinable = True
    buttons_span: Rect  # of those below

    def __init__(
        self, game: Game, entries: Sequence[Entry], index: int, above: Sequence[Button]
    ) -> None:
        super().__init__(game, above)
        self.entries, self._above = entries, above
        self._select(index)

    @property
    def entry(self) -> Entry:
        return self.entries[self.index]

    @property
    def on_levels(self) -> bool:
        return self.menu.index == 0

    def level_at(self, press: Press) -> int | None:
        """The one under the pointer."""
        raise NotImplementedError

    def page_away(self, way: int) -> int:
        """The level that turning the page leads to."""
        raise NotImplementedError

    def choices(self) -> Choices:
        """The buttons below."""
        return choices_for(self.game, self.entry)

    def go_to(self, index: int) -> None:
        if index != self.index:
            self.game.audio.play("menu_move")
        self._select(index)

    def handle(self, press: Press) -> None:
        command = press.command
        pointing = command in (Command.POINT, Command.CLICK)
        if way := next((way for shortcut, way in _PAGES.items() if press.means(shortcut)), 0):
            self.go_to(self.page_away(way))
        elif command in _SIDEWAYS and self.on_levels:
            self.go_to(min(max(self.index + _SIDEWAYS[command], 0), len(self.entries) - 1))
        elif command in (Command.UP, Command.DOWN):
            self._change_row(1 if command is Command.DOWN else -1)
        elif pointing and not any(item.box.collidepoint(press.at) for item in self.menu.items):
            self._point(press)
        else:
            super().handle(press)

    def draw_keys(self, canvas: Surface, page: str = "") -> None:
        caps = self.game.input.caps
        confirm = caps(Command.CONFIRM) if self.menu.chosen.action else ""
        hints = [
            ("← → ↑ ↓", _("CHOOSE")),
            (caps(*_PAGES) if page else "", page),
            (confirm, _("PLAY") if self.on_levels else _("SELECT")),
            (caps(Command.BACK), _("BACK")),
        ]
        panels.draw_hints(canvas, hints)

    def _point(self, press: Press) -> None:
        """One click chooses and a second plays, so the way to the buttons changes nothing."""
        index = self.level_at(press)
        if index is not None:
            self.menu.index = 0
            if press.command is Command.CLICK and index == self.index:
                self.menu.handle(Press(press.control, Command.CONFIRM, press.at))
            elif press.command is Command.CLICK:
                self.go_to(index)

    def _change_row(self, way: int) -> None:
        first_above = len(self.menu.items) - len(self._above)
        now = 1 if self.on_levels else 0 if self.menu.index >= first_above else 2
        self.menu.index = (first_above, 0, 1)[(now + way) % 3]
        self.game.audio.play("menu_move")

    def _select(self, index: int) -> None:
        self.index = index
        below = row(self.choices(), self.buttons_span, _BUTTON_WIDTH)
        # Off the screen, where neither the pointer nor a step along another row can find it.
        levels = _Levels(self.entry.title, below[0].action, Rect(0, -100, 0, 0))
        self.menu.items, self.menu.index = [levels, *below, *self._above], 0
