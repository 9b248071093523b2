"""The Nether's two maps."""

from assets.source.maps import TILE
from assets.source.settings.nether.cavern import FALLS
from assets.source.settings.nether.plumbing import SPOUT
from assets.source.settings.wilds import GROUND, Wild

_FARTHEST = 0.1


def lay_out() -> None:
    boilers = _cavern("The Boilers", "works", 0)
    boilers.ground((0, GROUND), (19, 20), (34, GROUND), (70, 19), (85, 20))
    for place in (_stokehold, _hot_tap, _boiler_hall, _overflow):
        place(boilers)
    boilers.finish("nether_boilers", merchant=12, monster=52)

    chasm = _cavern("Crystal Chasm", "spires", -150)
    chasm.ground((0, 18), (18, 19), (21, 22), (39, GROUND), (66, 22), (82, 18))
    for place in (_brink, _stepping_stones, _boneyard, _geysers):
        place(chasm)
    chasm.finish("nether_chasm", merchant=11, monster=52)


def _cavern(title: str, skyline: str, x: int) -> Wild:
    """`x` slides the distance along, so that each map has its own view."""
    wild = Wild("nether", title)
    top = wild.distant("depths", _FARTHEST, -4, x)
    falls = wild.scenery("Far falls", parallax=(_FARTHEST, _FARTHEST))
    for fall in FALLS:
        falls.hang("far_fall", x + fall, top)
    wild.distant("pillars", 0.22, -9, x)
    wild.distant(skyline, 0.42, -17 if skyline == "works" else 96)
    wild.distant("motes", 0.55, 0, drift=7)
    wild.distant("banks", 0.7, 214, x)
    wild.distant("roof", 0.8, -32, x)
    wild.distant("fangs", 1.3, 306, x)
    wild.add_layers()
    return wild


def _boiler(wild: Wild, name: str, column: int, width: int, rows: int) -> None:
    middle, floor = column + width / 2, wild.surface(column)
    if rows > 3:
        wild.erect("flue", middle, floor - rows + 1)
    wild.perch(name, column, floor - rows, width)
    wild.details.stand("firebox", middle * TILE, floor * TILE)


def _pool(wild: Wild, column: int, width: int) -> None:
    """Mud, sunk one row below the ground."""
    row = wild.surface(column)
    wild.clear(column, row, width)
    wild.mud_pool(column, row + 1, width, 2)


def _hang_lamps(wild: Wild, *places: tuple[float, float]) -> None:
    for column, row in places:
        wild.erect("lamp", column, row)


def _stokehold(wild: Wild) -> None:
    wild.erect("manifold", 4)
    _hang_lamps(wild, (17.5, 14))
    wild.dress(toadstools=20.6, blue_sprig=17.6)


def _hot_tap(wild: Wild) -> None:
    """One plank crosses the basin, beside the stream."""
    _pool(wild, 23, 9)
    x, lip = 29.5 * TILE, 21.5 * TILE - wild.landmarks.tiles["fall"].height
    wild.erect("flue", (x - SPOUT[0] + 16) / TILE, (lip - SPOUT[1] + 8) / TILE)
    wild.landmarks.hang("fall", x, lip)
    wild.landmarks.put("tap", x - SPOUT[0], lip - SPOUT[1])
    wild.platform(26, 20, 3)
    wild.dress(rose_sprig=33)


def _boiler_hall(wild: Wild) -> None:
    """The boilers' lids are a stair over the monster."""
    _boiler(wild, "small_boiler", 36, 4, 3)
    _boiler(wild, "boiler", 42, 5, 6)
    _boiler(wild, "great_boiler", 51, 7, 8)
    wild.platform(60, 15, 3)
    _boiler(wild, "small_boiler", 64, 4, 3)
    _hang_lamps(wild, (49, 11), (64, 13))
    wild.dress(vent=61)


def _overflow(wild: Wild) -> None:
    wild.erect("manifold", 77.5, 21)
    _pool(wild, 76, 4)
    wild.erect("blue_crystals", 83, 20)
    wild.erect("rose_crystals", 95)
    _hang_lamps(wild, (88, 14))
    wild.dress(toadstools=(72, 87.4))


def _brink(wild: Wild) -> None:
    wild.erect("blue_crystals", 2)
    _hang_lamps(wild, (16, 12))
    wild.dress(toadstools=16.6, rose_sprig=19.6)


def _stepping_stones(wild: Wild) -> None:
    """Stacks stand in the mud, each an easy hop from the last. Low planks are the way back out."""
    wild.mud_pool(21, 22, 18, 2)
    wild.perch("stack", 24, 19, 4)
    wild.perch("stack", 31, 19, 4)
    wild.erect("fall", 37, 22.5)
    wild.erect("tap", 37 - (SPOUT[0] - 62) / TILE, 11.6)
    wild.erect("flue", 37 - (SPOUT[0] - 16) / TILE, 5.2)


def _boneyard(wild: Wild) -> None:
    """A bubble lifts the party to the stacks on either side of the monster."""
    wild.erect("rose_crystals", 47)
    wild.erect("bones", 53)
    wild.place("Bubble", 41, GROUND - 1)
    wild.perch("tall_stack", 43, 15, 4)
    wild.platform(50, 13, 4)
    wild.platform(57, 14, 3)
    _hang_lamps(wild, (49, 11), (61.5, 12))
    wild.dress(blue_sprig=64.6)


def _geysers(wild: Wild) -> None:
    """The stacks climb to the far bank."""
    wild.mud_pool(66, 22, 16, 2)
    wild.perch("stack", 68, 20, 4)
    wild.perch("stack", 75, 19, 4)
    wild.erect("blue_crystals", 87)
    wild.erect("rose_crystals", 95)
    wild.dress(vent=83.4, toadstools=88.6)
