"""The turn-based modes' lettering: text in several colours, headings and icons."""

import re
from functools import lru_cache

from pygame import Rect, Surface

from soapknights.battle.choices import Tone, Words
from soapknights.devices import images
from soapknights.ui import colours, panels, text

# True red can be read only on a pale ground, so on a dark one damage is orange.
_ON_PALE = {
    Tone.PLAIN: colours.NIGHT,
    Tone.DAMAGE: colours.RED,
    Tone.MANA: colours.BLUE,
    Tone.HEALING: colours.GREEN,
    Tone.TREASURE: colours.BRONZE,
}
_ON_DARK = {
    Tone.PLAIN: colours.PEARL,
    Tone.DAMAGE: colours.ORANGE,
    Tone.MANA: colours.WATER,
    Tone.HEALING: colours.LEAF,
    Tone.TREASURE: colours.GOLD,
}


@lru_cache(maxsize=256)
def wrap_words(words: Words, width: int) -> tuple[Words, ...]:
    lines: list[list[tuple[str, Tone]]] = [[]]
    x = 0
    for run, tone in words:
        # A coloured figure stays on one line with its unit.
        for token in (
            re.findall(rf"{text.WORD.pattern}\s*|\s+", run) if tone is Tone.PLAIN else [run]
        ):
            if x and token[0] not in ".,!: " and x + text.SMALL.width(token.rstrip()) > width:
                lines.append([])
                x = 0
            line = lines[-1]
            if line and line[-1][1] is tone:
                line[-1] = line[-1][0] + token, tone
            else:
                line.append((token, tone))
            x += text.SMALL.width(token) + 1
    return tuple(map(tuple, lines))


def width_of(line: Words) -> int:
    return sum(text.SMALL.width(run) + 1 for run, _ in line)


def draw_line(canvas: Surface, line: Words, x: int, y: int, pale: bool = False) -> None:
    for run, tone in line:
        if pale:
            style = text.Style(text.SMALL, _ON_PALE[tone], outline=None)
        else:
            style = text.Style(text.SMALL, _ON_DARK[tone])
        x = style.draw(canvas, run, x, y) + 1


def draw_words(canvas: Surface, words: Words, box: Rect) -> None:
    """As many lines as fit."""
    pitch = text.SMALL.line_height
    for row, line in enumerate(wrap_words(words, box.width)[: (box.height + 4) // pitch]):
        draw_line(canvas, line, box.x, box.y + row * pitch)


def draw_heading(canvas: Surface, heading: str, top: int) -> None:
    """On a panel, so that it can be read against a busy backdrop."""
    middle = canvas.width // 2
    panel = Rect(0, top, text.LARGE.width(heading) + 32, 30).move_to(centerx=middle)
    panels.draw_panel(canvas, panel)
    text.HEADING.draw(canvas, heading, middle, top + 7, 0.5)


def button_face(chosen: bool, off: bool) -> str:
    """The panel for a button that the cursor can rest on even when it is off."""
    if chosen:
        return "button_chosen"
    return "button_off" if off else "button"


def draw_icon(canvas: Surface, name: str, x: int, y: int) -> None:
    """One of the turn-based modes' icons, by its centre."""
    canvas.blit(*images.sheet("battle/icons")[name].frame().at(x, y))
