"""The colours of the distance at each hour. One set of drawings serves them all."""

from dataclasses import dataclass

from assets.source.kit.canvas import Canvas
from assets.source.kit.heavens import Daylight
from assets.source.kit.moods import toning
from assets.source.kit.palette import Ramp
from assets.source.kit.twins import Twins
from assets.source.settings.harbour.moods import CLEAN, GRIMY, Port, tones

_FADED = tones("UyyX VYYd xzzZ 2344")  # each paint, seen from afar


@dataclass(frozen=True)
class Light(Daylight):
    far: Ramp  # five tones of the mountains
    sea: Ramp  # deep, body, ripple, and the sun's path
    middle: Ramp  # five tones each
    near: Ramp
    aurora: Ramp = ()  # from its faint crown to its bright hem

    @property
    def mood(self) -> Port:
        return CLEAN if self.clean else GRIMY

    def veiled(self, picture: Canvas, ramp: Ramp, painted: bool = False) -> Canvas:
        """In one plane's tones, but for its lights and, if `painted` and clean, its paint."""
        table = toning(ramp, 16, 230 if self.clean else 160)
        if painted and self.clean:
            for paint, faded in zip(CLEAN.paints, _FADED, strict=True):
                table[list(paint[1:])] = faded
        lights = list(self.mood.glow[2 if self.clean else 1 :])
        table[lights] = lights
        return picture.recoloured(table)


def _hour(
    seed: int,
    sun: tuple[int, int, int],
    clean: str,
    foul: str,
    dawn: tuple[int, int, int] | None = None,
) -> Twins[Light]:
    return Twins(
        Light(True, seed, dawn or sun, *tones(clean)), Light(False, seed, sun, *tones(foul))
    )


# Sky, disc, cloud, far, sea, middle, near and aurora.
HOURS = {
    "quay": _hour(
        4,
        (170, 112, 20),
        "fgWY Ydw sWw ssllw 3sld 33sll 123sl",
        "234V VXd 123 333ss 334X 22334 11233",
    ),
    "gale": _hour(
        7,
        (0, 0, 0),
        "0eUy yYd TUW TTUsW e2Uy 223sl 0123s",
        "123U 34l 123 11224 1233 12234 01123",
    ),
    "icehouse": _hour(
        9,
        (0, 0, 0),
        "fghh hdw slw 23sll 3sld 01234 m#$pq",
        "1234 34l 123 12234 1234 t0112 kt@#$",
    ),
    "floe": _hour(
        12,
        (420, 150, 34),
        "TPyY Ydw OQY UUUQW TUyd STUQW KSTUQ",
        "12Uy yYd 12U 223UV 123y 1223U 0112U",
    ),
    "sea": _hour(
        15,
        (296, 132, 20),
        "3sQY Ydw UQd UUUVX 3sQd TUUVX STUVX",
        "t012 34l t01 01112 0124 00123 t0012",
        dawn=(320, 176, 44),
    ),
    "aurora": _hour(
        31,
        (0, 0, 0),
        "kt0e esl 0e2 0123E 01vF 0123F t012E KSvEFZ",
        "kt01 24l t01 0011x t01x 00123 t0012 0Kuvxx",
    ),
}
