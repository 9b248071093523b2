"""Nine-slice pictures. Detail stays in the corners, so that the edges and the middle tile."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, DUSK, GRIME, INK, PEARL, PINK, STONE, WHITE

_SIZE = 24
_SPEECH_TAIL = """
    KYdddddYK
    .KYdddYK.
    ..KYdYK..
    ...KYK...
    ....K....
"""


def clips() -> dict[str, Clip]:
    pictures = {
        "panel": _panel(),
        "button": _button(),
        "button_chosen": _soap_bar(),
        "button_off": _button_off(),
        "speech": _speech(),
        "speech_tail": grid(_SPEECH_TAIL),
        "keycap": _keycap(),
    }
    return {name: Clip([picture]) for name, picture in pictures.items()}


def _rounded(canvas: Canvas, inset: int, corner: int = 1) -> Mask:
    side = canvas.width - 2 * (inset + corner)
    return grow(canvas.rect(inset + corner, inset + corner, side, side), corner)


def _brass_rim() -> Canvas:
    canvas = Canvas(_SIZE, _SIZE)
    canvas.bevel(_rounded(canvas, 1), BRASS[1], BRASS[2], BRASS[0])
    canvas[_rounded(canvas, 2)] = INK[1]
    canvas[canvas.rect(2, 1, 3, 1) | canvas.rect(1, 2, 1, 2)] = BRASS[3]
    return canvas.outline()


def _panel() -> Canvas:
    canvas = _brass_rim()
    well = _rounded(canvas, 2)
    canvas[well & ~shift(well, 0, 1)] = INK[0]
    for x, y, colour in ((2, 2, 2), (21, 2, 1), (2, 21, 1), (21, 21, 0)):
        canvas.dot(x, y, BRASS[colour])
    return canvas


def _button() -> Canvas:
    canvas = _brass_rim()
    face = _rounded(canvas, 2)
    canvas[face & (canvas.y < 4)] = STONE[0]
    canvas[face & ~shift(face, 0, -1)] = INK[0]
    canvas[canvas.rect(4, 2, 3, 1)] = STONE[1]
    return canvas


def _soap_bar() -> Canvas:
    canvas = Canvas(_SIZE, _SIZE)
    bar = canvas.bevel(_rounded(canvas, 1, 2), PINK[1], PINK[3], PINK[0], depth=2)
    canvas[bar & shift(bar, 1, 1) & shift(bar, -2, 0) & ((canvas.y < 5) | (canvas.x < 3))] = PINK[2]
    canvas[bar & ~shift(bar, 0, -2)] = PINK[0]
    canvas.put(grid(".www w... w..."), 3, 2)
    return canvas.outline()


def _button_off() -> Canvas:
    canvas = Canvas(_SIZE, _SIZE)
    canvas[_rounded(canvas, 1)] = GRIME[2]
    canvas[_rounded(canvas, 2)] = GRIME[1]
    return canvas.outline()


def _speech() -> Canvas:
    canvas = Canvas(_SIZE, _SIZE)
    canvas.bevel(_rounded(canvas, 1, 2), BRASS[3], WHITE, DUSK[1])
    return canvas.outline(INK[1])


def _keycap() -> Canvas:
    canvas = Canvas(12, 12)
    key = _rounded(canvas, 0)
    canvas[key] = STONE[2]
    canvas.bevel(key & shift(key, 0, -2), PEARL[1], WHITE, PEARL[1])
    return canvas
