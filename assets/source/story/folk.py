"""Villagers, large enough to have faces."""

from dataclasses import dataclass

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, shift
from assets.source.kit.palette import BRASS, DARKER, DUSK, INK, MUD, PEARL, STONE, WATER, Ramp
from assets.source.kit.paths import Place

FAIR, TAN, DARK = (STONE[3], DUSK[0], DUSK[1]), MUD[2:], MUD[1:4]

# Elbow and hand, measured outward from the feet.
RAISED, WAVING, AKIMBO, OUTSTRETCHED = (
    "17,-50 20,-66",
    "19,-43 26,-55",
    "18,-35 11,-28",
    "17,-38 28,-42",
)

_LAUGH = """
    ..kk.....kk..
    .k..k...k..k.
    .............
    33....o....33
    33.kkkkkkk.33
    ...kwwwwwk...
    ....k122k....
    .....kkk.....
"""
_GRIN = """
    ..wk.....wk..
    ..kk.....kk..
    ..kk.....kk..
    33.........33
    33.kkkkkkk.33
    ....k122k....
    .....kkk.....
"""


@dataclass(frozen=True)
class Villager:
    skin: Ramp
    hair: Ramp
    clothes: Ramp
    headwear: str  # kerchief, toque, cap, towel, bun or pigtails
    arms: tuple[str, str]
    skirt: bool = False
    beard: bool = False
    size: float = 1
    lean: float = 0


def draw(villager: Villager) -> Canvas:
    canvas = Canvas(90, 110)
    feet = Place(45, 104, villager.lean, scale=villager.size)
    _body(canvas, feet, villager)
    for side, joints in zip((-1, 1), villager.arms, strict=True):
        half = Place(feet.x, feet.y, feet.turn, side, feet.scale)
        elbow, hand = half(joints)
        forearm = canvas.limb([(*elbow, 2.6), (*hand, 2.2)]) | canvas.ellipse(hand[0], hand[1], 3.4)
        canvas.bevel(forearm, villager.skin[2], villager.skin[2], villager.skin[1])
        _shape(canvas, canvas.limb([*half("9,-42,4.4"), (*elbow, 3.6)]), villager.clothes)
    x, y = feet.pixel(0, -45)
    _head(canvas, Place(x + round(villager.lean / 6), y - 10), villager)
    return canvas.outline()


def _shape(canvas: Canvas, mask: Mask, ramp: Ramp) -> Mask:
    return canvas.form(mask, ramp, (0.15, 0.62), puff=50, edge=int(DARKER[ramp[0]]), cast=1)


def _body(canvas: Canvas, feet: Place, villager: Villager) -> None:
    for leg, shoe in (
        ("-5,-24,5 -6,-13,4 -5,-4,3", "-5,-3,3 -10,-2,2.4"),
        ("5,-24,5 13,-17,4 10,-9,3", "10,-8,3 14,-5,2.4"),
    ):
        _shape(canvas, canvas.limb(feet(leg)), PEARL if villager.skirt else (INK[1], *WATER[:2]))
        _shape(canvas, canvas.limb(feet(shoe)), MUD[1:4])
    if villager.skirt:
        skirt = canvas.blob(feet("-8,-31 8,-31 16,-22 21,-14 8,-10 -6,-9 -18,-11 -14,-22"))
        _shape(canvas, skirt, villager.clothes)
        canvas[skirt & ~shift(skirt, 0, -4) & shift(skirt, 0, -2)] = BRASS[3]
        _shape(
            canvas, canvas.blob(feet("-8,-45 8,-45 9,-37 7,-29 -7,-29 -9,-37")), villager.clothes
        )
        _shape(canvas, canvas.blob(feet("-6,-30 6,-30 10,-18 1,-14 -8,-17")), PEARL)
    else:
        coat = _shape(
            canvas,
            canvas.blob(feet("-9,-45 9,-45 13,-32 12,-21 -12,-21 -13,-32")),
            villager.clothes,
        )
        canvas[coat & canvas.polygon(feet("-15,-28 15,-28 15,-26 -15,-26"))] = MUD[1]
        for y in (-39, -34, -28):
            canvas.put(grid("dc cb"), *feet.pixel(0, y))


def _head(canvas: Canvas, at: Place, villager: Villager) -> None:
    _shape(canvas, canvas.ellipse(at.x, at.y - 1, 12, 11), villager.hair)
    face = canvas.ellipse(at.x, at.y + 2, 10, 9)
    canvas[face] = villager.skin[2]
    canvas[face & ~shift(face, -2, -1)] = villager.skin[1]
    if villager.beard:
        _shape(canvas, canvas.blob(at("-10,4 -5,5 0,3 5,5 10,4 8,13 0,18 -8,13")), villager.hair)
    fringe = canvas.blob(at("-12,0 -9,-9 0,-12 9,-9 12,0 7,-5 1,-7 -6,-5"))
    canvas.form(fringe, villager.hair, puff=20, cast=1)
    features = _GRIN if villager.size < 1 else _LAUGH
    canvas.put(grid(features, o=villager.skin[1]), at.x - 6, at.y - 1)
    _headwear(canvas, at, villager)


def _headwear(canvas: Canvas, at: Place, villager: Villager) -> None:
    ramp, strokes = {
        "kerchief": (
            villager.clothes,
            ("-10,-5,2 -6,-10,4 6,-10,4 10,-5,2", "9,-12,1 14,-18,3", "11,-10,1 18,-10,2.4"),
        ),
        "toque": (PEARL, ("-7,-19,6 0,-22,7 8,-19,6", "-8,-10,3 0,-11,3 8,-10,3")),
        "cap": (
            villager.clothes,
            ("-7,-10,4 1,-13,5 10,-13,3 15,-7,2", "-12,-6,1.6 0,-8,2 11,-6,1.6"),
        ),
        "towel": (
            PEARL,
            ("-4,-17,6 4,-21,5 8,-24,2", "10,-6,3 5,-13,5", "-10,-6,3 -4,-12,5 5,-16,3"),
        ),
        "bun": (villager.hair, ("0,-16,5 1,-16,5",)),
        "pigtails": (villager.hair, ("-11,-8,2 -16,-11,4", "11,-8,2 16,-11,4")),
    }[villager.headwear]
    for stroke in strokes:
        _shape(canvas, canvas.limb(at(stroke)), ramp)
