"""The back walls and roofs of the places that the knight walks through."""

import random

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift
from assets.source.kit.moods import Mood
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    DEEP,
    FIRE,
    GRIME,
    INK,
    LIGHTER,
    WATER,
    Ramp,
)
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.settings.courtyard.ornaments import royal_bath
from assets.source.settings.courtyard.towers import Fittings, light_torches, tower
from assets.source.settings.courtyard.walls import (
    creepers,
    hole_in_roof,
    shingles,
    torchlight,
    window,
)

BARBICAN: Fittings = (
    ("torch", -40, 26),
    ("torch", 60, 30),
    ("torch", 8, 176),
    ("banner", -62, 164),
)
UNDERCROFT: Fittings = tuple(("torch", right, 46) for right in (-144, -48, 48))
CELLAR: Fittings = (
    ("torch", -168, 104),
    ("torch", 8, 104),
    ("torch", 110, 28),
    ("torch", -110, 28),
)
BATHROOM: Fittings = (
    ("torch", -62, 40),
    ("torch", 78, 40),
    ("banner", -86, 66),
    ("banner", 96, 66),
)
BELFRY: Fittings = (
    ("torch", 0, 30),
    ("torch", -64, 128),
    ("torch", 64, 176),
    ("torch", 70, 276),
    ("banner", 60, 64),
    ("banner", -70, 262),
)


_WARES = (
    "..aaa.. ..cba.. ..cba.. .cbbba. cbbbbba cbcccba cbcccba cbbbbba cbbbbba .aaaaa.",
    "..ccccb.. .cbbbbba. ..aaaaa.. .ccccccb. cbbbbbbba .aaaaaaa.",
    ".ccccccc. cbbbbbbba .aaaaaaaa ccccccccb cbbbbbbba .aaaaaaa. cccccccb. cbbbbbbba .aaaaaaa.",
)


def _inner_wall(mood: Mood, width: int, height: int) -> Canvas:
    canvas = Canvas(width, height)
    masonry(canvas, canvas.y >= 0, mood.stone[:3], width, (12, 6), 0.55)
    return canvas


def _open_window(canvas: Canvas, mood: Mood, x: int, top: int, radius: int, height: int) -> None:
    """A hole that the sky shows through, and the shaft of light that falls from it."""
    stone, sill = mood.stone, top + height
    down = canvas.y - sill
    across = canvas.x - x - down * 0.6
    frayed = down < 34 + (across // 4 * 7) % 5 * 6
    canvas.remap((abs(across) < radius) & (down > 0) & frayed, LIGHTER)
    stone_arch(canvas, x, top, radius, sill, 4, (stone[0], stone[2], stone[3]), 4, 7)
    hole = canvas.arch(x, top, radius, sill, 4)
    canvas[hole] = mood.sunlit
    canvas[hole & shift(hole, -3, 0) & shift(hole, 0, -2)] = CLEAR
    canvas[hole & (abs(canvas.x - x + 1) < 1)] = stone[1]


def _pier(canvas: Canvas, mood: Mood, x: int, top: int) -> None:
    stone = mood.stone
    canvas.remap(canvas.rect(x + 6, top, 4, canvas.height), DARKER)
    for y in range(top, canvas.height, 12):
        canvas.bevel(canvas.rect(x - 6, y, 12, 12), stone[1], stone[2], stone[0])


def barbican(mood: Mood) -> Canvas:
    canvas = _inner_wall(mood, 192, 224)
    for x in (6, 186):
        _pier(canvas, mood, x, 0)
    _open_window(canvas, mood, 68, 28, 9, 36)
    _open_window(canvas, mood, 58, 98, 7, 24)
    _open_window(canvas, mood, 122, 172, 9, 30)
    light_torches(canvas, BARBICAN)
    return canvas


def belfry(mood: Mood) -> Canvas:
    canvas = _inner_wall(mood, 224, 352)
    for x in (22, 202):
        _pier(canvas, mood, x, 0)
    _open_window(canvas, mood, 112, 26, 30, 76)
    for x, top in ((66, 132), (116, 178), (160, 216), (62, 270)):
        _open_window(canvas, mood, x, top, 9, 32)
    canvas.put(_bell(mood), 84, 16)
    canvas[canvas.line([(136, 24), (146, 60), (146, 300)])] = mood.wood[3]
    canvas.bevel(canvas.ellipse(146, 304, 2, 7), mood.cloth[1], mood.cloth[2], mood.cloth[0])
    creepers(canvas, mood, 170, 18, 56)
    light_torches(canvas, BELFRY)
    return canvas


def _bell(mood: Mood) -> Canvas:
    canvas = Canvas(57, 66)
    metal = _metal(mood)
    canvas.form(canvas.ellipse(30, 59, 4), metal[:3], puff=10)
    side = [(4, 20), (11, 23), (14, 33), (16, 46), (22, 55), (22, 57)]
    body = canvas.polygon([(28 + dx, y) for dx, y in side] + [(28 - dx, y) for dx, y in side[::-1]])
    canvas.form(body | canvas.rect(25, 14, 7, 8), metal, edge=INK[1])
    canvas.remap(body & np.isin(canvas.y, (30, 48, 53)), DARKER)
    canvas[canvas.rect(27, 0, 3, 10)] = mood.stone[0]
    canvas.bevel(canvas.rect(2, 8, 53, 7), mood.wood[1], mood.wood[2], mood.wood[0])
    return canvas


def undercroft(mood: Mood) -> Canvas:
    """The castle's laundry: vaulted bays, each with its own store."""
    canvas = _inner_wall(mood, 480, 112)
    stone = mood.stone
    for bay, x in enumerate(range(48, 480, 96)):
        recess = canvas.arch(x, 26, 34, 112)
        canvas.remap(recess & ~shift(recess, 6, 5), DARKER)
        canvas.remap(recess & (canvas.y > 84), DARKER)
        stone_arch(canvas, x, 26, 34, 112, 6, (stone[0], stone[2], stone[3]), stones=13)
        if bay in (0, 3):
            _shelves(canvas, mood, x, 52, bay)
        elif bay != 2:
            _open_window(canvas, mood, x - 6, 40, 8, 20)
    for x in range(0, 481, 96):
        _pier(canvas, mood, x, 0)
    light_torches(canvas, UNDERCROFT)
    return canvas


def _shelves(canvas: Canvas, mood: Mood, x: int, top: int, seed: int) -> None:
    rng = random.Random(seed)
    ramps = (mood.cloth, mood.linen, mood.straw[:3] if mood.clean else mood.roof)
    for y in (top, top + 18):
        canvas.bevel(canvas.rect(x - 23, y, 47, 3), mood.wood[1], mood.wood[2], mood.wood[0])
        canvas[canvas.rect(x - 18, y + 3, 2, 3) | canvas.rect(x + 17, y + 3, 2, 3)] = mood.wood[0]
        for dx in (-17, -6, 5, 16):
            dark, mid, light = rng.choice(ramps)
            ware = grid(rng.choice(_WARES), a=dark, b=mid, c=light).recoloured(DARKER)
            if rng.random() < 0.7 or mood.clean:
                canvas.stand(ware, x + dx, y)
    if not mood.clean:
        _cobweb(canvas, x + 33, top + 4)


def _cobweb(canvas: Canvas, x: int, y: int) -> None:
    ends = ((-16, -20), (-20, -6), (-14, 8), (0, 16))
    for dx, dy in ends:
        canvas[canvas.line([(x, y), (x + dx, y + dy)])] = GRIME[3]
    for part in (0.4, 0.75):
        canvas[canvas.line([(x + dx * part, y + dy * part) for dx, dy in ends])] = GRIME[3]


def cellar(mood: Mood) -> Canvas:
    """Two storeys: soap stores above, and below them the copper that heats the wash."""
    canvas = _inner_wall(mood, 400, 160)
    for x in (92, 152, 272):
        _shelves(canvas, mood, x, 40, x)
    for x in (32, 208, 392):
        _pier(canvas, mood, x, 0)
    _open_window(canvas, mood, 336, 32, 7, 20)
    _copper(canvas, mood, 208)
    light_torches(canvas, CELLAR)
    return canvas


def _copper(canvas: Canvas, mood: Mood, x: int) -> None:
    stone, metal = mood.stone, _metal(mood)
    for end in (x - 76, x + 70):
        canvas.bevel(
            canvas.rect(min(x, end), 112, abs(end - x), 4) | canvas.rect(end, 96, 4, 20),
            metal[0],
            metal[1],
            stone[0],
        )
    canvas.form(canvas.ellipse(x, 124, 27, 21), metal, edge=INK[0])
    canvas.bevel(canvas.rect(x - 15, 100, 31, 5), metal[1], metal[2], metal[0])
    canvas.remap(
        canvas.ellipse(x, 124, 27, 21)
        & ((canvas.y == 120) | (canvas.y == 123) & (canvas.x % 5 == 0)),
        DARKER,
    )
    canvas.bevel(canvas.ellipse(x + 6, 115, 5), mood.linen[2], metal[0], metal[0])
    canvas[canvas.line([(x + 6, 115), (x + 8, 112)])] = FIRE[0]
    masonry(canvas, canvas.rect(x - 32, 136, 65, 24), stone[1:4], 3, (10, 6), 1)
    torchlight(canvas, x, 152, 24)
    hearth = canvas.arch(x, 142, 10, 160)
    canvas[hearth] = INK[0]
    for colour, height in ((FIRE[0], 12), (FIRE[1], 9), (BRASS[2], 5)):
        canvas[hearth & (canvas.y > 160 - height + abs(canvas.x - x) // 3 + canvas.x % 4)] = colour


def _metal(mood: Mood) -> Ramp:
    return BRASS if mood.clean else (*DEEP[1:], GRIME[5])


def bathroom(mood: Mood) -> Canvas:
    canvas = _inner_wall(mood, 240, 128)
    stone, x = mood.stone, 128
    apse = canvas.arch(x, 18, 46, 128)
    canvas[apse] = mood.shrub[0]
    canvas[apse & ((canvas.x // 8 + canvas.y // 8) % 2 == 0) & shift(apse, 6, 5)] = mood.shrub[1]
    stone_arch(canvas, x, 18, 46, 128, 7, (stone[0], stone[2], stone[3]), stones=15)
    for pier in (6, 234):
        _pier(canvas, mood, pier, 0)
    _open_window(canvas, mood, x, 32, 10, 30)
    canvas.stand(royal_bath(mood), x, 128)
    light_torches(canvas, BATHROOM)
    return canvas


def shaft(mood: Mood) -> Canvas:
    canvas = _inner_wall(mood, 96, 96)
    _open_window(canvas, mood, 46, 26, 6, 20)
    return canvas


def hip_roof(mood: Mood, width: int) -> Canvas:
    """A steep roof with a lantern turret, to cap a block of terrain."""
    canvas = Canvas(width, 124)
    canvas.stand(tower(mood, 13, 76, 30), width // 2, 122)
    outline = [(0, 123), (20, 104), (40, 70), (width - 41, 70), (width - 21, 104), (width - 1, 123)]
    shingles(canvas, mood, canvas.polygon(outline), (canvas.x - width * 0.55) / width * 1.3)
    for x in range(44, width - 42, 8):
        canvas.put(grid(".c. .b. cba", **dict(zip("abc", mood.straw[:3], strict=True))), x, 67)
    for x in (width // 2 - 52, width // 2, width // 2 + 52):
        _dormer(canvas, mood, x)
    hole_in_roof(canvas, mood, width // 2 + 26, 88)
    hole_in_roof(canvas, mood, 34, 106)
    return canvas


def _dormer(canvas: Canvas, mood: Mood, x: int) -> None:
    front = canvas.polygon([(x - 10, 116), (x - 10, 93), (x, 80), (x + 10, 93), (x + 10, 116)])
    canvas.remap(shift(front, 5, 2), DARKER)
    canvas.bevel(front, mood.stone[2], mood.stone[4], mood.stone[1])
    window(canvas, mood, x, 94, 3, lit=x % 3 == 0)
    verge = canvas.line([(x - 13, 94), (x, 78), (x + 13, 94)])
    canvas.bevel(grow(verge), mood.roof[1], mood.roof[2], mood.stone[0])


def culvert(mood: Mood) -> Canvas:
    """A barred opening to set in a thick wall, with lamplight far down it."""
    canvas = Canvas(56, 52)
    stone = mood.stone
    stone_arch(canvas, 27, 8, 18, 46, 6, stone[:3], stones=9)
    mouth = canvas.arch(27, 8, 18, 46)
    canvas[mouth] = INK[0]
    canvas[canvas.arch(29, 17, 11, 46)] = stone[0]
    canvas[canvas.arch(30, 25, 6, 46)] = stone[1]
    torchlight(canvas, 30, 34, 9)
    canvas[canvas.rect(30, 32, 2, 3)] = BRASS[2]
    water = WATER[:2] if mood.clean else DEEP[1:3]
    canvas[mouth & (canvas.y > 40)] = water[0]
    canvas[mouth & (canvas.y == 41) & (canvas.x % 9 < 6)] = water[1]
    canvas[mouth & ((canvas.x % 7 == 0) | (canvas.y == 22))] = stone[2]
    canvas.bevel(canvas.rect(1, 46, 53, 4), stone[1], stone[2], stone[0])
    return canvas
