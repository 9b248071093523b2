"""Where everything is on the map: a stretch for each land, side by side, and then the sea."""

import math
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from soapknights import paths
from soapknights.packs import Kind, Pack, Stage
from soapknights.world.geometry import Point

Way = tuple[Point, ...]  # from the start of the road, a pixel at a time

_SEA = "sea"
_SHORT_OF_THE_END = 26  # steps, where the road meets the lighthouse


@dataclass(frozen=True)
class Stretch:
    picture: str
    left: int


@dataclass(frozen=True)
class Stop:
    stage: Stage
    way: Way
    washes: range  # the columns that its win cleans

    @property
    def at(self) -> Point:
        return self.way[-1]


@dataclass(frozen=True)
class Chart:
    stretches: tuple[Stretch, ...]
    stops: tuple[Stop, ...]  # from left to right
    width: int
    to_the_sea: Way  # the whole road


def key_of(stage: Stage) -> str:
    """What a level is listed under, in its land's tables of stops and of ducks."""
    return "secret" if stage.kind is Kind.SECRET else stage.id


def chart_of(pack: Pack) -> Chart:
    stretches: list[Stretch] = []
    stops: list[Stop] = []
    road: Way = ()
    left = washed = 0
    sea = _plan(_SEA)
    for land in pack.lands:
        plan = _plan(land.id)
        if plan["width"]:
            stretches.append(Stretch(f"ui/river/{land.id}", left))
            road += _paced(plan["road"], left)
        for stage in land.stages:
            place = plan["stops"].get(key_of(stage)) or _roadside(road, stops, left)
            reach = left + place["washes_to"] if "washes_to" in place else washed
            if stage is pack.road[-1]:
                reach = left + plan["width"] + sea["width"]
            lane = [(left + x, y) for x, y in (*place.get("lane", ()), place["at"])]
            stops.append(Stop(stage, _turning_off(road, lane), range(washed, reach)))
            washed = reach
        left += plan["width"]
    stretches.append(Stretch(f"ui/river/{_SEA}", left))
    stops.sort(key=lambda stop: stop.at)
    road += _paced(sea["road"], left)
    return Chart(tuple(stretches), tuple(stops), left + sea["width"], road[:-_SHORT_OF_THE_END])


def _plan(name: str) -> dict[str, Any]:
    """A land that is not painted yet takes up no room."""
    path = paths.ASSETS / f"ui/river/{name}.toml"
    return tomllib.loads(path.read_text("utf-8")) if path.exists() else {"width": 0, "stops": {}}


def _roadside(road: Way, stops: Sequence[Stop], left: int) -> dict[str, Any]:
    """For a level that has no stop painted yet: where the road is emptiest."""
    taken = (road[0], *(stop.at for stop in stops))
    x, y = max(road, key=lambda step: min(math.dist(step, at) for at in taken))
    return {"at": (x - left, y)}


def _turning_off(road: Way, lane: Sequence[Point]) -> Way:
    fork = min(range(len(road)), key=lambda step: math.dist(road[step], lane[0]))
    return road[:fork] + _paced([road[fork], *lane])


def _paced(corners: Sequence[Point], left: int = 0) -> Way:
    steps = []
    for (x, y), (next_x, next_y) in pairwise(corners):
        count = round(math.hypot(next_x - x, next_y - y))
        steps += [
            (x + round((next_x - x) * step / count), y + round((next_y - y) * step / count))
            for step in range(count)
        ]
    return tuple((left + x, y) for x, y in (*steps, corners[-1]))
