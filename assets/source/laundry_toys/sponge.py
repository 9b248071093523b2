"""A sponge: a block to stretch, its holes and its faces. The game outlines it once it is bent."""

from typing import NamedTuple

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.lather import lather
from assets.source.kit.masks import shift, wave
from assets.source.kit.motion import WET, Burst, ages, fling, looped, swing
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import BRASS, CLEAR, DUSK, INK, MUD, WATER, WHITE

_BORDER, _REPEAT = 8, 16


class Look(NamedTuple):
    light: int
    body: int
    shade: int
    deep: int
    pit: int  # the floor of a hole
    crinkle: float  # how far its sides waver


_LOOKS = {
    "dry": Look(WHITE, BRASS[3], DUSK[1], MUD[4], DUSK[1], 1.3),
    "damp": Look(BRASS[3], BRASS[2], BRASS[1], BRASS[0], BRASS[1], 0.7),
    "soaked": Look(BRASS[3], BRASS[2], BRASS[1], BRASS[0], WATER[1], 0.5),
}
_HOLES = (
    "OP PP",
    ".OO. OPPP .PP+ ..+.",
    ".OOO. OOPPP OPPPP .PPP+ ..++.",
    "..OOO.. .OOOPP. OOPPPPP OPPPPPP .PPPPP+ ..++++.",
)
_SNORING = (
    "............... n...n.....n...n .nnn.......nnn. 33....nnn....33",
    "............... n...n.....n...n .nnn...n...nnn. 33....n2n....33 .......n.......",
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
        "across": Clip([grid("wwww.... eeee....")]),
        "down": Clip([grid("we we we we .. .. .. ..")]),
        "drip": Clip(looped(_drip, 12), 5, anchor=(2, 0)),
        "suds": Clip(looped(_suds, 6), 10, anchor=(8, 8)),
        "gush": Clip([*map(_gush, ages(7))], 3, loop=False, anchor=(4, 40)),
    }
    for name, look in _LOOKS.items():
        clips[name] = Clip([_block(look)])
        holes = [grid(hole, O=look.deep, P=look.pit, **{"+": look.light}) for hole in _HOLES]
        clips[f"{name}_holes"] = Clip(holes, 1, anchor=(2, 2))
    save_sheet("sprites/sponge", clips)


def _block(look: Look) -> Canvas:
    """Between its borders it repeats. The top is level and pale, to be stood on."""
    side = 2 * _BORDER + _REPEAT
    canvas = Canvas(side, side)
    x, y, last = canvas.x, canvas.y, side - 1
    waver = np.round(look.crinkle * (1 + wave(y, 3, (_REPEAT / 2, 1))) / 2)
    corner = np.hypot(np.maximum(abs(x - last / 2) - 12, 0), np.maximum(abs(y - last / 2) - 12, 0))
    block = (corner < 4) & (x >= waver) & (x <= last - waver)
    canvas[block] = look.body
    hem = last - 3 + wave(x, 1, (_REPEAT / 2, 0.9))
    canvas[block & ((y > hem) | ~shift(block, -4, 0))] = look.shade
    canvas[block & ~(shift(block, 0, -1) & shift(block, -1, 0))] = look.deep
    if look.pit in WATER:
        canvas[block & (y > hem - 2)] = WATER[2]
        canvas[block & (y > hem - 1)] = WATER[1]
        canvas[block & ~shift(block, 0, -1)] = WATER[0]
    canvas[block & ~shift(block, 1, 0) & (y < hem - 2)] = look.light
    canvas[block & (y < 3.2 + wave(x, 2, (_REPEAT / 2, 0.9)))] = look.light
    canvas[block & (y < 1)] = WHITE
    return canvas


def _drip(phase: float) -> Canvas:
    """A bead gathers in a hole and runs down."""
    canvas = Canvas(5, 16)
    run = max(phase - 0.4, 0) ** 2 * 36
    canvas[canvas.rect(2, run / 2, 1, run / 2 + 1)] = WATER[2]
    canvas.put(grid("hg gf" if phase < 0.25 else ".g. whg hgf .f."), 1, run)
    return canvas


def _suds(phase: float) -> Canvas:
    canvas = Canvas(17, 17)
    balls = [(5, 9, 2.2), (8, 7, 3 + 0.5 * swing(phase)), (11, 9, 2 - 0.5 * swing(phase))]
    lather(canvas, balls, INK[1])
    return canvas


def _gush(age: float) -> Canvas:
    """A fan of water, to the right."""
    canvas = Canvas(64, 64)
    fling(canvas, Burst(7, 48, 3.6, (-65, 5), sink=14, seed=2), (4, 40), age, WET)
    fling(canvas, Burst(5, 26, 2.6, (-75, 10), sink=10, seed=5), (4, 40), age, WET)
    canvas[canvas.y > 54] = CLEAR
    return canvas.outline(WATER[0])
