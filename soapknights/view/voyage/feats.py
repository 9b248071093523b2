"""What the player has really done, which is all that the ending shows."""

import re
from collections.abc import Iterator
from contextlib import suppress

from soapknights.packs import Pack
from soapknights.storage.progress import Progress
from soapknights.view.bath.flock import flock_of

_CLASS = re.compile(rb'<object [^>]*?(?:type|class)="(\w+)"')


class Feats:
    def __init__(self, pack: Pack, progress: Progress) -> None:
        self.pack = pack
        self.won = set(progress.wins(pack))
        self.flock = list(flock_of(pack, progress))
        self.washed: set[str] = set()  # classes, once `read_maps` has finished

    @property
    def ducks_lacking(self) -> int:
        return sum(not duck.found for duck in self.flock)

    @property
    def reached_the_sea(self) -> bool:
        return any(stage.ending and stage.id in self.won for stage in self.pack.stages)

    @property
    def woke_the_great_duck(self) -> bool:
        return self.reached_the_sea and not self.ducks_lacking

    def read_maps(self) -> Iterator[object]:
        """A win washes all that is in a map. Skimming one takes a hundredth of loading it."""
        for stage in self.pack.stages:
            if stage.id in self.won:
                with suppress(OSError):
                    self.washed |= {
                        name.decode() for name in _CLASS.findall(stage.map.read_bytes())
                    }
                yield stage
