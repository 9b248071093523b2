"""What a flawless run shows of a level's pace."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from soapknights.rating.screens import enemies_in, view_of
from soapknights.world.controls import IDLE, Controls
from soapknights.world.events import CheckpointLit
from soapknights.world.geometry import Point
from soapknights.world.level import Level
from soapknights.world.world import World


@dataclass(frozen=True)
class Figures:
    """All in ticks."""

    ticks: int
    with_an_enemy: int  # or more, on the screen
    with_two_enemies: int
    standing: int  # on his feet, with nothing pressed
    longest_stand: int
    longest_stand_at: Point
    between_checkpoints: int  # the longest; the start and the finish count as checkpoints


def measure(level: Level, seed: int, controls: Sequence[Controls]) -> Figures:
    world = World(level, seed)
    enemies, standing, places, checkpoints = [], [], [], [0]
    for each in controls:
        if any(isinstance(event, CheckpointLit) for event in world.step(each)):
            checkpoints.append(world.tick)
        enemies.append(len(enemies_in(view_of(world), world)))
        standing.append(world.knight.on_ground and replace(each, aim=None) == IDLE)
        places.append(world.knight.feet)
    spells = groupby(range(len(controls)), standing.__getitem__)
    longest = max((list(ticks) for stands, ticks in spells if stands), key=len, default=[])
    return Figures(
        ticks=world.tick,
        with_an_enemy=sum(count >= 1 for count in enemies),
        with_two_enemies=sum(count >= 2 for count in enemies),
        standing=sum(standing),
        longest_stand=len(longest),
        longest_stand_at=places[longest[0] if longest else 0],
        between_checkpoints=max(b - a for a, b in pairwise([*checkpoints, world.tick])),
    )
