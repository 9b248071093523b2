"""Tries a move on a copy of the bench, up to the knight's next landing, bounce or dive."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from pygame import Rect

from soapknights.autopilot.bench import Bench
from soapknights.autopilot.manoeuvres import Move
from soapknights.autopilot.pistons import is_all_but_crushed
from soapknights.autopilot.stepping import is_bitten
from soapknights.world.controls import IDLE, Controls
from soapknights.world.events import (
    Bounced,
    Crushed,
    Event,
    KnightHurt,
    MudSplashed,
    Plunged,
    Popped,
    Scorched,
)
from soapknights.world.knight import tuning

_SETTLED = tuning.SLASH_TICKS + tuning.SLASH_REST  # ticks in which any skid or swing ends
_LIVE_WORK = 3  # a tick with the toys costs as much as this many without


@dataclass
class Rehearsal:
    bench: Bench
    controls: list[Controls]
    path: Rect  # all that he passed through
    work: int = 0  # in ticks of the knight alone
    hurt: bool = False
    touched: bool = False
    bitten: bool = False  # by a fish on its arc
    mistimed: bool = False  # a piston was in his way, or all but caught him
    gusty: bool = False  # he was in a gust that comes and goes
    bounce: Bounced | None = None
    failed: bool = False  # he fell out of the level, never came down, or ran out of health


def rehearse(
    move: Move, start: Bench, prizes: list[Rect], quarry: Sequence[Rect] = (), wary: bool = False
) -> Rehearsal:
    """If he is `wary`, a near thing with a piston counts as a failure."""
    bench = start.copy(move.needs_toys(start))
    result, knight = Rehearsal(bench, [], bench.knight.box.copy()), bench.knight
    events: list[Event] = []
    for controls in chain(_wait(move.wait, result), move.script(bench)):
        result.controls.append(controls)
        result.work += _LIVE_WORK if bench.live else 1
        bench.step(controls, events)
        result.path.union_ip(knight.box)
        result.touched = result.touched or knight.box.collidelist(prizes) >= 0
        result.bitten = result.bitten or (bool(bench.course.arcs) and is_bitten(bench))
        if quarry and bench.course.basins and knight.darting:
            result.touched |= knight.box.collidelist(quarry) >= 0
        if bench.course.winds and not knight.supported:
            result.gusty |= any(
                w.rests and w.box.colliderect(knight.box) for w in bench.course.winds
            )
        if bench.course.stamps:
            result.mistimed |= knight.jostled
            if wary and is_all_but_crushed(bench):
                result.mistimed = result.failed = True
                return result
        if events:
            kinds = [type(event) for event in events]
            result.bounce = next((e for e in events if isinstance(e, Bounced)), None)
            result.hurt = MudSplashed in kinds or Scorched in kinds
            if result.bounce or result.hurt:
                result.failed = not knight.health
                return result
            if Plunged in kinds or Popped in kinds:
                return result
            if Crushed in kinds or (KnightHurt in kinds and knight.stunned):
                result.failed = True
                return result
            events.clear()
    result.failed = not ((knight.supported or knight.submerged) and knight.health)
    return result


def _wait(ticks: int, result: Rehearsal) -> Iterator[Controls]:
    """Once more waiting would change nothing, the rest of it need not be played."""
    bench, played = result.bench, result.controls
    while len(played) < ticks and not (len(played) >= _SETTLED and _at_rest(bench)):
        yield IDLE
    bench.tick += ticks - len(played)
    if bench.live and bench.toys:
        bench.toys.tick = bench.tick
    played.extend([IDLE] * (ticks - len(played)))


def _at_rest(bench: Bench) -> bool:
    knight = bench.knight
    return (
        knight.on_ground
        and not (knight.invulnerable or knight.carried)
        and not knight.box.collidedict(bench.course.sweeps, True)
        and not (bench.live and bench.busy)
    )
