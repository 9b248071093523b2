"""What washing leaves and throws off: polish, drips, glints, and the comet of a link."""

import math

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.lather import lather
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, PINK, WATER, WHITE

# Each lies on the top of one patch of washed floor.
_POLISH = (
    "wwwwwwww hhhhwwhh hhhwwhhh gghhgggg fggffgff .ff..f..",
    "wwwwwwww hhhhhhhh gghhhhgg gggggggg ggfffggg ff...fff",
    "wwwwwwww hwhhhhwh whhggwhh hggghggg ffggggff ..ffff..",
    "wwwwwwww hhhhhhhh hhgggghh gggggggg gggffffg fff....f",
)
_SHEEN = (
    "......w .....www ..hwwwwwwwh ....wwww ...wwww ..wwww ..hhh",
    "......w ......w .hwwwwwwwwwh ....wwww ...wwww ..wwww ..hhh",
)
# A drip pales as it runs, from dye to water.
_DRIP = ("1. 1. 21 11", "1. 1. 2. 2. 32 21", "2. .. 2. 3. 3. 43 32", "3. .. .. 4. w4 43", "h. wh")
_FLECK = ("32 21", "2 1", "3")


def clips() -> dict[str, Clip]:
    return {
        **{f"polish{n}": Clip([grid(text)]) for n, text in enumerate(_POLISH)},
        "sheen": Clip([grid(text) for text in _SHEEN], 4, anchor=(6, 2)),
        "drip": Clip([grid(text) for text in _DRIP], 9, loop=False, anchor=(0, 2)),
        "fleck": Clip([grid(text) for text in _FLECK], 8, loop=False),
        "glint": Clip.centred([_star(reach) for reach in (2, 5, 10, 12, 9, 6, 3, 1)], 3),
        "tail": Clip.centred(
            [_disc(8 - step, (WATER[2], PINK[2])[step > 4]) for step in range(8)], 1
        ),
        "tail_core": Clip.centred([_disc(5 - step * 0.7, WHITE) for step in range(8)], 1),
        "comet": Clip.centred([_comet(frame / 4) for frame in range(4)], 2),
    }


def _star(reach: int) -> Canvas:
    canvas = Canvas(27, 27)
    across, down = abs(canvas.x - 13), abs(canvas.y - 13)
    canvas[across**0.5 + down**0.5 <= (reach + 1) ** 0.5] = WATER[3]
    canvas[across**0.5 + down**0.5 <= (reach * 0.7) ** 0.5] = WHITE
    canvas[(across == down) & (across == reach // 2) & (reach > 8)] = BRASS[3]
    return canvas


def _disc(radius: float, colour: int) -> Canvas:
    canvas = Canvas(19, 19)
    canvas[canvas.ellipse(9, 9, radius)] = colour
    return canvas


def _comet(phase: float) -> Canvas:
    canvas = Canvas(33, 33)
    halo = canvas.ellipse(16, 16, 12 + phase * 4 % 2)
    canvas[halo & ~canvas.ellipse(16, 16, 11) & ((canvas.x + canvas.y) % 2 == 0)] = WATER[3]
    turns = (math.tau * (ball + phase) / 5 for ball in range(5))
    balls = [(16 + 5 * math.cos(turn), 16 + 5 * math.sin(turn), 4) for turn in turns]
    lather(canvas, [(16, 16, 6), *balls], edge=WATER[2])
    return canvas
