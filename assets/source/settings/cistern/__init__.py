"""The cistern, where the Queen of Mud holds court."""

from collections.abc import Callable
from functools import partial

from assets.source.kit.canvas import Canvas
from assets.source.kit.furnishings import banner, torch
from assets.source.kit.output import save
from assets.source.kit.palette import DEEP, INK, PINK, WIND
from assets.source.maps import Prop, save_props
from assets.source.settings.cistern import distance, fittings, waters
from assets.source.settings.cistern.gargoyle import gargoyle
from assets.source.settings.cistern.wall import wall

Painter = Callable[[bool], Canvas]  # takes whether the mood is clean

_BACKDROPS: dict[str, Painter] = {
    "depths": distance.depths,
    "far_columns": partial(distance.colonnade, 80, 112, 208, DEEP[2]),
    "near_columns": partial(distance.colonnade, 140, 92, 224, DEEP[1]),
    "wall": wall,
    "channel": waters.channel,
}


def build() -> None:
    for name, paint in _BACKDROPS.items():
        save(paint(True), f"settings/cistern/{name}", paint(False))
    save_props(
        "cistern",
        {
            "gargoyle": _still(gargoyle),
            "nave_glow": _still(distance.nave_glow),
            "nave_far": _still(partial(distance.nave_arch, WIND[0], 44, 140, 254)),
            "nave_near": _still(partial(distance.nave_arch, DEEP[3], 66, 102, 266)),
            "stone_duck": _still(distance.stone_duck),
            "long_banner": _moving(partial(_banner, 17, 70), 8, 160),
            "banner": _moving(partial(_banner, 15, 52), 8, 140),
            "torch": _moving(lambda phase, _: torch(phase), 6, 90),
            "spout": _moving(waters.spout, 8, 80),
            "shimmer": _moving(waters.shimmer, 8, 180),
            "motes": _moving(waters.motes, 12, 200),
            "culvert": _still(partial(waters.culvert, 13)),
            "great_culvert": _still(partial(waters.culvert, 30)),
            "reeds": _still(fittings.reeds),
            "undergrowth": _still(fittings.undergrowth),
            "chain": _still(fittings.chain),
            "slick": _still(fittings.slick),
            "rainbow": _still(waters.rainbow),
            "near_bank": _still(fittings.near_bank),
        },
    )


def _still(paint: Painter) -> Prop:
    return Prop(paint(True), paint(False))


def _moving(paint: Callable[[float, bool], Canvas], frames: int, ms: int) -> Prop:
    clean, grimy = ([paint(n / frames, mood) for n in range(frames)] for mood in (True, False))
    return Prop(clean, grimy, ms)


def _banner(width: int, height: int, phase: float, clean: bool) -> Canvas:
    return banner(width, height, PINK[:3] if clean else (INK[1], *PINK[:2]), phase, torn=not clean)
