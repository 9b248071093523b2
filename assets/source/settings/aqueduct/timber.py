"""The builders' gear, and the laundry that hangs between the piers."""

import math
from itertools import pairwise

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import drip, foam
from assets.source.kit.masks import Points, grow, shift, wave
from assets.source.kit.moods import Mood
from assets.source.kit.palette import GRIME, INK, PEARL, PINK, SILT, WATER
from assets.source.settings.aqueduct import blocks
from assets.source.settings.aqueduct.arches import Order


def _beam(canvas: Canvas, mood: Mood, ends: Points, radius: float = 1.8) -> None:
    beam = canvas.limb([(x, y, radius) for x, y in ends])
    canvas[grow(beam)] = INK[0]
    canvas.bevel(beam, mood.wood[1 + mood.grimy], mood.wood[2 + mood.grimy], mood.wood[1])


def _lash(canvas: Canvas, mood: Mood, x: int, y: int) -> None:
    canvas.put(grid("a.a.a .aba. a.a.a", a=mood.marble[2], b=mood.marble[3]), x - 2, y - 1)


def scaffold(mood: Mood) -> Canvas:
    """One braced storey of poles, which stacks on itself."""
    canvas = Canvas(64, 48)
    _beam(canvas, mood, [(6, 2), (57, 45)], 1)
    _beam(canvas, mood, [(57, 2), (40, 17) if mood.grimy else (6, 45)], 1)
    for x in (5, 58):
        _beam(canvas, mood, [(x, -6), (x, 54)])
        _lash(canvas, mood, x, 3)
    return canvas


def girder(mood: Mood) -> Canvas:
    """Four tiles of lattice beam, from which lifts hang."""
    canvas = Canvas(64, 20)
    for x in (0, 32):
        _beam(canvas, mood, [(x, 3), (x + 16, 16)], 1)
        _beam(canvas, mood, [(x + 16, 16), (x + 32, 3)], 1)
    for y in (3, 16):
        _beam(canvas, mood, [(-6, y), (70, y)])
    return canvas


def centring(mood: Mood, order: Order) -> Canvas:
    """The fan of struts that holds up an arch under repair. It fills the head of one bay."""
    canvas = Canvas(order.bay, order.spring + 30)
    middle, foot = order.bay // 2, order.spring - 4
    turns = [math.pi * step / 8 for step in range(9)]
    rim = [
        (middle + (order.radius - 4) * math.cos(turn), foot - (order.rise - 10) * math.sin(turn))
        for turn in turns
    ]
    for index, end in enumerate(rim[1:-1]):
        if not (mood.grimy and index == 4):
            _beam(canvas, mood, [(middle + (end[0] - middle) * 0.4, foot), end], 1.2)
    for ends in pairwise(rim):
        _beam(canvas, mood, ends, 2.2)
    for side in (-1, 1):
        wall = middle + side * (order.radius + 4)
        _beam(canvas, mood, [(wall, foot + 28), (wall - side * 30, foot)])
    _beam(canvas, mood, [rim[0], rim[-1]])
    for x, y in rim[1:-1]:
        _lash(canvas, mood, round(x), round(y))
    return canvas


def crane(mood: Mood) -> Canvas:
    """A treadwheel crane, whose jib holds a cauldron out to the right."""
    canvas = Canvas(176, 156)
    rope = canvas.line([(10, 150), (52, 8), (158, 18), (158, 58)])
    canvas[rope | canvas.line([(52, 8), (112, 54)])] = mood.marble[2]
    for ends in (((14, 118), (78, 118)), ((46, 86), (46, 150))):
        _beam(canvas, mood, ends, 1)
    for ends in (((23, 95), (69, 141)), ((69, 95), (23, 141))):
        _beam(canvas, mood, ends, 1)
    rim = canvas.ellipse(46, 118, 34) & ~canvas.ellipse(46, 118, 28)
    canvas[grow(rim)] = INK[0]
    blocks.dress(canvas, rim, blocks.wedges(canvas, 46, 118, 10), mood.wood[1:])
    _beam(canvas, mood, [(52, 100), (158, 18)], 2.6)
    _beam(canvas, mood, [(52, 6), (52, 158)], 3.2)
    for foot in (20, 92):
        _beam(canvas, mood, [(52, 92), (foot, 158)], 2.2)
    for x, y in ((52, 9), (157, 19), (52, 118)):
        canvas.form(canvas.ellipse(x, y, 5), mood.metal, edge=INK[0])
        canvas.dot(x, y, INK[0])
    _lash(canvas, mood, 112, 54)
    _sling_cauldron(canvas, mood, 158, 72)
    if mood.grimy:
        for x, y, length in ((96, 68, 18), (101, 64, 9), (134, 39, 14), (160, 84, 12)):
            drip(canvas, x, y, length, SILT)
    return canvas


def _sling_cauldron(canvas: Canvas, mood: Mood, x: int, y: int) -> None:
    """Heaped full, so that it offers no level top to land on."""
    canvas[canvas.line([(x - 12, y), (x, y - 15), (x + 12, y)])] = mood.marble[2]
    heap = [(x - 7, y - 1, 4), (x + 7, y - 1, 3.5), (x, y - 3, 5)]
    foam(canvas, heap, SILT if mood.grimy else PEARL)
    canvas.form(canvas.ellipse(x, y + 4, 13, 11) & (canvas.y > y), mood.metal, edge=INK[0])
    canvas.bevel(canvas.rect(x - 14, y, 29, 3), mood.metal[1], mood.metal[2], mood.metal[0])


def barrels(mood: Mood) -> Canvas:
    """Casks of soap, stacked on their sides."""
    canvas = Canvas(46, 42)
    for x, y in ((11, 31), (33, 31), (22, 13)):
        cask = canvas.ellipse(x, y, 10)
        canvas[grow(cask)] = INK[0]
        canvas.bevel(cask, mood.stone[2], mood.stone[3], mood.stone[1], 2)
        head = canvas.ellipse(x, y, 7)
        canvas[head] = mood.stone[1]
        canvas[head & (((canvas.x - x) % 4 == 2) | ~shift(head, 1, 1))] = mood.stone[0]
        canvas.put(grid("ab ba", a=mood.metal[2], b=mood.metal[1]), x - 1, y + 2)
    if mood.grimy:
        drip(canvas, 22, 17, 12, SILT)
    else:
        foam(canvas, [(19, 4, 2.5), (24, 3, 3), (28, 6, 2)])
    return canvas


def washing(mood: Mood) -> Canvas:
    """A line that spans a great arch, with linen or with rags."""
    canvas = Canvas(156, 52)
    sag = (16 - (canvas.x - 78) ** 2 / 400).astype(int)
    canvas[canvas.y == sag] = mood.marble[2]
    linen = [(16, 18, 20, PINK[:3]), (42, 26, 28, (*mood.marble[2:4], PEARL[1]))]
    linen += [(76, 9, 14, WATER[:3]), (90, 9, 16, WATER[:3]), (108, 24, 22, PINK[:3])]
    for left, width, drop, colours in linen:
        ramp = GRIME[2:5] if mood.grimy else colours
        hem = sag + drop + wave(canvas.x, left, (7, 4), (17, 5)) * (1 if mood.grimy else 0.2)
        sheet = (canvas.x >= left) & (canvas.x < left + width)
        sheet &= (canvas.y >= sag) & (canvas.y < hem)
        canvas.bevel(sheet, ramp[1], ramp[2], ramp[0])
        canvas[sheet & ((canvas.x - left) % 8 == 5) & (canvas.y > sag + drop / 3)] = ramp[0]
        canvas[sheet & (canvas.y == sag + drop - 5)] = ramp[2]
        pegs = (canvas.x == left + 1) | (canvas.x == left + width - 2)
        canvas[pegs & (abs(canvas.y - sag) < 2)] = mood.metal[3]
    return canvas
