"""Inside the chimney, the engine hall and the boiler room. Walls wrap both ways."""

import random
from dataclasses import replace

import numpy as np

from assets.source.kit import heavens
from assets.source.kit.canvas import Canvas
from assets.source.kit.land import WIDTH
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.palette import BRICK, CLEAR, OCHRE, Pixels
from assets.source.kit.paths import Place, path
from assets.source.kit.plants import foliage, ivy
from assets.source.kit.skies import banded_sky
from assets.source.kit.stonework import stone_arch
from assets.source.settings.boilerworks import distance, sights
from assets.source.settings.boilerworks.brushes import (
    arched_window,
    block,
    brickwork,
    courses,
    drum,
    girder,
    glaze,
    rivets,
    shade,
    tube,
    turned,
)
from assets.source.settings.boilerworks.light import Light
from assets.source.settings.boilerworks.moods import CLEAN, GRIMY, Works, materials

_BORE = 720  # pixels across the chimney
_BAY, _STOREY = 160, 240  # of the hall
_COLUMN = 96  # pixels to the first, on which two vaults meet
_FIRELIT = replace(GRIMY, **materials(brick="k0678"))  # where the red shows through the soot


def _bowed(canvas: Canvas) -> Pixels:
    """Rows that dip toward the far side of the chimney, as they do seen from below."""
    across = (canvas.x + 0.5) / (_BORE / 2) - 1
    return np.asarray(canvas.y - (34 * (1 - across**2)).astype(int))


def _bore(canvas: Canvas, wall: Mask, mood: Works) -> None:
    """The inside of a cylinder, which the light finds on the right."""
    rows = _bowed(canvas)
    toothed = (canvas.x + rows // 6 % 2 * 6) // 12 * 12 + wave(rows // 6, 2, (10, 12), (4, 9))
    canvas[wall] = np.array(mood.brick)[[1, 2, 3, 2, 1]][np.digitize(toothed, (70, 230, 590, 670))]
    if mood.grimy:
        canvas[wall & (abs(toothed - 420) < 130)] = mood.brick[4]
    courses(canvas, wall, mood.brick, 3, rows, 6)


def flue_wall(light: Light) -> Canvas:
    canvas, mood, red = Canvas(_BORE, 480), light.middle, CLEAN if light.clean else _FIRELIT
    _bore(canvas, ~canvas.painted, mood)
    hoop = _bowed(canvas) % 240
    band = (hoop >= 10) & (hoop < 36 + 6 * (canvas.x % 24 < 12))
    canvas[band] = red.brick[2 + light.clean]
    courses(canvas, band, red.brick[1:], 9, _bowed(canvas), 6)
    shade(canvas, band & (abs(canvas.x - 400) > 230), red.brick)
    shade(canvas, (hoop >= 10) & (hoop < 14), red.brick)
    for start, tone in ((0, 3), (1, 2), (8, 1), (9, 0)):
        canvas[(hoop >= start) & (hoop < 10)] = mood.iron[tone]
    canvas[(hoop // 2 == 2) & (canvas.x % 12 < 2)] = mood.iron[4]
    outside = heavens.sky(light, (40, 80, 112))
    outside.put(distance.town(light), 0, -16)
    for x, top, radius in ((190, 84, 22), (470, 110, 15), (330, 340, 26), (570, 316, 13)):
        foot = top + radius * 4
        stone_arch(canvas, x, top, radius, foot, 7, red.brick[1:4], stones=9)
        reveal = canvas.arch(x, top, radius, foot)
        canvas[reveal] = mood.brick[0]
        view = Canvas(canvas.width, canvas.height)
        view.put(outside, x // 3 - 110, foot - 136)
        canvas[reveal & shift(reveal, 4, 2)] = view.pixels
        canvas[reveal & ((canvas.x == x + 2) | ((canvas.y - foot) % 22 == 0))] = mood.iron[1]
        block(canvas, (x - radius - 8, foot, 2 * radius + 17, 4), mood.brick)
        _sunbeam(canvas, Place(x, top + radius), radius, reveal, mood)
        for dx in (-radius, -4, radius - 2) if light.clean else ():
            ivy(canvas, x + dx, foot + 2, 18 + dx % 5 * 5, mood.leaf, x + dx, bloom=True)
    for x, y in ((360, 130), (150, 400), (610, 196), (476, 440)):
        _port(canvas, x, y, red)
    return canvas


def _port(canvas: Canvas, x: int, y: int, mood: Works) -> None:
    """Where a lesser flue comes in. Washed, ferns grow out of it."""
    stone_arch(canvas, x, y, 11, y + 20, 5, mood.brick[1:4], stones=5)
    mouth = canvas.arch(x, y, 11, y + 20)
    canvas[mouth] = mood.slate[0]
    if mood.clean:
        foliage(canvas, [(x - 5, y + 18, 7), (x + 5, y + 17, 8)], mood.leaf, x)
        return
    for tone, radius in enumerate((15, 11, 7, 4)):
        canvas[mouth & canvas.ellipse(x, y + 20, radius)] = mood.glow[tone]
    canvas[mouth & ((canvas.x - x) % 4 == 2)] = mood.slate[0]


def _sunbeam(canvas: Canvas, window: Place, radius: int, spared: Mask, mood: Works) -> None:
    """It falls to the right, and frays into threads."""
    along, off = canvas.x - window.x, canvas.y - window.y - (canvas.x - window.x) * 0.6
    beam = (along > 0) & (off > -radius * 0.7) & (off < radius * 2.2) & ~spared
    reach = 96 + wave(off.astype(int) // 3, radius, (5, 22), (2.3, 12))
    shade(canvas, beam & (along < reach) & ((canvas.x + canvas.y) % 2 == 0), mood.brick, 1)


def flue_mouth(light: Light) -> Canvas:
    """The sky, over the far side of the chimney's rim."""
    canvas, mood = Canvas(_BORE, 250), light.middle
    canvas.put(banded_sky(_BORE, 250, light.sky, (50, 110, 160), light.seed))
    for x, foot, width in path("130,70,130 560,104,150 330,140,100"):
        heap = heavens.clouds(light, f"300,70,{width}").trimmed()
        canvas.stand(heap, x, foot)
    rows = _bowed(canvas) - 170
    _bore(canvas, rows >= 0, mood)
    _rim(canvas, rows, mood)
    canvas[rows >= 34] = CLEAR
    return canvas


def flue_crown(light: Light) -> Canvas:
    """The top of the bore and no sky, for a map that shows the chimney from outside too."""
    canvas = flue_wall(light)
    rows = _bowed(canvas)
    _bore(canvas, rows < 44, light.middle)
    _rim(canvas, rows, light.middle)
    canvas[rows < 0] = CLEAR
    return canvas


def _rim(canvas: Canvas, rows: Pixels, mood: Works) -> None:
    for start, end, tone in ((0, 9, 3), (0, 2, 4), (8, 10, 0)):
        canvas[(rows >= start) & (rows < end)] = mood.dressing[tone]
    canvas[(rows >= 2) & (rows < 9) & (canvas.x % 24 == 5)] = mood.dressing[1]
    canvas[(rows >= 10) & (rows < 30) & (canvas.x % 24 > 9 - (rows > 20) * 3)] = mood.brick[0]
    canvas[(rows >= 30) & (rows < 34)] = mood.dressing[1]


def flue_pipes(light: Light) -> Canvas:
    canvas, mood = Canvas(800, 560), light.near
    for x, jog, turn in ((44, 26, 150), (690, -34, 380)):
        course = [(x, -9), (x, turn), (x + jog, turn), (x + jog, turn + 110), (x, turn + 110)]
        tube(canvas, [*course, (x, 570)], 6, mood.copper)
        for y in (40, turn - 40, turn + 150):
            drum(canvas, (x - 9, y, 19, 5), mood.iron)
    for x in (112, 620):
        link = (canvas.y + x) % 10
        canvas[(abs(canvas.x - x) == 2) & (link < 6) | (canvas.x == x) & (link > 3)] = mood.iron[2]
        canvas[(abs(canvas.x - x) < 2) & (link % 6 == 0)] = mood.iron[2]
    return canvas


def _hall_bay(mood: Works, kind: int) -> Canvas:
    """A great window, a pair of small ones over a tank, or an arch with pipes in it."""
    canvas, x = Canvas(_BAY, _STOREY), _BAY // 2
    brickwork(canvas, ~canvas.painted, mood, kind)
    recess = canvas.arch(x, 32, 60, _STOREY)
    shade(canvas, recess & ~shift(recess, 5, 4), mood.brick)
    ring = stone_arch(canvas, x, 32, 60, _STOREY, 7, mood.brick[2:], stones=15)
    wedge = (np.arctan2(92 - canvas.y, canvas.x - x) / np.pi * 15).astype(int)
    canvas[ring & (canvas.y < 92) & (wedge % 2 == 0)] = mood.copper[2 if mood.clean else 0]
    if kind == 0:
        arched_window(canvas, x, 58, 33, 196, mood)
    elif kind == 1:
        for across in (-24, 24):
            arched_window(canvas, x + across, 84, 14, 150, mood, lit=across > 0)
        tube(canvas, [(x - 50, 250), (x - 50, 196), (x + 50, 196), (x + 50, 250)], 3, mood.copper)
        drum(canvas, canvas.limb([(x - 26, 196, 15), (x + 26, 196, 15)]), mood.copper, lying=True)
        for across in (-22, 19):
            drum(canvas, (x + across, 180, 4, 62), mood.iron, matt=True)
    else:
        arched_window(canvas, x, 52, 33, 100, mood, lit=False)
        for across, y in ((-30, 146), (-10, 122), (10, 122), (30, 146)):
            side = x + (56 if across > 0 else -56)
            tube(canvas, [(x + across, 250), (x + across, y), (side, y)], 4, mood.copper)
            drum(canvas, (x + across - 6, y + 56, 13, 4), mood.iron)
    canvas[canvas.y < 16] = mood.brick[1]
    girder(canvas, (0, 0, _BAY, 16), mood.iron)
    return canvas


def hall_wall(light: Light) -> Canvas:
    canvas = Canvas(4 * _BAY, 2 * _STOREY)
    for number, kind in enumerate((0, 2, 0, 1, 1, 0, 2, 0)):
        canvas.put(_hall_bay(light.middle, kind), number % 4 * _BAY, number // 4 * _STOREY)
    return canvas


def hall_roof(light: Light) -> Canvas:
    """Vaults of glass on iron ribs, with the sky beyond."""
    canvas = Canvas(4 * _BAY, 116)
    mood = replace(light.middle, iron=CLEAN.iron) if light.clean else light.middle
    canvas.put(heavens.sky(light, (24, 60, 92)))
    canvas.put(heavens.clouds(light, "110,60,120 400,84,150"))
    x, y = canvas.x % (2 * _BAY) - _BAY + 0.5, (104 - canvas.y) * 1.6
    ring, ray = np.hypot(x, y), np.floor(np.arctan2(y, x) / np.pi * 18)
    bars = (ray != np.roll(ray, 1, 1)) | (ray != np.roll(ray, 1, 0))
    if light.clean:
        canvas[(ring % 30 < 15) & (ray % 5 == 1)] = mood.glass[4]
    else:
        shade(canvas, (ring // 30 * 3 + ray * 2) % 5 < 2, mood.glass)
    canvas[(ring < 150) & (ring > 28) & (bars | (ring % 30 < 1.5))] = mood.iron[1]
    canvas[(ring > 150) & (((canvas.x + canvas.y) % 16 < 2) | ((canvas.x - canvas.y) % 16 < 2))] = (
        mood.iron[1]
    )
    for radius in (30, 150):
        canvas[abs(ring - radius) < 6] = mood.iron[0]
        canvas[abs(ring - radius - 1) < 4] = mood.iron[2]
        canvas[abs(ring - radius - 4) < 1] = mood.iron[4]
    block(canvas, (-2, 104, 650, 11), mood.iron)
    rivets(canvas, canvas.y == 108, mood.iron, 8)
    return Canvas.of(np.roll(canvas.pixels, _COLUMN, axis=1))


def hall_columns(light: Light) -> Canvas:
    """Cast iron, in lengths that are bolted end to end."""
    canvas, mood = Canvas(4 * _BAY, 400), light.near
    for x, joint in ((_COLUMN, 6), (_COLUMN + 2 * _BAY, 6)):
        shaft = drum(canvas, (x - 10, 0, 21, 400), mood.iron)
        shade(canvas, shaft & ((canvas.x - x) % 4 == 0), mood.iron)
        bell = Place(joint)("0,17 4,17 6,14 16,11 22,11 23,13 26,13")
        drum(canvas, turned(canvas, x, bell), mood.copper)
        drum(canvas, (x - 19, joint - 5, 39, 5), mood.iron)
        for dx, long in ((-15, 60), (13, 36)) if light.clean else ():
            ivy(canvas, x + dx, joint + 2, long, mood.leaf, long, bloom=True)
    return canvas


def hall_floor(light: Light) -> Canvas:
    street: distance.Street = (
        (90, sights.tanks, 3, 124),
        (330, _lancashire, 100),
        (560, sights.tanks, 2, 104),
        (790, _lancashire, 116),
    )
    return distance.near(street, light)


def _lancashire(mood: Works, height: int) -> Canvas:
    """A long boiler on brick piers."""
    canvas = Canvas(170, height)
    for x in (34, 116):
        brickwork(canvas, (x, 50, 22, height), mood)
    tube(canvas, path("60,16 60,4 160,4 160,200"), 2, mood.iron)
    drum(canvas, canvas.arch(60, 12, 9, 34), mood.copper)
    shell = drum(canvas, canvas.limb(path("30,50,21 132,50,21")), mood.copper, lying=True)
    for x in (32, 64, 96, 128):
        shade(canvas, shell & (canvas.x == x), mood.copper)
        rivets(canvas, shell & (canvas.x == x + 3), mood.copper)
    return canvas


def furnace_wall(light: Light) -> Canvas:
    """Three great blind arches, each with a fanlight, and nothing to catch the eye below."""
    canvas, mood = Canvas(3 * 216, 384), light.middle
    brickwork(canvas, ~canvas.painted, mood, 5)
    plaster = CLEAN.dressing[2:] if light.clean else (*OCHRE[:2], BRICK[1])
    trim = (CLEAN if light.clean else mood).dressing
    for x in range(108, canvas.width, 216):
        recess = canvas.arch(x, 52, 80, 360)
        canvas[recess] = plaster[1]
        courses(canvas, recess, plaster, x)
        canvas[recess & ~shift(recess, 8, 6)] = plaster[0]
        dado = recess & (canvas.y > 212)
        canvas[dado] = mood.slate[2 + light.clean]
        shade(canvas, dado & (((canvas.x - x) % 12 == 0) | (canvas.y % 12 == 8)), mood.slate)
        shade(canvas, dado & ~shift(recess, 8, 6), mood.slate)
        frieze = recess & (abs(canvas.y - 208) < 6)
        canvas[frieze] = mood.iron[1]
        canvas[frieze & (abs((canvas.x - x) % 12 - 6) + abs(canvas.y - 208) < 4)] = mood.iron[4]
        stone_arch(canvas, x, 52, 80, 360, 10, trim[1:4], stones=17)
        fan = canvas.arch(x, 76, 52, 134)
        canvas[grow(fan, 3)] = mood.iron[1]
        glaze(canvas, fan, mood, (13, 14))
        block(canvas, (x - 58, 136, 117, 4), trim)
        block(canvas, (x - 7, 36, 15, 19), trim)
    block(canvas, (-2, 360, canvas.width + 4, 7), trim)
    return canvas


def furnace_pipes(light: Light) -> Canvas:
    canvas, mood, rng = Canvas(WIDTH, 110), light.near, random.Random(light.seed)
    girder(canvas, (0, 0, WIDTH, 16), mood.iron)
    for x in range(40, WIDTH, 240):
        low, long = rng.randint(44, 70), rng.randint(50, 110)
        tube(canvas, [(x, 26), (x, low), (x + long, low), (x + long, 26)], 3, mood.copper)
        drum(canvas, (x + long // 2, low - 5, 4, 11), mood.iron, lying=True)
    drum(canvas, (0, 20, WIDTH, 13), mood.copper, lying=True)
    for x in range(14, WIDTH, 80):
        drum(canvas, (x, 17, 5, 19), mood.iron, lying=True)
    return canvas


def furnace_floor(light: Light) -> Canvas:
    """Bunkers and stills at the two ends, which leave the middle to the boss."""
    return distance.near(((30, sights.tanks, 2, 150), (620, sights.tanks, 2, 136)), light)
