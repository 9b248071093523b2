"""The knights' faces: the HUD's medallions and the window icon."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, FIRE, INK, PEARL, PINK, WATER, WHITE, Ramp
from assets.source.knight.head import LEVEL, draw_pump
from assets.source.knight.second import LEMON

_PLUME = """
    ......fff....
    ..ff.fwwhf...
    .fwhffwhhgf..
    .fhgfhhhh4f..
    ffffwfhg4ff..
    fwhfwhfffwhf.
    fhgfhgf.fhgf.
    .ff.ff...ff..
"""
_SHOULDERS = """
    ...K23344433321k...
    .KKs12222222221sKk.
    Kwwlk1111111111lwlk
    wwwlkwwwwwglllkllss
    wwlskwwwwggfllklsss
"""


def clips() -> dict[str, Clip]:
    faces = {
        "portrait": (WATER[:2], "wh..wh hg..hg gg..gg", 0),
        "portrait_hurt": ((PINK[0], FIRE[0]), "wh...hw ..w.w.. hg...gh", 1),
    }
    return {
        "second_" * second + name: Clip([_medallion(*face, second)])
        for second in (False, True)
        for name, face in faces.items()
    }


def _medallion(ground: Ramp, eyes: str, recoil: int, second: bool) -> Canvas:
    canvas = Canvas(31, 31)
    canvas[canvas.ellipse(15, 15, 15)] = INK[0]
    canvas.bevel(canvas.ellipse(15, 15, 14), BRASS[1], BRASS[2], BRASS[0])
    canvas[canvas.holds(BRASS[2]) & (canvas.x + canvas.y < 13)] = BRASS[3]
    canvas[canvas.ellipse(15, 15, 12)] = INK[0]
    inside = Canvas(31, 31, ground[0])
    inside[inside.ellipse(19, 12, 9)] = ground[1]
    face, crest = Canvas(31, 31), Canvas(31, 31)
    face.put(grid(_SHOULDERS), 6, 22)
    face.put(grid(LEVEL.shell), 7 - recoil, 8 + recoil)
    face.put(grid(eyes), 17 - 2 * recoil, 15 + recoil)
    if second:
        draw_pump(crest, 14 - recoil, 8 + recoil, 1)
        face, crest = face.recoloured(LEMON), crest.recoloured(LEMON)
    else:
        crest.put(grid(_PLUME), 4 - recoil, 2)
    inside.put(face)
    canvas[canvas.ellipse(15, 15, 11)] = inside.pixels
    canvas.put(crest)
    return canvas


def window_icon() -> Canvas:
    """Only the helmet, in shapes of four pixels or more, so that it survives shrinking to 16."""
    canvas = Canvas(64, 64)
    for x, y, radius in ((8, 22, 6), (25, 9, 7), (12, 11, 9)):
        ball = canvas.form(canvas.ellipse(x, y, radius), WATER[1:], (0, 0.6), edge=WATER[0])
        canvas[ball & canvas.ellipse(x - radius // 3, y - radius // 3, 2, 1.5)] = WHITE
    dome = [(7, 40), (12, 22), (24, 13), (40, 12), (55, 21), (59, 40), (54, 57), (34, 61), (14, 56)]
    helmet = canvas.blob(dome)
    canvas[grow(helmet, 2)] = INK[1]
    canvas[helmet] = PEARL[0]
    canvas[helmet & canvas.ellipse(32, 31, 28, 27)] = PEARL[1]
    canvas[helmet & canvas.ellipse(28, 28, 20, 21)] = WHITE
    face = canvas.blob([(24, 34), (40, 28), (58, 29), (58, 42), (54, 52), (42, 54), (28, 50)])
    canvas[shift(face, -1, 2) & helmet] = WHITE
    canvas[face] = INK[0]
    for x in (32, 48):
        canvas[grow(canvas.rect(x + 1, 37, 6, 10))] = WATER[2]
        canvas[grow(canvas.rect(x + 1, 37, 5, 6))] = WATER[3]
        canvas[canvas.rect(x + 1, 37, 3, 4)] = WHITE
    visor = [(18, 33), (26, 23), (36, 15), (50, 12), (59, 17), (61, 29), (46, 31), (32, 33)]
    canvas.form(canvas.blob(visor), PINK, (0.02, 0.48, 0.86), edge=INK[1], cast=2)
    for x in (40, 46, 52):
        canvas[canvas.rect(x, 18, 3, 8)] = PINK[0]
    canvas.form(canvas.ellipse(19, 37, 6), BRASS, edge=INK[1])
    return canvas.outline()
