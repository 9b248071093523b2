"""Standing his ground: calling something down, and meeting it or its shots with the sword."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from soapknights.autopilot.manoeuvres import press
from soapknights.autopilot.tactics import can_step
from soapknights.world.advice import Advice
from soapknights.world.coal import Coal
from soapknights.world.controls import IDLE, Controls
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.footing import is_exposed
from soapknights.world.geometry import box_ahead, sign
from soapknights.world.knight import tuning
from soapknights.world.knight.knight import Knight
from soapknights.world.terrain import TILE
from soapknights.world.thing import Strikable
from soapknights.world.world import World

FROM_AFAR = Advice.LURE | Advice.BAT

_LEAD = tuning.BLADE_TICKS.stop - 2  # ticks; he swings early, which leaves room to be late
_READY = 48  # ticks before a coal comes at which he drops all else
_AT_HAND = 5 * TILE  # and the same for what swoops


def heeds(target: Strikable, world: World) -> bool:
    """Whether it will come to him, or throw at him, where he stands."""
    return (
        bool(target.advice() & FROM_AFAR)
        and isinstance(target, Enemy)
        and target.notices(world.knight, world.course)
    )


def parry(world: World, near: Sequence[Strikable]) -> Controls | None:
    """What to press if something is almost on him that the sword should meet."""
    knight = world.knight
    if not knight.supported:
        return None
    for way, soon in _incoming(world, near):
        if knight.facing != way:
            return press(way)
        return press(slash=bool(_blade(knight, way).colliderect(soon)))
    return None


def stand_ready(world: World, near: Sequence[Strikable]) -> Controls | None:
    """With nothing in reach: wait for what is on its way, or else call something."""
    knight = world.knight
    for target in near:
        if Advice.PARRY in target.advice():
            way = -target.facing
            # While it winds up he closes in, and fires to keep its aim on him.
            far = (target.box.centerx - knight.box.centerx) * way > _AT_HAND
            if far and not (target.vx or target.vy) and _is_safe_ahead(way, world):
                return press(way, shoot=True)
            return IDLE if knight.facing == way else press(way)
    if any(Advice.LURE in target.advice() and heeds(target, world) for target in near):
        return press(shoot=True)
    return None


def _is_safe_ahead(way: int, world: World) -> bool:
    ahead = world.knight.box.move(way * TILE, 0)
    return can_step(way, world) and not is_exposed(ahead, world.course)


def _incoming(world: World, near: Sequence[Strikable]) -> Iterator[tuple[int, Rect]]:
    """The way to face each, and where it will be when a swing that begins now is well out."""
    knight = world.knight
    around = knight.box.inflate(2 * _AT_HAND, 2 * _AT_HAND)
    coming = [t for t in near if Advice.PARRY in t.advice() and t.touches(around)]
    for target in sorted(coming, key=lambda t: abs(t.box.centerx - knight.box.centerx)):
        way = sign(target.box.centerx - knight.box.centerx) or knight.facing
        lead = _LEAD * (target.pace if isinstance(target, Enemy) else 1)
        soon = target.box.union(target.box.move(target.vx * lead, target.vy * lead))
        if target.vx or target.vy or _blade(knight, way).colliderect(soon):
            yield way, soon
    for coal in world.shots:
        if isinstance(coal, Coal) and coal.clip == "fly":
            path = [coal.box_in(ticks) for ticks in range(_LEAD, _READY, 2)]
            if _blade(knight, -coal.facing).collidelist(path) >= 0:
                yield -coal.facing, path[0]


def _blade(knight: Knight, way: int) -> Rect:
    return box_ahead(knight.feet, way, tuning.BLADE)
