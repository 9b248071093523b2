"""All that fat and one knight of soap make the largest bar in the world. And its portraits."""

import numpy as np

from assets.source.cast.sitting import SIDE, Beat, Sitter
from assets.source.fatberg import body, face
from assets.source.fatberg.clay import CREAM, LARD, SOAP, Clay
from assets.source.fatberg.face import LOOKS, MOUTHS, Look, Mouth
from assets.source.kit.canvas import Canvas
from assets.source.kit.duck import duck
from assets.source.kit.lather import lather
from assets.source.kit.liquids import bubble, sparkle
from assets.source.kit.masks import shift
from assets.source.kit.palette import AURORA, BRASS, CLEAR, DEEP, INK, PEARL, SLUSH, WHITE, WIND
from assets.source.kit.paths import path

SIZE, FEET = (560, 340), (280, 330)
NOSE = (0, -172)
CONTENT, BLISS = Look(0.06, -0.16, brow=8, bag=0.17), Look(0.06, -0.16, brow=8, beaming=True)
SMILE, LAUGH = Mouth(56, 40, 22, teeth=False), Mouth(52, 52, 20, teeth=False)
_MINT = (DEEP[3], AURORA[0], WIND[0], AURORA[1], WIND[1], WHITE, WHITE)
_STAMP = (  # SOAP
    "-46,-52 -58,-54 -64,-46 -48,-38 -50,-28 -65,-30",
    "-20,-54 -30,-42 -20,-27 -10,-42 -20,-54",
    "6,-27 18,-55 30,-27",
    "11,-36 25,-36",
    "46,-27 46,-54",
    "46,-54 61,-51 61,-42 46,-39",
)
_SUDS = "-112,-222,17 -126,-204,13 -98,-240,15 -76,-252,13 84,-252,14 106,-236,17 122,-214,14"
_WAKE = " ".join(f"{x},{-4 - x * x % 7},{11 + x * x % 9}" for x in range(-226, 230, 19))


def soapberg(look: Look = CONTENT) -> Canvas:
    clay = Clay(SIZE, FEET)
    for half, y, high, lift in ((206, -30, 62, 0), (158, -160, 98, 40)):
        slab = 1 - (abs(clay.x) / half) ** 4 - (abs(clay.y - y) / high) ** 4
        clay.heights = np.where(
            slab > 0, lift + 34 * np.sqrt(np.clip(slab * 1.5, 0, 1)), clay.heights
        )
        clay.moulded |= slab > 0
    clay.dye(clay.moulded, SOAP)
    clay.dye(abs(clay.y + 9 + 5 * np.sin(clay.x / 23)) < 4, CREAM)
    for letter in _STAMP:
        groove = clay.stroke(" ".join(f"{x},{y + 3},2.8" for x, y in path(letter)))
        clay.heights[groove] -= 4
        clay.dye(groove, (SOAP[0],) * 3 + SOAP[:4])
    canvas = Canvas(*SIZE)
    canvas.put(body.crags(_MINT), FEET[0] - body.ORIGIN[0], FEET[1] - body.ORIGIN[1] + 6)
    canvas[(clay.y > 0) | (clay.x < -256)] = CLEAR
    canvas.put(clay.baked())
    for balls in (_SUDS, _WAKE):
        lather(canvas, [(x + FEET[0], y + FEET[1], r) for x, y, r in path(balls)], PEARL[0])
    x, y = FEET[0] + body.CROWN[0], FEET[1] + body.CROWN[1] + 10
    canvas.put(body.hat(washed=True), x - body.HAT[0], y - body.HAT[1])
    canvas.stand(duck(0.6), x - 26, y - 40)
    left, top = FEET[0] + NOSE[0] - face.NOSE[0], FEET[1] + NOSE[1] - face.NOSE[1]
    canvas.put(face.whole(look, SMILE, washed=True), left, top)
    _bunting(canvas)
    for across, down, radius in path("-176,-236,9 -196,-268,5 170,-262,11 202,-290,6 146,-296,4"):
        canvas.centre(bubble(int(radius)), across + FEET[0], down + FEET[1])
    for across, down, reach in path("-128,-172,6 -170,-58,5 120,-110,4"):
        sparkle(canvas, int(across) + FEET[0], int(down) + FEET[1], int(reach), WHITE)
    return canvas


def _bunting(canvas: Canvas) -> None:
    """Every sock that was lost, pegged out to dry."""
    for way in (-1, 1):
        line = [
            (FEET[0] + way * (150 + 23 * n), FEET[1] - 168 + 26 * n - 2 * n * n) for n in range(5)
        ]
        canvas[canvas.line(line)] = BRASS[3]
        for number, (x, y) in enumerate(line[1:]):
            canvas.centre(body.sock(body.WOOLS[(number + way) % 4]), x, y + 16)


def reduced(picture: Canvas, times: int) -> Canvas:
    """Each pixel is the commonest of its block, and an outline counts for more."""
    rows, columns = picture.height // times, picture.width // times
    cut = picture.pixels.reshape(rows, times, columns, times).swapaxes(1, 2)
    blocks = cut.reshape(rows, columns, times * times)
    votes = (blocks[..., None] == blocks[..., None, :]).sum(axis=3) * (1 + np.isin(blocks, INK))
    return Canvas.of(np.take_along_axis(blocks, votes.argmax(axis=2)[..., None], 2)[..., 0])


def _likeness(picture: Canvas, flesh: tuple[int, ...]) -> Canvas:
    """At two fifths of its size, its face just fills the frame."""
    wall = Canvas(*face.SIZE, flesh[3])
    wall.put(picture)
    part = wall.cropped(face.NOSE[0] - 100, face.NOSE[1] - 86, 200, 200)
    canvas = reduced(Canvas.of(part.pixels.repeat(2, 0).repeat(2, 1)), 5)
    edge = canvas.rect(0, 0, SIDE, SIDE)
    canvas[~shift(edge, -6, -5) & canvas.holds(flesh[3])] = flesh[2]
    return canvas


_MOODS = {
    "smug": (LOOKS["sly"], MOUTHS["grin"][0], Mouth(80, 48, 12, skew=-4)),
    "furious": (LOOKS["fierce"], MOUTHS["grit"][0], Mouth(80, 54, -6)),
    "worried": (LOOKS["worried"], MOUTHS["glum"][0], Mouth(66, 32, -12)),
    "plain": (CONTENT, SMILE, LAUGH),
    "glad": (BLISS, LAUGH, SMILE),
}


def _portrait(mood: str, beat: Beat) -> Canvas:
    (look, resting, talking), washed = _MOODS[mood], mood in WASHED.moods
    look = (BLISS if washed else LOOKS["shut"]) if beat is Beat.BLINK else look
    picture = face.whole(look, talking if beat is Beat.TALK else resting, washed)
    return _likeness(picture, SOAP if washed else LARD).flipped()


DIRTY = Sitter(_portrait, ("smug", "furious", "worried"), SLUSH[:2])
WASHED = Sitter(_portrait, ("plain", "glad"), SOAP[2:4])
