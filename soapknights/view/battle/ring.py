"""A bubble that closes on a gold ring. A press as they meet betters a blow or a block."""

from dataclasses import dataclass

from pygame import Surface, draw

from soapknights.ui import colours
from soapknights.world.geometry import Point

MEETS, LEEWAY = 30, 4  # ticks
_RADIUS, _CLOSING = 15, 1.3  # pixels, and pixels a tick


@dataclass
class Ring:
    centre: Point
    age: int = 0

    @property
    def meeting(self) -> bool:
        return abs(self.age - MEETS) <= LEEWAY

    @property
    def missed(self) -> bool:
        return self.age > MEETS + LEEWAY

    def draw(self, canvas: Surface) -> None:
        radius = round(_RADIUS + (MEETS - self.age) * _CLOSING)
        for size, colour in ((_RADIUS, colours.GOLD), (radius, colours.WATER)):
            draw.circle(canvas, colours.INK, self.centre, size + 2, 4)
            draw.circle(canvas, colours.WHITE if self.meeting else colour, self.centre, size + 1, 2)
        inset = radius * 5 // 9
        canvas.fill(colours.WHITE, (self.centre[0] - inset, self.centre[1] - inset, 3, 3))
