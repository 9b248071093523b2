"""The hulls of ships that are big enough to slide through."""

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, grow, shift
from assets.source.settings.boilerworks.brushes import block, ledge, shade
from assets.source.settings.harbour.brushes import boards, greased, lit_window
from assets.source.settings.harbour.moods import Port
from assets.source.terrain.atlas import TILE

# Each ship's paint, and its height in cells.
FLEET = {"red": (0, 13), "yellow": (1, 8), "green": (2, 8), "blue": (3, 13)}
PIECES = {"stern": 8, "side": 8, "bow": 8}  # and each piece's length
_WALES = (20, 58)  # the gilt lines, between which it is painted


def tall_hull(mood: Port, ship: str, piece: str) -> Canvas:
    paint, rows = FLEET[ship]
    canvas = Canvas(PIECES[piece] * TILE, rows * TILE)
    body = _outline(canvas, piece)
    boards(canvas, body, mood.tar, canvas.y, 6)
    boards(canvas, body & (canvas.y < _WALES[1]), mood.paints[paint], canvas.y - 2, 6)
    shade(canvas, body & (canvas.y > canvas.height - 30), mood.tar)
    for y in _WALES:
        canvas[body & (canvas.y == y + 2)] = mood.tar[0]
        canvas[body & (canvas.y == y + 1)] = mood.metal[2]
        canvas[body & (canvas.y == y)] = mood.metal[3]
    _wale(canvas, body, mood, canvas.height * 2 // 3)
    _fittings(canvas, piece, mood, paint)
    # The picture's own edges are joints, and are not outlined.
    canvas[body & grow(~body, 4)] = mood.timber[2]
    canvas[body & grow(~body, 2)] = mood.timber[3]
    canvas[body & grow(~body)] = mood.tar[0]
    return ledge(greased(canvas, mood, paint + 1), PIECES[piece], rows, mood)


def _outline(canvas: Canvas, piece: str) -> Mask:
    down = canvas.y / canvas.height
    inset = {
        "stern": 1 + 72 * np.clip(down * 2 - 1, 0, 1) ** 2,
        "side": 0 * down,
        "bow": 1 + 40 * down + 64 * down**3,
    }[piece]
    along = canvas.width - 1 - canvas.x if piece == "bow" else canvas.x
    return np.asarray(along >= inset)


def _wale(canvas: Canvas, body: Mask, mood: Port, y: int) -> None:
    timber = body & (abs(canvas.y - y) < 3)
    canvas[shift(timber, 0, 2) & body] = mood.tar[0]
    canvas[timber] = mood.timber[2]
    canvas[timber & (canvas.y == y - 2)] = mood.timber[3]
    canvas[timber & (canvas.y == y) & (canvas.x % 16 == 8)] = mood.timber[0]


def _fittings(canvas: Canvas, piece: str, mood: Port, paint: int) -> None:
    if piece == "stern":
        for x in (20, 42, 64, 86):
            lit_window(canvas, canvas.rect(x, 34, 12, 16) | canvas.ellipse(x + 5.5, 34, 6), mood)
        return
    for x in (32, 96) if piece == "side" else (24,):
        block(canvas, canvas.ellipse(x, 40, 9), mood.metal)
        lit_window(canvas, canvas.ellipse(x, 40, 4.5), mood)
    if piece == "side":
        block(canvas, (1, 33, 14, 14), mood.paints[paint])
    else:
        # An eye, to see its way by.
        block(canvas, canvas.ellipse(78, 39, 15, 8), mood.sail)
        canvas[canvas.ellipse(83, 39, 5)] = mood.tar[0]
        canvas[canvas.rect(81, 36, 2, 2)] = mood.sail[-1]
