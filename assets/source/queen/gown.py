"""The gown: melting tiers over a silk underskirt, with a bustle and a train behind."""

from dataclasses import dataclass

from assets.source.kit.canvas import grid
from assets.source.kit.masks import grow, shift
from assets.source.kit.palette import BRASS, DARKER, INK, MUD, PINK
from assets.source.queen.motion import swing
from assets.source.queen.stage import LIT, SHADED, Stage

HEIGHT = 46

_SKIRT = (-40j, -15 - 33j, -22 - 18j, -31 - 7j, -42 - 2j, -28 + 2j, 2j, 23 + 1j, 22 - 9j, 14 - 28j)
_SILK = (2 - 44j, 5 - 44j, 13 - 26j, 19 - 1j, 9 - 1j, -2 - 1j, 1 - 24j)
_JEWEL = grid("..c.. .dcb. dcRba .cba. ..b..")


@dataclass(frozen=True)
class _Tier:
    outline: tuple[complex, ...]
    drips: tuple[tuple[complex, float], ...]  # (root, length)
    folds: tuple[tuple[complex, complex, complex], ...]
    gloss: tuple[complex, ...] = ()


_TIERS = (
    _Tier(
        (6 - 40j, 13 - 36j, 19 - 26j, 22 - 18j, 16 - 19j, 11 - 28j),
        ((20 - 18j, 8),),
        (),
    ),
    _Tier(
        (1 - 40j, -14 - 38j, -24 - 27j, -29 - 15j, -20 - 14j, -10 - 17j, -2 - 24j),
        ((-26 - 15j, 6), (-17 - 15j, 8), (-7 - 19j, 10)),
        ((-14 - 30j, -19 - 22j, -21 - 14j), (-6 - 31j, -9 - 23j, -12 - 16j)),
        (-22 - 25j, -25 - 19j),
    ),
    _Tier(
        (3 - 47j, 8 - 46j, 14 - 40j, 16 - 33j, 11 - 34j, 6 - 39j),
        ((14 - 33j, 7),),
        (),
    ),
    _Tier(
        (3 - 46j, -5 - 48j, -15 - 45j, -21 - 36j, -19 - 31j, -10 - 32j, -2 - 36j),
        ((-19 - 32j, 6), (-11 - 32j, 8), (-3 - 36j, 7)),
        ((-4 - 45j, -11 - 39j, -14 - 32j), (-1 - 44j, -5 - 38j, -7 - 33j)),
        (-11 - 45j, -15 - 43j, -17 - 39j),
    ),
)


@dataclass(frozen=True)
class Gown:
    waist: complex
    drag: float  # how far the cloth has been left behind, in pixels
    flare: float
    phase: float

    def at(self, point: complex) -> complex:
        """Where a point of the gown at rest has been carried to."""
        height, slump = -point.imag / HEIGHT, max(-self.waist.imag, 0) / HEIGHT
        loose = 1 - height
        spread = 1 + loose * (self.flare + (1 - slump) * 0.25)
        sway = self.drag * 4 * loose * (height + 0.15) + loose * 1.4 * swing(self.phase + height)
        x = point.real * spread + self.waist.real * max(height, 0) ** 1.3 + sway
        return complex(x, point.imag * slump)

    def draw(self, stage: Stage) -> None:
        self._skirt(stage)
        self._silk(stage)
        for tier in _TIERS:
            self._tier(stage, tier)

    def _skirt(self, stage: Stage) -> None:
        skirt = stage.mud(stage.shape(map(self.at, _SKIRT)), puff=50)
        for x in (-31, -21, -11):
            fold = stage.stroke((self.at(x * 0.6 - 22j), 0.5), (self.at(x - 1j), 1.8))
            stage.remap(fold & skirt, DARKER)

    def _silk(self, stage: Stage) -> None:
        silk = stage.facet(map(self.at, _SILK))
        stage[grow(silk)] = BRASS[1]
        stage[shift(silk, -1, 0)] = BRASS[2]
        stage[silk] = PINK[0]
        for x, colour in ((2, PINK[1]), (7, INK[1]), (11, PINK[1]), (17, INK[1])):
            hem = x - 1j + 1.5 * swing(self.phase + x / 14)
            pleat = stage.stroke((self.at(2 + x / 4 - 34j), 0.3), (self.at(hem), 1.4))
            stage[pleat & silk] = colour
        stage.stamp(_JEWEL, self.at(7 - 20j))

    def _tier(self, stage: Stage, tier: _Tier) -> None:
        cloth, slump = stage.shape(map(self.at, tier.outline)), min(-self.waist.imag / HEIGHT, 1)
        for root, length in tier.drips:
            lead = root.real * 0.37
            cloth |= stage.run(self.at(root), length * slump, self.phase + lead, self.drag / 2)
        stage.mud(cloth, LIT if tier.folds else (*SHADED[1:], MUD[3]), puff=45, cast=3)
        for fold in tier.folds:
            crease = stage.stroke(*zip(map(self.at, fold), (0.3, 0.7, 1), strict=True))
            stage.remap(crease & cloth, DARKER)
        if tier.gloss:
            stage.gloss(*map(self.at, tier.gloss))
