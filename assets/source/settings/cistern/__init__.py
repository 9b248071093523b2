"""The cistern, where the Queen of Mud holds court."""

from collections.abc import Callable
from functools import partial

from assets.source.kit.canvas import Canvas
from assets.source.kit.furnishings import banner, torch
from assets.source.kit.palette import DEEP, INK, PINK, WIND
from assets.source.kit.props import save_props
from assets.source.kit.twins import Twins
from assets.source.settings.cistern import distance, fittings, waters
from assets.source.settings.cistern.gargoyle import gargoyle
from assets.source.settings.cistern.wall import wall

_TWINS = Twins(clean=True, grimy=False)  # a drawing takes whether it is clean
_BACKDROPS: dict[str, Callable[[bool], Canvas]] = {
    "depths": distance.depths,
    "far_columns": partial(distance.colonnade, 80, 112, 208, DEEP[2]),
    "near_columns": partial(distance.colonnade, 140, 92, 224, DEEP[1]),
    "wall": wall,
    "channel": waters.channel,
}


def build() -> None:
    _TWINS.save("cistern", **_BACKDROPS)
    save_props(
        "cistern",
        {
            "gargoyle": _TWINS.still(gargoyle),
            "nave_glow": _TWINS.still(distance.nave_glow),
            "nave_far": _TWINS.still(partial(distance.nave_arch, WIND[0], 44, 140, 254)),
            "nave_near": _TWINS.still(partial(distance.nave_arch, DEEP[3], 66, 102, 266)),
            "stone_duck": _TWINS.still(distance.stone_duck),
            "long_banner": _TWINS.moving(partial(_banner, 17, 70), 8, 160),
            "banner": _TWINS.moving(partial(_banner, 15, 52), 8, 140),
            "torch": _TWINS.moving(lambda _, phase: torch(phase), 6, 90),
            "spout": _TWINS.moving(waters.spout, 8, 80),
            "shimmer": _TWINS.moving(waters.shimmer, 8, 180),
            "motes": _TWINS.moving(waters.motes, 12, 200),
            "culvert": _TWINS.still(partial(waters.culvert, 13)),
            "great_culvert": _TWINS.still(partial(waters.culvert, 30)),
            "reeds": _TWINS.still(fittings.reeds),
            "undergrowth": _TWINS.still(fittings.undergrowth),
            "chain": _TWINS.still(fittings.chain),
            "slick": _TWINS.still(fittings.slick),
            "rainbow": _TWINS.still(waters.rainbow),
            "near_bank": _TWINS.still(fittings.near_bank),
        },
    )


def _banner(width: int, height: int, clean: bool, phase: float) -> Canvas:
    return banner(width, height, PINK[:3] if clean else (INK[1], *PINK[:2]), phase, torn=not clean)
