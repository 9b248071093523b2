"""The knight, and the gun arm that the game draws over him."""

from assets.source.kit.output import save_sheet
from assets.source.knight import combat, gun, movement, reactions
from assets.source.knight.rig import FEET


def build() -> None:
    save_sheet("sprites/knight", movement.clips() | combat.clips() | reactions.clips(), FEET)
    save_sheet("sprites/gun", gun.clips(), gun.PIVOT)
