"""Draws a stop on the map: a cake of soap, with a flag once it is won or a lock until it opens."""

import pygame
from pygame import Rect, Surface

from soapknights.language import ngettext
from soapknights.scenes.levels.details import draw_mark, draw_tally, tally_width
from soapknights.scenes.levels.entry import Entry
from soapknights.ui import colours, panels, text
from soapknights.world.geometry import Point

_TAG_BELOW = 16


def draw_stop(canvas: Surface, entry: Entry, at: Point, tick: int) -> None:
    x, y = at
    state = "locked" if entry.lock else "won" if entry.won else "open"
    draw_mark(canvas, f"stop_{state}", x, y, tick)
    if entry.won:
        draw_mark(canvas, "flag", x + 18, y + 1, tick)
        if width := tally_width(entry):
            draw_tally(canvas, entry, *_draw_tag(canvas, at, width))
    elif entry.lock:
        draw_mark(canvas, "lock", x, y - 6)
        if entry.ducks_wanted:
            # Translators: a tiny tag, after a picture of a duck: so many more open this level.
            words = ngettext("{count} more", "{count} more", entry.ducks_wanted)
            words = words.format(count=entry.ducks_wanted)
            left, middle = _draw_tag(canvas, at, text.SMALL.width(words) + 14)
            draw_mark(canvas, "pip", left + 5, middle)
            text.BODY.draw(canvas, words, left + 13, middle - 4)


def draw_name(canvas: Surface, entry: Entry, at: Point) -> None:
    title = text.SMALL.fit(entry.title, 200)
    box = Rect(0, 0, text.SMALL.width(title) + 14, 19).move_to(midbottom=(at[0], at[1] - 26))
    box.clamp_ip(canvas.get_rect())
    panels.draw_panel(canvas, box, "speech")
    text.ON_PAPER.draw(canvas, title, box.centerx, box.y + 6, 0.5)


def _draw_tag(canvas: Surface, stop: Point, width: int) -> Point:
    """A dark ground under a stop. Returns the left edge and the middle row of the room in it."""
    box = Rect(0, 0, width + 6, 15).move_to(center=(stop[0], stop[1] + _TAG_BELOW))
    pygame.draw.rect(canvas, colours.NIGHT, box, border_radius=4)
    pygame.draw.rect(canvas, colours.INK, box, width=1, border_radius=4)
    return box.x + 3, box.centery
