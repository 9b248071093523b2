"""The great windmill, in storeys that stack, seen from outside or cut open."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.floors import Field
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.moods import Mood
from assets.source.kit.motion import Axis
from assets.source.kit.palette import DARKER, DEEP, INK, LIGHTER, OCHRE, WATER
from assets.source.kit.plants import foliage, ivy
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.maps import TILE
from assets.source.settings.laundry.buildings import door, thatch, timber, window

WIDTH, STOREY = 22 * TILE, 8 * TILE  # pixels
_REACH = 198  # pixels from the hub to a sail's tip


def _rounded(
    canvas: Canvas, wall: Mask, mood: Mood, seed: int, half: Field | float = WIDTH / 2
) -> None:
    """Whitewashed courses, lit as a drum is, with the fieldstone showing through in patches."""
    course = canvas.y // 8
    turn = (canvas.x + course * 37 % 5 * 4 - 8 - canvas.width / 2) / half
    masonry(canvas, wall, (1, 2, 2), seed, (16, 8), 0.42)
    joints = wall & canvas.holds(1)
    # In the dust it is mostly dark, so that a ledge shows against it.
    bands = (3, 4, 3, 3, 2, 2) if mood.clean else (2, 3, 2, 1, 1, 0)
    tones = np.array(bands)[np.digitize(turn, (-0.94, -0.68, -0.36, 0.4, 0.84))]
    canvas[wall] = np.array(mood.marble)[(tones - joints).clip(0)]
    stones = Canvas(canvas.width, canvas.height)
    masonry(stones, wall, mood.stone[3:] if mood.clean else OCHRE[:3], seed, (16, 8), 2)
    for x, y in ((seed * 3 % 200 + 60, 96), (seed * 7 % 220 + 70, 36)):
        column = (canvas.x + course % 2 * 8) // 16 * 16
        canvas[wall & (np.hypot((column - x) / 2, course * 8 - y) < 15)] = stones.pixels


def _framing(canvas: Canvas, mood: Mood) -> None:
    """Studs and braces, which crowd together where the wall curves away."""
    studs = [WIDTH / 2 * (1 + math.sin(turn * 0.44 - 1.1)) for turn in range(6)]
    beams = abs(canvas.y - 96) < 2
    for x in studs:
        beams |= canvas.rect(x - 2, 0, 5, STOREY)
    for low, high in ((0, 1), (2, 1), (3, 4), (5, 4)):
        beams |= canvas.limb([(studs[low], 96, 1.6), (studs[high], 12, 1.6)])
    timber(canvas, beams, mood)


def wall(mood: Mood, windows: tuple[int, ...]) -> Canvas:
    canvas = Canvas(WIDTH, STOREY)
    _rounded(canvas, ~canvas.nothing(), mood, windows[0])
    band = canvas.y < 6
    canvas.remap(canvas.y < 11 + canvas.x // 8 % 2 * 2, DARKER)
    timber(canvas, band | ((canvas.y < 11) & (canvas.x % 32 < 6)), mood)
    if len(windows) == 1:
        _framing(canvas, mood)
    for x in range(14, WIDTH, 23) if mood.grimy else ():
        streak = canvas.limb([(x, 14, 3.5), (x, 22 + x * windows[0] % 41, 0.4)])
        canvas.remap(streak & (canvas.y > 12), LIGHTER)
    for x in windows:
        top = 44 + x % 3 * 8
        stone_arch(canvas, x, top - 8, 7, top + 1, 4, mood.stone[1:4], stones=5)
        window(canvas, x, top, mood)
        ivy(canvas, x + 40, 8, 40 + x % 50, mood.shrub[1:], x, mood.clean)
        ivy(canvas, x + 49, 8, 24, mood.shrub[1:], x + 1, mood.clean)
    canvas[(canvas.x == 0) | (canvas.x == WIDTH - 1)] = mood.wood[0]
    return canvas


def foot(mood: Mood) -> Canvas:
    canvas = wall(mood, (70, 270))
    plinth = canvas.y > STOREY - 34 + wave(canvas.x // 12, 1, (3.3, 3))
    masonry(canvas, plinth, mood.stone[:3], 2, (14, 8), 1)
    door(canvas, WIDTH // 2, 22, 66, mood)
    foliage(canvas, [(x, STOREY - 4, 11 + x % 7) for x in (22, 46, 120, 236, 326)], mood.shrub)
    return canvas


def cap(mood: Mood) -> Canvas:
    """The tower's tapering top. The sails' hub belongs 88 pixels below the picture's top."""
    canvas = Canvas(WIDTH, 16 * TILE)
    middle, eave = WIDTH // 2, 7 * TILE
    half = 92 + 84 * ((canvas.y - eave) / (canvas.height - 1 - eave)).clip(0) ** 1.5
    neck = (abs(canvas.x - middle + 0.5) < half) & (canvas.y >= eave - 8)
    _rounded(canvas, neck, mood, 53, half)
    timber(canvas, neck & (abs(canvas.y - 170) < 3), mood)
    for x in (middle - 60, middle + 70):
        window(canvas, x, 200, mood)
    canvas[neck & ~(shift(neck, 1, 0) & shift(neck, -1, 0))] = mood.wood[0]
    for top, wide, bottom in ((40, 114, eave), (24, 86, eave - 34), (14, 48, eave - 68)):
        tier = canvas.ellipse(middle, bottom + 16, wide, bottom + 16 - top)
        thatch(canvas, tier & (canvas.y < bottom + 4 - abs(canvas.x % 24 - 12) // 3), mood)
    finial = canvas.ellipse(middle, 9, 5) | canvas.rect(middle - 1, 1, 3, 16)
    canvas.form(finial, mood.wood[1:], puff=10, edge=mood.wood[0])
    return canvas


def sails(mood: Mood, phase: float) -> Canvas:
    """A quarter turn to a loop. In the dust they are stalled, and in rags."""
    canvas = Canvas(2 * _REACH + 9, 2 * _REACH + 9)
    hub = (_REACH + 4, _REACH + 4)
    for arm in range(4):
        axis = Axis(canvas, hub, 90 * (phase + arm) + 32)
        along, across = axis.along, axis.across
        frame = axis.bar(38, _REACH - 6, 20, 22)
        torn = along + wave(across, arm, (13, 9), (5, 4)) > 104 + arm * 53 % 70
        cloth = frame & (across < 37 + 3 * np.cos((along - 38) / 22 * math.tau))
        belly = across + 4 * np.cos((along - 38) / 22 * math.tau)
        canvas[cloth & ~(torn & mood.grimy)] = np.array(mood.linen)[np.digitize(belly, (9, 25))]
        canvas[cloth & ~(torn & mood.grimy) & (abs(along - 170) < 6)] = mood.cloth[1]
        bars = frame & (((along - 38) % 22 < 2) | (along > _REACH - 8) | (across > 40))
        canvas[bars] = mood.wood[2]
        canvas[frame & ~canvas.painted & (abs(across - 22) < 0.7)] = mood.wood[2]
        stock = axis.bar(0, _REACH, 6) & (abs(across) < 5.5 - along / 60)
        canvas.bevel(stock, mood.wood[2], mood.wood[3], mood.wood[1], 2)
    canvas.outline(mood.wood[0])
    for radius in (14, 6):
        canvas.form(canvas.ellipse(*hub, radius), mood.wood[1:], puff=30, edge=mood.wood[0])
    return canvas


def _gloom(mood: Mood) -> tuple[int, ...]:
    return DEEP if mood.clean else (INK[0], *OCHRE[:3])


def _hangings(canvas: Canvas, x: int, mood: Mood) -> None:
    """Lavender hung up to dry, or cobwebs."""
    if mood.grimy:
        for corner in (10, x, WIDTH - 10):
            reach = np.hypot(canvas.x - corner, canvas.y - 8)
            angle = np.degrees(np.arctan2(canvas.y - 8, canvas.x - corner)) % 30
            threads = ((reach + abs(angle - 15) / -8) % 9 < 1) | (angle < 58 / (reach + 1))
            canvas[threads & (reach < 38)] = OCHRE[2]
        return
    bunch = grid("...a... ..BaB.. ..BBA.. .BBABA. .TBTAT. TUTUTST UTUTSTS .U.T.S.")
    for number in range(5):
        across, drop = x - 30 + 14 * number, 20 + number * 7 % 12
        canvas[canvas.rect(across + 3, 0, 1, drop)] = DEEP[3]
        canvas.put(bunch, across, drop)


def inside(mood: Mood, light_at: int) -> Canvas:
    """A storey cut open, with a shaft of day from a window at x."""
    canvas, gloom = Canvas(WIDTH, STOREY), _gloom(mood)
    masonry(canvas, ~canvas.nothing(), (gloom[1], gloom[2], gloom[2]), light_at, (16, 8), 0.5)
    canvas.remap(abs(canvas.x - WIDTH / 2) + canvas.y // 8 % 2 * 8 > 146, DARKER)
    canvas.remap(canvas.y < 20 + canvas.x // 16 % 2 * 4, DARKER)
    boards = canvas.y > 92 + canvas.x // 11 * 7 % 3
    canvas[boards] = np.where((canvas.x % 11 == 0) | (canvas.y == 100), gloom[0], gloom[1])
    _hangings(canvas, WIDTH - light_at, mood)
    slant = canvas.x - light_at - (canvas.y - 50) * 0.7
    fading = (canvas.y < 100) | ((canvas.y < 122) & (canvas.y % 2 == 0))
    canvas.remap((abs(slant) < 8 + canvas.y / 9) & (canvas.y > 48) & fading, LIGHTER)
    stone_arch(canvas, light_at, 30, 10, 64, 5, gloom[1:], stones=7)
    pane = canvas.arch(light_at, 30, 10, 64)
    day = (WATER[2], WATER[3]) if mood.clean else OCHRE[4:6]
    canvas[pane] = np.where(canvas.y < 44, *day)
    canvas[pane & ((canvas.x == light_at) | (canvas.y % 12 == 5))] = gloom[0]
    frame = (canvas.y < 9) | (abs(canvas.x - WIDTH / 2) > WIDTH / 2 - 10)
    for x, reach in ((4, 44), (WIDTH - 5, -44)):
        frame |= canvas.limb([(x, 52, 3), (x + reach, 5, 3)])
    _oak(canvas, frame, mood)
    return canvas


def _oak(canvas: Canvas, wood: Mask, mood: Mood) -> None:
    """Dark all over, with no top edge to stand on."""
    canvas[grow(wood)] = INK[0]
    canvas.bevel(wood, OCHRE[1], OCHRE[2], OCHRE[0], 2)
    grain = (canvas.x // 11 * 5 + canvas.y * 3) % 17 == 0
    canvas[wood & grain & shift(wood, 0, 2)] = OCHRE[0] if mood.grimy else OCHRE[2]


def beam(mood: Mood, width: int, height: int) -> Canvas:
    canvas = Canvas(width, height)
    upright = height > width
    _oak(
        canvas,
        canvas.rect(upright, not upright, width - 2 * upright, height - 2 * (not upright)),
        mood,
    )
    along = canvas.y if upright else canvas.x
    canvas[canvas.painted & (abs(along % 64 - 32) < 3)] = DEEP[1]
    canvas[(along % 64 == 32) & ((canvas.x + canvas.y) % 5 == 3)] = DEEP[3]
    return canvas


def gear(mood: Mood, phase: float) -> Canvas:
    """A great pegged cog of dull oak, far too large to be taken for a wheel that he can turn."""
    canvas = Canvas(145, 145)
    radius = np.hypot(canvas.x - 72, canvas.y - 72)
    angle = np.degrees(np.arctan2(canvas.y - 72, canvas.x - 72)) - 90 * phase
    frame = canvas.nothing()
    for arm in range(4):
        frame |= Axis(canvas, (72, 72), 90 * (arm + phase) + 20).bar(-54, 54, 3.5, 15)
    _oak(canvas, frame | (radius < 12), mood)
    _oak(canvas, (abs(radius - 56) < 7) | ((abs(radius - 65) < 6) & (angle % 15 < 7)), mood)
    canvas[(abs(radius - 56) < 1.3) & (angle % 30 < 2.6)] = OCHRE[3]
    canvas[radius < 5] = INK[0]
    if mood.grimy:
        web = (angle % 360 > 32) & (angle % 360 < 100) & (radius < 50) & (radius > 24)
        canvas[web & ~canvas.painted & ((radius % 8 < 1) | (angle % 18 < 1.5))] = OCHRE[3]
    return canvas


def sacks(mood: Mood) -> Canvas:
    canvas = Canvas(52, 34)
    for x, y in ((26, 14), (13, 24), (37, 25)):
        slump = 3 * mood.grimy
        sack = canvas.ellipse(x, y + slump, 10, 10 - slump) | canvas.rect(
            x - 3, y - 13 + 2 * slump, 6, 6
        )
        canvas.form(sack, mood.stone[1:5], puff=30, edge=mood.wood[0], cast=2)
        canvas[canvas.rect(x - 3, y - 10 + 2 * slump, 6, 1)] = mood.wood[1]
        canvas[sack & (abs(canvas.x - x) < 2) & (canvas.y > y - 4)] = mood.cloth[0]
    return canvas


def small_mill(mood: Mood, phase: float) -> Canvas:
    """A neighbour of the great one, whole."""
    canvas = Canvas(105, 136)
    x, hub = 52, (52, 52)
    half = 12 + (canvas.y - 50) / 7
    tower = (abs(canvas.x - x) < half) & (canvas.y > 50)
    canvas[tower] = np.array(mood.marble[:1:-1])[np.digitize((canvas.x - x) / half, (-0.4, 0.4))]
    timber(canvas, tower & (abs(canvas.y - 96) < 2), mood)
    door(canvas, x, 6, 22, mood)
    canvas.outline(mood.wood[0])
    canvas.remap(tower & (canvas.y < 64), DARKER)
    canvas.form(canvas.arch(x, 34, 16, 60, 5), mood.roof, puff=60, edge=mood.wood[0])
    arms = Canvas(canvas.width, canvas.height)
    for arm in range(4):
        axis = Axis(arms, hub, 90 * (phase + arm) + 32)
        sail = axis.bar(13, 48 if mood.clean else 26 + arm * 7, 5.5, 6)
        arms[sail] = np.where(axis.along % 9 < 1.2, mood.linen[0], mood.linen[1 + mood.clean])
        arms[axis.bar(0, 50, 1.1)] = mood.wood[2]
    canvas.put(arms.outline(mood.wood[1]))
    canvas.form(canvas.ellipse(*hub, 3), mood.wood[1:], puff=6, edge=mood.wood[0])
    return canvas
