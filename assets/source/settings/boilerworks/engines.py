"""The great machines, which stand still until they are washed. `phase` loops at 1."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow
from assets.source.kit.motion import Point, toward
from assets.source.kit.palette import INK, PEARL, SOOT, Ramp
from assets.source.kit.paths import Place, path
from assets.source.settings.boilerworks import life
from assets.source.settings.boilerworks.brushes import (
    arched_window,
    block,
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
from assets.source.settings.boilerworks.goods import coal
from assets.source.settings.boilerworks.landmarks import crest, notes
from assets.source.settings.boilerworks.moods import Works


def _steel(mood: Works) -> Ramp:
    return (INK[1], mood.slate[2], *PEARL) if mood.clean else (INK[0], *SOOT[2:])


def _wheel(canvas: Canvas, hub: Place, spokes: int, paint: Ramp, tyre: Ramp) -> None:
    """`hub` gives its radius as its scale."""
    x, y, radius = hub.x, hub.y, hub.scale
    web = canvas.ellipse(x, y, radius - 2) & ~canvas.ellipse(x, y, radius * 0.8)
    for number in range(spokes):
        tip = toward((x, y), hub.turn + number * 360 / spokes, radius * 0.85)
        web |= canvas.limb([(x, y, radius / 15), (*tip, radius / 30)])
    block(canvas, web | canvas.ellipse(x, y, radius / 5), paint)
    block(canvas, canvas.ellipse(x, y, radius) & ~canvas.ellipse(x, y, radius * 0.93 - 1), tyre)


def _rod(canvas: Canvas, start: Point, end: Point, girth: float, mood: Works) -> None:
    block(canvas, canvas.limb([(*start, girth), (*end, girth)]), _steel(mood))
    for x, y in (start, end):
        block(canvas, canvas.ellipse(round(x), round(y), girth + 2), mood.metal)


def beam_engine(mood: Works, phase: float) -> Canvas:
    canvas = Canvas(320, 224)
    hub, pivot = (236, 134), (140, 34)
    crank = toward(hub, phase * 360 + 30, 24)
    beam = Place(*pivot, math.degrees(math.asin((crank[1] - hub[1]) / 110)))
    _wheel(canvas, Place(*hub, phase * 360 + 30, scale=76), 6, mood.brick, _steel(mood))
    block(canvas, canvas.polygon(path("228,130 244,130 262,204 210,204")), mood.iron)
    canvas[canvas.arch(236, 168, 9, 204)] = mood.iron[0]
    _engine_frame(canvas, mood)
    head = beam.point(-92, 0)
    _rod(canvas, head, (48, head[1] + 34), 1.5, mood)
    block(canvas, (47, head[1] + 38, 3, 80 - head[1]), _steel(mood))
    _cylinder(canvas, mood)
    web = canvas.polygon(beam("-98,-5 -40,-12 0,-15 40,-12 100,-5 100,5 40,12 0,15 -40,12 -98,5"))
    block(canvas, web, mood.iron)
    canvas[web & ~grow(~web, 3) & grow(~web, 4)] = mood.metal[3]
    for along, radius in path("-66,3 -46,4 -26,5 26,5 46,4 66,3"):
        hole = canvas.ellipse(*beam.pixel(along, 0), radius)
        canvas[hole] = mood.iron[0]
    crest(canvas, *pivot, 12, mood)
    _rod(canvas, hub, crank, 4, mood)
    _rod(canvas, beam.point(96, 0), crank, 2.5, mood)
    courses(canvas, block(canvas, (4, 206, 312, 19), mood.brick), mood.brick, 2)
    block(canvas, (1, 203, 318, 4), mood.slate)
    if mood.clean:
        plume(canvas, path("32,114,1 20,104,5 16,84,8 22,64,8"), mood.cloud, phase * 2 % 1, 5)
    return smutted(canvas, mood)


def _engine_frame(canvas: Canvas, mood: Works) -> None:
    tube(canvas, path("60,176 100,176 100,214"), 4, mood.copper)
    tube(canvas, path("100,176 100,150"), 1, mood.copper)
    dial(canvas, 100, 144, 8, mood, 0.45 * mood.clean)
    shaft = drum(canvas, turned(canvas, 140, path("62,10 184,14")), mood.iron)
    shade(canvas, shaft & (canvas.x % 4 == 0), mood.iron)
    drum(canvas, turned(canvas, 140, path("46,20 50,20 56,14 66,11 70,13")), mood.metal)
    drum(canvas, turned(canvas, 140, path("180,15 184,17 186,15 192,22 203,22")), mood.metal)


def _cylinder(canvas: Canvas, mood: Works) -> None:
    """Lagged with staves and closed at both ends, so that nothing about it seems to stamp."""
    staves = drum(canvas, (26, 122, 45, 82), (*mood.wood, mood.wood[3]), matt=True)
    shade(canvas, staves & (canvas.x % 5 == 0), mood.wood)
    for y in (138, 162, 186):
        drum(canvas, (25, y, 47, 3), mood.metal)
    drum(canvas, turned(canvas, 48, path("104,5 109,5 111,14 118,23 119,26 123,26")), mood.copper)


def locomotive(mood: Works, phase: float) -> Canvas:
    """A tank engine, in steam once it is washed."""
    canvas = Canvas(240, 160)
    coal(canvas, canvas.ellipse(22, 88, 15, 9), mood)
    drum(canvas, turned(canvas, 192, path("34,12 38,13 44,8 74,7 78,11")), mood.slate)
    drum(canvas, turned(canvas, 192, path("33,12 36,14 40,12")), mood.copper)
    drum(canvas, canvas.arch(140, 52, 12, 80), mood.metal)
    drum(canvas, turned(canvas, 100, path("56,4 58,2 68,3 76,7")), mood.metal)
    drum(canvas, canvas.ellipse(208, 97, 10, 20), mood.slate, lying=True)
    drum(canvas, (80, 75, 98, 45), mood.iron, lying=True)
    rivets(canvas, drum(canvas, (178, 73, 30, 49), mood.slate, lying=True) & (canvas.x % 22 == 5),
           mood.slate, 4)  # fmt: skip
    for x in (86, 116, 160, 175):
        drum(canvas, (x, 75, 3, 45), mood.metal, lying=True)
    tube(canvas, path("80,88 170,88 170,118"), 1, mood.copper)
    for box in ((6, 88, 30, 34), (34, 52, 48, 70)):
        side = block(canvas, box, mood.iron)
        panel = side & (canvas.y > 93) & ~grow(~side, 4)
        canvas[panel & grow(~panel)] = mood.metal[3]
    arched_window(canvas, 58, 63, 11, 86, mood)
    drum(canvas, canvas.ellipse(58, 53, 31, 8) & (canvas.y < 54), mood.slate, lying=True)
    crest(canvas, 58, 105, 8, mood)
    block(canvas, (14, 126, 200, 14), (*mood.slate[:2], *mood.slate[:3]))
    block(canvas, (4, 121, 222, 5), mood.brick)
    for x in (1, 227):
        drum(canvas, (x, 118, 4, 12), _steel(mood), lying=True)
    block(canvas, canvas.polygon(path("208,127 222,127 236,154 208,154")), mood.brick)
    canvas[canvas.rect(210, 130, 24, 22) & canvas.holds(mood.brick[2]) & (canvas.x % 4 < 2)] = INK[
        0
    ]
    for x, radius in ((52, 21), (100, 21), (148, 21), (190, 12)):
        _wheel(canvas, Place(x, 158 - radius, scale=radius), 10, mood.brick, _steel(mood))
    _rod(canvas, (58, 144), (154, 144), 1.5, mood)
    if mood.clean:
        plume(canvas, path("192,30,6 176,16,11 130,16,13 70,20,12"), mood.cloud, phase, 8)
        canvas.put(life.bunting(mood, phase), 88, 92)
    return smutted(canvas, mood)


def calliope(mood: Works, phase: float) -> Canvas:
    """A steam organ on a showman's wagon. Washed, it lights up and plays."""
    canvas, x = Canvas(256, 208), 128
    away = np.hypot((canvas.x - x) / 1.12, canvas.y - 136)
    shell = (away < 88 + 4 * abs(np.sin(np.arctan2(136 - canvas.y, canvas.x - x) * 9))) & (
        canvas.y < 140
    )
    block(canvas, shell, mood.metal)
    ray = (np.arctan2(136 - canvas.y, canvas.x - x) / np.pi * 18).astype(int)
    canvas[shell & (away < 80)] = np.array((mood.glass[0], mood.slate[0]))[ray % 2]
    for number in range(17):
        bulb = toward((0, 0), 186 + number * 10.5, 85)
        on = mood.clean and (number + int(phase * 6)) % 3 > 0
        canvas[canvas.ellipse(round(x + bulb[0] * 1.12), round(136 + bulb[1]), 2)] = (
            PEARL[2] if on else mood.metal[0]
        )
    for number in range(-6, 7):
        _organ_pipe(canvas, Place(x + number * 12, 34 + abs(number) * 11), number, mood, phase)
    _showmans_wagon(canvas, x, mood, phase)
    if mood.clean:
        notes(canvas, "40,56 70,34 180,32 212,60 16,96 234,98", phase, 28)
    return smutted(canvas, mood)


def _organ_pipe(canvas: Canvas, top: Place, number: int, mood: Works, phase: float) -> None:
    lean = (number * 7 % 5 - 2) * 3 * mood.grimy
    pipe = canvas.polygon([*top(f"{lean - 4},0 {lean + 4},0"), (top.x + 4, 140), (top.x - 4, 140)])
    drum(canvas, pipe, mood.copper if number % 2 else mood.metal)
    canvas[canvas.arch(top.x, 126 - (6 - abs(number)) * 3, 2, 132 - (6 - abs(number)) * 3)] = INK[0]
    drum(canvas, (top.x + lean - 5, top.y, 11, 3), mood.metal)
    age = (phase + number * 5 % 6 / 6) % 1
    if mood.clean and age < 0.5:
        puff = [(top.x, top.y - 5 - age * 40, 3 + age * 9)] * 2
        plume(canvas, puff, mood.cloud, 0.3, 1)


def _showmans_wagon(canvas: Canvas, x: int, mood: Works, phase: float) -> None:
    block(canvas, (22, 140, 213, 48), mood.brick)
    for left in (30, 170):
        panel = canvas.rect(left, 149, 57, 26)
        block(canvas, grow(panel, 2), mood.metal)
        canvas[panel] = mood.iron[1]
        curl = abs(abs(canvas.y - 162) - abs(8 * np.sin((canvas.x - left) / 6))) < 1
        canvas[panel & curl] = mood.metal[3]
    block(canvas, (96, 148, 65, 20), (*mood.wood, mood.wood[3]))
    keys = canvas.rect(99, 156, 59, 9)
    canvas[keys] = mood.linen[2] if mood.clean else mood.dressing[3]
    canvas[keys & (canvas.x % 4 == 2)] = mood.linen[0]
    canvas[keys & (canvas.x % 4 == 2) & (canvas.y < 161) & (canvas.x % 28 > 3)] = INK[0]
    canvas[keys & ((canvas.x + 1) // 4 % 6 == int(phase * 6) * 5 % 6) & mood.clean] = mood.metal[3]
    valance = (canvas.y >= 136) & (canvas.y < 146 - abs(canvas.x % 12 - 6) ** 2 // 9)
    block(canvas, valance & (abs(canvas.x - x) < 112), mood.iron)
    block(canvas, (14, 135, 229, 3), mood.metal)
    for across in (-72, 72):
        _wheel(canvas, Place(x + across, 188, scale=18), 12, mood.metal, mood.iron)
    crest(canvas, x, 180, 10, mood)
