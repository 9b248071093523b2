"""The walls of a house: jettied, timbered storeys on a stone ground floor."""

import itertools
import random

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.palette import DARKER, FIRE, GRIME, INK, LEAF, MUD, PINK, STONE, Ramp
from assets.source.kit.plants import ivy
from assets.source.kit.stonework import masonry
from assets.source.settings.village import openings
from assets.source.settings.village.houses import EAVES, STOREY, TILE, Covering, House
from assets.source.settings.village.moods import hang_lantern, in_mood, stain
from assets.source.settings.village.roofs import RIDGE_TOP, chimney, roof, turret

_HEADROOM = 72  # above the ridge, for chimneys and turrets
_JETTY = 3
_BRICK = (INK[1], PINK[0], FIRE[0])
_BAY_WIDTHS = {"W": 32, "H": 28, "D": 32, "S": 46, "A": 38, "l": 14}
_NARROW_BAY = 21
# Braces run between points given as fractions of their bay.
_BRACES = {
    "X": (((0, 0), (1, 1)), ((0, 1), (1, 0))),
    "V": (((0, 0), (0.5, 0.5), (1, 0)), ((0, 0.5), (0.5, 1), (1, 0.5))),
    "Z": (((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5), (0.5, 0)),),
    "W": (((0, 0.7), (1, 0.7)), ((0.05, 1), (0.5, 0.72), (0.95, 1))),
    "O": (((0, 0.7), (1, 0.7)), ((0.5, 0.7), (0.5, 1))),
    "H": (),
}


def stone_wall(canvas: Canvas, wall: Mask, seed: int) -> None:
    """Dark masonry, rounded off by a lit left edge and a shaded right one."""
    canvas[grow(wall)] = INK[1]
    masonry(canvas, wall, STONE[:3], seed, (12, 6), 0.75)
    canvas[wall & ~shift(wall, 1, 0)] = STONE[3]
    toothed = ~shift(wall, -7, 0) | ~shift(wall, -11, 0) & (canvas.y // 6 % 2 == 0)
    canvas.remap(wall & toothed, DARKER)


def dwelling(house: House, grimy: bool) -> Canvas:
    """The whole house, centred, and standing on the bottom of its picture."""
    canvas = Canvas(house.width + 2 * EAVES, house.rows * TILE + _HEADROOM)
    *storeys, ground_floor = house.floors.split()
    eaves = _HEADROOM + house.roof_height
    for x in house.along_roof("c"):
        canvas.stand(chimney(house.chimney_height), x, _HEADROOM + 2)
    for x in house.along_roof("T"):
        canvas.stand(turret(house), x, _HEADROOM + 2)
    top = eaves + len(storeys) * STOREY
    windows, lanterns = _ground_floor(canvas, house, ground_floor, top, grimy)
    for level, bays in reversed(list(enumerate(storeys))):
        windows += _storey(canvas, house, bays, level, eaves + level * STOREY)
    canvas = in_mood(canvas, grimy)
    (_neglect if grimy else _plant)(canvas, house, windows, eaves)
    for x, y in lanterns:
        canvas[canvas.rect(x, y - 4, 1, 4) | canvas.rect(x - 2, y - 5, 5, 1)] = INK[0]
        hang_lantern(canvas, x, y, lit=grimy)
    canvas.put(roof(house, grimy), 0, _HEADROOM - RIDGE_TOP)
    return canvas


def _bays(letters: str, left: int, width: int) -> list[tuple[str, int, int]]:
    """Share a wall among its bays, as (letter, left, right)."""
    ends = [0, *itertools.accumulate(_BAY_WIDTHS.get(letter, _NARROW_BAY) for letter in letters)]
    posts = [left + round(end * width / ends[-1]) for end in ends]
    return list(zip(letters, posts, posts[1:], strict=False))


def _ground_floor(
    canvas: Canvas, house: House, letters: str, top: int, grimy: bool
) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
    """Returns where its windows and its lanterns go."""
    inset = _JETTY * (len(house.floors.split()) - 1)
    left, width, floor = EAVES + inset, house.width - 2 * inset, canvas.height
    wall = canvas.rect(left, top, width, floor - top)
    stone_wall(canvas, wall, house.seed)
    if house.covering is Covering.PANTILES:
        masonry(canvas, wall & (canvas.y < floor - 9), _BRICK, house.seed, (8, 4), 0.9)
    _quoins(canvas, left, top, width)
    windows, lanterns = [], []
    for letter, start, end in _bays(letters, left + 4, width - 10):
        x = (start + end) // 2
        if letter == "D":
            openings.door(canvas, x, floor)
        elif letter == "A":
            openings.passage(canvas, x, floor, 14, min(floor - top - 12, 46))
        elif letter == "S":
            openings.shop_front(canvas, x, floor, house.shutters, None if grimy else house.seed)
        elif letter == "w":
            openings.glazing(canvas, x, floor - 33)
            windows.append((x, floor - 33))
        else:
            lanterns.append((x, floor - 36))
    return windows, lanterns


def _quoins(canvas: Canvas, left: int, top: int, width: int) -> None:
    """Dressed corner stones, which part a house from the quay wall behind it."""
    for course, y in enumerate(range(top, canvas.height, 7)):
        length = 9 if course % 2 else 6
        canvas.bevel(canvas.rect(left, y, length, 7), STONE[2], STONE[3], STONE[0])
        right = canvas.rect(left + width - length, y, length, 7)
        canvas.bevel(right, STONE[1], STONE[2], STONE[0])


def _storey(
    canvas: Canvas, house: House, letters: str, level: int, top: int
) -> list[tuple[int, int]]:
    """Returns where its windows are."""
    left, width = EAVES - 2 + level * _JETTY, house.width + 4 - 2 * level * _JETTY
    wall = canvas.rect(left, top, width, STOREY)
    canvas.remap(shift(wall, 0, 6) & ~wall, DARKER)
    canvas[grow(wall)] = MUD[0]
    _plaster(canvas, wall, house.plaster, top, house.seed + level)
    bays = _bays(letters, left + 2, width - 5)
    frame = wall & ~canvas.rect(left + 4, top + 3, width - 8, STOREY - 7)
    for letter, start, end in bays:
        frame |= canvas.rect(start - 1, top, 3, STOREY)
        for brace in _BRACES[letter]:
            points = [(start + u * (end - start), top + 2 + v * (STOREY - 5)) for u, v in brace]
            for a, b in itertools.pairwise(points):
                frame |= canvas.limb([(*a, 0.9), (*b, 0.9)]) & wall
    canvas[shift(frame, 1, 2) & wall] = house.plaster[0]
    canvas.bevel(frame, MUD[1], MUD[2], MUD[1])
    for x in range(left + 2, left + width - 3, 12):
        canvas.bevel(canvas.rect(x, top + STOREY, 4, 3), MUD[2], MUD[3], MUD[0])
    windows = []
    for letter, start, end in bays:
        x = (start + end + 1) // 2
        if letter == "W":
            openings.shuttered_window(canvas, x, top + 13, house.shutters)
            windows.append((x, top + 13))
        elif letter == "O":
            openings.round_window(canvas, x, top + 19, 5)
        elif letter == "H":
            _hatch(canvas, x, top + 10, house.shutters)
    return windows


def _plaster(canvas: Canvas, wall: Mask, plaster: Ramp, top: int, seed: int) -> None:
    shade, base = plaster
    canvas[wall] = base
    overhung = canvas.y < top + 8 + wave(canvas.x[0], seed, (8, 0.8))
    canvas[wall & (overhung | ~shift(wall, -8, 0))] = shade
    rng = random.Random(seed)
    for _ in range(canvas.width // 30):
        x, y = rng.randrange(canvas.width), top + rng.randint(24, 38)
        laths = canvas.rect(x, y, 6, 2) | canvas.rect(x + 7, y, 5, 2)
        canvas[wall & (laths | canvas.rect(x + 3, y + 3, 6, 2))] = shade


def _hatch(canvas: Canvas, x: int, top: int, paint: Ramp) -> None:
    leaves = canvas.arch(x, top, 9, top + 34)
    canvas[grow(leaves, 2)] = MUD[1]
    canvas[leaves] = paint[1]
    canvas[leaves & (((canvas.x - x) % 4 == 0) | ~shift(leaves, 1, 2))] = paint[0]
    canvas[leaves & ((canvas.y - top) % 16 == 11) & (abs(canvas.x - x) > 2)] = INK[1]


def _plant(canvas: Canvas, house: House, windows: list[tuple[int, int]], eaves: int) -> None:
    rng = random.Random(house.seed)
    for x, top in windows:
        openings.window_box(canvas, x, top, rng)
    for x in (EAVES + 1, EAVES + house.width - 3):
        top = rng.randrange(eaves, max(eaves + 1, canvas.height - 70))
        ivy(canvas, x, top, rng.randint(30, 56), LEAF[:3], x + house.seed, bloom=True)


def _neglect(canvas: Canvas, house: House, windows: list[tuple[int, int]], eaves: int) -> None:
    rng = random.Random(house.seed)
    stain(canvas, canvas.painted, house.seed)
    for x, top in windows:
        openings.ruin_window(canvas, x, top, rng)
    ivy(canvas, EAVES + 1, eaves, rng.randint(30, 46), GRIME[:3], house.seed)
