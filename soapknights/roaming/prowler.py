"""A wild monster in the field."""

from soapknights.world.actor import Actor
from soapknights.world.geometry import Point, distance
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE

_BEAT, _LEASH, _SIGHT = 3 * TILE, 8 * TILE, 7 * TILE
_STROLL, _HURRY = 0.45, 1.15
_LOITER_TICKS = 70


class Prowler(Actor):
    """Strolls about its spot, and hurries at a party that it sees, but never far or off a ledge."""

    size = (20, 32)
    clips = ("idle", "walk", "near", "villager")
    facing = -1

    def __init__(self, home: Point) -> None:
        super().__init__(home)
        self._home = home[0]

    def act(self, world: Surroundings) -> None:
        self.frame += 1
        if self.clip == "villager":
            return
        terrain, leader = world.terrain, world.quarry(self.box)
        on_its_level = abs(leader.feet[1] - self.feet[1]) < _BEAT
        sees = on_its_level and distance(self.feet, leader.feet) < _SIGHT
        if sees and abs(leader.feet[0] - self.feet[0]) > 4:
            self.facing = 1 if leader.feet[0] > self.feet[0] else -1
        strayed = (self.feet[0] - self._home) * self.facing
        free = not (self.blocked_ahead(terrain, self.facing) or self.at_ledge(terrain, self.facing))
        if sees:
            self.play("near")
            if free and strayed < _LEASH:
                self.move_x(terrain, self.facing * _HURRY)
        elif self.clip == "idle":
            if self.frame > _LOITER_TICKS:
                self.facing = -self.facing
                self.play("walk")
        elif free and strayed < _BEAT:
            self.play("walk")
            self.move_x(terrain, self.facing * _STROLL)
        else:
            self.play("idle")
        self.fall(terrain)
