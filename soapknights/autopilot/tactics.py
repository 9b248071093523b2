"""What to press, tick by tick, with something to clean in range or a blow on its way."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from pygame import Rect

from soapknights.autopilot.aiming import JUMP_HEIGHT, aim_at, aim_from_a_jump, way_to_slash
from soapknights.autopilot.manoeuvres import press
from soapknights.autopilot.swooping import slash_in_passing, well_placed
from soapknights.world.advice import Advice
from soapknights.world.controls import IDLE, Controls
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.footing import is_safe
from soapknights.world.geometry import Point, distance, heading, sign
from soapknights.world.knight import tuning
from soapknights.world.terrain import AIR, TILE
from soapknights.world.thing import Strikable
from soapknights.world.world import World

_BOWLING_RANGE = 3 * TILE
_RUN_UP = 7 * TILE
_STALKING_RANGE = 8 * TILE


def firing_on_the_way(controls: Controls, world: World, targets: Sequence[Strikable]) -> Controls:
    """The same movement, shooting at whatever is in range."""
    if swing := slash_in_passing(controls, world.knight, targets):
        return swing
    if controls.down or controls.shoot or controls.slash:
        return controls
    shoulder = world.knight.shoulder
    area = Rect(shoulder, (0, 0)).inflate(2 * tuning.WATER_RANGE, 2 * tuning.WATER_RANGE)
    near = [each for each in targets if area.colliderect(each.box)]
    for target in nearest_first(near, shoulder):
        if Advice.SPRAY in target.advice() and (aim := _aim(target, world)):
            # Firing down would make him hover, and spoil the jump.
            steep = heading(shoulder, aim)[1] > tuning.HOVER_AIM - 0.1
            return controls if steep else replace(controls, shoot=True, aim=aim)
    return controls


def nearest_first(targets: Iterable[Strikable], to: Point) -> list[Strikable]:
    return sorted(targets, key=lambda target: distance(to, target.box.center))


def attack(world: World, target: Strikable) -> Controls | None:
    """One tick of following its advice from where he stands, or None if he cannot from there."""
    knight, advice, box = world.knight, target.advice(), target.parts()[0]
    way = sign(box.centerx - knight.box.centerx) or knight.facing
    if Advice.SLASH in advice and way_to_slash(box, knight, world.terrain):
        return press(slash=True, jump=knight.jump_held) if knight.facing == way else press(way)
    if Advice.RAM in advice and knight.box.bottom == box.bottom:
        return _ram(box, world)
    walks = _can_walk_to(box, world)
    if Advice.BOWL in advice and walks:
        near = box.inflate(2 * _BOWLING_RANGE, 0).colliderect(knight.box)
        return press(way, slide=near and not knight.slide_held)
    if Advice.SPRAY in advice and (aim := _aim(target, world)):
        if knight.on_ground and _needs_an_ambush(target, world):
            return press(jump=not knight.jump_held)
        # He walks up to dirt, for the sword's sake, but not to enemies.
        closes = walks and Advice.SLASH in advice and not isinstance(target, Enemy)
        return replace(press(way if closes else 0), shoot=True, aim=aim)
    if walks and advice & (Advice.SLASH | Advice.APPROACH):
        return press(way)
    return None


def _ram(box: Rect, world: World) -> Controls:
    """He backs off to a side that has ice enough, and slides."""
    knight, gap = world.knight, box.centerx - world.knight.box.centerx
    way, run_up = sign(gap) or knight.facing, box.width // 2 + _RUN_UP
    start = knight.box.move_to(centerx=box.centerx - way * (run_up + TILE))
    if knight.sliding:
        return press(knight.facing, slide=True)
    if abs(gap) < run_up:
        return press(-way if world.course.is_icy(start) else way)
    return press(way, slide=world.course.is_icy(knight.box) and not knight.slide_held)


def jump_helps(world: World, target: Strikable) -> bool:
    knight, advice, box = world.knight, target.advice(), target.parts()[0]
    if target.vantage() or not world.course.above_water(box):
        return False
    if Advice.SPRAY in advice and aim_from_a_jump(box, knight, world.terrain):
        return True
    return Advice.SLASH in advice and bool(way_to_slash(box, knight, world.terrain, JUMP_HEIGHT))


def _needs_an_ambush(target: Strikable, world: World) -> bool:
    """Whether a jump gets him level with what would otherwise fall where no sword can follow."""
    knight, box = world.knight.box, target.box
    if Advice.AMBUSH not in target.advice() or knight.top - JUMP_HEIGHT > box.bottom:
        return False
    floors = range(box.bottom + -box.bottom % TILE, knight.bottom + JUMP_HEIGHT + 1, TILE)
    at_hand = any(world.terrain.floor(box.x, box.width, y).strip(AIR) for y in floors)
    return not (at_hand and is_safe(box, world.course))


def _aim(target: Strikable, world: World) -> Point | None:
    if not well_placed(world.knight, target):
        return None
    parts = filter(None, map(world.course.above_water, target.parts()))
    aims = (aim_at(box, world.knight.shoulder, world.terrain) for box in parts)
    return next(filter(None, aims), None)


def _can_walk_to(box: Rect, world: World) -> bool:
    """Whether it is on his floor, with no toy in the way, and his next step toward it is safe."""
    knight, loose = world.knight, world.course.loose
    way = sign(box.centerx - knight.box.centerx)
    ahead = knight.box.move(way * TILE, 0)
    return (
        abs(box.bottom - ahead.bottom) < TILE // 2
        and abs(box.centerx - ahead.centerx) < _STALKING_RANGE
        and knight.box.move_to(centerx=box.centerx).union(knight.box).collidelist(loose) < 0
        and can_step(way, world)
    )


def can_step(way: int, world: World) -> bool:
    knight = world.knight
    ahead = knight.box.move(way * TILE, 0)
    return (
        knight.on_ground
        and knight.fits(world.terrain, way * 2)
        and AIR not in (world.terrain.floor(ahead.x, ahead.width, ahead.bottom) or AIR)
        and ahead.collidelist(world.course.pools) < 0
    )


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
    for way in (-1, 1):
        yield [press(way, slide=True)] * 20
    for way in (-1, 1):  # On a lily pad, this paddles the other way.
        yield [press(way)] + [press(shoot=True)] * 48
