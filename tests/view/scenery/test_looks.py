"""A map's pictures take memory only while they are wanted."""

import weakref

from soapknights.tiled import Image, Layer, Picture, Tile
from soapknights.view.scenery import Mood, looks

SIZE = 64, 64


def picture(blue):
    return Picture(Image.of(None, SIZE, bytes((blue, 0, 0, 255)) * 64 * 64), (0, 0, *SIZE))


def test_a_frame_of_animation_is_made_when_it_first_shows(monkeypatch):
    sealed, seal = [], looks.seal
    monkeypatch.setattr(looks, "seal", lambda frame: sealed.append(frame) or seal(frame))
    frames = tuple((picture(blue), 100) for blue in range(24))
    look = looks.Paintbox(Mood.CLEAN).look(Tile(frames[0][0], frames), SIZE, Layer())
    shown = [look.patch_at(tick).surface.get_at((0, 0)).b for tick in (0, 1, 6, 7, 0)]
    assert shown == [0, 0, 1, 1, 0]
    assert len(sealed) == 2


def test_a_prop_long_left_behind_is_let_go_of_unless_something_still_shows_it():
    paintbox, tiles = looks.Paintbox(Mood.CLEAN), [Tile(picture(blue)) for blue in range(100)]
    held = paintbox.look(tiles[0], SIZE, Layer())
    made = [weakref.ref(paintbox.look(tile, SIZE, Layer())) for tile in tiles[1:]]
    assert made[0]() is None
    assert made[-1]() is not None
    assert paintbox.look(tiles[0], SIZE, Layer()) is held
