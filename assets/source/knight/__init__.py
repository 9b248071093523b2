"""The knight, and the gun arm that the game draws over him."""

from assets.source.kit.output import save_sheet
from assets.source.knight import belly, combat, floating, gun, movement, reactions, zipping
from assets.source.knight.rig import FEET


def build() -> None:
    clips = movement.clips() | combat.clips() | reactions.clips() | belly.clips()
    save_sheet("sprites/knight", clips | zipping.clips() | floating.clips(), FEET)
    save_sheet("sprites/gun", gun.clips(), gun.PIVOT)
