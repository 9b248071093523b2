"""Whether the gun or the sword can reach something, and how."""

from pygame import Rect

from soapknights.world.geometry import Point, box_ahead, distance, heading, sign
from soapknights.world.knight import tuning
from soapknights.world.knight.knight import Knight
from soapknights.world.projectiles import Water
from soapknights.world.terrain import TILE, Terrain
from soapknights.world.weapons import struck_at

JUMP_HEIGHT = 3 * TILE


def aim_at(box: Rect, shoulder: Point, terrain: Terrain) -> Point | None:
    """A point to aim at so that the water meets the box, or None if there is none."""
    if distance(shoulder, box.center) > tuning.WATER_RANGE + box.width // 2:
        return None
    for point in (box.center, (box.centerx, box.top - 2)):
        drop = Water.fired(shoulder, heading(shoulder, point), terrain)
        landed = False
        while not landed and drop.frame < tuning.WATER_TICKS:
            drop.frame += 1
            landed = drop.fly(terrain)
            if drop.box.colliderect(box):
                return point
    return None


def aim_from_a_jump(box: Rect, knight: Knight, terrain: Terrain) -> Point | None:
    """As `aim_at`, from the top of a jump straight up."""
    rise = 0
    while rise < JUMP_HEIGHT and knight.fits(terrain, 0, -rise - 4):
        rise += 4
    return aim_at(box, (knight.shoulder[0], knight.shoulder[1] - rise), terrain)


def way_to_slash(box: Rect, knight: Knight, terrain: Terrain, rise: int = 0) -> int:
    """The way to face for the blade to meet a box, with a little to spare; or 0 if none does."""
    x, y = knight.feet
    way, shoulder = sign(box.centerx - x) or knight.facing, (x, knight.shoulder[1] - rise)
    blade = box_ahead((x, y - rise), way, tuning.BLADE)
    if knight.low or not blade.inflate(-8, 0).colliderect(box):
        return 0
    at = struck_at(blade, box, shoulder, solid=terrain.solid_at(*box.center))
    return way if terrain.clear_line(shoulder, at) else 0
