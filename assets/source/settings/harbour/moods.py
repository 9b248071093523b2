"""The harbour's materials and ground: freshly painted, and under slush and grease.

Only a ledge is white and level. Other snow is lavender or slush-blue, and lies in humps and slopes.
Ice that is scenery is matt and lavender too, since cyan belongs to the ice that works.
"""

from dataclasses import dataclass, replace
from typing import Any

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.palette import AURORA, BRICK, OCHRE, PINK, SLUSH, SOOT, Ramp
from assets.source.kit.twins import Twins
from assets.source.settings.boilerworks.moods import Works
from assets.source.terrain.styles import Style, Top

_OWN = {
    letter: colour
    for letters, ramp in (
        ("01234", SLUSH),
        ("6789", BRICK),
        ("OPQW", PINK),
        ("EF", AURORA),
        ("@#$", OCHRE[:3]),
        ("<=>+*", SOOT[1:]),
    )
    for letter, colour in zip(letters, ramp, strict=True)
}


def sketch(text: str) -> Canvas:
    """A grid that also knows slush, brick, pink, the aurora, tar and granite."""
    return grid(text, **_OWN)


def tones(words: str) -> list[Ramp]:
    return [sketch(word).pixels[0].tolist() for word in words.split()]


def materials(**words: str) -> dict[str, Any]:
    return {name: tones(word)[0] for name, word in words.items()}


@dataclass(frozen=True)
class Port(Works):
    """Those with five tones are an outline, a shadow, a body, a light and a glint."""

    tar: Ramp = ()
    timber: Ramp = ()
    sail: Ramp = ()
    ice: Ramp = ()
    paints: tuple[Ramp, ...] = ()  # red, yellow, green and blue
    snow: Ramp = ()  # shadow, body, light
    rope: Ramp = ()
    sheen: Ramp = ()  # the bands of a film of oil


CLEAN = Port(
    paints=tuple(tones("6789y nabcd uAxEF K0efg")),
    **materials(
        ledge="slw",
        tar="kKSTU",
        timber="m#$pq",
        sail="TVXdw",
        ice="TUsll",
        snow="Usl",
        rope="#$q",
        brick="66789",
        copper="689yd",
        iron="k<=>*",
        dressing="<>+*l",
        slate="K0123",
        glass="012sl",
        glow="abcYd",
        water="e2sllw",
        cloud="Usl",
    ),
)
GRIMY = replace(
    CLEAN,
    clean=False,
    paints=tuple(tones("tKSTT t=>>+ tuvxx t0123")),
    **materials(
        ledge="4ll",
        tar="kt012",
        timber="k@#$>",
        sail="01234",
        ice="01234",
        snow="234",
        rope="t0>",
        sheen="STxv",
        brick="t0KSS",
        copper="k@#$>",
        metal="k@#$+",
        iron="kt123",
        dressing="t0123",
        slate="kt012",
        glass="t0123",
        glow="7abcY",
        wood="k@#$",
        water="t01234",
        cloud="123",
        cloth="KST",
        linen="234",
    ),
)
TWINS = Twins(CLEAN, GRIMY)

_QUAY = Style(
    Top.SNOW,
    petals=tuple(tones("Vl PQ")),
    **materials(
        stone="kt<=>+*", coping="=>+*", plank="kKST", growth="Uslw", odd_stone="234", inlay="$pq"
    ),
)
_TIMBER = replace(_QUAY, top=Top.DECK, **materials(stone="km@6789", inlay="$qd"))
_BERG = replace(_QUAY, top=Top.BERG, **materials(stone="kKe34sl"))


def _greasy(style: Style, **words: str) -> Style:
    own = materials(coping="0123", plank="k@#$", growth="234l", odd_stone="KSS", **words)
    return replace(style, grimy=True, petals=tuple(tones("ST vx")), **own)


GROUNDS = {
    "harbour": (_QUAY, _greasy(_QUAY, stone="kkt0012", inlay="#>+")),
    "harbour/indoors": (_TIMBER, _greasy(_TIMBER, stone="kkk@@#$", inlay="0>+")),
    "harbour/berg": (_BERG, _greasy(_BERG, stone="kt01234", inlay="#>+")),
}
