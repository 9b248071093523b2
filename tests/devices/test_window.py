from unittest.mock import Mock

import pygame
import pytest

from soapknights.devices.scaling import is_quick
from soapknights.devices.window import Window
from soapknights.storage.settings import Scaler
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


@pytest.mark.parametrize(
    ("desktop", "whole", "filled"),
    [
        ((1366, 768), (1280, 720), (1280, 720)),
        ((1920, 1080), (1280, 720), (1778, 1000)),
        ((2560, 1440), (1920, 1080), (2418, 1360)),
        ((1024, 600), (640, 360), (924, 520)),
    ],
)
def test_it_opens_as_large_as_fits(window, monkeypatch, desktop, whole, filled):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    for window.fill, size in ((False, whole), (True, filled)):
        window.set_scale(0)
        assert window._window.size == window.picture_area.size == size


def test_one_that_a_panel_has_squeezed_is_not_halved(window):
    window._window.size = 1280, 690
    assert window.picture_area.size == (1227, 690)


@pytest.mark.parametrize("scaler", [Scaler.CARD, Scaler.PROCESSOR])
@pytest.mark.parametrize(
    ("fill", "area"), [(False, (43, 24, 1280, 720)), (True, (0, 0, 1365, 768))]
)
def test_either_scaler_shows_the_picture_where_the_pointer_finds_it(window, scaler, fill, area):
    window.set_scaler(scaler)
    window._window.size, window.fill = (1366, 768), fill
    pygame.event.pump()
    window.canvas.fill("blue")
    window.canvas.fill("white", (200, 100, 3, 3))
    if window.vsync:
        window._way.draw(window.canvas, window.picture_area)
        seen = window._way.renderer.to_surface()
    else:
        window.present()
        seen = window._window.get_surface()
    assert window.vsync == (scaler == Scaler.CARD)
    dark = pygame.mask.from_threshold(seen, "black", (9, 9, 9, 255))
    dark.invert()
    assert dark.get_bounding_rects() == [window.picture_area] == [pygame.Rect(area)]
    (spot,) = pygame.mask.from_threshold(seen, "white", (9, 9, 9, 255)).get_bounding_rects()
    assert window.to_canvas(spot.center) == (201, 101)


def test_with_no_quick_card_it_is_scaled_by_the_processor(window):
    assert not (window.vsync or is_quick())
