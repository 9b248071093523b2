"""Where things are between two ticks, for a display that does not run at sixty."""

from pygame import Rect

from soapknights.world.actor import Actor
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.geometry import Point
from soapknights.world.terrain import TILE
from soapknights.world.thing import Toy
from soapknights.world.toys.pursuer import Pursuer
from soapknights.world.world import World

_FARTHEST = 2 * TILE  # any further in a tick, and it has been put somewhere else


def lag(was: Point, now: Point, share: float) -> Point:
    """From where something is to where it is drawn, when that share of its last move is shown."""
    across, down = was[0] - now[0], was[1] - now[1]
    if max(abs(across), abs(down)) > _FARTHEST:
        return 0, 0
    return round(across * (1 - share)), round(down * (1 - share))


class Easing:
    """It keeps no places until a frame has wanted them, so a plain display pays nothing."""

    def __init__(self) -> None:
        self.share = 1.0
        self.wanted = False
        self._tick = 0
        self._was: dict[Actor, Point] = {}
        self._now: dict[Actor, Point] = {}

    def update(self, world: World, around: Rect) -> None:
        self._tick = world.tick
        if self.wanted:
            things = filter(_moves_whole, world.things_in(around))
            moving = *world.knights, *world.shots, *world.drops, *things
            self._was, self._now = self._now, {each: each.feet for each in moving}

    def lag(self, actor: Actor | None) -> Point:
        if isinstance(actor, Enemy) and actor.pace < 1 and actor.health and not actor.scatters:
            # It moves on only some ticks, and is drawn on its way through the rest.
            share = (self._tick * actor.pace) % 1 + self.share * actor.pace
            return lag(actor.came_from, actor.feet, min(share, 1))
        if self.share == 1 or actor is None or actor not in self._was:
            return 0, 0
        return lag(self._was[actor], actor.feet, self.share)


def _moves_whole(thing: Actor) -> bool:
    return isinstance(thing, Enemy | Pursuer) or (isinstance(thing, Toy) and thing.tracked)
