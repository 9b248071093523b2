"""The last few lines of the fight."""

from collections import deque

from pygame import Rect, Surface

from soapknights.battle.choices import Words
from soapknights.ui import colours, panels
from soapknights.ui.words import draw_line, wrap_words

_BOX = Rect(6, 6, 250, 54)
_LINES, _PITCH = 4, 12


class Log:
    def __init__(self) -> None:
        self.lines: deque[Words] = deque(maxlen=_LINES)
        self._last: Words = ()

    def add(self, words: Words) -> None:
        if words:
            self._last = words
            self.lines.extend(wrap_words(words, _BOX.width - 16))

    def add_once(self, words: Words) -> None:
        """Unless it is what was said last."""
        if words != self._last:
            self.add(words)

    def draw(self, canvas: Surface) -> None:
        panels.draw_panel(canvas, _BOX)
        paper = _BOX.inflate(-6, -6)
        canvas.fill(colours.PEARL, paper)
        for row, line in enumerate(self.lines):
            y = paper.y + row * _PITCH
            if row == len(self.lines) - 1:
                canvas.fill(colours.WHITE, (paper.x, y, paper.width, _PITCH))
            draw_line(canvas, line, paper.x + 4, y + 2, pale=True)
