"""The cellar: a stack of casks, the great tun and a hoist."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift, wave
from assets.source.kit.palette import BRASS, DARKER, MUD
from assets.source.settings.castle.architecture import candles, opening, stone_wall, torches, vault
from assets.source.settings.castle.furniture import barrel, shield
from assets.source.settings.castle.room import CEILING, Design, Room
from assets.source.settings.castle.shapes import around, chain, ring, slab, swell, tread, wheel
from assets.source.settings.castle.tones import DARK_WOOD, EMERALD, GRANITE, IRON, VELVET, WOOD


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
    _bottles(room, 700, 110, 10, 5)
    _bottles(room, 250, 110, 8, 5)
    for x in (364, 560, 860, 886):
        room.things.stand(barrel(), x, room.ground + 1)
    torches(room, 290, 400, 590, 850, 30, 996)
    candles(room, 224, 290)
    candles(room, 176, 890)
    candles(room, 112, 462)
    room.play("rat", 420, room.ground + 1)


def _cask(radius: int) -> Canvas:
    """End on, with its tap."""
    middle = radius + 1
    canvas = Canvas(2 * middle + 1, 2 * middle + 1)
    swell(canvas, canvas.ellipse(middle, middle, radius), WOOD, radius * 2)
    for tip in around(middle, middle, radius, radius // 2 + 6):
        canvas[canvas.line([(middle, middle), tip])] = MUD[1]
    canvas.bevel(ring(canvas, middle, middle, radius * 0.88, 2 + radius // 30), *IRON[2:], IRON[0])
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


def _bottles(room: Room, left: int, top: int, across: int, down: int) -> None:
    things = room.things
    slab(things, (left - 3, top - 3, across * 11 + 5, down * 11 + 5), WOOD)
    rack = Canvas(across * 11, down * 11)
    for y, x in np.ndindex(down, across):
        rack[rack.rect(x * 11, y * 11, 10, 10)] = MUD[0]
        if room.rng.random() < 0.8:
            rack.form(
                rack.ellipse(x * 11 + 4, y * 11 + 5, 3.4),
                room.rng.choice((EMERALD, VELVET)),
                puff=8,
            )
            rack.dot(x * 11 + 4, y * 11 + 5, BRASS[2])
    things.put(rack, left, top)


DESIGN = Design(GRANITE, "vaults", _paint)
