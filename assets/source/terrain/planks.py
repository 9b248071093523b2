"""One-way platforms: thin, bright on top and open underneath."""

import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.palette import BRASS, DARKER, GRIME, MUD
from assets.source.terrain.atlas import TILE
from assets.source.terrain.ironwork import gantry, scroll
from assets.source.terrain.styles import Style

THICKNESS = 7  # with the outline underneath
_CORBEL = """
    kaaaaaaaaak
    kcbbbbbbbak
    kcbbbbbbaak
    .kkkkkkkkk.
    .kcbbbbaak.
    .kcbbbbak..
    ..kcbbaak..
    ..kkkkkk...
    ...kcbak...
    ...kbak....
    ....kk.....
"""


def plank_tile(left: bool, right: bool, variant: int, style: Style) -> Canvas:
    """`left` and `right` say whether the platform carries on to that side."""
    if style.iron:
        return gantry(left, right, style)
    if style.slatted:
        return _boardwalk(left, right, variant, style)
    shadow, grain, body, light = style.plank
    canvas = Canvas(TILE + 4, TILE)
    start, end = (0 if left else 3), (canvas.width if right else TILE + 1)
    joint = (None, 7, 13)[variant] if left and right else None
    canvas[canvas.rect(start - 1, 0, end - start + 2, THICKNESS - 1)] = style.stone[0]
    canvas[canvas.rect(start, THICKNESS - 1, end - start, 1)] = style.stone[0]
    for first, last in ((start, joint), (joint, end)) if joint else ((start, end),):
        canvas.bevel(canvas.rect(first, 0, last - first, THICKNESS - 1), body, light, shadow)
    canvas[canvas.rect(start, 0, end - start, 1)] = light
    canvas[canvas.rect((6, 10, 4)[variant], 3, (7, 6, 5)[variant], 1)] = grain
    nails = [joint - 3, joint + 2] if joint else [start + 2] * (not left) + [end - 3] * (not right)
    for x in nails:
        canvas[canvas.rect(x, 2, 1, 1 if style.timber else 2)] = (
            MUD[1] if style.timber else BRASS[1]
        )
    return canvas.cropped(2, 0, TILE, TILE)


def _boardwalk(left: bool, right: bool, variant: int, style: Style) -> Canvas:
    """The ends of boards, lashed to a pole."""
    shadow, grain, body, light = style.plank
    canvas = Canvas(TILE, TILE)
    start, end = (0 if left else 2), (TILE if right else TILE - 2)
    canvas[canvas.rect(0, 0, TILE, 5) | canvas.rect(start, 5, end - start, 3)] = style.stone[0]
    canvas[canvas.rect(start, 5, end - start, 2)] = shadow
    for number, (x, width) in enumerate(((0, 5), (6, 4), (11, 4))):
        board = canvas.rect(x, 1, width, 3 + (number == variant))
        canvas[board] = body
        canvas[board & ~shift(board, 0, -1)] = grain
    canvas[canvas.y == 0] = light
    if variant == 1 or not (left and right):
        canvas[canvas.rect(7, 5, 1, 3) | canvas.rect(9, 5, 1, 3)] = body
    return canvas


def bracket(style: Style, rng: random.Random) -> Canvas:
    """What holds up the left end of a platform: one tile wide and two high."""
    canvas = Canvas(TILE, 2 * TILE)
    if style.iron:
        canvas.put(scroll(style), 2, THICKNESS + 1)
        return canvas
    if not style.timber:
        dark, mid, light = style.stone[3:6]
        canvas.put(grid(_CORBEL, a=dark, b=mid, c=light), 4, THICKNESS)
        return canvas
    drop = rng.randint(11, 13)
    strut = canvas.limb([(5, THICKNESS + drop - 4, 1), (13, THICKNESS, 1)])
    wood = (GRIME[2], GRIME[3], GRIME[1]) if style.grimy else (MUD[2], MUD[3], MUD[1])
    canvas.bevel(strut | canvas.rect(3, THICKNESS, 3, drop), *wood)
    canvas.outline()
    canvas.remap(canvas.y <= THICKNESS + style.grimy, DARKER)
    below = Canvas(TILE, 2 * TILE)
    below[canvas.y >= THICKNESS] = canvas.pixels
    return below
