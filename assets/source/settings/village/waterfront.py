"""What lines the open water: the far bank's houses, mooring poles and a sluice."""

import math
import random

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow, shift
from assets.source.kit.palette import BRASS, DARKER, INK, LEAF, MUD, PEARL, STONE, Ramp
from assets.source.kit.plants import foliage
from assets.source.settings.village import openings
from assets.source.settings.village.facades import stone_wall
from assets.source.settings.village.houses import TILE
from assets.source.settings.village.moods import hang_lantern, in_mood, stain
from assets.source.settings.village.roofs import ridge

_FLOOR = 36


def merchant_house(floors: int, bays: int, paint: Ramp, grimy: bool) -> Canvas:
    """A stepped gable rising from the water. It has no pale edge, as it cannot be stood on."""
    width, steps = bays * 22 + 12, bays + 1
    eaves = steps * 11 + 2
    canvas = Canvas(width + 4, eaves + floors * _FLOOR + 54)
    middle, cellar = canvas.width // 2, eaves + floors * _FLOOR
    stone_wall(canvas, canvas.rect(2, cellar, width, 54), bays + floors)
    openings.passage(canvas, middle, canvas.height, 13, 44)
    wall = canvas.rect(2, eaves, width, cellar - eaves)
    for step in range(1, steps + 1):
        inset = step * (width // 2 - 6) // steps
        wall |= canvas.rect(2 + inset, eaves - step * 11, width - 2 * inset, 11)
    canvas[grow(wall)] = INK[1]
    canvas[wall] = paint[1]
    brick = (canvas.y % 4 == 0) & ((canvas.x + canvas.y * 5) % 23 < 6)
    canvas[wall & (brick | ~shift(wall, -5, 0) | ~shift(wall, 0, 5))] = paint[0]
    canvas.bevel(wall & ~shift(wall, 0, 3), STONE[1], STONE[2], INK[1])
    openings.round_window(canvas, middle, eaves - 14, 4)
    windows = []
    for top in range(eaves + 8, cellar, _FLOOR):
        canvas.bevel(canvas.rect(1, top + 25, width + 2, 3), STONE[1], STONE[2], INK[1])
        windows += [(19 + bay * 22, top) for bay in range(bays)]
    rng = random.Random(width + floors)
    for x, top in windows:
        openings.glazing(canvas, x, top + 2)
        if not grimy and rng.random() < 0.5:
            foliage(canvas, [(x, top + 19, 5)], LEAF[:3], x)
    canvas = in_mood(canvas, grimy)
    if grimy:
        stain(canvas, canvas.painted, width)
        for x, top in windows:
            openings.ruin_window(canvas, x, top + 2, rng)
    return canvas


def mooring_poles(paint: Ramp, grimy: bool) -> Canvas:
    canvas = Canvas(26, 70)
    for x, top, lean in ((6, 5, 1), (19, 20, -2)):
        pole = canvas.limb([(x, top, 2), (x + lean, 70, 2)])
        canvas[pole] = np.where((canvas.y + canvas.x) // 6 % 2, paint[1], PEARL[0])
        canvas.remap(pole & ~shift(pole, -2, 0), DARKER)
        canvas.form(canvas.ellipse(x, top, 3), BRASS, puff=10)
    return in_mood(canvas.outline(INK[1]), grimy)


def sluice(grimy: bool) -> Canvas:
    """A raised gate, two tiles square, that a ferry slips under and its rider must hop over."""
    canvas = Canvas(48, 9 * TILE)
    top = canvas.height - 4 * TILE
    frame = canvas.rect(3, 6, 4, canvas.height) | canvas.rect(41, 6, 4, canvas.height)
    canvas.bevel(frame | canvas.rect(1, 12, 46, 4), MUD[1], MUD[2], MUD[0])
    canvas[np.isin(canvas.x, (14, 33)) & (canvas.y > 15) & (canvas.y < top)] = np.where(
        canvas.y % 3, STONE[2], STONE[0]
    )
    canvas.form(canvas.ellipse(24, 10, 8) & ~canvas.ellipse(24, 10, 5), BRASS, puff=10)
    canvas[canvas.ellipse(24, 10, 5) & ((canvas.x == 24) | (canvas.y == 10))] = BRASS[1]
    canvas = in_mood(canvas, grimy)
    # The gate keeps its colours under grime, like the planks, because it is part of the game.
    canvas[grow(canvas.rect(8, top, 32, 2 * TILE))] = INK[0]
    for y in range(top + 6, top + 28, 7):
        canvas.bevel(canvas.rect(8, y, 32, min(7, top + 32 - y)), MUD[3], MUD[4], MUD[1])
    for x in (12, 32):
        canvas.bevel(canvas.rect(x, top + 6, 4, 26), STONE[1], PEARL[0], INK[1])
    hang_lantern(canvas, 24, 19, lit=grimy)
    ridge(canvas, 8, top, 2, grimy)
    return canvas


def reflection(plaster: Ramp, grimy: bool, phase: float) -> Canvas:
    """A house's colour, broken on the water under it."""
    canvas = Canvas(96, 20)
    rng = random.Random(plaster[0])
    for y in range(0, canvas.height, 3):
        for x in range(16 + y // 2, 84 - y // 2, 20):
            sway = math.sin(phase * math.tau + y * 0.7) * 2
            length = rng.randint(9, 17) - y // 2
            left = round(x + rng.randint(-5, 5) + sway - length / 2)
            canvas[canvas.rect(left, y, length, 1)] = MUD[3] if grimy else plaster[1]
    return canvas
