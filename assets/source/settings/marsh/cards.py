"""Each level's picture on the map of the river: its hour, and its landmark."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.cards import Card
from assets.source.kit.palette import DEEP, INK, PEARL
from assets.source.kit.paths import Place
from assets.source.settings.marsh.hours import LAYERS

_UNSEEN = ("reedbed", "verge", "canopy", "columns", "mist", "clouds")
CARDS = {
    "boardwalk": Card(
        "dawn", (310, 76), (("stilts", 12, 68), ("hut", -4, -10), ("bulrushes", 86, 56))
    ),
    "temple": Card("temple", (8, 60), (("frog_idol", -40, -6),)),
    "sluice": Card("afternoon", (190, 84), (("sluice_house", 30, -166),)),
    "rapids": Card("storm", (372, 72), (("ferryman", -4, 36),)),
    "gulper": Card("dusk", (248, 82), (("bulrushes", -22, 52), ("reeds", 104, 68))),
    "glowmere": Card("night", (130, 36), (("glow_lotus", 66, 26), ("will_o_wisp", 8, 48))),
}


def _lurker(canvas: Canvas) -> None:
    """A brow and two whiskers, which are all of the catfish that shows."""
    for side in (Place(72, 88), Place(72, 88, side=-1)):
        canvas[canvas.limb(side("24,-5,1.6 38,-16,1.2 44,-32,0.8 53,-35,0.3"))] = INK[0]
    brow = canvas.ellipse(72, 92, 34, 22) & (canvas.y < 89)
    canvas.form(brow, (INK[0], *DEEP[:3]), edge=INK[0])
    for x in (51, 86):
        canvas.put(grid(".bccb. bcdkcb bcckcb .bccb."), x, 78)
    canvas[canvas.rect(30, 89, 84, 1) | canvas.rect(44, 92, 56, 1)] = PEARL[0]


def card(name: str, grimy: bool) -> Canvas:
    hour, (_, top), _ = CARDS[name]
    rows = {title: each.top - top for title, each in LAYERS[hour].items() if title not in _UNSEEN}
    canvas = CARDS[name].draw("marsh", rows, grimy)
    if name == "gulper":
        _lurker(canvas)
    return canvas
