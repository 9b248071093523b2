"""The priestess of the drowned temple, who has a long beak to look down."""

from dataclasses import dataclass

from assets.source.cast.sitting import SIDE, SWEAT, Beat, Sitter
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.palette import BRASS, DEEP, INK, MUD, PEARL, PINK, STONE, WATER, WHITE, WIND
from assets.source.kit.paths import Place, path
from assets.source.settings.marsh.flora import lotus


@dataclass(frozen=True)
class _Pose:
    head: Place
    eye: str
    crest: int  # degrees that her plumes are raised
    smile: int = -2
    gape: int = 0  # degrees


_POSES = {
    "plain": _Pose(Place(47, 31, 17), "lidded", -22),
    "glad": _Pose(Place(47, 31, 6), "happy", 0, smile=4, gape=7),
    "worried": _Pose(Place(46, 35, -20), "open", -14),
    "cross": _Pose(Place(46, 35, -10), "cross", 42, smile=-4),
    "shocked": _Pose(Place(48, 30, 6), "wide", 48, gape=22),
}
_EYES = {
    "lidded": "...22222.... ..2333322... .233333222.k 2222222222kk kkkkkkkkkkk. .kkkcwwwwk.."
    " .kkkcwwwk... ..sssss.....",
    "shut": "...22222.... ..2333322... .233333222.. 2333322222.. k22222222k.k .kk22222kkk."
    " ..kkkkkkk... ...k.k.k....",
    "happy": ". . ...kkkk....k ..kkkkkkk.kk .kk2222kkkk. kk......kk.. k...........",
    "open": "..kkkk...... .kwwwwkk.... kwwwkkkwk... kwwkwkkkwk.. kwwkkkkkwkkk kwwkkkkkwk.."
    " kwwwbbbwk... .khhhhhk.... ..kkkkk.....",
    "cross": ".........kkk ......kkkkk. ...kkkkk22.k kkkkk222kkk. kkkkkkkwwk.. .kckkccwwk.."
    " .kcccccwk... ..kkkkkk....",
    "wide": "...kkkk..k.. .kkwwwwkk..k .kwwwwwwkkk. kwwwccwwwk.. kwwckkcwwk.. kwwckkcwwk.."
    " kwwwccwwwk.. .kwwwwwwk... .kkwwwwkk... ...kkkk.....",
}
_FEATHERS = (PEARL[0], PEARL[1], WHITE)


def _draw(mood: str, beat: Beat) -> Canvas:
    canvas, pose = Canvas(SIDE, SIDE), _POSES[mood]
    head = pose.head
    for spread, long in ((-26, 0.8), (-8, 1), (12, 0.85)):
        plume = Place(*head.point(8, -5), head.turn - pose.crest + spread, scale=long)
        feather = canvas.limb(plume("0,0,2 10,-2,2.6 19,1,1.8 26,7,0.3"))
        canvas.form(feather, (INK[1], *WATER[:2]), puff=14, edge=INK[0])
    _robe(canvas)
    neck = canvas.limb([(*head.point(5, 4), 7), (57, 46, 5.4), (49, 58, 5.4), (44, 70, 8)])
    skull = canvas.blob(head("-14,-3 -7,-10 4,-11 12,-5 12,5 4,10 -7,8 -14,5"))
    canvas.form(neck | skull, _FEATHERS, (0.05, 0.42), puff=90, edge=INK[1])
    for x, y in path("53,46 51,50 48,53"):
        canvas.put(grid(".T T."), x, y)
    _collar(canvas)
    cap = canvas.limb(head("-6,-10,1 4,-9,2.2 12,-4,2"))
    canvas[cap & skull] = WATER[0]
    lotus(canvas, Place(*head.point(1, -12), scale=12), PINK, 0.85, BRASS)
    canvas.form(canvas.limb(head("-7,-10,1 0,-11,1.3 7,-10,1")), BRASS[1:], puff=8, edge=MUD[1])
    _beak(canvas, pose, pose.gape + 11 * (beat is Beat.TALK))
    shape = "shut" if beat is Beat.BLINK and pose.eye != "happy" else pose.eye
    x, y = head.pixel(0, 0)
    canvas.put(grid(_EYES[shape]), x - 5, y - 5)
    if mood == "glad":
        canvas[canvas.ellipse(*head.point(4, 5), 3.4, 1.8)] = PINK[2]
    elif mood == "worried":
        canvas.put(SWEAT, 63, 43 + (beat is Beat.BLINK))
    _spectacles(canvas, head, mood == "shocked")
    return canvas


def _robe(canvas: Canvas) -> None:
    robe = canvas.blob(path("14,86 24,70 44,64 66,68 80,86"))
    canvas.form(robe, PINK[:3], edge=INK[1])
    for band in ("27,69,1.4 24,82,1.6", "63,68,1.4 68,82,1.6"):
        canvas.bevel(canvas.limb(path(band)) & robe, BRASS[1], BRASS[2], BRASS[0])


def _collar(canvas: Canvas) -> None:
    """Rings of gold, over a jabot of her own feathers."""
    for tip in (33, 55, 39, 50, 44):
        quill = canvas.limb(
            [(45, 66, 3), ((tip + 45) / 2, 72, 3), (tip, 79 - abs(tip - 44) / 3, 0.4)]
        )
        canvas.form(quill, _FEATHERS, puff=12, edge=STONE[1])
    for ring in ("37,65,1.3 44,68,1.3 53,66,1.3", "40,61,1.2 46,64,1.2 53,62,1.2"):
        canvas.form(canvas.limb(path(ring)), BRASS[1:], puff=8, edge=MUD[1])
    canvas.centre(grid(".f. fhf ggf .e.").outlined(MUD[1]), 44, 69)


def _beak(canvas: Canvas, pose: _Pose, gape: int) -> None:
    head = pose.head
    jaw = Place(*head.point(-9, 3), head.turn - gape)
    canvas[canvas.polygon([*head("-8,2 -24,2"), *jaw("-14,0")])] = PINK[0]
    canvas.form(canvas.polygon(jaw("0,0 -31,0 -15,3 -1,4")), BRASS[:2], puff=8, edge=MUD[1])
    upper = canvas.polygon(head("-9,2 -12,-4 -24,-2 -42,2"))
    canvas.form(upper, BRASS[1:], (0.2, 0.85), puff=10, edge=MUD[1])
    canvas[shift(upper, 1, 0) & ~upper & canvas.ellipse(*head.point(-10, -1), 4)] = BRASS[1]
    canvas[canvas.line(head(f"-9,3 -6,4 -3,{4 - pose.smile / 2}"))] = INK[1]


def _spectacles(canvas: Canvas, head: Place, leaping: bool) -> None:
    """Pince-nez, far down her beak, on a chain."""
    x, y = head.pixel(-19, -6 - 7 * leaping)
    chain = canvas.line([(x + 2, y + 3), (x + 3, 52), (34, 62), (39, 62)], smooth=True)
    canvas[chain] = BRASS[0]
    canvas[chain & (canvas.y % 2 == 0)] = BRASS[3]
    lens = grid("..KKK.. .KwhhK. KwhhhgK KhhhggK KhhgggK .KgggK. ..KKK..")
    for across in (-4, 1):
        canvas.centre(lens, x + across, y)


SITTER = Sitter(_draw, _POSES, (DEEP[3], WIND[0]))
