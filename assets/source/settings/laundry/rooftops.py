"""The town by night: tall houses, gate towers and lanterns. A map sinks their feet out of sight."""

import random
from functools import partial

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.land import WIDTH
from assets.source.kit.masks import grow, shift
from assets.source.kit.moods import Mood
from assets.source.kit.palette import BRASS, DARKER, INK, OCHRE, PINK, WATER
from assets.source.kit.plants import ivy
from assets.source.kit.props import Prop
from assets.source.kit.stonework import masonry
from assets.source.maps import TILE
from assets.source.settings.laundry import linen
from assets.source.settings.laundry.buildings import ledge, thatch, timber, window
from assets.source.settings.laundry.light import Light
from assets.source.settings.laundry.linen import ROSE, SAGE, Sheet, Weave
from assets.source.settings.laundry.moods import TWINS
from assets.source.settings.village.moods import hang_lantern

_HOUSE_ROWS, _STACK_ROWS = 23, 25
_EAVE, _STOREY, _BAY = TILE + 38, 44, 33  # pixels
_AIRING = (
    Sheet(20, 20, Weave.STRIPES),
    Sheet(22, 22, Weave.CHECKS, ROSE),
    Sheet(18, 22, Weave.BORDER, SAGE),
)
_PAPER_LANTERN = "..k.. .aba. abcba bcdcb bcdcb abcba .aba. ..a.."
_PAPERS = (BRASS, PINK, BRASS, WATER)


def townhouse(mood: Mood, columns: int, seed: int) -> Canvas:
    """Its ridge is `columns` long and a cell below its top. Each storey overhangs the next."""
    canvas, rng = Canvas((columns + 2) * TILE, _HOUSE_ROWS * TILE), random.Random(seed)
    storeys = list(enumerate(range(_EAVE - 6, canvas.height, _STOREY)))
    for number, top in reversed(storeys):
        _storey(canvas, mood, rng, 9 + 3 * min(number, 3), top, framed=number < 2 + seed % 2)
    canvas.outline(mood.wood[0])
    side = 16 if seed % 2 else canvas.width - 18
    ivy(canvas, side, _EAVE + 20, 70 + 9 * columns, mood.shrub[1:], seed, mood.clean)
    _roof(canvas, mood, rng.randrange(28, canvas.width - 40))
    ledge(canvas, TILE, TILE, columns * TILE, mood)
    return canvas


def _storey(
    canvas: Canvas, mood: Mood, rng: random.Random, inset: int, top: int, framed: bool
) -> None:
    width = canvas.width - 2 * inset
    wall = canvas.rect(inset, top, width, _STOREY)
    plaster = mood.marble[1:4] if framed else mood.marble[:3]
    masonry(canvas, wall, plaster, top, (9, 5), 0.1 if framed else 0.55)
    canvas.remap(wall & ((canvas.x > inset + width - 9) | (canvas.y < top + 4)), DARKER)
    bays = width // _BAY
    pitch, braced = (width - 3) / bays, rng.randrange(bays)
    beams = canvas.rect(inset - 1, top + _STOREY - 4, width + 2, 4)
    for bay in range(bays + 1) if framed else ():
        beams |= canvas.rect(inset + bay * pitch, top, 3, _STOREY)
    for down, up in ((2, _STOREY - 4), (_STOREY - 4, 2)) if framed else ():
        left = inset + braced * pitch + 2
        beams |= canvas.limb([(left, top + down, 1), (left + pitch - 2, top + up, 1)])
    timber(canvas, beams, mood)
    for bay in range(bays):
        x, luck = round(inset + 1 + (bay + 0.5) * pitch), rng.random()
        if bay != braced:
            _night_window(canvas, mood, x, top + 13, luck)
        elif not framed and luck < 0.6:
            hang_lantern(canvas, x, top + 12, lit=True)


def _night_window(canvas: Canvas, mood: Mood, x: int, y: int, luck: float) -> None:
    """Some are asleep and some air their washing. A few keep a candle even in the dust."""
    window(canvas, x, y, mood)
    pane = canvas.rect(x - 5, y, 11, 12)
    if mood.grimy and luck < 0.35:
        canvas[pane & canvas.holds(INK[0])] = np.where(canvas.y < y + 4, BRASS[0], BRASS[1])
    elif mood.clean and luck > 0.8:
        canvas[pane & canvas.holds(*BRASS[1:3])] = np.where(canvas.y < y + 4, INK[1], WATER[0])
    if 0.5 < luck < 0.7:
        hung = linen.cloth(_AIRING[x % len(_AIRING)], mood.linen, mood.clean, luck)
        hung = hung.trimmed().outlined(mood.wood[0])
        canvas.put(hung, x - hung.width // 2, y + 11)


def _roof(canvas: Canvas, mood: Mood, chimney_at: int) -> None:
    chimney = canvas.rect(chimney_at, 4, 11, 14) | canvas.rect(chimney_at - 1, 2, 13, 3)
    canvas.bevel(chimney, mood.stone[1], mood.stone[2], mood.stone[0], 2)
    right = canvas.width - 1
    half = [(TILE, TILE), (6, _EAVE - 16), (1, _EAVE - 3), (4, _EAVE)]
    roof = canvas.polygon([*half, *((right - x, y) for x, y in reversed(half))])
    roof &= canvas.y < _EAVE - 3 + 3 * np.cos((canvas.x - 9) / _BAY * 2 * np.pi)
    thatch(canvas, roof, mood)
    scallops = roof & (canvas.y < TILE + 12 - abs(canvas.x % 12 - 6))
    canvas.remap(shift(scallops, 0, 2) & roof & ~scallops, DARKER[DARKER])
    canvas[scallops] = mood.roof[2]


def spire(mood: Mood) -> Canvas:
    """A hat for a tower four cells wide, with a sock for its vane. It overlaps the top row."""
    canvas = Canvas(6 * TILE, 6 * TILE)
    x, top = canvas.width // 2, 16
    timber(canvas, canvas.rect(x - 1, 0, 3, top + 4), mood)
    sock = canvas.limb([(x + 4, 4, 2), (x + 13, 5, 2), (x + 15, 10, 2)])
    canvas[grow(sock)] = mood.wood[0]
    canvas[sock] = np.where(canvas.x // 3 % 2, mood.cloth[1], mood.linen[1])
    slope = ((canvas.y - top) / (canvas.height - top - 4)).clip(0)
    cone = (abs(canvas.x - x) < 3 + 43 * slope**1.15) & (canvas.y >= top)
    thatch(canvas, cone & (canvas.y < canvas.height - 2 - (canvas.x - x) ** 2 / 400), mood)
    return canvas


def _stonework(mood: Mood, columns: int, rows: int) -> Canvas:
    """Solid, and so paler and harder of edge than the houses that he falls past."""
    canvas = Canvas(columns * TILE, rows * TILE)
    right = canvas.width - 1
    masonry(canvas, ~canvas.nothing(), mood.stone[2:5], columns, (12, 7), 0.8)
    canvas.remap(canvas.x > right - 13 + canvas.y // 7 % 2 * 4, DARKER)
    for course, y in enumerate(range(4, canvas.height, 8)):
        long = 12 - course % 2 * 5
        canvas.bevel(canvas.rect(1, y, long, 8), mood.stone[4], mood.stone[4], mood.stone[2])
        dark, mid, light = mood.stone[1:4]
        canvas.bevel(canvas.rect(right - long, y, long, 8), mid, light, dark)
    canvas[(canvas.x == 0) | (canvas.x == right)] = INK[0]
    canvas.remap(canvas.y < 9 + canvas.x // 4 % 2 * 3, DARKER[DARKER])
    return canvas


def stack(mood: Mood, columns: int) -> Canvas:
    """A chimney, or the foot of a tower. Its top row can be stood on."""
    canvas = _stonework(mood, columns, _STACK_ROWS)
    x = canvas.width // 2
    for number, y in enumerate(range(52, canvas.height, 84)):
        canvas[canvas.arch(x, y - 2, 4, y + 17)] = mood.stone[1]
        canvas[canvas.arch(x, y, 2, y + 15)] = INK[0] if (number + columns) % 2 else BRASS[1]
        ivy(canvas, (5, canvas.width - 8)[number % 2], y - 44, 50, mood.shrub[1:], y, mood.clean)
    ledge(canvas, 0, 0, canvas.width, mood)
    return canvas


def turret(mood: Mood) -> Canvas:
    """What stands over a tower's passage."""
    canvas = _stonework(mood, 4, 8)
    _night_window(canvas, mood, canvas.width // 2, 34, 0.6)
    hang_lantern(canvas, canvas.width // 2, 98, lit=True)
    timber(canvas, canvas.y >= canvas.height - 6, mood)
    ledge(canvas, 0, 0, canvas.width, mood)
    return canvas


def clock_turret(mood: Mood) -> Canvas:
    """It is nearly midnight. The dial glows once it is washed."""
    canvas = turret(mood)
    x, y = canvas.width // 2, 76
    canvas[canvas.ellipse(x, y, 16)] = mood.wood[0]
    canvas[canvas.ellipse(x, y, 15)] = mood.wood[2]
    canvas[canvas.ellipse(x, y, 13)] = BRASS[2] if mood.clean else OCHRE[2]
    canvas[canvas.ellipse(x - 1, y - 1, 11)] = BRASS[3] if mood.clean else OCHRE[3]
    for turn in np.arange(12) * np.pi / 6:
        canvas.dot(round(x + 11 * np.sin(turn)), round(y + 11 * np.cos(turn)), mood.wood[1])
    canvas[canvas.rect(x, y - 6, 2, 8) | canvas.line([(x, y), (x - 4, y - 8)])] = INK[0]
    return canvas


def gateway(mood: Mood) -> Canvas:
    """The far wall of a passage through such a tower."""
    canvas = Canvas(4 * TILE, 5 * TILE)
    masonry(canvas, canvas.rect(2, 0, canvas.width - 4, canvas.height), (INK[0], *mood.stone[:2]))
    return canvas


def lantern(mood: Mood) -> Canvas:
    """On a bracket, for a mast or a wall at its left."""
    canvas = Canvas(24, 26)
    timber(canvas, canvas.rect(1, 1, 17, 2) | canvas.limb([(2, 10, 0.6), (9, 3, 0.6)]), mood)
    canvas.outline(mood.wood[0])
    hang_lantern(canvas, 15, 4, lit=True)
    return canvas


def festoon(mood: Mood, phase: float, columns: int) -> Canvas:
    """Paper lanterns on a slack thread, to hang across a street. Washing lights them."""
    canvas = Canvas(columns * TILE, 44)
    along = canvas.x[0] / (canvas.width - 1)
    sag = (1 + 112 * along * (1 - along)).astype(int)
    thread = canvas.line(list(enumerate(sag.tolist())))
    canvas[thread] = OCHRE[2] if mood.clean else OCHRE[1]
    for number, x in enumerate(range(14, canvas.width - 10, 19)):
        paper = _PAPERS[number % len(_PAPERS)] if mood.clean else OCHRE[:4]
        flickers = mood.clean and int(phase * 4) == number % 4
        tones = dict(zip("abcd", (*paper[:3], paper[2 if flickers else 3]), strict=True))
        canvas.put(grid(_PAPER_LANTERN, **tones), x - 2, sag[x])
    return canvas


def town(light: Light) -> Canvas:
    """Gables and lit windows, in three rows that darken as they near."""
    canvas, rng = Canvas(WIDTH, 200), random.Random(6)
    rows = (
        (0, 22, light.downs[1], light.downs[0], light.downs[2]),
        (44, 30, light.downs[0], INK[0], light.downs[1]),
        (100, 42, light.near[1], INK[0], light.downs[0]),
    )
    for top, size, wall, roof, moonlit in rows:
        for x in range(0, WIDTH, size + 8):
            house = _gable(rng, size + rng.randrange(size), (wall, roof, moonlit), light)
            canvas.put(house, x + rng.randrange(8), top + rng.randrange(size + 6), wrap=True)
    return canvas


def _gable(rng: random.Random, width: int, tones: tuple[int, int, int], light: Light) -> Canvas:
    (wall, roof, moonlit), canvas = tones, Canvas(width + 6, 200)
    eave, hip = 6 + width // 2, width // rng.choice((2, 2, 4)) + 2
    canvas[canvas.rect(3, eave, width, canvas.height)] = wall
    canvas[canvas.rect(rng.randrange(8, width - 4), 2, 4, eave)] = roof
    pitch = canvas.polygon([(0, eave), (hip, 6), (width + 5 - hip, 6), (width + 5, eave)])
    canvas[pitch] = roof
    canvas[pitch & ~shift(pitch, -2, 0) & (canvas.y < eave)] = moonlit
    canvas[canvas.rect(width + 2, eave + 1, 1, canvas.height)] = roof
    for y in range(eave + 6, canvas.height, 15):
        for x in range(8, width - 3, 10):
            lit = rng.random() < (0.3 if light.clean else 0.07)
            canvas[canvas.rect(x, y, 3, 4)] = BRASS[light.clean] if lit else roof
    return canvas


def props() -> dict[str, Prop]:
    houses = {
        f"townhouse_{columns}{letter}": TWINS.still(townhouse, columns, columns + seed)
        for columns in (6, 8, 10)
        for seed, letter in enumerate("ab")
    }
    festoons = {
        f"festoon_{columns}": TWINS.moving(partial(festoon, columns=columns), 4, 240)
        for columns in (9, 15)
    }
    stacks = {f"stack_{columns}": TWINS.still(stack, columns) for columns in (3, 4, 5)}
    turrets = TWINS.stills(turret, clock_turret)
    return houses | TWINS.stills(spire, gateway, lantern) | festoons | stacks | turrets
