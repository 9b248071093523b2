"""The three heroes at battle size, and the wizard and assassin at the campaign knight's size."""

from assets.source.heroes import assassin, field, knight, wizard
from assets.source.heroes.rig import FEET
from assets.source.kit.output import save_sheet
from assets.source.knight.rig import FEET as SMALL_FEET


def build() -> None:
    save_sheet("battle/knight", knight.clips(), FEET)
    save_sheet("battle/wizard", wizard.clips(), FEET)
    save_sheet("battle/assassin", assassin.clips(), FEET)
    save_sheet("sprites/wizard", field.WIZARD.clips(), SMALL_FEET)
    save_sheet("sprites/assassin", field.ASSASSIN.clips(), SMALL_FEET)
