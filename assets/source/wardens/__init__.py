"""The four Wardens of the castle, one for each element."""

from assets.source.kit.output import save_facing_right
from assets.source.wardens.acting import FEET
from assets.source.wardens.earth import EARTH_WARDEN
from assets.source.wardens.fire import FIRE_WARDEN
from assets.source.wardens.water import WATER_WARDEN
from assets.source.wardens.wind import WIND_WARDEN

_WARDENS = {"fire": FIRE_WARDEN, "earth": EARTH_WARDEN, "wind": WIND_WARDEN, "water": WATER_WARDEN}


def build() -> None:
    for element, warden in _WARDENS.items():
        save_facing_right(f"battle/{element}_warden", warden.clips(), FEET)
