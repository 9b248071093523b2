"""A raft of any width."""

from collections.abc import Iterator

from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.painters.easel import Easel, paint
from soapknights.world.terrain import TILE
from soapknights.world.toys.moving_platform import MovingPlatform


@paint.register
def _platform(platform: MovingPlatform, easel: Easel) -> Iterator[Blit]:
    sheet, box, tick = images.sprites(platform.kind), platform.box, easel.tick
    for x in range(box.left + TILE, box.right - TILE, TILE):
        yield sheet["middle"].frame(tick + x - box.left).at(x, box.top)
    yield sheet["left"].frame(tick).at(box.left, box.top)
    yield sheet["right"].frame(tick).at(box.right - TILE, box.top)
    if platform.shut:
        yield sheet["stuck"].frame(tick).at(box.centerx, box.top + 4)
