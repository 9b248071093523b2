"""The Mangle's rules, on a green that is not the shipped one."""

from itertools import pairwise

import pytest

from soapknights import Controls, World
from soapknights.autopilot import solve
from soapknights.world.bosses import mangle_attacks as attacks
from soapknights.world.bosses.mangle import PAUSES, SAG_TICKS, SOCK_DROPS, Mangle
from soapknights.world.events import Rang, Weapon
from tests.scenes_in_text import find, happened, hold, level, until
from tests.world.bots import SAFE, can_be_dodged, clips_of, hurts

GREEN = """
    ........................................
    ........................................
    ........................................
    ........................................
    ________________________________________
    ........................................
    ........................................
    ---.....................................
    ........................................
    ........................................
    ---.....................................
    ........................................
    ........................................
    ---.....................................
    ........................................
    ........................................
    ---.......ss................ss..........
    ..........ss................ss..........
    .....C....ss..K.....M.......ss.....E....
    %%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%
"""
CHECKPOINT = (88, 304)


def fight(phase=1, knights=1):
    world = World(level(GREEN), knights=knights)
    mangle = find(world, "Mangle")
    until(world, lambda: mangle.vulnerable)
    for _ in range(1, phase):
        mangle.take_hit(world, mangle.health, Weapon.SWORD, mangle.feet, 1)
        until(world, lambda: mangle.vulnerable)
    return world, mangle


def spray(world, mangle, ticks):
    hold(world, ticks, shoot=True, aim=mangle.box.center, assists=SAFE)


def soak(world, mangle, seat=0):
    """From between its feet, however often he is knocked away."""
    while not mangle.sagging:
        assert world.tick < 1500
        world.knights[seat].box.midbottom = mangle.feet
        firing = Controls(shoot=True, aim=mangle.box.center, assists=SAFE)
        world.step(*[Controls(assists=SAFE)] * seat, firing)


def slash_at(world, box):
    world.knight.box.midbottom = box.left - 8, box.bottom
    world.knight.launch(1)
    world.knight.facing = 1
    return hold(world, 10, slash=True, assists=SAFE)


def hang_over(knight, mangle):
    knight.box.midbottom = mangle.box.centerx, mangle.box.bottom - 13 * 16


def test_water_makes_it_sag_but_does_not_hurt_it():
    world, mangle = fight()
    spray(world, mangle, 120)
    assert 0 < mangle.soaked < 1
    soak(world, mangle)
    assert (mangle.soaked, mangle.bar) == (1, 1)


def test_the_sword_rings_off_until_it_sags_and_then_wrings_it_by_the_knot_alone():
    world, mangle = fight()
    assert happened(slash_at(world, mangle.box), Rang)
    soak(world, mangle)
    slash_at(world, mangle.box)
    assert mangle.bar == 1
    hold(world, 20)
    slash_at(world, mangle.parts()[0])
    assert (mangle.clip, mangle.bar, mangle.soaked) == ("wrung", 0.5, 0)


def test_left_alone_it_rises_half_dry():
    world, mangle = fight()
    soak(world, mangle)
    assert until(world, lambda: not mangle.sagging, assists=SAFE) == PAUSES["sag"] + SAG_TICKS
    assert mangle.soaked == 0.5


def test_a_batted_sock_soaks_it():
    world, mangle = fight()
    mangle.wind_up(attacks.SOCKS, world)
    near = world.knight.box.inflate(48, 48)
    until(world, lambda: any(shot.box.colliderect(near) for shot in world.shots))
    until(world, lambda: mangle.drops, limit=90, slash=True, assists=SAFE)
    assert mangle.drops == SOCK_DROPS


def test_under_cover_only_water_from_above_counts():
    world, mangle = fight(phase=2)
    spray(world, mangle, 60)
    assert mangle.soaked == 0
    hang_over(world.knight, mangle)
    spray(world, mangle, 20)
    assert mangle.soaked > 0


@pytest.mark.parametrize(("swollen", "ending", "wet"), [(True, "sag", 1), (False, "dizzy", 0.1)])
def test_a_spin_dries_it_unless_it_ends_in_a_swollen_sponge(swollen, ending, wet):
    world, mangle = fight(phase=3)
    sponge = find(world, "Sponge")
    world.knight.box.right = sponge.box.left - 24
    if swollen:
        until(world, lambda: sponge.rows > 1, shoot=True, aim=sponge.box.center)
    mangle.drops = 18
    mangle.wind_up(attacks.SPIN, world)
    until(world, lambda: mangle.attack is None)
    assert (mangle.clip, mangle.soaked, world.knight.health) == (ending, wet, 6)


@pytest.mark.parametrize("attack", [attacks.WHIP, attacks.BOWL], ids=lambda attack: attack.clip)
@pytest.mark.parametrize("swollen", [False, True])
def test_only_a_swollen_sponge_shelters_him(attack, swollen):
    world, mangle = fight()
    sponge = find(world, "Sponge")
    world.knight.box.right = sponge.box.left - (8 if attack is attacks.WHIP else 64)
    while swollen and not sponge.spent(world.tick):
        sponge.take_hit(world, 1, Weapon.WATER, sponge.feet, 1)
    mangle.wind_up(attack, world)
    assert hurts(world, mangle, []) is not swollen


def test_it_stains_what_he_has_washed():
    world, mangle = fight()
    hold(world, 12, shoot=True, aim=(world.knight.box.x - 8, 320))
    washed = world.shine
    mangle.wind_up(attacks.BOWL, world)
    hold(world, 120, assists=SAFE)
    assert world.shine < washed


@pytest.mark.parametrize("phase", [1, 2, 3])
def test_each_phase_has_three_attacks_announced_half_a_second_ahead(phase):
    world, mangle = fight(phase)
    every = {attack.clip for attack in attacks.ATTACKS}
    runs = clips_of(world, mangle, 1000)
    blows = [(before, clip) for before, (clip, _) in pairwise(runs) if clip in every]
    assert len({clip for _, clip in blows}) >= 3
    for (windup, ticks), clip in blows:
        assert (windup, ticks >= 30) == (f"{clip}_windup", True)
        assert windup in Mangle.voiced


@pytest.mark.slow
@pytest.mark.parametrize("attack", attacks.ATTACKS, ids=lambda attack: attack.clip)
def test_each_attack_hits_one_who_stands_and_can_be_dodged_after_a_slow_reaction(attack):
    world, mangle = fight()
    if attack is attacks.TWIRL:  # Nobody stands on a line, so this one zips into it.
        hang_over(world.knight, mangle)
        world.knight.box.x -= 260
        world.knight.box.y -= 8
    mangle.wind_up(attack, world)
    assert hurts(world, mangle, [])
    assert can_be_dodged(world, mangle, waits=range(20, 100, 6))


@pytest.mark.parametrize("phase", [2, 3])
@pytest.mark.parametrize("way", ["revive", "resume"])
def test_a_game_over_and_continue_both_keep_the_phase(phase, way):
    world, mangle = fight(phase)
    world.checkpoint, mangle.health, mangle.drops = CHECKPOINT, 6, 9
    if way == "revive":
        world.knight.health = 0
        until(world, lambda: world.status == "lost")
    world.step(Controls(**{way: True}))
    assert (mangle.clip, mangle.bar, mangle.soaked) == ("dormant", 1, 0)
    until(world, lambda: mangle.awake, right=True)
    assert (mangle.clip, mangle.phase) == ("enter", Mangle.phases[phase - 1])


def test_its_hint_follows_the_fight_until_he_has_wrung_it():
    world, mangle = fight()
    assert "Soak" in mangle.hint
    soak(world, mangle)
    assert "knot" in mangle.hint
    slash_at(world, mangle.parts()[0])
    until(world, lambda: mangle.vulnerable, assists=SAFE)
    assert mangle.hint == ""


def test_washed_it_stays_and_is_harmless():
    world, mangle = fight(phase=3)
    mangle.take_hit(world, mangle.health, Weapon.SWORD, mangle.feet, 1)
    until(world, lambda: not world.grime)
    world.knight.box.center = mangle.box.center
    hold(world, 60)
    assert (mangle.alive(), mangle.clip, world.knight.health) == (True, "washed", 6)


def test_one_seat_can_soak_it_for_the_other_to_wring():
    world, mangle = fight(knights=2)
    world.knight.box.centerx = 560
    soak(world, mangle, seat=1)
    slash_at(world, mangle.parts()[0])
    assert mangle.bar == 2 / 3


@pytest.mark.slow
def test_the_autopilot_beats_it_here_too():
    assert solve(level(GREEN, Mangle={"health": 6})).won
