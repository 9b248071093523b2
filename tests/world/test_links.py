"""What `opens` does to gates, lifts, fountains and pools."""

from itertools import pairwise

from soapknights import Controls, World
from soapknights.world.events import KnightHurt, Signalled
from soapknights.world.terrain import TILE
from tests.scenes_in_text import entities, find, happened, hold, level, open_air, scene, until

TWO_KEYS = """
    #########G####
    .........G....
    .d..K..d.G..E.
    ##############
"""


def clean(world, **pressed):
    left = len(world.grime)
    hold(world, 1, **pressed)
    events = []
    while len(world.grime) == left:
        events += world.step(Controls(shoot=True))
    return events


def test_a_gate_is_solid_until_everything_that_names_it_is_clean():
    world = World(level(TWO_KEYS, links="d0>G0 d1>G0"))
    assert [event.opened for event in happened(clean(world), Signalled)] == [False]
    hold(world, 90, right=True)
    assert world.knight.box.right == 9 * TILE
    assert [event.opened for event in happened(clean(world, left=True), Signalled)] == [True]
    hold(world, 40, right=True)
    assert world.knight.box.left > 10 * TILE
    assert entities(world, "Gate")[0]["animation"] == "open"


def test_a_shut_gate_stops_water_and_enemies():
    world = World(open_air("....G.....\n....G.....\n.K..G.p...\n##########"))
    hold(world, 400, shoot=True)
    slime = find(world, "PatrolSlime")
    assert (slime.health, slime.box.left >= 5 * TILE) == (18, True)


def test_opening_a_gate_in_a_copy_leaves_the_original_shut():
    world = World(level(TWO_KEYS, links="d1>G0"))
    twin, state = world.copy(), world.course.state
    clean(twin)
    assert len({state, world.course.state, twin.course.state}) == 2
    assert [each.terrain.solid_at(9 * TILE, 40) for each in (world, twin)] == [True, False]
    assert [find(each, "Gate").shut for each in (world, twin)] == [True, False]


def test_a_toy_that_opens_is_done_and_opens_the_next():
    world = World(open_air(".K.d.G.G.G.\n###########", links="d0>G0 G0>G2"))
    clean(world)
    assert [gate["animation"] for gate in entities(world, "Gate")] == ["opening", "shut", "opening"]


def test_a_checkpoint_and_a_duck_are_keys_too_and_a_game_over_shuts_nothing():
    world = World(open_air(".......G..\n.K.C.u.G..\n##########", links="C0>G0 u0>G0"))
    hold(world, 60, right=True)
    world.knight.health = 0
    world.step()
    world.step(Controls(revive=True))
    hold(world, 60, right=True)
    assert world.knight.box.left > 8 * TILE


def test_a_lift_waits_to_be_opened_and_sets_off_from_where_it_waited():
    world = World(open_air(".K..d\n.=..#", links="d0>=0", MovingPlatform={"dy": -3.0}))
    hold(world, 77)
    start = world.knight.feet[1]
    clean(world)
    heights = [(world.step(), start - world.knight.feet[1])[1] for _ in range(100)]
    assert (heights[0], heights[-1], heights == sorted(heights)) == (0, 3 * TILE, True)


def test_a_fountain_is_dry_until_opened_and_then_holds_him_on_its_crown():
    world = World(open_air("...F...\n" * 6 + ".K.F..d\n#######", links="d0>F0"))
    until(world, lambda: world.knight.feet[0] > 50, right=True)
    hold(world, 30)
    assert world.knight.feet[1] == 11 * TILE
    clean(world)
    hold(world, 120)
    assert (world.knight.feet[1], world.knight.on_ground) == (4 * TILE, True)


def test_an_opened_pool_is_harmless():
    def hurt(links):
        world = World(open_air(".K.d......\n######~~##\n##########", links=links))
        clean(world)
        return bool(happened(hold(world, 60, right=True), KnightHurt))

    assert (hurt(""), hurt("d0>~0"), hurt("d0>~0 ~0>~1")) == (True, True, False)


def test_a_lift_that_is_opened_late_starts_its_lap_then():
    world = scene("......=....\n.K.d.......\n###########", links="d0>=0")
    lift = find(world, "MovingPlatform")
    start = lift.box.x
    hold(world, 77)
    until(world, lambda: world.all_clean, shoot=True)
    places = [(world.step(), lift.box.x - start)[1] for _ in range(240)]
    assert (places[0], max(places), places[-1]) == (0, 64, 0)
    assert max(abs(a - b) for a, b in pairwise(places)) == 1
