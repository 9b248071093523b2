"""The Merchant behind her counter, with her wares laid out on it and her words over her head."""

from collections.abc import Sequence

from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.audio import Audio
from soapknights.ui import colours, panels, text
from soapknights.ui.words import draw_icon
from soapknights.world.tuning import SCREEN

BALLOON = Rect(12, 37, 252, 46)
_HER = 138, 222
_LETTERS_A_TICK, _SYLLABLE_TICKS = 2, 6
_GESTURE_TICKS = 70  # for which she keeps it up after the last word
_BREATH = (0, 0, 1, 2, 2, 1)
_WARES_ROW, _WARES_PITCH = 223, 24
_HOP = (0, 2, 3, 4, 4, 3, 2, 0, 0, 0)
_WORDS = text.Style(text.BOLD, colours.NIGHT, outline=None)


def rows_of(words: str) -> list[str]:
    return text.BOLD.wrap(words, BALLOON.width - 20)


class Shop:
    def __init__(self, name: str, trade: str) -> None:
        self._name, self._trade = name, trade
        self.words, self._mood, self._age = "", "plain", 0

    @property
    def mood(self) -> str:
        """She soon goes back to her washing-up."""
        return self._mood if self._age < self._spoken_by + _GESTURE_TICKS else "plain"

    @property
    def _spoken_by(self) -> int:
        return len(self.words) // _LETTERS_A_TICK

    def say(self, words: str, mood: str) -> None:
        self.words, self._mood, self._age = words, mood, 0

    def update(self, audio: Audio) -> None:
        if self._age < self._spoken_by and self._age % _SYLLABLE_TICKS == 0:
            audio.play("voice_merchant")
        self._age += 1

    def draw(self, canvas: Surface, tick: int, wares: Sequence[str], chosen: int | None) -> None:
        """`wares` are icons, and the chosen one hops."""
        stall, her, (x, y) = images.sheet("ui/stall"), images.sheet("ui/merchant"), _HER
        head = f"head_{self.mood}{'_talk' if self._age < self._spoken_by else ''}"
        sunk, nod = (_BREATH[(tick - lag) // 14 % len(_BREATH)] for lag in (0, 8))
        canvas.blit(*stall["back"].frame().at(0, 0))
        canvas.blit(*her["body"].frame().at(x, y + sunk))
        canvas.blit(*her[head].frame(tick).at(x, y + nod))
        canvas.blit(*her[f"arms_{self.mood}"].frame(self._age).at(x, y + sunk))
        canvas.fblits([stall[part].frame(tick).at(0, 0) for part in ("duck", "counter")])
        awning = stall["awning"].frame(tick)
        canvas.fblits([awning.at(left, 0) for left in range(0, SCREEN[0], awning.image.width)])
        for place, icon in enumerate(wares):
            hop = _HOP[tick // 3 % len(_HOP)] if place == chosen else 0
            across = x + (2 * place + 1 - len(wares)) * _WARES_PITCH // 2
            canvas.fill(colours.BRONZE, (across - 6, _WARES_ROW + 6, 13, 2))
            draw_icon(canvas, icon, across, _WARES_ROW - hop)
        text.LABEL.draw(canvas, self._name, x, 240, 0.5)
        text.BODY.draw(canvas, self._trade, x, 251, 0.5)
        self._draw_balloon(canvas)

    def _draw_balloon(self, canvas: Surface) -> None:
        rows, pitch = rows_of(self.words), text.BOLD.line_height
        box = Rect(BALLOON.topleft, (BALLOON.width, len(rows) * pitch + 10))
        box.bottom = BALLOON.bottom
        panels.draw_panel(canvas, box, "speech")
        canvas.blit(*images.sheet("ui/stall")["tail"].frame().at(_HER[0] + 36, box.bottom))
        left = (self._age + 1) * _LETTERS_A_TICK
        for number, row in enumerate(rows):
            start = box.centerx - text.BOLD.width(row) // 2
            _WORDS.draw(canvas, row[: max(left, 0)], start, box.y + 7 + number * pitch)
            left -= len(row)
