"""The Boiler's rules, in a hall that is not the shipped one."""

from dataclasses import replace
from pathlib import Path

import pytest

from soapknights import Controls, World
from soapknights.autopilot import solve
from soapknights.loading.misplaced import warn_of_misplaced
from soapknights.tiled import Report
from soapknights.world.bosses import boiler_attacks as attacks
from soapknights.world.bosses.boiler import Boiler
from soapknights.world.bosses.boiler_clinker import FLIGHT_TICKS
from soapknights.world.events import Acted, Batted, Hit, Rang, Weapon
from soapknights.world.tuning import BEAT
from tests.levels.runs import sampled, without
from tests.scenes_in_text import find, happened, hold, level, rows, until
from tests.world.bots import SAFE, can_be_dodged, clips_of, hurts

HALL = level(
    rows(
        ("." * 38, 19),
        (".E......R.....C.K.......Y......!......", 1),
        ("%%%%%%%%%%%%%%%%%%HHHHH%%%%%%%%%%%%%%%", 1),
        ("#" * 38, 2),
    ),
    areas=[("I", (27, 20, 3, 2), {"dy": -2.0, "delay": 1.0}), ("N", (0, 0, 38, 23), {})],
    Wand={"dx": -2.0},
    Hotplate={"lift": 6.0},
)
HARMFUL = (attacks.SPIT, attacks.BOWL, attacks.BREATHE, attacks.STOMP, attacks.ERUPT)


def light(world):
    for lamp in [each for each in world.grime if each.kind == "Lamp"]:
        lamp.take_hit(world, lamp.health, Weapon.WATER, lamp.feet, 1)


def fight(phase=1, knights=1, hall=HALL):
    world = World(hall, knights=knights)
    boiler = find(world, "Boiler")
    light(world)
    for _ in range(1, phase):
        world.step()
        boiler.die(world)
    world.step()
    boiler.frame = boiler.scene_ticks
    world.step()
    return world, boiler


def served(phase=1, **options):
    """With the clinker at its perch, and nothing else in the air."""
    world, boiler = fight(phase, **options)
    boiler.wind_up(attacks.SNEEZE, world)
    hold(world, attacks.SNEEZE.windup_ticks + FLIGHT_TICKS, assists=SAFE)
    return world, boiler


def bat(world, boiler, seat=0, way=1):
    knight = world.knights[seat]
    knight.box.center, knight.facing = boiler.perch.at, way
    knight.launch(1)
    pressed = [Controls(slash=each == seat, assists=SAFE) for each in range(len(world.knights))]
    return [event for _ in range(FLIGHT_TICKS + 6) for event in world.step(*pressed)]


def test_it_sleeps_until_its_lamps_are_lit():
    world = World(HALL)
    boiler = find(world, "Boiler")
    hold(world, 30)
    assert not boiler.awake
    light(world)
    world.step()
    assert boiler.clip == "enter"


@pytest.mark.parametrize("way", [-1, 1])
def test_the_clinker_goes_down_the_stack_whichever_way_he_slashes(way):
    world, boiler = served()
    events = bat(world, boiler, way=way)
    assert happened(events, Batted)
    assert [hit.at for hit in happened(events, Hit)] == [boiler.box.midtop]
    assert (boiler.health, boiler.clip, boiler.clinker) == (12, "backfire", None)


def test_the_sword_rings_off_its_barrel_and_water_does_nothing():
    world, boiler = served()
    hold(world, 30, shoot=True, aim=boiler.box.center, assists=SAFE)
    world.knight.box.center = boiler.box.center
    assert happened(hold(world, 12, slash=True, assists=SAFE), Rang)
    assert (boiler.bar, boiler.hanging) == (1, True)


def test_a_clinker_that_is_left_drops_and_another_follows():
    world, boiler = served()
    boiler.clinker = replace(boiler.clinker, since=world.tick - boiler.habits.hang_ticks)
    world.step()
    assert (boiler.hanging, [shot.kind for shot in world.shots]) == (False, ["Sootfall"])
    until(world, lambda: boiler.hanging, limit=330, assists=SAFE)


@pytest.mark.parametrize(("health", "left"), [(18, 17), (1, 1)])
def test_a_small_coal_goes_down_the_stack_too_but_never_ends_a_phase(health, left):
    world, boiler = fight()
    boiler.health = health
    boiler.wind_up(attacks.SPIT, world)
    near = world.knight.box.inflate(70, 70)
    until(world, lambda: any(near.colliderect(shot.box) for shot in world.shots))
    world.knight.facing = -1
    events = hold(world, 1, slash=True) + hold(world, 56, assists=SAFE)
    assert [hit.at[1] < boiler.box.top + 16 for hit in happened(events, Hit)] == [True]
    assert (boiler.health, boiler.phase) == (left, boiler.phases[0])


def test_water_douses_the_breath_that_it_is_drawing():
    world, boiler = fight()
    boiler.wind_up(attacks.BREATHE, world)
    hold(world, 15)
    hold(world, 50, shoot=True, aim=attacks.firebox(boiler))
    assert (boiler.clip, len(world.shots)) == ("splutter", 0)


def test_in_its_second_phase_it_sneezes_only_once_he_has_lit_the_lamps_again():
    world, boiler = fight(2)
    lamp, darkness = find(world, "Lamp"), find(world, "Darkness")
    assert "sneeze_windup" not in dict(clips_of(world, boiler, 330))
    assert (lamp in world.grime, lamp.clip, darkness.opened) == (True, "sooty", False)
    light(world)
    until(world, lambda: boiler.hanging, limit=300, assists=SAFE)
    assert darkness.opened
    hold(world, FLIGHT_TICKS, assists=SAFE)
    bat(world, boiler)
    until(world, lambda: lamp.health, limit=180, assists=SAFE)


@pytest.mark.parametrize(("phase", "working"), [(1, []), (2, ["Piston"]), (3, ["Wand"])])
def test_each_phase_works_its_own_toy(phase, working):
    world, _ = fight(phase)
    piston = find(world, "Piston")
    hold(world, 120, assists=SAFE)
    assert [kind for kind in ("Piston", "Wand") if not find(world, kind).shut] == working
    assert any(world.course.stamps[piston.number].travel) is (phase == 2)


@pytest.mark.parametrize("attack", sampled(HARMFUL), ids=lambda attack: attack.clip)
def test_an_attack_hits_one_who_stands_and_can_be_dodged(attack):
    world, boiler = fight()
    boiler.wind_up(attack, world)
    boiler.choose = lambda knight, world: None  # so that what it throws has time to land
    assert attack.windup_ticks >= 30
    assert hurts(world, boiler, [])
    assert can_be_dodged(world, boiler, waits=range(18, 160, 6))


@pytest.mark.parametrize("phase", sampled([1, 2, 3], by_default=0))
def test_a_phase_has_three_attacks_or_more_and_each_lands_on_the_beat(phase):
    world, _ = fight(phase)
    blows = {}
    for _ in range(1500):
        for event in happened(world.step(Controls(assists=SAFE)), Acted):
            if event.kind == "Boiler" and event.clip in (each.clip for each in HARMFUL):
                blows[world.tick] = event.clip
    assert len(set(blows.values())) >= 3
    assert {tick % BEAT for tick in blows} == {0}


def test_it_dirties_the_floor_that_he_has_washed():
    world, boiler = fight()
    stains = world.course.stains
    world.wipe(stains.within(boiler.box.inflate(2000, 64)), boiler.feet)
    boiler.wind_up(attacks.BOWL, world)
    hold(world, 100, assists=SAFE)
    assert world.shine < 90


def test_a_game_over_resumes_at_the_phase_reached():
    world, boiler = served(3)
    bat(world, boiler)
    world.checkpoint, world.knight.health = HALL.entrance.feet, 0
    world.step()
    world.step(Controls(revive=True))
    assert (boiler.phase, boiler.health, boiler.clinker) == (Boiler.phases[2], 18, None)
    until(world, lambda: boiler.hanging, limit=600, assists=SAFE)


def test_a_second_knight_can_deal_the_last_blow_and_it_stays_washed():
    world, boiler = served(3, knights=2)
    boiler.health = 6
    bat(world, boiler, seat=1)
    hold(world, boiler.death_ticks)
    assert (world.all_clean, boiler.clip, boiler.alive()) == (True, "washed", True)


def warnings_of(scene):
    report = Report(Path("scene.tmx"))
    warn_of_misplaced(scene, report)
    return " ".join(report.warnings)


@pytest.mark.parametrize("kind", ["Hotplate", "Piston", "Wand", "Lamp"])
def test_check_names_a_toy_that_its_hall_lacks(kind):
    assert not warnings_of(HALL)
    assert f"the Boiler needs a {kind}" in warnings_of(without(kind, HALL))


def test_check_warns_of_a_gulper_with_no_pond():
    dry = level(rows(("." * 20, 8), (".K......U.........E.", 1), ("#" * 20, 1)))
    assert "the Gulper needs a Pool that a Valve drains" in warnings_of(dry)


@pytest.mark.slow
def test_the_autopilot_beats_it_here():
    assert solve(HALL).won
