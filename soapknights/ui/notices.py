"""Messages that show for a while over whatever is on screen."""

from collections import deque

from pygame import Rect, Surface

from soapknights.ui import panels, text

_WIDTH = 420
_MOST_LINES = 8


def draw_notice(canvas: Surface, message: str, top: int) -> None:
    lines = text.SMALL.wrap(message[:800], _WIDTH)[:_MOST_LINES]
    width = max(map(text.SMALL.width, lines))
    box = Rect(0, top, width + 20, len(lines) * text.SMALL.line_height + 11).move_to(
        centerx=canvas.width // 2
    )
    panels.draw_panel(canvas, box)
    for row, line in enumerate(lines):
        text.BODY.draw(canvas, line, box.centerx, box.y + 7 + row * text.SMALL.line_height, 0.5)


class Notices:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque()
        self._age = 0

    def tell(self, message: str) -> None:
        if message not in self.waiting:
            self.waiting.append(message)

    def withdraw(self, message: str) -> None:
        if message in self.waiting:
            self._age *= message != self.waiting[0]
            self.waiting.remove(message)

    def update(self) -> None:
        if self.waiting:
            self._age += 1
            if self._age > 120 + 3 * len(self.waiting[0]):  # time to read it
                self.waiting.popleft()
                self._age = 0

    def draw(self, canvas: Surface) -> None:
        if self.waiting:
            draw_notice(canvas, self.waiting[0], min(self._age * 8 - 40, 34))
