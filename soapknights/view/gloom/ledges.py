"""The tops of ledges, which catch the light from much further off than a wall does."""

from collections.abc import Iterator
from itertools import groupby

from pygame import Rect

from soapknights.view.gloom.shades import Shade
from soapknights.world.terrain import AIR, SOLID, TILE, Terrain
from soapknights.world.toys.lily_pad import LilyPad
from soapknights.world.world import World

# How near to a knight a ledge has each shade. He hovers across 13 tiles.
_WITHIN = {Shade.DIM: 17 * TILE, Shade.SOFT: 14 * TILE}
_LIP = 4  # pixels deep


class Ledges:
    def __init__(self, world: World) -> None:
        self._world = world
        self._lips = [*_lips_of(world.level.terrain)]
        self._rafts = [toy for toy in world.toys if isinstance(toy, LilyPad)]

    def in_shade(self, shade: Shade, view: Rect) -> Iterator[Rect]:
        if shade not in _WITHIN:
            return
        rafts = [raft.box.inflate(_LIP, _LIP) for raft in self._rafts]
        for knight in self._world.knights:
            near = knight.box.inflate(2 * _WITHIN[shade], 2 * _WITHIN[shade]).clip(view)
            for lips in (self._lips, rafts):
                yield from (lips[number].clip(near) for number in near.collidelistall(lips))


def _lips_of(terrain: Terrain) -> Iterator[Rect]:
    for row in range(1, terrain.height // TILE):
        tops = (
            terrain.cell(column, row) != AIR and terrain.cell(column, row - 1) != SOLID
            for column in range(terrain.width // TILE)
        )
        left = 0
        for is_top, cells in groupby(tops):
            width = TILE * len([*cells])
            if is_top:
                yield Rect(left, row * TILE, width, _LIP)
            left += width
