"""A run in the making: the controls so far, and the power to think again about the last second."""

from collections import deque
from collections.abc import Callable, Iterable

from soapknights.autopilot import tactics
from soapknights.world.advice import Advice
from soapknights.world.controls import IDLE, Controls
from soapknights.world.events import Hit, KnightHurt
from soapknights.world.knight.tuning import SWORD_DAMAGE
from soapknights.world.thing import Strikable, Thing, Toy
from soapknights.world.world import Status, World

_KEEP_EVERY = 6  # ticks between the copies that a dodge can start from
_LOOK_BACK = (2, 1, 3, 4, 6, 8, 11, 14)  # in copies, the likeliest first
_ALL_CLEAR = 16  # ticks after the blow for which a dodge must keep him safe
_TICK_WORK = 4  # a tick of the whole world, in ticks of the knight alone


def undone(world: World) -> list[Thing]:
    """What stands between him and a win: the grime, and whatever else opens something."""
    keys = [world.thing(number) for number in world.links.target_of if number not in world.done]
    switches = [
        key
        for key in keys
        if key not in world.grime
        and key.advice() != Advice.NOTHING
        and not (isinstance(key, Toy) and key.pliable)
    ]
    chases = [each for each in world.pursuers if Advice.OUTRUN in each.advice()]
    grime = [each for each in world.grime if each.advice()]  # The rest must wait its turn.
    return [*grime, *dict.fromkeys((*switches, *chases))]


class Flight:
    """Looking ahead in a copy and taking back what has not been shown yet come to the same."""

    def __init__(self, world: World, working: Callable[[int], None]) -> None:
        self.world = world
        self.controls: list[Controls] = []
        self.last_hit = world.tick  # when he last hurt something
        self.spared: frozenset[int] = frozenset()  # what he must leave alone for now
        self.wearing: int | None = None  # one of those, which he may hurt but not wash
        self.waypoints = 0  # how many are behind him
        self._working = working
        self._copies: deque[World] = deque([world.copy()], maxlen=max(_LOOK_BACK))

    @property
    def targets(self) -> list[Strikable]:
        return self._targets_in(self.world)

    def copy(self) -> "Flight":
        twin = Flight(self.world.copy(), self._working)
        twin.controls, twin.waypoints = self.controls.copy(), self.waypoints
        return twin

    def press(self, controls: Controls, careful: bool = True) -> bool:
        """Play one tick. Returns False if a blow or a dodge has spoiled what was planned."""
        if self._step(controls):
            return True
        if not self.world.knight.stunned:
            return self.world.status is Status.PLAYING  # Mud, which a route wades on purpose.
        if careful:
            self._dodge()
        return False

    def brace(self, controls: Controls, careful: bool) -> bool:
        """The same, when he means to meet what is coming with his sword."""
        return self.press(controls, careful)

    def is_worn(self, world: World) -> bool:
        """Whether one more slash would wash the enemy that he is wearing down."""
        return any(e.number == self.wearing and e.health <= SWORD_DAMAGE for e in world.grime)

    def _targets_in(self, world: World) -> list[Strikable]:
        spared = self.spared
        if self.wearing is not None and not self.is_worn(world):
            spared -= {self.wearing}
        return [t for t in undone(world) if isinstance(t, Strikable) and t.number not in spared]

    def _step(self, controls: Controls) -> bool:
        self._working(_TICK_WORK)
        events = self.world.step(controls)
        self.controls.append(controls)
        if self.world.tick % _KEEP_EVERY == 0:
            self._copies.append(self.world.copy())
        if any(type(event) is Hit for event in events):
            self.last_hit = self.world.tick
        return not any(type(event) is KnightHurt for event in events)

    def _dodge(self) -> None:
        blow = self.world.tick
        for back in _LOOK_BACK:
            if back > len(self._copies):
                continue
            start = self._copies[-back]
            for dodge in tactics.dodges():
                if self.wearing is not None and any(each.slash for each in dodge):
                    continue  # That, or a shot that it bats back, might wash it too soon.
                if controls := self._safely(start.copy(), dodge, blow + _ALL_CLEAR):
                    for _ in range(back - 1):
                        self._copies.pop()
                    del self.controls[len(self.controls) - (blow - start.tick) :]
                    self.world = start.copy()
                    for each in controls:
                        self._step(each)
                    return

    def _safely(self, world: World, dodge: Iterable[Controls], until: int) -> list[Controls] | None:
        """The dodge and then a stand, still shooting, if that keeps him from harm and lands him."""
        if world.knight.stunned:
            return None
        played = []
        script = iter(dodge)
        while world.tick < until or not world.knight.supported:
            self._working(1)
            controls = tactics.firing_on_the_way(next(script, IDLE), world, self._targets_in(world))
            played.append(controls)
            hurt = any(type(event) is KnightHurt for event in world.step(controls))
            if hurt or world.status is not Status.PLAYING or world.tick > until + 120:
                return None
        return played
