"""A run in the making: the controls so far, and the power to think again about the last second."""

from collections import deque
from collections.abc import Iterable

from soapknights.autopilot import tactics
from soapknights.world.controls import IDLE, Controls
from soapknights.world.events import Hit, KnightHurt
from soapknights.world.world import Status, World

_KEEP_EVERY = 6  # ticks between the copies that a dodge can start from
_LOOK_BACK = (2, 1, 3, 4, 6, 8, 11, 14)  # in copies, the likeliest first
_ALL_CLEAR = 16  # ticks after the blow for which a dodge must keep him safe


class Flight:
    """Looking ahead in a copy and taking back what has not been shown yet come to the same."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.controls: list[Controls] = []
        self.last_hit = world.tick  # when he last hurt something
        self._copies: deque[World] = deque([world.copy()], maxlen=max(_LOOK_BACK))

    def copy(self) -> "Flight":
        twin = Flight(self.world.copy())
        twin.controls = self.controls.copy()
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

    def _step(self, controls: Controls) -> bool:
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
                if controls := _safely(start.copy(), dodge, blow + _ALL_CLEAR):
                    for _ in range(back - 1):
                        self._copies.pop()
                    self.world = start.copy()
                    del self.controls[start.tick :]
                    for each in controls:
                        self._step(each)
                    return


def _safely(world: World, dodge: Iterable[Controls], until: int) -> list[Controls] | None:
    """The dodge and then a stand, still shooting, if that keeps him from harm and lands him."""
    if world.knight.stunned:
        return None
    played = []
    script = iter(dodge)
    while world.tick < until or not world.knight.on_ground:
        controls = tactics.firing_on_the_way(next(script, IDLE), world)
        played.append(controls)
        hurt = any(type(event) is KnightHurt for event in world.step(controls))
        if hurt or world.status is not Status.PLAYING or world.tick > until + 120:
            return None
    return played
