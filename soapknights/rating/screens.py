"""What is on the screen, and the level cut into screens that a report can name."""

from dataclasses import dataclass
from itertools import pairwise

from pygame import Rect

from soapknights.world.enemies.enemy import Enemy
from soapknights.world.terrain import Terrain
from soapknights.world.tuning import SCREEN
from soapknights.world.world import World

_AHEAD, _ABOVE = 64, 42  # pixels from his feet to the middle of the picture, once it has settled


@dataclass(frozen=True)
class Screen:
    name: str  # its row's letter, if there are several rows, and its column's number
    box: Rect


def screens_of(terrain: Terrain) -> list[Screen]:
    """Equal parts, as near to a screen in size as will fit, row by row from the top left."""
    across, down = _cuts(terrain.width, SCREEN[0]), _cuts(terrain.height, SCREEN[1])
    return [
        Screen(f"{_letters(row) * (len(down) > 1)}{column}", Rect(x, y, right - x, bottom - y))
        for row, (y, bottom) in enumerate(down)
        for column, (x, right) in enumerate(across, 1)
    ]


def view_of(world: World) -> Rect:
    x, y = world.knight.feet
    view = Rect((0, 0), SCREEN).move_to(center=(x + _AHEAD * world.knight.facing, y - _ABOVE))
    return view.clamp(0, 0, world.terrain.width, world.terrain.height)


def enemies_in(view: Rect, world: World) -> list[Enemy]:
    return [each for each in world.things_in(view) if isinstance(each, Enemy) and each.health]


def _cuts(length: int, usual: int) -> list[tuple[int, int]]:
    parts = max(length // usual + (length % usual > 2 * usual // 3), 1)
    return list(pairwise(length * part // parts for part in range(parts + 1)))


def _letters(row: int) -> str:
    return (_letters(row // 26 - 1) if row >= 26 else "") + chr(ord("A") + row % 26)
