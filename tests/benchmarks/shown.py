"""Whole frames, as far as the screen."""

import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import process_time

import pygame

from soapknights.devices.window import Window
from soapknights.world.tuning import SCREEN
from tests.benchmarks.busiest import TICKS, Stretch, busiest
from tests.benchmarks.processes import apart
from tests.benchmarks.rivals import by_pyscroll
from tests.benchmarks.runs import CANVAS, run_of, shots_of, whole_frames
from tests.benchmarks.timing import Figure, Result, race, summarise

_SIZES = {"720p": (1280, 720), "1080p": (1920, 1080), "4K": (3840, 2160)}
_SCALED_FRAMES = 40  # of the dear way, whose cost does not depend on the picture


def shown() -> Result:
    """Each land's busiest ten seconds, under Xvfb, beside pyscroll's drawing alone."""
    if not shutil.which("Xvfb"):
        return Result({}, [])
    stretches = busiest()
    with _xvfb() as display:
        return apart(_shown_on, display, stretches)


@contextmanager
def _xvfb() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "3840x2160x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def _shown_on(display: str, stretches: list[Stretch]) -> Result:
    pygame.display.quit()
    os.environ.update(DISPLAY=display, SDL_VIDEODRIVER="x11")
    timings, figures = {}, []
    for stretch in stretches:
        for label, size in _SIZES.items():
            own = summarise(_times(stretch, size))
            timings |= {f"{stretch}, {label}: {who}": timing for who, timing in own.items()}
            ours, scaled, plain = (timing.median for timing in own.values())
            figures += [
                Figure(f"{stretch.level} {label}: cheaper than SCALED", scaled / ours, least=3),
                Figure(f"{stretch.level} {label}: against pyscroll", ours / plain, most=1),
            ]
    return Result(timings, figures)


def _times(stretch: Stretch, size: tuple[int, int]) -> dict[str, list[float]]:
    run = run_of(stretch.level)
    assert run.level.map
    frame, shots = whole_frames(run, stretch.start), shots_of(run, stretch.start, TICKS)
    rival = by_pyscroll(run.level.map.path)
    pygame.display.quit()
    window = Window()
    screen = pygame.display.set_mode(SCREEN, pygame.SCALED | pygame.RESIZABLE)
    for each in (window._window, pygame.Window.from_display_module()):
        each.size = size
    pygame.time.wait(200)
    pygame.event.get()
    assert window.picture_area.size == pygame.display.get_window_size() == size

    def then(draw: Callable[[int], object], show: Callable[[], object]) -> Callable[[int], object]:
        return lambda number: (draw(number), show())

    def ours() -> None:
        window.present(CANVAS)

    def scaled() -> None:
        screen.blit(CANVAS)
        pygame.display.flip()

    def pyscroll(number: int) -> None:
        rival(shots[number])

    # The whole process's clock, since OpenGL's software has threads of its own.
    pair = {"the game": then(frame, ours), "pyscroll, shown our way": then(pyscroll, ours)}
    game, plain = race(pair, TICKS, clock=process_time).items()
    spread = then(lambda number: pyscroll(number * TICKS // _SCALED_FRAMES), scaled)
    (dear,) = race({"pyscroll, SCALED": spread}, _SCALED_FRAMES, clock=process_time).items()
    pygame.display.quit()
    return dict((game, dear, plain))
