"""The knight on the map. He only follows the choice, so nothing ever waits for him."""

from soapknights.devices import images
from soapknights.devices.images import Frame
from soapknights.view.river.chart import Way
from soapknights.world.geometry import Point

_STROLL = 3  # pixels a tick
_CATCH_UP = 16  # he covers at least one part in this many of what is left, each tick


class Walker:
    def __init__(self, way: Way) -> None:
        self._trail = list(way)
        self._goal = way
        self._shared = len(way)  # how many steps the trail and the goal have in common
        self._faces_left = False

    @property
    def at(self) -> Point:
        return self._trail[-1]

    @property
    def steps_left(self) -> int:
        return len(self._trail) + len(self._goal) - 2 * self._shared

    def head_for(self, way: Way) -> None:
        pairs = enumerate(zip(self._trail, way, strict=False))
        forks = (step for step, (mine, its) in pairs if mine != its)
        self._goal, self._shared = way, next(forks, min(len(self._trail), len(way)))

    def update(self) -> None:
        """Back to where the ways part, and then on along the new one."""
        before = self.at[0]
        for _ in range(min(self.steps_left, max(_STROLL, self.steps_left // _CATCH_UP))):
            if len(self._trail) > self._shared:
                self._trail.pop()
            else:
                self._trail.append(self._goal[self._shared])
                self._shared += 1
        if self.at[0] != before:
            self._faces_left = self.at[0] < before

    def frame(self, tick: int, cheering: bool) -> Frame:
        clip = "cheer" if cheering else "run" if self.steps_left else "idle"
        return images.sprites("Knight")[clip].frame(tick, self._faces_left)
