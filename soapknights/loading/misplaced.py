"""Warns of objects that will not be, or will not work, where the map has them."""

import math

from soapknights.tiled import Report
from soapknights.world import footing
from soapknights.world.body import Body
from soapknights.world.bosses.boss import Boss
from soapknights.world.classes import PLACEABLE
from soapknights.world.course import Course
from soapknights.world.enemies.enemy import Enemy
from soapknights.world.geometry import Point, box_on
from soapknights.world.knight.tuning import KNIGHT_SIZE
from soapknights.world.level import Level, Placement
from soapknights.world.setup import first_course
from soapknights.world.terrain import TILE, Terrain
from soapknights.world.toys.soot_wall import FAN_AHEAD, FAN_HEIGHT, SootWall, goes_sideways
from soapknights.world.world import World

# Their middles may well be in a wall.
_BUILT_IN = (
    "Gate",
    "Scales",
    "Clothesline",
    "Sponge",
    "Cart",
    "Pool",
    "Current",
    "Hotplate",
    "Piston",
    "Darkness",
    "Belly",
    *("Frost", "Ice", "IceWall", "Gust"),
)
_WITHOUT_GROUND = {
    "Entrance": "has no ground beneath it, so the knight may fall at once",
    "Checkpoint": "has no ground beneath it, so the knight will continue from elsewhere",
}


def warn_of_misplaced(level: Level, report: Report) -> None:
    course = first_course(level)
    for each in level.placements:
        if fault := _fault(each, level.terrain, course):
            cell = f"cell {each.feet[0] // TILE},{each.feet[1] // TILE - 1}"
            report.warn(cell if each.painted else f"object {each.id}", f"the {each.kind} {fault}")
    if any(issubclass(PLACEABLE[each.kind], Boss) for each in level.placements):
        _warn_of_bare_arenas(World(level), report)


def _warn_of_bare_arenas(world: World, report: Report) -> None:
    for boss in world.grime:
        for toy in boss.lacks(world) if isinstance(boss, Boss) else ():
            report.warn(f"object {boss.placement.id}", f"the {boss.kind} needs {toy} near it")


def _fault(placement: Placement, terrain: Terrain, course: Course) -> str | None:
    x, y = placement.feet
    if not (0 <= x <= terrain.width and 0 <= y <= terrain.height):
        return "is outside the map; move it inside"
    kind = PLACEABLE[placement.kind]
    if kind is SootWall:
        return _fault_of_soot(placement, terrain)
    forms = kind.forms() if issubclass(kind, Enemy) else ()
    cramped = any(_is_cramped(placement.feet, size, course.terrain) for size in forms)
    if cramped and not course.terrain.solid_at(min(x, terrain.width - 1), y - TILE / 2):
        width, height = (math.ceil(max(each) / TILE) for each in zip(*forms, strict=True))
        room = f"{width} tiles wide and {height} high"
        return f"does not fit, and will be moved to where it does; give it a space {room}"
    if cramped or _is_buried(placement, terrain):
        return "is buried in a wall; move it into the open"
    if placement.kind in _WITHOUT_GROUND:
        knight = _settled(placement.feet, KNIGHT_SIZE, course.terrain)
        if not footing.is_safe(knight.box, course):
            return f"{_WITHOUT_GROUND[placement.kind]}; stand it on Terrain or Platforms"
    return None


def _fault_of_soot(placement: Placement, terrain: Terrain) -> str | None:
    if not goes_sideways(placement.path):
        return "cannot go up or down, and will go to the right; draw its line across the map"
    x, y = SootWall(placement, 0).fan
    if y < 0 or not 0 <= x < terrain.width or terrain.solid_at(x, y):
        room = f"{FAN_AHEAD // TILE} tiles past the end of its line and {FAN_HEIGHT // TILE} above"
        return f"has no room for its fan; leave open air {room}"
    return None


def _is_buried(placement: Placement, terrain: Terrain) -> bool:
    """Whether its middle is in a wall, or it has sunk half a tile. Less does no harm."""
    x, y = min(placement.feet[0], terrain.width - 1), placement.feet[1]
    middle = PLACEABLE[placement.kind].size[1] / 2
    if placement.kind in _BUILT_IN:
        return False
    return any(terrain.solid_at(x, y - up) for up in (middle, min(middle, TILE / 2)))


def _is_cramped(feet: Point, size: Point, terrain: Terrain) -> bool:
    """Whether it needs more than a nudge to be clear of the walls."""
    box = box_on(feet, size)
    nudges = range(-max(TILE, size[0] // 2), max(TILE, size[0] // 2) + 1)
    return all(
        terrain.blocks(*box.move(across, -up)) for up in (0, *range(1, TILE)) for across in nudges
    )


def _settled(feet: Point, size: Point, terrain: Terrain) -> Body:
    body = Body()
    body.box = box_on(feet, size)
    body.settle(terrain)
    return body
