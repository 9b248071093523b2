"""The ten seconds of each land that cost the most."""

import time
from functools import cache
from typing import NamedTuple

from soapknights.packs import shipped
from soapknights.view.film import DEFAULT_KEYS
from tests.benchmarks.runs import CANVAS, opened, run_of

TICKS = 600
_EVERY = 60  # ticks between the frames that are timed


class Stretch(NamedTuple):
    level: str
    start: int

    def __str__(self) -> str:
        return f"{self.level} from tick {self.start}"


@cache
def busiest() -> list[Stretch]:
    """One for each land."""
    return [max(map(_dearest, (s.id for s in land.stages)))[1] for land in shipped().lands]


def _dearest(name: str) -> tuple[float, Stretch]:
    run, costs = run_of(name), []
    view = opened(run.level)
    for tick, controls in enumerate(run.controls):
        began = time.thread_time()
        view.update(view.world.step(controls))
        if tick % _EVERY == 0:
            cost = time.thread_time() - began
            view.draw(CANVAS, DEFAULT_KEYS)  # which bakes what it has come to since the last
            began = time.thread_time()
            view.draw(CANVAS, DEFAULT_KEYS)
            costs.append(cost + time.thread_time() - began)
    count = TICKS // _EVERY
    cost, first = max((sum(costs[n : n + count]), n) for n in range(len(costs) - count))
    return cost, Stretch(name, first * _EVERY)
