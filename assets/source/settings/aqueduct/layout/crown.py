"""The top tier, walked to the right under open sky: one last crossing, then the gatehouse."""

from assets.source.settings.aqueduct.arches import GREAT, MIDDLE, VAST
from assets.source.settings.aqueduct.layout.site import Site

DECK = 22
_FORECOURT = DECK - 4
_RUIN = DECK - 10
_GATE = 168


def lay_route(site: Site) -> None:
    _watch(site)
    _last_crossing(site)
    _ruined_tier(site)
    _forecourt(site)


def _watch(site: Site) -> None:
    site.deck(16, 151, DECK, 3)
    site.place("Checkpoint", 27, DECK)
    site.pool(36, 62, DECK)
    site.draft.moving_platform(39, DECK, 4, dy=-3, speed=2)
    site.deck(47, 51, DECK - 2, 4)
    site.draft.moving_platform(55, DECK - 3, 4, dy=3, speed=2)
    site.place("BasicSlime", 72, DECK)


def _last_crossing(site: Site) -> None:
    site.pool(83, 122, DECK)
    site.bubbles((86.5, DECK + 0.5), (92.5, DECK))
    site.deck(96, 102, DECK - 2, 4)
    site.draft.moving_platform(102, DECK - 2, 3, dx=5, dy=-2)
    site.bubbles((113, DECK + 0.5), (118.5, DECK - 0.5))
    site.place("Dirt", 134, DECK)


def _ruined_tier(site: Site) -> None:
    """All that stands of a sixth tier. Its duck takes a bubble slash and then a hover."""
    site.deck(120, 126, _RUIN, 1)
    site.deck(137, 143, _RUIN, 1)
    site.place("Duck", 140, _RUIN)


def _forecourt(site: Site) -> None:
    site.deck(147, 153, DECK - 2, 3)
    site.deck(151, 180, _FORECOURT, 3)
    site.place("Exit", _GATE, _FORECOURT)


def raise_arches(site: Site) -> None:
    site.arcade(13, DECK + 3, MIDDLE, "right")
    site.arcade(19, DECK + 3, GREAT, "lodged pierced")
    site.arcade(43, DECK + 3, MIDDLE, "whole overgrown holed pierced")
    site.storey(43, DECK + 10, "holed cracked whole overgrown")
    site.arcade(67, DECK + 3, VAST, "overgrown crested lodged")
    site.arcade(127, DECK + 3, GREAT, "holed crested")
    site.arcade(151, _FORECOURT + 3, MIDDLE, "whole pierced overgrown cracked whole")
    site.storey(151, DECK + 11, "cracked overgrown whole holed pierced")
    site.arcade(122, _RUIN + 1, GREAT, "left")
    site.arcade(129, _RUIN + 1, GREAT, "right")


def furnish(site: Site) -> None:
    site.stand_behind("turret", 20, DECK)
    site.hang("tablet_5", 20, DECK - 2.4)
    site.parapet(22, DECK)
    site.parapet(30, DECK, broken=True)
    site.perch(30.3, DECK - 1.5)
    site.stand("water_bearer", 49, DECK - 2)
    site.lamp_post(33, DECK)
    site.animate("fireflies", 55, DECK - 9)
    site.lamp_post(63.5, DECK, flip=True)
    for left in (66, 70, 74):
        site.parapet(left, DECK, broken=left == 74)
    site.stand_behind("willow", 77, DECK + 1)
    site.lamp_post(81, DECK)
    site.perch(105.5, DECK - 10.8)
    site.stand_behind("crane", 101.2, DECK - 2)
    site.torch(122, DECK - 3, GREAT)
    site.stand("rubble", 129, DECK)
    site.animate("banner", 141, _RUIN + 2)
    site.stand("bush_1", 144.5, DECK)
    site.lamp_post(149, DECK - 2)
    site.parapet(152, _FORECOURT)
    site.stand("sentinel", 157, _FORECOURT)
    site.stand_behind("gatehouse", _GATE, _FORECOURT)
    site.stand("sentinel", 178, _FORECOURT, flip=True)
    for side in (-1, 1):
        site.animate("banner", _GATE + side * 3.6, _FORECOURT - 7.5)
        site.lantern(_GATE + side * 3, _FORECOURT - 3.6)
