"""The terminal modes in a narrow terminal, and with wide letters."""

import io
from contextlib import suppress

import pytest

from soapknights.battle.heroes import Knight, Wizard
from soapknights.quest import castle
from soapknights.terminal import castle_map, gauntlet, quest, tourney
from soapknights.terminal.battle import show_status
from soapknights.terminal.console import Console
from soapknights.terminal.lines import columns
from tests.quest.shortcuts import fight, in_room, new

WIDE = "\u77f3\u9e78" * 6


def printed(mode, lines):
    screen = io.StringIO()
    with suppress(EOFError):
        mode.play(Console(io.StringIO("\n".join(lines)), screen), 1)
    return screen.getvalue()


@pytest.mark.parametrize(
    ("mode", "lines"),
    [
        (gauntlet, [WIDE, "1", *"12" * 20]),
        (tourney, "1" * 20),
        (quest, ["2", WIDE, "1", "1", WIDE, "2", "3", *"1122331" * 9]),
    ],
)
def test_at_forty_columns_every_line_fits_and_no_word_is_lost(mode, lines, monkeypatch, home):
    monkeypatch.delenv("COLUMNS", raising=False)
    whole = printed(mode, lines)
    for file in home.glob("*.json*"):
        file.unlink()
    monkeypatch.setenv("COLUMNS", "40")
    narrow = printed(mode, lines)
    assert max(map(columns, narrow.splitlines())) <= 40 < max(map(columns, whole.splitlines()))
    assert narrow.split() == whole.split()


def test_the_castles_map_shrinks_to_fit():
    state = in_room("great_hall", visited=list(castle.ROOMS)).state
    plan = castle_map.draw(state, 40)
    assert max(map(len, plan.splitlines())) <= 40
    assert plan.count("[") == len(castle.ROOMS)


def test_bars_line_up_after_wide_names():
    screen = io.StringIO()
    show_status(Console(io.StringIO(), screen), fight(new(Knight(WIDE[:5]), Wizard("Bo"))))
    bars = [line for line in screen.getvalue().splitlines() if "[" in line]
    assert {columns(line[: line.index("[")]) for line in bars} == {12}


def test_a_classes_damage_is_what_the_window_shows():
    assert "Knight    100 HP  10 MP  16 damage" in printed(gauntlet, ["Ann", ""])
