"""What flies off a pool. Each stands on the surface."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import foam
from assets.source.kit.masks import Mask, grow, shift, wave
from assets.source.kit.motion import Burst, ages, fling, looped, swing
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import WATER, WHITE

_FEET = (64, 140)
_SURF = (*WATER[2:], WHITE)
_CROWNS = (9, 17, 24, 32)  # how wide each is to either side
_COLUMNS = (30, 52, 80, 112)  # how high each stands
_JETS = ((-1.3, 0.3), (1.35, 0.36), (-0.8, 0.58), (0.75, 0.68), (-0.25, 0.86), (0.12, 1))


def _blank() -> Canvas:
    return Canvas(2 * _FEET[0] + 1, _FEET[1] + 4)


def _sheet(canvas: Canvas, water: Mask, streaks: Mask, edged: bool = True) -> None:
    """Thrown water: white where it tears, and blue in its folds."""
    if edged:
        canvas[grow(water) & (canvas.y < _FEET[1] - 1) & ~canvas.painted] = WATER[1]
    canvas[water] = WATER[3]
    canvas[water & (streaks | ~shift(water, -2, 0))] = WATER[2]
    canvas[water & ~(shift(water, 0, 3) & shift(water, 1, 0))] = WHITE


def _surf(canvas: Canvas, reach: float, size: float) -> None:
    x, y = _FEET
    if size > 0.8:
        spots = np.linspace(-1, 1, max(int(reach / 2.2), 2))
        balls = [
            (x + at * reach, y - 1, size * (0.75 + 0.35 * swing(at * at * 2.3 + at)))
            for at in spots
        ]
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
    fan = (canvas.x - x) / (y + size * 1.3 - canvas.y).clip(1)
    ribs = (fan * 9 % 2 < 0.8) & (canvas.y > y - height * 0.5)
    _sheet(canvas, water & (canvas.y <= y), ribs)
    _surf(canvas, foot + 3, (1.4 + size / 14) * (1 - age**3))
    beads = Burst(points + 2, size * 1.9, 1.1 + size / 40, (-150, -30), sink=size * 0.9, seed=size)
    if age > 0.2:
        fling(canvas, beads, (x, y - 2), age, _SURF)
    return canvas


def _column(age: float, height: int) -> Canvas:
    """A sheaf of jets that chases him up, fans out, and comes down as rain."""
    canvas, (x, y) = _blank(), _FEET
    girth = 3.2 + height / 30
    for side, share in _JETS:
        life = min(age * (1.5 - 0.5 * share), 1)
        risen = 1 - (1 - min(0.16 + life * 2.2, 1)) ** 2
        tall = height * share * (risen - 2.6 * max(life - 0.45, 0) ** 2)
        lean = side * (5 + height / 9) * (0.3 + 1.5 * life)
        thick = girth * (0.45 + 0.55 * share) * (1 - life**1.5)
        if thick > 0.5:
            root = x + side * girth * 1.3
            spine = [
                (root + lean * up**2.4, y - tall * up, thick * (1.15 - up) ** 0.7 - 0.3 * up)
                for up in (0, 0.35, 0.7, 1)
            ]
            torn = wave(canvas.y + 70 * age, height + int(side * 9), (13, 1), (23, 1))
            jet = canvas.limb(spine) & (torn < 3 - 5 * life * (y - canvas.y) / tall)
            lanes = (canvas.y + canvas.x // 2 * 11 + int(age * 60)) % 23 < 6
            _sheet(canvas, jet & (canvas.y <= y), lanes)
        beads = Burst(3, 7 + height / 9, 1.9, (-170, -10), sink=height / 4, seed=int(side * 9) + 20)
        fling(canvas, beads, (x + lean, y - height * share * risen * 0.9), age, _SURF)
    _surf(canvas, 9 + height / 12 + 12 * age, (2.6 + height / 60) * (1 - age**3))
    return canvas


def _tail(age: float) -> Canvas:
    """One feather of a rooster tail, thrown up behind someone who is going right."""
    canvas, (x, y) = _blank(), _FEET

    def flown(time: float) -> tuple[float, float]:
        return x - 22 * time, y - 118 * time * (1 - time * 0.9)

    head = 0.07 + 0.93 * age**1.15
    if age < 0.5:
        shares = 1.5 * age, 0.5 + 0.75 * age, 1
        radii = 2.6 - 5 * age, 3.2 - 3.6 * age, 1
        spine = [(*flown(head * at), radius) for at, radius in zip(shares, radii, strict=True)]
        _sheet(canvas, canvas.limb(spine) & (canvas.y <= y), canvas.nothing(), edged=False)
    else:
        fling(canvas, Burst(4, 9, 1.8, (-220, 20), seed=4), flown(head), age * 1.7 - 0.8, _SURF)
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
    save_sheet("sprites/splashes", clips, _FEET)
