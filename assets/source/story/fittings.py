"""The plumbing, shelving and machinery on the wash-house wall."""

from collections.abc import Sequence
from itertools import pairwise

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.flames import blaze
from assets.source.kit.masks import shift, wave
from assets.source.kit.palette import (
    BRASS,
    DARKER,
    DEEP,
    DUSK,
    FIRE,
    INK,
    MUD,
    PEARL,
    PINK,
    WATER,
    WHITE,
    WIND,
    Ramp,
)
from assets.source.kit.paths import Place, path
from assets.source.story import laundry
from assets.source.title.armour import GILT, Finish, plate

_COPPER: Finish = (*MUD[2:], DUSK[1]), (0.1, 0.55, 0.88)
_IRON: Finish = (*DEEP[2:], *WIND), (0.1, 0.6, 0.9)
_RED: Finish = (*FIRE, BRASS[2]), (0.4, 0.9)
_DROP = "...f... ...f... ..fff.. .ff.ff. ff...ff f.....f f.....f ff...ff .fffff."
_BUBBLES = "......ff. .....f..f .....f..f .fff..ff. f...f.... f...f.... f...f..f. .fff....."


def painted_tile(canvas: Canvas, at: Place, drop: bool) -> None:
    canvas.stand(grid(_DROP if drop else _BUBBLES), at.x, at.y + 5)


def pipe(canvas: Canvas, corners: str, unions: str, radius: int = 4) -> None:
    run = canvas.nothing()
    for start, end in pairwise(path(corners)):
        run |= canvas.limb([(*start, radius), (*end, radius)])
    plate(canvas, run, _COPPER)
    for x, y in path(unions):
        upright = run[int(y) - 8, int(x)]
        across, down = (radius + 2, 2) if upright else (2, radius + 2)
        plate(canvas, canvas.rect(x - across, y - down, 2 * across + 1, 2 * down + 1), GILT)


def _wheel(canvas: Canvas, hub: Place, radius: int, finish: Finish) -> None:
    wheel = canvas.ellipse(hub.x, hub.y, radius) & ~canvas.ellipse(hub.x, hub.y, radius * 0.84 - 2)
    for turn in (0, 60, 120):
        spoke = Place(hub.x, hub.y, turn)(f"{2 - radius},0,1 {radius - 2},0,1")
        wheel |= canvas.limb(spoke) if radius > 12 else canvas.line([end[:2] for end in spoke])
    plate(canvas, wheel, finish)
    plate(canvas, canvas.ellipse(hub.x, hub.y, 1 + radius // 8), GILT, cast=0)


def valve(canvas: Canvas, hub: Place) -> None:
    _wheel(canvas, hub, 10, _RED)


def gauge(canvas: Canvas, hub: Place) -> None:
    plate(canvas, canvas.ellipse(hub.x, hub.y, 12), GILT)
    dial = canvas.ellipse(hub.x, hub.y, 9)
    canvas[dial] = PEARL[0]
    canvas[dial & shift(dial, 1, 2)] = WHITE
    for turn in range(150, 391, 40):
        canvas.dot(*Place(hub.x, hub.y, turn).pixel(7, 0), INK[1])
    canvas[canvas.line(hub("-1,1 4,-4")) | canvas.ellipse(hub.x, hub.y, 1)] = FIRE[1]


def shelf(canvas: Canvas, left: int, y: int, width: int) -> None:
    for x in (left + 8, left + width - 14):
        plate(canvas, canvas.polygon(Place(x, y)("0,0 6,0 6,9 3,16 0,16")), _COPPER)
    canvas[canvas.rect(left - 1, y - 1, width + 2, 8)] = INK[1]
    canvas.bevel(canvas.rect(left, y, width, 6), MUD[3], MUD[4], MUD[2])


def folded(canvas: Canvas, left: int, y: int, towels: Sequence[Ramp]) -> None:
    for layer, ramp in enumerate(towels):
        at = Place(left + 4 + layer % 2 * 2, y - 5 - layer * 8)
        canvas.form(canvas.limb(at("0,0,3.6 32,0,3.6")), ramp, (0.1, 0.8), edge=INK[1])
        canvas[canvas.line(at("12,0 35,0"))] = ramp[0]


def brush(canvas: Canvas, hook: Place) -> None:
    bristles = canvas.polygon(hook("0,30 11,29 11,49 0,48"))
    canvas[bristles] = BRASS[3]
    canvas[bristles & (canvas.y % 3 == 0)] = MUD[4]
    plate(canvas, canvas.limb(hook("0,0,3 0,12,1.6 0,30,2.6 0,48,2.6")), _COPPER)
    canvas[canvas.ellipse(hook.x, hook.y, 1)] = INK[0]


def lantern(canvas: Canvas, flame: Place, ceiling: int) -> None:
    for y in range(ceiling + 2, int(flame.y) - 20, 5):
        canvas.put(grid(".a. a.n a.n .n. .a."), flame.x - 1, y)
    glass = canvas.polygon(flame("-10,-11 10,-11 7,11 -7,11"))
    canvas[glass] = BRASS[0]
    canvas[glass & canvas.ellipse(flame.x, flame.y + 1, 7, 10)] = BRASS[1]
    blaze(canvas, flame.point(0, 9), 3.4, 16, 0.3, BRASS[2:])
    canvas[glass & ~(shift(glass, 2, 0) & shift(glass, -2, 0))] = INK[0]
    for outline in ("-13,-11 -4,-19 -2,-23 2,-23 4,-19 13,-11", "-9,11 9,11 6,15 0,17 -6,15"):
        canvas.form(canvas.polygon(flame(outline)), MUD[1:4], edge=INK[0])


def mangle(canvas: Canvas, nip: Place) -> None:
    """Two rollers in an iron frame, with a sheet on its way through."""
    laundry.timber(canvas, canvas.polygon(nip("-40,54 40,54 40,59 -40,59")))
    for y in (-8, 8):
        plate(
            canvas, canvas.polygon(nip(f"-36,{y - 7} 36,{y - 7} 36,{y + 7} -36,{y + 7}")), _COPPER
        )
    hem = nip.y + 46 + wave(canvas.x, 1, (15, 2))
    sheet = canvas.rect(nip.x - 24, nip.y, 47, 52) & (canvas.y < hem)
    canvas.form(sheet, PEARL, (0.1, 0.5), puff=8, edge=INK[1], cast=3)
    canvas[sheet & (abs(canvas.y - hem + 8) < 1.6)] = PINK[2]
    canvas[sheet & (abs(canvas.y - hem + 13) < 0.6)] = WATER[2]
    canvas.remap(sheet & (canvas.x % 15 < (canvas.y - nip.y - 14) / 9), DARKER)
    frame = canvas.limb(nip("-38,-18,3 -22,-27,3 0,-30,4 22,-27,3 38,-18,3"))
    for side in (-1, 1):
        frame |= canvas.limb(Place(nip.x, nip.y, side=side)("38,-18,4 38,22,4 36,52,3 46,88,4"))
    plate(
        canvas, canvas.limb(nip("0,-42,1.6 0,-18,1.6")) | canvas.limb(nip("-9,-42,2 9,-42,2")), GILT
    )
    plate(canvas, frame, _IRON)
    _wheel(canvas, Place(*nip.point(50, 8)), 24, _RED)
    plate(canvas, canvas.limb(nip("62,-9,2.6 72,-11,3")), _COPPER)
