"""The village on stilts: its huts, diving towers, lanterns and paper carp."""

import numpy as np

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.motion import looped, swing
from assets.source.kit.palette import BRASS, INK, MUD, PINK, WHITE
from assets.source.kit.paths import path
from assets.source.river.stretch import FRAMES, PANE, Stretch
from assets.source.river.village import thatch


def _legs(canvas: Canvas, left: int, right: int, top: int) -> None:
    """Two piles to the foot of the picture, braced in storeys."""
    for y in range(top, canvas.height - 9, 11):
        for start, end in ((left, right), (right, left)):
            canvas[canvas.line([(start, y), (end, y + 9)])] = MUD[2]
        canvas[canvas.rect(left, y + 10, right - left, 1)] = MUD[1]
    for x in (left, right):
        canvas[canvas.rect(x - 1, top, 3, canvas.height)] = MUD[1]
        canvas[canvas.rect(x - 1, top, 2, canvas.height)] = np.where(canvas.x < x, MUD[4], MUD[3])


def hut(legs: int, seed: float) -> Canvas:
    """Wattle under a horned roof, with a pink door on one side or the other."""
    canvas = Canvas(33, 27 + legs)
    wall = canvas.rect(7, 14, 19, 10)
    canvas[wall] = np.where((canvas.x // 2 + canvas.y) % 2, MUD[3], MUD[2])
    door, window = (11, 18) if seed % 3 else (21, 10)
    canvas[canvas.arch(door, 17, 2, 24)] = np.where(canvas.x < door + 1, PINK[1], PINK[0])
    canvas.put(grid(".xx. xxxx xxxx .xx.", x=PANE), window, 18)
    thatch(canvas, canvas.polygon(path("2,14 7,10 9,4 16,6 23,4 25,10 30,14 16,15")), 4)
    for horn in ("9,4 7,3 7,1", "23,4 25,3 25,1"):
        canvas[canvas.line(path(horn))] = MUD[3]
    canvas.bevel(canvas.rect(3, 24, 27, 2), MUD[3], MUD[4], MUD[2])
    canvas.outline(MUD[0])
    _legs(canvas, 9, 23, 27)
    return canvas


def diving_tower(height: int) -> Canvas:
    """A board at the top, and on a tall one another halfway."""
    canvas = Canvas(37, height + 11)
    for y, reach in ((11, 24), (height // 2 + 13, 20))[: 1 + (height > 30)]:
        canvas[canvas.rect(11, y, reach, 2)] = np.where(canvas.y == y, WHITE, PINK[1])
    canvas.outline(INK[1])
    tower = Canvas(canvas.width, canvas.height)
    _legs(tower, 13, 22, 13)
    tower.put(grid("qqqqqq q.o..o q.o..o q.o..o q.o..o"), 12, 5)
    tower.put(canvas)
    tower.put(grid("n33.. n3333 n33.. n.... n...."), 12, 0)
    return tower


def carp(limp: bool, lead: float) -> list[Canvas]:
    """A windsock on a mast."""

    def draw(phase: float) -> Canvas:
        canvas = Canvas(31, 22)
        canvas[canvas.rect(15, 1, 1, 21)] = MUD[1]
        if limp:
            canvas.put(grid("22. 232 232 232 .2. 2.2"), 16, 3)
            return canvas
        fish = grid("..11111....11 .133333211.21 1wk3434332221 .133333211.21 ..11111....11")
        for x in range(fish.width):
            flap = round(swing(x / 11 - phase + lead / 7) * x / 10)
            canvas.put(fish.cropped(x, 0, 1, 5), 16 + x, 2 + flap)
        return canvas

    return looped(draw, FRAMES)


def lanterns(stretch: Stretch, *cords: str) -> None:
    def hang(canvas: Canvas, _: float) -> None:
        for cord in map(path, cords):
            canvas[canvas.line(cord, smooth=True)] = INK[1]
            for x, y in cord:
                lit = BRASS[1 if stretch.grimy else 3]
                canvas.put(grid(".a. cxc cxc .b.", x=lit), x - 1, y + 1)

    stretch.flying.append(hang)
