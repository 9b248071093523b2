"""Builds the tiles that a map uses from what PyTMX has read of its tilesets."""

from bisect import bisect_right
from collections.abc import Mapping
from typing import Any

from soapknights.tiled.attributes import ANCHORS, CUSTOM
from soapknights.tiled.images import Shelf
from soapknights.tiled.model import Image, Picture, Tile
from soapknights.tiled.problems import FlawError

# Stands in where a problem has been reported, so that the rest of the map can be checked.
BLANK = Picture(Image(None, (1, 1), bytes(4)), (0, 0, 1, 1))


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
        self._tilesets = sorted(parsed.tilesets, key=lambda tileset: tileset.firstgid)
        self._first_gids = [tileset.firstgid for tileset in self._tilesets]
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
        picture, tileset, details = self._picture(gid), self._tileset(gid), self._details(gid)
        try:
            frames = tuple(
                (self._picture(self._parsed.tiledgidmap[frame.gid]), frame.duration)
                for frame in details.get("frames", ())
            )
        except FlawError:
            cause = f"tile {gid} is animated with a tile that its tileset lacks"
            raise FlawError(f"{cause}; remove that frame") from None
        flip_x, flip_y, transposed = map(bool, self._flags[number])
        return Tile(
            picture=picture,
            frames=frames,
            flip_x=flip_x,
            flip_y=flip_y,
            transposed=transposed,
            offset=(int(tileset.offset[0]), int(tileset.offset[1])),
            anchor=ANCHORS[tileset.objectalignment],
            fits_cell=tileset.tilerendersize == "grid",
            keeps_aspect=tileset.fillmode != "stretch",
            kind=details.get("type", ""),
            properties=custom(details),
        )

    def _tileset(self, gid: int) -> Any:
        place = bisect_right(self._first_gids, gid)
        if not place:
            raise _unknown(gid)
        return self._tilesets[place - 1]

    def _details(self, gid: int) -> Mapping[str, Any]:
        """What the tileset says of one tile in particular."""
        turns = self._parsed.gidmap[gid]
        details: Mapping[str, Any] = self._parsed.tile_properties.get(turns[0][0], {})
        return details

    def _picture(self, gid: int) -> Picture:
        tileset, details = self._tileset(gid), self._details(gid)
        if tileset.broken or "broken" in details:
            return BLANK
        if "source" in details:
            x, y, width, height = (int(details[name]) for name in ("x", "y", "width", "height"))
            return self._cut(details["source"], (x, y, width, height))
        if tileset.source is not None:
            width, height = tileset.tilewidth, tileset.tileheight
            lefts = range(tileset.margin, tileset.width - width + 1, width + tileset.spacing)
            tops = range(tileset.margin, tileset.height - height + 1, height + tileset.spacing)
            if gid - tileset.firstgid < len(lefts) * len(tops):
                row, column = divmod(gid - tileset.firstgid, len(lefts))
                return self._cut(tileset.source, (lefts[column], tops[row], width, height))
        raise _unknown(gid)

    def _cut(self, source: str, area: tuple[int, int, int, int]) -> Picture:
        image = self._shelf.files[int(source)].image
        return Picture(image, area) if image else BLANK


def _unknown(gid: int) -> FlawError:
    return FlawError(f"tile {gid} is in no tileset; erase it or add its tileset to the map")
