from itertools import pairwise

import pytest

from soapknights import Controls
from soapknights.world.bosses import queen_attacks
from soapknights.world.events import KnightHurt, Weapon
from tests.scenes_in_text import entities, find, happened, hold, scene, until
from tests.world.bots import SAFE, can_be_dodged, clips_of, hurts

ARENA = "\n".join(
    ["." * 38] * 12
    + ["." * 6 + "----" + "." * 28]
    + ["." * 38] * 1
    + [".L" + "." * 13 + "K.........Q" + "." * 12, "#" * 38]
)


def fight(seed=0, phase=1):
    world = scene(ARENA, seed)
    queen = find(world, "Queen")
    until(world, lambda: queen.vulnerable)
    if phase == 2:
        finish_phase(world, queen)
        until(world, lambda: queen.vulnerable)
    return world, queen


def finish_phase(world, queen):
    queen.take_hit(world, queen.health, Weapon.WATER, queen.feet, 1)


def test_she_sleeps_until_he_comes_and_her_bar_fills_as_she_enters():
    world = scene(".K" + "." * 25 + "Q..\n" + "#" * 30)
    queen = find(world, "Queen")
    hold(world, 60)
    assert queen.clip == "dormant"
    until(world, lambda: queen.clip == "enter", right=True)
    bars = [(world.step(Controls()), queen.bar)[1] for _ in range(150)]
    assert bars == sorted(bars)
    assert (bars[0] < 0.05, bars[-1]) == (True, 1)


def test_in_phase_one_she_walks_toward_him_and_throws():
    world, queen = fight()
    start = queen.feet[0]
    until(world, lambda: entities(world, "MudBall"))
    assert queen.feet[0] < start - 16


def test_she_transforms_then_dies_and_is_removed():
    world, queen = fight()
    finish_phase(world, queen)
    assert (queen.clip, queen.bar) == ("transform", 0)
    until(world, lambda: queen.vulnerable)
    assert queen.bar == 1
    start = queen.feet[0]
    hold(world, 30)
    assert (queen.clip, queen.feet[0] < start - 48) == ("run", True)
    finish_phase(world, queen)
    assert (queen.clip, len(world.grime)) == ("death", 1)
    hold(world, 151)
    assert (entities(world, "Queen"), len(world.grime)) == ([], 0)


def test_she_takes_no_damage_and_deals_none_during_a_scene():
    world, queen = fight()
    finish_phase(world, queen)
    world.knight.box.midbottom = queen.feet
    hold(world, 140, slash=True, shoot=True)
    assert (queen.health, world.knight.health) == (queen.full_health, 6)


@pytest.mark.parametrize(
    ("phase", "patterns"),
    [(1, {"throw", "volley", "summon"}), (2, {"swipe", "charge", "pounce", "howl"})],
)
def test_every_pattern_comes_and_is_announced_half_a_second_ahead(phase, patterns):
    runs = clips_of(*fight(phase=phase), 3000)
    every = {attack.clip for attack in queen_attacks.ATTACKS}
    blows = [(before, clip) for before, (clip, _) in pairwise(runs) if clip in every]
    assert {clip for _, clip in blows} == patterns
    for (windup, ticks), clip in blows:
        assert (windup, ticks >= 30) == (f"{clip}_windup", True)


@pytest.mark.parametrize("attack", queen_attacks.ATTACKS, ids=lambda attack: attack.clip)
def test_each_attack_hits_one_who_stands_and_can_be_dodged_after_a_slow_reaction(attack):
    world, queen = fight(phase=1 if attack in queen_attacks.ATTACKS[:3] else 2)
    if attack is queen_attacks.SWIPE:
        world.knight.box.centerx = queen.box.centerx - 56
    queen.wind_up(attack, world)

    assert hurts(world, queen, [])
    assert can_be_dodged(world, queen)


def test_her_charge_can_be_jumped():
    world, queen = fight(phase=2)
    queen.wind_up(queen_attacks.CHARGE, world)
    until(world, lambda: queen.box.left - world.knight.box.right < 50)
    hold(world, 45, jump=True)
    assert (world.knight.health, queen.feet[0] < world.knight.feet[0]) == (6, True)


def test_her_pounce_reaches_a_platform():
    world, queen = fight(phase=2)
    world.knight.box.midbottom = (128, 192)
    queen.box.centerx = 240
    queen.wind_up(queen_attacks.POUNCE, world)
    assert happened(hold(world, 90), KnightHurt)


@pytest.mark.parametrize("phase", [1, 2])
def test_both_dying_on_one_tick_is_a_loss_that_a_checkpoint_can_mend(phase):
    world, queen = fight(phase=phase)
    world.checkpoint = (40, 240)
    world.knight.health = 0
    finish_phase(world, queen)
    world.step(Controls())
    assert world.status == "lost"
    world.step(Controls(revive=True))
    hold(world, 160)
    assert world.status == "playing"
    if phase == 1:
        assert (queen.clip, queen.health, queen.box.size) == (
            "dormant",
            queen.full_health,
            (36, 76),
        )
    else:
        assert not world.grime


@pytest.mark.parametrize("phase", [1, 2])
def test_her_mud_does_not_outlive_her(phase):
    world, queen = fight(phase=phase)
    until(world, lambda: entities(world, "MudBall"), limit=3000, assists=SAFE)
    finish_phase(world, queen)
    assert entities(world, "MudBall") == []
