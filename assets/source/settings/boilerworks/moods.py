"""The Boilerworks' materials and ground: polished, and under soot."""

from dataclasses import dataclass, replace
from typing import Any

from assets.source.kit.heavens import ramps
from assets.source.kit.moods import Mood
from assets.source.kit.palette import BRASS, BRICK, INK, OCHRE, PEARL, PINK, SOOT, WHITE, Ramp
from assets.source.kit.twins import Twins
from assets.source.terrain.styles import Style, Top

CREAM = BRASS[3]
SMUTS = (INK[0], *SOOT)


def tones(words: str) -> list[Ramp]:
    """Ramps in palette letters, where 0 to 5 are soot and 6 to 9 are brick."""
    return ramps(words, (*SOOT, *BRICK))


def materials(**words: str) -> dict[str, Any]:
    return {name: tones(word)[0] for name, word in words.items()}


@dataclass(frozen=True)
class Works(Mood):
    """Each of these, like `metal`, is an outline, a shadow, a body, a light and a glint."""

    brick: Ramp = ()
    copper: Ramp = ()
    iron: Ramp = ()
    dressing: Ramp = ()  # sills, quoins and cornices
    slate: Ramp = ()
    glass: Ramp = ()


CLEAN = Works(
    ledge=(OCHRE[5], CREAM, WHITE),
    **materials(
        brick="66789",
        copper="689yd",
        iron="uABzZ",
        dressing="SUVXY",
        slate="KSTUs",
        glass="efslw",
        glow="abcYd",
    ),
)
GRIMY = CLEAN.soiled(
    SMUTS,
    ledge=(SOOT[5], PEARL[1], CREAM),
    wood=(INK[0], *OCHRE[:3]),
    brick=(INK[0], *OCHRE[:2], OCHRE[1], BRICK[1]),  # warmer than the greys of the distance
    copper=(INK[0], *OCHRE[:3], OCHRE[4]),
    metal=(INK[0], *OCHRE[1:5]),
    **materials(
        iron="k1245",
        dressing="02345",
        slate="k1234",
        glass="01234",
        glow="67abc",
        cloud="123",
        cloth="667",
        leaf="1234",
        shrub="k012",
    ),
)
TWINS = Twins(CLEAN, GRIMY)

_PETALS = ((PINK[1], PINK[3]), (PEARL[0], WHITE), (BRASS[1], BRASS[2]))
_BRICK = Style(
    Top.KERB,
    petals=_PETALS,
    **materials(
        stone="km67889", coping="VXdw", plank="aYdw", odd_stone="89y", inlay="UVX", iron="tABz"
    ),
)
_PLATE = Style(
    Top.TREAD,
    **materials(
        stone="ktuAABz", coping="Uslw", plank="Tslw", odd_stone="79y", inlay="ABz", iron="tABz"
    ),
)


def _sooty(style: Style, **words: str) -> Style:
    own = materials(coping="35ld", plank="35ld", growth="k00l", iron="k145", **words)
    return replace(style, grimy=True, grime=(*SOOT, SOOT[5]), silt=(INK[0], SOOT[0]), **own)


GROUNDS = {
    "boilerworks": (_BRICK, _sooty(_BRICK, stone="kk01234", odd_stone="678", inlay="345")),
    "boilerworks/indoors": (_PLATE, _sooty(_PLATE, stone="kk00123", odd_stone="m67", inlay="345")),
}
