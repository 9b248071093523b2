"""The two knights, and the gun arm that the game draws over each."""

from assets.source.kit.output import Clip, save_sheet
from assets.source.knight import belly, bubbled, combat, floating, gun, movement, reactions, zipping
from assets.source.knight.rig import FEET
from assets.source.knight.second import as_the_second


def _clips() -> dict[str, Clip]:
    clips = movement.clips() | combat.clips() | reactions.clips() | belly.clips()
    return clips | zipping.clips() | floating.clips() | bubbled.clips()


def build() -> None:
    save_sheet("sprites/knight", _clips(), FEET)
    save_sheet("sprites/gun", gun.clips(), gun.PIVOT)
    save_sheet("sprites/second_knight", as_the_second(_clips), FEET)
    save_sheet("sprites/second_gun", as_the_second(gun.clips), gun.PIVOT)
    save_sheet("sprites/rescue_bubble", bubbled.films(), bubbled.MIDDLE)
