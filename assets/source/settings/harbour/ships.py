"""Whole ships at any size, and the pieces from which a level builds its own."""

import numpy as np

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, grow, shift
from assets.source.kit.motion import swing
from assets.source.kit.paths import Place, path
from assets.source.settings.boilerworks.brushes import block, drum, ledge, shade
from assets.source.settings.harbour.brushes import boards, greased, lit_window, rope, snow_on, spar
from assets.source.settings.harbour.moods import Port

_HULL = "14,186 70,192 74,210 150,217 236,212 240,200 296,192 290,226 266,270 50,270 24,236"
_MASTS = ((88, 52, 30), (168, 12, 42), (248, 40, 35))  # x, top, and half of the lowest yard
_PIECES = {
    "stern": (96, "0,0 96,0 96,64 44,64 26,54 12,36 3,26"),
    "hull": (64, "0,0 64,0 64,64 0,64"),
    "bow": (96, "0,0 96,0 90,20 76,42 56,58 40,64 0,64"),
}


def _canvas_sail(canvas: Canvas, at: Place, half: float, drop: float, mood: Port) -> Mask:
    """A square sail, full of wind, that hangs from a yard at `at`."""
    outline = (
        f"{-half * 0.84},1 0,1 {half * 0.84},1 {half + 5},{drop * 0.5} {half + 1},{drop} "
        f"5,{drop - 7} {3 - half},{drop} {8 - half},{drop * 0.5}"
    )
    sail = canvas.polygon(at(outline)) | (canvas.blob(at(outline)) & (canvas.y > at.y))
    canvas[grow(sail)] = mood.sail[0]
    belly = (canvas.x - at.x) / at.scale - np.sin((canvas.y - at.y) / at.scale / drop * 3) * 6
    light = belly / half * 0.6 + (canvas.y - at.y) / at.scale / drop * 0.8
    canvas[sail] = np.array(mood.sail[:0:-1])[np.digitize(light, (-0.1, 0.55, 0.95))]
    shade(canvas, sail & (belly * at.scale % 11 < 1) & (at.scale > 0.5), mood.sail)
    return sail


def _furled(canvas: Canvas, at: Place, half: float, mood: Port) -> None:
    for step in np.linspace(-0.62, 0.62, 4):
        x, y = at.point(step * half, 3)
        block(canvas, canvas.ellipse(x, y, half * 0.2 * at.scale, 3.5 * at.scale), mood.sail)


def _flag(canvas: Canvas, x: float, y: float, length: float, mood: Port, phase: float) -> None:
    along = (canvas.x - x) / length
    flutter = np.sin(along * 7 - phase * np.pi * 2) * 2 * along if mood.clean else along**2 * length
    cloth = (along > 0) & (abs(canvas.y - y - flutter) < (1 - along) * length / 7 + 0.4)
    canvas.bevel(cloth & (along < 1), mood.cloth[1], mood.cloth[2], mood.cloth[0])


def ship(mood: Port, phase: float, scale: float = 1, paint: int = 3, sails: bool = True) -> Canvas:
    """22 by 17 cells at full scale. With `sails`, the wash sets them."""
    canvas, at = Canvas(int(352 * scale), int(272 * scale)), Place(scale=scale)
    for stay in ("168,22 88,60", "168,22 248,48", "248,48 346,166", "88,60 18,186"):
        rope(canvas, at(stay), mood, 5 * scale)
    for x, top, half in _MASTS:
        for foot in (-24, -16, -8, 14, 22)[:: 1 if scale > 0.5 else 4]:
            rope(canvas, at(f"{x},{top + 44} {x + foot},216"), mood)
        spar(canvas, at(f"{x},{top - 6},0.6 {x},220,2.6"), mood.timber)
        _flag(canvas, *at.point(x, top - 4), 30 * scale, mood, phase)
        drop = (196 - top) / 3.3
        for tier in (2, 1, 0):
            yard = Place(*at.point(x, top + 14 + tier * drop), scale=scale)
            reach = half * (0.6 + 0.2 * tier)
            if sails and mood.clean:
                sail = _canvas_sail(canvas, yard, reach + swing(phase + tier / 3), drop - 3, mood)
                if (x, tier) == (168, 1):
                    drip = canvas.ellipse(*yard.point(3, 29), 9 * scale)
                    drip |= canvas.polygon(yard("3,9 11,26 -5,26"))
                    dark, mid, light = mood.paints[3][2:]
                    canvas.bevel(sail & drip, mid, light, dark)
            else:
                _furled(canvas, yard, reach, mood)
            spar(canvas, yard(f"{-reach},0,0.5 0,0,1.2 {reach},0,0.5"), mood.timber)
    if sails and mood.clean:
        jib = canvas.polygon(at(f"266,72 338,160 {296 + swing(phase) * 2},178 292,124"))
        canvas.form(jib, mood.sail[1:], puff=30, edge=mood.sail[0])
    spar(canvas, at("280,204,2.6 348,166,0.8"), mood.timber)
    _whole_hull(canvas, at, mood, paint)
    return greased(canvas, mood) if scale == 1 else canvas


def _whole_hull(canvas: Canvas, at: Place, mood: Port, paint: int) -> None:
    hull = block(canvas, canvas.polygon(at(_HULL)), mood.tar)
    sheer = canvas.y + ((canvas.x / at.scale - 160) / 34) ** 2 * at.scale
    boards(canvas, hull, mood.tar, sheer.astype(int), max(int(6 * at.scale), 3))
    level = sheer / at.scale
    boards(canvas, hull & (level < 238), mood.paints[paint], sheer.astype(int))
    for wale in (221, 238):
        canvas[hull & (abs(level - wale) * at.scale < 0.8)] = mood.metal[3]
    shade(canvas, hull & ~shift(hull, -int(9 * at.scale), -int(7 * at.scale)), mood.tar)
    for x in (34, 48, 62, 104, 132, 160, 188, 216, 256):
        y = (216 if x < 70 else 229) - ((x - 160) / 34) ** 2
        port = canvas.ellipse(*at.point(x, y), 3.2 * at.scale)
        canvas[grow(port)] = mood.metal[3] if mood.clean else mood.tar[0]
        canvas[port] = mood.glow[2] if x % 3 or x < 70 else mood.tar[1]
    snow_on(canvas, grow(hull), mood, 3.5 * at.scale)


def hull(mood: Port, piece: str, ports: bool = True) -> Canvas:
    """Four cells high, with the deck along its top."""
    width, outline = _PIECES[piece]
    canvas = Canvas(width, 64)
    body = canvas.polygon(path(outline))
    boards(canvas, body, mood.tar, canvas.y, 6)
    boards(canvas, body & (canvas.y < 27), mood.paints[0], canvas.y - 3, 6)
    shade(canvas, body & (canvas.y > 50), mood.tar)
    for y in (7, 27):
        canvas[body & (abs(canvas.y - y - 0.5) < 1)] = mood.metal[2]
        canvas[body & (canvas.y == y)] = mood.metal[3]
    for x in (16, 48) if ports else ():
        lit_window(canvas, canvas.ellipse(x + 16 * (piece == "stern"), 18, 3.5), mood)
    canvas[body & grow(~body, 3)] = mood.tar[3]
    canvas[body & grow(~body)] = mood.tar[0]
    return ledge(greased(canvas, mood, width + ports), width // 16, 4, mood)


def hold(mood: Port, port: bool = False) -> Canvas:
    """The inside of a hull, which tiles."""
    canvas, dim = Canvas(64, 64), (mood.timber[0], *mood.timber[:3], mood.timber[2])
    boards(canvas, canvas.y >= 0, dim, canvas.y, 8)
    drum(canvas, (4, -1, 8, 66), (*dim[:2], *mood.timber[2:4], mood.timber[3]), matt=True)
    canvas[(canvas.x == 7) & (canvas.y % 16 == 4)] = mood.timber[0]
    if port:
        block(canvas, canvas.ellipse(40, 28, 10), mood.metal)
        canvas.form(canvas.ellipse(40, 28, 7), mood.glass[2:], puff=12, edge=mood.metal[0])
    return canvas


def mast(mood: Port, phase: float = 0, piece: str = "shaft") -> Canvas:
    canvas = Canvas(80 if piece == "top" else 16, 64 if piece == "shaft" else 32)
    x, top = canvas.width // 2, 16 if piece == "top" else -1
    if piece == "top":
        drum(canvas, (x - 1, 2, 2, 16), mood.timber)
        _flag(canvas, x + 1, 7, 34 if mood.clean else 16, mood, phase)
    drum(canvas, (x - 4, top, 8, 70), mood.timber, matt=True)
    for y in (18, 21, 50):
        drum(canvas, (x - 5, y, 10, 2), mood.iron)
    if piece == "foot":
        block(canvas, (1, 25, 14, 7), mood.timber)
    return canvas


def yard(mood: Port, phase: float) -> Canvas:
    """Its spar can be stood on, and its sail drops when it is washed."""
    canvas, at = Canvas(128, 64), Place(64, 6)
    if mood.clean:
        sail = _canvas_sail(canvas, at, 52 + swing(phase) * 1.5, 54, mood)
        # Tanned, so that the knight shows against it.
        for pale, dyed in zip(mood.sail, (mood.brick[0], *mood.brick[1:]), strict=True):
            canvas[grow(sail) & canvas.holds(pale)] = dyed
    else:
        _furled(canvas, Place(64, 7), 58, mood)
    drum(canvas, (9, 2, 110, 5), mood.timber, lying=True, matt=True)
    return ledge(canvas, 7, 4, mood)


def crows_nest(mood: Port) -> Canvas:
    canvas = Canvas(48, 16)
    tub = drum(canvas, canvas.polygon(path("2,1 45,1 38,14 9,14")), mood.timber, matt=True)
    shade(canvas, tub & (canvas.x % 6 == 0), mood.timber)
    canvas[tub & (abs(canvas.y - 9.5) < 1)] = mood.paints[0][2]
    return ledge(canvas, 3, 1, mood)


def shrouds(mood: Port, head: bool = False) -> Canvas:
    canvas = Canvas(48, 64)
    for x in (4, 17, 30, 43):
        canvas[canvas.line([(24 if head else x, 0), (x, 63)])] = mood.rope[0]
    between = (canvas.painted.cumsum(1) > 0) & (canvas.painted[:, ::-1].cumsum(1)[:, ::-1] > 0)
    sag = ((canvas.x - 4) % 13 - 3) % 13 < 7
    canvas[between & ((canvas.y - sag) % 8 == 4) & ~canvas.painted] = mood.rope[1]
    return canvas


def stay(mood: Port) -> Canvas:
    canvas = Canvas(64, 64)
    canvas[canvas.x == canvas.y] = mood.rope[1]
    canvas[canvas.x == canvas.y - 1] = mood.rope[0]
    return canvas


def bowsprit(mood: Port) -> Canvas:
    canvas = Canvas(80, 48)
    rope(canvas, path("74,6 2,46"), mood, 9)
    spar(canvas, path("0,32,3.5 76,4,1.2"), mood.timber)
    block(canvas, canvas.limb(path("1,44,2 10,42,3 15,38,2 11,36,1")), mood.metal)
    return canvas


def boat(mood: Port, cells: int, rows: int, paint: int) -> Canvas:
    canvas = Canvas(cells * 16, rows * 16)
    along = abs(canvas.x * 2 + 1 - canvas.width) / canvas.width
    body = along**4 + (canvas.y / canvas.height) ** 2 * 0.9 < 1
    sheer = (canvas.y * (1 + along**3 * 0.6)).astype(int)
    boards(canvas, body, mood.paints[paint], sheer)
    boards(canvas, body & (sheer > canvas.height * 0.72), mood.tar, sheer)
    canvas[body & (sheer // 2 == 3)] = mood.sail[3]
    canvas[body & grow(~body)] = mood.tar[0]
    for x in range(24, canvas.width - 16, 24) if rows > 1 else ():
        block(canvas, canvas.ellipse(x, 13, 3, 5), mood.timber)
    return ledge(canvas, cells, rows, mood)


def wreck(mood: Port) -> Canvas:
    canvas = Canvas(128, 80)
    for x, top in path("14,40 32,16 52,6 72,12 92,34 110,54"):
        spar(canvas, [(x + 12, 80, 3), (x - 3, top / 2 + 42, 2.6), (x, top, 1.2)], mood.timber)
    planks = block(
        canvas, canvas.polygon(path("6,56 60,52 48,60 90,62 80,68 122,72 122,79 16,79")), mood.tar
    )
    boards(canvas, planks, mood.tar, canvas.y, 6)
    snow_on(canvas, planks, mood)
    return greased(canvas, mood)
