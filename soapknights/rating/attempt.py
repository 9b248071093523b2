"""One try at a level: a Flight in which nothing can be taken back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from soapknights.autopilot import tactics
from soapknights.autopilot.flight import Flight
from soapknights.autopilot.manoeuvres import press
from soapknights.rating.eyes import FORESIGHT, Eyes
from soapknights.rating.hands import Hands
from soapknights.rating.itinerary import Itinerary
from soapknights.world.bosses.boss import Boss
from soapknights.world.controls import IDLE, Assists, Controls
from soapknights.world.events import Hit, KnightFell, KnightHurt, MudSplashed, Scorched
from soapknights.world.geometry import Point
from soapknights.world.thing import Strikable
from soapknights.world.world import Status, World

_GLANCE = 6  # ticks from one look for danger to the next
_CHOOSING = 6  # ticks more than a bare reaction, for he has to choose what to do
_SECOND_THOUGHTS = 3  # dodges that he has time to weigh; each Game Over teaches him one more
_TICK_WORK, _GLANCE_WORK, _DODGE_WORK = 8, 150, 500  # in ticks of the knight alone
_UNHURT = Assists(invincible=True)
_DODGES = (
    [press(slash=True)],
    *([press(way)] * 22 for way in (-1, 1)),
    *([press(way)] + [press(way, jump=True)] * 40 for way in (-1, 0, 1)),
)


class Harm(StrEnum):
    BLOW = "blow"
    MUD = "mud"  # or a hotplate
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
            (controls.left, controls.right) != (held.left, held.right),
        )
        if any(fresh) and not all(self.play(held) for _ in range(self.hands.lateness())):
            return False
        plan = [controls if controls.aim is None else replace(controls, left=False, right=False)]
        return not (careful and self.dodged(plan * FORESIGHT)) and self.play(controls)

    def brace(self, controls: Controls, careful: bool) -> bool:
        """His eyes are on what he is about to slash, so he dodges nothing."""
        return self.press(controls, careful=False)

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
            mud = kinds & {MudSplashed, Scorched} and not world.knight.stunned
            self.log.harms.append((Harm.MUD if mud else Harm.BLOW, world.knight.box.center))
        if world.status is Status.LOST:
            self.log.game_overs.append(self.log.harms[-1][1])
        return world.status is Status.PLAYING and not world.knight.stunned

    def carry_on(self, ticks: int) -> bool:
        """He goes on steering as he was. Returns as `play` does."""
        held = self._held
        controls = Controls(left=held.left, right=held.right, jump=held.jump)
        return all(self.play(controls) for _ in range(ticks))

    def play_firing(self, controls: Controls) -> bool:
        """On the move, he fires only at what is ahead of him."""
        knight = self.world.knight
        ahead = [
            t for t in self.targets if (t.box.centerx - knight.box.centerx) * knight.facing > 0
        ]
        return self.play(tactics.firing_on_the_way(controls, self.world, ahead))

    def dodged(self, plan: Sequence[Controls]) -> bool:
        """Now and then he looks for a blow on its way. Returns whether he left the plan for one."""
        world, knight, hands = self.world, self.world.knight, self.hands
        if world.tick % _GLANCE or not knight.supported or knight.invulnerable > FORESIGHT:
            return False
        # A boss has all his attention.
        rapt = not hands.steady and any(isinstance(e, Boss) and e.awake for e in world.grime)
        if not (rapt or hands.looks_up()):
            return False
        if not (expected := self.eyes.expectation(world, hands.misjudgement)):
            return False
        self._work(_GLANCE_WORK)
        blow = expected.blow(plan, FORESIGHT)
        if blow is None:
            return False
        self._work(_DODGE_WORK)
        plan = [*plan, *[IDLE] * FORESIGHT]
        thoughts = hands.shuffled(_DODGES)[: _SECOND_THOUGHTS + len(self.log.game_overs)]
        dodge = next((d for d in thoughts if expected.saves([*plan[:_CHOOSING], *d], blow)), None)
        if dodge is None:
            return False
        script = [*plan[: max(_CHOOSING + hands.lateness(), 0)], *dodge]
        for tick, controls in enumerate(script + [IDLE] * FORESIGHT):
            if (tick > blow + _GLANCE and knight.supported) or not self.play(controls):
                break
        return True
