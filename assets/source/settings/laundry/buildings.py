"""Whitewash, timber and thatch. A pale ridge can be stood on, and lies on a whole cell."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.moods import Mood
from assets.source.kit.palette import BRASS, CLEAR, DARKER, INK, LIGHTER, OCHRE
from assets.source.kit.paths import path
from assets.source.kit.plants import foliage, ivy
from assets.source.kit.stonework import masonry, stone_arch
from assets.source.maps import TILE
from assets.source.settings.village.moods import hang_lantern

_DOVES = (".ww..... ..ww.ww. lwwwwwwb ..lll...", "........ .....ww. lwwwwwwb ..wwl... .ww.....")
_BLOOMS = (".3. 342 .2.", ".h. hwg .g.", ".2. 231 .1.")


def timber(canvas: Canvas, beams: Mask, mood: Mood) -> None:
    canvas.remap(shift(beams, 1, 1) & ~beams, DARKER)
    canvas.bevel(beams, mood.wood[1], mood.wood[2], mood.wood[0])


def ledge(canvas: Canvas, left: int, top: int, width: int, mood: Mood) -> None:
    bar = canvas.rect(left, top, width, 4)
    canvas[grow(bar) & (canvas.y >= top)] = mood.wood[0]
    canvas[bar] = np.array(mood.ledge)[(top + 2 - canvas.y).clip(0, 2)]
    canvas[bar & (canvas.y > top + 1) & ((canvas.x + canvas.y) % 6 == 0)] = mood.roof[1]


def thatch(canvas: Canvas, roof: Mask, mood: Mood) -> None:
    """Shaggy courses of reed, which the dust has worn through to the rafters."""
    canvas.remap(shift(roof, 2, 6) & ~roof, DARKER)
    canvas.form(roof, mood.roof, (0.1, 0.45, 0.74), puff=50, edge=mood.wood[0])
    comb = (canvas.x + (canvas.x - canvas.width / 2) * -canvas.y / 260).astype(int)
    course = (canvas.y + comb * comb % 5 // 2 + wave(canvas.x, 2, (47, 1.2))).astype(int) % 11
    canvas.remap(roof & ((course == 0) | ((course > 6) & (comb % 4 == 0))), DARKER)
    canvas.remap(roof & (course > 1) & (course < 5) & (comb % 7 == 2), LIGHTER)
    canvas[roof & ~shift(roof, 0, -3)] = np.where(canvas.x % 3, mood.roof[0], mood.roof[1])
    if mood.grimy:
        rows = np.flatnonzero(roof.any(axis=1))
        ragged = canvas.y + canvas.x * 5 % 4 - rows.mean()
        hole = roof & (np.hypot((canvas.x - canvas.width * 0.64) / 1.7, ragged) < 7)
        canvas[hole] = np.where(canvas.x % 6 < 2, mood.wood[2], INK[0])


def drift(canvas: Canvas, x: int, reach: int, height: int) -> None:
    """Dust that the wind has heaped against a wall, rippled so that it is no slime."""
    slope = np.where(canvas.x < x, (x - canvas.x) / 15, (canvas.x - x) / reach).clip(0, 1)
    heap = canvas.y > canvas.height - height * (1 - slope) ** 1.5
    canvas[heap] = np.where(canvas.x + canvas.y - canvas.height < x - height, OCHRE[3], OCHRE[2])
    canvas.remap(heap & ((canvas.y + canvas.x // 5) % 4 == 0), DARKER)


def window(canvas: Canvas, x: int, y: int, mood: Mood) -> None:
    pane = canvas.rect(x - 5, y, 11, 12)
    canvas[grow(pane)] = mood.wood[0]
    canvas[pane] = np.where(canvas.y < y + 4, BRASS[1], BRASS[2]) if mood.clean else INK[0]
    canvas[pane & ((canvas.x == x) | (canvas.y == y + 5))] = mood.wood[1]
    for side in (-11, 7):
        hang = 3 * (mood.grimy and side > 0)
        canvas.bevel(canvas.rect(x + side, y - 1 + hang, 5, 14), *_paint(mood))
    if mood.clean:
        foliage(canvas, [(x - 4, y + 14, 3), (x + 4, y + 14, 3)], mood.leaf[:3], x)
        for across in (-7, -2, 4):
            canvas.put(grid(_BLOOMS[across % 2 * 2]), x + across, y + 11 + across % 3)
    else:
        canvas[canvas.limb([(x - 7, y + 9, 1), (x + 6, y + 3, 1)])] = mood.wood[3]


def _paint(mood: Mood) -> tuple[int, int, int]:
    return mood.cloth[1], mood.cloth[1], mood.cloth[0]


def door(canvas: Canvas, x: int, radius: int, height: int, mood: Mood) -> None:
    top, foot = canvas.height - height, canvas.height
    stone_arch(canvas, x, top, radius, foot, 3, mood.stone[2:5], stones=7)
    leaf = canvas.arch(x, top, radius, foot)
    canvas[leaf] = np.where((canvas.x - x) % 4, mood.shrub[1], mood.shrub[0])  # blue is the Exit's
    canvas.remap(leaf & ~shift(leaf, 2, 3), DARKER)
    canvas[canvas.rect(x + radius - 4, foot - height * 0.45, 2, 2)] = mood.straw[2]


def cottage(mood: Mood, columns: int, rows: int, bays: str) -> Canvas:
    """Its ridge is `rows` high and `columns` long. Bays are w window, d door and x braces."""
    canvas = Canvas((columns + 2) * TILE, (rows + 1) * TILE)
    width, foot, eave = canvas.width, canvas.height, TILE + 36
    wall = canvas.rect(10, eave - 8, width - 20, foot)
    masonry(canvas, wall, (mood.marble[2], *mood.marble[3:]), columns, (9, 5), 0.12)
    canvas.remap(wall & (canvas.x > width - 19), DARKER)
    # Dust darkens the wall to above a slime's height, where it would share the slime's tone.
    canvas.remap(wall & mood.grimy & (canvas.y > foot - 30 + wave(canvas.x, 4, (23, 3))), DARKER)
    plinth = wall & (canvas.y > foot - 15 + wave(canvas.x // 7, 1, (3.3, 2)))
    masonry(canvas, plinth, mood.stone[1:4], 2, (8, 5), 1)
    pitch, beams = (width - 24) / len(bays), canvas.nothing()
    storeys = range(foot - 36, eave - 4, -32)
    for number, bay in enumerate(bays):
        left = 10 + number * pitch
        beams |= canvas.rect(left, eave - 8, 3, foot) | canvas.rect(width - 13, eave - 8, 3, foot)
        for y in storeys if bay == "x" else ():
            beams |= canvas.limb([(left + 2, y + 25, 1), (left + pitch, y - 3, 1)])
            beams |= canvas.limb([(left + 2, y - 3, 1), (left + pitch, y + 25, 1)])
    for y in storeys:
        beams |= canvas.rect(10, y - 6, width - 20, 3)
    timber(canvas, beams & ~plinth, mood)
    for number, bay in enumerate(bays):
        x = round(11 + (number + 0.5) * pitch)
        for y in storeys if bay != "x" else ():
            if bay == "d" and y == storeys[0]:
                door(canvas, x, 8, 29, mood)
                hang_lantern(canvas, x + 17, foot - 40, lit=mood.grimy)
            else:
                window(canvas, x, y + 5, mood)
    canvas.outline(mood.wood[0])
    chimney = canvas.rect(width - 48, 3, 11, 16) | canvas.rect(width - 49, 1, 13, 3)
    canvas.bevel(chimney, mood.stone[2], mood.stone[3], mood.stone[1], 2)
    hips = [(TILE, TILE), (width - TILE - 1, TILE), (width - 7, eave - 16), (width - 2, eave - 3)]
    roof = canvas.polygon([*hips, (width - 5, eave), (4, eave), (1, eave - 3), (6, eave - 16)])
    roof &= canvas.y < eave - 3 + 3 * np.cos((canvas.x - 11) / pitch * 2 * np.pi)
    thatch(canvas, roof, mood)
    scallops = roof & (canvas.y < TILE + 12 - abs(canvas.x % 12 - 6))
    canvas.remap(shift(scallops, 0, 2) & roof & ~scallops, DARKER[DARKER])
    canvas[scallops] = mood.roof[2]
    canvas[canvas.rect(0, TILE - 1, width, 1) & ~chimney] = CLEAR
    ledge(canvas, TILE, TILE, columns * TILE, mood)
    ivy(canvas, 13, eave, foot - eave - 10, mood.shrub[1:], columns, mood.clean)
    if mood.clean:
        foliage(canvas, [(14, foot - 4, 9), (width - 16, foot - 3, 10)], mood.shrub, rows)
    else:
        drift(canvas, 16, 34, 17)
        drift(canvas, width - 18, 18, 10)
    return canvas


def shelter(mood: Mood, columns: int, rows: int) -> Canvas:
    """An open thatched roof on posts."""
    canvas = Canvas((columns + 2) * TILE, rows * TILE)
    for x, side in ((TILE + 2, 1), (canvas.width - TILE - 3, -1)):
        brace = canvas.limb([(x, 34, 1.2), (x + 14 * side, 18, 1.2)])
        timber(canvas, canvas.rect(x - 2, 10, 5, canvas.height) | brace, mood)
    right = canvas.width - 1
    thatch(canvas, canvas.polygon([(TILE, 0), (right - TILE, 0), (right - 4, 21), (4, 21)]), mood)
    ledge(canvas, TILE, 0, columns * TILE, mood)
    return canvas


def wain(mood: Mood) -> Canvas:
    """A cart of linen. Its plank wheels are sunk in grass, so that nobody tries to turn them."""
    canvas = Canvas(7 * TILE, 3 * TILE)
    for x, layers in ((22, 2), (45, 4), (68, 3)):
        for layer in range(layers - 2 * mood.grimy):
            left, y = x + layer * 5 % 3, 14 - 4 * layer
            dark, mid, _ = mood.cloth if (x + layer) % 3 == 2 else mood.linen
            canvas.bevel(canvas.limb([(left + 2, y, 1.6), (left + 18, y, 1.6)]), mid, mid, dark)
    timber(canvas, canvas.limb([(90, 30, 1.5), (109, 45, 1.2)]), mood)
    body = canvas.polygon([(16, 18), (95, 18), (91, 34), (20, 34)])
    canvas.bevel(body, mood.cloth[0], mood.cloth[1], INK[0])
    canvas.remap(body & (canvas.y % 5 == 2), DARKER)
    timber(canvas, body & (canvas.x % 15 < 3), mood)
    for x in (34, 78):
        wheel = canvas.form(canvas.ellipse(x, 38, 11), mood.wood[:3], puff=6, edge=INK[0])
        canvas[wheel & ((canvas.x - x) % 7 == 3)] = mood.wood[0]
        canvas.form(canvas.ellipse(x, 38, 2), mood.wood[1:], puff=3)
        foliage(canvas, [(x - 8, 47, 5), (x + 7, 48, 5)], mood.shrub, x)
    ledge(canvas, TILE, TILE, 5 * TILE, mood)
    return canvas


def haystack(mood: Mood) -> Canvas:
    """Tall, hatted and staked: a plain dome would pass for a slime."""
    canvas = Canvas(72, 80)
    rick = canvas.polygon(path("8,34 63,34 58,80 13,80"))
    canvas.form(rick, mood.straw if mood.clean else OCHRE[:3], edge=mood.wood[0])
    canvas.remap(rick & ((canvas.x // 4 * 3 + canvas.y + canvas.x % 4 // 2) % 7 == 0), DARKER)
    for foot, top in ((3, 14), (68, 57)):
        timber(canvas, canvas.limb([(foot, 80, 1), (top, 50, 1)]), mood)
    timber(canvas, canvas.rect(35, 0, 2, 12), mood)
    hat = canvas.polygon(path("36,7 54,22 68,42 36,45 3,42 18,22"))
    thatch(canvas, hat & (canvas.y < 42 + canvas.x * 3 % 4), mood)
    return canvas


def bench(mood: Mood) -> Canvas:
    canvas = Canvas(3 * TILE, TILE)
    for x, splay in ((8, -3), (39, 3)):
        timber(canvas, canvas.limb([(x, 3, 1.5), (x + splay, TILE, 1.5)]), mood)
    timber(canvas, canvas.rect(8, 9, 32, 2), mood)
    ledge(canvas.outline(mood.wood[0]), 0, 0, canvas.width, mood)
    return canvas


def dovecote(mood: Mood, phase: float) -> Canvas:
    """A round tower, which the doves wheel about once it is washed."""
    canvas = Canvas(9 * TILE, 12 * TILE)
    x, foot = canvas.width // 2, canvas.height
    drum = canvas.polygon([(x - 34, 70), (x + 34, 70), (x + 40, foot), (x - 40, foot)])
    masonry(canvas, drum, (mood.marble[2], *mood.marble[3:]), 4, (9, 5), 0.3)
    for edge in (10, 28):
        canvas.remap(drum & (canvas.x + canvas.y // 5 % 2 * 3 > x + edge), DARKER)
    masonry(canvas, drum & (canvas.y > foot - 20), mood.stone[1:4], 2, (8, 5), 1)
    for row, y in enumerate((94, 112, 130)):
        for across in range(-24 + row % 2 * 8, 25, 16):
            canvas[canvas.arch(x + across, y, 3, y + 9)] = INK[0]
        timber(canvas, drum & (abs(canvas.y - y - 10) < 2), mood)
    door(canvas, x - 4, 10, 36, mood)
    canvas.outline(mood.wood[0])
    for top, half, eave in ((34, 50, 84), (8, 17, 34)):
        slope = (canvas.y - top) / (eave - top)
        cone = (abs(canvas.x - x) < half * (0.12 + 0.88 * slope.clip(0) ** 0.7)) & (slope > 0)
        canvas[canvas.rect(x - 9, 30, 19, 12) & (top < 30)] = np.where(
            canvas.x % 6 < 2, mood.wood[2], INK[0]
        )
        thatch(canvas, cone & (canvas.y < eave - (canvas.x - x) ** 2 / half / 10), mood)
    ivy(canvas, x + 30, 88, 80, mood.shrub[1:], 3, mood.clean)
    foliage(canvas, [(x - 38, foot - 5, 12), (x + 36, foot - 5, 13)], mood.shrub, 2)
    for dove in range(5 * mood.clean):
        turn = (phase + dove) / 5 * 2 * np.pi
        wings = _DOVES[int(phase * 4 + dove * 4) % 2]
        bird = grid(wings) if np.sin(turn) < 0 else grid(wings).flipped()
        canvas.centre(bird, x + 62 * np.cos(turn), 40 + 20 * np.sin(turn))
    return canvas


def bridge(mood: Mood) -> Canvas:
    """Three arches under a level deck, which is its top row."""
    canvas = Canvas(18 * TILE, 6 * TILE)
    foot = canvas.height
    masonry(
        canvas,
        ~canvas.nothing(),
        mood.stone[3:] if mood.clean else mood.stone[2:5],
        6,
        (12, 6),
        0.6,
    )
    canvas.remap(canvas.y < 10 + canvas.x // 6 % 2 * 3, DARKER)
    for x, top, radius in ((52, 40, 30), (144, 24, 42), (236, 40, 30)):
        stone_arch(canvas, x, top, radius, foot, 8, mood.stone[2:5], stones=13)
        span = canvas.arch(x, top, radius, foot)
        canvas[span] = CLEAR
        canvas[span & ~shift(span, 6, 3)] = mood.stone[0]
    for x in (14, 92, 104, 196, 270):
        ivy(canvas, x, 5, 24 + x % 37, mood.shrub[1:], x, mood.clean)
    canvas[(canvas.x == 0) | (canvas.x == canvas.width - 1)] = mood.wood[0]
    ledge(canvas, 0, 0, canvas.width, mood)
    return canvas
