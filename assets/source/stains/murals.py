"""What stains hide: pictures on glazed tiles. Maps use their ids, so only ever append."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.duck import duck
from assets.source.kit.finished import actor
from assets.source.kit.lather import lather
from assets.source.kit.markup import VERSION, element, write
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.output import ASSETS, save
from assets.source.kit.palette import (
    BRASS,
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
    Ramp,
)
from assets.source.kit.paths import Place, path

_GLAZE = 8  # the side of one glazed tile
_SKY, _CREAM, _MINT = (WATER[2], WATER[3]), (DUSK[1], BRASS[3]), (LEAF[0], LEAF[1])
_CROWN = "c.c.c.c cdccdcc bcrcgcb abbbbba"
_QUEENS_FACE = """
    ...YYYYYYYYY...
    ..YYYYYYYYYYY..
    .YYnnYYYYYnnYy.
    .YYYYYYYYYYYYy.
    YYkkkYYYYYkkkyy
    YYwekYYYYYwekyy
    YYweeYYYYYweeyy
    YYYYYYYyYYYYYyy
    Y33YYYYyYYYY33y
    .33YYYYYYYYY33.
    .YYYr2222rYYyy.
    ..YYYrrrrYYyy..
    ...YYYYYYYyy...
    .....yyyyy.....
"""


def save_murals() -> None:
    murals = {
        "duck_ahead": _duck_hint(0),
        "duck_above": _duck_hint(-90),
        "duck_below": _duck_hint(90),
        "duck_aloft": _duck_hint(-45),
        "slide": _slide(),
        "slick": _slick(),
        "bounce": _bounce(),
        "queen": _queen(),
        "bath_night": _bath_night(),
        "no_slimes": _no_slimes(),
        "king_duck": _king_duck(),
        "rose_window": _rose_window(),
    }
    tileset = element(
        "tileset",
        version=VERSION,
        name="murals",
        tilewidth=max(mural.width for mural in murals.values()),
        tileheight=max(mural.height for mural in murals.values()),
        tilecount=len(murals),
        columns=0,
    )
    element("grid", tileset, orientation="orthogonal", width=1, height=1)
    for tile_id, (name, mural) in enumerate(murals.items()):
        save(mural, f"tilesets/murals/{name}")
        tile, source = element("tile", tileset, id=tile_id), f"murals/{name}.png"
        element("image", tile, width=mural.width, height=mural.height, source=source)
    write(tileset, ASSETS / "tilesets" / "murals.tsx")


def _panel(width: int, height: int, glaze: Ramp) -> Canvas:
    canvas = Canvas(width, height, glaze[1])
    canvas[(canvas.x % _GLAZE == 0) | (canvas.y % _GLAZE == 0)] = glaze[0]
    return canvas


def _framed(canvas: Canvas, ramp: Ramp = WATER[:3], round_top: bool = False) -> Canvas:
    """The frame says that it is a picture. Its top edge is never pale, as a ledge's is."""
    middle = (canvas.width - 1) / 2
    shape = shrink(canvas.rect(1, 1, canvas.width - 2, canvas.height - 2))
    shape = canvas.arch(middle, 1, middle - 1, canvas.height - 1) if round_top else grow(shape)
    framed, inside = Canvas(canvas.width, canvas.height), shrink(shape, 3)
    framed.bevel(shape, ramp[1], ramp[1], ramp[0])
    framed[grow(inside)] = ramp[0]
    studs = shrink(shape) & ~grow(inside) & ((canvas.x + canvas.y) % 4 == 0)
    framed[studs] = ramp[2]
    framed[inside] = canvas.pixels
    return framed.outline()


def _sprite(sheet: str, clip: str, frame: int = 0) -> Canvas:
    return actor(sheet, clip, frame, "sprites").trimmed()


def _arrow(canvas: Canvas, x: float, y: float, turn: float) -> None:
    arrow = canvas.polygon(Place(x, y, turn)("-7,-2 0,-2 0,-6 7,0 0,6 0,2 -7,2"))
    canvas[grow(arrow)] = INK[1]
    canvas.bevel(arrow, LEAF[2], LEAF[3], LEAF[1])


def _duck_hint(turn: float) -> Canvas:
    canvas = _panel(48, 32, _SKY)
    canvas.centre(duck(0.4).trimmed(), 15, 16)
    _arrow(canvas, 35, 16, turn)
    return _framed(canvas)


def _slide() -> Canvas:
    canvas = _panel(64, 48, _CREAM)
    for row, top in enumerate(range(-2, 20, 7)):
        for left in range(22 - row % 2 * 6, 48, 12):
            brick = canvas.rect(left, top, 12, 7) & canvas.rect(22, 0, 24, 20)
            canvas.bevel(brick, STONE[2], STONE[3], STONE[0])
    canvas.bevel(canvas.rect(0, 39, 64, 9), STONE[2], STONE[4], STONE[0])
    for y, length in ((27, 7), (31, 5), (35, 8)):
        canvas[canvas.rect(14 - length, y, length, 1)] = WATER[1]
    canvas.stand(_sprite("knight", "slide", 1), 37, 39)
    return _framed(canvas)


def _slick() -> Canvas:
    """Water on a stain makes the floor that he glides on."""
    canvas = _panel(80, 48, _CREAM)
    canvas.bevel(canvas.rect(0, 36, 80, 12), STONE[2], STONE[4], STONE[0])
    canvas[canvas.rect(0, 36, 62, 4)] = WATER[2]
    canvas[canvas.rect(0, 36, 62, 1)] = WHITE
    canvas.bevel(canvas.rect(62, 36, 18, 4) | canvas.rect(68, 39, 2, 4), PINK[0], PINK[2], PINK[0])
    for y, length in ((23, 8), (27, 5), (31, 9)):
        canvas[canvas.rect(15 - length, y, length, 1)] = WATER[1]
    canvas.stand(_sprite("knight", "glide"), 38, 36)
    for x, y in ((63, 12), (70, 17), (65, 23), (71, 29)):
        canvas.centre(grid("..f.. .fgf. fghgf fgggf .fff."), x, y)
    for x in (20, 29, 38):
        chevron = canvas.line(path(f"{x},7 {x + 4},11 {x},15"))
        canvas[chevron | shift(chevron, 1, 0) | shift(chevron, 2, 0)] = LEAF[1]
    return _framed(canvas)


def _bounce() -> Canvas:
    canvas = _panel(64, 64, _CREAM)
    bubble = canvas.ellipse(24, 55, 14, 11)
    canvas[bubble] = WATER[1]
    canvas[shrink(bubble)] = WATER[3]
    canvas[canvas.limb(path("15,52,0.6 17,49,0.9 20,47,0.5"))] = WHITE
    canvas.put(_sprite("knight", "slash_down", 1).cropped(0, 0, 36, 43), 5, 5)
    canvas.centre(duck(0.32).trimmed(), 50, 14)
    _arrow(canvas, 50, 33, -90)
    return _framed(canvas)


def _queen() -> Canvas:
    """As she was before the mud, with her first duck."""
    canvas, at = Canvas(48, 64, WATER[0]), Place(24, 28)
    canvas[canvas.ellipse(23, 26, 17, 19)] = WATER[1]
    ruff = canvas.polygon(at("0,14 -19,8 -14,4 -19,-4 -12,-3 12,-3 19,-4 14,4 19,8"))
    canvas.bevel(ruff, PINK[1], PINK[2], PINK[0])
    hair = canvas.blob(at("0,-12 9,-8 11,4 12,15 0,12 -12,15 -11,4 -9,-8"))
    canvas.form(hair, MUD[1:], edge=MUD[0], puff=30)
    canvas.form(canvas.ellipse(24, 60, 18, 19), PEARL, edge=STONE[1], puff=60)
    canvas[canvas.polygon(at("-2,6 2,6 3,12 6,14 0,19 -6,14 -3,12"))] = DUSK[1]
    canvas[canvas.rect(22, 35, 5, 2)] = DUSK[0]
    canvas.centre(grid(_QUEENS_FACE), 24, 28)
    crown = canvas.polygon(at("-7,-9 -9,-18 -4,-13 0,-20 4,-13 9,-18 7,-9"))
    canvas[grow(crown)] = BRASS[0]
    canvas.bevel(crown, BRASS[2], BRASS[3], BRASS[1])
    canvas[canvas.ellipse(24, 16, 1)] = FIRE[0]
    canvas.stand(duck(0.3), 25, 60)
    return _framed(canvas, BRASS[:3], round_top=True)


def _bath_night() -> Canvas:
    canvas = _panel(64, 48, _MINT)
    canvas.stand(_sprite("basic_slime", "idle"), 28, 33)
    lather(canvas, path("11,28,4 16,29,3 44,28,4 50,28,4 28,9,4 23,11,2 33,11,3"), WATER[1])
    for x in (17, 46):
        canvas.bevel(canvas.rect(x - 2, 40, 4, 4), BRASS[2], BRASS[3], BRASS[0])
    canvas.form(canvas.ellipse(31.5, 30, 23, 11) & (canvas.y > 30), PEARL, edge=INK[1], puff=20)
    canvas.bevel(canvas.rect(7, 30, 50, 3), PEARL[1], WHITE, PEARL[0])
    canvas.stand(duck(0.25).flipped(), 49, 26)
    return _framed(canvas, PINK[1:])


def _no_slimes() -> Canvas:
    canvas = _panel(48, 48, _CREAM)
    canvas.centre(_sprite("basic_slime", "idle"), 24, 21)
    disc = canvas.ellipse(23.5, 23.5, 18)
    bar = canvas.limb(path("12,12,1.4 35,35,1.4"))
    canvas[(disc & ~canvas.ellipse(23.5, 23.5, 15)) | bar] = FIRE[0]
    return _framed(canvas)


def _king_duck() -> Canvas:
    canvas = Canvas(48, 48, LEAF[0])
    canvas[canvas.ellipse(23, 24, 15, 17)] = LEAF[1]
    canvas.bevel(canvas.rect(8, 39, 32, 6), FIRE[0], PINK[2], PINK[0])
    canvas.stand(duck(0.62), 24, 41)
    canvas.stand(grid(_CROWN).outlined(BRASS[0]), 27, 16)
    return _framed(canvas, BRASS[:3], round_top=True)


def _rose_window() -> Canvas:
    canvas = Canvas(48, 48)
    canvas.bevel(canvas.ellipse(23.5, 23.5, 22), STONE[2], STONE[3], STONE[0])
    canvas[canvas.ellipse(23.5, 23.5, 19)] = INK[1]
    for petal in range(8):
        at = Place(23.5, 23.5, petal * 45)
        ramp = (PINK[1:], WATER[1:])[petal % 2]
        canvas.bevel(canvas.limb(at("8,0,1.2 11,0,2.6 14,0,3.6")), ramp[1], ramp[2], ramp[0])
        between = Place(23.5, 23.5, petal * 45 + 22.5).point(17, 0)
        canvas[canvas.ellipse(*between, 0.9)] = LEAF[3]
    canvas.bevel(canvas.ellipse(23.5, 23.5, 4.5), BRASS[2], BRASS[3], BRASS[1])
    return canvas.outline()
