"""Small things that say who lives here: shop signs, flower pots, sacks, a cart and a cat."""

import math

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow
from assets.source.kit.palette import BRASS, FIRE, GRIME, INK, LEAF, MUD, PINK, STONE, WATER
from assets.source.kit.plants import foliage
from assets.source.settings.village.moods import in_mood

EMBLEMS = {
    "shirt_sign": "..ww..ww.. .wwwwwwww. wwlwwwwlww ...wwww... ...wwwl... ...wwll...",
    "loaf_sign": "...qqqq... .qqYqqYqq. qqYqqYqqqp qqqqqqqqpp .pppppppo.",
    "mug_sign": ".wwwwl... .wccwb... .cdcbbcc. .cdcbb.c. .cdcbbcc. .cccbb...",
    "fish_sign": "...hhh...h .hhhhhh.hg hkhhgggggg .gggggg.gg ...ggg...g",
}
_CAT = """
    b...b...... cb.bb...... cccbb...... DcDcb...... c3ccbbb.... .ddcbcbb...
    .ddccbcbb.. .dcccccbb.. .dcdccbbb..
"""
_CAT_TAILS = (".b b. b. .b .b bb", "..b ..b ..b ..b .b. bb.")
_RAT = "...JJJ..L. ..JLJJJJJ. U.JJJIIJrJ .UIIIIII.."


def shop_sign(emblem: str, grimy: bool) -> Canvas:
    """A shield on a bracket that sticks out to the right."""
    canvas = Canvas(32, 22)
    iron = canvas.rect(0, 0, 30, 2) | canvas.line([(0, 10), (9, 1)])
    canvas[iron | canvas.rect(13, 0, 1, 4) | canvas.rect(26, 0, 1, 4)] = INK[0]
    shield = canvas.polygon([(11, 4), (28, 4), (28, 14), (20, 18), (19, 18), (11, 14)])
    canvas[grow(shield)] = INK[0]
    canvas.bevel(shield, WATER[0], BRASS[1], BRASS[0])
    canvas.put(grid(emblem), 15, 7)
    return in_mood(canvas, grimy)


def flower_pots(grimy: bool) -> Canvas:
    canvas = Canvas(34, 32)
    for x, size, bloom in ((10, 7, ".4. 4d3 .2."), (25, 5, ".d. dRc .b.")):
        rim = 31 - size - 2
        crown = rim - size
        if grimy:
            for lean in (-4, 0, 5):
                stalk = [(x, rim), (x + lean / 2, crown - 2), (x + lean, crown + 2)]
                canvas[canvas.line(stalk)] = GRIME[4]
        else:
            foliage(canvas, [(x, crown, size + 1)], LEAF, x)
            for dx, dy in ((-size, -1), (-1, -size), (size - 3, -2), (-2, 1)):
                canvas.put(grid(bloom), x + dx, crown + dy)
        pot = canvas.polygon(
            [(x - size, rim), (x + size, rim), (x + size - 2, 31), (x - size + 2, 31)]
        )
        canvas.form(pot, (PINK[0], FIRE[0], FIRE[1]), puff=10, edge=INK[1])
        canvas[pot & (canvas.y == rim + 2)] = PINK[0]
    return in_mood(canvas, grimy)


def flour_cart(grimy: bool) -> Canvas:
    canvas = Canvas(62, 38)
    for x, y in ((22, 8), (13, 15), (30, 16)):
        sack = canvas.ellipse(x, y, 8, 6) | canvas.polygon(
            [(x + 6, y), (x + 11, y - 5), (x + 11, y)]
        )
        canvas.form(sack, STONE[1:], puff=20, edge=STONE[0])
    canvas.bevel(canvas.limb([(36, 25, 1), (59, 35, 1)]), MUD[2], MUD[3], MUD[1])
    for y in (18, 22):
        canvas.bevel(canvas.rect(2, y, 42, 4), MUD[2], MUD[3], MUD[1])
    wheel = canvas.ellipse(21, 28, 9) & ~canvas.ellipse(21, 28, 6.5)
    for spoke in range(3):
        dx, dy = 7 * math.cos(spoke * math.pi / 3), 7 * math.sin(spoke * math.pi / 3)
        wheel |= canvas.line([(21 - dx, 28 - dy), (21 + dx, 28 + dy)])
    canvas[grow(wheel)] = MUD[0]
    canvas.bevel(wheel, MUD[3], MUD[4], MUD[2])
    return in_mood(canvas.outline(MUD[0]), grimy)


def cat(grimy: bool, phase: float) -> Canvas:
    """A ginger cat, or the rat that it has not yet come back for."""
    canvas = Canvas(15, 11)
    if grimy:
        canvas.put(grid(_RAT), 2 + int(phase * 2), 7)
    else:
        canvas.put(grid(_CAT), 1, 2)
        canvas.put(grid(_CAT_TAILS[int(phase * 2)]), 10, 5)
    return canvas.outline()
