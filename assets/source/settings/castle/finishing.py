"""What every room gets last: supports, shadows, floor coverings and the marks of the curse."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import drip, sparkle
from assets.source.kit.masks import Mask, shift, wave
from assets.source.kit.palette import DARKER, GRIME, INK, MUD, STONE, Ramp
from assets.source.maps import TILE
from assets.source.settings.castle.room import CEILING, Room
from assets.source.settings.castle.shapes import plate, rod
from assets.source.settings.castle.tones import CURSED, DARK_WOOD, GOLD

_CORBEL = grid("""
    kUUTTTTTTSSk kUTTTTTTSSSk kSSSSSSSSKKk .kUTTTTTSSk. .kUTTTTSSSk. .kSSSSSSKKk. ..kUTTTSSk..
    ..kUTTSSSk.. ..kSSSSKKk.. ...kUTSSk... ....kTSk.... .....kk.....""")


def carpet(room: Room, cloth: Ramp) -> None:
    """A fringed runner along the floor, which leaves the stone's pale edge showing."""
    tops = room.solid & ~shift(room.solid, 0, 1, fill=True) & (room.y > room.ground - 4 * TILE)
    tops &= shift(tops, 3, 0) & shift(tops, -3, 0)
    layer = Canvas(room.width, room.height)
    for down, colour in enumerate((cloth[3], *[cloth[2]] * 4, cloth[1], GOLD[1], INK[0]), 1):
        layer[shift(tops, 0, down)] = colour
    for down, reach in ((2, 0), (3, 1), (4, 0)):
        layer[shift(tops, 0, down) & (abs(room.x % 12 - 6) <= reach)] = GOLD[2]
    layer[shift(tops, 0, 8) & (room.x % 2 == 0)] = GOLD[2]
    room.facing.put(layer if room.clean else layer.recoloured(CURSED))


def finish(room: Room) -> Canvas:
    """Everything behind the terrain, as one picture."""
    _support(room)
    room.darken(shift(room.solid, 4, 7) | shift(room.things.painted, 3, 3))
    picture = room.copy()
    picture.put(room.things if room.clean else room.things.recoloured(CURSED))
    picture.put(room.vivid)
    if room.clean:
        _polish(room, picture)
    else:
        _neglect(room, picture)
    # Hidden pixels would only swell the file.
    picture[room.solid & shift(room.solid, 3, 3, True) & shift(room.solid, -3, -3, True)] = INK[0]
    return picture


def _support(room: Room) -> None:
    things = room.things
    for column, row, width in room.floor.ledges:
        left, y, right = column * TILE, row * TILE + 5, (column + width) * TILE
        for x in np.linspace(left + 12, right - 12, max(width // 3 + 1, 2)).astype(int):
            strut = rod(things, (x - 8, y), (x, y + 11), 1) | rod(
                things, (x + 8, y), (x, y + 11), 1
            )
            plate(things, strut | things.rect(x - 1, y, 4, 17), DARK_WOOD)
    for column, row, width, height in room.floor.stone:
        if height == 1 and row < room.floor.ground - 2:
            for x in range(column * TILE + TILE, (column + width) * TILE - 8, 28):
                things.stand(_CORBEL, x, (row + 1) * TILE + 11)


def _spots(room: Room, edge: Mask, spacing: int) -> list[tuple[int, int]]:
    """Scattered (x, y) places along an edge, about one for each `spacing` pixels of it."""
    places = np.argwhere(edge)[spacing // 2 :: spacing].tolist()
    nudged = ((x + room.rng.randint(-spacing // 3, spacing // 3), y) for y, x in places)
    return [
        (x, y) for x, y in nudged if 20 < x < room.width - 20 and edge[y, x - 14 : x + 14].all()
    ]


def _polish(room: Room, picture: Canvas) -> None:
    glints = np.argwhere(room.things.holds(GOLD[3])).tolist()
    for y, x in room.rng.sample(glints, min(len(glints) // 60, 8)):
        sparkle(picture, x, y, room.rng.choice((2, 3, 4)))


def _neglect(room: Room, picture: Canvas) -> None:
    solid = room.solid
    for x, y in _spots(room, solid & ~shift(solid, 0, -1, fill=True), 150):
        _ooze(room, picture, x, y)
    for x, y in _spots(room, solid & ~shift(solid, 0, 1, fill=True), 130):
        _puddle(room, x, y)
    if room.floor.roofed:
        picture.put(cobweb(46), TILE, CEILING)
        picture.put(cobweb(34).flipped(), room.width - TILE - 34, CEILING)
    bare = np.argwhere(room.painted[60:-90, 30:-60] & ~room.things.painted[60:-90, 30:-60])
    for _ in range(len(bare) // 60_000):
        y, x = bare[room.rng.randrange(len(bare))]
        _claw_marks(room, picture, x + 30, y + 60)


def _ooze(room: Room, picture: Canvas, x: int, y: int) -> None:
    stain = Canvas(48, 64)
    for dx in room.rng.sample(range(-14, 15, 5), 4):
        drip(stain, 24 + dx, 0, room.rng.uniform(0.3, 1) * (46 - 2 * abs(dx)), MUD[:3])
    stain.form(stain.ellipse(24, 0, 19, 5), MUD[:3], puff=10)
    picture.put(stain, x - 24, y)


def _puddle(room: Room, x: int, y: int) -> None:
    splat, half = Canvas(44, 20), room.rng.randint(8, 14)
    for dx in room.rng.sample(range(-half + 3, half - 2, 3), 2):
        drip(splat, 22 + dx, 4, room.rng.randint(4, 11), radius=1.2)
    splat.form(splat.ellipse(22, 3 + room.rng.random(), half, 2.5), MUD[1:4], puff=10)
    room.facing.put(splat.outline(MUD[0]), x - 22, y - 2)


def _claw_marks(room: Room, picture: Canvas, x: int, y: int) -> None:
    wall = room.painted & ~room.things.painted & ~room.vivid.painted
    for left in (x, x + 7, x + 14):
        gouge = picture.limb([(left + 14, y, 0.3), (left + 9, y + 13, 1.3), (left, y + 28, 0.3)])
        picture[shift(gouge, 1, 1) & wall] = room.tones[3]
        picture[gouge & wall] = INK[0]


def cobweb(size: int) -> Canvas:
    """A web for a top-left corner."""
    web = Canvas(size, size)
    angle, reach = np.arctan2(web.y, web.x), np.hypot(web.x, web.y)
    sag = reach * (1 + 0.1 * abs(np.sin(angle * 8)))
    web[(sag % 9 < 1) & (sag < size * 0.85)] = STONE[1]
    for turn in np.linspace(0, np.pi / 2, 5)[1:-1]:
        web[web.line([(0, 0), (size * np.cos(turn), size * np.sin(turn))])] = GRIME[4]
    return web


def tatter(canvas: Canvas, cloth: Mask, hem: int) -> None:
    """Eat into a cloth's hem, leaving its shadow."""
    holes = cloth & (canvas.y > hem - 5 + wave(canvas.x[:1], hem, (23, 4), (9, 4)))
    canvas.remap(holes, DARKER[DARKER[DARKER]])
