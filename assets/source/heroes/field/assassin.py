"""The small assassin. A pose's cape moves his scarf, and he has a dagger to spare."""

import math
from dataclasses import replace

import numpy as np

from assets.source.heroes.field.parts import look, put_slanted
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.motion import Axis, Point, toward
from assets.source.kit.palette import DARKER, FIRE, INK, LEAF, MUD, PEARL, WHITE
from assets.source.knight.guise import Weapon, worn
from assets.source.knight.head import Eyes
from assets.source.knight.rig import Foot, KnightPose, Spot, at, blank
from assets.source.knight.sliding import Sprawl, tapered

_SPONGE = """
    .DDCDDDCDDCCCCC.
    DCCCBCCCCBCCBCBB
    BBBBBBBBBBBBBBBA
    dddddddddddddccb
    dabdcccdccabcccb
    ddbdcabccccdcccb
    .ddccccccccccccb
    dddccccccccccccb
    dabccccccccccccb
    ddbccccccccccccb
    .ddccccccccccccb
    ddcabccccccccccb
    dbccdccabccbcccb
    .bbbbbbbbbbbbba.
"""
_MASK = grid(".kkkkkkkkkk kkkkkkkkkkk kkkkkkkkkkk kkkkkkkkkkk .kkkkbbkkkk")
_EYES = {
    Eyes.SHUT: "......... ......... wwww..www",
    Eyes.HALF: "......... ......... wwDD..wDD",
    Eyes.KEEN: "w.......w .ww....ww .wDD..wD.",
    Eyes.HAPPY: ".ww....w. w..w..w.w .........",
    Eyes.WINCE: "ww.....ww ..ww..w.. ww.....ww",
    Eyes.WIDE: ".www..www .wkw..wkw .www..www",
}
_OPEN_EYES = "ww.....ww wwwD..wwD .wDD..wDD"
_TORSO = """
    RRRRRRRrr1
    .rrrrrr11.
    .DCpCCBBA.
    .CCCpBBBA.
    .CCCBpBBA.
    .pppdcooo.
    .CCBBBBBA.
"""
_BOOT_COLOURS = str.maketrans("432", "dcb")


def draw(pose: KnightPose) -> Canvas:
    canvas = blank()
    x, y = at(*pose.hips)
    chest = x + pose.lean
    _scarf(canvas, pose, (chest - 4, y - 13))
    hand = (x + pose.sword_hand[0] - 1, y + pose.sword_hand[1])
    if not pose.sword_in_front:
        _arm(canvas, (chest + 3, y - 11), hand, pose.sword or 0, worn().weapon)
    body = blank()
    _leg(body, (x + 2, y - 7), pose.feet[1])
    body.remap(body.holds(*LEAF[2:]), DARKER)
    _leg(body, (x - 1, y - 7), pose.feet[0])
    put_slanted(body, grid(_TORSO), x - 4, y - 14, pose.lean)
    canvas.put(body.outline(INK[0], INK[1]))
    canvas.put(_head(pose), chest - 8 + pose.nod[0], y - 29 + pose.nod[1])
    worn().features(canvas, chest + 3 + pose.nod[0], y - 16 + pose.nod[1])
    if pose.free_hand is not None:
        free = (x + pose.free_hand[0] - 2, y + pose.free_hand[1] - 1)
        turn = 180 if pose.cape.lift > 60 else 153.4
        _arm(canvas, (chest - 3, y - 11), free, turn, worn().spare)
    if pose.sword_in_front:
        _arm(canvas, (chest + 3, y - 11), hand, pose.sword or 0, worn().weapon)
    return canvas


def draw_low(pose: Sprawl) -> Canvas:
    """Being a sponge, he squashes his head flat."""
    canvas, body, scarf = blank(), blank(), blank()
    x, y = pose.chin
    for rise, length, lag in ((-7, 19, 0.0), (-4, 14, 0.35)):
        cloth = replace(pose, phase=pose.phase + lag)
        tail = tapered(scarf, cloth.streamer((x - 6, y - 4 + rise), length, -rise / 2), 0.7, 0.9)
        scarf[tail] = FIRE[0]
        scarf[tail & ~shift(tail, 0, 1)] = FIRE[1]
    canvas.put(scarf.outline(INK[0], INK[1]))
    for ankle, tone in zip(reversed(pose.ankles), LEAF[1:3], strict=True):
        body.bevel(tapered(body, [at(*pose.hips), at(*ankle)], 1.2, 0.9), tone, tone, LEAF[1])
        body.put(grid("ddc dcb cb."), *at(ankle[0] - 2, ankle[1] - 1))
    trunk = tapered(body, [at(*pose.shoulder), at(*pose.hips)], 2.8, 2.2)
    body.bevel(trunk, LEAF[2], LEAF[3], LEAF[1])
    body[trunk & (body.x == at(*pose.hips)[0] + 1)] = MUD[3]
    body[trunk & (body.x >= at(*pose.shoulder)[0] - 2)] = FIRE[0]
    canvas.put(body.outline(INK[0], INK[1]))
    _arm(canvas, at(x - 5, y - 3), at(pose.hand[0] - 2, pose.hand[1] - 1), 0, worn().weapon)
    canvas.stand(Canvas.of(np.delete(_head(pose).pixels, (4, 5), axis=0)), *at(x + 1, y))
    worn().features(canvas, *at(x + 3, y - 3))
    return canvas


def _head(pose: KnightPose | Sprawl) -> Canvas:
    head = Canvas(18, 16)
    across, down = look(pose)
    head.put(grid(_SPONGE), 1, 1)
    head.put(_MASK, 6 + across, 7 + down)
    head.put(grid(_EYES.get(pose.eyes, _OPEN_EYES)), 7 + across, 8 + down)
    return head.outline(INK[0], MUD[1])


def _scarf(canvas: Canvas, pose: KnightPose, knot: Spot) -> None:
    layer = blank()
    heading = 168 + pose.cape.lift * 0.25
    for splay, length in ((-14, 9), (14, 13)):
        points = []
        for step, radius in enumerate((0.6, 0.6, 0.7, 0.8, 0.3)):
            along = step / 4
            wave = math.sin(math.tau * (along - pose.cape.phase) + splay) * 1.3 * along
            spot = toward(knot, heading + splay, along * length)
            points.append((*toward(spot, heading + 90, wave), radius))
        tail = layer.limb(points)
        layer[tail] = FIRE[0]
        layer[tail & ~shift(tail, 0, 1)] = FIRE[1]
    canvas.put(layer.outline(INK[0], INK[1]))


def _leg(canvas: Canvas, hip: Spot, foot: Foot) -> None:
    ankle = at(foot.x, -3 - foot.lift)
    knee = ((hip[0] + ankle[0]) / 2 + 0.6, (hip[1] + ankle[1]) / 2)
    canvas.bevel(canvas.limb([(*hip, 1.1), (*knee, 1), (*ankle, 0.8)]), LEAF[2], LEAF[2], LEAF[1])
    canvas.put(grid(foot.boot.value.translate(_BOOT_COLOURS)), ankle[0] - 2, ankle[1] - 1)


def _arm(canvas: Canvas, shoulder: Spot, hand: Spot, turn: float, weapon: Weapon) -> None:
    weapon(canvas, hand, turn)
    layer = blank()
    sleeve = layer.line([shoulder, hand])
    layer[shift(sleeve, 0, 1)] = LEAF[1]
    layer[sleeve] = LEAF[2]
    layer.put(grid("dc cb"), hand[0] - 1, hand[1])
    canvas.put(layer.outline(INK[0], INK[1]))


def dagger(canvas: Canvas, hand: Point, turn: float) -> None:
    layer = blank()
    axis = Axis(layer, hand, turn)
    steel = axis.bar(2, 8.6, 1.15, 0.4) & (axis.across <= (8.6 - axis.along) * 0.7)
    layer[steel] = WHITE
    layer[steel & (axis.across > 0.8)] = PEARL[1]
    layer[axis.bar(1.4, 2.3, 1.9, 0.4)] = FIRE[1]
    canvas.put(layer.outline(INK[0], INK[1]))
