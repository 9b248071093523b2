"""What every room gets last: supports, shadows and floor coverings."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.palette import INK, Ramp
from assets.source.maps import TILE
from assets.source.settings.castle.moods import neglect, polish
from assets.source.settings.castle.room import Room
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
    for down, colour in enumerate((cloth[2], *[cloth[1]] * 4, cloth[0], GOLD[1], INK[0]), 2):
        layer[shift(tops, 0, down)] = colour
    for down, reach in ((3, 0), (4, 1), (5, 0)):
        layer[shift(tops, 0, down) & (abs(room.x % 12 - 6) <= reach)] = GOLD[2]
    layer[shift(tops, 0, 9) & (room.x % 2 == 0)] = GOLD[2]
    room.facing.put(layer if room.clean else layer.recoloured(CURSED))


def finish(room: Room) -> Canvas:
    """Everything behind the terrain, as one picture."""
    _support(room)
    room.darken(shift(room.solid, 4, 7) | shift(room.things.painted, 3, 3))
    picture = room.copy()
    picture.put(room.things if room.clean else room.things.recoloured(CURSED))
    picture.put(room.vivid)
    if room.clean:
        polish(room, picture)
    else:
        neglect(room, picture)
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
    for column, row, width in room.floor.landings:
        for x in range(column * TILE + TILE, (column + width) * TILE - 8, 28):
            things.stand(_CORBEL, x, (row + 1) * TILE + 11)
