"""A pool of any size, which he sinks behind. It clears from its middle outward, to water."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from pygame import Rect

from soapknights.devices import images
from soapknights.devices.images import Blit, Clip
from soapknights.view.painters.easel import Easel, paint, paint_in_front
from soapknights.world.geometry import Point
from soapknights.world.terrain import TILE
from soapknights.world.toys.mud_pool import MudPool
from soapknights.world.tuning import SCREEN

_STRIDE = 32  # how far the camera moves before the cells are chosen again
_CLEARING_DELAY, _CLEARING_SPEED = 12, 5  # for the wave to get there; pixels a tick


@paint.register
def _nothing_behind(_pool: MudPool, _easel: Easel) -> Iterable[Blit]:
    return ()


@paint_in_front.register
def _pool(pool: MudPool, easel: Easel) -> Iterator[Blit]:
    if pool.placement.painted:
        return
    box, tick = pool.box, easel.tick
    cleared = (pool.frame - _CLEARING_DELAY) * _CLEARING_SPEED if pool.clip == "clearing" else -TILE
    for mud, x, y in _cells_in_view(pool, easel.view):
        from_the_middle = abs(x + TILE // 2 - box.centerx)
        if from_the_middle >= cleared:
            yield mud.frame(tick).at(x, y)
        if y == box.top and 0 <= cleared - from_the_middle < 3 * TILE:
            foam = images.sheet("sprites/effects")[f"foam{2 - (cleared - from_the_middle) // TILE}"]
            yield foam.frame(tick + x).at(x + TILE // 2, y + 2)


def _cells_in_view(pool: MudPool, view: Rect) -> list[tuple[Clip, int, int]]:
    return _cells(pool.kind, (*pool.box,), (view.x // _STRIDE, view.y // _STRIDE))


@images.derived
@lru_cache(maxsize=32)
def _cells(kind: str, bounds: tuple[int, ...], spot: Point) -> list[tuple[Clip, int, int]]:
    """The cells of a pool that can show while the camera is within one stride of a spot."""
    sheet, box = images.sprites(kind), Rect(bounds)
    first = Rect((spot[0] * _STRIDE, spot[1] * _STRIDE), SCREEN)
    near = first.union(first.move(_STRIDE, _STRIDE)).inflate(2 * TILE, 2 * TILE)

    def starts(start: int, stop: int, low: int, high: int) -> Iterator[int]:
        """Whole cells, the last one pulled back so that it ends on the pool's edge."""
        first = start + max(low - start, 0) // TILE * TILE
        return (min(at, stop - TILE) for at in range(first, min(stop, high), TILE))

    cells = []
    for y in sorted(starts(box.top, box.bottom, near.top, near.bottom), reverse=True):
        for x in starts(box.left, box.right, near.left, near.right):
            column = x // TILE
            surface = f"surface{(0, 1, 2, 0, 2, 1, 0, 3, 1, 0, 2)[column % 11]}"
            clip = surface if y == box.top else f"deep{(column * 3 + y // TILE) % 5 % 2}"
            cells.append((sheet[clip], x, y))
    return cells
