"""What the ending's two films share. Each draws any tick on demand, so it can be hurried."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from pygame import Surface

from soapknights.devices import images
from soapknights.packs.exchanges import PORTRAITS, Line


@dataclass(frozen=True)
class Cue:
    ticks: range
    line: Line


class Reel:
    tune: str
    prologue: str  # read in the dark, while the first pictures load
    length: int
    cues: Sequence[Cue]
    sounds: dict[int, str]  # by the tick
    rejoins: Sequence[int] = ()  # the ticks at which a tune that was left behind may catch up
    speech_span: range  # the columns that words may cover, at the top

    def load_ahead(self, tick: int) -> None:
        """About one file's worth."""
        raise NotImplementedError

    def ready_for(self, tick: int) -> bool:
        raise NotImplementedError

    def draw(self, canvas: Surface, tick: int) -> None:
        raise NotImplementedError

    def _load_faces(self) -> Iterator[object]:
        return (images.sheet(f"{PORTRAITS}/{cue.line.speaker}") for cue in self.cues)


class Loading:
    """Work that is done a step at a time."""

    def __init__(self, steps: Iterator[object]) -> None:
        self._steps = steps
        self.done = False

    def step(self) -> None:
        self.done = next(self._steps, self) is self


def along(tick: float, *keys: tuple[float, float]) -> float:
    """Eases from one (tick, value) to the next, and rests before the first and after the last."""
    for (start, value), (end, following) in pairwise(keys):
        if tick < end:
            share = max(tick - start, 0) / (end - start)
            return value + (following - value) * share * share * (3 - 2 * share)
    return keys[-1][1]
