"""Each level's picture on the map of the river: its hour, and its landmark."""

from typing import NamedTuple

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.finished import saved
from assets.source.settings.laundry.hours import LAYERS

_SIZE = (144, 96)
_HORIZON = {"downs": -4, "meadows": 6}  # the land is drawn close under the sun
_UNSEEN = ("breeze", "verge", "heaps", "high_clouds", "hedgerow", "trusses", "vapour")
_GLARE = grid("kkk........ kkkkkk..... .kcdkkkkk.. .kcddddkkkk .kccddkkck. ..kcccccck. ...kkkkkk..")


class Card(NamedTuple):
    hour: str
    view: tuple[int, int]  # the corner of the part of the backdrops that shows
    props: tuple[tuple[str, int, int], ...]  # each by its top left corner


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
    canvas, twin = Canvas(*_SIZE), ".grimy" if grimy else ""
    hour, (left, top), props = CARDS[name]
    for title, layer in LAYERS[hour].items():
        if title not in _UNSEEN:
            y = _HORIZON.get(title, layer.top - top)
            canvas.put(saved(f"settings/laundry/{hour}_{title}{twin}"), -left, y)
    for prop, x, y in props:
        canvas.put(saved(f"settings/laundry/props/{prop}{twin}"), x, y)
    if grimy and name == "mangle":
        canvas.put(_GLARE, 14, 44)
        canvas.put(_GLARE.flipped(), 38, 44)
    return canvas
