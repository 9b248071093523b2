import pytest

from soapknights.devices import images
from soapknights.view.camera import Camera
from soapknights.view.soot_banks import SootBank
from soapknights.world.controls import Controls
from soapknights.world.toys.pursuer import Stage
from soapknights.world.tuning import SCREEN
from tests.world.test_soot_wall import chase

BARE = (0, 255, 0, 255)


@pytest.mark.parametrize("way", ["right", "left"])
def test_it_fills_the_screen_behind_its_front_and_the_fan_leaves_none(way):
    world, wall = chase(length=70, mirrored=way == "left")
    bank, camera, canvas = SootBank(wall, world), Camera(world), images.opaque(SCREEN)

    def covered(ahead):
        x = wall.front + ahead * wall.facing - camera.view.x
        return {canvas.get_at((x, y)) != BARE for y in range(SCREEN[1])}

    while wall.clip != "gone":
        world.step(Controls(**{way: True}))
        camera.follow(world, None)
        bank.update(camera.view)
        if wall.stage is Stage.CRASH or (wall.stage is Stage.RUN and world.tick % 40 == 0):
            canvas.fill(BARE)
            bank.draw(canvas, camera.view, 0)
            if wall.stage is Stage.RUN:
                assert (covered(-60), covered(-26), covered(24)) == ({True}, {True}, {False})
    assert len(set(memoryview(canvas.get_buffer().raw).cast("I"))) == 1
