"""Supper in the market square, with the baker, the farmer and the gentleman themselves again."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.duck import duck
from assets.source.kit.finished import actor, saved
from assets.source.kit.floors import halo
from assets.source.kit.masks import shift, wave
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DUSK,
    FIRE,
    INK,
    LEAF,
    LIGHTER,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
)
from assets.source.kit.paths import Place, path
from assets.source.story import festival, folk, laundry, things
from assets.source.story.folk import DARK, RAISED, TAN, WAVING, Villager
from assets.source.story.things import SIZE
from assets.source.title.armour import GILT, SOAP, Finish, plate

_TOP = 214
_GUESTS = (
    (74, Villager(TAN, PEARL, PINK[:3], "bun", (WAVING, RAISED), skirt=True, size=0.9, lean=5)),
    (566, Villager(DARK, MUD[:3], WATER[:3], "kerchief", (RAISED, WAVING), size=0.9, lean=-6)),
)
_MUG = """
    ..www.w.... .wwwwwll... .wlwwlll... .qlpppon... .qqppponccb
    .qqpppon..b .cdcccba..b .qqppponbba .qqpppon... .cdcccba...
"""
_CRUST: Finish = (*MUD[2:], BRASS[3]), (0.05, 0.45, 0.9)
_APPLE: Finish = (PINK[0], *FIRE, WHITE), (0.1, 0.65, 0.96)
_PUMPKIN: Finish = (BRASS[0], FIRE[1], BRASS[2]), (0.15, 0.82)


def supper() -> Canvas:
    canvas = saved("battle/backdrops/village").cropped(0, 0, *SIZE)
    # Dusk falls on all but the sky and the lit windows, so that the company stands out.
    houses = ~canvas.holds(*STONE[2:], *DUSK, *BRASS[2:], PINK[3], WHITE) | (canvas.y > 150)
    canvas.remap(houses & (abs(canvas.x - 320) > 70 + (canvas.y - 196).clip(0) * 1.6), DARKER)
    festival.bunting(canvas, "-10,6 150,26 320,12 490,26 650,6")
    _lanterns(canvas, "250,38 320,58 390,38")
    _lanterns(canvas, "-10,96 70,118 170,118 250,92")
    _lanterns(canvas, "390,92 470,118 570,118 650,96")
    for x, villager in _GUESTS:
        canvas.stand(folk.draw(villager), x, _TOP + 16)
    canvas.centre(actor("wizard", "cheer", 4), 132, _TOP + 6)
    canvas.centre(actor("knight", "cheer", 7), 196, _TOP + 4)
    canvas.centre(actor("assassin", "cheer", 7).flipped(), 446, _TOP + 14)
    _table(canvas, 34, 606)
    _dishes(canvas)
    canvas.centre(actor("dragon", "dragonet").flipped(), 506, _TOP + 6)
    things.enter(canvas, actor("skeleton", "villager_idle", 2), 250, 268)
    things.enter(canvas, actor("goblin", "villager_idle", 3), 320, 270)
    things.enter(canvas, actor("vampire", "villager_idle", 2).flipped(), 388, 268)
    for across, down, size in path("26,256,1.3 58,264,.9 610,260,1.2"):
        _pumpkin(canvas, Place(across, down, scale=size))
    return canvas


def _lanterns(canvas: Canvas, line: str) -> None:
    cord = canvas.line(path(line), smooth=True)
    canvas[cord] = INK[1]
    for number, x in enumerate(range(14, canvas.width, 34)):
        if cord[:, x].any():
            y, ramp = int(cord[:, x].argmax()) + 9, (BRASS, PINK)[number % 2]
            canvas.remap(halo(canvas, x, y, 14), LIGHTER)
            canvas[canvas.ellipse(x, y, 7) | canvas.rect(x - 2, y - 8, 5, 17)] = INK[1]
            for width, colour in zip((6.0, 4.5, 2.0), ramp[1:], strict=True):
                canvas[canvas.ellipse(x, y, width, 4.5 + width / 4)] = colour


def _table(canvas: Canvas, left: int, right: int) -> None:
    canvas.remap(canvas.rect(left, _TOP + 20, right - left, 15), DARKER[DARKER])
    for x in range(left + 12, right, 102):
        laundry.timber(canvas, canvas.rect(x, _TOP + 16, 7, 18))
    top = canvas.polygon(
        [(left + 8, _TOP - 3), (right - 8, _TOP - 3), (right, _TOP + 9), (left, _TOP + 9)]
    )
    hem = _TOP + 22 + wave(canvas.x, 1, (18, 1.6))
    fall = canvas.rect(left, _TOP + 9, right - left + 1, 20) & (canvas.y < hem)
    canvas[shift(top | fall, 0, 1) | shift(top, 0, -1)] = INK[1]
    canvas[top] = WHITE
    canvas[fall] = PEARL[1]
    canvas[fall & (abs(canvas.y - hem + 4) < 1.2)] = PINK[1]
    canvas.remap(fall & (canvas.x % 18 < (canvas.y - _TOP - 10) / 4), DARKER)


def _dishes(canvas: Canvas) -> None:
    for x in (62, 118, 160, 286, 354, 452, 578):
        dish = canvas.ellipse(x, _TOP + 3, 17, 3)
        canvas.bevel(dish, WATER[2], WATER[3], WATER[0])
    for x in (118, 578):
        _loaf(canvas, Place(x, _TOP - 1, -6))
    for x in (62, 354):
        for apple in Place(x, _TOP - 1)("0,-12 -5,-6 5,-6 -9,0 9,0 0,1"):
            plate(canvas, canvas.ellipse(apple[0], apple[1], 4), _APPLE, cast=0)
            canvas.put(grid(".C n."), apple[0], apple[1] - 5)
    for x in (160, 452):
        _pie(canvas, Place(x, _TOP + 3))
    _cake(canvas, Place(286, _TOP + 3))
    for x in (86, 212, 414, 540):
        canvas.put(grid(_MUG).outlined(INK[1]), x, _TOP - 6)


def _loaf(canvas: Canvas, at: Place) -> None:
    plate(canvas, canvas.limb(at("-10,0,4 0,-1,6 10,0,4")), _CRUST, cast=0)
    for x in (-7, -1, 5):
        canvas[canvas.limb(at(f"{x},-1,.4 {x + 3},-5,.8"))] = BRASS[3]


def _pie(canvas: Canvas, at: Place) -> None:
    lid = plate(canvas, canvas.blob(at("-13,-3 -7,-9 7,-9 13,-3 0,0")), _CRUST, cast=0)
    canvas[lid & (canvas.x % 5 < 2) & (canvas.y % 3 == 0) & shift(lid, 0, 2)] = FIRE[0]
    plate(canvas, canvas.limb(at("-13,-2,1.4 0,0,1.6 13,-2,1.4")), GILT, cast=0)


def _cake(canvas: Canvas, at: Place) -> None:
    for half, y in ((15, 0), (11, -11), (7, -22)):
        tier = plate(canvas, canvas.rect(at.x - half, at.y + y - 10, 2 * half + 1, 11), SOAP, 0)
        canvas[tier & (canvas.y < at.y + y - 6 + wave(canvas.x, 1, (6, 1.4)))] = WHITE
    canvas.stand(duck(0.3), at.x, at.y - 32)


def _pumpkin(canvas: Canvas, at: Place) -> None:
    canvas.remap(canvas.ellipse(*at.point(2, 9), 18 * at.scale, 3), DARKER)
    for x in (-9, 9, -4, 4):
        lobe = canvas.ellipse(*at.point(x, 0), 6 * at.scale, (11 - abs(x) / 4) * at.scale)
        canvas.form(lobe, *_PUMPKIN, edge=MUD[1])
    canvas.form(canvas.limb(at("0,-9,2 1,-13,1.4 4,-15,1")), LEAF[:3], edge=STONE[0])
