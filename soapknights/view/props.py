"""Keeps each prop in one mood as a whole, wherever the border between the moods comes to rest."""

import math
from collections.abc import Sequence

from pygame import Rect

from soapknights.view import polygons
from soapknights.view.borders import REACH
from soapknights.view.scenery import Box, Mood, Whole
from soapknights.view.waves import Wave

_EVERY = 15  # ticks; props change in batches, since each batch has the scenery baked again


class Props:
    """A thing is washed by the wave that will cover its middle, and passed by all others."""

    def __init__(self, wholes: Sequence[Whole]) -> None:
        self.pinned: dict[Box, Mood] = {}  # a new dict at each change
        self.rinsed: list[Whole] = []  # those that changed at this tick, beyond the wave's reach
        self._wholes = wholes
        self._reaches = [whole.box.inflate(2 * REACH[0], 2 * REACH[1]) for whole in wholes]
        self._claimed: set[int] = set()
        self._due: dict[Wave, list[int]] = {}

    def expect(self, wave: Wave) -> None:
        limit = polygons.sides(wave.limit)
        self._due[wave] = []
        for number in polygons.bounds(wave.limit).collidelistall(self._reaches):
            whole, corners = self._wholes[number], polygons.corners(self._reaches[number])
            if polygons.contains(limit, whole.box.center):
                self._claimed.add(number)
                clear_of_the_border = all(polygons.contains(limit, each) for each in corners)
                if not clear_of_the_border or self._mood(whole) is Mood.GRIMY:
                    self._due[wave].append(number)
            elif number not in self._claimed and polygons.overlap(corners, limit):
                self._pin(whole, Mood.GRIMY)
        self.pinned = dict(self.pinned)

    def update(self) -> None:
        self.rinsed = []
        for wave, numbers in list(self._due.items()):
            if wave.settled or wave.age % _EVERY == 1:
                self._due[wave] = [number for number in numbers if not self._wash(number, wave)]
                if not self._due[wave]:
                    del self._due[wave]
                self.pinned = dict(self.pinned)

    def _wash(self, number: int, wave: Wave) -> bool:
        """Let the front show as it crosses a thing. Says whether it has passed."""
        whole = self._wholes[number]
        farthest = max(math.dist(wave.origin, each) for each in polygons.corners(whole.box))
        nearest = math.dist(wave.origin, Rect(wave.origin, (1, 1)).clamp(whole.box).topleft)
        if wave.settled or wave.radius >= farthest:
            if self._mood(whole) is not Mood.CLEAN:
                self._pin(whole, Mood.CLEAN)
                self.rinsed.append(whole)
            return True
        if self._mood(whole) is Mood.GRIMY and wave.radius_at(wave.age + _EVERY) >= nearest:
            for prop in whole.props:
                del self.pinned[prop]
        return False

    def _mood(self, whole: Whole) -> Mood | None:
        return self.pinned.get(whole.props[0])

    def _pin(self, whole: Whole, mood: Mood) -> None:
        self.pinned.update(dict.fromkeys(whole.props, mood))
