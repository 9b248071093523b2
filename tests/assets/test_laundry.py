"""Each hour of the Laundry Meadows starts a map that the game opens."""

import pytest

pytest.importorskip("numpy")
pytest.importorskip("PIL")

from assets.source.kit.output import ASSETS
from assets.source.maps import Draft
from assets.source.settings.laundry.hours import LAYERS, start
from soapknights.commands.common import level_named


@pytest.mark.parametrize("hour", LAYERS)
def test_an_hour_starts_a_map_that_loads_and_finds_its_props_when_reopened(hour, tmp_path):
    path = tmp_path / "lane.tmx"
    level = start(path, hour, 40, 30, "The Lane")
    level.fill(0, 28, 40, 2)
    level.stamp(2, 27, "K.d.E")
    level.save()
    again = Draft.open(path)
    again.scenery("Scenery").stand("basket", 100, 448)
    again.save()
    loaded = level_named(str(path))
    assert loaded.title == "The Lane"
    assert (ASSETS / f"music/{loaded.music}.ogg").exists()


def test_an_unknown_hour_is_refused_with_the_choices(tmp_path):
    with pytest.raises(ValueError, match="no hour 'dusk'; choose from morning, noon"):
        start(tmp_path / "lane.tmx", "dusk", 40, 30, "The Lane")
