"""Everything that stands, walks or flies in a World."""

from soapknights.world.sprites.base import Thing
from soapknights.world.sprites.dirt import Dirt
from soapknights.world.sprites.fixtures import Bubble, MovingPlatform, MudPool
from soapknights.world.sprites.interactables import (
    Checkpoint,
    Duck,
    Entrance,
    Exit,
    Lever,
    Sign,
    Waterfall,
)
from soapknights.world.sprites.queen import Queen
from soapknights.world.sprites.slimes import BasicSlime, PatrolSlime, RangedSlime

# The classes that a map may place, by their name in Tiled.
PLACEABLE: dict[str, type[Thing]] = {
    kind.__name__: kind
    for kind in (
        Entrance,
        Exit,
        Dirt,
        BasicSlime,
        PatrolSlime,
        RangedSlime,
        Queen,
        Waterfall,
        Lever,
        Sign,
        Checkpoint,
        MudPool,
        Bubble,
        MovingPlatform,
        Duck,
    )
}
