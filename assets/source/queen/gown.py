"""The gown: melting tiers over a silk underskirt, with a bustle and a train behind."""

from dataclasses import dataclass

from assets.source.kit.canvas import grid
from assets.source.kit.masks import grow, shift
from assets.source.kit.motion import swing
from assets.source.kit.palette import BRASS, INK, MUD, PINK
from assets.source.queen.stage import Stage

HEIGHT = 46

_SKIRT = (-40j, -16 - 32j, -25 - 17j, -33 - 7j, -42 - 1j, -28 + 2j, 2j, 26 + 1j, 24 - 9j, 16 - 28j)
_SILK = (2 - 44j, 5 - 44j, 13 - 26j, 20 - 1j, 9 - 1j, -2 - 1j, 1 - 24j)
_JEWEL = grid("..c.. .dcb. dcRba .cba. ..b..")


@dataclass(frozen=True)
class _Tier:
    outline: tuple[complex, ...]
    # Each ridge runs down from the waist and spills over the hem as a drip.
    ridges: tuple[tuple[complex, complex, complex], ...]
    lit: bool


_TIERS = (
    _Tier(
        (6 - 40j, 15 - 35j, 22 - 25j, 25 - 16j, 17 - 17j, 11 - 28j),
        ((14 - 32j, 18 - 25j, 22 - 17j),),
        lit=False,
    ),
    _Tier(
        (1 - 40j, -15 - 38j, -26 - 27j, -31 - 15j, -21 - 14j, -11 - 15j, -2 - 19j),
        (
            (-17 - 34j, -24 - 25j, -28 - 16j),
            (-10 - 33j, -15 - 24j, -17 - 15j),
            (-3 - 33j, -5 - 25j, -6 - 18j),
        ),
        lit=True,
    ),
    _Tier(
        (3 - 47j, 9 - 46j, 16 - 40j, 19 - 32j, 12 - 32j, 6 - 39j),
        ((7 - 45j, 12 - 40j, 16 - 33j),),
        lit=False,
    ),
    _Tier(
        (3 - 46j, -5 - 48j, -16 - 45j, -23 - 37j, -22 - 32j, -11 - 31j, -1 - 35j),
        (
            (-7 - 46j, -16 - 42j, -21 - 33j),
            (-3 - 44j, -9 - 39j, -12 - 32j),
            (1 - 43j, -2 - 39j, -3 - 35j),
        ),
        lit=True,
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
        skirt = stage.shape(map(self.at, _SKIRT))
        stage[skirt] = MUD[1]
        for x in (-36, -25, -13, 23):
            knots = (x * 0.6 - 22j, x * 0.78 - 10j, x - 1j)
            fold = stage.stroke(*zip(map(self.at, knots), (0.5, 1.6, 3), strict=True)) & skirt
            stage[fold] = MUD[2]
            stage[fold & ~shift(fold, 1, 1) & (x < -20)] = MUD[3]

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
        """Shaded by its ridges: inflating so many drips turns the cloth to mush."""
        cloth, slump = stage.shape(map(self.at, tier.outline)), min(-self.waist.imag / HEIGHT, 1)
        light = stage.nothing()
        for ridge in tier.ridges:
            top, middle, hem = map(self.at, ridge)
            age = self.phase + ridge[2].real * 0.37
            run = stage.run(hem, (7 + ridge[2].real % 3) * slump, age, self.drag / 3)
            cloth |= run
            light |= stage.stroke((top, 0.4), (middle, 1.5), (hem - 1 - 1j, 1.1))
            light |= run & ~shift(run, 2, 0) & ~shift(cloth & ~run, 1, 0)
        stage[shift(cloth, 1, 3) & stage.holds(*MUD[2:])] = MUD[1]
        stage[grow(cloth)] = MUD[0]
        stage[cloth] = MUD[2]
        stage[cloth & (shift(light, 5, 0) & ~shift(light, 3, 0) | ~shift(cloth, -1, 0))] = MUD[1]
        stage[cloth & light & (tier.lit | ~shift(light, 1, 0))] = MUD[3]
        if tier.lit:
            for ridge, length in zip(tier.ridges, (0.4, 0.15), strict=False):
                _, middle, hem = map(self.at, ridge)
                stage.gloss(middle - 1j, middle + (hem - middle) * length)
