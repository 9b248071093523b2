"""The beast's head, which keeps the lady's crown, ruff and eyes."""

from dataclasses import dataclass

from assets.source.kit.canvas import grid
from assets.source.kit.masks import grow
from assets.source.kit.palette import BRASS, FIRE, INK, MUD, PINK, STONE, WHITE
from assets.source.queen.motion import turn
from assets.source.queen.stage import Stage

_SKULL = (-8 - 2j, -5 - 8j, 2 - 9j, 8 - 7j, 11 - 4j, 17 - 4j, 20 - 2j, 19 + 2j, 8 + 2j, 3j, -6 + 5j)
_JAW = (-3 - 1j, 6 + 1j, 17 + 1j, 18 + 3j, 15 + 5j, 6 + 6j, -2 + 6j)
_HINGE = -2 + 2j
_EYES = {
    "glare": grid("kkk...... .kkkkk... .kRddkkkk ..kRdkddk ...kkkkk. ....n.... ....n...."),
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
        skull = stage.mud(stage.shape(map(self.on_skull, _SKULL)), puff=30)
        stage[stage.thread(*map(self.on_skull, (11 - 3j, 13 - 1j))) & skull] = MUD[1]
        stage[stage.thread(*map(self.on_skull, (-3 + 0j, -1 + 1j, 3j))) & skull] = MUD[0]
        stage[stage.thread(*map(self.on_skull, (17 - 2j, 18 - 2j)))] = INK[0]
        stage.gloss(self.on_skull(-5 - 4j), self.on_skull(-3 - 6j))
        for x, length in ((5, 2), (9, 2.5), (13, 2.5), (17, 5)):
            _fang(stage, self.on_skull(x + 2j), turn(self.pitch) * length * 1j)
        stage.stamp(_EYES[eye], self.on_skull(4 - 4j) + 1j)

    def _mouth(self, stage: Stage, phase: float) -> None:
        throat = (self.on_skull(-2), self.on_skull(15), self.on_jaw(10), self.on_jaw(15 + 2j))
        stage[stage.facet((*throat, self.on_jaw(3j)))] = MUD[0]
        tongue = stage.stroke(
            (self.on_jaw(3), 2), (self.on_jaw(8 - 0.5j), 1.6), (self.on_jaw(12), 1)
        )
        stage.bevel(tongue, FIRE[0], FIRE[1], PINK[0])
        slaver = stage.run(self.on_jaw(11 + 5j), 5, phase)
        stage.mud(stage.shape(map(self.on_jaw, _JAW)) | slaver, puff=12)
        for x, length in ((9, 2), (16, 3.5)):
            _fang(stage, self.on_jaw(x + 1j), turn(self.pitch + self.gape) * length * -1j)

    def _ruff(self, stage: Stage, spread: float) -> None:
        hub = self.on_skull(-2)
        ribs = [
            hub - turn(self.pitch * 0.7 + angle * spread) * reach * (0.6 + 0.4 * spread)
            for angle, reach in ((-72, 15), (-38, 17), (-4, 18), (30, 19), (62, 19))
        ]
        edge = [hub]
        for rib, following in zip(ribs, [*ribs[1:], hub], strict=True):
            edge += [rib, hub + ((rib + following) / 2 - hub) * 0.74]
        fan = stage.facet(edge)
        stage[grow(fan)] = INK[0]
        stage[fan] = PINK[0]
        for rib in ribs:
            stage[stage.facet((hub, rib, hub + (rib - hub) * turn(10) * 0.75)) & fan] = PINK[1]
            stage.stamp(grid("dc cb"), rib)
        stage[fan & stage.oval(hub, 8)] = INK[1]


def _fang(stage: Stage, root: complex, length: complex) -> None:
    side = length / abs(length) * 1j
    stage[stage.facet((root, root + side, root + length))] = STONE[4]
    stage[stage.thread(root, root + length)] = BRASS[3] if abs(length) < 3 else WHITE
