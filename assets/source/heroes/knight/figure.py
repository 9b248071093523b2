"""The knight at battle size, with his washtub lid."""

import math

import numpy as np

from assets.source.heroes import weapons
from assets.source.heroes.flourishes import draw_flask
from assets.source.heroes.kins import Features
from assets.source.heroes.rig import (
    GILT,
    SOAP,
    Body,
    Face,
    Finish,
    Squashed,
    blank,
    elbow_of,
    joint,
    mould,
    stamp,
)
from assets.source.heroes.staging import Actor
from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.motion import Point
from assets.source.kit.palette import BRASS, INK, MUD, PEARL, PINK, STONE, WATER, WHITE
from assets.source.kit.paths import Place

_PORCELAIN = Finish(PEARL, (0.2, 0.6), STONE[0])
_GLASS = Finish(WATER, (0.05, 0.42, 0.82), INK[1])
_EYES = {
    Face.CALM: (".wh. wwhh whhh hhhg hhgg .gg.", ".w. wwh whh hhg hgg .g."),
    Face.SHUT: (".... .... .... h..h .gg. ....", "... ... ... h.h .g. ..."),
    Face.FIERCE: (".... w... wwh. whhh hhgg .gg.", "... ..w .wh whh hhg gg."),
    Face.WIDE: (".www. wwwwh ww.wh ww.hh whhhg .hgg.", ".ww. wwwh w.wh w.hh hhhg .gg."),
    Face.HAPPY: (".www. wh.hh h...g g...g", ".ww. w..h h..g g..g"),
    Face.WINCE: ("wh... .whh. ...hh .hhg. hg...", "..wh .wh. hh.. .hg. ..gg"),
    Face.OUT: ("h...h .h.h. ..h.. .g.g. g...g", "h...h .h.h. ..h.. .g.g. g...g"),
}
_SHUT = 0.7  # a visor this far down hides his eyes
_PLUME = "-22,-8,2 -19,-14,3 -14,-11,3 -5,-19,3 -13,-19,4 -8,-14,4"


def _draw(body: Body) -> Canvas:
    canvas = blank()
    _cape(canvas, body)
    mould(canvas, canvas.limb(body.chest("-12,-15,3.4 -12,-7,3.4")), _GLASS)
    mould(canvas, canvas.limb(body.chest("-14,-18,1.6 -10,-18,1.6")), GILT)
    _arm(canvas, body.chest.point(6, -11), body.far)
    _gauntlet(canvas, body.far)
    _leg(canvas, body.root.point(3, 1), body.far_foot)
    _leg(canvas, body.root.point(-3, 1), body.near_foot)
    _trunk(canvas, body.chest)
    _helmet(canvas, body)
    return canvas


def _near_arm(canvas: Canvas, body: Body) -> None:
    shoulder = body.chest.point(-7, -10)
    _arm(canvas, shoulder, body.near)
    mould(canvas, canvas.ellipse(*body.chest.pixel(-7, -11), 4, 3), _PORCELAIN)
    if body.pose.drink:
        draw_flask(canvas, body.near)
        _gauntlet(canvas, Place(*body.near.pixel(-1, 2), body.near.turn))
    else:
        _lid(canvas, body)


def _cape(canvas: Canvas, body: Body) -> None:
    """Threads fan out from the neck, and a ripple runs down each."""
    cloth = blank()
    wind = body.pose.wind - body.lag[0] * 0.05 - body.lag[1] * 0.07
    across, along = np.meshgrid(np.linspace(0, 1, 50), np.linspace(0, 1, 70))
    fold = across * 2 * math.tau - along * 1.5 + 0.7 * np.sin(math.tau * (body.phase - along))
    reach = (29 - 5 * across + 1.3 * np.cos(fold)) * along
    heading = np.radians(146 + body.pose.spin + wind * 48 - across * 34)
    ripple = np.sin(math.tau * (along * 1.1 - body.phase) - across * 1.6) * along * (1.3 + wind)
    left, top = body.chest.point(-4, -15)
    x = left + reach * np.cos(heading) + ripple * np.sin(heading)
    y = top + across * 4 + reach * np.sin(heading) - ripple * np.cos(heading)
    light = np.sin(fold + 0.9) * np.minimum(1, along * 1.8) - (1 - along) * 0.2
    colours = np.array(PINK[:3])[np.digitize(light, (-0.55, 0.55))]
    colours = np.where(along > 0.95, np.where(light > -0.3, BRASS[2], BRASS[1]), colours)
    cloth.pixels[y.round().astype(int).clip(0, cloth.height - 1), x.round().astype(int)] = colours
    cloth.declump(cloth.holds(*PINK))
    canvas.put(cloth.outline())


def _arm(canvas: Canvas, shoulder: Point, hand: Place) -> None:
    elbow = elbow_of(shoulder, hand, 13)
    mould(canvas, canvas.limb([(*shoulder, 2.4), (*elbow, 2.2), (hand.x, hand.y, 2.4)]), _PORCELAIN)
    wrist = Place.aimed(elbow, (hand.x, hand.y))
    mould(canvas, canvas.limb(wrist("-4,-2,1 -4,2,1")), SOAP)


def _gauntlet(canvas: Canvas, grip: Place) -> None:
    fist = mould(canvas, canvas.ellipse(*grip.pixel(-1, 0), 3), _PORCELAIN)
    canvas[fist & (canvas.line(grip("0,1 0,3")) | canvas.line(grip("-2,1 -2,3")))] = STONE[2]


def _leg(canvas: Canvas, hip: Point, foot: Place) -> None:
    ankle = foot.point(0, -5)
    knee = joint(hip, ankle, 10, -1)
    mould(canvas, canvas.limb([(*hip, 3), (*knee, 2.8), (*ankle, 2.4)]), _PORCELAIN)
    canvas.dot(knee[0] + 1, knee[1] + 1, BRASS[2])
    mould(canvas, canvas.polygon(foot("-3,-2 -3,-5 -2,-6 2,-6 5,-5 7,-3 7,-2")), SOAP)


def _trunk(canvas: Canvas, chest: Place) -> None:
    skirt = mould(canvas, canvas.polygon(chest("-7,-2 7,-2 9,2 4,4 -4,4 -9,2")), SOAP, cast=1)
    canvas[skirt & (canvas.line(chest("-3,0 -4,4")) | canvas.line(chest("4,0 5,4")))] = PINK[0]
    mould(canvas, canvas.blob(chest("-7,-14 0,-16 7,-14 9,-8 7,-2 0,-1 -7,-2 -8,-8")), _PORCELAIN)
    canvas.bevel(canvas.polygon(chest("-7,-3 7,-3 7,-1 -7,-1")), BRASS[1], BRASS[2], BRASS[0])
    stamp(canvas, chest, 3, -2, ".cc. cdgb cgfb .bb.")
    stamp(canvas, chest, 3, -8, "..g.. .ggf. ghgff .ffe.")
    mould(canvas, canvas.limb(chest("-7,-16,2 1,-14,2 8,-15,1.6")), SOAP)


def _helmet(canvas: Canvas, body: Body) -> None:
    head = body.head
    _plume(canvas, body)
    dome = canvas.blob(head("-14,1 -12,-7 -6,-12 1,-13 9,-10 13,-3 14,5 11,10 3,12 -7,11 -12,7"))
    canvas[grow(dome)] = STONE[0]
    canvas[dome] = PEARL[0]
    canvas[dome & shift(dome, 0, -2) & shift(dome, 1, -2)] = PEARL[1]
    canvas[dome & canvas.ellipse(head.x - 2, head.y - 5, 10, 8)] = WHITE
    opening = canvas.blob(head("-4,-1 4,-4 12,-3 13,3 11,7 6,8 0,7 -3,4"))
    canvas[shift(opening, -1, 1) & dome] = WHITE
    canvas[opening] = INK[0]
    canvas[opening & ~shift(opening, 0, -1)] = INK[1]
    if body.pose.hat < _SHUT:
        for eye, x in zip(_EYES[body.pose.face], (2, 9), strict=True):
            stamp(canvas, head, x, 3, eye)
    _visor(canvas, Place(*head.point(-7, 1), head.turn + 31 * body.pose.hat))
    stamp(canvas, head, -7, 1, ".aaaa. adccba acwcba accbba abbbaa .aaaa.")


def _visor(canvas: Canvas, hinge: Place) -> None:
    outline = hinge("-1,-3 3,-8 8,-12 15,-14 20,-12 23,-8 21,-5 15,-5 7,-3 1,0")
    mould(canvas, canvas.blob(outline), SOAP)
    for x in (12, 15, 18):
        stamp(canvas, hinge, x + 0.4, -9, "1 1 1 1")
    canvas[canvas.line(hinge("5,-8 9,-11"))] = WHITE


def _plume(canvas: Canvas, body: Body) -> None:
    for x, y, radius in body.head(_PLUME):
        give = math.dist((x, y), body.head.point(-3, -12)) / 16
        bob = 0.7 * math.sin(body.phase * math.tau + give * 4)
        x = round(x + give * (body.lag[0] - 2 * body.pose.wind))
        y = round(y + give * (body.lag[1] + bob))
        ball = canvas.ellipse(x, y, radius)
        canvas[grow(ball)] = WATER[1]
        canvas[shift(ball, 1, 1) & canvas.painted] = WATER[1]
        canvas[ball] = WATER[2]
        canvas[ball & shift(ball, -1, -2)] = WATER[3]
        canvas[ball & ~shift(ball, -1, -1) & (canvas.x > x) & (canvas.y > y)] = PINK[3]
        canvas[canvas.rect(x - radius / 2, y - radius / 2, 2, 1 + (radius > 3))] = WHITE


def _lid(canvas: Canvas, body: Body) -> None:
    """Staves in a brass hoop. It turns edge-on as he pushes it out in front."""
    thrust = min(max(body.pose.near[0] / 22, 0), 1)
    lid = Squashed(body.near.x, body.near.y, body.near.turn, 1, 1 + thrust * 0.2, 1 - thrust * 0.2)
    disc = canvas.blob(lid("-8,0 -6,-6 0,-8 6,-6 8,0 6,6 0,8 -6,6"))
    canvas[grow(disc | shift(disc, -1, 0))] = MUD[0]
    canvas[shift(disc, -1, 0)] = BRASS[0]
    canvas.bevel(disc, BRASS[2], BRASS[3], BRASS[1])
    wood = shrink(disc, 2)
    canvas[wood] = MUD[3]
    canvas[wood & shift(wood, -3, -3)] = MUD[4]
    for x in (-3, 3):
        canvas[wood & canvas.line(lid(f"{x},-8 {x},8"))] = MUD[2]
    canvas[wood & ~shift(wood, 1, 1)] = MUD[2]
    stamp(canvas, lid, thrust * 2, 0, "...e... ..ehe.. .ehgfe. ehwggfe ehggffe .egffe. ..eee..")


KNIGHT = Actor(
    _draw,
    _near_arm,
    neck=27,
    shins=6,
    features=Features((-7, 1), (13, 1), (-10, -5), (13, -10), (5, 9)),
    weapons={"": weapons.sword, **weapons.WEAPONS},
)
