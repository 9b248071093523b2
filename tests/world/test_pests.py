"""What all the new enemies must do; then the crust, the snail and the magpie."""

from dataclasses import replace
from itertools import groupby, product

import pytest

from soapknights.world.advice import Advice
from soapknights.world.controls import IDLE, Controls
from soapknights.world.enemies import crust, magpie, snail
from soapknights.world.events import Acted, Batted, Bounced, Hit, KnightHurt, Rang
from soapknights.world.terrain import TILE
from soapknights.world.world import World
from tests.levels.runs import sampled
from tests.scenes_in_text import find, happened, hold, level, open_air, scene, until

KINDS = {"c": "Crust", "n": "Snail", "m": "Magpie", "f": "Leaper", "a": "LidCrab", "o": "Puffer"}
STURDY = replace(IDLE.assists, invincible=True)


def room(letter, gap=6, height=15, width=30, floor="#"):
    """The knight, and an enemy so many tiles to his right."""
    row = ("." * ((width - gap) // 2) + "K" + "." * (gap - 1) + letter).ljust(width, ".")
    return "\n".join(["#" * width, *["." * width] * (height - 1), row, floor * width])


def stage(letter, **shape):
    """The room as a level. A leaper's has a floor of water, and it leaps 4 tiles each way."""
    *air, floor = room(letter, **shape).splitlines()
    water = ["P" * len(floor)] * 3 * (letter == "f")
    return level("\n".join([*air, *water, floor]), Leaper={"across": -8.0})


def meet(letter, **shape):
    world = World(stage(letter, **shape))
    return world, find(world, KINDS[letter])


def spray(world, foe, until_then, limit=600):
    for _ in range(limit):
        if until_then():
            return
        world.step(Controls(shoot=True, aim=foe.box.center))
    raise AssertionError("the water did nothing")


def cut_down(world, foe, ticks=110):
    for _ in range(ticks):
        gap = foe.box.centerx - world.knight.box.centerx
        near = abs(gap) < 40 and gap * world.knight.facing >= 0
        world.step(Controls(slash=near, right=gap > 0 and not near, left=gap < 0 and not near))


def drop_on(world, foe):
    world.knight.box.midbottom = foe.box.centerx, foe.box.top - 14
    world.knight.on_ground = False
    return hold(world, 4, down=True, slash=True)


@pytest.mark.parametrize("letter", KINDS)
@pytest.mark.parametrize("place", sampled([(8, 15), *product((2, 3, 5, 7, 9), (4, 5, 8, 15))]))
@pytest.mark.parametrize("button", ["shoot", "slash"])
def test_one_button_on_the_spot_never_beats_it(letter, place, button):
    gap, height = place
    world, foe = meet(letter, gap=gap, height=height)
    for _ in range(900):
        world.step(Controls(**{button: True}, aim=foe.box.center, assists=STURDY))
    assert foe.health


@pytest.mark.parametrize("letter", KINDS)
def test_it_hurts_a_knight_who_stands_there_but_winds_up_first(letter):
    world, foe = meet(letter, gap=4)
    clips = []
    while not happened(world.step(), KnightHurt) and world.tick < 400:
        clips.append(foe.clip)
    assert world.knight.health == 5
    assert clips.count("windup") >= 30


@pytest.mark.parametrize("letter", KINDS)
def test_it_goes_for_the_second_knight_if_he_is_nearer(letter):
    world = World(stage(letter, gap=4, width=60), knights=2)
    world.knight.box.x = TILE
    hold(world, 200)
    assert world.knights[1].health < world.knights[0].health == 6


@pytest.mark.parametrize("letter", "cnma")
def test_it_cannot_be_led_away(letter):
    world, foe = meet(letter, gap=4, width=70)
    start, furthest = foe.box.centerx, 0
    for _ in range(700):
        world.step(Controls(left=foe.box.x - world.knight.box.x < 4 * TILE, assists=STURDY))
        furthest = max(furthest, start - foe.box.centerx)
    assert 3 * TILE < furthest < 13 * TILE


@pytest.mark.parametrize("letter", "cna")
def test_it_keeps_to_its_ledge(letter):
    world = scene(f"""
        ..............
        ..............
        ..............
        .....K...{letter}....
        ######..###...
    """)
    hold(world, 500)
    assert find(world, KINDS[letter]).box.left >= 8 * TILE - 1


@pytest.mark.parametrize("letter", "cna")
def test_the_sword_rings_off_it_and_pushes_him_back(letter):
    world, foe = meet(letter, gap=2)
    start = world.knight.box.x
    assert happened(hold(world, 1, slash=True) + hold(world, 12), Rang)
    assert foe.health == foe.full_health
    assert world.knight.box.x < start


def test_a_down_slash_bounces_off_a_dry_crust():
    world, foe = meet("c")
    events = drop_on(world, foe)
    assert happened(events, Bounced)
    assert happened(events, Rang)
    assert foe.health == foe.full_health


def test_a_soaked_crust_falls_to_the_sword():
    world, foe = meet("c")
    spray(world, foe, lambda: foe.wet)
    assert foe.health == foe.full_health
    cut_down(world, foe)
    assert (foe.health, world.knight.health) == (0, 6)


def test_a_crust_steams_before_it_is_hard_again():
    world, foe = meet("c", gap=9)
    spray(world, foe, lambda: foe.wet)
    until(world, lambda: foe.clip == "drying")
    assert until(world, lambda: foe.armoured) == crust.DRYING_TICKS


@pytest.mark.parametrize("wet", [False, True])
def test_a_crust_is_too_heavy_to_bowl_until_it_is_wet(wet):
    world, foe = meet("c", gap=3)
    foe.wet = wet * crust.WET_TICKS
    hold(world, 12, slide=True)
    assert (bool(foe.bowled), world.knight.health) == (wet, 6 if wet else 5)


def test_a_slide_flips_a_snail_unharmed_and_then_water_finishes_it():
    world, foe = meet("n", gap=3)
    hold(world, 14, slide=True)
    assert (foe.clip, foe.health) == ("bowled", foe.full_health)
    spray(world, foe, lambda: not foe.health, limit=snail.Snail.bowled_ticks - 60)
    assert world.knight.health == 6


def test_a_down_slash_flips_a_snail_which_rocks_before_it_is_up_again():
    world, foe = meet("n")
    assert happened(drop_on(world, foe), Bounced)
    until(world, lambda: foe.clip == "righting")
    assert until(world, lambda: foe.armoured) == snail.RIGHTING_TICKS - 1


def test_a_snail_stains_washed_floor_again_and_it_can_be_washed_again():
    world, foe = meet("n", gap=12, floor="%")
    everything = (1 << len(world.level.stains.patches)) - 1
    world.wipe(everything, (0, 0))
    start = foe.box.copy()
    hold(world, 100)
    assert not world.course.is_slick(start)
    assert world.course.is_slick(world.knight.box)
    assert world.shine < 100
    world.wipe(everything, (0, 0))
    assert world.shine == 100


def test_the_gun_cannot_reach_a_magpie_from_the_ground_beneath():
    world, foe = meet("m", gap=1)
    for _ in range(120):
        assert not happened(world.step(Controls(shoot=True, aim=foe.box.center)), Hit)


def test_a_walk_dodges_its_bomb_and_its_dive_and_leaves_it_stuck():
    world, foe = meet("m")
    until(world, lambda: foe.clip == "throw")
    hold(world, 14, left=True)
    until(world, lambda: foe.diving)
    hold(world, 20, left=True)
    until(world, lambda: foe.clip == "stuck", limit=60)
    cut_down(world, foe)
    assert (foe.health, world.knight.health) == (0, 6)


def test_its_own_bomb_batted_back_brings_it_down():
    world, foe = meet("m")
    until(world, lambda: any(world.knight.box.top - shot.box.y < 40 for shot in world.shots))
    assert happened(hold(world, 1, slash=True) + hold(world, 8), Batted)
    until(world, lambda: foe.clip == "down", limit=120)
    assert foe.health == foe.full_health


def test_it_is_shot_from_a_clothesline():
    rows = room("m", gap=12).splitlines()
    rows[4] = "." + "_" * 28 + "."
    world = scene("\n".join(rows))
    foe = find(world, "Magpie")
    world.knight.box.midtop, world.knight.on_ground = (3 * TILE, 3 * TILE), False
    until(world, lambda: world.knight.line is not None, limit=30)
    spray(world, foe, lambda: not foe.health, limit=150)
    assert world.knight.line is not None


def test_one_put_too_high_comes_onto_the_screen_before_it_throws():
    rows = room(".", height=20).splitlines()
    rows[5] = "." * 15 + "m" + "." * 14
    world = scene("\n".join(rows))
    foe = find(world, "Magpie")
    until(world, lambda: foe.clip == "windup")
    assert world.knight.box.bottom - foe.box.top <= 13 * TILE


@pytest.mark.parametrize(("width", "height"), [(4, 15), (30, 4), (7, 7)])
def test_it_throws_and_dives_in_tight_places_and_never_enters_a_wall(width, height):
    world, foe = meet("m", gap=1, width=width, height=height)
    clips = []
    for _ in range(900):
        world.step(Controls(assists=STURDY))
        assert foe.fits(world.terrain)
        clips.append("dive" if foe.diving else foe.clip)
    done = [clip for clip, _ in groupby(clips)]
    assert min(done.count("throw"), done.count("climb")) >= 3


def test_soaked_over_a_pit_it_recovers():
    world = scene("""
        ...............
        .........m.....
        ...............
        ..K............
        ####...........
    """)
    foe = find(world, "Magpie")
    spray(world, foe, lambda: foe.clip == "soaked")
    until(world, lambda: foe.clip == "chase")
    assert foe.health
    assert foe.box.bottom < magpie.HEIGHT / 2


def test_a_magpie_does_not_see_through_a_roof():
    sky = "........m.......\n" + "................\n" * 4
    world = scene(
        "................\n" * 2
        + sky
        + "#" * 16
        + "\n................\n.......K........\n"
        + "#" * 16
    )
    find(world, "Magpie").box.bottom = 3 * TILE
    assert not happened(hold(world, 200), Acted)


def test_a_wet_crust_shuffles_toward_him_but_not_off_its_ledge():
    world = scene("." * 14 + "\n" + "." * 14 + "\n.K......c.....\n####...#######")
    foe = find(world, "Crust")
    spray(world, foe, lambda: foe.wet)
    foe.box.left = 8 * TILE
    hold(world, 130)
    assert 7 * TILE <= foe.box.left < 7 * TILE + 6


def test_a_magpie_that_is_down_in_mud_is_worth_waiting_for():
    world = World(open_air("K....m....E\n" + "#" * 11, areas=[("~", (2, 4, 7, 1), {})]))
    magpie = find(world, "Magpie")
    magpie.toss(world, 0)
    until(world, lambda: magpie.on_ground)
    assert Advice.WAIT in magpie.advice()
