"""Finished pieces of scenery, each in the form that blits fastest."""

import sys
from array import array
from functools import cache
from typing import NamedTuple

import pygame

_KEY = (253, 1, 253)
_CLEAR_OR_OPAQUE = b"\0\xff"

Blit = tuple[pygame.Surface, tuple[int, int], pygame.Rect, int]


class Patch(NamedTuple):
    """A surface and its blend flags. Bit n of `painted` and `solid` is about row n."""

    surface: pygame.Surface
    flags: int
    painted: int  # rows with anything in them
    solid: int  # rows that hide all that is behind them


def seal(canvas: pygame.Surface) -> Patch:
    """Turn a premultiplied canvas into runs of opaque pixels, unless some are half clear."""
    pixels = canvas.get_buffer().raw
    alphas = pixels[3::4]
    width = canvas.width
    rows = [alphas[start : start + width] for start in range(len(alphas) - width, -1, -width)]
    clear = bytes(width)
    opaque = b"\xff" * width
    painted = int("".join(["0" if row == clear else "1" for row in rows]), 2)
    solid = int("".join(["1" if row == opaque else "0" for row in rows]), 2)
    if alphas.translate(None, _CLEAR_OR_OPAQUE) or bytes(_KEY) in pixels:
        return Patch(canvas, pygame.BLEND_PREMULTIPLIED, painted, solid)
    surface = pygame.Surface(canvas.size, depth=32)
    surface.fill(_KEY)
    surface.blit(canvas)
    # Even with nothing to leave out, this measures faster than SDL's plain copy.
    surface.set_colorkey(_KEY, pygame.RLEACCEL)
    return Patch(surface, 0, painted, solid)


def unmultiply(canvas: pygame.Surface) -> None:
    """Turn premultiplied alpha back into the plain kind that image files hold."""

    @cache
    def plain(pixel: int) -> int:
        *colour, alpha = pixel.to_bytes(4, sys.byteorder)
        colour = [min((each * 255 + alpha // 2) // (alpha or 1), 255) for each in colour]
        return int.from_bytes(bytes((*colour, alpha)), sys.byteorder)

    pixels = canvas.get_buffer().raw
    if pixels[3::4].translate(None, _CLEAR_OR_OPAQUE):
        canvas.get_buffer().write(array("I", map(plain, array("I", pixels))).tobytes())
