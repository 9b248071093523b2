"""The worst frames of the real game, and its memory, over a tour of every mode."""

import gc
import time
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from pathlib import Path

from soapknights import Controls
from soapknights.packs import shipped
from soapknights.scenes.ending.order import show_ending
from soapknights.scenes.quest.field import set_out
from soapknights.scenes.quest.journey import Journey
from soapknights.scenes.title import DEMO_AFTER
from soapknights.storage.quests import QuestFile
from soapknights.storage.routes import stored_route
from soapknights.world.tuning import TICKS_PER_SECOND
from tests.benchmarks.busiest import busiest
from tests.benchmarks.processes import apart, megabytes
from tests.benchmarks.timing import Figure, Result, Timing
from tests.player import Player
from tests.quest.shortcuts import in_room

_MOST_MS, _MOST_TIMES_THE_MEDIAN = 16, 10
_LONGEST_GAP_MS = 50  # three frames, while a screen loads
_MOST_MEGABYTES = 200
_ROOMS = ("bedchamber", "baths", "library")


@cache
def _route_of(name: str) -> tuple[Controls, ...]:
    return stored_route(name).controls


class Tourist(Player):
    """He plays as the loop does, with loading in the background, and times each frame."""

    def __init__(self) -> None:
        super().__init__()
        self.times: dict[str, list[float]] = defaultdict(list)
        self.app.begin()
        self.game.background.finish()

    def frame(self, where: str) -> None:
        began = time.thread_time()
        self.app.frame()
        self.times[where].append((time.thread_time() - began) * 1000)
        while self.game.scenes.lather:  # Here it is the wall clock that the eye goes by.
            began = time.perf_counter()
            time.sleep(1 / TICKS_PER_SECOND)
            self.app.frame()
            self.times[f"{where}, loading"].append((time.perf_counter() - began) * 1000)

    def go(self, where: str, route: Callable[[], object], frames: int = 1) -> None:
        route()
        for _ in range(frames):
            self.frame(where)

    def win(self, name: str, every: int = 1) -> None:
        """By its route, which is given to the rules directly. Only every nth tick is drawn."""
        self.go("entering a level", lambda: self.game.routes.play(name))
        self.game.scenes.stack[1:] = []  # what is said first
        play, controls = self.play, _route_of(name)
        route = iter(controls)
        play.attempt.prompter._unsaid.clear()
        play._controls = lambda: next(route, controls[-1])
        while play.world.status == "playing":
            self.app.advance(every - 1)
            self.frame(name)
        self.times["a win"].append(self.times[name].pop())
        for _ in range(50 // every):
            self.frame("a win")

    def visit_the_castle(self) -> None:
        for room in _ROOMS:
            file = QuestFile(Path(self.game.folder), print)
            self.go("a Quest door", lambda: set_out(Journey(self.game, in_room(room), file)), 30)  # noqa: B023


def stalls() -> Result:
    """The CPU time of each frame, through each land's busiest level and on the idle title."""
    return apart(_stalls, [stretch.level for stretch in busiest()])


def _stalls(names: list[str]) -> Result:
    tourist = Tourist()
    for name in names:
        _route_of(name)
    gc.freeze()  # The routes are the benchmark's, and no part of the game.
    tourist.go("the idle title", lambda: None, DEMO_AFTER + 600)
    for name in names:
        tourist.win(name)
    tourist.visit_the_castle()
    timings = {where: Timing.of(times) for where, times in tourist.times.items()}
    figures = []
    for where in (*names, "a win", "the idle title"):
        worst, median = timings[where].worst, timings[where].median
        figures += [
            Figure(f"{where}: worst", worst, "ms", most=_MOST_MS),
            Figure(f"{where}: worst / median", worst / median, most=_MOST_TIMES_THE_MEDIAN),
        ]
    gaps = {where: each.worst for where, each in timings.items() if where.endswith("loading")}
    figures += [Figure(where, gap, "ms", most=_LONGEST_GAP_MS) for where, gap in gaps.items()]
    return Result(timings, figures)


def tour() -> Result:
    """Resident memory over the river, every level, the ending, the Arena and the Quest, twice."""
    first, second = apart(_tour)
    figures = [
        Figure("peak over a tour", first, "MB", most=_MOST_MEGABYTES),
        Figure("growth over a second", second - first, "MB", most=2),
    ]
    return Result({}, figures)


def _tour() -> list[float]:
    tourist, peaks = Tourist(), []
    routes = tourist.game.routes
    for _ in range(2):
        tourist.go("river", routes.levels, 60)
        for stage in shipped().stages:
            tourist.win(stage.id, every=30)
            _route_of.cache_clear()
        tourist.go("ending", lambda: show_ending(tourist.game))
        for _ in range(120):
            tourist.app.frame(60)
        tourist.go("title", routes.main_menu, 30)
        tourist.go("arena", routes.arena, 30)
        for label in ("Gauntlet", "Begin"):
            tourist.click(label)
        tourist.await_orders()
        tourist.visit_the_castle()
        tourist.go("title", routes.main_menu, 30)
        peaks.append(megabytes("VmHWM"))
    return peaks
