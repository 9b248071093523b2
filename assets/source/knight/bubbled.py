"""One of two knights, curled up in the bubble that brings him back; and that bubble."""

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import grow
from assets.source.kit.motion import Burst, ages, blow_bubbles, looped, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, PEARL, PINK, STONE, WATER, WHITE
from assets.source.knight.cape import Cape
from assets.source.knight.head import FACING, LOWERED, Eyes
from assets.source.knight.rig import Boot, Foot, KnightPose, draw

MIDDLE = (34, 34)
_RADIUS = 22


def _waving(phase: float) -> Canvas:
    kick = round(swing(2 * phase))
    return draw(
        KnightPose(
            hips=(0, 2),
            lean=-1,
            helmet=FACING,
            eyes=Eyes.SHUT if phase == 0.75 else Eyes.OPEN,
            plume=(swing(phase), 1),
            cape=Cape(lift=38, ripple=1.2, phase=phase),
            feet=(Foot(2, 2 + kick, Boot.HEEL), Foot(7, 2 - kick, Boot.HEEL)),
            free_hand=(-11 + 2 * kick, -18),
            sword_hand=(9, -10),
            sword=None,
        )
    )


def _dozing(phase: float) -> Canvas:
    return draw(
        KnightPose(
            hips=(0, 2),
            lean=1,
            nod=(0, 1 + round(swing(phase) * 0.6)),
            helmet=LOWERED,
            eyes=Eyes.DAZED,
            plume=(0, 2),
            cape=Cape(lift=30, phase=phase),
            feet=(Foot(2, 1, Boot.HEEL), Foot(7, 1, Boot.HEEL)),
            sword_hand=(7, -7),
            sword=None,
        )
    )


def clips() -> dict[str, Clip]:
    return {"bubbled": Clip(looped(_waving, 8), 6), "spent": Clip(looped(_dozing, 4), 10)}


def _film(phase: float, size: float = 1, ripe: bool = True) -> Canvas:
    """Dull while it cannot be popped, and then with a rainbow going round it."""
    canvas, wobble = Canvas(68, 68), 1.3 * swing(phase)
    wide, high = _RADIUS * size + wobble, _RADIUS * size - wobble
    disc = canvas.ellipse(*MIDDLE, wide, high)
    rim = disc & grow(~disc)
    turn = np.arctan2(canvas.y - MIDDLE[1], canvas.x - MIDDLE[0]) / (2 * np.pi)
    inner = disc & ~rim & grow(rim)
    canvas[grow(disc) & ~disc] = WATER[0] if ripe else STONE[0]
    canvas[rim] = WATER[3] if ripe else PEARL[0]
    for step, colour in enumerate((PINK[2], BRASS[3], WATER[2]) if ripe else ()):
        canvas[inner & ((turn - phase - step / 9) % 0.5 < 1 / 9)] = colour
    shine = canvas.ellipse(*MIDDLE, wide - 3, high - 3) & ~canvas.ellipse(
        *MIDDLE, wide - 5, high - 5
    )
    canvas[shine & (abs(turn + 0.38) < 0.05)] = WHITE if ripe else PEARL[1]
    canvas[shine & (abs(turn + 0.28) < 0.012)] = WHITE if ripe else PEARL[1]
    return canvas


def _burst(age: float) -> Canvas:
    canvas, reach = Canvas(68, 68), _RADIUS + 9 * age
    turn = np.arctan2(canvas.y - MIDDLE[1], canvas.x - MIDDLE[0]) / (2 * np.pi)
    ring = canvas.ellipse(*MIDDLE, reach) & ~canvas.ellipse(*MIDDLE, reach - 2.5 + 1.5 * age)
    canvas[ring & (turn * 10 % 1 > 0.2 + 0.75 * age)] = WHITE if age < 0.5 else WATER[3]
    blow_bubbles(canvas, Burst(7, 28, 3), MIDDLE, age)
    if age < 0.6:
        sparkle(canvas, MIDDLE[0] - 14, MIDDLE[1] - 16, 4)
    return canvas


def films() -> dict[str, Clip]:
    swelling = [_film(0.25, size, ripe=False) for size in (0.4, 0.8, 1.12, 0.95)]
    return {
        "form": Clip(swelling, 3, loop=False),
        "unripe": Clip(looped(lambda phase: _film(phase, ripe=False), 6), 8),
        "ripe": Clip(looped(_film, 12), 4),
        "pop": Clip([_burst(age) for age in ages(5)], 3, loop=False),
    }
