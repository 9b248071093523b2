"""Dust, drops and suds. They have their own dice, so they can never change the play."""

import math
import random
from dataclasses import dataclass

from soapknights.devices import images
from soapknights.devices.images import Blit, Frame
from soapknights.world.geometry import Point, Vector

_MOST = 400
_EFFECTS = "sprites/effects"


@dataclass(frozen=True)
class Spray:
    """A kind of small thing that is thrown about."""

    clips: tuple[str, ...]
    speed: float
    gravity: float
    drag: float
    ticks: int
    lift: float = 0  # added upward at the start
    sheet: str = _EFFECTS


DROPS = Spray(("drop", "drop_small"), speed=2.0, gravity=0.2, drag=0.98, ticks=22, lift=1.2)
CLODS = Spray(("clod", "clod_small"), speed=2.6, gravity=0.22, drag=0.98, ticks=30, lift=1.6)
SMUTS = Spray(("smut", "smut_small"), 2.6, 0.06, 0.93, 36, lift=1.0, sheet="sprites/coal")
GRIT = Spray(("grit", "grit_small"), 2.6, 0.22, 0.98, 30, lift=1.6, sheet="sprites/slush")
OIL = Spray(("oil", "oil_small"), 2.8, 0.22, 0.98, 30, lift=1.8, sheet="sprites/walrus")
FEATHERS = Spray(("feather",), 2.6, 0.035, 0.9, 60, lift=0.8, sheet="sprites/gull")
SUDS = Spray(
    ("bubble_small", "bubble_small", "bubble_medium", "bubble_large"), 2.4, -0.022, 0.93, 70
)
FIZZ = Spray(("bubble_small", "bubble_small", "bubble_medium"), 0.4, -0.012, 0.97, 80)
SPARKLES = Spray(("sparkle",), speed=3.2, gravity=0, drag=0.9, ticks=18)
PETALS = Spray(("petal",), speed=1.8, gravity=0.02, drag=0.96, ticks=90, lift=1.0)


@dataclass(slots=True)
class _Particle:
    frames: list[Frame]
    x: float
    y: float
    life: int
    vx: float = 0
    vy: float = 0
    gravity: float = 0
    drag: float = 1
    age: int = 0


class Particles:
    def __init__(self) -> None:
        self.random = random.Random(0)
        self._live: list[_Particle] = []

    def play(self, clip: str, at: Point, mirrored: bool = False, sheet: str = _EFFECTS) -> None:
        """One animation, once, on the spot."""
        shown = images.sheet(sheet)[clip]
        frames = [shown.frame(n, True) for n in range(shown.ticks)] if mirrored else shown.by_tick
        if len(self._live) < _MOST:
            self._live.append(_Particle(frames, *at, life=len(frames)))

    def spray(
        self, spray: Spray, at: Vector, count: int, spread: float = 0, push: float = 0
    ) -> None:
        """`push` is added to each one's speed to the right."""
        dice = self.random
        for _ in range(min(count, _MOST - len(self._live))):
            angle, power = dice.uniform(0, math.tau), dice.uniform(0.3, 1)
            dx, dy = math.cos(angle) * power, math.sin(angle) * power
            self._live.append(
                _Particle(
                    images.sheet(spray.sheet)[dice.choice(spray.clips)].by_tick,
                    at[0] + dx * spread,
                    at[1] + dy * spread,
                    int(spray.ticks * dice.uniform(0.6, 1)),
                    dx * spray.speed + push,
                    dy * spray.speed - spray.lift,
                    spray.gravity,
                    spray.drag,
                )
            )

    def update(self) -> None:
        for each in self._live:
            each.age += 1
            each.vx *= each.drag
            each.vy = each.vy * each.drag + each.gravity
            each.x += each.vx
            each.y += each.vy
        self._live = [each for each in self._live if each.age < each.life]

    def blits(self, camera: Point) -> list[Blit]:
        left, top = camera
        blits = []
        for each in self._live:
            image, anchor_x, anchor_y = each.frames[each.age % len(each.frames)]
            blits.append((image, (int(each.x) - left - anchor_x, int(each.y) - top - anchor_y)))
        return blits
