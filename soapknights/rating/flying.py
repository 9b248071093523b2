"""A leap as he really makes it: blind to each slip until he has had time to react."""

from soapknights.autopilot.bench import Bench
from soapknights.autopilot.manoeuvres import LONGEST
from soapknights.autopilot.rehearsal import rehearse
from soapknights.autopilot.swooping import slash_in_passing
from soapknights.rating.attempt import Attempt
from soapknights.rating.hands import REACTION
from soapknights.rating.leaps import Flying, Leap
from soapknights.world.controls import Controls
from soapknights.world.events import Bounced, KnightHurt, Plunged


def fly(attempt: Attempt, leap: Leap, meant: list[Controls], off_time: bool) -> bool:
    """Returns whether he came down on anything. It takes all his attention: he does not fire."""
    world, knight, aloft = attempt.world, attempt.world.knight, False
    quarry = [each for each in attempt.targets if each.vantage()]  # what he leapt to strike
    late = attempt.hands.lateness() if quarry else 0
    resourceful = attempt.hands.steady or attempt.hands.looks_up()
    for _ in range(LONGEST // REACTION):
        pressed, noticed = attempt.hands.fumble(meant)
        if off_time:
            noticed, off_time = min(noticed, REACTION), False
        for tick in range(noticed):
            controls = pressed[min(tick, len(pressed) - 1)]
            if not attempt.play(slash_in_passing(controls, knight, quarry, late) or controls):
                return False
            thrown = any(
                isinstance(event, Bounced | KnightHurt | Plunged) for event in world.events
            )
            if thrown or (aloft and knight.supported):
                return True
            aloft |= not knight.supported
        if knight.supported and noticed >= len(meant):
            return True
        rest = meant[noticed:]
        if not (meant := _correction(_as_judged(attempt), leap, rest, resourceful)):
            return False
        if meant[:1] != rest[:1] and (slow := attempt.hands.lateness()) > 0:
            meant, off_time = [pressed[min(noticed, len(pressed)) - 1]] * slow + meant, True
    return False


def _as_judged(attempt: Attempt) -> Bench:
    bench = Bench.of(attempt.world).copy()
    if not bench.knight.supported:
        bench.knight.move_x(bench.course.terrain, attempt.hands.misjudgement())
    return bench


def _correction(
    bench: Bench, leap: Leap, rest: list[Controls], resourceful: bool
) -> list[Controls]:
    """Unless he is `resourceful` he only steers, and does not think of a hover to save him."""
    if rest and leap.made(result := rehearse(Flying(rest), bench, leap.prizes)):
        return result.controls
    if bench.knight.supported:
        return []
    misses = []
    for recovery in leap.recoveries(bench, resourceful):
        if leap.made(recovery):
            return recovery.controls
        misses.append(recovery)
    return min(misses, key=lambda each: (each.failed, each.hurt)).controls
