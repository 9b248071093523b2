"""How early or late a press may come."""

from soapknights.autopilot.bench import Bench
from soapknights.autopilot.manoeuvres import press
from soapknights.autopilot.rehearsal import rehearse
from soapknights.rating.hands import Blind
from soapknights.rating.slack import COMFORTABLE, window
from soapknights.world.world import World
from tests.autopilot.awkward_maps import room
from tests.rating.maps import gaps, rated
from tests.scenes_in_text import find, level, rows


def test_a_window_is_every_lateness_that_works():
    assert window(lambda late: -2 <= late <= 4) == range(-2, 5)


def test_a_narrow_gap_is_comfortable():
    rating = rated(gaps(3))
    assert (rating.door_slack, rating.tight) == (COMFORTABLE, [])


def test_a_pool_that_fills_is_no_race():
    shaft = rows(
        ("." * 24, 3),
        ("." * 22 + "E.", 1),
        ("." * 20 + "####", 7),
        ("." * 16 + "#" * 8, 2),
        (".K.v" + "." * 12 + "#" * 8, 1),
        ("#" * 24, 1),
    )
    pool = ("P", (0, 5, 20, 9), {"level": 0.0, "turned": 1.0})
    assert rated(level(shaft, links="P0>v0", areas=[pool]), tries=0).door_slack == COMFORTABLE


def test_a_run_up_smashes_an_ice_wall_in_rehearsal_as_it_does_in_play():
    world = World(room(("..............X.", 2), ".K............X.........E.", "#" + "i" * 20 + "#"))
    run_up = [press(1)] * 20 + [press(1, slide=True)] * 50
    rehearsed = rehearse(Blind(run_up), Bench.of(world), []).bench.knight
    wall = find(world, "IceWall").box
    for controls in run_up:
        world.step(controls)
    assert rehearsed.feet == world.knight.feet
    assert rehearsed.box.left > wall.right


def crosses(scene, slide_at, jump_at):
    """He runs, slides and jumps on those ticks, and hovers once he has begun to sink."""
    world, hovers = World(scene), False
    knight = world.knight
    for tick in range(jump_at + 130):
        hovers |= tick > jump_at and knight.vy > 1
        slide = slide_at <= tick < jump_at
        world.step(press(1, slide=slide, jump=tick >= jump_at, down=hovers, shoot=hovers))
        if tick > jump_at and knight.on_ground:
            return knight.box.left > scene.terrain.width // 2
    return False


def test_the_slack_of_the_widest_gap_is_what_trying_every_tick_finds():
    scene = gaps(19)
    rating = rated(scene)
    counted = max(
        sum(crosses(scene, slide, jump) for jump in range(slide + 4, slide + 20))
        for slide in (40, 43, 46)
    )
    assert 0 < counted < COMFORTABLE
    assert abs(rating.door_slack - counted) <= 1
    assert rating.tight[0].press == "jump"
