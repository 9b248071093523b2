"""The slime with the sprout."""

from soapknights.world.enemies.grime import Stats
from soapknights.world.enemies.slime import Slime
from soapknights.world.knight.knight import Knight
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import AIR, TILE, Terrain
from soapknights.world.thing import placeable

HOP_REST = 44
HOP_CROUCH = 18
HOP_SPEED = 4.2
HOP_LEASH = 3 * TILE


@placeable
class BasicSlime(Slime):
    """Keeps to its spot, and hops at a knight who comes near."""

    stats = Stats(size=(24, 18), health=18, damage=1, speed=1.3, sight=5 * TILE)
    clips = ("idle", "near", "crouch", "hop", "hurt", "bowled", "death")
    voiced = ("near", "hop", "hurt", "bowled", "death")
    committed = ("crouch", "hop")

    _took_off_from = 0

    def behave(self, knight: Knight, world: Surroundings) -> None:
        if self.clip == "hop":
            if self.on_ground:
                self.restart("near")
            elif self._may_advance(world.terrain):
                self.walk(world.terrain, self.stats.speed)
        elif self.clip == "crouch":
            if self.frame >= HOP_CROUCH:
                self._took_off_from = self.box.bottom
                self.vy = -HOP_SPEED
                self.begin("hop", world)
        elif self.watch(knight, world):
            self.face(knight.box.centerx)
            if self.frame >= HOP_REST and self.on_ground:
                self.begin("crouch", world)

    def _may_advance(self, terrain: Terrain) -> bool:
        """It never hops far from its spot, nor off its ledge."""
        ahead = self.box.right + 1 if self.facing > 0 else self.box.left - 2
        floor = terrain.floor(ahead, 1, self._took_off_from)
        return self.strayed() < HOP_LEASH and floor not in ("", AIR)
