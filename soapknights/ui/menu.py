"""A set of things to choose among, laid out anyhow, worked by keys, pad or pointer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from soapknights.devices.audio import Audio
from soapknights.devices.input import Command, Press
from soapknights.ui import panels, text
from soapknights.world.geometry import Point

_WAYS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}
BUTTON_HEIGHT, _BUTTON_GAP = 18, 3
_RIMS, _PADDING = 8, 18  # round a label: the least, and what looks well
ICON_ROOM = 26
_WIDE_GAP, _NARROW_GAP = 23, 12  # in a row, where the pointing hand goes

Choices = Sequence[tuple[str, Callable[[], object] | None]]


@dataclass
class Button:
    label: str
    action: Callable[[], object] | None  # None greys it out
    box: Rect

    def choose(self, press: Press) -> bool:
        """Returns whether anything came of it."""
        if self.action:
            self.action()
        return self.action is not None

    def slide(self, way: int) -> bool:
        """Take a left or a right. Returns False to let it move to another item instead."""
        return False

    def grips(self, at: Point) -> bool:
        """Whether a click here begins a drag."""
        return False

    def drag(self, at: Point) -> None:
        """The pointer has moved since such a click, with its button still down."""

    def draw(self, canvas: Surface, chosen: bool, tick: int) -> None:
        box = self.box
        panels.draw_panel(
            canvas,
            box,
            "button_off" if not self.action else "button_chosen" if chosen else "button",
        )
        style = text.CHOSEN if chosen else text.ITEM
        if box.height > BUTTON_HEIGHT + 4:
            style = text.BIG
        style = style if self.action else text.FADED
        y = box.centery - (style.font.cap_height + 1) // 2
        style.draw_within(canvas, self.label.upper(), box.centerx, y, box.width - _RIMS, 0.5)
        if chosen:
            panels.draw_widget(canvas, "pointer", box.left - 1, box.centery - 1, tick)
            if self.action:
                panels.draw_widget(canvas, "suds", box.right - 3, box.top + 2, tick)


@dataclass
class _IconButton(Button):
    icon: str = ""

    def draw(self, canvas: Surface, chosen: bool, tick: int) -> None:
        super().draw(canvas, chosen, tick)
        if self.icon:
            panels.draw_widget(canvas, self.icon, self.box.x + 13, self.box.centery)


def with_icon(button: Button, icon: str) -> Button:
    """Its label stays in the middle, so it needs ICON_ROOM more."""
    return _IconButton(button.label, button.action, button.box, icon)


def width_for(label: str) -> int:
    """Of a button."""
    return text.BOLD.width(label.upper()) + _PADDING


def row(choices: Choices, span: Rect, width: int = 54, align: float = 0.5) -> list[Button]:
    """Buttons side by side, each widened for its label. If need be, they share the span out."""
    wanted, gaps = [width_for(label) for label, _action in choices], len(choices) - 1
    widths, gap = [max(each, width) for each in wanted], _WIDE_GAP
    if sum(widths) + gap * gaps > span.width:
        gap = gap if sum(wanted) + gap * gaps <= span.width else _NARROW_GAP
        widths = [each * (span.width - gap * gaps) // sum(wanted) for each in wanted]
    x, buttons = span.x + int((span.width - sum(widths) - gap * gaps) * align), []
    for (label, action), each in zip(choices, widths, strict=True):
        buttons.append(Button(label, action, Rect(x, span.y, each, BUTTON_HEIGHT)))
        x += each + gap
    return buttons


def column(choices: Choices, x: int, top: int, width: int = 112) -> list[Button]:
    """Buttons one under another, centred on x, and all widened for the longest label."""
    width = max([width, *(width_for(label) for label, _action in choices)])
    return [
        Button(
            label,
            action,
            Rect(x - width // 2, top + place * (BUTTON_HEIGHT + _BUTTON_GAP), width, BUTTON_HEIGHT),
        )
        for place, (label, action) in enumerate(choices)
    ]


class Menu:
    def __init__(self, items: Sequence[Button], audio: Audio, index: int = 0) -> None:
        self.items = list(items)
        self.index = max(min(index, len(self.items) - 1), 0)
        self._audio = audio
        self._gripped = False

    @property
    def chosen(self) -> Button:
        return self.items[self.index]

    def refill(self, items: Sequence[Button]) -> None:
        """The same place stays chosen."""
        self.items, self.index = list(items), min(self.index, len(items) - 1)

    def handle(self, press: Press) -> None:
        command = press.command
        self._gripped &= press.dragging
        if self._gripped:
            self.chosen.drag(press.at)
            return
        if command in (Command.POINT, Command.CLICK):
            under = [n for n, item in enumerate(self.items) if item.box.collidepoint(press.at)]
            if not under:
                return
            self._move_to(under[0])
            self._gripped = command is Command.CLICK and self.chosen.grips(press.at)
        if command in (Command.CONFIRM, Command.CLICK):
            self._audio.play("menu_choose" if self.chosen.choose(press) else "menu_refused")
        elif command in _WAYS:
            across, down = _WAYS[command]
            if across and self.chosen.slide(across):
                self._audio.play("menu_move")
            else:
                self._move_to(self._next(across, down))

    def draw(self, canvas: Surface, tick: int) -> None:
        for item in self.items:
            if item is not self.chosen:
                item.draw(canvas, False, tick)
        self.chosen.draw(canvas, True, tick)

    def _move_to(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self._audio.play("menu_move")

    def _next(self, across: int, down: int) -> int:
        """The nearest item that way. Past the last, it wraps round to the first."""
        here = self.chosen.box
        ranked = []
        for index, item in enumerate(self.items):
            dx, dy = item.box.centerx - here.centerx, item.box.centery - here.centery
            ahead, aside = dx * across + dy * down, abs(dx * down + dy * across)
            in_row = item.box.top < here.centery < item.box.bottom
            if ahead and in_row == bool(across):
                ranked.append((ahead < 0, ahead, aside, index))
        return min(ranked)[-1] if ranked else self.index
