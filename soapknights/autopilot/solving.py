"""Plays a level, and plays on from an earlier moment if a drop or a link has cost him the win."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from soapknights.autopilot.chart import cell_at
from soapknights.autopilot.manoeuvres import Tricks
from soapknights.autopilot.pilot import OutOfPatienceError, Pilot, Progress
from soapknights.autopilot.vaulting import Vault, vaults_out_of
from soapknights.world.controls import Controls
from soapknights.world.fixtures.goals import Goal
from soapknights.world.level import Level, Placement
from soapknights.world.terrain import Cell
from soapknights.world.thing import Thing
from soapknights.world.world import Status, World

_SECOND_THOUGHTS = 10
_MOST_VAULTS = 4


@dataclass(frozen=True)
class Outcome:
    controls: tuple[Controls, ...]
    status: Status
    unreached: tuple[Placement, ...] = ()  # what it found no way to
    gave_up: bool = False  # its searches were cut short, so `unreached` is only what was left

    @property
    def won(self) -> bool:
        return self.status is Status.WON


def solve(
    level: Level,
    seed: int = 0,
    report: Callable[[Progress], None] = lambda progress: None,
    *,
    ducks: bool = False,
    tricks: Tricks = Tricks.ALL,
) -> Outcome:
    """Try to win. `report` is called often, and may raise to stop the work.

    With `ducks` it fetches those that it can as well. A win is claimed only after its controls have
    won a fresh World.
    """
    pilot = Pilot(World(level, seed), report, tricks)
    try:
        missed, gave_up = _play_with_second_thoughts(pilot, ducks), False
    except OutOfPatienceError:
        missed, gave_up = [*(pilot.world.grime or pilot.goals)], True
    if pilot.world.status is Status.PLAYING and not gave_up:
        missed = _play_with_vaults(pilot, missed, ducks)
    report(Progress(pilot.total - len(pilot.world.grime), pilot.total))
    world = World(level, seed)
    for controls in pilot.flight.controls:
        world.step(controls)
    unreached = tuple(thing.placement for thing in missed)
    return Outcome(tuple(pilot.flight.controls), world.status, unreached, gave_up)


def _play_with_second_thoughts(pilot: Pilot, ducks: bool) -> list[Thing]:
    """Returns what he found no way to."""
    missed = pilot.play(ducks)
    for _ in range(_SECOND_THOUGHTS):
        hopes = _hopes(pilot, missed)
        goals: list[Thing] = [thing for thing in hopes if isinstance(thing, Goal)]
        moment = _put_off_a_key(pilot, hopes)
        if moment is None:
            moment = _mark_a_trap(pilot, goals)
        if moment is None:
            moment = _put_off_drops(pilot, [thing for thing in hopes if thing not in goals])
            if hopeless := _hopeless(pilot, missed):
                return hopeless  # No other order would win, so none is played.
        if moment is None:
            break
        pilot.rewind(moment)
        missed = pilot.play(ducks)
    return missed


def _play_with_vaults(pilot: Pilot, missed: list[Thing], ducks: bool) -> list[Thing]:
    """Go back to an enemy that he should have bounced on. A run that gets no further is dropped."""
    tried: set[int] = set()
    for _ in range(_MOST_VAULTS):
        flight, moments = pilot.flight, pilot.moments.copy()
        try:
            vault = next((v for v in _vaults(pilot, missed) if v.enemy not in tried), None)
            if vault is None:
                break
            tried.add(vault.enemy)
            pilot.rewind(max(n for n, m in enumerate(moments) if _is_unhurt(vault.enemy, m.world)))
            pilot.vault, pilot.hopeless = vault, set()
            now_missed = pilot.play(ducks)
        except OutOfPatienceError:
            pilot.flight = flight
            break
        if pilot.world.status is Status.WON:
            return now_missed
        if pilot.world.status is Status.PLAYING and _is_past(vault, pilot):
            missed = now_missed
        else:
            pilot.flight, pilot.moments = flight, moments
    return missed


def _vaults(pilot: Pilot, missed: list[Thing]) -> list[Vault]:
    world = pilot.world
    opened = world.all_open()
    if any(pilot.atlas.walled_off(thing, opened) for thing in missed if thing in world.grime):
        return []
    hopes = [thing for thing in missed if not pilot.atlas.walled_off(thing, world)]
    cells = pilot.shut_in(world, hopes) if hopes else None
    chart, start = pilot.atlas.navigator(world).chart, pilot.moments[0].world
    return vaults_out_of(cells, [thing.box for thing in hopes], start, chart) if cells else []


def _is_unhurt(number: int, world: World) -> bool:
    return any(each.number == number and each.health == each.full_health for each in world.grime)


def _is_past(vault: Vault, pilot: Pilot) -> bool:
    places = (cell_at(each.world.knight.feet) for each in (pilot.moments[-1], pilot.flight))
    return not any(cell in vault.behind for cell in places)


def _hopes(pilot: Pilot, missed: list[Thing]) -> list[Thing]:
    return pilot.worth_trying(missed, pilot.world.all_open()) if missed else []


def _put_off_a_key(pilot: Pilot, missed: list[Thing]) -> int | None:
    """Find a key that opened something which he still needed, such as a hatch to walk on.

    Returns the moment before it was done.
    """
    flights = [*pilot.moments, pilot.flight]
    for moment, (before, after) in reversed(list(enumerate(pairwise(flights)))):
        world = before.world
        keys = sorted((after.world.done - world.done) & world.links.target_of.keys())
        keys = [key for key in keys if key not in pilot.keys_put_off]
        for thing in missed if keys else ():
            opened = world.all_open()
            if pilot.shut_in(opened, [thing]) and pilot.shut_in(world, [thing]) is None:
                pilot.keys_put_off += keys
                return moment
    return None


def _mark_a_trap(pilot: Pilot, goals: list[Thing]) -> int | None:
    """Bar the region that shut him off from every way out. Returns the moment to go back to."""
    for moment, beyond in _wrong_turns(pilot, goals):
        if not beyond <= pilot.traps:
            pilot.traps |= beyond
            return moment
    return None


def _put_off_drops(pilot: Pilot, grime: list[Thing]) -> int | None:
    """Note every region that he entered too soon. Returns the moment before the first."""
    turns = {n: beyond for n, beyond in _wrong_turns(pilot, grime) if beyond not in pilot.put_off}
    pilot.put_off += turns.values()
    return min(turns, default=None)


def _hopeless(pilot: Pilot, missed: list[Thing]) -> list[Thing]:
    """What rules out a win, in whatever order he goes. One door or lever is enough."""
    hopes = _hopes(pilot, missed)
    way_out = any(isinstance(thing, Goal) for thing in hopes)
    return [t for t in missed if t not in hopes and not (way_out and isinstance(t, Goal))]


def _wrong_turns(pilot: Pilot, things: list[Thing]) -> Iterator[tuple[int, frozenset[Cell]]]:
    """Each last moment with a way to one of the things, and the dead end that he then entered.

    It works backward, so that each search has only to add to the dead end of the one before.
    What has no way to it even from the start is given up for good.
    """
    beyond: frozenset[Cell] = frozenset()
    for moment, flight in reversed(list(enumerate([*pilot.moments, pilot.flight]))):
        world = flight.world.all_open()  # A gate that is yet to open is no dead end.
        if cell_at(world.knight.feet) in beyond:
            continue
        if things and pilot.shut_in(world, things) is None:
            if beyond:
                yield moment, beyond
            things = [thing for thing in things if pilot.shut_in(world, [thing]) is not None]
        if not things:
            return
        beyond = pilot.shut_in(world, things) or beyond
    pilot.hopeless.update(thing.number for thing in things)
