"""What his head does in each clip, and his portraits."""

from collections.abc import Iterable
from dataclasses import replace

from assets.source.cast.sitting import SIDE, Beat, Sitter
from assets.source.gulper.head import ORIGIN, SIZE, Face, head
from assets.source.gulper.skin import GLEAMING
from assets.source.kit.canvas import Canvas
from assets.source.kit.output import Clip
from assets.source.kit.palette import DEEP, INK, WATER
from assets.source.mangle.cloth import Cloth

Beats = list[tuple[Face, int]]  # each face, and its ticks

_REST, _GLARE = Face(), Face("glare")
_AJAR, _OPEN = Face("glare", 0.3, 2), Face("glare", 0.65, 3)
_GAPING = Face("glare", 1, 3)
_ROAR = Face("screwed", 1, 14)
_FULL = Face("wide", cheeks=1, tilt=12)
_YELP = Face("wide", 0.8, 20)
_SICK = Face("sick", cheeks=1, suds=True)
_CLEAN = Face("kind", 0.15, skin=GLEAMING)


def _breathing(face: Face, ticks: int = 12) -> Beats:
    wobbles = (0, 1, 0, -1)
    return [(replace(face, wobble=w, gape=face.gape + 0.05 * w * w * w), ticks) for w in wobbles]


def _shuddering(face: Face, times: int) -> Beats:
    return [(replace(face, wobble=way, tilt=face.tilt + way), 4) for way in (1, -1)] * times


_SHUTTING: Beats = [(_OPEN, 3), (_AJAR, 3), (_GLARE, 6)]
_OPENING: Beats = [(_AJAR, 3), (_OPEN, 3)]
_SPITTING: Beats = [(Face("screwed", 0.6, 12), 7), (Face("glare", 0.3, 10), 6), (_FULL, 9)]
_LOOPS: dict[str, Beats] = {
    "dormant": _breathing(Face("shut"), 30),
    "idle": [*_breathing(_REST) * 3, (Face("shut"), 7)],
    "sunk": [(_SICK, 1)],
    "stranded": [*_breathing(Face("sick", 0.3, 4), 8), (Face("sick", 0.1, 2), 8)],
    "washed": _breathing(_CLEAN) * 2 + _breathing(replace(_CLEAN, eyes="glad", gape=0.35)),
}
_ONCE: dict[str, Beats] = {
    "enter": [
        *((Face("shut"), 30), (_REST, 16), (Face("shut"), 6), (_GLARE, 8), *_OPENING),
        *(*_shuddering(_ROAR, 5), *_SHUTTING, (_REST, 1)),
    ],
    "spit_windup": [(Face("glare", cheeks=0.4, tilt=5), 6), *_shuddering(_FULL, 5)],
    "spit": [*_SPITTING * 2, *_SPITTING[:2], (_AJAR, 4), (_REST, 1)],
    "slap_windup": [(_GLARE, 4), (Face("glare", tilt=9), 4), (Face("glare", 0.15, 20), 1)],
    "slap": [
        (_GLARE, 2),
        (Face("screwed", tilt=-8), 14),
        (Face("screwed", tilt=-4), 5),
        (_REST, 1),
    ],
    "lash_windup": [(_GLARE, 5), (Face("sly", 0.2, 8), 5), (Face("sly", 0.3, 16), 1)],
    "lash": [
        (_GLARE, 3),
        (Face("screwed", tilt=-8), 18),
        (Face("screwed", tilt=-4), 5),
        (_REST, 1),
    ],
    "breach_windup": [(Face("wide", cheeks=0.5, tilt=-6), 1)],
    "breach": [(Face("glare", 1, -8), 22), (_OPEN, 3), (Face("screwed", cheeks=0.4), 1)],
    "gulp_windup": [(_AJAR, 5), *_shuddering(Face("shut", 0.2, -3, cheeks=0.7), 5)],
    "gulp": [*_OPENING, *_shuddering(_GAPING, 16), *_SHUTTING],
    "trawl_windup": [(_GLARE, 3), (Face("wide", 0.65, 8), 6)] * 6,
    "trawl": [*_OPENING, *_shuddering(Face("wide", 1, 3), 19), *_SHUTTING],
    "chomp": [(_AJAR, 2), *_shuddering(Face("glad", cheeks=0.5), 4), (_REST, 1)],
    "belch": [(_OPEN, 2), *_shuddering(_ROAR, 4), *_SHUTTING, *_shuddering(_SICK, 2), (_REST, 1)],
    "gag": [(Face("wide", 0.65, 8, suds=True), 14), *_shuddering(_SICK, 7)],
    "strand": [(_SICK, 24), *_shuddering(_YELP, 4), (Face("sick", 0.3, 4), 1)],
    "ouch": [(Face("screwed", cheeks=0.6, tilt=26), 9), *_shuddering(_YELP, 6), (_SICK, 1)],
    "flood": [*_shuddering(_YELP, 5), (_SICK, 16), *_OPENING, *_shuddering(_ROAR, 10), *_SHUTTING],
    "death": [*_shuddering(_YELP, 5), *_shuddering(_SICK, 8), (replace(_CLEAN, eyes="wide"), 1)],
}


def _root(face: Face) -> Canvas:
    """One pixel, which tells the game where his whiskers grow from."""
    cloth = Cloth(*SIZE, ORIGIN)
    cloth.dot(*cloth.xy(face.whisker_root), INK[0])
    return cloth


def _pair(name: str, beats: Beats) -> Iterable[tuple[str, Clip]]:
    faces, ticks = zip(*beats, strict=True)
    anchor = int(ORIGIN.real), int(ORIGIN.imag)
    for title, draw in ((name, head), (f"{name}_root", _root)):
        yield title, Clip([draw(face) for face in faces], ticks, name in _LOOPS, anchor)


def clips() -> dict[str, Clip]:
    every = (_LOOPS | _ONCE).items()
    return {title: clip for name, beats in every for title, clip in _pair(name, beats)}


_MOODS = {
    "grumpy": _REST,
    "hungry": Face("glare", 0.15),
    "queasy": Face("sick", cheeks=0.5),
    "plain": replace(_CLEAN, gape=0),
    "glad": replace(_CLEAN, eyes="glad"),
}


def _portrait(mood: str, beat: Beat) -> Canvas:
    """Only the middle of his face fits the frame."""
    face = _MOODS[mood]
    eyes = "shut" if beat is Beat.BLINK and mood != "glad" else face.eyes
    face = replace(face, eyes=eyes, gape=face.gape + 0.14 * (beat is Beat.TALK))
    cloth = _whiskered(face)
    return cloth.cropped(*cloth.xy(-5 - 108j), SIDE, SIDE).flipped()


def sitting(dirty: bool) -> Canvas:
    """For his level's card."""
    return _whiskered(_REST if dirty else _CLEAN)


def _whiskered(face: Face) -> Cloth:
    """For a still picture. In the game they are drawn afresh on each tick."""
    cloth, root = Cloth(*SIZE, ORIGIN), face.whisker_root
    cloth.put(head(face))
    knots = (root, 3.5), (root - 16 - 1j, 3), (root - 34 + 14j, 2.4), (root - 44 + 40j, 1.5)
    cloth.form(cloth.stroke(*knots), face.skin.belly[1:], puff=10, edge=INK[0])
    return cloth


DIRTY = Sitter(_portrait, ("grumpy", "hungry", "queasy"), DEEP[1:3])
WASHED = Sitter(_portrait, ("plain", "glad"), WATER[:2])
