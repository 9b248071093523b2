"""The slime in the bucket."""

from soapknights.world.enemies.grime import Stats
from soapknights.world.enemies.slime import Slime
from soapknights.world.geometry import heading
from soapknights.world.knight.knight import Knight
from soapknights.world.projectiles import Shot
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE
from soapknights.world.thing import placeable

WINDUP_TICKS = 40
THROW_TICKS = 14
REST_TICKS = 60
BULLET_SPEED = 2.6


class Bullet(Shot):
    size = (8, 8)


@placeable
class RangedSlime(Slime):
    """Sits in its bucket, winds up, and throws at where the knight is."""

    stats = Stats(size=(20, 27), health=18, damage=1, sight=12 * TILE)
    clips = ("idle", "windup", "throw", "hurt", "bowled", "death")
    voiced = ("windup", "throw", "hurt", "bowled", "death")
    committed = ("windup", "throw")

    _rest = 0

    def behave(self, knight: Knight, world: Surroundings) -> None:
        if self._rest:
            self._rest -= 1
        if self.clip == "windup":
            self.face(knight.box.centerx)
            if self.frame >= WINDUP_TICKS:
                hand = self.box.centerx, self.box.top + Bullet.size[1] // 2
                dx, dy = heading(hand, knight.box.center)
                world.throw(Bullet(hand, (dx * BULLET_SPEED, dy * BULLET_SPEED), self.damage))
                self._rest = REST_TICKS
                self.begin("throw", world)
        elif self.clip == "throw":
            if self.frame >= THROW_TICKS:
                self.play("idle")
        elif not self._rest and self.sees(knight, world.terrain):
            self.face(knight.box.centerx)
            self.begin("windup", world)
