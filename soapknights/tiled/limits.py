"""How large a map may be. Each limit counts the map together with the files that it uses."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limit:
    most: int
    unit: str
    fix: str

    def __str__(self) -> str:
        return f"too large: the limit is {self.most:,} {self.unit}; {self.fix}"


_SPLIT = "split it into several levels"
_COMPRESS = "set Tile Layer Format to Base64 (zlib), or split the map"

TEXT_BYTES = Limit(16_000_000, "bytes of map, tileset and template files", _COMPRESS)
ELEMENTS = Limit(200_000, "elements", _COMPRESS)
ATTRIBUTES = Limit(800_000, "attributes", _COMPRESS)
FILES = Limit(5_000, "files", "pack loose images into a tileset image")
TILESETS = Limit(250, "tilesets", "remove those that the map does not use")
LAYERS = Limit(500, "layers", "merge some")
NESTING = Limit(32, "groups inside one another", "ungroup some")
LAYER_CELLS = Limit(2_000_000, "cells in a map or layer", _SPLIT)
CELLS = Limit(4_000_000, "cells in all layers", "merge some layers")
CHUNKS = Limit(25_000, "chunks", "raise Output Chunk Size in Map Properties")
TILES = Limit(50_000, "different tiles and animation frames", "use fewer")
OBJECTS = Limit(50_000, "objects", _SPLIT)
STAINS = Limit(4_000, "stained cells", "paint fewer")
PROPERTIES = Limit(100_000, "properties", "remove some")
IMAGE_BYTES = Limit(48_000_000, "bytes of image files", "use fewer or smaller images")
MUSIC_BYTES = Limit(20_000_000, "bytes in a tune", "save it as Ogg Vorbis")
IMAGE_SIDE = Limit(16_384, "pixels along an image's side", "cut it up")
IMAGE_PIXELS = Limit(4096 * 4096, "pixels in an image", "cut it up")
PIXELS = Limit(32_000_000, "pixels in all images", "use fewer or smaller images")
DRAWN_SIDE = Limit(16_384, "pixels along a picture's side as drawn", "stretch it less")
DRAWN_PIXELS = Limit(64_000_000, "pixels in the different pictures as drawn", "stretch them less")
PAINTED_PIXELS = Limit(2_000_000_000, "pixels under objects and oversized tiles", "use fewer")
PREVIEW_PIXELS = Limit(100_000_000, "pixels in a preview", _SPLIT)

COORDINATE = 10_000_000
SIDE_CELLS = 100_000
TILE_ID = 500_000
TEXT_LENGTH = 2000
PROBLEMS = 100
