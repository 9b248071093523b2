"""The wizard and assassin at the campaign knight's size. They share his poses and his timing."""

from dataclasses import replace

from assets.source.heroes.field import assassin, wizard
from assets.source.heroes.field.moves import SmallHero
from assets.source.heroes.flourishes import LIME
from assets.source.kit.palette import lookup
from assets.source.knight.head import Eyes
from assets.source.knight.movement import BRACED_FEET
from assets.source.knight.rig import KnightPose


def _leaning_on_staff(pose: KnightPose) -> KnightPose:
    return replace(pose, lean=1, sword_hand=(13, -8 - pose.hips[1]), blade=16)


def _scurrying(pose: KnightPose) -> KnightPose:
    return replace(pose, sword_hand=(11, pose.sword_hand[1] - 1), sword=-63.4)


def _crouching(pose: KnightPose) -> KnightPose:
    return replace(pose, lean=1, feet=BRACED_FEET, sword=-45)


def _sprinting(pose: KnightPose) -> KnightPose:
    return replace(pose, lean=4, eyes=Eyes.KEEN, free_hand=(-3, -8), sword=0)


WIZARD = SmallHero(wizard.draw, wizard.draw_low, _leaning_on_staff, _scurrying, lookup({}))
ASSASSIN = SmallHero(assassin.draw, assassin.draw_low, _crouching, _sprinting, LIME)
