"""A small hero's layers: each is what a weapon or a kin adds to his bare figure."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from assets.source.heroes.field.gear import FEATURES
from assets.source.heroes.layers import added_to, flattened
from assets.source.kit.output import Clip
from assets.source.kit.palette import WHITE
from assets.source.knight.guise import GUISE, Guise
from assets.source.knight.rig import at, blank

# In these he is lying down, or has a hand below his knees.
_UNSTRETCHED = ("slide", "glide", "slide_air", "crawl", "prone", "get_up", "slash_down")


def layered(
    draw: Callable[[], dict[str, Clip]], shins: int, arms: Mapping[str, Guise]
) -> dict[str, Clip]:
    """`shins` is the height of the two rows that a kin stretches."""

    def drawn_in(guise: Guise) -> dict[str, Clip]:
        worn = GUISE.set(guise)
        clips = draw()
        GUISE.reset(worn)
        return clips

    guises = {f"kin/{kin}": Guise(features=each) for kin, each in FEATURES.items()}
    guises |= {f"over/{name}": each for name, each in arms.items()}
    clips = {name: {"": clip} for name, clip in drawn_in(Guise()).items()}
    for layer, guise in guises.items():
        for name, clip in drawn_in(guise).items():
            clips[name][layer] = added_to(clips[name][""], clip)
    band = blank()
    band[band.rect(*at(0, -shins), 1, 2)] = WHITE
    for name, layers in clips.items():
        if name not in _UNSTRETCHED:
            layers["shins"] = replace(layers[""], frames=[band], ticks=1)
    return flattened(clips)
