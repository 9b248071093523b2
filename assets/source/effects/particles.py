"""Small looping things that the game moves about."""

import math
import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.lather import lather
from assets.source.kit.liquids import bubble
from assets.source.kit.motion import phases, toward
from assets.source.kit.output import Clip

_TYPED = {
    "drop": (".h. hwg ggf .f.", "... hwg ggf .f."),
    "drop_small": ("wh gf", "hg gf"),
    "clod": (".mmm. mqppm mppom mpoom .mmm.", ".mm.. mqpmm mppom .moom ..mm."),
    "clod_small": ("qp po", "pp on"),
    "petal": (".44 433 32.", "... 443 .32"),
}


def _wobbling_bubble(radius: int) -> Clip:
    whole = bubble(radius)
    squashed = whole.cropped(0, -1, whole.width, radius + 2)
    frame = Canvas(whole.width, whole.height)
    frame.put(squashed)
    frame.put(whole.cropped(0, radius + 2, whole.width, radius + 1), 0, radius + 2)
    return Clip.centred([whole, frame], 12)


def _clump(size: int, phase: float) -> Canvas:
    """Lather about `size` across, whose lobes swell in turn, with a bubble on its rim."""
    canvas = Canvas(25, 25)
    rng = random.Random(size)
    lobes = [(12, 12, size * 0.22)]
    count = 3 + size // 7
    for lobe in range(count):
        x, y = toward((12, 12), lobe * 360 / count + rng.uniform(-18, 18) + size * 9, size * 0.27)
        swell = 0.55 * math.sin((phase + lobe * 0.4) * math.tau)
        lobes.append((round(x), round(y), min(4.9, size * rng.uniform(0.19, 0.25) + swell)))
    lather(canvas, lobes)
    if size > 10:
        x, y = toward((12, 12), 200 + size * 47 % 140, size * 0.42)
        canvas.put(grid(".hh. hwgh hgg4 .h4."), round(x) - 2, round(y) - 2 - (phase >= 0.5))
    return canvas


def clips() -> dict[str, Clip]:
    typed = {
        name: Clip.centred([grid(text) for text in texts], 7) for name, texts in _TYPED.items()
    }
    bubbles = {
        f"bubble_{name}": _wobbling_bubble(radius)
        for name, radius in (("small", 2), ("medium", 3), ("large", 5))
    }
    clumps = {
        f"foam{index}": Clip.centred([_clump(size, phase) for phase in phases(4)], 6)
        for index, size in enumerate((8, 11, 14, 18))
    }
    return typed | bubbles | clumps
