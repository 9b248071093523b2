"""Act 2: the rooms, what is in them, and who keeps them."""

import pytest

from soapknights.battle.choices import Outcome, plainly
from soapknights.battle.elements import Element, advantage
from soapknights.battle.heroes import Kin, Knight
from soapknights.quest import castle, challenges, spoils, tuning
from soapknights.quest.castle import ROOMS, Challenge
from soapknights.quest.events import Arrived, Unlocked
from tests.quest.shortcuts import do, fight, in_room, meet, refusal, told, win

FIRE, EARTH, WIND, WATER = Element
WARDEN_ROOMS = {"furnace": FIRE, "conservatory": EARTH, "aviary": WIND, "baths": WATER}
BARRED = [room for room in ROOMS.values() if room.bars]


def test_there_are_at_least_sixteen_distinct_rooms():
    assert len(castle.GRID) == len({room.title for room in ROOMS.values()}) == len(ROOMS) >= 16


def test_every_way_leads_back_but_the_road():
    ways = [(room, side) for room in ROOMS.values() for side in room.sides]
    assert [way for way in ways if not way[0].beyond(way[1])] == [(castle.ENTRANCE, "west")]
    for room, side in ways:
        if beyond := room.beyond(side):
            assert side.opposite in beyond.sides
            assert beyond.door(side.opposite) == room.door(side)
    assert {*castle.LOCKED, castle.FINAL_DOOR} <= {room.door(side) for room, side in ways}


def test_the_map_fills_in_and_names_the_rooms_that_are_known():
    quest = in_room("gatehouse", met=["gatehouse"])
    assert "Go east" in [choice.label for choice in quest.choices()]
    assert do(quest, "go", "east") == [Arrived("The Great Hall")]
    do(quest, "go", "west")
    assert quest.state.visited == ["gatehouse", "great_hall"]
    assert "Go east to the Great Hall" in [choice.label for choice in quest.choices()]
    assert refusal(quest, "go", "north")


def test_the_party_can_go_back_to_the_wilds_and_return():
    quest = in_room("gatehouse", met=["gatehouse"])
    assert do(quest, "go", "west") == [Arrived("The Overworld")]
    assert quest.state.monsters
    do(quest, "castle")
    assert not quest.challenge


@pytest.mark.parametrize("room", BARRED, ids=lambda room: room.id)
def test_a_challenge_bars_the_way_on_until_it_is_met(room):
    quest = in_room(room.id)
    for side in room.bars:
        assert refusal(quest, "go", side).startswith("Barred until you")
    meet(quest)
    assert not quest.challenge
    assert "barred" not in map(quest.obstacle, room.sides)


def test_the_way_that_the_party_came_by_is_never_barred():
    quest = in_room("library", met=["library"])
    do(quest, "go", "west")
    assert quest.challenge and "east" in quest.room.bars
    assert do(quest, "go", "east") == [Arrived("The Library")]


def test_a_lock_uses_up_an_iron_key_and_stays_open_from_both_sides():
    quest = in_room("cellar", met=["cellar"])
    assert "no iron key" in refusal(quest, "go", "east")
    quest.state.iron_keys = 2
    assert [type(event) for event in do(quest, "go", "east")] == [Unlocked, Arrived]
    do(quest, "go", "west")
    do(quest, "go", "east")
    assert quest.state.iron_keys == 1


def test_iron_keys_are_found_by_searching_and_won_in_challenges():
    searched, won, solved = in_room("bedchamber"), in_room("armoury"), in_room("kitchen")
    do(searched, "search", "drawer")
    meet(won)
    assert solved.challenge.kind == "riddle"
    meet(solved)
    assert [each.state.iron_keys for each in (searched, won, solved)] == [1, 1, 1]


def test_every_piece_of_furniture_gives_its_contents_once():
    for room in ROOMS.values():
        quest = in_room(room.id)
        for piece, contents in room.furniture.items():
            assert piece.partition("_")[0] in ("chest", "drawer", "shelf")
            assert len(do(quest, "search", piece)) == len(contents) > 0
            assert refusal(quest, "search", piece)


def test_a_found_boost_is_for_every_hero():
    state = in_room("gatehouse", Knight(), Knight()).state
    for name in spoils.BOOSTS:
        spoils.treasure(state, name)
    raised = 100 + tuning.TONIC_HEALTH, 10 + tuning.TONIC_MANA, 10 + tuning.WHETSTONE_DAMAGE
    for hero in state.party.heroes:
        assert (hero.max_health, hero.max_mana, hero.base_damage) == raised


@pytest.mark.parametrize(("size", "found"), [(1, "Flask"), (2, "Bath Salts")])
def test_a_lone_hero_finds_a_flask_in_place_of_salts(size, found):
    quest = in_room("library", *(Knight() for _ in range(size)))
    assert told(do(quest, "search", "shelf")) == f"Found: {found}."


def test_a_guards_race_sets_its_health_and_damage():
    elf, human, dwarf = (
        challenges.muster(Challenge("guards", ((race, FIRE),)), 0)[0] for race in Kin
    )
    assert elf.max_health < human.max_health < dwarf.max_health
    assert elf.power > human.power > dwarf.power


def test_a_guard_has_one_element_and_charges_every_third_turn():
    quest = in_room("gatehouse", Knight(max_health=9999, health=9999))
    (guard,) = fight(quest).foes
    for move in ("Attack", "Charge", "Attack") * 3:
        assert (guard.element, guard.intent.move.name) == (WATER, move)
        do(quest, "skip")


def test_the_garrison_grows_with_each_element():
    for room in ("gatehouse", "furnace"):
        early, late = (challenges.muster(ROOMS[room].challenge, n)[0] for n in (0, 3))
        assert early.max_health < late.max_health and early.power < late.power


@pytest.mark.parametrize(
    ("strong", "weak"), [(FIRE, EARTH), (EARTH, WIND), (WIND, WATER), (WATER, FIRE)]
)
def test_the_countering_element_deals_more_and_takes_less(strong, weak):
    assert advantage(strong, weak) > advantage(None, weak) == 1 > advantage(weak, strong)


def test_the_match_up_is_shown_before_a_swap_and_before_an_attack():
    def about(verb):
        return next(plainly(each.about) for each in quest.choices() if each.verb == verb)

    quest = in_room("gatehouse")
    quest.state.party.elements.append(WIND)
    battle = fight(quest)
    threat = battle.threat(battle.foes[0])
    assert about("swap") == "Wind is strong against Water."
    do(quest, "swap", "wind", 0)
    assert "Wind is strong against Water." in about("strike")
    assert battle.threat(battle.foes[0]) < threat


@pytest.mark.parametrize(("room", "element"), WARDEN_ROOMS.items())
def test_beating_a_warden_absorbs_its_element(room, element):
    quest = in_room(room)
    assert [foe.element for foe in fight(quest).foes] == [element]
    assert f"{element.title()} is yours!" in told(win(quest))
    assert quest.state.party.elements == [element]
    assert quest.goal == "Beat the four Wardens: 1 so far."


def test_each_warden_has_a_pattern_of_its_own():
    assert len({fight(in_room(room)).foes[0].pattern for room in WARDEN_ROOMS}) == 4


def test_only_all_four_elements_open_the_final_door():
    quest = in_room("antechamber", met=["antechamber"], iron_keys=5)
    for element in Element:
        assert "four elements" in refusal(quest, "go", "east")
        quest.state.party.elements.append(element)
    assert "final door" in quest.goal
    assert do(quest, "go", "east") == [Arrived("The End")]
    assert quest.state.iron_keys == 5


def test_the_dragon_changes_element_as_it_weakens():
    quest = in_room("throne", Knight(max_health=9999, health=9999, base_damage=150))
    (dragon,), seen = fight(quest).foes, []
    while quest.state.battle:
        seen.append(dragon.element)
        do(quest, "strike", target=0)
    assert list(dict.fromkeys(seen)) == [FIRE, EARTH, WIND, WATER]


def test_beating_the_dragon_breaks_the_curse():
    quest = in_room("throne")
    win(quest)
    assert (quest.outcome, quest.goal) == (Outcome.WON, "The curse is broken.")
    assert quest.choices() == []
