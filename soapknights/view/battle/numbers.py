"""The figures and short words that rise from a fighter."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from soapknights.ui import colours, text
from soapknights.world.geometry import Point

DAMAGE = text.Style(text.LARGE, colours.WHITE, colours.PINK, colours.RED)
CRITICAL = text.Style(text.LARGE, colours.CREAM, colours.GOLD, colours.RED)
HEALING = text.Style(text.LARGE, colours.WHITE, colours.LEAF, colours.GREEN)
MANA = text.Style(text.LARGE, colours.WHITE, colours.FOAM, colours.BLUE)
REMARK = text.Style(text.BOLD, colours.WHITE, colours.CREAM, colours.DUSK)
_SHOWN_TICKS, _RISING_TICKS, _RISE = 50, 16, 14


@dataclass
class _Number:
    words: str
    style: text.Style
    chip: Rect
    rise: int
    age: int = 0

    @property
    def shown_at(self) -> Rect:
        still_to_rise = max(1 - self.age / _RISING_TICKS, 0) ** 2
        return self.chip.move(0, round(self.rise * still_to_rise))


class Numbers:
    """Each is on a chip, since it has to be read against fire and foam."""

    def __init__(self) -> None:
        self._shown: list[_Number] = []

    def add(self, words: str, style: text.Style, over: Point) -> None:
        """It comes to rest just over the point, or higher if another is there."""
        chip = Rect(0, 0, style.font.width(words) + 12, style.font.cap_height + 7)
        chip.midbottom, rise = over, _RISE
        while other := next((each for each in self._shown if each.chip.colliderect(chip)), None):
            chip.bottom, rise = other.chip.top - 2, 2
        self._shown.append(_Number(words, style, chip, rise))

    def update(self) -> None:
        for number in self._shown:
            number.age += 1
        self._shown = [number for number in self._shown if number.age < _SHOWN_TICKS]

    def draw(self, canvas: Surface) -> None:
        for number in self._shown:
            chip, style = number.shown_at.clamp(canvas.get_rect()), number.style
            pygame.draw.rect(canvas, colours.INK, chip.inflate(2, 2), border_radius=8)
            pygame.draw.rect(canvas, style.outline or colours.INK, chip, border_radius=7)
            style.draw(canvas, number.words, chip.centerx, chip.y + 3, 0.5)
