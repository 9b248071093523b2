"""The Goblin, who was the baker: all ears, apron and rolling pin."""

from dataclasses import replace

from assets.source.kit.output import Clip
from assets.source.kit.palette import DUSK, LEAF, MUD, PEARL, PINK
from assets.source.monsters import moves
from assets.source.monsters.pen import Pen
from assets.source.monsters.rig import Build, Character, Figure, Stance

_SKIN = LEAF[1:]
_EYES = {
    "calm": """
        AAA...........AA
        .kkkkA.....Akkk.
        .dddkkkA..kkkdd.
        .ddddrkd..ddrkd.
        .cdddkkc..cdkkc.
        ..ccccB....ccB..
    """,
    "shout": """
        AAAA.........AAA
        .ddkkkA....kkkd.
        dddddkkA..kkddd.
        ddddrddd..ddrdd.
        cdddkddc..cdkdc.
        .cccccB....ccB..
    """,
    "hurt": """
        ...........kkk..
        .kkk......kdddk.
        ...kkk....ddkdd.
        .....kk...ddddd.
        ..kkkk....cdddc.
        .kk........ccc..
    """,
}
_MOUTHS = {
    "calm": """
        kk...............
        .kkk..w.......w..
        .kwkkkwwkkkkkkwk.
        ..kwwkwlkwwkkwlk.
        ...kkkkkkkkkkkk..
    """,
    "shout": """
        .kkkkkkkkkkkkkk.
        kkwwkwwkkwwkwwk.
        kkkwkkkkkkkkkwk.
        .kk1111kkkkkkk..
        .kw122221kkwk...
        ..wl2332211wl...
        ...kkkkkkkkk....
    """,
    "hurt": """
        ....kkkkkk...
        ..kkwkkkkwkk.
        .kk112221kkk.
        .kkkk2332k...
        .....2332....
        ......22.....
    """,
}
_NOSE = """
    ..DDDDC.....
    .DDdDDDDDC..
    BDDDDDCCCCC.
    ABCCCCCCCCCB
    .AAABBBBBBBB
    ....AAAAA...
"""
_SMALL_MOUTH = "k........ .kwkkkwkk ..kkkkkk."


def toque(pen: Pen, drag: complex) -> None:
    puffs = pen.ellipse(-8 - 16j + drag * 0.7, 4.5) | pen.ellipse(4 - 18j + drag * 0.7, 4.5)
    puffs |= pen.polygon(-8 - 16j + drag * 0.7, 5 - 18j + drag * 0.7, 5 - 12j, -7 - 10j)
    pen.bright(puffs | pen.ellipse(-2 - 19j + drag * 0.7, 5))
    band = pen.polygon(-8 - 12j, 5 - 14j, 6 - 9j, -7 - 7j)
    pen.canvas.bevel(band, PEARL[2], PEARL[0], PEARL[1])
    for x in (-4, 0, 3):
        pen.canvas[pen.line(x - 13j, x + 0.4 - 10j) & band] = PEARL[1]


def rolling_pin(pen: Pen) -> None:
    pen.slim(pen.limb((-3, 1.2), (26, 1.2)), MUD[1:4])
    pen.shape(pen.box(5 - 3.2j, 21 + 3.2j), (MUD[3], MUD[4], DUSK[1]))


def apron(pen: Pen, drag: complex) -> None:
    sway = drag.real * 0.5
    pen.bright(
        pen.polygon(-2 - 12j, 6 - 12j, 7 - 7j, 10 - 3j, 9 + 4j + sway, -3 + 4j + sway, -4 - 6j)
    )
    pen.canvas[pen.line(-9 - 5j, -2 - 4j, 9 - 5j)] = PINK[1]
    pen.stamp(3, "s...s s...s .sss.")


def _ear(pen: Pen, side: int, tip: complex) -> None:
    top, lobe = side * 8 - 5j, side * 9 + 4j
    belly = (tip + lobe) / 2 + side * 2 + 2j
    pen.slim(pen.polygon(top, tip, belly, lobe), _SKIN)
    inner = pen.polygon(top + 3j + side, tip - side * 4 + 2.4j, belly - side * 2 - 2j, lobe - 2j)
    pen.canvas.bevel(inner, PINK[1], PINK[0], PINK[2])


def _head(figure: Figure) -> None:
    pen, face = figure.head, figure.stance.face
    flap = figure.drag * 1.2 + (5j if face == "hurt" else 0)
    _ear(pen, 1, 22 - 11j + flap)
    _ear(pen, -1, -25 - 9j + flap)
    pen.shape(pen.blob(-11 - 3j, -7 - 9j, 4 - 10j, 11 - 5j, 13 + 4j, 9 + 10j, 11j, -9 + 7j), _SKIN)
    pen.stamp(3 - 3j, _EYES[face], "kk.......k .kkk...kk. .ddkk.kdd. .ddrk.ddr. ..cc...c..")
    shouting = "kkkkkkkkk kwkwkkwkk .k1221kk. ..kkkkk.."
    pen.stamp(3 + 7j, _MOUTHS[face], shouting if face == "shout" else _SMALL_MOUTH)
    pen.stamp(10 + 2j, _NOSE, ".DDDC. ABCCCB")
    hat = figure.hat
    toque(hat, figure.drag)
    top = figure.drag * 0.7
    hat.mud(hat.ellipse(3 - 22j + top, 6, 2.5) | hat.limb((6 - 20j + top, 1), (6 - 14j + top, 1.3)))
    pen.drip(-19 + 1j + flap / 2, figure.phase)


def _paint(figure: Figure) -> None:
    body = figure.body
    figure.limb(figure.far_arm, (2.4, 1.8, 2), LEAF[:3])
    figure.hand(figure.far_arm, 3, _SKIN)
    figure.floor.stamp(figure.far_arm.tip + 3 + 1j, "dd. ... .dd ... dd.", "d . d")
    for leg in (figure.far_leg, figure.near_leg):
        figure.limb(leg, (3.2, 2.2, 1.8), _SKIN)
        figure.foot(leg, 7, _SKIN).stamp(7 + 1j, "dd", "d")
    body.shape(body.blob(-6 - 14j, 5 - 14j, 10 - 5j, 8 + 2j, -5 + 3j, -9 - 4j), _SKIN)
    apron(body, figure.drag)
    body.mud(body.ellipse(8 + 3j, 4, 2) | body.ellipse(-1 + 4j, 1.5))
    figure.top(_head, _near_arm)


def _near_arm(figure: Figure) -> None:
    figure.limb(figure.near_arm, (2.6, 1.9, 2.2), _SKIN)
    rolling_pin(figure.weapon)
    figure.weapon.mud(figure.weapon.ellipse(21, 3.5) | figure.weapon.line(20 + 2j, 13 + 2j))
    figure.hand(figure.near_arm, 3, _SKIN)


GOBLIN = Character(
    Build(leg=13, torso=14, arm=17, shoulders=6, hips=3.5, neck=1 - 7j, reach=26),
    Stance(hip=2j - 1, lean=12, near_hand=-0.8 + 0.35j, far_hand=0.65 + 0.3j, aim=-140),
    _paint,
)


def special() -> Clip:
    """It whirls the pin, leaps, and hits so hard that its own feet fly up."""
    rest = GOBLIN.rest
    back, down = moves.wound_up(rest), moves.followed_through(rest)
    aloft = replace(back, hip=2 - 20j, near_foot=-10 - 22j, far_foot=7 - 25j, face="shout")
    landed = replace(
        down,
        hip=10 - 4j,
        lean=42,
        near_hand=1 + 0.6j,
        near_foot=-4 - 14j,
        far_foot=4 - 6j,
        aim=14,
        hat=6,
    )
    return moves.perform(
        GOBLIN,
        {
            0: replace(rest, hip=4j, near_hand=-0.6 + 0.5j, aim=-185),
            3: replace(back, hip=-4 + 3j, near_hand=-0.3 - 0.9j, aim=-70, trail=130),
            6: replace(back, hip=-5 + 6j, far_foot=7, near_hand=-1, aim=-185, trail=-100),
            9: replace(aloft, hip=-12j, near_foot=-7 - 8j, far_foot=4 - 11j),
            12: replace(aloft, lean=-28, aim=-200),
            16: replace(aloft, hip=7 - 17j, lean=16, near_hand=0.4 - 0.9j, aim=-55, trail=110),
            18: replace(landed, trail=150),
            21: replace(landed, lean=54, near_foot=-3 - 19j, hat=10, face="hurt"),
            25: replace(down, hip=8 + 6j, face="hurt"),
        }
        | moves.recovery(down, rest, 29, 36),
    )
