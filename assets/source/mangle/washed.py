"""Its last wringing, the heap of fresh linen that is left, and the portraits of both."""

import math
import random

from assets.source.cast.sitting import SIDE, Beat, Sitter
from assets.source.kit.canvas import Canvas
from assets.source.kit.lather import lather
from assets.source.kit.motion import Burst, ages, blow_bubbles, looped, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, DEEP, PEARL, PINK, STONE, WATER, WHITE, WIND
from assets.source.kit.posing import turn
from assets.source.mangle.cloth import FRESH, ROSE, SKY, Cloth
from assets.source.mangle.head import POLISHED, RUSTY, head
from assets.source.mangle.moves import TWISTED, wringing
from assets.source.mangle.rig import draw, knot

_BLUSH = (*PINK[1:], PINK[3])
_MINT = (DEEP[3], *WIND, WIND[1])
_LEMON = (*BRASS[1:], BRASS[3])
# From the ground up: each towel's middle, half width, and colours.
_PILE = (
    (0, 46, FRESH, SKY),
    (-4, 42, _BLUSH, FRESH),
    (3, 39, SKY, FRESH),
    (-3, 36, _LEMON, _BLUSH),
    (1, 33, _MINT, FRESH),
)
_THICK = 14


def _linen(phase: float) -> Cloth:
    cloth = Cloth()
    top = -1j * _THICK * len(_PILE)
    for level, (x, half, ramp, border) in enumerate(_PILE):
        at = complex(x + swing(phase) * level * 0.5, -7 - _THICK * level)
        towel = cloth.drape(cloth.stroke((at - half + 7, 7), (at + half - 7, 7)), ramp, puff=24)
        across = cloth.seen_from(at + half - 22)[0]
        cloth.dye(towel & (abs(abs(across) - 3) < 1.5), ramp, border)
        cloth[cloth.thread(at - half + 1, at - half + 22 + 1j, at + half / 4) & towel] = ramp[0]
    hand = top - 54 - 16j + turn(40 * swing(phase * 2)) * -12j
    cloth.drape(cloth.stroke((top - 26 + 4j, 6), (top - 46 - 4j, 5), (hand, 5)), FRESH, 20)
    cloth.drape(cloth.oval(hand - 4j, 7, 8) | cloth.oval(hand + 7, 3), _LEMON, 30)
    at = top + 2 + 2.5 * swing(phase) - 14j
    face = "glad" if phase >= 0.5 else "open"
    head(cloth, at, face, tilt=3 * swing(phase), gape=3, crank=phase, tongue=0, finish=POLISHED)
    knot(cloth, at - 8 - 64j, 0.6, 3 * swing(phase), False, phase)
    cloth.outline()
    for number, spot in enumerate((-52 - 40j, 50 - 112j, 54 - 30j)):
        cloth.glint(spot, 0.6 * swing(phase + number / 3), WHITE)
    return cloth


def _lathered(figure: Canvas, size: float, age: float) -> Canvas:
    cloth = Cloth()
    cloth.put(figure)
    dice = random.Random(3)
    for row in range(8, -1, -1):  # Each row is a heap of its own, so that its edge shows.
        half, height = round(84 * math.sqrt(1 - (row / 8.3) ** 2)), -10 - 23 * row
        balls = []
        for x in range(-half, half + 13, 26):
            at = (
                complex(x, height + dice.uniform(-7, 7)) + turn(300 * age + dice.random() * 360) * 4
            )
            radius = min(size * 62 - row * 4 - abs(x) / 6, dice.uniform(15, 25))
            balls += [(*cloth.xy(at), radius)] if radius > 3 else []
        lather(cloth, balls, WATER[3] if row % 2 else PEARL[0])
    blow_bubbles(cloth, Burst(16, 130, 7, (-200, 20), -20), cloth.xy(-100j), age)
    return cloth


def clips() -> dict[str, Clip]:
    wrung, linen = wringing(3), looped(_linen, 8)
    rising = [_lathered(draw(TWISTED, TWISTED, age), 0.2 + 0.8 * age, age / 2) for age in ages(6)]
    sinking = [_lathered(linen[0], 1 - age, 0.5 + age / 2) for age in ages(7)]
    frames = [*wrung.frames, *rising, *sinking, linen[0]]
    ticks = [5] * len(wrung.frames) + [7] * (len(frames) - len(wrung.frames))
    return {"death": Clip(frames, ticks, loop=False), "washed": Clip(linen, 9)}


_FACES = {"cross": "glare", "furious": "fury", "soggy": "droop"}


def _sitting(mood: str, beat: Beat) -> Canvas:
    cloth, washed = Cloth(SIDE, SIDE, 38 + 55j), mood not in _FACES
    cloth.drape(cloth.oval(-8 + 22j, 42, 30), SKY if washed else ROSE, puff=200)
    face = ("open" if mood == "plain" else "glad") if washed else _FACES[mood]
    face, talks = "shut" if beat is Beat.BLINK else face, beat is Beat.TALK
    finish, tongue = (POLISHED, 0j) if washed else (RUSTY, 18j)
    head(cloth, 0, face, gape=2 + 6 * talks, crank=0.06 * talks, tongue=tongue, finish=finish)
    return cloth


DIRTY = Sitter(_sitting, _FACES, STONE[:2])
WASHED = Sitter(_sitting, ("plain", "glad"), WATER[:2])
