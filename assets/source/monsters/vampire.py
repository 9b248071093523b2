"""The Vampire, who was a gentleman: he stalks on tiptoe, holding his cape out like a wing."""

from dataclasses import replace
from itertools import pairwise

from assets.source.kit.masks import shift
from assets.source.kit.motion import swing
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, FIRE, INK, PEARL, PINK, STONE, WATER
from assets.source.monsters import moves
from assets.source.monsters.pen import Pen
from assets.source.monsters.rig import Build, Character, Figure, Limb, Stance

SUIT = (INK[1], WATER[0], WATER[1])  # blue, because most floors are purple
_HAIR = (INK[1], STONE[0], STONE[2])
_EYES = {
    "calm": """
        kk..........k
        .kkk......kk.
        .skkkk..kkks.
        .sddrk..sdrk.
        ..sss....ss..
    """,
    "shout": """
        kkk........kk
        .skkk....kkk.
        .rRRkk..kkRr.
        .rRdRr..rdRr.
        ..rrr....rr..
    """,
    "hurt": """
        ...kk....kk..
        .kk........k.
        ..kkk....kkk.
        ....kk..kk...
        ..kkk....kkk.
    """,
}
_MOUTHS = {
    "calm": "k.......... kkkkkkkkkkk .kkwwkkwwk. ..kwkrrkwk. ...kkrrkk..",
    "shout": ".kkkkkkkk. kkwwkkwwkk kkwkkkkwkk kkwk11kwk. .k1rrr1kk. .kkr22rk.. ..kkkkk...",
    "hurt": "..kkkkk. .kwkkkwk .kw11kwk ..kkkkk.",
}


def top_hat(pen: Pen) -> None:
    hat = pen.moved(-3 - 9j, -12)
    crown = hat.slim(hat.polygon(-5 - 9j, 5 - 9j, 4, -4), SUIT)
    hat.canvas[crown & hat.box(-6 - 3j, 6 - 1j)] = FIRE[0]
    hat.slim(hat.limb((-8 - 1j, 0.6), (0.5j, 1), (8 - 1j, 0.6)), SUIT)


def tailcoat(figure: Figure) -> None:
    """Legs and body, with the shirt front and the chain of office."""
    pen = figure.body
    for leg in (figure.far_leg, figure.near_leg):
        figure.limb(leg, (2.8, 2, 1.5), SUIT)
        figure.foot(leg, 7, _HAIR).stamp(-1j, "wwl wls", "wl")
    pen.shape(pen.polygon(-7 - 17j, 6 - 17j, 7 - 11j, 4 - 3j, 5 + 1j, -8 + 6j, -4 - 5j), SUIT)
    pen.canvas.bevel(pen.polygon(-1 - 17j, 5 - 17j, 5 - 10j, 3 - 4j), PEARL[2], PEARL[2], PEARL[1])
    pen.canvas[pen.box(-4 - 3j, 4 - 2j)] = PINK[1]
    pen.canvas[pen.line(-4 - 16j, -1 - 11j, 3 - 10j, 6 - 15j)] = BRASS[2]
    pen.stamp(3 - 9j, ".dc. dRrb crrb .bb.", "dc cb")


def _wing(figure: Figure, arm: Limb, hem: complex, lining: tuple[int, int, int]) -> None:
    """One half of the cape: it hangs from the wrist in scallops, with a rib to each point."""
    pen, wrist = figure.floor, arm.tip
    root = figure.near_leg.root + 12j
    points = [wrist]
    for index, share in enumerate((0.0, 0.36, 0.7)):
        flutter = swing(figure.phase - index * 0.2) * (1.4 + 0.6j) + figure.drag * 1.4
        drop = (wrist + hem) * (1 - share) + root * share + 9j * swing(share / 1.6) + flutter
        points.append(complex(drop.real, min(drop.imag, -3)))
    points.append(root)
    edge = [wrist]
    for start, end in pairwise(points[1:]):
        middle = (start + end) / 2
        edge += [start, middle + (arm.middle - middle) * 0.2]
    cloth = pen.polygon(arm.root - 2j, arm.middle, *edge, root, figure.far_leg.root)
    pen.flat(cloth, lining[1], INK[1])
    for point, valley in zip(edge[1::2], edge[2::2], strict=True):
        fan = wrist * 0.6 + arm.middle * 0.4
        pen.canvas[pen.polygon(fan, valley, valley + (valley - point) * 0.9) & cloth] = lining[0]
        pen.canvas[pen.line(fan, point) & cloth] = lining[2]
    pen.canvas[cloth & ~shift(cloth, 1, 0)] = lining[2]
    for point in points[1:-1]:
        pen.mud(pen.ellipse(point, 3.4))
    pen.drip(points[1] + 1j, figure.phase)


def _claw(figure: Figure, arm: Limb) -> None:
    figure.limb(arm, (2.6, 2, 1.8), SUIT)
    side = 1 if arm.tip.real > arm.root.real else -1
    pen = figure.floor.moved(arm.tip)
    fingers = pen.ellipse(side, 2)
    for knuckle, nail in ((3 - 4j, 6 - 4j), (5 - 1j, 7), (4 + 2j, 5 + 4j)):
        bends = (complex(side * point.real, point.imag) for point in (knuckle, nail))
        fingers |= pen.line(0, *bends)
    pen.flat(fingers, PEARL[2], INK[1])
    pen.canvas[fingers & ~shift(fingers, 0, -1) & shift(fingers, 0, 1)] = PEARL[0]


def _head(figure: Figure) -> None:
    pen, face = figure.head, figure.stance.face
    flick = figure.drag * 0.5
    collar = pen.polygon(
        -3 + 12j, -11 + 5j, -17 - 8j + flick, -2j, 14 - 7j + flick, 10 + 7j, 4 + 12j
    )
    pen.flat(collar, FIRE[0], INK[0])
    pen.canvas.bevel(collar, FIRE[0], FIRE[1], PINK[0])
    chin = 13j if face == "shout" else 11j
    skull = pen.blob(-8 - 3j, -5 - 9j, 4 - 9j, 9 - 4j, 9 + 4j, 5 + chin, -1 + 9j, -6 + 4j)
    pen.bright(skull)
    hair = pen.polygon(
        -7 + 3j,
        -10 - 3j,
        -12 - 8j,
        -6 - 10j,
        3 - 11j,
        8 - 9j,
        9 - 6j,
        6 - 7j,
        3 - 4j,
        -1 - 7j,
        -5 - 5j,
    )
    pen.canvas.bevel(hair, _HAIR[1], _HAIR[2], _HAIR[0])
    pen.slim(pen.polygon(-12 - 4j, -6, -6 + 4j, -9 + 2j), PEARL)
    pen.stamp(3 - 1j, _EYES[face], "k.....k .kk.kk. .rR.rR.")
    pen.stamp(8 + 2j, "wwl.. wwwwl .ssss")
    pen.stamp(3 + (8j if face == "shout" else 7j), _MOUTHS[face], "kkkkkk kwrrwk .w..w.")
    top_hat(figure.hat)


def _cloak(figure: Figure) -> None:
    """The back of the cape, which streams out behind whatever the arms do."""
    pen, flutter = figure.body, figure.drag * 1.5 + swing(figure.phase - 0.4)
    hem = (-21 + 6j, -14 + 6j, -12 + 14j, -6 + 10j, -1 + 15j, 3 + 9j, 9 + 12j)
    cloth = pen.polygon(6 - 16j, -6 - 17j, *(point + flutter for point in hem))
    pen.canvas.bevel(cloth, FIRE[0], FIRE[1], PINK[0])
    for valley in hem[1::2]:
        pen.canvas[pen.polygon(-12j, valley + flutter, valley + flutter + 4 + 4j) & cloth] = PINK[0]
    for point in hem[::2]:
        pen.mud(pen.ellipse(point + flutter, 3))


def _paint(figure: Figure) -> None:
    _cloak(figure)
    if figure.stance.far_hand.real > 0.5:
        _wing(figure, figure.far_arm, -2 + 16j, (PINK[0], FIRE[0], PINK[1]))
    if figure.stance.near_hand.real < 0:
        _wing(figure, figure.near_arm, -7 + 19j, (PINK[0], FIRE[0], FIRE[1]))
    _claw(figure, figure.far_arm)
    tailcoat(figure)
    figure.top(_head, lambda figure: _claw(figure, figure.near_arm))


VAMPIRE = Character(
    Build(leg=21, torso=17, arm=20, shoulders=5, hips=2, neck=2 - 9j, reach=18, cuts=3),
    Stance(
        hip=2j - 2,
        lean=14,
        near_hand=-0.88 - 0.35j,
        far_hand=0.7 + 0.1j,
        near_foot=-12 - 2j,
        far_foot=8,
        aim=-140,
    ),
    _paint,
)


def special() -> Clip:
    """He rears up on spread wings, swoops, bites, and draws himself up to savour it."""
    rest = VAMPIRE.rest
    wrapped = replace(
        rest, hip=-4 + 7j, lean=22, nod=12, near_hand=0.6 + 0.15j, far_hand=0.3 + 0.4j
    )
    spread = Stance(
        hip=-4 - 12j,
        lean=-14,
        nod=-18,
        near_hand=-0.75 - 0.7j,
        far_hand=0.8 - 0.6j,
        near_foot=-8 - 11j,
        far_foot=-1 - 15j,
        face="shout",
    )
    biting = replace(
        spread,
        hip=14 - 3j,
        lean=54,
        nod=18,
        near_hand=-0.7 - 0.7j,
        far_hand=0.8 + 0.6j,
        near_foot=-10 - 16j,
        far_foot=-1 - 8j,
        hat=4,
    )
    sated = replace(rest, hip=4, lean=-10, nod=-18, far_hand=0.3 - 0.3j)
    return moves.perform(
        VAMPIRE,
        {
            0: rest.toward(wrapped, 0.3),
            3: wrapped,
            7: spread.toward(rest, 0.25),
            10: spread,
            13: replace(spread, hip=-6 - 15j, lean=-20),
            16: spread.toward(biting, 0.6),
            18: biting,
            21: replace(biting, hip=16 - 1j, nod=24, hat=6, face="calm"),
            24: replace(biting, hip=13, nod=12, hat=1, face="calm"),
            30: sated,
            36: rest,
        },
    )
