"""Snow, boards, rope, bergs and grease."""

import random

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, Points, grow, shift, shrink, wave
from assets.source.kit.palette import Pixels, Ramp
from assets.source.settings.boilerworks.brushes import block, shade
from assets.source.settings.harbour.moods import Port


def snow_on(canvas: Canvas, mask: Mask, mood: Port, depth: float = 3, seed: int = 1) -> None:
    """A ragged cap on whatever faces the sky."""
    reach = depth * (1 + wave(canvas.x[:1], seed, (23, 0.45), (9, 0.25)))
    cap = mask & (mask.cumsum(0) <= reach)
    canvas[cap] = mood.snow[0]
    canvas[cap & shift(cap, 0, -1)] = mood.snow[1]
    canvas[cap & shift(cap, 0, -2) & ~shift(mask, 3, 1, True) & shift(mask, -3, -1)] = mood.snow[2]


def heap(canvas: Canvas, mound: Mask, mood: Port) -> None:
    canvas[mound] = mood.snow[0]
    canvas[mound & shift(mound, -9, 2, True)] = mood.snow[1]
    canvas[mound & ~shift(mound, 5, 0, True)] = mood.snow[2]


def boards(canvas: Canvas, mask: Mask, ramp: Ramp, rows: Pixels, size: int = 4) -> None:
    """Lapped boards, each along a run of `size` values of `rows`."""
    canvas[mask] = np.array([ramp[3], *[ramp[2]] * (size - 2), ramp[1]])[rows % size]
    worn = (canvas.x + rows // size * 23) % 64
    canvas[mask & (rows % size == 0) & (worn > 26)] = ramp[2]
    canvas[mask & (worn == 0) & (size > 4)] = ramp[1]


def spar(canvas: Canvas, course: Points, ramp: Ramp) -> Mask:
    return block(canvas, canvas.limb(course), ramp)


def rope(canvas: Canvas, course: Points, mood: Port, sag: float = 0) -> Mask:
    """From the first point to the last."""
    (x, y), (far_x, far_y) = course[0], course[-1]
    middle = ((x + far_x) / 2, (y + far_y) / 2 + sag)
    line = canvas.line([(x, y), middle, (far_x, far_y)], smooth=bool(sag))
    canvas[line] = mood.rope[0]
    return line


def mesh(canvas: Canvas) -> Mask:
    return np.asarray(((canvas.x + canvas.y) % 6 == 0) | ((canvas.x - canvas.y) % 6 == 0))


def lit_window(canvas: Canvas, opening: Mask, mood: Port) -> None:
    canvas[grow(opening, 2)] = mood.sail[3 if mood.clean else 2]
    canvas[grow(opening)] = mood.tar[0]
    canvas[opening] = mood.glow[2]
    canvas[opening & shift(opening, 0, opening.any(1).sum() // 2)] = mood.glow[3]
    rows, columns = (int(np.flatnonzero(opening.any(axis)).mean()) for axis in (1, 0))
    canvas[opening & ((canvas.x == columns) | (canvas.y == rows))] = mood.glow[0]


def greased(canvas: Canvas, mood: Port, seed: int = 1) -> Canvas:
    """In the grime, a film of oil has crept over all but the lights and the ledges."""
    if mood.grimy:
        warp = wave(canvas.x, seed, (32, 3), (64, 4))
        film = wave(canvas.y + warp, seed, (64, 1)) + wave(canvas.x, seed + 1, (128, 0.8))
        film *= (np.minimum(canvas.x, canvas.width - 1 - canvas.x) / 10).clip(0, 1)
        coated = shrink(canvas.painted) & canvas.holds(*mood.tar[2:], mood.timber[2])
        bands = np.array(mood.sheen)[(film * 9).astype(int) % len(mood.sheen)]
        canvas[coated & (abs(film - 1.1) < 0.22)] = bands
    return canvas


def berg(width: int, height: int, ramp: Ramp, seed: int) -> Canvas:
    """Tiers of facets in five tones. Those that climb to the right face the light."""
    canvas, rng = Canvas(width, height), random.Random(seed)
    for tier, (inset, tall) in enumerate(((0.1, 1), (0.03, 0.56), (0, 0.2))):
        count = max(width // 19, 4) + tier
        steps = [0, *((n + rng.uniform(-0.35, 0.35)) / count for n in range(1, count)), 1]
        xs = [(inset + step * (1 - 2 * inset)) * (width - 1) for step in steps]
        rises = [np.sin(step * np.pi).clip(0) ** 0.6 * rng.uniform(0.45, 1) for step in steps]
        ys = [height * (1 - tall * rise / max(rises)) for rise in rises]
        mass = canvas.y >= np.interp(canvas.x, xs, ys, left=height, right=height)
        below = mass.cumsum(0)
        lean = canvas.x + below * np.interp(canvas.x, xs, [rng.uniform(-0.5, 0.4) for _ in xs])
        slopes = np.diff(ys) / np.diff(xs)
        faces = np.array(ramp)[3 - np.digitize(slopes, (-0.2, 0.7))]
        canvas[mass] = faces[np.digitize(lean, xs[1:-1])]
        shade(canvas, mass & (below > height * 0.36 + wave(canvas.x, seed, (13, 5), (5, 2))), ramp)
        canvas[mass & ~shift(mass, 3, 1) & canvas.holds(ramp[3])] = ramp[4]
    canvas[canvas.painted & (canvas.y >= height - 2)] = ramp[0]
    return canvas
