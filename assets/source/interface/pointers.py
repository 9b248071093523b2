"""What marks a choice or a direction."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.lather import lather
from assets.source.kit.liquids import bubble
from assets.source.kit.masks import shift
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, STONE, WHITE

_SWORD = """
    ......kk............
    .....kdck...........
    .kk..kcbkkkkkkkkk...
    kdckkkcbwwwwwwwwwkk.
    kcb323gfhhhhhhhlwwwk
    kbakkkcassssssssskk.
    .kk..kbakkkkkkkkk...
    .....kbak...........
    ......kk............
"""
_CURSOR = """
    kk.......
    kwk......
    kwwk.....
    kw4wk....
    kw44wk...
    kw344wk..
    kw3334wk.
    kw33222lk
    kw2l2kkk.
    klkksk...
    kk..ksk..
    .....k...
"""
_CROSSHAIR = """
    ......kkk......
    .....kkwkk.....
    ...kkggwggkk...
    ..kggkkwkkggk..
    ..kgk.kkk.kgk..
    .kgk.......kgk.
    kkgkk..k..kkgkk
    kwwwk.kwk.kwwwk
    kkgkk..k..kkgkk
    .kgk.......kgk.
    ..kgk.kkk.kgk..
    ..kggkkwkkggk..
    ...kkggwggkk...
    .....kkwkk.....
    ......kkk......
"""
_KNOB = """
    ..kkkkk..
    .k44443k.
    k4ww3332k
    k4w33332k
    k4324232k
    k4324232k
    k4324232k
    k4333332k
    k3222221k
    .k11111k.
    ..kkkkk..
"""
# Pointing right, then turned clockwise by a sixteenth and by an eighth of a circle.
_ARROWS = (
    """
    ...........
    .....kk....
    .....kkk...
    .....kkkk..
    kkkkkkkkkk.
    kkkkkkkkkkk
    kkkkkkkkkk.
    .....kkkk..
    .....kkk...
    .....kk....
    ...........""",
    """
    ...........
    .......k...
    .kk...kkk..
    kkkkk.kkk..
    kkkkkkkkkk.
    ..kkkkkkkk.
    ....kkkkkkk
    ....kkkkkkk
    ...kkkkkk..
    ...kkk.....
    ...........""",
    """
    ...........
    ..kk.......
    .kkkk....k.
    .kkkkk..kk.
    ..kkkkkkkk.
    ...kkkkkkk.
    ....kkkkkk.
    ....kkkkkk.
    ...kkkkkkk.
    ..kkkkkkkk.
    ...........""",
)


def clips() -> dict[str, Clip]:
    return {
        "suds": Clip([_suds(step) for step in range(8)], 10, anchor=(14, 18)),
        "pointer": _pointer(),
        "cursor": Clip([grid(_CURSOR)]),
        "crosshair": Clip([grid(_CROSSHAIR)], anchor=(7, 7)),
        "knob": Clip([grid(_KNOB)], anchor=(4, 5)),
    } | {f"arrow{step}": Clip([_arrow(step)], anchor=(6, 6)) for step in range(16)}


def _suds(step: int) -> Canvas:
    canvas = Canvas(30, 30)
    balls = [(4, 18, 2), (9, 16, 3), (15, 15, 4), (19, 20, 3), (13, 20, 2), (18, 25, 2)]
    swelling = [(x, y, radius + 0.45 * math.sin(step * math.tau / 8 + x)) for x, y, radius in balls]
    lather(canvas, swelling, STONE[0])
    canvas.put(grid(".wh. wggh hg4h .hh."), 8, 11 + step // 4)
    canvas.put(grid(".w. wgh .h."), 21, 17 - step // 4)
    if step < 6:
        canvas.put(bubble(1 + (step > 1)), 18 + step // 2 % 2, 11 - 2 * step)
    elif step == 6:
        canvas.put(grid("w...h ..... ..... ..... h...4"), 19, 0)
    return canvas


def _pointer() -> Clip:
    """It draws back, then jabs while a glint runs down the blade."""
    frames = []
    for back, glint in ((0, 0), (1, 0), (2, 0), (3, 0), (1, 9), (0, 13)):
        sword = grid(_SWORD)
        if glint:
            sword[sword.rect(glint, 3, 3, 3)] = WHITE
        frames.append(sword.cropped(back - 3, 0, 23, 9))
    return Clip(frames, (16, 7, 7, 10, 3, 4), anchor=(22, 4))


def _arrow(step: int) -> Canvas:
    """One of sixteen directions. It is shaded after turning, so the light stays on top."""
    quarters, sixteenths = divmod(step, 4)
    shape = grid(_ARROWS[1]).painted.T if sixteenths == 3 else grid(_ARROWS[sixteenths]).painted
    arrow = np.pad(np.rot90(shape, -quarters), 1)
    canvas = Canvas(*arrow.shape)
    canvas[arrow] = BRASS[2]
    canvas[arrow & ~shift(arrow, 0, -1)] = BRASS[1]
    canvas[arrow & ~shift(arrow, 0, 1)] = BRASS[3]
    return canvas.outline()
