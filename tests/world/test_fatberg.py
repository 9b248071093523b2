"""The Fatberg's rules. It is as tall as its map, so these use the shipped one."""

from dataclasses import replace
from pathlib import Path

import pytest

from soapknights import Controls, World
from soapknights.loading.misplaced import warn_of_misplaced
from soapknights.tiled import Report
from soapknights.world.bosses import fatberg_attacks as attacks
from soapknights.world.bosses.fatberg import GLIDE_TICKS, PAUSES, SPAT_OUT, SUCKING
from soapknights.world.events import Rang, Weapon
from soapknights.world.terrain import TILE
from tests.levels.runs import level, sampled, without
from tests.scenes_in_text import find, happened, hold, until
from tests.world.bots import SAFE, can_be_dodged, hurts

PHASE_OF = {
    **dict.fromkeys((attacks.SLAM, attacks.SWEEP, attacks.SPIT, attacks.GOB), 1),
    **dict.fromkeys((attacks.SWAT, attacks.SHUDDER), 2),
    **dict.fromkeys((attacks.PROD, attacks.HEARTBURN, attacks.SQUIRT), 3),
}


def fight(phase=1, knights=1, scene=None):
    """With its scene over. He is on the ice, or on a top plank in its belly."""
    world = World(scene or level("fatberg"), knights=knights)
    berg = find(world, "Fatberg")
    world.step()
    world.knight.box.midbottom = berg.feet[0] - 5 * TILE, berg.feet[1]
    world.step()
    for _ in range(1, phase):
        berg.die(world)
    berg.frame = berg.scene_ticks
    hold(world, GLIDE_TICKS if phase == 2 else 2)
    if phase == 3:
        x, y = berg.anatomy.pit
        world.knight.carry_to((x - 11 * TILE, y - 12 * TILE), world.course)
    return world, berg


def winding_up(attack, **options):
    world, berg = fight(PHASE_OF[attack], **options)
    berg.face(world.knight.box.centerx)
    berg.wind_up(attack, world)
    world.step()
    return world, berg


def stuck(run_up):
    world, berg = winding_up(attacks.SLAM)
    until(world, lambda: berg.stuck, assists=SAFE)
    world.knight.carry_to((berg.box.right + run_up * TILE, berg.goal_y), world.course)
    world.knight.stunned = 0
    return world, berg


def light(world):
    for lamp in [each for each in world.grime if each.kind == "Lamp"]:
        lamp.take_hit(world, lamp.health, Weapon.WATER, lamp.feet, 1)
    world.step()


def strike(world, berg):
    """Land a blow, whatever it takes."""
    if berg.swallowed:
        light(world)
    berg.reel("dazed" if berg.phase is berg.phases[0] else "idle", 1, world)
    berg.take_hit(world, 99, Weapon.DART if berg.swallowed else Weapon.SWORD, berg.nose, 1)


@pytest.mark.parametrize("attack", sampled(PHASE_OF, 0), ids=lambda attack: attack.clip)
def test_an_attack_gives_half_a_seconds_warning_hurts_one_who_stands_and_can_be_dodged(attack):
    world, berg = winding_up(attack)
    assert attack.windup_ticks - attack.follows >= 30 or attack is attacks.HEARTBURN
    assert hurts(world, berg, [])
    assert can_be_dodged(world, berg)


def test_a_long_slide_smashes_its_frozen_fist_and_it_lolls_over_the_sponge_ahead():
    world, berg = stuck(run_up=6)
    until(world, lambda: berg.exposed, limit=40, left=True, slide=True)
    hold(world, GLIDE_TICKS)
    assert berg.box.centerx == find(world, "Sponge").box.centerx


def test_a_short_slide_rings_off_it():
    world, berg = stuck(run_up=2)
    assert happened(hold(world, 20, left=True, slide=True), Rang)
    assert berg.stuck


def test_it_gets_its_fist_back_if_he_dawdles():
    world, berg = stuck(run_up=6)
    hold(world, PAUSES["stuck"])
    assert (berg.stuck, berg.exposed, berg.box.center) == (False, False, berg.nose)


def test_its_fist_does_not_freeze_to_stone():
    world, berg = fight()
    world.knight.box.centerx = 2 * TILE
    berg.wind_up(attacks.SLAM, world)
    hold(world, attacks.SLAM.windup_ticks + 20, assists=SAFE)
    assert berg.clip == "slam"


def test_a_level_shot_washes_a_puddle_away():
    world, _ = winding_up(attacks.GOB)
    until(world, lambda: any(shot.clip == "puddle" for shot in world.shots), assists=SAFE)
    hold(world, 5, assists=SAFE)
    ahead = max(world.shots, key=lambda shot: shot.box.x)
    world.knight.carry_to((ahead.box.x - 3 * TILE, ahead.box.bottom), world.course)
    hold(world, 26, shoot=True, aim=(ahead.box.x + 999, ahead.box.bottom - 12), assists=SAFE)
    assert not ahead.alive()


@pytest.mark.parametrize("phase", [1, 2, 3])
def test_only_the_right_blow_hurts_it(phase):
    world, berg = fight(phase)
    light(world)
    right = {1: None, 2: Weapon.SWORD, 3: Weapon.DART}[phase]
    for weapon in sorted(Weapon, key=lambda each: each is right):
        assert berg.health == berg.full_health
        berg.take_hit(world, 18, weapon, berg.nose, 1)
    assert berg.health == berg.full_health - 6 * bool(right)


def test_its_heart_is_safe_in_the_dark():
    world, berg = fight(3)
    berg.take_hit(world, 18, Weapon.DART, berg.nose, 1)
    assert berg.health == berg.full_health


@pytest.mark.parametrize(("knights", "blows"), [(1, 3), (2, 5)])
def test_its_face_stops_at_three_heights_however_many_blows_that_takes(knights, blows):
    (world, berg), heights = fight(2, knights), []
    while berg.phase is berg.phases[1]:
        heights.append(berg.nose[1])
        world.knight.carry_to(berg.nose, world.course)
        strike(world, berg)
        hold(world, GLIDE_TICKS + 1, assists=SAFE)
    assert (len(heights), len(set(heights))) == (blows, 3)
    assert heights == sorted(heights, reverse=True)


def test_the_frost_comes_with_its_body_and_the_gust_with_its_last_stand():
    assert not fight(1)[0].course.frosts
    world, berg = fight(2)
    assert (len(world.course.frosts), world.course.winds) == (1, [])
    berg.health = 6
    world.step()
    assert world.course.winds


def test_it_swallows_both_knights_wherever_they_are_and_lets_both_out():
    world, berg = fight(2, knights=2)
    world.knight.carry_to(berg.nose, world.course)
    berg.die(world)
    hold(world, SUCKING.stop + 60)
    assert all(berg.anatomy.belly.contains(knight.box) for knight in world.knights)
    berg.health = 1
    strike(world, berg)
    hold(world, SPAT_OUT + 90)
    assert all(berg.room.contains(knight.box) for knight in world.knights)
    assert berg.room.collidepoint(world.checkpoint)


def test_the_sea_stays_in_until_a_blow_makes_it_belch():
    world, berg = fight(3)
    valve = find(world, "Valve")
    for _ in range(2):
        hold(world, 50, assists=SAFE)
        valve.take_hit(world, 6, Weapon.SWORD, valve.feet, 1)
    strike(world, berg)
    assert (berg.lit, berg.flooded) == (True, True)
    hold(world, PAUSES["belch"], assists=SAFE)
    assert (berg.lit, berg.flooded, valve.shut) == (False, False, False)


@pytest.mark.parametrize("phase", [2, 3])
def test_a_game_over_resumes_at_the_phase_reached(phase):
    world, berg = fight(phase)
    strike(world, berg)
    world.knight.health = 0
    world.step()
    world.step(Controls(revive=True))
    assert (berg.phase, berg.health) == (berg.phases[phase - 1], berg.full_health)
    assert (berg.anatomy.belly if phase == 3 else berg.room).contains(world.knight.box)
    assert berg.clip == "glower"


@pytest.mark.parametrize(
    ("kind", "words"),
    [("Ice", "Ice"), ("Gust", "a Gust"), ("Belly", "a Belly"), ("Lamp", "a Lamp in its Belly")],
)
def test_check_names_what_it_lacks_and_it_plays_on_regardless(kind, words):
    scene, report = without(kind, level("fatberg")), Report(Path("sea.tmx"))
    warn_of_misplaced(replace(scene, map=None), report)
    assert [each for each in report.warnings if f"the Fatberg needs {words} near it" in str(each)]
    world, berg = fight(3, scene=scene)
    hold(world, 30, assists=SAFE)
    assert berg.swallowed
