"""Every map of the Quest, against the rules and the autopilot."""

from functools import cache

import pytest

from soapknights import paths
from soapknights.battle.heroes import Knight
from soapknights.devices.audio import tunes
from soapknights.loading import LevelError
from soapknights.loading.rooms import load_ground
from soapknights.quest import castle, wilds
from soapknights.quest.quest import Quest
from soapknights.roaming.field import Field
from soapknights.world.terrain import TILE
from tests.traveller import navigator_for, route_to, standing_room

WILD = [place for maps in wilds.LOCATIONS.values() for place in maps]
PLACES = [*WILD, *castle.ROOMS]
ground_of = cache(load_ground)


def arriving(place, by):
    quest = Quest.begin([Knight()], seed=0)
    quest.state.place, quest.state.came_by = place, by
    if place not in WILD:
        quest.state.monsters = []
    return Field(ground_of(place), quest)


def test_there_is_one_map_for_each_place_and_no_two_are_alike():
    assert {path.stem for path in (paths.LEVELS / "quest").glob("*.tmx")} == set(PLACES)
    assert len({ground_of(place).level.terrain.rows for place in PLACES}) == len(PLACES)


@pytest.mark.parametrize("place", PLACES)
def test_every_way_out_and_every_thing_can_be_reached_from_every_way_in(place):
    level = ground_of(place).level
    assert (level.warnings, level.music in tunes()) == ((), True)
    navigator = None
    for side in castle.ROOMS[place].sides if place in castle.ROOMS else [""]:
        field = arriving(place, side)
        assert field.world.knight.on_ground
        assert not field.met_foe and not field.world.grime
        navigator = navigator or navigator_for(field.world)
        for mark, feet in field.marks.items():
            box = standing_room(mark, feet)
            route = route_to(field.world, navigator, box)
            assert route is not None, (side, mark)
            world = field.world.copy()
            for controls in route:
                world.step(controls)
            assert box.colliderect(world.knight.box), (side, mark)


def test_whoever_misses_the_ferry_in_the_baths_can_climb_out():
    field = arriving("baths", "west")
    world = field.world
    world.knight.box.midbottom = (31 * TILE, 23 * TILE)
    door = standing_room("west", field.marks["west"])
    assert route_to(world, navigator_for(world), door) is not None


def test_a_map_that_disagrees_with_the_castle_is_refused_by_name(monkeypatch):
    monkeypatch.setitem(castle.ROOMS["cellar"].furniture, "chest_new", ("flask",))
    with pytest.raises(LevelError, match=r"cellar\.tmx.*no point is named chest_new"):
        load_ground("cellar")
