"""What takes a process of its own to measure: the launch, memory and pacing."""

import gc
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from soapknights import Controls
from soapknights.devices.audio import sound_files
from soapknights.loading.levels import CAMPAIGN
from soapknights.world.tuning import SCREEN, TICKS_PER_SECOND
from soapknights.world.world import Status
from tests.benchmarks.large_map import write_large_map
from tests.benchmarks.runs import run_of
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
_MOST_MEGABYTES = 150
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
    """Resident memory of the real game, with sound. Linux only."""
    if sys.platform != "linux":
        return Result({}, [])
    campaign = _apart(_campaign_peak, [run_of(name).controls for name in CAMPAIGN])
    with tempfile.TemporaryDirectory() as folder:
        tour = _apart(_tour_peak, write_large_map(Path(folder)))
    figures = [
        Figure("peak through the campaign", campaign, "MB", most=_MOST_MEGABYTES),
        Figure("peak touring the large map", tour, "MB", most=_MOST_MEGABYTES),
        # The allocator's own drift is allowed for; one leaked canvas a restart would be 184 MB.
        Figure(f"growth over {_RESTARTS} restarts", _apart(_restart_growth), "MB", most=1),
    ]
    return Result({}, figures)


def pacing() -> Result:
    """The real loop, in level 1."""
    return Result({}, _apart(_paced))


def _apart(job: Callable[..., Any], *arguments: object) -> Any:
    fresh = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, fresh, initializer=exec, initargs=(_BARE_PYTHON, {})) as pool:
        return pool.submit(job, *arguments).result()


def _megabytes(field: str) -> float:
    # Not getrusage, whose peak is inherited from the parent process.
    status = Path(f"/proc/{os.getpid()}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) * 1024 / 1e6


def _load_every_sound(player: Player) -> None:
    """The loop decodes one a frame, and these runs draw few frames."""
    for files in sound_files().values():
        for _ in files:
            player.game.audio.load_one_more()


def _campaign_peak(runs: Sequence[Sequence[Controls]]) -> float:
    player = Player()
    _load_every_sound(player)
    for name, controls in zip(CAMPAIGN, runs, strict=True):
        _press_on(player, lambda name=name: player.scene.playing and _level(player) == name)
        player.perform(controls, draw_every=2)
        assert player.world.status is Status.WON, f"the run did not win {name}"
    _press_on(player, lambda: player.sees == "CompleteScene")
    player.wait(60)
    return _megabytes("VmHWM")


def _level(player: Player) -> str:
    return player.world.level.name


def _press_on(player: Player, arrived: Callable[..., bool]) -> None:
    """Through the flourishes, results and story pages."""
    for _ in range(1000):
        if arrived():
            return
        player.wait(10)
        if not (player.scene.playing or arrived()):
            player.key("return")
            player.key("return", down=False)
            player.wait(0)
    raise RuntimeError(f"the campaign is stuck at {player.sees}")


def _tour_peak(path: Path) -> float:
    """The camera sweeps every part of the map, in both moods."""
    player = Player()
    player.start(path)
    _load_every_sound(player)
    view, terrain = player.play.view, player.world.terrain
    for spotless in (False, True):
        view.washing.spotless = spotless
        for top in range(0, terrain.height, SCREEN[1]):
            for left in range(0, terrain.width, SCREEN[0] // 2):
                view.camera.view.topleft = left, top
                player.app.frame(0)
    return _megabytes("VmHWM")


def _restart_growth() -> float:
    player = Player()
    player.start("level3")
    _load_every_sound(player)

    def resident_after(restarts: int) -> float:
        for _ in range(restarts):
            player.play.restart()
            player.wait(10)
        gc.collect()
        return _megabytes("VmRSS")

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
