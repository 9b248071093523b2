"""What a knight's sword and gun do to the rest of the world."""

from collections.abc import Iterable

from pygame import Rect

from soapknights.world.enemies.enemy import Enemy
from soapknights.world.events import Bounced, Fired, Rang, Weapon
from soapknights.world.geometry import Point
from soapknights.world.knight import tuning
from soapknights.world.knight.knight import Knight
from soapknights.world.projectiles import Shot, Water
from soapknights.world.surroundings import Surroundings
from soapknights.world.thing import Strikable

_SCRAPE = 4  # how far past the blade a stain comes off, which takes in the floor
_CARRIED = 0.6  # the share of a slide's speed that the water has too, or he would outrun it


def swing_sword(
    knight: Knight,
    blade: Rect,
    targets: Iterable[Strikable],
    shots: Iterable[Shot],
    world: Surroundings,
) -> None:
    world.wipe(world.course.stains.within(blade.inflate(0, 2 * _SCRAPE)), blade.center)
    for shot in shots:
        if blade.colliderect(shot.box):
            shot.bat(world, knight.facing)
    for target in targets:
        if target.number in knight.struck or not target.vulnerable:
            continue
        part = blade.collideobjects(target.parts())
        if part is None:
            continue
        at = struck_at(blade, part, knight.shoulder, target.solid)
        if not world.terrain.clear_line(knight.shoulder, at):
            continue
        knight.struck = (*knight.struck, target.number)
        if isinstance(target, Enemy) and target.parries(knight):
            world.emit(Rang(at))
            target.ring(world, knight.facing, from_above=knight.slashing_down)
            if not knight.slashing_down:
                knight.vx = -knight.facing * tuning.RECOIL
        else:
            target.take_hit(world, tuning.SWORD_DAMAGE, Weapon.SWORD, at, knight.facing)
        pounced = knight.slashing_down and not knight.submerged
        if pounced and isinstance(target, Enemy) and target.springy:
            target.bounce(knight)
            world.emit(Bounced(knight.feet, slashed=True))


def dart(knight: Knight, targets: Iterable[Strikable], world: Surroundings) -> None:
    """In a dive, and shooting out of it, he is a weapon himself."""
    reach = knight.box.inflate(2 * _SCRAPE, 2 * _SCRAPE)
    world.wipe(world.course.stains.within(reach), reach.center)
    for target in targets:
        fresh = target.number not in knight.rammed and target.vulnerable
        if fresh and (part := reach.collideobjects(target.parts())):
            knight.rammed = (*knight.rammed, target.number)
            at = reach.clip(part).center
            target.take_hit(world, tuning.DART_DAMAGE, Weapon.DART, at, knight.facing)


def struck_at(blade: Rect, part: Rect, shoulder: Point, solid: bool) -> Point:
    """Where the blow lands, which must be in his view. A solid thing hides all but its edge."""
    cut = blade.clip(part)
    return Rect(shoulder, (1, 1)).clamp(cut).topleft if solid else cut.center


def fire_gun(knight: Knight, world: Surroundings) -> Water:
    if knight.assists.aim_help and not knight.hovering:
        knight.aim = world.toward_grime(
            knight.shoulder, knight.aim, tuning.WATER_RANGE, tuning.AIM_HELP_CONE
        )
    drop = Water.fired(knight.shoulder, knight.aim, world.terrain)
    if knight.sliding and knight.vx * drop.vx > 0:
        drop.vx += knight.vx * _CARRIED
    world.emit(Fired(drop.box.center))
    return drop
