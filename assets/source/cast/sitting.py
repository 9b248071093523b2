"""What all portraits share: their size and frame, and the clips of their sheets."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.masks import shift
from assets.source.kit.output import Clip, save_sheet
from assets.source.kit.palette import BRASS, INK, Ramp

SIDE = 80
SWEAT = grid("..h.. ..h.. .hwg. hwhgg hhggf .gff.").outlined(INK[1])


class Beat(Enum):
    REST = auto()
    BLINK = auto()
    TALK = auto()


@dataclass(frozen=True)
class Sitter:
    draw: Callable[[str, Beat], Canvas]
    moods: Iterable[str]  # the first is for a line that names none
    wall: Ramp  # two tones
    faces_left: bool = True  # as they are seen, across from the knight


def save_portraits(speaker: str, sitter: Sitter) -> None:
    clips = {}
    for mood in sitter.moods:
        rest, blink, talk = (_framed(sitter, mood, beat) for beat in Beat)
        clips[mood] = Clip([rest, blink], (130, 7))
        clips[f"{mood}_talk"] = Clip([talk, rest], 5)
    save_sheet(f"ui/portraits/{speaker}", clips)


def _framed(sitter: Sitter, mood: str, beat: Beat) -> Canvas:
    canvas = Canvas(SIDE, SIDE, sitter.wall[0])
    canvas[canvas.ellipse(39, 40, 35)] = sitter.wall[1]
    canvas.put(sitter.draw(mood, beat))
    inside = canvas.rect(3, 3, SIDE - 6, SIDE - 6)
    canvas.bevel(canvas.rect(1, 1, SIDE - 2, SIDE - 2) & ~inside, BRASS[1], BRASS[2], BRASS[0])
    canvas[~canvas.rect(1, 1, SIDE - 2, SIDE - 2)] = INK[0]
    canvas[inside & ~(shift(inside, 1, 1) & shift(inside, -1, -1))] = INK[0]
    for x in (0, SIDE - 6):
        for y in (0, SIDE - 6):
            canvas.put(grid("ddcb dccb ccbb bbba").outlined(), x, y)
    return canvas.flipped() if sitter.faces_left else canvas
