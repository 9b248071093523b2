"""What gives light in the dark, and how much of each thing can be made out there."""

import math
from collections.abc import Iterator
from functools import cache

from pygame import Rect

from soapknights.view.gloom.shades import Shade
from soapknights.view.gloom.stamps import Light, Rings
from soapknights.world.actor import Actor
from soapknights.world.bosses.boss import Boss
from soapknights.world.enemies.ember import Ember
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.enemies.lamp import Lamp
from soapknights.world.fixtures.checkpoint import Checkpoint
from soapknights.world.fixtures.goals import Goal
from soapknights.world.fixtures.sign import Sign
from soapknights.world.geometry import Point, distance
from soapknights.world.knight.knight import Knight
from soapknights.world.projectiles import Shot, Water
from soapknights.world.terrain import TILE
from soapknights.world.toys.hotplate import Hotplate
from soapknights.world.toys.piston import Piston
from soapknights.world.toys.pursuer import Pursuer
from soapknights.world.tuning import BEAT
from soapknights.world.world import World

KNIGHT_REACH = 8 * TILE
NEAR = 8 * TILE  # an enemy so near to a knight is seen whole
CATCHES = 15  # ticks from a lamp's washing until its gas does
_BLOOM_TICKS = 36
_FLAME = 20  # over a lamp's foot
_AT_EASE = ("idle", "hover", "walk", "crawl")
_PIECE = 4 * TILE  # a long glow is made of these

_CLEAR: Rings = ((Shade.DUSK, 1), (Shade.DIM, 0.86), (Shade.SOFT, 0.72), (Shade.LIT, 0.58))
_FIERY: Rings = ((Shade.DUSK, 1), (Shade.GLOW, 0.9))


def flame_of(lamp: Lamp) -> Point:
    return lamp.feet[0], lamp.feet[1] - _FLAME


def lamp_light(lamp: Lamp, age: int | None, tick: int, flashes: bool) -> Light:
    """It glimmers until it is washed, `age` ticks ago. Then it blooms."""
    breath = math.sin(tick / 19 + lamp.number) if flashes else 0
    if age is None or age < CATCHES:
        return Light(flame_of(lamp), 46 + 2 * round(1.4 * breath), _FIERY)
    # Its outermost ring is hardly light at all, so that lies beyond its reach.
    reach, left = lamp.setting("reach") * TILE * 1.2, max(1 - (age - CATCHES) / _BLOOM_TICKS, 0)
    overshoot = 2 * flashes * left**2 * (1 - left)
    step = max(8, int(reach) // 32 * 2) if left else 2  # Each size is a picture of its own.
    reach = 40 + (reach - 40) * (1 - left**3 + overshoot) + 1.4 * breath
    return Light(flame_of(lamp), round(reach / step) * step, _CLEAR)


def lights_in(world: World, view: Rect) -> Iterator[Light]:
    """All but the lamps': the knights, and what may hurt them."""
    course = world.course
    for knight in world.knights:
        yield Light((knight.feet[0], knight.feet[1] - TILE), KNIGHT_REACH, _CLEAR)
    for shot in world.shots:
        yield Light(shot.box.center, 18, _FIERY)
    for thing in world.things_in(view.inflate(4 * TILE, 4 * TILE)):
        if isinstance(thing, Ember) and thing.health and not thing.doused:
            yield Light(thing.box.center, 40, _FIERY)
    for number in view.inflate(4 * TILE, 4 * TILE).collidelistall(course.pools):
        pool = course.pools[number]
        rings = _FIERY if pool in course.burners.values() else _CLEAR
        yield from _along(pool, pool.top, 36, rings, view)
    for stroke in course.stamps.values():
        left = stroke.until_it_strikes(world.tick)
        if left is not None and view.colliderect(stroke.sweep):
            head, lane = stroke.head(world.tick), stroke.sweep
            yield from _along(head, head.top if stroke.flings else head.bottom, 22, _FIERY, view)
            if left <= BEAT and not stroke.flings:  # and where it will land
                yield from _along(lane, lane.bottom, 22, _FIERY, view)


def _along(box: Rect, y: int, reach: int, rings: Rings, view: Rect) -> Iterator[Light]:
    for left in range(box.left, box.right, _PIECE):
        length = min(_PIECE, box.right - left) // 4 * 4
        if view.left - 2 * _PIECE < left < view.right + _PIECE:
            yield Light((left + length // 2, y), reach, rings, length)


def is_a_threat(enemy: Enemy, world: World) -> bool:
    """Whether it is near him, or doing anything but pass the time."""
    stirred = enemy.clip not in _AT_EASE
    near = distance(enemy.box.center, world.quarry(enemy.box).box.center) < NEAR
    return stirred or near or isinstance(enemy, Boss)


def shade_of(actor: Actor | None, world: World) -> Shade | None:
    """The darkest that its own picture may be, if it needs any light of its own."""
    if isinstance(actor, Enemy) and not isinstance(actor, Ember):
        return Shade.LIT if is_a_threat(actor, world) else Shade.DUSK
    return Shade.SOFT if actor is None else _shade_of_kind(actor.__class__)


@cache
def _shade_of_kind(kind: type) -> Shade | None:
    if issubclass(kind, Knight | Water):
        return None
    if issubclass(kind, Shot | Ember | Hotplate | Piston | Pursuer | Sign | Lamp):
        return Shade.LIT
    return Shade.SOFT if issubclass(kind, Goal | Checkpoint) else Shade.DIM
