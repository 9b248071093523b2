"""The secret glasshouse, where the steam organ plays to the moon."""

from functools import partial

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.motion import looped, swing
from assets.source.kit.palette import BRASS, INK, LEAF, PEARL, PINK, STONE, WATER
from assets.source.kit.paths import Place
from assets.source.river import air, night, woods
from assets.source.river.stretch import FRAMES, Stretch
from assets.source.settings.boilerworks.brushes import block
from assets.source.settings.boilerworks.moods import tones

_SHORE = "-30,17 -18,13 18,13 32,17 20,23 -18,23"
_TREES = "-46,-12 -36,-17 38,-16 50,-10 58,2 62,16 50,28 -44,32 -58,24 40,35"
_MOON = "..ddd.. .ddc... ddc.... ddc.... ddc.... ddcc..c .dcccc. ..ccc.."
_NOTE = ".ww .w. .w. ww. ww."
_PALM = ".x.x.x. x.xxx.x .xxxxx. x..x..x ...x... ...x... ...x..."


def paint(stretch: Stretch, x: int, y: int) -> None:
    middle = Place(x, y)
    pond = night.glade(stretch, middle, _SHORE)
    for number, (across, down) in enumerate(middle(_TREES)):
        tree = (woods.poplar if number % 3 == 1 else woods.oak)(6 + number % 2)
        stretch.stand(tree.recoloured(night.MOONLIT), across, down, None, 0)
    stretch.stand(looped(partial(_house, stretch.grimy), FRAMES), x, y + 10, None, 0)

    def shine(canvas: Canvas, phase: float) -> None:
        canvas[pond] = INK[1]
        for row in range(4):
            reach = 12 - row * 3
            left = x - reach + swing(phase + row / 3) * 2
            gleam = canvas.rect(left, y + 15 + row * 2, 2 * reach, 1)
            canvas[gleam] = STONE[1] if stretch.grimy else BRASS[2 - row // 2]

    def play(canvas: Canvas, phase: float) -> None:
        for side, lead in ((-1, 0), (1, 0.25), (-1, 0.5), (1, 0.75)):
            age = (phase + lead) % 1
            note = grid(_NOTE).outlined(INK[1])
            canvas.centre(note, x + side * (20 + age * 16), y - 24 - age * 14)

    stretch.flowing.append(shine)
    if not stretch.grimy:
        stretch.flying.append(play)
    air.fireflies(stretch, middle("-44,12 -34,24 44,6 36,22 52,-20"))


def _house(dark: bool, phase: float) -> Canvas:
    canvas = Canvas(81, 60)
    dome = canvas.arch(40, 14, 20, 56) | canvas.arch(40, 10, 4, 16)
    wings = canvas.arch(14, 33, 12, 56) | canvas.arch(66, 33, 12, 56) | canvas.rect(14, 33, 52, 23)
    bars = STONE[2] if dark else PEARL[1]
    for glass in (wings, dome):
        canvas[grow(glass)] = INK[0]
        canvas[glass] = INK[1] if dark else WATER[0]
        canvas[glass & ~shift(glass, 4, 4)] = STONE[0] if dark else WATER[1]
        canvas[glass & ((canvas.x % 6 == 4) | (canvas.y % 9 == 4))] = STONE[1 + (not dark)]
        canvas[glass & ~shrink(glass)] = bars
    for x in (11, 69):
        canvas.stand(grid(_PALM, x=LEAF[1 if dark else 2]), x, 55)
    canvas[canvas.arch(40, 21, 16, 56)] = bars
    canvas[canvas.arch(40, 22, 15, 56)] = INK[1] if dark else PINK[0]
    for rank in range(-3, 4):
        top = 25 + abs(rank) * 4 + (0 if dark else round(swing(phase + rank * 0.3)))
        pipe = "cba" if dark else "dcb"
        canvas.put(grid(f"{pipe} " * (44 - top) + ".k. " + f"{pipe} " * 4), 39 + rank * 4, top)
    case, plinth = tones("kKSTU kKSTU" if dark else "kABCD kSTsl")
    block(canvas, (26, 49, 29, 7), case)
    canvas.put(grid("wkwkwwkwkwkwwkwkw " + "w" * 17), 32, 51)
    block(canvas, (1, 56, 79, 3), plinth)
    canvas.put(grid(_MOON).outlined(INK[1]), 36, 0)
    return canvas
