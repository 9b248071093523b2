"""The two looks of every image: as it was drawn, and covered in grime."""

from enum import StrEnum

import pygame

from soapknights.tiled import Image, read_twin


class Mood(StrEnum):
    CLEAN = "clean"
    GRIMY = "grimy"


_GRIME = [
    pygame.Color(f"#{tone}")
    for tone in ("232229", "37373b", "4e4f4b", "6a6b5c", "8a8970", "aaa587", "c8c19e")
]


def _tone_for(grey: int) -> pygame.Color:
    dimmed = grey * 0.8 + 6
    return min(_GRIME, key=lambda tone: abs(tone.grayscale().r - dimmed))


_TONES = [_tone_for(grey) for grey in range(256)]
_BLUE_GREEN_RED = [bytes(tone[channel] for tone in _TONES) for channel in (2, 1, 0)]


def as_surface(image: Image) -> pygame.Surface:
    """A view of an image's pixels, which must not be drawn on."""
    return pygame.image.frombuffer(image.pixels, image.size, "BGRA")


def in_mood(image: Image, mood: Mood) -> Image:
    """A grimy image is the artist's twin of it if there is one, or else a dulled copy."""
    if mood is Mood.CLEAN:
        return image
    return read_twin(image, mood.value) or _dulled(image)


def _dulled(image: Image) -> Image:
    greys = pygame.transform.grayscale(as_surface(image)).get_buffer().raw[1::4]
    pixels = bytearray(image.pixels)
    for channel, table in enumerate(_BLUE_GREEN_RED):
        pixels[channel::4] = greys.translate(table)
    return Image.of(None, image.size, bytes(pixels))
