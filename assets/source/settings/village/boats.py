"""What floats, and the timber that stands in the water."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    GRIME,
    INK,
    MUD,
    PEARL,
    STONE,
    Ramp,
)
from assets.source.settings.village.houses import BLUE, RED, TILE
from assets.source.settings.village.moods import hang_lantern, in_mood
from assets.source.settings.village.roofs import ridge

DECK = 16  # pixels of a barge's picture above its deck
MAST_ROWS = 10
_DUCK = grid(".....BB.. ....BCkB. ....BBBbb q...ww... qqpqqpp.. pqooqpo.. .poooo...")
_DUCKLING = grid("...qq. ...qkb pqqpq. .pppo.")
_BOOT = grid("JJII... .JIH... .JIH... .JIIHH. .IIHHHH")


def barge(columns: int, paint: Ramp, grimy: bool) -> Canvas:
    """A hull whose deck, `columns` long, starts one tile in."""
    canvas = Canvas((columns + 2) * TILE, DECK + 34)
    right, keel = canvas.width - 1, canvas.height
    sheer = [(2, DECK - 7), (14, DECK + 2), (right - 14, DECK + 2), (right - 1, DECK - 11)]
    bilge = [(right - 4, DECK + 12), (right - 20, keel), (16, keel), (4, DECK + 14)]
    _planking(canvas, canvas.polygon(sheer + bilge), paint, DECK + 6)
    for x in range(30, right - 20, 26):
        canvas.form(canvas.ellipse(x, DECK + 15, 3), BRASS, puff=10, edge=MUD[0])
        canvas[canvas.ellipse(x, DECK + 15, 1.4)] = INK[1]
    canvas = in_mood(canvas.outline(), grimy)
    ridge(canvas, TILE, DECK, columns, grimy)
    return canvas


def _planking(canvas: Canvas, hull: Mask, paint: Ramp, stripe: int) -> None:
    bow = (((canvas.x - canvas.width / 2) / canvas.width * 2) ** 4 * 9).astype(int)
    level = canvas.y + bow - stripe
    canvas[hull] = np.array((MUD[3], MUD[2], MUD[2], MUD[2], MUD[1]))[level % 5]
    canvas[hull & (level > 4) & ((canvas.x + level // 5 * 13) % 31 == 0)] = MUD[1]
    canvas[hull & (level < 5)] = paint[1]
    canvas[hull & (level < 5) & ~shift(hull, 1, 1)] = paint[2]
    canvas[hull & (level == 4)] = BRASS[2]
    canvas.remap(hull & ((level > 14) | ~shift(hull, -4, 0)), DARKER)


def rowing_boat(grimy: bool) -> Canvas:
    """Moored in the shade, so that it is not taken for a boat to land on."""
    canvas = Canvas(60, 26)
    canvas.bevel(canvas.limb([(22, 16, 1), (44, 3, 1), (50, 1, 2)]), MUD[3], MUD[4], MUD[1])
    hull = canvas.polygon([(1, 8), (16, 13), (44, 13), (58, 7), (50, 25), (9, 25)])
    _planking(canvas, hull, BLUE, 13)
    canvas.remap(canvas.painted, DARKER)
    return in_mood(canvas.outline(), grimy)


def mast(grimy: bool) -> Canvas:
    """A mast and sail, with a crow's nest MAST_ROWS above its foot."""
    canvas = Canvas(128, MAST_ROWS * TILE + 44)
    x, nest, foot = 64, 44, canvas.height
    for side in (-1, 1):
        canvas[canvas.line([(x + side * 4, nest + 8), (x + side * 62, foot)])] = STONE[2]
    canvas.bevel(canvas.rect(x - 3, 4, 5, foot), MUD[2], MUD[3], MUD[1])
    canvas.bevel(canvas.polygon([(x + 2, 4), (x + 28, 9), (x + 2, 14)]), RED[1], RED[2], RED[0])
    _sail(canvas, x, nest + 30, grimy)
    basket = canvas.polygon(
        [(x - 22, nest), (x + 21, nest), (x + 12, nest + 15), (x - 13, nest + 15)]
    )
    canvas[grow(basket)] = MUD[0]
    canvas.bevel(basket, MUD[2], MUD[3], MUD[1], 2)
    canvas[basket & (canvas.x % 6 == 0)] = MUD[1]
    canvas = in_mood(canvas, grimy)
    hang_lantern(canvas, x + 8, foot - 44, lit=grimy)
    ridge(canvas, x - 24, nest, 3, grimy)
    return canvas


def _sail(canvas: Canvas, x: int, top: int, torn: bool) -> None:
    sail = Canvas(104, 84)
    belly = (np.sin(sail.y / 80 * np.pi) * 7).astype(int)
    across = sail.x - 8 - belly
    cloth = (across >= 0) & (across < 84) & (sail.y < 80 - np.sin(across / 84 * np.pi) * 10)
    sail[cloth] = np.where(across // 12 % 2 == 0, BLUE[1], PEARL[0])
    sail.remap(cloth & ((sail.y < 7) | ~shift(cloth, -9, -7)), DARKER)
    if torn:
        for left, reach in ((24, 40), (52, 22), (76, 50)):
            sail[sail.polygon([(left - 7, 83), (left + 3, reach), (left + 8, 83)])] = CLEAR
    canvas.put(sail.outline(INK[1]), x - 50, top)
    canvas.bevel(canvas.rect(x - 47, top - 2, 94, 3), MUD[2], MUD[2], MUD[0])


def piles(grimy: bool) -> Canvas:
    """Two braced posts to hold up three tiles of pier."""
    canvas = Canvas(48, 40)
    for start, end in ((8, 40), (40, 8)):
        canvas.bevel(canvas.limb([(start, 8, 1), (end, 34, 1)]), MUD[1], MUD[2], MUD[0])
    for x in (5, 38):
        canvas.bevel(canvas.rect(x, 0, 5, 40), MUD[2], MUD[3], MUD[1])
        canvas[canvas.rect(x, 17, 5, 5) & (canvas.y % 2 == 1)] = MUD[4]
    return in_mood(canvas.outline(MUD[0]), grimy)


def hoist_frame(rows: int, grimy: bool) -> Canvas:
    """The posts, pulley and ropes round a lift three tiles wide."""
    canvas = Canvas(68, rows * TILE)
    frame = canvas.rect(3, 6, 4, canvas.height) | canvas.rect(61, 6, 4, canvas.height)
    frame |= canvas.limb([(5, 26, 1), (20, 10, 1)]) | canvas.limb([(62, 26, 1), (47, 10, 1)])
    canvas.bevel(frame, MUD[2], MUD[3], MUD[1])
    for end in (2, 65):
        canvas.bevel(canvas.limb([(end, 13, 1.6), (34, 3, 1.6)]), MUD[2], MUD[3], MUD[1])
    canvas.form(canvas.ellipse(34, 14, 8), BRASS, puff=20)
    canvas[canvas.ellipse(34, 14, 5) & (canvas.x != 34) & (canvas.y != 14)] = MUD[1]
    canvas.outline(MUD[0])
    ropes = np.isin(canvas.x, (26, 42)) & (canvas.y > 14)
    canvas[ropes] = np.where(canvas.y % 4 == 0, MUD[2], MUD[4])
    return in_mood(canvas, grimy)


def ducks(grimy: bool, phase: float) -> Canvas:
    """A mallard and her brood; in the mud, only a lost boot."""
    canvas = Canvas(40, 10)
    for place, (x, bird) in enumerate(((28, _DUCK), (16, _DUCKLING), (5, _DUCKLING))):
        bob = (phase + place / 3) % 1 < 0.5
        if not grimy or place == 0:
            canvas.stand(_BOOT if grimy else bird, x + 4, 8 + bob)
            canvas[canvas.rect(x - 2, 8, 12, 1)] = GRIME[2] if grimy else BLUE[3]
    return canvas
