"""Each level's picture on the map of the river: its hour, and its landmark."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.cards import Card
from assets.source.settings.laundry.hours import LAYERS

_HORIZON = {"downs": -4, "meadows": 6}  # the land is drawn close under the sun
_UNSEEN = ("breeze", "verge", "heaps", "high_clouds", "hedgerow", "trusses", "vapour")
_GLARE = grid("kkk........ kkkkkk..... .kcdkkkkk.. .kcddddkkkk .kccddkkck. ..kcccccck. ...kkkkkk..")


CARDS = {
    "sheets": Card(
        "morning", (84, 78), (("sheets", -14, 26), ("lavender", -8, 74), ("geese", 84, 72))
    ),
    "windmill": Card("noon", (90, 20), (("windmill", 22, -4),)),
    "washhouse": Card("rain", (66, 70), (("steam", 82, -12), ("copper", 64, 24), ("rack", -6, 40))),
    "cart": Card("sunset", (350, 88), (("fence", 70, 74), ("wain", -2, 48))),
    "mangle": Card("storm", (356, 66), (("great_sheet", -30, 8), ("scarecrow", 92, 36))),
    "moonwash": Card("night", (356, 50), (("towels", -6, 44), ("fireflies", 24, 34))),
}


def card(name: str, grimy: bool) -> Canvas:
    hour, (_, top), _ = CARDS[name]
    rows = {
        title: _HORIZON.get(title, layer.top - top)
        for title, layer in LAYERS[hour].items()
        if title not in _UNSEEN
    }
    canvas = CARDS[name].draw("laundry", rows, grimy)
    if grimy and name == "mangle":
        canvas.put(_GLARE, 14, 44)
        canvas.put(_GLARE.flipped(), 38, 44)
    return canvas
