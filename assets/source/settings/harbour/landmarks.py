"""The sights that the wash transforms, beside the great ship and the lighthouse."""

import math

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import grow, shift, wave
from assets.source.kit.palette import CLEAR, INK, WHITE
from assets.source.kit.paths import Place, path
from assets.source.settings.boilerworks.brushes import block, drum, shade, turned
from assets.source.settings.harbour import gear, lighthouse
from assets.source.settings.harbour.brushes import berg, greased, heap, lit_window, snow_on, spar
from assets.source.settings.harbour.moods import Port, tones

_BONE = tones("KVXdw")[0]
_FACES = (
    ("0,20 30,10 44,90 20,175 0,175", 3),
    ("30,10 70,44 96,175 44,90", 1),
    ("130,30 196,12 170,60 140,175 118,100", 3),
    ("270,26 351,60 351,175 280,175 296,110", 1),
)


def _skeleton() -> Canvas:
    bones, bone = Canvas(352, 176), _BONE
    spine = np.interp(bones.x[0], (14, 40, 84, 140, 200, 246), (46, 74, 84, 62, 52, 62))
    for x in range(132, 244, 13):
        y = spine[x]
        long = 60 - abs(x - 200) * 0.42
        spar(bones, [(x, y, 2), (x - 11, y + long * 0.5, 2.6), (x - 2, y + long, 1)], bone)
    for x in range(24, 246, 9):
        y, size = spine[x], 2 + x / 70
        spur = bones.limb([(x, y, 1.5), (x - 4, y - size * 2.6, 0.8)])
        block(bones, bones.ellipse(x, y, 3, size) | spur, bone)
    for tip in ("4,22", "38,26"):
        spar(bones, path(f"20,52,2.4 {tip},1"), bone)
    for tip in ("196,136", "206,142", "218,140"):
        spar(bones, path(f"238,84,3.5 226,110,2.4 {tip},1"), bone)
    spar(bones, path("254,86,4 290,110,4 338,100,2"), bone)
    skull = bones.blob(path("244,54 268,44 304,56 342,84 306,76 272,86 248,82"))
    bones.form(skull, bone[1:], puff=40, edge=bone[0])
    for x in range(284, 332, 5):
        baleen = [(x, 82 + abs(x - 304) // 12), (x - 2, 100 - abs(x - 296) // 6)]
        bones[bones.line(baleen)] = bone[1]
    bones[bones.ellipse(268, 66, 6, 5)] = bone[0]
    return bones


def whale_bones(mood: Port) -> Canvas:
    """A shadow in a hill of dirty ice, until that melts down to a plinth."""
    canvas, bones = Canvas(352, 176), _skeleton()
    if mood.grimy:
        lump = canvas.polygon(
            path("0,175 2,20 30,10 70,44 130,30 196,12 270,26 318,48 350,84 344,175")
        )
        canvas[lump] = mood.ice[2]
        for face, tone in _FACES:
            canvas[lump & canvas.polygon(path(face))] = mood.ice[tone]
        shade(canvas, bones.painted, mood.ice, -1)
        shade(canvas, bones.holds(*_BONE[2:]), mood.ice, 2)
        snow_on(canvas, lump, mood, 6)
        canvas.put(berg(352, 50, mood.ice, 5), 0, 126)
        return canvas.outline(mood.tar[1])
    for x, y in path("76,84 176,58 290,110"):
        drum(canvas, (x - 1, y, 3, 176 - y), mood.metal)
    canvas.put(bones)
    canvas.put(berg(340, 38, mood.ice, 5), 6, 138)
    for x, y in path("60,52 190,26 300,40 110,110"):
        sparkle(canvas, int(x), int(y), 4)
    return canvas


def _whale(canvas: Canvas, at: Place, mood: Port) -> None:
    hide = tones("K0efg" if mood.clean else "kKSTU")[0]
    body = canvas.blob(
        at("84,-2 70,-20 30,-29 -14,-24 -54,-9 -80,-3 -80,4 -50,11 -10,27 36,29 72,17")
    )
    body |= canvas.polygon(at("-74,0 -86,-20 -106,-28 -98,-8 -92,0 -98,8 -106,28 -86,20"))
    body |= canvas.polygon(at("-16,-22 -34,-28 -36,-14"))
    canvas.form(body, hide[1:4], puff=70, edge=hide[0])
    throat = body & canvas.blob(at("90,0 60,4 36,9 0,12 -44,14 -10,36 70,32"))
    canvas[throat] = mood.snow[2 if mood.clean else 1]
    for down in (13, 18, 23):
        pleat = canvas.line(at(f"80,{down - 10} 40,{down} -20,{down + 2}"), smooth=True)
        canvas[throat & pleat] = mood.snow[mood.clean]
    mouth = canvas.line(at(f"84,0 62,4 46,6 38,{1 if mood.clean else 10}"), smooth=True)
    canvas[body & mouth] = hide[0]
    fin = canvas.limb(at("22,12,6 4,32,6 -18,46,1.5"))
    canvas.form(fin, hide[1:4], puff=12, edge=hide[0])
    for x, y in at("70,-12 62,-17 53,-19 60,-10"):
        canvas[canvas.ellipse(x, y, 1.2)] = hide[4]
    x, y = at.point(38, -7)
    canvas[canvas.ellipse(x, y, 3.5)] = WHITE if mood.clean else mood.snow[2]
    canvas[canvas.ellipse(x + 1, y, 2)] = INK[0]
    if mood.grimy:
        canvas[canvas.rect(x - 4, y - 4, 9, 4)] = hide[1]


def whale(mood: Port, phase: float) -> Canvas:
    """Fast in the oil, and then leaping. Stand it on the water, or just behind a floe."""
    canvas = Canvas(288, 208)
    if mood.grimy:
        _whale(canvas, Place(150, 172, -8), mood)
        greased(canvas, mood, 3)
        heap(canvas, canvas.ellipse(110, 212, 90, 16), mood)
        canvas.put(berg(150, 30, mood.ice, 4), 120, 178)
        return canvas
    rise = math.sin(phase * math.pi)
    _whale(canvas, Place(110 + phase * 70, 262 - rise * 168, -76 + phase * 150), mood)
    x = 96 + phase * 100
    burst = 0.45 + abs(math.cos(phase * math.pi)) * 0.55
    for n in (-5, 5, -3, 4, -1, 2, -4, 3, -2, 1, 0):
        tall = (54 - abs(n) * 6 - n % 2 * 16) * burst
        jet = [
            (x + n * 7, 210, 8),
            (x + n * 10, 208 - tall * 0.7, 4),
            (x + n * 15, 206 - tall, 1.2),
        ]
        canvas.bevel(canvas.limb(jet), mood.snow[2], mood.snow[2], mood.snow[1], 2)
    for n in range(-6, 7):
        y = 170 - (n * 37 + phase * 90) % 44 + n * n
        canvas[canvas.ellipse(x + n * 14, y, 1.5)] = mood.snow[2]
    return canvas


def ice_arch(mood: Port) -> Canvas:
    canvas = Canvas(256, 160)
    canvas.put(berg(256, 160, mood.ice, 21))
    reach = np.hypot((canvas.x - 128) / 46, (canvas.y - 160) / 78) + wave(
        canvas.y + canvas.x, 1, (31, 0.05)
    )
    canvas[canvas.painted & (reach < 1.14)] = mood.ice[0]
    canvas[np.hypot((canvas.x - 122) / 42, (canvas.y - 160) / 74) < 1] = CLEAR
    return canvas


def sea_gate(mood: Port, phase: float) -> Canvas:
    """Two beacons at the river's mouth. The boom between them gives way to flags."""
    canvas = Canvas(320, 176)
    if mood.clean:
        canvas.put(gear.flags(mood, phase, 14), 48, 42)
    else:
        for link in range(44, 280, 7):
            y = 150 - ((link - 160) / 116) ** 2 * 44
            block(canvas, canvas.ellipse(link, y, 4, 1 + link % 2 * 1.5), mood.iron)
    for x in (42, 278):
        canvas.stand(lighthouse.beacon(mood, 152), x, 156)
        pier = drum(canvas, turned(canvas, x, ((150, 32), (176, 39))), mood.dressing, matt=True)
        shade(
            canvas,
            pier & ((canvas.y % 8 == 0) | ((canvas.x + canvas.y // 8 * 7) % 15 == 0)),
            mood.dressing,
        )
        snow_on(canvas, pier, mood, 4)
    return canvas


def spire(canvas: Canvas, x: float, top: float, half: float, mood: Port, hue: int) -> None:
    eaves = top + half * 3.4
    shaft = drum(canvas, (x - half, eaves, 2 * half + 1, canvas.height), mood.ice, matt=True)
    shade(canvas, shaft & ((canvas.y - eaves) % 38 < 3), mood.ice)
    onion = turned(
        canvas,
        x,
        [
            (top + down * half, out * half)
            for down, out in path("0,0 1,0.14 1.7,0.65 2.3,1.2 2.8,1.3 3.2,1.15 3.5,0.9")
        ],
    )
    drum(
        canvas,
        onion,
        tones("vxEFw SOPQW Tsllw")[hue] if mood.clean else mood.paints[(2, 0, 3)[hue]],
    )
    for y in range(int(eaves) + 12, canvas.height - 44, 38):
        pane = canvas.arch(x, y, half // 3, y + 18, 5)
        canvas[grow(pane)] = mood.ice[0]
        canvas[pane] = mood.glow[3] if mood.clean else mood.ice[1]
        canvas[pane & ~shift(pane, 0, 5)] = mood.glow[2] if mood.clean else mood.tar[1]


def ice_palace(mood: Port, phase: float) -> Canvas:
    """Its domes take the aurora's colours, and every window lights."""
    canvas, spires = (
        Canvas(336, 256),
        path("116,44,13,1 220,44,13,1 168,6,22,0 34,108,15,1 302,108,15,1 76,72,17,0 260,72,17,0"),
    )
    for x, top, half, hue in spires[:3]:
        spire(canvas, x, top, half, mood, int(hue))
    curtain = canvas.rect(34, 184, 268, 72) | (canvas.rect(34, 177, 268, 8) & (canvas.x % 12 < 7))
    block(canvas, curtain, (mood.ice[0], *mood.ice[:4]))
    for x, top, half, hue in spires[3:]:
        spire(canvas, x, top, half, mood, int(hue))
    porch = block(canvas, canvas.arch(168, 140, 50, 256, 50), mood.ice)
    canvas[porch & ~shift(porch, 4, 2)] = mood.ice[4]
    for inset, colour in enumerate(
        (*mood.ice[1::-1], *(mood.glow[2:] if mood.clean else mood.tar[1:3]))
    ):
        canvas[canvas.arch(168, 190 + inset * 7, 28 - inset * 5, 256, 16)] = colour
    lit_window(canvas, canvas.ellipse(168, 171, 7), mood)
    for x in (62, 274):
        canvas.stand(berg(122, 40, mood.ice, x), x, 256)
    for number, (x, top, _, _) in enumerate(spires if mood.clean else ()):
        sparkle(canvas, int(x), int(top), 2 + (number + int(phase * 3)) % 3)
    return canvas
