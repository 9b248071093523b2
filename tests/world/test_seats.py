from soapknights import Controls, World
from tests.scenes_in_text import find, hold, open_air


def pair(things):
    return World(open_air(f"{things}\n{'#' * len(things)}"), seats=2)


def test_each_seat_has_its_own_controls_and_a_missing_one_is_idle():
    world = pair(".....K.....")
    for _ in range(10):
        world.step(Controls(left=True), Controls(right=True))
    first, second = (knight.feet[0] for knight in world.knights)
    assert first < 88 < second
    hold(world, 10)
    hold(world, 10, jump=True)
    assert [knight.on_ground for knight in world.knights] == [False, True]


def test_an_enemy_goes_for_the_nearest_knight():
    world = pair("K..........r......")
    world.knights[1].box.centerx = 260
    hold(world, 120)
    assert find(world, "RangedSlime").facing == 1
    assert [knight.health for knight in world.knights] == [6, 5]


def test_it_is_lost_only_when_nobody_stands():
    world = pair(".K.")
    statuses = []
    for knight in world.knights:
        knight.health = 0
        world.step()
        statuses.append(world.status)
    assert statuses == ["playing", "lost"]
