"""What the curse leaves in a room, and what takes its place once the room is clean."""

import math
import random

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import drip, sparkle
from assets.source.kit.masks import Mask, shift, wave
from assets.source.kit.palette import DARKER, GRIME, INK, LEAF, MUD, SILT, STONE
from assets.source.kit.plants import foliage
from assets.source.maps import TILE
from assets.source.settings.castle.room import CEILING, Room
from assets.source.settings.castle.shapes import rod
from assets.source.settings.castle.tones import GOLD, ramp_of

_BRIAR = ramp_of("K1r")
_BUD = grid(".r. rRr .1.")
_ROSES = (grid(".44. 4334 3232 .21."), grid(".ww. wdcw lccl .ss."))
_SWAG = 56


def polish(room: Room, picture: Canvas) -> None:
    glints = np.argwhere(room.things.holds(GOLD[3])).tolist()
    for y, x in room.rng.sample(glints, min(len(glints) // 60, 8)):
        sparkle(picture, x, y, room.rng.choice((2, 3, 4)))
    for column, row, width in room.floor.landings:
        swags = width * TILE // _SWAG
        left = column * TILE + (width * TILE - swags * _SWAG) // 2
        for x in range(left, left + swags * _SWAG, _SWAG):
            room.facing.put(_garland(x), x - 4, row * TILE + 5)


def neglect(room: Room, picture: Canvas) -> None:
    solid = room.solid
    bare = room.painted & ~room.things.painted & ~room.vivid.painted
    places = np.argwhere(bare[60:-90, 30:-60])
    for _ in range(len(places) // 60_000):
        y, x = places[room.rng.randrange(len(places))]
        _claw_marks(room, picture, bare, (x + 30, y + 60))
    ceilings = solid & ~shift(solid, 0, -1, fill=True)
    for x, y in _spots(room, ceilings & (room.y < CEILING), 260):
        picture.put(_briar(room.rng), x - 80, y)
    for x, y in _spots(room, ceilings, 170):
        picture.put(_ooze(room.rng), x - 24, y)
    for x, y in _spots(room, solid & ~shift(solid, 0, 1, fill=True), 150):
        room.facing.put(_puddle(room.rng), x - 22, y - 2)
    if room.floor.roofed:
        picture.put(cobweb(46), TILE, CEILING)
        picture.put(cobweb(34).flipped(), room.width - TILE - 34, CEILING)


def cobweb(size: int) -> Canvas:
    """A web for a top-left corner."""
    web = Canvas(size, size)
    angle, reach = np.arctan2(web.y, web.x), np.hypot(web.x, web.y)
    sag = reach * (1 + 0.1 * abs(np.sin(angle * 8)))
    web[(sag % 9 < 1) & (sag < size * 0.85)] = STONE[1]
    for turn in np.linspace(0, np.pi / 2, 5)[1:-1]:
        web[web.line([(0, 0), (size * np.cos(turn), size * np.sin(turn))])] = GRIME[4]
    return web


def tatter(canvas: Canvas, cloth: Mask, hem: int) -> None:
    """Eat into a cloth's hem, leaving its shadow."""
    holes = cloth & (canvas.y > hem - 5 + wave(canvas.x[:1], hem, (23, 4), (9, 4)))
    canvas.remap(holes, DARKER[DARKER[DARKER]])


def _spots(room: Room, edge: Mask, spacing: int) -> list[tuple[int, int]]:
    """Scattered (x, y) places along an edge, about one for each `spacing` pixels of it."""
    places = np.argwhere(edge)[spacing // 2 :: spacing].tolist()
    nudged = ((x + room.rng.randint(-spacing // 3, spacing // 3), y) for y, x in places)
    return [(x, y) for x, y in nudged if x > 20 and edge[y, x - 14 : x + 14].all()]


def _garland(seed: int) -> Canvas:
    canvas = Canvas(_SWAG + 9, 26)
    curve = [(4 + x, 5 + 12 * math.sin(math.pi * x / _SWAG), 3.5) for x in range(0, _SWAG + 1, 4)]
    foliage(canvas, curve, LEAF, seed)
    canvas.outline(LEAF[0])
    for number, (x, y, _) in enumerate(curve[1::3]):
        canvas.put(_ROSES[number % 2], x - 2, y - 2)
    return canvas


def _briar(rng: random.Random) -> Canvas:
    """Thorns that zigzag down from the ceiling."""
    canvas = Canvas(160, 100)
    for _ in range(rng.randint(2, 4)):
        x, y, heading = 80 + rng.uniform(-14, 14), -2.0, rng.uniform(0.5, 2.6)
        joints, briar = rng.randint(3, 8), canvas.nothing()
        for joint in range(joints):
            girth, kink = 0.6 + (joints - joint) * 0.28, rng.uniform(0.3, 0.8) * (-1) ** joint
            end = x + 12 * math.cos(heading + kink), y + 12 * math.sin(heading + kink)
            thorn = (
                end[0] + 7 * math.cos(heading + kink * 2.5),
                end[1] + 7 * math.sin(heading + kink * 2.5),
            )
            briar |= rod(canvas, (x, y), end, girth) | canvas.limb([(*end, girth), (*thorn, 0.3)])
            x, y = end
        canvas.form(briar, _BRIAR, puff=6, edge=INK[0])
        canvas.put(_BUD, x - 1, y - 1)
    return canvas


def _ooze(rng: random.Random) -> Canvas:
    stain = Canvas(48, 64)
    for dx in rng.sample(range(-14, 15, 5), 4):
        drip(stain, 24 + dx, 0, rng.uniform(0.3, 1) * (46 - 2 * abs(dx)), MUD[:3])
    stain.form(stain.ellipse(24, 0, 19, 5), MUD[:3], puff=10)
    return stain


def _puddle(rng: random.Random) -> Canvas:
    splat, half = Canvas(44, 20), rng.randint(8, 16)
    drip(splat, 22 + rng.randint(3 - half, half - 3), 4, rng.randint(3, 9), SILT, 1.2)
    spill = splat.ellipse(22, 3, half, 1.6) | splat.ellipse(22 + rng.randint(-5, 5), 4, 5, 3)
    splat.form(spill, SILT, puff=10)
    return splat.outline(MUD[0])


def _claw_marks(room: Room, picture: Canvas, wall: Mask, corner: tuple[int, int]) -> None:
    x, y = corner
    for left in (x, x + 7, x + 14):
        gouge = picture.limb([(left + 14, y, 0.3), (left + 9, y + 13, 1.3), (left, y + 28, 0.3)])
        picture[shift(gouge, 1, 1) & wall] = room.tones[3]
        picture[gouge & wall] = INK[0]
