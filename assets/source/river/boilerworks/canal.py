"""The river between brick quays, what crosses and plies it, and the railway."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shift
from assets.source.kit.palette import BRASS, FIRE, INK, MUD, PEARL, STONE, Ramp
from assets.source.kit.paths import Place, path
from assets.source.river import village, waters
from assets.source.river.boilerworks.town import wall, window
from assets.source.river.stretch import Stretch
from assets.source.settings.boilerworks.brushes import block
from assets.source.settings.boilerworks.moods import Works

_TAR = (INK[0], INK[0], INK[1], STONE[0])
_COURSE = (
    f"-30,{waters.JOIN} 0,{waters.JOIN} 60,214,13 150,216,14 240,208,13 310,197,9 400,193,8"
    f" 470,200,9 540,217,12 640,218,13 720,208,14 790,213,13 840,{waters.JOIN} 870,{waters.JOIN}"
)


def flood(stretch: Stretch, mood: Works) -> None:
    ground = stretch.ground
    water = ground.limb(path(_COURSE))
    waters.flood(stretch, water)
    waters.current(stretch, _COURSE)
    dry = ~water & stretch.inland(44)
    face = shift(water, 0, -4) & dry
    quay = Canvas(ground.width, ground.height)
    quay[(shift(water, 0, -6) | shift(water, 0, 2)) & dry] = mood.dressing[3]
    quay[quay.painted & (quay.x % 7 == 0)] = mood.dressing[2]
    quay[grow(quay.painted) & ~quay.painted & dry] = mood.dressing[0]
    quay[face] = mood.brick[2]
    quay[face & ((quay.x + quay.y // 2 * 3) % 6 == 0)] = mood.brick[1]
    quay[face & shift(water, 0, -1)] = mood.brick[0]
    stretch.taken |= grow(quay.painted, 2)
    stretch.flowing.append(lambda canvas, _: canvas.put(quay))


def footbridge(mood: Works) -> Canvas:
    canvas = Canvas(15, 30)
    deck = block(canvas, (2, 1, 11, 28), mood.dressing)
    canvas[deck] = mood.dressing[3]
    canvas[deck & (canvas.y % 3 == 0)] = mood.dressing[2]
    for x in (1, 12):
        rail = block(canvas, (x, 1, 2, 28), mood.iron)
        canvas[rail & (canvas.y % 9 < 2)] = mood.metal[3]
    return canvas


def narrowboat(mood: Works, paint: Ramp) -> list[Canvas]:
    canvas = Canvas(46, 17)
    block(canvas, (12, 1, 2, 5), mood.metal)
    block(canvas, (7, 5, 28, 6), (INK[1], *paint[:3]) if mood.clean else mood.brick)
    for x in range(10, 33, 6):
        canvas.put(grid("dd dd"), x, 7)
    hull = block(canvas, canvas.polygon(path("1,10 5,11 38,11 44,9 41,15 3,15")), _TAR)
    canvas[hull & ~shift(hull, 0, 1)] = BRASS[3] if mood.clean else mood.slate[4]
    canvas[canvas.rect(0, 16, 44, 1) & (canvas.x % 9 < 7)] = mood.glass[3]
    return village.bobbing(canvas)


def crane(mood: Works, sway: float) -> Canvas:
    canvas = Canvas(41, 42)
    canvas[canvas.line(path("12,22 33,2"))] = mood.slate[0]
    hook = 34 + round(sway)
    canvas[canvas.line([(34, 3), (hook, 16)])] = mood.slate[0]
    block(canvas, (hook - 4, 16, 9, 7), mood.metal)
    block(canvas, canvas.limb(path("17,33,1.6 26,13,1.2 34,2,.8")), mood.iron)
    block(canvas, (9, 36, 12, 5), mood.dressing)
    block(canvas, (7, 24, 13, 11), (INK[1], MUD[1], *FIRE) if mood.clean else mood.brick)
    canvas[canvas.rect(14, 27, 4, 4)] = mood.glass[3]
    return canvas


def engine_shed(mood: Works) -> Canvas:
    """Side on, with the rails running into its end."""
    canvas = Canvas(41, 36)
    wall(canvas, (2, 13, 36, 22), mood)
    block(canvas, canvas.polygon(path("1,13 6,5 33,5 39,13")), mood.slate)
    block(canvas, (11, 1, 18, 3), mood.slate)
    for x in (10, 21):
        window(canvas, x, 19, 2, 29, mood)
    canvas[canvas.arch(33, 17, 4, 35)] = INK[0]
    return canvas


def signal(mood: Works) -> Canvas:
    """Over the buffers. It is at danger until the line is washed."""
    canvas = Canvas(19, 34)
    block(canvas, (13, 2, 2, 31), mood.dressing)
    arm = Place(13, 6, 30 * mood.clean)
    blade = block(canvas, canvas.limb(arm("0,0,1 -10,0,1")), (INK[0], FIRE[0], *FIRE))
    canvas[blade & (canvas.x == 6)] = PEARL[1]
    block(canvas, (8, 26, 9, 4), mood.brick)
    return canvas


def railway(stretch: Stretch, left: int, right: int, y: int) -> None:
    ground = stretch.ground
    bed = ground.rect(left, y - 4, right - left, 8)
    ground[bed] = STONE[2]
    ground[bed & (ground.x % 4 < 2) & (abs(ground.y - y + 0.5) < 3)] = MUD[1]
    ground[bed & ((ground.y == y - 2) | (ground.y == y + 1))] = PEARL[1]
    stretch.taken |= grow(bed, 2)
