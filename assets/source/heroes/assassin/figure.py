"""The assassin at battle size: a scouring sponge with a red scarf and a dagger to spare."""

import math

from assets.source.heroes import weapons
from assets.source.heroes.flourishes import draw_flask
from assets.source.heroes.kins import Features
from assets.source.heroes.rig import (
    GILT,
    Body,
    Face,
    Finish,
    blank,
    elbow_of,
    joint,
    mirrored,
    mould,
    stamp,
)
from assets.source.heroes.staging import Actor
from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.motion import Axis, Point
from assets.source.kit.palette import BRASS, FIRE, INK, LEAF, MUD, PEARL, PINK, STONE, WHITE
from assets.source.kit.paths import Place

_SUIT = Finish(LEAF, (0.1, 0.56, 0.93), INK[0])
_SCARF = Finish((PINK[0], *FIRE), (0.1, 0.62), INK[1])
_EYES = {
    Face.CALM: "ww.... wwww.. wwwDkD wwwDkD .wwDD.",
    Face.SHUT: "...... ...... w....w .wwww.",
    Face.FIERCE: "ww.... wwww.. .wwDDD ..wDkD",
    Face.WIDE: ".wwww. wwwwww wwwkww wwwwww .wwww.",
    Face.HAPPY: "..ww.. .wwww. ww..ww w....w",
    Face.WINCE: "ww.... .www.. ...www .www.. ww....",
    Face.OUT: "w...w .w.w. ..w.. .w.w. w...w",
}
# Only an open eye needs its own far twin, since both pupils look the same way.
_FAR_EYES = {Face.CALM: "....w ..www wwDkD wwDkD .wDD.", Face.FIERCE: "...ww .wwww wDDD. wDkD."}
_PORE, _PIT = ".aa. abbb .dd.", "ab .d"
_PORES = (
    (-4, -5, _PORE),
    (4, -6, _PIT),
    (10, -5, _PIT),
    (-6, 8, _PORE),
    (3, 9, _PIT),
    (9, 9, "ab"),
    (-12, -3, _PIT),
    (-11, 3, _PORE),
    (-12, 8, "b"),
)


def _draw(body: Body) -> Canvas:
    canvas = blank()
    chest = body.chest
    _scarf_tail(canvas, body, 22, -4, 0.2)
    _scarf_tail(canvas, body, 28, 20, 0)
    _arm(canvas, chest.point(4, -11), body.far)
    _fist(canvas, body.far)
    _leg(canvas, body.root.point(2, 0), body.far_foot)
    _leg(canvas, body.root.point(-2, 0), body.near_foot)
    mould(canvas, canvas.blob(chest("-6,-13 0,-15 6,-13 6,-7 5,1 0,3 -5,1 -6,-7")), _SUIT)
    canvas[canvas.limb(chest("-4,-12,0.8 4,-3,0.8"))] = MUD[2]
    canvas.bevel(canvas.polygon(chest("-5,-2 5,-2 5,0 -5,0")), MUD[3], MUD[4], MUD[2])
    stamp(canvas, chest, 2, -1, "dcb cab bba")
    mould(canvas, canvas.limb(chest("-8,-15,2.6 0,-13,2.6 8,-14,2")), _SCARF)
    _sponge(canvas, body)
    return canvas


def _near_arm(canvas: Canvas, body: Body) -> None:
    _arm(canvas, body.chest.point(-5, -10), body.near)
    if body.pose.drink:
        draw_flask(canvas, body.near)
    _fist(canvas, body.near)


def _in_his_fist(weapon: weapons.Weapon) -> weapons.Weapon:
    def draw(canvas: Canvas, grip: Place) -> None:
        weapon(canvas, grip)
        _fist(canvas, grip)

    return draw


def _scarf_tail(canvas: Canvas, body: Body, length: float, splay: float, delay: float) -> None:
    wind = min(body.pose.wind - body.lag[0] * 0.05, 1)
    heading = 168 + 14 * wind + splay + body.pose.spin - body.lag[1] * 6
    spine = Place(*body.chest.point(-7, -14), heading)
    points = []
    for step, radius in enumerate((1.6, 1.4, 1.8, 2.2, 2.2, 1.6, 0.4)):
        along = step / 6
        wave = math.sin(math.tau * (along * 1.2 - body.phase + delay)) * 3 * along**0.7
        points.append((*spine.point(along * (length + 5 * wind), wave), radius))
    mould(canvas, canvas.limb(points), _SCARF)


def _arm(canvas: Canvas, shoulder: Point, hand: Place) -> None:
    elbow = elbow_of(shoulder, hand, 12)
    mould(canvas, canvas.limb([(*shoulder, 2), (*elbow, 1.7), (hand.x, hand.y, 1.8)]), _SUIT)


def _fist(canvas: Canvas, hand: Place) -> None:
    mould(canvas, canvas.ellipse(hand.x, hand.y, 2.4), GILT)


def _leg(canvas: Canvas, hip: Point, foot: Place) -> None:
    ankle = foot.point(0, -4)
    knee = joint(hip, ankle, 16, -1)
    thigh = canvas.limb([(*hip, 2.8), (*knee, 2.6)])
    mould(canvas, thigh | canvas.limb([(*knee, 2.4), (*ankle, 1.6)]), _SUIT)
    mould(canvas, canvas.polygon(foot("-2,-2 -2,-5 1,-5 3,-4 6,-3 6,-2")), GILT)


def _dagger(canvas: Canvas, grip: Place) -> None:
    axis = Axis(canvas, (grip.x, grip.y), grip.turn)
    steel = axis.bar(4, 20, 1.8) & (abs(axis.across) <= (20.2 - axis.along) * 0.34)
    canvas[grow(steel)] = STONE[0]
    canvas[steel] = PEARL[1]
    canvas[steel & ~shift(steel, -1, -1)] = PEARL[0]
    canvas[steel & ~(shift(steel, 1, 1) & shift(steel, 0, 2))] = WHITE
    mould(canvas, axis.bar(3, 4.6, 3.4) | axis.bar(-4.4, 3, 0.9), _SCARF)


def _sponge(canvas: Canvas, body: Body) -> None:
    """A soft block seen from one corner: the lit side to the left, the face to the right."""
    head = body.head
    block = canvas.polygon(head("-14,-13 -12,-15 11,-15 13,-13 13,9 11,11 -12,11 -14,9"))
    for x, y in ((-15, 0), (-15, 6), (14, 7), (-2, 12)):
        block &= ~canvas.ellipse(*head.pixel(x, y), 1.1)
    canvas[grow(block)] = MUD[1]
    canvas[block] = BRASS[1]
    canvas[block & shift(block, -2, -2)] = BRASS[2]
    canvas[block & shift(block, 0, -2) & canvas.polygon(head("-15,-9 -9,-9 -9,9 -15,9"))] = BRASS[3]
    for x, y, pore in _PORES:
        stamp(canvas, head, x, y, pore)
    pad = block & canvas.polygon(head("-16,-17 16,-17 16,-9 -16,-9"))
    canvas[grow(pad) & block] = BRASS[1]
    canvas.bevel(pad, LEAF[2], LEAF[3], LEAF[1], depth=2)
    for step, x in enumerate(range(-11, 12, 4)):
        stamp(canvas, head, x, -12 + step % 2, "D. .B" if step % 2 else ".D B.")
    mask = canvas.polygon(head("-6,-1 -4,-2 4,-1 13,-2 13,5 7,6 4,4 2,6 -3,6 -6,3"))
    canvas[grow(mask) & shrink(block)] = BRASS[1]
    canvas[mask] = INK[0]
    _eyes(canvas, body)


def _eyes(canvas: Canvas, body: Body) -> None:
    near = _EYES[body.pose.face]
    far = _FAR_EYES.get(body.pose.face, mirrored(near))
    stamp(canvas, body.head, 0, 2, near)
    stamp(canvas, body.head, 9, 2, far)


def lurk(canvas: Canvas, body: Body) -> None:
    """His eyes alone, outlined to show against any backdrop."""
    layer = blank()
    _eyes(layer, body)
    canvas.put(layer.outline())


ASSASSIN = Actor(
    _draw,
    _near_arm,
    neck=26,
    shins=7,
    features=Features((-11, 1), (13, 0), (-13, -9), (13, -10), (4, 8)),
    weapons={"": _dagger, **weapons.WEAPONS, "twin_pegs": weapons.peg},
    spares={"": _in_his_fist(_dagger), "twin_pegs": _in_his_fist(weapons.blue_peg)},
)
