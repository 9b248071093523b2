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


def sdl_hint(name):
    sdl = _sdl()
    sdl.SDL_GetHint.restype = ctypes.c_char_p
    return sdl.SDL_GetHint(name.encode())


class _Description(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "kind", "axes", "buttons", "hats")),
        *((name, ctypes.c_uint16) for name in ("vendor", "product", "padding")),
        ("masks", ctypes.c_uint32 * 2),
        ("name", ctypes.c_char_p),
        ("callbacks", ctypes.c_void_p * 7),
    )


class VirtualPad:
    def __init__(self, player, kind=GAMEPAD, axes=6, buttons=15, hats=0, name=None, vendor=0):
        self._sdl, self._player = _sdl(), player
        made = _Description(1, kind, axes, buttons, hats, vendor, name=name and name.encode())
        index = self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(made))
        self._id = self._sdl.SDL_JoystickGetDeviceInstanceID(index)
        self._handle = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        player.wait(1)

    def hat(self, *ways):
        for way in (*ways, "centered"):
            self._sdl.SDL_JoystickSetVirtualHat(
                self._handle, 0, getattr(pygame, f"HAT_{way.upper()}")
            )
            self._player.app.advance(1)

    def hold(self, button, down=True):
        """By its standard name, or by its number."""
        number = getattr(pygame, f"CONTROLLER_BUTTON_{button}".upper(), button)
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
            count = self._sdl.SDL_NumJoysticks()
            ids = [self._sdl.SDL_JoystickGetDeviceInstanceID(index) for index in range(count)]
            self._sdl.SDL_JoystickDetachVirtual(ids.index(self._id))
            self._handle = None
            self._player.app.advance(1)
