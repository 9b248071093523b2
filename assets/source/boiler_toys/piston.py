"""A piston's two heads, its gauge, and the rod, spring and rails that it runs on."""

import numpy as np

from assets.source.boiler_toys.hotplate import padlock
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.motion import ages, toward
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import (
    BRASS,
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

_SIDE, _BORDER = 32, 8  # between its borders, a head repeats both ways
_GAUGE_STEPS = 13
# A drum's rows from the top down, in copper and in the green that copper turns.
_COPPER, _VERDIGRIS = "nyYybbaonmybbaon", "uzZZzzxxvuZzzxxv"
_CAP, _FOOT = "wllsTTSk", "kUTTSSKk"
_TOOTH = "kkkkkkkk UUUUUUUU SSSSSSSS kRlsUTRk kRlsUTRk .kRsURk. .kRRRRk. ..kRRk.."
_GLOWING_TOOTH = "kkkkkkkk UUUUUUUU rrrrrrrr kRdccRRk kRddcRRk .kRdcRk. .kRdcRk. ..kRRk.."
_STRAP = "kUTTTSk kUTlTSk kUTSKSk kUTTTSk kUTTTSk kUTTTSk kUTTTSk kUTTTSk"
_ROD = "kSUslssUUTTSKk"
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
        "catapult": Clip([_head(_VERDIGRIS, " ".join(row * 8 for row in _FOOT))]),
        "rod": Clip([grid(f"{_ROD} " * 64)], anchor=(7, 0)),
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
    """An iron cap with a pale edge, a ribbed drum between iron straps, and teeth or a foot."""
    canvas = grid(" ".join(row * _SIDE for row in _CAP + drum + "." * _BORDER))
    x, y = canvas.x, canvas.y
    for along in range(0, _SIDE, _BORDER):
        canvas.put(grid(underside), along, _SIDE - _BORDER)
        canvas.put(grid("l S"), along + 3, 4)
    for top in (_BORDER, 2 * _BORDER):
        canvas.put(grid(_STRAP), 0, top)
        canvas.put(grid(_STRAP).recoloured(DARKER), _SIDE - 7, top)
    canvas.remap((y // _BORDER % 3 > 0) & (x == 7), DARKER)
    canvas.remap((y > 0) & (y < 7) & (x > _SIDE - 7), DARKER)
    canvas.remap((y > 0) & (y < 7) & (x > 0) & (x < 3), LIGHTER)
    canvas[((x == 0) | (x == _SIDE - 1)) & canvas.painted] = INK[0]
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
    canvas[face & (around > 250) & (around < 330) & ~canvas.ellipse(middle, middle, 3)] = full
    canvas[face & (around >= 45) & (around < needle)] = full if share > 0.7 else PEARL[0]
    tip = toward((middle, middle), needle + 90, max(radius - 2.4, 2))
    canvas[canvas.line([(middle, middle), tip])] = INK[0]
    if radius > 4:
        canvas[canvas.ellipse(middle, middle, 0.8)] = INK[0]
    return canvas.outline(INK[0])
