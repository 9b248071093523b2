"""`soapknights text quest`, by what is typed and what is printed."""

import io
import re
import signal
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict

import pytest

from soapknights.battle.battle import Battle
from soapknights.battle.choices import Outcome
from soapknights.battle.heroes import Knight
from soapknights.quest import castle, challenges
from soapknights.quest.riddles import RIDDLES
from soapknights.storage.quests import QuestFile
from soapknights.terminal import castle_map
from soapknights.terminal.console import Console
from soapknights.terminal.quest import play
from tests.balance.quest_policies import Sensible
from tests.quest.shortcuts import do, fight, in_room, new

ONE_KNIGHT = ("#One", "Ann", "#Knight", "#Human")


class Typist(io.StringIO):
    """Types each line. For "#Words" it types the number of the last option that begins so."""

    def __init__(self, screen, lines):
        super().__init__()
        self._screen, self._lines = screen, iter(lines)

    def readline(self, _size=-1):
        line = next(self._lines, None)
        if line is None:
            return ""
        if line is KeyboardInterrupt:
            raise KeyboardInterrupt
        if line.startswith("#"):
            shown = self._screen.getvalue()[-3000:]
            line = re.findall(rf"(?m)^ *(\d+)\. {re.escape(line[1:])}", shown)[-1]
        return f"{line}\n"


def run(*lines, seed=1, screen=None, typing=()):
    screen = screen or io.StringIO()
    with suppress(EOFError):
        play(Console(Typist(screen, lines or typing), screen), seed)
    return screen.getvalue()


@pytest.fixture
def file(home):
    return lambda: QuestFile(home, pytest.fail)


def test_a_party_of_three_is_named_and_saved_at_once(file):
    heroes = (
        "Ann",
        "#Knight",
        "#Elf",
        "",
        "#Wizard",
        "#Dwarf",
        "\x1b[31mCy",
        "#Assassin",
        "#Human",
    )
    shown = run("#Three", *heroes, seed=9)
    party = file().load_refuge().state.party
    assert [(hero.name, hero.look, hero.kin) for hero in party.heroes] == [
        ("Ann", "knight", "elf"),
        ("Wizard", "wizard", "dwarf"),
        ("[31mCy", "assassin", "human"),
    ]
    assert file().load().state.seed == 9
    assert "== The Overworld ==" in shown and "\x1b" not in shown


def test_a_wrong_or_refused_entry_asks_again():
    shown = run(*ONE_KNIGHT, "99", "x", "#Take the road", "#Move on to the Nether")
    assert shown.count("Type a number from 1 to") == 2
    assert "\nLocked until you hold all three keys.\n" in shown
    assert "== The Nether ==" in shown


@pytest.mark.parametrize("leaving", [("#Save and quit",), (), (KeyboardInterrupt,)])
def test_any_way_of_leaving_in_mid_battle_saves(file, leaving):
    with suppress(KeyboardInterrupt):
        run(*ONE_KNIGHT, "#Move on to the Village", "#Fight", "#Skip", *leaving)
    assert file().load().state.battle.round == 2
    refuge = file().load_refuge()
    assert (refuge.title, refuge.state.battle) == ("The Village", None)
    assert "-- Turn 2 --" in run("#Continue")


def test_a_new_quest_asks_before_replacing_the_saved_one(file):
    file().save(new(Knight("Old"), seed=5))
    assert "Replace the saved one?" in run("#New Quest", "#No", "#Quit")
    run("#New Quest", "#Yes", "#One", "Half made")
    assert file().load().state.seed == 5
    run("#New Quest", "#Yes", *ONE_KNIGHT, seed=6)
    assert file().load().state.seed == 6


def test_the_merchant_shows_what_cannot_be_afforded_and_sells_what_can(file):
    buying = ("#Weapons", "#Royal Brush", "#Supplies", "#Flask", "#Skills", "#Back", "#Leave")
    shown = run(*ONE_KNIGHT, "#Visit the Merchant", *buying, "#Open the pack")
    assert "Light hits twice." in shown
    assert re.search(r"That costs \d+ coins, and you have 20\.", shown)
    assert "Items: Flask \u00d73" in shown
    assert file().load().state.coins == 0


def test_the_pack_uses_an_item(file):
    quest = new(hero := Knight())
    hero.health = 10
    file().save(quest)
    assert "Knight heals" in run("#Continue", "#Open the pack", "#Use an item", "#Flask", "#Leave")


def test_a_riddle_is_answered_by_typing_with_a_hint_after_three_misses(file):
    file().save(in_room("library", riddles={"library": "plug"}))
    shown = run("#Continue", "#Hear", "1", "cork", "", "#Hear", "lid", "  The PLUGS ", "#Go north")
    before, _ = shown.split(RIDDLES["plug"].hint)
    assert before.count("shakes its head") == 3
    assert "== The Observatory ==" in shown


def test_after_the_hint_there_are_choices_for_whoever_is_still_stumped(file):
    file().save(in_room("library", riddles={"library": "plug"}, misses={"library": 3}))
    assert "the bars lift" in run("#Continue", "#Hear", "?", "#Plug")


def test_the_map_shows_what_has_been_seen():
    quest = in_room("gatehouse", met=["gatehouse", "great_hall"])
    do(quest, "search", "chest")
    for side in ("east", "east"):
        do(quest, "go", side)
    assert castle_map.draw(quest.state).splitlines() == [
        "                     [?]             [?]",
        "                      |               L",
        "-[Gatehouse]---[Great Hall*$]---[Armoury@!*]---[?]",
        "                      |",
        "                     [?]",
    ]


def test_the_whole_map_fits_a_terminal(file):
    file().save(quest := in_room("antechamber", visited=list(castle.ROOMS)))
    drawn = castle_map.draw(quest.state)
    assert max(map(len, drawn.splitlines())) < 80
    assert drawn.count("[") == len(castle.ROOMS) and "-F-" in drawn
    assert drawn in run("#Continue", "#Look at the map")


def test_game_over_offers_the_last_save(file):
    file().save(quest := in_room("gatehouse"), refuge=True)
    fight(quest).hero.health = 1
    file().save(quest)
    shown = run("#Continue", "#Skip", "#Last save")
    assert "HP 100/100" in shown.split("== Game Over ==")[1]
    assert file().load().state.battle is None


def keys_for(quest, choice):
    """The lines that take a lone hero's choice."""
    offered = next(
        each
        for each in quest.choices()
        if (each.verb, each.subject, each.target) == (choice.verb, choice.subject, choice.target)
    )
    if choice.verb == "guess":
        return [challenges.riddle_of(quest.state).answers[0]]
    menus = {"item": "Item", "swap": "Swap"} if quest.state.battle else {"item": "Use an item"}
    if quest.state.doing == "shopping" and choice.verb != "leave":
        menus = {choice.verb: choice.verb.title()}
    keys = [menus[choice.verb]] if choice.verb in menus else []
    keys.append(offered.label)
    if sum(each.label == offered.label for each in quest.choices()) > 1:
        keys.append(offered.target_name)
    return [f"#{key}" for key in keys]


def test_a_whole_quest_typed_in_ends_as_the_same_choices_do_in_the_rules(file):
    twin = new(Knight("Ann"), seed=2)

    def typing():
        yield from ONE_KNIGHT
        while twin.outcome is Outcome.UNDECIDED:
            choice = Sensible()(twin)
            yield from keys_for(twin, choice)
            twin.take(choice)

    shown = run(seed=2, typing=list(typing()))
    assert f"The curse is broken, in {twin.state.battles} battles." in shown
    assert asdict(file().load().state) == asdict(twin.state)
    assert "== The End ==" in run("#Face the Dragon again")


def test_the_command_ends_cleanly_at_the_end_of_input(file):
    command = [sys.executable, "-m", "soapknights", "text", "quest", "--seed", "3"]
    done = subprocess.run(command, input="1\nAnn\n1\n1\n1\n", capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert file().load().state.battle


@pytest.mark.skipif(sys.platform == "win32", reason="no signal can be caught there")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
@pytest.mark.parametrize("in_mid_move", [False, True])
def test_it_saves_whole_moves_when_its_terminal_is_closed(file, monkeypatch, name, in_mid_move):
    number, begin = getattr(signal, name), Battle.begin

    def typing():
        yield from (*ONE_KNIGHT, "#Fight")
        signal.raise_signal(number)

    def interrupted(*arguments):
        signal.raise_signal(number)
        return begin(*arguments)

    if in_mid_move:
        monkeypatch.setattr(Battle, "begin", interrupted)
    before = signal.signal(number, signal.default_int_handler)
    try:
        with pytest.raises(SystemExit) as ended:
            run(typing=typing())
    finally:
        assert signal.signal(number, before) is signal.default_int_handler
    assert ended.value.code == 128 + number
    assert file().load().state.battle.foes[0].intent
