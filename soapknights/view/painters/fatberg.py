"""What of the Fatberg is in the fight: its nose, a hand, or its heart, and the cues."""

import math
from collections.abc import Iterator

from soapknights.devices import images
from soapknights.devices.images import Blit, Tint
from soapknights.view.fatberg import parts
from soapknights.view.fatberg.pose import Pose, pose_of
from soapknights.view.painters.cues import badge, timed, trail
from soapknights.view.painters.easel import Easel, paint
from soapknights.world.bosses import fatberg_attacks as attacks
from soapknights.world.bosses.boss import State
from soapknights.world.bosses.fatberg import PAUSES, SUCKING, TUG_TICKS, Fatberg
from soapknights.world.bosses.fatberg_anatomy import Anatomy
from soapknights.world.bosses.fatberg_phases import BODY
from soapknights.world.enemies.lamp import Lamp
from soapknights.world.geometry import Point, sign
from soapknights.world.terrain import TILE
from soapknights.world.toys.hotplate import Hotplate
from soapknights.world.toys.sponge import Sponge
from soapknights.world.toys.valve import Valve

_SORE_TICKS = 40
_HEARTS = {"squirt_windup": "heart_full", "death": "heart_washed"}
_WRUNG_TICKS = 24
_RUN_UP = 9 * TILE
_MOTES, _DRAUGHT = 28, 260  # that it sucks in, and from how far
_GLINTS = ((-128, -172), (96, -226), (170, -60), (-60, -250))


@paint.register
def _fatberg(berg: Fatberg, easel: Easel) -> Iterator[Blit]:
    sheet, tick = images.sprites(berg.kind), easel.tick
    if berg.clip in ("death", "washed") and not berg.swallowed:
        yield _glint(berg, tick)
        return
    pose, tint = pose_of(berg, easel.world, tick), easel.tints.get(berg.number, Tint.NONE)
    if berg.swallowed:
        yield from _inside(berg, pose, easel)
    elif berg.clip in ("ouch", "rear", "gape") and berg.frame < _SORE_TICKS:
        yield sheet["nose_sore"].frame(berg.frame, tint=tint).at(*pose.nose)
    else:
        yield sheet["nose"].frame(tick).at(*pose.nose)
    if berg.state is State.WINDING_UP and isinstance(berg.attack, attacks.Slam | attacks.Swat):
        mark = "mark" if berg.attack == attacks.SWAT else "shadow"
        yield sheet[mark].frame(tick).at(berg.goal_x, berg.goal_y)
    yield from (parts.hand_of(hand, tick) for hand in pose.hands if hand.busy)
    if berg.clip == "gape" and berg.frame in SUCKING:
        yield from _draught((pose.nose[0], pose.nose[1] + attacks.LIPS + TILE), tick)
    if berg.anatomy and berg.hint and berg.vulnerable:
        yield from _cues(berg, berg.anatomy, easel)


def _glint(berg: Fatberg, tick: int) -> Blit:
    sparkle, (x, y) = images.sheet("sprites/effects")["sparkle"], berg.placement.feet
    turn, age = divmod(tick, sparkle.ticks)
    across, down = _GLINTS[turn % len(_GLINTS)]
    return sparkle.frame(age).at(x + across, y + down)


def _inside(berg: Fatberg, pose: Pose, easel: Easel) -> Iterator[Blit]:
    """It has rolled its eyes right round, to see what he is doing in there."""
    sheet, tick, (x, y) = images.sprites(berg.kind), easel.tick, pose.nose
    watched = easel.world.quarry(berg.box).feet
    yield from parts.eyes(pose._replace(nose=(x, y - TILE)), watched, tick)
    if berg.clip == attacks.HEARTBURN.windup:
        yield sheet["heart_fire"].frame(tick).at(x, y)
    wrung = berg.clip in ("belch", "squirt") and berg.frame < _WRUNG_TICKS
    usual = "heart_wrung" if wrung else "heart" if berg.lit else "heart_frozen"
    tint = easel.tints.get(berg.number, Tint.NONE)
    yield sheet[_HEARTS.get(berg.clip, usual)].frame(easel.world.tick, tint=tint).at(x, y)
    for hand in pose.hands:
        yield from parts.arm(hand)


def _draught(lips: Point, tick: int) -> Iterator[Blit]:
    mote = images.sprites("Cue")["bead"].frame()
    for number in range(_MOTES):
        reach = _DRAUGHT * (1 - ((tick / 24 + number * 0.37) % 1) ** 2)
        angle = number * 2.4 + reach / 300
        yield mote.at(
            lips[0] + round(reach * math.cos(angle)), lips[1] + round(reach * math.sin(angle))
        )


def _cues(berg: Fatberg, anatomy: Anatomy, easel: Easel) -> Iterator[Blit]:
    """What to work next, and the way from there."""
    world, (x, y) = easel.world, berg.nose
    knight, tip = world.quarry(berg.box), (x, y - TILE)
    if berg.stuck:
        (x, y), spent = berg.box.center, berg.frame / (PAUSES["stuck"] - TUG_TICKS)
        start = x + (sign(knight.box.centerx - x) or 1) * _RUN_UP
        start = start if abs(start - anatomy.feet[0]) < 14 * TILE else 2 * x - start
        yield from trail(
            (start, y + TILE), ((start + x) // 2, y + TILE), (x, y + TILE), easel.tick * 3
        )
        yield from timed("slide" if start < x else "slide_left", (start, y - TILE), spent, easel)
    elif berg.clip == "dazed":
        yield from timed("slash", tip, berg.frame / PAUSES["dazed"], easel)
        for sponge in anatomy.on_it(Sponge, world):
            if sponge.box.centerx == x:
                yield badge("slash" if sponge.spent(0) else "spray", sponge.box.midtop, easel)
                yield from trail(
                    (x, sponge.box.top - 2 * TILE), (x, y + 4 * TILE), (x, y + TILE), easel.tick
                )
    elif berg.phase is BODY:
        yield badge("slash", tip, easel)
        for plate in anatomy.on_it(Hotplate, world) if berg.stage == 1 else ():
            if not plate.spent(world.tick):
                yield badge("spray", plate.box.midtop, easel)
    elif berg.swallowed:
        yield from _cues_inside(berg, anatomy, easel)


def _cues_inside(berg: Fatberg, anatomy: Anatomy, easel: Easel) -> Iterator[Blit]:
    world, (x, y) = easel.world, berg.nose
    for lamp in anatomy.in_it(Lamp, world):
        if lamp.health:
            yield badge("spray", (lamp.box.centerx, lamp.box.top - TILE), easel)
    for valve in anatomy.in_it(Valve, world):
        if not valve.shut:
            yield badge("slash", valve.box.midtop, easel)
    tops = [pool.top for pool in world.course.waters.values() if pool.left < x < pool.right]
    if berg.lit and berg.flooded and tops:
        yield from trail((x, tops[0]), (x, (tops[0] + y) // 2), (x, y + TILE), easel.tick)
        yield badge("climb", (x, tops[0]), easel)
