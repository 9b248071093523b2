import pytest

from tests.devices.virtual_pad import VirtualPad
from tests.text_maps import FIELD, write_map


@pytest.fixture
def plug(player):
    pads = []

    def plug_in(*shape, **make):
        pads.append(VirtualPad(player, *shape, **make))
        return pads[-1]

    yield plug_in
    for pad in reversed(pads):
        pad.unplug()


@pytest.fixture
def knight(player, tmp_path):
    player.start(write_map(tmp_path / "field.tmx", FIELD))
    return player.world.knight
