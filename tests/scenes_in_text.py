"""Small worlds drawn in text, and ways to play them."""

import textwrap

from soapknights.world.controls import Controls
from soapknights.world.level import Level, Placement
from soapknights.world.terrain import TILE, Terrain
from soapknights.world.world import World

LETTERS = {
    "K": "Entrance",
    "E": "Exit",
    "d": "Dirt",
    "b": "BasicSlime",
    "p": "PatrolSlime",
    "r": "RangedSlime",
    "Q": "Queen",
    "W": "Waterfall",
    "L": "Lever",
    "S": "Sign",
    "C": "Checkpoint",
    "~": "MudPool",
    "O": "Bubble",
    "=": "MovingPlatform",
    "u": "Duck",
}


def level(picture, **properties):
    """`#` is a wall and `-` a plank. A keyword such as Dirt={"health": 1} sets properties."""
    rows = textwrap.dedent(picture).strip("\n").splitlines()
    placements = []
    for row, line in enumerate(rows):
        for column, letter in enumerate(line):
            if kind := LETTERS.get(letter):
                size = {"~": (TILE, TILE), "=": (3 * TILE, TILE)}.get(letter, (0, 0))
                feet = (column * TILE + TILE // 2, (row + 1) * TILE)
                settings = properties.get(kind, {})
                placements.append(Placement(kind, feet, size, settings, len(placements) + 1))
    terrain = Terrain("".join(c if c in "#-" else "." for c in line) for line in rows)
    return Level("scene", "Scene", terrain, tuple(placements))


def scene(picture, seed=0, **properties):
    return World(level(picture, **properties), seed)


def hold(world, ticks, **pressed):
    """Hold some controls, and return all that happened."""
    return [event for _ in range(ticks) for event in world.step(Controls(**pressed))]


def until(world, condition, limit=1200, **pressed):
    """Hold some controls until the condition is true, and return how many ticks that took."""
    for ticks in range(limit):
        if condition():
            return ticks
        world.step(Controls(**pressed))
    raise AssertionError(f"it did not happen within {limit} ticks")


def find(world, kind):
    return next(thing for thing in world.things if thing.kind == kind)


def entities(world, kind):
    return [each for each in world.snapshot()["entities"] if each["class"] == kind]


def walk_to(world, kind):
    goal = find(world, kind).box
    way = "right" if goal.centerx > world.knight.box.centerx else "left"
    until(world, lambda: abs(goal.centerx - world.knight.box.centerx) < 6, **{way: True})
    hold(world, 6)


def happened(events, kind):
    return [event for event in events if isinstance(event, kind)]
