"""Builds the tiles that a map uses from what PyTMX has read of its tilesets."""

from bisect import bisect_right
from collections.abc import Mapping
from typing import Any

from soapknights.tiled import limits
from soapknights.tiled.attributes import ANCHORS, CUSTOM
from soapknights.tiled.images import Shelf
from soapknights.tiled.model import Image, Picture, Tile
from soapknights.tiled.problems import FlawError

# Stands in where a problem has been reported, so that the rest of the map can be checked.
BLANK = Picture(Image.of(None, (1, 1), bytes(4)), (0, 0, 1, 1))


def custom(properties: Mapping[str, Any]) -> dict[str, str]:
    """The map maker's own properties, out of those that PyTMX holds."""
    return {
        name.removeprefix(CUSTOM): value or ""
        for name, value in properties.items()
        if name.startswith(CUSTOM)
    }


class Catalogue:
    """Looks tiles up by PyTMX's numbers, which count each way of turning a tile apart."""

    def __init__(self, parsed: Any, shelf: Shelf) -> None:
        self._parsed, self._shelf = parsed, shelf
        self._tilesets = sorted(parsed.tilesets, key=lambda tileset: int(tileset.start))
        self._starts = [int(tileset.start) for tileset in self._tilesets]
        self._flags = {number: flags for turns in parsed.gidmap.values() for number, flags in turns}
        self._tiles: dict[int, Tile] = {}

    def tile(self, number: int) -> Tile:
        if number not in self._tiles:
            self._tiles[number] = self._build(number)
        return self._tiles[number]

    def whole_image(self, source: str) -> Picture:
        return self._cut(source, (0, 0, *self._shelf.files[int(source)].size))

    def _build(self, number: int) -> Tile:
        gid = self._parsed.tiledgidmap[number]
        tileset, tile_id = self._find(gid)
        picture = None if tileset is None else self._picture(tileset, tile_id)
        if picture is None:
            raise FlawError(f"tile {gid} is in no tileset; erase it or add its tileset to the map")
        details = self._details(tileset, tile_id)
        flip_x, flip_y, transposed = map(bool, self._flags[number])
        return Tile(
            picture=picture,
            frames=tuple(self._frame(tileset, each, gid) for each in details.get("frames", ())),
            flip_x=flip_x,
            flip_y=flip_y,
            transposed=transposed,
            offset=(int(tileset.offset[0]), int(tileset.offset[1])),
            anchor=ANCHORS[tileset.objectalignment],
            fits_cell=tileset.tilerendersize == "grid",
            keeps_aspect=tileset.fillmode != "stretch",
            kind=details.get("type", ""),
            outline=details.get("outline", ""),
            properties=custom(details),
        )

    def _find(self, gid: int) -> tuple[Any, int]:
        """The tileset that a number of the map's falls in, if any, and the tile's id there."""
        place = bisect_right(self._starts, gid) - 1
        return (self._tilesets[place], gid - self._starts[place]) if place >= 0 else (None, 0)

    def _details(self, tileset: Any, tile_id: int) -> Mapping[str, Any]:
        """What a tileset says of one tile in particular."""
        numbers = self._parsed.gidmap.get(tileset.firstgid + tile_id)
        if not numbers or tile_id > limits.TILE_ID:
            return {}
        details: Mapping[str, Any] = self._parsed.tile_properties.get(numbers[0][0], {})
        return details

    def _frame(self, tileset: Any, frame: Any, gid: int) -> tuple[Picture, int]:
        picture = self._picture(tileset, self._parsed.tiledgidmap[frame.gid] - tileset.firstgid)
        if picture is None:
            cause = f"tile {gid} is animated with a tile that its tileset lacks"
            raise FlawError(f"{cause}; remove that frame")
        return picture, frame.duration

    def _picture(self, tileset: Any, tile_id: int) -> Picture | None:
        details = self._details(tileset, tile_id)
        if tileset.broken or "broken" in details:
            return BLANK
        if "source" in details:
            x, y, width, height = (int(details[name]) for name in ("x", "y", "width", "height"))
            return self._cut(details["source"], (x, y, width, height))
        if tileset.source is not None:
            width, height = tileset.tilewidth, tileset.tileheight
            lefts = range(tileset.margin, tileset.width - width + 1, width + tileset.spacing)
            tops = range(tileset.margin, tileset.height - height + 1, height + tileset.spacing)
            if tile_id < len(lefts) * len(tops):
                row, column = divmod(tile_id, len(lefts))
                return self._cut(tileset.source, (lefts[column], tops[row], width, height))
        return None

    def _cut(self, source: str, area: tuple[int, int, int, int]) -> Picture:
        image = self._shelf.files[int(source)].image
        return Picture(image, area) if image else BLANK
