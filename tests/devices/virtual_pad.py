"""A gamepad made inside SDL, whose events reach the game as a real one's would."""

import ctypes
import os
from pathlib import Path

import pygame
import pytest

GAMEPAD, UNKNOWN = 1, 0  # SDL's kinds of joystick; it has a mapping only for the first


def _sdl():
    package = Path(pygame.__file__).parent
    places = (package, package / ".dylibs", package.with_name("pygame_ce.libs"))
    patterns = ("libSDL2-2*", "SDL2.dll")
    found = [path for place in places for pattern in patterns for path in place.glob(pattern)]
    if not found:
        pytest.skip("this pygame does not carry its own SDL")
    sdl = ctypes.CDLL(os.fspath(found[0]))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    def __init__(self, player, kind=GAMEPAD, axes=6, buttons=15):
        self._sdl, self._player = _sdl(), player
        self._index = self._sdl.SDL_JoystickAttachVirtual(kind, axes, buttons, 0)
        self._handle = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        player.wait(1)

    def hold(self, button, down=True):
        number = getattr(pygame, f"CONTROLLER_BUTTON_{button.upper()}")
        self._sdl.SDL_JoystickSetVirtualButton(self._handle, number, down)
        self._player.app.advance(1)

    def tap(self, *buttons):
        for button in buttons:
            self.hold(button)
            self.hold(button, down=False)

    def tilt(self, **axes):
        for axis, share in axes.items():
            number = getattr(pygame, f"CONTROLLER_AXIS_{axis.upper()}")
            self._sdl.SDL_JoystickSetVirtualAxis(self._handle, number, round(share * 32767))
        self._player.app.advance(1)

    def choose(self, label):
        for _ in self._player.choices:
            if self._player.scene.menu.chosen.label == label:
                return self.tap("a")
            self.tap("dpad_down")
        raise AssertionError(f"the pad cannot reach {label}")

    def unplug(self):
        if self._handle:
            self._sdl.SDL_JoystickClose(self._handle)
            self._sdl.SDL_JoystickDetachVirtual(self._index)
            self._handle = None
            self._player.app.advance(1)
