"""All that is left to chance: mistimed presses, a wobbling aim, and a wandering eye."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from soapknights.autopilot.bench import Bench
from soapknights.world.controls import Controls
from soapknights.world.geometry import Point, distance
from soapknights.world.terrain import TILE
from soapknights.world.toys.ice_wall import IceWall

REACTION = 15  # ticks before he knows what has happened
PRESS_NOISE = 3.0  # ticks; the standard deviation of a press about the moment that he meant
AIM_NOISE = 0.08  # the same for his aim, in pixels for each pixel of range
SIGHT_NOISE = 6.0  # and in pixels, for where he takes an enemy, a shot or a landing to be
WATCHFULNESS = 0.5  # the share of moments in which he looks up from what he is doing

_Choice = TypeVar("_Choice")

# What one finger works, and so mistimes together.
_FINGERS = {
    "steer": ("left", "right"),
    "jump": ("jump",),
    "slide": ("slide",),
    "slash": ("slash",),
    "hover": ("down", "shoot"),
}


@dataclass(frozen=True)
class Press:
    name: str
    tick: int  # into a list of controls


@dataclass(frozen=True)
class Blind:
    """A move that is played as it stands, whatever comes of it."""

    controls: Sequence[Controls]
    wait: int = 0

    def needs_toys(self, bench: Bench) -> bool:
        return touch_toys(self.controls, bench)

    def script(self, bench: Bench) -> Iterator[Controls]:
        return iter(self.controls)


def touch_toys(controls: Sequence[Controls], bench: Bench) -> bool:
    """Whether they might work a toy, smash one, or wash the floor for a slide."""
    if any(each.shoot and each.slide for each in controls):
        return True
    slides = any(each.slide for each in controls)
    if slides and any(isinstance(toy, IceWall) for toy in bench.pliable):
        return True
    return bench.at_hand and any(each.shoot or each.slash for each in controls)


def presses(controls: Sequence[Controls], after: int = 0) -> list[Press]:
    """Each finger's first change after a tick. Letting go needs no timing, except in steering."""
    found: dict[str, Press] = {}
    for tick in range(after + 1, len(controls)):
        before, now = controls[tick - 1], controls[tick]
        if before == now:
            continue
        for name, keys in _FINGERS.items():
            changed = any(getattr(before, key) != getattr(now, key) for key in keys)
            if changed and (name == "steer" or all(getattr(now, key) for key in keys)):
                found.setdefault(name, Press(name, tick))
    return list(found.values())


def mistimed(controls: Sequence[Controls], press: Press, late: int, after: int) -> list[Controls]:
    """With that press, and all that its finger then does, so much later; but not before `after`."""
    keys = (*_FINGERS[press.name], *(("down",) if press.name == "slash" else ()))
    late = max(late, after - press.tick)
    result = [*controls, *[controls[-1]] * late]
    for tick in range(press.tick + min(late, 0), len(result)):
        source = controls[min(max(tick - late, press.tick - 1), len(controls) - 1)]
        if any(getattr(source, key) != getattr(result[tick], key) for key in keys):
            result[tick] = replace(result[tick], **{key: getattr(source, key) for key in keys})
    return result


class Hands:
    """With no seed they are perfectly steady."""

    def __init__(self, seed: int | None) -> None:
        self.steady = seed is None
        self._random = Random(seed or 0)
        self._wobble = 0.0, 0.0

    def lateness(self) -> int:
        return round(self._stray(PRESS_NOISE))

    def looks_up(self) -> bool:
        return not self.steady and self._random.random() < WATCHFULNESS

    def misjudgement(self) -> int:
        """Less than a tile, which is as far as a body may be moved at once."""
        return max(1 - TILE, min(round(self._stray(SIGHT_NOISE)), TILE - 1))

    def shuffled(self, choices: Sequence[_Choice]) -> list[_Choice]:
        """In the order that they occur to him."""
        return sorted(choices, key=lambda _: self._random.random())

    def fumble(self, controls: Sequence[Controls]) -> tuple[list[Controls], int]:
        """What he really presses, and the tick at which he sees that it was not what he meant."""
        result, noticed = list(controls), len(controls)
        ahead = [(press, 1) for press in presses(controls)]
        while ahead:
            press, earliest = ahead.pop()
            if late := max(self.lateness(), earliest - press.tick):
                result = mistimed(result, press, late, earliest)
                noticed = min(noticed, press.tick + min(late, 0) + REACTION)
            made = press.tick + late
            if press.name == "steer":  # Braking and letting go are presses of their own.
                later = presses(result, made)
                ahead += [(p, made + 1) for p in later if p.name == "steer" and p.tick < noticed]
        return result, noticed

    def aimed(self, controls: Controls, shoulder: Point, tick: int) -> Controls:
        if tick % REACTION == 0:
            self._wobble = self._stray(AIM_NOISE), self._stray(AIM_NOISE)
        if controls.aim is None:
            return controls
        (x, y), (across, down) = controls.aim, self._wobble
        far = distance(shoulder, controls.aim)
        return replace(controls, aim=(x + round(across * far), y + round(down * far)))

    def _stray(self, deviation: float) -> float:
        """Nearly normal. `gauss` would use sines, which differ from one machine to the next."""
        bell = sum(self._random.random() for _ in range(12)) - 6
        return 0 if self.steady else bell * deviation
