"""Menu items that hold a setting."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pygame import Rect, Surface

from soapknights.devices.input import Command, Press
from soapknights.ui import colours, panels, text
from soapknights.ui.menu import Button
from soapknights.world.geometry import Point

_VALUE_WIDTH = 140


def width_for(label: str) -> int:
    """Of a Choice."""
    return text.BOLD.width(label) + _VALUE_WIDTH + 18


@dataclass
class Choice(Button):
    """A label, and a value that steps through a list. With `slider`, it shows as one."""

    values: Sequence[Any]
    read: Callable[[], Any]
    write: Callable[[Any], None]
    name_of: Callable[[Any], str]
    slider: bool = False

    @property
    def _place(self) -> int:
        """A hand-edited value may lie between the steps."""
        return min(range(len(self.values)), key=lambda n: abs(self.values[n] - self.read()))

    @property
    def _groove(self) -> Rect:
        return Rect(self.box.right - _VALUE_WIDTH, self.box.centery - 2, 90, 3)

    def choose(self, press: Press) -> bool:
        groove = self._groove
        if press.command is Command.CLICK and self.slider:
            if self.grips(press.at):
                self.drag(press.at)
        elif press.command is Command.CLICK and groove.left - 8 <= press.at[0] < groove.left + 20:
            self._set((self._place - 1) % len(self.values))
        else:
            self._set((self._place + 1) % len(self.values))
        return True

    def grips(self, at: Point) -> bool:
        return self.slider and at[0] >= self._groove.left - 8

    def drag(self, at: Point) -> None:
        share = max(0, min((at[0] - self._groove.left) / self._groove.width, 1))
        self._set(round(share * (len(self.values) - 1)))

    def slide(self, way: int) -> bool:
        place = self._place + way
        self._set(
            max(0, min(place, len(self.values) - 1)) if self.slider else place % len(self.values)
        )
        return True

    def _set(self, place: int) -> None:
        if self.values[place] != self.read():
            self.write(self.values[place])

    def draw(self, canvas: Surface, chosen: bool, tick: int) -> None:
        box, groove = self.box, self._groove
        y = box.centery - 4
        panels.draw_panel(canvas, box, "button_chosen" if chosen else "button")
        style = text.CHOSEN if chosen else text.ITEM
        style.draw_within(canvas, self.label, box.x + 9, y, groove.left - box.x - 15)
        value = self.name_of(self.read())
        if self.slider:
            filled = groove.width * self._place // (len(self.values) - 1)
            canvas.fill(colours.INK, groove.inflate(2, 2))
            canvas.fill(colours.WATER, (groove.topleft, (filled, groove.height)))
            panels.draw_widget(canvas, "knob", groove.x + filled, groove.centery)
            text.LABEL.draw(canvas, value, box.right - 8, y, 1)
        else:
            style.draw(canvas, "←", groove.left, y)
            style.draw(canvas, "→", box.right - 8, y, 1)
            middle, room = (groove.left + box.right - 8) // 2, box.right - groove.left - 28
            text.LABEL.draw_within(canvas, value, middle, y, room, 0.5)
        if chosen:
            panels.draw_widget(canvas, "pointer", box.left - 1, box.centery - 1, tick)
