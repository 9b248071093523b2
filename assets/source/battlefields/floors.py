"""The ground that is laid before a Quest's map when a battle is fought there, in both moods."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from assets.source.battlefields.stage import HEIGHT, WIDTH
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.floors import chance, chequer, cobbles, plan, pool, seams
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import Mask, grow, shift, shrink, wave
from assets.source.kit.output import save
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DARKER,
    FIRE,
    LETTERS,
    MUD,
    PINK,
    WATER,
    WHITE,
    Pixels,
    Ramp,
    lookup,
)

_BACK = 224  # the row at which it meets the map's own ground
_TOP = _BACK - 6  # Grass stands over that.


class Floor(Canvas):
    """Its tones are a joint, a dark stone, a usual one, and a lit edge."""

    def __init__(self, place: str, tones: str, clean: bool) -> None:
        super().__init__(WIDTH, HEIGHT)
        self.clean, self.rng = clean, random.Random(place)
        self.tones = self.ramp(tones)
        self.ground: Mask = self.y >= _BACK

    def ramp(self, both: str) -> Ramp:
        """From palette letters: the clean mood's, a space, and the grimy one's."""
        return [LETTERS[letter] for letter in both.split()[not self.clean]]

    def pave(self, stones: Pixels, joints: Mask, dark: Mask) -> None:
        joint, shaded, usual, lit = self.tones
        self[self.ground] = np.where(dark, shaded, usual)
        worn = chance(stones, 5) + wave(self.x, 3, (53, 0.3), (19, 0.15)) > 0.55
        self[self.ground & shift(joints, 0, 1) & worn] = np.where(dark, usual, lit)
        self[self.ground & joints] = joint

    def spots(self, count: int) -> list[tuple[int, int]]:
        """Spread along it, so that they never bunch."""
        pitch = WIDTH // count
        return [
            (left + self.rng.randrange(pitch), self.rng.randrange(_BACK + 7, HEIGHT - 3))
            for left in range(0, WIDTH, pitch)
        ]


Layer = Callable[[Floor], None]


@cache
def _cobbles(size: int, jitter: float) -> tuple[Pixels, Mask]:
    stones, gap = cobbles(Canvas(WIDTH, HEIGHT), size, size, jitter)
    return stones, seams(stones) | (gap < 1.6 / size)


def _cobbled(size: int, jitter: float = 0.7) -> Layer:
    def lay(floor: Floor) -> None:
        stones, joints = _cobbles(size, jitter)
        floor.pave(stones, joints, chance(stones, 1) < 0.3)

    return lay


def _flagged(size: int, length: float = 1) -> Layer:
    """Courses that break joint. Long and narrow, they are planks."""

    def lay(floor: Floor) -> None:
        across, into = plan(floor, size, horizon=40)[0], plan(floor, size)[1]
        course = np.floor(into).astype(int)
        stones = np.floor(across / length + chance(course, 2)).astype(int) + course * 101
        floor.pave(stones, seams(stones), chance(stones, 1) < 0.3)

    return lay


def _chequered(size: int) -> Layer:
    def lay(floor: Floor) -> None:
        tiles = chequer(floor, size)
        floor.pave(tiles, seams(tiles) & (tiles % 2 == 0), tiles % 2 == 0)

    return lay


def _grained(floor: Floor) -> None:
    for x, y in floor.spots(80):
        streak = floor.rect(x, y, floor.rng.randint(6, 22), 1)
        floor[streak & floor.holds(floor.tones[2])] = floor.tones[1]


def _riveted(floor: Floor) -> None:
    joints = floor.holds(floor.tones[0])
    upright = joints & shift(joints, 0, 1) & ~shift(joints, 3, 0) & ~shift(joints, -3, 0)
    rivets = shift(upright & (floor.y % 4 == 0), 4, 0) & ~grow(joints)
    floor[shift(rivets, 1, 1) & floor.ground] = floor.tones[0]
    floor[rivets] = floor.tones[3]


def _veined(floor: Floor) -> None:
    """Fire shows in some of the cracks, and spring water once they are washed."""
    heat = wave(floor.x + floor.y * 3, 4, (210, 1), (77, 0.5))
    cracks = floor.holds(floor.tones[0])
    glow = WATER[1:] if floor.clean else (PINK[0], *FIRE)
    for colour, least in zip(glow, (-0.1, 0.5, 1.05), strict=True):
        floor[cracks & (heat > least)] = colour


def _grassed(depth: int) -> Layer:
    """Verges that reach so far in from the back and the front, and tufts between them."""

    def lay(floor: Floor) -> None:
        dark, mid, light = floor.ramp("BCD uvx")
        blades = np.random.default_rng(1).integers(0, 4, WIDTH)[floor.x]
        back = _BACK + depth + wave(floor.x, 1, (170, depth / 2.5), (47, depth / 6)) + blades // 2
        front = HEIGHT - depth / 2 + wave(floor.x, 2, (130, depth / 3), (37, 1.5)) - blades
        turf = (floor.y >= _BACK - blades) & (floor.y < back) | (floor.y > front)
        floor.remap(shift(turf, 0, 2) & floor.ground, DARKER)
        floor[turf] = mid
        floor[turf & ~shift(turf, 0, 1)] = light
        floor[turf & ~shift(turf, 0, -2, fill=True)] = dark
        tuft = grid("..O.. O.O.O .PPP.", O=light, P=dark)
        for x, y in floor.spots(64):
            if turf[y, x % WIDTH] or x % 4 == 0:
                floor.put(tuft, x, y - 3)
            if floor.clean and turf[y, x % WIDTH] and x % 3:
                floor.put(grid(".O. OcO .O.", O=(WHITE, PINK[2])[x % 2]), x + 5, y - 4)

    return lay


def _carpeted(dyes: str) -> Layer:
    """A runner from side to side, under the fighters' feet."""

    def lay(floor: Floor) -> None:
        dark, cloth, figure, braid = floor.ramp(dyes)
        rug = floor.rect(0, 241, WIDTH, 31)
        floor.remap(shift(rug, 0, 2), DARKER)
        floor[rug] = cloth
        across = plan(floor, 52)[0]
        lozenge = abs(across % 1 - 0.5) * 2.6 + abs(floor.y - 255) / 7
        floor[rug & (lozenge < 1) & ((lozenge > 0.68) | (lozenge < 0.25))] = figure
        floor[rug & np.isin(floor.y, (241, 245, 266, 271))] = dark
        floor[rug & np.isin(floor.y, (243, 268, 269)) & (across * 8 % 1 < 0.75)] = braid

    return lay


def _strewn(colours: str) -> Layer:
    """With straw, feathers or coins."""

    def lay(floor: Floor) -> None:
        dark, light = floor.ramp(colours)
        for x, y in floor.spots(40):
            wisp = floor.rng.choice(("..OO PP..", "OOP", "OO... ..OPP", ".OO. PPPP"))
            floor.put(grid(wisp, O=light, P=dark), x, y)

    return lay


def _round(floor: Floor) -> None:
    """A roost in mid-air, paved in rings."""
    x, y = (floor.x - WIDTH / 2) / 318, (floor.y - 262) / 39
    reach = np.hypot(x, y)
    ring = np.floor(reach * 5).astype(int)
    spoke = np.floor(np.arctan2(y, x) / np.pi * (2 + ring * 4) + ring / 2).astype(int)
    stones = ring * 101 + spoke
    floor.ground = reach < 1
    floor.pave(stones, seams(stones), ring % 2 == 1)
    floor[floor.ground & ~shrink(floor.ground | (floor.y > 270), 2)] = floor.ramp("c b")[0]


@dataclass(frozen=True)
class _Design:
    tones: str
    layers: tuple[Layer, ...]
    kerb: bool = True


_VELVET = "1r2c kK1a"
_DESIGNS = {
    "overworld_meadow": _Design("pqYd HIJL", (_cobbled(24), _grassed(15)), kerb=False),
    "overworld_ruins": _Design("TUVX GHIJ", (_flagged(40), _grassed(6)), kerb=False),
    "village_market": _Design("UVXY HIJL", (_cobbled(20, 0.45),)),
    "village_wharf": _Design("nopq GHIJ", (_flagged(22, 6), _grained)),
    "nether_boilers": _Design("KSTs kKST", (_flagged(52, 1.4), _riveted)),
    "nether_chasm": _Design("KSTs kKST", (_cobbled(40), _veined)),
    "gatehouse": _Design("TUVX GHIJ", (_cobbled(26, 0.45), _strewn("bc op"))),
    "great_hall": _Design("TUVX kKST", (_flagged(40), _carpeted(_VELVET))),
    "armoury": _Design("nopq kmno", (_flagged(24, 5), _grained)),
    "dungeon": _Design("vxzZ ktuv", (_cobbled(34), _strewn("bc op"))),
    "cellar": _Design("nopq kKST", (_flagged(22, 1.3),)),
    "battlements": _Design("TUVX KSTU", (_flagged(44, 1.3),)),
    "antechamber": _Design("xzZw tuvx", (_chequered(40), _carpeted("Kefc kKea"))),
    "furnace": _Design("STUV kmno", (_flagged(26, 1.4), _veined)),
    "conservatory": _Design("opyY kmno", (_cobbled(30), _grassed(11)), kerb=False),
    "aviary": _Design("UVXd KSTU", (_round, _strewn("lw UV")), kerb=False),
    "baths": _Design("fghw tuvx", (_chequered(28),)),
    "throne": _Design("Tslw kKST", (_chequered(48), _carpeted(_VELVET), _strewn("bc ab"))),
}


def _kerb(floor: Floor) -> None:
    """The wall's shadow, which also parts the floor from the map behind it."""
    joint, shaded, usual, lit = floor.tones
    darker = lookup({lit: usual, usual: shaded, shaded: joint})
    floor.remap(floor.y < _BACK + 6 + wave(floor.x, 1, (90, 1.2), (23, 0.6)), darker)
    for row, tone in enumerate((lit, usual, shaded, joint)):
        floor[floor.y == _BACK + row] = tone
    floor[(floor.x % 32 == 9) & (floor.y >= _BACK) & (floor.y < _BACK + 3)] = joint


def _muddy(floor: Floor) -> None:
    """Dark, since it does no harm."""
    for x, y in floor.spots(7):
        wide = floor.rng.randint(12, 28)
        mud = floor.ellipse(x, y, wide, wide / 7) | floor.ellipse(
            x + wide * 0.7, y + 3, wide / 2, 2
        )
        for dx, dy in ((-wide - 6, 1), (wide + 7, -2), (-wide // 2, 7)):
            mud |= floor.ellipse(x + dx, y + dy, 2, 0.8)
        mud &= floor.ground & (floor.y > _BACK + 4)
        floor[mud] = MUD[1]
        floor[mud & ~shift(mud, 0, 1)] = MUD[0]
        floor[mud & ~shift(mud, 0, -1)] = MUD[2]
        floor[shrink(mud) & floor.rect(x - wide // 2, y, wide // 3, 1)] = MUD[3]


def _polish(floor: Floor) -> None:
    _, shaded, usual, lit = floor.tones
    for x, y in floor.spots(4):
        floor.remap(
            pool(floor, x, y, 46, 5) & (floor.y % 2 == 0), lookup({shaded: usual, usual: lit})
        )
    for x, y in floor.spots(8):
        if floor.ground[y, x]:
            sparkle(floor, x, y, 2, BRASS[3])


def _paint(place: str, clean: bool) -> Canvas:
    design = _DESIGNS[place]
    floor = Floor(place, design.tones, clean)
    for layer in design.layers:
        layer(floor)
    if design.kerb:
        _kerb(floor)
    (_polish if clean else _muddy)(floor)
    if not floor.ground[-1].all():
        floor[~floor.ground] = CLEAR
        floor.outline()
    return floor.cropped(0, _TOP, WIDTH, HEIGHT - _TOP)


def build() -> None:
    for place in _DESIGNS:
        save(_paint(place, clean=True), f"battle/floors/{place}", _paint(place, clean=False))
