"""The lighthouse keeper, and what he keeps indoors."""

from assets.source.kit.canvas import Canvas
from assets.source.kit.paths import path
from assets.source.settings.boilerworks.brushes import block, drum, turned
from assets.source.settings.harbour.brushes import rope
from assets.source.settings.harbour.life import chilled
from assets.source.settings.harbour.moods import Port, sketch

_KEEPER = """
    .cd.......... .bc999....... ...wwwll..... ...999988.... ..8888887.... ..wYYYYYw....
    .wlYkYYkl.... ...YYYQY..... ...yYYQQ..... ....YrY...... ....ywl...... ...xEwlx.....
    ..xEEElxx.... ..EEEEExx.... ..ExEEExx.... ..ExEEExx.... ..YxEEExx.... ...xxxxxA....
    ...22.12..... ...22.12..... ...22.12..... ...22.12..... ...22.12..... ...QQQ.QQQ...
"""
_CUP = "wwwl. wfflw .wl.."


def keeper(mood: Port, phase: float) -> Canvas:
    """Shivering in the dark, and holding out a cup of tea once his lamp is lit."""
    canvas, beat = Canvas(24, 27), int(phase * 2)
    canvas.put(sketch(_KEEPER), 3 + beat * mood.grimy, 3)
    if mood.clean:
        canvas[canvas.limb([(11, 16, 1), (16, 15 - beat, 0.8)])] = mood.paints[2][2]
        canvas.put(sketch(_CUP), 16, 11 - beat)
    return chilled(canvas, mood)


def doorway(mood: Port) -> Canvas:
    """A way through the wall of a storey that is cut open: 1 cell by 4, under its lintel."""
    canvas = Canvas(24, 72)
    canvas[canvas.rect(3, 8, 18, 64)] = mood.tar[1]
    canvas[canvas.rect(3, 8, 18, 6) | canvas.rect(3, 8, 3, 64)] = mood.tar[0]
    block(canvas, (1, 1, 22, 7), mood.dressing)
    return canvas


def tea_table(mood: Port) -> Canvas:
    """Laid for two, in hope."""
    canvas = Canvas(44, 30)
    for x in (7, 34):
        block(canvas, (x, 18, 3, 12), mood.timber)
    cloth = block(canvas, canvas.polygon(path("3,15 40,15 42,22 22,25 1,22")), mood.paints[0])
    canvas[cloth & ((canvas.x // 3 + canvas.y // 3) % 2 == 0)] = mood.paints[0][1]
    canvas[canvas.limb(path("25,11,1.2 31,6,0.8"))] = mood.paints[3][2]
    drum(canvas, turned(canvas, 21, ((2, 1), (4, 2), (7, 5), (11, 6), (13, 4))), mood.paints[3])
    for x in (6, 33):
        canvas.put(chilled(sketch(_CUP), mood), x, 11)
    return canvas


def hammock(mood: Port) -> Canvas:
    canvas = Canvas(64, 32)
    for x, end in ((0, 12), (63, 52)):
        rope(canvas, [(x, 0), (end, 17)], mood)
    block(canvas, canvas.ellipse(19, 18, 6, 3), mood.sail)
    sling = canvas.ellipse(32, 15, 22, 14) & ~canvas.ellipse(32, 11, 24, 10)
    block(canvas, sling, mood.paints[2])
    canvas[sling & (canvas.x % 8 < 2)] = mood.paints[1][2]
    return canvas


def oil_shelf(mood: Port) -> Canvas:
    canvas = Canvas(48, 24)
    for number, (x, top) in enumerate(((8, 5), (18, 9), (28, 2), (39, 7))):
        can = turned(canvas, x, ((top, 1), (top + 3, 1), (top + 5, 4), (17, 4)))
        drum(canvas, can, mood.paints[number])
    for x in (7, 38):
        block(canvas, (x, 20, 2, 3), mood.iron)
    block(canvas, (1, 18, 46, 2), mood.timber)
    return canvas
