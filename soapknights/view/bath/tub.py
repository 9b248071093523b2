"""Draws the bath: ducks that bob, the ripples between them, and the knight having a soak."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from soapknights.devices import images
from soapknights.devices.images import Tint
from soapknights.view.bath.flock import Duck
from soapknights.world.geometry import Point

KNIGHT = 86, 202
_WATER = Rect(142, 168, 404, 84)  # where a duck's waterline may be
_ROOMY = 62, 34  # the most pixels between ducks, across and down
_WINDOW = 320, 26  # the top of its pane
_FROG = 340, 142
_SUDS = ((186, 142), (404, 138), (566, 170), (596, 182), (120, 192), (416, 140))  # shed bubbles
_RISE_TICKS = 330
_BOB_TICKS, _SETTLE_TICKS = 26, 30  # one bob, and the time in which bobbing falls to a third
_POKE = 13  # pixels
_RIPPLE_SPEED, _RIPPLE_REACH = 4, 150  # pixels a tick, and pixels
_STARTLED_TICKS = 70
_LONG_AGO = -1000


@dataclass
class Floater:
    """A duck, or the bubble that keeps its place."""

    duck: Duck
    home: Point
    poked: int = _LONG_AGO  # the tick
    rocked: int = _LONG_AGO  # the tick at which a ripple reaches it
    swell: float = 0  # that ripple's height

    def depth(self, tick: int) -> int:
        """How far under its waterline it is."""
        resting = 1 + 1.3 * math.sin(tick / 22 + self.home[0] / 37 + self.home[1])
        return round(
            resting + _POKE * _bob(tick - self.poked) + self.swell * _bob(tick - self.rocked)
        )

    def x(self, tick: int) -> int:
        return self.home[0] + round(3 * math.sin(tick / 95 + self.home[0] * self.home[1]))


class Tub:
    def __init__(self, ducks: Sequence[Duck]) -> None:
        self.floaters = [Floater(*each) for each in zip(ducks, _places(len(ducks)), strict=True)]
        self.overlooked = False  # by the Great Duck, through the window
        self._startled = self._tickled = _LONG_AGO

    def poke(self, floater: Floater, tick: int) -> None:
        floater.poked = tick
        self._ripple(floater.home, _RIPPLE_REACH, tick)

    def startle(self, tick: int) -> None:
        """The knight jumps, which rocks the whole bath."""
        self._startled = tick
        self._ripple(KNIGHT, 2 * _WATER.width, tick)

    def tickle(self, tick: int) -> None:
        """The Great Duck squeaks."""
        self._tickled = tick
        self.startle(tick)

    def draw(self, canvas: Surface, tick: int, chosen: Floater | None) -> None:
        life = images.sheet("ui/bath/life")
        canvas.blit(images.picture("ui/bath/room"))
        if self.overlooked:
            look = "poked" if tick - self._tickled < _STARTLED_TICKS else "window"
            canvas.blit(*images.sheet("ui/voyage/glimpses")[look].frame(tick).at(*_WINDOW))
        canvas.blit(*life["water"].frame(tick).at(0, 0))
        canvas.blit(*life["frog"].frame(tick).at(*_FROG))
        awake = tick - self._startled
        knight = (
            life["startled"].frame(awake)
            if awake < _STARTLED_TICKS
            else life["soaking"].frame(tick)
        )
        canvas.blit(*knight.at(*KNIGHT))
        sheet = images.sheet("ui/bath/ducks")
        for floater in self.floaters:
            at, age = (floater.x(tick), floater.home[1]), tick - floater.poked
            canvas.blit(*sheet["wake"].frame(tick + floater.home[0]).at(at[0], at[1] - 1))
            if age < sheet["splash"].ticks:
                canvas.blit(*sheet["splash"].frame(age).at(*at))
        # In a crowd, the chosen one comes to the front.
        for floater in sorted(self.floaters, key=lambda each: each is chosen):
            _draw_floater(canvas, floater, tick, floater is chosen)
        _draw_bubbles(canvas, tick)

    def _ripple(self, centre: Point, reach: int, tick: int) -> None:
        for floater in self.floaters:
            distance = math.dist(centre, floater.home)
            if 0 < distance < reach:
                floater.rocked = tick + round(distance / _RIPPLE_SPEED)
                floater.swell = 6 * (1 - distance / reach)


def _draw_floater(canvas: Surface, floater: Floater, tick: int, chosen: bool) -> None:
    sheet, duck = images.sheet("ui/bath/ducks"), floater.duck
    (home_x, waterline), x, age = floater.home, floater.x(tick), tick - floater.poked
    layers = filter(None, (duck.rubber, duck.outfit)) if duck.found else ["missing"]
    # A rubber's last frame has its eye shut.
    moment = -1 if age < _BOB_TICKS // 2 else tick + home_x * waterline
    mirrored = duck.found and (home_x * 7 + waterline) % 5 < 2
    canvas.set_clip(Rect(0, 0, canvas.width, waterline))
    clips, y = [sheet[layer] for layer in layers], waterline + floater.depth(tick)
    for clip in clips if chosen else ():
        rim = clip.frame(moment, mirrored, Tint.WHITE)
        canvas.fblits([rim.at(x + dx, y + dy) for dx, dy in ((-1, 0), (1, 0), (0, -1))])
    canvas.fblits([clip.frame(moment, mirrored).at(x, y) for clip in clips])
    canvas.set_clip(None)
    drops = images.sheet("sprites/effects")["suds" if duck.found else "pop"]
    if age < drops.ticks:
        canvas.blit(*drops.frame(age).at(x + (14 if mirrored else -14), waterline - 6))


def _draw_bubbles(canvas: Surface, tick: int) -> None:
    effects = images.sheet("sprites/effects")
    for number, (x, y) in enumerate(_SUDS):
        age = (tick + number * 137) % _RISE_TICKS
        popping = age - _RISE_TICKS + effects["pop"].ticks
        size = ("bubble_large", "bubble_medium", "bubble_small")[number % 3]
        frame = effects["pop"].frame(popping) if popping >= 0 else effects[size].frame(age)
        canvas.blit(*frame.at(x + round(6 * math.sin(age / 30 + number)), y - age // 3))


def _bob(age: int) -> float:
    """Under, out, and then less and less."""
    return math.sin(age * math.tau / _BOB_TICKS) * math.exp(-age / _SETTLE_TICKS) if age > 0 else 0


def _places(count: int) -> list[Point]:
    """Staggered rows about the middle of the water, closer together the more there are."""
    rows = math.ceil(math.sqrt(count / 3))
    across = math.ceil(count / rows)
    gap_x, gap_y = min(_ROOMY[0], _WATER.width / across), min(_ROOMY[1], _WATER.height / rows)
    places = []
    for row, column in (divmod(number, across) for number in range(count)):
        x = _WATER.centerx + (column - (across - 1) / 2 + (row % 2 - 0.5) / 2) * gap_x
        y = _WATER.centery + (row - (rows - 1) / 2) * gap_y + column * 5 % 3 * gap_y / 9
        places.append((round(x), round(y)))
    return places
