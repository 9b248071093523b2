"""The time to spare in a race against a toy, such as a gate that sinks back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile

from soapknights.autopilot.bench import Bench
from soapknights.autopilot.operations import LetSettle, Slash, Spray
from soapknights.autopilot.rehearsal import rehearse
from soapknights.rating.hands import Blind
from soapknights.rating.leaps import Leap
from soapknights.rating.slack import AMPLE, Timing, window
from soapknights.world.controls import IDLE


def is_a_race(way: Sequence[Leap], find: Callable[[Bench], list[Leap] | None]) -> bool:
    """It is none if he may as well let the toy finish first, as with a pool that fills."""
    later = find(rehearse(LetSettle(), way[0].planned.bench, []).bench)
    return later is None or _trouble(later) > _trouble(way[1:])


def _trouble(way: Sequence[Leap]) -> int:
    return sum(isinstance(leap.move, Spray | Slash) + leap.planned.hurt for leap in way)


def unhurried(
    leap: Leap, onward: Sequence[Leap], working: Callable[[int], None]
) -> tuple[Leap, Timing]:
    """The way to work a toy that leaves most time for what follows, and how much that is."""
    # What he rides keeps its own time, which the leap onto it measures.
    race = list(takewhile(lambda each: each.on_firm_ground and not each.works_a_toy, onward))
    leaps = [leap]
    if isinstance(leap.move, Spray) and not leap.move.fully and race:
        move, there = replace(leap.move, fully=True), rehearse(Blind(leap.run_up), leap.start, [])
        leaps.insert(0, replace(leap, move=move, planned=rehearse(move, there.bench, leap.prizes)))

    def slack(worked: Leap) -> int:
        def works(late: int) -> bool:
            if late < 0:
                return False
            pause = rehearse(Blind([IDLE] * late), worked.planned.bench, [])
            bench = pause.bench
            for each in race:
                result = rehearse(Blind(each.run_up + each.planned.controls), bench, each.prizes)
                working(result.work)
                if result.failed or result.hurt > each.planned.hurt:
                    return False
                bench = result.bench
            (x, y), (meant_x, meant_y) = bench.knight.feet, race[-1].planned.bench.knight.feet
            return y == meant_y and abs(x - meant_x) <= bench.knight.box.width

        if not (race and worked.planned.bench.busy):
            return AMPLE
        return len(window(works)) if works(0) else 0

    most, best = max(((slack(each), each) for each in leaps), key=lambda pair: pair[0])
    return best, Timing(best.run_up, IDLE, best.planned.controls, max(most, 1), "dash", best.at)
