"""What they all share: a canvas, the marks round a figure, and the wash that ends each."""

from collections.abc import Callable, Sequence

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import sparkle
from assets.source.kit.motion import MUDDY, Burst, ages, blow_bubbles, fling, froth, swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import CLEAR, INK, PINK, WATER, WHITE, Ramp

FEET = (48, 72)
_STAR = grid(".d. dwc .c.").outlined()
_DRIPS = (grid("g"), grid("h g"), grid(".h. hgf .f."), grid("h g f"))
_GAG_FRAMES = 16
_SUDS_FRAMES = 7


def blank() -> Canvas:
    return Canvas(96, 92)


def at(x: float, y: float) -> tuple[int, int]:
    """Where on the canvas a position measured from the feet is."""
    return FEET[0] + round(x), FEET[1] + round(y)


def spot(point: complex) -> tuple[int, int]:
    return at(point.real, point.imag)


def standing(canvas: Canvas) -> Canvas:
    """Cut flat at the floor and outlined."""
    canvas[canvas.y >= FEET[1] - 1] = CLEAR
    return canvas.outline(INK[0])


def dripping(canvas: Canvas, phase: float, *spouts: tuple[float, float]) -> Canvas:
    """A puddle beneath, and a drop on its way there from each spout."""
    puddle = canvas.rect(*at(-16, -1), 34, 1) & ~canvas.painted
    canvas[puddle] = WATER[2]
    canvas[puddle & ((canvas.x + round(phase * 6)) % 6 == 0)] = WATER[3]
    for number, (x, y) in enumerate(spouts):
        age = (phase + number * 0.37) % 1
        canvas.centre(_DRIPS[int(age * len(_DRIPS))], *at(x, y * (1 - age**3) - 1))
    return canvas


def starry(canvas: Canvas, x: float, y: float, phase: float) -> Canvas:
    for star in range(3):
        turn = phase + star / 3
        canvas.centre(_STAR, *at(x + 9 * swing(turn), y + 2 * swing(turn + 0.25)))
    return canvas


def in_a_bubble(canvas: Canvas, x: float, y: float, radius: float) -> None:
    ball = canvas.ellipse(*at(x, y), radius)
    rim = ball & ~canvas.ellipse(*at(x, y), radius - 1)
    slant = canvas.x + canvas.y - sum(at(x, y))
    canvas[rim] = WATER[3]
    canvas[rim & (slant < -radius * 0.8)] = WHITE
    canvas[rim & (slant > radius * 0.6)] = PINK[2]


def washed(
    struck: Sequence[Canvas], height: float, gag: Callable[[float], Canvas], muck: Ramp = MUDDY
) -> Clip:
    """Two frames of shock, then mud and suds, which clear on its clean self, drawn by age."""
    frames, middle = list(struck), at(0, -height)
    for frame, age in enumerate(ages(_GAG_FRAMES)):
        canvas, early = blank(), frame / _SUDS_FRAMES
        if early < 1:
            fling(canvas, Burst(9, 40, 3, (-190, 10), sink=20), middle, early * 0.9 + 0.18, muck)
            standing(canvas)
        canvas.put(gag(age))
        if early < 1:
            blow_bubbles(canvas, Burst(5, 28, 4.2, (-175, -5), sink=-9, seed=5), middle, early)
            froth(canvas, Burst(7, 24, 6, (-225, 45), sink=-4, seed=2), middle, early * 1.4)
            froth(canvas, Burst(3, 7, 8, seed=8), middle, early * 2.6)
        frames.append(canvas)
    shown = frames[-1].painted
    x, y = int(frames[-1].x[shown].mean()), int(frames[-1].y[shown].mean())
    for age in (0.1, 0.5, 0.8):
        frames.append(canvas := blank())
        blow_bubbles(canvas, Burst(7, 22, 3.4, seed=3), (x, y), age)
        sparkle(canvas, x, y, round(8 * (1 - age)))
    return Clip([*frames, blank()], (2, 3, *[4] * _GAG_FRAMES, 3, 3, 3, 1), loop=False)
