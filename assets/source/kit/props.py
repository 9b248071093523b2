"""A setting's props: pictures of any size, in an image-collection tileset."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from assets.source.kit.canvas import Canvas
from assets.source.kit.finished import prop_frames, saved
from assets.source.kit.markup import VERSION, element, write
from assets.source.kit.moods import toning
from assets.source.kit.output import ASSETS, save
from assets.source.kit.palette import Ramp

# Later frames are numbered apart from the props, so that adding a frame renumbers nothing.
_FIRST_FRAME_ID = 500
_MOST_FRAMES = 32


@dataclass(frozen=True)
class Prop:
    """One picture, or the frames of a loop, in both moods. All are the same size."""

    clean: Canvas | Sequence[Canvas]
    grimy: Canvas | Sequence[Canvas]
    ms: int = 120  # how long each frame shows

    @property
    def frames(self) -> list[tuple[Canvas, Canvas]]:
        """(clean, grimy) pairs. A mood given as one picture stays still while the other moves."""
        moods = (self.clean, self.grimy)
        count = max(1 if isinstance(mood, Canvas) else len(mood) for mood in moods)
        clean, grimy = ([mood] * count if isinstance(mood, Canvas) else mood for mood in moods)
        return list(zip(clean, grimy, strict=True))


class PictureTile(NamedTuple):
    id: int
    width: int
    height: int


def borrowed(setting: str, name: str, grime: Ramp = ()) -> Prop:
    """Another setting's prop, with all its frames. Given `grime`, its twin takes those tones."""
    clean = prop_frames(setting, name)
    stems = [name, *(f"{name}.{number}" for number in range(1, len(clean)))]
    grimy = [saved(f"settings/{setting}/props/{stem}.grimy") for stem in stems]
    return Prop(clean, [each.recoloured(toning(grime)) for each in grimy] if grime else grimy)


def save_props(setting: str, props: Mapping[str, Prop]) -> None:
    """Write the setting's props.tsx and props/NAME.png, and delete any other picture there.

    Tile ids follow the order given. Players' maps refer to them, so only ever append.
    """
    folder = ASSETS / "settings" / setting
    tiles: dict[int, ElementTree.Element] = {}
    for index, (name, prop) in enumerate(props.items()):
        tiles |= _save_frames(setting, index, name, prop)
    pictures = [prop.frames[0][0] for prop in props.values()]
    tileset = element(
        "tileset",
        version=VERSION,
        name=f"{setting} props",
        tilewidth=max(picture.width for picture in pictures),
        tileheight=max(picture.height for picture in pictures),
        tilecount=len(tiles),
        columns=0,
    )
    element("grid", tileset, orientation="orthogonal", width=1, height=1)
    tileset.extend(tiles[tile_id] for tile_id in sorted(tiles))
    write(tileset, folder / "props.tsx")
    pictures_in.cache_clear()
    kept = {Path(image.attrib["source"]).stem for image in tileset.iter("image")}
    for path in (folder / "props").glob("*.png"):
        if path.stem.removesuffix(".grimy") not in kept:
            path.unlink()


@cache
def pictures_in(tileset: Path) -> dict[str, PictureTile]:
    """The tiles of an image-collection tileset, by their class or else their file's name."""
    return {
        tile.get("type") or Path(image.attrib["source"]).stem: PictureTile(
            int(tile.attrib["id"]), int(image.attrib["width"]), int(image.attrib["height"])
        )
        for tile in ElementTree.parse(tileset).iter("tile")
        for image in tile.iter("image")
    }


def _save_frames(setting: str, index: int, name: str, prop: Prop) -> dict[int, ElementTree.Element]:
    frames = prop.frames
    if len(frames) > _MOST_FRAMES or len({clean.pixels.shape for clean, _ in frames}) > 1:
        raise ValueError(f"{name}: a prop has at most {_MOST_FRAMES} frames, all of one size")
    tiles = {}
    for number, (clean, grimy) in enumerate(frames):
        tile_id = _FIRST_FRAME_ID + index * _MOST_FRAMES + number if number else index
        stem = f"props/{name}.{number}" if number else f"props/{name}"
        save(clean, f"settings/{setting}/{stem}", grimy)
        tile = tiles[tile_id] = element("tile", id=tile_id)
        element("image", tile, width=clean.width, height=clean.height, source=f"{stem}.png")
    if len(tiles) > 1:
        animation = element("animation", tiles[index])
        for tile_id in tiles:
            element("frame", animation, tileid=tile_id, duration=prop.ms)
    return tiles
