"""A jump onto something with a down-slash, and the bounce back to where he stood."""

from collections.abc import Iterable

from pygame import Rect

from soapknights.autopilot.manoeuvres import press
from soapknights.world.advice import Advice
from soapknights.world.controls import IDLE, Controls
from soapknights.world.geometry import box_ahead, sign
from soapknights.world.knight.knight import Knight
from soapknights.world.knight.tuning import DOWN_BLADE
from soapknights.world.terrain import TILE
from soapknights.world.thing import Strikable
from soapknights.world.world import World

_ACROSS, _UP, _DOWN = 5 * TILE, 2 * TILE, 3 * TILE  # from his feet to its own
_LONGEST = 150  # ticks
_NEAR_ENOUGH = 6
_BERTHS = (30, 26, 36)  # how far off he stops steering at it, until he is above it


def within_a_pounce(box: Rect, knight: Knight) -> bool:
    across, down = box.centerx - knight.box.centerx, box.bottom - knight.box.bottom
    return abs(across) <= _ACROSS and -_UP <= down <= _DOWN


def could_pounce(target: Strikable, knight: Knight) -> bool:
    return Advice.POUNCE in target.advice() and within_a_pounce(target.box, knight)


def pounce_on(targets: Iterable[Strikable], world: World) -> list[Controls] | None:
    """The controls for the first that works when it is rehearsed."""
    tries = (
        _rehearse(target.number, world.copy(), berth)
        for target in targets
        if could_pounce(target, world.knight)
        for berth in _BERTHS
    )
    return next(filter(None, tries), None)


def _rehearse(number: int, world: World, berth: int) -> list[Controls] | None:
    knight, target = world.knight, world.thing(number)
    home, health, struck = knight.box.centerx, knight.health, False
    played = [IDLE, press(jump=True)]  # He lets go of jump first.
    for controls in played:
        world.step(controls)
    while not knight.on_ground and knight.health == health and len(played) < _LONGEST:
        gap = (home if struck else target.box.centerx) - knight.box.centerx
        clear = struck or knight.box.bottom < target.box.top
        way = sign(gap) if abs(gap) > (_NEAR_ENOUGH if clear else berth) else 0
        blade = box_ahead(knight.feet, knight.facing, DOWN_BLADE)
        slash = not struck and knight.box.bottom < target.box.centery and target.touches(blade)
        played.append(press(way, jump=True, down=slash, slash=slash))
        world.step(played[-1])
        struck |= knight.slashing_down and knight.blade is not None and number in knight.struck
    return played if struck and knight.on_ground and knight.health == health else None
