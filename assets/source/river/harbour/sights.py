"""The harbour's landmarks at the map's scale. Each takes whether it has been washed."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import foam
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.motion import swing
from assets.source.kit.palette import BRASS, BRICK, FIRE, INK, MUD, PEARL, PINK, STONE, WATER, WHITE
from assets.source.kit.paths import Place, path
from assets.source.river.harbour.town import snow_roof
from assets.source.river.harbour.winter import LIT
from assets.source.settings.boilerworks.brushes import block, drum, turned
from assets.source.settings.harbour.moods import CLEAN, tones

_CANVAS, _HULL, _CUBE = tones("TVXdw mnopq efghw")


def ship(clean: bool, phase: float) -> Canvas:
    """Her sails are furled until she is washed."""
    canvas = Canvas(104, 92)
    for stay in ("4,62 26,20 50,3 74,16 101,58", "74,40 101,58"):
        canvas[canvas.line(path(stay))] = INK[1]
    for x, top, tiers in ((26, 18, 2), (74, 14, 2), (50, 3, 3)):
        block(canvas, (x - 1, top, 2, 74 - top), _HULL)
        flutter = canvas.limb([(x + 1, top, 1.2), (x + 5, top + swing(phase), 1), (x + 10, top, 0)])
        canvas[flutter] = PINK[1]
        drop = (60 - top) / tiers
        for tier in range(tiers):
            _sail(canvas, x, top + 6 + tier * drop, 7 + tier * 3 + (tiers == 2), drop - 4, clean)
    canvas[canvas.limb(path("86,70,1 102,58,.5"))] = MUD[2]
    sheer = "4,60 22,62 24,70 50,73 76,70 78,66 94,64 88,80 80,90 18,90 8,78"
    hull = block(canvas, canvas.polygon(path(sheer)), _HULL)
    below = hull.cumsum(0)
    canvas[hull & (below > 9) & (canvas.y % 3 == 0)] = MUD[1]
    canvas[hull & (below > 2) & (below < 9)] = FIRE[0]
    canvas[hull & ((below == 2) | (below == 9))] = BRASS[2]
    canvas[hull & (below == 1)] = WHITE
    canvas[shrink(hull, 2) & (below > 4) & (below < 7) & (canvas.x % 8 < 2)] = LIT
    canvas[canvas.rect(12, 90, 76, 2) & ((canvas.x + int(phase * 8)) % 8 < 6)] = WHITE
    return canvas


def _sail(canvas: Canvas, x: int, y: float, reach: int, drop: float, set_: bool) -> None:
    if set_:
        corners = [(-reach, 0), (reach, 0), (reach + 4, drop / 2), (reach + 2, drop)]
        corners += [(2, drop - 3), (-reach, drop), (-reach + 1, drop / 2)]
        cloth = canvas.polygon([(x + across, y + down) for across, down in corners])
        canvas.form(cloth, _CANVAS[1:], (0.1, 0.4, 0.75), puff=40, edge=_CANVAS[0])
    else:
        canvas[canvas.rect(x - reach, y, 2 * reach, 2 + 3) & (canvas.x % 3 == 0)] = PEARL[1]
        block(canvas, (x - reach, y, 2 * reach, 3), _CANVAS)
    canvas[canvas.rect(x - reach - 1, y - 1, 2 * reach + 3, 1)] = MUD[1]


def lighthouse(clean: bool, phase: float) -> Canvas:
    canvas = Canvas(121, 116)
    sweep = math.cos(phase * math.tau)
    for spread, colour in ((9, BRASS[2]), (6, BRASS[3]), (2, WHITE)) if clean else ():
        for way in (sweep, -sweep * 0.45):
            beam = canvas.polygon([(60, 25), *((60 + 60 * way, 25 + e * spread) for e in (-1, 1))])
            canvas[beam & ((abs(canvas.x - 60) < 44 * abs(way)) | (canvas.y % 2 == 0))] = colour
    tower = turned(canvas, 60, path("36,9 106,15"))
    drum(canvas, tower, (INK[1], *PEARL, WHITE), matt=True)
    stripes = Canvas(canvas.width, canvas.height)
    drum(stripes, tower, (INK[1], PINK[0], FIRE[0], FIRE[1], FIRE[1]), matt=True)
    canvas[tower & ((canvas.y + canvas.x // 2) // 12 % 2 == 0)] = stripes.pixels
    for y in (48, 68, 86):
        canvas[grow(canvas.arch(60, y, 1, y + 6))] = INK[1]
        canvas[canvas.arch(60, y, 1, y + 6)] = LIT
    drum(canvas, (42, 104, 37, 11), CLEAN.dressing, matt=True)
    canvas[canvas.arch(60, 103, 4, 115)] = MUD[1]
    lantern = block(canvas, (52, 19, 17, 14), CLEAN.iron)
    canvas[shrink(lantern) & (canvas.x % 4 != 2)] = BRASS[3] if clean else INK[1]
    canvas[canvas.ellipse(60, 25, 3)] = WHITE if clean else CLEAN.iron[2]
    block(canvas, (47, 33, 27, 3), CLEAN.iron)
    canvas[canvas.rect(47, 32, 27, 1)] = WHITE
    drum(canvas, turned(canvas, 60, path("5,0 9,2 14,8 18,11")), CLEAN.paints[2])
    canvas.centre(grid(".c. cdc .b."), 60, 3)
    return canvas


def icehouse(clean: bool) -> Canvas:
    """A brick vault under a cap of snow, with a whale's jaws for a porch."""
    canvas = Canvas(112, 78)
    for left in (3, 79):
        block(canvas, (left, 50, 30, 27), CLEAN.paints[3])
        for x in range(left + 5, left + 26, 8):
            canvas[canvas.rect(x, 59, 4, 6)] = LIT
        roof = [(left - 2, 52), (left + 4, 40), (left + 26, 40), (left + 31, 52)]
        snow_roof(canvas, canvas.polygon(roof), 92)
    vault = canvas.arch(56, 14, 33, 77)
    canvas.form(vault, (*BRICK[1:], BRICK[3]), edge=BRICK[0])
    joints = (canvas.y % 4 == 0) & ((canvas.x + canvas.y * 3) % 11 < 7)
    canvas[shrink(vault) & joints & canvas.holds(BRICK[2], BRICK[3])] = BRICK[1]
    ragged = 30 + abs(canvas.x - 56) ** 2 / 80 + np.array((0, 2, 6, 2, 0, 1, 3))[canvas.x % 7]
    cap = grow(vault, 2) & (canvas.y < ragged)
    canvas.form(cap, PEARL, (0.3, 0.6), edge=INK[1])
    block(canvas, (51, 5, 11, 8), CLEAN.paints[1])
    canvas[canvas.rect(55, 7, 3, 4)] = LIT
    snow_roof(canvas, canvas.polygon(path("49,5 56,1 63,5")), 56)
    canvas[canvas.arch(56, 44, 15, 77, 8)] = WATER[0] if clean else INK[0]
    for across, y in path("46,69 55,69 51,61 59,61 55,53 62,69 8,69 16,69 12,61 96,69"):
        block(canvas, (across, y, 7, 7), _CUBE)
        canvas.dot(across + 1, y + 1, WHITE)
    for side in (-1, 1):
        jaw = canvas.limb(Place(56, 76, side=side)("19,0,2.4 17,-18,2 9,-31,1.6 1,-37,1"))
        canvas.form(jaw, _CANVAS[1:4], puff=10, edge=INK[1])
    return canvas


def whale(clean: bool, phase: float) -> Canvas:
    """Stuck fast and glum, or spouting."""
    canvas = Canvas(100, 74)
    at = Place(0, round(swing(phase)) * clean)
    body = canvas.blob(at("24,74 30,60 48,42 72,36 90,44 95,60 92,76"))
    tail = canvas.limb(at("30,72,6 17,62,4 13,50,2.4"))
    for fluke in ("13,50,2 7,45,3.4 2,38,.5", "13,50,2 19,44,3.4 25,39,.5"):
        tail |= canvas.limb(at(fluke))
    canvas.form(body | tail, (*STONE[:2], PEARL[0]), (0.3, 0.88), edge=INK[1])
    jaw = body & canvas.blob(at("56,76 64,62 80,62 98,55 98,78"))
    canvas[grow(jaw) & body] = INK[1]
    canvas[jaw] = PEARL[1]
    canvas[jaw & ((canvas.y + canvas.x // 6) % 3 == 0)] = PEARL[0]
    eye = ".www. wwkkw wwkkw .www." if clean else "kkkkk wwkkw .www."
    canvas.centre(grid(eye), *at.pixel(68, 54))
    canvas[canvas.ellipse(*at.point(62, 60), 2, 1)] = PINK[2]
    for side in (-1, 1) if clean else ():
        for drop in range(7):
            age = (drop + phase) / 7
            ball = canvas.ellipse(
                72 + side * age**2 * 17, 35 - 88 * age + 66 * age**2, 1 + age * 1.6
            )
            canvas[ball] = WATER[3]
            canvas[ball & shift(ball, -1, -1)] = WHITE
    foam(canvas, [(x, 72, 2 + (x // 6 + int(phase * 4)) % 3 * 0.6) for x in range(16, 98, 6)])
    return canvas
