"""Dirt: it does nothing but wait to be cleaned."""

from __future__ import annotations

from typing import TYPE_CHECKING

from soapknights.world import tuning
from soapknights.world.events import Weapon
from soapknights.world.sprites.base import Grime

if TYPE_CHECKING:
    from soapknights.world.world import World


class Dirt(Grime):
    """A pile that shrinks through three stages as it is hit."""

    stats = tuning.DIRT
    clips = ("large", "medium", "small", "death")
    voiced = ("medium", "small", "death")
    death_ticks = tuning.DIRT_DEATH_TICKS

    def flinch(self, world: World, weapon: Weapon, push: int) -> None:
        stages = tuning.DIRT_STAGES
        clip, size = stages[(self.health * len(stages) - 1) // self.full_health]
        if clip != self.clip:
            self.begin(clip, world)
            self.resize(size)
