"""The colours of the distance at each hour. One set of drawings serves them all."""

from dataclasses import dataclass, replace

from assets.source.kit.heavens import Daylight
from assets.source.kit.palette import Ramp
from assets.source.kit.twins import Twins
from assets.source.settings.boilerworks.moods import CLEAN, GRIMY, Works, tones

_Words = tuple[str, str, str]


@dataclass(frozen=True)
class Light(Daylight):
    far: Ramp  # the town's shade, its lit side and its smoke
    middle: Works
    near: Works


def _hazed(mood: Works, words: str) -> Works:
    """Brick, iron, slate, copper, what shows in a window, smoke and leaves."""
    brick, iron, slate, copper, panes, smoke, leaf = tones(words)
    return replace(
        mood,
        brick=brick,
        dressing=(*brick[1:], brick[4]),
        iron=iron,
        slate=slate,
        copper=copper,
        metal=copper,
        glass=panes if mood.clean else slate,
        glow=panes,
        cloud=smoke,
        leaf=leaf,
    )


def _hour(seed: int, sun: tuple[int, int, int], clean: _Words, foul: _Words) -> Twins[Light]:
    """Each mood is its sky, disc, cloud and far town; then the middle distance; then the near."""

    def light(mood: Works, air: str, middle: str, near: str) -> Light:
        sky, disc, cloud, far = tones(air)
        planes = _hazed(mood, middle), _hazed(mood, near)
        return Light(mood.clean, seed, sun, sky, disc, cloud, far, *planes)

    return Twins(light(CLEAN, *clean), light(GRIMY, *foul))


HOURS = {
    "yard": _hour(
        4,
        (150, 84, 20),
        (
            "fghd  hdw  slw  slw",
            "UVVyY xxzzZ UUssl VVyYd UUsll slw xzZ",
            "77899 ABBzz SSTTU 789yY eeTsl slw ABC",
        ),
        (
            "34VX  XYd  233  4V4",
            "22334 22334 22233 22334 3UVyY 233 223",
            "01122 00123 00112 01123 67abb 122 012",
        ),
    ),
    "flue": _hour(
        7,
        (420, 50, 18),
        (
            "fghd  hdw  slw  slw",
            "TUVXY uAABz SSTTU 789yY fghhw Xyd ABC",
            "m6678 tuABz KKSST 6789y eeTsl slw ABC",
        ),
        (
            "34VX  XYd  233  4V4",
            "01223 00123 00112 01123 4VXYd 34V 012",
            "k0012 kk012 kk001 k0167 67abb 122 012",
        ),
    ),
    "hall": _hour(
        9,
        (0, 0, 0),
        (
            "fghh  hdw  slw  slw",
            "UVVXY xxzzZ UUssl UVyyY fgghw lww xzZ",
            "TUUVX vxxzZ TTUUs U99yY eeTsl slw ABC",
        ),
        (
            "2344  XYd  233  4V4",
            "11223 01123 23344 11237 34UVy 234 123",
            "00112 k0123 00112 01167 67abb 122 012",
        ),
    ),
    "line": _hour(
        12,
        (430, 128, 36),
        (
            "TVyY  Ydw  UyY  VyX",
            "TTUUy TTUUy TTTUV TU9yY UyYdd VXY TUV",
            "K6789 KSSTy KKSST 6789y 8bccd VXY uAB",
        ),
        (
            "2389  9bc  127  893",
            "22333 2233V 22233 22339 3UVyY 233 223",
            "01122 00127 00112 01127 67abb 122 012",
        ),
    ),
    "furnace": _hour(
        15,
        (0, 0, 0),
        (
            "fghd  hdw  slw  slw",
            "67789 AABBz TTUUs 789yY fffgh lww xzZ",
            "66789 uAABz SSTTU 6789y eeTsl slw ABC",
        ),
        (
            "34VX  XYd  233  4V4",
            "11223 01122 11223 11223 267aa 233 123",
            "00112 k0123 00112 01167 67abb 122 012",
        ),
    ),
    "night": _hour(
        31,
        (470, 66, 26),
        (
            "kKSe  esl  KeT  STT",
            "KKSST KSTTs KKeeT KSTUs STUyY STs uAx",
            "kKKSS ktuvx kkKee kK678 abccd STs tuA",
        ),
        (
            "012T  34l  012  S23",
            "11223 11234 11123 11223 27abc 122 112",
            "k0011 kk012 kk012 k0012 67abb 011 k01",
        ),
    ),
}
