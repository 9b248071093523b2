"""The game's icon, in each system's format. All three hold PNGs."""

import io
import struct

import pygame

from soapknights import paths

_ICO_SIDES = (16, 32, 48, 64, 256)
_ICNS_SIDES = {b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}


def png(side: int) -> bytes:
    indexed = pygame.image.load(paths.ASSETS / "ui" / "icon.png")
    icon = pygame.Surface(indexed.size, pygame.SRCALPHA)
    icon.blit(indexed)
    scale = pygame.transform.smoothscale if side < icon.width else pygame.transform.scale
    content = io.BytesIO()
    pygame.image.save(scale(icon, (side, side)), content, "png")
    return content.getvalue()


def ico() -> bytes:
    pictures = [png(side) for side in _ICO_SIDES]
    header = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(header) + 16 * len(pictures)
    for side, picture in zip(_ICO_SIDES, pictures, strict=True):
        # A side is one byte, in which 0 means 256.
        header += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return header + b"".join(pictures)


def icns() -> bytes:
    return _chunk(b"icns", b"".join(_chunk(kind, png(side)) for kind, side in _ICNS_SIDES.items()))


def _chunk(kind: bytes, content: bytes) -> bytes:
    return kind + struct.pack(">I", len(content) + 8) + content
