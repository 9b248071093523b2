"""Seeded maps that can be won by their making: a row of places, each well within his reach."""

import random
from dataclasses import replace

from soapknights.world.level import Level, Placement
from soapknights.world.terrain import AIR, PLATFORM, SOLID, TILE, Terrain

ROWS = 70
GRIME = ("Dirt", "Dirt", "BasicSlime", "PatrolSlime", "RangedSlime")


class Site:
    """Built from left to right. `floor` is the row of the ground at the growing end."""

    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.columns = []
        self.placements = []
        self.floor = ROWS // 2
        self.one_way = False

    def roll(self, least, most):
        return self.dice.randint(least, most)

    def ground(self, width, rise=0):
        """Returns the first of the new columns."""
        self.floor -= rise
        self.columns += [[AIR] * self.floor + [SOLID] * (ROWS - self.floor) for _ in range(width)]
        return len(self.columns) - width

    def void(self, width):
        first = self.ground(width)
        self.fill(first, 0, width, ROWS, AIR)
        return first

    def fill(self, column, row, width, height, cell):
        for each in self.columns[column : column + width]:
            each[row : row + height] = [cell] * height

    def place(self, kind, column, floor, size=(0, 0), **properties):
        feet = (column * TILE + (size[0] or TILE) // 2, floor * TILE + size[1])
        self.placements.append(Placement(kind, feet, size, properties, len(self.placements) + 1))

    def grime(self, column, floor):
        self.place(self.dice.choice(GRIME), column, floor)

    def level(self):
        """Half of all maps are mirrored, so that no habit of going right can pass."""
        if self.roll(0, 1):
            self.columns.reverse()
            self.placements = [self._mirrored(each) for each in self.placements]
        terrain = Terrain("".join(row) for row in zip(*self.columns, strict=True))
        return Level("random", "Random", terrain, tuple(self.placements))

    def _mirrored(self, placement):
        x, y = placement.feet
        properties = {k: -v if k == "dx" else v for k, v in placement.properties.items()}
        return replace(placement, feet=(len(self.columns) * TILE - x, y), properties=properties)


def stairs(site):
    way = 1 if site.floor > ROWS // 2 else -1
    for _ in range(site.roll(1, 3)):
        site.ground(site.roll(1, 3), way * site.roll(1, 3))
    site.grime(site.ground(7) + 4, site.floor)


def stepping_stones(site):
    for _ in range(site.roll(1, 3)):
        site.void(site.roll(2, 5))
        site.ground(site.roll(1, 3))


def guarded_gap(site):
    site.void(site.roll(3, 5))
    site.grime(site.ground(5) + 2, site.floor)


def mud(site):
    width = site.roll(3, 9)
    first = site.ground(width)
    site.fill(first, site.floor, width, 1, AIR)
    site.place("MudPool", first, site.floor, (width * TILE, TILE))
    if width > 4:
        site.place("Bubble", first + width // 2, site.floor)


def plank_tower(site):
    first, row = site.ground(10), site.floor
    for storey in range(site.roll(2, 5)):
        row -= 3
        column = first + 1 + storey % 2 * site.roll(2, 5)
        site.fill(column, row, 3, 1, PLATFORM)
    site.grime(column + 1, row)


def bubble_wall(site):
    site.place("Bubble", site.ground(4) + 1, site.floor)
    height = site.roll(4, 6)
    site.grime(site.ground(6, height) + 3, site.floor)
    site.place("Bubble", site.ground(4, -height) + 2, site.floor)


def ferry(site):
    width = site.roll(10, 22)
    first, speed = site.void(width), site.roll(2, 6)
    site.place("MovingPlatform", first, site.floor, (48, 8), dx=width - 3, speed=speed)
    site.grime(site.ground(6) + 4, site.floor)


def lift(site):
    rise = site.roll(6, 11) * (1 if site.floor > ROWS // 2 else -1)
    first, speed = site.void(4), site.roll(2, 5)
    site.place(
        "MovingPlatform", first, site.floor, (site.roll(2, 4) * TILE, 8), dy=-rise, speed=speed
    )
    site.ground(3, rise)


def one_way_drop(site):
    if site.floor < ROWS - 25:
        plank_tower(site)
        site.grime(site.ground(6, -site.roll(7, 10)) + 3, site.floor)
        site.one_way = True


def cellar(site):
    first, floor = site.ground(18), site.floor
    site.fill(first + 1, floor + 2, 16, 4, AIR)
    site.fill(first + 14, floor, 3, 2, AIR)
    for row in (floor, floor + 3):
        site.fill(first + 14, row, 3, 1, PLATFORM)
    site.grime(first + 2, floor + 6)


def tunnel(site):
    width = site.roll(6, 14)
    first = site.ground(width)
    site.fill(first, site.floor - 9, width, 7, SOLID)
    site.grime(first + width // 2, site.floor)


def sniper(site):
    first = site.ground(9)
    site.fill(first + 4, site.floor - 6, 2, 1, SOLID)
    site.fill(first, site.floor - 3, 2, 1, PLATFORM)
    site.place("RangedSlime", first + 4, site.floor - 6)


def pit(site):
    site.grime(site.ground(3, -3) + 1, site.floor)
    site.ground(2, 3)


def well(site):
    """Too deep to leave, so what is in it must be washed from the rim."""
    depth = site.roll(5, 6)
    site.place("Dirt", site.ground(4, -depth) + 2, site.floor)
    site.ground(2, depth)


def bubble_bridge(site):
    for _ in range(site.roll(2, 4)):
        site.place("Bubble", site.void(site.roll(4, 6)) + 3, site.floor + site.roll(1, 2))
    site.void(2)
    site.ground(3)


def chimney(site):
    first = site.ground(9)
    top = site.floor - 3 * site.roll(2, 4)
    site.fill(first + 1, top, 7, site.floor - 3 - top, SOLID)
    site.fill(first + 3, top, 2, site.floor - top, AIR)
    for row in range(top, site.floor, 3):
        site.fill(first + 3, row, 2, 1, PLATFORM)
    site.grime(first + 6, top)


PLACES = (
    *(stairs, stepping_stones, guarded_gap, mud, plank_tower, bubble_wall, ferry, lift),
    *(one_way_drop, cellar, tunnel, sniper, pit, well, bubble_bridge, chimney),
)


def _journey(seed, places):
    site = Site(seed)
    site.place("Entrance", site.ground(10) + 4, site.floor)
    for place in site.dice.choices(PLACES, k=places):
        place(site)
        site.ground(site.roll(3, 5))
    end = site.ground(5) + 2
    if site.one_way or site.roll(0, 1):
        site.place("Exit", end, site.floor)
    else:
        site.place("Exit", 1, ROWS // 2)
    return site


def journey(seed, places=8):
    return _journey(seed, places).level()


def spoilt_journey(seed, places=28):
    """Campaign-sized. Its last placement is a dirt pile in a high box, shut or open."""
    site = _journey(seed, places)
    column = site.dice.choice(
        [n for n, cells in enumerate(site.columns[:-5]) if cells[-1] == SOLID]
    )
    site.fill(column, 0, 5, 5, SOLID)
    site.fill(column + 1, 1, 3 + seed % 2, 3, AIR)
    site.place("Dirt", column + 2, 4)
    return site.level()


def spoilt(level, kind, shut):
    """A level with one thing more, in a box in a taller sky. A door there is its only way out."""
    box = ["#####", *["#...#" if shut else "#...."] * 3, "#####", *[""] * 24]
    sky = [row.ljust(level.terrain.columns, AIR) for row in box]
    placements = [
        replace(each, feet=(each.feet[0], each.feet[1] + len(sky) * TILE))
        for each in level.placements
        if not kind == each.kind == "Exit"
    ]
    added = Placement(kind, (40, 4 * TILE), id=9999)
    terrain = Terrain([*sky, *level.terrain.rows])
    return replace(level, terrain=terrain, placements=(*placements, added))


def arena(seed):
    """The Queen among steps, planks and mud, under a ceiling of any height."""
    site = Site(seed)
    site.place("Entrance", site.ground(5) + 1, site.floor)
    site.place("Lever", 3, site.floor)
    for _ in range(site.roll(0, 2)):
        site.ground(site.roll(4, 8), site.roll(-2, 2))
        if not site.roll(0, 2):
            mud(site)
            site.ground(3)
    width = site.roll(14, 36)
    first = site.ground(width)
    site.place("Queen", first + width - 5, site.floor)
    for _ in range(site.roll(0, 3)):
        site.fill(first + site.roll(0, width - 4), site.floor - 3, 4, 1, PLATFORM)
    site.fill(first, 0, width, site.floor - site.roll(7, 20), SOLID)
    return site.level()
