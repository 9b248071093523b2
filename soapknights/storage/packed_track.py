"""A stored track, which makes a Pose only when asked: an hour has 216,000."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import overload

from soapknights.world.recording import Pose


@dataclass(frozen=True, eq=False)
class PackedTrack(Sequence[Pose]):
    xs: Sequence[int]
    ys: Sequence[int]
    looks: Sequence[int]  # twice the clip's index, plus 1 if he faces left
    clips: Sequence[str]

    def __len__(self) -> int:
        return len(self.looks)

    @overload
    def __getitem__(self, tick: int) -> Pose: ...

    @overload
    def __getitem__(self, tick: slice) -> "PackedTrack": ...

    def __getitem__(self, tick: int | slice) -> "Pose | PackedTrack":
        if isinstance(tick, slice):
            return PackedTrack(self.xs[tick], self.ys[tick], self.looks[tick], self.clips)
        clip, left = divmod(self.looks[tick], 2)
        return Pose(self.xs[tick], self.ys[tick], -1 if left else 1, self.clips[clip])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)
