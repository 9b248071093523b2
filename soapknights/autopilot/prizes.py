"""Where the knight must be to follow each thing's advice."""

from collections.abc import Container, Sequence, Set

from pygame import Rect

from soapknights.autopilot.aiming import JUMP_HEIGHT, aim_at, aim_from_a_jump, way_to_slash
from soapknights.autopilot.bench import Bench
from soapknights.autopilot.chart import cell_at
from soapknights.autopilot.errands import Errand
from soapknights.autopilot.parrying import FROM_AFAR
from soapknights.autopilot.pouncing import within_a_pounce
from soapknights.world.advice import Advice
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.fixtures.goals import REACH, Goal
from soapknights.world.fixtures.waypoint import Waypoint
from soapknights.world.geometry import distance
from soapknights.world.terrain import TILE, Cell
from soapknights.world.thing import Strikable, Thing
from soapknights.world.toys.pursuer import Pursuer

CLOSE = 5 * TILE  # he likes to fight from no further off than this
FOLLOW_UP = 8 * TILE  # and to bat a shot from no further off than this
_LONG_SHOT_PRICE, _JUMP_PRICE = 200, 500  # in ticks of walking
_LAST_RESORT = 3000
_A_PASS = 8 * TILE, 6 * TILE
_AT_HAND = 2 * TILE
_DARTABLE = Advice.DART | Advice.STRIKE | Advice.BOWL | Advice.POUNCE


def within_reach(thing: Thing) -> Rect:
    if isinstance(thing, Pursuer):  # He sets it off by going past.
        (across, down), box = thing.road.way, thing.box
        return box.move(across * box.width, down * box.height)
    return thing.box.inflate(REACH, 0) if isinstance(thing, Goal) else thing.box


def errand_for(
    things: Sequence[Thing], out_of_bounds: Set[Cell], bad_spots: Container[Cell] = ()
) -> Errand:
    """To deal with any one of them. What cannot be struck is to be touched, and so is a vantage."""
    if len(things) == 1 and isinstance(things[0], Waypoint) and things[0].names_a_toy:
        return _at_a_toy(things[0], out_of_bounds)
    struck = [t for t in things if isinstance(t, Strikable) and Advice.TOUCH not in t.advice()]
    struck = [thing for thing in struck if thing.vantage() is None]
    targets = [box.copy() for thing in struck for box in thing.parts()]
    advice = [thing.advice() for thing in struck for _ in thing.parts()]
    lures = [thing.lured_from for thing in struck for _ in thing.parts()]
    harmful = [thing.box.inflate(TILE, 0) for thing in struck if isinstance(thing, Enemy)]
    hailed = [t.copy() for t in struck if isinstance(t, Enemy) and t.advice() & FROM_AFAR]

    def price(bench: Bench) -> float | None:
        knight = bench.knight
        if cell_at(knight.feet) in bad_spots or knight.box.collidelist(harmful) >= 0:
            return None
        near = knight.box.inflate(24 * TILE, 28 * TILE).collidelistall(targets)
        prices = [_price(targets[n], advice[n], lures[n], bench) for n in near]
        prices += [_price_from_afar(enemy, bench) for enemy in hailed]
        return min((each for each in prices if each is not None), default=None)

    prizes = [thing.vantage() or within_reach(thing) for thing in things if thing not in struck]
    quarry = [box for box, each in zip(targets, advice, strict=True) if each & _DARTABLE]
    steps = frozenset(thing.number for thing in struck if Advice.STEP in thing.advice())
    return Errand(targets, price, prizes, frozenset(out_of_bounds), quarry=quarry, steps=steps)


def in_passing(things: Sequence[Thing], out_of_bounds: Set[Cell]) -> Errand | None:
    """To go by any one that water would hurt, near enough to fire at it."""
    near = [each.box.inflate(_A_PASS) for each in things if Advice.SPRAY in each.advice()]
    return Errand([], prizes=near, out_of_bounds=frozenset(out_of_bounds)) if near else None


def _at_a_toy(waypoint: Waypoint, out_of_bounds: Set[Cell]) -> Errand:
    def price(bench: Bench) -> float | None:
        return 0 if bench.toys and waypoint.is_met(bench.knight.box, bench.toys.thing) else None

    return Errand([waypoint.box], price, out_of_bounds=frozenset(out_of_bounds))


def _price_from_afar(enemy: Enemy, bench: Bench) -> float | None:
    """A lure works as well from anywhere, but a batted shot must be followed up."""
    knight = bench.knight
    if Advice.RAM in enemy.advice() or not enemy.notices(knight, bench.course):
        return None
    if Advice.SPRAY in enemy.advice():
        return _LAST_RESORT  # It is laid open, so any way to strike it is better than waiting.
    near = Advice.LURE in enemy.advice() or distance(knight.feet, enemy.feet) < FOLLOW_UP
    return _LONG_SHOT_PRICE * ((not near) + (knight.riding is not None))


def _price(box: Rect, advice: Advice, lure: int, bench: Bench) -> float | None:
    knight, terrain = bench.knight, bench.course.terrain
    gap = distance(knight.feet, box.midbottom)
    if not (box := bench.course.above_water(box)):
        return _JUMP_PRICE if Advice.WAIT in advice and gap < 2 * CLOSE else None
    if Advice.RAM in advice:
        return 0 if bench.course.is_icy(knight.box) else None
    if advice & (Advice.SPRAY | Advice.WAIT):
        if aim_at(box, knight.shoulder, terrain):
            return 0 if gap <= CLOSE and knight.riding is None else _LONG_SHOT_PRICE
        if aim_from_a_jump(box, knight, terrain):
            return _JUMP_PRICE
        if Advice.APPROACH not in advice:
            return None
    in_view = terrain.clear_line(knight.shoulder, box.center)
    if Advice.APPROACH in advice and in_view and gap < lure:
        return max(gap - _AT_HAND, 0) * 3  # The nearer the surer, but it may be out of reach.
    if Advice.SLASH in advice:
        if way_to_slash(box, knight, terrain):
            return 0
        if way_to_slash(box, knight, terrain, JUMP_HEIGHT):
            return _JUMP_PRICE
    # From the same floor he can walk up to it, wherever it has got to.
    level = in_view and abs(knight.box.bottom - box.bottom) < TILE // 2 and gap <= CLOSE - TILE
    walks = level and advice & (Advice.BOWL | Advice.SLASH)
    pounces = Advice.POUNCE in advice and within_a_pounce(box, knight)
    return _LONG_SHOT_PRICE if walks or pounces else None
