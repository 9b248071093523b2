"""The timber that is built round the great mill, its millstones, and the clouds that it stands in.

The pieces of one cell go on tile layers, so that a deck or a pole may have any length.
"""

from functools import partial

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, grow
from assets.source.kit.moods import Mood
from assets.source.kit.motion import looped
from assets.source.kit.palette import DARKER, LIGHTER, MUD, OCHRE, PEARL, PINK, WHITE
from assets.source.kit.props import Prop
from assets.source.kit.skies import cloud
from assets.source.maps import TILE
from assets.source.settings.laundry.buildings import ledge, timber
from assets.source.settings.laundry.moods import CLEAN, GRIMY, TWINS

_BAY = 4 * TILE  # of a trestle, each way
_GROOVES = 14  # pixels apart, round a millstone


def _baulk(mood: Mood) -> Canvas:
    """Solid timber, with its grain running across."""
    canvas = Canvas(TILE, TILE)
    tones = np.array((mood.wood[0], *(MUD[1:4] if mood.clean else OCHRE[1:4])))
    canvas[~canvas.nothing()] = tones[[0, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 0]][canvas.y]
    canvas[canvas.rect(1, 7, 9, 1) | canvas.rect(7, 10, 8, 1)] = tones[1]
    return canvas


def _strap(canvas: Canvas, mood: Mood) -> None:
    canvas.bevel(canvas.rect(5, 1, 6, 15), mood.stone[1], mood.stone[2], mood.stone[0])
    canvas[canvas.rect(7, 7, 2, 1) | canvas.rect(7, 12, 2, 1)] = mood.stone[4]


def deck(mood: Mood, strapped: bool) -> Canvas:
    canvas = _baulk(mood)
    if strapped:
        _strap(canvas, mood)
    ledge(canvas, 0, 0, TILE, mood)
    canvas[canvas.rect(TILE - 1, 1, 1, 3)] = mood.wood[1]
    return canvas


def stanchion(mood: Mood, strapped: bool) -> Canvas:
    """A deck's timber on end, for a wall."""
    canvas = _baulk(mood)
    if strapped:
        _strap(canvas, mood)
    return Canvas.of(canvas.pixels.T.copy())


def _spars(canvas: Canvas, wood: Mask, mood: Mood) -> Canvas:
    """Thin and dark, so that none is taken for a ledge or a wall."""
    canvas[grow(wood)] = mood.wood[0]
    canvas.bevel(wood, mood.wood[1], mood.wood[2], mood.wood[1])
    return canvas


def _running(mood: Mood, *bars: tuple[int, int, int, int]) -> Canvas:
    """The middle cell of three by three, so that bars which leave it have no ends."""
    canvas = Canvas(3 * TILE, 3 * TILE)
    wood = np.logical_or.reduce([canvas.rect(*bar) for bar in bars])
    return _spars(canvas, wood, mood).cropped(TILE, TILE, TILE, TILE)


def trestle(mood: Mood) -> Canvas:
    """One bay. They stack."""
    canvas = Canvas(_BAY, _BAY)
    for left, right in ((5, _BAY - 6), (_BAY - 6, 5)):
        _spars(canvas, canvas.limb([(left, 4, 0.9), (right, _BAY - 2, 0.9)]), mood)
    legs = canvas.rect(2, 0, 5, _BAY) | canvas.rect(_BAY - 7, 0, 5, _BAY)
    _spars(canvas, legs | canvas.rect(2, 1, _BAY - 4, 3), mood)
    canvas[legs & (canvas.y < 8) & (canvas.y % 2 == 1)] = mood.straw[1]
    return canvas


def strut(mood: Mood, size: int) -> Canvas:
    """From a wall on its left up to a deck."""
    canvas = Canvas(size, size)
    brace = canvas.limb([(2, size - 6, 2), (size - 6, 0, 2)])
    tie = canvas.limb([(1, 1, 1), (size / 2 - 3, size / 2 - 3, 1)])
    return _spars(canvas, brace | tie | canvas.rect(0, 0, 3, size - 1), mood)


def bunting(mood: Mood, phase: float) -> Canvas:
    canvas = Canvas(6 * TILE, 26)
    cord = 1 + 10 * np.sin(canvas.x / canvas.width * np.pi)
    dyes = (mood.cloth[1], mood.linen[2], PINK[2] if mood.clean else mood.linen[0])
    for number, x in enumerate(range(8, canvas.width - 4, 10)):
        top, sway = 1 + 10 * np.sin(x / canvas.width * np.pi), np.sin(phase * 2 * np.pi + number)
        if mood.clean or number % 3 != 1:
            flag = canvas.polygon([(x - 4, top), (x + 4, top), (x + 2 * sway, top + 11)])
            canvas[flag] = dyes[number % 3]
            canvas.remap(flag & (canvas.x > x + 1), DARKER)
    canvas[abs(canvas.y - cord) < 0.6] = mood.wood[1]
    return canvas


def millstones(mood: Mood, phase: float) -> Canvas:
    """Under their hopper. Washed, the upper one turns and the flour runs."""
    canvas = Canvas(76, 84)
    legs = (abs(abs(canvas.x - 38) - 33 + (84 - canvas.y) / 7) < 2) & (canvas.y > 8)
    timber(canvas, legs | canvas.rect(35, 30, 6, 30), mood)
    hopper = canvas.polygon([(12, 6), (64, 6), (44, 34), (32, 34)])
    canvas.form(canvas.ellipse(38, 8, 21, 6), mood.straw[1:], puff=20, edge=mood.wood[0])
    canvas.form(hopper, mood.wood[1:3], puff=20, edge=mood.wood[0])
    canvas.remap(hopper & (canvas.y % 7 == 6), DARKER)
    for top, half, turned in ((66, 28, 0), (51, 25, phase)):
        stone = canvas.rect(38 - half, top, 2 * half, 14) & canvas.ellipse(38, top + 7, half, 17)
        canvas.form(stone, mood.stone[1:5], puff=16, edge=mood.wood[0])
        grooves = (canvas.x + canvas.y // 2 - round(turned * _GROOVES)) % _GROOVES
        canvas.remap(stone & (grooves == 0), DARKER)
        canvas.remap(stone & (grooves == 1), LIGHTER)
    timber(canvas, canvas.rect(4, 80, 68, 4), mood)
    if mood.clean:
        falling = (canvas.y - round(phase * 6)) % 6 < 3
        canvas[canvas.rect(62, 66, 1, 12) & falling] = mood.linen[2]
        canvas.form(canvas.ellipse(63, 82, 8, 5), mood.linen, puff=10, edge=mood.wood[0])
    return canvas


def cloud_bank(mood: Mood, width: int, height: int) -> Canvas:
    return cloud(width, height, (*PEARL[:2], WHITE) if mood.clean else mood.cloud, width).trimmed()


def props() -> dict[str, Prop]:
    turning = Prop(looped(partial(millstones, CLEAN), 6), millstones(GRIMY, 0), 110)
    return TWINS.stills(trestle) | {
        "deck": TWINS.still(deck, False),
        "deck_strap": TWINS.still(deck, True),
        "stanchion": TWINS.still(stanchion, False),
        "stanchion_strap": TWINS.still(stanchion, True),
        "pole": TWINS.still(_running, (22, 0, 4, 48)),
        "spar": TWINS.still(_running, (0, 22, 48, 4)),
        "spar_joint": TWINS.still(_running, (22, 0, 4, 48), (0, 22, 48, 4)),
        "railing": TWINS.still(_running, (0, 20, 48, 1), (23, 19, 2, 29)),
        "strut": TWINS.still(strut, 3 * TILE),
        "great_strut": TWINS.still(strut, 7 * TILE),
        "bunting": TWINS.moving(bunting, 4, 180),
        "millstones": turning,
        "cloud_bank": TWINS.still(cloud_bank, 260, 64),
        "cloudlet": TWINS.still(cloud_bank, 120, 34),
    }
