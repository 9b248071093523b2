"""The tabs and the lines of the shop and the pack."""

from dataclasses import dataclass

from pygame import Surface

from soapknights.battle.choices import Choice
from soapknights.devices.input import Press
from soapknights.language import _
from soapknights.ui import colours, panels, text
from soapknights.ui.menu import Button
from soapknights.ui.words import button_face, draw_icon


@dataclass
class Tab(Button):
    current: bool

    def draw(self, canvas: Surface, chosen: bool, tick: int) -> None:
        box = self.box
        panels.draw_panel(canvas, box, button_face(chosen, off=not self.current))
        style = text.LABEL if self.current else text.ITEM
        style = text.CHOSEN if chosen else style
        style.draw_within(canvas, self.label, box.centerx, box.centery - 4, box.width - 6, 0.5)
        if self.current:
            canvas.fill(colours.GOLD, (box.x + 4, box.bottom + 1, box.width - 8, 1))


@dataclass
class Line(Button):
    choice: Choice
    icon: str
    priced: bool

    def choose(self, press: Press) -> bool:
        return super().choose(press) and not self.choice.refusal

    def draw(self, canvas: Surface, chosen: bool, tick: int) -> None:
        box, off, y = self.box, bool(self.choice.refusal), self.box.centery - 4
        panels.draw_panel(canvas, box, button_face(chosen, off))
        draw_icon(canvas, self.icon, box.x + 13, box.centery)
        style = text.FADED if off else text.ITEM
        if chosen:
            style = text.CHOSEN
        style.draw(canvas, self.label, box.x + 26, y)
        if self.priced:
            draw_icon(canvas, "coin", box.right - 13, box.centery)
            # Translators: it costs nothing.
            price = str(self.choice.cost or _("Free"))
            (style if off else text.LABEL).draw(canvas, price, box.right - 23, y, 1)
