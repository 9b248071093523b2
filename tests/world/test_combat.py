import pytest

from soapknights import Controls
from soapknights.world.controls import Assists
from soapknights.world.events import Batted, Bounced, Cleaned, Hit, KnightDied, WaterSplashed
from tests.scenes_in_text import entities, find, happened, hold, scene, until


def room(floor):
    return "\n".join(["." * len(floor)] * 7 + [floor, "#" * len(floor)])


@pytest.mark.parametrize("letter", "dbpr")
def test_water_cleans_dirt_and_defeats_slimes_at_range(letter):
    world = scene(room(f"..K.......{letter}.."))
    events = hold(world, 200, shoot=True)
    assert len(happened(events, Cleaned)) == 1
    assert [each["class"] for each in world.snapshot()["entities"] if each["health"]] == []


def test_water_flies_toward_the_pointer_and_he_turns_to_it():
    world = scene(room("......K......"))
    x, y = world.knight.shoulder
    hold(world, 1, shoot=True, aim=(x - 300, y - 400))
    drop = world.drops.sprites()[0]
    assert (drop.vx, drop.vy) == pytest.approx((-3.6, -4.8))
    assert world.knight.facing == -1


@pytest.mark.parametrize(
    ("pressed", "signs"),
    [
        ({}, (1, 0)),
        ({"up": True}, (0, -1)),
        ({"up": True, "left": True}, (-1, -1)),
        ({"down": True}, (1, 1)),
    ],
)
def test_the_keyboard_aims_too(pressed, signs):
    world = scene(room("......K......"))
    hold(world, 1, shoot=True, **pressed)
    assert tuple((part > 0) - (part < 0) for part in world.knight.aim) == signs


def test_aiming_at_himself_fires_ahead():
    world = scene(room("......K......"))
    hold(world, 1, shoot=True, aim=world.knight.shoulder)
    assert world.knight.aim == (1, 0)


def test_water_vanishes_on_the_ground():
    world = scene(room("..K........."))
    events = hold(world, 1, shoot=True, aim=(80, 140)) + hold(world, 8)
    assert happened(events, WaterSplashed)
    assert entities(world, "Water") == []


@pytest.mark.parametrize("weapon", ["shoot", "slash"])
def test_no_weapon_works_through_a_wall(weapon):
    world = scene("""
        ...#...
        ...#...
        ..K#d..
        #######
    """)
    assert not happened(hold(world, 100, right=True, **{weapon: True}), Hit)


def test_the_sword_hits_in_front_once_a_swing_and_not_behind():
    world = scene(room(".d.K.d."))
    hold(world, 1, slash=True)
    hold(world, 30)
    assert [each["health"] for each in entities(world, "Dirt")] == [18, 12]


def test_the_sword_is_stronger_than_the_gun():
    def ticks(weapon):
        world = scene(room("..K.d."), Dirt={"health": 120})
        return until(world, lambda: not world.grime, **{weapon: True})

    assert ticks("slash") < 0.6 * ticks("shoot")


def test_dirt_shrinks_through_three_stages_and_a_level_shot_hits_the_smallest():
    world = scene(room("..K........d."))
    dirt, stages = find(world, "Dirt"), {}
    for _ in range(200):
        stages[dirt.clip] = dirt.box.height
        world.step(Controls(shoot=True))
    assert stages == {"large": 24, "medium": 18, "small": 14, "death": 14}
    assert entities(world, "Dirt") == []


def test_dirt_does_not_hurt():
    world = scene(room("..K..d...."))
    hold(world, 60, right=True)
    assert world.knight.health == 6


@pytest.mark.parametrize("letter", "bpr")
def test_touching_a_slime_hurts_and_knocks_him_back(letter):
    world = scene(room(f"......K..{letter}.."))
    until(world, lambda: world.knight.health < 6, right=True)
    x = world.knight.feet[0]
    hold(world, 12, right=True)
    assert world.knight.feet[0] < x - 20
    assert world.knight.clip == "hurt"
    assert world.knight.health == 5


def test_he_is_invulnerable_for_a_second():
    world = scene("""
        ####
        #..#
        #Kb#
        ####
    """)
    until(world, lambda: world.knight.health == 5)
    assert 60 <= until(world, lambda: world.knight.health == 4) <= 65


def test_no_health_is_game_over_and_a_finished_world_stays_as_it_is():
    world = scene(room("..K.b."), BasicSlime={"damage": 9})
    assert happened(hold(world, 30, right=True), KnightDied)
    last = world.snapshot()
    assert (last["status"], last["knight"]["health"]) == ("lost", 0)
    assert hold(world, 9, right=True, jump=True, revive=True) == []
    assert world.snapshot() == last


def test_the_sword_bats_a_bullet_back_at_its_thrower():
    world = scene(room("..K........r."))
    until(world, lambda: any(shot.box.x < 85 for shot in world.shots))
    events = hold(world, 1, slash=True) + hold(world, 45)
    assert happened(events, Batted)
    assert world.knight.health == 6
    assert find(world, "RangedSlime").health == 10


def test_a_downward_slash_bounces_him_off_a_slime():
    world = scene("""
        ..K..
        .....
        .....
        .....
        ..r..
        #####
    """)
    until(world, lambda: world.knight.feet[1] > 24)
    assert happened(hold(world, 8, down=True, slash=True), Bounced)
    assert world.knight.vy < 0
    assert world.knight.health == 6


def test_assists_give_health_invincibility_and_aim_and_mark_the_run():
    world = scene(room("..K.b."))
    assert not world.assisted
    hold(world, 200, right=True, assists=Assists(extra_health=3, invincible=True))
    assert (world.knight.health, world.assisted) == (9, True)
    hold(world, 1)
    assert (world.knight.health, world.assisted) == (6, True)
    high = "........\n......d.\n........\n.K......\n########"
    assert not happened(hold(scene(high), 60, shoot=True), Hit)
    assert happened(hold(scene(high), 60, shoot=True, assists=Assists(aim_help=True)), Hit)
