"""The mountains with their waterfall, and the palace and town across the lake."""

import random

from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import foam
from assets.source.kit.masks import shift, shrink, wave
from assets.source.kit.moods import Mood
from assets.source.kit.palette import BRASS, DUSK, GRIME, MUD, PEARL, PINK, WATER, WHITE
from assets.source.kit.skies import cloud

FALL_X = 570
PALACE_X = 420
_SHORE = 128
# x, summit, half width
_PEAKS = (
    (70, 40, 120),
    (190, 62, 110),
    (330, 56, 120),
    (450, 44, 110),
    (730, 30, 130),
    (850, 54, 110),
    (960, 36, 125),
    (1090, 58, 110),
    (1180, 50, 95),
)
# offset from the palace's centre, eaves, width, roof height
_SPIRES = (
    (-30, 60, 8, 16),
    (33, 56, 8, 18),
    (0, 38, 17, 31),
    (-17, 56, 11, 21),
    (19, 51, 12, 25),
    (-46, 74, 12, 19),
    (47, 72, 12, 19),
    (-72, 92, 9, 14),
    (74, 90, 9, 14),
)


def mountains(mood: Mood) -> Canvas:
    canvas = Canvas(1280, 150)
    for x, summit, half in _PEAKS:
        _peak(canvas, mood, x, summit, half)
    canvas.put(_cliff(mood), FALL_X - 110, 0)
    haze = 116 + wave(canvas.x, 4, (160, 3), (64, 1.5))
    glow = DUSK[1] if mood.clean else GRIME[6]
    canvas[canvas.y > haze] = glow
    streaks = wave(canvas.x + canvas.y * 31, 2, (128, 1), (40, 0.4)) > (haze - canvas.y) / 9 - 0.4
    canvas[(canvas.y % 3 == 0) & streaks & canvas.painted] = glow
    return canvas


def _peak(canvas: Canvas, mood: Mood, x: int, summit: int, half: int) -> None:
    across, down = (canvas.x - x + 640) % 1280 - 640, canvas.y - summit
    rock = down > abs(across) * 80 / half + wave(across, x, (37, 2.4), (13, 1))
    spine = wave(down, x, (27, 4), (11, 1.5)) - down * 0.25
    gullies = wave(across + down * 0.9, x, (23, 1), (9, 0.4)) > 1.7 - down / 38
    canvas[rock] = mood.stone[4]
    # In smog the lit side matches the sky, so a dark rim keeps the ridge.
    canvas[(rock if mood.clean else shift(rock, 0, 3)) & (across < spine) & ~gullies] = mood.stone[
        5
    ]
    if mood.clean:
        snow = down < 13 + wave(across, x, (7, 3), (17, 3))
        canvas[rock & snow & (across < spine)] = PINK[3]


def _cliff(mood: Mood) -> Canvas:
    canvas = Canvas(260, 150)
    left = [(0, 130), (38, 70), (52, 56), (63, 51), (72, 22), (82, 10), (96, 11), (103, 18)]
    right = [(117, 18), (124, 5), (141, 3), (152, 17), (175, 30), (186, 48), (215, 62), (259, 130)]
    canvas[canvas.polygon(left + right)] = mood.stone[4]
    for face in (
        [(72, 22), (82, 10), (90, 11), (84, 30), (78, 34), (74, 58), (65, 70), (64, 51)],
        [(52, 56), (57, 54), (52, 83), (30, 110), (38, 70)],
        [(124, 5), (134, 4), (129, 22), (126, 44), (122, 22)],
        [(94, 22), (98, 18), (96, 58), (86, 80)],
        [(146, 30), (152, 24), (149, 56), (140, 78)],
        [(170, 46), (176, 42), (174, 70), (164, 88)],
    ):
        canvas[canvas.polygon(face) & shrink(canvas.painted, 0 if mood.clean else 2)] = mood.stone[
            5
        ]
    shade, body, light = (PEARL[0], WATER[3], WHITE) if mood.clean else MUD[2:]
    for x, top, length, half in ((111, 18, 28, 4), (107, 45, 52, 6)):
        down = canvas.y - top
        water = (abs(canvas.x - x) < half + down * 0.07) & (down >= 0) & (down < length)
        canvas[water] = body
        canvas[water & (canvas.x % 3 == 0) & ((canvas.y + canvas.x**2 * 5) % 17 < 8)] = light
        canvas[water & ~shift(water, 0, 2)] = light
        canvas[water & ~shift(water, -2, 0)] = shade
    spray = (mood.stone[4], PINK[3], WHITE) if mood.clean else GRIME[4:]
    foam(canvas, [(103, 45, 3), (115, 45, 3), (109, 43, 3.5)], spray)
    canvas.stand(cloud(70, 24, spray, seed=4), 106, 112)
    return canvas


def town(mood: Mood) -> Canvas:
    canvas = Canvas(1280, 200)
    rng = random.Random(7)
    canvas[canvas.y > 112 + wave(canvas.x, 2, (320, 4), (40, 1.5))] = mood.stone[3]
    _palace(canvas, mood)
    for x, eaves, width in (
        (96, 84, 11),
        (116, 96, 8),
        (700, 88, 10),
    ):
        _spire(canvas, mood, x, eaves, width, width + 8)
    _windmill(canvas, mood, 780)
    _aqueduct(canvas, mood, 1040)
    for row, crowding in ((106, 0.45), (117, 0.85)):
        for x in range(14, 1266, 19):
            if rng.random() < crowding:
                _house(canvas, mood, x + rng.randint(-3, 3), row + rng.randint(-4, 3), rng)
    _lake(canvas, mood)
    return canvas


def _palace(canvas: Canvas, mood: Mood) -> None:
    x = PALACE_X
    for half, top in ((46, 78), (74, 98)):
        wall = canvas.rect(x - half, top, 2 * half, 50)
        wall |= canvas.rect(x - half, top - 3, 2 * half, 3) & (canvas.x % 6 < 3)
        canvas[wall] = mood.stone[3]
        canvas[wall & ~shift(wall, 0, 1)] = mood.stone[4]
    for dx, eaves, width, roof in _SPIRES:
        _spire(canvas, mood, x + dx, eaves, width, roof)
    rng = random.Random(3)
    for dx, eaves in ((-28, 93), (-2, 84), (27, 92)):
        _house(canvas, mood, x + dx, eaves, rng, half=12)


def _spire(canvas: Canvas, mood: Mood, x: int, eaves: int, width: int, roof: int) -> None:
    left, tip = x - width // 2, eaves - roof
    shaft = canvas.rect(left, eaves, width + 1, 90) | canvas.rect(left - 1, eaves, width + 3, 5)
    canvas[shaft] = mood.stone[3]
    canvas[shaft & (canvas.x < left + max(width // 4, 2)) & (canvas.y != eaves + 5)] = mood.stone[4]
    waist = eaves - roof * 0.45
    outline = [(left - 3, eaves), (x - width * 0.2, waist), (x, tip), (x + width * 0.2, waist)]
    cone = canvas.polygon([*outline, (left + width + 3, eaves)])
    canvas[cone | canvas.rect(x, tip - 6, 1, 7)] = mood.stone[3]
    canvas[cone & (canvas.x < x - (canvas.y - tip) * 0.1)] = mood.sunlit
    if mood.clean:
        canvas[canvas.polygon([(x + 1, tip - 6), (x + 5, tip - 5), (x + 1, tip - 4)])] = PINK[1]
    for down in (10, 25):
        canvas[canvas.rect(x, eaves + down, 2, 4)] = _window(mood, x + down)


def _window(mood: Mood, number: int) -> int:
    if mood.clean:
        return BRASS[3] if number % 4 else mood.stone[2]
    return mood.stone[2] if number % 2 else BRASS[2]


def _house(
    canvas: Canvas, mood: Mood, x: int, eaves: int, rng: random.Random, half: int = 0
) -> None:
    half = half or rng.randint(6, 10)
    ridge = rng.choice((0, half - 4))
    canvas[canvas.rect(x - half + 1, eaves, 2 * half - 1, 24)] = mood.stone[3]
    canvas[canvas.rect(x + 3, eaves - 9, 2, 6)] = mood.stone[3]
    corners = [(x - half, eaves), (x - ridge, eaves - 7), (x + ridge, eaves - 7), (x + half, eaves)]
    canvas[canvas.polygon(corners)] = mood.stone[4]
    canvas[canvas.line(corners[:3])] = DUSK[0] if mood.clean else GRIME[5]
    for pane in range(x - half + 3, x + half - 2, 4):
        if rng.random() < 0.6:
            canvas[canvas.rect(pane, eaves + 3, 1, 2)] = _window(mood, rng.randrange(8))


def _windmill(canvas: Canvas, mood: Mood, x: int) -> None:
    body = canvas.polygon([(x - 9, 116), (x - 5, 84), (x, 79), (x + 5, 84), (x + 9, 116)])
    canvas[body] = mood.stone[3]
    canvas[body & ~shift(body, 3, 0)] = mood.stone[4]
    for dx, dy in ((16, -10), (-10, -16), (-16, 10), (10, 16))[: 4 if mood.clean else 3]:
        sail = [(x, 85), (x + dx, 85 + dy), (x + dx - dy / 4, 85 + dy + dx / 4)]
        canvas[canvas.polygon(sail)] = mood.stone[3]


def _aqueduct(canvas: Canvas, mood: Mood, x: int) -> None:
    """Two tiers of arches between towers: where the knight is bound."""
    for half, top, span in ((96, 66, 12), (120, 84, 24)):
        tier = canvas.rect(x - half, top, 2 * half, span + 20)
        for pier in range(x - half + span // 2, x + half, span):
            tier &= ~canvas.arch(pier, top + 5, span // 3 - 0.5, top + 50)
        canvas[tier] = mood.stone[3]
        canvas[tier & (canvas.y == top + 1)] = mood.sunlit
    for dx, eaves, width in ((-100, 52, 14), (-122, 76, 10), (100, 56, 13)):
        _spire(canvas, mood, x + dx, eaves, width, width + 9)


def _lake(canvas: Canvas, mood: Mood) -> None:
    shade, water, glint = (mood.stone[4], *DUSK) if mood.clean else GRIME[4:]
    down = canvas.y - _SHORE
    canvas[down >= 0] = water
    skyline = canvas.holds(mood.stone[3], mood.stone[4]).sum(axis=0)
    ripple = wave(canvas.x + canvas.y * 13, 1, (32, 1), (80, 0.6))
    canvas[(down > 0) & (down % 3 == 0) & (ripple > 0.3)] = glint
    canvas[(down >= 0) & (down < skyline * 0.3 + ripple * 2) & (down % 3 != 2)] = shade
    canvas[down == 0] = glint
    for x in (200, 610, 930):
        canvas[canvas.polygon([(x - 6, 143), (x + 6, 143), (x + 4, 145), (x - 4, 145)])] = (
            mood.stone[3]
        )
        canvas[canvas.rect(x, 132, 1, 11)] = mood.stone[3]
        if mood.clean:
            canvas[canvas.polygon([(x + 1, 132), (x + 7, 141), (x + 1, 141)])] = WHITE
