"""Frames, key caps and text that names keys."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.images import Frame
from soapknights.ui import colours, text

_KEY_HEIGHT = 12
_SPEECH_WIDTH, _SPEECH_LINE, _SPEECH_MOST_LINES = 210, 14, 12
_PAGE_LINES = 8
# Each with the gap between hints. The first that fits is used.
_HINT_STYLES = (text.LABEL, 16), (text.LABEL, 8), (replace(text.LABEL, font=text.SMALL), 7)


def widget(name: str, tick: int = 0) -> Frame:
    return images.sheet("ui/widgets")[name].frame(tick)


def draw_widget(surface: Surface, name: str, x: int, y: int, tick: int = 0) -> None:
    surface.blit(*widget(name, tick).at(x, y))


def draw_panel(surface: Surface, box: Rect, name: str = "panel") -> None:
    surface.blit(_nine_slice(name, box.size), box)


def dim(surface: Surface) -> None:
    """Push what is drawn into the background, behind a menu."""
    surface.blit(_shade(surface.size))


@lru_cache(maxsize=2)
def _shade(size: tuple[int, int]) -> Surface:
    shade = images.opaque(size)
    shade.fill(colours.INK)
    shade.set_alpha(150)
    return shade


@lru_cache(maxsize=64)
def _nine_slice(name: str, size: tuple[int, int]) -> Surface:
    source = widget(name).image
    corner = source.width // 3

    def spans(length: int) -> list[tuple[int, int, int]]:
        """(from, to, how much) along one side: the middle tiled, then the two corners."""
        edge = min(corner, (length + 1) // 2)
        middle = [
            (corner, at, min(corner, length - edge - at))
            for at in range(edge, length - edge, corner)
        ]
        return [*middle, (0, 0, edge), (3 * corner - edge, length - edge, edge)]

    panel = images.blank(size)
    for from_y, y, height in spans(size[1]):
        for from_x, x, width in spans(size[0]):
            panel.blit(source, (x, y), (from_x, from_y, width, height))
    return images.finished(panel)


def key_width(label: str) -> int:
    return max(text.BOLD.width(label) + 6, _KEY_HEIGHT)


def draw_key(surface: Surface, label: str, x: int, y: int) -> int:
    """A key cap, in line with text whose capitals begin at `y`. Returns the end's x."""
    box = Rect(x, y - 2, key_width(label), _KEY_HEIGHT)
    draw_panel(surface, box, "keycap")
    text.ON_KEY.draw(surface, label, box.centerx, y, 0.5)
    return box.right


def draw_hints(surface: Surface, hints: list[tuple[str, str]]) -> None:
    """The bar along the bottom: keys (split at spaces) and what they do."""
    hints = [(keys, what) for keys, what in hints if keys]  # The device in use may have none.
    bar = Rect(0, surface.height - 19, surface.width, 19)
    surface.fill(colours.INK, bar)
    surface.fill(colours.NIGHT, (bar.topleft, (bar.width, 1)))
    caps = sum(key_width(key) + 2 for keys, _what in hints for key in keys.split(" "))
    for style, gap in _HINT_STYLES:
        width = caps + sum(style.font.width(what) + 4 + gap for _keys, what in hints) - gap
        if width <= bar.width - 8:
            break
    x = (bar.width - width) // 2
    for keys, what in hints:
        for key in keys.split(" "):
            x = draw_key(surface, key, x, bar.y + 6) + 2
        x = style.draw(surface, what, x + 4, bar.y + 6) + gap


def speech(message: str, keys: Mapping[str, str], page: int = 0) -> Surface:
    """A pale panel that holds a message, with a key cap for each {action} in it.

    A long message has pages, and after the last comes the first again.
    """
    return _speech(message, tuple(keys.items()), page)


@lru_cache(maxsize=8)
def _speech(message: str, keys: tuple[tuple[str, str], ...], page: int) -> Surface:
    labels = {f"{{{action}}}": label for action, label in keys}
    lines = _lines_of(message, labels)
    widest = max((end for line in lines for _, _, end in line), default=0)
    if len(lines) > _SPEECH_MOST_LINES:
        pages = -(-len(lines) // _PAGE_LINES)
        first = page % pages * _PAGE_LINES
        shown = [*lines, *[[]] * _PAGE_LINES][first : first + _PAGE_LINES]
        (turn,) = _lines_of(f"{page % pages + 1}/{pages} {{interact}} →", labels)
        widest = max(widest, turn[-1][2])
        lines = [*shown, [(piece, x + widest - turn[-1][2], widest) for piece, x, _ in turn]]
    panel = images.blank((widest + 15, len(lines) * _SPEECH_LINE + 8))
    draw_panel(panel, panel.get_rect(), "speech")
    for row, line in enumerate(lines):
        for piece, x, _ in line:
            if (label := labels.get(piece.lower())) is not None:
                draw_key(panel, label, x + 8, row * _SPEECH_LINE + 7)
            else:
                text.ON_PAPER.draw(panel, piece, x + 8, row * _SPEECH_LINE + 7)
    return images.finished(panel)


def _lines_of(message: str, labels: Mapping[str, str]) -> list[list[tuple[str, int, int]]]:
    """Each word or key, with where it starts and ends."""
    lines: list[list[tuple[str, int, int]]] = [[]]
    x = 0
    for token in re.findall(r"\{\w+\}|(?:[^\s{]|\u00a0)+|\s|\{", message.strip()):
        label = labels.get(token.lower())
        for piece in text.SMALL.pieces(token, _SPEECH_WIDTH) if label is None else [token]:
            width = 1 + (text.SMALL.width(piece) if label is None else key_width(label))
            clings = piece[0] in ".,!?:;)"
            if piece == "\n" or (x + width > _SPEECH_WIDTH + 12 * clings and not piece.isspace()):
                x = 0
                lines.append([])
            if piece.isspace():
                x += 4 if x else 0
            else:
                lines[-1].append((piece, x, x + width))
                x += width
    return lines
