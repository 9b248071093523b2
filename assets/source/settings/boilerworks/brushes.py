"""What everything in the works is made of. Ramps have five tones, from an outline to a glint."""

import math
import random

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, Points, grow, shift, shrink, wave
from assets.source.kit.palette import DARKER, Pixels, Ramp, lookup
from assets.source.settings.boilerworks.moods import Works
from assets.source.terrain.atlas import TILE

Box = tuple[float, float, float, float]
_ROUND_CUTS = (0.06, 0.17, 0.27, 0.42, 0.68, 0.93)
_POLISHED, _MATT = (2, 3, 4, 3, 2, 1, 2), (2, 3, 3, 3, 2, 1, 1)


def shade(canvas: Canvas, mask: Mask, ramp: Ramp, by: int = -1) -> None:
    """Step along one ramp, so that what is far away keeps to its few tones."""
    own = list(dict.fromkeys(ramp))
    last = len(own) - 1
    canvas.remap(mask, lookup({c: own[min(max(n + by, 0), last)] for n, c in enumerate(own)}))


def block(canvas: Canvas, shape: Box | Mask, ramp: Ramp) -> Mask:
    """Something flat and outlined."""
    mask = canvas.rect(*shape) if isinstance(shape, tuple) else shape
    canvas[grow(mask)] = ramp[0]
    return canvas.bevel(mask, ramp[2], ramp[3], ramp[1])


def drum(
    canvas: Canvas, shape: Box | Mask, ramp: Ramp, *, lying: bool = False, matt: bool = False
) -> Mask:
    """Anything turned on a lathe: each row is shaded from its own left end to its right."""
    mask = canvas.rect(*shape) if isinstance(shape, tuple) else shape
    axis = 0 if lying else 1
    across = (mask.cumsum(axis) - 0.5) / np.maximum(mask.sum(axis, keepdims=True), 1)
    canvas[grow(mask)] = ramp[0]
    canvas[mask] = np.array(ramp)[list(_MATT if matt else _POLISHED)][
        np.digitize(across, _ROUND_CUTS)
    ]
    return mask


def turned(canvas: Canvas, x: float, profile: Points) -> Mask:
    """The shape about column x that has these (row, radius) points."""
    rows, radii = zip(*profile, strict=True)
    reach = np.interp(canvas.y[:, :1], rows, radii, left=-1, right=-1)
    return np.asarray(abs(canvas.x - x) <= reach)


def tube(canvas: Canvas, course: Points, radius: int, ramp: Ramp) -> Mask:
    """A pipe along straight runs, with rounded bends."""
    pipe = canvas.line(course)
    for step in range(radius):
        pipe = grow(pipe) if step % 2 else _spread(pipe)
    canvas[grow(pipe)] = ramp[0]
    canvas[pipe] = ramp[1]
    under, lit = (radius + 1) // 2, (radius + 2) // 2
    canvas[pipe & shift(pipe, -under, -under, True)] = ramp[2]
    inner = pipe & shift(pipe, 1, 1, True) if radius > 1 else pipe
    canvas[inner & ~shift(pipe, lit + (radius > 1), lit + (radius > 1), True)] = ramp[3]
    if radius > 2:
        canvas[inner & shift(pipe, 2, 2, True) & ~shift(pipe, 3, 3, True)] = ramp[4]
    return pipe


def _spread(mask: Mask) -> Mask:
    wide = mask | shift(mask, 1, 0) | shift(mask, -1, 0)
    return wide | shift(wide, 0, 1) | shift(wide, 0, -1)


def rivets(canvas: Canvas, seam: Mask, ramp: Ramp, every: int = 5) -> None:
    """Along a level or upright line."""
    heads = seam & ((canvas.x + canvas.y) % every == 0)
    shade(canvas, shift(heads, 0, 1), ramp)
    shade(canvas, heads, ramp, 1)


def courses(
    canvas: Canvas, wall: Mask, ramp: Ramp, seed: int, rows: Pixels | None = None, size: int = 4
) -> None:
    """Bricks, in clusters, over a wall that is already shaded. `rows` bends the courses."""
    y = canvas.y if rows is None else rows
    tall, wide = max(canvas.height // size, 1), max(canvas.width // (2 * size), 1)
    course = y // size % tall
    along = canvas.x + y // size % 2 * size
    column = along // (2 * size) % wide
    rng = random.Random(seed)
    luck = np.array([[rng.random() for _ in range(wide)] for _ in range(tall)])
    patch = sum(np.roll(luck, (dy, dx), (0, 1)) for dy in (-1, 0, 1, 2) for dx in (-1, 0, 1)) / 12
    shown = wall & np.greater(patch, 0.55)[course, column]
    joint = (y % size == size - 1) | (along % (2 * size) == 2 * size - 1)
    shade(canvas, shown & joint, ramp)
    shade(canvas, shown & ~joint & (luck > 0.93)[course, column] & (column > 0), ramp, 1)


def brickwork(canvas: Canvas, shape: Box | Mask, mood: Works, seed: int = 1) -> Mask:
    wall = canvas.rect(*shape) if isinstance(shape, tuple) else shape
    canvas[wall] = mood.brick[3]
    courses(canvas, wall, mood.brick, seed)
    return wall


def ledge(canvas: Canvas, cells: int, rows: int, mood: Works) -> Canvas:
    """The pale edge that can be stood on: centred, and so many rows above the picture's foot."""
    left, top = (canvas.width - cells * TILE) // 2, canvas.height - rows * TILE
    for down, colour in enumerate((*mood.ledge[::-1], mood.slate[0])):
        canvas[canvas.rect(left, top + down, cells * TILE, 1)] = colour
    return canvas


def slates(canvas: Canvas, roof: Mask, mood: Works) -> None:
    block(canvas, roof, mood.slate)
    joint = (canvas.y % 4 == 0) | ((canvas.x + canvas.y // 4 * 3) % 7 == 0)
    worn = wave(canvas.x + canvas.y * 2, 3, (37, 1), (13, 0.6)) > -0.5
    canvas[shrink(roof) & joint & worn] = mood.slate[1]


def glaze(
    canvas: Canvas, opening: Mask, mood: Works, pane: tuple[int, int] = (6, 8), lit: bool = True
) -> None:
    """Small panes that catch the sky. In the soot a fire behind them lights the lower ones."""
    rows, columns = (np.flatnonzero(opening.any(axis)) for axis in (1, 0))
    x, y = canvas.x - (columns[0] + columns[-1]) // 2, canvas.y - rows[-1] - 1
    luck = (x // pane[0] * 7 + y // pane[1] * 13 + (x // pane[0]) ** 2 * 3 + columns[0]) % 11
    if mood.grimy and lit:
        height = -(y // pane[1] + 0.5) * pane[1] / len(rows) + luck / 36
        canvas[opening] = np.array(mood.glow[::-1])[np.digitize(height, (0.2, 0.5, 0.8, 1.05))]
        canvas[opening & (luck == 4)] = mood.glass[1]
    else:
        streak = (x + y) % 46
        canvas[opening] = mood.glass[2]
        canvas[opening & ((streak < 9) | (abs(streak - 14) < 2))] = mood.glass[3]
        canvas[opening & (luck == 4)] = mood.glass[0 if mood.grimy else 3]
    canvas[opening & ((x % pane[0] == 0) | (y % pane[1] == 0))] = mood.iron[1 + mood.clean]


def arched_window(
    canvas: Canvas, x: int, top: int, radius: int, foot: int, mood: Works, lit: bool = True
) -> Mask:
    opening, rim = canvas.arch(x, top, radius, foot), 2 + radius // 6
    head = block(canvas, canvas.arch(x, top - rim, radius + rim, top + radius + 2), mood.dressing)
    wedge = np.arctan2(top + radius - canvas.y, canvas.x - x) / math.pi * 7 + 1
    canvas[head & shrink(head) & (wedge.astype(int) % 2 == 1)] = mood.brick[3]
    canvas[grow(opening)] = mood.brick[0]
    glaze(canvas, opening, mood, (max(radius // 3 + 1, 4), max(radius // 2 + 1, 6)), lit)
    block(canvas, (x - radius - 2, foot, 2 * radius + 5, 2), mood.dressing)
    return opening


def girder(canvas: Canvas, box: tuple[int, int, int, int], ramp: Ramp, chord: int = 2) -> None:
    """Two chords and the lattice between them, lying or upright."""
    x, y, width, height = box
    lying = width > height
    along, across = (canvas.x - x, canvas.y - y) if lying else (canvas.y - y, canvas.x - x)
    deep, span = min(width, height), canvas.rect(*box)
    canvas[span & ((along + across + 1) % deep < chord)] = ramp[1]
    canvas[span & ((along - across) % deep < chord)] = ramp[2]
    for start in (0, deep - chord - 1):
        for step, colour in enumerate((ramp[3], *[ramp[2]] * (chord - 1), ramp[0])):
            canvas[span & (across == start + step)] = colour


def dial(canvas: Canvas, x: int, y: int, radius: int, mood: Works, reading: float) -> None:
    """A gauge. `reading` runs from 0 to 1, and over 0.8 is too much."""
    canvas.form(canvas.ellipse(x, y, radius + 2), mood.metal[1:], puff=6, edge=mood.metal[0])
    face = canvas.ellipse(x, y, radius)
    canvas[face] = mood.linen[2] if mood.clean else mood.dressing[4]
    canvas[face & ~shift(face, 1, 1)] = mood.linen[0]
    for mark in range(7 if radius > 4 else 0):
        canvas.dot(*_on_dial(x + 0.5, y + 0.5, radius - 1.5, mark / 6), mood.slate[2])
    canvas[canvas.line([(x, y), _on_dial(x, y, radius - 1, reading)])] = mood.brick[1]


def _on_dial(x: float, y: float, reach: float, reading: float) -> tuple[float, float]:
    angle = math.radians(150 + 240 * reading)
    return x + reach * math.cos(angle), y + reach * math.sin(angle)


def plume(canvas: Canvas, course: Points, ramp: Ramp, phase: float = 0, count: int = 9) -> None:
    """Puffs that travel along (x, y, radius) points, in (shadow, body, light)."""
    knots = np.linspace(0, 1, len(course))
    for number in reversed(range(count)):
        age = (number + phase) / count
        x, y, size = (float(np.interp(age, knots, part)) for part in zip(*course, strict=True))
        size *= min((1 - age) * 5, 1)
        x, y = x + math.sin(age * 23) * size * 0.3, y + math.cos(age * 17) * size * 0.35
        puff = canvas.ellipse(x, y, size * 1.1, size * 0.9)
        for dx, dy in ((-0.8, 0.3), (0.85, 0.2), (0.2, -0.55)):
            puff |= canvas.ellipse(x + dx * size, y + dy * size, size * 0.55)
        step = max(int(size / 3), 1)
        canvas[puff & ~canvas.holds(*ramp)] = ramp[0]
        canvas[puff & shift(puff, -step // 2, -step)] = ramp[1]
        canvas[puff & ~shift(puff, step, step + 1)] = ramp[2]


def smutted(canvas: Canvas, mood: Works, seed: int = 1) -> Canvas:
    """In the grime, soot has run down from the top of everything but the lights and ledges."""
    if mood.grimy:
        runs = wave(canvas.x[:1] // 2, seed, (11, 5), (4.3, 4), (29, 6)) + 5
        stained = canvas.painted & (canvas.painted.cumsum(0) < runs * min(canvas.height / 60, 2))
        spared = canvas.holds(*mood.glow, *mood.ledge) | ~shift(canvas.painted, 0, 3)
        canvas.remap(stained & ~spared, DARKER)
    return canvas
