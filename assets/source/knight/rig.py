"""Turns a pose into a picture. Positions are in pixels from the point between his feet."""

import math
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.palette import DARKER, INK, PEARL, STONE, WHITE
from assets.source.kit.posing import Pose
from assets.source.knight.cape import Cape, draw_cape
from assets.source.knight.head import LEVEL, Eyes, Helmet, draw_head
from assets.source.knight.sword import draw_sword

FEET = (36, 52)
Spot = tuple[int, int]

_TORSO = """
    .KKKKKKKKKK.
    K2334443321k
    K1223332221k
    Kslwwwwwwwlk
    Kslwwwwwwwlk
    KTsllwwwwlsk
    kaabbbbbbbak
    k123344332k.
    .k1223321k..
"""
_EMBLEM = grid(".g. gfg .d.")
_TANK = grid("..nnn. .ndcbn ndccba nhwgge nhwgfe nghgfe nggffe ndccba .mbaam ..mmm.")
_PAULDRON = grid("wwl wls 332")
_FIST = grid(".wl wwl lss")


class Boot(Enum):
    """Drawn with the ankle at (2, 1)."""

    FLAT = "...... .432.. .43332"
    HEEL = "....43 .44332 ..322."
    TOE = "...... .432.. .3332. ...22."
    KICK = ".43... 432... 32.... 32...."


class Foot(NamedTuple):
    x: int
    lift: int = 0
    boot: Boot = Boot.FLAT


@dataclass(frozen=True)
class KnightPose(Pose):
    hips: Spot = (0, 0)  # moves everything above the legs
    lean: int = 0  # how far the shoulders are ahead of the hips
    twist: int = 0  # positive brings the near shoulder forward
    nod: Spot = (0, 0)  # moves the head alone
    helmet: Helmet = LEVEL
    eyes: Eyes = Eyes.OPEN
    plume: tuple[float, float] = (0, 0)
    cape: Cape = field(default_factory=Cape)
    feet: tuple[Foot, Foot] = (Foot(-3), Foot(3))  # near, far
    free_hand: Spot | None = (-4, -7)  # hands move with the hips; None leaves room for the gun
    sword_hand: Spot = (11, -9)
    sword: float | None = -90  # degrees below level
    blade: int = 12
    sword_in_front: bool = False


def blank() -> Canvas:
    return Canvas(84, 84)


def at(x: int, y: int) -> Spot:
    """Where on the canvas a position is."""
    return FEET[0] + x, FEET[1] + y


def draw(pose: KnightPose, behind: Canvas | None = None) -> Canvas:
    canvas = behind or blank()
    x, y = at(*pose.hips)
    chest = x + pose.lean
    draw_cape(canvas, (chest - 3, y - 15), pose.cape, FEET[1])
    if not pose.sword_in_front:
        _draw_sword_arm(canvas, pose)
    canvas.put(_TANK, x + pose.lean // 2 - 10, y - 16 + pose.nod[1])
    canvas.put(_leg((x + 2, y - 7), pose.feet[1]).recoloured(DARKER))
    canvas.put(_leg((x - 1, y - 7), pose.feet[0]))
    _draw_torso(canvas, pose)
    left, top = chest - 8 + pose.nod[0], y - 28 + pose.nod[1]
    draw_head(canvas, left, top, pose.helmet, pose.eyes, pose.plume)
    if pose.sword_in_front:
        _draw_sword_arm(canvas, pose)
    if pose.free_hand is not None:
        shoulder = (chest - 4 + pose.twist, y - 12)
        hand = (x + pose.free_hand[0], y + pose.free_hand[1])
        draw_arm(canvas, shoulder, hand)
    return canvas


def draw_arm(canvas: Canvas, shoulder: Spot, hand: Spot) -> None:
    """Pauldron, arm and fist in one outline, which softens where it crosses his armour."""
    layer = Canvas(canvas.width, canvas.height)
    line = layer.line([shoulder, hand])
    steep = abs(hand[1] - shoulder[1]) > abs(hand[0] - shoulder[0])
    layer[shift(line, int(steep), int(not steep))] = PEARL[0]
    layer[line] = PEARL[1]
    layer.put(_PAULDRON, shoulder[0] - 1, shoulder[1] - 1)
    layer.put(_FIST, hand[0] - 1, hand[1] - 1)
    layer.outline(INK[0], INK[1])
    layer[layer.holds(INK[1]) & canvas.holds(*PEARL)] = STONE[1]
    canvas.put(layer)


def _draw_sword_arm(canvas: Canvas, pose: KnightPose) -> None:
    x, y = at(*pose.hips)
    hand = (x + pose.sword_hand[0], y + pose.sword_hand[1])
    if pose.sword is not None:
        draw_sword(canvas, hand, pose.sword, pose.blade)
    draw_arm(canvas, (x + pose.lean + 4, y - 11), hand)


def _draw_torso(canvas: Canvas, pose: KnightPose) -> None:
    torso = grid(_TORSO)
    torso.put(_EMBLEM, 6 + max(-2, min(pose.twist, 2)), 4)
    x, y = at(*pose.hips)
    for row in range(torso.height):
        slant = pose.lean if row < 4 else pose.lean // 2 if row < 7 else 0
        canvas.put(torso.cropped(0, row, torso.width, 1), x - 5 + slant, y - 15 + row)


def _leg(hip: Spot, foot: Foot) -> Canvas:
    layer = blank()
    ankle = at(foot.x, -3 - foot.lift)
    slack = max(0, 5 - math.dist(hip, ankle))
    knee = ((hip[0] + ankle[0]) / 2 + slack * 0.5, (hip[1] + ankle[1]) / 2)
    leg = layer.limb([(*hip, 1.1), (*knee, 1.1), (*ankle, 1)])
    layer.bevel(leg, PEARL[1], WHITE, PEARL[0])
    layer.put(grid(foot.boot.value), ankle[0] - 2, ankle[1] - 1)
    return layer.outline(INK[0], INK[1])
