"""The Overworld's two maps."""

from assets.source.maps import TILE
from assets.source.settings.overworld.distance import CASTLE
from assets.source.settings.overworld.farmland import MILL_HUB
from assets.source.settings.wilds import COLUMNS, GROUND, ROWS, Wild

_FARTHEST = 0.05


def lay_out() -> None:
    meadow = _open_country("Sudsy Meadow", -170, wooded=False)
    meadow.ground((0, GROUND), (19, 20), (25, GROUND), (31, 19), (39, GROUND), (69, 19), (73, 17))
    meadow.ground((83, 19), (86, 20))
    for place in (_pasture, _oak, _stone_circle, _mill_hill):
        place(meadow)
    meadow.finish("overworld_meadow", merchant=12, monster=53)

    ruins = _open_country("The Fallen Abbey", 96, wooded=True)
    ruins.ground((0, 19), (18, 20), (21, GROUND), (35, 20), (70, GROUND), (84, 19))
    for place in (_camp, _drowned_porch, _nave, _cloister):
        place(ruins)
    ruins.finish("overworld_ruins", merchant=11, monster=53)


def _open_country(title: str, x: int, wooded: bool) -> Wild:
    """`x` slides the distance along, so that each map has its own view."""
    wild = Wild("overworld", title)
    wild.backdrop("sky")
    wild.backdrop("clouds", (0.03, 0), (x, 0), drift=-4)
    top = wild.distant("mountains", _FARTHEST, 62, x)
    dragon = wild.scenery("Dragon", parallax=(_FARTHEST, _FARTHEST))
    dragon.stand("dragon", x + CASTLE[0] + 66, top + CASTLE[1] - 26)
    wild.distant("downs", 0.13, 160, x * 2)
    wild.distant("fields", 0.26, 180, x * 3)
    wild.distant("mist", 0.3, 184, drift=-3)
    if wooded:
        wild.distant("woods", 0.45, 150)
    wild.distant("hedgerow", 0.7, 228, x)
    wild.add_layers()
    wild.distant("verge", 1.3, 310, x)
    wild.bare(0, ROWS - 1, COLUMNS)  # No drains are built into the earth.
    return wild


def _pasture(wild: Wild) -> None:
    wild.erect("apple_tree", 4.5)
    wild.flood(26, 3)
    wild.dress(fence=(2.4, 22), sunflowers=17.2, sheep=21.4, flutter=23, wildflowers=7)


def _oak(wild: Wild) -> None:
    """Its boughs lead out onto the lintels."""
    wild.erect("oak", 35)
    wild.platform(36, 16, 3)
    wild.platform(31, 13, 4)
    wild.platform(38, 13, 4)
    wild.dress(wildflowers=32.8)


def _stone_circle(wild: Wild) -> None:
    """The monster holds the grass, and can be passed or dropped on from above."""
    wild.perch("trilithon", 43, GROUND - 5, 5)
    wild.perch("great_trilithon", 50, GROUND - 7, 6)
    wild.perch("trilithon", 58, GROUND - 5, 5)
    wild.perch("dolmen", 64, GROUND - 3, 4)
    wild.dress(menhir=41, tall_menhir=70.2, wildflowers=(48.6, 57), flutter=60)


def _mill_hill(wild: Wild) -> None:
    wild.erect("windmill", 78)
    wild.details.stand("sails", 78 * TILE, wild.surface(78) * TILE - MILL_HUB + 70)
    wild.erect("cherry_young", 94)
    wild.dress(sunflowers=(81.4, 88), haystack=84.6, sheep=74.4, fence=94)


def _camp(wild: Wild) -> None:
    wild.erect("willow", 2)
    wild.dress(campfire=16.4, boulders=6.4, wildflowers=19.6)


def _drowned_porch(wild: Wild) -> None:
    """A column is the stepping stone over the mere, in front of a fallen giant."""
    wild.flood(24, 9)
    wild.erect("colossus", 28.5, GROUND + 2)
    wild.perch("column", 27, GROUND - 1, 3)


def _nave(wild: Wild) -> None:
    """The aisles' roofs make a gallery over the monster."""
    wild.erect("west_front", 53.5)
    wild.perch("short_column", 36, 17, 3)
    wild.perch("arcade", 40, 14, 8)
    wild.platform(51, 13, 5)
    wild.perch("long_arcade", 58, 14, 12)
    wild.dress(wildflowers=(42, 64), flutter=47)


def _cloister(wild: Wild) -> None:
    wild.erect("belfry", 81)
    wild.erect("cherry_young", 87.5)
    wild.place("Bubble", 71, GROUND - 1)
    wild.perch("column", 73, GROUND - 6, 3)
    wild.dress(water_bearer=94.4, wildflowers=88)
