import pytest

from soapknights import Controls
from soapknights.world.controls import Assists
from soapknights.world.events import DuckFound, LevelCleared, Refused
from tests.scenes_in_text import entities, find, happened, hold, scene, until, walk_to


def room(floor):
    return "\n".join(["." * len(floor)] * 4 + [floor, "#" * len(floor)])


@pytest.mark.parametrize("grime", "db")
@pytest.mark.parametrize(("letter", "goal"), [("E", "Exit"), ("L", "Lever")])
def test_the_way_out_stays_shut_until_all_is_clean(letter, goal, grime):
    world = scene(room(f".K.....{letter}.......{grime}."))
    assert (world.snapshot()["prompt"], world.snapshot()["prompt_id"]) == (None, None)
    walk_to(world, goal)
    assert len(happened(hold(world, 5, interact=True), Refused)) == 1
    assert (world.status, world.snapshot()["prompt_id"]) == ("playing", "locked")
    assert "clean up" in world.prompt.lower()

    assert len(happened(hold(world, 200, shoot=True), LevelCleared)) == 1
    assert (world.status, world.snapshot()["prompt_id"]) == ("playing", "ready")
    assert "Press E" in world.prompt
    world.step(Controls(interact=True))
    assert world.status == "won"


def test_interacting_far_from_the_door_does_nothing():
    world = scene(room(".K.....E."))
    hold(world, 5, interact=True)
    assert world.status == "playing"


def test_the_lever_turns_the_waterfall_blue():
    world = scene(room(".K.L..W."))
    assert entities(world, "Waterfall")[0]["animation"] == "mud"
    walk_to(world, "Lever")
    world.step(Controls(interact=True))
    assert entities(world, "Waterfall")[0]["animation"] == "clean"


def test_continuing_from_a_checkpoint_keeps_what_was_cleaned_however_often_he_dies():
    world = scene(room(".K.d...C..........b.d."), BasicSlime={"damage": 6})
    until(world, lambda: len(world.grime) == 2, shoot=True)
    for _ in range(2):
        until(world, lambda: world.status == "lost", right=True)
        world.step(Controls(revive=True))
        assert world.status == "playing"
        assert world.snapshot()["knight"] == {
            "feet": list(find(world, "Checkpoint").feet),
            "health": 6,
            "on_ground": True,
            "animation": "idle",
        }
        assert len(entities(world, "Dirt")) == 1


def test_a_checkpoint_heals_once():
    world = scene(room(".K...C."))
    world.knight.health = 2
    walk_to(world, "Checkpoint")
    assert world.knight.health == 6
    world.knight.health = 2
    hold(world, 60)
    assert world.knight.health == 2


def test_a_duck_is_picked_up_once():
    world = scene(room(".K..u..."))
    assert len(happened(hold(world, 60, right=True), DuckFound)) == 1
    assert (len(world.ducks), entities(world, "Duck")) == (1, [])


def test_a_sign_speaks_only_when_he_is_near():
    world = scene(room(".K......S."), Sign={"text": "Mind the mud"})
    assert world.sign_in_reach is None
    walk_to(world, "Sign")
    assert world.sign_in_reach.setting("text") == "Mind the mud"


def test_nothing_can_hurt_him_for_a_second_after_he_continues():
    world = scene(room(".KC..."))
    hold(world, 2)
    world.knight.health = 0
    world.step()
    world.step(Controls(revive=True))

    def unhurt():
        world.hurt_knights(world.knight.box, 1, 0)
        return world.knight.health == 6

    assert until(world, lambda: not unhurt()) == 59


def test_giving_up_extra_health_never_kills_him():
    world = scene(room(".K."))
    hold(world, 1, assists=Assists(extra_health=4))
    world.knight.health = 2
    hold(world, 1)
    assert (world.status, world.knight.health, world.knight.full_health) == ("playing", 1, 6)
