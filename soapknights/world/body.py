"""Collision, which every sprite shares."""

from pygame import Rect

from soapknights.world import tuning
from soapknights.world.terrain import PLATFORM, SOLID, TILE, Terrain


class Body:
    """A whole-pixel box plus a remainder, moved one axis at a time and never into a wall."""

    box: Rect
    vx = 0.0
    vy = 0.0
    on_ground = False
    _spare_x = 0.0
    _spare_y = 0.0

    def fits(self, terrain: Terrain, dx: int = 0, dy: int = 0) -> bool:
        x, y, width, height = self.box
        return not terrain.blocks(x + dx, y + dy, width, height)

    def move_x(self, terrain: Terrain, amount: float) -> bool:
        """Move sideways, by less than a tile. Returns whether a wall stopped it."""
        amount += self._spare_x
        step = round(amount)
        self._spare_x = amount - step
        if not step:
            return False
        if self.fits(terrain, step):
            self.box.x += step
            return False
        self.box.x += -self.box.right % TILE if step > 0 else -(self.box.left % TILE)
        self._spare_x = 0.0
        return True

    def move_y(self, terrain: Terrain, amount: float, through_platforms: bool = False) -> bool:
        """Move up or down, by less than a tile. Returns whether a floor or ceiling stopped it."""
        box = self.box
        amount += self._spare_y
        step = round(amount)
        self._spare_y = amount - step
        if step < 0:
            stopped = not self.fits(terrain, 0, step)
            box.y += -(box.top % TILE) if stopped else step
        else:
            gap = -box.bottom % TILE
            floor = terrain.floor(box.x, box.width, box.bottom + gap) if gap <= step else ""
            stopped = SOLID in floor or (PLATFORM in floor and not through_platforms)
            box.y += gap if stopped else step
        if stopped:
            self._spare_y = 0.0
        return stopped

    def fall(self, terrain: Terrain, through_platforms: bool = False) -> None:
        if self.on_ground and not (
            self.vy or self._spare_y
        ):  # as most things are, most of the time
            x, y, width, height = self.box
            if SOLID in terrain.floor(x, width, y + height):
                return
        self.vy += tuning.GRAVITY
        if self.vy > tuning.MAX_FALL:
            self.vy = tuning.MAX_FALL
        stopped = self.move_y(terrain, self.vy, through_platforms)
        self.on_ground = stopped and self.vy > 0
        if stopped:
            self.vy = 0.0

    def blocked_ahead(self, terrain: Terrain, facing: int) -> bool:
        return not self.fits(terrain, facing)

    def at_ledge(self, terrain: Terrain, facing: int) -> bool:
        floor = terrain.floor(
            self.box.right if facing > 0 else self.box.left - 1, 1, self.box.bottom
        )
        return self.on_ground and floor not in (SOLID, PLATFORM)

    def settle(self, terrain: Terrain) -> None:
        """Come to rest, leaving by the shortest way any wall that the box was put into."""
        self.vx = self.vy = self._spare_x = self._spare_y = 0.0
        box = self.box
        box.x = max(min(box.x, terrain.width - box.width), 0)
        if not self.fits(terrain):
            box.move_ip(self._way_out(terrain))
        floor = terrain.floor(box.x, box.width, box.bottom)
        self.on_ground = SOLID in floor or PLATFORM in floor

    def _way_out(self, terrain: Terrain) -> tuple[int, int]:
        for reach in range(1, self.box.bottom + 1):
            for across, down in ((0, -1), (1, 0), (-1, 0), (1, -1), (-1, -1)):
                if self.fits(terrain, across * reach, down * reach):
                    return across * reach, down * reach
        return 0, 0  # The sky is open, so only a map narrower than the box has no way out.
