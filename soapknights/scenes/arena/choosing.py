"""A dialog that lists a mode's choices, and explains the one under the cursor."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface

from soapknights.battle.choices import Choice, say
from soapknights.scenes.game import Game
from soapknights.scenes.scene import Dialog
from soapknights.ui.words import draw_line, width_of, wrap_words


class ChoosingScene(Dialog):
    def __init__(
        self,
        game: Game,
        heading: str,
        choices: Sequence[Choice],
        take: Callable[[Choice], None],
        leave: str = "",
    ) -> None:
        """`leave` labels a button that closes it. Without one, a choice must be made."""
        self._choices, self._leave = choices, leave
        buttons = [
            (choice.label, None if choice.refusal else partial(take, choice)) for choice in choices
        ]
        super().__init__(
            game, heading, [*buttons, *[(leave, self.back)] * bool(leave)], details=26, width=290
        )

    def back(self) -> None:
        if self._leave:
            super().back()

    def draw_details(self, canvas: Surface) -> None:
        if self.menu.index < len(self._choices):
            choice = self._choices[self.menu.index]
            lines = wrap_words(say(choice.refusal) or choice.about, self.details.width)
            for row, line in enumerate(lines[:2]):
                draw_line(
                    canvas,
                    line,
                    self.details.centerx - width_of(line) // 2,
                    self.details.y + row * 11,
                )
