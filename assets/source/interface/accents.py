"""Accented letters, each made of a font's plain letter and a mark."""

import unicodedata

import numpy as np

from assets.source.kit.masks import Mask

HEADROOM = 3  # rows over the capitals
ACCENTED = "áàâãäçéèêëíìîïñóòôõöúùûüÿїйё"
_CEDILLA = "\u0327"
# Each mark, light and bold.
_MARKS = {
    "\u0300": ("#./.#", "##./.##"),
    "\u0301": (".#/#.", ".##/##."),
    "\u0302": (".#./#.#", ".###./##.##"),
    "\u0303": (".#.#/#.#.", ".##.#/#.##."),
    "\u0306": ("#...#/.###.", "#..#/.##."),
    "\u0308": (".../#.#", "...../##.##"),
    _CEDILLA: (".#/#.", ".##/##."),
}
_DOTLESS = dict.fromkeys("i\N{CYRILLIC SMALL LETTER BYELORUSSIAN-UKRAINIAN I}", "\u0131")
_BASELINE = HEADROOM + 7


def from_rows(rows: str) -> Mask:
    return np.array([[pixel == "#" for pixel in row] for row in rows.split("/")])


def accented(glyphs: dict[str, Mask], bold: bool) -> dict[str, Mask]:
    made = {}
    for letter in ACCENTED + ACCENTED.upper():
        plain, accent = list(unicodedata.normalize("NFD", letter))
        body, mark = glyphs[_DOTLESS.get(plain, plain)], from_rows(_MARKS[accent][bold])
        if accent == _CEDILLA:
            made[letter] = _marked(np.pad(body, ((0, 2), (0, 0))), mark, _BASELINE)
        elif letter.islower():
            made[letter] = _marked(body, mark, HEADROOM - 1)
        elif bold:  # Shortened, a bold capital would pass for a small letter.
            made[letter] = _marked(body, mark, 0)
        else:
            made[letter] = _marked(_shortened(body), mark, 1)
    return made


def _shortened(capital: Mask) -> Mask:
    """A row shorter, so that its mark clears both it and the line above."""
    rows = range(HEADROOM, _BASELINE - 1)
    repeated = next(row for row in rows if (capital[row] == capital[row + 1]).all())
    return np.pad(np.delete(capital, repeated, 0), ((1, 0), (0, 0)))


def _marked(body: Mask, mark: Mask, top: int) -> Mask:
    spare = body.shape[1] - mark.shape[1]
    if spare % 2 and (mark == mark[:, ::-1]).all():  # An even mark must stay centred.
        middle = mark.shape[1] // 2
        mark, spare = np.insert(mark, middle, mark[:, middle], 1), spare - 1
    glyph = np.pad(body, ((0, 0), (max(-spare, 0) // 2,) * 2))
    left = (glyph.shape[1] - mark.shape[1] + 1) // 2
    glyph[top : top + 2, left : left + mark.shape[1]] |= mark
    return glyph
