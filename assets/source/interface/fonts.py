"""The three fonts: white glyphs, each a clip whose ticks hold its advance in pixels.

A line of small.txt or bold.txt is a character, the row it starts on below the top of the
capitals, and its rows. Digits share one width, so that counters do not jitter.
"""

from pathlib import Path

import numpy as np

from assets.source.interface.accents import HEADROOM, accented, from_rows
from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, shift
from assets.source.kit.output import Clip
from assets.source.kit.palette import CLEAR, WHITE

# Cyrillic letters, and the Latin ones that they look like.
_TWINS = zip("АВЕКМНОРСТХІаеорсухі", "ABEKMHOPCTXIaeopcyxi", strict=True)  # noqa: RUF001
_LOOK_ALIKES = dict(_TWINS)


def fonts() -> dict[str, dict[str, Clip]]:
    bold = _read("bold")
    large = {character: _doubled(glyph) for character, glyph in bold.items()}
    return {"small": _clips(_read("small"), 1), "bold": _clips(bold, 1), "large": _clips(large, 2)}


def _read(font: str) -> dict[str, Mask]:
    glyphs = {}
    for line in Path(__file__).with_name(f"{font}.txt").read_text(encoding="utf-8").splitlines():
        name, top, rows = line.split()
        glyph = np.pad(from_rows(rows), ((HEADROOM + int(top), 0), (0, 0)))
        glyphs[" " if name == "space" else name] = glyph
    glyphs |= {letter: glyphs[twin] for letter, twin in _LOOK_ALIKES.items()}
    return glyphs | accented(glyphs, bold=font == "bold")


def _doubled(glyph: Mask) -> Mask:
    """Scale2x, which smooths steps into diagonals, less its webbing of square inside corners."""
    glyph = np.pad(glyph, 2)
    large = glyph.repeat(2, 0).repeat(2, 1)
    for dx in (1, -1):
        for dy in (1, -1):
            beside, above = shift(glyph, dx, 0), shift(glyph, 0, dy)
            corner = (beside == above) & (beside != shift(glyph, -dx, 0))
            corner &= above != shift(glyph, 0, -dy)
            square = ~glyph & shift(glyph, dx, -dy) & shift(glyph, -dx, dy) & shift(glyph, dx, dy)
            large[int(dy < 0) :: 2, int(dx < 0) :: 2] = np.where(corner & ~square, beside, glyph)
    return large[4:-4, 4:-4]


def _clips(glyphs: dict[str, Mask], scale: int) -> dict[str, Clip]:
    anchor = 0, HEADROOM * scale
    return {
        character: Clip(
            [Canvas.of(np.where(glyph, WHITE, CLEAR))], glyph.shape[1] + scale, anchor=anchor
        )
        for character, glyph in glyphs.items()
    }
