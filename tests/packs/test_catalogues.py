"""A player's pack in other languages."""

import polib
import pytest

from soapknights import language, load_level
from soapknights.cli import main
from soapknights.loading.parcels import install, unzipped
from soapknights.packs import catalogues, pack_at, translator_of
from soapknights.packs.exchanges import Moment
from tests.languages import pseudo
from tests.symlinks import link_or_skip
from tests.text_maps import write_map

LISTING = """
id = "attic"
title = "Options"
[[levels]]
id = "stairs"
title = "The Stairs"
before = [
  { speaker = "duck", words = "Up you go" },
  { speaker = "baker", name = "Bob", words = "Back" },
]
"""
GERMAN = """
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=__import__('os').abort();\\n"

msgid "The Stairs"
msgstr "Die\\nTreppe {0.__class__} %s"

msgid "Up you go"
msgstr "Hinauf"

#, fuzzy
msgid "Bob"
msgstr "Robert"
"""
TITLE = "Die Treppe {0.__class__} %s"


@pytest.fixture
def attic(home, monkeypatch):
    """The game's own words are in the pseudo-language, which goes by the code de."""
    folder = home / "levels" / "attic"
    write_map(folder / "stairs.tmx")
    (folder / "pack.toml").write_text(LISTING, encoding="utf-8")
    (folder / "locale").mkdir()
    (folder / "locale" / "de.po").write_text(GERMAN, encoding="utf-8")
    pseudo.speak_it(monkeypatch)
    monkeypatch.setattr(language, "codes", lambda: ["en", "de"])
    language.use("de")
    return folder


def test_its_words_come_from_its_own_catalogue_and_never_from_ours(attic):
    pack = pack_at(attic)
    duck, bob = (e.translated(pack.translate) for e in pack.stages[0].exchanges[Moment.BEFORE])
    assert (pack.translate(pack.title), pack.translate("The Stairs")) == ("Options", TITLE)
    assert (duck.name, duck.words) == (pseudo.lengthened("duck"), "Hinauf")
    assert (bob.name, bob.words) == ("Bob", "Back")
    assert load_level(attic / "stairs.tmx").title == "The Stairs"
    language.use("de_AT")
    assert pack.translate("Up you go") == "Hinauf"
    language.use("en")
    assert pack.translate("Up you go") == "Up you go"


def test_a_map_in_no_pack_stays_as_it_was_written(attic, tmp_path):
    assert translator_of(str(tmp_path / "loose.tmx"))("Options") == "Options"


def test_it_is_shown_on_the_shelf_and_in_play(player, attic):
    player.game.set(language="de")
    player.game.routes.levels(own=True)
    player.wait(0)
    assert player.scene.entry.title == TITLE
    player.start(attic / "stairs.tmx")
    assert player.scene.speech.words == "Hinauf"
    assert not player.game.notices.waiting


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"msgid nonsense\nand more", "not a sound"),
        (b'msgid "a"\nmsgstr[x] "b"', "not a sound"),
        (b"\xff\xfe\x00", "not UTF-8"),
        (b"#" * (catalogues.MOST_BYTES + 1), "too large"),
        (b'msgid "Bob"\nmsgstr "' + b"o" * 99 + b'"', "too long"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_broken_one_is_a_problem_and_the_pack_keeps_its_own_words(attic, content, cause):
    (attic / "locale" / "de.po").write_bytes(content)
    pack = pack_at(attic)
    assert cause in pack.catalogue.problem
    assert pack.translate("Bob") == "Bob"


def test_a_broken_one_is_told_of_and_is_not_packed(player, attic, tmp_path, capsys):
    (attic / "locale" / "de.po").write_text("nonsense")
    player.game.set(language="de")
    player.start(attic / "stairs.tmx")
    assert player.scene.speech.words == "Up you go"
    assert "de.po" in player.game.notices.waiting[0]
    assert main(["pack", str(attic), "-o", str(tmp_path / "sent.zip")]) == 1
    assert "de.po" in capsys.readouterr().out


def test_it_cannot_lead_to_a_file_outside_the_pack(attic, tmp_path):
    own = attic / "locale" / "de.po"
    outside = own.rename(tmp_path / "outside.po")
    own.write_text(str(outside), encoding="utf-8")
    assert pack_at(attic).translate("Up you go") == "Up you go"
    own.unlink()
    link_or_skip(own, outside)
    assert "outside the pack" in pack_at(attic).catalogue.problem


def test_it_travels_in_the_zip(attic, tmp_path):
    sent = tmp_path / "sent.zip"
    assert main(["pack", str(attic), "-o", str(sent)]) == 0
    assert install(unzipped(sent), sent.name, tmp_path / "his").translate("Up you go") == "Hinauf"


@pytest.mark.slow
def test_new_writes_its_template_and_a_refresh_writes_it_again(tmp_path):
    def listed():
        return [entry.msgid for entry in polib.pofile(str(tmp_path / "locale" / "pack.pot"))]

    assert main(["new", str(tmp_path)]) == 0
    placed = load_level(tmp_path / "starter.tmx").placements
    signs = {each.properties["text"] for each in placed if each.kind == "Sign"}
    assert signs and signs < set(listed())
    (tmp_path / "pack.toml").write_text(LISTING, encoding="utf-8")
    assert main(["new", str(tmp_path), "--refresh"]) == 0
    assert listed() == ["Options", "The Stairs", "Up you go", "Bob", "Back"]
