import pytest

from soapknights import Controls
from soapknights.world.events import Bounced, Fidgeted, Jumped, KnightFell, Landed, Stepped
from tests.scenes_in_text import find, happened, hold, scene, until

FIELD = "\n".join(["." * 60] * 12 + ["..K" + "." * 57, "#" * 60])
LEDGE = """
    ..............................
    ..............................
    ..K...........................
    #####.........................
    ..............................
    ..............................
    ..............................
    ..............................
    ##############################
"""


def jump_heights(held):
    world, floor, seen = scene(FIELD), 13 * 16, []
    for tick in range(70):
        world.step(Controls(jump=tick < held))
        seen.append(floor - world.knight.feet[1])
    return seen


def test_he_reaches_ten_tiles_a_second_within_six_ticks():
    world = scene(FIELD)
    hold(world, 6, right=True)
    start = world.knight.feet[0]
    hold(world, 60, right=True)
    assert world.knight.feet[0] - start == 160


def test_he_stops_within_half_a_tile():
    world = scene(FIELD)
    hold(world, 30, right=True)
    start = world.knight.feet[0]
    hold(world, 30)
    assert 0 < world.knight.feet[0] - start <= 8


def test_a_held_jump_rises_three_and_a_half_to_four_tiles():
    assert 56 <= max(jump_heights(70)) <= 64


@pytest.mark.parametrize("held", [1, 2, 3, 4])
def test_a_tap_rises_at_most_a_tile_and_a_half(held):
    assert 6 <= max(jump_heights(held)) <= 24


def test_gravity_is_lighter_at_the_apex():
    def ticks_at_the_top(seen):
        return sum(height >= max(seen) - 2 for height in seen)

    assert ticks_at_the_top(jump_heights(70)) >= ticks_at_the_top(jump_heights(17)) + 2


def test_holding_jump_does_not_jump_again():
    assert len(happened(hold(scene(FIELD), 200, jump=True), Jumped)) == 1


@pytest.mark.parametrize(("late", "jumps"), [(1, True), (6, True), (7, False)])
def test_six_ticks_of_grace_after_a_ledge(late, jumps):
    world = scene(LEDGE)
    until(world, lambda: not world.knight.on_ground, right=True)
    hold(world, late - 1, right=True)
    assert bool(happened(hold(world, 1, jump=True), Jumped)) is jumps


@pytest.mark.parametrize(("early", "jumps"), [(1, True), (6, True), (7, False)])
def test_a_jump_pressed_just_before_landing_still_fires(early, jumps):
    world = scene(LEDGE)
    until(world, lambda: not world.knight.on_ground, right=True)
    twin = world.copy()
    falling = until(twin, lambda: twin.knight.on_ground)
    hold(world, falling - early - 1)
    events = hold(world, 1, jump=True) + hold(world, 20)
    assert bool(happened(events, Jumped)) is jumps


@pytest.mark.parametrize(("overlap", "passes"), [(1, True), (6, True), (7, False)])
def test_a_ceiling_corner_nudges_him_past(overlap, passes):
    world = scene("""
        ......
        ......
        ###...
        ......
        ......
        ..K...
        ######
    """)
    world.knight.box.left = 48 - overlap
    hold(world, 18, jump=True)
    assert (world.knight.box.top < 48) is passes


def test_it_nudges_him_to_the_left_as_well():
    world = scene("......\n......\n...###\n......\n......\n..K...\n######")
    world.knight.box.right = 48 + 6
    hold(world, 18, jump=True)
    assert world.knight.box.top < 48


@pytest.mark.parametrize(("wall", "climbs"), [(3, True), (4, False)])
def test_he_climbs_three_tiles_but_not_four(wall, climbs):
    rows = ["." * 20] * (8 - wall) + ["....." + "#" * 15] * (wall - 1) + ["...K." + "#" * 15]
    world = scene("\n".join([*rows, "#" * 20]))
    hold(world, 60, right=True, jump=True)
    assert (world.knight.feet[0] > 80) is climbs


def test_his_reach_across_a_gap_is_at_least_seven_tiles():
    world = scene("\n".join(["." * 30] * 6 + ["..K" + "." * 27, "#" * 6 + "." * 7 + "#" * 17]))
    until(world, lambda: world.knight.box.left > 90, right=True)
    assert not happened(hold(world, 70, right=True, jump=True), KnightFell)
    assert world.knight.feet[0] > 13 * 16


def test_he_fits_through_a_gap_two_high_and_down_one_wide():
    world = scene("""
        ...####...
        ..........
        .K........
        #########.
        #########.
        #########.
        ##########
    """)
    hold(world, 120, right=True)
    assert world.knight.feet == (154, 96)


def test_the_edges_of_the_map_are_walls():
    world = scene(FIELD)
    hold(world, 60, left=True, jump=True)
    assert world.knight.box.left == 0


PLANK = """
    ......
    ......
    ......
    .----.
    ......
    ..K...
    ######
"""


def test_he_jumps_up_through_a_plank_and_drops_back_with_down_and_jump():
    world = scene(PLANK)
    hold(world, 50, jump=True)
    assert world.knight.feet[1] == 48
    hold(world, 5, down=True)
    assert world.knight.feet[1] == 48
    hold(world, 40, down=True, jump=True)
    assert world.knight.feet[1] == 96


def test_falling_out_costs_one_health_and_returns_him_to_safe_ground():
    world = scene("""
        ..........
        ..K.......
        #####.....
    """)
    until(world, lambda: world.knight.health < 6, right=True)
    hold(world, 30, right=True)  # He is slow to let go.
    hold(world, 30)
    assert world.knight.health == 5
    assert world.knight.on_ground
    assert world.knight.box.right <= 80


def test_an_entrance_in_a_wall_puts_him_beside_it():
    world = scene("""
        ......
        .###..
        .#K#..
        ######
    """)
    assert world.knight.fits(world.terrain)


def test_firing_down_holds_him_up_for_seven_tenths_of_a_second_once_a_jump():
    def ticks_aloft(**pressed):
        world = scene(FIELD)
        hold(world, 1, jump=True)
        return until(world, lambda: world.knight.on_ground, jump=True, **pressed)

    assert 36 <= ticks_aloft(down=True, shoot=True) - ticks_aloft() <= 46
    assert ticks_aloft(shoot=True) == ticks_aloft()
    assert ticks_aloft(shoot=True, aim=(40, 999)) == ticks_aloft(down=True, shoot=True)


BUBBLE = "\n".join(["....."] * 8 + ["..K.."] + ["....."] * 4 + ["..O..", "#####"])


@pytest.mark.parametrize(("slash", "tiles"), [(False, 5), (True, 8)])
def test_a_bubble_bounces_him_and_higher_for_a_downward_slash(slash, tiles):
    world = scene(BUBBLE)
    top = find(world, "Bubble").box.top
    until(world, lambda: world.knight.box.bottom > top - 30)
    events = hold(world, 8, down=slash, slash=slash)
    assert [event.slashed for event in happened(events, Bounced)] == [slash]
    assert find(world, "Bubble").clip == "bounce"
    until(world, lambda: world.knight.vy >= 0)
    assert tiles * 16 <= top - world.knight.feet[1] < (tiles + 0.5) * 16


def test_a_mud_pool_hurts_and_spits_him_out():
    world = scene("""
        ..........
        ..........
        ..........
        ..........
        ..K.......
        ####~~~###
        ##########
    """)
    until(world, lambda: world.knight.health < 6, right=True)
    hold(world, 60, right=True)
    assert world.knight.health == 5
    assert world.knight.feet[1] == 80


@pytest.mark.parametrize(
    "travel", [{"dx": 5.0}, {"dy": -4.0}, {"dx": 3.0, "dy": 3.0, "speed": 9.0}]
)
def test_a_moving_platform_carries_him(travel):
    picture = ["." * 12] * 7 + ["..K.........", "..=........."] + ["." * 12] * 5
    world = scene("\n".join(picture), MovingPlatform=travel)
    platform, visited = find(world, "MovingPlatform"), set()
    for _ in range(400):
        world.step(Controls())
        assert world.knight.feet == platform.box.midtop
        visited.add(platform.box.topleft)
    assert (16 + 16 * travel.get("dx", 0), 128 + 16 * travel.get("dy", 0)) in visited


@pytest.mark.parametrize("travel", [{"dx": 6.0}, {"dy": -5.0}])
def test_a_platform_never_pushes_him_into_a_wall(travel):
    world = scene(
        """
        ##########
        .....#....
        .....#....
        ..K..#....
        ..=.......
        ..........
        ..........
        ##########
        """,
        MovingPlatform=travel,
    )
    for _ in range(400):
        world.step(Controls())
        assert world.knight.fits(world.terrain)
    assert world.knight.feet[1] == 112


def test_each_thing_that_he_does_has_its_clip_and_event():
    world = scene(FIELD)
    assert happened(hold(world, 250), Fidgeted)
    assert happened(hold(world, 40, right=True), Stepped)
    assert world.knight.clip == "run"
    hold(world, 10)
    clips, events = [], []
    for _ in range(60):
        events += world.step(Controls(jump=True))
        clips.append(world.knight.clip)
    assert list(dict.fromkeys(clips)) == ["rise", "apex", "fall", "land", "idle"]
    assert happened(events, Landed)
