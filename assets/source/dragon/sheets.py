"""Great foes are drawn facing left, as they are seen, to keep the light true. Sheets face right."""

from collections.abc import Mapping
from dataclasses import replace

from assets.source.kit.output import Clip, save_sheet


def save_facing_right(name: str, clips: Mapping[str, Clip], feet: complex) -> None:
    flipped = {
        move: replace(clip, frames=[frame.flipped() for frame in clip.frames])
        for move, clip in clips.items()
    }
    width = clips["idle"].frames[0].width
    save_sheet(f"battle/{name}", flipped, (width - 1 - int(feet.real), int(feet.imag)))
