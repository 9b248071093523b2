"""The pictures of a player's own levels, each drawn in the background when it is first shown."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from pygame import Surface

from soapknights.loading import LevelError, load_level
from soapknights.scenes.background import Background
from soapknights.scenes.levels.entry import Entry
from soapknights.view.postcard import postcard_of
from soapknights.view.scenery import Mood


class Postcards:
    def __init__(self, background: Background) -> None:
        self._background = background
        self.drawn: dict[
            str, Surface | None
        ] = {}  # by a level's name; None until it is, or if broken

    def want(self, entries: Iterable[Entry]) -> None:
        """One at a time, so that a level which is chosen meanwhile does not wait for them all."""
        for entry in entries:
            if entry.name not in self.drawn and not (entry.stage and entry.stage.picture):
                if not self._background.busy:
                    self.drawn[entry.name] = None
                    self._background.add(partial(self._draw, entry))
                return

    def _draw(self, entry: Entry) -> None:
        with suppress(LevelError):  # Choosing it will say what is wrong.
            mood = Mood.CLEAN if entry.won else Mood.GRIMY
            self.drawn[entry.name] = postcard_of(load_level(entry.name), mood)
