"""Seeded chance whose whole state is one number, so that it can be saved."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass
class Dice:
    seed: str
    rolls: int = 0

    def roll(self) -> float:
        """From 0 up to 1."""
        self.rolls += 1
        digest = hashlib.blake2b(f"{self.seed}/{self.rolls}".encode(), digest_size=6).digest()
        return int.from_bytes(digest) / 2**48

    def chance(self, probability: float) -> bool:
        return self.roll() < probability

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.roll() * len(options))]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return sorted(options, key=lambda _: self.roll())
