"""The Runaway Wash cannot be outrun on foot."""

from dataclasses import replace

import pytest

from soapknights.world.controls import Assists, Controls
from soapknights.world.events import Acted
from soapknights.world.toys.pursuer import Stage
from soapknights.world.world import World
from tests.levels.runs import level, proof

pytestmark = pytest.mark.slow

RUNNING = Controls(right=True, shoot=True, assists=Assists(invincible=True))


def catches(events):
    return sum(isinstance(event, Acted) and event.clip == "gloat" for event in events)


def on_foot(world):
    """He jumps at a ditch or a wall, and slashes at a wall in case it is by a sponge."""
    knight = world.knight
    ditch = knight.box.move(10, 24).collidelist(world.course.pools) >= 0
    walled = not knight.fits(world.terrain, 12)
    jump = knight.vy < 0 or ((ditch or walled) and not knight.jump_held)
    return replace(RUNNING, jump=jump, slash=walled and world.tick % 60 == 0)


def test_a_knight_who_slides_is_never_caught():
    world = World(level("cart"))
    assert not any(catches(world.step(each)) for each in proof("cart").controls)


@pytest.mark.parametrize("leg", range(3))
def test_one_who_only_runs_is_caught_again_and_again_even_with_no_enemy_in_his_way(leg):
    world, caught = World(level("cart")), 0
    for each in list(world.grime):
        each.run_over(world)
    cart = world.pursuers[leg]
    world.knight.box.midbottom = cart.feet
    while cart.stage is not Stage.CRASH and world.tick < 3600:
        caught += catches(world.step(on_foot(world)))
    assert cart.stage is Stage.CRASH
    assert caught >= 3
