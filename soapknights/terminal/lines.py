"""Fitting words to a terminal's columns, where a letter may take two or none."""

import re
import unicodedata
from itertools import groupby

from soapknights.battle.choices import Tone, Words, plainly
from soapknights.language import _


def columns(text: str) -> int:
    wide = (unicodedata.east_asian_width(c) in "WF" for c in text if not unicodedata.combining(c))
    return sum(1 + each for each in wide)


def padded(text: str, width: int) -> str:
    return text + " " * (width - columns(text))


def wrapped(words: Words, width: int, indent: int = 2) -> Words:
    """With line breaks put in between words. A line that is broken goes on after `indent`."""
    tones = [tone for run, tone in words for _ in run]
    letters: list[tuple[str, Tone]] = []
    x = 0
    # A figure stays on one line with its unit.
    units = "|".join(map(re.escape, (_("HP"), _("MP"))))
    armour = re.escape(_("Armour"))
    tokens = rf"\n|( *)((?:(?:{units}|{armour}) )?[^ \n]+(?: (?:{units})(?!\w)[^ \n]*)?)"
    for token in re.finditer(tokens, plainly(words)):
        start, end = token.span()
        if token[0] == "\n":
            x = -1
        elif x > indent and x + columns(token[0]) > width:
            letters.append(("\n" + " " * indent, Tone.PLAIN))
            start, x = token.start(2), indent
        text = token.string[start:end]
        letters += zip(text, tones[start:end], strict=True)
        x += columns(text)
    return tuple(
        ("".join(letter for letter, _ in run), tone)
        for tone, run in groupby(letters, key=lambda each: each[1])
    )
