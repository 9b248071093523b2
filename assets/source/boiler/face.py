"""Two gauges, a tap, a pair of flue brushes and a firebox."""

import numpy as np

from assets.source.boiler.pose import COPPER, IRON, Hull
from assets.source.kit.canvas import Canvas
from assets.source.kit.flames import blaze
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.palette import BRASS, BRICK, FIRE, INK, OCHRE, PEARL, PINK, SOOT, WHITE
from assets.source.kit.posing import turn

_EYES = ((-14 - 110j, 17, 1), (26 - 109j, 14, -1))  # each one's middle, radius, and way to the nose
_NOSE, _LIP = 8 - 92j, -76


def face(hull: Hull) -> None:
    _firebox(hull)
    for at, radius, inward in _EYES:
        _gauge(hull, hull.on(at), radius + 2 * (hull.pose.eyes == "wide"), inward)
    _moustache(hull)
    for at, radius, inward in _EYES:
        _brow(hull, hull.on(at), radius, inward)
    nose = hull.on(_NOSE)
    hull.cast(hull.stroke((nose - 7j, 3), (nose + 1, 6.5)), hull.brass, shadow=3)


def _gauge(hull: Hull, at: complex, radius: int, inward: int) -> None:
    pose = hull.pose
    hull.cast(hull.oval(at, radius), hull.brass, puff=6, shadow=3)
    dial = hull.oval(at, radius - 4)
    across, down = hull.seen_from(at, pose.lean)
    hull[grow(dial)] = INK[0]
    if pose.eyes in ("shut", "screwed", "glad"):
        hull[dial] = COPPER[3]
        hull[dial & ~shift(dial, -2, -3)] = COPPER[2]
        bend = {"shut": 4 - across**2 / 26, "glad": across**2 / 13 - 4}.get(pose.eyes)
        crease = abs(abs(down) * 1.7 + across * inward - 7) < 2.6 if bend is None else None
        hull[dial & (abs(down - bend) < 1.5 if crease is None else crease)] = INK[0]
        return
    hull[dial] = WHITE if pose.washed else BRASS[3]
    hull[dial & ~shift(dial, 1, 2)] = PEARL[1] if pose.washed else OCHRE[5]
    reach, bearing = np.hypot(across, down), np.degrees(np.arctan2(across, -down))
    scale = dial & (reach > radius - 7)
    hull[scale & (bearing > 55) & (bearing < 140)] = PINK[2] if pose.washed else FIRE[0]
    for mark in (-135, -90, -45, 0, 45):
        way = turn(mark + pose.lean) * -1j
        hull[hull.thread(at + way * (radius - 6), at + way * (radius - 5))] = SOOT[3]
    spun = pose.eyes == "spun"
    hub = at + (0 if spun else pose.look)
    way = turn(inward * 720 * pose.phase + 40 if spun else 270 * pose.pressure - 135) * -1j
    hull[dial & hull.stroke((hub - 3 * way, 1.3), (hub + way * (radius - 4), 0.4))] = FIRE[0]
    pupil = {"wide": 2, "spun": 2, "kind": 5.2}.get(pose.eyes, 3.6)
    hull[hull.oval(hub, pupil) & dial] = INK[0]
    if pupil > 2:
        hull[hull.oval(hub - 1.4 - 1.6j, pupil / 4)] = WHITE


def _brow(hull: Hull, at: complex, radius: int, inward: int) -> None:
    pose = hull.pose
    way = turn(pose.brow * inward + pose.lean) * inward
    middle = at - 1j * (radius + 2 - pose.brow * 0.3)
    outer, inner = middle - way * (radius + 3), middle + way * radius
    if pose.washed:
        hull.cast(hull.stroke((outer + 2j, 2), (middle - 3j, 3.6), (inner, 2.5)), _bristles(hull))
        return
    flap = hull.facet((outer - 9j, middle - 6j, inner - 3j, inner + 3j, outer + 1j))
    hull.cast(flap, (SOOT[2], SOOT[3], SOOT[4], SOOT[5]), puff=5, shadow=3)


def _bristles(hull: Hull) -> tuple[int, ...]:
    return (
        (PEARL[0], PEARL[1], WHITE, WHITE)
        if hull.pose.washed
        else (INK[0], SOOT[0], SOOT[2], SOOT[4])
    )


def _moustache(hull: Hull) -> None:
    pose, ramp = hull.pose, _bristles(hull)
    lift = 12 * pose.gape + 8 * pose.cheeks + 5 * pose.washed - 3
    for way, length in ((-1, 46), (1, 42)):
        root = _NOSE + 6j
        path = (
            (hull.on(root + way * 3), 3),
            (hull.on(root + way * length * 0.42 + 3j - lift * 0.25j), 6.5),
            (hull.on(root + way * length * 0.8 + 3j - lift * 0.7j), 4),
            (hull.on(root + way * length - 5j - lift * 1j), 1),
        )
        brush = hull.cast(hull.stroke(*path), ramp, puff=14, shadow=3)
        for share in (0.25, 0.42, 0.6):
            start = hull.on(root + way * length * share + 2j - lift * share * 0.6j)
            hull[hull.thread(start, start + way * 5 + 6j) & brush] = ramp[0]


def _firebox(hull: Hull) -> None:
    pose = hull.pose
    half, depth = 29 + 4 * pose.gape - 17 * pose.cheeks, 15 + 27 * pose.gape
    across = (hull.across - _NOSE.real) / half
    bow = across**2 * (-8 if pose.washed else 7 * (1 - pose.gape))
    down = hull.down - _LIP - bow
    opening = abs(across) ** 4 + abs(2 * down / depth - 1) ** 4 < 1
    frame = hull.cast(grow(opening, 4), hull.brass if pose.washed else IRON, puff=4, shadow=3)
    fire = Canvas(hull.width, hull.height, BRICK[0] if pose.heat < 0.5 else FIRE[0])
    for number, x in enumerate((-17, 17, 0) if pose.heat else ()):
        foot = hull.xy(hull.on(complex(_NOSE.real + x, _LIP + depth + 5)))
        blaze(fire, foot, 15, (depth + 12) * (0.45 + pose.heat), pose.phase + number / 3)
    hull[opening] = fire.pixels
    hull[grow(opening) & ~opening] = INK[0]
    # The bars of its grate, which part as teeth do.
    bar = abs((hull.across - _NOSE.real + 5.5) % 11 - 5.5)
    upper = (down < 9 - bar * 1.3) & (bar < 4)
    lower = (down > depth - 8 + (5.5 - bar) * 1.3) & (bar > 1.5)
    teeth = opening & ((down < 4) & (bar < 4.5) if pose.washed else upper | lower)
    hull[grow(teeth) & opening] = INK[0]
    hull[teeth] = WHITE if pose.washed else SOOT[4]
    hull[teeth & ~shift(teeth, -1, 0)] = PEARL[0] if pose.washed else SOOT[2]
    hull[frame & ~shrink(frame) & (down > depth) & (pose.heat > 0.8)] = FIRE[1]
    for way in (-1, 1):
        cheek = hull.on(_NOSE + way * (half + 17) + 21j)
        if pose.cheeks > 0.2:
            hull.cast(hull.oval(cheek + way * 2, 8 + 13 * pose.cheeks), COPPER[1:5], puff=50)
        elif pose.washed:
            hull[hull.oval(cheek - way * 5 - 2j, 5, 3) & hull.holds(*COPPER)] = PINK[2]
