"""Billows of every size, from which the game heaps a column of steam; and smoke and sparks."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.motion import Burst, ages, fling, looped, toward
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import BRASS, CLEAR, FIRE, PEARL, STONE, WHITE, Ramp

_LARGEST = 16
_WISPY = 4  # a billow so small has no shadow or rim, or it is a pebble
# For each shape of billow, the bearing of each bud and its share of the radius.
_BUDS = (((150, 0.5), (40, 0.42)), ((20, 0.52), (115, 0.44)), ((185, 0.44), (80, 0.54)))
_SMOKE = (STONE[1], STONE[2], PEARL[0])
_DIM = (STONE[2], PEARL[0], PEARL[1])


def build() -> None:
    clips = {
        # A billow's frame is its radius.
        f"{name}{shape}": Clip.centred([_billow(r, shape, ramp) for r in range(_LARGEST + 1)], 1)
        for name, ramp in (("bright", PEARL), ("dim", _DIM))
        for shape in range(len(_BUDS))
    }
    for shape in range(len(_BUDS)):
        billows = enumerate(clips[f"dim{shape}"].frames)
        rims = [_rim(billow) if radius > _WISPY else billow for radius, billow in billows]
        clips[f"rim{shape}"] = Clip.centred(rims, 1)
    clips |= {
        "mark": Clip(looped(_mark, 8), 6, anchor=(8, 0)),
        "mark_end": Clip(looped(_mark_end, 8), 6, anchor=(0, 0)),
        "puff": _fading(PEARL),
        "dim_puff": _fading(_DIM),
        "smoke": _fading(_SMOKE),
        "streak": Clip([grid("w w w w w w l l l l . l l . l")]),
        "wisp": Clip(looped(_wisp, 6), 6, anchor=(3, 0)),
        "jet": Clip([*map(_jet, ages(7))], 3, loop=False, anchor=(2, 16)),
        "spark": Clip.centred([*map(grid, (".d. dwd .d.", "dc cR", "c", "R", "r"))], 5),
        "sparks": Clip([*map(_sparks, ages(7)[1:])], 2, loop=False, anchor=(2, 30)),
    }
    save_sheet("sprites/steam", clips, shared=True)


def _billow(radius: float, shape: int, ramp: Ramp) -> Canvas:
    """A ball with two smaller ones budding from it, each lit on its own."""
    canvas, middle = Canvas(2 * _LARGEST + 5, 2 * _LARGEST + 5), (_LARGEST + 2, _LARGEST + 2)
    if radius < 1:
        return canvas
    if radius <= _WISPY:
        ball = canvas.ellipse(*middle, radius)
        canvas[ball] = ramp[1]
        canvas[ball & shift(ball, -1, -2)] = ramp[2]
        return canvas
    buds = [
        (*toward(middle, degrees, radius * (1.08 - share)), radius * share)
        for degrees, share in _BUDS[shape]
    ]
    for x, y, size in ((middle[0], middle[1] - radius * 0.1, radius * 0.9), *buds):
        ball = canvas.ellipse(x, y, size)
        canvas[ball] = ramp[0]
        canvas[ball & canvas.ellipse(x - size * 0.16, y - size * 0.26, size)] = ramp[1]
        lit = canvas.ellipse(x - size * 0.3, y - size * 0.5, size * 0.8, size * 0.7)
        canvas[ball & lit & ~canvas.ellipse(x + size * 0.1, y + size * 0.2, size * 0.6)] = ramp[2]
    canvas.declump(canvas.painted)
    return canvas


def _rim(billow: Canvas) -> Canvas:
    """It parts steam from a pale sky. An outline of ink would make a stone of it."""
    canvas = Canvas(billow.width, billow.height)
    canvas[grow(billow.painted)] = STONE[2]
    return canvas


def _dashed(canvas: Canvas, line: Mask, phase: float) -> Canvas:
    """Pale dashes with a shadow, as round the room that a sponge would fill."""
    dashes = line & ((canvas.x + canvas.y * (canvas.y > 5) - round(8 * phase)) % 8 < 6)
    canvas[shift(dashes, 0, 1)] = STONE[1]
    canvas[dashes] = PEARL[1]
    return canvas


def _mark(phase: float) -> Canvas:
    canvas = Canvas(16, 6)
    return _dashed(canvas, canvas.y == np.round(((canvas.x - 7.5) / 7.5) ** 2 * 3.6), phase)


def _mark_end(phase: float) -> Canvas:
    """The right end of the cloud's ghost curls under."""
    canvas = Canvas(10, 18)
    curl = canvas.line([(0, 4), (3, 3), (7, 5), (8, 9), (6, 13), (2, 14), (0, 13)], smooth=True)
    return _dashed(canvas, curl, phase)


def _fading(ramp: Ramp) -> Clip:
    return Clip.centred([_puff(age, ramp) for age in ages(8)], 3)


def _puff(age: float, ramp: Ramp) -> Canvas:
    """It is eaten from below, until only a curl of it is left."""
    canvas, radius = Canvas(15, 15), 2.5 + 3 * age**0.5
    puff = canvas.ellipse(7, 7, radius)
    canvas[puff] = ramp[0]
    canvas[puff & canvas.ellipse(6, 6, radius - 0.6)] = ramp[1]
    canvas[puff & ~shift(puff, 1, 2)] = ramp[2]
    canvas[canvas.ellipse(8, 12 - 4 * age, radius * age**0.6)] = CLEAR
    return canvas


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
