"""A test that asks for the `proofreader` runs in the pseudo-language, and in each real one."""

import pytest

from languages.catalogues import translations
from soapknights import language
from tests.languages import pseudo
from tests.languages.proofreader import Proofreader

_ON_A_PAD = ["START"]
_REAL = [pytest.param(path.stem, marks=pytest.mark.slow) for path in translations()]


@pytest.fixture(params=["pseudo", *_REAL])
def proofreader(request, monkeypatch, player):
    reader = Proofreader(monkeypatch, pseudo=request.param == "pseudo")
    if reader.pseudo:
        pseudo.speak_it(monkeypatch)
    player.game.set(language=language.ENGLISH if reader.pseudo else request.param)
    player.game.routes.main_menu()
    player.game.scenes.apply_changes()
    yield reader
    claimed = {name for mark in request.node.iter_markers("proofreads") for name in mark.args}
    assert claimed <= reader.visited


@pytest.fixture
def read(player, proofreader):
    """Reads the screen, or a scene over it. The test fails at its end, for all of them at once."""
    found = []

    def read_it(scene=None, own=(), but=(), ticks=0):
        if scene:
            player.game.scenes.push(scene)
        player.app.advance(ticks)
        faults = proofreader.faults(player.game, [*_ON_A_PAD, *own], but)
        found.extend((player.sees, *fault) for fault in faults)
        if scene:
            player.game.scenes.pop()
            player.game.scenes.apply_changes()

    yield read_it
    assert list(dict.fromkeys(found)) == []
