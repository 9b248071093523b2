"""The beast's head, which keeps the lady's crown, ruff and eyes."""

from dataclasses import dataclass

from assets.source.kit.canvas import grid
from assets.source.kit.masks import grow
from assets.source.kit.palette import FIRE, INK, MUD, PINK, STONE, WHITE
from assets.source.kit.posing import turn
from assets.source.queen.stage import Stage

_SKULL = (
    -8 - 2j,
    -6 - 8j,
    1 - 10j,
    9 - 8j,
    11 - 5j,
    16 - 5j,
    19 - 3j,
    18 + 1j,
    9 + 1j,
    2 + 1j,
    -2 + 5j,
    -7 + 4j,
)
_JAW = (-3 - 1j, 6 + 2j, 16 + 1j, 18 + 2j, 16 + 5j, 7 + 6j, -2 + 7j)
_HINGE = -2 + 2j
_EYES = {
    "glare": grid("kkk....... kkkkk..... .kRckkk... .kRcddkkkk ..kRcdrdkk ...kkkkkk. ....n....."),
    "wide": grid("..kkkkk.. .kRdddRk. .kddkddk. .kRdddRk. ..kkkkk.. ....n.... ....n...."),
    "shut": grid("kk....... .kkk..... ..11kkkk. .kkkk11.. ......... ....n.... ....n...."),
    "dizzy": grid("..kkkkk.. .kwwwwwk. .kwkkkwk. .kwkwwwk. .kwwkkk.. ..kkk.... ........."),
}


@dataclass(frozen=True)
class Head:
    centre: complex
    pitch: float
    gape: float

    def on_skull(self, point: complex) -> complex:
        return self.centre + point * turn(self.pitch)

    def on_jaw(self, point: complex) -> complex:
        return self.on_skull(_HINGE + point * turn(self.gape))

    def draw(self, stage: Stage, eye: str, ruff: float, phase: float) -> None:
        self._ruff(stage, ruff)
        self._mouth(stage, phase)
        for x, length in ((5, 3), (10, 3), (15, 6)):
            _fang(stage, self.on_skull(x + 1j), turn(self.pitch) * length * 1j)
        skull = stage.shape(map(self.on_skull, _SKULL))
        stage[grow(skull) & ~stage.holds(WHITE, STONE[4])] = MUD[0]
        stage.form(skull, MUD[1:], (0.12, 0.56, 0.9), puff=30)
        for crease in ((11 - 4j, 12 - 2j), (-3 - 1j, -1 + 0j, 1 + 1j)):
            stage[stage.thread(*map(self.on_skull, crease)) & skull] = MUD[1]
        stage[stage.thread(*map(self.on_skull, (16 - 3j, 17 - 2j)))] = INK[0]
        stage.stamp(_EYES[eye], self.on_skull(4 - 5j) + 1j)

    def _mouth(self, stage: Stage, phase: float) -> None:
        throat = (self.on_skull(-2), self.on_skull(14), self.on_jaw(11 - 2j), self.on_jaw(15 + 2j))
        maw = stage.facet((*throat, self.on_jaw(3j)))
        stage[maw] = INK[0]
        stage[maw & stage.oval(self.on_jaw(2), 6)] = PINK[0]
        tongue = zip(map(self.on_jaw, (3 + 1j, 7, 11 + 1j)), (1.6, 1.4, 0.8), strict=True)
        stage.bevel(stage.stroke(*tongue), FIRE[0], FIRE[1], FIRE[0])
        slaver = stage.drip(self.on_jaw(11 + 5j), 5, phase)
        stage.mud(stage.shape(map(self.on_jaw, _JAW)) | slaver, puff=12)
        for x in (9, 15) if self.gape > 25 else ():
            _fang(stage, self.on_jaw(x + 1j), turn(self.pitch + self.gape) * -2.5j)

    def _ruff(self, stage: Stage, spread: float) -> None:
        hub = self.on_skull(-2)
        ribs = [
            hub - turn(self.pitch * 0.7 + angle * spread) * reach * (0.6 + 0.4 * spread)
            for angle, reach in ((-66, 16), (-34, 18), (-3, 19), (28, 21), (56, 22))
        ]
        stage.fan(hub, ribs)


def _fang(stage: Stage, root: complex, length: complex) -> None:
    side = length / abs(length) * 1j
    fang = stage.facet((root, root + side * 1.4, root + side + length * 0.55, root + length))
    stage[grow(fang) & ~stage.holds(*MUD[1:])] = INK[0]
    stage[fang] = STONE[4]
    stage[stage.thread(root, root + length)] = WHITE
