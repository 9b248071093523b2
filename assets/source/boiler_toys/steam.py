"""Billows of every size, from which the game heaps a column of steam; and smoke and sparks."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.motion import Burst, ages, fling, looped, toward
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import BRASS, FIRE, GRIME, PEARL, STONE, WHITE, Ramp

_LARGEST, _SHAPES = 13, 3
_DIM = (STONE[2], PEARL[0], PEARL[1])
_SMOKE = (GRIME[1], GRIME[3], GRIME[5])


def build() -> None:
    clips = {
        # A billow's frame is its radius.
        f"{name}{shape}": Clip.centred([_billow(r, shape, ramp) for r in range(_LARGEST + 1)], 1)
        for name, ramp in (("bright", PEARL), ("dim", _DIM))
        for shape in range(_SHAPES)
    }
    clips |= {
        "puff": _fading(PEARL, 3, 4, 5, 5, 4, 3, 2, 1),
        "dim_puff": _fading(_DIM, 2, 3, 4, 4, 3, 2, 2, 1),
        "smoke": _fading(_SMOKE, 2, 4, 5, 5, 4, 3, 2, 1),
        "streak": Clip([grid("w w w w w w l l l l . l l . l")]),
        "wisp": Clip(looped(_wisp, 6), 6, anchor=(3, 0)),
        "mark": Clip(
            [grid("..llll.. .lSSSSl. sS....Ss S......S").cropped(0, -y, 8, 5) for y in (0, 1)],
            24,
            anchor=(4, 0),
        ),
        "jet": Clip([*map(_jet, ages(7))], 3, loop=False, anchor=(2, 16)),
        "spark": Clip.centred([*map(grid, (".d. dwd .d.", "dc cR", "c", "R", "r"))], 5),
        "sparks": Clip([*map(_sparks, ages(7)[1:])], 2, loop=False, anchor=(2, 30)),
    }
    save_sheet("sprites/steam", clips, shared=True)


def _billow(radius: float, shape: int, ramp: Ramp) -> Canvas:
    """Lobes round a ball. It has no outline, which would make a stone of it."""
    canvas, middle = Canvas(2 * _LARGEST + 3, 2 * _LARGEST + 3), (_LARGEST + 1, _LARGEST + 1)
    if radius < 1:
        return canvas
    cloud = canvas.ellipse(*middle, radius * 0.8)
    for lobe in range(5 if radius > 3 else 0):
        size = radius * (0.56, 0.44, 0.5)[(lobe + shape) % 3]
        cloud |= canvas.ellipse(*toward(middle, 72 * lobe + 25 * shape - 110, radius - size), size)
    depth = max(round(radius * 0.3), 1)
    canvas[cloud] = ramp[1]
    canvas[cloud & ~shift(cloud, -depth // 2, -depth)] = ramp[0]
    lit = cloud & ~shift(cloud, depth // 2 + 1, depth + 1)
    canvas[lit & (canvas.x + 2 * canvas.y < 3 * middle[0] + radius * 0.2)] = ramp[2]
    canvas.declump(cloud)
    return canvas


def _fading(ramp: Ramp, *radii: int) -> Clip:
    return Clip.centred([_billow(radius, 0, ramp) for radius in radii], 3)


def _wisp(phase: float) -> Canvas:
    canvas = Canvas(7, 10)
    canvas[canvas.x == np.round(3 + 1.3 * np.sin(canvas.y * 0.65 + phase * 2 * np.pi))] = PEARL[0]
    canvas[canvas.painted & (canvas.y > 5)] = STONE[2]
    return canvas


def _jet(age: float) -> Canvas:
    """A snort of steam, to the right."""
    canvas = Canvas(44, 28)
    for share, size in ((0.25, 2.4), (0.6, 3.8), (1, 5.4)):
        reach = share * (12 + 14 * age**0.6) + 6 * age
        radius = size * min(0.7 + 1.5 * age, 1) * (1 - (age / (0.55 + 0.55 * share)) ** 3)
        canvas.centre(_billow(radius, 1, PEARL), round(2 + reach), round(16 - 6 * share * age**2))
    return canvas


def _sparks(age: float) -> Canvas:
    """A fan of them, to the right."""
    canvas = Canvas(48, 40)
    ramp = (FIRE[1], BRASS[3] if age < 0.5 else BRASS[2], WHITE)
    fling(canvas, Burst(5, 40, 1.3, (-65, -5), sink=9, seed=3), (2, 30), age * 0.85, ramp)
    return canvas
