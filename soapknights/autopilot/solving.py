"""Plays a level, and plays on from an earlier moment if a one-way drop has cost him the win."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from soapknights.autopilot.chart import Cell
from soapknights.autopilot.pilot import Pilot, Progress
from soapknights.world.controls import Controls
from soapknights.world.level import Level, Placement
from soapknights.world.sprites.base import Thing
from soapknights.world.sprites.interactables import Goal
from soapknights.world.world import Status, World

_SECOND_THOUGHTS = 10


@dataclass(frozen=True)
class Outcome:
    controls: tuple[Controls, ...]
    status: Status
    unreached: tuple[Placement, ...] = ()  # what it found no way to

    @property
    def won(self) -> bool:
        return self.status is Status.WON


def solve(
    level: Level,
    seed: int = 0,
    report: Callable[[Progress], None] = lambda progress: None,
    *,
    ducks: bool = False,
    tricks: bool = True,
) -> Outcome:
    """Try to win. `report` is called often, and may raise to stop the work.

    With `ducks` it fetches those that it can as well. Without `tricks` it never hovers or slashes
    a bubble. A win is claimed only after its controls have won a fresh World.
    """
    pilot = Pilot(World(level, seed), report, tricks)
    missed = pilot.play(ducks)
    for _ in range(_SECOND_THOUGHTS):
        if not missed or not _think_again(pilot, missed):
            break
        missed = pilot.play(ducks)
    world = World(level, seed)
    for controls in pilot.flight.controls:
        world.step(controls)
    unreached = tuple(thing.placement for thing in missed)
    return Outcome(tuple(pilot.flight.controls), world.status, unreached)


def _think_again(pilot: Pilot, missed: list[Thing]) -> bool:
    """Go back to just before he was shut off from something. False if he never was."""
    if pilot.world.status is Status.PLAYING and pilot.can_go_home():
        return False
    goals: list[Thing] = [thing for thing in missed if isinstance(thing, Goal)]
    if goals and _go_back_for(pilot, goals):
        return True
    grime = pilot.worth_trying([thing for thing in missed if thing not in goals])
    return bool(grime) and _go_back_for(pilot, grime)


def _go_back_for(pilot: Pilot, things: list[Thing]) -> bool:
    moments = [*pilot.moments, pilot.flight]

    @cache
    def shut_in(moment: int) -> set[Cell] | None:
        return pilot.shut_in(moments[moment].world, things)

    if shut_in(0) is not None:
        return False
    too_late = bisect_left(range(len(moments)), True, 1, key=lambda n: shut_in(n) is not None)
    beyond = shut_in(too_late) if too_late < len(moments) else None
    if not beyond or beyond in pilot.put_off:
        return False
    if isinstance(things[0], Goal):
        pilot.traps |= beyond
    else:
        pilot.put_off.append(beyond)
    pilot.rewind(too_late - 1)
    return True
