"""The Laundry Meadows' enemies: the crust, the snail and the magpie."""

from assets.source.effects import shots
from assets.source.kit.output import save_sheet
from assets.source.pests import crust, magpie, snail
from assets.source.pests.stage import FEET


def build() -> None:
    save_sheet("sprites/crust", crust.clips(), FEET)
    save_sheet("sprites/snail", snail.clips(), FEET)
    save_sheet("sprites/magpie", magpie.clips(), FEET)
    save_sheet("sprites/mud_bomb", shots.clips(radius=5))
