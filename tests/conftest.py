"""Every test runs without a display or a speaker, and away from the player's own files."""

import os

import pytest

from languages.catalogues import compile_all

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["LANG"] = os.environ["LANGUAGE"] = "en_GB.UTF-8"  # which the game would follow


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        compile_all()


@pytest.fixture(autouse=True)
def english():
    from soapknights import language

    yield
    language.use(language.ENGLISH)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("SOAPKNIGHTS_HOME", str(folder))
    return folder


@pytest.fixture
def player(home):
    """The real game, at its main menu."""
    from tests.player import Player

    someone = Player()
    yield someone
    someone.app.close()


@pytest.fixture
def plug(player):
    """Plugs in a virtual gamepad."""
    from tests.devices.virtual_pad import VirtualPad

    pads = []

    def plug_in(*shape, **make):
        pads.append(VirtualPad(player, *shape, **make))
        return pads[-1]

    yield plug_in
    for pad in reversed(pads):
        pad.unplug()
