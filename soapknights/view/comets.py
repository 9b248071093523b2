"""The comet of foam that runs from something that is done to the toy that it names."""

import math
from dataclasses import dataclass
from functools import cached_property

from pygame import Rect
from pygame.math import clamp

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.particles import FIZZ, PETALS, SPARKLES, SUDS, Particles
from soapknights.view.washing import Washing
from soapknights.world.events import Signalled
from soapknights.world.geometry import Point

# The rules open the toy at once, so it must not lag: across a whole screen it takes the most.
_FEWEST_TICKS, _MOST_TICKS = 8, 20
_EASY_SPEED, _TOP_SPEED = 24, 38  # pixels a tick
_BOW = 0.2  # how high it arcs, as a share of its way
_HIGHEST_BOW = 60
_TRAIL_WIDTH, _TRAIL_TICKS, _DABS_APART = 17, 56, 11
_TAIL_TICKS, _TAIL_APART = 7, 3


@dataclass
class _Comet:
    signal: Signalled
    age: int = 0

    @cached_property
    def way(self) -> float:
        return math.dist(self.signal.at, self.signal.to)

    @cached_property
    def ticks(self) -> int:
        easy = clamp(self.way / _EASY_SPEED, _FEWEST_TICKS, _MOST_TICKS)
        return round(max(easy, self.way / _TOP_SPEED))

    def place(self, age: float) -> Point:
        (x, y), (to_x, to_y), share = self.signal.at, self.signal.to, age / self.ticks
        bow = min(_BOW * abs(to_x - x), _HIGHEST_BOW) * 4 * share * (1 - share)
        return round(x + (to_x - x) * share), round(y + (to_y - y) * share - bow)

    def passed(self, ticks: int, apart: int) -> list[tuple[float, Point]]:
        """Where it has been lately, every few pixels, with how long ago. The oldest are first."""
        steps = math.ceil(self.way / self.ticks / apart) or 1
        agos = (step / steps for step in reversed(range(ticks * steps)))
        return [
            (ago, self.place(self.age - ago)) for ago in agos if 0 <= self.age - ago <= self.ticks
        ]


class Comets:
    def __init__(self, washing: Washing, particles: Particles) -> None:
        self._washing, self._particles = washing, particles
        self._flying: list[_Comet] = []

    def launch(self, signal: Signalled) -> None:
        self._flying.append(_Comet(signal))

    def update(self) -> None:
        for comet in self._flying:
            comet.age += 1
            for _, at in comet.passed(1, _DABS_APART):
                self._washing.dab(at, _TRAIL_WIDTH, _TRAIL_TICKS)
                self._particles.spray(FIZZ if comet.age % 2 else SPARKLES, at, 1, spread=10)
            if comet.age == comet.ticks:
                self._arrive(comet.signal)
        self._flying = [each for each in self._flying if each.age < each.ticks + _TAIL_TICKS]

    def blits(self, view: Rect) -> list[Blit]:
        sheet, blits = images.sheet("sprites/washing"), []
        for comet in self._flying:
            passed = comet.passed(_TAIL_TICKS, _TAIL_APART)
            for clip in ("tail", "tail_core"):
                frames = sheet[clip].by_tick
                for ago, (x, y) in passed:
                    frame = frames[int(ago / _TAIL_TICKS * len(frames))]
                    blits.append(frame.at(x - view.x, y - view.y))
            if comet.age <= comet.ticks:
                x, y = comet.place(comet.age)
                blits.append(sheet["comet"].frame(comet.age).at(x - view.x, y - view.y))
        return blits

    def _arrive(self, signal: Signalled) -> None:
        """One that is not the last that its toy waits for only bursts on it."""
        self._particles.play("ring", signal.to)
        self._particles.spray(SUDS, signal.to, 8, spread=12)
        if signal.opened:
            self._particles.play("glint", signal.to, sheet="sprites/washing")
            self._particles.spray(PETALS, signal.to, 8, spread=24)
            self._washing.rinse(signal.target)
