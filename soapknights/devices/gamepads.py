"""The gamepads that are plugged in."""

import os
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from soapknights.devices.labels import lettering_of
from soapknights.devices.pad import Pad, UnmappedPad

_HINTS = {
    "SDL_JOYSTICK_HIDAPI_PS4_RUMBLE": "1",  # over Bluetooth; the PS5's follows it
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",  # or a Nintendo pad's `a` is its east button
}
_STANDARD = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_RAW = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION)
# A pad with a layout sends both kinds.
_ADDED = (pygame.CONTROLLERDEVICEADDED, pygame.JOYDEVICEADDED)
REMOVED = (pygame.CONTROLLERDEVICEREMOVED, pygame.JOYDEVICEREMOVED)


class Gamepads:
    def __init__(self) -> None:
        self.dead_zone = 0.25
        self._pads: dict[int, Pad] = {}
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    @property
    def pads(self) -> list[Pad]:
        return list(self._pads.values())

    @property
    def names(self) -> list[str]:
        return [pad.name for pad in self._pads.values() if pad.name]

    def changes(self, event: pygame.Event, playing: bool) -> list[tuple[Pad, str, bool]]:
        """What an event released, and then what it pressed."""
        if event.type in _ADDED:
            self._plug_in(event.device_index)
        if event.type not in (*_STANDARD, *_RAW):
            return []
        number = getattr(event, "instance_id", 0)
        if event.type in _STANDARD:  # It may have been posted by a program, and never plugged in.
            self._pads.setdefault(number, Pad())
        if (pad := self._pads.get(number)) is None:
            return []
        before = set(pad.pushed)
        pad.take(event, self.dead_zone, playing)
        changed = sorted((name in pad.pushed, name) for name in before ^ pad.pushed)
        return [(pad, name, down) for down, name in changed]

    def unplug(self, event: pygame.Event) -> Pad | None:
        return self._pads.pop(event.instance_id, None)

    def release_all(self) -> None:
        for pad in self._pads.values():
            pad.release_all()

    def _plug_in(self, index: int) -> None:
        with suppress(pygame.error, IndexError):  # It may be gone again already.
            stick = pygame.Joystick(index)
            number = stick.get_instance_id()
            if number in self._pads:
                return
            if controller.is_controller(index):
                device = controller.Controller(index)
                name = device.name or stick.get_name()
                self._pads[number] = Pad(device, name, lettering_of(name, stick.get_guid()))
            elif stick.get_numbuttons():  # A laptop's tilt sensor is a joystick too.
                self._pads[number] = UnmappedPad(stick)
