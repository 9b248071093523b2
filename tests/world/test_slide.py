import pytest

from soapknights import Controls, World
from soapknights.world.events import Dived, KnightHurt, Leapt
from soapknights.world.terrain import TILE
from tests.scenes_in_text import find, happened, hold, open_air, until


def corridor(floor="#", things=".K"):
    world = World(open_air(f"{things.ljust(120, '.')}\n{floor * 120}"))
    world.wipe(world.course.stains.within(world.knight.box.inflate(9999, 9999)), (0, 0))
    hold(world, 2)
    return world


def tiles_covered(world, *steps):
    """Play some (ticks, controls), and then go on with the last until he is on the ground."""
    start = world.knight.feet[0]
    for ticks, pressed in steps:
        hold(world, ticks, **pressed)
    until(world, lambda: world.knight.on_ground, **steps[-1][1])
    return (world.knight.feet[0] - start) / TILE


def test_a_tap_slides_about_four_tiles_at_about_half_as_fast_again():
    world = corridor()
    assert 1.4 < tiles_covered(world, (1, {"slide": True}), (9, {})) / (10 / 6) < 1.65
    until(world, lambda: not world.knight.low)
    assert 4 <= (world.knight.feet[0] - 24) / TILE <= 4.6
    assert world.knight.box.height == 26


def test_holding_the_button_slides_once_on_dry_floor():
    assert len(happened(hold(corridor(), 120, slide=True, right=True), Dived)) == 1


def test_pulling_back_stops_a_slide_short():
    world = corridor(things="....K")
    assert tiles_covered(world, (2, {"slide": True}), (9, {"left": True})) < 1.6
    assert not world.knight.low


@pytest.mark.parametrize("jump_after", [0, 4, 15])
@pytest.mark.parametrize("held", [1, 60])
def test_a_slide_jump_goes_two_tiles_further_than_a_running_jump(jump_after, held):
    run, leap = {"right": True}, {"right": True, "jump": True}

    def length(world):
        start, highest = world.knight.feet
        for tick in range(99):
            world.step(Controls(**(leap if tick < held else run)))
            highest = min(highest, world.knight.feet[1])
            if world.knight.on_ground:
                break
        return world.knight.feet[0] - start, world.knight.feet[1] - highest

    running, sliding = corridor(), corridor()
    hold(running, 20, **run)
    hold(sliding, jump_after + 1, slide=True, **run)
    (short, high), (long, low) = length(running), length(sliding)
    assert long - short >= 2 * TILE
    assert held == 1 or low < 0.7 * high


@pytest.mark.parametrize(("early", "slides"), [(6, True), (8, False)])
@pytest.mark.parametrize("button", ["jump", "slide"])
def test_a_press_before_landing_is_kept_as_long_as_a_jumps(button, early, slides):
    world = corridor()
    hold(world, 10, jump=True)
    hold(world, until(twin := world.copy(), lambda: twin.knight.on_ground) - early - 1)
    hold(world, 1, **{button: True})
    hold(world, early + 2)
    assert (world.knight.low or not world.knight.on_ground) is slides


def test_he_can_slide_jump_just_past_a_ledge():
    world = World(open_air(".K............\n###...........\n##############"))
    until(world, lambda: not world.knight.on_ground and world.tick > 2, right=True)
    hold(world, 2, right=True)
    assert happened(hold(world, 2, right=True, slide=True, jump=True), Leapt)


TUNNEL = """
    ....############....
    .K..................
    ####################
"""


def test_he_fits_a_gap_one_tile_high_and_crawls_until_he_can_stand():
    world = World(open_air(TUNNEL))
    hold(world, 60, right=True)
    assert world.knight.box.right == 4 * TILE
    hold(world, 40, right=True, slide=True)
    assert world.knight.clip == "crawl"
    hold(world, 30, jump=True, slash=True)
    assert (world.knight.clip, world.knight.fits(world.terrain)) == ("prone", True)
    until(world, lambda: not world.knight.low, right=True)
    assert world.knight.box.left // TILE == 16


def test_a_blow_in_a_tunnel_leaves_him_out_of_the_walls():
    world = World(open_air(TUNNEL))
    hold(world, 30, right=True, slide=True)
    world.knight.hurt(1, 0, [])
    for _ in range(40):
        world.step()
        assert world.knight.fits(world.terrain)


@pytest.mark.parametrize(
    ("letter", "kind"), [("b", "BasicSlime"), ("p", "PatrolSlime"), ("r", "RangedSlime")]
)
def test_he_bowls_a_small_enemy_over_and_it_gets_up_again(letter, kind):
    world = corridor(things=f".K..{letter}")
    slime = find(world, kind)
    events = hold(world, 24, right=True, slide=True)
    assert (slime.clip, slime.health, happened(events, KnightHurt)) == ("bowled", 15, [])
    assert world.knight.box.left > slime.box.right
    until(world, lambda: slime.clip != "bowled", limit=60, right=True)


def test_the_queen_is_too_big_to_bowl():
    world = corridor(things=".K...Q")
    until(world, lambda: find(world, "Queen").vulnerable)
    assert happened(hold(world, 20, right=True, slide=True), KnightHurt)


def test_a_slide_does_not_slow_on_slick_floor_until_he_lets_go():
    world = corridor("%")
    hold(world, 200, slide=True)
    assert (world.knight.vx, world.knight.clip) == (4.2, "glide")
    hold(world, 20)
    assert not world.knight.low


def test_stained_floor_is_dry_until_it_is_washed_and_he_can_wash_it_as_he_goes():
    def slid(**more):
        world = World(open_air(f"{'.K'.ljust(80, '.')}\n{'%' * 80}"))
        return tiles_covered(world, (120, {"slide": True, **more}))

    assert (slid() < 5, slid(shoot=True) > 30) == (True, True)


def test_a_chain_on_slick_floor_is_the_fastest_way_to_travel():
    def covered(floor, press):
        world = corridor(floor)
        for tick in range(300):
            world.step(Controls(right=True, **press(tick, world.knight)))
        return world.knight.feet[0]

    def chaining(tick, knight):
        return {"slide": not knight.on_ground or not knight.slide_held, "jump": not knight.landed}

    run = covered("%", lambda tick, knight: {})
    mashed = covered("#", lambda tick, knight: {"slide": tick % 2 == 0})
    glide = covered("%", lambda tick, knight: {"slide": True})
    dry_chain, slick_chain = covered("#", chaining), covered("%", chaining)
    assert run < mashed < glide < slick_chain
    assert slick_chain > 1.15 * dry_chain


def test_a_chain_builds_three_times():
    world, chains = corridor("%"), []
    for _ in range(260):
        events = world.step(Controls(slide=True, jump=not world.knight.landed))
        chains += [event.chain for event in happened(events, Dived)]
    assert chains[:5] == [0, 1, 2, 3, 3]
