"""The third tier, walked to the right: the pump house, and bubble chains over its channels."""

from assets.source.settings.aqueduct.arches import GREAT, MIDDLE, VAST
from assets.source.settings.aqueduct.layout.site import Site

DECK = 62
_WEIR = DECK - 5
_RACE = DECK - 3


def lay_route(site: Site) -> None:
    _pump_house(site)
    _long_channel(site)
    _mill_race(site)
    _bubble_well(site)


def _pump_house(site: Site) -> None:
    site.deck(21, 76, DECK, 3)
    site.place("Checkpoint", 27, DECK)
    site.place("BasicSlime", 39, DECK)


def _long_channel(site: Site) -> None:
    site.pool(50, 75, DECK)
    site.bubbles((55, DECK + 0.5), (62.5, DECK - 0.5), (70.5, DECK))
    site.deck(75, 78, _WEIR, 8)
    site.deck(78, 100, _WEIR, 3)
    site.pool(87, 92, _WEIR)


def _mill_race(site: Site) -> None:
    site.deck(99, 120, _RACE, 3)
    site.pool(102, 115, _RACE)
    site.bubbles((104.8, _RACE + 0.5), (112, _RACE + 0.5))
    site.deck(118, 156, DECK, 3)
    site.pool(123, 143, DECK)
    site.bubbles((127, DECK + 0.5), (133.5, DECK - 0.5), (140.5, DECK + 0.5))
    site.place("Dirt", 150, DECK)


def _bubble_well(site: Site) -> None:
    site.deck(156, 180, DECK, 3)
    site.bubbles((167, DECK), (172, DECK - 3.5))
    site.draft.platform(165, DECK - 10, 15)
    site.bubbles((174, DECK - 10.5), (169, DECK - 14))


def raise_arches(site: Site) -> None:
    site.arcade(18, DECK + 3, MIDDLE, "right")
    site.arcade(24, DECK + 3, VAST, "pierced overgrown")
    site.arcade(64, DECK + 3, MIDDLE, "holed whole")
    site.arcade(76, _WEIR + 3, GREAT, "crested holed")
    site.arcade(100, _RACE + 3, VAST, "lodged")
    site.arcade(120, DECK + 3, MIDDLE, "overgrown whole pierced cracked holed whole")
    site.storey(120, DECK + 12, "overgrown whole cracked pierced whole overgrown")
    site.arcade(156, DECK + 3, GREAT, "lodged cracked")


def furnish(site: Site) -> None:
    for column, infill in ((33, "recess"), (39, "recess"), (45, "grating")):
        site.stand_behind(infill, column, DECK)
    site.stand_behind("boiler", 33, DECK)
    site.pipe((33, DECK - 6), (33, DECK - 8), (51, DECK - 8), (51, DECK - 5))
    site.pour(51, DECK + 1, 6)
    site.pipe((42, DECK - 16), (42, DECK - 8), (42, DECK))
    site.valve(42, DECK - 4)
    site.valve(46, DECK - 8)
    site.lantern(39, DECK - 6.7)
    site.torch(24, DECK - 2, GREAT)
    site.hang("tablet_3", 24, DECK - 6.5)
    site.lantern(58, DECK - 15.5, 4)
    site.basket(63, DECK - 15, 3)
    site.basket(114, DECK - 15.5, 1)
    site.perch(81.4, _WEIR - 7.5)
    site.lantern(141, DECK - 14.5, 6)
    site.spout(68, DECK + 1, 6)
    site.stand("sluice", 83.5, _WEIR)
    site.lamp_post(76.5, _WEIR)
    site.spout(92, _WEIR + 1, 4)
    site.stand("barrels", 96.5, _WEIR)
    site.torch(104, _RACE - 6, GREAT)
    site.stand_behind("wheel", 108.6, _RACE + 2)
    site.lamp_post(118, _RACE, flip=True)
    site.pipe((124, DECK - 17), (124, DECK - 10), (130, DECK - 10), (130, DECK - 5))
    site.pour(130, DECK + 1, 6)
    site.valve(127, DECK - 10)
    site.animate("banner", 136, DECK - 9)
    site.stand("sluice", 145.5, DECK)
    site.torch(156, DECK - 3, GREAT)
    site.pipe((162, DECK), (162, DECK - 6), (156, DECK - 6), (156, DECK - 17))
    site.valve(159, DECK - 6)
    site.stand("bush_1", 159, DECK)
    site.stand("water_bearer", 177.5, DECK, flip=True)
    site.torch(175, DECK - 7, MIDDLE)
    site.torch(169, DECK - 12, MIDDLE)
    site.hang("creeper_1", 162, DECK - 12)
