"""The cellar: a stack of casks, the great tun and a hoist."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift, wave
from assets.source.kit.palette import DARKER, MUD, STONE
from assets.source.settings.castle.architecture import (
    opening,
    recess,
    stone_wall,
    vault,
)
from assets.source.settings.castle.furniture import barrel, shield
from assets.source.settings.castle.room import CEILING, Design, Room
from assets.source.settings.castle.shapes import (
    around,
    chain,
    ring,
    slab,
    swell,
    tread,
    turned,
    wheel,
)
from assets.source.settings.castle.tones import (
    DARK_WOOD,
    EMERALD,
    GOLD,
    GRANITE,
    IRON,
    VELVET,
    WOOD,
)


def _paint(room: Room) -> None:
    stone_wall(room, (14, 7), 0.8)
    for x, top, radius in ((488, 190, 62), (120, 110, 44), (920, 220, 40)):
        opening(room, x, top, radius, 300 if x > 200 else 240)
    vault(room, 0, 210, 400, 590, 850, 1024, rise=84)
    *tiers, tun = room.perches
    for x, y, width in tiers:
        for left in range(x, x + width, 48):
            room.things.put(_cask(21), left + 1, y + 3)
        tread(room.vivid, x, y, width, WOOD)
    x, y, width = tun
    for side in (-1, 1):
        slab(room.things, (x + width // 2 + side * 46 - 12, room.ground - 26, 24, 26), DARK_WOOD)
    room.things.stand(_cask(69), x + width // 2, y + 143)
    room.things.stand(shield(17, VELVET), x + width // 2, y + 84)
    tread(room.vivid, x, y, width, WOOD)
    for rail in (610, 652):
        chain(room.things, (rail, CEILING), (rail, room.ground))
    wheel(room.things, 631, 66, 20, WOOD)
    _bottles(room, 304, 84, 52)
    _bottles(room, 740, 84, 64)
    for x, tier in ((364, 0), (556, 0), (582, 0), (569, 1), (856, 0), (882, 0), (869, 1)):
        room.things.stand(barrel(), x, room.ground + 1 - 29 * tier)


def _cask(radius: int) -> Canvas:
    """End on, with its tap."""
    middle = radius + 1
    canvas = Canvas(2 * middle + 1, 2 * middle + 1)
    swell(canvas, canvas.ellipse(middle, middle, radius), WOOD, radius * 2)
    for tip in around(middle, middle, radius, radius // 2 + 6):
        canvas[canvas.line([(middle, middle), tip])] = MUD[1]
    canvas.bevel(
        ring(canvas, middle, middle, radius * 0.88, 2 + radius // 30), IRON[2], IRON[3], IRON[0]
    )
    head = canvas.ellipse(middle, middle, radius * 0.72)
    canvas[head] = MUD[3]
    canvas[head & (wave(canvas.y + canvas.x // 7 * 17, 1, (41, 1)) > 0.3) & (canvas.x % 7 == 3)] = (
        MUD[4]
    )
    canvas[head & (canvas.x % 7 == 0)] = MUD[2]
    canvas.remap(head & ~shift(head, radius // 7, radius // 7), DARKER[DARKER])
    tap = grid(".kkkkk. kdccbak .kkbkk. .kcbak. .kcbak. ..kak.. ...k...")
    canvas.stand(tap, middle, middle + radius * 0.6)
    return canvas


def _bottles(room: Room, x: int, top: int, radius: int) -> None:
    """A niche with three shelves of the best."""
    things = room.things
    hollow = recess(room, x, top, radius, top + 104)
    for y in (top + 48, top + 74, top + 100):
        half = int(hollow[y - 18].sum()) // 2
        for left in range(x - half + 7, x + half - 4, 9):
            if room.clean or room.rng.random() < 0.75:
                glass = room.rng.choice((EMERALD, EMERALD, VELVET, GOLD))
                bottle = turned(glass, (0, 1), (5, 1), (8, 3), (17, 3), smooth=False)
                bottle[bottle.rect(2, 12, 4, 3)] = STONE[4]
                things.stand(bottle, left, y + 1)
        slab(things, (x - radius, y, 2 * radius + 1, 3), DARK_WOOD)


DESIGN = Design(GRANITE, _paint)
