"""Which language the window is in."""

import json
from gettext import NullTranslations

import pygame.system
import pytest

from soapknights import language
from soapknights.storage.settings import Settings, language_of
from tests.languages.proofreader import Proofreader
from tests.languages.pseudo import OPEN, Pseudo
from tests.player import Player, solved
from tests.text_maps import write_map


@pytest.fixture(autouse=True)
def system(monkeypatch):
    """The game has three languages, of which two are the pseudo-language. Gives the system's."""
    wanted = []
    monkeypatch.setattr(language, "codes", lambda: ["en", "de", "pt_BR"])
    monkeypatch.setattr("soapknights.scenes.languages.codes", language.codes)
    monkeypatch.setattr(
        language, "_catalogue_of", lambda code: NullTranslations() if code == "en" else Pseudo()
    )
    monkeypatch.setattr(
        pygame.system,
        "get_pref_locales",
        lambda: [{"language": each[:2], "country": each[3:] or None} for each in wanted],
    )
    return wanted


@pytest.mark.parametrize(
    ("stored", "wanted", "code"),
    [
        ("", [], "en"),
        ("", ["ja_JP", "de_AT", "en"], "de"),
        ("", ["en_GB", "de"], "en"),
        ("", ["pt"], "pt_BR"),
        ("", ["pt_PT"], "pt_BR"),
        ("en", ["de"], "en"),
        ("../../x", ["de"], "de"),
    ],
)
def test_the_stored_language_comes_before_the_systems(system, stored, wanted, code):
    system += wanted
    assert language_of(Settings(language=stored)) == code


def started_with(home, **settings):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps(settings))
    return Player()


def test_one_that_the_game_lacks_is_kept(home):
    player = started_with(home, language="cy")
    player.game.set(timer=True)
    player.app.close()
    assert language.in_use() == "en" and not player.game.notices.waiting
    assert json.loads((home / "settings.json").read_text())["language"] == "cy"


def test_the_first_notice_is_in_the_stored_language(home):
    player = started_with(home, language="de", timer=7)
    player.app.close()
    assert player.game.notices.waiting[0].startswith(OPEN)


def test_a_change_reaches_every_screen_beneath(player, monkeypatch, tmp_path):
    reader = Proofreader(monkeypatch)
    player.start(write_map(tmp_path / "1.tmx"))
    player.wait(20)
    player.tap("escape")
    player.choose("Options")
    player.choose("Language")
    player.tap("down", "down", "return")
    assert player.game.settings.language == "de"
    for scene in ("LanguageScene", "OptionsScene", "PauseScene", "PlayScene"):
        assert (player.sees, reader.faults(player.game, ["English"])) == (scene, [])
        player.tap("escape")


def test_a_change_reaches_the_title(player):
    player.choose("Options")
    player.game.set(language="de")
    player.tap("escape")
    assert all(label.startswith(OPEN) for label in player.choices)


@pytest.mark.slow
def test_what_is_stored_is_the_same_in_any_language(tmp_path, monkeypatch):
    stored = []
    for code in ("en", "de"):
        monkeypatch.setenv("SOAPKNIGHTS_HOME", str(home := tmp_path / code))
        player = started_with(home, language=code)
        player.start("level1")
        player.play.restart()
        player.app.frame(0)
        player.perform(solved("level1")[1].controls, draw_every=600)
        player.tap("f12")
        player.app.close()
        files = (e for e in home.rglob("*.*") if e.is_file() and "settings" not in e.name)
        stored.append({e.name: e.suffix == ".png" or e.read_bytes() for e in files})
    assert "level1.replay" in stored[0] and stored[0] == stored[1]
