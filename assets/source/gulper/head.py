"""His head, facing right, measured from the bottom of his chin."""

from dataclasses import dataclass
from functools import cache

from assets.source.gulper.skin import CHIN, MUDDY, Skin, barnacle, moss
from assets.source.kit.lather import lather
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    FIRE,
    GRIME,
    INK,
    LEAF,
    MUD,
    OCHRE,
    PEARL,
    PINK,
    WATER,
    WHITE,
)
from assets.source.kit.posing import turn
from assets.source.mangle.cloth import FRESH, SCARLET, Cloth, points

SIZE, ORIGIN = (230, 200), 104 + 166j
_NECK, _HINGE = -56 - 50j, -24 - 36j
_CUTS = (0.06, 0.4, 0.74)
# The share of each eye that its lid covers, the lid's slant, and the brow's lift.
_EYES = {
    "sly": (0.46, 10, 0),
    "glare": (0.36, 24, -1),
    "wide": (0.0, -8, 6),
    "sick": (0.5, -20, 3),
    "kind": (0.2, -8, 4),
    "shut": (1.0, 0, 0),
    "screwed": (1.0, 22, -1),
    "glad": (1.0, -10, 5),
}


@dataclass(frozen=True)
class Face:
    eyes: str = "sly"
    gape: float = 0
    tilt: float = 0  # upward, in degrees
    cheeks: float = 0
    wobble: float = 0  # of his chin and its barbels
    suds: bool = False
    skin: Skin = MUDDY

    def neck(self, point: complex) -> complex:
        return _NECK + (point - _NECK) * turn(-self.tilt)

    def skull(self, point: complex) -> complex:
        return self.neck(_HINGE + (point - _HINGE) * turn(-25 * self.gape))

    def jaw(self, point: complex) -> complex:
        return self.neck(_HINGE + (point - _HINGE) * turn(10 * self.gape))

    @property
    def whisker_root(self) -> complex:
        return self.skull(40 - 60j)


@cache
def head(face: Face) -> Cloth:
    cloth = Cloth(*SIZE, ORIGIN)
    _eye(cloth, face, 45 - 86j, 9.5, far=True)
    _throat(cloth, face)
    _chin(cloth, face)
    hide = _hide(cloth, face)
    _lips(cloth, face)
    _growths(cloth, face, hide)
    _eye(cloth, face, 6 - 78j, 12.5)
    _hat(cloth, face)
    if face.suds:
        spots = zip(points("-16,-30 -6,-34 30,-42 44,-40 58,-44 70,-38"), "648574", strict=True)
        lather(cloth, [(*cloth.xy(face.jaw(at)), int(size)) for at, size in spots], WATER[1])
    return cloth.outline()


def _throat(cloth: Cloth, face: Face) -> None:
    if face.gape < 0.1:
        return
    top, bottom = face.skull(68 - 55j), face.jaw(70 - 42j)
    front = (top + bottom) / 2 + 13 * face.gape
    rim = cloth.stroke((top, 5), (front, 4), (bottom, 5))
    ring = [face.skull(20 - 52j), top, front, bottom, face.jaw(20 - 38j), face.neck(_HINGE)]
    hollow = cloth.shape(ring)
    cloth[hollow] = PINK[0]
    deep = face.neck(8 - 44j - 6j * face.gape)
    for radius, colour in ((54, MUD[0]), (50, PINK[0]), (43, MUD[0]), (40, PINK[0]), (35, INK[0])):
        cloth[hollow & cloth.oval(deep, radius, radius * 0.8)] = colour
    tongue = cloth.stroke(*((face.jaw(at), 7) for at in points("4,-40 30,-47 52,-46")))
    cloth.form(tongue & hollow, PINK[:3], puff=30, edge=MUD[0])
    cloth.form(rim, face.skin.lips[:3], puff=12, edge=INK[1])
    for part, xs, y, way in ((face.skull, (24, 40, 58), -49, 1), (face.jaw, (38, 62), -46, -1)):
        for x in xs if face.gape > 0.4 else ():
            tooth = cloth.stroke((part(complex(x, y)), 3), (part(complex(x, y + 7 * way)), 2))
            cloth.form(tooth, OCHRE[4:], puff=6, edge=INK[0])


def _chin(cloth: Cloth, face: Face) -> None:
    sag = 1j * (2 * face.wobble + 3 * face.cheeks)
    outline = [*points("-52,-26 0,-36 58,-32"), *(p + sag for p in points("46,-10 6,-1 -34,-7"))]
    pouch = cloth.form(cloth.shape(map(face.jaw, outline)), CHIN, (-0.25, 0.1, 0.6), puff=90)
    for fold in ("-36,-15 0,-13 44,-20", "-22,-7 6,-6 34,-11"):
        crease = cloth.thread(*(face.jaw(p + sag * 0.7) for p in points(fold))) & pouch
        cloth[shift(crease, 0, 1) & pouch] = CHIN[3]
        cloth[crease] = CHIN[1]
    for x, length in ((60, 22), (50, 30)):
        root, sway = face.jaw(complex(x, -28)), 3 * face.wobble
        bend, tip = root + 7 + 0.5j * length + sway / 2, root + 4 + 1j * length + sway
        barbel = cloth.stroke((root, 2.8), (bend, 2), (tip, 0.8))
        cloth.form(barbel, face.skin.belly[1:], puff=6, edge=INK[1])


def _hide(cloth: Cloth, face: Face) -> Mask:
    skin = face.skin
    jaw = cloth.shape(map(face.jaw, points("-44,-40 10,-44 70,-42 64,-27 30,-23 -10,-19 -52,-16")))
    cloth.form(jaw, skin.belly, _CUTS, puff=60, edge=INK[1], cast=3)
    crown = "-50,-90 -14,-98 24,-92 54,-77 70,-60 62,-51 20,-50 -12,-40 -40,-40"
    gill = "-76,-50 -68,-80 -44,-94 -20,-80 -18,-40 -30,-18 -58,-16"
    hide = cloth.shape(map(face.skull, points(crown))) | cloth.shape(map(face.neck, points(gill)))
    frill = cloth.shape(face.neck(p - 5 - face.wobble + 2j) for p in points(gill))
    cloth.form(frill & ~cloth.oval(face.neck(-60 - 90j), 30, 16), (MUD[0], *PINK[:2]), puff=20)
    cloth.form(hide, skin.hide, _CUTS, puff=420, edge=INK[1], cast=2)
    spots = "-34,-84 -52,-62 -26,-64 30,-76 -44,-34 54,-68 -62,-42 20,-62"
    for at, size in zip(points(spots), (9.0, 6, 4, 4, 5, 2, 3, 2), strict=True):
        place, size = (face.skull if at.real > -30 else face.neck), size * (1.9 - 0.9 * skin.fouled)
        blot = cloth.oval(place(at), size, size * 0.7) | cloth.oval(place(at + size), size * 0.6)
        cloth.dye(blot & hide, skin.hide, skin.spots)
    for wrinkle in ("-48,-76 -56,-54 -48,-28", "-38,-70 -44,-54 -39,-38"):
        cloth.fold(hide, *map(face.neck, points(wrinkle)))
    for wrinkle in ("-10,-65 4,-59 22,-65", "24,-84 31,-80 34,-72", "-14,-82 -18,-76 -15,-68"):
        cloth.fold(hide, *map(face.skull, points(wrinkle)))
    for gleam in ("44,-78 52,-74 58,-68", "-62,-76 -57,-83 -50,-87"):
        place = face.skull if gleam[0] != "-" else face.neck
        cloth[cloth.thread(*map(place, points(gleam))) & hide] = skin.gloss
    cloth[cloth.oval(face.skull(57 - 65j), 2, 1)] = INK[0]
    return hide


def _lips(cloth: Cloth, face: Face) -> None:
    skin, corner = face.skin, -20 - (31j if face.skin.fouled else 51j)
    if face.cheeks:
        cheek = cloth.oval(face.neck(-22 - 42j), 15 + 13 * face.cheeks, 13 + 11 * face.cheeks)
        tones = (*skin.hide[1:3], *LEAF[2:]) if face.eyes == "sick" else (*skin.hide[1:], OCHRE[5])
        crease = grow(cheek) & ~cheek & shift(cheek, 1, 5)
        cloth.remap(shift(cheek, 2, 4) & ~cheek, DARKER)
        cloth.form(cheek, tones, (0.2, 0.58, 0.86), puff=260)
        cloth[crease] = INK[1]
        shine = points("-14,-6 -11,-11 -5,-14")
        cloth[
            cloth.thread(*(face.neck(-22 - 42j + p * (0.6 + face.cheeks / 2)) for p in shine))
        ] = WHITE
        corner = 8 * face.cheeks - 40j
    lower = zip(points("14,-39 46,-40 70,-40"), (5, 6.5, 6.5), strict=True)
    upper = zip(points("14,-49 46,-53 67,-53"), (4.5, 5.5, 5.5), strict=True)
    for part, knots in ((face.jaw, lower), (face.skull, upper)):
        lip = cloth.stroke((face.neck(corner), 3), *((part(at), size) for at, size in knots))
        cloth.form(lip, skin.lips, (-0.1, 0.3, 0.72), puff=30, edge=INK[0], cast=2)
    for part, gleam in ((face.jaw, "44,-43 58,-43"), (face.skull, "50,-56 62,-56")):
        cloth[cloth.thread(*map(part, points(gleam)))] = WHITE
    dimple = (face.neck(corner + each) for each in points("-1,-9 -7,-1 -3,7"))
    cloth[cloth.thread(*dimple)] = INK[1]


def _growths(cloth: Cloth, face: Face, hide: Mask) -> None:
    if not face.skin.fouled:
        return
    moss(cloth, face.neck(-44 - 90j), 20, hide)
    for at, radius in zip(points("-64,-58 -56,-50 -66,-46 -60,-30"), (4, 5, 3, 3.5), strict=True):
        barnacle(cloth, face.neck(at), radius)
    if not face.cheeks:
        cloth.sock(face.jaw(4 - 42j), SCARLET, 8 + 6 * face.wobble, 1.3)
    hook = face.jaw(32 - 37j)
    barb = cloth.thread(*(hook + each for each in points("0,0 3,6 0,11 -4,9 -4,5")))
    cloth[grow(barb)] = INK[0]
    cloth[barb] = PEARL[1]


def _eye(cloth: Cloth, face: Face, at: complex, radius: float, far: bool = False) -> None:
    skin, centre, (shut, slant, lift) = face.skin, face.skull(at), _EYES[face.eyes]
    radius += 1.5 * (face.eyes == "wide")
    cloth.form(cloth.oval(centre + 1j, radius + 3), skin.hide, _CUTS, puff=50, edge=INK[1], cast=2)
    ball = cloth.oval(centre, radius - 1)
    whites = (BRASS[1], BRASS[2], BRASS[3]) if skin.fouled else PEARL
    cloth.form(ball, whites, (0.0, 0.5), puff=50, edge=INK[0])
    pupil = centre + radius * (0.3 + (0 if face.eyes == "wide" else 0.2j))
    size = radius * (0.17 if face.eyes == "wide" else 0.3 if skin.fouled else 0.42)
    cloth[cloth.oval(pupil, size + 1.5) & ball] = FIRE[1] if skin.fouled else WATER[1]
    cloth[cloth.oval(pupil, size) & ball] = INK[0]
    cloth[cloth.oval(pupil - size * (0.6 + 0.3j), 1)] = WHITE
    way = -1 if far else 1
    lean = way * slant - face.tilt - 14 * face.gape
    across, down = cloth.seen_from(centre, lean)
    lid = ball & (down < (2 * shut - 1) * radius)
    cloth[lid] = skin.hide[2]
    cloth[lid & (across + down < -radius * 0.4)] = skin.hide[3]
    cloth[ball & ~lid & shift(lid, 0, 2)] = INK[0]
    if shut == 1:
        bow = (-1 if face.eyes == "glad" else 1) * across * across / (2.4 * radius)
        cloth[ball & (abs(down - 2 + bow) < 1.1)] = INK[0]
    _brow(cloth, skin, centre + turn(lean) * -1j * (radius + lift), radius, way, lean)


def _brow(cloth: Cloth, skin: Skin, at: complex, radius: float, way: int, lean: float) -> None:
    """An old man's, in tufts that sweep outward."""
    brow = cloth.nothing()
    for tuft in ("0.9,0.15 0.2,-0.3 -0.2,-0.8", "0.6,0.1 -0.3,-0.2 -1,-0.7", "0.4,0 -0.7,0 -1.7,0"):
        path = (at + complex(p.real * way, p.imag) * radius * turn(lean) for p in points(tuft))
        brow |= cloth.stroke(*zip(path, (3, 3.2, 0.5), strict=True))
    tones = (*GRIME[4:], OCHRE[6]) if skin.fouled else FRESH
    cloth.form(brow, tones, (-0.1, 0.2, 0.55), puff=10, edge=INK[0], cast=2)


def _hat(cloth: Cloth, face: Face) -> None:
    """A lily pad, whose bud opens when he is clean."""
    lift = -7j * (face.eyes == "wide")
    at, way = face.neck(-36 - 99j - 7j * face.gape) + lift, turn(-12 - face.tilt - 14 * face.gape)
    pad = cloth.shape(at + p * way for p in points("-27,2 -18,-5 0,-7 18,-5 26,1 12,4 -12,5"))
    cloth.form(pad, LEAF, (-0.2, 0.2, 0.7), puff=20, edge=INK[0], cast=3)
    for vein in points("-18,1 -6,3 8,2 18,-1"):
        cloth.remap(cloth.thread(at - 4j * way, at + vein * way) & pad, DARKER)
    base = at - 5j * way
    if face.skin.fouled:
        stalk = [base + p * way for p in points("0,0 -1,-12 -8,-17")]
        bud = base + (-13 - 12j + face.wobble) * way
        cloth[cloth.stroke(*((p, 0.9) for p in stalk))] = LEAF[2]
        cloth.form(cloth.stroke((stalk[2], 2), (bud, 3.5), (bud + 6j, 0.6)), PINK[:3], puff=8)
        return
    for degrees in (-72, 72, -38, 38, 0):
        petal = turn(degrees + 3 * face.wobble) * way * -1j
        shape = cloth.stroke((base, 2), (base + 9 * petal, 4.2), (base + 18 * petal, 0.6))
        cloth.form(shape, (*PINK[1:], WHITE), puff=10, edge=PINK[0])
