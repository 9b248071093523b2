"""Effects that play once and fade."""

import math
from collections.abc import Callable

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import bubble, sparkle
from assets.source.kit.motion import MUDDY, WET, Burst, ages, blow_bubbles, fling, froth, toward
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, CLEAR, INK, PINK, WATER, WHITE

CENTRE = (28, 28)
_X, _Y = CENTRE
_PUFFS = (
    grid("l"),
    grid("wl ls"),
    grid(".wl. wwll .ls."),
    grid("..ww.. .wwwl. wwwlll wwllls .llss."),
    grid("..www... .wwwww.. .wwwlwl. wwwwwwll wwlwwlls .llllss."),
)
_ALARM = grid("ddcc dccb dccb dccb .cb. .cb. .... .dc. .cb.")


def _puff(canvas: Canvas, x: float, lift: float, radius: float) -> None:
    """A ball of dust whose underside is `lift` above the floor."""
    canvas.stand(_PUFFS[min(round(radius * 1.3), len(_PUFFS) - 1)], _X + x + 0.5, _Y - round(lift))


def _dust(canvas: Canvas, age: float) -> None:
    size = math.sin((0.25 + age * 0.72) * math.pi)
    _puff(canvas, -2 - age * 6, age * 4, 2.8 * size)
    if age < 0.7:
        _puff(canvas, 2 - age * 4, 0, 1.6 * size)


def _jump_dust(canvas: Canvas, age: float) -> None:
    for side in (-1, 1):
        _puff(canvas, side * (4 + 6 * age**0.6), age * 3, 3.2 * (1.05 - age))
        if age < 0.6:
            canvas[canvas.rect(_X + side * 2, _Y - 8 - age * 16 + side, 1, 7 - age * 9)] = WHITE


def _land_dust(canvas: Canvas, age: float) -> None:
    for side in (-1, 1):
        _puff(canvas, side * (7 + 11 * age**0.6), age * 3, 3.6 * (1.05 - age))
        if age < 0.7:
            _puff(canvas, side * (3 + 9 * age**0.6), 0, 2.2 * (1 - age))


def _splash(canvas: Canvas, age: float) -> None:
    fling(canvas, Burst(7, 13, 1.9, sink=5, seed=3), CENTRE, age * 0.9, WET)
    if age < 0.5:
        froth(canvas, Burst(4, 6, 3, seed=2), CENTRE, age * 2)


def _mud_splash(canvas: Canvas, age: float) -> None:
    fling(canvas, Burst(7, 18, 2.4, (-215, 35), sink=9, seed=6), CENTRE, age * 0.9, MUDDY)
    canvas.outline(INK[0])


def _hit(canvas: Canvas, age: float) -> None:
    """A star that flashes whole, then hollows out and leaves its points flying."""
    reach = 10 + 7 * age**0.5
    for colour, size in ((BRASS[2], 1), (WHITE, 0.76)):
        radii = (reach, 4.5 - age * 2, reach * 0.62, 4.5 - age * 2) * 4
        star = [
            toward(CENTRE, 22.5 * corner + 45, radius * size) for corner, radius in enumerate(radii)
        ]
        canvas[canvas.polygon(star)] = colour
    if age > 0.3:
        canvas[canvas.ellipse(_X, _Y, reach * age * 0.82)] = CLEAR


def _clang(canvas: Canvas, age: float) -> None:
    """Thin cold sparks and a ring, unlike the fat gold star of a blow that tells."""
    if age < 0.7:
        radius = 4 + 12 * age
        canvas[canvas.ellipse(_X, _Y, radius) & ~canvas.ellipse(_X, _Y, radius - 1)] = WATER[3]
    for spoke, length in enumerate((22, 14, 19, 13, 23, 15, 18)):
        ends = (age * length, min(0.55 + age, 1.1) * length)
        spark = canvas.line([toward(CENTRE, spoke * 51 - 70, reach) for reach in ends])
        canvas[spark] = WHITE if age < 0.6 else BRASS[2]
    if age < 0.3:
        sparkle(canvas, _X, _Y, 6)


def _suds(canvas: Canvas, age: float) -> None:
    blow_bubbles(canvas, Burst(4, 16, 3, (-200, 20), sink=-6, seed=4), CENTRE, age * 0.95)
    froth(canvas, Burst(6, 13, 4.6, sink=-2, seed=2), CENTRE, age * 1.2)
    froth(canvas, Burst(2, 3, 4.5), CENTRE, age * 2.2)


def _sparkle(canvas: Canvas, age: float) -> None:
    sparkle(canvas, _X, _Y, round(5 * math.sin((0.15 + age * 0.85) * math.pi) ** 2))


def _pop(canvas: Canvas, age: float) -> None:
    if age == 0:
        canvas.put(bubble(4), _X - 5, _Y - 5)
        return
    for spoke in range(8):
        ends = [toward(CENTRE, spoke * 45, reach) for reach in (2 + age * 6, 6 + age * 2)]
        canvas[canvas.line(ends)] = (WHITE, PINK[3], WATER[3])[spoke % 3 if age > 0.5 else 0]


def _ring(canvas: Canvas, age: float) -> None:
    width = 8 + 14 * age**0.6
    hole = width - 4 * (1 - age) - 1
    ring = canvas.ellipse(_X, _Y, width, width * 0.36) & ~canvas.ellipse(
        _X, _Y, hole, hole * 0.36 - 0.4
    )
    if age > 0.7:
        ring &= abs(canvas.x - _X) > width * age * 0.85
    canvas[ring] = WATER[3]
    canvas[ring & (canvas.y <= _Y) & (age < 0.6)] = WHITE


def _notice() -> Clip:
    """It springs up, hangs long enough to be read, and shrinks away."""
    marks = (grid("dddccb .cccb."), _ALARM, _ALARM, _ALARM, grid("dc cb cb .. cb"), grid("c"))
    frames = []
    for mark, lift in zip(marks, (0, 4, 2, 1, 3, 5), strict=True):
        canvas = Canvas(57, 57)
        canvas.stand(mark, _X, _Y + 5 - lift)
        frames.append(canvas.outline())
    return Clip(frames, (2, 3, 3, 18, 2, 2), loop=False)


def played(paint: Callable[[Canvas, float], None], count: int, ticks: int) -> Clip:
    frames = [Canvas(57, 57) for _ in range(count)]
    for canvas, age in zip(frames, ages(count), strict=True):
        paint(canvas, age)
    return Clip(frames, ticks, loop=False)


def clips() -> dict[str, Clip]:
    return {
        "dust": played(_dust, 5, 3),
        "jump_dust": played(_jump_dust, 5, 3),
        "land_dust": played(_land_dust, 6, 3),
        "splash": played(_splash, 6, 2),
        "mud_splash": played(_mud_splash, 6, 3),
        "hit": played(_hit, 5, 2),
        "clang": played(_clang, 6, 2),
        "suds": played(_suds, 7, 3),
        "sparkle": played(_sparkle, 6, 3),
        "pop": played(_pop, 4, 3),
        "ring": played(_ring, 6, 3),
        "notice": _notice(),
    }
