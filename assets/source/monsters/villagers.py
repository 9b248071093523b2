"""The baker, the farmer and the gentleman, as they were before the curse."""

from dataclasses import replace

from assets.source.kit.motion import swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, DUSK, FIRE, MUD, PEARL, PINK, STONE, WATER, Ramp
from assets.source.kit.posing import cycle, turn
from assets.source.monsters.goblin import apron, rolling_pin, toque
from assets.source.monsters.rig import Build, Character, Figure, Stance
from assets.source.monsters.skeleton import pitchfork, straw_hat
from assets.source.monsters.vampire import SUIT, tailcoat, top_hat

FAIR = (STONE[3], DUSK[0], DUSK[1])
TAN = MUD[2:]
_BEAMING = """
    ..kk.....kk.
    .k..k...k..k
    ............
    33.....o...3
    33.kkkkkkk.3
    ...kwwwwwk..
    ....k122k...
    .....kkk....
"""
_WAVING = Stance(lean=-3, nod=-6, near_foot=-5, far_foot=5, far_hand=0.8 - 0.5j)


def _face(figure: Figure, skin: Ramp, hair: Ramp) -> None:
    pen = figure.head
    pen.shape(pen.ellipse(-1 - 2j, 10, 8.5), hair)
    pen.bright(pen.blob(-6 - 2j, -2 - 7j, 7 - 6j, 10 + 1j, 8 + 8j, 1 + 10j, -5 + 6j), skin)
    fringe = pen.polygon(-8 - 7j, 2 - 9j, 9 - 7j, 10 - 3j, 5 - 6j, -4j, -4 - 3j, -6 + 2j, -8)
    pen.canvas.bevel(fringe, hair[1], hair[2], hair[0])
    pen.canvas.bevel(pen.ellipse(-7 + 3j, 1.6, 2), skin[2], skin[2], skin[1])
    pen.stamp(3 + 3j, _BEAMING, ".k...k. .k...k. 3.....3 ..kkk.. ...2...")


def _far_arm(figure: Figure, sleeve: Ramp, skin: Ramp) -> None:
    figure.limb(figure.far_arm, (2.8, 2.3, 2), sleeve)
    figure.hand(figure.far_arm, 2.6, skin)
    figure.floor.stamp(figure.far_arm.tip - 3j, "Y.Y.Y Y.Y.Y" if skin is FAIR else "q.q.q q.q.q")


def _near_arm(figure: Figure, sleeve: Ramp, skin: Ramp) -> None:
    figure.limb(figure.near_arm, (2.8, 2.3, 2), sleeve)
    figure.hand(figure.near_arm, 2.4, skin)


def _baker(figure: Figure) -> None:
    body, head, dress = figure.body, figure.head, PINK[1:]
    _far_arm(figure, dress, FAIR)
    for leg in (figure.far_leg, figure.near_leg):
        figure.limb(leg, (2.5, 2, 1.6), PEARL)
        figure.foot(leg, 5, MUD[1:4])
    body.shape(body.blob(-6 - 14j, 5 - 14j, 9 - 5j, 11 + 6j, 8j, -11 + 6j, -8 - 5j), dress)
    apron(body, figure.drag)
    ginger = (BRASS[0], FIRE[1], BRASS[2])
    head.shape(head.limb((-9 + 2j, 3), (-13 + 8j + figure.drag, 2.4)), ginger)
    _face(figure, FAIR, ginger)
    toque(figure.hat.moved(1), figure.drag)
    rolling_pin(figure.weapon)
    _near_arm(figure, dress, FAIR)


def _farmer(figure: Figure) -> None:
    body, shirt = figure.body, (PINK[0], FIRE[0], FIRE[1])
    _far_arm(figure, shirt, TAN)
    for leg in (figure.far_leg, figure.near_leg):
        figure.limb(leg, (3.4, 2.8, 2.6), WATER[:3])
        figure.foot(leg, 7, MUD[1:4])
    body.shape(body.blob(-6 - 16j, 5 - 16j, 7 - 7j, 5, -5, -7 - 7j), shirt)
    bib = body.polygon(-2 - 10j, 5 - 10j, 7 - 3j, 6 + 2j, -6 + 2j, -6 - 3j, -2 - 5j)
    body.shape(bib, WATER[:3])
    body.canvas[body.line(-2 - 10j, -3 - 16j) | body.line(5 - 10j, 4 - 16j)] = WATER[2]
    body.stamp(2 - 9j, "c....c", "c..c")
    _face(figure, TAN, PEARL)
    figure.head.stamp(
        3 + 11j, "wl.......wl wwwl...wwls .wwwwwwwls. ..wlwwlls.. ....lls....", "wwwwl .wls."
    )
    straw_hat(figure.hat, figure.drag)
    pitchfork(figure.weapon)
    _near_arm(figure, shirt, TAN)


def _gentleman(figure: Figure) -> None:
    body = figure.body
    cape = body.polygon(-6 - 17j, 5 - 17j, 7 + 8j, -4 + 11j, -14 + 8j + figure.drag)
    body.slim(cape, (PINK[0], FIRE[0], FIRE[1]))
    _far_arm(figure, SUIT, FAIR)
    tailcoat(figure)
    _face(figure, FAIR, MUD[1:4])
    figure.head.stamp(4 + 4j, "n...nn.nn...n nnnnnnnnnnnnn .nnn.....nnn.", "nn.nn")
    top_hat(figure.hat.moved(1 + 1j))
    _near_arm(figure, SUIT, FAIR)


BAKER = Character(
    Build(leg=14, torso=14, arm=16, shoulders=6, hips=3, neck=1 - 8j),
    replace(_WAVING, near_hand=-0.7 + 0.5j, aim=-125),
    _baker,
)
FARMER = Character(
    Build(leg=17, torso=16, arm=18, shoulders=6, hips=3, neck=1 - 8j),
    replace(_WAVING, near_hand=-0.7 + 0.45j, aim=-94),
    _farmer,
)
GENTLEMAN = Character(
    Build(leg=19, torso=17, arm=18, shoulders=6, hips=2, neck=1 - 8j),
    replace(_WAVING, near_hand=-0.2 + 0.9j),
    _gentleman,
)


def waving(who: Character) -> Clip:
    rest = who.rest

    def stance_at(phase: float) -> Stance:
        return replace(
            rest,
            hip=swing(phase) * (1 + 0.6j) + 0.3j,
            lean=rest.lean + 3 * swing(phase),
            far_hand=rest.far_hand * turn(8 + 20 * swing(2 * phase + 0.1)),
        )

    return cycle(who.draw, stance_at, 8, 6)
