"""Writes pictures and sprite sheets in the forms that the game loads."""

import json
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np
from PIL import Image

from assets.source.kit.canvas import Canvas
from assets.source.kit.palette import RGB

ASSETS = Path(__file__).resolve().parents[2]
DRAWN = ASSETS / "source" / "drawn"  # files that replace the generated ones of the same path
_SHEET_WIDTH = 1024


@dataclass(frozen=True)
class Clip:
    """One animation. A clip that does not loop holds its last frame."""

    frames: Sequence[Canvas]
    ticks: int | Sequence[int] = 6  # how long each frame shows, at 60 ticks a second
    loop: bool = True
    anchor: tuple[int, int] | None = None  # overrides the sheet's

    @classmethod
    def centred(cls, frames: Sequence[Canvas], ticks: int = 6) -> Self:
        """A loop that is placed by its middle pixel."""
        return cls(frames, ticks, anchor=(frames[0].width // 2, frames[0].height // 2))


def save(picture: Canvas, name: str, grimy: Canvas | None = None) -> None:
    """Write assets/NAME.png and, if given, its twin NAME.grimy.png."""
    path = ASSETS / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    image = _drawn(name, picture) or _indexed(picture)
    image.save(path, optimize=True)
    if grimy is not None:
        if grimy.pixels.shape != picture.pixels.shape:
            raise ValueError(f"{name}: the grimy twin is not the same size")
        save(grimy, f"{name}.grimy")


def save_sheet(
    name: str,
    clips: Mapping[str, Clip],
    anchor: tuple[int, int] = (0, 0),
    shared: bool = False,
) -> None:
    """Write assets/NAME.png and NAME.json. `anchor` is the point of a frame that gets placed.

    A frame is stored trimmed, as [x, y, width, height, anchor x, anchor y, ticks].
    With `shared`, frames that are alike are stored once.
    """
    spots: dict[tuple[int, bytes], tuple[int, int]] = {}
    placed: list[tuple[Canvas, int, int]] = []
    lines = []
    x = y = bottom = 0
    for clip_name, clip in clips.items():
        ticks = [clip.ticks] * len(clip.frames) if isinstance(clip.ticks, int) else clip.ticks
        anchor_x, anchor_y = clip.anchor or anchor
        rows = []
        for frame, duration in zip(clip.frames, ticks, strict=True):
            part, left, top = _trim(frame)
            look = part.width, part.pixels.tobytes()
            if not (shared and look in spots):
                if x + part.width > _SHEET_WIDTH:
                    x, y = 0, bottom
                spots[look] = x, y
                placed.append((part, x, y))
                x, bottom = x + part.width, max(bottom, y + part.height)
            size = part.width, part.height
            rows.append([*spots[look], *size, anchor_x - left, anchor_y - top, duration])
        lines.append(f"{json.dumps(clip_name)}: {json.dumps({'loop': clip.loop, 'frames': rows})}")
    sheet = Canvas(max(left + part.width for part, left, _ in placed), bottom)
    for part, left, top in placed:
        sheet.put(part, left, top)
    save(sheet, name)
    if (DRAWN / f"{name}.json").exists():
        shutil.copyfile(DRAWN / f"{name}.json", ASSETS / f"{name}.json")
    else:
        (ASSETS / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def save_facing_right(name: str, clips: Mapping[str, Clip], feet: complex) -> None:
    """Mirror a great foe, which is drawn facing left as it is seen, to keep the light true."""
    flipped = {
        move: replace(clip, frames=[frame.flipped() for frame in clip.frames])
        for move, clip in clips.items()
    }
    width = clips["idle"].frames[0].width
    save_sheet(name, flipped, (width - 1 - int(feet.real), int(feet.imag)))


def _indexed(picture: Canvas) -> Image.Image:
    """About half the size of RGBA. Entry 0 is clear, and the palette follows."""
    image = Image.fromarray((picture.pixels + 1).astype(np.uint8))
    image.putpalette(bytes(3) + bytes(part for rgb in RGB for part in rgb))
    image.info["transparency"] = 0
    return image


def _drawn(name: str, generated: Canvas) -> Image.Image | None:
    """The picture that was drawn by hand to replace this one, if there is any."""
    if not (file := DRAWN / f"{name}.png").exists():
        return None
    with Image.open(file) as drawn:
        image = drawn.convert("RGBA")
    # Maps and tilesets store a picture's size, but a sheet with its own frames may have any.
    if image.size != (generated.width, generated.height) and not (DRAWN / f"{name}.json").exists():
        wanted = f"{generated.width}x{generated.height}"
        raise ValueError(f"{file} is {image.width}x{image.height} pixels; make it {wanted}")
    return image


def _trim(frame: Canvas) -> tuple[Canvas, int, int]:
    rows, columns = np.nonzero(frame.painted)
    if not rows.size:
        return Canvas(1, 1), 0, 0
    return frame.trimmed(), int(columns.min()), int(rows.min())
