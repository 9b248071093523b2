"""What a knight's player is sure to see. The rules cannot ask the camera."""

from pygame import Rect

from soapknights.world.knight.knight import Knight
from soapknights.world.terrain import TILE

_ASIDE, _BELOW = 14 * TILE, 7 * TILE  # from his feet
_ABOVE, _ABOVE_ALOFT = 12 * TILE, 9 * TILE  # The picture lags behind him as he rises.


def on_his_screen(box: Rect, knight: Knight) -> bool:
    (x, y), above = knight.feet, _ABOVE if knight.supported else _ABOVE_ALOFT
    return Rect(x - _ASIDE, y - above, 2 * _ASIDE, above + _BELOW).contains(box)
