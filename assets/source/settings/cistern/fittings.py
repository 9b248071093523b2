"""Small things on the floor, the chains that hold a platform, and the near silhouettes."""

import random

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.palette import BRASS, DEEP, INK, LEAF
from assets.source.kit.plants import foliage
from assets.source.settings.cistern.places import LANDING
from assets.source.terrain.styles import STYLES
from assets.source.terrain.turf import lay_turf, skyline

_IRIS = grid(".4.4. 34w43 .2d2. ..2..")
_BULRUSH = grid("po on on on")
_TOADSTOOL = grid(".ZZz. ZZzzx ..x.. ..z.. ..x..")
_BIG_TOADSTOOL = grid("..ZZZz.. .ZwZzzz. ZZzzzzxx .vxxxvv. ...zx... ...zx... ...zx... ..zzxx..")
_BLOSSOMS = (grid(".4. 4d3 .2."), grid(".w. wcl .s."))


def reeds(clean: bool) -> Canvas:
    """Bulrushes, which come up as irises."""
    canvas = Canvas(26, 34)
    stalk, blade = LEAF[2:0:-1] if clean else LEAF[1::-1]
    for x, height, lean in ((7, 18, -5), (12, 27, 6), (18, 14, 5)):
        canvas[canvas.line([(x, 33), (x + 1, 33 - height)])] = stalk
        canvas[canvas.line([(x, 33), (x + lean // 2, 25), (x + lean, 20)], smooth=True)] = blade
        canvas.stand(_IRIS if clean else _BULRUSH, x + 1, 34 - height)
    return canvas


def undergrowth(clean: bool) -> Canvas:
    """Glowing toadstools, or a low bush in flower."""
    canvas = Canvas(36, 18)
    if not clean:
        for picture, x in ((_TOADSTOOL, 9), (_BIG_TOADSTOOL, 17), (_TOADSTOOL, 27)):
            canvas.stand(picture, x, canvas.height + (x > 20))
        return canvas
    foliage(canvas, [(11, 14, 7), (19, 11, 9), (26, 15, 6)], LEAF, 3)
    for number, (x, y) in enumerate(((8, 11), (14, 6), (21, 8), (26, 12), (16, 12))):
        canvas.put(_BLOSSOMS[number % 2], x, y)
    return canvas


def chain(clean: bool) -> Canvas:
    """A chain from the top of the map to a ring on the highest platform."""
    canvas = Canvas(5, LANDING)
    light, dark = BRASS[1::-1] if clean else (DEEP[2], DEEP[0])
    link = grid(".ab. a..b a..b .bb. .ab. .ab.", a=light, b=dark)
    for y in range(canvas.height - 10, -link.height, -link.height):
        canvas.put(link, 0, y)
    canvas.put(grid(".cb. c..a b..a kbak"), 0, canvas.height - 4)
    return canvas


def slick(clean: bool) -> Canvas:
    """What the waterfall's spray leaves on the floor: moss, or mud. The floor is 8 pixels down."""
    canvas = Canvas(140, 28)
    style, rng = STYLES["cistern"][not clean], random.Random(1)
    lay_turf(canvas, 8, style, rng, (1, 1))
    skyline(canvas, 8, style, rng)
    return canvas


def near_bank(clean: bool) -> Canvas:
    """A hummock of rushes in silhouette, between the channel and the eye."""
    canvas = Canvas(110, 64)
    rng = random.Random(5)
    body, rim = (LEAF[0], LEAF[1]) if clean else (INK[0], DEEP[1])
    canvas[canvas.blob([(4, 66), (24, 52), (50, 46), (80, 54), (106, 66), (50, 76)])] = body
    heads = []
    for x in range(20, 92, 7):
        height = rng.randint(36, 58) - abs(x - 52) * 0.6
        tip = (x + (x - 52) * 0.3 + rng.randint(-4, 4), 62 - height)
        canvas[canvas.limb([(x, 62, 1.8), (x + 1, 62 - height * 0.6, 1), (*tip, 0.5)])] = body
        heads += [tip] * (x % 2)
    if not clean:
        for left, top in heads:
            canvas[canvas.limb([(left, top + 7, 1.8), (left, top + 1, 1.8)])] = body
    canvas[canvas.painted & ~shift(canvas.painted, 1, 0)] = rim
    if clean:
        for left, top in heads:
            canvas.stand(_IRIS, left, top + 3)
    return canvas
