"""The sky, the mountains and the Dragon's castle."""

import math

from assets.source.kit import land, town
from assets.source.kit.canvas import Canvas
from assets.source.kit.land import WIDTH
from assets.source.kit.masks import shift, wave
from assets.source.kit.moods import Mood, toning
from assets.source.kit.palette import (
    BRASS,
    DUSK,
    FIRE,
    GRIME,
    INK,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
)
from assets.source.kit.paths import Place, path
from assets.source.kit.skies import banded_sky, cloud

CASTLE = (470, 74)  # its gate, on the picture of the mountains
# x, base, width, height
_CLOUDS = "70,62,90,24 300,44,60,14 420,84,150,40 640,50,76,18 810,92,124,34 930,30,50,10"


def sky(mood: Mood) -> Canvas:
    if mood.clean:
        canvas = banded_sky(640, 360, (*WATER[2:], BRASS[3], DUSK[1]), (70, 122, 156), 4)
        land.sun(canvas, 168, 104, 16)
        return canvas
    bands = (STONE[0], STONE[1], GRIME[4], GRIME[5], MUD[4], DUSK[1])
    canvas = banded_sky(640, 360, bands, (26, 60, 92, 122, 150), 4)
    land.smog(canvas, 168, 104, (MUD[4], DUSK[0]), (30, 23))
    canvas[canvas.ellipse(168, 104, 16)] = DUSK[1]
    for x, y, length in ((190, 110, 40), (146, 98, 30), (176, 118, 22)):
        canvas[canvas.ellipse(x, y, length, 1.4)] = GRIME[5]
    return canvas


def clouds(mood: Mood) -> Canvas:
    canvas = Canvas(WIDTH, 100)
    for x, base, width, height in path(_CLOUDS):
        if mood.clean:
            puff = cloud(int(width), int(height), PEARL, int(x))
            canvas.stand(puff, x, base, wrap=True)
        else:
            storm = cloud(int(width * 1.7), int(height + 10), (STONE[2], INK[1], STONE[0]), int(x))
            canvas.stand(storm, x, base * 0.6 + 8, wrap=True)
    return canvas


def mountains(mood: Mood) -> Canvas:
    wide = Canvas(WIDTH + 400, 170)
    far, snow = (PEARL[:2], PEARL[1:]) if mood.clean else (STONE[2:4], STONE[3:])
    near = (STONE[2], PEARL[0]) if mood.clean else STONE[1:3]
    peaks = "290,66,.6 400,58,.7 590,44,.7 700,70,.55 860,52,.65 1010,60,.6 1130,84,.5"
    land.mountains(wide, peaks, far[0], far[1], snow)
    land.mountains(wide, "230,96,.45 350,100,.4 640,94,.4 790,98,.45 1060,98,.4", near[0], near[1])
    canvas = Canvas(WIDTH, 170)
    canvas.put(wide, wrap=True)
    _castle(canvas, mood)
    return canvas


def _castle(canvas: Canvas, mood: Mood) -> None:
    x, y = CASTLE
    dark, mid, light = (STONE[2], PEARL[0], PEARL[1]) if mood.clean else (INK[1], *STONE[:2])
    crag = canvas.polygon(
        Place(x, y)("-50,0 50,0 54,14 63,20 66,40 84,52 120,96 -124,96 -80,50 -66,42 -60,18 -53,12")
    )
    canvas[crag] = dark
    spread = (canvas.x - x) / (1 + (canvas.y - y).clip(0) / 70)
    ribs = wave(spread + wave(canvas.y, 2, (23, 2), (9, 1)), 1, (21, 1), (9, 0.5))
    canvas[crag & (ribs > spread / 50)] = mid
    canvas[crag & ~shift(crag, 2, 1)] = light
    stair = canvas.line(Place(x, y)("0,0 -16,7 22,19 -26,34 30,52 -10,70"), smooth=True)
    canvas[shift(stair, 0, 1)] = dark
    canvas[stair] = PEARL[1] if mood.clean else STONE[1]
    keep = Canvas(canvas.width, canvas.height)
    town.castle(keep, x, y, 0.68)
    if not mood.clean:
        windows = keep.holds(*INK)
        keep = keep.recoloured(toning((INK[0], INK[0], INK[1], INK[1], STONE[0])))
        keep[windows] = FIRE[1]
    canvas.put(keep)


def dragon(mood: Mood, phase: float) -> Canvas:
    """The Dragon, tiny with distance, hanging on the wind."""
    canvas = Canvas(48, 40)
    beat = math.sin(math.tau * phase)
    at = Place(24, 22 + 1.5 * beat, side=-1)
    dark, light = (PINK[1], PINK[2]) if mood.clean else (INK[1], PINK[0])
    for reach, colour in ((5, dark), (0, light)):
        tip = -13 * beat - 2
        wing = (
            f"3,-1 {5 + reach},{tip * 0.7} {reach - 8},{tip} {reach - 6},{tip * 0.55} -9,{tip / 3}"
        )
        canvas[canvas.polygon(at(f"{wing} -4,0"))] = colour
    canvas[canvas.limb(at("-21,0,.3 -15,4,.6 -8,2,1.2 0,1,2.4 7,-1,1.2 11,-5,1.3 16,-4,.6"))] = dark
    canvas[canvas.line(at("11,-6 8,-9")) | canvas.line(at("-2,3 -4,6"))] = dark
    canvas.dot(*at.pixel(12, -5), BRASS[2])
    return canvas
