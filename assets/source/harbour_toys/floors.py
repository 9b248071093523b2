"""Glassy ice, and the snowy floe that breaks. Between their borders both repeat."""

import numpy as np

from assets.source.harbour_toys.glass import BLUE, CYAN, FOAM, NAVY, Facets, sheen
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift, shrink, wave
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import CLEAR, INK, PEARL, STONE, WHITE, lookup

_REPEAT, _BORDER = 96, 8
_WIDTH = _REPEAT + 2 * _BORDER
_SUNKEN = lookup({WHITE: PEARL[0], PEARL[1]: PEARL[0], PEARL[0]: BLUE, STONE[1]: NAVY})


def build() -> None:
    clips = {}
    for name, height in (("thin", 16), ("thick", _WIDTH)):
        clips[name] = Clip([_glassy(height)])
        clips[f"floe_{name}"] = Clip([_floe(height, cracked) for cracked in range(4)], 1, False)
        clips[f"sunk_{name}"] = Clip([_sunk(height, gap) for gap in range(1, 5)], 1, False)
    clips["ghost"] = Clip([_ghost()])
    clips["gleam"] = Clip([grid("....wwww.w ...wwww.w. ..wwww.w.. .wwww.w... hhhh.h....")])
    save_sheet("sprites/ice", clips)


def _glassy(height: int) -> Canvas:
    canvas = Canvas(_WIDTH, height)
    x, y, body = canvas.x, canvas.y, canvas.rect(1, 1, _WIDTH - 2, height - 2)
    canvas[body] = BLUE
    if height > 16:
        flaws = Facets(canvas, (_REPEAT, _REPEAT), (3, 3), 3)
        canvas[body & flaws.seams & (flaws.piece % 3 > 0)] = NAVY
        canvas[body & shift(canvas.holds(NAVY), 1, 1) & ~flaws.seams] = CYAN
        canvas[body & sheen(canvas, _REPEAT, (14, 13), (30, 3), (58, 6), (66, 1), (84, 1))] = CYAN
        canvas[body & sheen(canvas, _REPEAT, (19, 3), (24, 1))] = FOAM
        canvas[body & (y < 10 + abs(x % 24 - 12) // 2)] = np.where(canvas.holds(FOAM), FOAM, CYAN)
        for number in range(14):  # bubbles, caught in it
            bubble = grid(".h. h.g .g." if number % 3 == 0 else "h")
            canvas.put(bubble, 9 + number * 37 % 90, 18 + number * 23 % 84)
    canvas[body & (y < (8 if height > 16 else 8 + abs(x % 24 - 12) // 4))] = CYAN
    glints = sheen(canvas, _REPEAT, (18, 6), (26, 2), (58, 3), (63, 1), (84, 1))
    canvas[body & glints & (y < (8 if height > 16 else 13))] = np.where(
        canvas.holds(BLUE), CYAN, FOAM
    )
    canvas[body & (y < 5)] = FOAM
    canvas[body & ((y < 3) | (glints & (y < 6)))] = WHITE
    canvas[body & (x == 1) & (y > 1)] = FOAM
    canvas[body & (x >= _WIDTH - 3) & (y > 3)] = BLUE
    canvas[body & (y == height - 2) & (x > 1)] = CYAN
    canvas[~body] = NAVY
    canvas[((x == 0) | (x == _WIDTH - 1)) & (y == height - 1)] = CLEAR
    return canvas


def _floe(height: int, cracked: int) -> Canvas:
    """White plates, already seamed, with a ragged keel."""
    canvas = Canvas(_WIDTH, height)
    x, y = canvas.x, canvas.y
    inward = np.minimum(x, _WIDTH - 1 - x)
    keel = height - 2 - abs((x + 8) % 16 - 8) * 0.6
    body = (inward > 0) & (y > 0) & (y < keel) & (y < height - 9 + inward * 1.3)
    seams = Facets(canvas, (_REPEAT, 48), (6, 3), 8).seams
    snow = y < 5.5 + wave(x, 2, (16, 0.9), (48, 0.7))
    canvas[body] = PEARL[0]
    canvas[body & (shift(seams, 1, 1) | shift(seams, 2, 1) | shift(snow, 0, 2))] = PEARL[1]
    canvas[body & ~shift(body, 0, -2)] = STONE[1]
    canvas[body & snow] = WHITE
    canvas[body & seams & (y > 2)] = STONE[1]
    if cracked:
        canvas[body & seams] = INK[1]
    if cracked > 1:
        canvas[body & Facets(canvas, (_REPEAT, 48), (8, 4), 5).seams] = STONE[1]
        canvas[body & (seams | shift(seams, 1, 0))] = INK[1]
    if cracked > 2:
        canvas[grow(seams)] = CLEAR
    return canvas.outline(INK[1])


def _sunk(height: int, gap: int) -> Canvas:
    """Its plates have parted, and dwindle. None has a pale top."""
    canvas = _floe(height, 0).recoloured(_SUNKEN)
    seams = Facets(canvas, (_REPEAT, 48), (6, 3), 8).seams | (canvas.y == 0)
    canvas[~shrink(canvas.painted & ~seams, gap)] = CLEAR
    return canvas.outline(NAVY)


def _ghost() -> Canvas:
    """Dots, where it will come back."""
    canvas = Canvas(16, 16)
    for x in (3, 11):
        canvas.put(grid("ss KK"), x, 2)
    return canvas
