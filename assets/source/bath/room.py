"""The castle's bath-house by lamplight, with a tub big enough for every duck."""

import math
import random

import numpy as np

from assets.source.kit import land, town
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.floors import halo
from assets.source.kit.lather import lather
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.motion import looped
from assets.source.kit.output import Clip
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    DUSK,
    INK,
    LEAF,
    LIGHTER,
    LUMINANCE,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
)
from assets.source.kit.paths import Place, path
from assets.source.kit.plants import foliage, ivy
from assets.source.kit.skies import banded_sky, cloud
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.story import fittings, laundry, things
from assets.source.title.armour import GILT, plate

_SIZE = 640, 342
_FLOOR = 196
_TUB = 320, 204
_SPOUT = 566, 132
_LAMPS = "196,56 444,56"
_FROG = """
    ......wwwwwwl....... .....wwwwwwwll...... .....3333333322..... ..DDDwwwwwllllDCC...
    .DDDDClllllssDDCCC.. .DkkkCCCCCCCCkkkCB.. .DCCCCCCCCCCCCCCCB.. DDCCCCCCCCCCCCCCCCB.
    D33CCCCCCCCCCCC33CB. DCCACCCCCCCCCCACCCB. .CCCAAAAAAAAAACCCB.. ..CCddddddddddCCB...
    ..CCddddddddddCCBB.. .DCCCddddddddCCCCCB. DCCBCddddddddCBCCCBB DCCBCCddddddCCBCCCBB
    .CCBCCDDDDDDCCBCCBB. DCCDCDCBBBBDCDCBCCCB
"""


def room() -> Canvas:
    canvas = Canvas(*_SIZE)
    _walls(canvas)
    _window(canvas, 320)
    _furnish(canvas)
    _tub(canvas)
    _tap(canvas)
    _suds(canvas)
    return canvas


def life() -> dict[str, Clip]:
    """The water is placed by the room's corner."""
    frog = [_frog(croaking) for croaking in (False, True, False, True)]
    return {
        "water": Clip(looped(_water, 8), 8),
        "frog": Clip(frog, (200, 12, 8, 18), anchor=(12, 20)),
    }


def _oval(canvas: Canvas, rx: float, ry: float, drop: float = 0) -> Mask:
    """The tub's shape, which is squarer than an ellipse."""
    across, down = abs(canvas.x - _TUB[0]) / (rx + 0.5), abs(canvas.y - _TUB[1] - drop) / (ry + 0.5)
    return np.asarray(across**3.2 + down**2.6 <= 1)


def _pool(canvas: Canvas) -> Mask:
    return _oval(canvas, 288, 59) & _oval(canvas, 288, 59, 10)


def _walls(canvas: Canvas) -> None:
    masonry(canvas, canvas.y < _FLOOR, STONE[:3], 4, (22, 11), 0.4)
    tiles = (canvas.y >= 112) & (canvas.y < _FLOOR)
    canvas[tiles] = np.where((canvas.x // 12 + (canvas.y - 112) // 12) % 2, DUSK[0], STONE[4])
    canvas[tiles & ((canvas.x % 12 == 0) | ((canvas.y - 112) % 12 == 0))] = STONE[3]
    canvas.bevel(canvas.rect(-2, 107, 644, 6), MUD[2], MUD[3], MUD[1])
    things.paving(canvas, _FLOOR, STONE[:3])
    for x, y in path(_LAMPS):
        for radius in (74, 46, 26):
            canvas.remap(halo(canvas, x, y, radius) & canvas.holds(*STONE), LIGHTER)
    for brace in ("-4,60,5 50,8,5", "644,60,5 590,8,5"):
        laundry.timber(canvas, canvas.limb(path(brace)))
    laundry.timber(canvas, canvas.rect(-2, -2, 644, 14))


def _window(canvas: Canvas, x: int) -> None:
    view = banded_sky(*_SIZE, (STONE[1], STONE[2], PINK[2], *DUSK), (34, 48, 62, 78), 6)
    land.sun(view, x - 22, 88, 12)
    view.stand(cloud(50, 14, (STONE[3], *DUSK), 4), x + 26, 58)
    land.mountains(view, f"{x - 70},80,.5 {x + 40},78,.5", STONE[2], STONE[3])
    homes = Canvas(*_SIZE)
    town.street(homes, f"{x - 66},112 {x + 60},112", 6, 4)
    view[homes.painted] = np.array(STONE[:3])[np.digitize(LUMINANCE[homes.pixels], (130, 225))]
    view[homes.holds(INK[1])] = BRASS[2]
    pane = canvas.arch(x, 26, 60, 112)
    stone_arch(canvas, x, 26, 60, 112, 8, STONE[2:], 0, 13)
    canvas[pane] = view.pixels
    canvas[pane & ((abs(abs(canvas.x - x) - 20) < 1) | (canvas.y == 66))] = MUD[1]
    canvas[pane & ~shift(pane, 2, 2)] = MUD[1]
    canvas.bevel(canvas.rect(x - 74, 110, 149, 7), STONE[4], BRASS[3], STONE[2], depth=2)
    canvas.bevel(
        canvas.polygon(Place(x + 48, 110)("-7,-11 7,-11 5,0 -5,0")), BRASS[0], BRASS[1], MUD[1]
    )
    foliage(canvas, path(f"{x + 48},94,9"), LEAF, 2)


def _furnish(canvas: Canvas) -> None:
    for x, y in path(_LAMPS):
        fittings.lantern(canvas, Place(x, y), 10)
    fittings.shelf(canvas, 486, 88, 110)
    fittings.folded(canvas, 492, 88, (PINK[:3], PEARL, WATER[1:]))
    for ramp, belly, height, x in ((WATER, 7, 22, 548), (PINK, 6, 28, 565), (LEAF, 6, 17, 582)):
        canvas.stand(laundry.bottle(ramp, belly, height), x, 89)
    canvas[canvas.line(path("30,30 70,43 116,42 164,14"), smooth=True)] = MUD[4]
    canvas.put(laundry.linen(30, 44, PINK[:3], BRASS[2]), 50, 37)
    canvas.put(laundry.linen(24, 30, PEARL, WATER[2]), 92, 39)
    fittings.brush(canvas, Place(18, 70))
    for x, length in ((232, 44), (244, 24), (398, 22), (410, 38), (612, 60), (626, 84)):
        ivy(canvas, x, 11, length, LEAF, x, bloom=True)


def _tub(canvas: Canvas) -> None:
    rim, side = _oval(canvas, 298, 66), canvas.nothing()
    for drop in range(0, 44, 2):
        side |= _oval(canvas, 298 - drop / 4, 66, drop)
    canvas.remap(shift(side, 8, 7), DARKER)
    turn = np.arcsin(((canvas.x - _TUB[0]) / 299).clip(-1, 1))
    stave = (turn * 15 + 40).astype(int)
    lit = np.digitize(stave + stave * 7 % 3 * 2, (25, 45, 57))
    staves = np.array((MUD[2], MUD[3], MUD[2], MUD[1]))[lit]
    joints = stave != np.roll(stave, 1, axis=1)
    canvas[grow(side)] = MUD[0]
    canvas[side] = np.where(joints, DARKER[staves], staves)
    canvas.remap(side & (wave(canvas.y + canvas.x * 41, 1, (43, 1), (97, 1)) > 1.6), DARKER)
    canvas.remap(side & shift(rim, 0, 4), DARKER)
    for drop in (14, 34):
        hoop = side & shift(rim, 0, drop) & ~shift(rim, 0, drop - 5) & (canvas.y > _TUB[1]) & ~rim
        canvas.remap(shift(hoop, 0, 2) & side, DARKER)
        canvas.bevel(hoop, BRASS[1], BRASS[2], BRASS[0])
        canvas[hoop & shift(hoop, 0, 2) & shift(hoop, 0, -2) & joints] = BRASS[3]
    canvas.bevel(rim, MUD[4], DUSK[1], MUD[3], 2)
    canvas[rim & joints] = MUD[3]
    canvas[_oval(canvas, 288, 59)] = np.where(joints, MUD[1], MUD[2])
    pool = _pool(canvas)
    depth = np.hypot((canvas.x - 310) / 290, (canvas.y - 214) / 58) + wave(canvas.y, 2, (5, 0.04))
    canvas[pool] = np.where(depth < 0.86, WATER[2], WATER[1])
    canvas[pool & ~shift(pool, 2, 7)] = WATER[1]
    canvas[pool & ~shift(pool, 0, 2)] = WATER[0]


def _tap(canvas: Canvas) -> None:
    at = Place(*_SPOUT)
    plate(
        canvas, canvas.limb(at("34,40,5 34,-8,5")) | canvas.ellipse(*at.point(34, 42), 10, 4), GILT
    )
    plate(canvas, canvas.limb(at("34,-8,5 26,-22,5 8,-22,5 0,-10,5 0,-3,6")), GILT, cast=3)
    for y, colour in ((10, PINK[1]), (24, WATER[1])):
        plate(canvas, canvas.limb(at(f"34,{y},3 48,{y},2")), GILT)
        plate(canvas, canvas.limb(at(f"49,{y - 4},2.4 49,{y + 4},2.4")), GILT)
        canvas[canvas.ellipse(*at.point(49, y), 1)] = colour


def _suds(canvas: Canvas) -> None:
    for balls in (
        "176,152,6 186,148,9 198,151,7 208,153,4",
        "388,152,5 398,148,8 410,146,10 423,151,7 432,154,4",
        "586,196,8 598,190,10 608,200,9 612,212,6 613,224,4 613,232,2",
        "40,236,7 52,242,10 66,250,8 78,255,6 56,258,5 56,268,3.5 57,276,2",
        "520,262,5 531,258,8 544,257,9 556,254,6 541,269,4 541,277,2.4",
    ):
        lather(canvas, path(balls), PEARL[0])
    canvas.stand(
        grid(".44444443. 4433333332 4333223332 3333333322 .22222221.").outlined(), 250, 147
    )
    for foot, reach in ((Place(10, 330), 44), (Place(630, 332), 50)):
        laundry.heap(canvas, foot, reach, 22)


def _water(phase: float) -> Canvas:
    canvas = Canvas(*_SIZE)
    open_water, rng = _oval(canvas, 262, 42, 4), random.Random(2)
    for ripple in range(110):
        sunlit = ripple < 26
        x = rng.gauss(304, 16) if sunlit else rng.uniform(50, 590)
        y = rng.uniform(162, 200 if sunlit else 252)
        reach = rng.uniform(3, 8) * math.sin((phase + rng.random()) % 1 * math.pi)
        canvas[canvas.rect(x - reach, y, 2 * reach, 1)] = BRASS[3] if sunlit else WATER[3]
    canvas[~open_water] = CLEAR
    x, y = _SPOUT
    land.torrent(
        canvas, path(f"{x},{y + 4},2.4 {x},{y + 24},2 {x},{y + 46},3"), (*WATER, WHITE), phase
    )
    land.froth(canvas, Place(x, y + 48), 11, (*PEARL[1:], WHITE), phase)
    return canvas


def _frog(croaking: bool) -> Canvas:
    """He sits on the rim with a flannel on his head, ducks or no ducks."""
    canvas = grid(_FROG).cropped(0, 0, 22, 20)
    if croaking:
        canvas.form(canvas.ellipse(9, 14, 6, 4), (LEAF[3], BRASS[3], WHITE))
    return canvas.outlined(LEAF[0])
