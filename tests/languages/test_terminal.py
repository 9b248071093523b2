"""The terminal modes in other languages."""

import io
import json
import random
import re
import sys
from contextlib import suppress

import pytest

from soapknights import language
from soapknights.battle.choices import Outcome, plainly, say
from soapknights.battle.heroes import Kin, Knight, Wizard
from soapknights.cli import main
from soapknights.quest import castle, wilds
from soapknights.quest.signposts import SIGNPOSTS
from soapknights.storage.quests import QuestFile
from soapknights.terminal import castle_map, gauntlet, quest, quest_prompts, tourney
from soapknights.terminal.console import Console
from soapknights.terminal.lines import columns, wrapped
from tests.balance.quest_policies import Sensible
from tests.languages.pseudo import Pseudo, lengthened, speak_it
from tests.quest.shortcuts import do, fight, in_room, new

WIDTH = 44


@pytest.fixture
def screen(monkeypatch):
    """All that is printed on it must be marked, and must fit."""
    speak_it(monkeypatch)
    monkeypatch.setenv("COLUMNS", str(WIDTH))
    sink = io.StringIO()
    yield sink
    lines = sink.getvalue().splitlines()
    assert lines
    # The pseudo-language accents every vowel. A lone A tells an enemy from its namesake.
    assert {line for line in lines if re.search(r"(?i)[eiou]|\Ba|a\B", line)} == set()
    assert {line for line in lines if columns(line) > WIDTH} == set()


def typing(lines, screen):
    return Console(io.StringIO("".join(f"{line}\n" for line in lines)), screen)


def fumbling(seed, count):
    return random.Random(seed).choices("1112234567890?", k=count)


@pytest.mark.parametrize(
    "kind", ["1", *(pytest.param(each, marks=pytest.mark.slow) for each in "23")]
)
def test_the_gauntlet(screen, kind):
    for keys in (fumbling(kind, 200), "1216" * 60):
        with suppress(EOFError):
            gauntlet.play(typing(["", kind, *keys], screen), 1)
    assert lengthened("Best as {who}: {result}.").split()[0] in screen.getvalue()


def test_the_tourney(screen):
    with suppress(EOFError):
        tourney.play(typing(random.Random(1).choices("112", k=150), screen), 1)
    for heading in ("Tourney won!", "Tourney lost"):
        assert lengthened(heading) in screen.getvalue()


@pytest.mark.slow
def test_beginning_losing_and_continuing_a_quest(screen):
    for keys in (["1", "", "1", "1", "1", *"7" * 60], ["2", "2", "1", *fumbling(1, 100)]):
        with suppress(EOFError):
            quest.play(typing(keys, screen), 1)
    assert lengthened("Game Over") in screen.getvalue()


def test_the_castles_map(screen):
    assert SIGNPOSTS.keys() == castle.ROOMS.keys()
    state = in_room("great_hall", visited=list(castle.ROOMS)).state
    typing([], screen).say(castle_map.draw(state, WIDTH))


@pytest.mark.slow
def test_every_menu_of_a_whole_quest(screen):
    played, policy = new(Wizard("Wynn", kin=Kin.ELF), Knight(kin=Kin.DWARF), seed=3), Sensible()
    for step in range(3000):
        console = typing(fumbling(step, 4), screen)
        with suppress(EOFError):
            quest_prompts.ask(console, played)
        console.say()
        quest_prompts.tell(console, played, played.take(policy(played)))
        if played.outcome is not Outcome.UNDECIDED:
            break
    assert played.outcome is Outcome.WON
    console.say(played.verdict)


def test_a_name_is_neither_translated_nor_a_format_string(monkeypatch):
    speak_it(monkeypatch)
    played = new(Knight("{name} {0} %s"), Wizard("Goblin"))
    fight(played)
    for name in ("{name} {0} %s", "Goblin"):
        assert plainly(do(played, "skip")[0].words()).startswith(f"[{name} ")


def test_a_no_break_space_holds_a_line_together_and_is_printed():
    assert plainly(wrapped(say("Quelle victoire\u00a0!"), 15, 0)) == "Quelle\nvictoire\u00a0!"
    screen = io.StringIO()
    typing([], screen).say("Victoire\u00a0!")
    assert screen.getvalue() == "Victoire !\n"


# Saves


def in_mid_battle(place):
    heroes = Knight(), Knight(), Wizard("Bo")
    played = in_room(place, *heroes) if place else new(*heroes, monsters=["goblin"] * 2)
    fight(played)
    for _ in heroes:
        do(played, "skip")
    return played


def what_follows(played):
    events = [*played.state.battle.recap()]
    for _ in played.state.party.heroes:
        events += do(played, "skip")
    return [plainly(event.words()) for event in events], played.choices()


@pytest.mark.parametrize("place", ["", "battlements", "furnace", "throne"])
def test_a_battle_is_saved_alike_in_two_languages_and_goes_on_in_the_other(
    place, tmp_path, monkeypatch
):
    english, other = (tmp_path / "english", tmp_path / "other")
    played = in_mid_battle(place)
    QuestFile(english, pytest.fail).save(played)
    in_english = what_follows(played)
    with monkeypatch.context() as patch:
        speak_it(patch)
        played = in_mid_battle(place)
        QuestFile(other, pytest.fail).save(played)
        assert what_follows(QuestFile(english, pytest.fail).load()) == what_follows(played)
    assert (english / "quest.json").read_bytes() == (other / "quest.json").read_bytes()
    assert what_follows(QuestFile(other, pytest.fail).load()) == in_english


def test_every_species_and_location_has_its_words():
    assert wilds.MONSTER_WORDS.keys() == wilds.SPECIES.keys()
    assert wilds.LOCATION_WORDS.keys() == wilds.LOCATIONS.keys()


# Which language


@pytest.fixture
def speaks(monkeypatch, home):
    """Whether the command speaks other than English. The game has pt_BR, and it is the setting."""
    english = language._catalogue_of(language.ENGLISH)
    monkeypatch.setattr(language, "codes", lambda: ["en", "pt_BR"])
    monkeypatch.setattr(language, "_catalogue_of", {"en": english, "pt_BR": Pseudo()}.get)
    for name in ("_code", "_catalogue"):
        monkeypatch.setattr(language, name, getattr(language, name))
    home.mkdir(exist_ok=True)
    settings = {"format": "soapknights-settings", "version": 1, "language": "pt_BR"}
    (home / "settings.json").write_text(json.dumps(settings))

    def run(*flags, tty=False):
        sink = io.StringIO()
        sink.isatty = lambda: tty
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", io.StringIO())
            patch.setattr(sys, "stdout", sink)
            assert main(["text", "tourney", *flags]) == 0
        return lengthened("The Tourney") in sink.getvalue()

    return run


def test_a_terminal_follows_the_setting_and_a_pipe_does_not(speaks):
    assert speaks(tty=True)
    assert not speaks()


@pytest.mark.parametrize("code", ["pt_BR", "pt-BR", "pt_br"])
def test_the_flag_comes_first(speaks, code):
    assert speaks("--language", code)
    assert not speaks("--language", "EN", tty=True)


def test_an_unknown_code_is_refused_with_the_known_ones(speaks, capsys):
    with pytest.raises(SystemExit, match="2"):
        speaks("--language", "xx")
    assert "no language 'xx'; there are en, pt_BR" in capsys.readouterr().err
