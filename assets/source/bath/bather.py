"""The knight, up to his shoulders in the bath."""

from assets.source.kit.canvas import Canvas
from assets.source.kit.lather import lather
from assets.source.kit.output import Clip
from assets.source.kit.palette import CLEAR, PEARL
from assets.source.kit.paths import Place, path
from assets.source.title import armour, knight
from assets.source.title.armour import plate

_WATERLINE = 112, 126


def clips() -> dict[str, Clip]:
    soaking = [_bather("resting", step / 4, step // 2) for step in range(4)]
    return {
        "soaking": Clip(soaking, 26, anchor=_WATERLINE),
        "startled": Clip([_bather("keen", 0, -2), _bather("keen", 0.25, 0)], 8, False, _WATERLINE),
    }


def _bather(eyes: str, phase: float, sink: int) -> Canvas:
    canvas = Canvas(190, 140)
    plate(canvas, canvas.limb(path("104,116,14 126,118,15")))
    plate(canvas, canvas.limb(path("94,98,4 108,104,5 124,105,4.6 136,100,3.4")), armour.SOAP)
    head = knight.plume(phase)
    head.put(knight.helmet(eyes).outline())
    canvas.put(head, 0, sink)
    armour.arm(canvas, (96, 112), (78, 118), (66, 110))
    armour.fist(canvas, Place(64, 109, 200))
    plate(canvas, canvas.blob(path("86,114 88,105 98,102 107,107 108,117 97,118")))
    plate(canvas, canvas.limb(path("86,115,1.6 97,119,1.8 108,117,1.6")), armour.SOAP, cast=1)
    canvas[canvas.y > _WATERLINE[1]] = CLEAR
    lather(
        canvas,
        path("84,126,5 95,127,7 108,127,6 120,125,8 133,124,8 144,122,7 153,126,4"),
        PEARL[0],
    )
    lather(canvas, Place(0, sink)("106,42,4 114,39,6 122,41,4"), PEARL[0])
    return canvas
