"""The Laundry Meadows' stretch: from the sheets, over two hills, to the drying-green."""

from assets.source.kit import land
from assets.source.kit.canvas import grid
from assets.source.kit.masks import grow, shift, shrink
from assets.source.kit.palette import BRASS, GRIME, LEAF, OCHRE, PEARL, PINK, STONE, WATER, WHITE
from assets.source.kit.paths import path
from assets.source.river import country, village, waters, woods
from assets.source.river.laundry import buildings, linen, moon_pond, weather
from assets.source.river.laundry.weather import DUSTY
from assets.source.river.stretch import Stretch
from assets.source.river.woods import oak, pine, poplar

_RIVER = (
    f"-30,{waters.JOIN} 0,{waters.JOIN} 30,214,13 90,222,12 170,220,11 250,204,10 330,197,11"
    f" 400,204,11 444,236,11 510,259,11 600,254,11 670,228,12 745,214,13 780,{waters.JOIN}"
    f" 810,{waters.JOIN}"
)
_RINSE = "386,150,4 388,164,4 384,178,4 388,196,5"
# x, y, the height of its posts, and its sheets
_LINES = (
    (60, 99, 12, "wwbw"),
    (130, 97, 12, "wpww"),
    (74, 125, 17, "wwcw"),
    (148, 126, 17, "bww"),
    (54, 159, 24, "wbw"),
    (142, 160, 24, "pww"),
    (204, 194, 17, "wcw"),
    (356, 244, 22, "wpb"),
    (724, 160, 17, "bp"),
)
_CHALK = (OCHRE[2], GRIME[4], GRIME[5], GRIME[6], OCHRE[6])
_LAVENDER = ".l.s.. .s.sl. sTsTs. TsTTsT .BTBT. .ABBA."


def paint(stretch: Stretch) -> None:
    country.sky(stretch, "62,26,60 140,44,40 318,24,70 420,38,44 540,24,56")
    country.meadow(stretch, 11)
    _downs(stretch)
    _farms(stretch)
    _green(stretch)
    _scarps(stretch)
    country.roads(stretch)
    _waters(stretch)
    _sheets(stretch)
    _windmill(stretch)
    _wash_house(stretch)
    _lane(stretch)
    moon_pond.paint(stretch, 526, 214)
    _woods(stretch)
    country.blooms(stretch, "150,190,12 262,176,12 640,200,12 474,180,10", WHITE)
    country.blooms(stretch, "96,198,12 206,126,10 440,190,10 706,188,14 560,92,10", BRASS[2])
    country.blooms(stretch, "98,146,10 236,166,14 508,90,10 330,226,10", PINK[2])
    country.sow(stretch, 7)
    weather.storm(stretch, 682)
    weather.dust(stretch, "116,204 300,236 604,140")


def _downs(stretch: Stretch) -> None:
    for x, y, reach, height in path(
        "84,84,62,24 180,84,48,17 330,86,66,28 404,84,44,18 590,86,54,22 700,86,56,18"
        " 234,150,60,44 490,122,74,40"
    ):
        country.hill(stretch, x, y, reach, height)
    for x, y in path("88,64 336,62 402,70 574,69"):
        stretch.stand(buildings.far_mill(not stretch.grimy, x), x, y, shadow=0)


def _farms(stretch: Stretch) -> None:
    flax, lavender, hay = (WATER[1], PEARL[1]), (STONE[1], PEARL[0]), BRASS[1:3]
    for corners, crop in (
        ("286,88 322,88 320,99 284,99", lavender),
        ("325,88 362,89 364,99 323,99", hay),
        ("366,89 404,89 400,100 368,99", flax),
        ("168,243 204,238 212,254 172,256", hay),
    ):
        country.field(stretch, corners, crop)
    for row in path("112,248,9 108,256,10 108,264,10 110,272,11"):
        _lavender(stretch, *row)
    for x, y, width in path("236,244,20 268,262,26 404,266,20 298,128,18 406,122,16"):
        home = buildings.cottage(int(width))
        stretch.stand(home, x, y, DUSTY)
        stretch.taken |= stretch.ground.ellipse(x, y, width, 12)
        village.smoke(stretch, x + width // 2 - 4, y - home.height)
    for x, y in path("190,268 206,266 222,270"):
        stretch.stand(buildings.haycock(), x, y)
    flock = "270,231 288,224 312,224 580,106 596,116 606,102 440,172 456,182 232,168"
    for number, (x, y) in enumerate(path(flock)):
        stretch.stand(linen.sheep(number), x, y, DUSTY, 0.35)


def _lavender(stretch: Stretch, x: float, y: float, bushes: float) -> None:
    for bush in range(int(bushes)):
        stretch.stand(grid(_LAVENDER), x + bush * 6, y - bush // 3 + bush % 2, DUSTY)
    stretch.taken |= stretch.ground.rect(x - 4, y - 8, bushes * 6 + 4, 10)


def _waters(stretch: Stretch) -> None:
    ground = stretch.ground
    country.paving(stretch, ground.ellipse(348, 168, 34, 11) | ground.rect(318, 168, 58, 16))
    waters.flood(stretch, ground.limb(path(_RIVER)) | ground.limb(path(_RINSE)))
    for course in (_RIVER, _RINSE):
        waters.current(stretch, course)
    stretch.stand(village.bridge(17, 11), 388, 175, shadow=0)
    if not stretch.grimy:
        for x, y in path("128,226 117,224 107,227 664,226"):
            stretch.stand(linen.goose(), x, y, shadow=0)
        linen.suds(stretch, 388, 194)


def _sheets(stretch: Stretch) -> None:
    for x, y, height, sheets in _LINES:
        line = linen.line(sheets, height, stretch.grimy, x)
        ground = stretch.ground
        shade = ground.rect(x - line[0].width // 2 + 4, y - 2, line[0].width - 4, 3)
        ground[shade & ground.holds(*LEAF) & ((ground.x + ground.y) % 13 > 1)] = LEAF[1]
        stretch.stand(line, x, y, DUSTY, 0)
        stretch.taken |= grow(shade, 6)
    for across, down in path("114,128 168,198 316,180 312,250"):
        stretch.stand(linen.basket(), across, down, DUSTY)
    for row in path("30,186,6 184,112,3 292,150,2"):
        _lavender(stretch, *row)
    stretch.stand(linen.runaway(stretch.grimy), 166, 62, DUSTY, 0)


def _windmill(stretch: Stretch) -> None:
    stretch.stand(buildings.windmill(stretch.grimy), 234, 129, DUSTY, 0.26)
    stretch.taken |= stretch.ground.ellipse(234, 126, 30, 16)


def _wash_house(stretch: Stretch) -> None:
    stretch.stand(buildings.wash_house(), 346, 160, DUSTY)
    stretch.stand(village.water_wheel(), 387, 160, shadow=0)
    for x, y in path("321,99 371,104"):
        village.smoke(stretch, x, y)
    for x in (328, 368):
        stretch.stand(linen.laundress(x), x, 187, shadow=0)
    stretch.taken |= stretch.ground.rect(304, 130, 92, 36)


def _scarps(stretch: Stretch) -> None:
    """The chalk under each leg of the lane is what makes it read as steep."""
    ground = stretch.ground
    for seed, outline in enumerate(
        (
            "432,128 442,114 458,110 484,112 528,121 540,127 500,133 476,137 450,140 430,142",
            "496,150 522,145 554,138 561,122 574,126 586,142 588,156 560,160 528,157",
        )
    ):
        face = ground.polygon(path(outline))
        ground[(shift(face, 4, 3) | grow(face)) & ground.holds(*LEAF)] = LEAF[1]
        land.crag(ground, face, GRIME[:5] if stretch.grimy else _CHALK, (10, 13), seed)
        ground[face & ~shift(face, 0, -1)] = _CHALK[0]
        ground[face & ~shift(face, 0, 3) & (ground.x % 5 < 3)] = LEAF[0]
        ground[face & ~shift(face, 0, 2)] = LEAF[1]
        ground[shift(face, 0, -2) & ~face] = LEAF[3]
        stretch.taken |= grow(face, 2)


def _lane(stretch: Stretch) -> None:
    stretch.stand(buildings.cottage(22), 462, 93, DUSTY)
    stretch.stand(linen.cart(), 510, 114, shadow=0)
    for x, y, colour in zip(
        (482, 542, 512, 500), (105, 133, 141, 161), (WHITE, PINK[2], WATER[3], WHITE), strict=True
    ):
        stretch.stand(grid(".33 .xx .xx xxx xx.", x=colour), x, y, shadow=0)
    woods.plant(stretch, poplar, "432,100 488,90 536,102 548,106 560,112 464,160")


def _green(stretch: Stretch) -> None:
    """Mown in stripes, inside a low hedge."""
    ground = stretch.ground
    lawn = ground.ellipse(682, 150, 64, 36)
    ground[grow(lawn, 2) | shift(grow(lawn, 2), 0, 1)] = LEAF[0]
    ground[grow(lawn, 2) & ~shrink(lawn, 1)] = LEAF[1]
    ground[lawn] = LEAF[2]
    ground[lawn & ((ground.x + ground.y) // 9 % 2 == 0)] = LEAF[3]
    stretch.taken |= grow(lawn, 4)
    stretch.stand(buildings.mangle(stretch.grimy), 680, 160, shadow=0.4)
    stretch.stand(linen.heap(stretch.grimy), 690, 185, DUSTY)
    stretch.stand(linen.basket(), 636, 140, DUSTY)


def _woods(stretch: Stretch) -> None:
    for outline, kinds in (
        ("4,246 50,246 96,258 100,290 4,290", (oak, oak, pine)),
        ("420,270 440,262 470,284 420,290", (oak,)),
        ("630,286 660,258 710,244 776,246 776,290", (oak, oak, pine)),
        ("716,88 774,84 774,146 752,136 734,108", (oak, pine, oak)),
    ):
        woods.wood(stretch, outline, kinds)
    woods.plant(stretch, poplar, "176,98 274,106 252,187 264,185 734,196 746,194 630,112 642,106")
    woods.plant(stretch, oak, "74,200 424,186 404,236 616,204 310,272")
    for x in (0, stretch.width):
        woods.hedgerow(stretch, x)
