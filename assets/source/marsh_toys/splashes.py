"""What flies off a pool. Each stands on the surface."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import foam
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.motion import WET, Burst, ages, fling, looped, swing
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import WATER, WHITE

_FEET = (64, 140)
_SURF = (*WATER[2:], WHITE)
_CROWNS = (9, 17, 24, 32)  # how wide each is to either side
_COLUMNS = (30, 52, 80, 112)  # how high each stands


def _blank() -> Canvas:
    return Canvas(2 * _FEET[0] + 1, _FEET[1] + 4)


def _sheet(canvas: Canvas, water: Mask, streaks: Mask) -> None:
    """Thrown water: white where it tears, and blue in its folds."""
    canvas[grow(water) & (canvas.y < _FEET[1] - 1) & ~canvas.painted] = WATER[1]
    canvas[water] = WATER[3]
    canvas[water & (streaks | ~shift(water, -2, 0))] = WATER[2]
    canvas[water & ~(shift(water, 0, 3) & shift(water, 1, 0))] = WHITE


def _surf(canvas: Canvas, reach: float, size: float) -> None:
    x, y = _FEET
    if size > 0.8:
        spots = np.linspace(-1, 1, max(int(reach / 2.2), 2))
        balls = [(x + at * reach, y - 1, size * (0.8 + 0.25 * swing(at * 2.7))) for at in spots]
        foam(canvas, balls, _SURF)


def _crown(age: float, size: int) -> Canvas:
    """A ring of points that leap, lean outward, and let go of their beads."""
    canvas, (x, y) = _blank(), _FEET
    height = size * 1.15 * math.sin(min(0.16 + age * 1.15, 1) ** 0.75 * math.pi)
    foot, points = size * (0.35 + 0.4 * age), 3 + size // 8 * 2
    water = canvas.nothing()
    for index, side in enumerate(np.linspace(-1, 1, points) if height > 2 else ()):
        tall = height * (0.62 + 0.38 * abs(side)) * (1 - 0.25 * (index % 2))
        root, lean = x + side * foot, side * size * (0.2 + 0.5 * age)
        thick = (1.6 + size / 14) * (1 - 0.45 * age)
        waist = root + lean * 0.3, y - tall * 0.55, thick * 0.6
        water |= canvas.limb([(root, y, thick), waist, (root + lean, y - tall, 0.5)])
        water |= canvas.ellipse(round(root + lean * 1.1), round(y - tall - 1), thick * 0.45)
    _sheet(canvas, water & (canvas.y <= y), canvas.y > y - height * 0.22)
    _surf(canvas, foot + 3, (1.4 + size / 14) * (1 - age**3))
    beads = Burst(points + 2, size * 1.9, 1.1 + size / 40, (-150, -30), sink=size * 0.9, seed=size)
    if age > 0.2:
        fling(canvas, beads, (x, y - 2), age, WET)
    return canvas


def _column(age: float, height: int) -> Canvas:
    """It chases him up, then necks, breaks into beads and drops."""
    canvas, (x, y) = _blank(), _FEET
    risen = 1 - (1 - min(0.14 + age * 2.1, 1)) ** 2
    tall = height * (risen - 1.9 * max(age - 0.45, 0) ** 2)
    up = (y - canvas.y) / tall
    girth = (4 + height / 22) * (1 - age**1.6)
    knots = wave(canvas.y + 30 * age * (1.1 - age), height, (17, 0.7), (29, 0.5))
    flare = (7 + height / 14) * (1 - age) * np.exp(-(y - canvas.y).clip(0) / 7)
    head = np.sqrt(((1 - up) * tall / 5).clip(0, 1))
    half = (girth * (1 - 0.35 * up) + knots * (0.7 + 3 * age) * up.clip(0, 1) + flare) * head
    water = (abs(canvas.x - x) < half - 0.5) & (canvas.y <= y)
    lanes = (canvas.y + (canvas.x - x) // 2 * 11 + int(age * 50)) % 23 < 9
    _sheet(canvas, water, lanes & ((canvas.x - x) // 2 % 2 == 0))
    canvas[water & (abs(canvas.x - x + half * 0.45) < 1.1)] = WHITE
    _surf(canvas, 9 + height / 12 + 12 * age, (2.4 + height / 60) * (1 - age**3))
    for share in (0.35, 0.7, 1):
        beads = Burst(5, 16 + height / 6, 1.7, (-190, 10), sink=height / 3, seed=int(share * 9))
        if risen >= share * 0.9:
            fling(canvas, beads, (x, y - height * share * 0.85), age, WET)
    canvas.pixels[y + 3 :] = -1
    return canvas


def _tail(age: float) -> Canvas:
    """One feather of a rooster tail, thrown up behind someone who is going right."""
    canvas, (x, y) = _blank(), _FEET

    def flown(time: float) -> tuple[float, float]:
        return x - 12 * time, y - 96 * time * (1 - time * 0.92)

    head = 0.12 + 0.88 * age
    if age < 0.5:
        spine = [(*flown(head * share), (2.6 - 3.6 * age) * share) for share in (age + 0.2, 0.8, 1)]
        _sheet(canvas, canvas.limb(spine) & (canvas.y <= y), canvas.nothing())
    else:
        fling(canvas, Burst(3, 7, 1.6, (-220, 20), seed=4), flown(head), age * 1.7 - 0.8, WET)
    _surf(canvas, 3 + 3 * age, 2.2 * (1 - age**2))
    return canvas


def _wake(age: float) -> Canvas:
    canvas = _blank()
    _surf(canvas, 2 + 5 * age, 2.4 - 1.5 * age)
    return canvas


def _whirl(phase: float) -> Canvas:
    """The funnel under the surface of a pool that is draining."""
    canvas, (x, y) = Canvas(49, 44), (24, 2)
    for ring in range(9):
        depth = ring * 4.6
        reach, middle = 21 * math.exp(-ring / 3.2), x + ring * 0.4 * swing(phase + ring / 7)
        disc = canvas.ellipse(middle, y + depth, reach, 2.2)
        rim = disc & ~shift(disc, 0, -1 - (ring < 3))
        lit = np.sin(((canvas.x - middle) / reach / 2.6 + ring / 3 - phase) * math.tau)
        canvas[rim & (lit > -0.6)] = WATER[2]
        canvas[rim & (lit > 0)] = WATER[3]
        canvas[rim & (lit > 0.6)] = WHITE
    return canvas


def build() -> None:
    clips = {
        "tail": Clip([_tail(age) for age in ages(10)], 2, loop=False),
        "wake": Clip([_wake(age) for age in ages(5)], 5, loop=False),
        "whirl": Clip(looped(_whirl, 6), 2, anchor=(24, 0)),
        "scum": Clip.centred([grid(".DD. DCCB .BB."), grid("DC. CCB .B."), grid(".D DC CB")], 4),
        "scum_small": Clip.centred([grid("DC CB"), grid("RC")], 5),
        "air": Clip.centred([grid(".hh. w..h h..g .gg."), grid(".wh. h..g .hg.")], 7),
        "air_small": Clip.centred([grid(".w. h.g .g.")]),
        "air_speck": Clip.centred([grid("h")]),
    }
    for number, (size, height) in enumerate(zip(_CROWNS, _COLUMNS, strict=True)):
        crowns = [_crown(age, size) for age in ages(8 + 2 * number)]
        columns = [_column(age, height) for age in ages(11 + 2 * number)]
        clips[f"crown{number}"] = Clip(crowns, 2, loop=False)
        clips[f"column{number}"] = Clip(columns, 2, loop=False)
    save_sheet("sprites/splashes", clips, _FEET, indexed=True)
