"""Act 1: the three locations, their monsters and the keys."""

from collections import Counter

import pytest

from soapknights.battle.choices import Choice
from soapknights.battle.events import Damaged
from soapknights.battle.heroes import Knight
from soapknights.quest import tuning, wilds
from soapknights.quest.events import Arrived
from soapknights.quest.quest import Quest
from soapknights.quest.state import Doing
from tests.quest.shortcuts import do, fight, new, refusal, told, win


@pytest.mark.parametrize("size", [0, 4])
def test_a_party_has_one_to_three_heroes(size):
    with pytest.raises(ValueError, match="1 to 3"):
        Quest.begin([Knight() for _ in range(size)], 0)


def test_a_quest_begins_in_the_overworld_with_supplies_for_each_hero_and_no_element():
    quest = new(Knight(), Knight())
    party = quest.state.party
    assert quest.title == "The Overworld"
    assert [item.id for item in party.items] == ["flask"] * 4
    assert quest.state.coins == 40
    assert not party.elements and not any(hero.element for hero in party.heroes)


def test_the_party_may_fight_move_on_or_visit_the_merchant():
    verbs = [choice.verb for choice in new().choices() if not choice.refusal]
    assert verbs == ["fight", "travel", "travel", "travel", "merchant", "pack"]


@pytest.mark.parametrize("location", ["overworld", "village", "nether"])
def test_each_visit_to_a_location_brings_another_map_and_a_new_monster(location):
    quest, maps, met = new(), [], set()
    for _ in range(20):
        assert do(quest, "travel", location) == [Arrived(f"The {location.title()}")]
        maps.append(quest.state.place)
        met.add(*quest.state.monsters)
    assert len(set(maps)) >= 2 and maps[0] != maps[1]
    assert met == {"goblin", "skeleton", "vampire"}


def test_monsters_come_alone_at_first_and_in_small_groups_later():
    def sizes(victories):
        return {len(wilds.spawn(1, trip, victories)) for trip in range(100)}

    assert sizes(tuning.PAIRS_FROM - 1) == {1}
    assert sizes(tuning.PAIRS_FROM) == {1, 2}
    assert sizes(tuning.TRIOS_FROM) == {1, 2, 3}


def test_a_group_is_named_in_plain_words():
    quest = new(monsters=["goblin", "vampire", "goblin"])
    assert quest.choices()[0].label == "Fight the band: Goblin, Vampire, Goblin"


def test_monsters_grow_with_the_partys_victories_up_to_a_point():
    stop = tuning.WILD_GROWTH_STOPS
    first, last, later = (wilds.muster(["goblin"], n)[0] for n in (0, stop, stop + 50))
    assert first.max_health < last.max_health == later.max_health
    assert first.power < last.power == later.power


def test_a_washed_monster_is_gone_until_the_party_moves_on():
    quest = new()
    win(quest)
    assert refusal(quest, "fight")
    do(quest, "travel", "village")
    assert fight(quest)


def test_striking_first_gives_an_opening_hit_that_costs_no_turn():
    quest = new(monsters=["vampire"])
    events = quest.take(Choice("fight"), opening_hit=True)
    battle = quest.state.battle
    (hit,) = (event for event in events if isinstance(event, Damaged))
    assert battle.foes[0].health == battle.foes[0].max_health - hit.amount < hit.who.max_health
    assert (battle.round, battle.turn) == (1, 0)
    unhurt = fight(new(monsters=["vampire"])).foes[0]
    assert unhurt.health == unhurt.max_health


def test_an_opening_hit_may_win_the_fight():
    quest = new(monsters=["vampire"])
    quest.state.party.heroes[0].base_damage = 500
    assert "coins" in told(quest.take(Choice("fight"), opening_hit=True))
    assert quest.state.doing is Doing.EXPLORING
    assert quest.last_battle.outcome == "won"


def test_a_key_drops_one_time_in_five_and_for_certain_by_the_sixth():
    seeds = 2000
    drops = Counter(
        nth for seed in range(seeds) for nth in (1, 5, 6) if wilds.drops_key(seed, "goblin", nth)
    )
    assert drops[1] / seeds == pytest.approx(0.2, abs=0.025)
    assert drops[5] / seeds == pytest.approx(0.2, abs=0.025)
    assert drops[6] == seeds


@pytest.mark.parametrize("species", wilds.SPECIES)
def test_a_species_drops_its_own_key_once_only(species):
    quest, log = new(), []
    for _ in range(12):
        quest.state.monsters = [species]
        log.append(told(win(quest)))
    assert quest.state.keys == [species]
    assert [" ".join(part).count(f"{species.title()} Key") for part in (log[:6], log[6:])] == [1, 0]


def test_each_monster_of_a_group_counts_toward_its_key():
    quest = new(monsters=["goblin", "skeleton", "goblin"], defeated={"goblin": 4})
    win(quest)
    assert quest.state.defeated == {"goblin": 6, "skeleton": 1}
    assert quest.state.keys.count("goblin") == 1


def test_the_road_to_the_castle_is_locked_until_all_three_keys_are_held():
    quest = new(keys=["goblin", "vampire"])
    assert "three keys" in refusal(quest, "castle")
    assert quest.goal.endswith("keys: Skeleton.")
    quest.state.keys.append("skeleton")
    assert f"level {tuning.CASTLE_LEVEL}" in quest.goal
    assert do(quest, "castle") == [Arrived("The Gatehouse")]
    assert not quest.state.monsters
