"""A level's picture on the map of the river, put together from its land's finished pictures."""

from collections.abc import Mapping
from typing import NamedTuple

from assets.source.kit.canvas import Canvas
from assets.source.kit.finished import saved

_SIZE = (144, 96)


class Card(NamedTuple):
    hour: str
    view: tuple[int, int]  # the corner of the part of the backdrops that shows
    props: tuple[tuple[str, int, int], ...]  # each by its top left corner

    def draw(self, setting: str, backdrops: Mapping[str, int], grimy: bool) -> Canvas:
        """`backdrops` gives those of the hour's that show, each with its row on the card."""
        canvas, twin = Canvas(*_SIZE), ".grimy" if grimy else ""
        for name, y in backdrops.items():
            canvas.put(saved(f"settings/{setting}/{self.hour}_{name}{twin}"), -self.view[0], y)
        for prop, x, y in self.props:
            canvas.put(saved(f"settings/{setting}/props/{prop}{twin}"), x, y)
        return canvas
