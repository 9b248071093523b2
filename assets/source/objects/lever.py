"""The lever that turns the waterfall clean."""

import math

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.liquids import sparkle
from assets.source.kit.motion import looped, swing
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import BRASS, CLEAR, FIRE, INK, PEARL, PINK, WHITE
from assets.source.objects import flourishes

_MIDDLE, _FLOOR = 32, 52
_LOCK = (_MIDDLE - 10, 38)
_REST = -26  # degrees clockwise from upright
_PULL = ((-34, 5), (-14, 3), (18, 2), (52, 3), (38, 4), (46, 5), (44, 8))  # (angle, ticks)


def build() -> None:
    clips = {
        "locked": Clip([_locked()]),
        "unlock": Clip(
            [_unlocking(frame) for frame in range(flourishes.UNLOCK_FRAMES)],
            flourishes.UNLOCK_TICKS,
            loop=False,
        ),
        "ready": Clip(looped(_ready, 12), 5),
        "pull": Clip([_pulled(angle) for angle, _ in _PULL], [ticks for _, ticks in _PULL], False),
    }
    save_sheet("sprites/lever", clips, (_MIDDLE, _FLOOR))


def _lever(angle: float, lit: bool = True) -> Canvas:
    canvas = Canvas(64, 64)
    dx, dy = math.sin(math.radians(angle)), -math.cos(math.radians(angle))

    def along(distance: float) -> tuple[int, int]:
        return round(_MIDDLE + dx * distance), round(_FLOOR - 6 + dy * distance)

    canvas.form(canvas.limb([(*along(0), 1.4), (*along(22), 1.2)]), PEARL, puff=10)
    canvas.form(canvas.ellipse(*along(18), 2), BRASS[1:], puff=10)
    x, y = along(23)
    canvas.form(
        canvas.ellipse(x, y, 4), (FIRE[0], PINK[1], PINK[2]) if lit else (PINK[0], FIRE[0], PINK[1])
    )
    canvas[canvas.rect(x - 2, y - 2, 2, 1) | canvas.rect(x - 2, y - 1, 1, 1)] = WHITE
    housing = canvas.ellipse(_MIDDLE, _FLOOR - 4, 9) & (canvas.y < _FLOOR - 3)
    for degrees in range(18, 180, 36):
        tooth = math.radians(degrees + angle / 2)
        x, y = round(_MIDDLE + 10 * math.cos(tooth)), round(_FLOOR - 4 - 10 * math.sin(tooth))
        canvas.bevel(canvas.rect(x - 1, y - 1, 3, 3), BRASS[0], BRASS[1], BRASS[0])
    canvas.form(housing, BRASS)
    canvas.bevel(canvas.rect(_MIDDLE - 12, _FLOOR - 4, 25, 4), BRASS[1], BRASS[3], BRASS[0])
    for x in (_MIDDLE - 10, _MIDDLE + 9):
        canvas[canvas.rect(x, _FLOOR - 3, 2, 1)] = BRASS[0]
    gem = "..e.. .ehe. ehwge ehgfe .eee." if lit else "..K.. .KTK. KTTSK KTSSK .KKK."
    canvas.put(grid(gem), _MIDDLE - 2, _FLOOR - 10)
    canvas.outline(INK[0], INK[1])
    canvas[canvas.y >= _FLOOR] = CLEAR
    return canvas


def _chained() -> Canvas:
    canvas = _lever(_REST, lit=False)
    flourishes.chain(canvas, (_MIDDLE + 12, _FLOOR - 4), (_MIDDLE - 5, 32))
    return canvas


def _locked() -> Canvas:
    canvas = _chained()
    flourishes.padlock(canvas, *_LOCK)
    return canvas


def _unlocking(frame: int) -> Canvas:
    canvas = _chained() if frame < flourishes.BURST_FRAME else _lever(_REST)
    flourishes.breaking_padlock(canvas, *_LOCK, frame)
    return canvas


def _ready(phase: float) -> Canvas:
    canvas = _lever(_REST + 3 * swing(phase))
    flourishes.twinkle(canvas, ((14, 19), (38, 27), (27, 16), (46, 40)), phase)
    return canvas


def _pulled(angle: float) -> Canvas:
    canvas = _lever(angle)
    if 0 < angle < 30 or angle > 50:
        sweep = canvas.ellipse(_MIDDLE, _FLOOR - 6, 25) & ~canvas.ellipse(_MIDDLE + 2, _FLOOR, 28)
        trail = (canvas.x > _MIDDLE - 14 + angle / 4) & (canvas.x < _MIDDLE + angle / 3)
        canvas[sweep & trail & ~canvas.painted] = PINK[3]
    if angle > 50:
        sparkle(canvas, _MIDDLE + 10, _FLOOR - 9, 6)
    return canvas
