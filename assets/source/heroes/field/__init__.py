"""The heroes at the campaign knight's size. The other two share his poses and his timing."""

from dataclasses import replace

from assets.source.heroes.field import assassin, gear, wizard
from assets.source.heroes.field.moves import SmallHero
from assets.source.heroes.field.outfits import layered
from assets.source.heroes.flourishes import LIME
from assets.source.kit.output import Clip
from assets.source.kit.palette import lookup
from assets.source.knight import belly, combat, movement, reactions, zipping
from assets.source.knight.guise import Guise
from assets.source.knight.head import Eyes
from assets.source.knight.movement import BRACED_FEET
from assets.source.knight.rig import KnightPose


def _leaning_on_staff(pose: KnightPose) -> KnightPose:
    return replace(pose, lean=1, sword_hand=(13, -8 - pose.hips[1]))


def _scurrying(pose: KnightPose) -> KnightPose:
    return replace(pose, sword_hand=(11, pose.sword_hand[1] - 1), sword=-63.4)


def _crouching(pose: KnightPose) -> KnightPose:
    return replace(pose, lean=1, feet=BRACED_FEET, sword=-45)


def _sprinting(pose: KnightPose) -> KnightPose:
    return replace(pose, lean=4, eyes=Eyes.KEEN, free_hand=(-3, -8), sword=0)


_WIZARD = SmallHero(wizard.draw, wizard.draw_low, _leaning_on_staff, _scurrying, lookup({}))
_ASSASSIN = SmallHero(assassin.draw, assassin.draw_low, _crouching, _sprinting, LIME)
_UNUSED = ("shoot", "hover", "death", "slide_shoot")  # He has no gun in the Quest, and cannot die.


def _knight() -> dict[str, Clip]:
    every = movement.clips() | combat.clips() | reactions.clips() | belly.clips()
    every["zip"] = zipping.hanging()
    return {name: clip for name, clip in every.items() if not name.startswith(_UNUSED)}


def clips(hero: str) -> dict[str, Clip]:
    arms = {name: Guise(weapon, spare=assassin.dagger) for name, weapon in gear.WEAPONS.items()}
    if hero == "knight":
        return layered(_knight, 6, arms)
    if hero == "wizard":
        orbed = {
            name: Guise(wizard.with_his_orb(gear.WEAPONS[name])) for name in ("sword", "twin_pegs")
        }
        return layered(_WIZARD.clips, 8, arms | orbed)
    return layered(_ASSASSIN.clips, 6, arms | {"twin_pegs": Guise(gear.peg, spare=gear.blue_peg)})
