"""Pictures of a replay, with no window."""

from collections.abc import Iterable, Iterator

from pygame import Surface

from soapknights.devices import images
from soapknights.view.playback import Playback
from soapknights.world.tuning import SCREEN

DEFAULT_KEYS = {
    "left": "A",
    "right": "D",
    "up": "W",
    "down": "S",
    "jump": "SPACE",
    "slide": "LEFT SHIFT",
    "shoot": "LEFT CLICK / Z",
    "slash": "RIGHT CLICK / X",
    "interact": "E",
    "pause": "P",
}


def film(playback: Playback, ticks: Iterable[int]) -> Iterator[Surface]:
    """A frame for each tick, in rising order. It goes on past the end of the run if asked."""
    view = playback.new_view()
    for tick in ticks:
        while view.tick < tick:
            view.update(playback.step())
        canvas = images.opaque(SCREEN)
        playback.draw(canvas, view, DEFAULT_KEYS)
        yield canvas
