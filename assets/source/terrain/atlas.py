"""Which tile is where. Every setting's terrain tileset has the same ids.

Players' maps refer to these ids, so new tiles only ever go at the end.
"""

from itertools import product
from typing import NamedTuple

TILE = 16
COLUMNS = 24
VARIANTS = 8  # interchangeable drawings of each Shape
PLANK_VARIANTS = 3
DEEPEST = 4


class Shape(NamedTuple):
    """A solid cell: which neighbours are solid, and how far each corner is from air, in cells.

    A stone that crosses between two tiles takes its size and tone from the two corners that
    they share, which is why any variant of a shape fits beside any variant of its neighbour.
    """

    above: bool
    right: bool
    below: bool
    left: bool
    top_left: int
    top_right: int
    bottom_left: int
    bottom_right: int

    @property
    def corners(self) -> tuple[int, int, int, int]:
        return self.top_left, self.top_right, self.bottom_left, self.bottom_right


def _shapes() -> list[Shape]:
    """The 47 ways to meet the air, then every step down into the dark."""
    shapes = []
    for above, right, below, left in product((False, True), repeat=4):
        enclosed = (above and left, above and right, below and left, below and right)
        for corners in product(*(range(1 + each) for each in enclosed)):
            shapes.append(Shape(above, right, below, left, *corners))
    for depth in range(1, DEEPEST):
        steps = list(product((depth, depth + 1), repeat=4))[1:]
        shapes += [Shape(True, True, True, True, *corners) for corners in steps]
    return shapes


class Trim(NamedTuple):
    """A picture of several tiles that is laid over the terrain wherever `site` matches it."""

    name: str
    site: tuple[str, ...]  # rows of `#` solid, `-` platform, `.` air and `?` anything
    cover: tuple[str, ...]  # the same rows, with `o` where the picture has a tile
    variants: int
    chance: float

    def cells(self) -> list[tuple[int, int]]:
        rows = enumerate(self.cover)
        return [(x, y) for y, line in rows for x, mark in enumerate(line) if mark == "o"]


def _trim(name: str, site: str, cover: str, variants: int, chance: float = 1) -> Trim:
    return Trim(name, tuple(site.split()), tuple(cover.split()), variants, chance)


SHAPES = _shapes()
# Earlier trims have first claim on a cell.
TRIMS = (
    _trim("left_bracket", ".-- ?.?", ".o. .o.", 2),
    _trim("right_bracket", "--. ?.?", ".o. .o.", 2),
    _trim("left_lip", ".. .# .?", "oo oo oo", 4),
    _trim("right_lip", ".. #. ?.", "oo oo oo", 4),
    _trim("creeper", ".. ## ##", "oo oo oo", 4, 0.13),
    _trim("patch", "... ###", "ooo ooo", 4, 0.22),
    _trim("flowers", ". #", "o .", 6, 0.3),
    _trim("tuft", ". #", "o .", 6),
    _trim("hanging", "# . .", "o o .", 4, 0.3),
    _trim("relic", "###### " * 6, "...... " * 3 + "..oo.. ..oo.. ......", 3, 0.016),
    _trim("plank_litter", ". - .", "o o o", 3, 0.3),
)

_SHAPE_NUMBERS = {shape: number for number, shape in enumerate(SHAPES)}
_FIRST_PLANK = len(SHAPES) * VARIANTS
UNSEEN = _FIRST_PLANK + 4 * PLANK_VARIANTS  # draws nothing


def _pack_trims() -> tuple[dict[tuple[Trim, int], int], int]:
    """Lay the trims out whole, row by row, so that each can be picked as one stamp in Tiled."""
    origins = {}
    column, row, bottom = 0, UNSEEN // COLUMNS + 1, 0
    for trim in TRIMS:
        xs, ys = zip(*trim.cells(), strict=True)
        width, height = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
        for variant in range(trim.variants):
            if column + width > COLUMNS:
                column, row = 0, bottom
            origins[trim, variant] = (row - min(ys)) * COLUMNS + column - min(xs)
            column, bottom = column + width, max(bottom, row + height)
    return origins, bottom


_TRIM_ORIGINS, ROWS = _pack_trims()


def stone_id(shape: Shape, variant: int) -> int:
    return _SHAPE_NUMBERS[shape] * VARIANTS + variant


def plank_id(left: bool, right: bool, variant: int) -> int:
    """A platform tile, given the sides on which it carries on."""
    return _FIRST_PLANK + (2 * left + right) * PLANK_VARIANTS + variant


def trim_id(trim: Trim, variant: int, x: int, y: int) -> int:
    return _TRIM_ORIGINS[trim, variant] + y * COLUMNS + x
