"""A setting's materials in one mood. A drawing that takes a Mood can be used in any setting."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from assets.source.kit.palette import (
    BRASS,
    DEEP,
    DUSK,
    INK,
    LEAF,
    LUMINANCE,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
    WIND,
    Pixels,
    Ramp,
    lookup,
)


@dataclass(frozen=True)
class Mood:
    """Ramps run from dark to light. A setting gives those that it draws with.

    To use another setting's drawings, keep each ramp as long as it is here.
    """

    clean: bool = True
    stone: Ramp = (INK[1], *STONE, DUSK[1])  # from a crevice to a sunlit rim
    marble: Ramp = (*STONE[:3], *PEARL[:2])
    ledge: Ramp = PEARL  # an edge that can be stood on
    wood: Ramp = MUD[:4]
    roof: Ramp = PINK[:3]
    straw: Ramp = BRASS
    cloth: Ramp = PINK[:3]
    linen: Ramp = PEARL
    metal: Ramp = (MUD[1], *BRASS)
    enamel: Ramp = (*DEEP[1:], *WIND)  # lesser pipes
    crystals: tuple[Ramp, Ramp] = ((INK[1], *PINK), (INK[1], *WATER))
    leaf: Ramp = LEAF
    shrub: Ramp = (DEEP[1], *LEAF[:3])  # darker, for what stands behind
    crops: Ramp = (*LEAF[1:], BRASS[2], DUSK[1])  # hedge, pasture, young corn, ripe corn, lane
    downs: Ramp = (DEEP[3], *WIND)  # far trees, far grass and its rim
    water: Ramp = (*WATER, WHITE)
    cloud: Ramp = PEARL  # and steam
    haze: Ramp = (*DEEP, *WIND)  # from near things to far things, then mist
    air: Ramp = (INK[1], *WATER)  # of a cavern, from its vault to the heart of a glow
    glow: Ramp = WATER[1:]
    sunlit: int = DUSK[0]  # distant roofs and ridges

    @property
    def grimy(self) -> bool:
        return not self.clean

    def soiled(self, grime: Ramp, **own: Any) -> Self:
        """The grimy twin: each material in the tones of `grime`, unless it is given its own."""
        tones = toning(grime)
        ramps = {name: ramp for name, ramp in vars(self).items() if name != "clean"}
        toned = {name: tones[np.array(ramp)].tolist() for name, ramp in ramps.items()}
        return replace(self, clean=False, **(toned | own))


def toning(ramp: Ramp, darkest: float = 20, lightest: float = 256) -> Pixels:
    """A lookup that redraws any picture in one ramp, by brightness."""
    cuts = np.linspace(darkest, lightest, len(ramp) + 1)[1:-1]
    return lookup(dict(enumerate(ramp[tone] for tone in np.digitize(LUMINANCE, cuts))))
