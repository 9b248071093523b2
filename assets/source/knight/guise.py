"""Lets the Quest draw a small hero's clips again, with another weapon or another kin's features."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass

from assets.source.kit.canvas import Canvas
from assets.source.kit.motion import Point

Weapon = Callable[[Canvas, Point, float], None]  # at a hand, and so many degrees below level


def nothing(*_: object) -> None:
    """An empty hand, or a plain face."""


@dataclass(frozen=True)
class Guise:
    weapon: Weapon = nothing
    features: Callable[[Canvas, int, int], None] = nothing  # placed by the upper lip
    spare: Weapon = nothing  # for one who arms both hands


GUISE: ContextVar[Guise | None] = ContextVar("GUISE", default=None)


def worn() -> Guise:
    return GUISE.get() or Guise()
