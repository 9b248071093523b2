"""Things to search. Each is drawn `opened` from 0 to 1."""

from collections.abc import Callable

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import grow
from assets.source.kit.motion import Burst
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, DARKER, INK, LEAF, MUD, PEARL, PINK, WATER
from assets.source.quest_props.joinery import brass, edged, timber

_SIZE = 48, 56
_SWING = (0.15, 0.5, 1.15, 1.15, 1, 1, 1)
_GLITTER = Burst(6, 22, 3.2, (-150, -30))
_SPINES = (PINK[:3], WATER[:3], BRASS[:3], LEAF[1:], PEARL)


def clips(draw: Callable[[float], Canvas]) -> dict[str, Clip]:
    shut = [draw(0) for _ in range(6)]
    for frame, reach in zip(shut[1:], (1, 2, 4, 2, 1), strict=True):
        sparkle(frame, 14, 38, reach)
    opening = [draw(opened) for opened in _SWING]
    for number, frame in enumerate(opening[1:]):
        for x, y, radius in _GLITTER.pieces((24, 36), number / 6):
            sparkle(frame, x, y, round(radius))
    return {
        "shut": Clip(shut, (70, 3, 3, 5, 3, 3)),
        "open": Clip([*opening, draw(1)], 3, loop=False),
    }


def chest(opened: float) -> Canvas:
    canvas = Canvas(*_SIZE)
    canvas[canvas.rect(10, 43, 28, 12)] = MUD[2]
    canvas[canvas.rect(10, 47, 28, 1) | canvas.rect(10, 50, 28, 1)] = MUD[1]
    if opened < 0.8:
        _lid(canvas, 34 - round(opened * 10))
    else:
        top = 43 - round(opened * 14)
        lining = brass(canvas, canvas.rect(10, top + 1, 28, 42 - top) | canvas.rect(12, top, 24, 1))
        canvas.bevel(lining & canvas.rect(12, top + 2, 24, 20), PINK[0], INK[1], PINK[1])
        canvas[canvas.rect(12, 40, 24, 3)] = INK[0]
        canvas[canvas.rect(12, top + 5, 24, 3) & ((canvas.x + 3 * canvas.y) % 6 == 0)] = PINK[1]
    for x in (12, 33):
        brass(canvas, canvas.rect(x, 44, 3, 11))
    for y in (43, 53):
        canvas.bevel(canvas.rect(9, y, 30, 2), BRASS[1], BRASS[2], BRASS[0])
    canvas.put(grid("ddddcb dckkcb dckkcb dcckcb .cbbb."), 21, 43)
    return canvas.outline(INK[0], MUD[0])


def _lid(canvas: Canvas, top: int) -> None:
    canvas[canvas.rect(11, top + 8, 26, 35 - top)] = BRASS[3] if top < 34 else INK[0]
    lid = canvas.rect(10, top + 3, 28, 5) | canvas.rect(11, top + 1, 26, 2)
    lid |= canvas.rect(13, top, 22, 1)
    canvas[lid] = MUD[3]
    canvas[lid & (canvas.y < top + 3)] = MUD[4]
    canvas[lid & (canvas.y == top + 5)] = MUD[2]
    canvas.remap(lid & (canvas.x > 34), DARKER)
    for x in (12, 33):
        brass(canvas, canvas.rect(x, top, 3, 8) & lid)
    brass(canvas, canvas.rect(22, top + 5, 4, 4))


def drawer(opened: float) -> Canvas:
    canvas = Canvas(*_SIZE)
    canvas.put(edged("..wl.. l.wl.. lwwwl. .wggl. .wwls. ..ls.."), 12, 20)
    canvas.put(edged("44433 33322"), 27, 24)
    timber(canvas, canvas.rect(11, 51, 3, 4) | canvas.rect(34, 51, 3, 4))
    canvas.bevel(canvas.rect(10, 30, 28, 22), MUD[2], MUD[3], MUD[1])
    timber(canvas, canvas.rect(8, 28, 32, 2))
    for y, pull in ((45, 0), (39, opened * 2), (32, opened * 4)):
        out = round(pull)
        canvas[canvas.rect(12, y - 1, 24, 6)] = INK[0]
        timber(canvas, canvas.rect(13 - out // 2, y + out, 22 + out // 2 * 2, 5))
        for x in (17, 29):
            canvas.put(grid("dc ca"), x, y + out + 1)
    if opened >= 1:
        canvas.put(edged(".wwl .rr1 .wwl .rr1 wwwl wls."), 20, 33)
    return canvas.outline(INK[0], MUD[0])


def shelf(opened: float) -> Canvas:
    canvas = Canvas(*_SIZE)
    timber(canvas, canvas.rect(9, 20, 30, 35))
    timber(canvas, canvas.rect(7, 18, 34, 3) | canvas.ellipse(23.5, 18, 6, 3))
    canvas.put(grid(".dc. dccb .bb."), 22, 16)
    for floor in (32, 42, 52):
        canvas.bevel(canvas.rect(12, floor - 8, 24, 8), MUD[0], INK[0], MUD[1])
    _books(canvas, 12, 32, 4, 0)
    _books(canvas, 27, 42, 3, opened)
    _books(canvas, 12, 52, 3, opened)
    canvas.put(grid("wwwwwwl. 3333332. .hhhhhhg .ggggggf wwwwwwl. lllllls."), 26, 46)
    if opened < 0.5:
        canvas.put(grid("..p.. ..l.. .RRr. RwRrr RRrr1 .rr1."), 29, 26)
        canvas.put(grid(".pp..... .ll...p. hhgf..l. hwgf.DDC hggf.DCB gffe.CBB"), 14, 36)
    return canvas.outline(INK[0], MUD[0])


def _books(canvas: Canvas, left: int, floor: int, count: int, toppled: float) -> None:
    """A row of spines, of which the last slumps when the shelf is searched."""
    for number in range(count):
        x, height = left + 3 * number, 7 - (number + floor) % 3
        dark, mid, light = _SPINES[(number + floor // 10) % len(_SPINES)]
        lying = toppled > 0.8 and number == count - 1
        box = (x - 3, floor - 3, 6, 3) if lying else (x, floor - height, 3, height)
        book = canvas.rect(*box)
        if lying:
            canvas[grow(book) & (canvas.y < floor) & (canvas.x < x)] = MUD[0]
        canvas.bevel(book, mid, light, dark)
        canvas[book & (canvas.y == floor - 4)] = BRASS[3]
