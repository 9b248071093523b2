"""What the ice-house keeps, and the tools of its trade."""

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import Mask, grow, shift, shrink
from assets.source.kit.palette import Ramp
from assets.source.kit.paths import Place, path
from assets.source.kit.props import Prop
from assets.source.settings.boilerworks.brushes import block, drum, turned
from assets.source.settings.harbour.brushes import boards, heap, mesh, rope, snow_on, spar
from assets.source.settings.harbour.moods import TWINS, Port


def _lump(canvas: Canvas, at: Place, width: int, height: int, mood: Port) -> Mask:
    """Sawn ice, with no pale top edge, since none of it is a ledge."""
    x, y = width / 2, height / 2
    lump = canvas.polygon(at(f"{-x},{-y} {x},{-y} {x},{y} {-x},{y}"))
    lump = grow(shrink(lump, 2), 2)
    canvas[grow(lump)] = mood.ice[0]
    canvas[lump] = mood.ice[1]
    canvas[lump & shift(lump, -4, -3)] = mood.ice[2]
    canvas[canvas.line(at(f"{3 - x},{7 - y} {7 - x},{3 - y}"))] = mood.ice[3]
    return lump


def _fish(canvas: Canvas, at: Place, size: float, ramp: Ramp, mood: Port) -> None:
    """Head down, from its tail."""
    outline = path("-3,0 3,0 0.6,4 3.4,10 3,15 0,19 -3,15 -3.4,10 -0.6,4")
    block(canvas, canvas.polygon([at.point(x * size, y * size) for x, y in outline]), ramp)
    eye = canvas.ellipse(*at.point(0, 15 * size), max(size - 0.6, 0.6))
    canvas[grow(eye) & (size > 1)] = mood.sail[4]
    canvas[eye] = mood.tar[0]


def ice_stack(mood: Port) -> Canvas:
    canvas = Canvas(80, 52)
    for x, y, tilt in ((16, 42, 0), (40, 42, 3), (64, 43, -4), (28, 26, -5), (53, 27, 7)):
        _lump(canvas, Place(x, y, tilt), 22, 15, mood)
    _lump(canvas, Place(39, 11, 16), 19, 14, mood)
    straw = (canvas.y > 46 + canvas.x * 7 % 5) & (abs(canvas.x - 40) < 38)
    canvas[straw] = mood.rope[1]
    canvas[straw & ((canvas.x + canvas.y) % 3 == 0)] = mood.rope[2]
    return canvas


def prize_fish(mood: Port) -> Canvas:
    canvas = Canvas(72, 48)
    _lump(canvas, Place(36, 26, -9), 60, 30, mood)
    _fish(canvas, Place(11, 30, -99), 2.6, mood.paints[0] if mood.clean else mood.iron, mood)
    heap(canvas, canvas.ellipse(48, 50, 24, 11), mood)
    return canvas


def kippers(mood: Port) -> Canvas:
    canvas = Canvas(64, 40)
    for x in (5, 58):
        rope(canvas, [(x, 0), (x, 11)], mood)
    spar(canvas, path("2,11,0.9 61,12,0.9"), mood.timber)
    for x in range(11, 58, 10):
        _fish(canvas, Place(x, 14 + x % 4, x % 3 * 4 - 4), 1, mood.copper, mood)
    return canvas


def tongs(mood: Port) -> Canvas:
    canvas = Canvas(40, 80)
    rope(canvas, path("20,0 20,42"), mood)
    block(canvas, canvas.ellipse(20, 24, 3, 4), mood.timber)
    _lump(canvas, Place(20, 67, 14), 23, 16, mood)
    for side in (-1, 1):
        jaw = ((-5, 41), (0, 48), (12, 55), (15, 63), (10, 68))
        spar(canvas, [(20 + side * x, y + side * x / 5, 0.6) for x, y in jaw], mood.iron)
    return canvas


def saws(mood: Port) -> Canvas:
    canvas = Canvas(48, 56)
    block(canvas, (2, 5, 44, 4), mood.timber)
    for x, foot in ((9, 52), (22, 44)):
        blade = canvas.polygon([(x - 3, 12), (x + 4, 12), (x + 2, foot), (x - 1, foot)])
        block(canvas, blade | (shift(blade, 2, 0) & (canvas.y % 4 < 2)), mood.dressing)
        block(canvas, (x - 4, 9, 10, 2), mood.paints[0])
    spar(canvas, path("37,2,0.7 37,44,0.7"), mood.timber)
    spar(canvas, path("37,43,0.6 37,52,0.6 42,49,0.6 42,45,0.6"), mood.metal)
    return canvas


def lantern(mood: Port) -> Canvas:
    canvas = Canvas(24, 48)
    rope(canvas, path("12,0 12,24"), mood)
    globe = turned(canvas, 12, ((29, 3), (34, 6), (38, 6), (42, 3)))
    canvas[grow(globe)] = mood.tar[0]
    canvas[globe] = mood.glow[2]
    canvas[shrink(globe, 2)] = mood.glow[3]
    canvas[shrink(globe, 4)] = mood.glow[4]
    for profile in (((23, 1), (28, 5)), ((43, 4), (45, 5))):
        drum(canvas, turned(canvas, 12, profile), mood.metal)
    return canvas


def larder(mood: Port, fish: bool) -> Canvas:
    """A cupboard let into a wall, behind a grille."""
    canvas = Canvas(64, 48)
    block(canvas, canvas.arch(32, 2, 29, 46), mood.timber)
    inside = canvas.arch(32, 6, 25, 43)
    shelves = Canvas(64, 48, mood.tar[1])
    for x in range(14, 56, 12):
        if fish:
            _fish(shelves, Place(x, 19 + x % 3), 1, mood.paints[x // 12 % 4], mood)
        else:
            drum(shelves, (x - 4, 30 + x % 5, 8, 12), mood.paints[x // 12 % 4], matt=True)
            block(shelves, (x - 4, 28 + x % 5, 8, 2), mood.sail)
    if not fish:
        _lump(shelves, Place(32, 16, -6), 20, 12, mood)
    block(shelves, (0, 16 if fish else 22, 64, 2), mood.timber)
    shelves[mesh(shelves) & shelves.holds(mood.tar[1])] = mood.tar[2]
    canvas[grow(inside)] = mood.tar[0]
    canvas[inside] = shelves.pixels
    return canvas


def ice_cart(mood: Port) -> Canvas:
    canvas = Canvas(64, 64)
    spar(canvas, path("30,14,0.6 30,40,0.6"), mood.timber)
    shade = block(canvas, canvas.ellipse(30, 19, 26, 15) & (canvas.y < 18), mood.paints[0])
    canvas[shade & ((canvas.x - 30) * 9 // (canvas.y + 2) % 12 < 6)] = mood.sail[3]
    for number, x in enumerate((17, 25, 37, 45)):
        block(canvas, canvas.polygon([(x - 3, 33), (x + 3, 33), (x, 41)]), mood.paints[1])
        block(canvas, canvas.ellipse(x, 31, 3), (mood.sail, mood.paints[2])[number % 2])
    spar(canvas, path("50,44,0.7 61,38,0.7"), mood.timber)
    boards(canvas, block(canvas, (10, 39, 42, 15), mood.paints[3]), mood.paints[3], canvas.y, 5)
    for x in (19, 43):
        block(canvas, canvas.ellipse(x, 56, 6) & ~canvas.ellipse(x, 56, 3), mood.paints[0])
    snow_on(canvas, shade, mood, 2)
    return canvas


def props() -> dict[str, Prop]:
    larders = {"larder": TWINS.still(larder, True), "pantry": TWINS.still(larder, False)}
    return TWINS.stills(ice_stack, prize_fish, kippers, tongs, saws, lantern, ice_cart) | larders
