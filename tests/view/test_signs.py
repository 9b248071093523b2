"""All of a sign can be read."""

import pygame
from pygame import Rect

from soapknights import Controls, World, load_level
from soapknights.ui import panels, text
from soapknights.view.reading import PAGE_TICKS, Reading
from tests.scenes_in_text import find
from tests.world.test_footing import FAULTS

KEYS = {"jump": "SPACE", "interact": "E"}


def test_a_key_may_be_written_in_any_case():
    lower, mixed = (panels.speech(each, KEYS) for each in ("{jump}", "{Jump}"))
    assert pygame.image.tobytes(lower, "RGB") == pygame.image.tobytes(mixed, "RGB")


def test_the_pages_of_a_long_sign_hold_every_word(monkeypatch):
    words = find(World(load_level(FAULTS / "long_sign.tmx")), "Sign").setting("text")
    drawn = []
    monkeypatch.setattr(text.Style, "draw", lambda _style, _on, word, *_: drawn.append(word))
    read = []
    for page in range(2):
        panels.speech(words, KEYS, page)
        *body, number, _key, _arrow = drawn
        assert number == f"{page + 1}/2"
        read += body
        drawn.clear()
    assert read == words.split()


def test_pages_turn_by_themselves_until_he_turns_one():
    world, reading = World(load_level(FAULTS / "long_sign.tmx")), Reading()

    def page_after(ticks, **pressed):
        for _ in range(ticks):
            world.step(Controls(**pressed))
            reading.update(world, Rect(0, 0, 640, 360), world.tick)
        return reading.page

    assert [page_after(PAGE_TICKS), page_after(1), page_after(9, interact=True)] == [0, 1, 2]
    assert page_after(2 * PAGE_TICKS) == 2
