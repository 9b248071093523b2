"""The enemies of the Laundry Meadows and the Lily Marsh."""

from assets.source.effects import shots
from assets.source.kit.output import save_sheet
from assets.source.pests import crust, leaper, lid_crab, magpie, puffer, snail
from assets.source.pests.stage import FEET


def build() -> None:
    save_sheet("sprites/crust", crust.clips(), FEET)
    save_sheet("sprites/snail", snail.clips(), FEET)
    save_sheet("sprites/magpie", magpie.clips(), FEET)
    save_sheet("sprites/mud_bomb", shots.clips(radius=5))
    save_sheet("sprites/leaper", leaper.clips(), FEET, shared=True)
    save_sheet("sprites/lid_crab", lid_crab.clips(), FEET, shared=True)
    save_sheet("sprites/puffer", puffer.clips(), FEET, shared=True)
    save_sheet("sprites/spit", puffer.spit())
