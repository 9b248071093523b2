from soapknights import Controls, World
from soapknights.world.events import Wiped
from tests.scenes_in_text import happened, hold, open_air

YARD = """
    ......::......
    .K....::.....d
    ##%%%#########
"""


def test_a_level_with_no_stains_has_no_shine():
    assert World(open_air(".K.\n###")).shine is None


def test_water_wipes_what_it_passes_and_the_floor_beneath_it():
    world = World(open_air(YARD))
    assert world.shine == 0
    events = happened(hold(world, 40, shoot=True), Wiped)
    assert sum(event.patches for event in events) == world.course.state.wiped
    assert 50 < world.shine < 100
    hold(world, 40, shoot=True, aim=(104, 60))
    assert world.shine == 100


def test_the_sword_wipes_only_what_it_sweeps():
    world = World(open_air(YARD))
    hold(world, 20, slash=True)
    wiped = world.level.stains.listed(world.course.state.wiped)
    assert sorted(wiped) == [(column, 12) for column in range(4, 8)]


def test_stains_change_nothing_for_a_run_that_never_slides():
    stained, plain = (
        World(open_air(YARD)),
        World(open_air(YARD.replace("%", "#").replace(":", "."))),
    )
    for tick in range(200):
        controls = Controls(right=tick > 30, shoot=True, jump=tick % 50 > 30, slash=tick == 99)
        stained.step(controls)
        plain.step(controls)
        assert stained.snapshot() == plain.snapshot()
