"""Draws the Boiler in any pose, facing right. Its legs are apart, so that the game can raise it."""

from functools import cache

import numpy as np

from assets.source.boiler import fire
from assets.source.boiler.face import face
from assets.source.boiler.pose import COPPER, FEET, GOLD, IRON, Hull, Pose
from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    FIRE,
    GRIME,
    INK,
    MUD,
    OCHRE,
    PEARL,
    PINK,
    SOOT,
    WATER,
    WHITE,
    Ramp,
)
from assets.source.kit.posing import joint, turn

__all__ = ["FEET", "SCOURED", "draw", "legs"]

# Its coats of soot, in the order that they come off. No other part has the first two's colours.
_COATS = (GRIME[:3], OCHRE[:3], SOOT[:3])
SCOURED = [
    {
        soot: copper
        for coat in _COATS[:count]
        for soot, copper in zip(coat, COPPER[1:4], strict=True)
    }
    for count in (1, 2)
]
_HALF, _SHOULDER, _CROWN, _BILGE, _KEEL = 55, -104, -143, -56, -36
_CHINA = (PEARL[0], PEARL[1], WHITE, WHITE)


@cache
def draw(pose: Pose) -> Canvas:
    hull = Hull(pose)
    for way in (-1, 1):
        _ear(hull, way)
    _barrel(hull)
    rim = _stack(hull)
    face(hull)
    _arm(hull, -1, pose.fist)
    _arm(hull, 1, pose.hand)
    hull.outline()
    whole = Hull(pose)
    for way in (-1, 1) if pose.jets else ():
        ear = hull.on(way * 56 - 142j)
        fire.plume(whole, ear, -90 + way * 52, pose.jets, pose.phase + way / 4, not pose.sooty)
    whole.put(hull)
    fire.plume(whole, rim, -90 + pose.lean, pose.smoke, pose.phase, pose.washed)
    return whole


def legs(washed: bool) -> Canvas:
    """Rams, most of which are up inside it."""
    hull = Hull(Pose(washed=washed))
    for way in (-1, 1):
        x = 28 * way
        across = hull.seen_from(x)[0]
        for top, foot, half, ramp in (
            (-104, -66, 5, _CHINA),
            (-72, -40, 7, IRON),
            (-44, -12, 9, IRON),
        ):
            _tube(
                hull,
                hull.rect(*hull.xy(complex(x - half, top)), 2 * half + 1, foot - top),
                across / half,
                ramp,
            )
            collar = hull.rect(*hull.xy(complex(x - half - 2, top)), 2 * half + 5, 4)
            _tube(hull, collar, across / (half + 2), hull.brass)
        boot = hull.oval(x + way * 6 - 3j, 21, 15) & (hull.down < -3)
        hull.cast(boot, COPPER[1:5] if washed else COPPER[:4], puff=30)
        hull.cast(hull.rect(*hull.xy(x + way * 6 - 22 - 3j), 45, 4), IRON, puff=2, shadow=0)
        for step in (-11, 0, 11):
            hull.rivet(x + way * 6 + step - 8j, hull.brass)
    return hull.outline()


def _tube(hull: Hull, mask: Mask, across: np.ndarray, ramp: Ramp) -> None:
    """Shade an upright cylinder, whose sides are at -1 and 1."""
    hull[grow(mask) & ~mask] = INK[0]
    tones = np.array((1, 2, 3, 2, 1, 0, 1))[
        np.digitize(across, (-0.85, -0.62, -0.35, 0.1, 0.55, 0.86))
    ]
    hull[mask] = np.array(ramp)[tones]


def _barrel(hull: Hull) -> None:
    x, y = hull.across / _HALF, hull.down
    dome = np.minimum(y - _SHOULDER, 0) / (_SHOULDER - _CROWN)
    bilge = np.maximum(y - _BILGE, 0) / (_KEEL - _BILGE)
    x = x / (1 + 0.06 * np.clip(1 - ((y + 72) / 40) ** 2, 0, 1))
    body = x**2 + dome**2 + bilge**3 < 1
    # Metal: one narrow glare that follows its curve, and a second off the floor.
    round_it = x / np.sqrt(np.clip(1 - dome**2 - bilge**3, 0.01, 1))
    band = np.digitize(
        round_it, (-0.93, -0.8, -0.73, -0.66, -0.52, -0.2 if hull.pose.washed else 0.1, 0.62, 0.88)
    )
    sheen = (3, 4, 5, 5, 4, 4, 3, 2, 4) if hull.pose.washed else (1, 2, 3, 4, 3, 2, 1, 0, 2)
    tones = np.maximum(np.array(sheen)[band] - (bilge > 0.6), 0)
    hull[grow(body) & ~body] = INK[0]
    hull[body] = np.array(COPPER)[tones]
    for coat, caked in zip(_COATS, () if hull.pose.washed else _caked(hull), strict=False):
        hull[body & caked & (tones > 0)] = np.array(coat)[np.clip(tones - 1, 0, 2)]
    for height in (-97, -49):
        sag = y - height - 5 * np.sqrt(np.clip(1 - x**2, 0, 1))
        hoop = grow(body) & (abs(sag) < 3.2)
        hull.remap(shift(hoop, 0, 3) & body, DARKER)
        _tube(hull, hoop, x, hull.brass)
        for degrees in range(-70, 71, 20):
            out = turn(degrees)
            hull.rivet(hull.on(complex(_HALF * out.imag, height + 5 * out.real)), hull.brass)
    for height in range(-86, -54, 8):
        hull.rivet(hull.on(complex(-45, height)), COPPER[1:5])


def _caked(hull: Hull) -> list[Mask]:
    """Where each coat lies: run down its shoulders, up from its keel, and round its stack."""
    x, y = hull.across, hull.down
    runs = np.maximum(wave(x, 5, (11, 11), (29, 7)), -1)
    flank = np.clip(abs(x) - 34, 0, 12)
    return [
        (y < -120 + runs + flank) | ((y < -86 + runs) & (y > -97)),
        y > -56 - np.maximum(wave(x, 8, (13, 5), (43, 4)), -3),
        y < -132 + np.maximum(wave(x, 2, (13, 6), (31, 5)), -1),
    ]


def _stack(hull: Hull) -> complex:
    """A stovepipe hat. Returns the middle of its rim."""
    pose = hull.pose
    foot, lean = hull.on(-139j) + pose.hat, pose.lean + pose.hat_lean
    across, down = hull.seen_from(foot, lean)
    up = -(down - 3 * np.sqrt(np.clip(1 - (across / 28) ** 2, 0, 1))) / pose.hat_tall
    swell = (pose.hat_wide - 1) * np.clip(1 - ((up - 22) / 20) ** 2, 0, 1)
    half = (17 + up / 14 + np.clip(up - 34, 0, 13) ** 2 / 20) * (1 + swell)
    felt = (
        (WATER[0], WATER[0], WATER[1], WATER[2])
        if pose.washed
        else (INK[0], SOOT[1], SOOT[2], SOOT[4])
    )
    brim = (across / 35) ** 2 + ((down + (across / 17) ** 2 - 1) / 6.5) ** 2 < 1
    hull.cast(brim, felt, puff=6, shadow=4)
    pipe = (abs(across) < half) & (up > 1)
    _tube(hull, pipe & (up < 44), across / half, felt)
    ribbon = (
        (PINK[0], PINK[1], PINK[2], PINK[3]) if pose.washed else (MUD[0], PINK[0], FIRE[0], FIRE[1])
    )
    _tube(hull, pipe & (abs(up - 8) < 4), across / half, ribbon)
    _tube(hull, pipe & (up > 38) & (up < 47), across / half, hull.brass)
    mouth = (across / 28) ** 2 + ((down + 46 * pose.hat_tall) / 7) ** 2
    hull.cast(mouth < 1, hull.brass, puff=3, shadow=0)
    hull[mouth < 0.56] = INK[0]
    hull[(mouth < 0.56) & shift(mouth < 0.4, 0, 4) & (pose.heat > 0.2)] = FIRE[0]
    hull[(mouth < 0.56) & shift(mouth < 0.2, 0, 5) & (pose.heat > 0.2)] = FIRE[1]
    for height in (19, 26, 33):
        hull.rivet(
            foot + complex(6, -height * pose.hat_tall + 3) * turn(lean),
            IRON if not pose.washed else GOLD,
        )
    return foot - 50j * pose.hat_tall * turn(lean)


def _ear(hull: Hull, way: int) -> None:
    """A whistle."""
    root, bend, tip = (
        hull.on(complex(way * x, y)) for x, y in ((40, -116), (50, -124), (55, -139))
    )
    hull.cast(hull.stroke((root, 2.5), (bend, 2.5), (tip, 2.5)), IRON, puff=4)
    hull.cast(hull.stroke(((bend + tip) / 2, 5), (tip, 5)), hull.brass)
    hull[hull.oval((bend + tip) / 2 - 1j, 2.4, 0.8)] = INK[0]


def _arm(hull: Hull, way: int, hand: complex) -> None:
    pose, shoulder = hull.pose, hull.on(way * 57 - 92j)
    elbow, hand = joint(
        shoulder, hand + pose.at, 27, way if pose.washed or hand.imag < -110 else -way
    )
    for start, end in ((shoulder, elbow), (elbow, hand)):
        hull.cast(hull.stroke((start, 5), (end, 5)), IRON)
    hull.cast(hull.oval(shoulder, 9), COPPER[1:5] if pose.washed else COPPER[:4], puff=24)
    hull.cast(hull.oval(elbow, 6.5), hull.brass)
    hull.rivet(elbow, IRON)
    if pose.washed:
        (_teapot if way > 0 else _teacup)(hull, hand)
    elif way > 0:
        _shovel(hull, hand)
    elif pose.load == "wheel":
        hull.stamp(fire.wheel(pose.phase, 17), hand - 18j)
    along = (hand - elbow) / abs(hand - elbow)
    hull.cast(
        hull.stroke((hand - along * (9 + 5j), 2.5), (hand - along * (9 - 5j), 2.5)), hull.brass
    )
    fist = hull.cast(hull.oval(hand, 7 if pose.washed else 10.5), COPPER[1:5], puff=30)
    for finger in (-4j, 0, 4j):
        hull[hull.thread(hand + along * (4 + finger), hand + along * (11 + finger)) & fist] = (
            COPPER[0]
        )


def _shovel(hull: Hull, hand: complex) -> None:
    way = turn(hull.pose.shovel)
    hull.cast(hull.stroke((hand - way * 22, 2), (hand + way * 26, 2)), (*MUD[1:4], MUD[4]), puff=3)
    corners = (22 - 7j, 26 - 12j, 50 - 13j, 56 - 6j, 56 + 6j, 50 + 13j, 26 + 12j, 22 + 7j)
    blade = hull.cast(
        hull.facet(hand + way * each for each in corners), (*SOOT[3:], PEARL[1]), puff=5
    )
    hull[hull.stroke((hand + way * 24, 2), (hand + way * 42, 0.5)) & blade] = SOOT[3]
    if hull.pose.load == "coals":
        for number, spot in enumerate((32 - 6j, 47 - 6j, 40 - 15j)):
            at = hand + way * spot.real + spot.imag * 1j
            hull.stamp(fire.coal(6, hull.pose.phase + number / 3), at)


def _teapot(hull: Hull, hand: complex) -> None:
    way = turn(hull.pose.shovel)
    at = hand + way * 20
    hull.cast(
        hull.stroke((at + way * (10 + 4j), 4), (at + way * 20, 2.5), (at + way * (25 - 8j), 1.6)),
        _CHINA,
    )
    hull.cast(hull.oval(at - way * 14j, 2.5) | hull.oval(at - way * 9j, 7, 3), GOLD, puff=4)
    pot = hull.cast(hull.oval(at, 14, 11.5), _CHINA, puff=40)
    across, down = hull.seen_from(at, hull.pose.shovel)
    hull[pot & (abs(down - 2) < 3.5) & (abs(across % 7 - 3.5) + abs(down - 2) < 3.5)] = WATER[1]


def _teacup(hull: Hull, hand: complex) -> None:
    at = hand - 10j
    fire.plume(hull, at - 16j, -90, 0.3, hull.pose.phase, clean=True)
    hull.cast(hull.oval(at + 2j, 16, 2), _CHINA, puff=3)
    hull.cast(hull.oval(at - 12 - 8j, 4) & ~hull.oval(at - 12 - 8j, 2), GOLD, puff=2, shadow=0)
    cup = hull.cast(hull.oval(at - 12j, 11, 12) & (hull.seen_from(at)[1] > -13), _CHINA, puff=20)
    hull[cup & (abs(hull.seen_from(at)[1] + 8) < 1.5)] = PINK[1]
    hull[hull.oval(at - 13j, 9, 1)] = BRASS[0]
