"""The Laundry Meadows' stretch: from the sheets, over two hills, to the drying-green."""

from assets.source.kit.canvas import grid
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.palette import BRASS, LEAF, OCHRE, PEARL, PINK, STONE, WATER, WHITE
from assets.source.kit.paths import path
from assets.source.river import country, village, waters, woods
from assets.source.river.laundry import buildings, linen, moon_pond, weather
from assets.source.river.stretch import FOUL_LEAVES, Stretch
from assets.source.river.woods import oak, pine, poplar

_RIVER = (
    f"-30,{waters.JOIN} 0,{waters.JOIN} 30,214,13 90,222,12 170,220,11 250,204,10 330,197,11"
    f" 400,204,11 444,236,11 510,259,11 600,254,11 670,228,12 745,214,13 780,{waters.JOIN}"
    f" 810,{waters.JOIN}"
)
_RINSE = "386,150,4 388,164,4 384,178,4 388,196,5"
# x, y, the height of its posts, and its sheets
_LINES = (
    (56, 101, 11, "wwbw"),
    (124, 98, 11, "wpww"),
    (78, 125, 15, "wwcww"),
    (150, 127, 15, "bw"),
    (54, 156, 20, "wbw"),
    (136, 158, 20, "pww"),
    (196, 195, 16, "wcw"),
    (346, 246, 20, "wpwb"),
)
_CHALK = (OCHRE[3], OCHRE[4], OCHRE[5], OCHRE[6], BRASS[3])


def paint(stretch: Stretch) -> None:
    country.sky(stretch, "62,26,60 150,40,40 318,24,70 420,38,44 540,24,56")
    weather.sun(stretch, 116, 22)
    country.meadow(stretch, 11)
    _downs(stretch)
    _farms(stretch)
    _green(stretch)
    country.roads(stretch)
    _waters(stretch)
    _sheets(stretch)
    _windmill(stretch)
    _wash_house(stretch)
    _lane(stretch)
    moon_pond.paint(stretch, 526, 214)
    _woods(stretch)
    country.blooms(stretch, "40,188,12 130,190,16 262,176,12 640,200,12 452,176,12", WHITE)
    country.blooms(stretch, "90,192,14 206,126,10 440,190,10 706,188,14 586,140,12", BRASS[2])
    country.blooms(stretch, "98,146,10 236,166,14 500,124,12 286,226,12", PINK[2])
    country.sow(stretch, 7)
    weather.storm(stretch, 676)
    weather.dust(stretch, "176,112 292,250 590,146")


def _downs(stretch: Stretch) -> None:
    for x, y, reach, height in path(
        "84,84,62,24 180,84,48,17 330,86,66,28 404,84,44,18 590,86,54,22 700,86,56,18"
        " 234,160,66,58 500,164,104,84"
    ):
        country.hill(stretch, x, y, reach, height)
    for x, y in path("88,64 336,62 402,70 596,68"):
        stretch.stand(buildings.far_mill(not stretch.grimy, x), x, y, shadow=0)


def _farms(stretch: Stretch) -> None:
    flax, lavender, hay = (WATER[1], PEARL[1]), (STONE[1], PEARL[0]), BRASS[1:3]
    for corners, crop in (
        ("286,88 322,88 320,99 284,99", lavender),
        ("325,88 362,89 364,99 323,99", hay),
        ("366,89 404,89 400,100 368,99", flax),
        ("112,246 164,243 168,256 110,260", lavender),
        ("110,263 169,259 172,274 108,274", lavender),
        ("168,243 204,238 212,254 172,256", hay),
    ):
        country.field(stretch, corners, crop)
    for x, y, width in path("236,244,20 268,262,26 404,266,20 298,128,18 406,122,16"):
        home = buildings.cottage(int(width))
        stretch.stand(home, x, y)
        stretch.taken |= stretch.ground.ellipse(x, y, width, 12)
        village.smoke(stretch, x + width // 2 - 4, y - home.height)
    for x, y in path("190,268 206,266 222,270"):
        stretch.stand(buildings.haycock(), x, y)
    flock = "272,232 300,222 286,238 574,112 590,124 604,108 448,148 460,132 222,160"
    for number, (x, y) in enumerate(path(flock)):
        stretch.stand(village.sheep(number), x, y)


def _waters(stretch: Stretch) -> None:
    ground = stretch.ground
    country.paving(stretch, ground.ellipse(348, 168, 34, 11) | ground.rect(318, 168, 58, 16))
    waters.flood(stretch, ground.limb(path(_RIVER)) | ground.limb(path(_RINSE)))
    for course in (_RIVER, _RINSE):
        waters.current(stretch, course)
    stretch.stand(village.bridge(17, 11), 388, 175, shadow=0)
    if not stretch.grimy:
        for x, y in path("128,226 117,224 107,227 690,226"):
            stretch.stand(linen.goose(), x, y, shadow=0)
        linen.suds(stretch, 388, 194)


def _sheets(stretch: Stretch) -> None:
    for x, y, height, sheets in _LINES:
        line = linen.line(sheets, height, stretch.grimy, x)
        ground = stretch.ground
        shade = ground.rect(x - line[0].width // 2 + 4, y - 2, line[0].width - 4, 3)
        ground[shade & ground.holds(*LEAF) & ((ground.x + ground.y) % 13 > 1)] = LEAF[1]
        stretch.stand(line, x, y, shadow=0)
        stretch.taken |= grow(shade, 6)
    for x, y in path("92,154 168,198 316,180 306,250"):
        stretch.stand(linen.basket(), x, y)


def _windmill(stretch: Stretch) -> None:
    stretch.stand(buildings.windmill(stretch.grimy), 234, 129, shadow=0.26)
    stretch.taken |= stretch.ground.ellipse(234, 126, 30, 16)


def _wash_house(stretch: Stretch) -> None:
    stretch.stand(buildings.wash_house(), 346, 160)
    stretch.stand(village.water_wheel(), 387, 160, shadow=0)
    for x, y in path("321,99 371,104"):
        village.smoke(stretch, x, y)
    for x in (328, 368):
        stretch.stand(linen.laundress(x), x, 187, shadow=0)
    stretch.taken |= stretch.ground.rect(304, 130, 92, 36)


def _lane(stretch: Stretch) -> None:
    ground = stretch.ground
    # A chalk bank under each leg of the lane is what makes it read as steep.
    for leg in ("448,108,2 484,109,3 528,119,2", "496,147,1 520,143,3 552,136,2"):
        bank = shift(ground.limb(path(leg)), 0, 2) & ground.holds(*LEAF)
        ground[shift(bank, 0, 2) & ground.holds(*LEAF)] = LEAF[1]
        ground[bank] = _CHALK[1]
        ground[bank & ((ground.x + ground.y) % 5 < 2)] = _CHALK[0]
    stretch.stand(buildings.cottage(22), 462, 93)
    stretch.stand(linen.cart(), 510, 114, shadow=0)
    for x, y, colour in zip(
        (478, 488, 538, 506), (116, 96, 148, 154), (WHITE, PINK[2], WATER[3], WHITE), strict=True
    ):
        stretch.stand(grid(".33 .xx .xx xxx xx.", x=colour), x, y, shadow=0)
    woods.plant(stretch, poplar, "432,100 498,94 512,97 526,100 540,104 566,130 466,160")


def _green(stretch: Stretch) -> None:
    """Mown in stripes, inside a low hedge."""
    ground = stretch.ground
    lawn = ground.ellipse(676, 152, 62, 32)
    ground[grow(lawn, 2) | shift(grow(lawn, 2), 0, 1)] = LEAF[0]
    ground[grow(lawn, 2) & ~shrink(lawn, 1)] = LEAF[1]
    ground[lawn] = LEAF[2]
    ground[lawn & ((ground.x + ground.y) // 9 % 2 == 0)] = LEAF[3]
    stretch.taken |= grow(lawn, 4)
    stretch.stand(buildings.mangle(stretch.grimy), 674, 158, shadow=0.4)
    for x in (630, 720):
        stretch.stand(linen.line("wb" if x < 674 else "pw", 14, stretch.grimy, x), x, 156, shadow=0)
    stretch.stand(linen.heap(stretch.grimy), 706, 186, FOUL_LEAVES if stretch.grimy else None)


def _woods(stretch: Stretch) -> None:
    for outline, kinds in (
        ("4,246 50,246 96,258 100,290 4,290", (oak, oak, pine)),
        ("420,270 440,262 470,284 420,290", (oak,)),
        ("630,286 660,258 710,244 776,246 776,290", (oak, oak, pine)),
        ("620,92 700,88 774,84 774,146 748,140 730,112 640,110", (oak, pine, oak)),
    ):
        woods.wood(stretch, outline, kinds)
    woods.plant(stretch, poplar, "22,112 172,100 184,104 274,106 246,188 258,186 734,196 746,194")
    woods.plant(stretch, oak, "26,196 424,186 382,232 616,204 310,268")
    for x in (0, stretch.width):
        woods.hedgerow(stretch, x)
