import pytest

from tests.text_maps import FIELD, write_map


@pytest.fixture
def knight(player, tmp_path):
    player.start(write_map(tmp_path / "field.tmx", FIELD))
    return player.world.knight
