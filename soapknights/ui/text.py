"""Bitmap fonts."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from pygame import Surface

from soapknights.devices import images
from soapknights.devices.images import Frame
from soapknights.letters import can_borrow, spare_font, tidy
from soapknights.ui import colours
from soapknights.ui.colours import Colour

_MARGIN = 7  # round each rendered line, for its outline and for tall letters
WORD = re.compile(r"[\S\u00a0\u202f]+")  # A no-break space keeps French's "!" with its word.


@dataclass(frozen=True)
class Font:
    name: str
    cap_height: int
    line_height: int

    def width(self, text: str) -> int:
        return _width(self, text)

    def fit(self, text: str, width: int) -> str:
        """The text, cut short with an ellipsis if it is too wide."""
        text = text[:width]
        if self.width(text) <= width:
            return text
        while text and self.width(f"{text}…") > width:
            text = text[:-1]
        return f"{text}…"

    def within(self, text: str, width: int) -> "Font":
        """This, or else the largest in which the text is no wider, or else the smallest."""
        fonts = _FONTS[_FONTS.index(self) :]
        return next((each for each in fonts if each.width(text) <= width), SMALL)

    def wrap(self, text: str, width: int) -> list[str]:
        lines: list[str] = []
        for paragraph in text.splitlines() or [""]:
            line = ""
            for word in WORD.findall(paragraph):
                for piece in self.pieces(word, width):
                    if line and self.width(f"{line} {piece}") > width:
                        lines.append(line)
                        line = ""
                    line = f"{line} {piece}" if line else piece
            lines.append(line)
        return lines

    def pieces(self, word: str, width: int) -> list[str]:
        """A word, broken only if it is wider than a whole line."""
        pieces = [""]
        for letter in word:
            if self.width(pieces[-1] + letter) > width:
                pieces.append("")
            pieces[-1] += letter
        return pieces


SMALL = Font("small", 7, 11)
BOLD = Font("bold", 7, 12)
LARGE = Font("large", 14, 22)
_FONTS = LARGE, BOLD, SMALL


@dataclass(frozen=True)
class Style:
    font: Font
    colour: Colour
    lower: Colour | None = None  # the colour of each letter's lower part
    outline: Colour | None = colours.INK

    def draw(self, surface: Surface, text: str, x: int, y: int, align: float = 0) -> int:
        """`y` is the capitals' top; `align` is 0 for left, 1 for right. Returns the end's x."""
        image = _render(self, text)
        width = image.width - 2 * _MARGIN
        left = x - int(width * align)
        surface.blit(image, (left - _MARGIN, y - _MARGIN))
        return left + width

    def draw_within(
        self, surface: Surface, text: str, x: int, y: int, width: int, align: float = 0
    ) -> int:
        """In a smaller font if need be, and cut short only if the smallest is too wide."""
        font = self.font.within(text, width)
        style = self if font is self.font else replace(self, font=font)
        lower = (self.font.cap_height - font.cap_height) // 2
        return style.draw(surface, font.fit(text, width), x, y + lower, align)


HEADING = Style(LARGE, colours.CREAM, colours.GOLD)
BIG = Style(LARGE, colours.WHITE, colours.PEARL)
LABEL = Style(BOLD, colours.CREAM, colours.GOLD)
ITEM = Style(BOLD, colours.PEARL, colours.LILAC)
CHOSEN = Style(BOLD, colours.WHITE, colours.CREAM)
FADED = Style(BOLD, colours.GREY)
BODY = Style(SMALL, colours.WHITE)
NOTE = Style(SMALL, colours.LILAC)
ON_PAPER = Style(SMALL, colours.NIGHT, outline=None)
ON_KEY = Style(BOLD, colours.NIGHT, outline=None)


def clock_time(ticks: int) -> str:
    minutes, hundredths = divmod(ticks * 100 // 60, 6000)
    return f"{minutes}:{hundredths // 100:02}.{hundredths % 100:02}"


@lru_cache(maxsize=1024)
def _width(font: Font, text: str) -> int:
    return max(sum(_glyph(font, letter)[1] for letter in tidy(text)) - 1, 0)


@lru_cache(maxsize=256)
def _render(style: Style, text: str) -> Surface:
    font = style.font
    size = font.width(text) + 2 * _MARGIN, font.line_height + 2 * _MARGIN
    letters, x = images.blank(size), _MARGIN
    for letter in tidy(text):
        glyph, advance = _glyph(font, letter)
        letters.blit(*glyph.at(x, _MARGIN))
        x += advance
    line = images.blank(size)
    if style.outline:
        shadow = images.silhouette(letters, style.outline)
        around = ((-1, 0), (1, 0), (0, -1), (-1, 1), (1, 1), (0, 1), (0, 2))
        line.fblits([(shadow, offset) for offset in around[: 6 if font is SMALL else 7]])
    line.blit(images.silhouette(letters, style.colour))
    if style.lower:
        line.set_clip(((0, _MARGIN + font.cap_height * 4 // 7), size))
        line.blit(images.silhouette(letters, style.lower))
        line.set_clip(None)
    return images.finished(line)


@lru_cache(maxsize=2048)
def _glyph(font: Font, letter: str) -> tuple[Frame, int]:
    """A letter's picture and advance. A font sheet stores the advance as the clip's ticks."""
    clips = images.sheet(f"ui/font_{font.name}").clips
    if letter not in clips and (borrowed := _borrow(font, letter)):
        return borrowed
    clip = clips.get(letter) or clips["missing"]
    return clip.frame(), clip.ticks


def _borrow(font: Font, letter: str) -> tuple[Frame, int] | None:
    if not can_borrow(letter, font.cap_height):
        return None
    spare = spare_font(font.cap_height)
    image = spare.render(letter, False, colours.WHITE)
    return Frame(images.keyed(image), 0, spare.get_ascent() - font.cap_height), image.width + 1
