"""A piston's two heads, its gauge, and the rod, spring and rails that it runs on."""

import numpy as np

from assets.source.boiler_toys.hotplate import padlock
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.motion import ages, toward
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    FIRE,
    INK,
    LEAF,
    LETTERS,
    LIGHTER,
    PEARL,
    WATER,
    WHITE,
)

_SIDE = 32  # between its borders of 8, a head repeats both ways
_GAUGE_STEPS = 13
# A drum's columns from left to right, in copper and in the green that copper turns.
_COPPER = "kabYYybbbbbbbbbbbbbbbbbbbbaaonok"
_VERDIGRIS = "kxzZZZzzzzzzzzzzzzzzzzzzzzxxvuvk"
_TOOTH = "kkkkkkkk UUUUUUUU TSSSSSST RKSSSSKR rRKSSKRr .rRKKRr. ..rRRr.."
_GLOWING_TOOTH = "kkkkkkkk UUUUUUUU rrrrrrrr cRrrrrRc RcRRRRcR .RcRRcR. ..RddR.."
_FOOT = "kkkkkkkk UUUUUUUU SSSSSSSS kkkkkkkk"
_ROD = "kTslwlssUTSk"
_GLAND = """
    kkkkkkkkkkkkkkkkkkkkkkkk
    kabbbbbbbbbbbbbbbbaaaonk
    knoooooooooooooooooonnmk
    kkkkkkkkkkkkkkkkkkkkkkkk
    ..kobybbbaaaaaaaaonnok..
    ..kobybbbaaaaaaaaonnok..
    ..kobybbbaaaaaaaaonnok..
    ..kobybbbaaaaaaaaonnok..
    .kkkkkkkkkkkkkkkkkkkkkk.
    .kSTUUTTTTTTTTTTTSSKKSk.
    .kKSTcSSSScSSSScSKKbKKk.
    .kkkkkkkkkkkkkkkkkkkkkk.
"""
_COIL = """
    ..............kkkkkkk.
    .......kkkkkkkcccbbbak
    .kkkkkkddddccccbbaaaak
    kcddddcccbbbaaakkkkkk.
    kbccbbaaakkkkkk.......
    .kkkkkkkk.............
"""
_CHEVRON = "++.....++ =++...++= .=++.++=. ..=+++=.. ...=+=... ....=...."


def build() -> None:
    clips = {
        "stamp": Clip([_head(_COPPER, _TOOTH)]),
        "stamp_glowing": Clip([_head(_COPPER, _GLOWING_TOOTH)]),
        "catapult": Clip([_head(_VERDIGRIS, _FOOT)]),
        "rod": Clip([grid(f"{_ROD} " * 64)], anchor=(6, 0)),
        "gland": Clip([grid(_GLAND)], anchor=(12, 0)),
        "base": Clip([_upturned(grid(_GLAND))], anchor=(12, 12)),
        "coil": Clip([grid(_COIL)], anchor=(11, 3)),
        "rail": Clip([grid("kTSk kTSk kTSk kTSk kTSk kTSk kUSk kSKk " * 8)], anchor=(2, 0)),
        "stop": Clip([grid(".kkkk. kbbaok kaoonk .kkkk.")], anchor=(3, 2)),
        "padlock": padlock(),
        "unlock": padlock(breaking=True),
    }
    for name, lit, full in (("stamp", FIRE[1], FIRE[0]), ("catapult", WATER[3], LEAF[2])):
        for size, radius in (("gauge", 7), ("small_gauge", 3)):
            frames = [_gauge(radius, share, full) for share in ages(_GAUGE_STEPS)]
            clips[f"{name}_{size}"] = Clip.centred(frames, 1)
        for suffix, colour in (("lane", LETTERS["T"]), ("warning", lit)):
            chevron = grid(_CHEVRON, **{"+": colour, "=": INK[1]})
            clips[f"{name}_{suffix}"] = Clip.centred(
                [chevron if name == "stamp" else _upturned(chevron)]
            )
    save_sheet("sprites/piston", clips, shared=True)


def _upturned(picture: Canvas) -> Canvas:
    return Canvas.of(picture.pixels[::-1])


def _head(drum: str, underside: str) -> Canvas:
    """An iron cap with a pale edge, a riveted drum, and teeth or a flat foot."""
    canvas, shoe = Canvas.of(grid(f"{drum} " * _SIDE).pixels), grid(underside)
    x, y, waist = canvas.x, canvas.y, _SIDE - shoe.height
    inside = (x > 0) & (x < _SIDE - 1)
    canvas.remap(inside & ((y == 5) | (y == waist - 1)), DARKER)
    rivets = (x % 8 == 4) & (y % 8 == 7) & (y < waist - 3)
    rivets &= (y == 7) | (x == 4) | (x == _SIDE - 4)
    canvas.remap(np.roll(rivets, 1, 0), DARKER)
    canvas[rivets] = WHITE if drum is _VERDIGRIS else BRASS[3]
    for row, letter in enumerate("wlsTk"):
        canvas[y == row] = LETTERS[letter]
    canvas.remap((y > 0) & (y < 4) & (x > _SIDE - 7), DARKER)
    canvas.remap((y > 0) & (y < 4) & (x > 2) & (x < 6), LIGHTER)
    canvas[y >= waist] = CLEAR
    for left in range(0, _SIDE, shoe.width):
        canvas.put(shoe, left, waist)
    canvas[~inside & (y < waist + 3)] = INK[0]
    return canvas


def _gauge(radius: int, share: float, full: int) -> Canvas:
    """Its needle sweeps clockwise to the stamp, and colours the face behind it."""
    middle = radius + 1
    canvas = Canvas(2 * middle + 1, 2 * middle + 1)
    face = canvas.ellipse(middle, middle, radius - 1.6 * (radius > 4))
    canvas.bevel(canvas.ellipse(middle, middle, radius), BRASS[2], BRASS[3], BRASS[0])
    canvas[face] = WHITE
    canvas[face & ~np.roll(face, 1, 0)] = PEARL[1]
    around = np.degrees(np.arctan2(middle - canvas.x, canvas.y - middle)) % 360
    needle = 45 + 270 * share
    canvas[face & (around >= 45) & (around < needle)] = full if share > 0.7 else PEARL[0]
    tip = toward((middle, middle), needle + 90, max(radius - 2.4, 2))
    canvas[canvas.line([(middle, middle), tip])] = INK[0]
    if radius > 4:
        canvas[canvas.ellipse(middle, middle, 0.8)] = INK[0]
    return canvas.outline(INK[0])
