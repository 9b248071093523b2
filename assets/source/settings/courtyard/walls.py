"""The details that every building of the courtyard shares."""

import random

import numpy as np
from numpy.typing import NDArray

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, shift, spline, wave
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DUSK,
    GRIME,
    INK,
    LIGHTER,
    MUD,
    PINK,
    STONE,
    lookup,
)
from assets.source.kit.plants import foliage, ivy
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.settings.courtyard.moods import Mood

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
    """Candlelit when clean. When grimy it is boarded up, and dark unless `lit`."""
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
    for y, tilt in ((top + radius + 3, 2), (bottom - 5, -1)):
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
    """A flared, shingled spire with a flagpole. Grime puts a hole in it."""
    tip = eaves - height
    slope = spline([(-radius - 9, eaves), (-radius * 0.45, eaves - height * 0.42), (0, tip)], False)
    roof = canvas.polygon([(x + dx, y) for dx, y in slope] + [(x - dx, y) for dx, y in slope[::-1]])
    shingles(canvas, mood, roof, (canvas.x - x) / np.maximum((canvas.y - tip) / height * radius, 1))
    canvas[canvas.rect(x, tip - 14, 1, 16)] = BRASS[1] if mood.clean else mood.stone[1]
    if not mood.clean:
        tear = ((-0.3, 0.1), (-0.2, 0.36), (0.05, 0.28), (0.2, 0.42), (0.45, 0.16), (0.1, 0.06))
        hole = canvas.polygon([(x + dx * radius, eaves - up * height) for dx, up in tear])
        canvas[hole] = INK[0]
        canvas[hole & ((canvas.x - x + (canvas.y - eaves) // -5) % 6 == 0)] = mood.stone[2]


def torchlight(canvas: Canvas, x: int, y: int, reach: int = 20) -> None:
    """A pool of light that ends course by course, so that it is no plain disc."""
    course = canvas.y // 3
    across = (canvas.x + course % 2 * 3) // 6 * 6 + 3 - course % 2 * 3 - x
    distance = np.hypot(across, course * 3 + 1 - y) / reach
    stone = canvas.holds(*GRIME, *STONE, INK[1])
    canvas.remap(stone & (distance < 1), LIGHTER)
    canvas.remap(stone & (distance < 0.68), _FIRELIGHT)
    canvas.remap(stone & (distance < 0.38), LIGHTER)


def creepers(canvas: Canvas, mood: Mood, x: int, y: int, length: int) -> None:
    """A clump of flowering ivy, or the thorns and damp stains that replace it."""
    rng = random.Random(x * 31 + y)
    if not mood.clean:
        for dx in (-9, 12):
            run = [(x + dx, y, 3), (x + dx, y + length * 0.4, 1.5), (x + dx, y + length + dx, 1)]
            canvas.remap(canvas.limb(run), DARKER)
    for dx in (-6, 1, 7):
        reach = int(length * rng.uniform(0.45, 1))
        ivy(canvas, x + dx, y, reach, mood.leaf[:3], x + dx, bloom=mood.clean)
    foliage(canvas, [(x - 6, y, 7), (x + 5, y + 1, 8)], mood.leaf[:3], x)
