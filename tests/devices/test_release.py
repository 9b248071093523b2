"""What belongs to one place is let go of on leaving it."""

import gc
import weakref

import pytest

from soapknights.devices import images
from soapknights.view.painters.easel import squashed


def test_a_picture_that_was_made_from_another_goes_too():
    made = weakref.ref(squashed(images.sprites("BasicSlime")["idle"].frame(), 0.3).image)
    assert made() is not None
    images.release()
    assert made() is None


def test_a_small_sheet_outlasts_one_place_but_not_a_second_that_never_asks_for_it():
    kept, dropped = (weakref.ref(images.sprites(kind)) for kind in ("Duck", "Sign"))
    images.release()
    assert images.sprites("Duck") is kept()
    images.release()
    assert kept() is not None
    assert dropped() is None


@pytest.mark.parametrize("name", ["pistonline", "lighthouse"])
def test_no_painter_keeps_a_level_that_he_has_left(player, name):
    player.start(name)
    camera = player.play.view.camera
    for thing in player.world.toys[::4]:
        camera.view.center = thing.box.center
        player.app.draw()
    left = weakref.ref(player.world.level.terrain)
    del camera, thing
    player.game.routes.main_menu()
    player.wait(1)
    gc.collect()
    assert left() is None
