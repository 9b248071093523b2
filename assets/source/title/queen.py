"""The Queen of Mud as she looms over the kingdom, in layers that share one canvas."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, Points, grow, shift
from assets.source.kit.motion import Point, swing
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    FIRE,
    INK,
    LIGHTER,
    MUD,
    PINK,
    STONE,
    Ramp,
)
from assets.source.kit.paths import Place
from assets.source.title import face

SIZE = 320, 260
NECK = 180, 126

_BODY = Place(*NECK, turn=-3)
_HEAD = Place(NECK[0] - 5, NECK[1] - 34, turn=-8)
_SLUDGE = MUD[:4]
_HAIR = (INK[0], *MUD[:3])
_CLAY = STONE[1:]
_RUBY = "..r.. .rRr. rRdRr rRRrr .rrr. ..r.."
_SAPPHIRE = ".g. ghf gff .e."
_FINGERS = (
    "2,-4,3 9,-14,2.2 19,-18,0.4",
    "8,-4,3 21,-11,2.2 31,-8,1.6 36,-2,0.4",
    "9,-1,3 24,-2,2.2 32,4,1.6 34,11,0.4",
    "8,2,3 20,7,2.1 25,14,1.5 24,21,0.4",
    "5,4,2.6 12,13,1.9 13,19,1.3 10,24,0.4",
)


def whole(elbow: Point, wrist: Point) -> Canvas:
    canvas = collar()
    for layer in (reaching_arm(elbow, wrist, 0), lifting_arm(0), gown(), head()):
        canvas.put(layer)
    return canvas


def _sludge(canvas: Canvas, mask: Mask, cast: int = 3, ramp: Ramp = _SLUDGE) -> None:
    canvas.form(mask, ramp, (-0.25, 0.38, 0.78), puff=160, edge=INK[0], cast=cast, bounce=ramp[2])
    canvas.remap(mask & ~shift(mask, 1, 1) & canvas.holds(ramp[3]), LIGHTER)


def _skin(canvas: Canvas, mask: Mask) -> None:
    canvas.form(mask, _CLAY, (-0.3, 0.05, 0.42), puff=60, edge=INK[0], cast=2)


def _runs(canvas: Canvas, runs: Points) -> Mask:
    """Mud that sags from (x, y) for a length and ends in a bead."""
    mask = canvas.nothing()
    for x, y, length in runs:
        neck = (x, y + length * 0.7, 1.1)
        mask |= canvas.limb([(x, y - 2, 5), (x, y + length * 0.3, 2), neck, (x, y + length, 2.3)])
    return mask


def collar() -> Canvas:
    """A fan of ribs with sagging webs between them."""
    canvas = Canvas(*SIZE)
    root = _BODY.point(0, 0)
    angles = (180, 200, 221, 242, 298, 319, 340, 360)
    ribs = [
        Place(*root, angle - 5).point(reach, 0)
        for angle, reach in zip(angles, (72, 84, 92, 96, 94, 88, 78, 68), strict=True)
    ]
    for index in (0, 1, 2, 4, 5, 6):
        (ax, ay), (bx, by) = ribs[index : index + 2]
        rim = Place.aimed(root, ((ax + bx) / 2, (ay + by) / 2))
        web = canvas.polygon([root, (ax, ay), (bx, by)]) & ~canvas.ellipse(*rim.point(2, 0), 17)
        canvas[web] = PINK[0]
        canvas[web & canvas.ellipse(*rim.point(2, 0), 21 if index < 3 else 19)] = PINK[1]
        canvas[web & ~canvas.ellipse(*rim.point(2, 0), 34)] = STONE[0]
        canvas[web & ~canvas.ellipse(*rim.point(2, 0), 42)] = INK[1]
    for tip in ribs:
        canvas[canvas.limb([(*root, 2), (*tip, 0.8)])] = INK[1]
        canvas[canvas.line([root, tip])] = BRASS[0]
        canvas.form(canvas.ellipse(round(tip[0]), round(tip[1]), 2), BRASS[:3])
    canvas[canvas.ellipse(*root, 24, 30) & canvas.painted] = INK[0]
    return canvas.outline()


def gown() -> Canvas:
    canvas = Canvas(*SIZE)
    _sludge(canvas, canvas.blob(_BODY("0,62 -62,86 -108,128 0,136 108,134 64,88")))
    _tier(canvas, "8,70 50,74 76,92 88,112 60,110 20,112", "76,110,12 63,108,8 44,109,12", 16)
    front = canvas.polygon(_BODY("-3,62 3,62 26,132 -26,132"))
    canvas[grow(front, 2)] = BRASS[1]
    canvas[front] = PINK[0]
    canvas[front & canvas.limb(_BODY("-2,70,1 -12,130,5"))] = PINK[1]
    canvas[front & canvas.limb(_BODY("1,70,1 12,130,7"))] = INK[1]
    _tier(canvas, "5,66 19,55 44,61 60,75 64,86 44,85 18,87", "56,85,12 43,83,7 28,84,13", 0)
    chest = canvas.blob(
        _BODY("-8,-16 -11,-1 -34,7 -30,28 -17,54 0,70 17,54 30,28 34,7 11,-1 8,-16")
    )
    _skin(canvas, chest)
    canvas[chest & canvas.ellipse(*_BODY.point(1, -12), 12, 10)] = STONE[2]
    for bone in ("-22,8 -14,7 -7,9", "4,9 12,7 20,8", "-2,23 -2,28"):
        canvas[canvas.line(_BODY(bone))] = STONE[3]
    _bodice(canvas, chest)
    for side in (-1, 1):
        half = Place(_BODY.x, _BODY.y, _BODY.turn, side)
        for lame in ("28,15 46,12 56,14 49,23 36,23", "21,6 38,2 50,-1 63,-9 55,9 43,16 29,15"):
            canvas.form(canvas.blob(half(lame)), BRASS, (0.3, 0.68, 0.93), edge=INK[0], cast=3)
    return canvas.outline()


def _tier(canvas: Canvas, outline: str, hem: str, spread: int) -> None:
    """One flounce of the skirt on each side. `spread` moves its folds down and out."""
    for side in (-1, 1):
        half = Place(_BODY.x, _BODY.y, _BODY.turn, side)
        flounce = canvas.blob(half(outline))
        _sludge(canvas, flounce | _runs(canvas, half(hem)), cast=4)
        folds = Place(*half.point(spread, spread * 1.5), _BODY.turn, side)
        for fold in ("18,62,0.4 30,73,1 36,87,1.6", "28,62,0.4 45,73,1 53,87,1.4"):
            crease = canvas.limb(folds(fold)) & flounce
            canvas.remap(shift(crease, 2, 0) & ~crease & flounce, LIGHTER)
            canvas[crease] = MUD[0]
        canvas[canvas.limb(folds("39,63,0.4 45,66,1 50,71,0.4")) & flounce] = STONE[4]


def _bodice(canvas: Canvas, chest: Mask) -> None:
    cloth = (
        canvas.polygon(_BODY("-34,20 -20,17 -10,20 -2,30 7,20 19,17 34,20 20,72 -20,72")) & chest
    )
    canvas.form(cloth, (*INK, PINK[0], PINK[1]), (-0.3, 0.25, 0.84), puff=200)
    for bone in ("-19,26 -13,42 -9,60", "-2,32 -2,48 -1,66", "16,26 10,42 8,60"):
        seam = canvas.line(_BODY(bone), smooth=True) & cloth
        canvas.remap(seam, DARKER)
    hem = cloth & ~(shift(cloth, 0, 2) & (shift(cloth, 0, -3) | (canvas.y < NECK[1] + 54)))
    canvas[hem] = BRASS[1]
    canvas[hem & (canvas.x < NECK[0])] = BRASS[2]
    canvas[canvas.line(_BODY("-12,1 -8,8 -2,12 5,8 11,1"), smooth=True)] = BRASS[1]
    canvas.put(grid(_RUBY), *_BODY.pixel(-4, 12))


def reaching_arm(elbow: Point, wrist: Point, curl: float) -> Canvas:
    """Her clawed hand, with joints measured from the neck. `curl` bends the wrist in degrees."""
    canvas = Canvas(*SIZE)
    elbow, wrist = _BODY.point(*elbow), _BODY.point(*wrist)
    hand = Place(*wrist, turn=4 - curl, side=-1)
    _hand(canvas, hand, "0,0,4.5 8,0,6", *_FINGERS)
    _arm(canvas, _BODY.point(-38, 16), elbow, wrist)
    return canvas


def lifting_arm(phase: float) -> Canvas:
    """A ball of mud bobs over her other hand. `phase` loops at 1."""
    canvas = Canvas(*SIZE)
    elbow, wrist = _BODY.point(70, 40), _BODY.point(92, 4)
    hand = Place(*wrist)
    x, y = hand.pixel(1, -30 + 2 * swing(phase))
    ball = canvas.ellipse(x, y, 12) | _runs(canvas, [(x - 3, y + 8, 8), (x + 5, y + 7, 5)])
    canvas[grow(ball)] = FIRE[1]
    canvas.form(ball, MUD[:4])
    canvas.put(grid("..qqY .qY.. qq... q...."), x - 8, y - 8)
    fingers = ("-3,-6,3 -14,-13,2 -16,-26,0.4", "4,-6,3 16,-14,2 18,-30,0.4")
    _hand(canvas, hand, "0,0,4.5 1,-6,6", "3,-8,2.6 9,-15,1.8 10,-25,0.4", *fingers)
    _arm(canvas, _BODY.point(38, 16), elbow, wrist)
    return canvas


def _hand(canvas: Canvas, wrist: Place, *bones: str) -> None:
    hand = canvas.nothing()
    for bone in bones:
        hand |= canvas.limb(wrist(bone))
    _sludge(canvas, hand, cast=0)


def _arm(canvas: Canvas, shoulder: Point, elbow: Point, wrist: Point) -> None:
    """Clay, in a long glove of mud that hangs in runs."""
    forearm = Place.aimed(wrist, elbow)
    sags = [(*forearm.point(-back, 0), length) for back, length in ((-3, 20), (9, 34), (21, 22))]
    _skin(canvas, canvas.limb([(*shoulder, 8), (*elbow, 5.5)]))
    lower = canvas.limb([(*elbow, 7), (*forearm.point(-12, 0), 8), (*wrist, 4)])
    _sludge(canvas, lower | _runs(canvas, sags))
    for x, y, length in sags:
        canvas[canvas.rect(x - 1, y + length - 1, 1, 2)] = MUD[4]
    bangle = canvas.limb(Place.aimed(elbow, wrist)("-4,-5,1.6 -3,0,2 -4,5,1.6"))
    canvas.form(bangle, BRASS, edge=INK[0])


def head() -> Canvas:
    canvas = Canvas(*SIZE)
    _veil(canvas, "10,-16,10 21,0,7 22,16,6 25,30,6 22,44,4", "21,44,18 28,36,12")
    _veil(canvas, "-12,-16,8 -20,0,5 -21,14,5 -24,28,5 -22,38,4", "-22,38,17")
    face.draw(canvas, _HEAD)
    _veil(canvas, "-17,-20,3 0,-23,4 17,-19,4", "-14,-19,4 19,-16,16")
    face.earrings(canvas, _HEAD)
    crown(canvas, Place(*_HEAD.point(0, -22), _HEAD.turn))
    for x in (-13, 10):
        canvas.put(grid(_SAPPHIRE), *_HEAD.pixel(x, -32))
    canvas.put(eyes(1))
    return canvas


def _veil(canvas: Canvas, stream: str, runs: str) -> None:
    """Mud wells from under her crown and pours over her shoulders."""
    _sludge(canvas, canvas.limb(_HEAD(stream)) | _runs(canvas, _HEAD(runs)), cast=2, ramp=_HAIR)


def eyes(heat: int) -> Canvas:
    canvas = Canvas(*SIZE)
    face.eyes(canvas, _HEAD, heat)
    return canvas


def crown(canvas: Canvas, brow: Place) -> None:
    points = "-18,3 -28,-29 -16,-13 -15,-38 -7,-15 0,-50 7,-15 15,-38 16,-13 28,-29 18,3 0,0"
    gold = canvas.polygon(brow(points))
    canvas[grow(gold)] = INK[0]
    canvas[gold] = BRASS[1]
    canvas[gold & ~shift(gold, -3, 0)] = BRASS[0]
    for facet in (
        "0,-50 7,-15 5,0 1,0",
        "15,-38 16,-13 28,-29 18,3 11,0",
        "-15,-38 -7,-15 -7,0 -10,0",
    ):
        canvas[gold & canvas.polygon(brow(facet))] = BRASS[0]
    canvas[gold & ~shift(gold, 2, 0)] = BRASS[2]
    canvas.form(canvas.limb(brow("-18,1,2 0,-2,2 18,1,2")), BRASS, edge=MUD[1])
    x, y = brow.pixel(0, -12)
    canvas.put(grid(_RUBY), x - 2, y - 2)
