"""Hotplates, wands, pistons and lamps, with one another and with the earlier lands' toys."""

import pytest

from soapknights.world.controls import Controls
from soapknights.world.events import (
    Acted,
    Bounced,
    Burst,
    Crushed,
    KnightHurt,
    Scorched,
    Steamed,
)
from soapknights.world.knight import tuning
from soapknights.world.terrain import TILE
from soapknights.world.toys import hotplate
from soapknights.world.tuning import BEAT
from soapknights.world.world import World
from tests.scenes_in_text import find, happened, hold, level, rows, until
from tests.world.test_sweeps import mashing

FLOOR = 14 * TILE


def yard(things, ground="#" * 30, links="", areas=(), knights=1, **properties):
    picture = rows(("." * 30, 13), (things.ljust(30, "."), 1), (ground.ljust(30, "#"), 1))
    return World(level(picture + "\n" + "#" * 30, links, areas, **properties), knights=knights)


def spray(world, kind, ticks=12):
    return hold(world, ticks, shoot=True, aim=find(world, kind).box.move(0, -4).center)


def highest(world, ticks, **pressed):
    """Over the floor, of his feet."""
    return max(
        FLOOR - (hold(world, 1, **pressed), world.knight.box.bottom)[1] for _ in range(ticks)
    )


def stamps_in(world, ticks):
    return [
        world.tick
        for _ in range(ticks)
        for event in world.step()
        if isinstance(event, Acted) and event.clip == "stamp"
    ]


def test_a_hot_plate_costs_one_bar_and_throws_him_off():
    world = yard(".K", "####HHH")
    events = hold(world, 50, right=True)
    assert len(happened(events, Scorched)) == 1
    assert world.knight.health == tuning.KNIGHT_HEALTH - 1


@pytest.mark.parametrize("lift", [3.0, 7.0, 12.0])
def test_steam_lifts_both_knights_as_high_as_it_says(lift):
    world = yard("...K", "####HHHHHH", knights=2, Hotplate={"lift": lift})
    world.knights[1].box.update(world.knight.box)
    spray(world, "Hotplate")
    for _ in range(8):
        world.step(Controls(right=True), Controls(right=True))
    assert highest(world, 60) == pytest.approx(lift * TILE, abs=2)
    assert world.knights[1].feet == world.knight.feet


def test_firing_down_at_it_from_a_jump_saves_him():
    world = yard("..K", "####HHH")
    hold(world, 20, right=True, jump=True)
    events = hold(world, 60, down=True, shoot=True)
    assert happened(events, Steamed)
    assert not happened(events, Scorched)


def test_it_is_safe_to_stand_on_until_it_has_warmed_again():
    world = yard("...K", "####HHH")
    spray(world, "Hotplate")
    plate = find(world, "Hotplate")
    until(world, lambda: plate.clip == "cool")
    hold(world, 12, right=True)
    safe = 12 + until(world, lambda: plate.clip == "hot")
    assert safe == hotplate.STAGES["cool"][0] + hotplate.STAGES["warming"][0]
    assert world.knight.health == tuning.KNIGHT_HEALTH
    assert happened(hold(world, 1), Scorched)


def test_a_fall_never_puts_him_back_on_a_plate():
    world = yard(".K", "####HHH", Hotplate={"lift": 3.0})
    spray(world, "Hotplate", 20)
    until(world, lambda: find(world, "Hotplate").clip == "cool")
    until(world, lambda: world.knight.box.centerx > 5 * TILE, right=True)
    assert world.knight.safe_ground[0] < 4 * TILE


def test_one_that_something_names_is_cold_until_then():
    world = yard("...K.....d", "##HHH", links="d0>H0")
    assert not happened(hold(world, 60), Scorched)
    until(world, lambda: world.all_clean, shoot=True)
    assert happened(hold(world, 60), Scorched)


def test_clean_water_keeps_it_steaming():
    world = yard(".K", "##########HHH", areas=[("P", (9, 13, 5, 1), {})])
    hold(world, 400)
    assert find(world, "Hotplate").number in world.course.steams


def test_it_dries_a_sponge_and_a_wrung_sponge_steams_it():
    def beside_a_plate():
        sponge = ("s", (4, 11, 2, 3), {"soaked": True})
        return yard("...K", "######HHHHHHHH", areas=[sponge])

    dried, wrung = beside_a_plate(), beside_a_plate()
    hold(dried, 200)
    assert find(dried, "Sponge").rows == 1
    hold(wrung, 45, slash=True)
    assert find(wrung, "Hotplate").clip == "steam"


def test_a_bubble_drifts_for_its_life_and_bursts():
    world = yard(".K..Y", Wand={"dx": 2.0, "life": 4.0})
    spray(world, "Wand")
    (burst,) = happened(hold(world, 240), Burst)
    assert burst.at[0] - find(world, "Wand").box.centerx == pytest.approx(7.4 * TILE, abs=2)
    assert not world.course.wafts


def test_holding_fire_does_not_take_away_a_bubble_that_is_near():
    world = yard(".K..Y", Wand={"dx": 0.5})
    assert not happened(spray(world, "Wand", 300), Burst)


def test_but_one_that_has_gone_without_him_makes_way_for_another():
    world = yard(".K..Y")
    assert len(happened(spray(world, "Wand", 200), Burst)) == 1
    assert find(world, "Wand").waft.blown > 100


def test_he_bounces_on_it():
    world = yard(".K..Y", Wand={"dx": 0.0})
    spray(world, "Wand")
    hold(world, 16, right=True, jump=True)
    (bounce,) = happened(hold(world, 30, jump=True), Bounced)
    assert bounce.bubble == find(world, "Wand").number


@pytest.mark.parametrize(("steamed", "tiles_up"), [(False, 0), (True, 7)])
def test_it_stops_at_a_wall_and_rises_in_steam(steamed, tiles_up):
    world = yard("....YK", "#######HHH", areas=[("G", (10, 0, 1, 14), {})])
    spray(world, "Wand")
    hold(world, 120)
    spray(world, "Hotplate", 12 * steamed)
    hold(world, 60)
    bubble = find(world, "Wand").waft.box(world.tick)
    assert bubble.right == pytest.approx(10 * TILE, abs=2)
    assert FLOOR - bubble.bottom == pytest.approx(tiles_up * TILE, abs=TILE)


def test_it_carries_off_a_slime_and_so_cleans_it():
    world = yard(".K..Y.......p", PatrolSlime={"health": 999})
    slime = find(world, "PatrolSlime")
    spray(world, "Wand")
    until(world, lambda: world.all_clean, limit=300)
    hold(world, 30)
    assert slime.box.center == find(world, "Wand").waft.box(world.tick).center
    hold(world, 400)
    assert not slime.alive()
    assert world.knight.health == tuning.KNIGHT_HEALTH


def press(things=".K", links="", knights=1, **piston):
    head = ("I", (6, 8, 3, 2), piston)
    return yard(things, links=links, areas=[head], knights=knights)


@pytest.mark.parametrize(("beats", "delay"), [(2, 0.0), (4, 1.0), (3, 1.5)])
def test_a_piston_stamps_on_the_beat(beats, delay):
    ticks = stamps_in(press(beats=beats, delay=delay), 400)
    assert len(ticks) >= 3
    assert {tick % (beats * BEAT) for tick in ticks} == {delay * BEAT}


def test_one_that_is_started_late_is_still_on_it():
    world = press(".K.d", links="d0>I0")
    assert not stamps_in(world, 217)
    until(world, lambda: world.all_clean, shoot=True)
    assert [tick % (4 * BEAT) for tick in stamps_in(world, 400)][:2] == [0, 0]


def test_crushing_costs_each_knight_one_bar_and_squirts_him_clear():
    world = press(".....K", knights=2)
    hold(world, 70)
    for _ in range(12):
        world.step(Controls(right=True), Controls(right=True))
    assert len(happened(hold(world, 120), Crushed)) == 2
    assert [each.health for each in world.knights] == [tuning.KNIGHT_HEALTH - 1] * 2


def test_a_head_that_is_down_is_a_harmless_wall():
    world = press(".....K")
    assert not happened(hold(world, 20, right=True), KnightHurt)
    assert world.knight.box.right == 6 * TILE


def test_he_slides_under_one_that_stops_a_tile_short():
    world = press(".....K", dy=3.0, beats=16)
    events = hold(world, 30, right=True, slide=True) + hold(world, 30, right=True)
    assert world.knight.box.left > 9 * TILE
    assert not happened(events, KnightHurt)


def test_an_upward_stamp_throws_him():
    world = yard(".......K", areas=[("I", (6, 14, 3, 1), {"dy": -3.0, "delay": 1.0})])
    assert highest(world, 80) == pytest.approx(3 * TILE + tuning.PISTON_THROW, abs=2)
    assert world.knight.health == tuning.KNIGHT_HEALTH


def test_it_cleans_what_it_stamps_on_and_wrings_a_sponge():
    areas = [("I", (6, 8, 4, 2), {"dy": 3.0}), ("s", (6, 11, 2, 3), {"soaked": True})]
    world = yard(".K.......d", areas=areas)
    hold(world, 130)
    assert world.all_clean
    assert find(world, "Sponge").rows == 1


@pytest.mark.parametrize("seed", range(6))
def test_no_piston_leaves_him_in_a_wall_or_a_head(seed):
    """Side by side, against walls, and up into a roof."""
    picture = rows(("#" * 16, 1), ("#" + "." * 14 + "#", 5), ("#......K.......#", 1), ("#" * 16, 3))
    heads = [
        ("I", (1, 1, 3, 2), {"beats": 2}),
        ("I", (4, 1, 2, 2), {"beats": 3}),
        ("I", (8, 7, 3, 2), {"dy": -6.0, "beats": 3}),
        ("I", (12, 1, 3, 2), {"dy": 3.0, "beats": 2, "delay": 1.0}),
    ]
    world, crushes = World(level(picture, areas=heads)), 0
    for controls in mashing(seed, 3000):
        world.knight.health = tuning.KNIGHT_HEALTH
        crushes += len(happened(world.step(controls), Crushed))
        assert world.knight.fits(world.terrain)
        assert not [each for each in world.toys if each.box.colliderect(world.knight.box)]
    assert crushes


def test_the_dark_lifts_with_its_last_lamp_and_may_open_something():
    areas = [("N", (0, 0, 20, 14), {}), ("G", (22, 10, 1, 4), {})]
    world = yard(".K...!...!...............!", links="N0>G0", areas=areas)
    until(world, lambda: len(world.grime) == 2, shoot=True)
    hold(world, 10)
    assert not find(world, "Darkness").opened
    until(world, lambda: len(world.grime) == 1, shoot=True)
    hold(world, 60)
    assert find(world, "Gate").opened
    assert [each.clip for each in world.things if each.kind == "Lamp"] == ["lit", "lit", "sooty"]
