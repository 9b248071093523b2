import pygame
import pytest

from soapknights.storage.bindings import DEFAULTS, Action, rebound

MODIFIERS = ["LALT", "RALT", "LCTRL", "RCTRL", "LGUI", "RGUI"]
ALT_GR = pygame.KMOD_LCTRL | pygame.KMOD_RALT  # as Windows reports it


def bind(player, **keys):
    bindings = DEFAULTS
    for action, key in keys.items():
        bindings, _ = rebound(bindings, Action(action), 0, f"key:{key}")
    player.game.set(bindings=bindings)


def test_no_chord_works_a_menu(player):
    player.click("Options")
    for name in MODIFIERS:
        mod = getattr(pygame, f"KMOD_{name}")
        player.tap("return", "kp_enter", "space", "escape", "s", mod=mod)
        player.key("down", mod=mod)
        player.app.advance(40)
        assert (player.sees, player.menu.index) == ("OptionsScene", 0), name


def test_alt_and_enter_switch_full_screen_and_nothing_else(player, knight):
    bind(player, jump="return")
    player.tap("return", mod=pygame.KMOD_LALT)
    assert player.game.window.fullscreen
    assert knight.on_ground
    player.tap("escape")
    player.tap("kp_enter", mod=pygame.KMOD_RALT)
    assert (player.sees, player.game.window.fullscreen) == ("PauseScene", False)


@pytest.mark.parametrize("name", ["LSHIFT", "CAPS", "NUM", "MODE"])
def test_shift_and_the_locks_spoil_no_key(player, knight, name):
    mod = getattr(pygame, f"KMOD_{name}")
    player.tap("space", "p", mod=mod)
    assert player.sees == "PauseScene"
    player.tap("return", mod=mod)
    player.tap("space", mod=mod)
    assert (player.sees, knight.on_ground) == ("PlayScene", False)


@pytest.mark.parametrize("name", ["LALT", "LCTRL"])
def test_a_modifier_that_is_bound_plays_like_any_key(player, knight, name):
    mod = getattr(pygame, f"KMOD_{name}")
    bind(player, shoot=name.lower(), jump="return")
    for key in (name, "d", "return"):
        player.key(key, mod=mod)
    player.wait(3)
    held = player.game.input.controls((0, 0), knight)
    assert (held.shoot, held.right, held.jump) == (True, True, True)
    player.tap("p", mod=mod)
    assert (player.sees, player.game.window.fullscreen) == ("PauseScene", False)


def test_a_modifier_can_be_bound(player):
    player.click("Options")
    player.click("Controls")
    player.tap("return")
    player.tap("lctrl", mod=pygame.KMOD_LCTRL)
    assert player.game.settings.bindings[Action.LEFT][0] == "key:lctrl"


@pytest.fixture
def entry(player):
    player.click("Arena")
    player.click("Gauntlet")
    return player.menu.chosen


def test_alt_gr_still_types(player, entry):
    player.key("lctrl", mod=pygame.KMOD_LCTRL)
    player.key("ralt", mod=ALT_GR)
    player.key("e", mod=ALT_GR)
    player.type("ę")
    assert entry.value == "ę"


def test_letters_being_composed_show_until_they_are_typed(player, entry):
    def look():
        player.app.draw()
        inside = entry.box.inflate(-20, 0)
        return pygame.image.tobytes(player.game.window.canvas.subsurface(inside), "RGB")

    player.type("Zo")
    player.wait(40)
    before = look()
    player.post(pygame.TEXTEDITING, text="e", start=1, length=0)
    player.wait(0)
    assert (entry.value, look() != before) == ("Zo", True)
    player.type("ë")
    assert (entry.value, entry.composing) == ("Zoë", "")
