"""Its face, in soot and in polish."""

from dataclasses import replace

from assets.source.boiler.moves import CONTENT, REST
from assets.source.boiler.pose import FEET
from assets.source.boiler.rig import draw
from assets.source.cast.sitting import SIDE, Beat, Sitter
from assets.source.kit.canvas import Canvas
from assets.source.kit.palette import SOOT, WATER

_MOODS = {
    "cross": replace(REST, gape=0),
    "furious": replace(REST, eyes="wide", pressure=1, brow=32, gape=0.2, heat=1),
    "sniffy": replace(REST, eyes="wide", look=-4j, pressure=0.2, brow=-12, gape=0),
    "plain": replace(CONTENT, gape=0),
    "glad": replace(CONTENT, eyes="glad", gape=0.1),
}
_CORNER = FEET - 33 - 134j


def _portrait(mood: str, beat: Beat) -> Canvas:
    pose = _MOODS[mood]
    eyes = "shut" if beat is Beat.BLINK and mood != "glad" else pose.eyes
    pose = replace(pose, eyes=eyes, gape=pose.gape + 0.3 * (beat is Beat.TALK), tall=0.94)
    return draw(pose).cropped(int(_CORNER.real), int(_CORNER.imag) + 4, SIDE, SIDE).flipped()


DIRTY = Sitter(_portrait, ("cross", "furious", "sniffy"), SOOT[1:3])
WASHED = Sitter(_portrait, ("plain", "glad"), WATER[:2])
