"""A frame in other colours."""

from functools import lru_cache

from pygame import SRCALPHA, PixelArray, Surface

from soapknights.devices import images
from soapknights.devices.images import Frame


@images.derived
@lru_cache(maxsize=24)  # A boss's are large, and quick to make again.
def swapped(frame: Frame, table: str) -> Frame:
    """The picture `table` has each colour to replace, over the one to replace it with."""
    colours, image = images.picture(table), Surface(frame.image.size, SRCALPHA)
    image.blit(frame.image)
    with PixelArray(image) as pixels:
        for x in range(colours.width):
            pixels.replace(colours.get_at((x, 0)), colours.get_at((x, 1)))
    return frame._replace(image=images.keyed(image))
