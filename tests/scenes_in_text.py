"""Small worlds drawn in text, and ways to play them."""

import textwrap
from dataclasses import replace

from pygame import Rect

from soapknights.world.controls import Controls
from soapknights.world.level import Level, Link, Placement
from soapknights.world.stains import PATCH, Stains
from soapknights.world.terrain import TILE, Terrain, cells_in
from soapknights.world.world import World

LETTERS = {
    "K": "Entrance",
    "E": "Exit",
    "d": "Dirt",
    "b": "BasicSlime",
    "p": "PatrolSlime",
    "r": "RangedSlime",
    "c": "Crust",
    "n": "Snail",
    "m": "Magpie",
    "f": "Leaper",
    "a": "LidCrab",
    "o": "Puffer",
    "t": "SootBat",
    "e": "Ember",
    "k": "Stoker",
    "h": "Slush",
    "A": "Walrus",
    "y": "Gull",
    "Q": "Queen",
    "M": "Mangle",
    "U": "Gulper",
    "R": "Boiler",
    "W": "Waterfall",
    "L": "Lever",
    "S": "Sign",
    "C": "Checkpoint",
    "~": "MudPool",
    "O": "Bubble",
    "=": "MovingPlatform",
    "u": "Duck",
    "G": "Gate",
    "F": "Fountain",
    "w": "Waypoint",
    "s": "Sponge",
    "*": "Wheel",
    "T": "Scales",
    "_": "Clothesline",
    "V": "Cart",
    "Z": "SootWall",
    "P": "Pool",
    "v": "Valve",
    "l": "LilyPad",
    "x": "Current",
    "H": "Hotplate",
    "Y": "Wand",
    "I": "Piston",
    "!": "Lamp",
    "N": "Darkness",
    "z": "Frost",
    "i": "Ice",
    "X": "IceWall",
    "j": "Icicle",
    "g": "Gust",
}
LINKS = {"Pv": "valve", "Fv": "valve", "zv": "valve", "wG": "gate"}
BLOCKS = "GFsT_PxHINziXg"  # a block of one of these letters is one object


def level(picture, links="", areas=(), **properties):
    """`#` is a wall, `-` a plank, `%` a wall with a stain on top, and `:` a stain in the air.

    A keyword such as Dirt={"health": 1} sets properties. `links` such as "d0>G1 b0>G1" have the
    first dirt and the first slime, in reading order, open the second gate; "P0>v0" gives a pool
    its valve. `areas` are objects that lie over the picture: a letter, its cells, its properties.
    """
    rows = textwrap.dedent(picture).strip("\n").splitlines()
    named, patches = {}, []
    laid = [(letter, Rect([n * TILE for n in cells]), own) for letter, cells, own in areas]
    for letter, box, own in [*((letter, box, {}) for letter, box in _boxes(rows)), *laid]:
        if kind := LETTERS.get(letter):
            size = {"~": box.size, "=": (3 * TILE, TILE)}.get(letter, (0, 0))
            size = box.size if letter in BLOCKS else size
            name = f"{letter}{sum(each[0] == letter for each in named)}"
            settings = properties.get(kind, {}) | own
            named[name] = Placement(kind, box.midbottom, size, settings, len(named) + 1)
        elif letter in "%:":
            patches += cells_in(box.move_to(height=PATCH if letter == "%" else TILE), PATCH)
    for key, target in (link.split(">") for link in links.split()):
        name = LINKS.get(key[0] + target[0], "opens")
        settings = {**named[key].properties, name: Link(named[target].id)}
        named[key] = replace(named[key], properties=settings)
    cells = {"#": "#", "%": "#", "-": "-"}
    terrain = Terrain("".join(cells.get(c, ".") for c in line) for line in rows)
    return Level("scene", "Scene", terrain, tuple(named.values()), stains=Stains(patches))


def _boxes(rows):
    taken = set()
    for row, line in enumerate(rows):
        for column, letter in enumerate(line):
            if (column, row) in taken:
                continue
            width = height = 1
            if letter in BLOCKS:
                width = len(line[column:]) - len(line[column:].lstrip(letter))
                below = "".join(each[column] for each in rows[row:])
                height = len(below) - len(below.lstrip(letter))
            box = Rect(column * TILE, row * TILE, width * TILE, height * TILE)
            taken.update(cells_in(box))
            yield letter, box


def scene(picture, seed=0, **properties):
    return World(level(picture, **properties), seed)


def rows(*runs):
    """A picture in which each row stands so many times."""
    return "\n".join(row for row, count in runs for _ in range(count))


def open_air(picture, **properties):
    """A level with some sky over it."""
    rows = [row.strip() for row in picture.strip().splitlines()]
    return level("\n".join(["." * len(rows[0])] * 4 + rows), **properties)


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
