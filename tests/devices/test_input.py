import pygame
import pytest

from soapknights.devices import keyboard
from soapknights.devices.input import Command, Input
from soapknights.storage.settings import Settings
from tests.scenes_in_text import scene
from tests.text_maps import FIELD

STANDING = scene(FIELD).knight


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()


def listener(**settings):
    return Input(Settings(**settings), lambda point: point)


def key(hands, name, down=True, playing=True, letter=0):
    code = getattr(pygame, f"KSCAN_{name}")
    event = pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, scancode=code, key=letter)
    return hands.handle(event, playing)


def tick(hands):
    return hands.controls((100, 50), STANDING)


@pytest.mark.parametrize(
    ("name", "action"),
    [("SPACE", "jump"), ("C", "slide"), ("Z", "shoot"), ("X", "slash"), ("E", "interact")],
)
def test_a_tap_shorter_than_a_frame_counts_once(name, action):
    hands = listener()
    key(hands, name)
    key(hands, name, down=False)
    assert [getattr(tick(hands), action) for _ in range(2)] == [True, False]


@pytest.mark.parametrize(("name", "action"), [("SPACE", "jump"), ("LSHIFT", "slide")])
def test_letting_go_and_pressing_within_a_frame_is_a_new_press(name, action):
    hands = listener()
    key(hands, name)
    tick(hands)
    key(hands, name, down=False)
    key(hands, name)
    assert [getattr(tick(hands), action) for _ in range(3)] == [False, True, True]


def test_letting_go_of_one_of_two_keys_keeps_the_action():
    hands = listener()
    key(hands, "D")
    key(hands, "RIGHT")
    tick(hands)
    key(hands, "D", down=False)
    assert tick(hands).right


@pytest.mark.parametrize(("letter", "label"), [("q", "Q"), ("ф", "Ф"), ("ß", "ß")])
def test_keys_go_by_position_and_are_named_by_the_layout(monkeypatch, letter, label):
    monkeypatch.setattr(keyboard, "layout", lambda: {pygame.KSCAN_A: ord(letter)})
    hands = listener()
    key(hands, "A", letter=ord(letter))
    assert tick(hands).left
    assert hands.labels["left"] == label


def test_fire_as_a_toggle():
    hands, firing = listener(fire_toggle=True), []
    for _ in range(2):
        key(hands, "Z")
        key(hands, "Z", down=False)
        firing += [tick(hands).shoot, tick(hands).shoot]
    assert firing == [True, True, False, False]


def test_the_mouse_aims_at_a_point_in_the_level_and_a_key_does_not():
    hands = listener()
    hands.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(30, 40), button=1), True)
    assert tick(hands).aim == (130, 90)
    key(hands, "Z")
    assert tick(hands).aim is None


def test_a_held_direction_repeats_in_menus_and_confirm_does_not():
    hands = listener()
    key(hands, "DOWN", playing=False)
    key(hands, "RETURN", playing=False)
    repeats = [press.command for _ in range(37) for press in hands.repeats()]
    assert repeats == [Command.DOWN] * 3
