"""One try at a level: a Flight in which nothing can be taken back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from soapknights.autopilot import tactics
from soapknights.autopilot.flight import Flight
from soapknights.rating.eyes import FORESIGHT, Eyes
from soapknights.rating.hands import Hands
from soapknights.rating.itinerary import Itinerary
from soapknights.world.controls import IDLE, Assists, Controls
from soapknights.world.events import Hit, KnightFell, KnightHurt, MudSplashed
from soapknights.world.geometry import Point
from soapknights.world.thing import Strikable
from soapknights.world.world import Status, World

_GLANCE = 6  # ticks from one look for danger to the next
_WIND_UP = 4  # ticks from choosing a dodge to the moment that he means to begin it
_MARGIN = 3  # he likes one that would work so many ticks early or late
_TICK_WORK, _GLANCE_WORK, _DODGE_WORK = 8, 150, 2000  # in ticks of the knight alone
_UNHURT = Assists(invincible=True)


class Harm(StrEnum):
    BLOW = "blow"
    MUD = "mud"
    FALL = "fall"


class Ending(StrEnum):
    WON = "won"
    BEATEN = "beaten"  # by one Game Over after another
    STUCK = "stuck"
    CUT_SHORT = "cut short"  # the try used up the work that it is allowed


@dataclass
class Log:
    """What came of a try."""

    harms: list[tuple[Harm, Point]] = field(default_factory=list)
    game_overs: list[Point] = field(default_factory=list)
    trail: list[Point] = field(default_factory=list)  # his feet, after each tick
    ending: Ending = Ending.CUT_SHORT
    ended_at: Point = (0, 0)

    @property
    def won(self) -> bool:
        return self.ending is Ending.WON

    def count(self, *harms: Harm) -> int:
        return sum(harm in harms for harm, _ in self.harms)


class Attempt(Flight):
    """With steady hands he only surveys the way, and nothing costs him health."""

    def __init__(
        self,
        world: World,
        hands: Hands,
        itinerary: Itinerary,
        log: Log,
        working: Callable[[int], None],
    ) -> None:
        super().__init__(world, working)
        self.hands, self.log, self.eyes = hands, log, Eyes(world)
        self._itinerary, self._work = itinerary, working
        self._held = IDLE

    @property
    def targets(self) -> list[Strikable]:
        return self.eyes.judged(super().targets)

    def press(self, controls: Controls, careful: bool = True) -> bool:
        """For a fight, in which he expects to go on as he is. A reflex cannot be early."""
        held = self._held
        fresh = (
            controls.jump > held.jump,
            controls.slash > held.slash,
            controls.slide > held.slide,
        )
        if any(fresh) and not all(self.play(held) for _ in range(self.hands.lateness())):
            return False
        plan = [controls if controls.aim is None else replace(controls, left=False, right=False)]
        return not (careful and self.dodged(plan * FORESIGHT)) and self.play(controls)

    def play(self, controls: Controls) -> bool:
        """One tick. Returns False if he has been knocked back, or play has ended."""
        self._work(_TICK_WORK)
        world, before = self.world, self.world.knight.feet
        self._held, done = controls, world.done
        controls = self.hands.aimed(controls, world.knight.shoulder, world.tick)
        if not world.grime and world.goal_in_reach:
            controls = replace(controls, interact=True)
        if self.hands.steady:
            controls = replace(controls, assists=_UNHURT)
        kinds = {type(event) for event in world.step(controls)}
        self.eyes.follow(controls)
        self._itinerary.follow(world)
        if world.done != done or world.tick % _GLANCE == 1:
            self.spared = self._itinerary.spared(world)
        self.log.trail.append(world.knight.feet)
        if Hit in kinds:
            self.last_hit = world.tick
        if KnightFell in kinds:
            self.log.harms.append((Harm.FALL, (before[0], world.terrain.height)))
        elif KnightHurt in kinds:
            mud = MudSplashed in kinds and not world.knight.stunned
            self.log.harms.append((Harm.MUD if mud else Harm.BLOW, world.knight.box.center))
        if world.status is Status.LOST:
            self.log.game_overs.append(self.log.harms[-1][1])
        return world.status is Status.PLAYING and not world.knight.stunned

    def play_firing(self, controls: Controls) -> bool:
        return self.play(tactics.firing_on_the_way(controls, self.world, self.targets))

    def dodged(self, plan: Sequence[Controls]) -> bool:
        """Now and then he looks for a blow on its way. Returns whether he left the plan for one."""
        world = self.world
        if world.tick % _GLANCE or self.hands.steady or not world.knight.supported:
            return False
        if world.knight.invulnerable > FORESIGHT or not (expected := self.eyes.expectation(world)):
            return False
        self._work(_GLANCE_WORK)
        blow = expected.blow(plan, FORESIGHT)
        if blow is None:
            return False
        self._work(_DODGE_WORK)
        plan, chosen = [*plan, *[IDLE] * FORESIGHT], None
        for dodge in expected.dodges(plan[:_WIND_UP], blow):
            starts = _WIND_UP - _MARGIN, _WIND_UP + _MARGIN
            if all(expected.saves([*plan[:start], *dodge], blow) for start in starts):
                chosen = dodge
                break
            chosen = chosen or dodge
        if chosen is None:
            return False
        start = max(_WIND_UP + self.hands.lateness(), 0)
        script = [*plan[:start], *chosen]
        for tick, controls in enumerate(script + [IDLE] * FORESIGHT):
            if (tick > blow + _GLANCE and world.knight.supported) or not self.play_firing(controls):
                break
        return True
