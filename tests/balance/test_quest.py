"""The Quest's balance. The default run takes a sample of the seeds."""

from random import Random
from statistics import mean

import pytest

from soapknights.battle.choices import Outcome
from soapknights.quest import merchant, tuning
from tests.balance.quest import (
    DEPRIVED,
    LINEUPS,
    MISER,
    ONE_RULE,
    SEEDS,
    Tally,
    against_the_dragon,
    begin,
    mixed,
    simulate,
)
from tests.balance.quest_policies import Sensible, at_random
from tests.quest.shortcuts import win


def assert_balanced(tally):
    assert tally.win_rate >= 0.7
    assert 27 <= mean(tally.battles) <= 33
    assert all(2 <= mean(tally.turns[kind]) <= 5 for kind in ("wilds", "guards"))
    assert tally.brisk >= 0.85


def test_a_sample_of_parties_finishes_in_about_thirty_brisk_battles():
    tally = Tally()
    for seed, name in enumerate(("Elf Assassin", "Dwarf Knight", "Human Wizard", "Parties of two")):
        tally.play(begin(LINEUPS[name], seed), Sensible())
    assert_balanced(tally)


@pytest.mark.slow
@pytest.mark.parametrize("name", LINEUPS)
def test_every_hero_and_size_of_party_finishes_in_about_thirty_brisk_battles(name):
    assert_balanced(simulate(LINEUPS[name], Sensible(), SEEDS))


def test_a_sample_of_heroes_who_fight_by_one_rule_lose():
    assert simulate(mixed(1), ONE_RULE, 3).win_rate == 0


@pytest.mark.slow
def test_thought_wins_and_every_kind_of_answer_is_needed():
    thoughtful = simulate(mixed(1), Sensible()).win_rate
    assert 0.85 <= thoughtful <= 0.97
    assert simulate(mixed(1), ONE_RULE).win_rate < 0.3
    for verb, policy in DEPRIVED.items():
        assert simulate(mixed(1), policy).win_rate <= thoughtful - 0.1, verb


def test_a_sample_of_heroes_who_buy_nothing_lose_to_the_dragon():
    assert against_the_dragon(mixed(1), MISER, 3).win_rate == 0


@pytest.mark.slow
@pytest.mark.parametrize("name", LINEUPS)
def test_whoever_buys_nothing_nearly_always_loses_to_the_dragon(name):
    assert against_the_dragon(LINEUPS[name], MISER, SEEDS // 4).win_rate <= 0.1


@pytest.mark.slow
@pytest.mark.parametrize("kind", merchant.WEAPONS)
def test_any_weapon_in_the_shop_can_see_a_hero_through(kind):
    assert simulate(mixed(1), Sensible((kind.id,)), 50).win_rate >= 0.4


def test_a_dearer_weapon_hits_harder():
    by_price = sorted(merchant.WEAPONS, key=lambda kind: tuning.PRICES[kind.id])
    damages = [kind().damage for kind in by_price]
    assert damages == sorted(set(damages))


@pytest.mark.parametrize("seeds", [2, pytest.param(60, marks=pytest.mark.slow)])
def test_random_play_always_has_a_move_and_comes_to_an_end(seeds):
    for seed in range(seeds):
        quest, chance = begin(mixed(1 + seed % 3), seed), Random(seed)
        for _ in range(50_000):
            if quest.outcome is not Outcome.UNDECIDED:
                break
            quest.take(at_random(quest, chance))
        assert quest.outcome is not Outcome.UNDECIDED


@pytest.mark.parametrize("seeds", [1, pytest.param(60, marks=pytest.mark.slow)])
def test_wherever_random_wandering_leaves_a_party_it_can_still_finish(seeds):
    for seed in range(seeds):
        quest, chance = begin(mixed(1 + seed % 3), seed), Random(seed)
        wandering = chance.randrange(300, 1500)
        for step in range(wandering + 1000):
            if quest.state.battle:
                win(quest)
            elif quest.outcome is Outcome.UNDECIDED:
                quest.take(at_random(quest, chance) if step < wandering else Sensible()(quest))
        assert quest.outcome is Outcome.WON
