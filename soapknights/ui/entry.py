"""A menu item to type in."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Surface

from soapknights.devices.input import Command, Press
from soapknights.ui import colours, panels, text
from soapknights.ui.menu import Button

# Every other key is a letter while the entry is chosen, W, A, S, D and Space included.
_MENU_KEYS = (
    "key:up",
    "key:down",
    "key:left",
    "key:right",
    "key:return",
    "key:kp_enter",
    "key:escape",
)


@dataclass
class Entry(Button):
    """Left and right step through `suggestions`, which is how a gamepad fills it in."""

    longest: int
    suggestions: Sequence[str] = ()
    value: str = ""

    def type(self, press: Press) -> bool:
        """Returns whether the press was typing, and so is not for the menu."""
        if press.command is Command.ERASE:
            self.value = (
                "" if self.value in self.suggestions and not self._edited else self.value[:-1]
            )
        elif press.command is Command.TYPE:
            kept = "" if self.value in self.suggestions and not self._edited else self.value
            self.value = (kept + "".join(filter(str.isprintable, press.text)))[: self.longest]
        else:
            return press.control.startswith("key:") and press.control not in _MENU_KEYS
        self._edited = True
        return True

    _edited = False  # until then, typing replaces the suggestion

    def slide(self, way: int) -> bool:
        if self.suggestions:
            place = self.suggestions.index(self.value) if self.value in self.suggestions else -1
            self.value, self._edited = (
                self.suggestions[(place + way) % len(self.suggestions)],
                False,
            )
        return True

    def draw(self, canvas: Surface, chosen: bool, tick: int) -> None:
        box = self.box
        y = box.centery - 4
        panels.draw_panel(canvas, box, "button_chosen" if chosen else "button")
        left = (text.CHOSEN if chosen else text.ITEM).draw(canvas, self.label, box.x + 9, y)
        well = box.inflate(0, -6)
        well.update(max(left + 10, box.right - max(136, self.longest * 8)), well.y, 0, well.height)
        well.width = box.right - 5 - well.x
        canvas.fill(colours.INK, well)
        end = text.LABEL.draw(canvas, text.BOLD.fit(self.value, well.width - 10), well.x + 4, y)
        if chosen:
            panels.draw_widget(canvas, "pointer", box.left - 1, box.centery - 1, tick)
            if tick // 20 % 2 == 0:
                canvas.fill(colours.WHITE, (end + 2, y - 1, 1, 9))
