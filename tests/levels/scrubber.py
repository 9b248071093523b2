"""Follows a stored route, and sprays stains whenever the route has no use for his weapons."""

import math
from dataclasses import replace

from pygame import Rect

from soapknights import World
from soapknights.world.knight.tuning import HOVER_AIM, WATER_TICKS
from soapknights.world.projectiles import Water
from soapknights.world.stains import PATCH

AIMS = [
    (math.cos(turn), math.sin(turn))
    for turn in (math.tau * step / 48 for step in range(48))
    if math.sin(turn) < HOVER_AIM - 0.05  # a hover would take him off the route
]
HANDS_FREE = 12  # ticks before the route's own attack
RANGE = Rect(0, 0, 400, 400)


def scrubbed(level, route):
    """The controls of one run."""
    world, controls, claimed = World(level, route.seed), [], 0
    attacks = [each.shoot or each.slash or each.slide for each in route.controls]
    for tick, each in enumerate(route.controls):
        if not any(attacks[max(tick - 1, 0) : tick + HANDS_FREE]) and world.knight.reload <= 1:
            claimed |= world.course.state.wiped
            if shot := best_shot(world, claimed):
                patches, aim = shot
                each = replace(each, shoot=True, aim=aim)
                claimed |= patches
        if tick % WATER_TICKS == 0:
            claimed = 0  # some drops miss
        controls.append(each)
        world.step(each)
    return controls


def best_shot(world, claimed):
    x, y = world.knight.shoulder
    near = RANGE.move_to(center=(x, y))
    left = world.level.stains.listed((1 << len(world.level.stains.patches)) - 1 & ~claimed)
    if not any(near.collidepoint(column * PATCH, row * PATCH) for column, row in left):
        return None
    patches, aim = max(
        ((wiped_by(world, aim) & ~claimed, aim) for aim in AIMS),
        key=lambda shot: shot[0].bit_count(),
    )
    return (patches, (x + round(aim[0] * 999), y + round(aim[1] * 999))) if patches else None


def wiped_by(world, aim):
    """Nothing, if it would disturb an enemy that the route has yet to meet."""
    drop, patches = Water.fired(world.knight.shoulder, aim, world.terrain), 0
    enemies = [each.box.inflate(16, 16) for each in world.grime]
    for drop.frame in range(1, WATER_TICKS):
        landed = drop.fly(world.terrain)
        patches |= world.level.stains.splashed.get(
            (drop.box.centerx // PATCH, drop.box.centery // PATCH), 0
        )
        if drop.box.collidelist(enemies) >= 0:
            return 0
        if landed:
            break
    return patches
