"""The details that every building of the courtyard shares."""

import random

import numpy as np
from numpy.typing import NDArray

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, shift, spline, wave
from assets.source.kit.moods import Mood
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DUSK,
    GRIME,
    INK,
    LIGHTER,
    MUD,
    PINK,
    SILT,
    STONE,
    lookup,
)
from assets.source.kit.plants import foliage, ivy
from assets.source.kit.stonework import masonry, stone_arch

_FIRELIGHT = lookup(
    dict(zip(GRIME, (MUD[0], MUD[1], MUD[1], MUD[2], MUD[3], MUD[4], DUSK[1]), strict=True))
    | dict(zip(STONE, (STONE[0], PINK[0], STONE[3], DUSK[0], DUSK[1]), strict=True))
    | {STONE[1]: STONE[1]}
)
_BLOOM = grid(".4. 4d3 .2.")


def plain_wall(canvas: Canvas, mood: Mood, mask: Mask, seed: int, tone: int = 2) -> None:
    """Coursed stone, with low sun on its upper and left edges."""
    masonry(canvas, mask, mood.stone[tone - 1 : tone + 2], seed, (12, 6), 0.5)
    canvas[mask & ~shift(mask, 1, 0, fill=True)] = mood.stone[tone + 2]
    canvas[mask & ~shift(mask, 0, 1, fill=True)] = mood.stone[tone + 2]


def battlements(canvas: Canvas, mood: Mood, left: int, top: int, width: int) -> None:
    """Merlons over a corbelled ledge, 22 px high in all."""
    stone = mood.stone
    span = (canvas.x >= left) & (canvas.x < left + width)
    along, down = canvas.x - left, canvas.y - top
    wall = span & (down >= 0) & (down < 14) & ((down >= 8) | (along % 20 < 12))
    canvas[wall] = stone[2]
    canvas[wall & ~shift(wall, 0, 3)] = stone[3]
    canvas[wall & ~shift(wall, -1, 0)] = stone[1]
    canvas[wall & ~shift(wall, 1, 0) & (down < 8)] = mood.sunlit
    canvas[wall & (down == 0)] = mood.sunlit
    canvas[span & (down >= 13) & (down < 17)] = stone[3]
    canvas[span & (down == 16)] = stone[2]
    corbels = (down >= 17) & ((down < 19) | ((down < 22) & (along % 10 < 4)))
    canvas[span & corbels & canvas.painted] = stone[1]


def rising_damp(canvas: Canvas, wall: Mask, level: int, seed: int) -> None:
    """Darken a wall's foot along its courses, so that the actors stand out against it."""
    brick = (canvas.x + canvas.y // 6 % 2 * 6) // 12
    canvas.remap(
        wall & (canvas.y >= level + 6 * (wave(brick, seed, (5, 1), (2.3, 0.7)) > 0)), DARKER
    )


def window(
    canvas: Canvas, mood: Mood, x: int, top: int, radius: int = 4, lit: bool = False
) -> None:
    """Candlelit when clean. When grimy it is dark and boarded up, unless `lit`."""
    stone, bottom = mood.stone, top + radius * 3 + 7
    stone_arch(canvas, x, top, radius, bottom, 3, (stone[1], stone[3], stone[4]), 3, 5)
    pane = canvas.arch(x, top, radius, bottom, 3)
    if mood.clean or lit:
        canvas[pane] = BRASS[2]
        canvas[pane & (canvas.y > bottom - 6)] = BRASS[3] if mood.clean else BRASS[1]
        canvas[pane & ~shift(pane, 1, 2)] = BRASS[1]
    else:
        canvas[pane] = INK[0]
    canvas[pane & ((canvas.x == x) | (canvas.y == top + radius + 4))] = stone[1]
    canvas.bevel(
        canvas.rect(x - radius - 4, bottom, 2 * radius + 9, 3), stone[3], stone[4], stone[1]
    )
    if mood.clean:
        foliage(canvas, [(x - 4, bottom + 2, 3), (x + 4, bottom + 2, 3)], mood.leaf[:3], x)
        for dx in (-6, -1, 4):
            canvas.put(_BLOOM, x + dx, bottom - 1 + dx % 2)
        return
    for y, tilt in () if lit else ((top + radius + 3, 2), (bottom - 5, -1)):
        board = canvas.limb([(x - radius - 3, y - tilt, 1), (x + radius + 3, y + tilt, 1)])
        canvas.bevel(board, stone[2], stone[4], stone[0])


def shingles(canvas: Canvas, mood: Mood, roof: Mask, turn: NDArray[np.floating]) -> None:
    """Tile a roof. `turn` is how far each pixel faces from the sun, from about -1 to 1."""
    course = canvas.y // 5
    along = canvas.x + course * 3
    tile = along // 6
    weathering = tile % 2 * 0.12 + ((tile * 7 + course * course * 5) % 11 == 0) * 0.3
    canvas[roof] = np.array(mood.roof[::-1])[np.digitize(turn + weathering, (-0.36, 0.28))]
    canvas.remap(roof & ((canvas.y + (along % 6 == 0)) % 5 == 4), DARKER)
    canvas.remap(roof & ~shift(roof, 0, -2), DARKER)
    canvas[roof & ~shift(roof, 1, 0)] = mood.stone[6 if mood.clean else 4]


def cone_roof(canvas: Canvas, mood: Mood, x: int, eaves: int, radius: int, height: int) -> None:
    """A flared, shingled spire with a flagpole."""
    tip = eaves - height
    slope = spline([(-radius - 9, eaves), (-radius * 0.45, eaves - height * 0.42), (0, tip)], False)
    roof = canvas.polygon([(x + dx, y) for dx, y in slope] + [(x - dx, y) for dx, y in slope[::-1]])
    shingles(canvas, mood, roof, (canvas.x - x) / np.maximum((canvas.y - tip) / height * radius, 1))
    canvas[canvas.rect(x, tip - 14, 1, 16)] = BRASS[1] if mood.clean else mood.stone[1]


def hole_in_roof(canvas: Canvas, mood: Mood, x: int, y: int) -> None:
    """Bare rafters, in the grimy mood only."""
    if not mood.clean:
        tear = ((-9, 5), (-8, -2), (-4, -3), (-3, -8), (2, -5), (5, -9), (7, -1), (11, 3), (3, 7))
        hole = canvas.polygon([(x + dx, y + dy) for dx, dy in tear])
        canvas[hole] = INK[0]
        canvas[hole & (((canvas.x - (canvas.y - y) // 5) % 5 == 0) | (canvas.y == y + 1))] = (
            mood.stone[2]
        )


def torchlight(canvas: Canvas, x: int, y: int, reach: int = 21) -> None:
    """A pool of light whose rings fray course by course, so that it is no plain disc."""
    fray = np.array((0, 2.5, -1, 1.5, -2))[canvas.y // 2 % 5]
    distance = np.hypot(abs(canvas.x - x) + fray, canvas.y - y) / reach
    stone = canvas.holds(*GRIME, *STONE, INK[1])
    canvas.remap(stone & (distance < 1), LIGHTER)
    canvas.remap(stone & (distance < 0.56), _FIRELIGHT)
    canvas.remap(stone & (distance < 0.3), LIGHTER)


def mud_splat(canvas: Canvas, x: int, y: int, length: int) -> None:
    """Mud that has landed on a ledge and run over its edge."""
    runs = canvas.limb([(x - 1, y, 1.6), (x - 1, y + length * 0.6, 0.4), (x - 1, y + length, 1)])
    runs |= canvas.limb([(x + 3, y, 1.2), (x + 3, y + length * 0.4, 0.6)])
    canvas.bevel(canvas.ellipse(x, y, 6, 1.6) | runs, SILT[1], SILT[2], SILT[0])


def creepers(canvas: Canvas, mood: Mood, x: int, y: int, length: int) -> None:
    """Ivy that spills from (x, y): a ragged mat of leaves, thinning into strands."""
    rng = random.Random(x * 31 + y)
    spread = rng.randint(9, 16)
    tongues = [
        (x + dx, length * rng.uniform(0.3, 1) * (1 - abs(dx) / spread * 0.7))
        for dx in range(-spread, spread + 1, 4)
    ]
    for at, reach in tongues[1::2]:
        ivy(canvas, at, y, int(reach * 1.3), mood.leaf[:3], at, bloom=mood.clean)
    spots = [
        (at + rng.randint(-2, 2), y + down + rng.randint(-4, 0))
        for at, reach in tongues
        for down in range(int(reach * 0.7), -2, -3)
    ]
    for at, level in spots:
        canvas.remap(canvas.rect(at, level + 2, 4, 3), DARKER)
    for at, level in spots:
        sunny = (x - at) / spread - (level - y) / length * 2 + rng.uniform(-0.5, 0.9) > 0
        dark, mid, light = mood.leaf[sunny : sunny + 3]
        canvas.put(grid(".cb.. cbbba .bba. ..a..", a=dark, b=mid, c=light), at - 2, level)
    for at, level in spots[::9] if mood.clean else ():
        canvas.put(_BLOOM, at, level)
