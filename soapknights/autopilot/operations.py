"""Moves that change a toy, as the toy's own advice suggests."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from soapknights.autopilot.aiming import aim_at, way_to_slash
from soapknights.autopilot.bench import Bench
from soapknights.autopilot.manoeuvres import LONGEST, Move, press
from soapknights.world.advice import Advice
from soapknights.world.controls import IDLE, Controls
from soapknights.world.geometry import Point
from soapknights.world.knight import tuning
from soapknights.world.terrain import TILE
from soapknights.world.toys.frost import Frost

_A_SQUIRT = 16  # ticks at least
_A_STROKE = 36
_STROKE_LENGTH = 4 * TILE
_NO_EFFECT = 36  # ticks of spraying with no change, after which it is full or out of range
_FIDDLY = 30  # ticks added to the guess, so that he leaves toys alone that he has no need of


@dataclass(frozen=True)
class Spray:
    """At one part of a toy: until it first changes, or until it changes no more."""

    toy: int
    part: int
    fully: bool
    wait: int = 0

    def needs_toys(self, bench: Bench) -> bool:
        return True

    def script(self, bench: Bench) -> Iterator[Controls]:
        knight, toy = bench.knight, next(t for t in bench.pliable if t.number == self.toy)
        stance, since, controls = bench.stance, 0, IDLE
        for tick in range(LONGEST):
            if knight.reload <= 1:
                aim = aim_at(toy.parts()[self.part], knight.shoulder, bench.course.terrain)
                if aim is None:
                    break
                controls = replace(press(shoot=True), aim=aim)
            yield controls
            if bench.stance != stance:
                stance, since = bench.stance, tick
            done = toy.spent(bench.tick) if self.fully else since and tick >= _A_SQUIRT
            if done or tick - since > _NO_EFFECT:
                break
        yield from _until_supported(bench)


@dataclass(frozen=True)
class Slash:
    way: int
    wait: int = 0

    def needs_toys(self, bench: Bench) -> bool:
        return True

    def script(self, bench: Bench) -> Iterator[Controls]:
        yield press(self.way if bench.knight.facing != self.way else 0, slash=True)
        yield from [IDLE] * tuning.BLADE_TICKS.stop
        yield from _until_supported(bench)


@dataclass(frozen=True)
class Paddle:
    """Drive the raft that he is on, or with no `way` let the current do it."""

    way: int
    wait: int = 0

    def needs_toys(self, bench: Bench) -> bool:
        return True

    def script(self, bench: Bench) -> Iterator[Controls]:
        knight = bench.knight
        for _ in range(_A_STROKE):
            astern = knight.shoulder[0] - self.way * tuning.WATER_RANGE, knight.shoulder[1]
            yield replace(press(shoot=True), aim=astern) if self.way else IDLE
        yield from _until_supported(bench)


@dataclass(frozen=True)
class LetSettle:
    wait: int = 0

    def needs_toys(self, bench: Bench) -> bool:
        return True

    def script(self, bench: Bench) -> Iterator[Controls]:
        for _ in range(2 * LONGEST):
            if not bench.busy:
                break
            yield IDLE


def operations(bench: Bench) -> Iterator[tuple[Move, Point, float]]:
    """Each with where it leaves him, and a guess of its ticks."""
    knight, terrain = bench.knight, bench.course.terrain
    if not knight.supported or knight.sliding:
        return
    pliable, here = bench.pliable, knight.feet
    for toy in pliable:
        advice = toy.advice()
        if Advice.PADDLE in advice and knight.riding == toy.number:
            for way in (-1, 0, 1):
                yield Paddle(way), (here[0] + way * _STROKE_LENGTH, here[1]), _A_STROKE
        for part, box in enumerate(toy.parts()):
            if Advice.SPRAY in advice and aim_at(box, knight.shoulder, terrain):
                yield Spray(toy.number, part, fully=True), here, _FIDDLY
                yield Spray(toy.number, part, fully=False), here, 2 * _FIDDLY
            if Advice.SLASH in advice and (way := way_to_slash(box, knight, terrain)):
                yield Slash(way), here, _FIDDLY
    afloat = any(knight.riding == toy.number and Advice.PADDLE in toy.advice() for toy in pliable)
    if not afloat and any(toy.busy(bench.tick) and not isinstance(toy, Frost) for toy in pliable):
        yield LetSettle(), here, 2 * _FIDDLY


def _until_supported(bench: Bench) -> Iterator[Controls]:
    for _ in range(LONGEST):
        if bench.knight.supported or bench.knight.submerged:
            break
        yield IDLE
