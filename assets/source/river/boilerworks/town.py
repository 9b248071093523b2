"""What lies between the landmarks: terraces, gasholders, stacks, lamps and the far skyline."""

import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, shift
from assets.source.kit.motion import swing
from assets.source.kit.palette import BRASS, FIRE, PEARL, PINK, SOOT, STONE, WATER
from assets.source.kit.paths import path
from assets.source.river.stretch import Stretch
from assets.source.settings.boilerworks.brushes import Box, block, courses, drum, turned
from assets.source.settings.boilerworks.moods import Works

_HOUSE = 12  # pixels of a terrace
_DOORS = (WATER[1], BRASS[2], PINK[2], FIRE[0])


def wall(canvas: Canvas, shape: Box | Mask, mood: Works) -> Mask:
    bricks = block(canvas, shape, mood.brick)
    courses(canvas, bricks, mood.brick, 3, size=3)
    return bricks


def window(canvas: Canvas, x: int, top: int, radius: int, foot: int, mood: Works) -> None:
    """It shows the sky, or in the soot a fire."""
    dark, light = mood.glass[2:4] if mood.clean else mood.glow[2:5:2]
    canvas[canvas.arch(x, top - 1, radius + 1, foot + 1)] = mood.dressing[3]
    opening = canvas.arch(x, top, radius, foot)
    canvas[opening] = dark
    canvas[opening & ((canvas.y > top + radius + 1) == mood.grimy)] = light
    bars = (canvas.x == x) | (canvas.y == top + radius + 1)
    canvas[opening & bars] = mood.glass[0]


def terrace(mood: Works, houses: int, seed: int) -> Canvas:
    canvas, rng = Canvas(houses * _HOUSE + 5, 23), random.Random(seed)
    right = canvas.width - 2
    block(canvas, (2, 11, right - 2, 11), mood.brick)
    roof = block(canvas, canvas.polygon([(1, 11), (3, 5), (right - 2, 5), (right, 11)]), mood.slate)
    canvas[roof & (canvas.y == 8) & (canvas.x % 4 < 3)] = mood.slate[3]
    for left in range(3, right - 3, _HOUSE):
        block(canvas, (left + 6, 2, 3, 4), mood.brick)
        canvas.put(grid("x.x", x=mood.copper[3]), left + 6, 0)
        door = rng.choice(_DOORS)
        canvas[canvas.rect(left + 1, 17, 3, 5)] = door if mood.clean else mood.brick[0]
        for x, y in ((1, 13), (6, 13), (6, 17)):
            lit = mood.glow[4] if rng.random() < 0.3 else mood.brick[0]
            pane = "wh hg" if mood.clean else "xx xx"
            canvas.put(grid(pane, x=lit), left + x + (x > 1), y + (y > 13))
    return canvas


def stack(mood: Works, height: int) -> Canvas:
    canvas = Canvas(13, height + 2)
    shaft = drum(canvas, turned(canvas, 6, ((2, 2), (height, 4.4))), mood.brick, matt=True)
    canvas[shaft & (canvas.y % 14 == 9)] = mood.dressing[3]
    block(canvas, (3, 1, 7, 3), mood.copper)
    return canvas


def gasholder(mood: Works, radius: int) -> Canvas:
    canvas = Canvas(2 * radius + 7, radius * 2)
    x, foot = radius + 3, canvas.height - 1
    profile = ((4, radius / 3), (6, radius * 0.8), (9, radius), (foot - 1, radius))
    tank = drum(canvas, turned(canvas, x, profile), mood.copper)
    canvas[tank & (canvas.y % 9 == 0)] = mood.copper[1]
    for across in (-1, -0.45, 0.45, 1):
        post = round(x + across * (radius + 1))
        canvas[canvas.rect(post, 2, 2, foot - 1)] = mood.iron[1]
        canvas[canvas.rect(post, 2, 1, foot - 1)] = mood.iron[2]
        canvas[canvas.rect(post, 0, 2, 2)] = mood.metal[3]
    for y in (3, radius + 1):
        canvas[canvas.rect(2, y, 2 * radius + 3, 1)] = mood.iron[1]
    return canvas


def lamp(mood: Works) -> Canvas:
    rows = "..O.. .OOO. OcdcO OcdcO .OOO. ..I.. .III. ..I.. ..I.. ..I.. ..I.. ..I.. .OIO. .OOO."
    return grid(rows, O=mood.iron[0], I=mood.iron[1])


def sweep(mood: Works, phase: float) -> Canvas:
    """He waves his brush from the top of a stack."""
    canvas = Canvas(17, 19)
    figure = ".KKK. .KKK. .rrr. KKKKK .YYY. .YkY. .ccc. SSSSY SSSS. .S.S. .n.n."
    head = 11 + round(swing(phase) * 2 * mood.clean), 4
    canvas[canvas.line([(8, 15), head])] = mood.wood[3]
    canvas.centre(grid("k.k.k .kkk. kkckk .kkk. k.k.k"), *head)
    canvas.put(grid(figure), 3, 8)
    return canvas


def coal(reach: int) -> Canvas:
    canvas = Canvas(2 * reach + 3, reach + 1)
    heap = abs(canvas.x - reach - 1) * 0.8 + canvas.x % 3 / 2 + 2 < canvas.y
    canvas[heap] = SOOT[1]
    lumps = heap & ((canvas.x * 3 + canvas.y * 7) % 11 < 2)
    canvas[lumps] = SOOT[2]
    canvas[lumps & (canvas.x <= reach + 1)] = SOOT[4]
    return canvas.outline()


def skyline(stretch: Stretch, mills: str) -> None:
    """Far mills at x,width, each with its chimney. The downs hide their feet."""
    sky = stretch.sky
    shade, light, pane = (SOOT[1], SOOT[2], BRASS[1]) if stretch.grimy else (STONE[2], *PEARL[:2])
    for x, width in path(mills):
        eaves = 46 + x % 7
        mill = sky.rect(x, eaves - 4, width, 30) & (sky.y > eaves - (sky.x - x) % 8 / 2)
        flue, top = x + width - 5, eaves - 17 - width % 9
        mill |= sky.rect(flue, top, 4, 40) | sky.rect(flue - 1, top + 1, 6, 2)
        sky[mill] = light
        sky[mill & ~shift(mill, -1, 0)] = shade
        sky[sky.rect(x + 2, eaves + 3, width - 4, 2) & (sky.x % 4 == 0)] = pane
