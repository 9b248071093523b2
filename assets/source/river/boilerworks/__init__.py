"""The Boilerworks' stretch: along the quays from the great kettle to the Boiler's house."""

from collections.abc import Callable, Sequence
from functools import partial

from assets.source.kit.canvas import Canvas
from assets.source.kit.masks import grow, shrink
from assets.source.kit.motion import looped, swing
from assets.source.kit.palette import BRASS, FIRE, LEAF, PEARL, PINK, SOOT, STONE, WATER, lookup
from assets.source.kit.paths import path
from assets.source.river import country, woods
from assets.source.river.boilerworks import boiler_house, canal, glasshouse, sights, soot, town
from assets.source.river.stretch import FRAMES, Stretch
from assets.source.settings.boilerworks.brushes import block, tube
from assets.source.settings.boilerworks.moods import Works

# Each is x,y and the number of houses.
_TERRACES = (
    "70,98,3 176,96,3 170,118,2 292,94,4 290,118,2 446,92,3 620,88,3 680,100,3"
    " 128,256,4 196,258,3 160,276,5 262,246,3 250,270,4 566,258,3 622,262,4 690,252,3 668,278,4"
)
_YARDS = (
    "30,126 70,126 84,116 300,112 320,104 660,104 690,128 800,128 812,168 690,168 630,184 500,184"
    " 450,168 290,165 220,158 160,177 48,174",
    "44,226 100,228 104,246 40,246",
    "724,222 776,224 778,242 720,242",
)
_MAINS = (
    "140,140 166,140 166,130 186,130 186,140 222,140",
    "260,138 282,138 282,146 318,146",
    "446,138 468,138 468,120 492,120",
    "620,120 660,120 660,146 680,146",
)


def paint(stretch: Stretch) -> None:
    mood = soot.mood_of(stretch)
    country.sky(stretch, "80,26,60 170,40,40 400,24,66 540,34,46 640,20,56")
    town.skyline(stretch, "44,26 128,34 166,22 272,32 420,24 456,36 560,30 610,42 780,24")
    country.meadow(stretch, 31)
    _yards(stretch)
    country.roads(stretch)
    canal.flood(stretch, mood)
    _landmarks(stretch, mood)
    _streets(stretch, mood)
    _quays(stretch, mood)
    glasshouse.paint(stretch, 432, 240)
    _greenery(stretch)
    soot.settle(stretch)


def _build(stretch: Stretch, picture: Canvas | Sequence[Canvas], x: float, y: float) -> None:
    """Stand what is already drawn in its mood, and keep plants from hiding it."""
    width = (picture if isinstance(picture, Canvas) else picture[0]).width
    stretch.stand(picture, x, y, None)
    stretch.taken |= stretch.ground.rect(x - width / 2, y - 12, width, 20)


def _yards(stretch: Stretch) -> None:
    ground = stretch.ground
    yards = ground.nothing()
    for corners in _YARDS:
        yards |= ground.polygon(path(corners))
    yards = grow(shrink(yards, 4), 4)
    for x, y, houses in path(_TERRACES):
        yards |= ground.rect(x - houses * 6 - 6, y - 5, houses * 12 + 12, 9)
    country.paving(stretch, yards)
    # Cool grey sets off the copper, the road and the knight.
    setts = SOOT[2:5] if stretch.grimy else SOOT[3:]
    ground.remap(yards, lookup(dict(zip(STONE[2:], setts, strict=True))))
    canal.railway(stretch, 506, 642, 170)


def _landmarks(stretch: Stretch, mood: Works) -> None:
    def machine(draw: Callable[[Works, float], Canvas]) -> list[Canvas]:
        return looped(partial(draw, mood), FRAMES if mood.clean else 1)

    _build(stretch, machine(sights.kettle), 114, 166)
    _build(stretch, machine(sights.chimney), 242, 152)
    _build(stretch, machine(sights.engine_hall), 382, 160)
    _build(stretch, machine(sights.production_line), 556, 132)
    _build(stretch, sights.locomotive(mood), 576, 172)
    _build(stretch, canal.engine_shed(mood), 496, 170)
    _build(stretch, canal.signal(mood), 638, 174)
    _build(stretch, town.stack(mood, 46), 326, 100)
    stretch.stand(machine(town.sweep), 329, 53, None, 0)
    _build(stretch, looped(partial(boiler_house.draw, mood), FRAMES), 740, 160)
    for x, y, size in path("242,28,6 740,53,5"):
        soot.smoke(stretch, x, y, size)
    for x, y, size in () if stretch.grimy else path("155,101,4 614,132,3"):
        soot.smoke(stretch, x, y, size)


def _streets(stretch: Stretch, mood: Works) -> None:
    for x, y, houses in path(_TERRACES):
        _build(stretch, town.terrace(mood, int(houses), int(x)), x, y)
    for x, y, radius in path("48,136,15 466,114,12 642,112,11"):
        _build(stretch, town.gasholder(mood, int(radius)), x, y)
    for x, y, height in path("204,104,38 512,90,44 590,88,38"):
        _build(stretch, town.stack(mood, int(height)), x, y)
        soot.smoke(stretch, x, y - height - 2, 3)
    for course in map(path, _MAINS):
        main, foot = Canvas(stretch.width, stretch.ground.height), max(y for _, y in course) + 7
        for x, y in course[1:-1]:
            block(main, (x - 1, y, 2, foot - y), mood.iron)
        tube(main, course, 2, mood.copper)
        stretch.stand(main.trimmed(), (course[0][0] + course[-1][0]) // 2, foot, None, 0)
    for x, y in path("44,166 196,158 294,162 464,165 654,168 812,163"):
        stretch.stand(town.lamp(mood), x, y, None, 0.4)
    for x, y, reach in path("156,168,9 166,170,6 524,146,9 536,147,6"):
        _build(stretch, town.coal(int(reach)), x, y)


def _quays(stretch: Stretch, mood: Works) -> None:
    stretch.stand(canal.footbridge(mood), 364, 209, None, 0)
    for x, y, colours in ((126, 222, WATER), (228, 214, (PINK[0], *FIRE)), (690, 216, LEAF[1:])):
        stretch.stand(canal.narrowboat(mood, colours), x, y, None, 0)
    crane = looped(lambda phase: canal.crane(mood, swing(phase) * mood.clean), FRAMES)
    _build(stretch, crane, 66, 242)
    _build(stretch, [frame.flipped() for frame in crane], 748, 236)


def _greenery(stretch: Stretch) -> None:
    country.field(stretch, "292,224 330,220 336,236 296,241", LEAF[1::2])
    country.field(stretch, "298,246 338,241 344,258 302,264", BRASS[1:3])
    for outline in ("4,250 50,252 90,270 80,290 4,290", "730,290 750,256 836,244 836,290"):
        woods.wood(stretch, outline, (woods.oak, woods.oak, woods.pine))
    woods.wood(stretch, "790,84 834,84 834,140 808,132", (woods.oak, woods.pine))
    woods.plant(stretch, woods.oak, "26,104 104,92 146,92 222,100 264,102 350,90 416,90 486,92")
    woods.plant(stretch, woods.cherry, "280,186 226,250 532,254 656,250 786,192")
    woods.plant(stretch, woods.poplar, "356,266 512,246 518,268 720,262")
    country.blooms(stretch, "200,184,12 250,176,12 700,182,12", PINK[2])
    country.blooms(stretch, "110,190,14 560,197,12 750,180,12", BRASS[2])
    country.blooms(stretch, "40,188,8 640,194,10 180,238,10", PEARL[1])
    country.sow(stretch, 9)
    for x in (0, stretch.width):
        woods.hedgerow(stretch, x)
