"""The model player puts maps in the order that anyone would, and copes with all that they hold."""

import pytest

from soapknights.rating import rate
from soapknights.rating.attempt import Ending, Harm
from tests.autopilot import test_laundry, test_marsh
from tests.levels.runs import level, proof
from tests.rating.maps import field, gaps, rated

MAPS = test_laundry.MAPS | test_marsh.MAPS


def test_an_empty_field_does_no_harm():
    assert [(log.won, log.harms) for log in rated(field(""), 2).tries] == [(True, [])] * 2


@pytest.mark.slow
def test_wider_gaps_cost_more_falls():
    easy, hard = (rated(gaps(*[width] * 3), 6).mean(Harm.FALL) for width in (3, 19))
    assert easy == 0
    assert hard >= 0.5


@pytest.mark.slow
def test_more_enemies_cost_more_hits():
    one, few, crowd = (rated(field(e), 4).mean(Harm.BLOW) for e in ("b", "c..r", "c.r.m.c.m"))
    assert one < few < crowd
    assert one < 0.5
    assert crowd > 2


@pytest.mark.slow
def test_the_same_map_always_gets_the_same_tries_and_no_two_are_alike():
    first, second = rated(field("r"), 2).tries
    assert rated(field("r"), 1).tries == [first]
    assert first.trail != second.trail


def test_he_stops_at_a_gap_that_nobody_could_cross():
    rating = rated(gaps(24))
    assert (rating.tries[0].ending, rating.door_slack) == (Ending.STUCK, None)


@pytest.mark.slow
@pytest.mark.parametrize("name", MAPS)
def test_he_uses_each_toy(name):
    assert rated(MAPS[name]).tries[0].won


@pytest.mark.slow
@pytest.mark.parametrize("enemy", "cnm")
def test_he_beats_each_pest(enemy):
    assert all(log.won for log in rated(field(enemy), 2).tries)


@pytest.mark.slow
def test_the_queen_hurts_him_but_can_be_beaten():
    rating = rate(level("boss"), proof("boss").controls)
    assert any(log.won for log in rating.tries)
    assert all(log.count(Harm.BLOW) for log in rating.tries)
