"""The Merchant close to, from the counter up. Her head and her arms are clips of their own."""

from collections.abc import Callable, Mapping

from assets.source.cast import features
from assets.source.cast.features import Colouring, Look
from assets.source.cast.sitting import Beat
from assets.source.cast.villagers import cloth
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.lather import lather
from assets.source.kit.liquids import bubble, sparkle
from assets.source.kit.masks import Mask, grow, shift, shrink
from assets.source.kit.motion import Point, looped, swing, toward
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, CLEAR, DUSK, INK, LEAF, MUD, PEARL, PINK, WATER, WHITE
from assets.source.kit.paths import Place

ANCHOR = 90, 140  # the middle of the counter's far edge
_HEAD, _CHEST = Place(90, 50), Place(90, 100)
_COLOURS = Colouring(DUSK[0], DUSK[0], LEAF[1:3], (PINK[0], PINK[2]), MUD[1], 0.9)
_LOOKS = {
    "plain": Look("open", "smile", (1, 0), 1),
    "hello": Look("open", "grin", (3, 1), 0),
    "glad": Look("happy", "grin", (2, 0)),
    "stern": Look("lidded", "flat", (-2, 2), 1),
}


def _blank() -> Canvas:
    return Canvas(180, 150)


def _sides(middle: Place) -> list[Place]:
    return [Place(middle.x, middle.y, side=side) for side in (1, -1)]


def _skin(canvas: Canvas, mask: Mask) -> Mask:
    canvas[grow(mask)] = MUD[1]
    canvas[mask] = DUSK[0]
    canvas[mask & shift(mask, -2, -2)] = DUSK[1]
    return mask


def _curl(canvas: Canvas, x: float, y: float, radius: float) -> None:
    canvas.form(canvas.ellipse(x, y, radius), MUD[1:4], (0.2, 0.78), puff=30, edge=MUD[0])


def _body() -> Canvas:
    canvas = _blank()
    cloth(
        canvas,
        canvas.blob(_CHEST("-30,-18 0,-24 30,-18 38,8 37,28 44,46 -44,46 -37,28 -38,8")),
        WATER[:3],
    )
    _skin(canvas, canvas.ellipse(*_CHEST.point(0, -22), 12, 9))
    for side in _sides(_CHEST):
        for x, y, radius in side("21,-18,3 21,-12,3 21,-6,3"):
            cloth(canvas, canvas.ellipse(x, y, radius), PEARL)
        cloth(canvas, canvas.limb(side("17,-20,2.6 17,0,3")), PEARL)
    bib = canvas.blob(_CHEST("-21,-4 0,-5 21,-4 25,10 23,26 30,46 -30,46 -23,26 -25,10"))
    canvas.form(bib, PEARL, (0.05, 0.42), puff=70, edge=INK[1])
    cloth(canvas, canvas.limb(_CHEST("-36,28,2.6 0,31,3 36,28,2.6")), PINK[1:])
    pocket = canvas.blob(_CHEST("-10,9 0,9 10,9 9,20 0,23 -9,20"))
    for x, tone in ((-6, WATER[2]), (0, MUD[4]), (5, PINK[2])):
        canvas.put(
            grid("O.O O.O OOO OsO OOO OOO", O=tone).outlined(INK[1]),
            *_CHEST.pixel(x - 2, 2 + x % 2),
        )
    canvas.bevel(pocket, PEARL[1], PEARL[0], PEARL[0])
    for side in _sides(_CHEST):
        canvas.centre(grid("dc cb").outlined(MUD[1]), *side.pixel(17, 0))
    canvas[canvas.y >= ANCHOR[1] + 3] = CLEAR
    return canvas


def _head(look: Look, beat: Beat) -> Canvas:
    canvas = _blank()
    for side in _sides(_HEAD):
        for curl in side("27,9,6 29,-1,7 25,-10,7"):
            _curl(canvas, *curl)
        ring = side.pixel(26, 18)
        hoop = canvas.ellipse(*ring, 5) & ~canvas.ellipse(*ring, 3)
        canvas.form(hoop, BRASS[1:], puff=6, edge=MUD[1])
        _skin(canvas, canvas.ellipse(*side.point(24, 8), 3.4, 4.6))
    face = canvas.blob(_HEAD("-17,-16 17,-16 22,0 25,14 17,26 0,31 -17,26 -25,14 -22,0"))
    _skin(canvas, face)
    canvas[canvas.line(_HEAD("-6,26 0,27 6,26"), smooth=True)] = DUSK[0]
    canvas[face & (canvas.y < _HEAD.y - 9)] = DUSK[0]
    for curl in _HEAD("17,-12,5 -17,-12,5 9,-15,5 -9,-15,5 0,-16,5"):
        _curl(canvas, *curl)
    _kerchief(canvas)
    for side in _sides(_HEAD):
        x, y = side.pixel(15, 13)
        canvas[canvas.ellipse(x, y, 5, 3.4)] = PINK[2]
        canvas[canvas.rect(x - 3, y - 2, 2, 1)] = PINK[3]
    x, y = _HEAD.pixel(0, 3)
    features.eyes(canvas, x, y, look, beat, _COLOURS)
    nose = canvas.ellipse(x, y + 8, 3.6, 2.8)
    canvas[shift(nose, 1, 1)] = MUD[3]
    canvas.bevel(nose, DUSK[0], PINK[3], DUSK[0])
    features.mouth(canvas, x, y + 14, look, beat, _COLOURS)
    canvas.dot(x + 11, y + 17, MUD[2])
    return canvas


def _kerchief(canvas: Canvas) -> None:
    outline = _HEAD("-29,-10 -22,-26 0,-33 22,-26 29,-10 17,-17 0,-20 -17,-17")
    scarf = cloth(canvas, canvas.blob(outline), PINK[1:])
    for x, y in _HEAD("-22,-18 -15,-25 -8,-23 1,-27 9,-24 16,-26 22,-19"):
        canvas[shrink(scarf) & canvas.ellipse(x, y, 1.2)] = WHITE
    for ear in (
        "-6,-33,2 3,-40,5 13,-42,1",
        "-10,-33,2 -19,-39,5 -28,-38,1",
        "-8,-32,3.6 -7,-33,3.6",
    ):
        cloth(canvas, canvas.limb(_HEAD(ear)), PINK[1:])


def _arm(canvas: Canvas, side: int, elbow: Point, wrist: Point) -> Place:
    """In a puffed sleeve. Its points are from her chest, outward. Returns the hand's own axes."""
    chest = Place(_CHEST.x, _CHEST.y, side=side)
    shoulder, bend, end = chest.point(35, -10), chest.point(*elbow), chest.point(*wrist)
    _skin(
        canvas,
        canvas.limb([(*chest.point(37, -6), 8), (*bend, 7)])
        | canvas.limb([(*bend, 7), (*end, 4.6)]),
    )
    cuff = Place(*shoulder, Place.aimed(shoulder, bend).turn)
    cloth(canvas, canvas.limb(cuff("11,-8,2.4 12,0,2.4 11,8,2.4")), PEARL)
    cloth(canvas, canvas.ellipse(*shoulder, 12, 11), WATER[:3])
    return Place.aimed(bend, end)


def _fist(canvas: Canvas, hand: Place, *raised: str) -> None:
    """With any fingers that stick out of it."""
    mask = canvas.ellipse(*hand.point(4, 0), 6.4)
    for finger in raised:
        mask |= canvas.limb(hand(finger))
    _skin(canvas, mask)
    for across in (-3, 0, 3) if len(raised) < 3 else ():
        canvas[mask & canvas.line(hand(f"6,{across} 9,{across}"))] = MUD[3]


def _akimbo() -> Canvas:
    canvas = _blank()
    _fist(canvas, _arm(canvas, -1, (56, 14), (42, 27)))
    return canvas


def _scrubbing(phase: float) -> Canvas:
    """A plate that was clean some time ago."""
    canvas, centre = _blank(), _CHEST.pixel(-5, 12)
    holding = _arm(canvas, -1, (47, 20), (29, 22))
    canvas.form(canvas.ellipse(*centre, 18), PEARL, (0, 0.4), puff=20, edge=INK[1])
    canvas[canvas.ellipse(*centre, 16) & ~canvas.ellipse(*centre, 14)] = WATER[1]
    canvas[canvas.ellipse(*centre, 10) & ~canvas.ellipse(centre[0] + 1, centre[1] + 1, 10)] = PEARL[
        0
    ]
    _fist(canvas, holding)
    x, y = map(round, toward((12, 13), phase * 360, 4))
    hand = _arm(canvas, 1, (44 + x / 4, 16 + y / 4), (x, y))
    lather(canvas, hand("13,-5,4 15,2,4 10,8,3"), WATER[1])
    canvas.form(canvas.limb(hand("9,-5,4 9,5,4")), BRASS[1:], puff=10, edge=MUD[1])
    _fist(canvas, hand)
    canvas.centre(bubble(2 + (phase > 0.3)), *_CHEST.pixel(-24 - 14 * phase, -4 - 30 * phase))
    return canvas


def _waving(phase: float) -> Canvas:
    canvas = _akimbo()
    hand = _arm(canvas, 1, (56, 0), toward((56, 0), -84 + 17 * swing(phase), 23))
    fingers = ("6,-4,2 14,-7,1.6", "7,-1,2 17,-2,1.6", "7,2,2 16,3,1.6", "5,4,2 12,8,1.5")
    _fist(canvas, hand, *fingers, "2,-4,2.2 5,-11,1.7")
    return canvas


def _folded(phase: float) -> Canvas:
    """Her fingers drum on her arm."""
    canvas = _blank()
    _arm(canvas, 1, (41, 15), (-22, 19))
    hand = _arm(canvas, -1, (41, 13), (-22, 8))
    lifted = round(phase * 4)
    fingers = (
        f"6,{across},1.7 {12 if finger == lifted else 15},{across - 3 * (finger == lifted)},1.4"
        for finger, across in enumerate((-5, -1, 3))
    )
    _fist(canvas, hand, *fingers)
    for across in (-3, 1):
        canvas[canvas.line(hand(f"8,{across} 14,{across}")) & canvas.holds(*DUSK)] = MUD[3]
    return canvas


def _tossing(phase: float) -> Canvas:
    """Your coin, which is now hers."""
    canvas, height = _akimbo(), 4 * phase * (1 - phase)
    hand = _arm(canvas, 1, (50, 14), (62, -3 if 0 < phase < 0.4 else 1))
    _fist(canvas, hand, *(["3,-4,2.2 8,-11,1.7"] if phase else []))
    x, y = hand.pixel(4, 0)
    y -= 12 + round(44 * height)
    coin = canvas.ellipse(x, y, 5, (5, 3, 1, 3)[round(phase * 8) % 4])
    canvas.form(coin, BRASS[1:], puff=8, edge=MUD[1])
    if height == 1:
        sparkle(canvas, x + 4, y - 4, 5)
    return canvas


_GESTURES: Mapping[str, tuple[Callable[[float], Canvas], int, int]] = {
    "plain": (_scrubbing, 6, 7),
    "hello": (_waving, 4, 6),
    "glad": (_tossing, 8, 4),
    "stern": (_folded, 4, 6),
}


def clips() -> dict[str, Clip]:
    every = {"body": Clip([_body()])}
    for mood, look in _LOOKS.items():
        rest, blink, talk = (_head(look, beat) for beat in Beat)
        gesture, frames, ticks = _GESTURES[mood]
        every[f"head_{mood}"] = Clip([rest, blink], (130, 7))
        every[f"head_{mood}_talk"] = Clip([talk, rest], 5)
        every[f"arms_{mood}"] = Clip(looped(gesture, frames), ticks)
    return every
