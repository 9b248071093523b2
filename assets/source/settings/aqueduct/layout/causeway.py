"""The first tier, walked to the right: a causeway over the marsh, where bubbles are learnt."""

from assets.source.settings.aqueduct.arches import GREAT, MIDDLE, SMALL
from assets.source.settings.aqueduct.layout.site import Site

DECK = 101
_STUMPS = ((124, DECK - 1), (131, DECK - 2), (138, DECK - 1))


def lay_route(site: Site) -> None:
    _landing(site)
    _first_pools(site)
    _colossus_stumps(site)
    _first_lift(site)


def _landing(site: Site) -> None:
    site.deck(0, 25, DECK)
    site.place("Entrance", 8, DECK)
    site.sign(15, DECK, "The mud runs down from the gatehouse, five tiers up. Clean as you climb!")
    site.deck(28, 46, DECK)
    site.deck(32, 41, DECK - 1)
    site.place("Dirt", 38, DECK - 1)


def _first_pools(site: Site) -> None:
    site.sign(43, DECK, "Mud pools sting. Land on a bubble to bounce across.")
    site.deck(46, 58, DECK, 3)
    site.pool(48, 56, DECK)
    site.bubbles((52, DECK + 0.5))
    site.deck(58, 76, DECK)
    site.place("BasicSlime", 67, DECK)
    site.deck(76, 97, DECK, 3)
    site.pool(78, 95, DECK)
    site.bubbles((82.5, DECK + 0.5), (90, DECK + 0.5))


def _colossus_stumps(site: Site) -> None:
    site.deck(97, 121, DECK)
    site.sign(
        100, DECK, "Something squeaks up there. {down} + {slash} on a bubble throws you higher."
    )
    site.bubbles((104, DECK - 0.5))
    site.draft.platform(106, DECK - 10, 4)
    site.place("Duck", 108, DECK - 10)
    site.deck(112, 118, DECK - 1)
    for left, row in _STUMPS:
        site.deck(left, left + 4, row)


def _first_lift(site: Site) -> None:
    site.deck(145, 160, DECK)
    site.place("Dirt", 152, DECK)
    site.deck(157, 163, DECK - 2, 4)
    site.deck(161, 168, DECK - 4, 3)
    site.deck(166, 180, DECK - 6, 3)
    site.sign(170, DECK - 6, "Wait for the lift. It always comes back.")
    site.draft.moving_platform(174, DECK - 7, 4, dy=-12, speed=4)


def raise_arches(site: Site) -> None:
    site.arcade(-2, DECK + 2, MIDDLE, "overgrown whole cracked overgrown left")
    site.arcade(25, DECK + 2, MIDDLE, "right")
    site.arcade(31, DECK + 2, SMALL, "whole overgrown cracked whole whole")
    site.arcade(46, DECK + 3, SMALL, "cracked whole whole overgrown")
    site.arcade(58, DECK + 2, MIDDLE, "pierced overgrown holed")
    site.arcade(76, DECK + 3, SMALL, "whole cracked overgrown whole whole cracked overgrown")
    site.arcade(97, DECK + 2, MIDDLE, "whole overgrown cracked left")
    site.pier(119, DECK + 2, GREAT)
    for left, row in _STUMPS:
        site.pier(left + 2, row + 2, GREAT)
        site.hang("impost_40", left + 2, row + 2)
    site.arcade(146, DECK + 2, SMALL, "overgrown whole cracked whole whole")
    site.arcade(161, DECK - 1, SMALL, "whole overgrown")
    site.arcade(167, DECK - 3, MIDDLE, "overgrown pierced")


def furnish(site: Site) -> None:
    site.pipe((2, DECK), (2, DECK - 7), (5, DECK - 7), (5, DECK - 6))
    site.valve(2, DECK - 3)
    site.pour(5, DECK, 6)
    site.parapet(10, DECK)
    site.parapet(14, DECK, broken=True)
    site.lamp_post(18, DECK)
    site.stand("bush_0", 21, DECK)
    site.hang("creeper_0", 22, DECK - 9)
    site.hang("tablet_1", 22, DECK - 4.5)
    site.stand_behind("willow", 32.5, DECK)
    site.perch(10.3, DECK - 1.5)
    site.basket(28, DECK - 15.5, 4)
    site.basket(52, DECK - 15.5, 5)
    site.basket(158, DECK - 15.5, 3)
    site.perch(130, DECK - 6.1)
    site.torch(34, DECK - 5, GREAT)
    site.lantern(40, DECK - 15, 6)
    site.animate("banner", 46, DECK - 8)
    site.spout(58, DECK, 4)
    site.stand("barrels", 61.5, DECK)
    site.lantern(67, DECK - 6)
    site.stand_behind("water_bearer", 73, DECK)
    site.torch(76, DECK - 3, GREAT)
    site.lantern(91, DECK - 14.5, 5)
    site.pipe((96, DECK), (96, DECK - 8), (94, DECK - 8), (94, DECK - 5))
    site.valve(96, DECK - 4)
    site.pour(94, DECK + 1, 6)
    site.hang("creeper_1", 140, DECK - 9)
    site.torch(120, DECK - 5, GREAT)
    site.torch(108, DECK - 4, GREAT)
    site.hang("washing", 114, DECK - 7)
    site.stand("rubble", 115, DECK - 1)
    site.stand_behind("colossus", 131, DECK + 7)
    site.stand_behind("willow", 148, DECK + 1, flip=True)
    site.lamp_post(146, DECK)
    site.stand("bush_1", 155, DECK)
    site.stand("sentinel", 159, DECK - 2)
    site.torch(164, DECK - 8, GREAT)
    for column in (26, 123, 129, 136, 143, 171):
        site.stand("rushes", column, DECK + 6.5)
    for column, row in ((12, -6), (27, -3), (88, -10), (122, -7), (142, -5), (172, 0)):
        site.animate("fireflies", column, DECK + row)
