"""Writes small Tiled maps and their images for tests."""

import base64
import json
import struct
import zlib
from pathlib import Path
from xml.sax.saxutils import quoteattr

import pygame

DATA = Path(__file__).parents[1] / "data" / "tiled"
EXPECTED = json.loads((DATA / "expected.json").read_text(encoding="utf-8"))
FLIP_X, FLIP_Y, TRANSPOSE = 1 << 31, 1 << 30, 1 << 29


def words(text):
    return text.split()


def tag(element, /, *children, **attributes):
    listed = "".join(f" {key}={quoteattr(str(value))}" for key, value in attributes.items())
    return f"<{element}{listed}>{''.join(children)}</{element}>"


def properties(**values):
    return tag("properties", *(tag("property", name=n, value=v) for n, v in values.items()))


def layer(rows, name="Terrain", **attributes):
    cells = ",\n".join(",".join(map(str, row)) for row in rows)
    data = tag("data", cells, encoding="csv")
    return tag("layer", data, name=name, width=len(rows[0]), height=len(rows), **attributes)


def packed_layer(data, compression, width, height, name="Terrain"):
    block = tag("data", base64.b64encode(data).decode(), encoding="base64", compression=compression)
    return tag("layer", block, name=name, width=width, height=height)


def chunked_layer(chunks, name="Terrain", **attributes):
    """`chunks` maps a chunk's corner to its rows."""
    listed = [
        tag("chunk", str(rows).replace("[", "").replace("]", ""), x=x, y=y, **_size(rows))
        for (x, y), rows in chunks.items()
    ]
    return tag("layer", tag("data", *listed, encoding="csv"), name=name, **attributes)


def _size(rows):
    return {"width": len(rows[0]), "height": len(rows)}


def objects(*things, **attributes):
    return tag("objectgroup", *things, **attributes)


def thing(*children, **attributes):
    return tag("object", *children, **attributes)


def image_layer(source, *children, **attributes):
    return tag("imagelayer", tag("image", source=source), *children, **attributes)


def animation(tile, *frames):
    listed = (tag("frame", tileid=each, duration=duration) for each, duration in frames)
    return tag("tile", tag("animation", *listed), id=tile)


def colour_at(x, y):
    """Every pixel of a test image differs from its neighbours, so that any slip shows."""
    return (x * 37 + y * 11) % 256, (y * 53 + x // 16 * 90) % 256, (x * 5 + y * 29 + 40) % 256, 255


def png_claiming(width, height, pixels=b"\0"):
    """A PNG with right checksums, whatever it holds."""
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
        for body in (header, b"IDAT" + zlib.compress(pixels), b"IEND")
    )


class Workshop:
    """A folder to write maps in."""

    def __init__(self, folder):
        self.folder = folder

    def file(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def image(self, name, size=(64, 32), colour=None, alpha=lambda x, y: 255):
        surface = pygame.Surface(size, pygame.SRCALPHA)
        if colour:
            surface.fill(colour)
        else:
            for y in range(size[1]):
                for x in range(size[0]):
                    surface.set_at((x, y), (*colour_at(x, y)[:3], alpha(x, y)))
        pygame.image.save(surface, self.folder / name)
        return name

    def sheet(self, *children, source=None, tile=(16, 16), firstgid=1, **attributes):
        """A tileset element: eight opaque tiles unless it is given another image."""
        image = tag("image", source=source or self.image("sheet.png"))
        size = {"tilewidth": tile[0], "tileheight": tile[1]}
        return tag("tileset", image, *children, firstgid=firstgid, name="t", **size, **attributes)

    def map(self, *children, size=(8, 6), tile=(16, 16), name="map.tmx", **attributes):
        grid = {"width": size[0], "height": size[1], "tilewidth": tile[0], "tileheight": tile[1]}
        return self.file(
            name, tag("map", *children, orientation="orthogonal", **grid, **attributes)
        )

    def level(self, *extras, things=(), **attributes):
        """A playable 8x6 room whose floor is at y = 80, with more layers or objects."""
        return self.map(self.sheet(), layer(FLOOR), objects(*DOORS, *things), *extras, **attributes)


FLOOR = [[0] * 8] * 5 + [[1] * 8]
DOORS = (thing(id=1, type="Entrance", x=16, y=80), thing(id=2, type="Exit", x=104, y=80))
