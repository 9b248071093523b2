"""The boss level: a stair, a gallery over the flooded hall, a shrine, and the Queen's floor."""

from assets.source.maps import TILE, Depth, Draft, PropLayer
from assets.source.settings.cistern.distance import NAVE_TOP
from assets.source.settings.cistern.gargoyle import LIP
from assets.source.settings.cistern.places import (
    CHANNEL,
    COLUMNS,
    FLOOR,
    FOUNT,
    LANDING,
    NAVE,
    PILLARS,
    ROWS,
    SHRINE,
    TORCHES,
    TUNNEL,
    WALK,
)

_ARENA, _LEDGE = 43, 80  # first columns
_WATERFALL_HEIGHT = 176
_NAVE_CAMERA = NAVE - 320  # where the camera is when the nave's arches line up


def lay_out() -> None:
    draft = Draft("cistern", COLUMNS, ROWS, "The Cistern")
    _approach(draft)
    _arena(draft)
    _flooded_hall(draft)
    _nave(draft)
    draft.backdrop("wall", (1, 1), repeat_x=False)
    fittings = draft.scenery("Fittings")
    _hangings(fittings)
    _plants(fittings)
    _channel(draft)
    draft.save("boss")


def _column(x: int) -> float:
    return x / TILE - 0.5


def _approach(draft: Draft) -> None:
    draft.fill(0, 15, _ARENA, ROWS - 15)
    draft.stamp(
        0,
        11,
        """
        ....K...........
        ########........
        ############....
        ###############.
    """,
    )
    draft.place(
        "Sign", 16, 14, text="The Queen of Mud lies ahead. Wash her away, then pull the lever!"
    )
    draft.place("Checkpoint", _column(SHRINE), 14)
    draft.bare(34, 14, 5)


def _arena(draft: Draft) -> None:
    draft.fill(_ARENA, 18, COLUMNS - _ARENA, ROWS - 18)
    draft.fill(_LEDGE, 15, COLUMNS - _LEDGE, 3)
    draft.stamp(
        53,
        12,
        """
        .......------.......
        ....................
        ....................
        ----............----
    """,
    )
    # The high platform hangs on chains, so it needs no brackets.
    draft.bare(60, 13, 6)
    draft.place("Queen", _column(NAVE), 17)
    draft.place("Waterfall", _column(FOUNT), 17)
    draft.place("Lever", _LEDGE + 1.5, 14)
    draft.bare(72, 18, _LEDGE - 72)


def _flooded_hall(draft: Draft) -> None:
    draft.backdrop("depths", (0.2, 1))
    draft.backdrop("far_columns", (0.4, 1))
    colossus = draft.scenery("Colossus", parallax=(0.52, 1))
    colossus.stand("stone_duck", 380, 236)
    colossus.stand("shimmer", 250, 236)
    draft.backdrop("near_columns", (0.68, 1), offset=(100, 0))


def _nave(draft: Draft) -> None:
    """Each arch slides at its own rate, so the nave has depth as the fight moves."""
    for name, factor in (("nave_glow", 0.8), ("nave_far", 0.87), ("nave_near", 0.94)):
        layer = draft.scenery(name.replace("_", " ").capitalize(), parallax=(factor, 1))
        x = NAVE - _NAVE_CAMERA * (1 - factor)
        layer.hang(name, x, NAVE_TOP)
        if name == "nave_glow":
            layer.stand("shimmer", x, FLOOR - 8)


def _hangings(layer: PropLayer) -> None:
    layer.hang("gargoyle", FOUNT, FLOOR - _WATERFALL_HEIGHT - LIP)
    for x, y in TORCHES:
        layer.hang("torch", x, y)
    for x, y in ((PILLARS[0], 100), (PILLARS[2], 100), (PILLARS[3], 100)):
        layer.hang("banner", x, y)
    for side in (-1, 1):
        layer.hang("long_banner", NAVE + side * 116, 96)
        layer.hang("chain", NAVE + side * 42, 0)
    layer.stand("rainbow", FOUNT, FLOOR - 48)
    layer.put("motes", TUNNEL + 4, 104)
    layer.stand("shimmer", TUNNEL, FLOOR - 2)


def _plants(layer: PropLayer) -> None:
    for x, y in ((290, WALK), (466, WALK), (704, FLOOR), (1130, FLOOR)):
        layer.stand("reeds", x, y, flip=x % 4 == 0)
    for x, y in ((18, LANDING), (352, WALK), (534, WALK), (640, WALK), (826, FLOOR), (1334, WALK)):
        layer.stand("undergrowth", x, y, flip=x % 4 == 0)


def _channel(draft: Draft) -> None:
    draft.bare(0, 19, COLUMNS, ROWS - 19)
    draft.bare(0, 15, 13, 4)
    drains = draft.scenery("Drains", Depth.OVER)
    for x in (238, 410, 582):
        drains.stand("great_culvert", x, CHANNEL + 8)
    for x in (TUNNEL, 930, 1086, FOUNT):
        drains.stand("culvert", x, CHANNEL + 12)
    drains.hang("slick", FOUNT - 16, FLOOR - 8)
    draft.backdrop("channel", (1, 1), (0, CHANNEL - 3), drift=-12, depth=Depth.OVER)
    spouts = draft.scenery("Spouts", Depth.OVER)
    for x in (96, 324, 496):
        spouts.stand("spout", x, CHANNEL + 8)
    near = draft.scenery("Near bank", Depth.FRONT, (1.25, 1))
    for x in (16, 560, 900, 1500):
        near.stand("near_bank", x, ROWS * TILE + 2, flip=x % 3 == 0)
