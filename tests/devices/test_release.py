"""What belongs to one place is let go of on leaving it."""

import weakref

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
