"""Runs one drawing in both of a setting's moods, for a picture and its grimy twin."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Concatenate, Generic, ParamSpec, TypeVar

from assets.source.kit.canvas import Canvas
from assets.source.kit.motion import looped
from assets.source.kit.output import save
from assets.source.kit.props import Prop

Look = TypeVar("Look")
Details = ParamSpec("Details")


@dataclass(frozen=True)
class Twins(Generic[Look]):
    """What a setting's drawings take as their first argument, in each mood: mostly a Mood."""

    clean: Look
    grimy: Look

    def save(
        self, setting: str, *draws: Callable[[Look], Canvas], **named: Callable[[Look], Canvas]
    ) -> None:
        """Write a setting's backdrops, each under its drawing's name or the one given."""
        for name, draw in ({draw.__name__: draw for draw in draws} | named).items():
            save(draw(self.clean), f"settings/{setting}/{name}", draw(self.grimy))

    def stills(
        self, *draws: Callable[[Look], Canvas], **named: Callable[[Look], Canvas]
    ) -> dict[str, Prop]:
        """Props that do not move, named in the same way."""
        by_name = {draw.__name__: draw for draw in draws} | named
        return {name: self.still(draw) for name, draw in by_name.items()}

    def still(
        self,
        draw: Callable[Concatenate[Look, Details], Canvas],
        *details: Details.args,
        **named: Details.kwargs,
    ) -> Prop:
        return Prop(draw(self.clean, *details, **named), draw(self.grimy, *details, **named))

    def moving(self, draw: Callable[[Look, float], Canvas], frames: int, ms: int) -> Prop:
        """A loop, whose drawing also takes the phase."""
        clean, grimy = (looped(partial(draw, mood), frames) for mood in (self.clean, self.grimy))
        return Prop(clean, grimy, ms)

    def stalled(self, draw: Callable[[Look, float], Canvas], frames: int, ms: int) -> Prop:
        """A loop that moves only once it is washed."""
        return Prop(looped(partial(draw, self.clean), frames), draw(self.grimy, 0), ms)
