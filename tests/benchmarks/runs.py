"""The autopilot's runs, which every benchmark follows."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from pygame import Surface

from soapknights import Controls, World
from soapknights.devices import images
from soapknights.devices.images import Blit
from soapknights.view.film import DEFAULT_KEYS
from soapknights.view.world_view import WorldView, scenery_of
from soapknights.world.level import Level
from soapknights.world.tuning import SCREEN
from tests.player import solved

# One for all contenders, because SDL packs a sprite anew whenever its destination changes.
CANVAS: Surface = images.opaque(SCREEN)


class Shot(NamedTuple):
    """What there is to draw at one tick."""

    camera: tuple[int, int]
    tick: int
    sprites: list[Blit]


@dataclass(frozen=True)
class Run:
    level: Level
    controls: tuple[Controls, ...]


@cache
def run_of(name: str) -> Run:
    level, route = solved(name)
    return Run(level, route.controls)


def shots_of(run: Run, start: int = 0, ticks: int | None = None) -> list[Shot]:
    world = World(run.level)
    view = WorldView(world, scenery_of(run.level))
    shots = []
    for controls in run.controls[: ticks and start + ticks]:
        view.update(world.step(controls))
        if world.tick > start:
            sprites = view.cast.blits(world, view.camera.view, view.tick)
            shots.append(Shot(view.camera.view.topleft, view.tick, sprites))
    return shots


def opened(level: Level) -> WorldView:
    """The level at its first picture, which is where loading ends."""
    view = WorldView(World(level), scenery_of(level))
    view.draw(CANVAS, DEFAULT_KEYS)
    return view


def whole_frames(run: Run, start: int = 0) -> Callable[[int], None]:
    """Plays the run from that tick, a frame at each call."""
    view = opened(run.level)
    world = view.world
    for controls in run.controls[:start]:
        view.update(world.step(controls))
    view.draw(CANVAS, DEFAULT_KEYS)

    def frame(number: int) -> None:
        view.update(world.step(run.controls[start + number]))
        view.draw(CANVAS, DEFAULT_KEYS)

    return frame
