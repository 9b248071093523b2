"""Runs one drawing in both of a setting's moods, for a picture and its grimy twin."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Concatenate, Generic, ParamSpec, TypeVar

from assets.source.kit.canvas import Canvas
from assets.source.kit.motion import looped
from assets.source.kit.output import save
from assets.source.maps import Prop

Mood = TypeVar("Mood")
Details = ParamSpec("Details")


@dataclass(frozen=True)
class Twins(Generic[Mood]):
    """What a setting's drawings take as their first argument, in each mood."""

    clean: Mood
    grimy: Mood

    def save(self, draw: Callable[[Mood], Canvas], name: str) -> None:
        save(draw(self.clean), name, draw(self.grimy))

    def still(
        self,
        draw: Callable[Concatenate[Mood, Details], Canvas],
        *details: Details.args,
        **named: Details.kwargs,
    ) -> Prop:
        return Prop(draw(self.clean, *details, **named), draw(self.grimy, *details, **named))

    def moving(self, draw: Callable[[Mood, float], Canvas], frames: int, ms: int) -> Prop:
        """A loop, whose drawing also takes the phase."""
        clean, grimy = (looped(partial(draw, mood), frames) for mood in (self.clean, self.grimy))
        return Prop(clean, grimy, ms)
