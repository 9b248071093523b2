"""Each level's picture on the map of the river: its hour, and its landmark."""

from assets.source.gulper.faces import sitting
from assets.source.kit.canvas import Canvas
from assets.source.kit.cards import Card
from assets.source.kit.palette import LEAF, WATER
from assets.source.settings.marsh.hours import LAYERS

_UNSEEN = ("reedbed", "verge", "canopy", "columns", "mist", "clouds")
CARDS = {
    "boardwalk": Card(
        "dawn", (310, 76), (("stilts", 12, 68), ("hut", -4, -10), ("bulrushes", 86, 56))
    ),
    "temple": Card("temple", (8, 60), (("frog_idol", -40, -6),)),
    "sluice": Card("afternoon", (190, 84), (("sluice_house", 30, -166),)),
    "rapids": Card("storm", (372, 72), (("ferryman", -4, 36),)),
    "gulper": Card("dusk", (248, 82), ()),
    "glowmere": Card("night", (130, 36), (("glow_lotus", 66, 26), ("will_o_wisp", 8, 48))),
}


def _lurker(canvas: Canvas, grimy: bool) -> None:
    """Old Gulper, up to his lips in the pond."""
    canvas.put(sitting(grimy), -40, -38)
    canvas[canvas.rect(0, 93, 144, 3)] = LEAF[2] if grimy else WATER[2]


def card(name: str, grimy: bool) -> Canvas:
    hour, (_, top), _ = CARDS[name]
    rows = {title: each.top - top for title, each in LAYERS[hour].items() if title not in _UNSEEN}
    canvas = CARDS[name].draw("marsh", rows, grimy)
    if name == "gulper":
        _lurker(canvas, grimy)
    return canvas
