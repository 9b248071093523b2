"""Seeded random keys, clicks and pad buttons, wherever they lead, never crash a screen."""

import random

import pygame
import pytest

from soapknights.battle.elements import Element
from soapknights.battle.heroes import Assassin, Knight, Wizard
from soapknights.language import _
from soapknights.quest import castle, wilds
from soapknights.quest.quest import Quest
from soapknights.storage.quests import QuestFile

MENU_KEYS = "return return return space up down left right tab escape backspace delete"
KEYS = f"{MENU_KEYS} d d d a e e x z i m f3"
PAD = ("A", "B", "X", "Y", "START", "BACK", "DPAD_UP", "DPAD_RIGHT", "LEFTSHOULDER")
STARTS = ("Play", "Levels", "Quest", "Arena", "Options")


def save_a_quest(folder, dice):
    quest = Quest.begin([Knight(), Wizard(), Assassin()][: dice.randint(1, 3)], 0)
    state, room = quest.state, dice.choice(list(castle.ROOMS.values()))
    state.place, state.visited, state.came_by = room.id, [room.id], room.sides[0].value
    state.monsters, state.keys, state.coins = [], list(wilds.SPECIES), 500
    state.party.elements += dice.sample(list(Element), 2)
    QuestFile(folder, print).save(quest, refuge=True)


def mash(player, dice):
    kind, down = dice.random(), dice.random() < 0.6
    if kind < 0.6:
        player.key(dice.choice(KEYS.split()), down)
    elif kind < 0.8:
        player.button((dice.randrange(640), dice.randrange(360)), dice.choice((1, 1, 3)), down)
    elif kind < 0.85:
        player.post(pygame.MOUSEMOTION, pos=(dice.randrange(-9, 700), dice.randrange(-9, 400)))
    elif kind < 0.97:
        button = getattr(pygame, f"CONTROLLER_BUTTON_{dice.choice(PAD)}")
        event = pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP
        player.post(event, instance_id=0, button=button)
    elif kind < 0.995:
        player.post(pygame.TEXTINPUT, text=dice.choice("aZ {%é石"))
    else:
        player.post(pygame.WINDOWFOCUSLOST)


@pytest.mark.parametrize(
    ("seed", "presses"),
    [(2, 200), (3, 200), *(pytest.param(seed, 1200, marks=pytest.mark.slow) for seed in range(20))],
)
def test_no_sequence_of_presses_crashes_a_screen(player, home, monkeypatch, seed, presses):
    monkeypatch.setattr("secrets.randbits", lambda bits: seed)
    monkeypatch.setattr(player.game, "quit", lambda: None)
    dice, seen = random.Random(seed), set()
    save_a_quest(home, dice)
    for press in range(presses):
        if player.sees == "TitleScene":
            player.click(_(STARTS[seed % len(STARTS)]))  # He may have changed the language.
        mash(player, dice)
        (player.app.advance if press % 4 else player.app.frame)(dice.choice((1, 3, 12)))
        seen.add(player.sees)
    assert len(seen) > 1
