"""A tile layer that is drawn apart from the scenery, as stains are."""

from functools import cache

from pygame import Rect, Surface

from soapknights.tiled import TileLayer, TileMap
from soapknights.view.scenery.looks import Look, Paintbox
from soapknights.view.scenery.moods import Mood
from soapknights.view.scenery.patches import unmultiply
from soapknights.view.scenery.stamps import stamper_for, stamps_in


class LooseTiles:
    def __init__(self, layer: TileLayer, tile_map: TileMap) -> None:
        self._stamper, self._paintbox = stamper_for(layer, tile_map), Paintbox(Mood.CLEAN)
        self._paintbox.load(layer.tiles)
        self._picture_of = cache(_first_frame)

    def within(self, area: Rect) -> list[tuple[Surface, Rect]]:
        """Those that touch an area within one chunk, each with its place on the map."""
        stamps = stamps_in(self._stamper, area, self._paintbox)
        return [(self._picture_of(look), look.first.get_rect(x=x, y=y)) for look, x, y in stamps]


def _first_frame(look: Look) -> Surface:
    picture = look.first.copy()
    unmultiply(picture)
    return picture
