"""A test that asks for the `proofreader` runs in the pseudo-language, and in each real one."""

import pytest

from languages.catalogues import translations
from soapknights import language
from tests.languages import pseudo
from tests.languages.proofreader import Proofreader

_REAL = [pytest.param(path.stem, marks=pytest.mark.slow) for path in translations()]


@pytest.fixture(params=["pseudo", *_REAL])
def proofreader(request, monkeypatch, player):
    reader = Proofreader(monkeypatch, pseudo=request.param == "pseudo")
    if reader.pseudo:
        pseudo.speak_it(monkeypatch)
    player.game.set(language=language.ENGLISH if reader.pseudo else request.param)
    player.game.routes.main_menu()
    player.game.scenes.apply_changes()
    return reader
