"""The great buildings, which the wash sets going. `phase` loops at 1."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import drip
from assets.source.kit.masks import grow, shift
from assets.source.kit.motion import swing, toward
from assets.source.kit.palette import DEEP, INK, SOOT, WHITE
from assets.source.kit.paths import Place, path
from assets.source.settings.boilerworks import life
from assets.source.settings.boilerworks.brushes import (
    arched_window,
    block,
    brickwork,
    courses,
    dial,
    drum,
    plume,
    rivets,
    shade,
    smutted,
    tube,
    turned,
)
from assets.source.settings.boilerworks.moods import Works

_NOTE = grid("..ww. ..w.w ..w.. ..w.. www.. www..").outlined(INK[1])
_GLINT = grid("...w... ...w... ..www.. wwwwwww ..www.. ...w... ...w...")


def notes(canvas: Canvas, starts: str, phase: float, rise: int = 22) -> None:
    for number, (x, y) in enumerate(path(starts)):
        age = (phase + number * 0.37) % 1
        canvas.put(_NOTE, x + 3 * swing(age), y - rise * age)


def crest(canvas: Canvas, x: int, y: int, radius: int, mood: Works) -> None:
    """The works' badge: a drop of water on a plaque."""
    canvas.form(canvas.ellipse(x, y, radius), mood.metal[1:], puff=10, edge=mood.metal[0])
    canvas[canvas.ellipse(x, y, radius - 3)] = mood.glass[0]
    drop = Place(x, y, scale=radius)("0,-.62,.02 0,-.15,.2 0,.2,.36")
    canvas.form(canvas.limb(drop), mood.glass[2:], puff=20)


def great_kettle(mood: Works, phase: float) -> Canvas:
    """The works' water tower. Washed, it comes to the boil and whistles."""
    canvas, x = Canvas(272, 256), 136
    _kettle_tower(canvas, x, mood)
    handle = canvas.limb(path("92,76,3 92,34,4 136,8,4 180,34,4 180,76,3"))
    canvas.form(handle, mood.metal[1:], puff=14, edge=mood.metal[0])
    drum(canvas, canvas.limb(path("116,13,5 136,8,7 156,13,5")), mood.iron, lying=True)
    spout = canvas.limb(path("190,140,17 214,122,11 220,94,7 234,78,5"))
    canvas.form(spout, mood.copper[1:], puff=90, edge=mood.copper[0])
    canvas.form(canvas.limb(path("233,79,7 237,74,5")), mood.metal[1:], puff=14, edge=mood.metal[0])
    belly = (canvas.ellipse(x, 126, 72, 66) & (canvas.y < 160)) | canvas.rect(x - 62, 150, 125, 10)
    drum(canvas, belly, mood.copper)
    sag = canvas.y + (canvas.x - x) ** 2 // 700
    for y in (92, 146):
        shade(canvas, belly & (sag == y), mood.copper)
        heads = belly & (sag // 2 == y // 2 + 2) & (canvas.x % 7 < 2)
        shade(canvas, shift(heads, 1, 1) & ~heads, mood.copper)
        shade(canvas, heads, mood.copper, 1)
    crest(canvas, x, 119, 17, mood)
    hop = round(2 + 2 * swing(2 * phase + 0.1)) * mood.clean
    lid = [(y - hop, r) for y, r in path("38,2 40,5 44,5 47,2 50,10 55,24 63,33")]
    drum(canvas, (x - 35, 64, 71, 4), mood.metal)
    drum(canvas, turned(canvas, x, lid), mood.copper)
    if mood.clean:
        plume(canvas, path("239,70,2 246,52,7 250,32,12 244,14,13"), mood.cloud, phase, 6)
        notes(canvas, "206,60 220,40", phase)
        canvas.centre(_GLINT, 95, 100)
        return canvas
    for left, top in ((86, 116), (160, 100)):
        patch = block(canvas, (left, top, 20, 15), (*DEEP, DEEP[3]))
        rivets(canvas, patch & (abs(canvas.y - top - 7) == 5), DEEP, 4)
    for across, down, long in path("239,78,16 108,69,20 122,69,9 150,69,26 164,69,12"):
        drip(canvas, across, down, long, (INK[0], SOOT[0], SOOT[1]), 2)
    return smutted(canvas, mood)


def _kettle_tower(canvas: Canvas, x: int, mood: Works) -> None:
    tube(canvas, path("80,140 44,140 44,270"), 5, mood.copper)
    for y in (170, 226):
        drum(canvas, (36, y, 17, 4), mood.iron)
    tower = drum(canvas, turned(canvas, x, path("168,58 256,64")), mood.brick, matt=True)
    courses(canvas, tower, mood.brick, 3)
    for across, radius in ((-40, 8), (0, 13), (40, 8)):
        arched_window(canvas, x + across, 194, radius, 232, mood)
        canvas.put(life.window_box(mood), x + across - 18, 224)
    drum(canvas, (x - 66, 246, 133, 10), mood.dressing, matt=True)
    corbels = drum(canvas, turned(canvas, x, path("160,72 166,72 180,59")), mood.iron, matt=True)
    canvas[corbels & (canvas.y > 168) & (canvas.x % 8 < 3)] = mood.iron[0]
    shade(canvas, corbels & (canvas.y == 166), mood.iron)


def works_clock(mood: Works, phase: float) -> Canvas:
    """The chimney's crown. Washed, its hands pick up, its bell rings and its cock crows."""
    canvas, x = Canvas(176, 288), 88
    shaft = block(canvas, (x - 44, 130, 89, 160), mood.brick)
    brickwork(canvas, shaft & (canvas.x < x + 36), mood, 7)
    for y in range(132, 288, 8):
        long = 7 + y // 8 % 2 * 5
        block(canvas, (x - 44, y, long, 7), mood.dressing)
        block(canvas, (x + 45 - long, y, long, 7), mood.dressing)
    for across in (-14, 14):
        arched_window(canvas, x + across, 244, 7, 276, mood)
    for y, half in ((226, 49), (128, 50), (122, 55)):
        block(canvas, (x - half, y, 2 * half + 1, 5), mood.dressing)
    _clock_face(canvas, x, 180, mood)
    canvas[canvas.rect(x - 26, 88, 53, 33)] = mood.slate[0]
    bell = Place(x, 91, 24 * swing(phase) * mood.clean)
    shape = canvas.polygon(bell("-3,1 3,1 7,6 8,16 12,21 -12,21 -8,16 -7,6"))
    drum(canvas, shape | canvas.ellipse(*bell.point(0, 22), 2), mood.metal)
    for across in (-30, -20, 20, 30):
        drum(canvas, (x + across - 2, 88, 5, 33), mood.iron)
    for across in (-48, 48):
        drum(canvas, turned(canvas, x + across, path("96,0 106,2 110,5 114,3 121,5")), mood.copper)
    dome = turned(canvas, x, path("46,1 54,3 58,8 63,18 70,27 79,31 83,32 87,39"))
    drum(canvas, dome, mood.copper)
    block(canvas, canvas.rect(x, 28, 1, 20) | canvas.rect(x - 12, 40, 25, 1), mood.metal)
    _weathercock(canvas, Place(x, 31, -8 * (phase < 0.5) if mood.clean else 38), mood)
    if mood.clean:
        notes(canvas, "116,30 26,96 144,92", phase)
        canvas.put(life.bunting(mood, phase), x - 48, 228)
    return smutted(canvas, mood)


def _clock_face(canvas: Canvas, x: int, y: int, mood: Works) -> None:
    canvas.form(canvas.ellipse(x, y, 36), mood.metal[1:], puff=14, edge=mood.metal[0], cast=3)
    face = canvas.ellipse(x, y, 31)
    canvas[face] = WHITE if mood.clean else mood.dressing[3]
    canvas[face & ~shift(face, 2, 3)] = mood.linen[0] if mood.clean else mood.dressing[1]
    inner = canvas.ellipse(x, y, 19)
    canvas[inner] = mood.linen[1] if mood.clean else mood.dressing[4]
    for hour in range(12):
        girth = 1 if hour % 3 == 0 else 0.4
        canvas[canvas.limb(Place(x, y, hour * 30)(f"23,0,{girth} 28,0,{girth}"))] = INK[1]
    for turn, long in ((-145, 16), (-30, 25)) if mood.clean else ((98, 16), (86, 25)):
        canvas[canvas.limb([(x, y, 1.8), (*toward((x, y), turn, long), 0.5)])] = INK[0]
    if mood.grimy:
        canvas[canvas.line(Place(x, y)("18,-25 12,-14 16,-9 7,-3"))] = INK[0]


def _weathercock(canvas: Canvas, at: Place, mood: Works) -> None:
    cock = canvas.limb(at("-7,-11,3 0,-8,5 6,-12,3.5 7,-21,2.4")) | canvas.line(at("0,-4 0,2"))
    for feather in ("-12,-22,1.6 -18,-20,.5", "-14,-17,1.6 -20,-13,.5", "-13,-12,1.4 -17,-6,.5"):
        cock |= canvas.limb(at(f"-6,-11,2 {feather}"))
    cock |= canvas.polygon(at("9,-23 14,-21 9,-19"))
    canvas.form(cock, mood.metal[2:], puff=10, edge=mood.metal[0])
    comb = canvas.limb(at("4,-25,1 8,-26,1")) | canvas.limb(at("10,-18,.6 10,-16,1"))
    canvas[comb] = mood.brick[3]
    canvas.dot(*at.pixel(8, -22), INK[0])


def works_gates(mood: Works) -> Canvas:
    """Chained shut, until the wash throws them open."""
    canvas, x = Canvas(256, 176), 128
    across = abs(canvas.x - x)
    leaf = (across < 72) & (across > 52 * mood.clean)
    leaf &= canvas.y > 84 + across * (0.28 if mood.grimy else 0.2)
    bars = leaf & (across % (4 if mood.clean else 7) == 0)
    canvas[shift(bars, 1, 0)] = mood.iron[0]
    canvas[bars] = mood.iron[3]
    lace = ((across + canvas.y) % 12 < 2) | ((across - canvas.y) % 12 < 2)
    canvas[leaf & (canvas.y > 146) & lace] = mood.iron[2]
    frame = leaf & (grow(~leaf, 2) | (abs(canvas.y - 145) < 2) | (across < 3) | (canvas.y > 172))
    block(canvas, frame, mood.iron)
    away = np.hypot(across, (canvas.y - 124) * 1.05)
    bow = (abs(away - 90) < 10) & (across < 74) & (canvas.y < 100)
    canvas[bow & lace] = mood.metal[2]
    block(canvas, bow & (abs(away - 90) > 6.5), mood.iron)
    crest(canvas, x, 34, 22, mood)
    for side in (-1, 1):
        middle = x + side * 90
        pier = block(canvas, (middle - 17, 60, 35, 117), mood.brick)
        brickwork(canvas, pier & (canvas.x < middle + 12), mood, middle)
        for y, half, tall in ((52, 22, 7), (88, 18, 5), (124, 18, 5), (160, 21, 17)):
            block(canvas, (middle - half, y, 2 * half + 1, tall), mood.dressing)
        canvas.stand(life.planter(mood), middle, 51)
    if mood.clean:
        canvas.put(life.bunting(mood, 0), x - 48, 62)
    else:
        links = canvas.limb(path("112,122,1.5 128,132,1.5 144,122,1.5"))
        block(canvas, links & (canvas.x % 5 > 0), mood.dressing)
    return smutted(canvas, mood)


def great_gauge(mood: Works, phase: float) -> Canvas:
    """For the boiler room's wall. Its needle is hard over, until the wash eases it back."""
    canvas, x, y = Canvas(224, 144), 112, 58
    for side in (-1, 1):
        at = Place(x, y, side=side)
        block(canvas, (x + side * 94 - 10, 118, 21, 21), mood.iron)
        tube(canvas, at("0,20 94,20 94,70"), 5, mood.copper)
        tube(canvas, at("22,40 22,66 66,66 66,20"), 3, mood.copper)
        tube(canvas, at("70,16 70,-14"), 2, mood.copper)
        dial(canvas, x + side * 70, y - 18, 12, mood, 0.95 if mood.grimy else 0.4 + side / 10)
    canvas.form(canvas.ellipse(x, y, 52), mood.metal[1:], puff=24, edge=mood.metal[0])
    face = canvas.ellipse(x, y, 44)
    canvas[face] = mood.dressing[3] if mood.grimy else WHITE
    canvas[face & ~shift(face, 3, 4)] = mood.dressing[1] if mood.grimy else mood.linen[0]
    reading = (np.degrees(np.arctan2(canvas.y - y, canvas.x - x)) - 150) % 360 / 240
    scale = (abs(np.hypot(canvas.x - x, canvas.y - y) - 33) < 4) & (reading < 1)
    zones = np.array((mood.glass[1], mood.iron[2], mood.metal[3], mood.cloth[2 - mood.clean]))
    canvas[scale] = zones[np.digitize(reading, (0.25, 0.6, 0.8))]
    canvas[scale & (reading * 12 % 1 < 0.12)] = INK[1]
    crest(canvas, x, y + 26, 10, mood)
    needle = Place(x, y, (252 if mood.clean else 22) + 3 * swing(phase + 0.25))
    canvas[canvas.limb(needle("-9,0,3 0,0,2 38,0,.4"))] = INK[0]
    canvas.form(canvas.ellipse(x, y, 4), mood.metal[1:], puff=8, edge=INK[0])
    for side in (-1, 1) if mood.clean else ():
        canvas.put(life.hanging_basket(mood), x + side * 46 - 14, 96)
    return smutted(canvas, mood)
