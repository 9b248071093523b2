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
    boilers.finish("nether_boilers", merchant=12, monster=51)

    chasm = _cavern("Crystal Chasm", "spires", -150)
    chasm.ground((0, 18), (18, 19), (38, GROUND), (82, 18))
    for place in (_brink, _stepping_stones, _boneyard, _duck_pond):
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
    wild.add_layers()
    wild.distant("boulders", 1.3, 306, x)
    return wild


def _boiler(wild: Wild, name: str, column: int, width: int, rows: int) -> None:
    middle, floor = column + width / 2, wild.surface(column)
    if rows > 3:
        wild.erect("flue", middle, floor - rows + 1)
    wild.perch(name, column, floor - rows, width)
    wild.details.stand("firebox", middle * TILE, floor * TILE)


def _gantry(wild: Wild, column: int, row: int, width: int) -> None:
    """A platform slung from the roof."""
    wild.platform(column, row, width)
    for end in (column + 0.3, column + width - 0.3):
        wild.erect("chain", end, row)


def _hang_lamps(wild: Wild, *places: tuple[float, float]) -> None:
    for column, row in places:
        wild.erect("chain", column, row - 1.4)
        wild.erect("lamp", column, row)


def _stokehold(wild: Wild) -> None:
    wild.erect("manifold", 4)
    _hang_lamps(wild, (17.5, 14))
    wild.dress(toadstools=20.6, blue_sprig=17.6)


def _hot_tap(wild: Wild) -> None:
    """One stack stands in the basin, beside the stream."""
    wild.flood(23, 9)
    x, lip = 30.4 * TILE, 22.6 * TILE - wild.landmarks.tiles["fall"].height
    wild.erect("flue", (x - SPOUT[0] + 16) / TILE, (lip - SPOUT[1] + 8) / TILE)
    wild.landmarks.hang("fall", x, lip)
    wild.landmarks.put("tap", x - SPOUT[0], lip - SPOUT[1])
    wild.perch("stack", 25, 20, 4)
    wild.dress(rose_sprig=33)


def _boiler_hall(wild: Wild) -> None:
    """The boilers' lids are a stair over the monster."""
    _boiler(wild, "small_boiler", 35, 4, 3)
    _boiler(wild, "boiler", 41, 5, 6)
    _gantry(wild, 49, 14, 4)
    _boiler(wild, "great_boiler", 56, 7, 8)
    _gantry(wild, 66, 15, 3)
    wild.platform(66, 18, 3)
    _hang_lamps(wild, (54.2, 11))


def _overflow(wild: Wild) -> None:
    wild.flood(76, 4)
    wild.erect("manifold", 77.5, 22.5)
    wild.erect("blue_crystals", 85, 20)
    wild.erect("rose_crystals", 95.5)
    _hang_lamps(wild, (88, 14))
    wild.dress(toadstools=81.6, vent=72.6)


def _brink(wild: Wild) -> None:
    wild.erect("blue_crystals", 2)
    _hang_lamps(wild, (16, 12))
    wild.dress(toadstools=16.6, rose_sprig=19.6)


def _stepping_stones(wild: Wild) -> None:
    """Stacks stand in the lake, each an easy hop from the last."""
    wild.flood(21, 17)
    wild.erect("cascade", 29.5, 22.6)
    wild.perch("stack", 24, 19, 4)
    wild.perch("stack", 31, 19, 4)


def _boneyard(wild: Wild) -> None:
    """A bubble lifts the party to a way over the monster."""
    wild.perch("tall_stack", 42, 15, 4)
    wild.erect("bones", 54)
    wild.place("Bubble", 40, GROUND - 1)
    _gantry(wild, 49, 13, 4)
    _gantry(wild, 56, 13, 4)
    _hang_lamps(wild, (54.5, 10), (63, 13))


def _duck_pond(wild: Wild) -> None:
    """The stacks climb to the far bank."""
    wild.flood(65, 17)
    wild.erect("stone_duck", 73.4, 23.7)
    wild.perch("stack", 67, 20, 4)
    wild.perch("stack", 75, 19, 4)
    wild.erect("blue_crystals", 95)
    wild.dress(vent=83.4, toadstools=87.4)
