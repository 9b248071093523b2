"""Pictures of a replay, with no window."""

from collections.abc import Iterable, Iterator

from pygame import Surface

from soapknights.devices import images
from soapknights.devices.labels import action_labels
from soapknights.storage.bindings import DEFAULTS
from soapknights.view.playback import Playback
from soapknights.world.tuning import SCREEN

DEFAULT_KEYS = action_labels(DEFAULTS)


def film(playback: Playback, ticks: Iterable[int]) -> Iterator[Surface]:
    """A frame for each tick, in rising order. It goes on past the end of the run if asked."""
    view = playback.new_view()
    for tick in ticks:
        while view.tick < tick:
            view.update(playback.step())
        canvas = images.opaque(SCREEN)
        playback.draw(canvas, view, DEFAULT_KEYS)
        yield canvas
