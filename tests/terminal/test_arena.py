import io
import sys

import pytest

from soapknights.cli import main
from soapknights.storage.progress import Progress


@pytest.fixture
def play(monkeypatch):
    def run(mode, typed, encoding="utf-8", tty=False):
        sink = io.TextIOWrapper(io.BytesIO(), encoding, newline="\n")
        sink.isatty = lambda: tty
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), "utf-8"))
            patch.setattr(sys, "stdout", sink)
            if sys.platform == "win32":  # There is no real console to ask.
                patch.setattr("soapknights.terminal.console.switch_on", lambda _stream: tty)
            assert main(["text", mode, "--seed", "1"]) == 0
        return sink.buffer.getvalue().decode(encoding)

    return run


def test_a_tourney_won_is_kept(play, home):
    assert "Tourney won!" in play("tourney", b"1\n3\n1\n1\n1\n2\n1\n1\n1\n3\n")
    assert "won with 25 life" in Progress(home, print).arena.tourney_best("scrubs")


def test_a_gauntlet_lost_is_kept(play, home):
    assert "Bob fell in the Overworld." in play("gauntlet", b"Bob\n1\n" + b"7\n" * 30)
    assert Progress(home, print).arena.gauntlet_best("knight") == "fights won: 0"


def test_a_wrong_entry_asks_again_and_the_end_of_input_leaves(play):
    shown = play("tourney", "0\nx\n\n\u00b2\n".encode() + b"9" * 5000 + b"\n")
    assert shown.count("Type a number from 1 to 4.") == 5
    assert shown.endswith("Farewell.\n")


def test_a_refusal_and_going_back_cost_no_turn(play):
    shown = play("gauntlet", b"Bob\n1\n4\n7\n8\n0\n")
    assert shown.count("Bob is not hurt.") == 3
    assert "Turn 2" in shown and "Turn 3" not in shown


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (b"A" * 5000, "A" * 12),
        (b"\x1b[31mBob", "[31mBob"),
        (b"B\xff\xfeob", "Bob"),
        ("\u202eBob".encode(), "Bob"),
        (b"", "Knight"),
    ],
    ids=["long", "escape", "invalid", "bidi", "empty"],
)
def test_a_name_stays_plain(play, typed, name):
    shown = play("gauntlet", typed + b"\n1\n")
    assert f"What will {name} do?" in shown
    assert "\x1b" not in shown


def test_an_ascii_console(play):
    shown = play("gauntlet", "Zo\u00eb\n1\n7\n8\n".encode(), "ascii")
    assert "Zo?" in shown


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour(play, monkeypatch, no_color, coloured):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    assert ("\x1b[31m" in play("gauntlet", b"\n1\n", tty=True)) is coloured
