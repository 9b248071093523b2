"""Doors, ladders, trapdoors and the signpost."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import Mask, grow, shift, shrink, wave
from assets.source.kit.motion import phases
from assets.source.kit.output import Clip
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DUSK,
    FIRE,
    INK,
    LEAF,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
    WIND,
)
from assets.source.kit.plants import ivy
from assets.source.kit.stonework import stone_arch
from assets.source.quest_props.joinery import brass, edged, timber

_STATES = ("", "_locked", "_barred")
_PADLOCK = """
    ..wlls.. .wl..ss. .l....s. .l....s. wwwwwlls wllllssT wllkkssT wllkkssT wlllkssT lssssTTT"""
_GLOW = (MUD[2], BRASS[1], BRASS[2], BRASS[3])
# Where each element's socket is, the gem that fills it, and its emblem.
_SOCKETS = (
    (36, 12, (FIRE[0], FIRE[1], BRASS[2]), "..k.. .kk.. .kkkk kk.kk .k.k."),
    (11, 36, LEAF[1:], "..... .k... .kk.k kkkkk kkkkk"),
    (61, 36, (LEAF[1], *WIND), "...k. kkk.. ..... kkkk. ....k"),
    (36, 54, WATER[:3], "..k.. .kkk. kkkkk kkkkk .kkk."),
)


def clips() -> dict[str, Clip]:
    ways = {
        draw.__name__ + state: Clip([draw(state)]) for draw in (door, up, down) for state in _STATES
    }
    return ways | {
        "signpost": Clip([_signpost(phase) for phase in phases(6)], 9),
        "final_locked": Clip([_great_door(None)]),
        "final": Clip([_great_door(phase) for phase in phases(8)], 7),
    }


def _boards(canvas: Canvas, leaf: Mask, *straps: int) -> None:
    canvas[leaf] = np.array((MUD[1], MUD[3], MUD[2], MUD[2], MUD[2]))[canvas.x % 5]
    for y in straps:
        canvas.bevel(leaf & canvas.rect(0, y, canvas.width, 3), STONE[1], STONE[2], INK[1])
        canvas[leaf & (canvas.y == y + 1) & (canvas.x % 5 == 3)] = PEARL[1]
    canvas.remap(leaf & ~shift(leaf, 1, 2), DARKER)


def _bars(canvas: Canvas, opening: Mask) -> None:
    canvas[opening] = INK[0]
    canvas[opening & (canvas.y % 9 == 4)] = STONE[2]
    canvas[opening & (canvas.y % 9 == 5)] = STONE[0]
    canvas[opening & (canvas.x % 5 == 2)] = PEARL[0]
    canvas[opening & (canvas.x % 5 == 3)] = STONE[1]
    canvas[opening & (canvas.x % 5 == 2) & (canvas.y % 9 == 4)] = WHITE


def _chain_up(canvas: Canvas, x: int, y: int, reach: int, rise: int) -> None:
    for side in (-1, 1):
        chain = canvas.limb([(x + side * reach, y - rise, 0.8), (x, y, 0.8)])
        canvas[grow(chain)] = INK[0]
        canvas[chain] = np.where(canvas.x % 3, PEARL[0], STONE[1])
    canvas.put(edged(_PADLOCK), x - 5, y - 3)


def _lit_from_beyond(canvas: Canvas, opening: Mask, x: float, y: float, step: float) -> None:
    rings = np.hypot(canvas.x - x, (canvas.y - y) * 0.6) / step + (canvas.x + canvas.y) % 2 * 0.2
    canvas[opening] = np.array(_GLOW[::-1])[rings.astype(int).clip(0, 3)]


def door(state: str) -> Canvas:
    canvas = Canvas(39, 53)
    opening = canvas.arch(19, 7, 12, 53, 3)
    stone_arch(canvas, 19, 7, 12, 53, 5, STONE[2:], 3, 7)
    if state == "_barred":
        _bars(canvas, opening)
    elif state:
        _boards(canvas, opening, 20, 42)
        _chain_up(canvas, 19, 31, 12, 7)
    else:
        _lit_from_beyond(canvas, opening, 22, 46, 6)
        leaf = opening & (canvas.x < 15) & (canvas.y < 56 - canvas.x // 2)
        canvas[opening & grow(leaf)] = MUD[0]
        _boards(canvas, leaf, 20, 40)
        canvas.put(grid("dc cb"), 12, 32)
    canvas.put(edged("ddccb .dcb. .cbb."), 16, 1)
    return canvas.outline()


def up(state: str) -> Canvas:
    """A ladder to a hatch."""
    canvas = Canvas(35, 80)
    hatch = canvas.arch(17, 5, 11, 28)
    stone_arch(canvas, 17, 5, 11, 28, 4, STONE[2:], stones=5)
    canvas.bevel(canvas.rect(1, 28, 33, 3), STONE[2], STONE[3], STONE[1])
    if state == "_barred":
        _bars(canvas, hatch)
    elif state:
        _boards(canvas, hatch, 11)
        _chain_up(canvas, 17, 17, 11, 4)
    else:
        _lit_from_beyond(canvas, hatch, 17, 14, 4)
    canvas.outline()
    top = 30 if state else 19
    for y in range(74, top, -7):
        timber(canvas, canvas.rect(11, y, 13, 2))
    for x in (9, 24):
        timber(canvas, canvas.rect(x, top, 2, 80))
        for y in (38, 66):
            brass(canvas, canvas.rect(x - 1, y, 4, 2))
    return canvas


def down(state: str) -> Canvas:
    """A cellar hatch, sloped so that it shows from the side."""
    canvas = Canvas(43, 28)
    brass(canvas, canvas.rect(3, 6, 37, 2))
    for x in (3, 38):
        brass(canvas, canvas.rect(x, 4, 2, 22) | canvas.ellipse(x + 0.5, 3, 1.6))
    kerb = canvas.polygon([(8, 11), (34, 11), (41, 27), (1, 27)])
    canvas.bevel(kerb, STONE[3], STONE[4], STONE[2])
    canvas[kerb & ((canvas.x + canvas.y // 6 * 4) % 9 == 0)] = STONE[1]
    hatch = canvas.polygon([(10, 14), (32, 14), (36, 24), (6, 24)])
    canvas[grow(hatch)] = INK[1]
    if state == "_barred":
        _bars(canvas, hatch)
    elif state:
        _boards(canvas, hatch, 19)
        _chain_up(canvas, 21, 16, 13, -5)
    else:
        _lit_from_beyond(canvas, hatch, 21, 26, 4.5)
        for y in (12, 17, 22):
            timber(canvas, canvas.rect(17, y, 9, 1))
        timber(canvas, canvas.rect(15, 8, 2, 16) | canvas.rect(26, 8, 2, 16))
    return canvas.outline()


def _signpost(phase: float) -> Canvas:
    canvas = Canvas(48, 60)
    timber(canvas, canvas.rect(22, 9, 4, 50))
    canvas.form(canvas.ellipse(23.5, 8, 2.6), BRASS, puff=8, edge=MUD[0])
    for y, side, (dark, mid, light) in ((13, 1, LEAF[1:]), (23, -1, PINK[1:]), (33, 1, BRASS[1:])):
        outline = ((-8, 0), (17, 0), (21, 3), (21, 4), (17, 7), (-8, 7))
        board = timber(canvas, canvas.polygon([(24 + side * dx, y + dy) for dx, dy in outline]))
        along = (canvas.x - 24) * side
        canvas.bevel(board & (along > 13), mid, light, dark)
        script = (wave(canvas.x, y, (4.3, 1)) > -0.6) & (abs(along - 3) < 8)
        canvas[script & (canvas.y == y + 3 + (canvas.x % 3 == 0))] = MUD[1]
    for x, radius in ((17, 4), (31, 5), (24, 3)):
        canvas.form(canvas.ellipse(x, 59, radius + 1, radius), STONE[1:], puff=10, edge=INK[0])
    ivy(canvas, 23, 43, 12, LEAF, 3)
    ribbon = [
        (21 - x, 11 + x / 6 * math.sin(math.tau * phase - x / 2) - x / 4) for x in (0, 4, 8, 12)
    ]
    canvas.form(canvas.limb([(x, y, 1) for x, y in ribbon]), FIRE, puff=4, edge=INK[1])
    return canvas


def _great_door(phase: float | None) -> Canvas:
    """Sealed without a phase; with one, its sockets are filled and light leaks through."""
    canvas = Canvas(73, 89)
    leaves = canvas.arch(36, 12, 25, 89, 9)
    stone_arch(canvas, 36, 12, 25, 89, 9, STONE[1:4], 9)
    canvas[leaves] = np.where((canvas.x - 36) % 6, PINK[0], INK[1])
    canvas[leaves & ((canvas.x - 36) % 6 == 1) & (canvas.y % 13 > 3)] = FIRE[0]
    ring = canvas.ellipse(36, 54, 15) & ~canvas.ellipse(36, 54, 12)
    straps = np.isin(canvas.y, (34, 35, 36, 73, 74, 75))
    gilt = leaves & (straps | ~shrink(leaves, 2) | ring)
    canvas[leaves & shift(gilt, 1, 1)] = INK[0]
    canvas.bevel(gilt, BRASS[1], BRASS[2], BRASS[0])
    canvas[leaves & np.isin(canvas.y, (35, 74)) & (canvas.x % 6 == 3)] = BRASS[3]
    gap = abs(canvas.x - 36)
    canvas[leaves & (gap == 0)] = INK[0]
    if phase is not None:
        swell = 2.5 + math.sin(math.tau * phase)
        for colour, reach in ((DUSK[0], swell + 1), (BRASS[3], swell), (WHITE, swell - 1.4)):
            canvas[leaves & (gap < reach)] = colour
    for number, (x, y, gem, emblem) in enumerate(_SOCKETS):
        canvas.form(canvas.ellipse(x, y, 7), BRASS, puff=16, edge=INK[0])
        ramp = (INK[0], INK[0], INK[1]) if phase is None else gem
        canvas.form(canvas.ellipse(x, y, 5), ramp, puff=16)
        canvas.put(grid(emblem, k=gem[1] if phase is None else WHITE), x - 2, y - 2)
        if phase is not None and int(phase * 4) == number:
            sparkle(canvas, x - 4, y - 4, 4 - round(phase * 8) % 2 * 2)
    return canvas.outline()
