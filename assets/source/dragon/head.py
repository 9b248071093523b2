"""The Dragon's head, which tilts, bites and blinks."""

from functools import cache

from assets.source.dragon.colours import BONE, GLOW, HIDE, HIDE_CUTS
from assets.source.kit.anatomy import horn, stamp
from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift
from assets.source.kit.palette import INK, MUD, PEARL, PINK, WHITE
from assets.source.kit.paths import Place

CENTRE = 62
_GLOWS = {"c": GLOW[1], "d": GLOW[2], "b": GLOW[0]}
_EYES = {
    "glare": """
        ...........kkkkk.
        ........kkkkkkk11
        .....kkkkddkdbk1.
        ...kkkcwwddkdck1.
        .kkkbccddddkcbk1.
        kk1kkbccddckbk1..
        ..11kkbbccbkk1...
        ....11kkkkk11....
        ......11111......""",
    "blaze": """
        ...........kkkkkc
        ........kkkkddcc.
        .....kkkkwwwwdk1.
        ...kkkdwwkwwwdk1.
        .kkkcdwwwkwwdck1.
        kk1kkcddwwddck1..
        ..11kkccccckk1...
        ....11kkkkk11....
        ......11111......""",
    "shut": """
        ...........kk....
        ........kkkk1....
        .....kkkk111.....
        ..kkkkk11........
        .kkkkkkkkkkkkk...
        ..11kkk1111111...
        ....11kkkk.......
        ......111kk......""",
    "wide": """
        ....kkkkk..
        ...kwwwwwk.
        ..kwwwwwwlk
        ..kwkkwwwlk
        ..kwkkwwwlk
        ..kwwwwwllk
        ...klllllk1
        ....kkkkk1.
        .....1111..""",
}
PORTRAIT = grid("""
    ..........kXk...kXXk
    .........kXVk.kkXXVk
    ........kkkkkkXXVVk.
    ......kkyyyRRkXVVkk.
    .k...kyRRRRkkrkkkrrk
    kXk.kyRRkkkkk1rrrrrk
    kXVkRRkkwdkck1rRRrkX
    kkVkRkkcddkbk1RRrrkV
    kyyRRr1kkkkk1rRrrrkk
    yRRRRrr11111rrrrr1kr
    Rkk1rrrrrrrrrrrr11kr
    Rr1rrrr11kkkkkr11kXk
    rrkkkkkkkwlmmk111kVk
    rkwlkwlmmwmmkRr11kkr
    kkwlmwmmm22kRr11kcbr
    .kwk.mwm22kRr11kdcbr
    ..kwkkwlkkRr11kbbbar
    .kkwlkkRRRr11kddccbr
    .kRRRRrrr11kk.kdccbr
    ..kr1111kkk...kbbbar
""")
_NOSTRIL = grid(".yyy.. yRRRR. Rkkk1R .1kkkr ...11.")
_SKULL = (
    "-48,8 -47,1 -42,-3 -35,-2 -25,-6 -18,-14 -6,-18 5,-15 10,-6 8,5 1,10 -5,4 -10,5 -20,7"
    " -27,7 -33,9 -42,9 -46,14"
)
_JAW = "8,-4 7,7 -3,12 -17,11 -29,12 -31,18 -37,14 -42,10 -42,4 -30,3 -14,0 -4,-5"


@cache
def head(tilt: int, gape: int, eye: str, hot: bool = False, scale: float = 1.1) -> Canvas:
    """Facing left, with the cheek at CENTRE. `tilt` lifts the snout and `gape` drops the jaw."""
    canvas = Canvas(2 * CENTRE, 2 * CENTRE + 10)
    skull = Place(CENTRE, CENTRE, tilt, scale=scale)
    jaw = Place(*skull.point(0, 5), tilt - gape, scale=scale)
    horn(canvas, skull("-10,-13,3.6 -5,-24,3 4,-31,2 8,-41,0.4"), BONE[:3], ringed=True)
    _frill(canvas, skull, gape)
    _maw(canvas, skull, jaw, hot)
    _teeth(canvas, jaw, ((-35, 7), (-27, 5), (-19, 4)), 3, -1)
    canvas.form(canvas.blob(jaw(_JAW)), HIDE[:4], HIDE_CUTS, edge=INK[0], puff=60)
    _teeth(canvas, skull, ((-39, 9), (-31, 5), (-23, 6), (-15, 4)), 7, 1)
    _skull(canvas, skull)
    stamp(canvas, grid(_EYES[eye], **_GLOWS), skull.point(-15, -6), tilt * 0.8)
    if eye != "wide":
        _brow(canvas, skull)
    stamp(canvas, _NOSTRIL, skull.point(-42, 2))
    horn(canvas, skull("-35,-3,2.4 -36,-8,1.6 -33,-14,0.4"), BONE)
    horn(canvas, skull("1,-13,4.4 12,-21,3.8 25,-25,2.6 35,-36,0.4"), BONE, ringed=True)
    return canvas


def _frill(canvas: Canvas, skull: Place, gape: int) -> None:
    """The spines behind the cheek bristle as the jaw opens."""
    for x, y, angle, length in ((0, 11, 42, 0.8), (4, 5, 8, 1), (5, -3, -14, 1.2)):
        root = Place(*skull.point(x, y), skull.turn + angle + gape * angle / 90, scale=skull.scale)
        horn(canvas, root(f"0,0,3.6 {10 * length},1,2.4 {19 * length},-2,0.4"), BONE)


def _maw(canvas: Canvas, skull: Place, jaw: Place, hot: bool) -> None:
    throat = skull.point(-30, 7), jaw.point(-30, 3)
    back = (throat[0][0] + throat[1][0]) / 2, (throat[0][1] + throat[1][1]) / 2
    maw = canvas.polygon([*skull("-40,6 0,0"), *jaw("0,6 -38,5"), back])
    canvas[maw] = MUD[0]
    if hot:
        for colour, radius in zip((HIDE[2], *GLOW[:3]), (23, 19, 13, 7), strict=True):
            canvas[maw & canvas.ellipse(*jaw.point(-12, -3), radius)] = colour
    elif skull.turn - jaw.turn > 16:
        tongue = canvas.limb(jaw("-8,-1,2.5 -19,-3,2.2 -27,-1,1.6 -35,-5,0.5"))
        canvas[grow(tongue)] = MUD[0]
        canvas[tongue] = PINK[1]
        canvas[tongue & ~shift(tongue, 0, 1)] = PINK[2]


def _teeth(
    canvas: Canvas, bone: Place, teeth: tuple[tuple[int, int], ...], gum: int, down: int
) -> None:
    for x, length in teeth:
        root = gum + (-x - 26) / 9
        corners = (x - 1.8, root - down), (x + 1.8, root - down), (x - 0.5, root + down * length)
        tooth = canvas.polygon([bone.point(*corner) for corner in corners])
        canvas[grow(tooth)] = INK[0]
        canvas[tooth] = WHITE
        canvas[tooth & ~shift(tooth, -1, 0) & shift(tooth, 1, 0)] = PEARL[1]


def _skull(canvas: Canvas, skull: Place) -> None:
    mask = canvas.polygon(skull(_SKULL))
    canvas.form(mask, HIDE[:4], (-0.45, 0.05, 0.72), edge=INK[0], puff=160)
    canvas[canvas.line(skull("-34,4 -26,2 -18,3 -8,0 -2,2"), smooth=True)] = HIDE[1]
    cheek = canvas.blob(skull("-4,-4 3,-8 9,-3 9,6 2,10 -4,5"))
    canvas.form(cheek, HIDE[1:4], (0.1, 0.85), puff=40)
    for x, y in ((-30, -2), (-26, -4)):
        stamp(canvas, grid("y. Rr .r"), skull.point(x, y))
    for x, y in ((2, 3), (5, -1)):
        stamp(canvas, grid("1..1 .11."), skull.point(x, y))


def _brow(canvas: Canvas, skull: Place) -> None:
    brow = canvas.limb(skull("-25,-5,0.8 -16,-11,2.1 -6,-14,2.3 2,-19,0.6"))
    canvas.bevel(brow, HIDE[3], HIDE[4], HIDE[2])
