"""Which letters the game can draw: those of its own fonts, and those that it borrows."""

import json
import unicodedata
from functools import cache

import pygame

from soapknights import bundled, paths

_LOOK_ALIKES = str.maketrans(
    "\u2018\u2019\u201c\u201d\u2013\u2014\u00a0\t\u202f\u02bc", "''\"\"--   '"
)
_SMALL = 7  # the height of a capital on a sign


def tidy(text: str) -> str:
    return (
        text
        if text.isascii() and text.isprintable()
        else unicodedata.normalize("NFC", text).translate(_LOOK_ALIKES)
    )


def undrawable(text: str) -> str:
    """The letters that would show as boxes, once each."""
    rare = dict.fromkeys(each for each in tidy(text) if not (" " <= each <= "~" or each.isspace()))
    return "".join(each for each in rare if each not in _own() and not can_borrow(each, _SMALL))


def can_borrow(letter: str, cap_height: int) -> bool:
    if not letter.isprintable() or ord(letter) > 0xFFFF:
        return False
    font = spare_font(cap_height)
    metrics = font.metrics(letter)[0]
    # For a letter that it lacks, it gives those of its own box; a combining mark has no width.
    return bool(metrics and metrics[4] and metrics != font.metrics("\uffff")[0])


@cache
def spare_font(cap_height: int) -> pygame.Font:
    """pygame's own, which covers accented Latin, Greek and Cyrillic."""
    pygame.font.init()
    with bundled.from_any_folder():
        return pygame.Font(None, cap_height * 2 + 1)


@cache
def _own() -> frozenset[str]:
    return frozenset(json.loads((paths.ASSETS / "ui" / "font_small.json").read_bytes()))
