"""A rope to zip along."""

from collections.abc import Hashable

from pygame import Rect

from soapknights.world.course import Layout
from soapknights.world.knight.tuning import HANG
from soapknights.world.level import Placement
from soapknights.world.lines import Line
from soapknights.world.terrain import TILE
from soapknights.world.thing import Toy, placeable


@placeable
class Clothesline(Toy):
    """It follows a polyline. As a rectangle, it runs from the top left to the bottom right."""

    size = (12 * TILE, 1)
    stretches = follows = True

    def __init__(self, placement: Placement, number: int) -> None:
        super().__init__(placement, number)
        x, y = placement.feet
        points = {x + across: y + down for across, down in placement.path}
        if len(points) < 2:
            points = dict((self.box.topleft, self.box.bottomright))
        self.line = Line(tuple(sorted(points.items())))
        self.box.update(self.line.box)

    def shape(self, layout: Layout, setting: Hashable) -> None:
        layout.lines[self.number] = self.line

    def footholds(self) -> list[Rect]:
        xs = range(self.line.left, self.line.right, TILE)
        return [Rect(x, self.line.height(x) + HANG - TILE, TILE, TILE) for x in xs]
