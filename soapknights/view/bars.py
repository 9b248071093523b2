"""Health bars, with a pale chunk that trails behind each loss."""

from dataclasses import dataclass

from pygame import Rect, Surface

from soapknights.ui import colours
from soapknights.ui.colours import Colour

_LINGER_TICKS = 24
_DRAIN, _LEAST_DRAIN = 0.08, 0.004  # a tick: of the chunk, and of the whole bar


@dataclass
class Gauge:
    """A share of full health, and the share that it was a moment ago."""

    value: float = 1
    trail: float = 1
    _waited: int = 0

    def update(self, value: float) -> None:
        self.value = value
        self.trail = max(self.trail, value)
        self._waited = self._waited + 1 if self.trail > value else 0
        if self._waited > _LINGER_TICKS:
            drained = max((self.trail - value) * _DRAIN, _LEAST_DRAIN)
            self.trail = max(self.trail - drained, value)

    def draw(
        self,
        surface: Surface,
        box: Rect,
        tones: tuple[Colour, Colour, Colour] = (colours.ORANGE, colours.RED, colours.PLUM),
    ) -> None:
        surface.fill(colours.INK, box.inflate(2, 2))
        surface.fill(colours.CREAM, (box.topleft, (_share(box, self.trail), box.height)))
        width = _share(box, self.value)
        light, body, shade = tones
        surface.fill(body, (box.topleft, (width, box.height)))
        surface.fill(light, (box.topleft, (width, max(box.height // 3, 1))))
        if box.height > 3:
            surface.fill(shade, (box.x, box.bottom - 1, width, 1))


def _share(box: Rect, share: float) -> int:
    """Never nothing while there is something left."""
    return max(round(box.width * share), 1) if share > 0 else 0
