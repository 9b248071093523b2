"""How the Boiler stands, and a canvas that leans and squashes with it."""

from dataclasses import dataclass

from assets.source.kit import posing
from assets.source.kit.masks import Mask
from assets.source.kit.palette import BRASS, BRICK, DUSK, INK, MUD, OCHRE, SOOT, Ramp
from assets.source.mangle.cloth import Cloth

FEET = 190 + 290j
HIPS = -40j

COPPER = (*BRICK, DUSK[0], DUSK[1])
IRON = (SOOT[1], SOOT[2], SOOT[4], SOOT[5])
GOLD = (BRASS[0], BRASS[1], BRASS[2], BRASS[3])
TARNISHED = (MUD[1], BRASS[0], BRASS[1], OCHRE[5])


@dataclass(frozen=True)
class Pose(posing.Pose):
    at: complex = 0j
    lean: float = 0  # degrees, toward the knight
    wide: float = 1
    tall: float = 1
    eyes: str = "glare"  # or wide, shut, screwed, spun, kind, glad
    look: complex = 3 + 2j
    pressure: float = 0.7  # where the needles point, from 0 to 1
    brow: float = 22  # degrees of frown
    gape: float = 0.15
    cheeks: float = 0
    heat: float = 0.6
    hat: complex = 0j
    hat_lean: float = -4
    hat_tall: float = 1
    hat_wide: float = 1
    fist: complex = -76 - 52j
    hand: complex = 80 - 62j  # which holds the shovel
    shovel: float = -80  # degrees, from the hand to the blade
    load: str = ""  # coals on the shovel, or a wheel in the fist
    smoke: float = 0.5
    jets: float = 0  # of steam, from its ears
    sooty: bool = False  # those jets
    washed: bool = False
    phase: float = 0


class Hull(Cloth):
    """`across` and `down` are each pixel's place on the Boiler, as it would be at rest."""

    def __init__(self, pose: Pose) -> None:
        super().__init__(390, 291, FEET)
        self.pose, self.brass = pose, GOLD if pose.washed else TARNISHED
        across, down = self.seen_from(HIPS + pose.at, pose.lean)
        self.across, self.down = across / pose.wide, down / pose.tall + HIPS.imag

    def on(self, point: complex) -> complex:
        """Where a point of it has got to."""
        pose, offset = self.pose, point - HIPS
        stretched = complex(offset.real * pose.wide, offset.imag * pose.tall)
        return HIPS + pose.at + stretched * posing.turn(pose.lean)

    def cast(self, mask: Mask, ramp: Ramp, puff: int = 12, shadow: int = 2) -> Mask:
        """A metal part."""
        return self.form(mask, ramp, (0.1, 0.55, 0.88), puff=puff, edge=INK[0], cast=shadow)

    def rivet(self, at: complex, ramp: Ramp) -> None:
        x, y = self.xy(at)
        self[self.rect(x, y, 2, 2)] = ramp[0]
        self[self.rect(x - 1, y - 1, 2, 2)] = ramp[2]
        self.dot(x - 1, y - 1, ramp[3])
