"""Each level's picture on the map of the river: its hour, and its landmark."""

from assets.source.kit.canvas import Canvas
from assets.source.kit.cards import Card
from assets.source.settings.harbour.hours import LAYERS

_UNSEEN = ("near", "swell", "frame", "roof")
CARDS = {
    "quay": Card("quay", (190, 116), ()),
    "lighthouse": Card("gale", (70, 104), (("beacon", 84, 4),)),
    "icehouse": Card("icehouse", (20, 90), (("whale_bones", -202, -30),)),
    "floe": Card("floe", (330, 116), (("whale.8", -92, -38),)),
    "fatberg": Card("sea", (236, 116), ()),  # `fatberg.scenery` puts the boss on it
    "aurora": Card("aurora", (250, 40), (("ice_palace", -96, 4),)),
}


def card(name: str, grimy: bool) -> Canvas:
    hour, (_, top), _ = CARDS[name]
    rows = {title: each.top - top for title, each in LAYERS[hour].items() if title not in _UNSEEN}
    # In the grime the whale lies low, where a card framed for its leap would miss it.
    chosen = (
        CARDS[name]._replace(props=(("whale", -96, -112),))
        if grimy and name == "floe"
        else CARDS[name]
    )
    return chosen.draw("harbour", rows, grimy)
