"""One gamepad: what it holds down, and where its sticks are."""

from contextlib import suppress

import pygame
from pygame._sdl2.controller import Controller
from pygame.joystick import JoystickType

from soapknights.devices import labels
from soapknights.world.geometry import Vector


def _constants(prefix: str) -> dict[int, str]:
    return {
        code: name.removeprefix(prefix).lower()
        for name, code in vars(pygame).items()
        if name.startswith(prefix) and not name.endswith(("MAX", "INVALID"))
    }


_BUTTONS, _AXES = _constants("CONTROLLER_BUTTON_"), _constants("CONTROLLER_AXIS_")
_ACROSS = {"leftx": "lefty", "lefty": "leftx", "rightx": "righty", "righty": "rightx"}
_HAT = {"dpad_left": (0, -1), "dpad_right": (0, 1), "dpad_up": (1, 1), "dpad_down": (1, -1)}
# Shares of an axis's whole travel from its centre.
_FIRM = 0.55  # for up and down, or running would tilt the gun; and for any way in a menu
_TRIGGER = 0.3
_SLACK = 0.1  # between pressing and releasing, so that a trembling stick does not chatter
_STIRRED = 0.2  # an unknown axis must move this far before it is believed


class Pad:
    """One in SDL's standard layout."""

    def __init__(
        self,
        device: Controller | JoystickType | None = None,
        name: str = "",
        lettering: labels.Lettering = labels.XBOX,
    ) -> None:
        self.name, self.lettering = name, lettering
        self.pushed: set[str] = set()
        self._device = device
        self._axes: dict[str, float] = {}

    def take(self, event: pygame.Event, dead_zone: float, playing: bool) -> None:
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            name = _BUTTONS.get(event.button, f"button{event.button}")
            self._set(name, event.type == pygame.CONTROLLERBUTTONDOWN)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            self._tilt(_AXES[event.axis], event.value / 32767, dead_zone, playing)

    def aim(self, dead_zone: float) -> Vector | None:
        """Where the right stick points. Each axis has the whole dead zone, as on the left stick."""
        x, y = self._axes.get("rightx", 0), self._axes.get("righty", 0)
        return (x, y) if max(abs(x), abs(y)) > dead_zone else None

    def release_all(self) -> None:
        self.pushed.clear()
        self._axes.clear()

    def rumble(self, strength: float, milliseconds: int) -> None:
        if self._device:
            with suppress(pygame.error):
                self._device.rumble(strength, strength / 2, milliseconds)

    def _set(self, name: str, down: bool) -> None:
        if down:
            self.pushed.add(name)
        else:
            self.pushed.discard(name)

    def _tilt(self, axis: str, value: float, dead_zone: float, playing: bool) -> None:
        self._axes[axis] = value
        press, release = _thresholds(axis, dead_zone, playing)
        # A menu takes one way at a time, or going down a list would change its settings.
        taken = not playing and any(name[:-1] == _ACROSS.get(axis) for name in self.pushed)
        for name, push in ((f"{axis}+", value), (f"{axis}-", -value)):
            if push > press and not taken:
                self.pushed.add(name)
            elif push <= release:
                self.pushed.discard(name)


class UnmappedPad(Pad):
    """One that SDL has no layout for. It is taken for the usual one, and its buttons go by number.

    That is enough to work the menus, where the player can bind the rest by hand.
    """

    def __init__(self, device: JoystickType) -> None:
        super().__init__(device, device.get_name(), labels.NUMBERED)
        self._first_seen: dict[int, float] = {}
        self._stirred: set[int] = set()

    def take(self, event: pygame.Event, dead_zone: float, playing: bool) -> None:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            name = dict(enumerate(labels.BUTTONS)).get(event.button, f"button{event.button}")
            self._set(name, event.type == pygame.JOYBUTTONDOWN)
        elif event.type == pygame.JOYHATMOTION:
            for name, (axis, way) in _HAT.items():
                self._set(name, event.value[axis] == way)
        elif event.type == pygame.JOYAXISMOTION:
            # A pedal or a throttle rests at one end, and would hold a way down for ever.
            if abs(event.value - self._first_seen.setdefault(event.axis, event.value)) > _STIRRED:
                self._stirred.add(event.axis)
            if event.axis in self._stirred:
                name = {0: "leftx", 1: "lefty"}.get(event.axis, f"axis{event.axis}")
                self._tilt(name, event.value, dead_zone, playing)


def _thresholds(axis: str, dead_zone: float, playing: bool) -> tuple[float, float]:
    """The push that presses, and the one that releases. No stick is held inside its dead zone."""
    if axis.startswith("trigger"):
        return _TRIGGER, _TRIGGER - _SLACK
    if playing and axis.endswith("x"):
        return dead_zone, dead_zone
    release = max(dead_zone, _FIRM - _SLACK)
    return release + _SLACK, release
