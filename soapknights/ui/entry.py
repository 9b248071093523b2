"""A menu item to type in."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import Rect, Surface

from soapknights.devices.input import Command, Press
from soapknights.ui import colours, panels, text
from soapknights.ui.menu import Button

# Every other key is a letter while the entry is chosen, W, A, S, D and Space included.
_MENU_KEYS = ("up", "down", "left", "right", "return", "kp_enter", "escape")
_NARROWEST_WELL, _LETTER_WIDTH = 136, 8
_BLINK_TICKS = 20


@dataclass
class Entry(Button):
    """Left and right step through `suggestions`, which is how a gamepad fills it in."""

    longest: int
    suggestions: Sequence[str] = ()
    value: str = ""
    composing: str = field(default="", init=False)  # what an input method has not yet typed
    _edited: bool = field(default=False, init=False)  # until then, typing replaces a suggestion

    def takes(self, press: Press) -> bool:
        """Whether a key is a letter here, and so is not for the menu."""
        device, _, name = press.control.partition(":")
        return device == "key" and name not in _MENU_KEYS

    def type(self, letters: str) -> None:
        self.composing = ""
        kept = self.value if self._edited else ""
        if typed := (kept + "".join(filter(str.isprintable, letters))).lstrip():
            self.value, self._edited = typed[: self.longest], True

    def erase(self) -> None:
        self.value, self._edited = self.value[:-1] if self._edited else "", True

    def choose(self, press: Press) -> bool:
        """A click only puts the cursor here."""
        return press.command is Command.CLICK or super().choose(press)

    def slide(self, way: int) -> bool:
        if self.suggestions:
            place = self.suggestions.index(self.value) if self.value in self.suggestions else -1
            self.value = self.suggestions[(place + way) % len(self.suggestions)]
            self._edited = False
        return True

    def draw(self, canvas: Surface, chosen: bool, tick: int) -> None:
        box, y = self.box, self.box.centery - 4
        panels.draw_panel(canvas, box, "button_chosen" if chosen else "button")
        width = max(_NARROWEST_WELL, self.longest * _LETTER_WIDTH)
        well = Rect(box.right - 5 - width, box.y + 3, width, box.height - 6)
        style = text.CHOSEN if chosen else text.ITEM
        style.draw_within(canvas, self.label, box.x + 9, y, well.x - box.x - 11)
        canvas.fill(colours.INK, well)
        end = self._draw_letters(canvas, well.x + 4, y, width - 10)
        if chosen:
            panels.draw_widget(canvas, "pointer", box.left - 1, box.centery - 1, tick)
            if tick // _BLINK_TICKS % 2 == 0:
                canvas.fill(colours.WHITE, (end + 2, y - 1, 1, 9))

    def _draw_letters(self, canvas: Surface, x: int, y: int, width: int) -> int:
        """What is being composed is underlined, and has first call on the room."""
        if not self.composing:
            return text.LABEL.draw(canvas, text.BOLD.fit(self.value, width), x, y)
        composing = text.BOLD.fit(self.composing, width)
        room = width - text.BOLD.width(composing)
        if self._edited and self.value and room > _LETTER_WIDTH:
            x = text.LABEL.draw(canvas, text.BOLD.fit(self.value, room), x, y) + 1
        end = text.CHOSEN.draw(canvas, composing, x, y)
        canvas.fill(colours.WATER, (x, y + 9, end - x, 1))
        return end
