"""What belongs to one place is let go of on leaving it."""

import weakref

from soapknights.devices import images
from soapknights.view.painters.easel import squashed


def test_a_picture_that_was_made_from_another_goes_too():
    made = weakref.ref(squashed(images.sprites("BasicSlime")["idle"].frame(), 0.3).image)
    assert made() is not None
    images.release()
    assert made() is None
