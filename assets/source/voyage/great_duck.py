"""The mother of all ducks: at sea, on the map, and as much of her as a frame or a window holds."""

from assets.source.cast.sitting import SIDE, Beat, Sitter, save_portraits
from assets.source.fatberg.washed import reduced
from assets.source.kit.canvas import Canvas
from assets.source.kit.liquids import sparkle
from assets.source.kit.masks import grow, shift
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import (
    BRASS,
    CLEAR,
    DUSK,
    FIRE,
    INK,
    LEAF,
    MUD,
    PEARL,
    PINK,
    STONE,
    WATER,
    WHITE,
)
from assets.source.kit.paths import Place, path

_RUBBER = (BRASS[0], BRASS[1], BRASS[2], BRASS[3]), (-0.2, 0.3, 0.9)
_ORANGE = (*FIRE, DUSK[0]), (0.2, 0.9)
_WATERLINE = 130, 230  # under the crown of her head
_PANE = 60, 86  # the bath's window: its radius and its height


def build() -> None:
    poses = {"plain": (False, 0), "blink": (True, 0), "talk": (False, 7), "squeak": (True, 15)}
    body = _body()
    frames = {name: _whole(body, *pose) for name, pose in poses.items()}
    clips = {
        "plain": Clip([frames["plain"], frames["blink"]], (170, 10)),
        "talk": Clip([frames["talk"], frames["plain"]], 9),
        "squeak": Clip([frames["squeak"]]),
    }
    save_sheet("ui/voyage/great_duck", clips, _WATERLINE, shared=True)
    glimpses = {
        "window": Clip([_at_the_window(shut) for shut in (False, True)], (220, 14), anchor=(60, 0)),
        "poked": Clip([_at_the_window(True)], anchor=(60, 0)),
        "map": Clip([_on_the_map(frames["plain"], bob) for bob in (0, 1)], 32, anchor=(50, 76)),
    }
    save_sheet("ui/voyage/glimpses", glimpses, shared=True)
    save_portraits("great_duck", Sitter(_portrait, ("plain", "glad"), PINK[2:]))


def _ball(canvas: Canvas, x: float, y: float, rx: float, ry: float) -> None:
    """Shaded by offset ovals, since an inflated mask this large would be flat on top."""
    ball = canvas.ellipse(x, y, rx, ry)
    canvas[ball] = BRASS[1]
    canvas[ball & canvas.ellipse(x - rx * 0.14, y - ry * 0.16, rx, ry)] = BRASS[2]
    lit = canvas.ellipse(x - rx * 0.05, y - ry * 0.05, rx * 0.9, ry * 0.9)
    canvas[lit & ~shift(lit, int(rx / 8), int(ry / 6))] = BRASS[3]


def _body() -> Canvas:
    """She has been down there a long while, and wears a string of pearls that she found."""
    canvas = Canvas(370, 232)
    hull = canvas.blob(
        path("60,200 84,152 150,134 240,146 300,128 346,84 362,140 334,216 290,250 100,250")
    )
    canvas.form(hull, *_RUBBER, puff=700)
    wing = canvas.blob(path("170,184 200,164 260,170 306,158 296,190 264,212 200,212"))
    canvas.form(wing, *_RUBBER, puff=200, cast=4)
    for feather in ("240,186 268,188 294,176", "232,199 256,201 280,195"):
        canvas[canvas.line(path(feather), smooth=True)] = BRASS[1]
    canvas[canvas.ellipse(136, 100, 70, 64) & hull] = BRASS[1]
    for bead in range(11):
        x = 84 + bead * 10.4
        canvas.form(canvas.ellipse(x, 163 - (x - 130) ** 2 / 150, 5), PEARL, puff=14, edge=STONE[1])
    _ball(canvas, 130, 86, 72, 66)
    canvas[canvas.limb(path("76,62,1 86,44,3.4 104,32,1"))] = WHITE
    for strand in ("322,108,2 326,130,3 320,150,2 325,166,.5", "334,98,2 339,118,2.4 336,134,.5"):
        canvas.form(canvas.limb(path(strand)), LEAF[1:], puff=8, edge=LEAF[0])
    star = canvas.nothing()
    for arm in range(5):
        star |= canvas.limb(Place(182, 48, arm * 72 + 10)("0,0,5 0,-15,1.4"))
    canvas.form(star, PINK[1:], puff=14, edge=PINK[0], cast=2)
    for x, y, radius in path("100,214,4 110,222,3 91,223,2.6 304,212,3.4 296,221,2.6"):
        canvas.form(canvas.ellipse(x, y, radius), PEARL, puff=8, edge=STONE[1])
        canvas.dot(x, y, INK[1])
    return canvas


def _eye(canvas: Canvas, at: Place, shut: bool) -> None:
    eye = canvas.ellipse(at.x, at.y, 11 * at.scale, 16 * at.scale)
    if shut:
        canvas[canvas.limb(at("-12,4,1 -7,-4,2 0,-7,2.4 7,-4,2 12,4,1 17,1,.5"))] = INK[0]
        return
    canvas[grow(eye, 2) & ~eye & (canvas.y > at.y)] = BRASS[1]
    canvas[eye] = INK[0]
    for depth, colour in ((9, INK[1]), (6, WATER[0]), (3, WATER[1])):
        glow = eye & shift(eye, 0, -2) & ~shift(eye, 0, -round(depth * at.scale) - 2)
        canvas[glow] = colour
    for lash in ("6,-12,1.2 12,-18,.4", "9,-8,1.2 17,-12,.4", "10,-3,1.2 18,-5,.4"):
        canvas[canvas.limb(at(lash))] = INK[0]
    for x, y, radius in at("-3,-7,4.4 4,4,1.8"):
        canvas[canvas.ellipse(x, y, radius)] = WHITE


def _whole(body: Canvas, shut: bool, gape: int) -> Canvas:
    canvas = body.copy()
    canvas[canvas.ellipse(158, 110, 14, 8)] = PINK[2]
    canvas[canvas.ellipse(153, 107, 3, 1.4)] = PINK[3]
    _eye(canvas, Place(132, 78), shut)
    _eye(canvas, Place(78, 76, side=-1, scale=0.8), shut)
    canvas[canvas.polygon([(122, 112), (34, 112), (40, 120 + gape), (96, 124 + gape)])] = PINK[0]
    lower = canvas.limb([(120, 116, 4), (88, 126 + gape, 9), (40, 122 + gape, 6)])
    canvas.form(lower, *_ORANGE, puff=80, edge=MUD[1])
    upper = canvas.blob(path("128,108 110,102 92,92 66,100 28,96 14,106 36,119 92,120"))
    canvas.form(upper, *_ORANGE, puff=160, edge=MUD[1])
    canvas[canvas.limb(path("26,102,.5 40,103,1.4 56,104,.5"))] = DUSK[1]
    for x in (76, 94):
        canvas[canvas.ellipse(x, 103, 2, 1.2)] = PINK[0]
    canvas.outline(MUD[1], BRASS[0])
    canvas[canvas.y >= _WATERLINE[1]] = CLEAR
    return canvas


def _close_up(size: tuple[int, int], eye: Place, shut: bool, gape: int) -> Canvas:
    canvas = Canvas(*size, BRASS[2])
    canvas[~canvas.ellipse(*eye.point(-18, -4), 40 * eye.scale)] = BRASS[1]
    canvas[canvas.ellipse(*eye.point(20, 19), 10 * eye.scale, 5 * eye.scale)] = PINK[2]
    _eye(canvas, eye, shut)
    beak = canvas.blob(eye(f"-4,{24 - gape} -18,{14 - gape} -44,12 -44,40 -10,40"))
    canvas.form(beak, *_ORANGE, puff=60, edge=MUD[1])
    return canvas


def _portrait(mood: str, beat: Beat) -> Canvas:
    shut = mood == "glad" or beat is Beat.BLINK
    return _close_up((SIDE, SIDE), Place(42, 36, scale=1.5), shut, 2 * (beat is Beat.TALK))


def _at_the_window(shut: bool) -> Canvas:
    radius, height = _PANE
    canvas = _close_up((2 * radius + 1, height - 2), Place(radius + 2, 42, scale=2), shut, 0)
    pane = canvas.arch(radius, 0, radius, height)
    canvas[pane & ~shift(pane, 2, 2)] = MUD[1]
    canvas[~pane] = CLEAR
    return canvas


def _on_the_map(her: Canvas, bob: int) -> Canvas:
    canvas, small = Canvas(100, 80), reduced(her.cropped(0, 0, 372, 232), 4)
    small.declump()
    canvas.stand(small.outlined(MUD[1]), 50, 77 + bob)
    canvas[canvas.y > 75] = CLEAR
    hull = canvas.painted[75][None, :] & (canvas.y == 75)
    canvas[grow(hull, 2) & (canvas.y > 74) & ((canvas.x + bob * 3) % 9 < 7)] = WHITE
    sparkle(canvas, 78 - 68 * bob, 14)
    return canvas
