"""A secret level's pond, in a glade where it is always night."""

from assets.source.kit.masks import Mask, grow, shift, shrink, wave
from assets.source.kit.palette import DEEP, INK, LEAF, MUD, PEARL, STONE, WATER, lookup
from assets.source.kit.paths import Place
from assets.source.river.stretch import Stretch

MOONLIT = lookup(
    dict(zip(LEAF, (INK[0], INK[1], WATER[0], PEARL[0]), strict=True))
    | {MUD[1]: INK[0], MUD[2]: STONE[0]}
)
_GLADE = "-62,0 -40,-24 0,-27 40,-22 62,2 50,24 4,28 -44,24"


def glade(stretch: Stretch, middle: Place, shore: str) -> Mask:
    """Darken the grass and dig the pond, which is returned for the caller to fill."""
    ground = stretch.ground
    dark = ground.blob(middle(_GLADE)) & ground.holds(*LEAF)
    fringe = grow(dark, 4) & (wave(ground.y + ground.x / 9, 2, (3, 1)) > 0)
    ground[(fringe | grow(dark, 2)) & ground.holds(*LEAF)] = LEAF[1]
    ground[dark] = LEAF[0]
    ground[shrink(dark, 3)] = DEEP[2]
    pond = ground.blob(middle(shore))
    ground[grow(pond, 2)] = DEEP[3]
    ground[shift(pond, 0, -2)] = INK[0]
    stretch.taken |= grow(dark, 4)
    return pond
