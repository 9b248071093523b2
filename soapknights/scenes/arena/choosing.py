"""A dialog that lists a mode's choices, and explains the one under the cursor."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface

from soapknights.battle.choices import Choice, say
from soapknights.devices.input import Press
from soapknights.language import _
from soapknights.scenes.arena.mashing import MashGuard
from soapknights.scenes.arena.pausing import TurnPauseScene
from soapknights.scenes.game import Game
from soapknights.scenes.scene import Choices, Dialog
from soapknights.ui import text
from soapknights.ui.words import draw_line, width_of, wrap_words


class ChoosingScene(Dialog):
    def __init__(
        self,
        game: Game,
        heading: str,
        offer: Callable[[], Sequence[Choice]],
        take: Callable[[Choice], None],
        leave: str = "",
    ) -> None:
        """`leave` labels a button that closes it. Without one, a choice must be made.

        It and the heading are in English, since Options may change the language over this.
        """
        self._heading, self._offer, self._take, self._leave = heading, offer, take, leave
        self._guard = MashGuard()
        super().__init__(game, *self._contents())

    def reword(self) -> None:
        self.rearrange(*self._contents())

    def _contents(self) -> tuple[str, Choices, int, int]:
        self._choices = self._offer()
        buttons: list[tuple[str, Callable[[], object] | None]] = [
            (choice.label, None if choice.refusal else partial(self._take, choice))
            for choice in self._choices
        ]
        if self._leave:
            buttons.append((_(self._leave), self.back))
        return _(self._heading), buttons, 26, 290

    def back(self) -> None:
        if self._leave:
            super().back()
        else:
            self.game.scenes.push(TurnPauseScene(self.game))

    def handle(self, press: Press) -> None:
        if not self._guard.swallows(press):
            super().handle(press)

    def update(self) -> None:
        super().update()
        self._guard.update()

    def draw_details(self, canvas: Surface) -> None:
        if self.menu.index == len(self._choices):
            return
        choice, box = self._choices[self.menu.index], self.details
        for row, line in enumerate(wrap_words(say(choice.refusal) or choice.about, box.width)):
            x, y = box.centerx - width_of(line) // 2, box.y + row * text.SMALL.line_height
            draw_line(canvas, line, x, y)
