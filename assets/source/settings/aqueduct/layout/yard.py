"""The fourth tier, walked to the left: the builders' yard, with its ferries under fire."""

from assets.source.settings.aqueduct.arches import GREAT, MIDDLE, VAST
from assets.source.settings.aqueduct.layout.site import Site

DECK = 42
_SLINGS = ((91, DECK - 1), (83, DECK - 3), (75, DECK - 1))


def lay_route(site: Site) -> None:
    _quiet_ferry(site)
    _guarded_ferry(site)
    _slung_planks(site)
    _drying_terrace(site)
    _twin_lifts(site)


def _quiet_ferry(site: Site) -> None:
    site.deck(68, 165, DECK, 3)
    site.place("Checkpoint", 160, DECK)
    site.pool(137, 153, DECK)
    site.draft.moving_platform(149, DECK, 4, dx=-12, speed=4)


def _guarded_ferry(site: Site) -> None:
    site.sign(132, DECK, "No cover on the next ferry. Keep your sword ready.")
    site.deck(127, 129, DECK - 2)
    site.pool(108, 124, DECK)
    site.draft.moving_platform(120, DECK, 4, dx=-12, speed=4)
    site.deck(101, 106, DECK - 2)
    site.place("RangedSlime", 104.5, DECK - 2)


def _slung_planks(site: Site) -> None:
    site.pool(71, 98, DECK)
    for left, row in _SLINGS:
        site.draft.platform(left, row, 4)


def _drying_terrace(site: Site) -> None:
    site.deck(24, 68, DECK, 3)
    site.deck(49, 61, DECK - 2)
    site.place("Dirt", 54, DECK - 2)
    site.pool(32, 42, DECK)
    site.bubbles((37, DECK + 0.5))


def _twin_lifts(site: Site) -> None:
    """One rises as the other falls, and they meet halfway."""
    site.deck(0, 24, DECK)
    site.draft.moving_platform(5, DECK - 1, 4, dy=-9, speed=4)
    site.draft.moving_platform(11, DECK - 20, 4, dy=9, speed=4)


def raise_arches(site: Site) -> None:
    site.arcade(0, DECK + 2, GREAT, "overgrown lodged")
    site.arcade(24, DECK + 3, MIDDLE, "pierced cracked overgrown whole")
    site.storey(24, DECK + 12, "overgrown whole pierced cracked")
    site.arcade(48, DECK + 3, VAST, "holed")
    site.arcade(68, DECK + 3, GREAT, "lodged overgrown cracked")
    site.arcade(104, DECK + 3, VAST, "overgrown")
    site.arcade(124, DECK + 3, GREAT, "lodged")
    site.arcade(136, DECK + 3, VAST, "crested")
    site.arcade(156, DECK + 3, MIDDLE, "overgrown left")


def furnish(site: Site) -> None:
    site.hang("tablet_4", 151, DECK - 6)
    site.stand_behind("centring", 117, DECK - 8.1)
    site.stand_behind("centring", 77, DECK - 8.1)
    site.lamp_post(154.5, DECK, flip=True)
    site.stand_behind("crane", 131.5, DECK)
    site.torch(139, DECK - 5, GREAT)
    site.lantern(145, DECK - 15.5, 7)
    site.animate("banner", 127, DECK - 9)
    site.lantern(117, DECK - 10.2, 2)
    site.torch(107, DECK - 6, GREAT)
    site.stand("barrels", 99.5, DECK)
    for left, row in _SLINGS:
        for column in (left + 0.3, left + 3.7):
            site.chain(column, DECK - 17, row - DECK + 17)
    site.torch(87, DECK - 7, GREAT)
    site.basket(151, DECK - 14.5, 3)
    site.perch(129.3, DECK - 9.5)
    site.lantern(81, DECK - 10.2, 2)
    site.animate("fireflies", 96, DECK - 7)
    site.scaffold(69, DECK, 3)
    site.stand("rubble", 63.5, DECK)
    site.lantern(58, DECK - 8.7)
    site.animate("banner", 49, DECK - 9.4)
    site.stand_behind("sentinel", 46, DECK)
    site.hang("washing", 37, DECK - 10)
    site.spout(31, DECK, 4)
    site.hang("washing", 25, DECK - 8)
    site.stand("bush_0", 23, DECK)
    site.torch(19, DECK - 4, GREAT)
    site.scaffold(2, DECK, 9)
    site.girder(0, 20, DECK - 26)
    site.hoist(5, DECK - 26, DECK)
    site.hoist(11, DECK - 26, DECK - 10)
    for column in (11.3, 14.7):
        site.hang("joint", column, DECK - 10.3)
    site.lantern(2, DECK - 11.8)
