"""The Great Duck that guards the outfall, and the royal bath's outsize fittings."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.duck import duck
from assets.source.kit.lather import lather
from assets.source.kit.liquids import bubble, drip, sparkle
from assets.source.kit.masks import shift
from assets.source.kit.moods import Mood, toning
from assets.source.kit.palette import BRASS, DARKER, DEEP, GRIME, INK, PEARL, PINK, WATER
from assets.source.kit.stonework import masonry

_WEED = DEEP[1:]
_SUDS = ((26, 172, 11), (44, 176, 9), (62, 179, 7), (128, 179, 7), (148, 175, 10), (168, 172, 12))


def great_duck(mood: Mood) -> Canvas:
    """Crowned and golden in its suds; or tarnished, asleep and hung with weed."""
    canvas = Canvas(208, 216)
    bird = duck(3.4)
    canvas.put(bird.recoloured(toning(GRIME[:6])) if mood.grimy else bird, 20, 34)
    for left, top, width, height in ((30, 180, 136, 26), (22, 178, 152, 6), (16, 206, 164, 10)):
        step = canvas.rect(left, top, width, height)
        canvas.bevel(step, mood.marble[1], mood.marble[2], mood.stone[0])
    masonry(canvas, canvas.rect(32, 186, 132, 19), mood.marble[:3], 2)
    if mood.grimy:
        _neglect(canvas)
        return canvas
    canvas.put(crown(), 104, 16)
    lather(canvas, _SUDS, PEARL[0])
    for x, y, radius in ((186, 60, 6), (196, 38, 4), (180, 24, 3), (14, 130, 5)):
        canvas.centre(bubble(radius), x, y)
    for x, y, reach in ((96, 30, 5), (52, 118, 4), (156, 120, 3)):
        sparkle(canvas, x, y, reach)
    return canvas


def crown() -> Canvas:
    canvas = Canvas(46, 34)
    points = [(6, 31), (2, 9), (13, 19), (22, 4), (32, 19), (43, 9), (39, 31)]
    canvas.form(canvas.polygon(points), BRASS, puff=20, edge=BRASS[0])
    canvas.bevel(canvas.rect(6, 26, 34, 6), PINK[1], PINK[2], PINK[0])
    for x, y in points[1::2]:
        canvas.form(canvas.ellipse(x, y, 2), PEARL, puff=6)
    canvas.form(canvas.ellipse(22, 19, 2, 3), WATER[1:], puff=6)
    return canvas


def _neglect(canvas: Canvas) -> None:
    canvas[canvas.ellipse(138, 73, 8, 11)] = GRIME[4]
    canvas[canvas.limb([(130, 73, 0.8), (138, 78, 1.4), (146, 73, 0.8)])] = GRIME[0]
    cap = canvas.blob([(92, 70), (100, 48), (126, 40), (152, 50), (156, 62), (126, 58)])
    shawl = canvas.blob([(28, 104), (52, 114), (92, 110), (96, 124), (60, 130), (34, 122)])
    for x, y, length in ((98, 66, 30), (110, 60, 16), (120, 56, 24), (42, 122, 26), (62, 126, 36)):
        drip(canvas, x, y, length, _WEED, 2.4)
    drip(canvas, 172, 94, 26, _WEED, 2)
    canvas.form(cap | shawl, _WEED, cast=3)
    for x, y in ((164, 40), (176, 26), (190, 10)):
        canvas.put(grid("MMMMM ...M. ..M.. .M... MMMMM"), x, y)


def plug(mood: Mood) -> Canvas:
    """It hangs by its ring."""
    canvas = Canvas(45, 38)
    rubber = (INK[0], *GRIME[:3]) if mood.grimy else (INK[1], *PINK[:3])
    canvas.form(canvas.ellipse(22, 8, 7) & ~canvas.ellipse(22, 8, 4), mood.metal, puff=8)
    canvas.form(canvas.polygon([(4, 20), (40, 20), (35, 36), (9, 36)]), rubber, edge=INK[0])
    canvas.form(canvas.limb([(4, 18, 3), (40, 18, 3)]), mood.metal, puff=12, edge=INK[0])
    return canvas


def tap(mood: Mood) -> Canvas:
    """Its pipe enters at the left, 36 px down, and its mouth is at (58, 62)."""
    canvas = Canvas(72, 64)
    body = canvas.limb([(0, 36, 7), (34, 36, 7), (53, 40, 7), (58, 56, 7)]) & (canvas.y < 60)
    body |= canvas.ellipse(28, 35, 12) | canvas.rect(25, 8, 7, 20)
    canvas.form(body, mood.metal, edge=INK[0])
    canvas.remap(body & (canvas.x == 10) | shift(canvas.rect(22, 19, 13, 1), 0, 3) & body, DARKER)
    canvas.form(canvas.limb([(50, 59, 2), (66, 59, 2)]), mood.metal, puff=8, edge=INK[0])
    handle = canvas.limb([(13, 8, 4), (20, 8, 2), (36, 8, 2), (43, 8, 4)])
    canvas.form(handle, mood.metal, puff=12, edge=INK[0])
    canvas.form(canvas.ellipse(28, 7, 5), mood.marble[2:], puff=12, edge=INK[0])
    return canvas
