"""What to press, tick by tick, with something to clean in range or a blow on its way."""

from collections.abc import Iterator
from dataclasses import replace

from pygame import Rect

from soapknights.autopilot.manoeuvres import press
from soapknights.world.controls import IDLE, Controls
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.enemies.grime import Grime
from soapknights.world.geometry import Point, box_ahead, distance, heading, sign
from soapknights.world.knight import tuning
from soapknights.world.knight.knight import Knight
from soapknights.world.projectiles import Water
from soapknights.world.terrain import TILE, Terrain
from soapknights.world.world import World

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


def nearest_in_range(world: World) -> tuple[Grime, Point] | None:
    """The nearest thing that the gun can hurt, and where to aim."""
    shoulder = world.knight.shoulder
    area = Rect(shoulder, (0, 0)).inflate(2 * tuning.WATER_RANGE, 2 * tuning.WATER_RANGE)
    targets = [target for target in world.grime if target.vulnerable and target.touches(area)]
    for target in sorted(targets, key=lambda target: distance(shoulder, target.box.center)):
        if point := aim_at(target.box, shoulder, world.terrain):
            return target, point
    return None


def firing_on_the_way(controls: Controls, world: World) -> Controls:
    """The same movement, shooting at whatever is in range."""
    knight = world.knight
    found = None if controls.down else nearest_in_range(world)
    if found is None:
        return controls
    if heading(knight.shoulder, found[1])[1] > tuning.HOVER_AIM - 0.1:
        return controls  # Firing down would make him hover, and spoil the jump.
    return replace(controls, shoot=True, aim=found[1])


def attack(world: World, target: Grime, aim: Point) -> Controls:
    """The sword when it reaches, and the gun until then. He walks up to dirt, not to enemies."""
    knight, terrain = world.knight, world.terrain
    way = sign(target.box.centerx - knight.box.centerx) or knight.facing
    blade = box_ahead(knight.feet, way, tuning.BLADE).inflate(-8, 0)
    if target.touches(blade) and terrain.clear_line(knight.shoulder, blade.clip(target.box).center):
        return press(slash=True) if knight.facing == way else press(way)
    ahead = Rect(knight.box).move(way * TILE, 0)
    walks = (
        not isinstance(target, Enemy)
        and target.box.bottom == knight.box.bottom
        and terrain.floor(ahead.x, ahead.width, ahead.bottom).strip("#-") == ""
        and ahead.collidelist(world.course.pools) < 0
    )
    return replace(press(way if walks else 0), shoot=True, aim=aim)


def dodges() -> Iterator[list[Controls]]:
    """Ways out of trouble, the smallest first."""
    yield [press(slash=True)]
    for ticks in (10, 22, 40, 64):
        for way in (-1, 1):
            yield [press(way)] * ticks
        if ticks == 22:
            for way in (0, -1, 1):
                yield [press(way)] + [press(way, jump=True)] * 40
    for way in (-1, 1):
        yield [press(way), press(slash=True)]
        yield [press(way)] * 16 + [press(way, jump=True)] * 40
    yield [IDLE] * 40
    yield [IDLE] + [press(jump=True, down=True)] * 4
