"""How early or late each press of a leap may come, and the most forgiving way to make it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from soapknights.autopilot.bench import Bench
from soapknights.autopilot.manoeuvres import Manoeuvre, Start, can_stop, press
from soapknights.autopilot.rehearsal import Rehearsal, rehearse
from soapknights.rating.hands import REACTION, Blind, Press, mistimed, presses
from soapknights.rating.leaps import Flying, Leap
from soapknights.world.controls import IDLE, Controls
from soapknights.world.geometry import Point, sign
from soapknights.world.knight.tuning import JUMP_BUFFER

AMPLE = 17  # ticks; no window is measured beyond this
COMFORTABLE = 12  # ticks; with this much he looks for no easier way
_STEPS_BACK = 8  # of two ticks each, to make room for a run-up
_TO_A_STAND = [IDLE] * 6


@dataclass(frozen=True)
class Timing:
    """A leap with every press in the middle of its window."""

    run_up: list[Controls]
    overrun: Controls  # what he goes on holding if he takes off late
    flight: list[Controls]
    slack: int  # ticks, in the narrowest window
    press: str  # whose window that is
    at: Point


def window(works: Callable[[int], bool]) -> range:
    """The latenesses that work, around none. It takes them to be all in one run."""
    works, half = cache(works), AMPLE // 2
    if works(-half) and works(half):
        return range(-half, half + 1)

    def furthest(way: int) -> int:
        good, bad = 0, AMPLE
        while bad - good > 1:
            middle = (good + bad) // 2
            good, bad = (middle, bad) if works(way * middle) else (good, middle)
        return way * good

    return range(furthest(-1), furthest(1) + 1)


def easiest(leap: Leap, working: Callable[[int], None]) -> Timing:
    """The first way that is comfortable, or else the one with the most slack."""
    trial = _Trial(leap, working)
    best = Timing(leap.run_up, IDLE, leap.planned.controls, 1, "jump", leap.start.knight.feet)
    for run_up, overrun, move in _ways(leap):
        timing = trial.timing(run_up, overrun, move, best.slack)
        if timing and timing.slack >= best.slack:
            best = timing
        if best.slack >= COMFORTABLE:
            break
    return best


def _ways(leap: Leap) -> Iterator[tuple[list[Controls], Controls, Manoeuvre]]:
    """As the autopilot would, then with a longer run-up, a hover, or the other kind of jump."""
    move, knight = leap.move, leap.start.knight
    assert isinstance(move, Manoeuvre)
    landing = leap.planned.bench.knight.feet
    way = sign((move.goal or landing)[0] - knight.box.centerx) or knight.facing
    moves = [move]
    if knight.supported:
        starts = (Start.JUMP, Start.LONG_JUMP) if knight.on_ground else (Start.JUMP,)
        plain = Manoeuvre(Start.JUMP, move.goal or landing, way, slash=move.slash, dive=move.dive)
        plain = replace(plain, douse=move.douse, freeze=move.freeze, chase=move.chase)
        moves += [replace(plain, start=s, hover=hover) for s in starts for hover in (False, True)]
    elif move.goal:
        moves.append(replace(move, hover=not move.hover))
    waits = knight.riding is not None or leap.run_up[-1:] == [IDLE]
    longer = _longer_run_up(leap, way) if knight.on_ground and not waits else None
    for each in dict.fromkeys(moves):
        if waits:
            yield leap.run_up, IDLE, each
        yield leap.run_up, press(move.way or way), each
        if longer:
            yield longer, press(way), each


def _longer_run_up(leap: Leap, way: int) -> list[Controls] | None:
    """He stops, backs off as far as is safe, and runs to where he would have taken off."""
    if len(leap.run_up) >= AMPLE:
        return None
    take_off = rehearse(Blind(leap.run_up), leap.start, []).bench.knight.feet
    for steps in range(_STEPS_BACK, -1, -2):
        controls = [*_TO_A_STAND, *[press(-way)] * 2 * steps, *_TO_A_STAND]
        bench = rehearse(Blind(controls), leap.start, []).bench
        if can_stop(bench.knight, bench.course) and bench.knight.feet[1] == take_off[1]:
            while (take_off[0] - bench.knight.feet[0]) * way > 0 and len(controls) < 6 * AMPLE:
                bench.step(press(way), [])
                controls.append(press(way))
            return controls
    return None


@dataclass(frozen=True)
class _Trial:
    leap: Leap
    working: Callable[[int], None]

    def timing(
        self, run_up: list[Controls], overrun: Controls, move: Manoeuvre, least: int
    ) -> Timing | None:
        """None if that way does not make the leap, or its take-off has less slack than `least`."""
        leap = self.leap
        sure = max(len(run_up) - 2 * AMPLE, 0)
        near = self._play(Blind(run_up[:sure]), leap.start).bench
        # From a stand he cannot be early. On the run, the game keeps a press for his landing.
        earliest = -len(run_up) - (JUMP_BUFFER if leap.start.knight.vx else AMPLE)

        @cache
        def leaving(late: int) -> tuple[Rehearsal, Rehearsal]:
            before = self._play(Blind(run_up_for(run_up, overrun, late)[sure:]), near)
            return before, self._play(move, before.bench)

        def works(late: int) -> bool:
            before, flight = leaving(late)
            return late >= earliest and not before.hurt and leap.made(flight)

        if not leap.start.knight.supported:
            found = range(-(AMPLE // 2), AMPLE // 2 + 1) if works(0) else None
        else:
            shift = next((late for late in (0, 4, -4, 8, -8) if works(late)), None)
            found = None if shift is None else _moved(window(lambda x: works(x + shift)), shift)
        if found is None or len(found) < least:
            return None
        late = next(filter(works, sorted(found, key=lambda each: abs(each - _middle(found)))))
        before, flight = leaving(late)
        name = "slide" if flight.controls[0].slide else "jump"
        timing = Timing(
            run_up_for(run_up, overrun, late),
            overrun,
            flight.controls,
            min(len(found), AMPLE),
            name,
            before.bench.knight.feet,
        )
        for each in presses(flight.controls):
            timing = self._centred(timing, each, before.bench)
        return timing

    def _centred(self, timing: Timing, press: Press, take_off: Bench) -> Timing:
        """A press in flight works if he can still steer to the landing once he sees its effect."""

        def works(late: int) -> bool:
            noticed = max(press.tick + min(late, 0), 0) + REACTION
            blind = self._play(Flying(mistimed(timing.flight, press, late, 1), noticed), take_off)
            if blind.bench.knight.supported or len(blind.controls) < noticed:
                return self.leap.made(blind)
            for recovery in self.leap.recoveries(blind.bench):
                self.working(recovery.work)
                recovery.touched |= blind.touched
                if self.leap.made(recovery):
                    return True
            return False

        found = window(works)
        flight = mistimed(timing.flight, press, _middle(found), 1)
        if self.leap.made(self._play(Flying(flight), take_off)):
            timing = replace(timing, flight=flight)
        if len(found) < timing.slack:
            return replace(timing, slack=len(found), press=press.name)
        return timing

    def _play(self, move: Blind | Flying | Manoeuvre, bench: Bench) -> Rehearsal:
        result = rehearse(move, bench, self.leap.prizes)
        self.working(result.work)
        return result


def run_up_for(run_up: list[Controls], overrun: Controls, late: int) -> list[Controls]:
    return run_up[: max(len(run_up) + late, 0)] + [overrun] * late


def _middle(found: range) -> int:
    return round((found.start + found.stop - 1) / 2)


def _moved(found: range, by: int) -> range:
    return range(found.start + by, found.stop + by)
