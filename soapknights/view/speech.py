"""One line of an exchange: the speaker's portrait, and words that type themselves out."""

from itertools import accumulate

from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.audio import Audio, sound_files
from soapknights.packs.exchanges import PORTRAITS, TALKING, Line
from soapknights.ui import colours, panels, text

SIZE = 456, 80
_PORTRAIT = 80  # pixels a side
_MARGIN, _ROW = 13, 13
_LETTERS_A_TICK = 1.25
_BREATHS = {",": 4, ":": 5, ".": 7, "!": 8, "?": 8}  # ticks
_SYLLABLE_TICKS = 5
_HOP = (-2, -3, -3, -2, -1)  # of the portrait, in a line's first ticks
_WORDS = text.Style(text.BOLD, colours.NIGHT, outline=None)
_ASIDE = text.Style(text.BOLD, colours.PLUM, outline=None)


class Speech:
    def __init__(self, line: Line, width: int = SIZE[0]) -> None:
        """The line is translated already."""
        self.line = line
        self.words = line.words
        self._rows = text.BOLD.wrap(self.words, width - _PORTRAIT - 2 * _MARGIN)
        # What is in brackets is done, not said.
        self._aloud = any(map(str.isalnum, self.words)) and not self.words.startswith("(")
        pauses = (_BREATHS.get(letter, 0) for letter in " " + "".join(self._rows)[:-1])
        self._due = list(accumulate(1 / _LETTERS_A_TICK + pause for pause in pauses))
        self._tick = self._typed = 0

    @property
    def finished(self) -> bool:
        return self._typed == len(self._due)

    @property
    def least_height(self) -> int:
        """Of a box that holds the words, and that the portrait hangs out of."""
        return 32 + len(self._rows) * _ROW

    def finish(self) -> None:
        self._typed = len(self._due)

    def update(self, audio: Audio) -> None:
        typed = sum(due <= self._tick + 1 for due in self._due)
        if typed > self._typed:
            self._typed = typed
            if self._aloud and self._tick % _SYLLABLE_TICKS == 0:
                voice = f"voice_{self.line.speaker}"
                audio.play(voice if voice in sound_files() else "menu_move")
        self._tick += 1

    def draw(self, canvas: Surface, box: Rect) -> None:
        """The knight is on the left, and whoever he meets faces him from the right."""
        across = self.line.speaker != "knight"
        paper = Rect(box.x + (0 if across else _PORTRAIT - 4), box.y + 12, 0, box.height - 14)
        paper.width = box.width - _PORTRAIT + 4
        panels.draw_panel(canvas, paper, "speech")
        self._draw_words(canvas, paper.inflate(-2 * _MARGIN - 4, 0))
        name = self.line.name.upper()
        plate = Rect(paper.x + 10, box.y + 1, text.BOLD.width(name) + 18, 18)
        if across:
            plate.right = paper.right - 10
        panels.draw_panel(canvas, plate, "button")
        text.LABEL.draw(canvas, name, plate.centerx, plate.y + 5, 0.5)
        clips, mood = images.sheet(f"{PORTRAITS}/{self.line.speaker}").clips, self.line.mood
        talking = clips.get(mood + TALKING) if self._aloud and not self.finished else None
        face = (talking or clips[mood]).frame(self._tick, mirrored=across)
        hop = _HOP[self._tick] if self._tick < len(_HOP) else 0
        canvas.blit(*face.at(box.right if across else box.x, box.y + hop))
        if self.finished:
            x = paper.right - 11 + self._tick // 16 % 2
            _ASIDE.draw(canvas, "→", x, paper.bottom - 13, 0.5)

    def _draw_words(self, canvas: Surface, box: Rect) -> None:
        style = _ASIDE if self.words.startswith("(") else _WORDS
        top, left = box.centery + 3 - len(self._rows) * _ROW // 2, self._typed
        for number, row in enumerate(self._rows):
            style.draw(canvas, row[: max(left, 0)], box.x, top + number * _ROW)
            left -= len(row)
