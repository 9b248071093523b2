"""Bath toys: the bouncing bubble and the rubber duck."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import bubble
from assets.source.kit.masks import grow, shrink
from assets.source.kit.motion import looped
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import BRASS, INK, LIGHTER, MUD, PINK, WATER, WHITE, WIND
from assets.source.objects import flourishes

_FILM = np.array([WHITE, WATER[3], WATER[2], PINK[2], PINK[2], PINK[3], BRASS[3], WATER[3]])
_BOUNCE = (0.62, 0.78, 1.22, 1.14, 0.88, 0.93, 1.05, 1)  # height, as a share of its height at rest

_DUCK = grid("""
    ......dddc.....
    .....ddcccc....
    ....ddccwkcb...
    ....dccckkcRRR.
    ....cc3cccRRRRR
    d....ccccbbrrr.
    dd...bbbbba....
    dcdddcccccccb..
    cccdddddcccccb.
    cccbccccbccccb.
    bcccbbbbccccbb.
    .bbcccccccbbb..
    ..abbbbbbbba...
""")


def build() -> None:
    turns = [frame / 12 * math.tau for frame in range(12)]
    bubble_clips = {
        "idle": Clip([_big_bubble(1 + 0.05 * math.sin(turn), turn) for turn in turns], 6),
        "bounce": Clip([_bouncing(frame) for frame in range(len(_BOUNCE))], 3, loop=False),
    }
    save_sheet("sprites/bubble", bubble_clips, (36, 56))
    duck_clips = {
        "idle": Clip(looped(_bobbing_duck, 12), 6),
        "collect": Clip([*map(_collected_duck, range(7)), Canvas(1, 1)], 3, loop=False),
    }
    save_sheet("sprites/duck", duck_clips, (24, 44))


def _big_bubble(stretch: float, turn: float) -> Canvas:
    """Only the rim is coloured, and its colours swim as `turn` goes round."""
    canvas = Canvas(72, 60)
    rx, ry = 18 / stretch**0.7, 16 * stretch
    x, y = 36, 55 - ry
    disc = canvas.ellipse(x, y, rx, ry)
    angle = np.arctan2(canvas.y - y, canvas.x - x) + 2.7 + 0.3 * math.sin(turn)
    film = _FILM[(angle % math.tau / math.tau * len(_FILM)).astype(int) % len(_FILM)]
    canvas[grow(disc) & ~disc] = WATER[0]
    canvas[disc & ~(shrink(disc) & canvas.ellipse(x - 0.7, y - 0.7, rx - 1.6, ry - 1.6))] = film
    glow = canvas.ellipse(x, y, rx - 4, ry - 4) & ~canvas.ellipse(x - 2, y - 2, rx - 3, ry - 3)
    canvas[glow] = WIND[1]
    glint = [(-0.6, -0.3, 0.6), (-0.47, -0.52, 1.5), (-0.2, -0.68, 0.7)]
    canvas[canvas.limb([(x + dx * rx, y + dy * ry, size) for dx, dy, size in glint])] = WHITE
    canvas[canvas.rect(x - rx * 0.7, y - 1, 2, 2)] = WHITE
    return canvas


def _bouncing(frame: int) -> Canvas:
    canvas = _big_bubble(_BOUNCE[frame], 0)
    if 0 < frame < 6:
        for dx, dy in ((-1, -0.3), (1, -0.4), (-0.7, -0.9), (0.75, -1)):
            reach = 20 + frame * 2
            canvas.put(bubble(2 if frame < 4 else 1), 33 + dx * reach, 38 + dy * reach)
    return canvas


def _duck(lift: int, tilt: int = 0) -> Canvas:
    canvas = Canvas(48, 48)
    canvas.put(_DUCK.cropped(0, 0, 3, 13), 17, 30 - lift + min(tilt, 0))
    canvas.put(_DUCK.cropped(3, 6, 12, 7), 20, 36 - lift)
    canvas.put(_DUCK.cropped(3, 0, 12, 6), 20, 30 - lift + max(tilt, 0))
    return canvas.outline(INK[0], MUD[1])


def _bobbing_duck(phase: float) -> Canvas:
    turn = phase * math.tau
    canvas = _duck(round(1.5 + 1.5 * math.sin(turn)), round(math.cos(turn) * 0.8))
    flourishes.twinkle(canvas, ((17, 28), (34, 39)), phase)
    return canvas


def _collected_duck(frame: int) -> Canvas:
    if frame < 2:
        canvas = _duck(5 + frame * 4, -1)
        return canvas.recoloured(LIGHTER) if frame else canvas
    canvas = Canvas(48, 48)
    flourishes.burst(canvas, 24, 26, (frame - 2) / 4.5, 16)
    return canvas
