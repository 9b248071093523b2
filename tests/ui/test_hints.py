"""No hint spells out a key by hand: it would be wrong on some layout, or on some pad."""

import ast
import re
from pathlib import Path

import pygame
import pytest

import soapknights
from soapknights.devices import keyboard
from soapknights.scenes.quest.field import set_out
from soapknights.scenes.quest.journey import Journey
from soapknights.storage.bindings import DEFAULTS, Action, rebound
from soapknights.storage.quests import QuestFile
from soapknights.ui import panels
from tests.quest.shortcuts import in_room

PACKAGE = Path(soapknights.__file__).parent
KEY_NAME = re.compile(
    r"\b(ENTER|ESC|Esc|SPACE|TAB|DEL|SHIFT|CTRL|Ctrl|ALT|F\d\d?|[LR][BT]|Page (Up|Down))\b"
    r"|\b([Pp]ress|[Hh]old|[Tt]ap) ([A-Z]|Enter|Space|Start|Tab|Shift)\b"
)
CAPS = re.compile(r"[A-Z]( [A-Z])*|START|BACK")  # words too, unless they come first in a hint


def spelt_out(source):
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = [node.value for node in nodes if isinstance(node, ast.Expr)]
    caps = [node.elts[0] for node in nodes if isinstance(node, ast.Tuple) and node.elts]
    caps += [
        node.args[1]
        for node in nodes
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("draw_key")
    ]
    caps += [
        way for node in caps if isinstance(node, ast.IfExp) for way in (node.body, node.orelse)
    ]
    return [
        node.value
        for node in nodes
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in docstrings
        if KEY_NAME.search(node.value) or (node in caps and CAPS.fullmatch(node.value))
    ]


@pytest.mark.parametrize(
    "source",
    [
        'hints = [("M", "Map")]',
        'hints = [("A" if pad else name, "GO")]',
        'panels.draw_key(canvas, "Y", x, y)',
        'note = f"F11 switches {what}"',
        'tip = _("Press E to talk")',
    ],
)
def test_a_key_that_is_spelt_out_is_noticed(source):
    assert spelt_out(source)


def test_no_screen_spells_out_a_key():
    paths = [path for name in ("scenes", "view", "ui") for path in (PACKAGE / name).rglob("*.py")]
    found = {path.name: spelt_out(path.read_text(encoding="utf-8")) for path in paths}
    assert {name: words for name, words in found.items() if words} == {}


def test_the_quests_hints_follow_the_layout_and_the_bindings(player, home, monkeypatch):
    def caps():
        drawn = []
        monkeypatch.setattr(panels, "draw_key", lambda _, label, x, y: drawn.append(label) or x)
        player.wait(1)
        return drawn[-3:]

    azerty = {pygame.KSCAN_M: ord(","), pygame.KSCAN_I: ord("i"), pygame.KSCAN_TAB: pygame.K_TAB}
    monkeypatch.setattr(keyboard, "layout", lambda: azerty)
    set_out(Journey(player.game, in_room("bedchamber"), QuestFile(home, pytest.fail)))
    assert caps() == ["I", "COMMA", "ESC"]
    player.game.set(bindings=rebound(DEFAULTS, Action.JUMP, 1, "key:i")[0])
    assert caps() == ["TAB", "COMMA", "ESC"]
    player.tap("m")
    assert player.sees == "MapScene"
