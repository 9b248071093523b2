"""Old Gulper's rules, in a pond that is not the shipped one, and faces the other way."""

from itertools import pairwise

import pytest

from soapknights import Controls, World
from soapknights.autopilot import solve
from soapknights.world.bosses import gulper_attacks as attacks
from soapknights.world.bosses.gulper import (
    CHIN,
    STRANDED_TICKS,
    SUNK_TICKS,
    Gulper,
)
from soapknights.world.bosses.gulper_phases import Lie
from soapknights.world.events import KnightHurt, Weapon
from tests.scenes_in_text import find, happened, hold, level, rows, until
from tests.world.bots import SAFE, can_be_dodged, clips_of, hurts

POND = rows(
    ("." * 56, 11),
    (".E..v...............................................C.K.", 1),
    ("######.l........................................l.######", 1),
    ("######............................................######", 3),
    ("######...........U................................######", 1),
    ("######.................#################################", 4),
    ("#" * 56, 2),
)
WATERS = [
    ("P", (6, 17, 17, 4), {}),
    ("P", (6, 13, 44, 4), {"foul": True}),
    ("F", (6, 7, 2, 14), {}),
    ("x", (6, 17, 17, 1), {"dx": -5.0}),
]


def pond(**properties):
    return level(POND, "P1>v0 F0>v0", WATERS, **properties)


def fight(phase=1, knights=1):
    """He has just woken, and the knight is on the pad by the entrance."""
    world = World(pond(), knights=knights)
    gulper = find(world, "Gulper")
    world.step()
    gulper._take_form(phase - 1, world)
    pad = [toy for toy in world.toys if toy.kind == "LilyPad"][-1]
    world.knights[-1].box.midbottom = pad.box.midtop
    until(world, lambda: gulper.vulnerable)
    return world, gulper, pad


def sail(world, gulper, pad, gap=120):
    """Put the pad, and whoever is on it, so far from his lips."""
    x = gulper.box.centerx + gulper.facing * (gulper.box.width // 2 + gap)
    world.knights[-1].box.centerx = x
    pad.box.centerx = x
    pad.vx = 0.02
    world.alter(pad.number, None)
    pad.act(world)


def gulping(phase=1, knights=1):
    world, gulper, pad = fight(phase, knights)
    sail(world, gulper, pad)
    gulper.wind_up(gulper.habits.gulp, world)
    until(world, lambda: gulper.gaping)
    return world, gulper, pad


def sunk(phase=1):
    world, gulper, _ = fight(phase)
    world.knight.box.midbottom = find(world, "Valve").feet
    world.knight.launch(0)
    while gulper.lie is Lie.AFLOAT:
        gulper._swallow(world)
    return world, gulper


def slash_the_valve(world):
    hold(world, 1, slash=True, assists=SAFE)
    hold(world, 100, assists=SAFE)


def stranded(phase=1):
    world, gulper = sunk(phase)
    slash_the_valve(world)
    return world, gulper


def dive(world, gulper, height):
    """From so many tiles over the water, as if he fell past the fish's nose. Returns if it hurt."""
    knight, health, chin = world.knight, gulper.health, gulper.ahead(CHIN)
    knight.box.midbottom = find(world, "Exit").feet
    knight.launch(0)
    until(world, lambda: knight.on_ground, assists=SAFE)
    knight.box.midbottom = chin.centerx - 76, gulper.pond.bed - height * 16
    knight.launch(1)
    until(world, lambda: knight.submerged, assists=SAFE)
    while knight.darting:
        knight.box.centerx = gulper.box.centerx
        world.step(Controls(assists=SAFE))
    return gulper.health != health


def test_he_holds_the_valve_until_he_gags():
    world, gulper, _ = fight()
    valve = find(world, "Valve")
    valve.take_hit(world, 6, Weapon.SWORD, valve.feet, 1)
    assert (valve.clip, valve.winding.goal) == ("stuck", 0)
    world, gulper = stranded()
    assert (gulper.lie, gulper.pond.surface(world)) == (Lie.STRANDED, gulper.pond.bed)


def test_he_gulps_only_at_a_knight_on_a_pad():
    world, gulper, pad = fight()
    assert "gulp" not in dict(clips_of(world, gulper, 500))
    world, gulper, pad = fight()
    sail(world, gulper, pad)
    gulper.last_attack = attacks.SPIT
    until(world, lambda: gulper.gaping, limit=130)


@pytest.mark.parametrize("phase", [1, 3])
def test_fire_into_his_mouth_holds_the_pad_back_and_soaps_him(phase):
    world, gulper, _ = gulping(phase)
    assert hurts(world, gulper, [])
    until(world, lambda: not gulper.gaping, shoot=True, aim=(0, world.knight.shoulder[1]))
    assert (world.knight.health, gulper.queasy > 0.4, gulper.bar) == (6, True, 1)


def test_water_does_nothing_while_his_mouth_is_shut():
    world, gulper, pad = fight()
    sail(world, gulper, pad, 70)
    hold(world, 30, shoot=True, aim=gulper.parts()[0].center)
    assert (gulper.queasy, gulper.bar) == (0, 1)


def test_in_his_second_phase_only_a_pad_makes_him_queasy_and_his_belch_is_a_ride_ashore():
    world, gulper, pad = gulping(phase=2)
    hold(world, 30, shoot=True, aim=gulper.parts()[0].center)
    assert gulper.queasy == 0
    until(world, lambda: pad.box.left - gulper.box.right < 40)
    until(world, lambda: gulper.queasy, jump=True, limit=40)
    until(world, lambda: world.knight.on_ground)
    assert (world.knight.health, world.knight.box.left > gulper.pond.right) == (6, True)


def test_in_his_last_phase_he_gets_between_the_knight_and_the_valve():
    world, gulper, _ = fight(phase=3)
    pad, knight = find(world, "LilyPad"), world.knight
    knight.box.midbottom = pad.box.midtop
    knight.launch(0)
    until(world, lambda: gulper.facing < 0)
    sail(world, gulper, pad)
    gulper.last_attack = attacks.SPIT
    until(world, lambda: gulper.gaping, limit=300)
    assert find(world, "Valve").box.x < gulper.box.centerx < knight.box.x


@pytest.mark.parametrize(
    ("phase", "height", "hurt"), [(1, 3, True), (2, 3, False), (2, 9, True), (3, 6, True)]
)
def test_a_pop_hurts_him_if_it_reaches_his_chin(phase, height, hurt):
    assert dive(*stranded(phase), height) is hurt


@pytest.mark.parametrize("weapon", [Weapon.WATER, Weapon.SWORD, Weapon.BATTED, Weapon.SLIDE])
def test_nothing_else_does(weapon):
    world, gulper = stranded()
    gulper.take_hit(world, 6, weapon, gulper.feet, 1)
    assert gulper.bar == 1


def test_two_pops_end_a_phase_and_one_who_does_nothing_is_carried_out_before_the_flood():
    world, gulper = stranded()
    dive(world, gulper, 8)
    until(world, lambda: gulper.vulnerable, assists=SAFE)
    dive(world, gulper, 8)
    assert gulper.phase is gulper.phases[1]
    events = []
    while gulper.pond.surface(world) > gulper.pond.brim or not world.knight.on_ground:
        events += world.step()
    assert not happened(events, KnightHurt)
    assert world.knight.feet[1] < gulper.pond.brim


def test_left_alone_he_takes_hold_of_the_valve_again():
    world, gulper = sunk()
    assert until(world, lambda: gulper.lie is Lie.AFLOAT) == SUNK_TICKS + 1
    world.step()
    assert find(world, "Valve").shut


def test_left_stranded_he_refills_the_pond_and_keeps_his_bruise():
    world, gulper = stranded()
    dive(world, gulper, 8)
    until(world, lambda: gulper.lie is Lie.FLOODING, limit=STRANDED_TICKS + 2, assists=SAFE)
    until(world, lambda: gulper.pond.surface(world) == gulper.pond.brim, assists=SAFE)
    hold(world, 4)
    pads = {toy.box.centery for toy in world.toys if toy.kind == "LilyPad"}
    assert (gulper.bar, pads) == (0.5, {gulper.pond.brim})


def test_a_valve_turned_back_can_be_turned_again():
    world, gulper = stranded()
    slash_the_valve(world)
    assert gulper.lie is Lie.SUNK
    slash_the_valve(world)
    assert gulper.lie is Lie.STRANDED


def test_he_stains_what_the_knight_has_washed():
    world = World(level(POND.replace("l.######", "l.%%%%%%"), "P1>v0", WATERS))
    gulper = find(world, "Gulper")
    hold(world, 24, shoot=True, aim=(816, 200))
    washed = world.shine
    gulper.wind_up(attacks.SLAP, world)
    hold(world, 200, assists=SAFE)
    assert world.shine < washed


@pytest.mark.slow
@pytest.mark.parametrize("phase", [1, 2, 3])
def test_each_phase_has_three_attacks_announced_half_a_second_ahead(phase):
    world, gulper, pad = fight(phase)
    runs = clips_of(world, gulper, 900)
    world, gulper, pad = fight(phase)
    sail(world, gulper, pad)
    gulper.last_attack = attacks.SPIT
    runs += clips_of(world, gulper, 200)
    every = {attack.clip for attack in attacks.ATTACKS}
    blows = [(before, clip) for before, (clip, _) in pairwise(runs) if clip in every]
    assert len({clip for _, clip in blows}) >= 3
    for (windup, ticks), clip in blows:
        assert (windup, ticks >= 30) == (f"{clip}_windup", True)
        assert windup in Gulper.voiced


@pytest.mark.slow
@pytest.mark.parametrize("attack", attacks.ATTACKS, ids=lambda attack: attack.clip)
def test_each_attack_hits_one_who_stands_and_can_be_dodged_after_a_slow_reaction(attack):
    world, gulper, pad = fight(3 if attack is attacks.TRAWL else 1)
    sail(world, gulper, pad)
    gulper.wind_up(attack, world)
    assert hurts(world, gulper, [])
    if attack in (attacks.GULP, attacks.TRAWL):
        firing = Controls(shoot=True, aim=(0, world.knight.shoulder[1]))
        assert not hurts(world, gulper, [Controls()] * (attack.windup_ticks + 15) + [firing] * 200)
    else:
        assert can_be_dodged(world, gulper)


@pytest.mark.parametrize("way", ["revive", "resume"])
def test_a_game_over_and_continue_both_keep_the_phase_and_refill_the_pond(way):
    world, gulper = stranded(phase=2)
    world.checkpoint, gulper.health = find(world, "Checkpoint").feet, 18
    if way == "revive":
        world.knight.health = 0
        until(world, lambda: world.status == "lost")
    world.step(Controls(**{way: True}))
    hold(world, 100)
    assert (gulper.clip, gulper.bar, gulper.phase) == ("dormant", 1, gulper.phases[1])
    assert gulper.pond.surface(world) == gulper.pond.brim
    until(world, lambda: gulper.awake, left=True)


def test_his_hint_follows_the_fight():
    assert "lily pad" in fight()[1].hint
    assert "mouth" in gulping()[1].hint
    assert "valve" in sunk()[1].hint
    assert "chin" in stranded()[1].hint


def test_washed_he_fills_the_pond_with_clean_water_and_is_harmless():
    world, gulper = stranded(phase=3)
    gulper.take_hit(world, gulper.health, Weapon.DART, gulper.feet, 1)
    until(world, lambda: not world.grime)
    hold(world, 100)
    world.knight.box.center = gulper.box.center
    assert not happened(hold(world, 60), KnightHurt)
    assert (gulper.clip, world.course.waters[gulper.pond.pool].top) == ("washed", gulper.pond.brim)


def test_one_seat_can_bait_him_for_the_other_to_turn_the_valve():
    world, gulper, _ = gulping(knights=2)
    valve = find(world, "Valve")
    firing = Controls(shoot=True, aim=(0, world.knights[1].shoulder[1]), assists=SAFE)
    gulper.fed = gulper.habits.drops - 5
    while gulper.gaping:
        world.step(Controls(), firing)
    world.knight.box.midbottom = valve.feet
    slash_the_valve(world)
    assert gulper.lie is Lie.STRANDED


def test_with_no_pond_he_never_wakes():
    world = World(level(POND))
    hold(world, 30, left=True)
    assert not find(world, "Gulper").awake


@pytest.mark.slow
def test_the_autopilot_beats_him_here_too():
    assert solve(pond(Gulper={"health": 18})).won
