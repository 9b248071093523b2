from dataclasses import replace

import pytest

from soapknights.autopilot import solve
from soapknights.rating import rate
from soapknights.view.camera import Camera
from soapknights.world.controls import IDLE, Controls
from soapknights.world.events import KnightFell, KnightHurt
from soapknights.world.road import Road, way_of
from soapknights.world.terrain import TILE
from soapknights.world.toys.pursuer import ELBOW_ROOM, WARNING_TICKS, Stage
from soapknights.world.world import World
from tests.scenes_in_text import find, happened, hold, level, until

SLIDING = {"right": True, "shoot": True, "slide": True}


def lane(things="", floor="", length=150, mirrored=False, **properties):
    """The cart sleeps at column 4, just behind him. Its road ends ten columns short of the wall."""
    rows = [*["." * length] * 7, f"....V...K{things}".ljust(length - 1, ".") + "E"]
    rows.append(f"#########{floor}".ljust(length, "%"))
    scene = level("\n".join(row[::-1] if mirrored else row for row in rows), **properties)
    path = (0, 0), ((length - 14) * TILE * (-1 if mirrored else 1), 0)
    return changed(scene, "Cart", path=path)


def changed(scene, kind, **change):
    placed = (replace(each, **change) if each.kind == kind else each for each in scene.placements)
    return replace(scene, placements=tuple(placed))


def chase(*args, knights=1, **options):
    world = World(lane(*args, **options), knights=knights)
    return world, find(world, "Cart")


def test_it_sleeps_until_he_is_well_past_and_then_gives_warning():
    world, cart = chase()
    hold(world, 100)
    assert cart.clip == "idle"
    until(world, lambda: cart.clip == "warn", right=True)
    start = cart.feet
    assert until(world, lambda: cart.feet != start) >= WARNING_TICKS


def test_one_that_something_names_waits_for_that_too():
    world, cart = chase("." * 12 + "d", links="d0>V0")
    hold(world, 60, right=True)
    hold(world, 60)
    assert cart.clip == "idle"
    until(world, lambda: cart.clip == "warn", shoot=True)
    assert cart.number not in world.done


@pytest.mark.parametrize("way", ["right", "left"])
def test_a_run_is_caught_and_tossed_onward(way):
    world, cart = chase(mirrored=way == "left")
    until(world, lambda: world.knight.health < 6, **{way: True})
    stopped, lead = cart.feet, cart.lead
    hold(world, 30)
    assert (world.knight.health, cart.feet) == (5, stopped)
    assert cart.lead > lead + 4 * TILE


def test_a_slide_on_floor_that_he_washes_keeps_ahead_with_the_cart_in_the_picture():
    world, cart = chase()
    camera = Camera(world)
    hold(world, 6, right=True, shoot=True)
    while cart.stage is not Stage.CRASH:
        assert not happened(world.step(Controls(**SLIDING)), KnightHurt)
        camera.follow(world, None)
        if cart.stage is Stage.RUN and 200 < world.tick < 400:
            assert camera.view.left < cart.box.centerx
            assert camera.view.right - world.knight.box.right > 20 * TILE


def test_the_same_slide_on_dry_floor_does_not():
    world, _ = chase(floor="#" * 140)
    assert happened(hold(world, 420, **SLIDING), KnightHurt)


def test_it_never_crushes_him_against_a_wall():
    world, _ = chase("." * 20 + "#")
    until(world, lambda: world.knight.health < 6, right=True)
    hold(world, 50)
    until(world, lambda: world.knight.on_ground)
    assert not happened(hold(world, 200, right=True), KnightHurt)


def test_it_cleans_what_he_leaves_even_overhead_and_its_crash_opens_a_gate():
    world, cart = chase("." * 20 + "d...m" + "." * 112 + "G", links="V0>G0")
    until(world, lambda: world.all_clean, right=True)
    assert find(world, "Gate").shut
    until(world, lambda: cart.clip == "wreck", right=True)
    assert not find(world, "Gate").shut


def test_it_bursts_a_gate_that_a_wheel_works_but_not_one_with_keys():
    world, cart = chase("." * 14 + "G..G" + "." * 116 + "*d", links="*0>G0 d0>G1")
    world.knight.box.x += 20 * TILE
    until(world, lambda: cart.box.left > 28 * TILE, right=True)
    assert [each.opened for each in world.toys if each.kind == "Gate"] == [True, False]


def test_it_wrings_a_sponge_that_stands_in_its_way():
    scene = lane("." * 14 + "s", Sponge={"soaked": True})
    world = World(changed(scene, "Sponge", size=(TILE, 3 * TILE)))
    world.knight.box.x += 30 * TILE
    assert find(world, "Sponge").rows == 3
    until(world, lambda: find(world, "Sponge").rows == 1, limit=200)


def test_after_a_fall_it_waits_behind_him():
    world, cart = chase(floor="%" * 30 + "....")
    hold(world, 6, right=True, shoot=True)
    until(world, lambda: happened(world.events, KnightFell), **SLIDING)
    assert not happened(hold(world, 200), KnightHurt)
    assert cart.stage is Stage.WAIT
    assert cart.lead >= ELBOW_ROOM


def test_after_a_game_over_it_waits_behind_the_checkpoint():
    world, cart = chase("." * 14 + "C", Cart={"damage": 6})
    until(world, lambda: world.can_revive, right=True)
    world.step(Controls(revive=True))
    assert not happened(hold(world, 200), KnightHurt)
    assert (cart.stage, round(cart.lead)) == (Stage.WAIT, ELBOW_ROOM)
    until(world, lambda: cart.stage is Stage.RUN, right=True)


def test_with_two_knights_it_goes_by_the_hindmost():
    world, cart = chase(knights=2)
    for _ in range(100):
        world.step(Controls(right=True), IDLE)
    assert cart.stage is Stage.IDLE
    while world.knights[1].health == 6:
        world.step(Controls(right=True), Controls(right=world.tick < 140))
    assert world.knight.health == 6


def test_a_road_may_climb_and_ignores_points_that_go_back():
    points = (0, 100), (20, 60), (90, 70), (20, 0)
    road = Road.through(points, way_of(points))
    assert road.points == ((0, 100), (20, 60), (20, 0))
    assert road.point(road.headway((500, 80))) == (10, 80)


def test_the_autopilot_outruns_it_and_leaves_it_the_cleaning():
    scene = lane("." * 24 + "c", length=70)
    outcome, world = solve(scene), World(scene)
    assert outcome.won
    assert not [e for each in outcome.controls for e in happened(world.step(each), KnightHurt)]
    assert world.tick < 70 * 6


@pytest.mark.slow
def test_the_model_player_gets_away_too():
    scene = lane("." * 24 + "c" + "." * 40 + "n", "%" * 50 + "....", mirrored=True)
    assert all(log.won for log in rate(scene, solve(scene).controls, tries=2).tries)
