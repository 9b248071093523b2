"""The antechamber: four piers across a chasm, each under the window of an element."""

from assets.source.battle_effects.icons import pictures
from assets.source.kit.palette import INK
from assets.source.settings.castle.architecture import (
    curtains,
    dado,
    opening,
    recess,
    stained_window,
    stone_wall,
    vault,
    window,
)
from assets.source.settings.castle.finishing import carpet
from assets.source.settings.castle.furniture import shield
from assets.source.settings.castle.room import Design, Room, borrowed
from assets.source.settings.castle.shapes import plate
from assets.source.settings.castle.tones import GOLD, JADE, RUBY, VELVET, ramp_of

_PANES = {"fire": "1rRr", "earth": "ABCB", "wind": "xzZz", "water": "efgf"}
_PIERS = (368, 448, 528, 608)
_DOOR = 1016


def _paint(room: Room) -> None:
    stone_wall(room, (26, 13))
    dado(room, 44)

    for x, (element, panes) in zip(_PIERS, _PANES.items(), strict=True):
        opening(room, x, 214, 30, room.height, 12)
        stained_window(room, x, 76, 23, 112, ramp_of(panes))
        plate(room.vivid, room.ellipse(x, 134, 15), GOLD)
        room.vivid[room.ellipse(x, 134, 12)] = INK[1]
        room.vivid.stand(pictures()[element], x, 142)
    vault(room, 0, 140, 304, 680, 920, 1120, rise=44)
    for x in (72, 760, 840):
        window(room, x, 90, 20, 104)
    for top, radius in ((104, 76), (124, 60), (144, 46)):
        recess(room, _DOOR, top, radius, 272, 24)
    curtains(room, _DOOR, 88, 88, 184)
    room.things.stand(shield(18, VELVET), _DOOR, 130)
    for x in (716, 896):
        room.things.stand(borrowed("courtyard/statue"), x, 273)
    carpet(room, RUBY)


DESIGN = Design(JADE, _paint)
