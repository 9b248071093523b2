from unittest.mock import Mock

import pygame
import pytest

from soapknights.devices.window import Window
from soapknights.world.tuning import SCREEN


@pytest.fixture
def window():
    opened = Window(scale=1)
    yield opened
    opened.close()
    pygame.display.quit()


@pytest.mark.parametrize(("size", "scale"), [((641, 361), 1), ((1333, 777), 2), ((2001, 1081), 3)])
def test_any_size_has_even_pixels_black_bars_and_a_true_pointer(window, size, scale):
    window._window.size = size
    pygame.event.pump()
    window.canvas.fill("black")
    window.canvas.set_at((200, 100), "white")
    window._window.get_surface().fill("white")
    window.present()
    lit = pygame.mask.from_threshold(window._window.get_surface(), "white", (1, 1, 1, 255))
    (spot,) = lit.get_bounding_rects()
    assert spot.size == (scale, scale)
    assert window.to_canvas(spot.topleft) == (200, 100)
    assert window.to_canvas((spot.right - 1, spot.bottom - 1)) == (200, 100)


def test_ten_switches_of_full_screen_restore_the_size(player):
    window = player.game.window
    window._window.size = 777, 444
    player.wait(1)
    before = window.picture_area
    for switch in range(20):
        player.tap("f11")
        assert window.fullscreen == player.game.settings.fullscreen == (switch % 2 == 0)
        assert window.to_canvas(player.in_window((200, 100))) == (200, 100)
    assert (window._window.size, window.picture_area) == ((777, 444), before)


@pytest.mark.parametrize(
    ("history", "maximised"),
    [
        ("", False),
        ("MAXIMIZED", True),
        ("MAXIMIZED RESTORED", False),
        ("MAXIMIZED MINIMIZED RESTORED SHOWN MAXIMIZED RESTORED FOCUSGAINED", True),
        ("MAXIMIZED MINIMIZED RESTORED FOCUSGAINED RESTORED", False),
    ],
)
def test_a_maximised_window_comes_back_maximised(window, history, maximised):
    window._window = Mock(wraps=window._window)  # The dummy driver cannot maximise.
    for name in history.split():
        window.handle(pygame.Event(getattr(pygame, f"WINDOW{name}")))
    for wanted in (True, False) * 10:
        window.set_fullscreen(wanted)
    assert window._window.maximize.call_count == 10 * maximised
    assert not window.minimised


def test_a_size_chosen_in_full_screen_is_taken_on_leaving_it(window):
    window._window.size = 777, 444
    window.set_fullscreen(True)
    window.set_scale(1)
    window.set_fullscreen(False)
    assert window._window.size == SCREEN
