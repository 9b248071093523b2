"""The second tier, walked to the left: a hall of statues, where mud is first batted back."""

from assets.source.settings.aqueduct.arches import GREAT, MIDDLE, VAST
from assets.source.settings.aqueduct.layout.site import Site

DECK = 82
_LOFT = DECK - 8
_STAIR = ((12, 3), (7, 6), (2, 9), (7, 12), (12, 15), (17, 18))


def lay_route(site: Site) -> None:
    _hall_of_statues(site)
    _collapse(site)
    _loft(site)
    _stepping_stones(site)
    _scaffold_stair(site)


def _hall_of_statues(site: Site) -> None:
    site.deck(120, 173, DECK)
    site.place("Checkpoint", 162, DECK)
    site.sign(
        145, DECK, "That slime throws mud! Take cover, or bat it back with your sword: {slash}"
    )
    site.deck(140, 142, DECK - 2)
    site.deck(128, 133, DECK - 1)
    site.place("RangedSlime", 131, DECK - 1)


def _collapse(site: Site) -> None:
    """The floor has sunk, which leaves the duck's perch out of reach of any plain jump."""
    site.deck(96, 120, DECK + 4)
    site.deck(117, 122, DECK + 2, 3)
    site.deck(94, 99, DECK + 2, 3)
    site.place("BasicSlime", 109, DECK + 4)
    site.sign(124.5, DECK, "Too far to jump? Fire straight down in the air to hover.")
    site.draft.platform(119, DECK - 3, 4)
    site.draft.platform(105, DECK - 3, 3)
    site.place("Duck", 106.5, DECK - 3)


def _loft(site: Site) -> None:
    site.deck(58, 96, DECK)
    site.draft.platform(90, DECK - 3, 3)
    site.draft.platform(88, DECK - 6, 3)
    site.deck(64, 88, _LOFT)
    site.place("Dirt", 72, _LOFT)
    site.draft.platform(61, DECK - 6, 3)
    site.draft.platform(59, DECK - 3, 3)


def _stepping_stones(site: Site) -> None:
    site.deck(22, 58, DECK, 3)
    site.pool(29, 55, DECK)
    for left, height in ((48, 1), (40, 2), (33, 1)):
        site.deck(left, left + 3, DECK - height, height + 2)


def _scaffold_stair(site: Site) -> None:
    site.deck(0, 22, DECK)
    for left, up in _STAIR:
        site.draft.platform(left, DECK - up, 4)


def raise_arches(site: Site) -> None:
    site.arcade(2, DECK + 2, VAST, "overgrown")
    site.arcade(22, DECK + 3, GREAT, "holed lodged pierced")
    site.arcade(58, DECK + 2, MIDDLE, "whole holed overgrown")
    site.storey(58, DECK + 12, "overgrown pierced cracked")
    site.arcade(76, DECK + 2, VAST, "lodged")
    site.arcade(96, DECK + 6, GREAT, "cracked crested")
    site.pier(96, DECK + 2, GREAT)
    site.arcade(120, DECK + 2, VAST, "holed")
    site.arcade(140, DECK + 2, GREAT, "overgrown crested")
    site.arcade(164, DECK + 2, MIDDLE, "cracked left")
    site.arcade(64, _LOFT + 2, MIDDLE, "pierced whole overgrown cracked")


def furnish(site: Site) -> None:
    site.girder(168, 180, DECK - 6)
    site.hoist(174, DECK - 6, DECK + 13)
    site.perch(171.5, DECK - 7.2)
    site.torch(168, DECK - 2, GREAT)
    site.hang("tablet_2", 168, DECK - 6)
    site.animate("banner", 156, DECK - 8)
    site.hang("creeper_0", 12, DECK - 20)
    site.hang("creeper_1", 100, DECK - 12)
    site.stand("bush_0", 158.5, DECK)
    for column, statue in ((153, "sentinel"), (147, "water_bearer"), (135, "sentinel")):
        site.stand_behind("recess", column, DECK)
        site.stand_behind(statue, column, DECK, flip=column > 150)
    for column in (141, 129):
        site.lantern(column, DECK - 6.7)
    for column in (144, 132, 126):
        site.animate("banner", column, DECK - 7.4)
    for column in (150, 138):
        site.torch(column, DECK - 2, MIDDLE)
    site.chain(105.3, DECK - 19, 16)
    site.chain(107.7, DECK - 19, 16)
    site.stand("rubble", 114.5, DECK + 4)
    site.stand("rubble", 103, DECK + 4, flip=True)
    site.torch(100, DECK - 2, GREAT)
    site.lamp_post(118, DECK + 2, flip=True)
    site.hang("washing", 82, _LOFT - 6)
    site.stand("bush_1", 79, _LOFT)
    site.lamp_post(67, _LOFT)
    site.stand_behind("grating", 73, DECK + 2)
    site.basket(94, DECK - 21, 10)
    site.stand("barrels", 79, DECK)
    site.lantern(85, _LOFT + 3.3)
    site.lantern(67, _LOFT + 3.3)
    site.torch(44, DECK - 6, GREAT)
    site.lantern(54, DECK - 15.5, 7)
    site.lantern(31, DECK - 15.5, 7)
    site.stand_behind("cascade", 38, DECK + 1)
    site.basket(49, DECK - 15, 4)
    site.basket(114, DECK - 18, 8)
    site.animate("banner", 24, DECK - 8)
    site.animate("fireflies", 50, DECK - 6)
    for left, up in _STAIR[2:]:
        site.scaffold(left + 2, DECK, up // 3)
    site.lantern(9, DECK - 11.6)
    site.lantern(19, DECK - 17.6)
    site.lantern(14, DECK - 8.8)
    site.stand("barrels", 3.5, DECK)
