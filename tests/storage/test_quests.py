"""The saved Quest."""

import json
import shutil
from copy import deepcopy
from dataclasses import asdict
from pathlib import Path
from random import Random

import pytest

from soapknights.battle.choices import Outcome, tidy_name
from soapknights.battle.elements import Element
from soapknights.battle.heroes import Assassin, Knight, Wizard
from soapknights.quest import challenges, soundness
from soapknights.quest.quest import Quest
from soapknights.quest.state import Doing, State
from soapknights.storage import codec
from soapknights.storage.files import DamagedError
from soapknights.storage.quests import VERSION, QuestFile
from tests.balance.quest import begin, mixed
from tests.balance.quest_policies import Sensible, at_random
from tests.quest.shortcuts import do, fight, in_room, lose, new, told, win

SAMPLE = Path(__file__).parents[1] / "data" / "stored" / "quest-1.json"
JUNK = (
    None,
    True,
    -1,
    0,
    7,
    10**9,
    10**30,
    0.5,
    float("nan"),
    "",
    "\x1b[2J",
    "\ud800",
    "Warden",
    [],
    {},
)


@pytest.fixture
def notices():
    return []


@pytest.fixture
def opened(home, notices):
    """As another launch of the game would find it."""
    return lambda: QuestFile(home, notices.append)


@pytest.fixture
def edited(home, opened):
    def save_and_edit(quest, **changes):
        opened().save(quest)
        data = json.loads((home / "quest.json").read_text())
        data["current"] |= changes
        (home / "quest.json").write_text(json.dumps(data))
        return opened().load()

    return save_and_edit


def restored(data):
    """What a file does with a state, without the disk. None if it would be set aside."""
    try:
        state = codec.decode(State, json.loads(json.dumps(data)), "current")
    except DamagedError:
        return None
    if any(soundness.faults(state)):
        return None
    soundness.settle(state)
    return Quest(state)


def same(one, other):
    return asdict(one.state) == asdict(other.state)


def test_there_is_nothing_to_load_at_first(opened, home, notices):
    assert opened().load() is opened().load_refuge() is None
    assert not notices and not (home / "quest.json").exists()


@pytest.mark.parametrize(
    ("size", "seed"),
    [(1, 0), *(pytest.param(1 + n % 3, n, marks=pytest.mark.slow) for n in range(1, 19))],
)
def test_saving_and_loading_at_every_step_of_a_run_changes_nothing_that_follows(size, seed):
    straight, reloaded = begin(mixed(size), seed), begin(mixed(size), seed)
    while straight.outcome is Outcome.UNDECIDED:
        reloaded = restored(codec.encode(reloaded.state))
        choice = Sensible()(straight)
        assert told(reloaded.take(choice)) == told(straight.take(choice))
        assert same(reloaded, straight)


def test_the_same_holds_through_the_file_for_random_play(opened, notices):
    straight, reloaded = (
        new(Knight("Zo\u00eb"), Wizard(), Assassin(), seed=-(2**70)) for _ in "ab"
    )
    chance = Random(1)
    for _ in range(20):
        opened().save(reloaded)
        reloaded, choice = opened().load(), at_random(straight, chance)
        assert told(reloaded.take(choice)) == told(straight.take(choice))
        assert same(reloaded, straight)
    assert straight.state.battles and not notices


@pytest.mark.parametrize("typed", ["a \u200b b", "e\u200b\u0301", "\U0001f9fc" * 40, '"\\{}'])
def test_any_name_that_can_be_typed_can_be_loaded(opened, notices, typed):
    opened().save(quest := new(Knight(tidy_name(typed, "Knight"))))
    assert same(opened().load(), quest) and not notices


def test_a_loaded_battle_is_fought_by_the_party_itself(opened):
    fight(quest := new())
    opened().save(quest)
    loaded = opened().load()
    assert loaded.state.battle.party is loaded.state.party
    assert loaded.last_battle is loaded.state.battle


def test_loading_never_rerolls_a_drop_however_the_fight_goes(opened):
    drops = set()
    for seed in range(8):
        opened().save(new(seed=seed), refuge=True)
        quick, slow = opened().load(), opened().load()
        slow.state.battles += 3
        fight(slow)
        do(slow, "skip")
        win(quick)
        win(slow)
        assert quick.state.keys == slow.state.keys
        drops.add(bool(quick.state.keys))
    assert drops == {True, False}


def test_the_refuge_stays_at_the_last_change_of_room(opened):
    quest = new()
    do(quest, "travel", "nether")
    opened().save(quest, refuge=True)
    arrival = deepcopy(quest)
    fight(quest)
    opened().save(quest)
    assert same(opened().load(), quest) and same(opened().load_refuge(), arrival)


def test_saving_a_lost_quest_puts_the_refuge_back(opened):
    opened().save(quest := new(), refuge=True)
    fight(quest)
    opened().save(quest)
    lose(quest)
    opened().save(quest, refuge=True)
    assert same(opened().load(), new()) and same(opened().load_refuge(), new())


def test_a_won_quest_stays_won_with_its_refuge_before_the_dragon(opened):
    opened().save(quest := in_room("throne"), refuge=True)
    win(quest)
    opened().save(quest)
    assert opened().load().outcome is Outcome.WON
    assert opened().load_refuge().challenge.kind == "dragon"


def test_a_new_quest_never_keeps_the_refuge_of_an_old_one(opened):
    opened().save(new(seed=1), refuge=True)
    opened().save(new(seed=2))
    assert opened().load_refuge().state.seed == 2


def test_with_a_folder_that_cannot_be_written_game_over_still_has_its_refuge(home, opened, notices):
    home.write_text("a file where the folder should be")
    file, quest = opened(), new()
    file.save(quest, refuge=True)
    lose(quest)
    file.save(quest)
    assert same(file.load_refuge(), new())
    assert len(notices) == 1 and "Cannot save quest.json" in notices[0]


@pytest.mark.parametrize("content", ["", "null", "[]", '{"current": {"se', '{"current": 3}'])
def test_a_damaged_file_is_set_aside_and_the_last_good_copy_used(home, opened, notices, content):
    opened().save(new())
    (home / "quest.json").write_text(content)
    assert same(opened().load(), new())
    assert (home / "quest.damaged-1.json").read_text() == content
    assert len(notices) == 1 and "set aside" in notices[0]


def test_a_new_quest_keeps_a_damaged_file_that_had_no_good_copy(home, opened, notices):
    home.mkdir()
    (home / "quest.json").write_text("{")
    assert opened().load() is opened().load() is None
    opened().save(new())
    assert same(opened().load(), new())
    assert (home / "quest.damaged-1.json").read_text() == "{"
    assert len(notices) == 1


def test_a_new_quest_leaves_a_file_from_a_newer_version_untouched(home, opened, notices):
    home.mkdir()
    (home / "quest.json").write_text(newer := '{"format": "soapknights-quest", "version": 3}')
    file = opened()
    assert file.load() is None
    file.save(new(), refuge=True)
    assert (home / "quest.json").read_text() == newer
    assert len(notices) == 2 and all("newer version" in notice for notice in notices)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"coins": "many"}, "current.coins is missing or of the wrong type"),
        ({"coins": -1}, "current.coins is out of range"),
        ({"doing": "dancing"}, "current.doing names something"),
        ({"doing": "fighting"}, "the battle is missing"),
        ({"monsters": ["Slime"]}, "no known species"),
        ({"party": {"heroes": []}}, "too small"),
    ],
)
def test_an_impossible_value_is_named_to_the_player(edited, notices, change, cause):
    assert same(edited(new(), **change), new())
    assert cause in notices[0]


def places_in(data, path=()):
    children = data.items() if isinstance(data, dict) else enumerate(data)
    for key, child in children:
        yield *path, key
        if isinstance(child, dict | list):
            yield from places_in(child, (*path, key))


@pytest.mark.parametrize("stride", [29, pytest.param(1, marks=pytest.mark.slow)])
def test_any_one_value_edited_by_hand_is_either_refused_or_playable(stride):
    good = json.loads(SAMPLE.with_stem(f"quest-{VERSION}").read_text())["current"]
    edits = [(path, junk) for path in places_in(good) for junk in (*JUNK, ...)]
    played = 0
    for (*parents, key), junk in edits[::stride]:
        holder = data = deepcopy(good)
        for parent in parents:
            holder = holder[parent]
        if junk is ...:
            del holder[key]
        else:
            holder[key] = junk
        if quest := restored(data):
            played, chance = played + 1, Random(0)
            for _ in range(12):
                if quest.outcome is Outcome.UNDECIDED:
                    told(quest.take(at_random(quest, chance)))
    assert 0 < played < len(edits[::stride])


def test_ids_that_no_longer_exist_are_kept_and_do_no_harm(edited, notices):
    gone = {"visited": ["attic"], "met": ["attic"], "searched": ["library/piano"]}
    quest = edited(in_room("library"), **gone, unlocked=["attic|library"], misses={"attic": 2})
    assert quest.state.searched == ["library/piano"]
    assert quest.choices() == in_room("library").choices()
    assert not notices


def test_a_party_in_a_place_that_is_gone_starts_from_the_entrance(edited):
    fight(in_the_castle := in_room("cellar"))
    quest = edited(in_the_castle, place="attic")
    assert (quest.title, quest.state.battle) == ("The Gatehouse", None)
    assert edited(new(), place="swamp").title == "The Overworld"


def test_a_riddle_that_is_gone_is_replaced(edited):
    do(quest := in_room("library"), "riddle")
    quest = edited(quest, riddles={"library": "mangle"})
    quest.answer(challenges.riddle_of(quest.state).answers[0])
    assert not quest.challenge


@pytest.mark.parametrize(("was", "verb"), [("cellar", "fight"), ("library", "riddle")])
def test_a_challenge_that_is_gone_is_broken_off(edited, was, verb):
    do(quest := in_room(was), verb)
    state = edited(quest, place="bedchamber", came_by="north").state
    assert (state.doing, state.battle, state.came_by) == (Doing.EXPLORING, None, "east")


def test_a_boss_who_counts_as_beaten_has_given_up_the_prize(edited):
    assert edited(in_room("throne"), met=["throne"]).outcome is Outcome.WON
    assert edited(in_room("baths"), met=["baths"]).state.party.elements == [Element.WATER]


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_each_versions_sample_opens_in_mid_battle_and_can_be_finished(
    home, opened, notices, version
):
    home.mkdir()
    shutil.copy(SAMPLE.with_stem(f"quest-{version}"), home / "quest.json")
    quest = opened().load()
    assert quest.state.keys == ["goblin", "skeleton", "vampire"]
    assert quest.state.defeated == {"goblin": 6, "skeleton": 15, "vampire": 4}
    assert [hero.name for hero in quest.state.party.heroes] == ["Ada", "Bo"]
    assert [foe.name for foe in quest.state.battle.foes] == ["Earth Warden"]
    assert opened().load_refuge().title == quest.title == "The Conservatory"
    while quest.outcome is Outcome.UNDECIDED:
        if quest.state.battle:
            win(quest)
        else:
            quest.take(Sensible()(quest))
    assert quest.outcome is Outcome.WON and not notices


def test_version_1_keeps_its_monsters_and_the_price_of_its_tonics(home, opened, notices):
    stored = json.loads(SAMPLE.read_text())
    stored["refuge"] |= {"place": "village_wharf", "monsters": ["Vampire", "Goblin"]}
    stored["refuge"]["tonics"] = {"Health Tonic/1": 2, "Mana Tonic/0": 1}
    home.mkdir()
    (home / "quest.json").write_text(json.dumps(stored))
    opened().save(opened().load())  # It is version 2 now, with the refuge as it was.
    quest = opened().load_refuge()
    assert quest.state.monsters == ["vampire", "goblin"]
    do(quest, "merchant")
    assert [ware.cost for ware in quest.choices() if ware.verb == "tonics"] == [50, 75, 100, 50]
    assert not notices


def test_a_party_that_solved_the_kitchens_riddle_before_it_held_a_key_is_given_one():
    state = in_room("kitchen", met=["kitchen"]).state
    for _ in range(2):
        soundness.settle(state)
        assert state.iron_keys == 1


def test_stored_namesakes_are_told_apart():
    state = new(Knight("Ann"), Wizard("Bo")).state
    state.party.heroes[1].name = "Ann"
    soundness.settle(state)
    assert [hero.name for hero in state.party.heroes] == ["Ann", "Ann 2"]
