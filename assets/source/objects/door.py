"""The exit: a blue double door under a stone arch."""

import math

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.motion import looped
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import BRASS, CLEAR, DARKER, DUSK, INK, STONE, WATER, WHITE
from assets.source.kit.stonework import stone_arch
from assets.source.objects import flourishes

_SIZE = (80, 72)
_MIDDLE, _TOP, _FLOOR, _HALF = 40, 19, 68, 16
_LOCK = (_MIDDLE, 49)
_DOORWAY = Canvas(*_SIZE).arch(_MIDDLE, _TOP, _HALF, _FLOOR - 2, 3)

_KEYSTONE = """
    XXXXXXXXV
    XVVVhVVVT
    XVVhggVVT
    XVhhggfVT
    .XhgggfT.
    .XVgffVT.
    .XVVVVVT.
    ..TTTTT..
"""
_HANDLE = grid(".dc. d..b c..a .ba.")


def build() -> None:
    clips = {
        "locked": Clip([_locked()]),
        "unlock": Clip(
            [_unlocking(frame) for frame in range(flourishes.UNLOCK_FRAMES)],
            flourishes.UNLOCK_TICKS,
            loop=False,
        ),
        "ready": Clip(looped(_ready, 16), 5),
        "open": Clip([_opening(swing) for swing in (0.2, 0.4, 0.62, 0.8, 0.93, 0.86)], 5, False),
    }
    save_sheet("sprites/exit", clips, (_MIDDLE, _FLOOR))


def _archway(inside: Canvas, lit: bool) -> Canvas:
    canvas = Canvas(*_SIZE)
    stone_arch(canvas, _MIDDLE, _TOP, _HALF, _FLOOR - 2, 6, (STONE[1], STONE[3], STONE[4]), 3, 9)
    canvas[_DOORWAY] = inside.pixels
    for side in (-1, 1):
        for y, height in ((36, 3), (_FLOOR - 7, 5)):
            block = canvas.rect(_MIDDLE + side * 20 - 3, y, 7, height)
            canvas.bevel(block, STONE[3], STONE[4], STONE[1])
    canvas.bevel(canvas.rect(_MIDDLE - 24, _FLOOR - 3, 49, 3), STONE[2], STONE[4], STONE[1])
    keystone = grid(_KEYSTONE) if lit else grid(_KEYSTONE, h=STONE[1], g=STONE[0], f=INK[1])
    canvas.put(keystone, _MIDDLE - 4, _TOP - 8)
    canvas.outline(INK[0], INK[1])
    canvas[canvas.y >= _FLOOR] = CLEAR
    return canvas


def _leaves(lit: bool) -> Canvas:
    canvas = Canvas(*_SIZE)
    groove, plank, edge = WATER[:3] if lit else (INK[1], *WATER[:2])
    board = (canvas.x - _MIDDLE) % 6
    canvas[_DOORWAY] = plank
    canvas[_DOORWAY & (board == 1) & ((canvas.y + canvas.x * 3) % 19 < 14)] = edge
    canvas[_DOORWAY & (board == 0)] = groove
    canvas[_DOORWAY & (canvas.x == _MIDDLE)] = INK[0]
    for y in (35, 57):
        canvas.remap(canvas.rect(0, y + 3, canvas.width, 1), DARKER)
        strap = _DOORWAY & canvas.rect(0, y, canvas.width, 3) & (canvas.x != _MIDDLE)
        canvas.bevel(strap, BRASS[1], BRASS[2], BRASS[0])
        canvas[strap & (canvas.y == y + 1) & (board == 3)] = BRASS[3]
    for x in (_MIDDLE - 5, _MIDDLE + 2):
        canvas.put(_HANDLE, x, 46)
    canvas.remap(_DOORWAY & ~shift(_DOORWAY, 2, 3), DARKER)
    canvas[_DOORWAY & ~shift(_DOORWAY, 1, 1)] = INK[0]
    return canvas


def _chained() -> Canvas:
    canvas = _archway(_leaves(lit=False), lit=False)
    for side in (-1, 1):
        flourishes.chain(canvas, (_MIDDLE + side * 16, 39), (_MIDDLE, 46))
        flourishes.chain(canvas, (_MIDDLE + side * 16, 58), (_MIDDLE, 50))
    return canvas


def _locked() -> Canvas:
    canvas = _chained()
    flourishes.padlock(canvas, *_LOCK)
    return canvas


def _unlocking(frame: int) -> Canvas:
    canvas = _chained() if frame < flourishes.BURST_FRAME else _archway(_leaves(True), True)
    flourishes.breaking_padlock(canvas, *_LOCK, frame)
    return canvas


def _ready(phase: float) -> Canvas:
    leaves = _leaves(lit=True)
    flourishes.shine(leaves, leaves, 30 + phase * 110)
    # Daylight leaks between the leaves and under them.
    crack = (leaves.x == _MIDDLE) | (leaves.y == _FLOOR - 4)
    leaves[crack] = BRASS[3] if math.sin(phase * math.tau * 2) > 0 else BRASS[2]
    canvas = _archway(leaves, lit=True)
    flourishes.twinkle(canvas, ((17, 26), (64, 46), (42, 12), (14, 52), (59, 20)), phase)
    return canvas


def _opening(swing: float) -> Canvas:
    inside = Canvas(*_SIZE, fill=DUSK[1])
    inside[inside.arch(_MIDDLE, _TOP + 6, 11, _FLOOR, 3)] = BRASS[3]
    inside[inside.arch(_MIDDLE, _TOP + 14, 6, _FLOOR, 2)] = WHITE
    inside[(inside.y > _FLOOR - 12) & (inside.y % 3 == 0) & ~inside.holds(WHITE)] = DUSK[0]
    leaves, width = _leaves(lit=True).recoloured(DARKER), round(_HALF * (1 - swing)) + 1
    for side in (-1, 1):
        # Each leaf swings inward, so its free edge narrows and lifts off the step.
        for column in range(width + 1):
            source = _MIDDLE + side * (_HALF - column * (_HALF - 1) // width)
            strip = leaves.cropped(source, 0, 1, _FLOOR - 3 - round(column * swing))
            if column == width:
                strip[strip.painted] = BRASS[2]
            inside.put(strip, _MIDDLE + side * (_HALF - column))
    canvas = _archway(inside, lit=True)
    canvas[canvas.rect(_MIDDLE - _HALF + width, _FLOOR - 3, 2 * (_HALF - width) + 1, 2)] = BRASS[3]
    return canvas
