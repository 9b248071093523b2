"""The README's pictures, filmed from the stored routes: `python -m assets.source.showcase`."""

from collections.abc import Iterable, Iterator

import pygame
from PIL import Image

from assets.source.kit.output import ASSETS
from soapknights import load_level
from soapknights.storage.replays import load_replay
from soapknights.view.film import film
from soapknights.view.playback import Playback

_PICTURES = ASSETS.parent / "docs" / "pictures"
_ROUTES = ASSETS.parent / "levels" / "routes"
# Each land's picture: a level, and a tick of its route.
_STILLS = {
    "kingdom": ("level2", 1795),
    "laundry": ("sheets", 701),
    "marsh": ("boardwalk", 2364),
    "boilerworks": ("hotyard", 2276),
    "harbour": ("quay", 5990),
    "fatberg": ("fatberg", 500),
}
# Every third tick is 20 frames a second, which a GIF's hundredths can hold exactly.
_SLIDE = "quay", range(6296, 6536, 3)


def _filmed(level: str, ticks: Iterable[int]) -> Iterator[Image.Image]:
    playback = Playback(load_replay(_ROUTES / f"{level}.replay"), load_level(level))
    for frame in film(playback, ticks):
        yield Image.frombytes("RGB", frame.size, pygame.image.tobytes(frame, "RGB"))


def main() -> None:
    for name, (level, tick) in _STILLS.items():
        (still,) = _filmed(level, [tick])
        still.quantize(256).save(_PICTURES / f"{name}.png", optimize=True)
    first, *rest = (frame.quantize(96) for frame in _filmed(*_SLIDE))
    first.save(_PICTURES / "slide.gif", save_all=True, append_images=rest, duration=50, loop=0)


if __name__ == "__main__":
    main()
