"""The slime with the helmet."""

from soapknights.world.enemies.grime import Stats
from soapknights.world.enemies.slime import Slime
from soapknights.world.knight.knight import Knight
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE
from soapknights.world.thing import placeable

HURRY = 1.7  # times its speed, with the knight ahead


@placeable
class PatrolSlime(Slime):
    """Walks from wall to wall, turns at a ledge, and hurries when the knight is ahead."""

    stats = Stats(size=(28, 17), health=18, damage=1, speed=0.7, sight=5 * TILE)
    clips = ("idle", "near", "hurt", "bowled", "death")
    voiced = ("near", "hurt", "bowled", "death")

    def behave(self, knight: Knight, world: Surroundings) -> None:
        ahead = (knight.box.centerx - self.box.centerx) * self.facing > 0
        hurry = HURRY if self.watch(knight, world) and ahead else 1
        self.patrol(world.terrain, self.stats.speed * hurry)
