"""A sponge: a block to stretch, its holes and its faces. The game outlines it once it is bent."""

import random
from itertools import product
from typing import NamedTuple

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift, wave
from assets.source.kit.motion import WET, Burst, ages, fling, looped
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import BRASS, CLEAR, MUD, WATER, WHITE

_BORDER, _REPEAT = 8, 32


class Look(NamedTuple):
    light: int
    body: int
    shade: int
    deep: int
    pit: int  # the floor of a hole
    crinkle: float  # how far its sides waver


_LOOKS = {
    "dry": Look(WHITE, BRASS[3], MUD[4], MUD[3], MUD[4], 1.6),
    "damp": Look(BRASS[3], BRASS[2], BRASS[1], BRASS[0], BRASS[1], 1.3),
    "soaked": Look(BRASS[3], BRASS[2], BRASS[1], BRASS[0], WATER[1], 1.1),
}
_HOLES = (
    "OP PP",
    ".OO. OPPP .PP+ ..+.",
    ".OOO. OOPPP OPPPP .PPP+ ..++.",
    "..OOO.. .OOOPP. OOPPPPP OPPPPPP .PPPPP+ ..++++.",
)
_SNORING = (
    "............... m...m.....m...m .mmm.......mmm. 33....mmm....33",
    "............... m...m.....m...m .mmm...m...mmm. 33....m2m....33 .......m.......",
)
_PEEPING = "mmmmm.....mmmmm .wmm.......wmm. .wmm.......wmm. 33....nnn....33"
_DROWSY = """
    mmmmm.....mmmmm
    wwmmw.....wwmmw
    .wmm.......wmm.
    33...m...m...33
    33....mmm....33
"""
_BLINKING = """
    ...............
    m...m.....m...m
    .mmm.......mmm.
    33...m...m...33
    33....mmm....33
"""
_GULPING = """
    .mmm.......mmm.
    mwwwm.....mwwwm
    mwmwm.....mwmwm
    mwwwm.....mwwwm
    .mmm..mmm..mmm.
    33...m111m...33
    33...m122m...33
    ......mmm......
"""
_CONTENT = """
    .mmm.......mmm.
    m...m.....m...m
    ...............
    333..mmmmm..333
    323..m122m..323
    ......mmm......
"""
_WINCING = """
    mm.......mm
    ..mm...mm..
    mm.......mm
    ...mmmmm...
    ..mwmwmwm..
    ...mmmmm...
"""
_DROP = """
    ...e...
    ..ehe..
    ..ehe..
    .ehgge.
    ehwggfe
    ehgggfe
    egggffe
    .efffe.
    ..eee..
"""


def build() -> None:
    asleep, awake = [*map(grid, _SNORING)], grid(_DROWSY)
    clips = {
        "dry_face": Clip([*asleep * 2, grid(_PEEPING)], (50, 40, 50, 40, 60), anchor=(7, 2)),
        "damp_face": Clip([awake, grid(_BLINKING)], (110, 24), anchor=(7, 2)),
        "soaked_face": Clip([grid(_CONTENT)], anchor=(7, 2)),
        "gulp": Clip([grid(_GULPING)], anchor=(7, 3)),
        "wince": Clip([grid(_WINCING)], anchor=(5, 3)),
        "thirst": Clip([grid(_DROP).cropped(0, -y, 7, 11) for y in (0, 1, 2, 1)], 9, anchor=(3, 5)),
        "across": Clip([grid("wwww eeee")]),
        "down": Clip([grid("we we we we")]),
        "drip": Clip(looped(_drip, 12), 5, anchor=(2, 0)),
        "gush": Clip([Canvas(1, 1), *map(_gush, ages(8)[1:])], 3, loop=False, anchor=(4, 40)),
    }
    for name, look in _LOOKS.items():
        clips[name] = Clip([_block(look)])
        clips[f"{name}_skin"] = Clip([Canvas(1, 1, look.body)])
        holes = [grid(hole, O=look.deep, P=look.pit, **{"+": look.light}) for hole in _HOLES]
        clips[f"{name}_holes"] = Clip(holes, 1, anchor=(2, 2))
    save_sheet("sprites/sponge", clips)


def _block(look: Look) -> Canvas:
    """Between its borders it repeats. The top is level and pale, to be stood on."""
    side = 2 * _BORDER + _REPEAT
    canvas = Canvas(side, side)
    x, y, last = canvas.x, canvas.y, side - 1
    sides = np.round(look.crinkle * (1 + wave(y, 3, (_REPEAT / 4, 1))) / 2)
    inset = np.where(y < side / 2, 3, 5)  # The top corners are squarer, for his feet.
    beyond = (np.maximum(abs(each - last / 2) - (side / 2 - inset), 0) for each in (x, y))
    block = (np.hypot(*beyond) < inset) & (x >= sides) & (x <= last - sides)
    canvas[block] = look.body
    hem = last - 3 + wave(x, 1, (_REPEAT / 4, 0.9))
    canvas[block & ((y > hem) | ~shift(block, -4, 0))] = look.shade
    canvas[block & ~(shift(block, 0, -1) & shift(block, -1, 0))] = look.deep
    _add_pores(canvas, look)
    if look.pit in WATER:
        canvas[block & (y > hem - 3)] = BRASS[1]
        canvas[block & (y > hem - 1.5)] = WATER[2]
        canvas[block & (y > hem - 0.5)] = WATER[1]
        canvas[block & ~shift(block, 0, -1)] = WATER[0]
    canvas[block & ~shift(block, 1, 0) & (y < hem - 3)] = look.light
    canvas[block & (y < 3 + wave(x, 2, (_REPEAT / 4, 0.9)))] = look.light
    canvas[block & (y < 1)] = WHITE
    return canvas


def _add_pores(canvas: Canvas, look: Look) -> None:
    """With holes alone it is cheese."""
    rng, pores = random.Random(5), canvas.nothing()
    for column, row in product(range(_REPEAT // 4), repeat=2):
        if (column + row) % 2:
            x, y = column * 4 + rng.randrange(2), row * 4 + rng.randrange(3)
            pores |= canvas.rect(x, y, *rng.choice(((2, 1), (2, 1), (1, 1), (2, 2))))
    pores = pores[canvas.y % _REPEAT, canvas.x % _REPEAT]
    body = canvas.holds(look.body)
    canvas[pores & canvas.holds(look.shade)] = look.deep
    canvas[shift(pores, 0, 1) & body] = look.light
    canvas[pores & body] = look.shade


def _drip(phase: float) -> Canvas:
    """A bead gathers in a hole and runs down."""
    canvas = Canvas(5, 16)
    run = max(phase - 0.4, 0) ** 2 * 36
    canvas[canvas.rect(2, run / 2, 1, run / 2 + 1)] = WATER[2]
    canvas.put(grid("hg gf" if phase < 0.25 else ".g. whg hgf .f."), 1, run)
    return canvas


def _gush(age: float) -> Canvas:
    """A fan of water, to the right."""
    canvas = Canvas(64, 64)
    fling(canvas, Burst(5, 54, 2.6, (-60, 0), sink=16, seed=2), (4, 40), age, WET)
    fling(canvas, Burst(4, 30, 1.8, (-70, 15), sink=12, seed=5), (4, 40), age, WET)
    canvas[canvas.y > 54] = CLEAR
    return canvas.outline(WATER[1])
