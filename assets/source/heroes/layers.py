"""A hero's sheet holds each clip in layers, which the game stacks for his kin and his weapon."""

from collections.abc import Mapping
from dataclasses import replace

from assets.source.kit.canvas import Canvas
from assets.source.kit.output import Clip
from assets.source.kit.palette import CLEAR

Layers = dict[str, Clip]  # by name; the bare figure's is ""


def flattened(clips: Mapping[str, Layers]) -> dict[str, Clip]:
    """As CLIP and CLIP/LAYER, without the layers that are empty."""
    return {
        f"{name}/{layer}".rstrip("/"): clip
        for name, layers in clips.items()
        for layer, clip in layers.items()
        if any(frame.painted.any() for frame in clip.frames)
    }


def added(before: Canvas, after: Canvas) -> Canvas:
    """What must be laid over one picture to make another."""
    change = after.copy()
    change[after.pixels == before.pixels] = CLEAR
    return change


def added_to(before: Clip, after: Clip) -> Clip:
    return replace(after, frames=list(map(added, before.frames, after.frames)))
