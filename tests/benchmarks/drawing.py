"""Drawing alone, beside the rivals; and what a second knight costs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import pygame

from soapknights.view.scenery import Mood
from soapknights.view.world_view import scenery_of
from soapknights.world.controls import Assists
from soapknights.world.level import Level
from tests.benchmarks.rivals import Painter, by_pyscroll, by_tile_loop
from tests.benchmarks.runs import CANVAS, Run, Shot, run_of, shots_of, whole_frames
from tests.benchmarks.timing import Figure, Result, race, summarise

_COMPARE_EVERY = 20  # ticks
_TOGETHER = 2000


def by_the_game(level: Level) -> Painter:
    scenery = scenery_of(level)
    scenery.draw_back(CANVAS, (0, 0), Mood.CLEAN, 0)  # which finishes loading it

    def paint(shot: Shot) -> None:
        scenery.draw_back(CANVAS, shot.camera, Mood.CLEAN, shot.tick)
        CANVAS.fblits(shot.sprites)
        scenery.draw_front(CANVAS, shot.camera, Mood.CLEAN, shot.tick)
        scenery.warm(shot.camera, Mood.CLEAN)

    return paint


def require_same_pixels(level: Level, rivals: Mapping[str, Painter], shots: Sequence[Shot]) -> None:
    ours = by_the_game(level)
    for shot in shots[::_COMPARE_EVERY]:
        expected = _pixels(ours, shot)
        for name, rival in rivals.items():
            if _pixels(rival, shot) != expected:
                raise SystemExit(f"{name} draws {level.name} differently at tick {shot.tick}")


def _pixels(painter: Painter, shot: Shot) -> bytes:
    CANVAS.fill("green")
    painter(shot)
    return pygame.image.tobytes(CANVAS, "RGB")


def _along(shots: Sequence[Shot], painter: Painter) -> Callable[[int], None]:
    return lambda number: painter(shots[number])


def drawing() -> Result:
    """Level 3's clean layers and its sprites, along the run's camera path."""
    run = run_of("level3")
    assert run.level.map
    shots, path = shots_of(run), run.level.map.path
    rivals = {
        "pyscroll": by_pyscroll(path),
        "PyTMX loop": by_tile_loop(path),
        "untuned pyscroll": by_pyscroll(path, tuned=False),
        "untuned PyTMX loop": by_tile_loop(path, tuned=False),
    }
    require_same_pixels(run.level, rivals, shots)
    painters = {"the game": by_the_game(run.level), **rivals}
    timings = summarise(race({n: _along(shots, p) for n, p in painters.items()}, len(shots)))
    ours, targets = timings["the game"].median, {"pyscroll": 2}
    figures = [
        Figure(f"faster than {name}", timings[name].median / ours, least=targets.get(name))
        for name in rivals
    ]
    return Result(timings, figures)


def company() -> Result:
    """Whole frames with two knights, who both make every press of the route, and with one."""
    timings, figures = {}, []
    for name in ("level1", "level3", "boss"):
        run = run_of(name)
        # Neither can be beaten, so that the frames go on.
        alone = [replace(each, assists=Assists(invincible=True)) for each in run.controls]
        pair = [replace(each, partner=each) for each in alone]
        runs = {"one": Run(run.level, tuple(alone)), "two": Run(run.level, tuple(pair))}
        own = summarise(race({who: whole_frames(each) for who, each in runs.items()}, _TOGETHER))
        timings |= {f"{name}: {who}": timing for who, timing in own.items()}
        figures.append(Figure(f"{name}: two / one", own["two"].mean / own["one"].mean, most=1.3))
    return Result(timings, figures)
