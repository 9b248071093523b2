"""What takes a process of its own to measure: the launch, memory and pacing."""

import gc
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from soapknights.world.tuning import SCREEN, TICKS_PER_SECOND
from tests.benchmarks.large_map import write_large_map
from tests.benchmarks.timing import Figure, Result, race, summarise
from tests.player import Player

_LAUNCHES = 15
# pygame imports these if it finds them, which would skew the figures. Players need neither.
_BARE_PYTHON = "import sys; sys.modules['numpy'] = sys.modules['pkg_resources'] = None\n"
_BARE_WINDOW = """
import pygame
pygame.display.init()
window = pygame.Window(size=(640, 360))
window.get_surface()
window.flip()
"""
_FIRST_MENU_FRAME = """
import os, soapknights.app, soapknights.cli
frame = soapknights.app.App.frame
soapknights.app.App.frame = lambda app, ticks: (frame(app, ticks), os._exit(0))
soapknights.cli.main([])
"""
_MOST_MEGABYTES = 200
_SETTLING_RESTARTS, _RESTARTS = 20, 200
_PACED_SECONDS = 10


def launch() -> Result:
    """From starting Python to the first menu frame, by the wall clock."""

    def python(program: str) -> Callable[[int], object]:
        whole = f"{_BARE_PYTHON}{program}\nimport os; os._exit(0)"
        # Compiled once, as an installed package is.
        cache = Path(os.environ["SOAPKNIGHTS_HOME"], "bytecode")
        env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(cache)}
        start = partial(subprocess.run, [sys.executable, "-c", whole], env=env, check=True)
        start()
        return lambda _: start()

    contenders = {"bare window": python(_BARE_WINDOW), "the game": python(_FIRST_MENU_FRAME)}
    timings = summarise(race(contenders, _LAUNCHES, turn=1, clock=time.perf_counter))
    ratio = timings["the game"].median / timings["bare window"].median
    return Result(timings, [Figure("launch / bare window", ratio, most=3)])


def memory() -> Result:
    """Resident memory on a very large map, and over restarts. Linux only."""
    if sys.platform != "linux":
        return Result({}, [])
    with tempfile.TemporaryDirectory() as folder:
        tour = apart(_tour_peak, write_large_map(Path(folder)))
    figures = [
        Figure("peak touring the large map", tour, "MB", most=_MOST_MEGABYTES),
        # The allocator's own drift is allowed for; one leaked canvas a restart would be 184 MB.
        Figure(f"growth over {_RESTARTS} restarts", apart(_restart_growth), "MB", most=1),
    ]
    return Result({}, figures)


def pacing() -> Result:
    """The real loop, in level 1."""
    return Result({}, apart(_paced))


def apart(job: Callable[..., Any], *arguments: object) -> Any:
    fresh = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, fresh, initializer=exec, initargs=(_BARE_PYTHON, {})) as pool:
        return pool.submit(job, *arguments).result()


def megabytes(field: str) -> float:
    # Not getrusage, whose peak is inherited from the parent process.
    status = Path(f"/proc/{os.getpid()}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) * 1024 / 1e6


def _tour_peak(path: Path) -> float:
    """The camera sweeps every part of the map, in both moods."""
    player = Player()
    player.start(path)
    view, terrain = player.play.view, player.world.terrain
    for spotless in (False, True):
        view.washing.spotless = spotless
        for top in range(0, terrain.height, SCREEN[1]):
            for left in range(0, terrain.width, SCREEN[0] // 2):
                view.camera.view.topleft = left, top
                player.app.frame(0)
    return megabytes("VmHWM")


def _restart_growth() -> float:
    player = Player()
    player.start("level3")

    def resident_after(restarts: int) -> float:
        for _ in range(restarts):
            player.play.restart()
            player.wait(10)
        gc.collect()
        return megabytes("VmRSS")

    settled = resident_after(_SETTLING_RESTARTS)
    return resident_after(_RESTARTS) - settled


def _paced() -> list[Figure]:
    player = Player()
    player.start("level1")
    player.wait(60)
    return [
        Figure("frames until a press shows", _frames_to_show_a_press(player), "", most=1),
        Figure("tick rate's distance from 60 Hz", _rate_error(player), "Hz", most=0.1),
        Figure("CPU while minimised", _minimised_load(), "%", most=2),
    ]


def _frames_to_show_a_press(player: Player) -> int:
    """Plays the same start with and without a jump, and finds the first frame that differs."""

    def pictures(jump: bool) -> list[bytes]:
        player.play.restart()
        player.wait(60)
        player.key("space", down=jump)
        shown = []
        for _ in range(10):
            player.app.frame()
            shown.append(pygame.image.tobytes(player.game.window.canvas, "RGB"))
        player.key("space", down=False)
        return shown

    still = pictures(jump=False)
    assert still == pictures(jump=False), "the same start must give the same pictures"
    return 1 + [a == b for a, b in zip(still, pictures(jump=True), strict=True)].index(False)


def _rate_error(player: Player) -> float:
    world, present = player.world, player.game.window.present
    shown = []

    def note() -> None:
        present()
        shown.append((time.perf_counter(), world.tick))

    player.game.window.present = note
    player.app.run(_PACED_SECONDS * TICKS_PER_SECOND)
    (began, first), (ended, last) = shown[0], shown[-1]
    return abs((last - first) / (ended - began) - TICKS_PER_SECOND)


def _minimised_load() -> float:
    player = Player()
    player.start("level1")
    player.post(pygame.WINDOWMINIMIZED)
    player.app.frame()
    wall, cpu = time.perf_counter(), time.process_time()
    player.app.run(15)
    return 100 * (time.process_time() - cpu) / (time.perf_counter() - wall)
