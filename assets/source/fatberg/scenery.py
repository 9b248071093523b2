"""What is made of the other lands' props: the berg, its belly and its card."""

import random

import numpy as np

from assets.source.fatberg import body, face, washed
from assets.source.fatberg.clay import DRIPPING, LARD, SOAP, Clay
from assets.source.fatberg.face import LOOKS, MOUTHS
from assets.source.kit.canvas import Canvas
from assets.source.kit.finished import prop
from assets.source.kit.masks import grow, shift, wave
from assets.source.kit.output import Clip, save, save_sheet
from assets.source.kit.palette import (
    BRICK,
    CLEAR,
    DARKER,
    INK,
    LUMINANCE,
    MUD,
    OCHRE,
    PEARL,
    PINK,
    STONE,
    WHITE,
    lookup,
)
from assets.source.settings.harbour.cards import card

_SIZE, _RING = (640, 384), 48  # of its belly, and from one ring of its gullet to the next
_BANK, _BED = 288, 368  # rows, as its map has them
_SHORE, _THROAT = 176, 64  # from its middle
_LINING = (INK[0], INK[0], MUD[0], BRICK[0], BRICK[0], BRICK[1], BRICK[2])
_WALL = (INK[0], MUD[0], BRICK[0], BRICK[1], BRICK[2], BRICK[3], STONE[4])
_RIB = (INK[0], MUD[0], OCHRE[1], OCHRE[2], OCHRE[2], OCHRE[3], OCHRE[4])
_SWALLOWED = (
    ("harbour", "wreck", -104, 330, 8),
    ("boilerworks", "wagon", 110, 330, -16),
    ("marsh", "heron_statue", 236, 226, -12),
    ("laundry", "windmill", -226, 240, 12),
    ("marsh", "shrine", 8, 324, 6),
    ("harbour", "anchor", 150, 300, -20),
    ("laundry", "linen_tower", -132, 296, 10),
)
_LATHERED = lookup(
    dict(
        zip(
            (*_RIB[2:], *_WALL[1:]),
            (*(PEARL[0], PEARL[1], PEARL[1], WHITE, WHITE), *SOAP[:6]),
            strict=True,
        )
    )
    | {INK[0]: PINK[0], INK[1]: PINK[0], MUD[0]: PINK[1], BRICK[0]: PINK[2], PINK[0]: PINK[3]}
)


def gullet() -> Canvas:
    clay = Clay((_SIZE[0], 5 * _RING), (_SIZE[0] // 2, 0), flat=True)
    clay.dye(~clay.moulded, _LINING)
    for y in range(0, 6 * _RING, _RING):
        clay.roll(f"-70,{y - 12},12 0,{y + 6},14 70,{y - 12},12", -4, 6, _LINING)
        for way in (-1, 1):
            clay.ball((way * 104, y), (42, 30, 22), 30, 4, _WALL)
            for tier, x in enumerate((168, 232, 300)):
                clay.ball((way * x, y + 24 * (1 - tier % 2)), (44, 32, 20), 24, 4, LARD)
    clay.moulded[:] = True
    canvas = clay.baked()
    for reach in (130, 196, 264):
        canvas.remap(abs(clay.x) > reach + 8 * np.sin(clay.y * np.pi * 2 / _RING), DARKER)
    return canvas.cropped(0, 2 * _RING, _SIZE[0], _RING)


def _lining() -> Canvas:
    """Its far wall is held up by the ribs of a ship."""
    clay = Clay(_SIZE, (_SIZE[0] // 2, 0), flat=True)
    clay.dye(~clay.moulded, _LINING)
    clay.dimple(8, 3.2)
    for way in (-1, 1):
        for x in (128, 200, 268):
            upper = f"{way * x * 0.72},10,5 {way * x},130,8"
            clay.roll(f"{upper} {way * x * 1.04},250,9 {way * x * 0.86},384,9", 12, 0, _RIB)
    clay.moulded[:] = True
    canvas = clay.baked()
    dim = lookup(
        {
            c: (INK[0], INK[1], STONE[0], STONE[1])[min(int(y // 52), 3)]
            for c, y in enumerate(LUMINANCE)
        }
    )
    for setting, name, x, y, degrees in _SWALLOWED:
        canvas.centre(
            body.turned(prop(setting, name), degrees).recoloured(dim), x + clay.origin[0], y
        )
    return canvas


def belly() -> Canvas:
    dice, canvas = random.Random(3), _lining()
    clay = Clay(_SIZE, (_SIZE[0] // 2, 0))
    canvas[clay.y < 21] = CLEAR  # Its gullet shows there.
    for way in (-1, 1):
        for x in range(_THROAT + 30, 350, 38):
            clay.ball((way * x, 21), (30, dice.randint(17, 20), 20), dice.randint(0, 8), 5, _WALL)
            if dice.random() < 0.7:
                clay.drip(way * x + dice.randint(-9, 9), 26, dice.randint(12, 30), 3, DRIPPING)
        for y in range(30, _BANK, 40):
            clay.ball((way * 328, y), (dice.randint(14, 22), 28, 14), 4, 5, _WALL)
        for y in range(_BED + 16, _BANK + 12, -26):
            for x in range(_SHORE + 24, 350, 42):
                clay.ball(
                    (way * (x + y % 3 * (x > 220) * 6), y + 4),
                    (28, 24, 16),
                    (_BED - y) / 2 + 20,
                    4,
                    _WALL,
                )
    for x in range(-_SHORE, _SHORE + 1, 32):
        clay.ball((x, _BED + 16), (24, 17, 12), 2, 4, _WALL)
    ground = (abs(clay.x) >= _SHORE) & (clay.y >= _BANK)
    crust = ground & (clay.y < _BANK + 9 + wave(clay.x, 2, (41, 3), (13, 2)))
    clay.heights[crust] = 90
    clay.coat(crust, LARD, 4)
    canvas.put(clay.baked())
    canvas[ground & ~shift(ground, 0, 2)] = LARD[5]
    canvas[grow(ground) & ~ground] = INK[0]
    canvas[(abs(clay.x) < _THROAT) & (clay.y < 18 + (1 - (clay.x / _THROAT) ** 2) * 14)] = CLEAR
    return canvas


def surfaced(berg: Canvas) -> Canvas:
    """Its head, with its hat and face on, placed as `washed.soapberg` is."""
    whole = Canvas(*washed.SIZE)
    x, y = washed.FEET
    whole.put(berg, x - body.ORIGIN[0], y - body.ORIGIN[1])
    whole.put(body.hat(), x + body.CROWN[0] - body.HAT[0], y + body.CROWN[1] - body.HAT[1])
    whole.put(
        face.whole(LOOKS["glare"], MOUTHS["grin"][0]), x - face.NOSE[0], y - 176 - face.NOSE[1]
    )
    return whole


def _card(berg: Canvas, grimy: bool) -> Canvas:
    """It does not fit, of course."""
    canvas = card("fatberg", grimy)
    whole = surfaced(berg) if grimy else washed.soapberg()
    canvas.stand(washed.reduced(whole.cropped(40, 6, 480, 282), 3), 80, canvas.height)
    return canvas


def build() -> None:
    berg = body.berg()
    save_sheet("sprites/fatberg_body", {"idle": Clip([berg])}, body.ORIGIN)
    for name, picture in (("gullet", gullet()), ("belly", belly())):
        save(picture.recoloured(_LATHERED), f"settings/harbour/{name}", picture)
    save(_card(berg, False), "settings/harbour/cards/fatberg", _card(berg, True))
