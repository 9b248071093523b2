"""Each level's picture on the map of the river: its hour, and its landmark."""

from assets.source.kit.canvas import Canvas
from assets.source.kit.cards import Card
from assets.source.kit.finished import actor
from assets.source.settings.boilerworks.hours import LAYERS

_UNSEEN = ("near", "train", "mains", "smuts", "columns", "floor", "pipes", "mouth", "roof")
CARDS = {
    "hotyard": Card("yard", (60, 60), (("great_kettle", -122, -22),)),
    "chimney": Card("yard", (400, 50), (("works_clock", -16, -2),)),
    "enginehall": Card("hall", (0, 150), (("beam_engine", -150, -76),)),
    "pistonline": Card("line", (340, 80), (("locomotive", -98, -30),)),
    "boiler": Card("furnace", (36, 60), ()),
    "afterhours": Card("night", (380, 20), (("calliope", -56, -14),)),
}


def card(name: str, grimy: bool) -> Canvas:
    hour, (_, top), _ = CARDS[name]
    rows = {title: each.top - top for title, each in LAYERS[hour].items() if title not in _UNSEEN}
    canvas = CARDS[name].draw("boilerworks", rows, grimy)
    if name == "boiler":
        canvas.centre(
            actor("boiler", "idle" if grimy else "washed", folder="sprites").flipped(), 74, 146
        )
    return canvas
