"""Who and what lives in the works. `phase` loops at 1."""

import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.moods import toning
from assets.source.kit.motion import swing
from assets.source.kit.palette import BRASS, INK, PINK, SOOT, WHITE, Ramp
from assets.source.kit.paths import Place, path
from assets.source.kit.plants import foliage, ivy
from assets.source.settings.boilerworks import sights
from assets.source.settings.boilerworks.brushes import block, drum, plume, turned
from assets.source.settings.boilerworks.moods import Works

_PIGEONS = (
    "......ll.. .....slkb. .....zB... ..sslsT... TsUUsls... .TTssU.... ...2.2....",
    ".......... .......... T......... TsUssl.... .TsUUszll. ..TssUBlk. ...2.2..b.",
)
_CAT = """
    .b...b....... .bb.bb....... .cbbbb....... .eebee.abab.. .bw2wbbbabbb. ..wwbbbbbbbba
    .wwbwwbbbbbaa
"""
_ENGINEER = """
    ....eeee..... ...effffe.... ...efffeeee.. ...nppppo.... ...npkppk.... ...opppoo....
    ...ollwwlo... ....oppo..... ...wrrrrw.... ..wwfwwfwl... ..wlffffll... ..wlfccfel...
    ..ppffffe.... ..ooffffe.... ...fffffe.... ...ffeffe.... ...ff.efe.... ...ff.efe....
    ...nnn.nnn...
"""
_SWEEP = """
    ....KKKK..... ....KSSK..... ....KSSK..... ....rrrr..... ..KKKKKKKK... ...oYYYYy....
    ...oYkYYk.... ...yUYYYY.... ....yrrY..... ...cccccc.... ..STcSSSSS... ..STcSwSSK...
    ..STSSSSSK... ..YYSSwSSK... ...SSSSSK.... ...TTSTTS.... ...TT.STS.... ...TT.STS....
    ...nnn.nnn...
"""
_GARDENER = """
    ....cccb..... ...cdccbb.... ...2222214... .cccccccbbb.. ...nYYYYy.... ..nnYkYYk....
    ..nn3YYY3.... ...nyYrY..... ...BCwwCB.... ..BCCwwCBB... ..BCwwwwlB... ..YYwwwwl....
    ...Bwwwwl.... ..BCwwwwlB... ..BCwwwllB... .BCCwwlllBA.. .BCBBBBBBBA.. .BBBBBBBBAA..
    ...nn..nn....
"""
# Each worker, and what is in their hand.
WORKERS = {
    "engineer": (_ENGINEER, "..l.l ..lll ...s. ...s. ...s. wwpp. ll..."),
    "sweep": (_SWEEP, "S.S.S.S .SSKSS. S.SoS.S ...o... ...o... ...o... SSYY... KK.o..."),
    "gardener": (_GARDENER, "....... .....s. .llls.. Ylsss.. Bssss.."),
}


def _sooty(figure: Canvas) -> Canvas:
    """Grey all over, like the scenery, so that nobody takes it for a foe."""
    return figure.recoloured(toning(SOOT[2:], lightest=220))


def pigeons(mood: Works, phase: float) -> Canvas:
    canvas = Canvas(48, 10)
    for x, lead in ((7, 0), (22, 0.5), (40, 0.25)):
        bird = grid(_PIGEONS[(phase + lead) % 1 >= 0.75])
        canvas.put(bird.flipped() if x > 30 else bird, x - 5, 3)
    return (canvas if mood.clean else _sooty(canvas)).outline()


def cat(mood: Works, phase: float) -> Canvas:
    """Black, until it turns out to be ginger."""
    canvas = Canvas(24, 12)
    tail = [(14, 10), (18, 9), (20 + swing(phase), 6), (19 + 2 * swing(phase), 3)]
    canvas[canvas.line(tail, smooth=True)] = BRASS[1]
    canvas.put(grid(_CAT, e=BRASS[1]), 1, 5)
    canvas = canvas if mood.clean else _sooty(canvas)
    for x in (3, 6):
        canvas.dot(x, 8, INK[0] if mood.clean else BRASS[2])
    return canvas.outline()


def worker(mood: Works, phase: float, name: str) -> Canvas:
    """Slumped and asleep on their feet in the soot, and waving once washed."""
    canvas, (rows, tool), beat = Canvas(22, 26), WORKERS[name], int(phase * 2)
    body = grid(rows)
    if mood.grimy:
        canvas.put(body.cropped(0, 9, 13, 10), 2, 16)
        canvas.put(body.cropped(0, 0, 13, 9), 3, 8 + beat)
        canvas = _sooty(canvas).outline()
        canvas.put(grid("aaa ..a .a. a.. aaa", a=SOOT[5]), 16 + beat, 3 - 2 * beat)
        return canvas
    canvas.put(body, 2, 7)
    held = grid(tool)
    canvas.put(held, 12, 19 - held.height - 2 * beat)
    return canvas.outline()


def blossom(canvas: Canvas, balls: str, mood: Works, seed: int = 1) -> None:
    """Geraniums, or their dead stalks."""
    rng = random.Random(seed)
    if mood.clean:
        foliage(canvas, path(balls), mood.leaf, seed)
    for x, y, radius in path(balls):
        for _ in range(int(radius / 2)):
            at = Place(x + rng.uniform(-radius, radius), y - rng.uniform(0, radius * 0.7))
            if mood.clean:
                petals = rng.choice(((PINK[1], PINK[3]), (PINK[1], PINK[2]), (BRASS[2], WHITE)))
                canvas.centre(grid(".b. bba .a.", a=petals[0], b=petals[1]), at.x, at.y)
            else:
                canvas[canvas.line([(x, y + radius), *at("0,1 2,0 3,2")])] = mood.leaf[3]


def window_box(mood: Works) -> Canvas:
    canvas = Canvas(36, 24)
    blossom(canvas, "9,8,5 18,7,6 27,8,5", mood)
    block(canvas, (4, 11, 28, 5), mood.iron)
    for x, long in ((8, 9), (25, 6)) if mood.clean else ():
        ivy(canvas, x, 11, long, mood.leaf, x)
    return canvas


def planter(mood: Works) -> Canvas:
    canvas = Canvas(36, 32)
    blossom(canvas, "11,14,6 18,9,7 25,14,6", mood, 3)
    drum(canvas, turned(canvas, 18, path("18,11 20,11 21,9 27,7 29,4 31,7")), mood.copper)
    return canvas


def hanging_basket(mood: Works) -> Canvas:
    canvas = Canvas(28, 48)
    canvas[canvas.line(path("14,0 14,10 6,26 22,26 14,10"))] = mood.iron[2]
    blossom(canvas, "9,24,5 19,24,5", mood, 5)
    drum(canvas, turned(canvas, 14, path("27,9 31,7 34,3")), mood.iron, matt=True)
    for x, long in ((7, 18), (20, 12)) if mood.clean else ():
        ivy(canvas, x, 27, long, mood.leaf, x, bloom=True)
    return canvas


def palm(mood: Works) -> Canvas:
    canvas = Canvas(64, 72)
    for tone, (dy, scale) in enumerate(((2, 1.8), (0, 1.7), (-2, 1.2))[: 3 if mood.clean else 2]):
        crown = Place(32, 24 + dy, scale=scale * (1 if mood.clean else 0.7))
        sights.palm(canvas, crown, 60, mood.leaf[tone + mood.grimy])
    drum(canvas, canvas.limb(path("32,28,1.5 33,44,2 33,58,2.4")), (*mood.wood, mood.wood[3]))
    drum(canvas, turned(canvas, 33, path("57,10 59,10 60,8 72,6")), mood.glass)
    return canvas


def plane_tree(mood: Works) -> Canvas:
    canvas = Canvas(112, 128)
    tree = canvas.nothing()
    boughs = (
        "56,128,6 55,96,4 58,60,3 54,22,0.5",
        "55,92,3 36,68,2 22,42,0.5",
        "57,80,3 78,58,2 90,36,0.5",
        "38,70,1.5 40,48,1 34,28,0.4",
        "76,60,1.5 72,40,1 76,22,0.4",
    )
    for bough in boughs:
        tree |= canvas.limb(path(bough))
    canvas.form(tree, mood.wood[1:] if mood.clean else mood.slate[1:4], puff=14, edge=mood.wood[0])
    if mood.clean:
        crown = "26,56,19 86,52,19 56,52,20 38,32,20 74,30,20 56,20,17"
        foliage(canvas, path(crown), mood.leaf, 6)
    return canvas


def vapour(mood: Works) -> Ramp:
    """Steam is white once washed, and a thin grey until then."""
    return mood.cloud if mood.clean else SOOT[2:5]


def steam_wisp(mood: Works, phase: float) -> Canvas:
    """A leak that blows sideways, because steam that rises can be ridden."""
    canvas = Canvas(48, 24)
    plume(canvas, path("1,18,1 14,17,3 28,14,5 42,8,5"), vapour(mood), phase, 6)
    return canvas


def smoke(mood: Works, phase: float) -> Canvas:
    """For a chimney, whose mouth goes under the left end."""
    canvas = Canvas(112, 64)
    plume(canvas, path("14,62,7 24,42,10 56,26,13 98,18,12"), mood.cloud, phase, 8)
    return canvas


def bunting(mood: Works, phase: float) -> Canvas:
    """It hangs across six cells. In the soot most of its flags are gone."""
    canvas = Canvas(96, 24)
    flags = (mood.cloth[1], mood.metal[3], mood.glass[1], mood.linen[2] if mood.clean else SOOT[3])
    for number, x in enumerate(range(6, 92, 9)):
        at = Place(x, 11 - (x - 47.5) ** 2 / 210)
        if mood.clean or number % 3 == 1:
            tip = 1.4 * swing(phase + number / 4)
            canvas[canvas.polygon(at(f"-3,1 3,1 {tip},9"))] = flags[number % 4]
    canvas[canvas.y == (11 - (canvas.x - 47.5) ** 2 / 210).round()] = mood.slate[1 + mood.grimy]
    return canvas
