"""The two Village maps of the Quest."""

from assets.source.maps import QUEST, TILE
from assets.source.settings.village.town import STREET, Town
from assets.source.settings.wilds import COLUMNS


class _Quarter(Town):
    """A short stretch of the village."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.title = title
        self.narrow(COLUMNS)
        self._canal.placed = [each for each in self._canal.placed if each.left < COLUMNS * TILE]

    def finish(self, name: str, merchant: int, monster: int) -> None:
        self.stand("Entrance", 4)
        for mark, column in (("merchant", merchant), ("monster", monster), ("road", COLUMNS - 5)):
            self.mark(mark, column, STREET - 1)
        self.save(name, QUEST)


def lay_out() -> None:
    market = _Quarter("Market Square")
    market.quay(0, COLUMNS)
    for place in (_bakers_row, _square, _inn_yard):
        place(market)
    market.finish("village_market", merchant=12, monster=52)

    wharf = _Quarter("Eel Wharf")
    for place in (_moorings, _boatyard, _deep_water):
        place(wharf)
    wharf.finish("village_wharf", merchant=12, monster=52)


def _bakers_row(town: Town) -> None:
    """A stall and a cottage are the stair to the roofs."""
    town.house("sexton", 1, smoking=True)
    town.tree("apple_tree", 13)
    town.pier(18, 3)
    town.stall("bread_stall", 22)
    town.house("cottage", 26)
    town.platform(32, 24, 2)
    town.house("bakery", 34, plinth=1, smoking=True)
    town.shop_sign("loaf_sign", 41, 27)
    town.line("smalls", 29, 22.3)
    town.gardens.stand("washing_pole", 29 * TILE, 27 * TILE)
    town.furnish(("lamp_post", 17.4), ("flower_pots", 7.6), ("cat", 32.6))
    town.swim(19)


def _square(town: Town) -> None:
    """The monster holds the street. Planks along the guildhall pass over it."""
    town.house("guildhall", 47)
    town.line("bunting", 39.5, 22)
    town.line("bunting", 56.5, 22.4)
    town.platform(42, 23, 3)
    town.platform(60, 23, 3)
    town.platform(62, 26, 2)
    town.stall("soap_stall", 43)
    town.platform(44, 26, 2)
    town.stall("apple_stall", 59)
    town.tree("willow", 67)
    town.furnish(("fountain", 66))


def _inn_yard(town: Town) -> None:
    town.block(70, 2, 2)
    town.furnish(("cat", 71), row=STREET - 2)
    town.house("apothecary", 73, smoking=True)
    town.platform(70, 27, 2)
    town.platform(70, 24, 2)
    town.house("inn", 79, plinth=1)
    town.shop_sign("mug_sign", 87, 28)
    town.tree("apple_tree", 93)
    town.furnish(("barrels", 88.4), ("lamp_post", 94.6))
    town.swim(84)


def _moorings(town: Town) -> None:
    """Boats to hop, with gaps that a run clears."""
    town.quay(0, 18)
    town.house("chandler", 0, smoking=True)
    town.tree("willow", 13)
    town.pier(18, 3)
    town.gardens.stand("bridge", 29 * TILE, 34 * TILE)
    town.boat("skiff", 23)
    town.boat("barge", 29)
    town.moor(("red_poles", 21.8), ("blue_poles", 37))
    town.furnish(("lamp_post", 18.6), ("barrels", 33))
    town.swim(27)


def _boatyard(town: Town) -> None:
    """A bubble lifts the party to the roofs, which pass over the monster."""
    town.quay(38, 68)
    town.stand("Bubble", 40)
    town.platform(41, 26, 3)
    town.platform(42, 23, 2)
    town.house("boatyard", 45, smoking=True)
    town.line("washing", 51.5, 23)
    town.house("net_loft", 57)
    town.shop_sign("fish_sign", 63, 28.4)
    town.platform(63, 24, 2)
    town.platform(63, 21, 2)
    town.platform(65, 27, 2)
    town.block(66, 2, 2)
    town.furnish(("wash_tub", 55))
    town.furnish(("cat", 67), row=STREET - 2)


def _deep_water(town: Town) -> None:
    town.moor(("teal_gable", 71), ("rose_gable", 75.6), ("blue_gable", 80.4))
    town.boat("ship", 70, mast=76)
    town.pier(85, 3)
    town.quay(88, COLUMNS)
    town.house("eel_house", 85, smoking=True)
    town.tree("apple_tree", 94.5)
    town.furnish(("barrels", 80), ("flower_pots", 94.6))
    town.swim(68)
