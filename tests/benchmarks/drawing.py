"""Drawing alone, and whole frames, beside the rivals."""

from collections.abc import Callable, Mapping, Sequence

import pygame

from soapknights.devices import images
from soapknights.loading.levels import CAMPAIGN
from soapknights.view.scenery import Mood
from soapknights.view.world_view import scenery_of
from soapknights.world.level import Level
from soapknights.world.tuning import SCREEN
from tests.benchmarks.rivals import Painter, by_pyscroll, by_tile_loop
from tests.benchmarks.runs import CANVAS, Shot, run_of, shots_of, whole_frames
from tests.benchmarks.timing import Figure, Result, Timing, race, summarise

_COMPARE_EVERY = 20  # ticks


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
    ours, targets = timings["the game"].median, {"pyscroll": 3, "PyTMX loop": 3.5}
    figures = [
        Figure(f"faster than {name}", timings[name].median / ours, least=targets.get(name))
        for name in rivals
    ]
    return Result(timings, figures)


def frames() -> Result:
    """Step, both moods, particles and HUD, in each level and each of the Queen's phases."""
    timings: dict[str, Timing] = {}
    figures = []
    for name in CAMPAIGN:
        for part, times in _frame_times(name).items():
            own = summarise(times)
            frame, rival, floor = own["frame"], own["pyscroll"], own["floor"]
            timings |= {f"{part}: {who}": timing for who, timing in own.items()}
            figures += [
                Figure(f"{part}: frame / pyscroll", frame.median / rival.median, most=2 / 3),
                Figure(f"{part}: p99 / median", frame.p99 / frame.median, most=4),
                Figure(f"{part}: frame / floor", frame.median / floor.median),
            ]
    return Result(timings, figures)


def _frame_times(name: str) -> dict[str, dict[str, list[float]]]:
    """Each contender's times: in the level, or in each phase if it has a Queen."""
    run = run_of(name)
    assert run.level.map
    shots, rival = shots_of(run), by_pyscroll(run.level.map.path)
    require_same_pixels(run.level, {"pyscroll": rival}, shots)
    picture = images.opaque(SCREEN)
    picture.blit(CANVAS)
    contenders: dict[str, Callable[[int], object]] = {
        "frame": whole_frames(run),
        "pyscroll": _along(shots, rival),
        "floor": lambda _: CANVAS.blit(picture),
    }
    times = race(contenders, len(shots))
    phases = sorted({shot.phase for shot in shots} - {0})
    return {
        f"{name} phase {phase}": {
            who: [time for time, shot in zip(each, shots, strict=True) if shot.phase == phase]
            for who, each in times.items()
        }
        for phase in phases
    } or {name: times}
