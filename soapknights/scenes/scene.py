"""What every screen has in common."""

from collections.abc import Sequence

from pygame import Rect, Surface

from soapknights.devices.input import Command, Press
from soapknights.language import N_, _
from soapknights.scenes.game import Game
from soapknights.scenes.stacked import Stacked
from soapknights.ui import panels, text
from soapknights.ui.menu import Button, Menu, column, width_for
from soapknights.ui.menu import Choices as Choices
from soapknights.world.tuning import SCREEN

MIDDLE = SCREEN[0] // 2


class Scene(Stacked):
    def __init__(self, game: Game) -> None:
        self.game = game


class MenuScene(Scene):
    menu: Menu

    def __init__(self, game: Game, items: Sequence[Button], index: int = 0) -> None:
        super().__init__(game)
        self.menu = Menu(items, game.audio, index)
        self.tick = 0

    def back(self) -> None:
        self.game.audio.play("menu_back")
        self.game.scenes.pop()

    def handle(self, press: Press) -> None:
        if press.command is Command.BACK:
            self.back()
        else:
            self.menu.handle(press)

    def update(self) -> None:
        self.tick += 1

    def draw_hints(
        self,
        canvas: Surface,
        # Translators: hints along the bottom. SELECT takes what CHOOSE has moved the cursor to.
        confirm: str = N_("SELECT"),
        back: str | None = N_("BACK"),
        moves: str = "↑ ↓",
    ) -> None:
        caps = self.game.input.caps
        hints = [(moves, _("CHOOSE")), (caps(Command.CONFIRM), _(confirm))]
        panels.draw_hints(canvas, [*hints, (caps(Command.BACK), _(back))] if back else hints)


class Dialog(MenuScene):
    """A panel over the scene beneath: a heading, room for details, and buttons."""

    overlay = True

    def __init__(
        self, game: Game, heading: str, choices: Choices, details: int = 0, width: int = 200
    ) -> None:
        super().__init__(game, self._lay_out(heading, choices, details, width))

    def rearrange(self, heading: str, choices: Choices, details: int = 0, width: int = 200) -> None:
        """With other words, and the same choice chosen."""
        self.menu.refill(self._lay_out(heading, choices, details, width))

    def _lay_out(self, heading: str, choices: Choices, details: int, width: int) -> list[Button]:
        self.heading = heading
        height = 48 + details + len(choices) * 21
        buttons = max(124, *(width_for(label) + 6 for label, _action in choices))
        width = min(max(width, text.LARGE.width(heading) + 36, buttons + 52), SCREEN[0] - 8)
        self.panel = Rect(0, 0, width, height).move_to(center=(MIDDLE, SCREEN[1] // 2 - 8))
        self.panel.top = max(self.panel.top, 2)
        self.details = Rect(self.panel.x + 16, self.panel.y + 37, width - 32, details)
        return column(choices, MIDDLE, self.details.bottom + 2, buttons)

    def draw(self, canvas: Surface) -> None:
        panels.dim(canvas)
        panels.draw_panel(canvas, self.panel)
        top, room = self.panel.y + 13, self.details.width
        text.HEADING.draw_within(canvas, self.heading, MIDDLE, top, room, 0.5)
        self.draw_details(canvas)
        self.menu.draw(canvas, self.tick)

    def draw_details(self, canvas: Surface) -> None:
        """Fill `details`."""


class Message(Dialog):
    """Something to read, with a way back or with choices of its own."""

    def __init__(self, game: Game, heading: str, message: str, choices: Choices = ()) -> None:
        self.message = message
        lines = text.SMALL.wrap(message[:3000], 440)
        self._lines = lines if len(lines) <= 18 else [*lines[:17], "…"]
        width = max(*map(text.SMALL.width, self._lines), 168) + 32
        details = len(self._lines) * text.SMALL.line_height + 6
        super().__init__(game, heading, choices or [(_("OK"), game.scenes.pop)], details, width)

    def draw_details(self, canvas: Surface) -> None:
        for row, line in enumerate(self._lines):
            text.BODY.draw(
                canvas, line, self.details.x, self.details.y + row * text.SMALL.line_height
            )


class Verdict(Message):
    """The end of something: one of its choices must be taken."""

    def back(self) -> None:
        """There is nothing to go back to."""
