"""Deals with what is near, from where the knight stands."""

from dataclasses import replace

from soapknights.autopilot import tactics
from soapknights.autopilot.chart import cell_at
from soapknights.autopilot.flight import Flight
from soapknights.autopilot.manoeuvres import press
from soapknights.autopilot.parrying import heeds, parry, stand_ready
from soapknights.autopilot.pouncing import could_pounce, pounce_on
from soapknights.autopilot.prizes import CLOSE, FOLLOW_UP
from soapknights.autopilot.swooping import strafe
from soapknights.world.advice import Advice
from soapknights.world.controls import IDLE, Controls
from soapknights.world.course import stands_on
from soapknights.world.footing import is_exposed
from soapknights.world.geometry import distance
from soapknights.world.knight.tuning import WATER_RANGE
from soapknights.world.terrain import TILE, Cell
from soapknights.world.thing import Strikable
from soapknights.world.tuning import SCREEN
from soapknights.world.world import Status, World

_FRUITLESS = 90  # ticks of attacking without a hit, after which a spot is given up
_ON_THIN_ICE = 70  # ticks for which he trusts it
_LONGEST_WAIT = 420  # the same for something that says it will soon be otherwise


def close_target(flight: Flight, kind: type[Strikable] = Strikable) -> bool:
    world = flight.world
    near = world.knight.box.inflate(2 * CLOSE, 3 * TILE)
    return any(
        isinstance(target, kind)
        and (_can_strike(target, world) if target.touches(near) else _can_bat(target, world))
        for target in flight.targets
    )


def _can_strike(target: Strikable, world: World) -> bool:
    return bool(tactics.attack(world, target)) or could_pounce(target, world.knight)


def _can_bat(target: Strikable, world: World) -> bool:
    near = distance(world.knight.feet, target.feet) < FOLLOW_UP
    covered = Advice.BAT in target.advice() and not _is_laid_open(target)
    return near and covered and heeds(target, world)


def fight(flight: Flight, careful: bool) -> Cell | None:
    """Until something is done, or he is hit. Returns the spot if it has proved useless."""
    began, done = flight.world.tick, flight.world.done
    arrived, waited = began, 0
    # He goes after what he lays open, unless it was so already and this is the best spot there is.
    settled = any(_is_laid_open(target) for target in flight.targets)
    while flight.world.done == done and flight.world.status is Status.PLAYING:
        world = flight.world
        around = world.knight.box.inflate(2 * WATER_RANGE + 4 * TILE, 28 * TILE)
        near = [t for t in flight.targets if t.box.colliderect(around) or heeds(t, world)]
        if _is_idling_over_a_plate(world, near):
            return None
        if world.tick - arrived > _ON_THIN_ICE and stands_on(
            world.knight.box, world.course.brittle
        ):
            return None
        guard = parry(world, near)
        controls = guard or _next_press(world, near)
        if controls is None and (pounce := pounce_on(_unheeding(near, world), world)):
            if not all(flight.press(each, careful) for each in pounce):
                return None
            began = flight.world.tick
            continue
        if controls is None and any(_is_worth_a_wait(t, world, settled) for t in near):
            controls, waited = IDLE, waited + 1
            began += waited < _LONGEST_WAIT
        if controls is None:
            return None if world.tick > began else cell_at(world.knight.feet)
        if not (flight.brace if guard else flight.press)(controls, careful):
            return None
        began += any(target.advice() == Advice.RAM for target in near)  # A run-up takes time.
        if flight.world.tick - max(began, flight.last_hit) > _FRUITLESS:
            return cell_at(flight.world.knight.feet)
    return None


def _is_idling_over_a_plate(world: World, near: list[Strikable]) -> bool:
    """It will be hot again before his wait is over."""
    box = world.knight.box
    if world.knight.on_ground and not is_exposed(box, world.course):
        return False
    over = box.move_to(top=box.top, height=SCREEN[1]).collidedict(world.course.plates, True)
    return bool(over and near) and all(Advice.WAIT in target.advice() for target in near)


def _unheeding(near: list[Strikable], world: World) -> list[Strikable]:
    """To bat a thrower's shot is safer than to pounce on him, and hurts him more."""
    return [target for target in near if not heeds(target, world)]


def _is_worth_a_wait(target: Strikable, world: World, settled: bool) -> bool:
    if Advice.WAIT in target.advice():
        return True
    return heeds(target, world) and (settled or not _is_laid_open(target))


def _is_laid_open(target: Strikable) -> bool:
    return Advice.BAT | Advice.SPRAY in target.advice()


def _is_to_ambush_below(target: Strikable, world: World) -> bool:
    return Advice.AMBUSH in target.advice() and target.box.top > world.knight.box.bottom


def _next_press(world: World, near: list[Strikable]) -> Controls | None:
    knight = world.knight
    if knight.line is not None and any(target.vantage() for target in near):
        return strafe(knight, near)
    attacks = (tactics.attack(world, each) for each in tactics.nearest_first(near, knight.shoulder))
    controls = next(filter(None, attacks), None)
    if not knight.on_ground:
        if controls and controls.slash:
            return controls
        if controls and all(_is_to_ambush_below(target, world) for target in near):
            return replace(controls, jump=True)  # To hover does no harm to a jump on the spot.
        return tactics.firing_on_the_way(press(jump=True), world, near)
    controls = controls or stand_ready(world, near)
    if controls is None and any(tactics.jump_helps(world, target) for target in near):
        return press(jump=not knight.jump_held)
    return controls
