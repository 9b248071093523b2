"""The great hall: a feast before the hearth, and chandeliers to cross it by."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.palette import PEARL, STONE
from assets.source.settings.castle.architecture import (
    dado,
    fireplace,
    pelmet,
    stained_window,
    stone_wall,
    vault,
    window,
)
from assets.source.settings.castle.finishing import carpet
from assets.source.settings.castle.furniture import hanging_board, shield
from assets.source.settings.castle.moods import tatter
from assets.source.settings.castle.room import Design, Room
from assets.source.settings.castle.shapes import plate, slab, turned
from assets.source.settings.castle.tones import CURSED, GOLD, MARBLE, VELVET, WOOD, ramp_of

_HEARTH = 576
_DISHES = (
    """..................ww ........oooo.....wwl .....ooqqqppoo..wl.. ...oqqqqpppppoowl...
    ..oqqqppppppooooo... ..oqpppppppoooon.... .CoppppppoooonnnD... CDCoooooooonnnnCDC..
    wwwwlllllllllllsss.. .ssssssssssssssss...""",
    """......rR...... ......rr...... ....wwwwll.... ....w3w3l2.... ....333322.... ..wwwwwwwlll..
    ..w4ww4wl3l2.. ..3333333222.. ..3333333222.. wwwwllllllssss .....llss..... ....wllsss....""",
    """....C..11.... ..rRCD12211.. .rRRDDC121cd. .rrrCCB11ccb. dddccccbbbbaa .dccbbbbbaaa.
    ...cbbbaaa... .....cba..... ....ccbba....""",
    "ddccbba dcrRbba dccbbba .dcbba. ..cba.. ...b... ...b... .dcbba.",
)
_BONES = "w.......l. lwwwwllll. w...s...s. .......... wwlllllsss"


def _paint(room: Room) -> None:
    stone_wall(room)
    dado(room, 48)
    for x in (72, 228, 845, 1030, 1210):
        window(room, x, 150 if x > 1000 else 84, 26, 110 if x < 300 else 140)
    for x in (404, 740):
        stained_window(room, x, 92, 20, 104, ramp_of("eff2gc" if room.clean else "eTS1ef"))
    vault(room, 0, 140, 320, 780, 920, 1140, 1280)
    fireplace(room, _HEARTH, 70, 124)
    room.things.stand(shield(26, VELVET), _HEARTH, 176)
    table, *chandeliers = room.climb
    _feast(room, *table)
    for perch in chandeliers:
        _chandelier(room, *perch)
    carpet(room, VELVET)


def _feast(room: Room, left: int, top: int, width: int) -> None:
    things, vivid = room.things, room.vivid
    for x in (left + 22, left + 62, left + width - 62, left + width - 22):
        plate(things, things.arch(x, top - 40, 11, top, 6), WOOD)
        things.form(things.arch(x, top - 35, 7, top, 4), VELVET, puff=20)
    table = Canvas(width + 2, 33)
    for x in range(12, width, 74):
        table.stand(turned(WOOD, (0, 4), (8, 6), (16, 2), (22, 5)), x, 34)
    cloth = slab(table, (1, 1, width, 14), PEARL)
    table[cloth & (table.x % 20 == 0) & (table.y > 4)] = PEARL[0]
    pelmet(table, 1, 10, width, VELVET)
    if not room.clean:
        tatter(table, cloth, 16)
        table = table.recoloured(CURSED)
        table[table.rect(1, 1, width, 2)] = STONE[4]
    vivid.put(table, left - 1, top - 1)
    for course, x in enumerate(range(left + 14, left + width - 8, 21)):
        if course % 5 == 1:  # the map stands candles here
            continue
        dish = grid(_DISHES[course % 4] if room.clean or course % 3 else _BONES)
        vivid.stand(dish.cropped(-1, -1, 24, 14).outline(), x, top)


def _chandelier(room: Room, x: int, y: int, width: int) -> None:
    middle, vivid = x + width // 2, room.vivid
    room.glow(middle, y - 6, 44)
    for arm in (-28, -14, 14, 28):
        curve = [(middle + arm, y + 4, 1), (middle + arm * 0.7, y + 15, 1), (middle, y + 13, 1)]
        plate(vivid, vivid.limb(curve), GOLD)
        vivid.put(grid(".h. hwg hgf .f."), middle + arm - 1, y + 17)
    vivid.stand(turned(GOLD, (0, 2), (8, 5), (14, 2), (20, 0.5)), middle, y + 26)
    hanging_board(room, (x, y, width), GOLD)


DESIGN = Design(MARBLE, _paint)
