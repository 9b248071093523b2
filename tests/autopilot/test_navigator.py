"""What a failed search spares the next, and what it must not."""

import pytest
from pygame import Rect

from soapknights import World
from soapknights.autopilot.bench import Bench
from soapknights.autopilot.chart import Chart
from soapknights.autopilot.errands import Errand
from soapknights.autopilot.navigator import Navigator
from soapknights.autopilot.room import Room
from tests.scenes_in_text import level

YARD = """
    ..............#####
    ..............#...#
    .K............#.E.#
    ###################
"""
IN_THE_YARD, IN_THE_SHED = Rect(180, 32, 16, 16), Rect(256, 32, 16, 16)


def stand_at(box, **more):
    return Errand([box], lambda bench: 0 if bench.knight.box.colliderect(box) else None, **more)


@pytest.fixture
def world():
    return World(level(YARD))


@pytest.fixture
def work():
    return []


@pytest.fixture
def navigator(world, work):
    return Navigator(world, working=work.append)


def test_a_failed_search_is_not_repeated(world, navigator, work):
    assert navigator.find(Bench.of(world), stand_at(IN_THE_SHED)) is None
    first = sum(work)
    assert navigator.find(Bench.of(world), stand_at(IN_THE_SHED.move(16, 0))) is None
    assert sum(work) == first > 0


@pytest.mark.parametrize("errand", [stand_at(IN_THE_YARD), Errand([], prizes=[IN_THE_YARD])])
def test_it_hides_nothing_that_is_in_reach(world, navigator, errand):
    navigator.find(Bench.of(world), stand_at(IN_THE_SHED))
    assert navigator.find(Bench.of(world), errand)


def test_a_failure_within_bounds_says_nothing_of_what_is_beyond_them(world, navigator):
    barred = {(column, 2) for column in range(4, 14)}
    assert navigator.find(Bench.of(world), stand_at(IN_THE_YARD, out_of_bounds=barred)) is None
    assert navigator.find(Bench.of(world), stand_at(IN_THE_YARD))


def test_the_chart_alone_shows_what_is_walled_in(world):
    room = Room(Chart(world.course), world.knight.box)
    in_the_sky = IN_THE_YARD.move(0, -400)
    boxes = IN_THE_SHED, IN_THE_YARD, in_the_sky
    assert [room.walled_off(box) for box in boxes] == [True, False, False]
