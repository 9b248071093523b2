"""Reads back what an earlier part wrote, for a later one to draw with."""

import json
from itertools import count, takewhile

import numpy as np
from PIL import Image

from assets.source.kit.canvas import Canvas
from assets.source.kit.output import ASSETS
from assets.source.kit.palette import CLEAR, RGB

_PACKED = np.array((1 << 16, 1 << 8, 1))  # makes one number of a colour


def saved(name: str) -> Canvas:
    """The picture in assets/NAME.png."""
    with Image.open(ASSETS / f"{name}.png") as image:
        return _indexed(image)


def actor(sheet: str, clip: str, frame: int = 0, folder: str = "battle") -> Canvas:
    """A frame of assets/FOLDER/SHEET, facing right, with its anchor at the very centre."""
    clips = json.loads((ASSETS / f"{folder}/{sheet}.json").read_text(encoding="utf-8"))
    # A hero is in layers, and is given his own weapon.
    layers = (f"{clip}{layer}" for layer in ("/behind", "/weapon", "", "/over", "/front"))
    rows = [clips[layer]["frames"][frame] for layer in layers if layer in clips]
    reach = max(max(row[2], row[3], row[5]) for row in rows)  # It may be afloat, over its anchor.
    canvas = Canvas(2 * reach + 1, 2 * reach + 1)
    with Image.open(ASSETS / f"{folder}/{sheet}.png") as image:
        for x, y, width, height, anchor_x, anchor_y, _ in rows:
            picture = _indexed(image.crop((x, y, x + width, y + height)))
            canvas.put(picture, reach - anchor_x, reach - anchor_y)
    return canvas


def prop(setting: str, name: str) -> Canvas:
    """One of a setting's props, or the first frame of one that moves."""
    return saved(f"settings/{setting}/props/{name}")


def prop_frames(setting: str, name: str) -> list[Canvas]:
    later = takewhile(
        lambda frame: (ASSETS / f"settings/{setting}/props/{frame}.png").exists(),
        (f"{name}.{number}" for number in count(1)),
    )
    return [prop(setting, frame) for frame in (name, *later)]


def _indexed(image: Image.Image) -> Canvas:
    rgba = np.array(image.convert("RGBA"))
    colours = ((rgba[:, :, :3] @ _PACKED)[:, :, None] == np.array(RGB) @ _PACKED).argmax(axis=2)
    return Canvas.of(np.where(rgba[:, :, 3] > 0, colours, CLEAR))
