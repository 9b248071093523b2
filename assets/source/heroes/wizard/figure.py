"""The wizard at battle size: a towel for a hat, a bathrobe, slippers and a beard of lather."""

import math

from assets.source.heroes import weapons
from assets.source.heroes.flourishes import draw_flask
from assets.source.heroes.kins import Features
from assets.source.heroes.rig import (
    GILT,
    SOAP,
    Body,
    Face,
    Finish,
    blank,
    elbow_of,
    mirrored,
    mould,
    stamp,
)
from assets.source.heroes.staging import Actor
from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.motion import Point
from assets.source.kit.palette import DUSK, INK, MUD, PEARL, PINK, STONE, WATER, WHITE
from assets.source.kit.paths import Place

ORB = 33  # how far up the staff it is from his hand
_ROBE = Finish(WATER[:3], (0.26, 0.8), INK[1])
_TOWEL = Finish(WATER[1:], (0.44, 0.8), WATER[0])
_FLUFF = Finish(PEARL, (0.1, 0.52), STONE[1])
_SKIN = Finish(DUSK, (0.36,), MUD[2])
# The near eye, the mouth, and how high the inner and outer ends of the brows are.
_FACES = {
    Face.CALM: ("kkk wkk kkk .k.", "k111k .k2k. ..s..", (-6, -5)),
    Face.SHUT: (".... .... k..k .kk.", ".1. 1k1 .1.", (-4, -2)),
    Face.FIERCE: ("... kkk wkk .k.", "kkkkk kwwkk k122k .kkk.", (-3, -6)),
    Face.WIDE: (".kkk. kwwwk kwkwk kwwwk .kkk.", ".kk. kkkk k12k .kk.", (-7, -6)),
    Face.HAPPY: (".kk. k..k k..k", "kkkkk k122k .kkk.", (-6, -4)),
    Face.WINCE: ("kk.. ..kk kk..", "kkkkk kwwwk .kkk.", (-5, -3)),
    Face.OUT: ("k.k .k. k.k", "kkk k2k .2.", (-6, -3)),
}
_BEARD = "-8,4,3 -6,9,4 9,9,3 -2,13,4 6,13,4 2,8,5 2,17,3 4,21,1.6"


def _draw(body: Body) -> Canvas:
    canvas = blank()
    _sleeve(canvas, body.chest.point(5, -10), body.far)
    mould(canvas, canvas.ellipse(body.far.x, body.far.y, 2.4), _SKIN)
    for foot, x in ((body.far_foot, 3), (body.near_foot, -3)):
        mould(canvas, canvas.limb([(*body.root.point(x, 2), 1.4), *foot("0,-4,1.2")]), _SKIN)
        mould(canvas, canvas.polygon(foot("-3,-2 -3,-3 1,-4 3,-5 6,-5 8,-3 8,-2")), SOAP)
        stamp(canvas, foot, 4, -5, "ww wl")
    _robe(canvas, body)
    _head(canvas, body)
    return canvas


def _near_arm(canvas: Canvas, body: Body) -> None:
    _sleeve(canvas, body.chest.point(-7, -10), body.near)
    if body.pose.drink:
        draw_flask(canvas, body.near)
    mould(canvas, canvas.ellipse(body.near.x, body.near.y, 2.4), _SKIN)


def _staff(canvas: Canvas, grip: Place) -> None:
    wood = canvas.limb(grip("-21,0,1 22,0,1")) | canvas.limb(grip("18,0,1.8 19,0,1.8"))
    wood |= canvas.limb(grip("29,-7,0.7 25,-5,0.7 23,0,0.7 25,5,0.7 29,7,0.7"))
    mould(canvas, wood, GILT)


def _with_his_orb(weapon: weapons.Weapon) -> weapons.Weapon:
    """He balances it on the end of whatever has room for it."""

    def draw(canvas: Canvas, grip: Place) -> None:
        weapon(canvas, grip)
        weapons.orb(canvas, grip.pixel(ORB, 0), 7)

    return draw


def _sleeve(canvas: Canvas, shoulder: Point, hand: Place) -> None:
    elbow = elbow_of(shoulder, hand, 14)
    wrist = Place.aimed(elbow, (hand.x, hand.y))
    mould(canvas, canvas.limb([(*shoulder, 3), (*elbow, 3), *wrist("-5,0,3.4")]), _ROBE)
    mould(canvas, canvas.limb(wrist("-3.5,-3,1.3 -3.5,3,1.3")), _FLUFF)


def _robe(canvas: Canvas, body: Body) -> None:
    """The hem follows his feet, and blows back in the wind."""
    chest, wind = body.chest, body.pose.wind
    floor = Place(0, 0, body.pose.spin)
    back, front = sorted(body.pose.feet)
    x, y = body.pose.hips
    flap = wind * (1 + math.sin(body.phase * math.tau))
    tail = body.root.point(min(back[0] - x, -4) - 7 - 4 * wind, back[1] - y - 9 - flap * 2)
    toe = body.root.point(max(front[0] - x, 4) + 5, front[1] - y - 9)
    sag = floor.point(0, 1.4)
    middle = ((tail[0] + toe[0]) / 2 + sag[0], (tail[1] + toe[1]) / 2 + sag[1])
    gown = canvas.polygon([*chest("9,-2 7,-13 -3,-16 -9,-12 -10,-2"), tail, middle, toe])
    mould(canvas, gown, _ROBE)
    pleat = ((tail[0] + middle[0]) / 2, (tail[1] + middle[1]) / 2)
    canvas[gown & canvas.limb([*chest("-4,0,0.3"), (*pleat, 1)])] = WATER[0]
    opening = ((toe[0] + middle[0]) / 2, (toe[1] + middle[1]) / 2)
    canvas[gown & canvas.limb([*chest("3,-1,1"), (*opening, 1)])] = PEARL[1]
    mould(canvas, canvas.limb([(*tail, 1.4), (*middle, 1.4), (*toe, 1.4)]), _FLUFF)
    mould(canvas, canvas.limb(chest("-9,-2,1 0,-1,1 9,-2,1")), SOAP)
    cord = Place(*chest.point(-2, -1), body.pose.spin + 50 * wind - 8 * body.lag[0])
    mould(canvas, canvas.limb(cord("0,0,1.4 -1,3,0.8 -1,6,1.2")), SOAP)


def _head(canvas: Canvas, body: Body) -> None:
    head = body.head
    eye, mouth, (inner, outer) = _FACES[body.pose.face]
    mould(canvas, canvas.limb(head("-10,-5,3 -11,1,3")), _FLUFF)
    skull = canvas.blob(head("-9,0 -7,-9 1,-12 10,-9 12,0 9,7 0,8 -7,6"))
    canvas[grow(skull)] = MUD[2]
    canvas[skull] = DUSK[0]
    canvas[skull & shift(skull, 3, 0)] = DUSK[1]
    stamp(canvas, head, -2, -9, ".dd dd.")
    _beard(canvas, body)
    _hat(canvas, body)
    stamp(canvas, head, -3, 3, "333")
    stamp(canvas, head, 0, 0, eye)
    stamp(canvas, head, 9, 0, eye if body.pose.face is Face.CALM else mirrored(eye))
    for brow in (f"2,{inner},0.9 -4,{outer},1.2", f"8,{inner},0.9 13,{outer},1.2"):
        tuft = canvas.limb(head(brow))
        canvas[shift(tuft, 0, 1) | grow(tuft) & ~canvas.painted] = STONE[2]
        canvas[tuft] = WHITE
    stamp(canvas, head, 5, 11, mouth)
    for whisker in ("5,6,1.4 0,7,1.8 -4,6,0.6", "7,6,1.4 11,7,1.6 14,5,0.6"):
        hair = canvas.limb(head(whisker))
        canvas[grow(hair) & ~canvas.holds(*DUSK)] = PEARL[0]
        canvas[hair] = WHITE
    stamp(canvas, head, 6, 3, ".333. 34w32 33332 .222.")


def _beard(canvas: Canvas, body: Body) -> None:
    tufts = []
    for x, y, radius in body.head(_BEARD):
        give = max(math.dist((x, y), body.head.point(2, 4)) - 6, 0) / 11
        x += give * (body.lag[0] - 4 * body.pose.wind)
        tufts.append(canvas.ellipse(round(x), round(y + give * body.lag[1] / 2), radius))
    beard = canvas.nothing()
    for tuft in tufts:
        beard |= tuft
    canvas[grow(beard) & ~canvas.holds(*DUSK)] = STONE[1]
    canvas[beard] = PEARL[0]
    for tuft in reversed(tufts):
        canvas[tuft & shift(beard, 0, -1)] = PEARL[1]
        canvas[tuft & shift(tuft, -1, -2) & shift(beard, -1, -2)] = WHITE


def _hat(canvas: Canvas, body: Body) -> None:
    head, jump = body.head, body.pose.hat
    hat = Place(*head.point(-jump / 3, -10 - jump), head.turn - jump * 2)
    sway = body.lag[0] - 4 * body.pose.wind + 0.7 * math.sin(body.phase * math.tau)
    fold = hat.point(-13 + sway / 2, -15 + body.lag[1] / 2)
    end = Place(*fold, hat.turn * 0.4 + 8 - sway * 7)
    flap = mould(canvas, canvas.polygon(end("-2,-1 3,0 3,13 -4,13")), _TOWEL)
    canvas[flap & canvas.polygon(end("-5,7 5,7 5,10 -5,10"))] = WHITE
    canvas[flap & canvas.polygon(end("-5,8 5,8 5,9 -5,9"))] = PINK[2]
    cone = canvas.limb([*hat("0,-2,9.5 -2,-10,6 -7,-16,3.6"), (*fold, 2.6)])
    cone &= ~canvas.polygon(hat("-14,0 14,0 14,12 -14,12"))
    mould(canvas, cone, _TOWEL)
    for twist in ("-8,-4 0,-7 4,-11", "-7,-10 -3,-13 -2,-16", "1,-2 6,-4 8,-6"):
        crease = canvas.line(hat(twist), smooth=True) & cone
        canvas[shift(crease, 0, 1) & shrink(cone)] = WATER[3]
        canvas[crease] = WATER[1]
    brim = mould(canvas, canvas.limb(hat("-11,2,2.4 -5,0,2.4 4,-1,2.4 11,0,2.2")), _FLUFF)
    for x in (-7, -1, 5):
        canvas[brim & canvas.line(hat(f"{x + 2},-2 {x},3"))] = PEARL[0]


_WEAPONS = {
    "": _with_his_orb(_staff),
    **weapons.WEAPONS,
    **{name: _with_his_orb(weapons.WEAPONS[name]) for name in ("sword", "twin_pegs")},
}
WIZARD = Actor(
    _draw,
    _near_arm,
    neck=22,
    shins=10,
    features=Features((-8, 1), (12, 0), (-11, -9), (11, -11), (3, 7)),
    weapons=_WEAPONS,
)
