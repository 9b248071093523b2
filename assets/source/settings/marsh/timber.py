"""Stilts, thatch and fishing gear. A pale edge can be stood on, and lies on whole cells."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Points, grow, shift, wave
from assets.source.kit.moods import Mood
from assets.source.kit.motion import swing
from assets.source.kit.palette import BRASS, DARKER, INK, OCHRE
from assets.source.kit.paths import Place, path
from assets.source.maps import TILE
from assets.source.settings.laundry.buildings import ledge, thatch
from assets.source.settings.marsh.flora import beard, befoul, glow
from assets.source.settings.marsh.moods import SCUM

_LANTERN = "...k... ..kkk.. .kdddk. kcdwdck kbcccbk kcdddck .kdddk. ..kkk.. ...2... ...2..."


def pole(canvas: Canvas, ends: Points, mood: Mood, girth: float = 1.5) -> None:
    wood = canvas.limb([(x, y, girth) for x, y in ends])
    canvas[grow(wood)] = mood.wood[0]
    canvas.bevel(wood, mood.wood[2], mood.wood[3], mood.wood[1])


def lash(canvas: Canvas, x: float, y: float, mood: Mood) -> None:
    canvas.centre(grid("aabbbba .aaaaa. abbbbaa .aaaaa.", a=mood.straw[0], b=mood.straw[2]), x, y)


def lantern(canvas: Canvas, x: float, y: float) -> None:
    """Its light stays warm in the fog. It has no orange rim, which would make it a shot."""
    glow(canvas, x, y + 4, 10, OCHRE[5])
    canvas.put(grid(_LANTERN), x - 3, y)


def stilts(mood: Mood, cells: int, rows: int = 2) -> Canvas:
    """One storey, which stacks on itself. A single pile has no braces."""
    canvas = Canvas(cells * TILE, rows * TILE)
    posts, foot = range(8, canvas.width, 2 * TILE), canvas.height
    for x in posts[:-1]:
        pole(canvas, [(x, 4), (x + 32, foot - 5)], mood, 0.9)
        pole(canvas, [(x + 32, 4), (x, foot - 5)], mood, 0.9)
    for x in posts:
        pole(canvas, [(x, -4), (x, foot + 4)], mood, 2.4)
        canvas[canvas.rect(x, 12 + x % 7, 1, 6)] = mood.wood[1]
        lash(canvas, x, 4, mood)
        if mood.grimy:
            beard(canvas, Place(x - 1, 6), 3, 12 + x % 11, SCUM[1:], x)
    return canvas


def jetty(mood: Mood) -> Canvas:
    canvas = Canvas(5 * TILE + 2, 2 * TILE)
    canvas.put(stilts(mood, 5), 1)
    ledge(canvas, 1, 0, 5 * TILE, mood)
    return canvas


def _gables(canvas: Canvas, left: int, right: int, ridge: int, mood: Mood) -> None:
    """Crossed poles at each end, which are the mark of a marsh roof."""
    for x, side in ((left, -1), (right, 1)):
        horn = [(x - side * 2, ridge + 6), (x + side * 4, ridge - 3), (x + side * 5, ridge - 11)]
        pole(canvas, horn, mood, 1.1)


def hut(mood: Mood, cells: int, bays: str, standable: bool = True) -> Canvas:
    """Its ridge is four rows above its floor. Bays are w window and d door; none leaves it open."""
    canvas = Canvas((cells + 2) * TILE, 5 * TILE)
    width, foot = canvas.width, canvas.height
    wall = canvas.rect(14, 40, width - 28, 40)
    if bays:
        weave = (canvas.x // 4 + canvas.y // 2) % 2
        canvas[wall] = np.array(mood.roof)[np.where(canvas.y % 2, 1, 1 + weave)]
    for number, bay in enumerate(bays):
        x = 14 + (width - 28) * (2 * number + 1) // (2 * len(bays))
        hole = canvas.arch(x, 54, 7, foot) if bay == "d" else canvas.ellipse(x, 62, 5)
        canvas[grow(hole, 2)] = mood.wood[0]
        if bay == "d":
            canvas[hole] = np.where(canvas.x % 3, mood.cloth[0], mood.cloth[1])
        else:
            canvas[hole] = np.where(canvas.y < 61, BRASS[1], BRASS[1 + mood.clean])
            canvas[hole & ((canvas.x == x) | (canvas.y == 62))] = mood.wood[1]
    for x in (14, width - 15):
        pole(canvas, [(x, 40), (x, foot)], mood)
    _gables(canvas, TILE, width - TILE - 1, TILE, mood)
    sag = 0 if standable else 6
    ridge = [(TILE, TILE + 1), (width / 2, TILE + 1 + sag), (width - TILE - 1, TILE + 1)]
    roof = canvas.polygon([*ridge, (width - 12, 34), (width - 2, 47), (1, 47), (11, 34)])
    roof &= canvas.y < 45 + canvas.x * 7 % 3
    thatch(canvas, roof, mood)
    if mood.grimy:
        befoul(canvas, cells, 18, roof)
        for x in range(6, width - 4, 19):
            beard(canvas, Place(x, 45), 2, 8 + x % 13, SCUM[1:], x)
    if standable:
        ledge(canvas, TILE, TILE, cells * TILE, mood)
    return canvas


def punt(mood: Mood) -> Canvas:
    """Curved and dark along its top, so that it is not taken for a raft."""
    canvas = Canvas(84, 22)
    sheer = 11 - ((canvas.x - 42) / 40) ** 4 * 9
    hull = (
        (canvas.y > sheer)
        & (canvas.y < 21 - ((canvas.x - 42) / 40) ** 6 * 16)
        & (abs(canvas.x - 42) < 41)
    )
    canvas[hull] = np.array(mood.wood)[np.where((canvas.y - sheer) % 4 < 1, 1, 2)]
    canvas[hull & (canvas.y < sheer + 3)] = mood.cloth[0]
    canvas.put(grid("aaa aka aaa", a=mood.linen[0]), 70, 12)
    canvas.outline(mood.wood[0])
    if mood.grimy:
        befoul(canvas, 3, 6)
    return canvas


def nets(mood: Mood) -> Canvas:
    canvas = Canvas(80, 56)
    sag = np.sin((canvas.x - 6) / 68 * math.pi)
    top, hem = 8 + sag * 7, 34 + sag * 14 + wave(canvas.x, 2, (19, 2))
    net = (canvas.y >= top) & (canvas.y < hem) & (abs(canvas.x - 40) < 34)
    net &= mood.clean | ~canvas.ellipse(48, 38, 10, 13)
    down = (canvas.y - top).astype(int)
    mesh = ((canvas.x + down) % 6 == 0) | ((canvas.x - down) % 6 == 0) | (down == 0)
    canvas[net & mesh] = mood.straw[1] if mood.clean else mood.linen[1]
    for x in range(13, 70, 11):
        canvas.form(canvas.ellipse(x, int(top[0, x]) + 1, 2), mood.cloth[1:], puff=6)
    for x in (5, 74):
        pole(canvas, [(x, 3), (x, 58)], mood)
        lash(canvas, x, 9, mood)
    return canvas


def eel_traps(mood: Mood) -> Canvas:
    canvas = Canvas(56, 34)
    for trap in (Place(34, 19, -68), Place(22, 27)):
        body = canvas.limb(trap("-12,0,5.5 -2,0,6 8,0,3.5 16,0,1.5"))
        canvas.form(body, mood.straw[:3], puff=20, edge=mood.wood[0])
        for along in range(-9, 14, 4):
            canvas.remap(body & canvas.line(trap(f"{along},-7 {along + 1},0 {along},7")), DARKER)
        canvas[canvas.limb(trap("-14,-2,1.4 -14,2,1.4"))] = INK[0]
    return canvas


def lantern_pole(mood: Mood, phase: float) -> Canvas:
    canvas = Canvas(52, 64)
    pole(canvas, path("26,66 25,34 28,12 35,5 41,7"), mood, 1.1)
    lash(canvas, 25, 40, mood)
    x = 41 + round(swing(phase))
    canvas[canvas.line([(41, 8), (x, 14)])] = mood.straw[1]
    lantern(canvas, x, 14)
    return canvas


def lanterns(mood: Mood) -> Canvas:
    """A string of them, six cells long. Its cord is dark, unlike a rope to hang from."""
    canvas = Canvas(96, 34)
    cord = (np.sin(canvas.x[0] / 95 * math.pi) * 13).astype(int)
    canvas[canvas.y == cord] = mood.wood[1]
    for x in (18, 48, 78):
        if mood.clean or x == 48:
            lantern(canvas, x, cord[x] + 1)
        else:
            beard(canvas, Place(x, cord[x]), 3, 18, SCUM[1:], x)
    return canvas


def rail(mood: Mood) -> Canvas:
    canvas = Canvas(64, 20)
    cord = (6 + abs(np.sin((canvas.x[0] - 16) / 32 * math.pi)) * 5).astype(int)
    canvas[canvas.y == cord] = mood.straw[1]
    canvas[canvas.y == cord + 1] = mood.wood[1]
    for x in (16, 48):
        pole(canvas, [(x, 3), (x, 22)], mood)
        lash(canvas, x, 7, mood)
    return canvas


def pennant(mood: Mood, phase: float) -> Canvas:
    """A cloth carp that swims on the breeze, or hangs limp in the fog."""
    canvas = Canvas(72, 64)
    mouth = Place(38, 8, 6 if mood.clean else 76)
    ripple = [swing(phase - along / 3) * along * mood.clean for along in range(3)]
    body = canvas.limb(mouth(f"2,0,2.5 9,{ripple[1]},4 22,{ripple[2]},1.4"))
    tail = canvas.polygon(
        mouth(f"21,{ripple[2]} 30,{ripple[2] - 5} 27,{ripple[2]} 30,{ripple[2] + 5}")
    )
    canvas.form(body | tail, mood.cloth[1:], puff=12, edge=mood.cloth[0])
    canvas[body & shift(body, 9, 1) & ((canvas.x + abs(canvas.y % 4 - 2)) % 4 == 0)] = mood.cloth[1]
    canvas.dot(*mouth.pixel(5, -1), INK[0])
    pole(canvas, [(36, 3), (36, 66)], mood, 0.9)
    return canvas
