from itertools import permutations

import pytest

from soapknights.battle.choices import Choice, Outcome, Refused
from soapknights.battle.tourney import STANDARD, Fighter, Struck, Tourney, new_draw

SWEEP = [pytest.param(seed, marks=pytest.mark.slow) for seed in range(15, 200)]


def play(roster, champion, order):
    tourney, events = Tourney(roster), []
    tourney.take(Choice("champion", target=champion))
    for enemy in order:
        tourney.take(Choice("challenge", target=enemy))
        while tourney.defender is not None and tourney.outcome is Outcome.UNDECIDED:
            events += tourney.take(Choice("attack"))
    return tourney, events


def outcomes(roster, champion):
    """Of every order, from the lowest power first to the highest first."""
    others = sorted(set(range(len(roster))) - {champion}, key=lambda n: roster[n].power)
    return [play(roster, champion, order)[0].outcome for order in permutations(others)]


def test_power_grows_and_counters_do_not():
    roster = [
        Fighter("a", "A", "", 100, 6),
        Fighter("b", "B", "", 30, 5),
        Fighter("c", "C", "", 50, 9),
    ]
    tourney, events = play(roster, 0, [1, 2])
    blows = [event.damage for event in events if isinstance(event, Struck)]
    assert blows == [6, 5, 12, 5, 18, 24, 9, 30]
    assert (tourney.outcome, tourney.lives[0]) == (Outcome.WON, 81)


@pytest.mark.parametrize("champion", range(len(STANDARD)))
def test_every_order_of_the_standard_roster(champion):
    found = outcomes(STANDARD, champion)
    assert (found[0], found[-1]) == (Outcome.WON, Outcome.LOST)
    assert Outcome.UNDECIDED not in found


def test_attack_needs_a_defender():
    tourney, _ = play(STANDARD, 0, [])
    assert isinstance(tourney.take(Choice("attack"))[0], Refused)
    assert tourney.power == 45


def test_no_two_share_a_power():
    with pytest.raises(ValueError, match="unlike"):
        Tourney([Fighter("a", "A", "", 1, 5), Fighter("b", "B", "", 2, 5)])


@pytest.mark.parametrize("seed", [*range(15), *SWEEP])
def test_each_challenger_in_a_draw_can_win_but_by_neither_simple_order(seed):
    roster = new_draw(seed)
    assert roster == new_draw(seed) != new_draw(seed + 1)
    for champion in range(3):
        found = outcomes(roster, champion)
        by_life = sorted(set(range(4)) - {champion}, key=lambda n: roster[n].life)
        assert found[0] is play(roster, champion, by_life)[0].outcome is Outcome.LOST
        assert Outcome.WON in found


def test_the_holder_of_the_title_is_fought_and_not_picked():
    tourney = Tourney(new_draw(0))
    assert [bool(choice.refusal) for choice in tourney.choices()] == [False, False, False, True]
    tourney.take(Choice("champion", target=0))
    assert not any(choice.refusal for choice in tourney.choices())
