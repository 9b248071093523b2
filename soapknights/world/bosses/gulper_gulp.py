"""What Old Gulper's mouth does to a lily pad, and to whoever is on it."""

from soapknights.world.knight.knight import Knight
from soapknights.world.surroundings import Surroundings
from soapknights.world.terrain import TILE
from soapknights.world.toys.lily_pad import LilyPad

# From his lips to the middle of a pad.
TEMPTING = 9 * TILE
BLOWN_TO = 7 * TILE  # as he breathes out before a gulp
FENDED_TO = 4 * TILE
SWALLOWED = 2 * TILE  # if it is empty
BITTEN = TILE // 2  # and if it is not
LEEWAY = 4 * TILE  # that a trawl leaves between his lips and the bank

FENDING, FENDING_GRIP = 1.6, 0.3
UNDERTOW = 0.04  # more pull, on a pad that has got nearly out of the gun's range
SPAT_SPEED = 3.2
BELCH_LIFT, BELCH_TICKS = 7.4, 52  # how it throws a knight, and about how long he flies
INLAND = 3 * TILE  # where it throws him to


def pad_of(number: int | None, world: Surroundings) -> LilyPad | None:
    pad = None if number is None else world.thing(number)
    return pad if isinstance(pad, LilyPad) else None


def fend_off(pad: LilyPad, gap: int, way: int, room: int) -> None:
    if -4 * TILE < gap < room and pad.vx * way < FENDING:
        pad.vx += way * FENDING_GRIP


def suck(pad: LilyPad, gap: int, way: int, pull: float) -> None:
    if gap > 0:
        pad.vx -= way * (pull + UNDERTOW * (gap > BLOWN_TO + TILE))
    else:
        pad.vx = 0.0


def belch(knight: Knight, bank: int, way: int) -> None:
    """Throw him back to the bank."""
    knight.launch(BELCH_LIFT)
    knight.vx, knight.carried = 0.0, (bank + way * INLAND - knight.box.centerx) / BELCH_TICKS


def regrow(number: int | None, world: Surroundings) -> None:
    """At its home, unless someone is on it."""
    pad = pad_of(number, world)
    if pad and not any(knight.riding == number for knight in world.living):
        pad.grow_again(world)
