"""The three mud slimes and the heaps of dirt."""

from assets.source.kit.output import save_sheet
from assets.source.slimes import basic, dirt, patrol, ranged
from assets.source.slimes.jelly import FEET


def build() -> None:
    save_sheet("sprites/basic_slime", basic.clips(), FEET)
    save_sheet("sprites/patrol_slime", patrol.clips(), FEET)
    save_sheet("sprites/ranged_slime", ranged.clips(), FEET)
    save_sheet("sprites/dirt", dirt.clips(), FEET)
