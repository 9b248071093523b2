"""The Queen's chests: each takes a slide and a toy, and is found once."""

from dataclasses import replace

import pytest

from soapknights.autopilot import Tricks
from soapknights.autopilot.navigator import Navigator
from soapknights.battle.heroes import Knight, Wizard
from soapknights.quest import caches, tuning, wilds
from soapknights.quest.caches import CACHES
from soapknights.quest.quest import Quest
from soapknights.roaming.field import Field
from soapknights.storage.quests import QuestFile
from soapknights.world.controls import Controls
from soapknights.world.events import KnightHurt
from soapknights.world.geometry import box_on
from soapknights.world.terrain import TILE
from soapknights.world.world import World
from tests.roaming.climbs import CLIMBS, field_at, presses
from tests.roaming.test_rooms import arriving, ground_of
from tests.traveller import navigator_for, route_to, standing_room

each_cache = pytest.mark.parametrize("cache", CACHES, ids=lambda cache: cache.id)
MILL = CACHES[0]


def climb(field, cache, without=""):
    """Returns what was found."""
    finds = []
    for controls in presses(field, CLIMBS[cache.id][1], without):
        events = field.step(controls)
        assert without or KnightHurt not in map(type, events)
        finds += field.finds
    return finds


def around(feet):
    return box_on(feet, (3 * TILE, 2 * TILE))


def test_every_wild_place_has_one():
    assert {cache.place for cache in CACHES} == {*sum(wilds.LOCATIONS.values(), ())}


@each_cache
def test_its_climb_finds_it_unhurt_and_only_once(cache):
    field = field_at(ground_of(cache.place), cache)
    assert len(climb(field, cache)) == len(cache.finds) + 1
    assert field.quest.state.searched == [cache.id]
    again = Field(ground_of(cache.place), field.quest)
    chest = next(chest for chest in again.chests if chest.cache == cache)
    again.step(Controls())
    assert (chest.shut, chest.porter, again.finds) == (False, None, [])


@each_cache
def test_the_same_climb_with_no_slide_finds_nothing(cache):
    assert climb(field_at(ground_of(cache.place), cache), cache, without="slide") == []


def test_a_slime_neither_hurts_nor_lets_go_for_a_touch_or_a_sword():
    field = field_at(ground_of(MILL.place), MILL)
    chest = field.chests[0]
    for tick in range(120):
        field.world.knight.box.midbottom = chest.porter.feet
        assert KnightHurt not in map(type, field.step(Controls(slash=tick % 20 == 0)))
    assert chest.shut and chest.porter.upright and chest.porter.tickled


def test_a_follower_goes_through_the_duct_on_his_belly():
    vault = next(cache for cache in CACHES if cache.mark == "chest_vault")
    field, clips = field_at(ground_of(vault.place), vault, [Knight(), Wizard()]), set()
    for controls in presses(field, CLIMBS[vault.id][1]):
        field.step(controls)
        x, y, _, clip = field.followers[0].pose
        if field.world.terrain.solid_at(x, y - TILE - 4):
            clips.add(clip)
    assert clips and clips <= {"glide", "prone"}


def test_all_of_them_are_worth_seven_purses_and_the_crown_and_are_saved(tmp_path):
    tonic = tuning.TONIC_PRICE
    worth = tuning.PRICES | dict.fromkeys(("health_tonic", "mana_tonic", "whetstone"), tonic)
    worth["coins"] = tuning.PURSE
    assert sum(worth[find] for cache in CACHES for find in cache.finds) <= 350
    quest = Quest.begin([Knight()], seed=0)
    offered = quest.choices()
    icons = [[event.icon for event in caches.claim(quest.state, cache)] for cache in CACHES]
    assert ["crown" in each for each in icons] == [False] * 6 + [True]
    assert quest.choices() == offered
    QuestFile(tmp_path, print).save(quest)
    assert caches.has_the_crown(QuestFile(tmp_path, print).load().state)


@pytest.mark.slow
@each_cache
def test_the_party_can_walk_to_the_climb_and_leave_from_the_chest(cache):
    field = arriving(cache.place, "")
    (column, row), _ = CLIMBS[cache.id]
    world, navigator = field.world, navigator_for(field.world)
    assert route_to(world, navigator, around((round(column * TILE), row * TILE))) is not None
    world.knight.carry_to(ground_of(cache.place).spots[cache], world.course)
    world.step()
    assert route_to(world, navigator, standing_room("road", field.marks["road"])) is not None


@pytest.mark.slow
@each_cache
def test_no_search_gets_there_without_the_toys(cache):
    ground = ground_of(cache.place)
    world = World(replace(ground.level, placements=(ground.level.entrance,)))
    assert route_to(world, Navigator(world, Tricks.SLIDE), around(ground.spots[cache])) is None


@pytest.mark.slow
@pytest.mark.parametrize("cache", [c for c in CACHES if not c.carried], ids=lambda c: c.id)
def test_no_search_gets_to_a_standing_chest_without_the_slide(cache):
    world = arriving(cache.place, "").world
    spot = ground_of(cache.place).spots[cache]
    assert route_to(world, navigator_for(world), around(spot)) is None
