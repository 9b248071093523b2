"""The three heroes at battle size, and the wizard and assassin at the campaign knight's size."""

from assets.source.heroes import assassin, knight, wizard
from assets.source.heroes.rig import FEET
from assets.source.kit.output import save_sheet


def build() -> None:
    save_sheet("battle/knight", knight.clips(), FEET)
    save_sheet("battle/wizard", wizard.clips(), FEET)
    save_sheet("battle/assassin", assassin.clips(), FEET)
