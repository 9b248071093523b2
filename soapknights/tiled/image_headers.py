"""Looks inside image files without decoding them, so that a huge one is refused in time."""

import struct
import zlib

_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_ESSENTIALS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_MOST_SECTIONS = 100_000


def essentials(data: bytes) -> bytes:
    """A PNG without its metadata, which can hide compressed data of any size. Others stay whole.

    Raises ValueError for a bad checksum, about which the decoder would print its own complaint.
    """
    if not data.startswith(_PNG):
        return data
    kept, at = [memoryview(_PNG)], len(_PNG)
    for _ in range(_MOST_SECTIONS):
        length = int.from_bytes(data[at : at + 4])
        section = memoryview(data)[at : at + length + 12]
        name = bytes(section[4:8])
        if len(section) != length + 12:
            break
        if name in _PNG_ESSENTIALS:
            if int.from_bytes(section[-4:]) != zlib.crc32(section[4:-4]):
                break
            kept.append(section)
        if name == b"IEND" and data[12:16] == b"IHDR":
            return b"".join(kept)
        at += len(section)
    raise ValueError("cut short, or a bad checksum")


def measure(data: bytes) -> tuple[int, int] | None:
    """Width and height, or None for an unknown format. Raises ValueError if it is damaged."""
    try:
        if data.startswith(_PNG):
            return struct.unpack_from(">II", data, 16)
        if data.startswith(b"\xff\xd8"):
            return _jpeg(data)
        if data.startswith(b"GIF8"):
            return _gif(data)
        if data.startswith(b"BM"):
            return _bmp(data)
        if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
            return _webp(data)
    except (struct.error, IndexError) as error:
        raise ValueError("cut short") from error
    return None


def _jpeg(data: bytes) -> tuple[int, int]:
    at = 2
    for _ in range(_MOST_SECTIONS):
        lead, marker, length = struct.unpack_from(">BBH", data, at)
        if lead != 0xFF:
            break
        # The decoder would fill in a file that lacks its end marker with grey.
        if marker in _JPEG_FRAMES and data.find(b"\xff\xd9", at) > 0:
            height, width = struct.unpack_from(">HH", data, at + 5)
            return width, height
        at += 1 if marker == 0xFF else 2 + length
    raise ValueError("no whole frame")


def _gif(data: bytes) -> tuple[int, int]:
    """The size of the first frame, which is what gets decoded, whatever the header says."""
    has_palette, palette_bits = data[10] >> 7, (data[10] & 7) + 1
    at = 13 + has_palette * (3 << palette_bits)
    in_extension = False
    for _ in range(_MOST_SECTIONS):
        if in_extension:
            in_extension, at = data[at] > 0, at + data[at] + 1
        elif data[at] == ord("!"):
            in_extension, at = True, at + 2
        elif data[at] == ord(",") and data.rstrip(b"\0").endswith(b"\0;"):
            return struct.unpack_from("<HH", data, at + 5)
        else:
            break
    raise ValueError("no whole frame")


def _bmp(data: bytes) -> tuple[int, int]:
    is_old = struct.unpack_from("<I", data, 14)[0] == 12
    width, height = struct.unpack_from("<HH" if is_old else "<ii", data, 18)
    return width, abs(height)


def _webp(data: bytes) -> tuple[int, int]:
    if data[12:16] == b"VP8X":
        width, height = (int.from_bytes(data[at : at + 3], "little") for at in (24, 27))
        return width + 1, height + 1
    if data[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", data, 26)
    return width & 0x3FFF, height & 0x3FFF
