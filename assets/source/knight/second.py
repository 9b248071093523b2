"""The second knight: the first one's poses, in lemon and leaf, under a pump."""

from collections.abc import Callable
from dataclasses import replace

from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, LEAF, PEARL, PINK, WIND, lookup
from assets.source.knight.head import PUMPED

# His trim is pearl where the first one's is brass, or it would be lost on his armour.
LEMON = lookup(
    dict(zip(PEARL, BRASS[1:], strict=True))
    | dict(zip(PINK, (*LEAF[1:], WIND[1]), strict=True))
    | dict(zip(BRASS, (PEARL[0], *PEARL), strict=True))
)


def as_the_second(draw: Callable[[], dict[str, Clip]]) -> dict[str, Clip]:
    worn = PUMPED.set(True)
    clips = draw()
    PUMPED.reset(worn)
    return {
        name: replace(clip, frames=[frame.recoloured(LEMON) for frame in clip.frames])
        for name, clip in clips.items()
    }
