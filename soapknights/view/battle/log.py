"""The last few lines of the fight."""

from pygame import Rect, Surface

from soapknights.battle.choices import Words
from soapknights.ui import colours, panels
from soapknights.ui.words import draw_line, wrap_words

_BOX = Rect(6, 6, 250, 54)
_LINES, _PITCH = 4, 12


class Log:
    def __init__(self) -> None:
        self._told: list[Words] = []
        self.lines: list[Words] = []

    def add(self, words: Words) -> None:
        """Older words make way whole. The box grows for any that are too long by themselves."""
        if not words:
            return
        self._told.append(words)
        while len(self._told) > 1 and len(self._wrapped()) > _LINES:
            del self._told[0]
        self.lines = self._wrapped()

    def clear(self) -> None:
        self._told, self.lines = [], []

    def _wrapped(self) -> list[Words]:
        return [line for words in self._told for line in wrap_words(words, _BOX.width - 16)]

    def add_once(self, words: Words) -> None:
        """Unless it is what was said last."""
        if [words] != self._told[-1:]:
            self.add(words)

    def draw(self, canvas: Surface) -> None:
        box = _BOX.move_to(height=_BOX.height + max(len(self.lines) - _LINES, 0) * _PITCH)
        panels.draw_panel(canvas, box)
        paper = box.inflate(-6, -6)
        canvas.fill(colours.PEARL, paper)
        for row, line in enumerate(self.lines):
            y = paper.y + row * _PITCH
            if row == len(self.lines) - 1:
                canvas.fill(colours.WHITE, (paper.x, y, paper.width, _PITCH))
            draw_line(canvas, line, paper.x + 4, y + 2, pale=True)
