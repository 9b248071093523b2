"""The Frozen Harbour's stretch: along the quay and out over the pack ice to the Fatberg."""

from collections.abc import Callable, Sequence
from functools import partial

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import grow, shrink
from assets.source.kit.motion import looped
from assets.source.kit.palette import SOOT, STONE, lookup
from assets.source.kit.paths import path
from assets.source.river import country, village, woods
from assets.source.river.harbour import bay, fatberg, palace, sights, town, winter
from assets.source.river.stretch import FRAMES, Stretch

# Each is x,y and the number of houses.
_STREETS = (
    "66,100,3 206,96,3 214,118,2 338,98,3 344,124,2 412,90,4 468,104,2 52,136,2"
    " 110,256,4 176,250,3 150,276,5 236,258,3 290,246,2 270,278,4 540,268,2"
)
_QUAYS = (
    "34,142 70,140 74,164 196,164 200,128 232,128 236,152 320,152 324,134 476,140 476,172 40,176"
)
_FIRWOODS = (
    "14,250 50,250 80,270 70,290 14,290",
    "226,80 300,78 310,96 236,100",
    "846,84 888,84 888,146 858,140",
    "800,290 820,262 888,246 888,290",
)


def paint(stretch: Stretch) -> None:
    country.sky(stretch, "70,24,56 200,36,40 380,20,60 580,30,52 690,18,44 830,38,40")
    country.mountains(stretch, "90,28,1 150,16,1.1 214,34,1 320,22,1 380,36,1 432,26,1.1")
    country.meadow(stretch, 47)
    _ground(stretch)
    bay.flood(stretch)
    palace.paint(stretch, 446, 242)
    _landmarks(stretch)
    _streets(stretch)
    _woods(stretch)
    winter.settle(stretch)
    fatberg.moor(stretch, 762, 170)


def _build(stretch: Stretch, picture: Canvas | Sequence[Canvas], x: float, y: float) -> None:
    """Stand it, and keep trees from hiding it."""
    width = (picture if isinstance(picture, Canvas) else picture[0]).width
    stretch.stand(picture, x, y, winter.SLUSHED, 0.4 * (not stretch.wet[min(int(y), 271), int(x)]))
    stretch.taken |= stretch.ground.rect(x - width / 2, y - 12, width, 20)


def _ground(stretch: Stretch) -> None:
    ground = stretch.ground
    for x, y, reach, height in path("110,112,44,12 400,108,50,12 200,268,60,18 600,276,50,14"):
        country.hill(stretch, x, y, reach, height)
    quays = grow(shrink(ground.polygon(path(_QUAYS)), 3), 3)
    country.paving(stretch, quays)
    ground.remap(quays, lookup(dict(zip(STONE[2:], SOOT[2:5], strict=True))))
    country.cliff(
        stretch, ground.blob(path("240,128 256,116 294,116 312,128 298,138 254,138")), 16, 6
    )
    country.roads(stretch)


def _landmarks(stretch: Stretch) -> None:
    clean = not stretch.grimy

    def alive(draw: Callable[[bool, float], Canvas]) -> list[Canvas]:
        return looped(partial(draw, clean), FRAMES if clean else 1)

    _build(stretch, alive(sights.ship), 136, 158)
    _build(stretch, alive(sights.lighthouse), 276, 134)
    _build(stretch, sights.icehouse(clean), 414, 162)
    _build(stretch, alive(sights.whale), 590, 146)


def _streets(stretch: Stretch) -> None:
    for x, y, houses in path(_STREETS):
        _build(stretch, town.street(int(houses), int(x)), x, y)
    for x, y in path("60,76 210,72 342,74 404,66 170,226 232,234"):
        village.smoke(stretch, x, y)
    for x, y in path("40,168 204,162 318,162 468,166"):
        _build(stretch, town.lamp(), x, y)
    for x, y, paint in path("96,226,0 206,216,1 300,206,3 560,232,2 664,222,0 520,110,1"):
        _build(stretch, village.bobbing(town.smack(int(paint))), x, y)
    for x, y in path("704,214 826,214 690,104"):
        _build(stretch, village.bobbing(town.buoy()), x, y)
    for name, places in (
        ("snowman", "150,196 322,254"),
        ("igloo", "606,262 648,270"),
        ("barrels", "84,172 186,170 350,156"),
        ("seal", "520,152 622,216"),
        ("puffin", "660,150 667,152 248,130 304,131"),
    ):
        for x, y in path(places):
            _build(stretch, grid(town.TRINKETS[name]).outlined(), x, y)


def _woods(stretch: Stretch) -> None:
    for outline in _FIRWOODS:
        woods.wood(stretch, outline, (town.fir,))
    woods.plant(
        stretch, town.fir, "30,108 98,92 112,88 160,88 172,92 180,112 372,104 446,96 318,116 36,196"
    )
    woods.plant(stretch, town.fir, "70,244 208,244 334,272 346,262 574,262 690,272 706,268 770,276")
    for x in (0, stretch.width):
        woods.hedgerow(stretch, x)
