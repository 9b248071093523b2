"""What the knight's sword and gun do to the rest of the world."""

from __future__ import annotations

from typing import TYPE_CHECKING

from soapknights.world import tuning
from soapknights.world.events import Bounced, Fired, Weapon
from soapknights.world.sprites.base import Enemy
from soapknights.world.sprites.projectiles import Water

if TYPE_CHECKING:
    from soapknights.world.world import World


def swing_sword(world: World) -> None:
    knight = world.knight
    blade = knight.blade
    if blade is None:
        return
    for shot in world.shots:
        if blade.colliderect(shot.box):
            shot.bat(world)
    for target in world.grime:
        if target.number in knight.struck or not (target.vulnerable and target.touches(blade)):
            continue
        at = blade.clip(target.box).center
        if not world.terrain.clear_line(knight.shoulder, at):
            continue
        knight.struck = (*knight.struck, target.number)
        target.take_hit(world, tuning.SWORD_DAMAGE, Weapon.SWORD, at, knight.facing)
        if knight.slashing_down and isinstance(target, Enemy):
            knight.launch(tuning.ENEMY_SLASH_BOUNCE)
            world.emit(Bounced(knight.feet, slashed=True))


def fire_gun(world: World) -> None:
    knight = world.knight
    if not knight.firing:
        return
    if knight.assists.aim_help and not knight.hovering:
        knight.aim = world.toward_grime(
            knight.shoulder, knight.aim, tuning.WATER_RANGE, tuning.AIM_HELP_CONE
        )
    drop = Water.fired(knight.shoulder, knight.aim, world.terrain)
    world.drops.add(drop)
    world.emit(Fired(drop.box.center))
