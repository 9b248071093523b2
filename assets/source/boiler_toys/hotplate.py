"""A griddle over a firebox, in each of its heats. Between its ends it repeats."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.motion import looped, phases, swing
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import BRASS, FIRE, INK, LETTERS, PINK, STONE, WATER
from assets.source.objects import flourishes

_CELL, _WIDTH, _TOP = 16, 64, 10  # there is room over it for flames
_GRATE = _TOP + 14  # the row under the fire
# The griddle's rows from the top down. Only the hot one has no pale edge.
_HOT, _WET, _COOL, _COLD = "RcdcRr", "whhgfe", "wlsUTS", "lsUTSS"
_WARMING = ("wlUT11", "wlU1rr", "wYrrRR")
_BLINK = "YRRccR"
_PEEPING = (".11. 1rr1", ".1.. .r1. 1Rr1 rRRr", "..r. .rr. .rRr rRRr rRcr RccR")
_COUNT_TICKS = 16  # for each of the three steps back to hot
_FLICKERS = 4  # in a step


def build() -> None:
    steps = [
        [_warming(step, griddle, phase) for phase in phases(_FLICKERS)]
        for step, griddle in enumerate(_WARMING)
    ]
    last = [_warming(2, _BLINK, 0), steps[2][1], _warming(2, _BLINK, 0.5), steps[2][3]]
    clips = {
        "hot": Clip(looped(_hot, 8), 5),
        "steam": Clip([_plate(_WET, pilot=WATER[1])]),
        "cool": Clip([_plate(_COOL, pilot=WATER[1])]),
        "cold": Clip([_plate(_COLD)]),
        "warming": Clip([*steps[0], *steps[1], *last], _COUNT_TICKS // _FLICKERS, loop=False),
        "steady_hot": Clip([_hot(0)]),
        "steady_warming": Clip([step[0] for step in steps], _COUNT_TICKS, loop=False),
        "casing": Clip([_casing()], anchor=(0, 0)),
        "shimmer": Clip(looped(_shimmer, 12), 4, anchor=(4, 30)),
        "padlock": padlock(),
        "unlock": padlock(breaking=True),
    }
    save_sheet("sprites/hotplate", clips, (0, _TOP), shared=True)


def padlock(breaking: bool = False) -> Clip:
    frames = [Canvas(61, 61) for _ in range(flourishes.UNLOCK_FRAMES if breaking else 1)]
    for number, canvas in enumerate(frames):
        if breaking:
            flourishes.breaking_padlock(canvas, 30, 30, number)
        else:
            flourishes.padlock(canvas, 30, 30)
    return Clip([*frames, Canvas(1, 1)] if breaking else frames, 2, loop=False, anchor=(30, 30))


def _plate(griddle: str, fire: float = 0, phase: float = 0, pilot: int = INK[0]) -> Canvas:
    """`fire` is how many pixels high the flames stand in its windows."""
    canvas = Canvas(_WIDTH, _TOP + _CELL)
    x, y = canvas.x, canvas.y - _TOP
    canvas[y >= 0] = INK[0]
    canvas.bevel(canvas.rect(1, _TOP + 7, _WIDTH - 2, 8), STONE[0], STONE[1], INK[1])
    for row, letter in enumerate(griddle):
        canvas[canvas.rect(1, _TOP + row, _WIDTH - 2, 1)] = LETTERS[letter]
    canvas[(y == 4) & (x % 8 // 2 == 2) & (x < _WIDTH - 2)] = LETTERS[griddle[5]]
    windows = (abs(x % _CELL - 7.5) < 5 - (y == 8)) & (y >= 8) & (canvas.y < _GRATE)
    canvas[shift(windows, 0, 1) & ~windows] = FIRE[0] if fire > 5 else STONE[1]
    canvas[windows] = INK[0]
    canvas[windows & (canvas.y == _GRATE - 1) & (x % 4 != 1)] = pilot
    if fire:
        _burn(canvas, windows, fire, phase)
    canvas[windows & np.isin(x % _CELL, (6, 9)) & (y > 10)] = INK[0]
    canvas[(y == 10) & np.isin(x % _CELL, (1, 14))] = BRASS[1]
    return canvas


def _burn(canvas: Canvas, windows: Mask, height: float, phase: float) -> None:
    flicker = wave(canvas.x + 16 * phase, 2, (16 / 3, 0.9)) + wave(
        canvas.x - 24 * phase, 5, (24, 0.5)
    )
    share = (_GRATE - canvas.y - flicker) / height
    for colour, below in ((PINK[0], 1.25), (FIRE[0], 1), (FIRE[1], 0.8), (BRASS[2], 0.5)):
        canvas[windows & (share < below)] = colour
    if height > 6:
        canvas[windows & (share < 0.28)] = BRASS[3]


def _warming(step: int, griddle: str, phase: float) -> Canvas:
    """The count is in the fire, the griddle's colour, and the flames that peep up behind it."""
    canvas = _plate(griddle, 3 + 2 * step, phase)
    for number, x in enumerate(range(4, _WIDTH, 8)):
        flicker = round(number / 2 + phase * _FLICKERS / 2) % 2
        flame = grid(_PEEPING[step]).cropped(0, -flicker, 4, 2 + 2 * step)
        canvas.put(flame, x - 2, _TOP - flame.height)
    return canvas


def _hot(phase: float) -> Canvas:
    """Its tongues of flame make it spiky, which tells in greyscale too."""
    canvas = _plate(_HOT, 8, phase)
    for number, x in enumerate(range(4, _WIDTH, 8)):
        turn = phase + number % 6 * 0.38
        tall, lean = 5.5 + 2 * swing(turn), 1.3 * swing(turn + 0.3)
        tongue = [(x - 0.5, _TOP, 2.2), (x - 0.5 - lean / 2, _TOP - tall / 2, 1.2)]
        flame = canvas.limb([*tongue, (x + lean, _TOP - tall, 0.3)]) & (canvas.y < _TOP)
        canvas[grow(flame) & ~canvas.painted & (canvas.y > _TOP - tall + 1)] = FIRE[0]
        canvas[flame] = FIRE[1]
        canvas[canvas.rect(x - 1, _TOP - tall / 2 + 1, 2, tall / 2 + 1)] = BRASS[2]
    return canvas


def _casing() -> Canvas:
    """Riveted iron, for the rows under the first."""
    canvas = Canvas(2 * _CELL, 2 * _CELL, INK[0])
    for x in (0, _CELL):
        for y in (0, _CELL):
            canvas.bevel(canvas.rect(x + 1, y, 14, 15), STONE[0], STONE[1], INK[1])
            canvas.put(
                grid("b........b a........a" + " ." * 7 + " b........b a........a"), x + 3, y + 2
            )
            canvas.put(grid("kkkkkk TTTTTT ...... kkkkkk TTTTTT"), x + 5, y + 5)
    return canvas


def _shimmer(phase: float) -> Canvas:
    """A thread of hot air, which snakes as it rises."""
    canvas = Canvas(9, 30)
    head = 16 - 18 * phase
    length = 9 * min(1, 2.2 * (1 - phase))
    thread = canvas.x == np.round(4 + 1.4 * np.sin(canvas.y * 0.7 + phase * 6))
    canvas[thread & (canvas.y > head) & (canvas.y < head + length)] = FIRE[phase < 0.6]
    return canvas
